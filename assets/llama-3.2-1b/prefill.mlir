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
    %model.layers.0.self_attn.keys: tensor<1x8x256x64xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<1x8x256x64xf32> {iree.abi.output = 3 : index},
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
    %model.layers.2.self_attn.keys: tensor<1x8x256x64xf32> {iree.abi.output = 5 : index},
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
    %model.layers.3.self_attn.keys: tensor<1x8x256x64xf32> {iree.abi.output = 7 : index},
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
    %model.layers.4.self_attn.keys: tensor<1x8x256x64xf32> {iree.abi.output = 9 : index},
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
    %model.layers.5.self_attn.keys: tensor<1x8x256x64xf32> {iree.abi.output = 11 : index},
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
    %model.layers.6.self_attn.keys: tensor<1x8x256x64xf32> {iree.abi.output = 13 : index},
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
    %model.layers.7.self_attn.keys: tensor<1x8x256x64xf32> {iree.abi.output = 15 : index},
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
    %model.layers.8.self_attn.keys: tensor<1x8x256x64xf32> {iree.abi.output = 17 : index},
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
    %model.layers.9.self_attn.keys: tensor<1x8x256x64xf32> {iree.abi.output = 19 : index},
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
    %model.layers.10.self_attn.keys: tensor<1x8x256x64xf32> {iree.abi.output = 21 : index},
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
    %model.layers.11.self_attn.keys: tensor<1x8x256x64xf32> {iree.abi.output = 23 : index},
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
    %model.layers.12.self_attn.keys: tensor<1x8x256x64xf32> {iree.abi.output = 25 : index},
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
    %model.layers.13.self_attn.keys: tensor<1x8x256x64xf32> {iree.abi.output = 27 : index},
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
    %model.layers.14.self_attn.keys: tensor<1x8x256x64xf32> {iree.abi.output = 29 : index},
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
    %model.layers.15.self_attn.keys: tensor<1x8x256x64xf32> {iree.abi.output = 31 : index},
    %model.layers.15.self_attn.values: tensor<1x8x256x64xf32> {iree.abi.output = 32 : index},
    %model.layers.15.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.15.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.15.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.15.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.15.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.norm.weight: tensor<2048xbf16>
  ) -> (tensor<1x16x128256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>) {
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
    %39 = stablehlo.slice %38 [0:1, 0:16, 0:1, 0:32] : (tensor<1x16x2x32xf32>) -> tensor<1x16x1x32xf32>
    %40 = stablehlo.slice %38 [0:1, 0:16, 1:2, 0:32] : (tensor<1x16x2x32xf32>) -> tensor<1x16x1x32xf32>
    %41 = stablehlo.slice %22 [0:1, 0:16, 0:32, 0:32] : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x32xf32>
    %42 = stablehlo.slice %22 [0:1, 0:16, 0:32, 32:64] : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x32xf32>
    %43 = stablehlo.broadcast_in_dim %39, dims = [0, 1, 2, 3] : (tensor<1x16x1x32xf32>) -> tensor<1x16x32x32xf32>
    %44 = stablehlo.multiply %41, %43 : tensor<1x16x32x32xf32>
    %45 = stablehlo.broadcast_in_dim %40, dims = [0, 1, 2, 3] : (tensor<1x16x1x32xf32>) -> tensor<1x16x32x32xf32>
    %46 = stablehlo.multiply %42, %45 : tensor<1x16x32x32xf32>
    %47 = stablehlo.subtract %44, %46 : tensor<1x16x32x32xf32>
    %48 = stablehlo.multiply %42, %43 : tensor<1x16x32x32xf32>
    %49 = stablehlo.multiply %41, %45 : tensor<1x16x32x32xf32>
    %50 = stablehlo.add %48, %49 : tensor<1x16x32x32xf32>
    %51 = stablehlo.concatenate %47, %50, dim = 3 : (tensor<1x16x32x32xf32>, tensor<1x16x32x32xf32>) -> tensor<1x16x32x64xf32>
    %52 = stablehlo.slice %26 [0:1, 0:16, 0:8, 0:32] : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x32xf32>
    %53 = stablehlo.slice %26 [0:1, 0:16, 0:8, 32:64] : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x32xf32>
    %54 = stablehlo.broadcast_in_dim %39, dims = [0, 1, 2, 3] : (tensor<1x16x1x32xf32>) -> tensor<1x16x8x32xf32>
    %55 = stablehlo.multiply %52, %54 : tensor<1x16x8x32xf32>
    %56 = stablehlo.broadcast_in_dim %40, dims = [0, 1, 2, 3] : (tensor<1x16x1x32xf32>) -> tensor<1x16x8x32xf32>
    %57 = stablehlo.multiply %53, %56 : tensor<1x16x8x32xf32>
    %58 = stablehlo.subtract %55, %57 : tensor<1x16x8x32xf32>
    %59 = stablehlo.multiply %53, %54 : tensor<1x16x8x32xf32>
    %60 = stablehlo.multiply %52, %56 : tensor<1x16x8x32xf32>
    %61 = stablehlo.add %59, %60 : tensor<1x16x8x32xf32>
    %62 = stablehlo.concatenate %58, %61, dim = 3 : (tensor<1x16x8x32xf32>, tensor<1x16x8x32xf32>) -> tensor<1x16x8x64xf32>
    %63 = stablehlo.transpose %62, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %64 = stablehlo.constant dense<0> : tensor<i32>
    %65 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %66 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %63, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %67 = stablehlo.transpose %30, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %68 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %67, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %69 = stablehlo.reshape %51 : (tensor<1x16x32x64xf32>) -> tensor<1x16x8x4x64xf32>
    %70 = stablehlo.dot_general %69, %66, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x8x4x64xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x256xf32>
    %71 = stablehlo.constant dense<1.25000000e-1> : tensor<1x8x16x4x256xf32>
    %72 = stablehlo.multiply %70, %71 : tensor<1x8x16x4x256xf32>
    %73 = stablehlo.reshape %35 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %74 = stablehlo.iota dim = 0 : tensor<256xi32>
    %75 = stablehlo.broadcast_in_dim %73, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %76 = stablehlo.broadcast_in_dim %74, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %77 = stablehlo.subtract %75, %76 : tensor<1x16x256xi32>
    %78 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %79 = stablehlo.compare GE, %77, %78 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %80 = stablehlo.reshape %79 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %81 = stablehlo.reshape %80 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %82 = stablehlo.constant dense<0xFF800000> : tensor<1x8x16x4x256xf32>
    %83 = stablehlo.broadcast_in_dim %81, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x8x16x4x256xi1>
    %84 = stablehlo.select %83, %72, %82 : (tensor<1x8x16x4x256xi1>, tensor<1x8x16x4x256xf32>, tensor<1x8x16x4x256xf32>) -> tensor<1x8x16x4x256xf32>
    %85 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %86 = stablehlo.reduce(%84 init: %85) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %87 = stablehlo.reshape %86 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %88 = stablehlo.broadcast_in_dim %87, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %89 = stablehlo.subtract %84, %88 : tensor<1x8x16x4x256xf32>
    %90 = stablehlo.exponential %89 : tensor<1x8x16x4x256xf32>
    %91 = stablehlo.reduce(%90 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %92 = stablehlo.reshape %91 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %93 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %94 = stablehlo.divide %90, %93 : tensor<1x8x16x4x256xf32>
    %95 = stablehlo.dot_general %94, %68, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x16x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x64xf32>
    %96 = stablehlo.transpose %95, dims = [0, 2, 1, 3, 4] : (tensor<1x8x16x4x64xf32>) -> tensor<1x16x8x4x64xf32>
    %97 = stablehlo.reshape %96 : (tensor<1x16x8x4x64xf32>) -> tensor<1x16x2048xf32>
    %98 = stablehlo.reshape %97 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %99 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %100 = stablehlo.dot_general %98, %99, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %101 = stablehlo.reshape %100 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.0.self_attn.o_proj
    %102 = stablehlo.add %3, %101 : tensor<1x16x2048xf32>
    %103 = stablehlo.multiply %102, %102 : tensor<1x16x2048xf32>
    %104 = stablehlo.reduce(%103 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %105 = stablehlo.reshape %104 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %106 = stablehlo.multiply %105, %8 : tensor<1x16x1xf32>
    %107 = stablehlo.add %106, %10 : tensor<1x16x1xf32>
    %108 = stablehlo.rsqrt %107 : tensor<1x16x1xf32>
    %109 = stablehlo.broadcast_in_dim %108, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %110 = stablehlo.multiply %102, %109 : tensor<1x16x2048xf32>
    %111 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %112 = stablehlo.broadcast_in_dim %111, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %113 = stablehlo.multiply %110, %112 : tensor<1x16x2048xf32>  // model.layers.0.post_attention_layernorm
    %114 = stablehlo.reshape %113 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %115 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %116 = stablehlo.dot_general %114, %115, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %117 = stablehlo.reshape %116 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.0.mlp.gate_proj
    %118 = stablehlo.logistic %117 : tensor<1x16x8192xf32>
    %119 = stablehlo.multiply %117, %118 : tensor<1x16x8192xf32>  // model.layers.0.mlp.act_fn
    %120 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %121 = stablehlo.dot_general %114, %120, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %122 = stablehlo.reshape %121 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.0.mlp.up_proj
    %123 = stablehlo.multiply %119, %122 : tensor<1x16x8192xf32>
    %124 = stablehlo.reshape %123 : (tensor<1x16x8192xf32>) -> tensor<16x8192xf32>
    %125 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %126 = stablehlo.dot_general %124, %125, contracting_dims = [1] x [1] : (tensor<16x8192xf32>, tensor<2048x8192xf32>) -> tensor<16x2048xf32>
    %127 = stablehlo.reshape %126 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.0.mlp.down_proj
    %128 = stablehlo.add %102, %127 : tensor<1x16x2048xf32>  // model.layers.0
    %129 = stablehlo.multiply %128, %128 : tensor<1x16x2048xf32>
    %130 = stablehlo.reduce(%129 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %131 = stablehlo.reshape %130 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %132 = stablehlo.multiply %131, %8 : tensor<1x16x1xf32>
    %133 = stablehlo.add %132, %10 : tensor<1x16x1xf32>
    %134 = stablehlo.rsqrt %133 : tensor<1x16x1xf32>
    %135 = stablehlo.broadcast_in_dim %134, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %136 = stablehlo.multiply %128, %135 : tensor<1x16x2048xf32>
    %137 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %138 = stablehlo.broadcast_in_dim %137, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %139 = stablehlo.multiply %136, %138 : tensor<1x16x2048xf32>  // model.layers.1.input_layernorm
    %140 = stablehlo.reshape %139 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %141 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %142 = stablehlo.dot_general %140, %141, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %143 = stablehlo.reshape %142 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.1.self_attn.q_proj
    %144 = stablehlo.reshape %143 : (tensor<1x16x2048xf32>) -> tensor<1x16x32x64xf32>
    %145 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %146 = stablehlo.dot_general %140, %145, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %147 = stablehlo.reshape %146 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.1.self_attn.k_proj
    %148 = stablehlo.reshape %147 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %149 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %150 = stablehlo.dot_general %140, %149, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %151 = stablehlo.reshape %150 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.1.self_attn.v_proj
    %152 = stablehlo.reshape %151 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %153 = stablehlo.slice %144 [0:1, 0:16, 0:32, 0:32] : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x32xf32>
    %154 = stablehlo.slice %144 [0:1, 0:16, 0:32, 32:64] : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x32xf32>
    %155 = stablehlo.multiply %153, %43 : tensor<1x16x32x32xf32>
    %156 = stablehlo.multiply %154, %45 : tensor<1x16x32x32xf32>
    %157 = stablehlo.subtract %155, %156 : tensor<1x16x32x32xf32>
    %158 = stablehlo.multiply %154, %43 : tensor<1x16x32x32xf32>
    %159 = stablehlo.multiply %153, %45 : tensor<1x16x32x32xf32>
    %160 = stablehlo.add %158, %159 : tensor<1x16x32x32xf32>
    %161 = stablehlo.concatenate %157, %160, dim = 3 : (tensor<1x16x32x32xf32>, tensor<1x16x32x32xf32>) -> tensor<1x16x32x64xf32>
    %162 = stablehlo.slice %148 [0:1, 0:16, 0:8, 0:32] : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x32xf32>
    %163 = stablehlo.slice %148 [0:1, 0:16, 0:8, 32:64] : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x32xf32>
    %164 = stablehlo.multiply %162, %54 : tensor<1x16x8x32xf32>
    %165 = stablehlo.multiply %163, %56 : tensor<1x16x8x32xf32>
    %166 = stablehlo.subtract %164, %165 : tensor<1x16x8x32xf32>
    %167 = stablehlo.multiply %163, %54 : tensor<1x16x8x32xf32>
    %168 = stablehlo.multiply %162, %56 : tensor<1x16x8x32xf32>
    %169 = stablehlo.add %167, %168 : tensor<1x16x8x32xf32>
    %170 = stablehlo.concatenate %166, %169, dim = 3 : (tensor<1x16x8x32xf32>, tensor<1x16x8x32xf32>) -> tensor<1x16x8x64xf32>
    %171 = stablehlo.transpose %170, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %172 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %171, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %173 = stablehlo.transpose %152, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %174 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %173, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %175 = stablehlo.reshape %161 : (tensor<1x16x32x64xf32>) -> tensor<1x16x8x4x64xf32>
    %176 = stablehlo.dot_general %175, %172, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x8x4x64xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x256xf32>
    %177 = stablehlo.multiply %176, %71 : tensor<1x8x16x4x256xf32>
    %178 = stablehlo.select %83, %177, %82 : (tensor<1x8x16x4x256xi1>, tensor<1x8x16x4x256xf32>, tensor<1x8x16x4x256xf32>) -> tensor<1x8x16x4x256xf32>
    %179 = stablehlo.reduce(%178 init: %85) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %180 = stablehlo.reshape %179 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %181 = stablehlo.broadcast_in_dim %180, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %182 = stablehlo.subtract %178, %181 : tensor<1x8x16x4x256xf32>
    %183 = stablehlo.exponential %182 : tensor<1x8x16x4x256xf32>
    %184 = stablehlo.reduce(%183 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %185 = stablehlo.reshape %184 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %186 = stablehlo.broadcast_in_dim %185, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %187 = stablehlo.divide %183, %186 : tensor<1x8x16x4x256xf32>
    %188 = stablehlo.dot_general %187, %174, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x16x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x64xf32>
    %189 = stablehlo.transpose %188, dims = [0, 2, 1, 3, 4] : (tensor<1x8x16x4x64xf32>) -> tensor<1x16x8x4x64xf32>
    %190 = stablehlo.reshape %189 : (tensor<1x16x8x4x64xf32>) -> tensor<1x16x2048xf32>
    %191 = stablehlo.reshape %190 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %192 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %193 = stablehlo.dot_general %191, %192, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %194 = stablehlo.reshape %193 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.1.self_attn.o_proj
    %195 = stablehlo.add %128, %194 : tensor<1x16x2048xf32>
    %196 = stablehlo.multiply %195, %195 : tensor<1x16x2048xf32>
    %197 = stablehlo.reduce(%196 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %198 = stablehlo.reshape %197 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %199 = stablehlo.multiply %198, %8 : tensor<1x16x1xf32>
    %200 = stablehlo.add %199, %10 : tensor<1x16x1xf32>
    %201 = stablehlo.rsqrt %200 : tensor<1x16x1xf32>
    %202 = stablehlo.broadcast_in_dim %201, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %203 = stablehlo.multiply %195, %202 : tensor<1x16x2048xf32>
    %204 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %205 = stablehlo.broadcast_in_dim %204, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %206 = stablehlo.multiply %203, %205 : tensor<1x16x2048xf32>  // model.layers.1.post_attention_layernorm
    %207 = stablehlo.reshape %206 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %208 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %209 = stablehlo.dot_general %207, %208, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %210 = stablehlo.reshape %209 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.1.mlp.gate_proj
    %211 = stablehlo.logistic %210 : tensor<1x16x8192xf32>
    %212 = stablehlo.multiply %210, %211 : tensor<1x16x8192xf32>  // model.layers.1.mlp.act_fn
    %213 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %214 = stablehlo.dot_general %207, %213, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %215 = stablehlo.reshape %214 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.1.mlp.up_proj
    %216 = stablehlo.multiply %212, %215 : tensor<1x16x8192xf32>
    %217 = stablehlo.reshape %216 : (tensor<1x16x8192xf32>) -> tensor<16x8192xf32>
    %218 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %219 = stablehlo.dot_general %217, %218, contracting_dims = [1] x [1] : (tensor<16x8192xf32>, tensor<2048x8192xf32>) -> tensor<16x2048xf32>
    %220 = stablehlo.reshape %219 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.1.mlp.down_proj
    %221 = stablehlo.add %195, %220 : tensor<1x16x2048xf32>  // model.layers.1
    %222 = stablehlo.multiply %221, %221 : tensor<1x16x2048xf32>
    %223 = stablehlo.reduce(%222 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %224 = stablehlo.reshape %223 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %225 = stablehlo.multiply %224, %8 : tensor<1x16x1xf32>
    %226 = stablehlo.add %225, %10 : tensor<1x16x1xf32>
    %227 = stablehlo.rsqrt %226 : tensor<1x16x1xf32>
    %228 = stablehlo.broadcast_in_dim %227, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %229 = stablehlo.multiply %221, %228 : tensor<1x16x2048xf32>
    %230 = stablehlo.convert %model.layers.2.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %231 = stablehlo.broadcast_in_dim %230, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %232 = stablehlo.multiply %229, %231 : tensor<1x16x2048xf32>  // model.layers.2.input_layernorm
    %233 = stablehlo.reshape %232 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %234 = stablehlo.convert %model.layers.2.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %235 = stablehlo.dot_general %233, %234, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %236 = stablehlo.reshape %235 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.2.self_attn.q_proj
    %237 = stablehlo.reshape %236 : (tensor<1x16x2048xf32>) -> tensor<1x16x32x64xf32>
    %238 = stablehlo.convert %model.layers.2.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %239 = stablehlo.dot_general %233, %238, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %240 = stablehlo.reshape %239 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.2.self_attn.k_proj
    %241 = stablehlo.reshape %240 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %242 = stablehlo.convert %model.layers.2.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %243 = stablehlo.dot_general %233, %242, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %244 = stablehlo.reshape %243 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.2.self_attn.v_proj
    %245 = stablehlo.reshape %244 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %246 = stablehlo.slice %237 [0:1, 0:16, 0:32, 0:32] : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x32xf32>
    %247 = stablehlo.slice %237 [0:1, 0:16, 0:32, 32:64] : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x32xf32>
    %248 = stablehlo.multiply %246, %43 : tensor<1x16x32x32xf32>
    %249 = stablehlo.multiply %247, %45 : tensor<1x16x32x32xf32>
    %250 = stablehlo.subtract %248, %249 : tensor<1x16x32x32xf32>
    %251 = stablehlo.multiply %247, %43 : tensor<1x16x32x32xf32>
    %252 = stablehlo.multiply %246, %45 : tensor<1x16x32x32xf32>
    %253 = stablehlo.add %251, %252 : tensor<1x16x32x32xf32>
    %254 = stablehlo.concatenate %250, %253, dim = 3 : (tensor<1x16x32x32xf32>, tensor<1x16x32x32xf32>) -> tensor<1x16x32x64xf32>
    %255 = stablehlo.slice %241 [0:1, 0:16, 0:8, 0:32] : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x32xf32>
    %256 = stablehlo.slice %241 [0:1, 0:16, 0:8, 32:64] : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x32xf32>
    %257 = stablehlo.multiply %255, %54 : tensor<1x16x8x32xf32>
    %258 = stablehlo.multiply %256, %56 : tensor<1x16x8x32xf32>
    %259 = stablehlo.subtract %257, %258 : tensor<1x16x8x32xf32>
    %260 = stablehlo.multiply %256, %54 : tensor<1x16x8x32xf32>
    %261 = stablehlo.multiply %255, %56 : tensor<1x16x8x32xf32>
    %262 = stablehlo.add %260, %261 : tensor<1x16x8x32xf32>
    %263 = stablehlo.concatenate %259, %262, dim = 3 : (tensor<1x16x8x32xf32>, tensor<1x16x8x32xf32>) -> tensor<1x16x8x64xf32>
    %264 = stablehlo.transpose %263, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %265 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.keys, %264, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %266 = stablehlo.transpose %245, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %267 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.values, %266, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %268 = stablehlo.reshape %254 : (tensor<1x16x32x64xf32>) -> tensor<1x16x8x4x64xf32>
    %269 = stablehlo.dot_general %268, %265, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x8x4x64xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x256xf32>
    %270 = stablehlo.multiply %269, %71 : tensor<1x8x16x4x256xf32>
    %271 = stablehlo.select %83, %270, %82 : (tensor<1x8x16x4x256xi1>, tensor<1x8x16x4x256xf32>, tensor<1x8x16x4x256xf32>) -> tensor<1x8x16x4x256xf32>
    %272 = stablehlo.reduce(%271 init: %85) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %273 = stablehlo.reshape %272 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %274 = stablehlo.broadcast_in_dim %273, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %275 = stablehlo.subtract %271, %274 : tensor<1x8x16x4x256xf32>
    %276 = stablehlo.exponential %275 : tensor<1x8x16x4x256xf32>
    %277 = stablehlo.reduce(%276 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %278 = stablehlo.reshape %277 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %279 = stablehlo.broadcast_in_dim %278, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %280 = stablehlo.divide %276, %279 : tensor<1x8x16x4x256xf32>
    %281 = stablehlo.dot_general %280, %267, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x16x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x64xf32>
    %282 = stablehlo.transpose %281, dims = [0, 2, 1, 3, 4] : (tensor<1x8x16x4x64xf32>) -> tensor<1x16x8x4x64xf32>
    %283 = stablehlo.reshape %282 : (tensor<1x16x8x4x64xf32>) -> tensor<1x16x2048xf32>
    %284 = stablehlo.reshape %283 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %285 = stablehlo.convert %model.layers.2.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %286 = stablehlo.dot_general %284, %285, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %287 = stablehlo.reshape %286 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.2.self_attn.o_proj
    %288 = stablehlo.add %221, %287 : tensor<1x16x2048xf32>
    %289 = stablehlo.multiply %288, %288 : tensor<1x16x2048xf32>
    %290 = stablehlo.reduce(%289 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %291 = stablehlo.reshape %290 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %292 = stablehlo.multiply %291, %8 : tensor<1x16x1xf32>
    %293 = stablehlo.add %292, %10 : tensor<1x16x1xf32>
    %294 = stablehlo.rsqrt %293 : tensor<1x16x1xf32>
    %295 = stablehlo.broadcast_in_dim %294, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %296 = stablehlo.multiply %288, %295 : tensor<1x16x2048xf32>
    %297 = stablehlo.convert %model.layers.2.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %298 = stablehlo.broadcast_in_dim %297, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %299 = stablehlo.multiply %296, %298 : tensor<1x16x2048xf32>  // model.layers.2.post_attention_layernorm
    %300 = stablehlo.reshape %299 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %301 = stablehlo.convert %model.layers.2.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %302 = stablehlo.dot_general %300, %301, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %303 = stablehlo.reshape %302 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.2.mlp.gate_proj
    %304 = stablehlo.logistic %303 : tensor<1x16x8192xf32>
    %305 = stablehlo.multiply %303, %304 : tensor<1x16x8192xf32>  // model.layers.2.mlp.act_fn
    %306 = stablehlo.convert %model.layers.2.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %307 = stablehlo.dot_general %300, %306, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %308 = stablehlo.reshape %307 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.2.mlp.up_proj
    %309 = stablehlo.multiply %305, %308 : tensor<1x16x8192xf32>
    %310 = stablehlo.reshape %309 : (tensor<1x16x8192xf32>) -> tensor<16x8192xf32>
    %311 = stablehlo.convert %model.layers.2.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %312 = stablehlo.dot_general %310, %311, contracting_dims = [1] x [1] : (tensor<16x8192xf32>, tensor<2048x8192xf32>) -> tensor<16x2048xf32>
    %313 = stablehlo.reshape %312 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.2.mlp.down_proj
    %314 = stablehlo.add %288, %313 : tensor<1x16x2048xf32>  // model.layers.2
    %315 = stablehlo.multiply %314, %314 : tensor<1x16x2048xf32>
    %316 = stablehlo.reduce(%315 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %317 = stablehlo.reshape %316 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %318 = stablehlo.multiply %317, %8 : tensor<1x16x1xf32>
    %319 = stablehlo.add %318, %10 : tensor<1x16x1xf32>
    %320 = stablehlo.rsqrt %319 : tensor<1x16x1xf32>
    %321 = stablehlo.broadcast_in_dim %320, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %322 = stablehlo.multiply %314, %321 : tensor<1x16x2048xf32>
    %323 = stablehlo.convert %model.layers.3.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %324 = stablehlo.broadcast_in_dim %323, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %325 = stablehlo.multiply %322, %324 : tensor<1x16x2048xf32>  // model.layers.3.input_layernorm
    %326 = stablehlo.reshape %325 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %327 = stablehlo.convert %model.layers.3.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %328 = stablehlo.dot_general %326, %327, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %329 = stablehlo.reshape %328 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.3.self_attn.q_proj
    %330 = stablehlo.reshape %329 : (tensor<1x16x2048xf32>) -> tensor<1x16x32x64xf32>
    %331 = stablehlo.convert %model.layers.3.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %332 = stablehlo.dot_general %326, %331, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %333 = stablehlo.reshape %332 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.3.self_attn.k_proj
    %334 = stablehlo.reshape %333 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %335 = stablehlo.convert %model.layers.3.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %336 = stablehlo.dot_general %326, %335, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %337 = stablehlo.reshape %336 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.3.self_attn.v_proj
    %338 = stablehlo.reshape %337 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %339 = stablehlo.slice %330 [0:1, 0:16, 0:32, 0:32] : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x32xf32>
    %340 = stablehlo.slice %330 [0:1, 0:16, 0:32, 32:64] : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x32xf32>
    %341 = stablehlo.multiply %339, %43 : tensor<1x16x32x32xf32>
    %342 = stablehlo.multiply %340, %45 : tensor<1x16x32x32xf32>
    %343 = stablehlo.subtract %341, %342 : tensor<1x16x32x32xf32>
    %344 = stablehlo.multiply %340, %43 : tensor<1x16x32x32xf32>
    %345 = stablehlo.multiply %339, %45 : tensor<1x16x32x32xf32>
    %346 = stablehlo.add %344, %345 : tensor<1x16x32x32xf32>
    %347 = stablehlo.concatenate %343, %346, dim = 3 : (tensor<1x16x32x32xf32>, tensor<1x16x32x32xf32>) -> tensor<1x16x32x64xf32>
    %348 = stablehlo.slice %334 [0:1, 0:16, 0:8, 0:32] : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x32xf32>
    %349 = stablehlo.slice %334 [0:1, 0:16, 0:8, 32:64] : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x32xf32>
    %350 = stablehlo.multiply %348, %54 : tensor<1x16x8x32xf32>
    %351 = stablehlo.multiply %349, %56 : tensor<1x16x8x32xf32>
    %352 = stablehlo.subtract %350, %351 : tensor<1x16x8x32xf32>
    %353 = stablehlo.multiply %349, %54 : tensor<1x16x8x32xf32>
    %354 = stablehlo.multiply %348, %56 : tensor<1x16x8x32xf32>
    %355 = stablehlo.add %353, %354 : tensor<1x16x8x32xf32>
    %356 = stablehlo.concatenate %352, %355, dim = 3 : (tensor<1x16x8x32xf32>, tensor<1x16x8x32xf32>) -> tensor<1x16x8x64xf32>
    %357 = stablehlo.transpose %356, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %358 = stablehlo.dynamic_update_slice %model.layers.3.self_attn.keys, %357, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %359 = stablehlo.transpose %338, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %360 = stablehlo.dynamic_update_slice %model.layers.3.self_attn.values, %359, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %361 = stablehlo.reshape %347 : (tensor<1x16x32x64xf32>) -> tensor<1x16x8x4x64xf32>
    %362 = stablehlo.dot_general %361, %358, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x8x4x64xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x256xf32>
    %363 = stablehlo.multiply %362, %71 : tensor<1x8x16x4x256xf32>
    %364 = stablehlo.select %83, %363, %82 : (tensor<1x8x16x4x256xi1>, tensor<1x8x16x4x256xf32>, tensor<1x8x16x4x256xf32>) -> tensor<1x8x16x4x256xf32>
    %365 = stablehlo.reduce(%364 init: %85) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %366 = stablehlo.reshape %365 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %367 = stablehlo.broadcast_in_dim %366, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %368 = stablehlo.subtract %364, %367 : tensor<1x8x16x4x256xf32>
    %369 = stablehlo.exponential %368 : tensor<1x8x16x4x256xf32>
    %370 = stablehlo.reduce(%369 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %371 = stablehlo.reshape %370 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %372 = stablehlo.broadcast_in_dim %371, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %373 = stablehlo.divide %369, %372 : tensor<1x8x16x4x256xf32>
    %374 = stablehlo.dot_general %373, %360, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x16x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x64xf32>
    %375 = stablehlo.transpose %374, dims = [0, 2, 1, 3, 4] : (tensor<1x8x16x4x64xf32>) -> tensor<1x16x8x4x64xf32>
    %376 = stablehlo.reshape %375 : (tensor<1x16x8x4x64xf32>) -> tensor<1x16x2048xf32>
    %377 = stablehlo.reshape %376 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %378 = stablehlo.convert %model.layers.3.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %379 = stablehlo.dot_general %377, %378, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %380 = stablehlo.reshape %379 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.3.self_attn.o_proj
    %381 = stablehlo.add %314, %380 : tensor<1x16x2048xf32>
    %382 = stablehlo.multiply %381, %381 : tensor<1x16x2048xf32>
    %383 = stablehlo.reduce(%382 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %384 = stablehlo.reshape %383 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %385 = stablehlo.multiply %384, %8 : tensor<1x16x1xf32>
    %386 = stablehlo.add %385, %10 : tensor<1x16x1xf32>
    %387 = stablehlo.rsqrt %386 : tensor<1x16x1xf32>
    %388 = stablehlo.broadcast_in_dim %387, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %389 = stablehlo.multiply %381, %388 : tensor<1x16x2048xf32>
    %390 = stablehlo.convert %model.layers.3.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %391 = stablehlo.broadcast_in_dim %390, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %392 = stablehlo.multiply %389, %391 : tensor<1x16x2048xf32>  // model.layers.3.post_attention_layernorm
    %393 = stablehlo.reshape %392 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %394 = stablehlo.convert %model.layers.3.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %395 = stablehlo.dot_general %393, %394, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %396 = stablehlo.reshape %395 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.3.mlp.gate_proj
    %397 = stablehlo.logistic %396 : tensor<1x16x8192xf32>
    %398 = stablehlo.multiply %396, %397 : tensor<1x16x8192xf32>  // model.layers.3.mlp.act_fn
    %399 = stablehlo.convert %model.layers.3.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %400 = stablehlo.dot_general %393, %399, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %401 = stablehlo.reshape %400 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.3.mlp.up_proj
    %402 = stablehlo.multiply %398, %401 : tensor<1x16x8192xf32>
    %403 = stablehlo.reshape %402 : (tensor<1x16x8192xf32>) -> tensor<16x8192xf32>
    %404 = stablehlo.convert %model.layers.3.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %405 = stablehlo.dot_general %403, %404, contracting_dims = [1] x [1] : (tensor<16x8192xf32>, tensor<2048x8192xf32>) -> tensor<16x2048xf32>
    %406 = stablehlo.reshape %405 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.3.mlp.down_proj
    %407 = stablehlo.add %381, %406 : tensor<1x16x2048xf32>  // model.layers.3
    %408 = stablehlo.multiply %407, %407 : tensor<1x16x2048xf32>
    %409 = stablehlo.reduce(%408 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %410 = stablehlo.reshape %409 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %411 = stablehlo.multiply %410, %8 : tensor<1x16x1xf32>
    %412 = stablehlo.add %411, %10 : tensor<1x16x1xf32>
    %413 = stablehlo.rsqrt %412 : tensor<1x16x1xf32>
    %414 = stablehlo.broadcast_in_dim %413, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %415 = stablehlo.multiply %407, %414 : tensor<1x16x2048xf32>
    %416 = stablehlo.convert %model.layers.4.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %417 = stablehlo.broadcast_in_dim %416, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %418 = stablehlo.multiply %415, %417 : tensor<1x16x2048xf32>  // model.layers.4.input_layernorm
    %419 = stablehlo.reshape %418 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %420 = stablehlo.convert %model.layers.4.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %421 = stablehlo.dot_general %419, %420, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %422 = stablehlo.reshape %421 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.4.self_attn.q_proj
    %423 = stablehlo.reshape %422 : (tensor<1x16x2048xf32>) -> tensor<1x16x32x64xf32>
    %424 = stablehlo.convert %model.layers.4.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %425 = stablehlo.dot_general %419, %424, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %426 = stablehlo.reshape %425 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.4.self_attn.k_proj
    %427 = stablehlo.reshape %426 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %428 = stablehlo.convert %model.layers.4.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %429 = stablehlo.dot_general %419, %428, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %430 = stablehlo.reshape %429 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.4.self_attn.v_proj
    %431 = stablehlo.reshape %430 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %432 = stablehlo.slice %423 [0:1, 0:16, 0:32, 0:32] : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x32xf32>
    %433 = stablehlo.slice %423 [0:1, 0:16, 0:32, 32:64] : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x32xf32>
    %434 = stablehlo.multiply %432, %43 : tensor<1x16x32x32xf32>
    %435 = stablehlo.multiply %433, %45 : tensor<1x16x32x32xf32>
    %436 = stablehlo.subtract %434, %435 : tensor<1x16x32x32xf32>
    %437 = stablehlo.multiply %433, %43 : tensor<1x16x32x32xf32>
    %438 = stablehlo.multiply %432, %45 : tensor<1x16x32x32xf32>
    %439 = stablehlo.add %437, %438 : tensor<1x16x32x32xf32>
    %440 = stablehlo.concatenate %436, %439, dim = 3 : (tensor<1x16x32x32xf32>, tensor<1x16x32x32xf32>) -> tensor<1x16x32x64xf32>
    %441 = stablehlo.slice %427 [0:1, 0:16, 0:8, 0:32] : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x32xf32>
    %442 = stablehlo.slice %427 [0:1, 0:16, 0:8, 32:64] : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x32xf32>
    %443 = stablehlo.multiply %441, %54 : tensor<1x16x8x32xf32>
    %444 = stablehlo.multiply %442, %56 : tensor<1x16x8x32xf32>
    %445 = stablehlo.subtract %443, %444 : tensor<1x16x8x32xf32>
    %446 = stablehlo.multiply %442, %54 : tensor<1x16x8x32xf32>
    %447 = stablehlo.multiply %441, %56 : tensor<1x16x8x32xf32>
    %448 = stablehlo.add %446, %447 : tensor<1x16x8x32xf32>
    %449 = stablehlo.concatenate %445, %448, dim = 3 : (tensor<1x16x8x32xf32>, tensor<1x16x8x32xf32>) -> tensor<1x16x8x64xf32>
    %450 = stablehlo.transpose %449, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %451 = stablehlo.dynamic_update_slice %model.layers.4.self_attn.keys, %450, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %452 = stablehlo.transpose %431, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %453 = stablehlo.dynamic_update_slice %model.layers.4.self_attn.values, %452, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %454 = stablehlo.reshape %440 : (tensor<1x16x32x64xf32>) -> tensor<1x16x8x4x64xf32>
    %455 = stablehlo.dot_general %454, %451, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x8x4x64xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x256xf32>
    %456 = stablehlo.multiply %455, %71 : tensor<1x8x16x4x256xf32>
    %457 = stablehlo.select %83, %456, %82 : (tensor<1x8x16x4x256xi1>, tensor<1x8x16x4x256xf32>, tensor<1x8x16x4x256xf32>) -> tensor<1x8x16x4x256xf32>
    %458 = stablehlo.reduce(%457 init: %85) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %459 = stablehlo.reshape %458 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %460 = stablehlo.broadcast_in_dim %459, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %461 = stablehlo.subtract %457, %460 : tensor<1x8x16x4x256xf32>
    %462 = stablehlo.exponential %461 : tensor<1x8x16x4x256xf32>
    %463 = stablehlo.reduce(%462 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %464 = stablehlo.reshape %463 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %465 = stablehlo.broadcast_in_dim %464, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %466 = stablehlo.divide %462, %465 : tensor<1x8x16x4x256xf32>
    %467 = stablehlo.dot_general %466, %453, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x16x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x64xf32>
    %468 = stablehlo.transpose %467, dims = [0, 2, 1, 3, 4] : (tensor<1x8x16x4x64xf32>) -> tensor<1x16x8x4x64xf32>
    %469 = stablehlo.reshape %468 : (tensor<1x16x8x4x64xf32>) -> tensor<1x16x2048xf32>
    %470 = stablehlo.reshape %469 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %471 = stablehlo.convert %model.layers.4.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %472 = stablehlo.dot_general %470, %471, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %473 = stablehlo.reshape %472 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.4.self_attn.o_proj
    %474 = stablehlo.add %407, %473 : tensor<1x16x2048xf32>
    %475 = stablehlo.multiply %474, %474 : tensor<1x16x2048xf32>
    %476 = stablehlo.reduce(%475 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %477 = stablehlo.reshape %476 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %478 = stablehlo.multiply %477, %8 : tensor<1x16x1xf32>
    %479 = stablehlo.add %478, %10 : tensor<1x16x1xf32>
    %480 = stablehlo.rsqrt %479 : tensor<1x16x1xf32>
    %481 = stablehlo.broadcast_in_dim %480, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %482 = stablehlo.multiply %474, %481 : tensor<1x16x2048xf32>
    %483 = stablehlo.convert %model.layers.4.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %484 = stablehlo.broadcast_in_dim %483, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %485 = stablehlo.multiply %482, %484 : tensor<1x16x2048xf32>  // model.layers.4.post_attention_layernorm
    %486 = stablehlo.reshape %485 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %487 = stablehlo.convert %model.layers.4.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %488 = stablehlo.dot_general %486, %487, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %489 = stablehlo.reshape %488 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.4.mlp.gate_proj
    %490 = stablehlo.logistic %489 : tensor<1x16x8192xf32>
    %491 = stablehlo.multiply %489, %490 : tensor<1x16x8192xf32>  // model.layers.4.mlp.act_fn
    %492 = stablehlo.convert %model.layers.4.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %493 = stablehlo.dot_general %486, %492, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %494 = stablehlo.reshape %493 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.4.mlp.up_proj
    %495 = stablehlo.multiply %491, %494 : tensor<1x16x8192xf32>
    %496 = stablehlo.reshape %495 : (tensor<1x16x8192xf32>) -> tensor<16x8192xf32>
    %497 = stablehlo.convert %model.layers.4.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %498 = stablehlo.dot_general %496, %497, contracting_dims = [1] x [1] : (tensor<16x8192xf32>, tensor<2048x8192xf32>) -> tensor<16x2048xf32>
    %499 = stablehlo.reshape %498 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.4.mlp.down_proj
    %500 = stablehlo.add %474, %499 : tensor<1x16x2048xf32>  // model.layers.4
    %501 = stablehlo.multiply %500, %500 : tensor<1x16x2048xf32>
    %502 = stablehlo.reduce(%501 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %503 = stablehlo.reshape %502 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %504 = stablehlo.multiply %503, %8 : tensor<1x16x1xf32>
    %505 = stablehlo.add %504, %10 : tensor<1x16x1xf32>
    %506 = stablehlo.rsqrt %505 : tensor<1x16x1xf32>
    %507 = stablehlo.broadcast_in_dim %506, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %508 = stablehlo.multiply %500, %507 : tensor<1x16x2048xf32>
    %509 = stablehlo.convert %model.layers.5.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %510 = stablehlo.broadcast_in_dim %509, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %511 = stablehlo.multiply %508, %510 : tensor<1x16x2048xf32>  // model.layers.5.input_layernorm
    %512 = stablehlo.reshape %511 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %513 = stablehlo.convert %model.layers.5.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %514 = stablehlo.dot_general %512, %513, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %515 = stablehlo.reshape %514 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.5.self_attn.q_proj
    %516 = stablehlo.reshape %515 : (tensor<1x16x2048xf32>) -> tensor<1x16x32x64xf32>
    %517 = stablehlo.convert %model.layers.5.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %518 = stablehlo.dot_general %512, %517, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %519 = stablehlo.reshape %518 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.5.self_attn.k_proj
    %520 = stablehlo.reshape %519 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %521 = stablehlo.convert %model.layers.5.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %522 = stablehlo.dot_general %512, %521, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %523 = stablehlo.reshape %522 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.5.self_attn.v_proj
    %524 = stablehlo.reshape %523 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %525 = stablehlo.slice %516 [0:1, 0:16, 0:32, 0:32] : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x32xf32>
    %526 = stablehlo.slice %516 [0:1, 0:16, 0:32, 32:64] : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x32xf32>
    %527 = stablehlo.multiply %525, %43 : tensor<1x16x32x32xf32>
    %528 = stablehlo.multiply %526, %45 : tensor<1x16x32x32xf32>
    %529 = stablehlo.subtract %527, %528 : tensor<1x16x32x32xf32>
    %530 = stablehlo.multiply %526, %43 : tensor<1x16x32x32xf32>
    %531 = stablehlo.multiply %525, %45 : tensor<1x16x32x32xf32>
    %532 = stablehlo.add %530, %531 : tensor<1x16x32x32xf32>
    %533 = stablehlo.concatenate %529, %532, dim = 3 : (tensor<1x16x32x32xf32>, tensor<1x16x32x32xf32>) -> tensor<1x16x32x64xf32>
    %534 = stablehlo.slice %520 [0:1, 0:16, 0:8, 0:32] : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x32xf32>
    %535 = stablehlo.slice %520 [0:1, 0:16, 0:8, 32:64] : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x32xf32>
    %536 = stablehlo.multiply %534, %54 : tensor<1x16x8x32xf32>
    %537 = stablehlo.multiply %535, %56 : tensor<1x16x8x32xf32>
    %538 = stablehlo.subtract %536, %537 : tensor<1x16x8x32xf32>
    %539 = stablehlo.multiply %535, %54 : tensor<1x16x8x32xf32>
    %540 = stablehlo.multiply %534, %56 : tensor<1x16x8x32xf32>
    %541 = stablehlo.add %539, %540 : tensor<1x16x8x32xf32>
    %542 = stablehlo.concatenate %538, %541, dim = 3 : (tensor<1x16x8x32xf32>, tensor<1x16x8x32xf32>) -> tensor<1x16x8x64xf32>
    %543 = stablehlo.transpose %542, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %544 = stablehlo.dynamic_update_slice %model.layers.5.self_attn.keys, %543, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %545 = stablehlo.transpose %524, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %546 = stablehlo.dynamic_update_slice %model.layers.5.self_attn.values, %545, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %547 = stablehlo.reshape %533 : (tensor<1x16x32x64xf32>) -> tensor<1x16x8x4x64xf32>
    %548 = stablehlo.dot_general %547, %544, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x8x4x64xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x256xf32>
    %549 = stablehlo.multiply %548, %71 : tensor<1x8x16x4x256xf32>
    %550 = stablehlo.select %83, %549, %82 : (tensor<1x8x16x4x256xi1>, tensor<1x8x16x4x256xf32>, tensor<1x8x16x4x256xf32>) -> tensor<1x8x16x4x256xf32>
    %551 = stablehlo.reduce(%550 init: %85) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %552 = stablehlo.reshape %551 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %553 = stablehlo.broadcast_in_dim %552, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %554 = stablehlo.subtract %550, %553 : tensor<1x8x16x4x256xf32>
    %555 = stablehlo.exponential %554 : tensor<1x8x16x4x256xf32>
    %556 = stablehlo.reduce(%555 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %557 = stablehlo.reshape %556 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %558 = stablehlo.broadcast_in_dim %557, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %559 = stablehlo.divide %555, %558 : tensor<1x8x16x4x256xf32>
    %560 = stablehlo.dot_general %559, %546, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x16x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x64xf32>
    %561 = stablehlo.transpose %560, dims = [0, 2, 1, 3, 4] : (tensor<1x8x16x4x64xf32>) -> tensor<1x16x8x4x64xf32>
    %562 = stablehlo.reshape %561 : (tensor<1x16x8x4x64xf32>) -> tensor<1x16x2048xf32>
    %563 = stablehlo.reshape %562 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %564 = stablehlo.convert %model.layers.5.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %565 = stablehlo.dot_general %563, %564, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %566 = stablehlo.reshape %565 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.5.self_attn.o_proj
    %567 = stablehlo.add %500, %566 : tensor<1x16x2048xf32>
    %568 = stablehlo.multiply %567, %567 : tensor<1x16x2048xf32>
    %569 = stablehlo.reduce(%568 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %570 = stablehlo.reshape %569 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %571 = stablehlo.multiply %570, %8 : tensor<1x16x1xf32>
    %572 = stablehlo.add %571, %10 : tensor<1x16x1xf32>
    %573 = stablehlo.rsqrt %572 : tensor<1x16x1xf32>
    %574 = stablehlo.broadcast_in_dim %573, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %575 = stablehlo.multiply %567, %574 : tensor<1x16x2048xf32>
    %576 = stablehlo.convert %model.layers.5.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %577 = stablehlo.broadcast_in_dim %576, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %578 = stablehlo.multiply %575, %577 : tensor<1x16x2048xf32>  // model.layers.5.post_attention_layernorm
    %579 = stablehlo.reshape %578 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %580 = stablehlo.convert %model.layers.5.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %581 = stablehlo.dot_general %579, %580, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %582 = stablehlo.reshape %581 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.5.mlp.gate_proj
    %583 = stablehlo.logistic %582 : tensor<1x16x8192xf32>
    %584 = stablehlo.multiply %582, %583 : tensor<1x16x8192xf32>  // model.layers.5.mlp.act_fn
    %585 = stablehlo.convert %model.layers.5.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %586 = stablehlo.dot_general %579, %585, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %587 = stablehlo.reshape %586 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.5.mlp.up_proj
    %588 = stablehlo.multiply %584, %587 : tensor<1x16x8192xf32>
    %589 = stablehlo.reshape %588 : (tensor<1x16x8192xf32>) -> tensor<16x8192xf32>
    %590 = stablehlo.convert %model.layers.5.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %591 = stablehlo.dot_general %589, %590, contracting_dims = [1] x [1] : (tensor<16x8192xf32>, tensor<2048x8192xf32>) -> tensor<16x2048xf32>
    %592 = stablehlo.reshape %591 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.5.mlp.down_proj
    %593 = stablehlo.add %567, %592 : tensor<1x16x2048xf32>  // model.layers.5
    %594 = stablehlo.multiply %593, %593 : tensor<1x16x2048xf32>
    %595 = stablehlo.reduce(%594 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %596 = stablehlo.reshape %595 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %597 = stablehlo.multiply %596, %8 : tensor<1x16x1xf32>
    %598 = stablehlo.add %597, %10 : tensor<1x16x1xf32>
    %599 = stablehlo.rsqrt %598 : tensor<1x16x1xf32>
    %600 = stablehlo.broadcast_in_dim %599, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %601 = stablehlo.multiply %593, %600 : tensor<1x16x2048xf32>
    %602 = stablehlo.convert %model.layers.6.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %603 = stablehlo.broadcast_in_dim %602, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %604 = stablehlo.multiply %601, %603 : tensor<1x16x2048xf32>  // model.layers.6.input_layernorm
    %605 = stablehlo.reshape %604 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %606 = stablehlo.convert %model.layers.6.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %607 = stablehlo.dot_general %605, %606, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %608 = stablehlo.reshape %607 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.6.self_attn.q_proj
    %609 = stablehlo.reshape %608 : (tensor<1x16x2048xf32>) -> tensor<1x16x32x64xf32>
    %610 = stablehlo.convert %model.layers.6.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %611 = stablehlo.dot_general %605, %610, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %612 = stablehlo.reshape %611 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.6.self_attn.k_proj
    %613 = stablehlo.reshape %612 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %614 = stablehlo.convert %model.layers.6.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %615 = stablehlo.dot_general %605, %614, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %616 = stablehlo.reshape %615 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.6.self_attn.v_proj
    %617 = stablehlo.reshape %616 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %618 = stablehlo.slice %609 [0:1, 0:16, 0:32, 0:32] : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x32xf32>
    %619 = stablehlo.slice %609 [0:1, 0:16, 0:32, 32:64] : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x32xf32>
    %620 = stablehlo.multiply %618, %43 : tensor<1x16x32x32xf32>
    %621 = stablehlo.multiply %619, %45 : tensor<1x16x32x32xf32>
    %622 = stablehlo.subtract %620, %621 : tensor<1x16x32x32xf32>
    %623 = stablehlo.multiply %619, %43 : tensor<1x16x32x32xf32>
    %624 = stablehlo.multiply %618, %45 : tensor<1x16x32x32xf32>
    %625 = stablehlo.add %623, %624 : tensor<1x16x32x32xf32>
    %626 = stablehlo.concatenate %622, %625, dim = 3 : (tensor<1x16x32x32xf32>, tensor<1x16x32x32xf32>) -> tensor<1x16x32x64xf32>
    %627 = stablehlo.slice %613 [0:1, 0:16, 0:8, 0:32] : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x32xf32>
    %628 = stablehlo.slice %613 [0:1, 0:16, 0:8, 32:64] : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x32xf32>
    %629 = stablehlo.multiply %627, %54 : tensor<1x16x8x32xf32>
    %630 = stablehlo.multiply %628, %56 : tensor<1x16x8x32xf32>
    %631 = stablehlo.subtract %629, %630 : tensor<1x16x8x32xf32>
    %632 = stablehlo.multiply %628, %54 : tensor<1x16x8x32xf32>
    %633 = stablehlo.multiply %627, %56 : tensor<1x16x8x32xf32>
    %634 = stablehlo.add %632, %633 : tensor<1x16x8x32xf32>
    %635 = stablehlo.concatenate %631, %634, dim = 3 : (tensor<1x16x8x32xf32>, tensor<1x16x8x32xf32>) -> tensor<1x16x8x64xf32>
    %636 = stablehlo.transpose %635, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %637 = stablehlo.dynamic_update_slice %model.layers.6.self_attn.keys, %636, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %638 = stablehlo.transpose %617, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %639 = stablehlo.dynamic_update_slice %model.layers.6.self_attn.values, %638, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %640 = stablehlo.reshape %626 : (tensor<1x16x32x64xf32>) -> tensor<1x16x8x4x64xf32>
    %641 = stablehlo.dot_general %640, %637, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x8x4x64xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x256xf32>
    %642 = stablehlo.multiply %641, %71 : tensor<1x8x16x4x256xf32>
    %643 = stablehlo.select %83, %642, %82 : (tensor<1x8x16x4x256xi1>, tensor<1x8x16x4x256xf32>, tensor<1x8x16x4x256xf32>) -> tensor<1x8x16x4x256xf32>
    %644 = stablehlo.reduce(%643 init: %85) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %645 = stablehlo.reshape %644 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %646 = stablehlo.broadcast_in_dim %645, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %647 = stablehlo.subtract %643, %646 : tensor<1x8x16x4x256xf32>
    %648 = stablehlo.exponential %647 : tensor<1x8x16x4x256xf32>
    %649 = stablehlo.reduce(%648 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %650 = stablehlo.reshape %649 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %651 = stablehlo.broadcast_in_dim %650, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %652 = stablehlo.divide %648, %651 : tensor<1x8x16x4x256xf32>
    %653 = stablehlo.dot_general %652, %639, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x16x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x64xf32>
    %654 = stablehlo.transpose %653, dims = [0, 2, 1, 3, 4] : (tensor<1x8x16x4x64xf32>) -> tensor<1x16x8x4x64xf32>
    %655 = stablehlo.reshape %654 : (tensor<1x16x8x4x64xf32>) -> tensor<1x16x2048xf32>
    %656 = stablehlo.reshape %655 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %657 = stablehlo.convert %model.layers.6.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %658 = stablehlo.dot_general %656, %657, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %659 = stablehlo.reshape %658 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.6.self_attn.o_proj
    %660 = stablehlo.add %593, %659 : tensor<1x16x2048xf32>
    %661 = stablehlo.multiply %660, %660 : tensor<1x16x2048xf32>
    %662 = stablehlo.reduce(%661 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %663 = stablehlo.reshape %662 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %664 = stablehlo.multiply %663, %8 : tensor<1x16x1xf32>
    %665 = stablehlo.add %664, %10 : tensor<1x16x1xf32>
    %666 = stablehlo.rsqrt %665 : tensor<1x16x1xf32>
    %667 = stablehlo.broadcast_in_dim %666, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %668 = stablehlo.multiply %660, %667 : tensor<1x16x2048xf32>
    %669 = stablehlo.convert %model.layers.6.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %670 = stablehlo.broadcast_in_dim %669, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %671 = stablehlo.multiply %668, %670 : tensor<1x16x2048xf32>  // model.layers.6.post_attention_layernorm
    %672 = stablehlo.reshape %671 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %673 = stablehlo.convert %model.layers.6.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %674 = stablehlo.dot_general %672, %673, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %675 = stablehlo.reshape %674 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.6.mlp.gate_proj
    %676 = stablehlo.logistic %675 : tensor<1x16x8192xf32>
    %677 = stablehlo.multiply %675, %676 : tensor<1x16x8192xf32>  // model.layers.6.mlp.act_fn
    %678 = stablehlo.convert %model.layers.6.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %679 = stablehlo.dot_general %672, %678, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %680 = stablehlo.reshape %679 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.6.mlp.up_proj
    %681 = stablehlo.multiply %677, %680 : tensor<1x16x8192xf32>
    %682 = stablehlo.reshape %681 : (tensor<1x16x8192xf32>) -> tensor<16x8192xf32>
    %683 = stablehlo.convert %model.layers.6.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %684 = stablehlo.dot_general %682, %683, contracting_dims = [1] x [1] : (tensor<16x8192xf32>, tensor<2048x8192xf32>) -> tensor<16x2048xf32>
    %685 = stablehlo.reshape %684 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.6.mlp.down_proj
    %686 = stablehlo.add %660, %685 : tensor<1x16x2048xf32>  // model.layers.6
    %687 = stablehlo.multiply %686, %686 : tensor<1x16x2048xf32>
    %688 = stablehlo.reduce(%687 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %689 = stablehlo.reshape %688 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %690 = stablehlo.multiply %689, %8 : tensor<1x16x1xf32>
    %691 = stablehlo.add %690, %10 : tensor<1x16x1xf32>
    %692 = stablehlo.rsqrt %691 : tensor<1x16x1xf32>
    %693 = stablehlo.broadcast_in_dim %692, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %694 = stablehlo.multiply %686, %693 : tensor<1x16x2048xf32>
    %695 = stablehlo.convert %model.layers.7.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %696 = stablehlo.broadcast_in_dim %695, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %697 = stablehlo.multiply %694, %696 : tensor<1x16x2048xf32>  // model.layers.7.input_layernorm
    %698 = stablehlo.reshape %697 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %699 = stablehlo.convert %model.layers.7.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %700 = stablehlo.dot_general %698, %699, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %701 = stablehlo.reshape %700 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.7.self_attn.q_proj
    %702 = stablehlo.reshape %701 : (tensor<1x16x2048xf32>) -> tensor<1x16x32x64xf32>
    %703 = stablehlo.convert %model.layers.7.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %704 = stablehlo.dot_general %698, %703, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %705 = stablehlo.reshape %704 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.7.self_attn.k_proj
    %706 = stablehlo.reshape %705 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %707 = stablehlo.convert %model.layers.7.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %708 = stablehlo.dot_general %698, %707, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %709 = stablehlo.reshape %708 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.7.self_attn.v_proj
    %710 = stablehlo.reshape %709 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %711 = stablehlo.slice %702 [0:1, 0:16, 0:32, 0:32] : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x32xf32>
    %712 = stablehlo.slice %702 [0:1, 0:16, 0:32, 32:64] : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x32xf32>
    %713 = stablehlo.multiply %711, %43 : tensor<1x16x32x32xf32>
    %714 = stablehlo.multiply %712, %45 : tensor<1x16x32x32xf32>
    %715 = stablehlo.subtract %713, %714 : tensor<1x16x32x32xf32>
    %716 = stablehlo.multiply %712, %43 : tensor<1x16x32x32xf32>
    %717 = stablehlo.multiply %711, %45 : tensor<1x16x32x32xf32>
    %718 = stablehlo.add %716, %717 : tensor<1x16x32x32xf32>
    %719 = stablehlo.concatenate %715, %718, dim = 3 : (tensor<1x16x32x32xf32>, tensor<1x16x32x32xf32>) -> tensor<1x16x32x64xf32>
    %720 = stablehlo.slice %706 [0:1, 0:16, 0:8, 0:32] : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x32xf32>
    %721 = stablehlo.slice %706 [0:1, 0:16, 0:8, 32:64] : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x32xf32>
    %722 = stablehlo.multiply %720, %54 : tensor<1x16x8x32xf32>
    %723 = stablehlo.multiply %721, %56 : tensor<1x16x8x32xf32>
    %724 = stablehlo.subtract %722, %723 : tensor<1x16x8x32xf32>
    %725 = stablehlo.multiply %721, %54 : tensor<1x16x8x32xf32>
    %726 = stablehlo.multiply %720, %56 : tensor<1x16x8x32xf32>
    %727 = stablehlo.add %725, %726 : tensor<1x16x8x32xf32>
    %728 = stablehlo.concatenate %724, %727, dim = 3 : (tensor<1x16x8x32xf32>, tensor<1x16x8x32xf32>) -> tensor<1x16x8x64xf32>
    %729 = stablehlo.transpose %728, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %730 = stablehlo.dynamic_update_slice %model.layers.7.self_attn.keys, %729, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %731 = stablehlo.transpose %710, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %732 = stablehlo.dynamic_update_slice %model.layers.7.self_attn.values, %731, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %733 = stablehlo.reshape %719 : (tensor<1x16x32x64xf32>) -> tensor<1x16x8x4x64xf32>
    %734 = stablehlo.dot_general %733, %730, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x8x4x64xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x256xf32>
    %735 = stablehlo.multiply %734, %71 : tensor<1x8x16x4x256xf32>
    %736 = stablehlo.select %83, %735, %82 : (tensor<1x8x16x4x256xi1>, tensor<1x8x16x4x256xf32>, tensor<1x8x16x4x256xf32>) -> tensor<1x8x16x4x256xf32>
    %737 = stablehlo.reduce(%736 init: %85) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %738 = stablehlo.reshape %737 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %739 = stablehlo.broadcast_in_dim %738, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %740 = stablehlo.subtract %736, %739 : tensor<1x8x16x4x256xf32>
    %741 = stablehlo.exponential %740 : tensor<1x8x16x4x256xf32>
    %742 = stablehlo.reduce(%741 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %743 = stablehlo.reshape %742 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %744 = stablehlo.broadcast_in_dim %743, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %745 = stablehlo.divide %741, %744 : tensor<1x8x16x4x256xf32>
    %746 = stablehlo.dot_general %745, %732, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x16x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x64xf32>
    %747 = stablehlo.transpose %746, dims = [0, 2, 1, 3, 4] : (tensor<1x8x16x4x64xf32>) -> tensor<1x16x8x4x64xf32>
    %748 = stablehlo.reshape %747 : (tensor<1x16x8x4x64xf32>) -> tensor<1x16x2048xf32>
    %749 = stablehlo.reshape %748 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %750 = stablehlo.convert %model.layers.7.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %751 = stablehlo.dot_general %749, %750, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %752 = stablehlo.reshape %751 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.7.self_attn.o_proj
    %753 = stablehlo.add %686, %752 : tensor<1x16x2048xf32>
    %754 = stablehlo.multiply %753, %753 : tensor<1x16x2048xf32>
    %755 = stablehlo.reduce(%754 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %756 = stablehlo.reshape %755 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %757 = stablehlo.multiply %756, %8 : tensor<1x16x1xf32>
    %758 = stablehlo.add %757, %10 : tensor<1x16x1xf32>
    %759 = stablehlo.rsqrt %758 : tensor<1x16x1xf32>
    %760 = stablehlo.broadcast_in_dim %759, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %761 = stablehlo.multiply %753, %760 : tensor<1x16x2048xf32>
    %762 = stablehlo.convert %model.layers.7.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %763 = stablehlo.broadcast_in_dim %762, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %764 = stablehlo.multiply %761, %763 : tensor<1x16x2048xf32>  // model.layers.7.post_attention_layernorm
    %765 = stablehlo.reshape %764 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %766 = stablehlo.convert %model.layers.7.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %767 = stablehlo.dot_general %765, %766, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %768 = stablehlo.reshape %767 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.7.mlp.gate_proj
    %769 = stablehlo.logistic %768 : tensor<1x16x8192xf32>
    %770 = stablehlo.multiply %768, %769 : tensor<1x16x8192xf32>  // model.layers.7.mlp.act_fn
    %771 = stablehlo.convert %model.layers.7.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %772 = stablehlo.dot_general %765, %771, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %773 = stablehlo.reshape %772 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.7.mlp.up_proj
    %774 = stablehlo.multiply %770, %773 : tensor<1x16x8192xf32>
    %775 = stablehlo.reshape %774 : (tensor<1x16x8192xf32>) -> tensor<16x8192xf32>
    %776 = stablehlo.convert %model.layers.7.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %777 = stablehlo.dot_general %775, %776, contracting_dims = [1] x [1] : (tensor<16x8192xf32>, tensor<2048x8192xf32>) -> tensor<16x2048xf32>
    %778 = stablehlo.reshape %777 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.7.mlp.down_proj
    %779 = stablehlo.add %753, %778 : tensor<1x16x2048xf32>  // model.layers.7
    %780 = stablehlo.multiply %779, %779 : tensor<1x16x2048xf32>
    %781 = stablehlo.reduce(%780 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %782 = stablehlo.reshape %781 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %783 = stablehlo.multiply %782, %8 : tensor<1x16x1xf32>
    %784 = stablehlo.add %783, %10 : tensor<1x16x1xf32>
    %785 = stablehlo.rsqrt %784 : tensor<1x16x1xf32>
    %786 = stablehlo.broadcast_in_dim %785, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %787 = stablehlo.multiply %779, %786 : tensor<1x16x2048xf32>
    %788 = stablehlo.convert %model.layers.8.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %789 = stablehlo.broadcast_in_dim %788, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %790 = stablehlo.multiply %787, %789 : tensor<1x16x2048xf32>  // model.layers.8.input_layernorm
    %791 = stablehlo.reshape %790 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %792 = stablehlo.convert %model.layers.8.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %793 = stablehlo.dot_general %791, %792, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %794 = stablehlo.reshape %793 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.8.self_attn.q_proj
    %795 = stablehlo.reshape %794 : (tensor<1x16x2048xf32>) -> tensor<1x16x32x64xf32>
    %796 = stablehlo.convert %model.layers.8.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %797 = stablehlo.dot_general %791, %796, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %798 = stablehlo.reshape %797 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.8.self_attn.k_proj
    %799 = stablehlo.reshape %798 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %800 = stablehlo.convert %model.layers.8.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %801 = stablehlo.dot_general %791, %800, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %802 = stablehlo.reshape %801 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.8.self_attn.v_proj
    %803 = stablehlo.reshape %802 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %804 = stablehlo.slice %795 [0:1, 0:16, 0:32, 0:32] : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x32xf32>
    %805 = stablehlo.slice %795 [0:1, 0:16, 0:32, 32:64] : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x32xf32>
    %806 = stablehlo.multiply %804, %43 : tensor<1x16x32x32xf32>
    %807 = stablehlo.multiply %805, %45 : tensor<1x16x32x32xf32>
    %808 = stablehlo.subtract %806, %807 : tensor<1x16x32x32xf32>
    %809 = stablehlo.multiply %805, %43 : tensor<1x16x32x32xf32>
    %810 = stablehlo.multiply %804, %45 : tensor<1x16x32x32xf32>
    %811 = stablehlo.add %809, %810 : tensor<1x16x32x32xf32>
    %812 = stablehlo.concatenate %808, %811, dim = 3 : (tensor<1x16x32x32xf32>, tensor<1x16x32x32xf32>) -> tensor<1x16x32x64xf32>
    %813 = stablehlo.slice %799 [0:1, 0:16, 0:8, 0:32] : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x32xf32>
    %814 = stablehlo.slice %799 [0:1, 0:16, 0:8, 32:64] : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x32xf32>
    %815 = stablehlo.multiply %813, %54 : tensor<1x16x8x32xf32>
    %816 = stablehlo.multiply %814, %56 : tensor<1x16x8x32xf32>
    %817 = stablehlo.subtract %815, %816 : tensor<1x16x8x32xf32>
    %818 = stablehlo.multiply %814, %54 : tensor<1x16x8x32xf32>
    %819 = stablehlo.multiply %813, %56 : tensor<1x16x8x32xf32>
    %820 = stablehlo.add %818, %819 : tensor<1x16x8x32xf32>
    %821 = stablehlo.concatenate %817, %820, dim = 3 : (tensor<1x16x8x32xf32>, tensor<1x16x8x32xf32>) -> tensor<1x16x8x64xf32>
    %822 = stablehlo.transpose %821, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %823 = stablehlo.dynamic_update_slice %model.layers.8.self_attn.keys, %822, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %824 = stablehlo.transpose %803, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %825 = stablehlo.dynamic_update_slice %model.layers.8.self_attn.values, %824, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %826 = stablehlo.reshape %812 : (tensor<1x16x32x64xf32>) -> tensor<1x16x8x4x64xf32>
    %827 = stablehlo.dot_general %826, %823, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x8x4x64xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x256xf32>
    %828 = stablehlo.multiply %827, %71 : tensor<1x8x16x4x256xf32>
    %829 = stablehlo.select %83, %828, %82 : (tensor<1x8x16x4x256xi1>, tensor<1x8x16x4x256xf32>, tensor<1x8x16x4x256xf32>) -> tensor<1x8x16x4x256xf32>
    %830 = stablehlo.reduce(%829 init: %85) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %831 = stablehlo.reshape %830 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %832 = stablehlo.broadcast_in_dim %831, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %833 = stablehlo.subtract %829, %832 : tensor<1x8x16x4x256xf32>
    %834 = stablehlo.exponential %833 : tensor<1x8x16x4x256xf32>
    %835 = stablehlo.reduce(%834 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %836 = stablehlo.reshape %835 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %837 = stablehlo.broadcast_in_dim %836, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %838 = stablehlo.divide %834, %837 : tensor<1x8x16x4x256xf32>
    %839 = stablehlo.dot_general %838, %825, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x16x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x64xf32>
    %840 = stablehlo.transpose %839, dims = [0, 2, 1, 3, 4] : (tensor<1x8x16x4x64xf32>) -> tensor<1x16x8x4x64xf32>
    %841 = stablehlo.reshape %840 : (tensor<1x16x8x4x64xf32>) -> tensor<1x16x2048xf32>
    %842 = stablehlo.reshape %841 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %843 = stablehlo.convert %model.layers.8.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %844 = stablehlo.dot_general %842, %843, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %845 = stablehlo.reshape %844 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.8.self_attn.o_proj
    %846 = stablehlo.add %779, %845 : tensor<1x16x2048xf32>
    %847 = stablehlo.multiply %846, %846 : tensor<1x16x2048xf32>
    %848 = stablehlo.reduce(%847 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %849 = stablehlo.reshape %848 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %850 = stablehlo.multiply %849, %8 : tensor<1x16x1xf32>
    %851 = stablehlo.add %850, %10 : tensor<1x16x1xf32>
    %852 = stablehlo.rsqrt %851 : tensor<1x16x1xf32>
    %853 = stablehlo.broadcast_in_dim %852, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %854 = stablehlo.multiply %846, %853 : tensor<1x16x2048xf32>
    %855 = stablehlo.convert %model.layers.8.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %856 = stablehlo.broadcast_in_dim %855, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %857 = stablehlo.multiply %854, %856 : tensor<1x16x2048xf32>  // model.layers.8.post_attention_layernorm
    %858 = stablehlo.reshape %857 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %859 = stablehlo.convert %model.layers.8.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %860 = stablehlo.dot_general %858, %859, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %861 = stablehlo.reshape %860 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.8.mlp.gate_proj
    %862 = stablehlo.logistic %861 : tensor<1x16x8192xf32>
    %863 = stablehlo.multiply %861, %862 : tensor<1x16x8192xf32>  // model.layers.8.mlp.act_fn
    %864 = stablehlo.convert %model.layers.8.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %865 = stablehlo.dot_general %858, %864, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %866 = stablehlo.reshape %865 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.8.mlp.up_proj
    %867 = stablehlo.multiply %863, %866 : tensor<1x16x8192xf32>
    %868 = stablehlo.reshape %867 : (tensor<1x16x8192xf32>) -> tensor<16x8192xf32>
    %869 = stablehlo.convert %model.layers.8.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %870 = stablehlo.dot_general %868, %869, contracting_dims = [1] x [1] : (tensor<16x8192xf32>, tensor<2048x8192xf32>) -> tensor<16x2048xf32>
    %871 = stablehlo.reshape %870 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.8.mlp.down_proj
    %872 = stablehlo.add %846, %871 : tensor<1x16x2048xf32>  // model.layers.8
    %873 = stablehlo.multiply %872, %872 : tensor<1x16x2048xf32>
    %874 = stablehlo.reduce(%873 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %875 = stablehlo.reshape %874 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %876 = stablehlo.multiply %875, %8 : tensor<1x16x1xf32>
    %877 = stablehlo.add %876, %10 : tensor<1x16x1xf32>
    %878 = stablehlo.rsqrt %877 : tensor<1x16x1xf32>
    %879 = stablehlo.broadcast_in_dim %878, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %880 = stablehlo.multiply %872, %879 : tensor<1x16x2048xf32>
    %881 = stablehlo.convert %model.layers.9.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %882 = stablehlo.broadcast_in_dim %881, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %883 = stablehlo.multiply %880, %882 : tensor<1x16x2048xf32>  // model.layers.9.input_layernorm
    %884 = stablehlo.reshape %883 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %885 = stablehlo.convert %model.layers.9.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %886 = stablehlo.dot_general %884, %885, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %887 = stablehlo.reshape %886 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.9.self_attn.q_proj
    %888 = stablehlo.reshape %887 : (tensor<1x16x2048xf32>) -> tensor<1x16x32x64xf32>
    %889 = stablehlo.convert %model.layers.9.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %890 = stablehlo.dot_general %884, %889, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %891 = stablehlo.reshape %890 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.9.self_attn.k_proj
    %892 = stablehlo.reshape %891 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %893 = stablehlo.convert %model.layers.9.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %894 = stablehlo.dot_general %884, %893, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %895 = stablehlo.reshape %894 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.9.self_attn.v_proj
    %896 = stablehlo.reshape %895 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %897 = stablehlo.slice %888 [0:1, 0:16, 0:32, 0:32] : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x32xf32>
    %898 = stablehlo.slice %888 [0:1, 0:16, 0:32, 32:64] : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x32xf32>
    %899 = stablehlo.multiply %897, %43 : tensor<1x16x32x32xf32>
    %900 = stablehlo.multiply %898, %45 : tensor<1x16x32x32xf32>
    %901 = stablehlo.subtract %899, %900 : tensor<1x16x32x32xf32>
    %902 = stablehlo.multiply %898, %43 : tensor<1x16x32x32xf32>
    %903 = stablehlo.multiply %897, %45 : tensor<1x16x32x32xf32>
    %904 = stablehlo.add %902, %903 : tensor<1x16x32x32xf32>
    %905 = stablehlo.concatenate %901, %904, dim = 3 : (tensor<1x16x32x32xf32>, tensor<1x16x32x32xf32>) -> tensor<1x16x32x64xf32>
    %906 = stablehlo.slice %892 [0:1, 0:16, 0:8, 0:32] : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x32xf32>
    %907 = stablehlo.slice %892 [0:1, 0:16, 0:8, 32:64] : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x32xf32>
    %908 = stablehlo.multiply %906, %54 : tensor<1x16x8x32xf32>
    %909 = stablehlo.multiply %907, %56 : tensor<1x16x8x32xf32>
    %910 = stablehlo.subtract %908, %909 : tensor<1x16x8x32xf32>
    %911 = stablehlo.multiply %907, %54 : tensor<1x16x8x32xf32>
    %912 = stablehlo.multiply %906, %56 : tensor<1x16x8x32xf32>
    %913 = stablehlo.add %911, %912 : tensor<1x16x8x32xf32>
    %914 = stablehlo.concatenate %910, %913, dim = 3 : (tensor<1x16x8x32xf32>, tensor<1x16x8x32xf32>) -> tensor<1x16x8x64xf32>
    %915 = stablehlo.transpose %914, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %916 = stablehlo.dynamic_update_slice %model.layers.9.self_attn.keys, %915, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %917 = stablehlo.transpose %896, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %918 = stablehlo.dynamic_update_slice %model.layers.9.self_attn.values, %917, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %919 = stablehlo.reshape %905 : (tensor<1x16x32x64xf32>) -> tensor<1x16x8x4x64xf32>
    %920 = stablehlo.dot_general %919, %916, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x8x4x64xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x256xf32>
    %921 = stablehlo.multiply %920, %71 : tensor<1x8x16x4x256xf32>
    %922 = stablehlo.select %83, %921, %82 : (tensor<1x8x16x4x256xi1>, tensor<1x8x16x4x256xf32>, tensor<1x8x16x4x256xf32>) -> tensor<1x8x16x4x256xf32>
    %923 = stablehlo.reduce(%922 init: %85) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %924 = stablehlo.reshape %923 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %925 = stablehlo.broadcast_in_dim %924, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %926 = stablehlo.subtract %922, %925 : tensor<1x8x16x4x256xf32>
    %927 = stablehlo.exponential %926 : tensor<1x8x16x4x256xf32>
    %928 = stablehlo.reduce(%927 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %929 = stablehlo.reshape %928 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %930 = stablehlo.broadcast_in_dim %929, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %931 = stablehlo.divide %927, %930 : tensor<1x8x16x4x256xf32>
    %932 = stablehlo.dot_general %931, %918, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x16x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x64xf32>
    %933 = stablehlo.transpose %932, dims = [0, 2, 1, 3, 4] : (tensor<1x8x16x4x64xf32>) -> tensor<1x16x8x4x64xf32>
    %934 = stablehlo.reshape %933 : (tensor<1x16x8x4x64xf32>) -> tensor<1x16x2048xf32>
    %935 = stablehlo.reshape %934 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %936 = stablehlo.convert %model.layers.9.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %937 = stablehlo.dot_general %935, %936, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %938 = stablehlo.reshape %937 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.9.self_attn.o_proj
    %939 = stablehlo.add %872, %938 : tensor<1x16x2048xf32>
    %940 = stablehlo.multiply %939, %939 : tensor<1x16x2048xf32>
    %941 = stablehlo.reduce(%940 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %942 = stablehlo.reshape %941 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %943 = stablehlo.multiply %942, %8 : tensor<1x16x1xf32>
    %944 = stablehlo.add %943, %10 : tensor<1x16x1xf32>
    %945 = stablehlo.rsqrt %944 : tensor<1x16x1xf32>
    %946 = stablehlo.broadcast_in_dim %945, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %947 = stablehlo.multiply %939, %946 : tensor<1x16x2048xf32>
    %948 = stablehlo.convert %model.layers.9.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %949 = stablehlo.broadcast_in_dim %948, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %950 = stablehlo.multiply %947, %949 : tensor<1x16x2048xf32>  // model.layers.9.post_attention_layernorm
    %951 = stablehlo.reshape %950 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %952 = stablehlo.convert %model.layers.9.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %953 = stablehlo.dot_general %951, %952, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %954 = stablehlo.reshape %953 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.9.mlp.gate_proj
    %955 = stablehlo.logistic %954 : tensor<1x16x8192xf32>
    %956 = stablehlo.multiply %954, %955 : tensor<1x16x8192xf32>  // model.layers.9.mlp.act_fn
    %957 = stablehlo.convert %model.layers.9.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %958 = stablehlo.dot_general %951, %957, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %959 = stablehlo.reshape %958 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.9.mlp.up_proj
    %960 = stablehlo.multiply %956, %959 : tensor<1x16x8192xf32>
    %961 = stablehlo.reshape %960 : (tensor<1x16x8192xf32>) -> tensor<16x8192xf32>
    %962 = stablehlo.convert %model.layers.9.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %963 = stablehlo.dot_general %961, %962, contracting_dims = [1] x [1] : (tensor<16x8192xf32>, tensor<2048x8192xf32>) -> tensor<16x2048xf32>
    %964 = stablehlo.reshape %963 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.9.mlp.down_proj
    %965 = stablehlo.add %939, %964 : tensor<1x16x2048xf32>  // model.layers.9
    %966 = stablehlo.multiply %965, %965 : tensor<1x16x2048xf32>
    %967 = stablehlo.reduce(%966 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %968 = stablehlo.reshape %967 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %969 = stablehlo.multiply %968, %8 : tensor<1x16x1xf32>
    %970 = stablehlo.add %969, %10 : tensor<1x16x1xf32>
    %971 = stablehlo.rsqrt %970 : tensor<1x16x1xf32>
    %972 = stablehlo.broadcast_in_dim %971, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %973 = stablehlo.multiply %965, %972 : tensor<1x16x2048xf32>
    %974 = stablehlo.convert %model.layers.10.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %975 = stablehlo.broadcast_in_dim %974, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %976 = stablehlo.multiply %973, %975 : tensor<1x16x2048xf32>  // model.layers.10.input_layernorm
    %977 = stablehlo.reshape %976 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %978 = stablehlo.convert %model.layers.10.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %979 = stablehlo.dot_general %977, %978, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %980 = stablehlo.reshape %979 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.10.self_attn.q_proj
    %981 = stablehlo.reshape %980 : (tensor<1x16x2048xf32>) -> tensor<1x16x32x64xf32>
    %982 = stablehlo.convert %model.layers.10.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %983 = stablehlo.dot_general %977, %982, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %984 = stablehlo.reshape %983 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.10.self_attn.k_proj
    %985 = stablehlo.reshape %984 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %986 = stablehlo.convert %model.layers.10.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %987 = stablehlo.dot_general %977, %986, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %988 = stablehlo.reshape %987 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.10.self_attn.v_proj
    %989 = stablehlo.reshape %988 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %990 = stablehlo.slice %981 [0:1, 0:16, 0:32, 0:32] : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x32xf32>
    %991 = stablehlo.slice %981 [0:1, 0:16, 0:32, 32:64] : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x32xf32>
    %992 = stablehlo.multiply %990, %43 : tensor<1x16x32x32xf32>
    %993 = stablehlo.multiply %991, %45 : tensor<1x16x32x32xf32>
    %994 = stablehlo.subtract %992, %993 : tensor<1x16x32x32xf32>
    %995 = stablehlo.multiply %991, %43 : tensor<1x16x32x32xf32>
    %996 = stablehlo.multiply %990, %45 : tensor<1x16x32x32xf32>
    %997 = stablehlo.add %995, %996 : tensor<1x16x32x32xf32>
    %998 = stablehlo.concatenate %994, %997, dim = 3 : (tensor<1x16x32x32xf32>, tensor<1x16x32x32xf32>) -> tensor<1x16x32x64xf32>
    %999 = stablehlo.slice %985 [0:1, 0:16, 0:8, 0:32] : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x32xf32>
    %1000 = stablehlo.slice %985 [0:1, 0:16, 0:8, 32:64] : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x32xf32>
    %1001 = stablehlo.multiply %999, %54 : tensor<1x16x8x32xf32>
    %1002 = stablehlo.multiply %1000, %56 : tensor<1x16x8x32xf32>
    %1003 = stablehlo.subtract %1001, %1002 : tensor<1x16x8x32xf32>
    %1004 = stablehlo.multiply %1000, %54 : tensor<1x16x8x32xf32>
    %1005 = stablehlo.multiply %999, %56 : tensor<1x16x8x32xf32>
    %1006 = stablehlo.add %1004, %1005 : tensor<1x16x8x32xf32>
    %1007 = stablehlo.concatenate %1003, %1006, dim = 3 : (tensor<1x16x8x32xf32>, tensor<1x16x8x32xf32>) -> tensor<1x16x8x64xf32>
    %1008 = stablehlo.transpose %1007, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %1009 = stablehlo.dynamic_update_slice %model.layers.10.self_attn.keys, %1008, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1010 = stablehlo.transpose %989, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %1011 = stablehlo.dynamic_update_slice %model.layers.10.self_attn.values, %1010, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1012 = stablehlo.reshape %998 : (tensor<1x16x32x64xf32>) -> tensor<1x16x8x4x64xf32>
    %1013 = stablehlo.dot_general %1012, %1009, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x8x4x64xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x256xf32>
    %1014 = stablehlo.multiply %1013, %71 : tensor<1x8x16x4x256xf32>
    %1015 = stablehlo.select %83, %1014, %82 : (tensor<1x8x16x4x256xi1>, tensor<1x8x16x4x256xf32>, tensor<1x8x16x4x256xf32>) -> tensor<1x8x16x4x256xf32>
    %1016 = stablehlo.reduce(%1015 init: %85) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %1017 = stablehlo.reshape %1016 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %1018 = stablehlo.broadcast_in_dim %1017, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %1019 = stablehlo.subtract %1015, %1018 : tensor<1x8x16x4x256xf32>
    %1020 = stablehlo.exponential %1019 : tensor<1x8x16x4x256xf32>
    %1021 = stablehlo.reduce(%1020 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %1022 = stablehlo.reshape %1021 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %1023 = stablehlo.broadcast_in_dim %1022, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %1024 = stablehlo.divide %1020, %1023 : tensor<1x8x16x4x256xf32>
    %1025 = stablehlo.dot_general %1024, %1011, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x16x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x64xf32>
    %1026 = stablehlo.transpose %1025, dims = [0, 2, 1, 3, 4] : (tensor<1x8x16x4x64xf32>) -> tensor<1x16x8x4x64xf32>
    %1027 = stablehlo.reshape %1026 : (tensor<1x16x8x4x64xf32>) -> tensor<1x16x2048xf32>
    %1028 = stablehlo.reshape %1027 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1029 = stablehlo.convert %model.layers.10.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1030 = stablehlo.dot_general %1028, %1029, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %1031 = stablehlo.reshape %1030 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.10.self_attn.o_proj
    %1032 = stablehlo.add %965, %1031 : tensor<1x16x2048xf32>
    %1033 = stablehlo.multiply %1032, %1032 : tensor<1x16x2048xf32>
    %1034 = stablehlo.reduce(%1033 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1035 = stablehlo.reshape %1034 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1036 = stablehlo.multiply %1035, %8 : tensor<1x16x1xf32>
    %1037 = stablehlo.add %1036, %10 : tensor<1x16x1xf32>
    %1038 = stablehlo.rsqrt %1037 : tensor<1x16x1xf32>
    %1039 = stablehlo.broadcast_in_dim %1038, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %1040 = stablehlo.multiply %1032, %1039 : tensor<1x16x2048xf32>
    %1041 = stablehlo.convert %model.layers.10.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1042 = stablehlo.broadcast_in_dim %1041, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %1043 = stablehlo.multiply %1040, %1042 : tensor<1x16x2048xf32>  // model.layers.10.post_attention_layernorm
    %1044 = stablehlo.reshape %1043 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1045 = stablehlo.convert %model.layers.10.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1046 = stablehlo.dot_general %1044, %1045, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %1047 = stablehlo.reshape %1046 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.10.mlp.gate_proj
    %1048 = stablehlo.logistic %1047 : tensor<1x16x8192xf32>
    %1049 = stablehlo.multiply %1047, %1048 : tensor<1x16x8192xf32>  // model.layers.10.mlp.act_fn
    %1050 = stablehlo.convert %model.layers.10.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1051 = stablehlo.dot_general %1044, %1050, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %1052 = stablehlo.reshape %1051 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.10.mlp.up_proj
    %1053 = stablehlo.multiply %1049, %1052 : tensor<1x16x8192xf32>
    %1054 = stablehlo.reshape %1053 : (tensor<1x16x8192xf32>) -> tensor<16x8192xf32>
    %1055 = stablehlo.convert %model.layers.10.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1056 = stablehlo.dot_general %1054, %1055, contracting_dims = [1] x [1] : (tensor<16x8192xf32>, tensor<2048x8192xf32>) -> tensor<16x2048xf32>
    %1057 = stablehlo.reshape %1056 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.10.mlp.down_proj
    %1058 = stablehlo.add %1032, %1057 : tensor<1x16x2048xf32>  // model.layers.10
    %1059 = stablehlo.multiply %1058, %1058 : tensor<1x16x2048xf32>
    %1060 = stablehlo.reduce(%1059 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1061 = stablehlo.reshape %1060 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1062 = stablehlo.multiply %1061, %8 : tensor<1x16x1xf32>
    %1063 = stablehlo.add %1062, %10 : tensor<1x16x1xf32>
    %1064 = stablehlo.rsqrt %1063 : tensor<1x16x1xf32>
    %1065 = stablehlo.broadcast_in_dim %1064, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %1066 = stablehlo.multiply %1058, %1065 : tensor<1x16x2048xf32>
    %1067 = stablehlo.convert %model.layers.11.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1068 = stablehlo.broadcast_in_dim %1067, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %1069 = stablehlo.multiply %1066, %1068 : tensor<1x16x2048xf32>  // model.layers.11.input_layernorm
    %1070 = stablehlo.reshape %1069 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1071 = stablehlo.convert %model.layers.11.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1072 = stablehlo.dot_general %1070, %1071, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %1073 = stablehlo.reshape %1072 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.11.self_attn.q_proj
    %1074 = stablehlo.reshape %1073 : (tensor<1x16x2048xf32>) -> tensor<1x16x32x64xf32>
    %1075 = stablehlo.convert %model.layers.11.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1076 = stablehlo.dot_general %1070, %1075, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %1077 = stablehlo.reshape %1076 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.11.self_attn.k_proj
    %1078 = stablehlo.reshape %1077 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %1079 = stablehlo.convert %model.layers.11.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1080 = stablehlo.dot_general %1070, %1079, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %1081 = stablehlo.reshape %1080 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.11.self_attn.v_proj
    %1082 = stablehlo.reshape %1081 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %1083 = stablehlo.slice %1074 [0:1, 0:16, 0:32, 0:32] : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x32xf32>
    %1084 = stablehlo.slice %1074 [0:1, 0:16, 0:32, 32:64] : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x32xf32>
    %1085 = stablehlo.multiply %1083, %43 : tensor<1x16x32x32xf32>
    %1086 = stablehlo.multiply %1084, %45 : tensor<1x16x32x32xf32>
    %1087 = stablehlo.subtract %1085, %1086 : tensor<1x16x32x32xf32>
    %1088 = stablehlo.multiply %1084, %43 : tensor<1x16x32x32xf32>
    %1089 = stablehlo.multiply %1083, %45 : tensor<1x16x32x32xf32>
    %1090 = stablehlo.add %1088, %1089 : tensor<1x16x32x32xf32>
    %1091 = stablehlo.concatenate %1087, %1090, dim = 3 : (tensor<1x16x32x32xf32>, tensor<1x16x32x32xf32>) -> tensor<1x16x32x64xf32>
    %1092 = stablehlo.slice %1078 [0:1, 0:16, 0:8, 0:32] : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x32xf32>
    %1093 = stablehlo.slice %1078 [0:1, 0:16, 0:8, 32:64] : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x32xf32>
    %1094 = stablehlo.multiply %1092, %54 : tensor<1x16x8x32xf32>
    %1095 = stablehlo.multiply %1093, %56 : tensor<1x16x8x32xf32>
    %1096 = stablehlo.subtract %1094, %1095 : tensor<1x16x8x32xf32>
    %1097 = stablehlo.multiply %1093, %54 : tensor<1x16x8x32xf32>
    %1098 = stablehlo.multiply %1092, %56 : tensor<1x16x8x32xf32>
    %1099 = stablehlo.add %1097, %1098 : tensor<1x16x8x32xf32>
    %1100 = stablehlo.concatenate %1096, %1099, dim = 3 : (tensor<1x16x8x32xf32>, tensor<1x16x8x32xf32>) -> tensor<1x16x8x64xf32>
    %1101 = stablehlo.transpose %1100, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %1102 = stablehlo.dynamic_update_slice %model.layers.11.self_attn.keys, %1101, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1103 = stablehlo.transpose %1082, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %1104 = stablehlo.dynamic_update_slice %model.layers.11.self_attn.values, %1103, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1105 = stablehlo.reshape %1091 : (tensor<1x16x32x64xf32>) -> tensor<1x16x8x4x64xf32>
    %1106 = stablehlo.dot_general %1105, %1102, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x8x4x64xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x256xf32>
    %1107 = stablehlo.multiply %1106, %71 : tensor<1x8x16x4x256xf32>
    %1108 = stablehlo.select %83, %1107, %82 : (tensor<1x8x16x4x256xi1>, tensor<1x8x16x4x256xf32>, tensor<1x8x16x4x256xf32>) -> tensor<1x8x16x4x256xf32>
    %1109 = stablehlo.reduce(%1108 init: %85) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %1110 = stablehlo.reshape %1109 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %1111 = stablehlo.broadcast_in_dim %1110, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %1112 = stablehlo.subtract %1108, %1111 : tensor<1x8x16x4x256xf32>
    %1113 = stablehlo.exponential %1112 : tensor<1x8x16x4x256xf32>
    %1114 = stablehlo.reduce(%1113 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %1115 = stablehlo.reshape %1114 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %1116 = stablehlo.broadcast_in_dim %1115, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %1117 = stablehlo.divide %1113, %1116 : tensor<1x8x16x4x256xf32>
    %1118 = stablehlo.dot_general %1117, %1104, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x16x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x64xf32>
    %1119 = stablehlo.transpose %1118, dims = [0, 2, 1, 3, 4] : (tensor<1x8x16x4x64xf32>) -> tensor<1x16x8x4x64xf32>
    %1120 = stablehlo.reshape %1119 : (tensor<1x16x8x4x64xf32>) -> tensor<1x16x2048xf32>
    %1121 = stablehlo.reshape %1120 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1122 = stablehlo.convert %model.layers.11.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1123 = stablehlo.dot_general %1121, %1122, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %1124 = stablehlo.reshape %1123 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.11.self_attn.o_proj
    %1125 = stablehlo.add %1058, %1124 : tensor<1x16x2048xf32>
    %1126 = stablehlo.multiply %1125, %1125 : tensor<1x16x2048xf32>
    %1127 = stablehlo.reduce(%1126 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1128 = stablehlo.reshape %1127 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1129 = stablehlo.multiply %1128, %8 : tensor<1x16x1xf32>
    %1130 = stablehlo.add %1129, %10 : tensor<1x16x1xf32>
    %1131 = stablehlo.rsqrt %1130 : tensor<1x16x1xf32>
    %1132 = stablehlo.broadcast_in_dim %1131, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %1133 = stablehlo.multiply %1125, %1132 : tensor<1x16x2048xf32>
    %1134 = stablehlo.convert %model.layers.11.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1135 = stablehlo.broadcast_in_dim %1134, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %1136 = stablehlo.multiply %1133, %1135 : tensor<1x16x2048xf32>  // model.layers.11.post_attention_layernorm
    %1137 = stablehlo.reshape %1136 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1138 = stablehlo.convert %model.layers.11.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1139 = stablehlo.dot_general %1137, %1138, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %1140 = stablehlo.reshape %1139 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.11.mlp.gate_proj
    %1141 = stablehlo.logistic %1140 : tensor<1x16x8192xf32>
    %1142 = stablehlo.multiply %1140, %1141 : tensor<1x16x8192xf32>  // model.layers.11.mlp.act_fn
    %1143 = stablehlo.convert %model.layers.11.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1144 = stablehlo.dot_general %1137, %1143, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %1145 = stablehlo.reshape %1144 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.11.mlp.up_proj
    %1146 = stablehlo.multiply %1142, %1145 : tensor<1x16x8192xf32>
    %1147 = stablehlo.reshape %1146 : (tensor<1x16x8192xf32>) -> tensor<16x8192xf32>
    %1148 = stablehlo.convert %model.layers.11.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1149 = stablehlo.dot_general %1147, %1148, contracting_dims = [1] x [1] : (tensor<16x8192xf32>, tensor<2048x8192xf32>) -> tensor<16x2048xf32>
    %1150 = stablehlo.reshape %1149 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.11.mlp.down_proj
    %1151 = stablehlo.add %1125, %1150 : tensor<1x16x2048xf32>  // model.layers.11
    %1152 = stablehlo.multiply %1151, %1151 : tensor<1x16x2048xf32>
    %1153 = stablehlo.reduce(%1152 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1154 = stablehlo.reshape %1153 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1155 = stablehlo.multiply %1154, %8 : tensor<1x16x1xf32>
    %1156 = stablehlo.add %1155, %10 : tensor<1x16x1xf32>
    %1157 = stablehlo.rsqrt %1156 : tensor<1x16x1xf32>
    %1158 = stablehlo.broadcast_in_dim %1157, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %1159 = stablehlo.multiply %1151, %1158 : tensor<1x16x2048xf32>
    %1160 = stablehlo.convert %model.layers.12.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1161 = stablehlo.broadcast_in_dim %1160, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %1162 = stablehlo.multiply %1159, %1161 : tensor<1x16x2048xf32>  // model.layers.12.input_layernorm
    %1163 = stablehlo.reshape %1162 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1164 = stablehlo.convert %model.layers.12.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1165 = stablehlo.dot_general %1163, %1164, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %1166 = stablehlo.reshape %1165 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.12.self_attn.q_proj
    %1167 = stablehlo.reshape %1166 : (tensor<1x16x2048xf32>) -> tensor<1x16x32x64xf32>
    %1168 = stablehlo.convert %model.layers.12.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1169 = stablehlo.dot_general %1163, %1168, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %1170 = stablehlo.reshape %1169 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.12.self_attn.k_proj
    %1171 = stablehlo.reshape %1170 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %1172 = stablehlo.convert %model.layers.12.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1173 = stablehlo.dot_general %1163, %1172, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %1174 = stablehlo.reshape %1173 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.12.self_attn.v_proj
    %1175 = stablehlo.reshape %1174 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %1176 = stablehlo.slice %1167 [0:1, 0:16, 0:32, 0:32] : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x32xf32>
    %1177 = stablehlo.slice %1167 [0:1, 0:16, 0:32, 32:64] : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x32xf32>
    %1178 = stablehlo.multiply %1176, %43 : tensor<1x16x32x32xf32>
    %1179 = stablehlo.multiply %1177, %45 : tensor<1x16x32x32xf32>
    %1180 = stablehlo.subtract %1178, %1179 : tensor<1x16x32x32xf32>
    %1181 = stablehlo.multiply %1177, %43 : tensor<1x16x32x32xf32>
    %1182 = stablehlo.multiply %1176, %45 : tensor<1x16x32x32xf32>
    %1183 = stablehlo.add %1181, %1182 : tensor<1x16x32x32xf32>
    %1184 = stablehlo.concatenate %1180, %1183, dim = 3 : (tensor<1x16x32x32xf32>, tensor<1x16x32x32xf32>) -> tensor<1x16x32x64xf32>
    %1185 = stablehlo.slice %1171 [0:1, 0:16, 0:8, 0:32] : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x32xf32>
    %1186 = stablehlo.slice %1171 [0:1, 0:16, 0:8, 32:64] : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x32xf32>
    %1187 = stablehlo.multiply %1185, %54 : tensor<1x16x8x32xf32>
    %1188 = stablehlo.multiply %1186, %56 : tensor<1x16x8x32xf32>
    %1189 = stablehlo.subtract %1187, %1188 : tensor<1x16x8x32xf32>
    %1190 = stablehlo.multiply %1186, %54 : tensor<1x16x8x32xf32>
    %1191 = stablehlo.multiply %1185, %56 : tensor<1x16x8x32xf32>
    %1192 = stablehlo.add %1190, %1191 : tensor<1x16x8x32xf32>
    %1193 = stablehlo.concatenate %1189, %1192, dim = 3 : (tensor<1x16x8x32xf32>, tensor<1x16x8x32xf32>) -> tensor<1x16x8x64xf32>
    %1194 = stablehlo.transpose %1193, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %1195 = stablehlo.dynamic_update_slice %model.layers.12.self_attn.keys, %1194, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1196 = stablehlo.transpose %1175, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %1197 = stablehlo.dynamic_update_slice %model.layers.12.self_attn.values, %1196, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1198 = stablehlo.reshape %1184 : (tensor<1x16x32x64xf32>) -> tensor<1x16x8x4x64xf32>
    %1199 = stablehlo.dot_general %1198, %1195, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x8x4x64xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x256xf32>
    %1200 = stablehlo.multiply %1199, %71 : tensor<1x8x16x4x256xf32>
    %1201 = stablehlo.select %83, %1200, %82 : (tensor<1x8x16x4x256xi1>, tensor<1x8x16x4x256xf32>, tensor<1x8x16x4x256xf32>) -> tensor<1x8x16x4x256xf32>
    %1202 = stablehlo.reduce(%1201 init: %85) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %1203 = stablehlo.reshape %1202 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %1204 = stablehlo.broadcast_in_dim %1203, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %1205 = stablehlo.subtract %1201, %1204 : tensor<1x8x16x4x256xf32>
    %1206 = stablehlo.exponential %1205 : tensor<1x8x16x4x256xf32>
    %1207 = stablehlo.reduce(%1206 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %1208 = stablehlo.reshape %1207 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %1209 = stablehlo.broadcast_in_dim %1208, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %1210 = stablehlo.divide %1206, %1209 : tensor<1x8x16x4x256xf32>
    %1211 = stablehlo.dot_general %1210, %1197, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x16x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x64xf32>
    %1212 = stablehlo.transpose %1211, dims = [0, 2, 1, 3, 4] : (tensor<1x8x16x4x64xf32>) -> tensor<1x16x8x4x64xf32>
    %1213 = stablehlo.reshape %1212 : (tensor<1x16x8x4x64xf32>) -> tensor<1x16x2048xf32>
    %1214 = stablehlo.reshape %1213 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1215 = stablehlo.convert %model.layers.12.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1216 = stablehlo.dot_general %1214, %1215, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %1217 = stablehlo.reshape %1216 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.12.self_attn.o_proj
    %1218 = stablehlo.add %1151, %1217 : tensor<1x16x2048xf32>
    %1219 = stablehlo.multiply %1218, %1218 : tensor<1x16x2048xf32>
    %1220 = stablehlo.reduce(%1219 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1221 = stablehlo.reshape %1220 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1222 = stablehlo.multiply %1221, %8 : tensor<1x16x1xf32>
    %1223 = stablehlo.add %1222, %10 : tensor<1x16x1xf32>
    %1224 = stablehlo.rsqrt %1223 : tensor<1x16x1xf32>
    %1225 = stablehlo.broadcast_in_dim %1224, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %1226 = stablehlo.multiply %1218, %1225 : tensor<1x16x2048xf32>
    %1227 = stablehlo.convert %model.layers.12.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1228 = stablehlo.broadcast_in_dim %1227, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %1229 = stablehlo.multiply %1226, %1228 : tensor<1x16x2048xf32>  // model.layers.12.post_attention_layernorm
    %1230 = stablehlo.reshape %1229 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1231 = stablehlo.convert %model.layers.12.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1232 = stablehlo.dot_general %1230, %1231, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %1233 = stablehlo.reshape %1232 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.12.mlp.gate_proj
    %1234 = stablehlo.logistic %1233 : tensor<1x16x8192xf32>
    %1235 = stablehlo.multiply %1233, %1234 : tensor<1x16x8192xf32>  // model.layers.12.mlp.act_fn
    %1236 = stablehlo.convert %model.layers.12.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1237 = stablehlo.dot_general %1230, %1236, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %1238 = stablehlo.reshape %1237 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.12.mlp.up_proj
    %1239 = stablehlo.multiply %1235, %1238 : tensor<1x16x8192xf32>
    %1240 = stablehlo.reshape %1239 : (tensor<1x16x8192xf32>) -> tensor<16x8192xf32>
    %1241 = stablehlo.convert %model.layers.12.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1242 = stablehlo.dot_general %1240, %1241, contracting_dims = [1] x [1] : (tensor<16x8192xf32>, tensor<2048x8192xf32>) -> tensor<16x2048xf32>
    %1243 = stablehlo.reshape %1242 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.12.mlp.down_proj
    %1244 = stablehlo.add %1218, %1243 : tensor<1x16x2048xf32>  // model.layers.12
    %1245 = stablehlo.multiply %1244, %1244 : tensor<1x16x2048xf32>
    %1246 = stablehlo.reduce(%1245 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1247 = stablehlo.reshape %1246 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1248 = stablehlo.multiply %1247, %8 : tensor<1x16x1xf32>
    %1249 = stablehlo.add %1248, %10 : tensor<1x16x1xf32>
    %1250 = stablehlo.rsqrt %1249 : tensor<1x16x1xf32>
    %1251 = stablehlo.broadcast_in_dim %1250, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %1252 = stablehlo.multiply %1244, %1251 : tensor<1x16x2048xf32>
    %1253 = stablehlo.convert %model.layers.13.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1254 = stablehlo.broadcast_in_dim %1253, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %1255 = stablehlo.multiply %1252, %1254 : tensor<1x16x2048xf32>  // model.layers.13.input_layernorm
    %1256 = stablehlo.reshape %1255 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1257 = stablehlo.convert %model.layers.13.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1258 = stablehlo.dot_general %1256, %1257, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %1259 = stablehlo.reshape %1258 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.13.self_attn.q_proj
    %1260 = stablehlo.reshape %1259 : (tensor<1x16x2048xf32>) -> tensor<1x16x32x64xf32>
    %1261 = stablehlo.convert %model.layers.13.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1262 = stablehlo.dot_general %1256, %1261, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %1263 = stablehlo.reshape %1262 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.13.self_attn.k_proj
    %1264 = stablehlo.reshape %1263 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %1265 = stablehlo.convert %model.layers.13.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1266 = stablehlo.dot_general %1256, %1265, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %1267 = stablehlo.reshape %1266 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.13.self_attn.v_proj
    %1268 = stablehlo.reshape %1267 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %1269 = stablehlo.slice %1260 [0:1, 0:16, 0:32, 0:32] : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x32xf32>
    %1270 = stablehlo.slice %1260 [0:1, 0:16, 0:32, 32:64] : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x32xf32>
    %1271 = stablehlo.multiply %1269, %43 : tensor<1x16x32x32xf32>
    %1272 = stablehlo.multiply %1270, %45 : tensor<1x16x32x32xf32>
    %1273 = stablehlo.subtract %1271, %1272 : tensor<1x16x32x32xf32>
    %1274 = stablehlo.multiply %1270, %43 : tensor<1x16x32x32xf32>
    %1275 = stablehlo.multiply %1269, %45 : tensor<1x16x32x32xf32>
    %1276 = stablehlo.add %1274, %1275 : tensor<1x16x32x32xf32>
    %1277 = stablehlo.concatenate %1273, %1276, dim = 3 : (tensor<1x16x32x32xf32>, tensor<1x16x32x32xf32>) -> tensor<1x16x32x64xf32>
    %1278 = stablehlo.slice %1264 [0:1, 0:16, 0:8, 0:32] : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x32xf32>
    %1279 = stablehlo.slice %1264 [0:1, 0:16, 0:8, 32:64] : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x32xf32>
    %1280 = stablehlo.multiply %1278, %54 : tensor<1x16x8x32xf32>
    %1281 = stablehlo.multiply %1279, %56 : tensor<1x16x8x32xf32>
    %1282 = stablehlo.subtract %1280, %1281 : tensor<1x16x8x32xf32>
    %1283 = stablehlo.multiply %1279, %54 : tensor<1x16x8x32xf32>
    %1284 = stablehlo.multiply %1278, %56 : tensor<1x16x8x32xf32>
    %1285 = stablehlo.add %1283, %1284 : tensor<1x16x8x32xf32>
    %1286 = stablehlo.concatenate %1282, %1285, dim = 3 : (tensor<1x16x8x32xf32>, tensor<1x16x8x32xf32>) -> tensor<1x16x8x64xf32>
    %1287 = stablehlo.transpose %1286, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %1288 = stablehlo.dynamic_update_slice %model.layers.13.self_attn.keys, %1287, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1289 = stablehlo.transpose %1268, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %1290 = stablehlo.dynamic_update_slice %model.layers.13.self_attn.values, %1289, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1291 = stablehlo.reshape %1277 : (tensor<1x16x32x64xf32>) -> tensor<1x16x8x4x64xf32>
    %1292 = stablehlo.dot_general %1291, %1288, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x8x4x64xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x256xf32>
    %1293 = stablehlo.multiply %1292, %71 : tensor<1x8x16x4x256xf32>
    %1294 = stablehlo.select %83, %1293, %82 : (tensor<1x8x16x4x256xi1>, tensor<1x8x16x4x256xf32>, tensor<1x8x16x4x256xf32>) -> tensor<1x8x16x4x256xf32>
    %1295 = stablehlo.reduce(%1294 init: %85) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %1296 = stablehlo.reshape %1295 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %1297 = stablehlo.broadcast_in_dim %1296, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %1298 = stablehlo.subtract %1294, %1297 : tensor<1x8x16x4x256xf32>
    %1299 = stablehlo.exponential %1298 : tensor<1x8x16x4x256xf32>
    %1300 = stablehlo.reduce(%1299 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %1301 = stablehlo.reshape %1300 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %1302 = stablehlo.broadcast_in_dim %1301, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %1303 = stablehlo.divide %1299, %1302 : tensor<1x8x16x4x256xf32>
    %1304 = stablehlo.dot_general %1303, %1290, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x16x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x64xf32>
    %1305 = stablehlo.transpose %1304, dims = [0, 2, 1, 3, 4] : (tensor<1x8x16x4x64xf32>) -> tensor<1x16x8x4x64xf32>
    %1306 = stablehlo.reshape %1305 : (tensor<1x16x8x4x64xf32>) -> tensor<1x16x2048xf32>
    %1307 = stablehlo.reshape %1306 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1308 = stablehlo.convert %model.layers.13.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1309 = stablehlo.dot_general %1307, %1308, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %1310 = stablehlo.reshape %1309 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.13.self_attn.o_proj
    %1311 = stablehlo.add %1244, %1310 : tensor<1x16x2048xf32>
    %1312 = stablehlo.multiply %1311, %1311 : tensor<1x16x2048xf32>
    %1313 = stablehlo.reduce(%1312 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1314 = stablehlo.reshape %1313 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1315 = stablehlo.multiply %1314, %8 : tensor<1x16x1xf32>
    %1316 = stablehlo.add %1315, %10 : tensor<1x16x1xf32>
    %1317 = stablehlo.rsqrt %1316 : tensor<1x16x1xf32>
    %1318 = stablehlo.broadcast_in_dim %1317, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %1319 = stablehlo.multiply %1311, %1318 : tensor<1x16x2048xf32>
    %1320 = stablehlo.convert %model.layers.13.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1321 = stablehlo.broadcast_in_dim %1320, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %1322 = stablehlo.multiply %1319, %1321 : tensor<1x16x2048xf32>  // model.layers.13.post_attention_layernorm
    %1323 = stablehlo.reshape %1322 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1324 = stablehlo.convert %model.layers.13.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1325 = stablehlo.dot_general %1323, %1324, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %1326 = stablehlo.reshape %1325 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.13.mlp.gate_proj
    %1327 = stablehlo.logistic %1326 : tensor<1x16x8192xf32>
    %1328 = stablehlo.multiply %1326, %1327 : tensor<1x16x8192xf32>  // model.layers.13.mlp.act_fn
    %1329 = stablehlo.convert %model.layers.13.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1330 = stablehlo.dot_general %1323, %1329, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %1331 = stablehlo.reshape %1330 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.13.mlp.up_proj
    %1332 = stablehlo.multiply %1328, %1331 : tensor<1x16x8192xf32>
    %1333 = stablehlo.reshape %1332 : (tensor<1x16x8192xf32>) -> tensor<16x8192xf32>
    %1334 = stablehlo.convert %model.layers.13.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1335 = stablehlo.dot_general %1333, %1334, contracting_dims = [1] x [1] : (tensor<16x8192xf32>, tensor<2048x8192xf32>) -> tensor<16x2048xf32>
    %1336 = stablehlo.reshape %1335 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.13.mlp.down_proj
    %1337 = stablehlo.add %1311, %1336 : tensor<1x16x2048xf32>  // model.layers.13
    %1338 = stablehlo.multiply %1337, %1337 : tensor<1x16x2048xf32>
    %1339 = stablehlo.reduce(%1338 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1340 = stablehlo.reshape %1339 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1341 = stablehlo.multiply %1340, %8 : tensor<1x16x1xf32>
    %1342 = stablehlo.add %1341, %10 : tensor<1x16x1xf32>
    %1343 = stablehlo.rsqrt %1342 : tensor<1x16x1xf32>
    %1344 = stablehlo.broadcast_in_dim %1343, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %1345 = stablehlo.multiply %1337, %1344 : tensor<1x16x2048xf32>
    %1346 = stablehlo.convert %model.layers.14.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1347 = stablehlo.broadcast_in_dim %1346, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %1348 = stablehlo.multiply %1345, %1347 : tensor<1x16x2048xf32>  // model.layers.14.input_layernorm
    %1349 = stablehlo.reshape %1348 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1350 = stablehlo.convert %model.layers.14.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1351 = stablehlo.dot_general %1349, %1350, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %1352 = stablehlo.reshape %1351 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.14.self_attn.q_proj
    %1353 = stablehlo.reshape %1352 : (tensor<1x16x2048xf32>) -> tensor<1x16x32x64xf32>
    %1354 = stablehlo.convert %model.layers.14.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1355 = stablehlo.dot_general %1349, %1354, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %1356 = stablehlo.reshape %1355 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.14.self_attn.k_proj
    %1357 = stablehlo.reshape %1356 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %1358 = stablehlo.convert %model.layers.14.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1359 = stablehlo.dot_general %1349, %1358, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %1360 = stablehlo.reshape %1359 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.14.self_attn.v_proj
    %1361 = stablehlo.reshape %1360 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %1362 = stablehlo.slice %1353 [0:1, 0:16, 0:32, 0:32] : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x32xf32>
    %1363 = stablehlo.slice %1353 [0:1, 0:16, 0:32, 32:64] : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x32xf32>
    %1364 = stablehlo.multiply %1362, %43 : tensor<1x16x32x32xf32>
    %1365 = stablehlo.multiply %1363, %45 : tensor<1x16x32x32xf32>
    %1366 = stablehlo.subtract %1364, %1365 : tensor<1x16x32x32xf32>
    %1367 = stablehlo.multiply %1363, %43 : tensor<1x16x32x32xf32>
    %1368 = stablehlo.multiply %1362, %45 : tensor<1x16x32x32xf32>
    %1369 = stablehlo.add %1367, %1368 : tensor<1x16x32x32xf32>
    %1370 = stablehlo.concatenate %1366, %1369, dim = 3 : (tensor<1x16x32x32xf32>, tensor<1x16x32x32xf32>) -> tensor<1x16x32x64xf32>
    %1371 = stablehlo.slice %1357 [0:1, 0:16, 0:8, 0:32] : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x32xf32>
    %1372 = stablehlo.slice %1357 [0:1, 0:16, 0:8, 32:64] : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x32xf32>
    %1373 = stablehlo.multiply %1371, %54 : tensor<1x16x8x32xf32>
    %1374 = stablehlo.multiply %1372, %56 : tensor<1x16x8x32xf32>
    %1375 = stablehlo.subtract %1373, %1374 : tensor<1x16x8x32xf32>
    %1376 = stablehlo.multiply %1372, %54 : tensor<1x16x8x32xf32>
    %1377 = stablehlo.multiply %1371, %56 : tensor<1x16x8x32xf32>
    %1378 = stablehlo.add %1376, %1377 : tensor<1x16x8x32xf32>
    %1379 = stablehlo.concatenate %1375, %1378, dim = 3 : (tensor<1x16x8x32xf32>, tensor<1x16x8x32xf32>) -> tensor<1x16x8x64xf32>
    %1380 = stablehlo.transpose %1379, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %1381 = stablehlo.dynamic_update_slice %model.layers.14.self_attn.keys, %1380, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1382 = stablehlo.transpose %1361, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %1383 = stablehlo.dynamic_update_slice %model.layers.14.self_attn.values, %1382, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1384 = stablehlo.reshape %1370 : (tensor<1x16x32x64xf32>) -> tensor<1x16x8x4x64xf32>
    %1385 = stablehlo.dot_general %1384, %1381, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x8x4x64xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x256xf32>
    %1386 = stablehlo.multiply %1385, %71 : tensor<1x8x16x4x256xf32>
    %1387 = stablehlo.select %83, %1386, %82 : (tensor<1x8x16x4x256xi1>, tensor<1x8x16x4x256xf32>, tensor<1x8x16x4x256xf32>) -> tensor<1x8x16x4x256xf32>
    %1388 = stablehlo.reduce(%1387 init: %85) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %1389 = stablehlo.reshape %1388 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %1390 = stablehlo.broadcast_in_dim %1389, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %1391 = stablehlo.subtract %1387, %1390 : tensor<1x8x16x4x256xf32>
    %1392 = stablehlo.exponential %1391 : tensor<1x8x16x4x256xf32>
    %1393 = stablehlo.reduce(%1392 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %1394 = stablehlo.reshape %1393 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %1395 = stablehlo.broadcast_in_dim %1394, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %1396 = stablehlo.divide %1392, %1395 : tensor<1x8x16x4x256xf32>
    %1397 = stablehlo.dot_general %1396, %1383, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x16x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x64xf32>
    %1398 = stablehlo.transpose %1397, dims = [0, 2, 1, 3, 4] : (tensor<1x8x16x4x64xf32>) -> tensor<1x16x8x4x64xf32>
    %1399 = stablehlo.reshape %1398 : (tensor<1x16x8x4x64xf32>) -> tensor<1x16x2048xf32>
    %1400 = stablehlo.reshape %1399 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1401 = stablehlo.convert %model.layers.14.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1402 = stablehlo.dot_general %1400, %1401, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %1403 = stablehlo.reshape %1402 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.14.self_attn.o_proj
    %1404 = stablehlo.add %1337, %1403 : tensor<1x16x2048xf32>
    %1405 = stablehlo.multiply %1404, %1404 : tensor<1x16x2048xf32>
    %1406 = stablehlo.reduce(%1405 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1407 = stablehlo.reshape %1406 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1408 = stablehlo.multiply %1407, %8 : tensor<1x16x1xf32>
    %1409 = stablehlo.add %1408, %10 : tensor<1x16x1xf32>
    %1410 = stablehlo.rsqrt %1409 : tensor<1x16x1xf32>
    %1411 = stablehlo.broadcast_in_dim %1410, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %1412 = stablehlo.multiply %1404, %1411 : tensor<1x16x2048xf32>
    %1413 = stablehlo.convert %model.layers.14.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1414 = stablehlo.broadcast_in_dim %1413, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %1415 = stablehlo.multiply %1412, %1414 : tensor<1x16x2048xf32>  // model.layers.14.post_attention_layernorm
    %1416 = stablehlo.reshape %1415 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1417 = stablehlo.convert %model.layers.14.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1418 = stablehlo.dot_general %1416, %1417, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %1419 = stablehlo.reshape %1418 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.14.mlp.gate_proj
    %1420 = stablehlo.logistic %1419 : tensor<1x16x8192xf32>
    %1421 = stablehlo.multiply %1419, %1420 : tensor<1x16x8192xf32>  // model.layers.14.mlp.act_fn
    %1422 = stablehlo.convert %model.layers.14.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1423 = stablehlo.dot_general %1416, %1422, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %1424 = stablehlo.reshape %1423 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.14.mlp.up_proj
    %1425 = stablehlo.multiply %1421, %1424 : tensor<1x16x8192xf32>
    %1426 = stablehlo.reshape %1425 : (tensor<1x16x8192xf32>) -> tensor<16x8192xf32>
    %1427 = stablehlo.convert %model.layers.14.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1428 = stablehlo.dot_general %1426, %1427, contracting_dims = [1] x [1] : (tensor<16x8192xf32>, tensor<2048x8192xf32>) -> tensor<16x2048xf32>
    %1429 = stablehlo.reshape %1428 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.14.mlp.down_proj
    %1430 = stablehlo.add %1404, %1429 : tensor<1x16x2048xf32>  // model.layers.14
    %1431 = stablehlo.multiply %1430, %1430 : tensor<1x16x2048xf32>
    %1432 = stablehlo.reduce(%1431 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1433 = stablehlo.reshape %1432 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1434 = stablehlo.multiply %1433, %8 : tensor<1x16x1xf32>
    %1435 = stablehlo.add %1434, %10 : tensor<1x16x1xf32>
    %1436 = stablehlo.rsqrt %1435 : tensor<1x16x1xf32>
    %1437 = stablehlo.broadcast_in_dim %1436, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %1438 = stablehlo.multiply %1430, %1437 : tensor<1x16x2048xf32>
    %1439 = stablehlo.convert %model.layers.15.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1440 = stablehlo.broadcast_in_dim %1439, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %1441 = stablehlo.multiply %1438, %1440 : tensor<1x16x2048xf32>  // model.layers.15.input_layernorm
    %1442 = stablehlo.reshape %1441 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1443 = stablehlo.convert %model.layers.15.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1444 = stablehlo.dot_general %1442, %1443, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %1445 = stablehlo.reshape %1444 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.15.self_attn.q_proj
    %1446 = stablehlo.reshape %1445 : (tensor<1x16x2048xf32>) -> tensor<1x16x32x64xf32>
    %1447 = stablehlo.convert %model.layers.15.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1448 = stablehlo.dot_general %1442, %1447, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %1449 = stablehlo.reshape %1448 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.15.self_attn.k_proj
    %1450 = stablehlo.reshape %1449 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %1451 = stablehlo.convert %model.layers.15.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1452 = stablehlo.dot_general %1442, %1451, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<512x2048xf32>) -> tensor<16x512xf32>
    %1453 = stablehlo.reshape %1452 : (tensor<16x512xf32>) -> tensor<1x16x512xf32>  // model.layers.15.self_attn.v_proj
    %1454 = stablehlo.reshape %1453 : (tensor<1x16x512xf32>) -> tensor<1x16x8x64xf32>
    %1455 = stablehlo.slice %1446 [0:1, 0:16, 0:32, 0:32] : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x32xf32>
    %1456 = stablehlo.slice %1446 [0:1, 0:16, 0:32, 32:64] : (tensor<1x16x32x64xf32>) -> tensor<1x16x32x32xf32>
    %1457 = stablehlo.multiply %1455, %43 : tensor<1x16x32x32xf32>
    %1458 = stablehlo.multiply %1456, %45 : tensor<1x16x32x32xf32>
    %1459 = stablehlo.subtract %1457, %1458 : tensor<1x16x32x32xf32>
    %1460 = stablehlo.multiply %1456, %43 : tensor<1x16x32x32xf32>
    %1461 = stablehlo.multiply %1455, %45 : tensor<1x16x32x32xf32>
    %1462 = stablehlo.add %1460, %1461 : tensor<1x16x32x32xf32>
    %1463 = stablehlo.concatenate %1459, %1462, dim = 3 : (tensor<1x16x32x32xf32>, tensor<1x16x32x32xf32>) -> tensor<1x16x32x64xf32>
    %1464 = stablehlo.slice %1450 [0:1, 0:16, 0:8, 0:32] : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x32xf32>
    %1465 = stablehlo.slice %1450 [0:1, 0:16, 0:8, 32:64] : (tensor<1x16x8x64xf32>) -> tensor<1x16x8x32xf32>
    %1466 = stablehlo.multiply %1464, %54 : tensor<1x16x8x32xf32>
    %1467 = stablehlo.multiply %1465, %56 : tensor<1x16x8x32xf32>
    %1468 = stablehlo.subtract %1466, %1467 : tensor<1x16x8x32xf32>
    %1469 = stablehlo.multiply %1465, %54 : tensor<1x16x8x32xf32>
    %1470 = stablehlo.multiply %1464, %56 : tensor<1x16x8x32xf32>
    %1471 = stablehlo.add %1469, %1470 : tensor<1x16x8x32xf32>
    %1472 = stablehlo.concatenate %1468, %1471, dim = 3 : (tensor<1x16x8x32xf32>, tensor<1x16x8x32xf32>) -> tensor<1x16x8x64xf32>
    %1473 = stablehlo.transpose %1472, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %1474 = stablehlo.dynamic_update_slice %model.layers.15.self_attn.keys, %1473, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1475 = stablehlo.transpose %1454, dims = [0, 2, 1, 3] : (tensor<1x16x8x64xf32>) -> tensor<1x8x16x64xf32>
    %1476 = stablehlo.dynamic_update_slice %model.layers.15.self_attn.values, %1475, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x16x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1477 = stablehlo.reshape %1463 : (tensor<1x16x32x64xf32>) -> tensor<1x16x8x4x64xf32>
    %1478 = stablehlo.dot_general %1477, %1474, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x16x8x4x64xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x256xf32>
    %1479 = stablehlo.multiply %1478, %71 : tensor<1x8x16x4x256xf32>
    %1480 = stablehlo.select %83, %1479, %82 : (tensor<1x8x16x4x256xi1>, tensor<1x8x16x4x256xf32>, tensor<1x8x16x4x256xf32>) -> tensor<1x8x16x4x256xf32>
    %1481 = stablehlo.reduce(%1480 init: %85) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %1482 = stablehlo.reshape %1481 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %1483 = stablehlo.broadcast_in_dim %1482, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %1484 = stablehlo.subtract %1480, %1483 : tensor<1x8x16x4x256xf32>
    %1485 = stablehlo.exponential %1484 : tensor<1x8x16x4x256xf32>
    %1486 = stablehlo.reduce(%1485 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x8x16x4x256xf32>, tensor<f32>) -> tensor<1x8x16x4xf32>
    %1487 = stablehlo.reshape %1486 : (tensor<1x8x16x4xf32>) -> tensor<1x8x16x4x1xf32>
    %1488 = stablehlo.broadcast_in_dim %1487, dims = [0, 1, 2, 3, 4] : (tensor<1x8x16x4x1xf32>) -> tensor<1x8x16x4x256xf32>
    %1489 = stablehlo.divide %1485, %1488 : tensor<1x8x16x4x256xf32>
    %1490 = stablehlo.dot_general %1489, %1476, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x16x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x16x4x64xf32>
    %1491 = stablehlo.transpose %1490, dims = [0, 2, 1, 3, 4] : (tensor<1x8x16x4x64xf32>) -> tensor<1x16x8x4x64xf32>
    %1492 = stablehlo.reshape %1491 : (tensor<1x16x8x4x64xf32>) -> tensor<1x16x2048xf32>
    %1493 = stablehlo.reshape %1492 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1494 = stablehlo.convert %model.layers.15.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1495 = stablehlo.dot_general %1493, %1494, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<2048x2048xf32>) -> tensor<16x2048xf32>
    %1496 = stablehlo.reshape %1495 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.15.self_attn.o_proj
    %1497 = stablehlo.add %1430, %1496 : tensor<1x16x2048xf32>
    %1498 = stablehlo.multiply %1497, %1497 : tensor<1x16x2048xf32>
    %1499 = stablehlo.reduce(%1498 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1500 = stablehlo.reshape %1499 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1501 = stablehlo.multiply %1500, %8 : tensor<1x16x1xf32>
    %1502 = stablehlo.add %1501, %10 : tensor<1x16x1xf32>
    %1503 = stablehlo.rsqrt %1502 : tensor<1x16x1xf32>
    %1504 = stablehlo.broadcast_in_dim %1503, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %1505 = stablehlo.multiply %1497, %1504 : tensor<1x16x2048xf32>
    %1506 = stablehlo.convert %model.layers.15.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1507 = stablehlo.broadcast_in_dim %1506, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %1508 = stablehlo.multiply %1505, %1507 : tensor<1x16x2048xf32>  // model.layers.15.post_attention_layernorm
    %1509 = stablehlo.reshape %1508 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1510 = stablehlo.convert %model.layers.15.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1511 = stablehlo.dot_general %1509, %1510, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %1512 = stablehlo.reshape %1511 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.15.mlp.gate_proj
    %1513 = stablehlo.logistic %1512 : tensor<1x16x8192xf32>
    %1514 = stablehlo.multiply %1512, %1513 : tensor<1x16x8192xf32>  // model.layers.15.mlp.act_fn
    %1515 = stablehlo.convert %model.layers.15.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1516 = stablehlo.dot_general %1509, %1515, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<8192x2048xf32>) -> tensor<16x8192xf32>
    %1517 = stablehlo.reshape %1516 : (tensor<16x8192xf32>) -> tensor<1x16x8192xf32>  // model.layers.15.mlp.up_proj
    %1518 = stablehlo.multiply %1514, %1517 : tensor<1x16x8192xf32>
    %1519 = stablehlo.reshape %1518 : (tensor<1x16x8192xf32>) -> tensor<16x8192xf32>
    %1520 = stablehlo.convert %model.layers.15.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1521 = stablehlo.dot_general %1519, %1520, contracting_dims = [1] x [1] : (tensor<16x8192xf32>, tensor<2048x8192xf32>) -> tensor<16x2048xf32>
    %1522 = stablehlo.reshape %1521 : (tensor<16x2048xf32>) -> tensor<1x16x2048xf32>  // model.layers.15.mlp.down_proj
    %1523 = stablehlo.add %1497, %1522 : tensor<1x16x2048xf32>  // model.layers.15
    %1524 = stablehlo.multiply %1523, %1523 : tensor<1x16x2048xf32>
    %1525 = stablehlo.reduce(%1524 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2048xf32>, tensor<f32>) -> tensor<1x16xf32>
    %1526 = stablehlo.reshape %1525 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %1527 = stablehlo.multiply %1526, %8 : tensor<1x16x1xf32>
    %1528 = stablehlo.add %1527, %10 : tensor<1x16x1xf32>
    %1529 = stablehlo.rsqrt %1528 : tensor<1x16x1xf32>
    %1530 = stablehlo.broadcast_in_dim %1529, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2048xf32>
    %1531 = stablehlo.multiply %1523, %1530 : tensor<1x16x2048xf32>
    %1532 = stablehlo.convert %model.norm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1533 = stablehlo.broadcast_in_dim %1532, dims = [2] : (tensor<2048xf32>) -> tensor<1x16x2048xf32>
    %1534 = stablehlo.multiply %1531, %1533 : tensor<1x16x2048xf32>  // model.norm
    %1535 = stablehlo.reshape %1534 : (tensor<1x16x2048xf32>) -> tensor<16x2048xf32>
    %1536 = stablehlo.convert %model.embed_tokens.weight : (tensor<128256x2048xbf16>) -> tensor<128256x2048xf32>
    %1537 = stablehlo.dot_general %1535, %1536, contracting_dims = [1] x [1] : (tensor<16x2048xf32>, tensor<128256x2048xf32>) -> tensor<16x128256xf32>
    %1538 = stablehlo.reshape %1537 : (tensor<16x128256xf32>) -> tensor<1x16x128256xf32>  // lm_head
    return %1538, %66, %68, %172, %174, %265, %267, %358, %360, %451, %453, %544, %546, %637, %639, %730, %732, %823, %825, %916, %918, %1009, %1011, %1102, %1104, %1195, %1197, %1288, %1290, %1381, %1383, %1474, %1476 : tensor<1x16x128256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>
  }
}
