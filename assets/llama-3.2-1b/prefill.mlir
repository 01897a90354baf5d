module {
  func.func @main(
    %model.embed_tokens.weight: tensor<128256x2048xbf16>,
    %tokens: tensor<1x16xi32>,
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
  ) -> (tensor<1x16x128256xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%model.embed_tokens.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2048>}> : (tensor<128256x2048xbf16>, tensor<16x1xi32>) -> tensor<16x2048xbf16>
    %2 = stablehlo.reshape %1 : (tensor<16x2048xbf16>) -> tensor<1x16x2048xbf16>
    %3 = stablehlo.convert %2 : (tensor<1x16x2048xbf16>) -> tensor<1x16x2048xf32>  // model.embed_tokens
    %4 = stablehlo.multiply %3, %3 : tensor<1x16x2048xf32>
    %5 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %6 = stablehlo.reduce(%4 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %7 = stablehlo.reshape %6 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %8 = stablehlo.constant dense<4.88281250e-4> : tensor<1x16x1xf32>
    %9 = stablehlo.multiply %7, %8 : tensor<1x16x1xf32>
    %10 = stablehlo.constant dense<9.99999975e-6> : tensor<1x16x1xf32>
    %11 = stablehlo.add %9, %10 : tensor<1x16x1xf32>
    %12 = stablehlo.rsqrt %11 : tensor<1x16x1xf32>
    %13 = stablehlo.broadcast_in_dim %12, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %14 = stablehlo.multiply %3, %13 : tensor<1x16x2048xf32>
    %15 = stablehlo.convert %model.layers.0.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %16 = stablehlo.broadcast_in_dim %15, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %17 = stablehlo.multiply %14, %16 : tensor<1x16x2048xf32>  // model.layers.0.input_layernorm
    %18 = stablehlo.reshape %17 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %19 = stablehlo.convert %model.layers.0.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %20 = stablehlo.dot_general %18, %19, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %21 = stablehlo.reshape %20 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.0.self_attn.q_proj
    %22 = stablehlo.reshape %21 : (tensor<1x16x2048xf32>) -> tensor<1x16x32x64xf32>
    %23 = stablehlo.convert %model.layers.0.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %24 = stablehlo.dot_general %18, %23, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %25 = stablehlo.reshape %24 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.0.self_attn.k_proj
    %26 = stablehlo.reshape %25 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %27 = stablehlo.convert %model.layers.0.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %28 = stablehlo.dot_general %18, %27, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %29 = stablehlo.reshape %28 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.0.self_attn.v_proj
    %30 = stablehlo.reshape %29 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %31 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %32 = stablehlo.iota dim = 0 : tensor<16xi32>
    %33 = stablehlo.broadcast_in_dim %31, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %34 = stablehlo.broadcast_in_dim %32, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %35 = stablehlo.add %33, %34 : tensor<1x16xi32>
    %36 = stablehlo.reshape %35 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %37 = "stablehlo.gather"(%rope, %36) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 32>}> : (tensor<256x2x32xf32>, tensor<16x1xi32>) -> tensor<16x2x32xf32>
    %38 = stablehlo.reshape %37 : (tensor<16x2x32xf32>) -> tensor<1x16x2x32xf32>
    %39 = stablehlo.slice %38 [0:1, 0:16, 1:2, 0:32] : (tensor<1x16x2x32xf32>) -> tensor<1x16x1x32xf32>
    %40 = stablehlo.negate %39 : tensor<1x16x1x32xf32>
    %41 = stablehlo.slice %38 [0:1, 0:16, 0:1, 0:32] : (tensor<1x16x2x32xf32>) -> tensor<1x16x1x32xf32>
    %42 = stablehlo.concatenate %40, %41, dim = 2 : (tensor<1x16x1x32xf32>, tensor<1x16x1x32xf32>) -> tensor<1x16x2x32xf32>
    %43 = stablehlo.reshape %22 : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x2x32xf32>
    %44 = stablehlo.slice %43 [0:1, 0:16, 0:32, 0:1, 0:32] : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x1x32xf32>
    %45 = stablehlo.reshape %38 : (tensor<1x16x2x32xf32>) -> tensor<1x16x1x2x32xf32>
    %46 = stablehlo.broadcast_in_dim %44, dims = [0, 1, 2, 3, 4] : (tensor<1x16x32x1x32xf32>) -> tensor<1x16x32x2x32xf32>
    %47 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x32xf32>) -> tensor<1x16x32x2x32xf32>
    %48 = stablehlo.multiply %46, %47 : tensor<1x16x32x2x32xf32>
    %49 = stablehlo.slice %43 [0:1, 0:16, 0:32, 1:2, 0:32] : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x1x32xf32>
    %50 = stablehlo.reshape %42 : (tensor<1x16x2x32xf32>) -> tensor<1x16x1x2x32xf32>
    %51 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3, 4] : (tensor<1x16x32x1x32xf32>) -> tensor<1x16x32x2x32xf32>
    %52 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x32xf32>) -> tensor<1x16x32x2x32xf32>
    %53 = stablehlo.multiply %51, %52 : tensor<1x16x32x2x32xf32>
    %54 = stablehlo.add %48, %53 : tensor<1x16x32x2x32xf32>
    %55 = stablehlo.reshape %54 : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x64xf32>
    %56 = stablehlo.reshape %26 : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x2x32xf32>
    %57 = stablehlo.slice %56 [0:1, 0:16, 0:8, 0:1, 0:32] : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x1x32xf32>
    %58 = stablehlo.broadcast_in_dim %57, dims = [0, 1, 2, 3, 4] : (tensor<1x16x8x1x32xf32>) -> tensor<1x16x8x2x32xf32>
    %59 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x32xf32>) -> tensor<1x16x8x2x32xf32>
    %60 = stablehlo.multiply %58, %59 : tensor<1x16x8x2x32xf32>
    %61 = stablehlo.slice %56 [0:1, 0:16, 0:8, 1:2, 0:32] : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x1x32xf32>
    %62 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2, 3, 4] : (tensor<1x16x8x1x32xf32>) -> tensor<1x16x8x2x32xf32>
    %63 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x32xf32>) -> tensor<1x16x8x2x32xf32>
    %64 = stablehlo.multiply %62, %63 : tensor<1x16x8x2x32xf32>
    %65 = stablehlo.add %60, %64 : tensor<1x16x8x2x32xf32>
    %66 = stablehlo.reshape %65 : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x64xf32>
    %67 = stablehlo.transpose %66, dims = [0, 2, 3, 1] : (tensor<1x16x8x64xf32>) -> tensor<1x8x64x16xf32>
    %68 = stablehlo.constant dense<0> : tensor<i32>
    %69 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %70 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %67, %68, %68, %68, %69 : (tensor<1x8x64x256xf32>, tensor<1x8x64x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xf32>
    %71 = stablehlo.transpose %30, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %72 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %71, %68, %68, %69, %68 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %73 = stablehlo.reshape %55 : (tensor<1x16x32x64xf32>) -> tensor<1x16x8x4x64xf32>
    %74 = stablehlo.dot_general %73, %70, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x8x4x64xf32>, tensor<1x8x64x256xf32>) -> tensor<1x8x16x4x256xf32>
    %75 = stablehlo.constant dense<1.25000000e-1> : tensor<1x8x16x4x256xf32>
    %76 = stablehlo.multiply %74, %75 : tensor<1x8x16x4x256xf32>
    %77 = stablehlo.reshape %35 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %78 = stablehlo.iota dim = 0 : tensor<256xi32>
    %79 = stablehlo.broadcast_in_dim %77, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %80 = stablehlo.broadcast_in_dim %78, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %81 = stablehlo.subtract %79, %80 : tensor<1x16x256xi32>
    %82 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %83 = stablehlo.compare GE, %81, %82 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %84 = stablehlo.reshape %83 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %85 = stablehlo.reshape %84 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %86 = stablehlo.constant dense<0xFF800000> : tensor<1x8x16x4x256xf32>
    %87 = stablehlo.broadcast_in_dim %85, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x8x16x4x256xi1>
    %88 = stablehlo.select %87, %76, %86 : (tensor<1x8x16x4x256xi1>, tensor<1x8x16x4x256xf32>, tensor<1x8x16x4x256xf32>) -> tensor<1x8x16x4x256xf32>
    %89 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %90 = stablehlo.reduce(%88 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %91 = stablehlo.reshape %90 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %92 = stablehlo.broadcast_in_dim %91, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %93 = stablehlo.subtract %88, %92 : tensor<1x8x16x4x256xf32>
    %94 = stablehlo.exponential %93 : tensor<1x8x16x4x256xf32>
    %95 = stablehlo.reduce(%94 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %96 = stablehlo.reshape %95 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %97 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %98 = stablehlo.divide %94, %97 : tensor<1x8x16x4x256xf32>
    %99 = stablehlo.dot_general %98, %72, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x16x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x64xf32>
    %100 = stablehlo.transpose %99, dims = [0, 2, 1, 3, 4] : (tensor<1x8x16x4x64xf32>) -> tensor<1x16x8x4x64xf32>
    %101 = stablehlo.reshape %100 : (tensor<1x16x8x4x64xf32>) -> tensor<1x16x2048xf32>
    %102 = stablehlo.reshape %101 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %103 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %104 = stablehlo.dot_general %102, %103, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %105 = stablehlo.reshape %104 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.0.self_attn.o_proj
    %106 = stablehlo.add %3, %105 : tensor<1x16x2048xf32>
    %107 = stablehlo.multiply %106, %106 : tensor<1x16x2048xf32>
    %108 = stablehlo.reduce(%107 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %109 = stablehlo.reshape %108 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %110 = stablehlo.multiply %109, %8 : tensor<1x16x1xf32>
    %111 = stablehlo.add %110, %10 : tensor<1x16x1xf32>
    %112 = stablehlo.rsqrt %111 : tensor<1x16x1xf32>
    %113 = stablehlo.broadcast_in_dim %112, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %114 = stablehlo.multiply %106, %113 : tensor<1x16x2048xf32>
    %115 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %116 = stablehlo.broadcast_in_dim %115, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %117 = stablehlo.multiply %114, %116 : tensor<1x16x2048xf32>  // model.layers.0.post_attention_layernorm
    %118 = stablehlo.reshape %117 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %119 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %120 = stablehlo.dot_general %118, %119, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %121 = stablehlo.reshape %120 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.0.mlp.gate_proj
    %122 = stablehlo.logistic %121 : tensor<1x16x8192xf32>
    %123 = stablehlo.multiply %121, %122 : tensor<1x16x8192xf32>  // model.layers.0.mlp.act_fn
    %124 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %125 = stablehlo.dot_general %118, %124, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %126 = stablehlo.reshape %125 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.0.mlp.up_proj
    %127 = stablehlo.multiply %123, %126 : tensor<1x16x8192xf32>
    %128 = stablehlo.reshape %127 : (tensor<1x16x8192xf32>) -> tensor<16x8192xf32>
    %129 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %130 = stablehlo.dot_general %128, %129, contracting_dims = [1] x [1] : (tensor<16x8192xf32>, tensor<2048x8192xf32>) -> tensor<16x2048xf32>
    %131 = stablehlo.reshape %130 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.0.mlp.down_proj
    %132 = stablehlo.add %106, %131 : tensor<1x16x2048xf32>  // model.layers.0
    %133 = stablehlo.multiply %132, %132 : tensor<1x16x2048xf32>
    %134 = stablehlo.reduce(%133 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %135 = stablehlo.reshape %134 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %136 = stablehlo.multiply %135, %8 : tensor<1x16x1xf32>
    %137 = stablehlo.add %136, %10 : tensor<1x16x1xf32>
    %138 = stablehlo.rsqrt %137 : tensor<1x16x1xf32>
    %139 = stablehlo.broadcast_in_dim %138, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %140 = stablehlo.multiply %132, %139 : tensor<1x16x2048xf32>
    %141 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %142 = stablehlo.broadcast_in_dim %141, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %143 = stablehlo.multiply %140, %142 : tensor<1x16x2048xf32>  // model.layers.1.input_layernorm
    %144 = stablehlo.reshape %143 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %145 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %146 = stablehlo.dot_general %144, %145, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %147 = stablehlo.reshape %146 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.1.self_attn.q_proj
    %148 = stablehlo.reshape %147 : (tensor<1x16x2048xf32>) -> tensor<1x16x32x64xf32>
    %149 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %150 = stablehlo.dot_general %144, %149, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %151 = stablehlo.reshape %150 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.1.self_attn.k_proj
    %152 = stablehlo.reshape %151 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %153 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %154 = stablehlo.dot_general %144, %153, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %155 = stablehlo.reshape %154 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.1.self_attn.v_proj
    %156 = stablehlo.reshape %155 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %157 = stablehlo.reshape %148 : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x2x32xf32>
    %158 = stablehlo.slice %157 [0:1, 0:16, 0:32, 0:1, 0:32] : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x1x32xf32>
    %159 = stablehlo.broadcast_in_dim %158, dims = [0, 1, 2, 3, 4] : (tensor<1x16x32x1x32xf32>) -> tensor<1x16x32x2x32xf32>
    %160 = stablehlo.multiply %159, %47 : tensor<1x16x32x2x32xf32>
    %161 = stablehlo.slice %157 [0:1, 0:16, 0:32, 1:2, 0:32] : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x1x32xf32>
    %162 = stablehlo.broadcast_in_dim %161, dims = [0, 1, 2, 3, 4] : (tensor<1x16x32x1x32xf32>) -> tensor<1x16x32x2x32xf32>
    %163 = stablehlo.multiply %162, %52 : tensor<1x16x32x2x32xf32>
    %164 = stablehlo.add %160, %163 : tensor<1x16x32x2x32xf32>
    %165 = stablehlo.reshape %164 : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x64xf32>
    %166 = stablehlo.reshape %152 : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x2x32xf32>
    %167 = stablehlo.slice %166 [0:1, 0:16, 0:8, 0:1, 0:32] : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x1x32xf32>
    %168 = stablehlo.broadcast_in_dim %167, dims = [0, 1, 2, 3, 4] : (tensor<1x16x8x1x32xf32>) -> tensor<1x16x8x2x32xf32>
    %169 = stablehlo.multiply %168, %59 : tensor<1x16x8x2x32xf32>
    %170 = stablehlo.slice %166 [0:1, 0:16, 0:8, 1:2, 0:32] : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x1x32xf32>
    %171 = stablehlo.broadcast_in_dim %170, dims = [0, 1, 2, 3, 4] : (tensor<1x16x8x1x32xf32>) -> tensor<1x16x8x2x32xf32>
    %172 = stablehlo.multiply %171, %63 : tensor<1x16x8x2x32xf32>
    %173 = stablehlo.add %169, %172 : tensor<1x16x8x2x32xf32>
    %174 = stablehlo.reshape %173 : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x64xf32>
    %175 = stablehlo.transpose %174, dims = [0, 2, 3, 1] : (tensor<1x16x8x64xf32>) -> tensor<1x8x64x16xf32>
    %176 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %175, %68, %68, %68, %69 : (tensor<1x8x64x256xf32>, tensor<1x8x64x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xf32>
    %177 = stablehlo.transpose %156, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %178 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %177, %68, %68, %69, %68 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %179 = stablehlo.reshape %165 : (tensor<1x16x32x64xf32>) -> tensor<1x16x8x4x64xf32>
    %180 = stablehlo.dot_general %179, %176, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x8x4x64xf32>, tensor<1x8x64x256xf32>) -> tensor<1x8x16x4x256xf32>
    %181 = stablehlo.multiply %180, %75 : tensor<1x8x16x4x256xf32>
    %182 = stablehlo.select %87, %181, %86 : (tensor<1x8x16x4x256xi1>, tensor<1x8x16x4x256xf32>, tensor<1x8x16x4x256xf32>) -> tensor<1x8x16x4x256xf32>
    %183 = stablehlo.reduce(%182 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %184 = stablehlo.reshape %183 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %185 = stablehlo.broadcast_in_dim %184, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %186 = stablehlo.subtract %182, %185 : tensor<1x8x16x4x256xf32>
    %187 = stablehlo.exponential %186 : tensor<1x8x16x4x256xf32>
    %188 = stablehlo.reduce(%187 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %189 = stablehlo.reshape %188 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %190 = stablehlo.broadcast_in_dim %189, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %191 = stablehlo.divide %187, %190 : tensor<1x8x16x4x256xf32>
    %192 = stablehlo.dot_general %191, %178, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x16x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x64xf32>
    %193 = stablehlo.transpose %192, dims = [0, 2, 1, 3, 4] : (tensor<1x8x16x4x64xf32>) -> tensor<1x16x8x4x64xf32>
    %194 = stablehlo.reshape %193 : (tensor<1x16x8x4x64xf32>) -> tensor<1x16x2048xf32>
    %195 = stablehlo.reshape %194 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %196 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %197 = stablehlo.dot_general %195, %196, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %198 = stablehlo.reshape %197 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.1.self_attn.o_proj
    %199 = stablehlo.add %132, %198 : tensor<1x16x2048xf32>
    %200 = stablehlo.multiply %199, %199 : tensor<1x16x2048xf32>
    %201 = stablehlo.reduce(%200 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %202 = stablehlo.reshape %201 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %203 = stablehlo.multiply %202, %8 : tensor<1x16x1xf32>
    %204 = stablehlo.add %203, %10 : tensor<1x16x1xf32>
    %205 = stablehlo.rsqrt %204 : tensor<1x16x1xf32>
    %206 = stablehlo.broadcast_in_dim %205, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %207 = stablehlo.multiply %199, %206 : tensor<1x16x2048xf32>
    %208 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %209 = stablehlo.broadcast_in_dim %208, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %210 = stablehlo.multiply %207, %209 : tensor<1x16x2048xf32>  // model.layers.1.post_attention_layernorm
    %211 = stablehlo.reshape %210 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %212 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %213 = stablehlo.dot_general %211, %212, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %214 = stablehlo.reshape %213 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.1.mlp.gate_proj
    %215 = stablehlo.logistic %214 : tensor<1x16x8192xf32>
    %216 = stablehlo.multiply %214, %215 : tensor<1x16x8192xf32>  // model.layers.1.mlp.act_fn
    %217 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %218 = stablehlo.dot_general %211, %217, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %219 = stablehlo.reshape %218 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.1.mlp.up_proj
    %220 = stablehlo.multiply %216, %219 : tensor<1x16x8192xf32>
    %221 = stablehlo.reshape %220 : (tensor<1x16x8192xf32>) -> tensor<16x8192xf32>
    %222 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %223 = stablehlo.dot_general %221, %222, contracting_dims = [1] x [1] : (tensor<16x8192xf32>, tensor<2048x8192xf32>) -> tensor<16x2048xf32>
    %224 = stablehlo.reshape %223 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.1.mlp.down_proj
    %225 = stablehlo.add %199, %224 : tensor<1x16x2048xf32>  // model.layers.1
    %226 = stablehlo.multiply %225, %225 : tensor<1x16x2048xf32>
    %227 = stablehlo.reduce(%226 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %228 = stablehlo.reshape %227 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %229 = stablehlo.multiply %228, %8 : tensor<1x16x1xf32>
    %230 = stablehlo.add %229, %10 : tensor<1x16x1xf32>
    %231 = stablehlo.rsqrt %230 : tensor<1x16x1xf32>
    %232 = stablehlo.broadcast_in_dim %231, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %233 = stablehlo.multiply %225, %232 : tensor<1x16x2048xf32>
    %234 = stablehlo.convert %model.layers.2.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %235 = stablehlo.broadcast_in_dim %234, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %236 = stablehlo.multiply %233, %235 : tensor<1x16x2048xf32>  // model.layers.2.input_layernorm
    %237 = stablehlo.reshape %236 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %238 = stablehlo.convert %model.layers.2.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %239 = stablehlo.dot_general %237, %238, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %240 = stablehlo.reshape %239 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.2.self_attn.q_proj
    %241 = stablehlo.reshape %240 : (tensor<1x16x2048xf32>) -> tensor<1x16x32x64xf32>
    %242 = stablehlo.convert %model.layers.2.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %243 = stablehlo.dot_general %237, %242, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %244 = stablehlo.reshape %243 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.2.self_attn.k_proj
    %245 = stablehlo.reshape %244 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %246 = stablehlo.convert %model.layers.2.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %247 = stablehlo.dot_general %237, %246, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %248 = stablehlo.reshape %247 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.2.self_attn.v_proj
    %249 = stablehlo.reshape %248 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %250 = stablehlo.reshape %241 : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x2x32xf32>
    %251 = stablehlo.slice %250 [0:1, 0:16, 0:32, 0:1, 0:32] : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x1x32xf32>
    %252 = stablehlo.broadcast_in_dim %251, dims = [0, 1, 2, 3, 4] : (tensor<1x16x32x1x32xf32>) -> tensor<1x16x32x2x32xf32>
    %253 = stablehlo.multiply %252, %47 : tensor<1x16x32x2x32xf32>
    %254 = stablehlo.slice %250 [0:1, 0:16, 0:32, 1:2, 0:32] : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x1x32xf32>
    %255 = stablehlo.broadcast_in_dim %254, dims = [0, 1, 2, 3, 4] : (tensor<1x16x32x1x32xf32>) -> tensor<1x16x32x2x32xf32>
    %256 = stablehlo.multiply %255, %52 : tensor<1x16x32x2x32xf32>
    %257 = stablehlo.add %253, %256 : tensor<1x16x32x2x32xf32>
    %258 = stablehlo.reshape %257 : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x64xf32>
    %259 = stablehlo.reshape %245 : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x2x32xf32>
    %260 = stablehlo.slice %259 [0:1, 0:16, 0:8, 0:1, 0:32] : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x1x32xf32>
    %261 = stablehlo.broadcast_in_dim %260, dims = [0, 1, 2, 3, 4] : (tensor<1x16x8x1x32xf32>) -> tensor<1x16x8x2x32xf32>
    %262 = stablehlo.multiply %261, %59 : tensor<1x16x8x2x32xf32>
    %263 = stablehlo.slice %259 [0:1, 0:16, 0:8, 1:2, 0:32] : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x1x32xf32>
    %264 = stablehlo.broadcast_in_dim %263, dims = [0, 1, 2, 3, 4] : (tensor<1x16x8x1x32xf32>) -> tensor<1x16x8x2x32xf32>
    %265 = stablehlo.multiply %264, %63 : tensor<1x16x8x2x32xf32>
    %266 = stablehlo.add %262, %265 : tensor<1x16x8x2x32xf32>
    %267 = stablehlo.reshape %266 : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x64xf32>
    %268 = stablehlo.transpose %267, dims = [0, 2, 3, 1] : (tensor<1x16x8x64xf32>) -> tensor<1x8x64x16xf32>
    %269 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.keys, %268, %68, %68, %68, %69 : (tensor<1x8x64x256xf32>, tensor<1x8x64x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xf32>
    %270 = stablehlo.transpose %249, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %271 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.values, %270, %68, %68, %69, %68 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %272 = stablehlo.reshape %258 : (tensor<1x16x32x64xf32>) -> tensor<1x16x8x4x64xf32>
    %273 = stablehlo.dot_general %272, %269, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x8x4x64xf32>, tensor<1x8x64x256xf32>) -> tensor<1x8x16x4x256xf32>
    %274 = stablehlo.multiply %273, %75 : tensor<1x8x16x4x256xf32>
    %275 = stablehlo.select %87, %274, %86 : (tensor<1x8x16x4x256xi1>, tensor<1x8x16x4x256xf32>, tensor<1x8x16x4x256xf32>) -> tensor<1x8x16x4x256xf32>
    %276 = stablehlo.reduce(%275 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %277 = stablehlo.reshape %276 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %278 = stablehlo.broadcast_in_dim %277, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %279 = stablehlo.subtract %275, %278 : tensor<1x8x16x4x256xf32>
    %280 = stablehlo.exponential %279 : tensor<1x8x16x4x256xf32>
    %281 = stablehlo.reduce(%280 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %282 = stablehlo.reshape %281 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %283 = stablehlo.broadcast_in_dim %282, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %284 = stablehlo.divide %280, %283 : tensor<1x8x16x4x256xf32>
    %285 = stablehlo.dot_general %284, %271, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x16x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x64xf32>
    %286 = stablehlo.transpose %285, dims = [0, 2, 1, 3, 4] : (tensor<1x8x16x4x64xf32>) -> tensor<1x16x8x4x64xf32>
    %287 = stablehlo.reshape %286 : (tensor<1x16x8x4x64xf32>) -> tensor<1x16x2048xf32>
    %288 = stablehlo.reshape %287 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %289 = stablehlo.convert %model.layers.2.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %290 = stablehlo.dot_general %288, %289, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %291 = stablehlo.reshape %290 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.2.self_attn.o_proj
    %292 = stablehlo.add %225, %291 : tensor<1x16x2048xf32>
    %293 = stablehlo.multiply %292, %292 : tensor<1x16x2048xf32>
    %294 = stablehlo.reduce(%293 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %295 = stablehlo.reshape %294 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %296 = stablehlo.multiply %295, %8 : tensor<1x16x1xf32>
    %297 = stablehlo.add %296, %10 : tensor<1x16x1xf32>
    %298 = stablehlo.rsqrt %297 : tensor<1x16x1xf32>
    %299 = stablehlo.broadcast_in_dim %298, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %300 = stablehlo.multiply %292, %299 : tensor<1x16x2048xf32>
    %301 = stablehlo.convert %model.layers.2.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %302 = stablehlo.broadcast_in_dim %301, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %303 = stablehlo.multiply %300, %302 : tensor<1x16x2048xf32>  // model.layers.2.post_attention_layernorm
    %304 = stablehlo.reshape %303 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %305 = stablehlo.convert %model.layers.2.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %306 = stablehlo.dot_general %304, %305, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %307 = stablehlo.reshape %306 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.2.mlp.gate_proj
    %308 = stablehlo.logistic %307 : tensor<1x16x8192xf32>
    %309 = stablehlo.multiply %307, %308 : tensor<1x16x8192xf32>  // model.layers.2.mlp.act_fn
    %310 = stablehlo.convert %model.layers.2.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %311 = stablehlo.dot_general %304, %310, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %312 = stablehlo.reshape %311 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.2.mlp.up_proj
    %313 = stablehlo.multiply %309, %312 : tensor<1x16x8192xf32>
    %314 = stablehlo.reshape %313 : (tensor<1x16x8192xf32>) -> tensor<16x8192xf32>
    %315 = stablehlo.convert %model.layers.2.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %316 = stablehlo.dot_general %314, %315, contracting_dims = [1] x [1] : (tensor<16x8192xf32>, tensor<2048x8192xf32>) -> tensor<16x2048xf32>
    %317 = stablehlo.reshape %316 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.2.mlp.down_proj
    %318 = stablehlo.add %292, %317 : tensor<1x16x2048xf32>  // model.layers.2
    %319 = stablehlo.multiply %318, %318 : tensor<1x16x2048xf32>
    %320 = stablehlo.reduce(%319 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %321 = stablehlo.reshape %320 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %322 = stablehlo.multiply %321, %8 : tensor<1x16x1xf32>
    %323 = stablehlo.add %322, %10 : tensor<1x16x1xf32>
    %324 = stablehlo.rsqrt %323 : tensor<1x16x1xf32>
    %325 = stablehlo.broadcast_in_dim %324, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %326 = stablehlo.multiply %318, %325 : tensor<1x16x2048xf32>
    %327 = stablehlo.convert %model.layers.3.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %328 = stablehlo.broadcast_in_dim %327, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %329 = stablehlo.multiply %326, %328 : tensor<1x16x2048xf32>  // model.layers.3.input_layernorm
    %330 = stablehlo.reshape %329 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %331 = stablehlo.convert %model.layers.3.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %332 = stablehlo.dot_general %330, %331, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %333 = stablehlo.reshape %332 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.3.self_attn.q_proj
    %334 = stablehlo.reshape %333 : (tensor<1x16x2048xf32>) -> tensor<1x16x32x64xf32>
    %335 = stablehlo.convert %model.layers.3.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %336 = stablehlo.dot_general %330, %335, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %337 = stablehlo.reshape %336 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.3.self_attn.k_proj
    %338 = stablehlo.reshape %337 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %339 = stablehlo.convert %model.layers.3.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %340 = stablehlo.dot_general %330, %339, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %341 = stablehlo.reshape %340 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.3.self_attn.v_proj
    %342 = stablehlo.reshape %341 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %343 = stablehlo.reshape %334 : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x2x32xf32>
    %344 = stablehlo.slice %343 [0:1, 0:16, 0:32, 0:1, 0:32] : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x1x32xf32>
    %345 = stablehlo.broadcast_in_dim %344, dims = [0, 1, 2, 3, 4] : (tensor<1x16x32x1x32xf32>) -> tensor<1x16x32x2x32xf32>
    %346 = stablehlo.multiply %345, %47 : tensor<1x16x32x2x32xf32>
    %347 = stablehlo.slice %343 [0:1, 0:16, 0:32, 1:2, 0:32] : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x1x32xf32>
    %348 = stablehlo.broadcast_in_dim %347, dims = [0, 1, 2, 3, 4] : (tensor<1x16x32x1x32xf32>) -> tensor<1x16x32x2x32xf32>
    %349 = stablehlo.multiply %348, %52 : tensor<1x16x32x2x32xf32>
    %350 = stablehlo.add %346, %349 : tensor<1x16x32x2x32xf32>
    %351 = stablehlo.reshape %350 : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x64xf32>
    %352 = stablehlo.reshape %338 : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x2x32xf32>
    %353 = stablehlo.slice %352 [0:1, 0:16, 0:8, 0:1, 0:32] : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x1x32xf32>
    %354 = stablehlo.broadcast_in_dim %353, dims = [0, 1, 2, 3, 4] : (tensor<1x16x8x1x32xf32>) -> tensor<1x16x8x2x32xf32>
    %355 = stablehlo.multiply %354, %59 : tensor<1x16x8x2x32xf32>
    %356 = stablehlo.slice %352 [0:1, 0:16, 0:8, 1:2, 0:32] : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x1x32xf32>
    %357 = stablehlo.broadcast_in_dim %356, dims = [0, 1, 2, 3, 4] : (tensor<1x16x8x1x32xf32>) -> tensor<1x16x8x2x32xf32>
    %358 = stablehlo.multiply %357, %63 : tensor<1x16x8x2x32xf32>
    %359 = stablehlo.add %355, %358 : tensor<1x16x8x2x32xf32>
    %360 = stablehlo.reshape %359 : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x64xf32>
    %361 = stablehlo.transpose %360, dims = [0, 2, 3, 1] : (tensor<1x16x8x64xf32>) -> tensor<1x8x64x16xf32>
    %362 = stablehlo.dynamic_update_slice %model.layers.3.self_attn.keys, %361, %68, %68, %68, %69 : (tensor<1x8x64x256xf32>, tensor<1x8x64x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xf32>
    %363 = stablehlo.transpose %342, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %364 = stablehlo.dynamic_update_slice %model.layers.3.self_attn.values, %363, %68, %68, %69, %68 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %365 = stablehlo.reshape %351 : (tensor<1x16x32x64xf32>) -> tensor<1x16x8x4x64xf32>
    %366 = stablehlo.dot_general %365, %362, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x8x4x64xf32>, tensor<1x8x64x256xf32>) -> tensor<1x8x16x4x256xf32>
    %367 = stablehlo.multiply %366, %75 : tensor<1x8x16x4x256xf32>
    %368 = stablehlo.select %87, %367, %86 : (tensor<1x8x16x4x256xi1>, tensor<1x8x16x4x256xf32>, tensor<1x8x16x4x256xf32>) -> tensor<1x8x16x4x256xf32>
    %369 = stablehlo.reduce(%368 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %370 = stablehlo.reshape %369 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %371 = stablehlo.broadcast_in_dim %370, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %372 = stablehlo.subtract %368, %371 : tensor<1x8x16x4x256xf32>
    %373 = stablehlo.exponential %372 : tensor<1x8x16x4x256xf32>
    %374 = stablehlo.reduce(%373 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %375 = stablehlo.reshape %374 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %376 = stablehlo.broadcast_in_dim %375, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %377 = stablehlo.divide %373, %376 : tensor<1x8x16x4x256xf32>
    %378 = stablehlo.dot_general %377, %364, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x16x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x64xf32>
    %379 = stablehlo.transpose %378, dims = [0, 2, 1, 3, 4] : (tensor<1x8x16x4x64xf32>) -> tensor<1x16x8x4x64xf32>
    %380 = stablehlo.reshape %379 : (tensor<1x16x8x4x64xf32>) -> tensor<1x16x2048xf32>
    %381 = stablehlo.reshape %380 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %382 = stablehlo.convert %model.layers.3.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %383 = stablehlo.dot_general %381, %382, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %384 = stablehlo.reshape %383 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.3.self_attn.o_proj
    %385 = stablehlo.add %318, %384 : tensor<1x16x2048xf32>
    %386 = stablehlo.multiply %385, %385 : tensor<1x16x2048xf32>
    %387 = stablehlo.reduce(%386 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %388 = stablehlo.reshape %387 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %389 = stablehlo.multiply %388, %8 : tensor<1x16x1xf32>
    %390 = stablehlo.add %389, %10 : tensor<1x16x1xf32>
    %391 = stablehlo.rsqrt %390 : tensor<1x16x1xf32>
    %392 = stablehlo.broadcast_in_dim %391, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %393 = stablehlo.multiply %385, %392 : tensor<1x16x2048xf32>
    %394 = stablehlo.convert %model.layers.3.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %395 = stablehlo.broadcast_in_dim %394, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %396 = stablehlo.multiply %393, %395 : tensor<1x16x2048xf32>  // model.layers.3.post_attention_layernorm
    %397 = stablehlo.reshape %396 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %398 = stablehlo.convert %model.layers.3.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %399 = stablehlo.dot_general %397, %398, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %400 = stablehlo.reshape %399 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.3.mlp.gate_proj
    %401 = stablehlo.logistic %400 : tensor<1x16x8192xf32>
    %402 = stablehlo.multiply %400, %401 : tensor<1x16x8192xf32>  // model.layers.3.mlp.act_fn
    %403 = stablehlo.convert %model.layers.3.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %404 = stablehlo.dot_general %397, %403, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %405 = stablehlo.reshape %404 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.3.mlp.up_proj
    %406 = stablehlo.multiply %402, %405 : tensor<1x16x8192xf32>
    %407 = stablehlo.reshape %406 : (tensor<1x16x8192xf32>) -> tensor<16x8192xf32>
    %408 = stablehlo.convert %model.layers.3.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %409 = stablehlo.dot_general %407, %408, contracting_dims = [1] x [1] : (tensor<16x8192xf32>, tensor<2048x8192xf32>) -> tensor<16x2048xf32>
    %410 = stablehlo.reshape %409 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.3.mlp.down_proj
    %411 = stablehlo.add %385, %410 : tensor<1x16x2048xf32>  // model.layers.3
    %412 = stablehlo.multiply %411, %411 : tensor<1x16x2048xf32>
    %413 = stablehlo.reduce(%412 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %414 = stablehlo.reshape %413 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %415 = stablehlo.multiply %414, %8 : tensor<1x16x1xf32>
    %416 = stablehlo.add %415, %10 : tensor<1x16x1xf32>
    %417 = stablehlo.rsqrt %416 : tensor<1x16x1xf32>
    %418 = stablehlo.broadcast_in_dim %417, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %419 = stablehlo.multiply %411, %418 : tensor<1x16x2048xf32>
    %420 = stablehlo.convert %model.layers.4.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %421 = stablehlo.broadcast_in_dim %420, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %422 = stablehlo.multiply %419, %421 : tensor<1x16x2048xf32>  // model.layers.4.input_layernorm
    %423 = stablehlo.reshape %422 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %424 = stablehlo.convert %model.layers.4.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %425 = stablehlo.dot_general %423, %424, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %426 = stablehlo.reshape %425 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.4.self_attn.q_proj
    %427 = stablehlo.reshape %426 : (tensor<1x16x2048xf32>) -> tensor<1x16x32x64xf32>
    %428 = stablehlo.convert %model.layers.4.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %429 = stablehlo.dot_general %423, %428, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %430 = stablehlo.reshape %429 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.4.self_attn.k_proj
    %431 = stablehlo.reshape %430 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %432 = stablehlo.convert %model.layers.4.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %433 = stablehlo.dot_general %423, %432, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %434 = stablehlo.reshape %433 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.4.self_attn.v_proj
    %435 = stablehlo.reshape %434 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %436 = stablehlo.reshape %427 : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x2x32xf32>
    %437 = stablehlo.slice %436 [0:1, 0:16, 0:32, 0:1, 0:32] : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x1x32xf32>
    %438 = stablehlo.broadcast_in_dim %437, dims = [0, 1, 2, 3, 4] : (tensor<1x16x32x1x32xf32>) -> tensor<1x16x32x2x32xf32>
    %439 = stablehlo.multiply %438, %47 : tensor<1x16x32x2x32xf32>
    %440 = stablehlo.slice %436 [0:1, 0:16, 0:32, 1:2, 0:32] : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x1x32xf32>
    %441 = stablehlo.broadcast_in_dim %440, dims = [0, 1, 2, 3, 4] : (tensor<1x16x32x1x32xf32>) -> tensor<1x16x32x2x32xf32>
    %442 = stablehlo.multiply %441, %52 : tensor<1x16x32x2x32xf32>
    %443 = stablehlo.add %439, %442 : tensor<1x16x32x2x32xf32>
    %444 = stablehlo.reshape %443 : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x64xf32>
    %445 = stablehlo.reshape %431 : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x2x32xf32>
    %446 = stablehlo.slice %445 [0:1, 0:16, 0:8, 0:1, 0:32] : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x1x32xf32>
    %447 = stablehlo.broadcast_in_dim %446, dims = [0, 1, 2, 3, 4] : (tensor<1x16x8x1x32xf32>) -> tensor<1x16x8x2x32xf32>
    %448 = stablehlo.multiply %447, %59 : tensor<1x16x8x2x32xf32>
    %449 = stablehlo.slice %445 [0:1, 0:16, 0:8, 1:2, 0:32] : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x1x32xf32>
    %450 = stablehlo.broadcast_in_dim %449, dims = [0, 1, 2, 3, 4] : (tensor<1x16x8x1x32xf32>) -> tensor<1x16x8x2x32xf32>
    %451 = stablehlo.multiply %450, %63 : tensor<1x16x8x2x32xf32>
    %452 = stablehlo.add %448, %451 : tensor<1x16x8x2x32xf32>
    %453 = stablehlo.reshape %452 : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x64xf32>
    %454 = stablehlo.transpose %453, dims = [0, 2, 3, 1] : (tensor<1x16x8x64xf32>) -> tensor<1x8x64x16xf32>
    %455 = stablehlo.dynamic_update_slice %model.layers.4.self_attn.keys, %454, %68, %68, %68, %69 : (tensor<1x8x64x256xf32>, tensor<1x8x64x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xf32>
    %456 = stablehlo.transpose %435, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %457 = stablehlo.dynamic_update_slice %model.layers.4.self_attn.values, %456, %68, %68, %69, %68 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %458 = stablehlo.reshape %444 : (tensor<1x16x32x64xf32>) -> tensor<1x16x8x4x64xf32>
    %459 = stablehlo.dot_general %458, %455, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x8x4x64xf32>, tensor<1x8x64x256xf32>) -> tensor<1x8x16x4x256xf32>
    %460 = stablehlo.multiply %459, %75 : tensor<1x8x16x4x256xf32>
    %461 = stablehlo.select %87, %460, %86 : (tensor<1x8x16x4x256xi1>, tensor<1x8x16x4x256xf32>, tensor<1x8x16x4x256xf32>) -> tensor<1x8x16x4x256xf32>
    %462 = stablehlo.reduce(%461 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %463 = stablehlo.reshape %462 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %464 = stablehlo.broadcast_in_dim %463, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %465 = stablehlo.subtract %461, %464 : tensor<1x8x16x4x256xf32>
    %466 = stablehlo.exponential %465 : tensor<1x8x16x4x256xf32>
    %467 = stablehlo.reduce(%466 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %468 = stablehlo.reshape %467 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %469 = stablehlo.broadcast_in_dim %468, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %470 = stablehlo.divide %466, %469 : tensor<1x8x16x4x256xf32>
    %471 = stablehlo.dot_general %470, %457, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x16x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x64xf32>
    %472 = stablehlo.transpose %471, dims = [0, 2, 1, 3, 4] : (tensor<1x8x16x4x64xf32>) -> tensor<1x16x8x4x64xf32>
    %473 = stablehlo.reshape %472 : (tensor<1x16x8x4x64xf32>) -> tensor<1x16x2048xf32>
    %474 = stablehlo.reshape %473 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %475 = stablehlo.convert %model.layers.4.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %476 = stablehlo.dot_general %474, %475, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %477 = stablehlo.reshape %476 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.4.self_attn.o_proj
    %478 = stablehlo.add %411, %477 : tensor<1x16x2048xf32>
    %479 = stablehlo.multiply %478, %478 : tensor<1x16x2048xf32>
    %480 = stablehlo.reduce(%479 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %481 = stablehlo.reshape %480 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %482 = stablehlo.multiply %481, %8 : tensor<1x16x1xf32>
    %483 = stablehlo.add %482, %10 : tensor<1x16x1xf32>
    %484 = stablehlo.rsqrt %483 : tensor<1x16x1xf32>
    %485 = stablehlo.broadcast_in_dim %484, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %486 = stablehlo.multiply %478, %485 : tensor<1x16x2048xf32>
    %487 = stablehlo.convert %model.layers.4.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %488 = stablehlo.broadcast_in_dim %487, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %489 = stablehlo.multiply %486, %488 : tensor<1x16x2048xf32>  // model.layers.4.post_attention_layernorm
    %490 = stablehlo.reshape %489 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %491 = stablehlo.convert %model.layers.4.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %492 = stablehlo.dot_general %490, %491, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %493 = stablehlo.reshape %492 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.4.mlp.gate_proj
    %494 = stablehlo.logistic %493 : tensor<1x16x8192xf32>
    %495 = stablehlo.multiply %493, %494 : tensor<1x16x8192xf32>  // model.layers.4.mlp.act_fn
    %496 = stablehlo.convert %model.layers.4.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %497 = stablehlo.dot_general %490, %496, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %498 = stablehlo.reshape %497 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.4.mlp.up_proj
    %499 = stablehlo.multiply %495, %498 : tensor<1x16x8192xf32>
    %500 = stablehlo.reshape %499 : (tensor<1x16x8192xf32>) -> tensor<16x8192xf32>
    %501 = stablehlo.convert %model.layers.4.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %502 = stablehlo.dot_general %500, %501, contracting_dims = [1] x [1] : (tensor<16x8192xf32>, tensor<2048x8192xf32>) -> tensor<16x2048xf32>
    %503 = stablehlo.reshape %502 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.4.mlp.down_proj
    %504 = stablehlo.add %478, %503 : tensor<1x16x2048xf32>  // model.layers.4
    %505 = stablehlo.multiply %504, %504 : tensor<1x16x2048xf32>
    %506 = stablehlo.reduce(%505 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %507 = stablehlo.reshape %506 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %508 = stablehlo.multiply %507, %8 : tensor<1x16x1xf32>
    %509 = stablehlo.add %508, %10 : tensor<1x16x1xf32>
    %510 = stablehlo.rsqrt %509 : tensor<1x16x1xf32>
    %511 = stablehlo.broadcast_in_dim %510, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %512 = stablehlo.multiply %504, %511 : tensor<1x16x2048xf32>
    %513 = stablehlo.convert %model.layers.5.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %514 = stablehlo.broadcast_in_dim %513, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %515 = stablehlo.multiply %512, %514 : tensor<1x16x2048xf32>  // model.layers.5.input_layernorm
    %516 = stablehlo.reshape %515 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %517 = stablehlo.convert %model.layers.5.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %518 = stablehlo.dot_general %516, %517, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %519 = stablehlo.reshape %518 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.5.self_attn.q_proj
    %520 = stablehlo.reshape %519 : (tensor<1x16x2048xf32>) -> tensor<1x16x32x64xf32>
    %521 = stablehlo.convert %model.layers.5.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %522 = stablehlo.dot_general %516, %521, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %523 = stablehlo.reshape %522 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.5.self_attn.k_proj
    %524 = stablehlo.reshape %523 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %525 = stablehlo.convert %model.layers.5.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %526 = stablehlo.dot_general %516, %525, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %527 = stablehlo.reshape %526 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.5.self_attn.v_proj
    %528 = stablehlo.reshape %527 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %529 = stablehlo.reshape %520 : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x2x32xf32>
    %530 = stablehlo.slice %529 [0:1, 0:16, 0:32, 0:1, 0:32] : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x1x32xf32>
    %531 = stablehlo.broadcast_in_dim %530, dims = [0, 1, 2, 3, 4] : (tensor<1x16x32x1x32xf32>) -> tensor<1x16x32x2x32xf32>
    %532 = stablehlo.multiply %531, %47 : tensor<1x16x32x2x32xf32>
    %533 = stablehlo.slice %529 [0:1, 0:16, 0:32, 1:2, 0:32] : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x1x32xf32>
    %534 = stablehlo.broadcast_in_dim %533, dims = [0, 1, 2, 3, 4] : (tensor<1x16x32x1x32xf32>) -> tensor<1x16x32x2x32xf32>
    %535 = stablehlo.multiply %534, %52 : tensor<1x16x32x2x32xf32>
    %536 = stablehlo.add %532, %535 : tensor<1x16x32x2x32xf32>
    %537 = stablehlo.reshape %536 : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x64xf32>
    %538 = stablehlo.reshape %524 : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x2x32xf32>
    %539 = stablehlo.slice %538 [0:1, 0:16, 0:8, 0:1, 0:32] : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x1x32xf32>
    %540 = stablehlo.broadcast_in_dim %539, dims = [0, 1, 2, 3, 4] : (tensor<1x16x8x1x32xf32>) -> tensor<1x16x8x2x32xf32>
    %541 = stablehlo.multiply %540, %59 : tensor<1x16x8x2x32xf32>
    %542 = stablehlo.slice %538 [0:1, 0:16, 0:8, 1:2, 0:32] : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x1x32xf32>
    %543 = stablehlo.broadcast_in_dim %542, dims = [0, 1, 2, 3, 4] : (tensor<1x16x8x1x32xf32>) -> tensor<1x16x8x2x32xf32>
    %544 = stablehlo.multiply %543, %63 : tensor<1x16x8x2x32xf32>
    %545 = stablehlo.add %541, %544 : tensor<1x16x8x2x32xf32>
    %546 = stablehlo.reshape %545 : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x64xf32>
    %547 = stablehlo.transpose %546, dims = [0, 2, 3, 1] : (tensor<1x16x8x64xf32>) -> tensor<1x8x64x16xf32>
    %548 = stablehlo.dynamic_update_slice %model.layers.5.self_attn.keys, %547, %68, %68, %68, %69 : (tensor<1x8x64x256xf32>, tensor<1x8x64x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xf32>
    %549 = stablehlo.transpose %528, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %550 = stablehlo.dynamic_update_slice %model.layers.5.self_attn.values, %549, %68, %68, %69, %68 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %551 = stablehlo.reshape %537 : (tensor<1x16x32x64xf32>) -> tensor<1x16x8x4x64xf32>
    %552 = stablehlo.dot_general %551, %548, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x8x4x64xf32>, tensor<1x8x64x256xf32>) -> tensor<1x8x16x4x256xf32>
    %553 = stablehlo.multiply %552, %75 : tensor<1x8x16x4x256xf32>
    %554 = stablehlo.select %87, %553, %86 : (tensor<1x8x16x4x256xi1>, tensor<1x8x16x4x256xf32>, tensor<1x8x16x4x256xf32>) -> tensor<1x8x16x4x256xf32>
    %555 = stablehlo.reduce(%554 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %556 = stablehlo.reshape %555 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %557 = stablehlo.broadcast_in_dim %556, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %558 = stablehlo.subtract %554, %557 : tensor<1x8x16x4x256xf32>
    %559 = stablehlo.exponential %558 : tensor<1x8x16x4x256xf32>
    %560 = stablehlo.reduce(%559 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %561 = stablehlo.reshape %560 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %562 = stablehlo.broadcast_in_dim %561, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %563 = stablehlo.divide %559, %562 : tensor<1x8x16x4x256xf32>
    %564 = stablehlo.dot_general %563, %550, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x16x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x64xf32>
    %565 = stablehlo.transpose %564, dims = [0, 2, 1, 3, 4] : (tensor<1x8x16x4x64xf32>) -> tensor<1x16x8x4x64xf32>
    %566 = stablehlo.reshape %565 : (tensor<1x16x8x4x64xf32>) -> tensor<1x16x2048xf32>
    %567 = stablehlo.reshape %566 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %568 = stablehlo.convert %model.layers.5.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %569 = stablehlo.dot_general %567, %568, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %570 = stablehlo.reshape %569 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.5.self_attn.o_proj
    %571 = stablehlo.add %504, %570 : tensor<1x16x2048xf32>
    %572 = stablehlo.multiply %571, %571 : tensor<1x16x2048xf32>
    %573 = stablehlo.reduce(%572 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %574 = stablehlo.reshape %573 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %575 = stablehlo.multiply %574, %8 : tensor<1x16x1xf32>
    %576 = stablehlo.add %575, %10 : tensor<1x16x1xf32>
    %577 = stablehlo.rsqrt %576 : tensor<1x16x1xf32>
    %578 = stablehlo.broadcast_in_dim %577, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %579 = stablehlo.multiply %571, %578 : tensor<1x16x2048xf32>
    %580 = stablehlo.convert %model.layers.5.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %581 = stablehlo.broadcast_in_dim %580, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %582 = stablehlo.multiply %579, %581 : tensor<1x16x2048xf32>  // model.layers.5.post_attention_layernorm
    %583 = stablehlo.reshape %582 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %584 = stablehlo.convert %model.layers.5.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %585 = stablehlo.dot_general %583, %584, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %586 = stablehlo.reshape %585 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.5.mlp.gate_proj
    %587 = stablehlo.logistic %586 : tensor<1x16x8192xf32>
    %588 = stablehlo.multiply %586, %587 : tensor<1x16x8192xf32>  // model.layers.5.mlp.act_fn
    %589 = stablehlo.convert %model.layers.5.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %590 = stablehlo.dot_general %583, %589, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %591 = stablehlo.reshape %590 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.5.mlp.up_proj
    %592 = stablehlo.multiply %588, %591 : tensor<1x16x8192xf32>
    %593 = stablehlo.reshape %592 : (tensor<1x16x8192xf32>) -> tensor<16x8192xf32>
    %594 = stablehlo.convert %model.layers.5.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %595 = stablehlo.dot_general %593, %594, contracting_dims = [1] x [1] : (tensor<16x8192xf32>, tensor<2048x8192xf32>) -> tensor<16x2048xf32>
    %596 = stablehlo.reshape %595 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.5.mlp.down_proj
    %597 = stablehlo.add %571, %596 : tensor<1x16x2048xf32>  // model.layers.5
    %598 = stablehlo.multiply %597, %597 : tensor<1x16x2048xf32>
    %599 = stablehlo.reduce(%598 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %600 = stablehlo.reshape %599 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %601 = stablehlo.multiply %600, %8 : tensor<1x16x1xf32>
    %602 = stablehlo.add %601, %10 : tensor<1x16x1xf32>
    %603 = stablehlo.rsqrt %602 : tensor<1x16x1xf32>
    %604 = stablehlo.broadcast_in_dim %603, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %605 = stablehlo.multiply %597, %604 : tensor<1x16x2048xf32>
    %606 = stablehlo.convert %model.layers.6.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %607 = stablehlo.broadcast_in_dim %606, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %608 = stablehlo.multiply %605, %607 : tensor<1x16x2048xf32>  // model.layers.6.input_layernorm
    %609 = stablehlo.reshape %608 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %610 = stablehlo.convert %model.layers.6.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %611 = stablehlo.dot_general %609, %610, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %612 = stablehlo.reshape %611 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.6.self_attn.q_proj
    %613 = stablehlo.reshape %612 : (tensor<1x16x2048xf32>) -> tensor<1x16x32x64xf32>
    %614 = stablehlo.convert %model.layers.6.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %615 = stablehlo.dot_general %609, %614, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %616 = stablehlo.reshape %615 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.6.self_attn.k_proj
    %617 = stablehlo.reshape %616 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %618 = stablehlo.convert %model.layers.6.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %619 = stablehlo.dot_general %609, %618, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %620 = stablehlo.reshape %619 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.6.self_attn.v_proj
    %621 = stablehlo.reshape %620 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %622 = stablehlo.reshape %613 : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x2x32xf32>
    %623 = stablehlo.slice %622 [0:1, 0:16, 0:32, 0:1, 0:32] : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x1x32xf32>
    %624 = stablehlo.broadcast_in_dim %623, dims = [0, 1, 2, 3, 4] : (tensor<1x16x32x1x32xf32>) -> tensor<1x16x32x2x32xf32>
    %625 = stablehlo.multiply %624, %47 : tensor<1x16x32x2x32xf32>
    %626 = stablehlo.slice %622 [0:1, 0:16, 0:32, 1:2, 0:32] : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x1x32xf32>
    %627 = stablehlo.broadcast_in_dim %626, dims = [0, 1, 2, 3, 4] : (tensor<1x16x32x1x32xf32>) -> tensor<1x16x32x2x32xf32>
    %628 = stablehlo.multiply %627, %52 : tensor<1x16x32x2x32xf32>
    %629 = stablehlo.add %625, %628 : tensor<1x16x32x2x32xf32>
    %630 = stablehlo.reshape %629 : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x64xf32>
    %631 = stablehlo.reshape %617 : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x2x32xf32>
    %632 = stablehlo.slice %631 [0:1, 0:16, 0:8, 0:1, 0:32] : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x1x32xf32>
    %633 = stablehlo.broadcast_in_dim %632, dims = [0, 1, 2, 3, 4] : (tensor<1x16x8x1x32xf32>) -> tensor<1x16x8x2x32xf32>
    %634 = stablehlo.multiply %633, %59 : tensor<1x16x8x2x32xf32>
    %635 = stablehlo.slice %631 [0:1, 0:16, 0:8, 1:2, 0:32] : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x1x32xf32>
    %636 = stablehlo.broadcast_in_dim %635, dims = [0, 1, 2, 3, 4] : (tensor<1x16x8x1x32xf32>) -> tensor<1x16x8x2x32xf32>
    %637 = stablehlo.multiply %636, %63 : tensor<1x16x8x2x32xf32>
    %638 = stablehlo.add %634, %637 : tensor<1x16x8x2x32xf32>
    %639 = stablehlo.reshape %638 : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x64xf32>
    %640 = stablehlo.transpose %639, dims = [0, 2, 3, 1] : (tensor<1x16x8x64xf32>) -> tensor<1x8x64x16xf32>
    %641 = stablehlo.dynamic_update_slice %model.layers.6.self_attn.keys, %640, %68, %68, %68, %69 : (tensor<1x8x64x256xf32>, tensor<1x8x64x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xf32>
    %642 = stablehlo.transpose %621, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %643 = stablehlo.dynamic_update_slice %model.layers.6.self_attn.values, %642, %68, %68, %69, %68 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %644 = stablehlo.reshape %630 : (tensor<1x16x32x64xf32>) -> tensor<1x16x8x4x64xf32>
    %645 = stablehlo.dot_general %644, %641, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x8x4x64xf32>, tensor<1x8x64x256xf32>) -> tensor<1x8x16x4x256xf32>
    %646 = stablehlo.multiply %645, %75 : tensor<1x8x16x4x256xf32>
    %647 = stablehlo.select %87, %646, %86 : (tensor<1x8x16x4x256xi1>, tensor<1x8x16x4x256xf32>, tensor<1x8x16x4x256xf32>) -> tensor<1x8x16x4x256xf32>
    %648 = stablehlo.reduce(%647 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %649 = stablehlo.reshape %648 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %650 = stablehlo.broadcast_in_dim %649, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %651 = stablehlo.subtract %647, %650 : tensor<1x8x16x4x256xf32>
    %652 = stablehlo.exponential %651 : tensor<1x8x16x4x256xf32>
    %653 = stablehlo.reduce(%652 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %654 = stablehlo.reshape %653 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %655 = stablehlo.broadcast_in_dim %654, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %656 = stablehlo.divide %652, %655 : tensor<1x8x16x4x256xf32>
    %657 = stablehlo.dot_general %656, %643, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x16x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x64xf32>
    %658 = stablehlo.transpose %657, dims = [0, 2, 1, 3, 4] : (tensor<1x8x16x4x64xf32>) -> tensor<1x16x8x4x64xf32>
    %659 = stablehlo.reshape %658 : (tensor<1x16x8x4x64xf32>) -> tensor<1x16x2048xf32>
    %660 = stablehlo.reshape %659 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %661 = stablehlo.convert %model.layers.6.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %662 = stablehlo.dot_general %660, %661, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %663 = stablehlo.reshape %662 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.6.self_attn.o_proj
    %664 = stablehlo.add %597, %663 : tensor<1x16x2048xf32>
    %665 = stablehlo.multiply %664, %664 : tensor<1x16x2048xf32>
    %666 = stablehlo.reduce(%665 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %667 = stablehlo.reshape %666 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %668 = stablehlo.multiply %667, %8 : tensor<1x16x1xf32>
    %669 = stablehlo.add %668, %10 : tensor<1x16x1xf32>
    %670 = stablehlo.rsqrt %669 : tensor<1x16x1xf32>
    %671 = stablehlo.broadcast_in_dim %670, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %672 = stablehlo.multiply %664, %671 : tensor<1x16x2048xf32>
    %673 = stablehlo.convert %model.layers.6.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %674 = stablehlo.broadcast_in_dim %673, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %675 = stablehlo.multiply %672, %674 : tensor<1x16x2048xf32>  // model.layers.6.post_attention_layernorm
    %676 = stablehlo.reshape %675 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %677 = stablehlo.convert %model.layers.6.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %678 = stablehlo.dot_general %676, %677, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %679 = stablehlo.reshape %678 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.6.mlp.gate_proj
    %680 = stablehlo.logistic %679 : tensor<1x16x8192xf32>
    %681 = stablehlo.multiply %679, %680 : tensor<1x16x8192xf32>  // model.layers.6.mlp.act_fn
    %682 = stablehlo.convert %model.layers.6.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %683 = stablehlo.dot_general %676, %682, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %684 = stablehlo.reshape %683 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.6.mlp.up_proj
    %685 = stablehlo.multiply %681, %684 : tensor<1x16x8192xf32>
    %686 = stablehlo.reshape %685 : (tensor<1x16x8192xf32>) -> tensor<16x8192xf32>
    %687 = stablehlo.convert %model.layers.6.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %688 = stablehlo.dot_general %686, %687, contracting_dims = [1] x [1] : (tensor<16x8192xf32>, tensor<2048x8192xf32>) -> tensor<16x2048xf32>
    %689 = stablehlo.reshape %688 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.6.mlp.down_proj
    %690 = stablehlo.add %664, %689 : tensor<1x16x2048xf32>  // model.layers.6
    %691 = stablehlo.multiply %690, %690 : tensor<1x16x2048xf32>
    %692 = stablehlo.reduce(%691 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %693 = stablehlo.reshape %692 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %694 = stablehlo.multiply %693, %8 : tensor<1x16x1xf32>
    %695 = stablehlo.add %694, %10 : tensor<1x16x1xf32>
    %696 = stablehlo.rsqrt %695 : tensor<1x16x1xf32>
    %697 = stablehlo.broadcast_in_dim %696, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %698 = stablehlo.multiply %690, %697 : tensor<1x16x2048xf32>
    %699 = stablehlo.convert %model.layers.7.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %700 = stablehlo.broadcast_in_dim %699, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %701 = stablehlo.multiply %698, %700 : tensor<1x16x2048xf32>  // model.layers.7.input_layernorm
    %702 = stablehlo.reshape %701 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %703 = stablehlo.convert %model.layers.7.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %704 = stablehlo.dot_general %702, %703, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %705 = stablehlo.reshape %704 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.7.self_attn.q_proj
    %706 = stablehlo.reshape %705 : (tensor<1x16x2048xf32>) -> tensor<1x16x32x64xf32>
    %707 = stablehlo.convert %model.layers.7.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %708 = stablehlo.dot_general %702, %707, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %709 = stablehlo.reshape %708 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.7.self_attn.k_proj
    %710 = stablehlo.reshape %709 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %711 = stablehlo.convert %model.layers.7.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %712 = stablehlo.dot_general %702, %711, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %713 = stablehlo.reshape %712 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.7.self_attn.v_proj
    %714 = stablehlo.reshape %713 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %715 = stablehlo.reshape %706 : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x2x32xf32>
    %716 = stablehlo.slice %715 [0:1, 0:16, 0:32, 0:1, 0:32] : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x1x32xf32>
    %717 = stablehlo.broadcast_in_dim %716, dims = [0, 1, 2, 3, 4] : (tensor<1x16x32x1x32xf32>) -> tensor<1x16x32x2x32xf32>
    %718 = stablehlo.multiply %717, %47 : tensor<1x16x32x2x32xf32>
    %719 = stablehlo.slice %715 [0:1, 0:16, 0:32, 1:2, 0:32] : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x1x32xf32>
    %720 = stablehlo.broadcast_in_dim %719, dims = [0, 1, 2, 3, 4] : (tensor<1x16x32x1x32xf32>) -> tensor<1x16x32x2x32xf32>
    %721 = stablehlo.multiply %720, %52 : tensor<1x16x32x2x32xf32>
    %722 = stablehlo.add %718, %721 : tensor<1x16x32x2x32xf32>
    %723 = stablehlo.reshape %722 : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x64xf32>
    %724 = stablehlo.reshape %710 : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x2x32xf32>
    %725 = stablehlo.slice %724 [0:1, 0:16, 0:8, 0:1, 0:32] : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x1x32xf32>
    %726 = stablehlo.broadcast_in_dim %725, dims = [0, 1, 2, 3, 4] : (tensor<1x16x8x1x32xf32>) -> tensor<1x16x8x2x32xf32>
    %727 = stablehlo.multiply %726, %59 : tensor<1x16x8x2x32xf32>
    %728 = stablehlo.slice %724 [0:1, 0:16, 0:8, 1:2, 0:32] : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x1x32xf32>
    %729 = stablehlo.broadcast_in_dim %728, dims = [0, 1, 2, 3, 4] : (tensor<1x16x8x1x32xf32>) -> tensor<1x16x8x2x32xf32>
    %730 = stablehlo.multiply %729, %63 : tensor<1x16x8x2x32xf32>
    %731 = stablehlo.add %727, %730 : tensor<1x16x8x2x32xf32>
    %732 = stablehlo.reshape %731 : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x64xf32>
    %733 = stablehlo.transpose %732, dims = [0, 2, 3, 1] : (tensor<1x16x8x64xf32>) -> tensor<1x8x64x16xf32>
    %734 = stablehlo.dynamic_update_slice %model.layers.7.self_attn.keys, %733, %68, %68, %68, %69 : (tensor<1x8x64x256xf32>, tensor<1x8x64x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xf32>
    %735 = stablehlo.transpose %714, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %736 = stablehlo.dynamic_update_slice %model.layers.7.self_attn.values, %735, %68, %68, %69, %68 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %737 = stablehlo.reshape %723 : (tensor<1x16x32x64xf32>) -> tensor<1x16x8x4x64xf32>
    %738 = stablehlo.dot_general %737, %734, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x8x4x64xf32>, tensor<1x8x64x256xf32>) -> tensor<1x8x16x4x256xf32>
    %739 = stablehlo.multiply %738, %75 : tensor<1x8x16x4x256xf32>
    %740 = stablehlo.select %87, %739, %86 : (tensor<1x8x16x4x256xi1>, tensor<1x8x16x4x256xf32>, tensor<1x8x16x4x256xf32>) -> tensor<1x8x16x4x256xf32>
    %741 = stablehlo.reduce(%740 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %742 = stablehlo.reshape %741 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %743 = stablehlo.broadcast_in_dim %742, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %744 = stablehlo.subtract %740, %743 : tensor<1x8x16x4x256xf32>
    %745 = stablehlo.exponential %744 : tensor<1x8x16x4x256xf32>
    %746 = stablehlo.reduce(%745 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %747 = stablehlo.reshape %746 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %748 = stablehlo.broadcast_in_dim %747, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %749 = stablehlo.divide %745, %748 : tensor<1x8x16x4x256xf32>
    %750 = stablehlo.dot_general %749, %736, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x16x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x64xf32>
    %751 = stablehlo.transpose %750, dims = [0, 2, 1, 3, 4] : (tensor<1x8x16x4x64xf32>) -> tensor<1x16x8x4x64xf32>
    %752 = stablehlo.reshape %751 : (tensor<1x16x8x4x64xf32>) -> tensor<1x16x2048xf32>
    %753 = stablehlo.reshape %752 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %754 = stablehlo.convert %model.layers.7.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %755 = stablehlo.dot_general %753, %754, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %756 = stablehlo.reshape %755 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.7.self_attn.o_proj
    %757 = stablehlo.add %690, %756 : tensor<1x16x2048xf32>
    %758 = stablehlo.multiply %757, %757 : tensor<1x16x2048xf32>
    %759 = stablehlo.reduce(%758 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %760 = stablehlo.reshape %759 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %761 = stablehlo.multiply %760, %8 : tensor<1x16x1xf32>
    %762 = stablehlo.add %761, %10 : tensor<1x16x1xf32>
    %763 = stablehlo.rsqrt %762 : tensor<1x16x1xf32>
    %764 = stablehlo.broadcast_in_dim %763, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %765 = stablehlo.multiply %757, %764 : tensor<1x16x2048xf32>
    %766 = stablehlo.convert %model.layers.7.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %767 = stablehlo.broadcast_in_dim %766, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %768 = stablehlo.multiply %765, %767 : tensor<1x16x2048xf32>  // model.layers.7.post_attention_layernorm
    %769 = stablehlo.reshape %768 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %770 = stablehlo.convert %model.layers.7.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %771 = stablehlo.dot_general %769, %770, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %772 = stablehlo.reshape %771 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.7.mlp.gate_proj
    %773 = stablehlo.logistic %772 : tensor<1x16x8192xf32>
    %774 = stablehlo.multiply %772, %773 : tensor<1x16x8192xf32>  // model.layers.7.mlp.act_fn
    %775 = stablehlo.convert %model.layers.7.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %776 = stablehlo.dot_general %769, %775, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %777 = stablehlo.reshape %776 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.7.mlp.up_proj
    %778 = stablehlo.multiply %774, %777 : tensor<1x16x8192xf32>
    %779 = stablehlo.reshape %778 : (tensor<1x16x8192xf32>) -> tensor<16x8192xf32>
    %780 = stablehlo.convert %model.layers.7.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %781 = stablehlo.dot_general %779, %780, contracting_dims = [1] x [1] : (tensor<16x8192xf32>, tensor<2048x8192xf32>) -> tensor<16x2048xf32>
    %782 = stablehlo.reshape %781 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.7.mlp.down_proj
    %783 = stablehlo.add %757, %782 : tensor<1x16x2048xf32>  // model.layers.7
    %784 = stablehlo.multiply %783, %783 : tensor<1x16x2048xf32>
    %785 = stablehlo.reduce(%784 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %786 = stablehlo.reshape %785 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %787 = stablehlo.multiply %786, %8 : tensor<1x16x1xf32>
    %788 = stablehlo.add %787, %10 : tensor<1x16x1xf32>
    %789 = stablehlo.rsqrt %788 : tensor<1x16x1xf32>
    %790 = stablehlo.broadcast_in_dim %789, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %791 = stablehlo.multiply %783, %790 : tensor<1x16x2048xf32>
    %792 = stablehlo.convert %model.layers.8.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %793 = stablehlo.broadcast_in_dim %792, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %794 = stablehlo.multiply %791, %793 : tensor<1x16x2048xf32>  // model.layers.8.input_layernorm
    %795 = stablehlo.reshape %794 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %796 = stablehlo.convert %model.layers.8.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %797 = stablehlo.dot_general %795, %796, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %798 = stablehlo.reshape %797 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.8.self_attn.q_proj
    %799 = stablehlo.reshape %798 : (tensor<1x16x2048xf32>) -> tensor<1x16x32x64xf32>
    %800 = stablehlo.convert %model.layers.8.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %801 = stablehlo.dot_general %795, %800, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %802 = stablehlo.reshape %801 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.8.self_attn.k_proj
    %803 = stablehlo.reshape %802 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %804 = stablehlo.convert %model.layers.8.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %805 = stablehlo.dot_general %795, %804, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %806 = stablehlo.reshape %805 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.8.self_attn.v_proj
    %807 = stablehlo.reshape %806 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %808 = stablehlo.reshape %799 : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x2x32xf32>
    %809 = stablehlo.slice %808 [0:1, 0:16, 0:32, 0:1, 0:32] : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x1x32xf32>
    %810 = stablehlo.broadcast_in_dim %809, dims = [0, 1, 2, 3, 4] : (tensor<1x16x32x1x32xf32>) -> tensor<1x16x32x2x32xf32>
    %811 = stablehlo.multiply %810, %47 : tensor<1x16x32x2x32xf32>
    %812 = stablehlo.slice %808 [0:1, 0:16, 0:32, 1:2, 0:32] : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x1x32xf32>
    %813 = stablehlo.broadcast_in_dim %812, dims = [0, 1, 2, 3, 4] : (tensor<1x16x32x1x32xf32>) -> tensor<1x16x32x2x32xf32>
    %814 = stablehlo.multiply %813, %52 : tensor<1x16x32x2x32xf32>
    %815 = stablehlo.add %811, %814 : tensor<1x16x32x2x32xf32>
    %816 = stablehlo.reshape %815 : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x64xf32>
    %817 = stablehlo.reshape %803 : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x2x32xf32>
    %818 = stablehlo.slice %817 [0:1, 0:16, 0:8, 0:1, 0:32] : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x1x32xf32>
    %819 = stablehlo.broadcast_in_dim %818, dims = [0, 1, 2, 3, 4] : (tensor<1x16x8x1x32xf32>) -> tensor<1x16x8x2x32xf32>
    %820 = stablehlo.multiply %819, %59 : tensor<1x16x8x2x32xf32>
    %821 = stablehlo.slice %817 [0:1, 0:16, 0:8, 1:2, 0:32] : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x1x32xf32>
    %822 = stablehlo.broadcast_in_dim %821, dims = [0, 1, 2, 3, 4] : (tensor<1x16x8x1x32xf32>) -> tensor<1x16x8x2x32xf32>
    %823 = stablehlo.multiply %822, %63 : tensor<1x16x8x2x32xf32>
    %824 = stablehlo.add %820, %823 : tensor<1x16x8x2x32xf32>
    %825 = stablehlo.reshape %824 : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x64xf32>
    %826 = stablehlo.transpose %825, dims = [0, 2, 3, 1] : (tensor<1x16x8x64xf32>) -> tensor<1x8x64x16xf32>
    %827 = stablehlo.dynamic_update_slice %model.layers.8.self_attn.keys, %826, %68, %68, %68, %69 : (tensor<1x8x64x256xf32>, tensor<1x8x64x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xf32>
    %828 = stablehlo.transpose %807, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %829 = stablehlo.dynamic_update_slice %model.layers.8.self_attn.values, %828, %68, %68, %69, %68 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %830 = stablehlo.reshape %816 : (tensor<1x16x32x64xf32>) -> tensor<1x16x8x4x64xf32>
    %831 = stablehlo.dot_general %830, %827, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x8x4x64xf32>, tensor<1x8x64x256xf32>) -> tensor<1x8x16x4x256xf32>
    %832 = stablehlo.multiply %831, %75 : tensor<1x8x16x4x256xf32>
    %833 = stablehlo.select %87, %832, %86 : (tensor<1x8x16x4x256xi1>, tensor<1x8x16x4x256xf32>, tensor<1x8x16x4x256xf32>) -> tensor<1x8x16x4x256xf32>
    %834 = stablehlo.reduce(%833 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %835 = stablehlo.reshape %834 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %836 = stablehlo.broadcast_in_dim %835, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %837 = stablehlo.subtract %833, %836 : tensor<1x8x16x4x256xf32>
    %838 = stablehlo.exponential %837 : tensor<1x8x16x4x256xf32>
    %839 = stablehlo.reduce(%838 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %840 = stablehlo.reshape %839 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %841 = stablehlo.broadcast_in_dim %840, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %842 = stablehlo.divide %838, %841 : tensor<1x8x16x4x256xf32>
    %843 = stablehlo.dot_general %842, %829, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x16x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x64xf32>
    %844 = stablehlo.transpose %843, dims = [0, 2, 1, 3, 4] : (tensor<1x8x16x4x64xf32>) -> tensor<1x16x8x4x64xf32>
    %845 = stablehlo.reshape %844 : (tensor<1x16x8x4x64xf32>) -> tensor<1x16x2048xf32>
    %846 = stablehlo.reshape %845 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %847 = stablehlo.convert %model.layers.8.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %848 = stablehlo.dot_general %846, %847, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %849 = stablehlo.reshape %848 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.8.self_attn.o_proj
    %850 = stablehlo.add %783, %849 : tensor<1x16x2048xf32>
    %851 = stablehlo.multiply %850, %850 : tensor<1x16x2048xf32>
    %852 = stablehlo.reduce(%851 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %853 = stablehlo.reshape %852 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %854 = stablehlo.multiply %853, %8 : tensor<1x16x1xf32>
    %855 = stablehlo.add %854, %10 : tensor<1x16x1xf32>
    %856 = stablehlo.rsqrt %855 : tensor<1x16x1xf32>
    %857 = stablehlo.broadcast_in_dim %856, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %858 = stablehlo.multiply %850, %857 : tensor<1x16x2048xf32>
    %859 = stablehlo.convert %model.layers.8.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %860 = stablehlo.broadcast_in_dim %859, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %861 = stablehlo.multiply %858, %860 : tensor<1x16x2048xf32>  // model.layers.8.post_attention_layernorm
    %862 = stablehlo.reshape %861 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %863 = stablehlo.convert %model.layers.8.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %864 = stablehlo.dot_general %862, %863, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %865 = stablehlo.reshape %864 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.8.mlp.gate_proj
    %866 = stablehlo.logistic %865 : tensor<1x16x8192xf32>
    %867 = stablehlo.multiply %865, %866 : tensor<1x16x8192xf32>  // model.layers.8.mlp.act_fn
    %868 = stablehlo.convert %model.layers.8.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %869 = stablehlo.dot_general %862, %868, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %870 = stablehlo.reshape %869 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.8.mlp.up_proj
    %871 = stablehlo.multiply %867, %870 : tensor<1x16x8192xf32>
    %872 = stablehlo.reshape %871 : (tensor<1x16x8192xf32>) -> tensor<16x8192xf32>
    %873 = stablehlo.convert %model.layers.8.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %874 = stablehlo.dot_general %872, %873, contracting_dims = [1] x [1] : (tensor<16x8192xf32>, tensor<2048x8192xf32>) -> tensor<16x2048xf32>
    %875 = stablehlo.reshape %874 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.8.mlp.down_proj
    %876 = stablehlo.add %850, %875 : tensor<1x16x2048xf32>  // model.layers.8
    %877 = stablehlo.multiply %876, %876 : tensor<1x16x2048xf32>
    %878 = stablehlo.reduce(%877 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %879 = stablehlo.reshape %878 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %880 = stablehlo.multiply %879, %8 : tensor<1x16x1xf32>
    %881 = stablehlo.add %880, %10 : tensor<1x16x1xf32>
    %882 = stablehlo.rsqrt %881 : tensor<1x16x1xf32>
    %883 = stablehlo.broadcast_in_dim %882, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %884 = stablehlo.multiply %876, %883 : tensor<1x16x2048xf32>
    %885 = stablehlo.convert %model.layers.9.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %886 = stablehlo.broadcast_in_dim %885, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %887 = stablehlo.multiply %884, %886 : tensor<1x16x2048xf32>  // model.layers.9.input_layernorm
    %888 = stablehlo.reshape %887 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %889 = stablehlo.convert %model.layers.9.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %890 = stablehlo.dot_general %888, %889, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %891 = stablehlo.reshape %890 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.9.self_attn.q_proj
    %892 = stablehlo.reshape %891 : (tensor<1x16x2048xf32>) -> tensor<1x16x32x64xf32>
    %893 = stablehlo.convert %model.layers.9.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %894 = stablehlo.dot_general %888, %893, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %895 = stablehlo.reshape %894 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.9.self_attn.k_proj
    %896 = stablehlo.reshape %895 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %897 = stablehlo.convert %model.layers.9.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %898 = stablehlo.dot_general %888, %897, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %899 = stablehlo.reshape %898 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.9.self_attn.v_proj
    %900 = stablehlo.reshape %899 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %901 = stablehlo.reshape %892 : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x2x32xf32>
    %902 = stablehlo.slice %901 [0:1, 0:16, 0:32, 0:1, 0:32] : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x1x32xf32>
    %903 = stablehlo.broadcast_in_dim %902, dims = [0, 1, 2, 3, 4] : (tensor<1x16x32x1x32xf32>) -> tensor<1x16x32x2x32xf32>
    %904 = stablehlo.multiply %903, %47 : tensor<1x16x32x2x32xf32>
    %905 = stablehlo.slice %901 [0:1, 0:16, 0:32, 1:2, 0:32] : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x1x32xf32>
    %906 = stablehlo.broadcast_in_dim %905, dims = [0, 1, 2, 3, 4] : (tensor<1x16x32x1x32xf32>) -> tensor<1x16x32x2x32xf32>
    %907 = stablehlo.multiply %906, %52 : tensor<1x16x32x2x32xf32>
    %908 = stablehlo.add %904, %907 : tensor<1x16x32x2x32xf32>
    %909 = stablehlo.reshape %908 : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x64xf32>
    %910 = stablehlo.reshape %896 : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x2x32xf32>
    %911 = stablehlo.slice %910 [0:1, 0:16, 0:8, 0:1, 0:32] : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x1x32xf32>
    %912 = stablehlo.broadcast_in_dim %911, dims = [0, 1, 2, 3, 4] : (tensor<1x16x8x1x32xf32>) -> tensor<1x16x8x2x32xf32>
    %913 = stablehlo.multiply %912, %59 : tensor<1x16x8x2x32xf32>
    %914 = stablehlo.slice %910 [0:1, 0:16, 0:8, 1:2, 0:32] : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x1x32xf32>
    %915 = stablehlo.broadcast_in_dim %914, dims = [0, 1, 2, 3, 4] : (tensor<1x16x8x1x32xf32>) -> tensor<1x16x8x2x32xf32>
    %916 = stablehlo.multiply %915, %63 : tensor<1x16x8x2x32xf32>
    %917 = stablehlo.add %913, %916 : tensor<1x16x8x2x32xf32>
    %918 = stablehlo.reshape %917 : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x64xf32>
    %919 = stablehlo.transpose %918, dims = [0, 2, 3, 1] : (tensor<1x16x8x64xf32>) -> tensor<1x8x64x16xf32>
    %920 = stablehlo.dynamic_update_slice %model.layers.9.self_attn.keys, %919, %68, %68, %68, %69 : (tensor<1x8x64x256xf32>, tensor<1x8x64x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xf32>
    %921 = stablehlo.transpose %900, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %922 = stablehlo.dynamic_update_slice %model.layers.9.self_attn.values, %921, %68, %68, %69, %68 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %923 = stablehlo.reshape %909 : (tensor<1x16x32x64xf32>) -> tensor<1x16x8x4x64xf32>
    %924 = stablehlo.dot_general %923, %920, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x8x4x64xf32>, tensor<1x8x64x256xf32>) -> tensor<1x8x16x4x256xf32>
    %925 = stablehlo.multiply %924, %75 : tensor<1x8x16x4x256xf32>
    %926 = stablehlo.select %87, %925, %86 : (tensor<1x8x16x4x256xi1>, tensor<1x8x16x4x256xf32>, tensor<1x8x16x4x256xf32>) -> tensor<1x8x16x4x256xf32>
    %927 = stablehlo.reduce(%926 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %928 = stablehlo.reshape %927 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %929 = stablehlo.broadcast_in_dim %928, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %930 = stablehlo.subtract %926, %929 : tensor<1x8x16x4x256xf32>
    %931 = stablehlo.exponential %930 : tensor<1x8x16x4x256xf32>
    %932 = stablehlo.reduce(%931 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %933 = stablehlo.reshape %932 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %934 = stablehlo.broadcast_in_dim %933, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %935 = stablehlo.divide %931, %934 : tensor<1x8x16x4x256xf32>
    %936 = stablehlo.dot_general %935, %922, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x16x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x64xf32>
    %937 = stablehlo.transpose %936, dims = [0, 2, 1, 3, 4] : (tensor<1x8x16x4x64xf32>) -> tensor<1x16x8x4x64xf32>
    %938 = stablehlo.reshape %937 : (tensor<1x16x8x4x64xf32>) -> tensor<1x16x2048xf32>
    %939 = stablehlo.reshape %938 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %940 = stablehlo.convert %model.layers.9.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %941 = stablehlo.dot_general %939, %940, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %942 = stablehlo.reshape %941 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.9.self_attn.o_proj
    %943 = stablehlo.add %876, %942 : tensor<1x16x2048xf32>
    %944 = stablehlo.multiply %943, %943 : tensor<1x16x2048xf32>
    %945 = stablehlo.reduce(%944 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %946 = stablehlo.reshape %945 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %947 = stablehlo.multiply %946, %8 : tensor<1x16x1xf32>
    %948 = stablehlo.add %947, %10 : tensor<1x16x1xf32>
    %949 = stablehlo.rsqrt %948 : tensor<1x16x1xf32>
    %950 = stablehlo.broadcast_in_dim %949, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %951 = stablehlo.multiply %943, %950 : tensor<1x16x2048xf32>
    %952 = stablehlo.convert %model.layers.9.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %953 = stablehlo.broadcast_in_dim %952, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %954 = stablehlo.multiply %951, %953 : tensor<1x16x2048xf32>  // model.layers.9.post_attention_layernorm
    %955 = stablehlo.reshape %954 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %956 = stablehlo.convert %model.layers.9.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %957 = stablehlo.dot_general %955, %956, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %958 = stablehlo.reshape %957 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.9.mlp.gate_proj
    %959 = stablehlo.logistic %958 : tensor<1x16x8192xf32>
    %960 = stablehlo.multiply %958, %959 : tensor<1x16x8192xf32>  // model.layers.9.mlp.act_fn
    %961 = stablehlo.convert %model.layers.9.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %962 = stablehlo.dot_general %955, %961, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %963 = stablehlo.reshape %962 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.9.mlp.up_proj
    %964 = stablehlo.multiply %960, %963 : tensor<1x16x8192xf32>
    %965 = stablehlo.reshape %964 : (tensor<1x16x8192xf32>) -> tensor<16x8192xf32>
    %966 = stablehlo.convert %model.layers.9.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %967 = stablehlo.dot_general %965, %966, contracting_dims = [1] x [1] : (tensor<16x8192xf32>, tensor<2048x8192xf32>) -> tensor<16x2048xf32>
    %968 = stablehlo.reshape %967 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.9.mlp.down_proj
    %969 = stablehlo.add %943, %968 : tensor<1x16x2048xf32>  // model.layers.9
    %970 = stablehlo.multiply %969, %969 : tensor<1x16x2048xf32>
    %971 = stablehlo.reduce(%970 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %972 = stablehlo.reshape %971 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %973 = stablehlo.multiply %972, %8 : tensor<1x16x1xf32>
    %974 = stablehlo.add %973, %10 : tensor<1x16x1xf32>
    %975 = stablehlo.rsqrt %974 : tensor<1x16x1xf32>
    %976 = stablehlo.broadcast_in_dim %975, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %977 = stablehlo.multiply %969, %976 : tensor<1x16x2048xf32>
    %978 = stablehlo.convert %model.layers.10.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %979 = stablehlo.broadcast_in_dim %978, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %980 = stablehlo.multiply %977, %979 : tensor<1x16x2048xf32>  // model.layers.10.input_layernorm
    %981 = stablehlo.reshape %980 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %982 = stablehlo.convert %model.layers.10.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %983 = stablehlo.dot_general %981, %982, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %984 = stablehlo.reshape %983 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.10.self_attn.q_proj
    %985 = stablehlo.reshape %984 : (tensor<1x16x2048xf32>) -> tensor<1x16x32x64xf32>
    %986 = stablehlo.convert %model.layers.10.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %987 = stablehlo.dot_general %981, %986, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %988 = stablehlo.reshape %987 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.10.self_attn.k_proj
    %989 = stablehlo.reshape %988 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %990 = stablehlo.convert %model.layers.10.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %991 = stablehlo.dot_general %981, %990, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %992 = stablehlo.reshape %991 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.10.self_attn.v_proj
    %993 = stablehlo.reshape %992 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %994 = stablehlo.reshape %985 : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x2x32xf32>
    %995 = stablehlo.slice %994 [0:1, 0:16, 0:32, 0:1, 0:32] : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x1x32xf32>
    %996 = stablehlo.broadcast_in_dim %995, dims = [0, 1, 2, 3, 4] : (tensor<1x16x32x1x32xf32>) -> tensor<1x16x32x2x32xf32>
    %997 = stablehlo.multiply %996, %47 : tensor<1x16x32x2x32xf32>
    %998 = stablehlo.slice %994 [0:1, 0:16, 0:32, 1:2, 0:32] : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x1x32xf32>
    %999 = stablehlo.broadcast_in_dim %998, dims = [0, 1, 2, 3, 4] : (tensor<1x16x32x1x32xf32>) -> tensor<1x16x32x2x32xf32>
    %1000 = stablehlo.multiply %999, %52 : tensor<1x16x32x2x32xf32>
    %1001 = stablehlo.add %997, %1000 : tensor<1x16x32x2x32xf32>
    %1002 = stablehlo.reshape %1001 : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x64xf32>
    %1003 = stablehlo.reshape %989 : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x2x32xf32>
    %1004 = stablehlo.slice %1003 [0:1, 0:16, 0:8, 0:1, 0:32] : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x1x32xf32>
    %1005 = stablehlo.broadcast_in_dim %1004, dims = [0, 1, 2, 3, 4] : (tensor<1x16x8x1x32xf32>) -> tensor<1x16x8x2x32xf32>
    %1006 = stablehlo.multiply %1005, %59 : tensor<1x16x8x2x32xf32>
    %1007 = stablehlo.slice %1003 [0:1, 0:16, 0:8, 1:2, 0:32] : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x1x32xf32>
    %1008 = stablehlo.broadcast_in_dim %1007, dims = [0, 1, 2, 3, 4] : (tensor<1x16x8x1x32xf32>) -> tensor<1x16x8x2x32xf32>
    %1009 = stablehlo.multiply %1008, %63 : tensor<1x16x8x2x32xf32>
    %1010 = stablehlo.add %1006, %1009 : tensor<1x16x8x2x32xf32>
    %1011 = stablehlo.reshape %1010 : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x64xf32>
    %1012 = stablehlo.transpose %1011, dims = [0, 2, 3, 1] : (tensor<1x16x8x64xf32>) -> tensor<1x8x64x16xf32>
    %1013 = stablehlo.dynamic_update_slice %model.layers.10.self_attn.keys, %1012, %68, %68, %68, %69 : (tensor<1x8x64x256xf32>, tensor<1x8x64x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xf32>
    %1014 = stablehlo.transpose %993, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %1015 = stablehlo.dynamic_update_slice %model.layers.10.self_attn.values, %1014, %68, %68, %69, %68 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1016 = stablehlo.reshape %1002 : (tensor<1x16x32x64xf32>) -> tensor<1x16x8x4x64xf32>
    %1017 = stablehlo.dot_general %1016, %1013, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x8x4x64xf32>, tensor<1x8x64x256xf32>) -> tensor<1x8x16x4x256xf32>
    %1018 = stablehlo.multiply %1017, %75 : tensor<1x8x16x4x256xf32>
    %1019 = stablehlo.select %87, %1018, %86 : (tensor<1x8x16x4x256xi1>, tensor<1x8x16x4x256xf32>, tensor<1x8x16x4x256xf32>) -> tensor<1x8x16x4x256xf32>
    %1020 = stablehlo.reduce(%1019 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %1021 = stablehlo.reshape %1020 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %1022 = stablehlo.broadcast_in_dim %1021, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %1023 = stablehlo.subtract %1019, %1022 : tensor<1x8x16x4x256xf32>
    %1024 = stablehlo.exponential %1023 : tensor<1x8x16x4x256xf32>
    %1025 = stablehlo.reduce(%1024 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %1026 = stablehlo.reshape %1025 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %1027 = stablehlo.broadcast_in_dim %1026, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %1028 = stablehlo.divide %1024, %1027 : tensor<1x8x16x4x256xf32>
    %1029 = stablehlo.dot_general %1028, %1015, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x16x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x64xf32>
    %1030 = stablehlo.transpose %1029, dims = [0, 2, 1, 3, 4] : (tensor<1x8x16x4x64xf32>) -> tensor<1x16x8x4x64xf32>
    %1031 = stablehlo.reshape %1030 : (tensor<1x16x8x4x64xf32>) -> tensor<1x16x2048xf32>
    %1032 = stablehlo.reshape %1031 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1033 = stablehlo.convert %model.layers.10.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1034 = stablehlo.dot_general %1032, %1033, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %1035 = stablehlo.reshape %1034 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.10.self_attn.o_proj
    %1036 = stablehlo.add %969, %1035 : tensor<1x16x2048xf32>
    %1037 = stablehlo.multiply %1036, %1036 : tensor<1x16x2048xf32>
    %1038 = stablehlo.reduce(%1037 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1039 = stablehlo.reshape %1038 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1040 = stablehlo.multiply %1039, %8 : tensor<1x16x1xf32>
    %1041 = stablehlo.add %1040, %10 : tensor<1x16x1xf32>
    %1042 = stablehlo.rsqrt %1041 : tensor<1x16x1xf32>
    %1043 = stablehlo.broadcast_in_dim %1042, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %1044 = stablehlo.multiply %1036, %1043 : tensor<1x16x2048xf32>
    %1045 = stablehlo.convert %model.layers.10.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1046 = stablehlo.broadcast_in_dim %1045, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %1047 = stablehlo.multiply %1044, %1046 : tensor<1x16x2048xf32>  // model.layers.10.post_attention_layernorm
    %1048 = stablehlo.reshape %1047 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1049 = stablehlo.convert %model.layers.10.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1050 = stablehlo.dot_general %1048, %1049, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %1051 = stablehlo.reshape %1050 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.10.mlp.gate_proj
    %1052 = stablehlo.logistic %1051 : tensor<1x16x8192xf32>
    %1053 = stablehlo.multiply %1051, %1052 : tensor<1x16x8192xf32>  // model.layers.10.mlp.act_fn
    %1054 = stablehlo.convert %model.layers.10.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1055 = stablehlo.dot_general %1048, %1054, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %1056 = stablehlo.reshape %1055 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.10.mlp.up_proj
    %1057 = stablehlo.multiply %1053, %1056 : tensor<1x16x8192xf32>
    %1058 = stablehlo.reshape %1057 : (tensor<1x16x8192xf32>) -> tensor<16x8192xf32>
    %1059 = stablehlo.convert %model.layers.10.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1060 = stablehlo.dot_general %1058, %1059, contracting_dims = [1] x [1] : (tensor<16x8192xf32>, tensor<2048x8192xf32>) -> tensor<16x2048xf32>
    %1061 = stablehlo.reshape %1060 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.10.mlp.down_proj
    %1062 = stablehlo.add %1036, %1061 : tensor<1x16x2048xf32>  // model.layers.10
    %1063 = stablehlo.multiply %1062, %1062 : tensor<1x16x2048xf32>
    %1064 = stablehlo.reduce(%1063 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1065 = stablehlo.reshape %1064 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1066 = stablehlo.multiply %1065, %8 : tensor<1x16x1xf32>
    %1067 = stablehlo.add %1066, %10 : tensor<1x16x1xf32>
    %1068 = stablehlo.rsqrt %1067 : tensor<1x16x1xf32>
    %1069 = stablehlo.broadcast_in_dim %1068, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %1070 = stablehlo.multiply %1062, %1069 : tensor<1x16x2048xf32>
    %1071 = stablehlo.convert %model.layers.11.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1072 = stablehlo.broadcast_in_dim %1071, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %1073 = stablehlo.multiply %1070, %1072 : tensor<1x16x2048xf32>  // model.layers.11.input_layernorm
    %1074 = stablehlo.reshape %1073 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1075 = stablehlo.convert %model.layers.11.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1076 = stablehlo.dot_general %1074, %1075, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %1077 = stablehlo.reshape %1076 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.11.self_attn.q_proj
    %1078 = stablehlo.reshape %1077 : (tensor<1x16x2048xf32>) -> tensor<1x16x32x64xf32>
    %1079 = stablehlo.convert %model.layers.11.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1080 = stablehlo.dot_general %1074, %1079, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %1081 = stablehlo.reshape %1080 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.11.self_attn.k_proj
    %1082 = stablehlo.reshape %1081 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %1083 = stablehlo.convert %model.layers.11.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1084 = stablehlo.dot_general %1074, %1083, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %1085 = stablehlo.reshape %1084 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.11.self_attn.v_proj
    %1086 = stablehlo.reshape %1085 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %1087 = stablehlo.reshape %1078 : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x2x32xf32>
    %1088 = stablehlo.slice %1087 [0:1, 0:16, 0:32, 0:1, 0:32] : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x1x32xf32>
    %1089 = stablehlo.broadcast_in_dim %1088, dims = [0, 1, 2, 3, 4] : (tensor<1x16x32x1x32xf32>) -> tensor<1x16x32x2x32xf32>
    %1090 = stablehlo.multiply %1089, %47 : tensor<1x16x32x2x32xf32>
    %1091 = stablehlo.slice %1087 [0:1, 0:16, 0:32, 1:2, 0:32] : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x1x32xf32>
    %1092 = stablehlo.broadcast_in_dim %1091, dims = [0, 1, 2, 3, 4] : (tensor<1x16x32x1x32xf32>) -> tensor<1x16x32x2x32xf32>
    %1093 = stablehlo.multiply %1092, %52 : tensor<1x16x32x2x32xf32>
    %1094 = stablehlo.add %1090, %1093 : tensor<1x16x32x2x32xf32>
    %1095 = stablehlo.reshape %1094 : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x64xf32>
    %1096 = stablehlo.reshape %1082 : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x2x32xf32>
    %1097 = stablehlo.slice %1096 [0:1, 0:16, 0:8, 0:1, 0:32] : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x1x32xf32>
    %1098 = stablehlo.broadcast_in_dim %1097, dims = [0, 1, 2, 3, 4] : (tensor<1x16x8x1x32xf32>) -> tensor<1x16x8x2x32xf32>
    %1099 = stablehlo.multiply %1098, %59 : tensor<1x16x8x2x32xf32>
    %1100 = stablehlo.slice %1096 [0:1, 0:16, 0:8, 1:2, 0:32] : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x1x32xf32>
    %1101 = stablehlo.broadcast_in_dim %1100, dims = [0, 1, 2, 3, 4] : (tensor<1x16x8x1x32xf32>) -> tensor<1x16x8x2x32xf32>
    %1102 = stablehlo.multiply %1101, %63 : tensor<1x16x8x2x32xf32>
    %1103 = stablehlo.add %1099, %1102 : tensor<1x16x8x2x32xf32>
    %1104 = stablehlo.reshape %1103 : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x64xf32>
    %1105 = stablehlo.transpose %1104, dims = [0, 2, 3, 1] : (tensor<1x16x8x64xf32>) -> tensor<1x8x64x16xf32>
    %1106 = stablehlo.dynamic_update_slice %model.layers.11.self_attn.keys, %1105, %68, %68, %68, %69 : (tensor<1x8x64x256xf32>, tensor<1x8x64x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xf32>
    %1107 = stablehlo.transpose %1086, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %1108 = stablehlo.dynamic_update_slice %model.layers.11.self_attn.values, %1107, %68, %68, %69, %68 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1109 = stablehlo.reshape %1095 : (tensor<1x16x32x64xf32>) -> tensor<1x16x8x4x64xf32>
    %1110 = stablehlo.dot_general %1109, %1106, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x8x4x64xf32>, tensor<1x8x64x256xf32>) -> tensor<1x8x16x4x256xf32>
    %1111 = stablehlo.multiply %1110, %75 : tensor<1x8x16x4x256xf32>
    %1112 = stablehlo.select %87, %1111, %86 : (tensor<1x8x16x4x256xi1>, tensor<1x8x16x4x256xf32>, tensor<1x8x16x4x256xf32>) -> tensor<1x8x16x4x256xf32>
    %1113 = stablehlo.reduce(%1112 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %1114 = stablehlo.reshape %1113 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %1115 = stablehlo.broadcast_in_dim %1114, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %1116 = stablehlo.subtract %1112, %1115 : tensor<1x8x16x4x256xf32>
    %1117 = stablehlo.exponential %1116 : tensor<1x8x16x4x256xf32>
    %1118 = stablehlo.reduce(%1117 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %1119 = stablehlo.reshape %1118 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %1120 = stablehlo.broadcast_in_dim %1119, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %1121 = stablehlo.divide %1117, %1120 : tensor<1x8x16x4x256xf32>
    %1122 = stablehlo.dot_general %1121, %1108, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x16x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x64xf32>
    %1123 = stablehlo.transpose %1122, dims = [0, 2, 1, 3, 4] : (tensor<1x8x16x4x64xf32>) -> tensor<1x16x8x4x64xf32>
    %1124 = stablehlo.reshape %1123 : (tensor<1x16x8x4x64xf32>) -> tensor<1x16x2048xf32>
    %1125 = stablehlo.reshape %1124 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1126 = stablehlo.convert %model.layers.11.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1127 = stablehlo.dot_general %1125, %1126, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %1128 = stablehlo.reshape %1127 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.11.self_attn.o_proj
    %1129 = stablehlo.add %1062, %1128 : tensor<1x16x2048xf32>
    %1130 = stablehlo.multiply %1129, %1129 : tensor<1x16x2048xf32>
    %1131 = stablehlo.reduce(%1130 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1132 = stablehlo.reshape %1131 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1133 = stablehlo.multiply %1132, %8 : tensor<1x16x1xf32>
    %1134 = stablehlo.add %1133, %10 : tensor<1x16x1xf32>
    %1135 = stablehlo.rsqrt %1134 : tensor<1x16x1xf32>
    %1136 = stablehlo.broadcast_in_dim %1135, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %1137 = stablehlo.multiply %1129, %1136 : tensor<1x16x2048xf32>
    %1138 = stablehlo.convert %model.layers.11.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1139 = stablehlo.broadcast_in_dim %1138, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %1140 = stablehlo.multiply %1137, %1139 : tensor<1x16x2048xf32>  // model.layers.11.post_attention_layernorm
    %1141 = stablehlo.reshape %1140 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1142 = stablehlo.convert %model.layers.11.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1143 = stablehlo.dot_general %1141, %1142, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %1144 = stablehlo.reshape %1143 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.11.mlp.gate_proj
    %1145 = stablehlo.logistic %1144 : tensor<1x16x8192xf32>
    %1146 = stablehlo.multiply %1144, %1145 : tensor<1x16x8192xf32>  // model.layers.11.mlp.act_fn
    %1147 = stablehlo.convert %model.layers.11.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1148 = stablehlo.dot_general %1141, %1147, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %1149 = stablehlo.reshape %1148 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.11.mlp.up_proj
    %1150 = stablehlo.multiply %1146, %1149 : tensor<1x16x8192xf32>
    %1151 = stablehlo.reshape %1150 : (tensor<1x16x8192xf32>) -> tensor<16x8192xf32>
    %1152 = stablehlo.convert %model.layers.11.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1153 = stablehlo.dot_general %1151, %1152, contracting_dims = [1] x [1] : (tensor<16x8192xf32>, tensor<2048x8192xf32>) -> tensor<16x2048xf32>
    %1154 = stablehlo.reshape %1153 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.11.mlp.down_proj
    %1155 = stablehlo.add %1129, %1154 : tensor<1x16x2048xf32>  // model.layers.11
    %1156 = stablehlo.multiply %1155, %1155 : tensor<1x16x2048xf32>
    %1157 = stablehlo.reduce(%1156 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1158 = stablehlo.reshape %1157 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1159 = stablehlo.multiply %1158, %8 : tensor<1x16x1xf32>
    %1160 = stablehlo.add %1159, %10 : tensor<1x16x1xf32>
    %1161 = stablehlo.rsqrt %1160 : tensor<1x16x1xf32>
    %1162 = stablehlo.broadcast_in_dim %1161, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %1163 = stablehlo.multiply %1155, %1162 : tensor<1x16x2048xf32>
    %1164 = stablehlo.convert %model.layers.12.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1165 = stablehlo.broadcast_in_dim %1164, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %1166 = stablehlo.multiply %1163, %1165 : tensor<1x16x2048xf32>  // model.layers.12.input_layernorm
    %1167 = stablehlo.reshape %1166 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1168 = stablehlo.convert %model.layers.12.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1169 = stablehlo.dot_general %1167, %1168, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %1170 = stablehlo.reshape %1169 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.12.self_attn.q_proj
    %1171 = stablehlo.reshape %1170 : (tensor<1x16x2048xf32>) -> tensor<1x16x32x64xf32>
    %1172 = stablehlo.convert %model.layers.12.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1173 = stablehlo.dot_general %1167, %1172, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %1174 = stablehlo.reshape %1173 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.12.self_attn.k_proj
    %1175 = stablehlo.reshape %1174 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %1176 = stablehlo.convert %model.layers.12.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1177 = stablehlo.dot_general %1167, %1176, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %1178 = stablehlo.reshape %1177 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.12.self_attn.v_proj
    %1179 = stablehlo.reshape %1178 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %1180 = stablehlo.reshape %1171 : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x2x32xf32>
    %1181 = stablehlo.slice %1180 [0:1, 0:16, 0:32, 0:1, 0:32] : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x1x32xf32>
    %1182 = stablehlo.broadcast_in_dim %1181, dims = [0, 1, 2, 3, 4] : (tensor<1x16x32x1x32xf32>) -> tensor<1x16x32x2x32xf32>
    %1183 = stablehlo.multiply %1182, %47 : tensor<1x16x32x2x32xf32>
    %1184 = stablehlo.slice %1180 [0:1, 0:16, 0:32, 1:2, 0:32] : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x1x32xf32>
    %1185 = stablehlo.broadcast_in_dim %1184, dims = [0, 1, 2, 3, 4] : (tensor<1x16x32x1x32xf32>) -> tensor<1x16x32x2x32xf32>
    %1186 = stablehlo.multiply %1185, %52 : tensor<1x16x32x2x32xf32>
    %1187 = stablehlo.add %1183, %1186 : tensor<1x16x32x2x32xf32>
    %1188 = stablehlo.reshape %1187 : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x64xf32>
    %1189 = stablehlo.reshape %1175 : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x2x32xf32>
    %1190 = stablehlo.slice %1189 [0:1, 0:16, 0:8, 0:1, 0:32] : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x1x32xf32>
    %1191 = stablehlo.broadcast_in_dim %1190, dims = [0, 1, 2, 3, 4] : (tensor<1x16x8x1x32xf32>) -> tensor<1x16x8x2x32xf32>
    %1192 = stablehlo.multiply %1191, %59 : tensor<1x16x8x2x32xf32>
    %1193 = stablehlo.slice %1189 [0:1, 0:16, 0:8, 1:2, 0:32] : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x1x32xf32>
    %1194 = stablehlo.broadcast_in_dim %1193, dims = [0, 1, 2, 3, 4] : (tensor<1x16x8x1x32xf32>) -> tensor<1x16x8x2x32xf32>
    %1195 = stablehlo.multiply %1194, %63 : tensor<1x16x8x2x32xf32>
    %1196 = stablehlo.add %1192, %1195 : tensor<1x16x8x2x32xf32>
    %1197 = stablehlo.reshape %1196 : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x64xf32>
    %1198 = stablehlo.transpose %1197, dims = [0, 2, 3, 1] : (tensor<1x16x8x64xf32>) -> tensor<1x8x64x16xf32>
    %1199 = stablehlo.dynamic_update_slice %model.layers.12.self_attn.keys, %1198, %68, %68, %68, %69 : (tensor<1x8x64x256xf32>, tensor<1x8x64x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xf32>
    %1200 = stablehlo.transpose %1179, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %1201 = stablehlo.dynamic_update_slice %model.layers.12.self_attn.values, %1200, %68, %68, %69, %68 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1202 = stablehlo.reshape %1188 : (tensor<1x16x32x64xf32>) -> tensor<1x16x8x4x64xf32>
    %1203 = stablehlo.dot_general %1202, %1199, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x8x4x64xf32>, tensor<1x8x64x256xf32>) -> tensor<1x8x16x4x256xf32>
    %1204 = stablehlo.multiply %1203, %75 : tensor<1x8x16x4x256xf32>
    %1205 = stablehlo.select %87, %1204, %86 : (tensor<1x8x16x4x256xi1>, tensor<1x8x16x4x256xf32>, tensor<1x8x16x4x256xf32>) -> tensor<1x8x16x4x256xf32>
    %1206 = stablehlo.reduce(%1205 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %1207 = stablehlo.reshape %1206 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %1208 = stablehlo.broadcast_in_dim %1207, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %1209 = stablehlo.subtract %1205, %1208 : tensor<1x8x16x4x256xf32>
    %1210 = stablehlo.exponential %1209 : tensor<1x8x16x4x256xf32>
    %1211 = stablehlo.reduce(%1210 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %1212 = stablehlo.reshape %1211 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %1213 = stablehlo.broadcast_in_dim %1212, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %1214 = stablehlo.divide %1210, %1213 : tensor<1x8x16x4x256xf32>
    %1215 = stablehlo.dot_general %1214, %1201, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x16x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x64xf32>
    %1216 = stablehlo.transpose %1215, dims = [0, 2, 1, 3, 4] : (tensor<1x8x16x4x64xf32>) -> tensor<1x16x8x4x64xf32>
    %1217 = stablehlo.reshape %1216 : (tensor<1x16x8x4x64xf32>) -> tensor<1x16x2048xf32>
    %1218 = stablehlo.reshape %1217 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1219 = stablehlo.convert %model.layers.12.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1220 = stablehlo.dot_general %1218, %1219, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %1221 = stablehlo.reshape %1220 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.12.self_attn.o_proj
    %1222 = stablehlo.add %1155, %1221 : tensor<1x16x2048xf32>
    %1223 = stablehlo.multiply %1222, %1222 : tensor<1x16x2048xf32>
    %1224 = stablehlo.reduce(%1223 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1225 = stablehlo.reshape %1224 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1226 = stablehlo.multiply %1225, %8 : tensor<1x16x1xf32>
    %1227 = stablehlo.add %1226, %10 : tensor<1x16x1xf32>
    %1228 = stablehlo.rsqrt %1227 : tensor<1x16x1xf32>
    %1229 = stablehlo.broadcast_in_dim %1228, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %1230 = stablehlo.multiply %1222, %1229 : tensor<1x16x2048xf32>
    %1231 = stablehlo.convert %model.layers.12.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1232 = stablehlo.broadcast_in_dim %1231, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %1233 = stablehlo.multiply %1230, %1232 : tensor<1x16x2048xf32>  // model.layers.12.post_attention_layernorm
    %1234 = stablehlo.reshape %1233 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1235 = stablehlo.convert %model.layers.12.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1236 = stablehlo.dot_general %1234, %1235, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %1237 = stablehlo.reshape %1236 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.12.mlp.gate_proj
    %1238 = stablehlo.logistic %1237 : tensor<1x16x8192xf32>
    %1239 = stablehlo.multiply %1237, %1238 : tensor<1x16x8192xf32>  // model.layers.12.mlp.act_fn
    %1240 = stablehlo.convert %model.layers.12.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1241 = stablehlo.dot_general %1234, %1240, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %1242 = stablehlo.reshape %1241 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.12.mlp.up_proj
    %1243 = stablehlo.multiply %1239, %1242 : tensor<1x16x8192xf32>
    %1244 = stablehlo.reshape %1243 : (tensor<1x16x8192xf32>) -> tensor<16x8192xf32>
    %1245 = stablehlo.convert %model.layers.12.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1246 = stablehlo.dot_general %1244, %1245, contracting_dims = [1] x [1] : (tensor<16x8192xf32>, tensor<2048x8192xf32>) -> tensor<16x2048xf32>
    %1247 = stablehlo.reshape %1246 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.12.mlp.down_proj
    %1248 = stablehlo.add %1222, %1247 : tensor<1x16x2048xf32>  // model.layers.12
    %1249 = stablehlo.multiply %1248, %1248 : tensor<1x16x2048xf32>
    %1250 = stablehlo.reduce(%1249 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1251 = stablehlo.reshape %1250 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1252 = stablehlo.multiply %1251, %8 : tensor<1x16x1xf32>
    %1253 = stablehlo.add %1252, %10 : tensor<1x16x1xf32>
    %1254 = stablehlo.rsqrt %1253 : tensor<1x16x1xf32>
    %1255 = stablehlo.broadcast_in_dim %1254, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %1256 = stablehlo.multiply %1248, %1255 : tensor<1x16x2048xf32>
    %1257 = stablehlo.convert %model.layers.13.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1258 = stablehlo.broadcast_in_dim %1257, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %1259 = stablehlo.multiply %1256, %1258 : tensor<1x16x2048xf32>  // model.layers.13.input_layernorm
    %1260 = stablehlo.reshape %1259 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1261 = stablehlo.convert %model.layers.13.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1262 = stablehlo.dot_general %1260, %1261, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %1263 = stablehlo.reshape %1262 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.13.self_attn.q_proj
    %1264 = stablehlo.reshape %1263 : (tensor<1x16x2048xf32>) -> tensor<1x16x32x64xf32>
    %1265 = stablehlo.convert %model.layers.13.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1266 = stablehlo.dot_general %1260, %1265, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %1267 = stablehlo.reshape %1266 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.13.self_attn.k_proj
    %1268 = stablehlo.reshape %1267 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %1269 = stablehlo.convert %model.layers.13.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1270 = stablehlo.dot_general %1260, %1269, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %1271 = stablehlo.reshape %1270 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.13.self_attn.v_proj
    %1272 = stablehlo.reshape %1271 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %1273 = stablehlo.reshape %1264 : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x2x32xf32>
    %1274 = stablehlo.slice %1273 [0:1, 0:16, 0:32, 0:1, 0:32] : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x1x32xf32>
    %1275 = stablehlo.broadcast_in_dim %1274, dims = [0, 1, 2, 3, 4] : (tensor<1x16x32x1x32xf32>) -> tensor<1x16x32x2x32xf32>
    %1276 = stablehlo.multiply %1275, %47 : tensor<1x16x32x2x32xf32>
    %1277 = stablehlo.slice %1273 [0:1, 0:16, 0:32, 1:2, 0:32] : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x1x32xf32>
    %1278 = stablehlo.broadcast_in_dim %1277, dims = [0, 1, 2, 3, 4] : (tensor<1x16x32x1x32xf32>) -> tensor<1x16x32x2x32xf32>
    %1279 = stablehlo.multiply %1278, %52 : tensor<1x16x32x2x32xf32>
    %1280 = stablehlo.add %1276, %1279 : tensor<1x16x32x2x32xf32>
    %1281 = stablehlo.reshape %1280 : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x64xf32>
    %1282 = stablehlo.reshape %1268 : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x2x32xf32>
    %1283 = stablehlo.slice %1282 [0:1, 0:16, 0:8, 0:1, 0:32] : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x1x32xf32>
    %1284 = stablehlo.broadcast_in_dim %1283, dims = [0, 1, 2, 3, 4] : (tensor<1x16x8x1x32xf32>) -> tensor<1x16x8x2x32xf32>
    %1285 = stablehlo.multiply %1284, %59 : tensor<1x16x8x2x32xf32>
    %1286 = stablehlo.slice %1282 [0:1, 0:16, 0:8, 1:2, 0:32] : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x1x32xf32>
    %1287 = stablehlo.broadcast_in_dim %1286, dims = [0, 1, 2, 3, 4] : (tensor<1x16x8x1x32xf32>) -> tensor<1x16x8x2x32xf32>
    %1288 = stablehlo.multiply %1287, %63 : tensor<1x16x8x2x32xf32>
    %1289 = stablehlo.add %1285, %1288 : tensor<1x16x8x2x32xf32>
    %1290 = stablehlo.reshape %1289 : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x64xf32>
    %1291 = stablehlo.transpose %1290, dims = [0, 2, 3, 1] : (tensor<1x16x8x64xf32>) -> tensor<1x8x64x16xf32>
    %1292 = stablehlo.dynamic_update_slice %model.layers.13.self_attn.keys, %1291, %68, %68, %68, %69 : (tensor<1x8x64x256xf32>, tensor<1x8x64x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xf32>
    %1293 = stablehlo.transpose %1272, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %1294 = stablehlo.dynamic_update_slice %model.layers.13.self_attn.values, %1293, %68, %68, %69, %68 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1295 = stablehlo.reshape %1281 : (tensor<1x16x32x64xf32>) -> tensor<1x16x8x4x64xf32>
    %1296 = stablehlo.dot_general %1295, %1292, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x8x4x64xf32>, tensor<1x8x64x256xf32>) -> tensor<1x8x16x4x256xf32>
    %1297 = stablehlo.multiply %1296, %75 : tensor<1x8x16x4x256xf32>
    %1298 = stablehlo.select %87, %1297, %86 : (tensor<1x8x16x4x256xi1>, tensor<1x8x16x4x256xf32>, tensor<1x8x16x4x256xf32>) -> tensor<1x8x16x4x256xf32>
    %1299 = stablehlo.reduce(%1298 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %1300 = stablehlo.reshape %1299 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %1301 = stablehlo.broadcast_in_dim %1300, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %1302 = stablehlo.subtract %1298, %1301 : tensor<1x8x16x4x256xf32>
    %1303 = stablehlo.exponential %1302 : tensor<1x8x16x4x256xf32>
    %1304 = stablehlo.reduce(%1303 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %1305 = stablehlo.reshape %1304 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %1306 = stablehlo.broadcast_in_dim %1305, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %1307 = stablehlo.divide %1303, %1306 : tensor<1x8x16x4x256xf32>
    %1308 = stablehlo.dot_general %1307, %1294, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x16x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x64xf32>
    %1309 = stablehlo.transpose %1308, dims = [0, 2, 1, 3, 4] : (tensor<1x8x16x4x64xf32>) -> tensor<1x16x8x4x64xf32>
    %1310 = stablehlo.reshape %1309 : (tensor<1x16x8x4x64xf32>) -> tensor<1x16x2048xf32>
    %1311 = stablehlo.reshape %1310 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1312 = stablehlo.convert %model.layers.13.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1313 = stablehlo.dot_general %1311, %1312, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %1314 = stablehlo.reshape %1313 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.13.self_attn.o_proj
    %1315 = stablehlo.add %1248, %1314 : tensor<1x16x2048xf32>
    %1316 = stablehlo.multiply %1315, %1315 : tensor<1x16x2048xf32>
    %1317 = stablehlo.reduce(%1316 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1318 = stablehlo.reshape %1317 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1319 = stablehlo.multiply %1318, %8 : tensor<1x16x1xf32>
    %1320 = stablehlo.add %1319, %10 : tensor<1x16x1xf32>
    %1321 = stablehlo.rsqrt %1320 : tensor<1x16x1xf32>
    %1322 = stablehlo.broadcast_in_dim %1321, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %1323 = stablehlo.multiply %1315, %1322 : tensor<1x16x2048xf32>
    %1324 = stablehlo.convert %model.layers.13.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1325 = stablehlo.broadcast_in_dim %1324, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %1326 = stablehlo.multiply %1323, %1325 : tensor<1x16x2048xf32>  // model.layers.13.post_attention_layernorm
    %1327 = stablehlo.reshape %1326 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1328 = stablehlo.convert %model.layers.13.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1329 = stablehlo.dot_general %1327, %1328, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %1330 = stablehlo.reshape %1329 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.13.mlp.gate_proj
    %1331 = stablehlo.logistic %1330 : tensor<1x16x8192xf32>
    %1332 = stablehlo.multiply %1330, %1331 : tensor<1x16x8192xf32>  // model.layers.13.mlp.act_fn
    %1333 = stablehlo.convert %model.layers.13.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1334 = stablehlo.dot_general %1327, %1333, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %1335 = stablehlo.reshape %1334 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.13.mlp.up_proj
    %1336 = stablehlo.multiply %1332, %1335 : tensor<1x16x8192xf32>
    %1337 = stablehlo.reshape %1336 : (tensor<1x16x8192xf32>) -> tensor<16x8192xf32>
    %1338 = stablehlo.convert %model.layers.13.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1339 = stablehlo.dot_general %1337, %1338, contracting_dims = [1] x [1] : (tensor<16x8192xf32>, tensor<2048x8192xf32>) -> tensor<16x2048xf32>
    %1340 = stablehlo.reshape %1339 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.13.mlp.down_proj
    %1341 = stablehlo.add %1315, %1340 : tensor<1x16x2048xf32>  // model.layers.13
    %1342 = stablehlo.multiply %1341, %1341 : tensor<1x16x2048xf32>
    %1343 = stablehlo.reduce(%1342 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1344 = stablehlo.reshape %1343 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1345 = stablehlo.multiply %1344, %8 : tensor<1x16x1xf32>
    %1346 = stablehlo.add %1345, %10 : tensor<1x16x1xf32>
    %1347 = stablehlo.rsqrt %1346 : tensor<1x16x1xf32>
    %1348 = stablehlo.broadcast_in_dim %1347, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %1349 = stablehlo.multiply %1341, %1348 : tensor<1x16x2048xf32>
    %1350 = stablehlo.convert %model.layers.14.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1351 = stablehlo.broadcast_in_dim %1350, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %1352 = stablehlo.multiply %1349, %1351 : tensor<1x16x2048xf32>  // model.layers.14.input_layernorm
    %1353 = stablehlo.reshape %1352 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1354 = stablehlo.convert %model.layers.14.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1355 = stablehlo.dot_general %1353, %1354, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %1356 = stablehlo.reshape %1355 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.14.self_attn.q_proj
    %1357 = stablehlo.reshape %1356 : (tensor<1x16x2048xf32>) -> tensor<1x16x32x64xf32>
    %1358 = stablehlo.convert %model.layers.14.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1359 = stablehlo.dot_general %1353, %1358, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %1360 = stablehlo.reshape %1359 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.14.self_attn.k_proj
    %1361 = stablehlo.reshape %1360 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %1362 = stablehlo.convert %model.layers.14.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1363 = stablehlo.dot_general %1353, %1362, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %1364 = stablehlo.reshape %1363 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.14.self_attn.v_proj
    %1365 = stablehlo.reshape %1364 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %1366 = stablehlo.reshape %1357 : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x2x32xf32>
    %1367 = stablehlo.slice %1366 [0:1, 0:16, 0:32, 0:1, 0:32] : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x1x32xf32>
    %1368 = stablehlo.broadcast_in_dim %1367, dims = [0, 1, 2, 3, 4] : (tensor<1x16x32x1x32xf32>) -> tensor<1x16x32x2x32xf32>
    %1369 = stablehlo.multiply %1368, %47 : tensor<1x16x32x2x32xf32>
    %1370 = stablehlo.slice %1366 [0:1, 0:16, 0:32, 1:2, 0:32] : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x1x32xf32>
    %1371 = stablehlo.broadcast_in_dim %1370, dims = [0, 1, 2, 3, 4] : (tensor<1x16x32x1x32xf32>) -> tensor<1x16x32x2x32xf32>
    %1372 = stablehlo.multiply %1371, %52 : tensor<1x16x32x2x32xf32>
    %1373 = stablehlo.add %1369, %1372 : tensor<1x16x32x2x32xf32>
    %1374 = stablehlo.reshape %1373 : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x64xf32>
    %1375 = stablehlo.reshape %1361 : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x2x32xf32>
    %1376 = stablehlo.slice %1375 [0:1, 0:16, 0:8, 0:1, 0:32] : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x1x32xf32>
    %1377 = stablehlo.broadcast_in_dim %1376, dims = [0, 1, 2, 3, 4] : (tensor<1x16x8x1x32xf32>) -> tensor<1x16x8x2x32xf32>
    %1378 = stablehlo.multiply %1377, %59 : tensor<1x16x8x2x32xf32>
    %1379 = stablehlo.slice %1375 [0:1, 0:16, 0:8, 1:2, 0:32] : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x1x32xf32>
    %1380 = stablehlo.broadcast_in_dim %1379, dims = [0, 1, 2, 3, 4] : (tensor<1x16x8x1x32xf32>) -> tensor<1x16x8x2x32xf32>
    %1381 = stablehlo.multiply %1380, %63 : tensor<1x16x8x2x32xf32>
    %1382 = stablehlo.add %1378, %1381 : tensor<1x16x8x2x32xf32>
    %1383 = stablehlo.reshape %1382 : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x64xf32>
    %1384 = stablehlo.transpose %1383, dims = [0, 2, 3, 1] : (tensor<1x16x8x64xf32>) -> tensor<1x8x64x16xf32>
    %1385 = stablehlo.dynamic_update_slice %model.layers.14.self_attn.keys, %1384, %68, %68, %68, %69 : (tensor<1x8x64x256xf32>, tensor<1x8x64x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xf32>
    %1386 = stablehlo.transpose %1365, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %1387 = stablehlo.dynamic_update_slice %model.layers.14.self_attn.values, %1386, %68, %68, %69, %68 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1388 = stablehlo.reshape %1374 : (tensor<1x16x32x64xf32>) -> tensor<1x16x8x4x64xf32>
    %1389 = stablehlo.dot_general %1388, %1385, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x8x4x64xf32>, tensor<1x8x64x256xf32>) -> tensor<1x8x16x4x256xf32>
    %1390 = stablehlo.multiply %1389, %75 : tensor<1x8x16x4x256xf32>
    %1391 = stablehlo.select %87, %1390, %86 : (tensor<1x8x16x4x256xi1>, tensor<1x8x16x4x256xf32>, tensor<1x8x16x4x256xf32>) -> tensor<1x8x16x4x256xf32>
    %1392 = stablehlo.reduce(%1391 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %1393 = stablehlo.reshape %1392 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %1394 = stablehlo.broadcast_in_dim %1393, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %1395 = stablehlo.subtract %1391, %1394 : tensor<1x8x16x4x256xf32>
    %1396 = stablehlo.exponential %1395 : tensor<1x8x16x4x256xf32>
    %1397 = stablehlo.reduce(%1396 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %1398 = stablehlo.reshape %1397 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %1399 = stablehlo.broadcast_in_dim %1398, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %1400 = stablehlo.divide %1396, %1399 : tensor<1x8x16x4x256xf32>
    %1401 = stablehlo.dot_general %1400, %1387, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x16x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x64xf32>
    %1402 = stablehlo.transpose %1401, dims = [0, 2, 1, 3, 4] : (tensor<1x8x16x4x64xf32>) -> tensor<1x16x8x4x64xf32>
    %1403 = stablehlo.reshape %1402 : (tensor<1x16x8x4x64xf32>) -> tensor<1x16x2048xf32>
    %1404 = stablehlo.reshape %1403 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1405 = stablehlo.convert %model.layers.14.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1406 = stablehlo.dot_general %1404, %1405, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %1407 = stablehlo.reshape %1406 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.14.self_attn.o_proj
    %1408 = stablehlo.add %1341, %1407 : tensor<1x16x2048xf32>
    %1409 = stablehlo.multiply %1408, %1408 : tensor<1x16x2048xf32>
    %1410 = stablehlo.reduce(%1409 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1411 = stablehlo.reshape %1410 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1412 = stablehlo.multiply %1411, %8 : tensor<1x16x1xf32>
    %1413 = stablehlo.add %1412, %10 : tensor<1x16x1xf32>
    %1414 = stablehlo.rsqrt %1413 : tensor<1x16x1xf32>
    %1415 = stablehlo.broadcast_in_dim %1414, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %1416 = stablehlo.multiply %1408, %1415 : tensor<1x16x2048xf32>
    %1417 = stablehlo.convert %model.layers.14.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1418 = stablehlo.broadcast_in_dim %1417, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %1419 = stablehlo.multiply %1416, %1418 : tensor<1x16x2048xf32>  // model.layers.14.post_attention_layernorm
    %1420 = stablehlo.reshape %1419 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1421 = stablehlo.convert %model.layers.14.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1422 = stablehlo.dot_general %1420, %1421, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %1423 = stablehlo.reshape %1422 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.14.mlp.gate_proj
    %1424 = stablehlo.logistic %1423 : tensor<1x16x8192xf32>
    %1425 = stablehlo.multiply %1423, %1424 : tensor<1x16x8192xf32>  // model.layers.14.mlp.act_fn
    %1426 = stablehlo.convert %model.layers.14.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1427 = stablehlo.dot_general %1420, %1426, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %1428 = stablehlo.reshape %1427 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.14.mlp.up_proj
    %1429 = stablehlo.multiply %1425, %1428 : tensor<1x16x8192xf32>
    %1430 = stablehlo.reshape %1429 : (tensor<1x16x8192xf32>) -> tensor<16x8192xf32>
    %1431 = stablehlo.convert %model.layers.14.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1432 = stablehlo.dot_general %1430, %1431, contracting_dims = [1] x [1] : (tensor<16x8192xf32>, tensor<2048x8192xf32>) -> tensor<16x2048xf32>
    %1433 = stablehlo.reshape %1432 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.14.mlp.down_proj
    %1434 = stablehlo.add %1408, %1433 : tensor<1x16x2048xf32>  // model.layers.14
    %1435 = stablehlo.multiply %1434, %1434 : tensor<1x16x2048xf32>
    %1436 = stablehlo.reduce(%1435 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1437 = stablehlo.reshape %1436 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1438 = stablehlo.multiply %1437, %8 : tensor<1x16x1xf32>
    %1439 = stablehlo.add %1438, %10 : tensor<1x16x1xf32>
    %1440 = stablehlo.rsqrt %1439 : tensor<1x16x1xf32>
    %1441 = stablehlo.broadcast_in_dim %1440, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %1442 = stablehlo.multiply %1434, %1441 : tensor<1x16x2048xf32>
    %1443 = stablehlo.convert %model.layers.15.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1444 = stablehlo.broadcast_in_dim %1443, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %1445 = stablehlo.multiply %1442, %1444 : tensor<1x16x2048xf32>  // model.layers.15.input_layernorm
    %1446 = stablehlo.reshape %1445 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1447 = stablehlo.convert %model.layers.15.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1448 = stablehlo.dot_general %1446, %1447, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %1449 = stablehlo.reshape %1448 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.15.self_attn.q_proj
    %1450 = stablehlo.reshape %1449 : (tensor<1x16x2048xf32>) -> tensor<1x16x32x64xf32>
    %1451 = stablehlo.convert %model.layers.15.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1452 = stablehlo.dot_general %1446, %1451, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %1453 = stablehlo.reshape %1452 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.15.self_attn.k_proj
    %1454 = stablehlo.reshape %1453 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %1455 = stablehlo.convert %model.layers.15.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1456 = stablehlo.dot_general %1446, %1455, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %1457 = stablehlo.reshape %1456 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.15.self_attn.v_proj
    %1458 = stablehlo.reshape %1457 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %1459 = stablehlo.reshape %1450 : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x2x32xf32>
    %1460 = stablehlo.slice %1459 [0:1, 0:16, 0:32, 0:1, 0:32] : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x1x32xf32>
    %1461 = stablehlo.broadcast_in_dim %1460, dims = [0, 1, 2, 3, 4] : (tensor<1x16x32x1x32xf32>) -> tensor<1x16x32x2x32xf32>
    %1462 = stablehlo.multiply %1461, %47 : tensor<1x16x32x2x32xf32>
    %1463 = stablehlo.slice %1459 [0:1, 0:16, 0:32, 1:2, 0:32] : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x1x32xf32>
    %1464 = stablehlo.broadcast_in_dim %1463, dims = [0, 1, 2, 3, 4] : (tensor<1x16x32x1x32xf32>) -> tensor<1x16x32x2x32xf32>
    %1465 = stablehlo.multiply %1464, %52 : tensor<1x16x32x2x32xf32>
    %1466 = stablehlo.add %1462, %1465 : tensor<1x16x32x2x32xf32>
    %1467 = stablehlo.reshape %1466 : (tensor<1x16x32x2x32xf32>) -> tensor<1x16x32x64xf32>
    %1468 = stablehlo.reshape %1454 : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x2x32xf32>
    %1469 = stablehlo.slice %1468 [0:1, 0:16, 0:8, 0:1, 0:32] : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x1x32xf32>
    %1470 = stablehlo.broadcast_in_dim %1469, dims = [0, 1, 2, 3, 4] : (tensor<1x16x8x1x32xf32>) -> tensor<1x16x8x2x32xf32>
    %1471 = stablehlo.multiply %1470, %59 : tensor<1x16x8x2x32xf32>
    %1472 = stablehlo.slice %1468 [0:1, 0:16, 0:8, 1:2, 0:32] : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x1x32xf32>
    %1473 = stablehlo.broadcast_in_dim %1472, dims = [0, 1, 2, 3, 4] : (tensor<1x16x8x1x32xf32>) -> tensor<1x16x8x2x32xf32>
    %1474 = stablehlo.multiply %1473, %63 : tensor<1x16x8x2x32xf32>
    %1475 = stablehlo.add %1471, %1474 : tensor<1x16x8x2x32xf32>
    %1476 = stablehlo.reshape %1475 : (tensor<1x16x8x2x32xf32>) -> tensor<1x16x8x64xf32>
    %1477 = stablehlo.transpose %1476, dims = [0, 2, 3, 1] : (tensor<1x16x8x64xf32>) -> tensor<1x8x64x16xf32>
    %1478 = stablehlo.dynamic_update_slice %model.layers.15.self_attn.keys, %1477, %68, %68, %68, %69 : (tensor<1x8x64x256xf32>, tensor<1x8x64x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x64x256xf32>
    %1479 = stablehlo.transpose %1458, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %1480 = stablehlo.dynamic_update_slice %model.layers.15.self_attn.values, %1479, %68, %68, %69, %68 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1481 = stablehlo.reshape %1467 : (tensor<1x16x32x64xf32>) -> tensor<1x16x8x4x64xf32>
    %1482 = stablehlo.dot_general %1481, %1478, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x8x4x64xf32>, tensor<1x8x64x256xf32>) -> tensor<1x8x16x4x256xf32>
    %1483 = stablehlo.multiply %1482, %75 : tensor<1x8x16x4x256xf32>
    %1484 = stablehlo.select %87, %1483, %86 : (tensor<1x8x16x4x256xi1>, tensor<1x8x16x4x256xf32>, tensor<1x8x16x4x256xf32>) -> tensor<1x8x16x4x256xf32>
    %1485 = stablehlo.reduce(%1484 init: %89) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %1486 = stablehlo.reshape %1485 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %1487 = stablehlo.broadcast_in_dim %1486, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %1488 = stablehlo.subtract %1484, %1487 : tensor<1x8x16x4x256xf32>
    %1489 = stablehlo.exponential %1488 : tensor<1x8x16x4x256xf32>
    %1490 = stablehlo.reduce(%1489 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %1491 = stablehlo.reshape %1490 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %1492 = stablehlo.broadcast_in_dim %1491, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %1493 = stablehlo.divide %1489, %1492 : tensor<1x8x16x4x256xf32>
    %1494 = stablehlo.dot_general %1493, %1480, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x16x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x64xf32>
    %1495 = stablehlo.transpose %1494, dims = [0, 2, 1, 3, 4] : (tensor<1x8x16x4x64xf32>) -> tensor<1x16x8x4x64xf32>
    %1496 = stablehlo.reshape %1495 : (tensor<1x16x8x4x64xf32>) -> tensor<1x16x2048xf32>
    %1497 = stablehlo.reshape %1496 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1498 = stablehlo.convert %model.layers.15.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1499 = stablehlo.dot_general %1497, %1498, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %1500 = stablehlo.reshape %1499 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.15.self_attn.o_proj
    %1501 = stablehlo.add %1434, %1500 : tensor<1x16x2048xf32>
    %1502 = stablehlo.multiply %1501, %1501 : tensor<1x16x2048xf32>
    %1503 = stablehlo.reduce(%1502 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1504 = stablehlo.reshape %1503 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1505 = stablehlo.multiply %1504, %8 : tensor<1x16x1xf32>
    %1506 = stablehlo.add %1505, %10 : tensor<1x16x1xf32>
    %1507 = stablehlo.rsqrt %1506 : tensor<1x16x1xf32>
    %1508 = stablehlo.broadcast_in_dim %1507, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %1509 = stablehlo.multiply %1501, %1508 : tensor<1x16x2048xf32>
    %1510 = stablehlo.convert %model.layers.15.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1511 = stablehlo.broadcast_in_dim %1510, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %1512 = stablehlo.multiply %1509, %1511 : tensor<1x16x2048xf32>  // model.layers.15.post_attention_layernorm
    %1513 = stablehlo.reshape %1512 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1514 = stablehlo.convert %model.layers.15.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1515 = stablehlo.dot_general %1513, %1514, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %1516 = stablehlo.reshape %1515 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.15.mlp.gate_proj
    %1517 = stablehlo.logistic %1516 : tensor<1x16x8192xf32>
    %1518 = stablehlo.multiply %1516, %1517 : tensor<1x16x8192xf32>  // model.layers.15.mlp.act_fn
    %1519 = stablehlo.convert %model.layers.15.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1520 = stablehlo.dot_general %1513, %1519, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %1521 = stablehlo.reshape %1520 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.15.mlp.up_proj
    %1522 = stablehlo.multiply %1518, %1521 : tensor<1x16x8192xf32>
    %1523 = stablehlo.reshape %1522 : (tensor<1x16x8192xf32>) -> tensor<16x8192xf32>
    %1524 = stablehlo.convert %model.layers.15.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1525 = stablehlo.dot_general %1523, %1524, contracting_dims = [1] x [1] : (tensor<16x8192xf32>, tensor<2048x8192xf32>) -> tensor<16x2048xf32>
    %1526 = stablehlo.reshape %1525 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.15.mlp.down_proj
    %1527 = stablehlo.add %1501, %1526 : tensor<1x16x2048xf32>  // model.layers.15
    %1528 = stablehlo.multiply %1527, %1527 : tensor<1x16x2048xf32>
    %1529 = stablehlo.reduce(%1528 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1530 = stablehlo.reshape %1529 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1531 = stablehlo.multiply %1530, %8 : tensor<1x16x1xf32>
    %1532 = stablehlo.add %1531, %10 : tensor<1x16x1xf32>
    %1533 = stablehlo.rsqrt %1532 : tensor<1x16x1xf32>
    %1534 = stablehlo.broadcast_in_dim %1533, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %1535 = stablehlo.multiply %1527, %1534 : tensor<1x16x2048xf32>
    %1536 = stablehlo.convert %model.norm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1537 = stablehlo.broadcast_in_dim %1536, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %1538 = stablehlo.multiply %1535, %1537 : tensor<1x16x2048xf32>  // model.norm
    %1539 = stablehlo.reshape %1538 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1540 = stablehlo.convert %model.embed_tokens.weight : (tensor<128256x2048xbf16>) -> tensor<128256x2048xf32>
    %1541 = stablehlo.dot_general %1539, %1540, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<128256x2048xf32>) -> tensor<16x128256xf32>
    %1542 = stablehlo.reshape %1541 : (tensor<16x128256xf32>) -> tensor<1x16x128256xf32>  // lm_head
    return %1542, %70, %72, %176, %178, %269, %271, %362, %364, %455, %457, %548, %550, %641, %643, %734, %736, %827, %829, %920, %922, %1013, %1015, %1106, %1108, %1199, %1201, %1292, %1294, %1385, %1387, %1478, %1480 : tensor<1x16x128256xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x64x256xf32>, tensor<1x8x256x64xf32>
  }
}
