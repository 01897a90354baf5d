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
    %model.layers.0.self_attn.keys: tensor<4x8x256x64xf32> {iree.abi.output = 1 : index},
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
    %model.layers.1.self_attn.keys: tensor<4x8x256x64xf32> {iree.abi.output = 3 : index},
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
    %model.layers.2.self_attn.keys: tensor<4x8x256x64xf32> {iree.abi.output = 5 : index},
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
    %model.layers.3.self_attn.keys: tensor<4x8x256x64xf32> {iree.abi.output = 7 : index},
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
    %model.layers.4.self_attn.keys: tensor<4x8x256x64xf32> {iree.abi.output = 9 : index},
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
    %model.layers.5.self_attn.keys: tensor<4x8x256x64xf32> {iree.abi.output = 11 : index},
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
    %model.layers.6.self_attn.keys: tensor<4x8x256x64xf32> {iree.abi.output = 13 : index},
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
    %model.layers.7.self_attn.keys: tensor<4x8x256x64xf32> {iree.abi.output = 15 : index},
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
    %model.layers.8.self_attn.keys: tensor<4x8x256x64xf32> {iree.abi.output = 17 : index},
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
    %model.layers.9.self_attn.keys: tensor<4x8x256x64xf32> {iree.abi.output = 19 : index},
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
    %model.layers.10.self_attn.keys: tensor<4x8x256x64xf32> {iree.abi.output = 21 : index},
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
    %model.layers.11.self_attn.keys: tensor<4x8x256x64xf32> {iree.abi.output = 23 : index},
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
    %model.layers.12.self_attn.keys: tensor<4x8x256x64xf32> {iree.abi.output = 25 : index},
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
    %model.layers.13.self_attn.keys: tensor<4x8x256x64xf32> {iree.abi.output = 27 : index},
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
    %model.layers.14.self_attn.keys: tensor<4x8x256x64xf32> {iree.abi.output = 29 : index},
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
    %model.layers.15.self_attn.keys: tensor<4x8x256x64xf32> {iree.abi.output = 31 : index},
    %model.layers.15.self_attn.values: tensor<4x8x256x64xf32> {iree.abi.output = 32 : index},
    %model.layers.15.self_attn.o_proj.weight: tensor<2048x2048xbf16>,
    %model.layers.15.post_attention_layernorm.weight: tensor<2048xbf16>,
    %model.layers.15.mlp.gate_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.15.mlp.up_proj.weight: tensor<8192x2048xbf16>,
    %model.layers.15.mlp.down_proj.weight: tensor<2048x8192xbf16>,
    %model.norm.weight: tensor<2048xbf16>
  ) -> (tensor<4x1x128256xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>) {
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
    %36 = stablehlo.slice %35 [0:4, 0:1, 0:1, 0:32] : (tensor<4x1x2x32xf32>) -> tensor<4x1x1x32xf32>
    %37 = stablehlo.slice %35 [0:4, 0:1, 1:2, 0:32] : (tensor<4x1x2x32xf32>) -> tensor<4x1x1x32xf32>
    %38 = stablehlo.slice %21 [0:4, 0:1, 0:32, 0:32] : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x32xf32>
    %39 = stablehlo.slice %21 [0:4, 0:1, 0:32, 32:64] : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x32xf32>
    %40 = stablehlo.broadcast_in_dim %36, dims = [0, 1, 2, 3] : (tensor<4x1x1x32xf32>) -> tensor<4x1x32x32xf32>
    %41 = stablehlo.multiply %38, %40 : tensor<4x1x32x32xf32>
    %42 = stablehlo.broadcast_in_dim %37, dims = [0, 1, 2, 3] : (tensor<4x1x1x32xf32>) -> tensor<4x1x32x32xf32>
    %43 = stablehlo.multiply %39, %42 : tensor<4x1x32x32xf32>
    %44 = stablehlo.subtract %41, %43 : tensor<4x1x32x32xf32>
    %45 = stablehlo.multiply %39, %40 : tensor<4x1x32x32xf32>
    %46 = stablehlo.multiply %38, %42 : tensor<4x1x32x32xf32>
    %47 = stablehlo.add %45, %46 : tensor<4x1x32x32xf32>
    %48 = stablehlo.concatenate %44, %47, dim = 3 : (tensor<4x1x32x32xf32>, tensor<4x1x32x32xf32>) -> tensor<4x1x32x64xf32>
    %49 = stablehlo.slice %25 [0:4, 0:1, 0:8, 0:32] : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x32xf32>
    %50 = stablehlo.slice %25 [0:4, 0:1, 0:8, 32:64] : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x32xf32>
    %51 = stablehlo.broadcast_in_dim %36, dims = [0, 1, 2, 3] : (tensor<4x1x1x32xf32>) -> tensor<4x1x8x32xf32>
    %52 = stablehlo.multiply %49, %51 : tensor<4x1x8x32xf32>
    %53 = stablehlo.broadcast_in_dim %37, dims = [0, 1, 2, 3] : (tensor<4x1x1x32xf32>) -> tensor<4x1x8x32xf32>
    %54 = stablehlo.multiply %50, %53 : tensor<4x1x8x32xf32>
    %55 = stablehlo.subtract %52, %54 : tensor<4x1x8x32xf32>
    %56 = stablehlo.multiply %50, %51 : tensor<4x1x8x32xf32>
    %57 = stablehlo.multiply %49, %53 : tensor<4x1x8x32xf32>
    %58 = stablehlo.add %56, %57 : tensor<4x1x8x32xf32>
    %59 = stablehlo.concatenate %55, %58, dim = 3 : (tensor<4x1x8x32xf32>, tensor<4x1x8x32xf32>) -> tensor<4x1x8x64xf32>
    %60 = stablehlo.transpose %59, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %61 = stablehlo.constant dense<0> : tensor<i32>
    %62 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %63 = stablehlo.reshape %62 : (tensor<1xi32>) -> tensor<i32>
    %64 = stablehlo.slice %60 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %65 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %64, %61, %61, %63, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %66 = stablehlo.constant dense<1> : tensor<i32>
    %67 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %68 = stablehlo.reshape %67 : (tensor<1xi32>) -> tensor<i32>
    %69 = stablehlo.slice %60 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %70 = stablehlo.dynamic_update_slice %65, %69, %66, %61, %68, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %71 = stablehlo.constant dense<2> : tensor<i32>
    %72 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %73 = stablehlo.reshape %72 : (tensor<1xi32>) -> tensor<i32>
    %74 = stablehlo.slice %60 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %75 = stablehlo.dynamic_update_slice %70, %74, %71, %61, %73, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %76 = stablehlo.constant dense<3> : tensor<i32>
    %77 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %78 = stablehlo.reshape %77 : (tensor<1xi32>) -> tensor<i32>
    %79 = stablehlo.slice %60 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %80 = stablehlo.dynamic_update_slice %75, %79, %76, %61, %78, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %81 = stablehlo.transpose %29, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %82 = stablehlo.slice %81 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %83 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %82, %61, %61, %63, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %84 = stablehlo.slice %81 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %85 = stablehlo.dynamic_update_slice %83, %84, %66, %61, %68, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %86 = stablehlo.slice %81 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %87 = stablehlo.dynamic_update_slice %85, %86, %71, %61, %73, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %88 = stablehlo.slice %81 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %89 = stablehlo.dynamic_update_slice %87, %88, %76, %61, %78, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %90 = stablehlo.reshape %48 : (tensor<4x1x32x64xf32>) -> tensor<4x1x8x4x64xf32>
    %91 = stablehlo.dot_general %90, %80, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x8x4x64xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x256xf32>
    %92 = stablehlo.constant dense<1.25000000e-1> : tensor<4x8x1x4x256xf32>
    %93 = stablehlo.multiply %91, %92 : tensor<4x8x1x4x256xf32>
    %94 = stablehlo.reshape %33 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %95 = stablehlo.iota dim = 0 : tensor<256xi32>
    %96 = stablehlo.broadcast_in_dim %94, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %97 = stablehlo.broadcast_in_dim %95, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %98 = stablehlo.subtract %96, %97 : tensor<4x1x256xi32>
    %99 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %100 = stablehlo.compare GE, %98, %99 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %101 = stablehlo.reshape %100 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %102 = stablehlo.reshape %101 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %103 = stablehlo.constant dense<0xFF800000> : tensor<4x8x1x4x256xf32>
    %104 = stablehlo.broadcast_in_dim %102, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x8x1x4x256xi1>
    %105 = stablehlo.select %104, %93, %103 : (tensor<4x8x1x4x256xi1>, tensor<4x8x1x4x256xf32>, tensor<4x8x1x4x256xf32>) -> tensor<4x8x1x4x256xf32>
    %106 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %107 = stablehlo.reduce(%105 init: %106) applies stablehlo.maximum across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %108 = stablehlo.reshape %107 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %109 = stablehlo.broadcast_in_dim %108, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %110 = stablehlo.subtract %105, %109 : tensor<4x8x1x4x256xf32>
    %111 = stablehlo.exponential %110 : tensor<4x8x1x4x256xf32>
    %112 = stablehlo.reduce(%111 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %113 = stablehlo.reshape %112 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %114 = stablehlo.broadcast_in_dim %113, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %115 = stablehlo.divide %111, %114 : tensor<4x8x1x4x256xf32>
    %116 = stablehlo.dot_general %115, %89, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x8x1x4x256xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x64xf32>
    %117 = stablehlo.transpose %116, dims = [0, 2, 1, 3, 4] : (tensor<4x8x1x4x64xf32>) -> tensor<4x1x8x4x64xf32>
    %118 = stablehlo.reshape %117 : (tensor<4x1x8x4x64xf32>) -> tensor<4x1x2048xf32>
    %119 = stablehlo.reshape %118 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %120 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %121 = stablehlo.dot_general %119, %120, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %122 = stablehlo.reshape %121 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.0.self_attn.o_proj
    %123 = stablehlo.add %2, %122 : tensor<4x1x2048xf32>
    %124 = stablehlo.multiply %123, %123 : tensor<4x1x2048xf32>
    %125 = stablehlo.reduce(%124 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %126 = stablehlo.reshape %125 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %127 = stablehlo.multiply %126, %7 : tensor<4x1x1xf32>
    %128 = stablehlo.add %127, %9 : tensor<4x1x1xf32>
    %129 = stablehlo.rsqrt %128 : tensor<4x1x1xf32>
    %130 = stablehlo.broadcast_in_dim %129, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %131 = stablehlo.multiply %123, %130 : tensor<4x1x2048xf32>
    %132 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %133 = stablehlo.broadcast_in_dim %132, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %134 = stablehlo.multiply %131, %133 : tensor<4x1x2048xf32>  // model.layers.0.post_attention_layernorm
    %135 = stablehlo.reshape %134 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %136 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %137 = stablehlo.dot_general %135, %136, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %138 = stablehlo.reshape %137 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.0.mlp.gate_proj
    %139 = stablehlo.logistic %138 : tensor<4x1x8192xf32>
    %140 = stablehlo.multiply %138, %139 : tensor<4x1x8192xf32>  // model.layers.0.mlp.act_fn
    %141 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %142 = stablehlo.dot_general %135, %141, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %143 = stablehlo.reshape %142 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.0.mlp.up_proj
    %144 = stablehlo.multiply %140, %143 : tensor<4x1x8192xf32>
    %145 = stablehlo.reshape %144 : (tensor<4x1x8192xf32>) -> tensor<4x8192xf32>
    %146 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %147 = stablehlo.dot_general %145, %146, contracting_dims = [1] x [1] : (tensor<4x8192xf32>, tensor<2048x8192xf32>) -> tensor<4x2048xf32>
    %148 = stablehlo.reshape %147 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.0.mlp.down_proj
    %149 = stablehlo.add %123, %148 : tensor<4x1x2048xf32>  // model.layers.0
    %150 = stablehlo.multiply %149, %149 : tensor<4x1x2048xf32>
    %151 = stablehlo.reduce(%150 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %152 = stablehlo.reshape %151 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %153 = stablehlo.multiply %152, %7 : tensor<4x1x1xf32>
    %154 = stablehlo.add %153, %9 : tensor<4x1x1xf32>
    %155 = stablehlo.rsqrt %154 : tensor<4x1x1xf32>
    %156 = stablehlo.broadcast_in_dim %155, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %157 = stablehlo.multiply %149, %156 : tensor<4x1x2048xf32>
    %158 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %159 = stablehlo.broadcast_in_dim %158, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %160 = stablehlo.multiply %157, %159 : tensor<4x1x2048xf32>  // model.layers.1.input_layernorm
    %161 = stablehlo.reshape %160 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %162 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %163 = stablehlo.dot_general %161, %162, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %164 = stablehlo.reshape %163 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.1.self_attn.q_proj
    %165 = stablehlo.reshape %164 : (tensor<4x1x2048xf32>) -> tensor<4x1x32x64xf32>
    %166 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %167 = stablehlo.dot_general %161, %166, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %168 = stablehlo.reshape %167 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.1.self_attn.k_proj
    %169 = stablehlo.reshape %168 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %170 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %171 = stablehlo.dot_general %161, %170, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %172 = stablehlo.reshape %171 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.1.self_attn.v_proj
    %173 = stablehlo.reshape %172 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %174 = stablehlo.slice %165 [0:4, 0:1, 0:32, 0:32] : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x32xf32>
    %175 = stablehlo.slice %165 [0:4, 0:1, 0:32, 32:64] : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x32xf32>
    %176 = stablehlo.multiply %174, %40 : tensor<4x1x32x32xf32>
    %177 = stablehlo.multiply %175, %42 : tensor<4x1x32x32xf32>
    %178 = stablehlo.subtract %176, %177 : tensor<4x1x32x32xf32>
    %179 = stablehlo.multiply %175, %40 : tensor<4x1x32x32xf32>
    %180 = stablehlo.multiply %174, %42 : tensor<4x1x32x32xf32>
    %181 = stablehlo.add %179, %180 : tensor<4x1x32x32xf32>
    %182 = stablehlo.concatenate %178, %181, dim = 3 : (tensor<4x1x32x32xf32>, tensor<4x1x32x32xf32>) -> tensor<4x1x32x64xf32>
    %183 = stablehlo.slice %169 [0:4, 0:1, 0:8, 0:32] : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x32xf32>
    %184 = stablehlo.slice %169 [0:4, 0:1, 0:8, 32:64] : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x32xf32>
    %185 = stablehlo.multiply %183, %51 : tensor<4x1x8x32xf32>
    %186 = stablehlo.multiply %184, %53 : tensor<4x1x8x32xf32>
    %187 = stablehlo.subtract %185, %186 : tensor<4x1x8x32xf32>
    %188 = stablehlo.multiply %184, %51 : tensor<4x1x8x32xf32>
    %189 = stablehlo.multiply %183, %53 : tensor<4x1x8x32xf32>
    %190 = stablehlo.add %188, %189 : tensor<4x1x8x32xf32>
    %191 = stablehlo.concatenate %187, %190, dim = 3 : (tensor<4x1x8x32xf32>, tensor<4x1x8x32xf32>) -> tensor<4x1x8x64xf32>
    %192 = stablehlo.transpose %191, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %193 = stablehlo.slice %192 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %194 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %193, %61, %61, %63, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %195 = stablehlo.slice %192 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %196 = stablehlo.dynamic_update_slice %194, %195, %66, %61, %68, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %197 = stablehlo.slice %192 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %198 = stablehlo.dynamic_update_slice %196, %197, %71, %61, %73, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %199 = stablehlo.slice %192 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %200 = stablehlo.dynamic_update_slice %198, %199, %76, %61, %78, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %201 = stablehlo.transpose %173, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %202 = stablehlo.slice %201 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %203 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %202, %61, %61, %63, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %204 = stablehlo.slice %201 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %205 = stablehlo.dynamic_update_slice %203, %204, %66, %61, %68, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %206 = stablehlo.slice %201 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %207 = stablehlo.dynamic_update_slice %205, %206, %71, %61, %73, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %208 = stablehlo.slice %201 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %209 = stablehlo.dynamic_update_slice %207, %208, %76, %61, %78, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %210 = stablehlo.reshape %182 : (tensor<4x1x32x64xf32>) -> tensor<4x1x8x4x64xf32>
    %211 = stablehlo.dot_general %210, %200, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x8x4x64xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x256xf32>
    %212 = stablehlo.multiply %211, %92 : tensor<4x8x1x4x256xf32>
    %213 = stablehlo.select %104, %212, %103 : (tensor<4x8x1x4x256xi1>, tensor<4x8x1x4x256xf32>, tensor<4x8x1x4x256xf32>) -> tensor<4x8x1x4x256xf32>
    %214 = stablehlo.reduce(%213 init: %106) applies stablehlo.maximum across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %215 = stablehlo.reshape %214 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %216 = stablehlo.broadcast_in_dim %215, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %217 = stablehlo.subtract %213, %216 : tensor<4x8x1x4x256xf32>
    %218 = stablehlo.exponential %217 : tensor<4x8x1x4x256xf32>
    %219 = stablehlo.reduce(%218 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %220 = stablehlo.reshape %219 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %221 = stablehlo.broadcast_in_dim %220, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %222 = stablehlo.divide %218, %221 : tensor<4x8x1x4x256xf32>
    %223 = stablehlo.dot_general %222, %209, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x8x1x4x256xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x64xf32>
    %224 = stablehlo.transpose %223, dims = [0, 2, 1, 3, 4] : (tensor<4x8x1x4x64xf32>) -> tensor<4x1x8x4x64xf32>
    %225 = stablehlo.reshape %224 : (tensor<4x1x8x4x64xf32>) -> tensor<4x1x2048xf32>
    %226 = stablehlo.reshape %225 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %227 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %228 = stablehlo.dot_general %226, %227, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %229 = stablehlo.reshape %228 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.1.self_attn.o_proj
    %230 = stablehlo.add %149, %229 : tensor<4x1x2048xf32>
    %231 = stablehlo.multiply %230, %230 : tensor<4x1x2048xf32>
    %232 = stablehlo.reduce(%231 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %233 = stablehlo.reshape %232 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %234 = stablehlo.multiply %233, %7 : tensor<4x1x1xf32>
    %235 = stablehlo.add %234, %9 : tensor<4x1x1xf32>
    %236 = stablehlo.rsqrt %235 : tensor<4x1x1xf32>
    %237 = stablehlo.broadcast_in_dim %236, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %238 = stablehlo.multiply %230, %237 : tensor<4x1x2048xf32>
    %239 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %240 = stablehlo.broadcast_in_dim %239, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %241 = stablehlo.multiply %238, %240 : tensor<4x1x2048xf32>  // model.layers.1.post_attention_layernorm
    %242 = stablehlo.reshape %241 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %243 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %244 = stablehlo.dot_general %242, %243, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %245 = stablehlo.reshape %244 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.1.mlp.gate_proj
    %246 = stablehlo.logistic %245 : tensor<4x1x8192xf32>
    %247 = stablehlo.multiply %245, %246 : tensor<4x1x8192xf32>  // model.layers.1.mlp.act_fn
    %248 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %249 = stablehlo.dot_general %242, %248, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %250 = stablehlo.reshape %249 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.1.mlp.up_proj
    %251 = stablehlo.multiply %247, %250 : tensor<4x1x8192xf32>
    %252 = stablehlo.reshape %251 : (tensor<4x1x8192xf32>) -> tensor<4x8192xf32>
    %253 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %254 = stablehlo.dot_general %252, %253, contracting_dims = [1] x [1] : (tensor<4x8192xf32>, tensor<2048x8192xf32>) -> tensor<4x2048xf32>
    %255 = stablehlo.reshape %254 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.1.mlp.down_proj
    %256 = stablehlo.add %230, %255 : tensor<4x1x2048xf32>  // model.layers.1
    %257 = stablehlo.multiply %256, %256 : tensor<4x1x2048xf32>
    %258 = stablehlo.reduce(%257 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %259 = stablehlo.reshape %258 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %260 = stablehlo.multiply %259, %7 : tensor<4x1x1xf32>
    %261 = stablehlo.add %260, %9 : tensor<4x1x1xf32>
    %262 = stablehlo.rsqrt %261 : tensor<4x1x1xf32>
    %263 = stablehlo.broadcast_in_dim %262, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %264 = stablehlo.multiply %256, %263 : tensor<4x1x2048xf32>
    %265 = stablehlo.convert %model.layers.2.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %266 = stablehlo.broadcast_in_dim %265, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %267 = stablehlo.multiply %264, %266 : tensor<4x1x2048xf32>  // model.layers.2.input_layernorm
    %268 = stablehlo.reshape %267 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %269 = stablehlo.convert %model.layers.2.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %270 = stablehlo.dot_general %268, %269, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %271 = stablehlo.reshape %270 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.2.self_attn.q_proj
    %272 = stablehlo.reshape %271 : (tensor<4x1x2048xf32>) -> tensor<4x1x32x64xf32>
    %273 = stablehlo.convert %model.layers.2.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %274 = stablehlo.dot_general %268, %273, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %275 = stablehlo.reshape %274 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.2.self_attn.k_proj
    %276 = stablehlo.reshape %275 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %277 = stablehlo.convert %model.layers.2.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %278 = stablehlo.dot_general %268, %277, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %279 = stablehlo.reshape %278 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.2.self_attn.v_proj
    %280 = stablehlo.reshape %279 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %281 = stablehlo.slice %272 [0:4, 0:1, 0:32, 0:32] : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x32xf32>
    %282 = stablehlo.slice %272 [0:4, 0:1, 0:32, 32:64] : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x32xf32>
    %283 = stablehlo.multiply %281, %40 : tensor<4x1x32x32xf32>
    %284 = stablehlo.multiply %282, %42 : tensor<4x1x32x32xf32>
    %285 = stablehlo.subtract %283, %284 : tensor<4x1x32x32xf32>
    %286 = stablehlo.multiply %282, %40 : tensor<4x1x32x32xf32>
    %287 = stablehlo.multiply %281, %42 : tensor<4x1x32x32xf32>
    %288 = stablehlo.add %286, %287 : tensor<4x1x32x32xf32>
    %289 = stablehlo.concatenate %285, %288, dim = 3 : (tensor<4x1x32x32xf32>, tensor<4x1x32x32xf32>) -> tensor<4x1x32x64xf32>
    %290 = stablehlo.slice %276 [0:4, 0:1, 0:8, 0:32] : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x32xf32>
    %291 = stablehlo.slice %276 [0:4, 0:1, 0:8, 32:64] : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x32xf32>
    %292 = stablehlo.multiply %290, %51 : tensor<4x1x8x32xf32>
    %293 = stablehlo.multiply %291, %53 : tensor<4x1x8x32xf32>
    %294 = stablehlo.subtract %292, %293 : tensor<4x1x8x32xf32>
    %295 = stablehlo.multiply %291, %51 : tensor<4x1x8x32xf32>
    %296 = stablehlo.multiply %290, %53 : tensor<4x1x8x32xf32>
    %297 = stablehlo.add %295, %296 : tensor<4x1x8x32xf32>
    %298 = stablehlo.concatenate %294, %297, dim = 3 : (tensor<4x1x8x32xf32>, tensor<4x1x8x32xf32>) -> tensor<4x1x8x64xf32>
    %299 = stablehlo.transpose %298, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %300 = stablehlo.slice %299 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %301 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.keys, %300, %61, %61, %63, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %302 = stablehlo.slice %299 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %303 = stablehlo.dynamic_update_slice %301, %302, %66, %61, %68, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %304 = stablehlo.slice %299 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %305 = stablehlo.dynamic_update_slice %303, %304, %71, %61, %73, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %306 = stablehlo.slice %299 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %307 = stablehlo.dynamic_update_slice %305, %306, %76, %61, %78, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %308 = stablehlo.transpose %280, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %309 = stablehlo.slice %308 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %310 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.values, %309, %61, %61, %63, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %311 = stablehlo.slice %308 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %312 = stablehlo.dynamic_update_slice %310, %311, %66, %61, %68, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %313 = stablehlo.slice %308 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %314 = stablehlo.dynamic_update_slice %312, %313, %71, %61, %73, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %315 = stablehlo.slice %308 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %316 = stablehlo.dynamic_update_slice %314, %315, %76, %61, %78, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %317 = stablehlo.reshape %289 : (tensor<4x1x32x64xf32>) -> tensor<4x1x8x4x64xf32>
    %318 = stablehlo.dot_general %317, %307, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x8x4x64xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x256xf32>
    %319 = stablehlo.multiply %318, %92 : tensor<4x8x1x4x256xf32>
    %320 = stablehlo.select %104, %319, %103 : (tensor<4x8x1x4x256xi1>, tensor<4x8x1x4x256xf32>, tensor<4x8x1x4x256xf32>) -> tensor<4x8x1x4x256xf32>
    %321 = stablehlo.reduce(%320 init: %106) applies stablehlo.maximum across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %322 = stablehlo.reshape %321 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %323 = stablehlo.broadcast_in_dim %322, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %324 = stablehlo.subtract %320, %323 : tensor<4x8x1x4x256xf32>
    %325 = stablehlo.exponential %324 : tensor<4x8x1x4x256xf32>
    %326 = stablehlo.reduce(%325 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %327 = stablehlo.reshape %326 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %328 = stablehlo.broadcast_in_dim %327, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %329 = stablehlo.divide %325, %328 : tensor<4x8x1x4x256xf32>
    %330 = stablehlo.dot_general %329, %316, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x8x1x4x256xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x64xf32>
    %331 = stablehlo.transpose %330, dims = [0, 2, 1, 3, 4] : (tensor<4x8x1x4x64xf32>) -> tensor<4x1x8x4x64xf32>
    %332 = stablehlo.reshape %331 : (tensor<4x1x8x4x64xf32>) -> tensor<4x1x2048xf32>
    %333 = stablehlo.reshape %332 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %334 = stablehlo.convert %model.layers.2.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %335 = stablehlo.dot_general %333, %334, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %336 = stablehlo.reshape %335 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.2.self_attn.o_proj
    %337 = stablehlo.add %256, %336 : tensor<4x1x2048xf32>
    %338 = stablehlo.multiply %337, %337 : tensor<4x1x2048xf32>
    %339 = stablehlo.reduce(%338 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %340 = stablehlo.reshape %339 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %341 = stablehlo.multiply %340, %7 : tensor<4x1x1xf32>
    %342 = stablehlo.add %341, %9 : tensor<4x1x1xf32>
    %343 = stablehlo.rsqrt %342 : tensor<4x1x1xf32>
    %344 = stablehlo.broadcast_in_dim %343, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %345 = stablehlo.multiply %337, %344 : tensor<4x1x2048xf32>
    %346 = stablehlo.convert %model.layers.2.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %347 = stablehlo.broadcast_in_dim %346, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %348 = stablehlo.multiply %345, %347 : tensor<4x1x2048xf32>  // model.layers.2.post_attention_layernorm
    %349 = stablehlo.reshape %348 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %350 = stablehlo.convert %model.layers.2.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %351 = stablehlo.dot_general %349, %350, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %352 = stablehlo.reshape %351 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.2.mlp.gate_proj
    %353 = stablehlo.logistic %352 : tensor<4x1x8192xf32>
    %354 = stablehlo.multiply %352, %353 : tensor<4x1x8192xf32>  // model.layers.2.mlp.act_fn
    %355 = stablehlo.convert %model.layers.2.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %356 = stablehlo.dot_general %349, %355, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %357 = stablehlo.reshape %356 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.2.mlp.up_proj
    %358 = stablehlo.multiply %354, %357 : tensor<4x1x8192xf32>
    %359 = stablehlo.reshape %358 : (tensor<4x1x8192xf32>) -> tensor<4x8192xf32>
    %360 = stablehlo.convert %model.layers.2.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %361 = stablehlo.dot_general %359, %360, contracting_dims = [1] x [1] : (tensor<4x8192xf32>, tensor<2048x8192xf32>) -> tensor<4x2048xf32>
    %362 = stablehlo.reshape %361 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.2.mlp.down_proj
    %363 = stablehlo.add %337, %362 : tensor<4x1x2048xf32>  // model.layers.2
    %364 = stablehlo.multiply %363, %363 : tensor<4x1x2048xf32>
    %365 = stablehlo.reduce(%364 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %366 = stablehlo.reshape %365 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %367 = stablehlo.multiply %366, %7 : tensor<4x1x1xf32>
    %368 = stablehlo.add %367, %9 : tensor<4x1x1xf32>
    %369 = stablehlo.rsqrt %368 : tensor<4x1x1xf32>
    %370 = stablehlo.broadcast_in_dim %369, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %371 = stablehlo.multiply %363, %370 : tensor<4x1x2048xf32>
    %372 = stablehlo.convert %model.layers.3.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %373 = stablehlo.broadcast_in_dim %372, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %374 = stablehlo.multiply %371, %373 : tensor<4x1x2048xf32>  // model.layers.3.input_layernorm
    %375 = stablehlo.reshape %374 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %376 = stablehlo.convert %model.layers.3.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %377 = stablehlo.dot_general %375, %376, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %378 = stablehlo.reshape %377 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.3.self_attn.q_proj
    %379 = stablehlo.reshape %378 : (tensor<4x1x2048xf32>) -> tensor<4x1x32x64xf32>
    %380 = stablehlo.convert %model.layers.3.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %381 = stablehlo.dot_general %375, %380, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %382 = stablehlo.reshape %381 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.3.self_attn.k_proj
    %383 = stablehlo.reshape %382 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %384 = stablehlo.convert %model.layers.3.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %385 = stablehlo.dot_general %375, %384, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %386 = stablehlo.reshape %385 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.3.self_attn.v_proj
    %387 = stablehlo.reshape %386 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %388 = stablehlo.slice %379 [0:4, 0:1, 0:32, 0:32] : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x32xf32>
    %389 = stablehlo.slice %379 [0:4, 0:1, 0:32, 32:64] : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x32xf32>
    %390 = stablehlo.multiply %388, %40 : tensor<4x1x32x32xf32>
    %391 = stablehlo.multiply %389, %42 : tensor<4x1x32x32xf32>
    %392 = stablehlo.subtract %390, %391 : tensor<4x1x32x32xf32>
    %393 = stablehlo.multiply %389, %40 : tensor<4x1x32x32xf32>
    %394 = stablehlo.multiply %388, %42 : tensor<4x1x32x32xf32>
    %395 = stablehlo.add %393, %394 : tensor<4x1x32x32xf32>
    %396 = stablehlo.concatenate %392, %395, dim = 3 : (tensor<4x1x32x32xf32>, tensor<4x1x32x32xf32>) -> tensor<4x1x32x64xf32>
    %397 = stablehlo.slice %383 [0:4, 0:1, 0:8, 0:32] : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x32xf32>
    %398 = stablehlo.slice %383 [0:4, 0:1, 0:8, 32:64] : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x32xf32>
    %399 = stablehlo.multiply %397, %51 : tensor<4x1x8x32xf32>
    %400 = stablehlo.multiply %398, %53 : tensor<4x1x8x32xf32>
    %401 = stablehlo.subtract %399, %400 : tensor<4x1x8x32xf32>
    %402 = stablehlo.multiply %398, %51 : tensor<4x1x8x32xf32>
    %403 = stablehlo.multiply %397, %53 : tensor<4x1x8x32xf32>
    %404 = stablehlo.add %402, %403 : tensor<4x1x8x32xf32>
    %405 = stablehlo.concatenate %401, %404, dim = 3 : (tensor<4x1x8x32xf32>, tensor<4x1x8x32xf32>) -> tensor<4x1x8x64xf32>
    %406 = stablehlo.transpose %405, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %407 = stablehlo.slice %406 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %408 = stablehlo.dynamic_update_slice %model.layers.3.self_attn.keys, %407, %61, %61, %63, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %409 = stablehlo.slice %406 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %410 = stablehlo.dynamic_update_slice %408, %409, %66, %61, %68, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %411 = stablehlo.slice %406 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %412 = stablehlo.dynamic_update_slice %410, %411, %71, %61, %73, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %413 = stablehlo.slice %406 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %414 = stablehlo.dynamic_update_slice %412, %413, %76, %61, %78, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %415 = stablehlo.transpose %387, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %416 = stablehlo.slice %415 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %417 = stablehlo.dynamic_update_slice %model.layers.3.self_attn.values, %416, %61, %61, %63, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %418 = stablehlo.slice %415 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %419 = stablehlo.dynamic_update_slice %417, %418, %66, %61, %68, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %420 = stablehlo.slice %415 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %421 = stablehlo.dynamic_update_slice %419, %420, %71, %61, %73, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %422 = stablehlo.slice %415 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %423 = stablehlo.dynamic_update_slice %421, %422, %76, %61, %78, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %424 = stablehlo.reshape %396 : (tensor<4x1x32x64xf32>) -> tensor<4x1x8x4x64xf32>
    %425 = stablehlo.dot_general %424, %414, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x8x4x64xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x256xf32>
    %426 = stablehlo.multiply %425, %92 : tensor<4x8x1x4x256xf32>
    %427 = stablehlo.select %104, %426, %103 : (tensor<4x8x1x4x256xi1>, tensor<4x8x1x4x256xf32>, tensor<4x8x1x4x256xf32>) -> tensor<4x8x1x4x256xf32>
    %428 = stablehlo.reduce(%427 init: %106) applies stablehlo.maximum across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %429 = stablehlo.reshape %428 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %430 = stablehlo.broadcast_in_dim %429, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %431 = stablehlo.subtract %427, %430 : tensor<4x8x1x4x256xf32>
    %432 = stablehlo.exponential %431 : tensor<4x8x1x4x256xf32>
    %433 = stablehlo.reduce(%432 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %434 = stablehlo.reshape %433 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %435 = stablehlo.broadcast_in_dim %434, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %436 = stablehlo.divide %432, %435 : tensor<4x8x1x4x256xf32>
    %437 = stablehlo.dot_general %436, %423, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x8x1x4x256xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x64xf32>
    %438 = stablehlo.transpose %437, dims = [0, 2, 1, 3, 4] : (tensor<4x8x1x4x64xf32>) -> tensor<4x1x8x4x64xf32>
    %439 = stablehlo.reshape %438 : (tensor<4x1x8x4x64xf32>) -> tensor<4x1x2048xf32>
    %440 = stablehlo.reshape %439 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %441 = stablehlo.convert %model.layers.3.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %442 = stablehlo.dot_general %440, %441, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %443 = stablehlo.reshape %442 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.3.self_attn.o_proj
    %444 = stablehlo.add %363, %443 : tensor<4x1x2048xf32>
    %445 = stablehlo.multiply %444, %444 : tensor<4x1x2048xf32>
    %446 = stablehlo.reduce(%445 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %447 = stablehlo.reshape %446 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %448 = stablehlo.multiply %447, %7 : tensor<4x1x1xf32>
    %449 = stablehlo.add %448, %9 : tensor<4x1x1xf32>
    %450 = stablehlo.rsqrt %449 : tensor<4x1x1xf32>
    %451 = stablehlo.broadcast_in_dim %450, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %452 = stablehlo.multiply %444, %451 : tensor<4x1x2048xf32>
    %453 = stablehlo.convert %model.layers.3.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %454 = stablehlo.broadcast_in_dim %453, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %455 = stablehlo.multiply %452, %454 : tensor<4x1x2048xf32>  // model.layers.3.post_attention_layernorm
    %456 = stablehlo.reshape %455 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %457 = stablehlo.convert %model.layers.3.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %458 = stablehlo.dot_general %456, %457, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %459 = stablehlo.reshape %458 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.3.mlp.gate_proj
    %460 = stablehlo.logistic %459 : tensor<4x1x8192xf32>
    %461 = stablehlo.multiply %459, %460 : tensor<4x1x8192xf32>  // model.layers.3.mlp.act_fn
    %462 = stablehlo.convert %model.layers.3.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %463 = stablehlo.dot_general %456, %462, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %464 = stablehlo.reshape %463 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.3.mlp.up_proj
    %465 = stablehlo.multiply %461, %464 : tensor<4x1x8192xf32>
    %466 = stablehlo.reshape %465 : (tensor<4x1x8192xf32>) -> tensor<4x8192xf32>
    %467 = stablehlo.convert %model.layers.3.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %468 = stablehlo.dot_general %466, %467, contracting_dims = [1] x [1] : (tensor<4x8192xf32>, tensor<2048x8192xf32>) -> tensor<4x2048xf32>
    %469 = stablehlo.reshape %468 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.3.mlp.down_proj
    %470 = stablehlo.add %444, %469 : tensor<4x1x2048xf32>  // model.layers.3
    %471 = stablehlo.multiply %470, %470 : tensor<4x1x2048xf32>
    %472 = stablehlo.reduce(%471 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %473 = stablehlo.reshape %472 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %474 = stablehlo.multiply %473, %7 : tensor<4x1x1xf32>
    %475 = stablehlo.add %474, %9 : tensor<4x1x1xf32>
    %476 = stablehlo.rsqrt %475 : tensor<4x1x1xf32>
    %477 = stablehlo.broadcast_in_dim %476, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %478 = stablehlo.multiply %470, %477 : tensor<4x1x2048xf32>
    %479 = stablehlo.convert %model.layers.4.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %480 = stablehlo.broadcast_in_dim %479, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %481 = stablehlo.multiply %478, %480 : tensor<4x1x2048xf32>  // model.layers.4.input_layernorm
    %482 = stablehlo.reshape %481 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %483 = stablehlo.convert %model.layers.4.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %484 = stablehlo.dot_general %482, %483, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %485 = stablehlo.reshape %484 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.4.self_attn.q_proj
    %486 = stablehlo.reshape %485 : (tensor<4x1x2048xf32>) -> tensor<4x1x32x64xf32>
    %487 = stablehlo.convert %model.layers.4.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %488 = stablehlo.dot_general %482, %487, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %489 = stablehlo.reshape %488 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.4.self_attn.k_proj
    %490 = stablehlo.reshape %489 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %491 = stablehlo.convert %model.layers.4.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %492 = stablehlo.dot_general %482, %491, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %493 = stablehlo.reshape %492 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.4.self_attn.v_proj
    %494 = stablehlo.reshape %493 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %495 = stablehlo.slice %486 [0:4, 0:1, 0:32, 0:32] : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x32xf32>
    %496 = stablehlo.slice %486 [0:4, 0:1, 0:32, 32:64] : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x32xf32>
    %497 = stablehlo.multiply %495, %40 : tensor<4x1x32x32xf32>
    %498 = stablehlo.multiply %496, %42 : tensor<4x1x32x32xf32>
    %499 = stablehlo.subtract %497, %498 : tensor<4x1x32x32xf32>
    %500 = stablehlo.multiply %496, %40 : tensor<4x1x32x32xf32>
    %501 = stablehlo.multiply %495, %42 : tensor<4x1x32x32xf32>
    %502 = stablehlo.add %500, %501 : tensor<4x1x32x32xf32>
    %503 = stablehlo.concatenate %499, %502, dim = 3 : (tensor<4x1x32x32xf32>, tensor<4x1x32x32xf32>) -> tensor<4x1x32x64xf32>
    %504 = stablehlo.slice %490 [0:4, 0:1, 0:8, 0:32] : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x32xf32>
    %505 = stablehlo.slice %490 [0:4, 0:1, 0:8, 32:64] : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x32xf32>
    %506 = stablehlo.multiply %504, %51 : tensor<4x1x8x32xf32>
    %507 = stablehlo.multiply %505, %53 : tensor<4x1x8x32xf32>
    %508 = stablehlo.subtract %506, %507 : tensor<4x1x8x32xf32>
    %509 = stablehlo.multiply %505, %51 : tensor<4x1x8x32xf32>
    %510 = stablehlo.multiply %504, %53 : tensor<4x1x8x32xf32>
    %511 = stablehlo.add %509, %510 : tensor<4x1x8x32xf32>
    %512 = stablehlo.concatenate %508, %511, dim = 3 : (tensor<4x1x8x32xf32>, tensor<4x1x8x32xf32>) -> tensor<4x1x8x64xf32>
    %513 = stablehlo.transpose %512, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %514 = stablehlo.slice %513 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %515 = stablehlo.dynamic_update_slice %model.layers.4.self_attn.keys, %514, %61, %61, %63, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %516 = stablehlo.slice %513 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %517 = stablehlo.dynamic_update_slice %515, %516, %66, %61, %68, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %518 = stablehlo.slice %513 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %519 = stablehlo.dynamic_update_slice %517, %518, %71, %61, %73, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %520 = stablehlo.slice %513 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %521 = stablehlo.dynamic_update_slice %519, %520, %76, %61, %78, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %522 = stablehlo.transpose %494, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %523 = stablehlo.slice %522 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %524 = stablehlo.dynamic_update_slice %model.layers.4.self_attn.values, %523, %61, %61, %63, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %525 = stablehlo.slice %522 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %526 = stablehlo.dynamic_update_slice %524, %525, %66, %61, %68, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %527 = stablehlo.slice %522 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %528 = stablehlo.dynamic_update_slice %526, %527, %71, %61, %73, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %529 = stablehlo.slice %522 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %530 = stablehlo.dynamic_update_slice %528, %529, %76, %61, %78, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %531 = stablehlo.reshape %503 : (tensor<4x1x32x64xf32>) -> tensor<4x1x8x4x64xf32>
    %532 = stablehlo.dot_general %531, %521, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x8x4x64xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x256xf32>
    %533 = stablehlo.multiply %532, %92 : tensor<4x8x1x4x256xf32>
    %534 = stablehlo.select %104, %533, %103 : (tensor<4x8x1x4x256xi1>, tensor<4x8x1x4x256xf32>, tensor<4x8x1x4x256xf32>) -> tensor<4x8x1x4x256xf32>
    %535 = stablehlo.reduce(%534 init: %106) applies stablehlo.maximum across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %536 = stablehlo.reshape %535 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %537 = stablehlo.broadcast_in_dim %536, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %538 = stablehlo.subtract %534, %537 : tensor<4x8x1x4x256xf32>
    %539 = stablehlo.exponential %538 : tensor<4x8x1x4x256xf32>
    %540 = stablehlo.reduce(%539 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %541 = stablehlo.reshape %540 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %542 = stablehlo.broadcast_in_dim %541, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %543 = stablehlo.divide %539, %542 : tensor<4x8x1x4x256xf32>
    %544 = stablehlo.dot_general %543, %530, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x8x1x4x256xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x64xf32>
    %545 = stablehlo.transpose %544, dims = [0, 2, 1, 3, 4] : (tensor<4x8x1x4x64xf32>) -> tensor<4x1x8x4x64xf32>
    %546 = stablehlo.reshape %545 : (tensor<4x1x8x4x64xf32>) -> tensor<4x1x2048xf32>
    %547 = stablehlo.reshape %546 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %548 = stablehlo.convert %model.layers.4.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %549 = stablehlo.dot_general %547, %548, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %550 = stablehlo.reshape %549 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.4.self_attn.o_proj
    %551 = stablehlo.add %470, %550 : tensor<4x1x2048xf32>
    %552 = stablehlo.multiply %551, %551 : tensor<4x1x2048xf32>
    %553 = stablehlo.reduce(%552 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %554 = stablehlo.reshape %553 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %555 = stablehlo.multiply %554, %7 : tensor<4x1x1xf32>
    %556 = stablehlo.add %555, %9 : tensor<4x1x1xf32>
    %557 = stablehlo.rsqrt %556 : tensor<4x1x1xf32>
    %558 = stablehlo.broadcast_in_dim %557, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %559 = stablehlo.multiply %551, %558 : tensor<4x1x2048xf32>
    %560 = stablehlo.convert %model.layers.4.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %561 = stablehlo.broadcast_in_dim %560, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %562 = stablehlo.multiply %559, %561 : tensor<4x1x2048xf32>  // model.layers.4.post_attention_layernorm
    %563 = stablehlo.reshape %562 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %564 = stablehlo.convert %model.layers.4.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %565 = stablehlo.dot_general %563, %564, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %566 = stablehlo.reshape %565 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.4.mlp.gate_proj
    %567 = stablehlo.logistic %566 : tensor<4x1x8192xf32>
    %568 = stablehlo.multiply %566, %567 : tensor<4x1x8192xf32>  // model.layers.4.mlp.act_fn
    %569 = stablehlo.convert %model.layers.4.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %570 = stablehlo.dot_general %563, %569, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %571 = stablehlo.reshape %570 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.4.mlp.up_proj
    %572 = stablehlo.multiply %568, %571 : tensor<4x1x8192xf32>
    %573 = stablehlo.reshape %572 : (tensor<4x1x8192xf32>) -> tensor<4x8192xf32>
    %574 = stablehlo.convert %model.layers.4.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %575 = stablehlo.dot_general %573, %574, contracting_dims = [1] x [1] : (tensor<4x8192xf32>, tensor<2048x8192xf32>) -> tensor<4x2048xf32>
    %576 = stablehlo.reshape %575 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.4.mlp.down_proj
    %577 = stablehlo.add %551, %576 : tensor<4x1x2048xf32>  // model.layers.4
    %578 = stablehlo.multiply %577, %577 : tensor<4x1x2048xf32>
    %579 = stablehlo.reduce(%578 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %580 = stablehlo.reshape %579 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %581 = stablehlo.multiply %580, %7 : tensor<4x1x1xf32>
    %582 = stablehlo.add %581, %9 : tensor<4x1x1xf32>
    %583 = stablehlo.rsqrt %582 : tensor<4x1x1xf32>
    %584 = stablehlo.broadcast_in_dim %583, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %585 = stablehlo.multiply %577, %584 : tensor<4x1x2048xf32>
    %586 = stablehlo.convert %model.layers.5.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %587 = stablehlo.broadcast_in_dim %586, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %588 = stablehlo.multiply %585, %587 : tensor<4x1x2048xf32>  // model.layers.5.input_layernorm
    %589 = stablehlo.reshape %588 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %590 = stablehlo.convert %model.layers.5.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %591 = stablehlo.dot_general %589, %590, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %592 = stablehlo.reshape %591 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.5.self_attn.q_proj
    %593 = stablehlo.reshape %592 : (tensor<4x1x2048xf32>) -> tensor<4x1x32x64xf32>
    %594 = stablehlo.convert %model.layers.5.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %595 = stablehlo.dot_general %589, %594, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %596 = stablehlo.reshape %595 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.5.self_attn.k_proj
    %597 = stablehlo.reshape %596 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %598 = stablehlo.convert %model.layers.5.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %599 = stablehlo.dot_general %589, %598, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %600 = stablehlo.reshape %599 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.5.self_attn.v_proj
    %601 = stablehlo.reshape %600 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %602 = stablehlo.slice %593 [0:4, 0:1, 0:32, 0:32] : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x32xf32>
    %603 = stablehlo.slice %593 [0:4, 0:1, 0:32, 32:64] : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x32xf32>
    %604 = stablehlo.multiply %602, %40 : tensor<4x1x32x32xf32>
    %605 = stablehlo.multiply %603, %42 : tensor<4x1x32x32xf32>
    %606 = stablehlo.subtract %604, %605 : tensor<4x1x32x32xf32>
    %607 = stablehlo.multiply %603, %40 : tensor<4x1x32x32xf32>
    %608 = stablehlo.multiply %602, %42 : tensor<4x1x32x32xf32>
    %609 = stablehlo.add %607, %608 : tensor<4x1x32x32xf32>
    %610 = stablehlo.concatenate %606, %609, dim = 3 : (tensor<4x1x32x32xf32>, tensor<4x1x32x32xf32>) -> tensor<4x1x32x64xf32>
    %611 = stablehlo.slice %597 [0:4, 0:1, 0:8, 0:32] : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x32xf32>
    %612 = stablehlo.slice %597 [0:4, 0:1, 0:8, 32:64] : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x32xf32>
    %613 = stablehlo.multiply %611, %51 : tensor<4x1x8x32xf32>
    %614 = stablehlo.multiply %612, %53 : tensor<4x1x8x32xf32>
    %615 = stablehlo.subtract %613, %614 : tensor<4x1x8x32xf32>
    %616 = stablehlo.multiply %612, %51 : tensor<4x1x8x32xf32>
    %617 = stablehlo.multiply %611, %53 : tensor<4x1x8x32xf32>
    %618 = stablehlo.add %616, %617 : tensor<4x1x8x32xf32>
    %619 = stablehlo.concatenate %615, %618, dim = 3 : (tensor<4x1x8x32xf32>, tensor<4x1x8x32xf32>) -> tensor<4x1x8x64xf32>
    %620 = stablehlo.transpose %619, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %621 = stablehlo.slice %620 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %622 = stablehlo.dynamic_update_slice %model.layers.5.self_attn.keys, %621, %61, %61, %63, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %623 = stablehlo.slice %620 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %624 = stablehlo.dynamic_update_slice %622, %623, %66, %61, %68, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %625 = stablehlo.slice %620 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %626 = stablehlo.dynamic_update_slice %624, %625, %71, %61, %73, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %627 = stablehlo.slice %620 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %628 = stablehlo.dynamic_update_slice %626, %627, %76, %61, %78, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %629 = stablehlo.transpose %601, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %630 = stablehlo.slice %629 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %631 = stablehlo.dynamic_update_slice %model.layers.5.self_attn.values, %630, %61, %61, %63, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %632 = stablehlo.slice %629 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %633 = stablehlo.dynamic_update_slice %631, %632, %66, %61, %68, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %634 = stablehlo.slice %629 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %635 = stablehlo.dynamic_update_slice %633, %634, %71, %61, %73, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %636 = stablehlo.slice %629 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %637 = stablehlo.dynamic_update_slice %635, %636, %76, %61, %78, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %638 = stablehlo.reshape %610 : (tensor<4x1x32x64xf32>) -> tensor<4x1x8x4x64xf32>
    %639 = stablehlo.dot_general %638, %628, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x8x4x64xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x256xf32>
    %640 = stablehlo.multiply %639, %92 : tensor<4x8x1x4x256xf32>
    %641 = stablehlo.select %104, %640, %103 : (tensor<4x8x1x4x256xi1>, tensor<4x8x1x4x256xf32>, tensor<4x8x1x4x256xf32>) -> tensor<4x8x1x4x256xf32>
    %642 = stablehlo.reduce(%641 init: %106) applies stablehlo.maximum across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %643 = stablehlo.reshape %642 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %644 = stablehlo.broadcast_in_dim %643, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %645 = stablehlo.subtract %641, %644 : tensor<4x8x1x4x256xf32>
    %646 = stablehlo.exponential %645 : tensor<4x8x1x4x256xf32>
    %647 = stablehlo.reduce(%646 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %648 = stablehlo.reshape %647 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %649 = stablehlo.broadcast_in_dim %648, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %650 = stablehlo.divide %646, %649 : tensor<4x8x1x4x256xf32>
    %651 = stablehlo.dot_general %650, %637, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x8x1x4x256xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x64xf32>
    %652 = stablehlo.transpose %651, dims = [0, 2, 1, 3, 4] : (tensor<4x8x1x4x64xf32>) -> tensor<4x1x8x4x64xf32>
    %653 = stablehlo.reshape %652 : (tensor<4x1x8x4x64xf32>) -> tensor<4x1x2048xf32>
    %654 = stablehlo.reshape %653 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %655 = stablehlo.convert %model.layers.5.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %656 = stablehlo.dot_general %654, %655, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %657 = stablehlo.reshape %656 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.5.self_attn.o_proj
    %658 = stablehlo.add %577, %657 : tensor<4x1x2048xf32>
    %659 = stablehlo.multiply %658, %658 : tensor<4x1x2048xf32>
    %660 = stablehlo.reduce(%659 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %661 = stablehlo.reshape %660 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %662 = stablehlo.multiply %661, %7 : tensor<4x1x1xf32>
    %663 = stablehlo.add %662, %9 : tensor<4x1x1xf32>
    %664 = stablehlo.rsqrt %663 : tensor<4x1x1xf32>
    %665 = stablehlo.broadcast_in_dim %664, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %666 = stablehlo.multiply %658, %665 : tensor<4x1x2048xf32>
    %667 = stablehlo.convert %model.layers.5.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %668 = stablehlo.broadcast_in_dim %667, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %669 = stablehlo.multiply %666, %668 : tensor<4x1x2048xf32>  // model.layers.5.post_attention_layernorm
    %670 = stablehlo.reshape %669 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %671 = stablehlo.convert %model.layers.5.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %672 = stablehlo.dot_general %670, %671, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %673 = stablehlo.reshape %672 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.5.mlp.gate_proj
    %674 = stablehlo.logistic %673 : tensor<4x1x8192xf32>
    %675 = stablehlo.multiply %673, %674 : tensor<4x1x8192xf32>  // model.layers.5.mlp.act_fn
    %676 = stablehlo.convert %model.layers.5.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %677 = stablehlo.dot_general %670, %676, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %678 = stablehlo.reshape %677 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.5.mlp.up_proj
    %679 = stablehlo.multiply %675, %678 : tensor<4x1x8192xf32>
    %680 = stablehlo.reshape %679 : (tensor<4x1x8192xf32>) -> tensor<4x8192xf32>
    %681 = stablehlo.convert %model.layers.5.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %682 = stablehlo.dot_general %680, %681, contracting_dims = [1] x [1] : (tensor<4x8192xf32>, tensor<2048x8192xf32>) -> tensor<4x2048xf32>
    %683 = stablehlo.reshape %682 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.5.mlp.down_proj
    %684 = stablehlo.add %658, %683 : tensor<4x1x2048xf32>  // model.layers.5
    %685 = stablehlo.multiply %684, %684 : tensor<4x1x2048xf32>
    %686 = stablehlo.reduce(%685 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %687 = stablehlo.reshape %686 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %688 = stablehlo.multiply %687, %7 : tensor<4x1x1xf32>
    %689 = stablehlo.add %688, %9 : tensor<4x1x1xf32>
    %690 = stablehlo.rsqrt %689 : tensor<4x1x1xf32>
    %691 = stablehlo.broadcast_in_dim %690, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %692 = stablehlo.multiply %684, %691 : tensor<4x1x2048xf32>
    %693 = stablehlo.convert %model.layers.6.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %694 = stablehlo.broadcast_in_dim %693, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %695 = stablehlo.multiply %692, %694 : tensor<4x1x2048xf32>  // model.layers.6.input_layernorm
    %696 = stablehlo.reshape %695 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %697 = stablehlo.convert %model.layers.6.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %698 = stablehlo.dot_general %696, %697, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %699 = stablehlo.reshape %698 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.6.self_attn.q_proj
    %700 = stablehlo.reshape %699 : (tensor<4x1x2048xf32>) -> tensor<4x1x32x64xf32>
    %701 = stablehlo.convert %model.layers.6.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %702 = stablehlo.dot_general %696, %701, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %703 = stablehlo.reshape %702 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.6.self_attn.k_proj
    %704 = stablehlo.reshape %703 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %705 = stablehlo.convert %model.layers.6.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %706 = stablehlo.dot_general %696, %705, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %707 = stablehlo.reshape %706 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.6.self_attn.v_proj
    %708 = stablehlo.reshape %707 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %709 = stablehlo.slice %700 [0:4, 0:1, 0:32, 0:32] : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x32xf32>
    %710 = stablehlo.slice %700 [0:4, 0:1, 0:32, 32:64] : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x32xf32>
    %711 = stablehlo.multiply %709, %40 : tensor<4x1x32x32xf32>
    %712 = stablehlo.multiply %710, %42 : tensor<4x1x32x32xf32>
    %713 = stablehlo.subtract %711, %712 : tensor<4x1x32x32xf32>
    %714 = stablehlo.multiply %710, %40 : tensor<4x1x32x32xf32>
    %715 = stablehlo.multiply %709, %42 : tensor<4x1x32x32xf32>
    %716 = stablehlo.add %714, %715 : tensor<4x1x32x32xf32>
    %717 = stablehlo.concatenate %713, %716, dim = 3 : (tensor<4x1x32x32xf32>, tensor<4x1x32x32xf32>) -> tensor<4x1x32x64xf32>
    %718 = stablehlo.slice %704 [0:4, 0:1, 0:8, 0:32] : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x32xf32>
    %719 = stablehlo.slice %704 [0:4, 0:1, 0:8, 32:64] : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x32xf32>
    %720 = stablehlo.multiply %718, %51 : tensor<4x1x8x32xf32>
    %721 = stablehlo.multiply %719, %53 : tensor<4x1x8x32xf32>
    %722 = stablehlo.subtract %720, %721 : tensor<4x1x8x32xf32>
    %723 = stablehlo.multiply %719, %51 : tensor<4x1x8x32xf32>
    %724 = stablehlo.multiply %718, %53 : tensor<4x1x8x32xf32>
    %725 = stablehlo.add %723, %724 : tensor<4x1x8x32xf32>
    %726 = stablehlo.concatenate %722, %725, dim = 3 : (tensor<4x1x8x32xf32>, tensor<4x1x8x32xf32>) -> tensor<4x1x8x64xf32>
    %727 = stablehlo.transpose %726, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %728 = stablehlo.slice %727 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %729 = stablehlo.dynamic_update_slice %model.layers.6.self_attn.keys, %728, %61, %61, %63, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %730 = stablehlo.slice %727 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %731 = stablehlo.dynamic_update_slice %729, %730, %66, %61, %68, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %732 = stablehlo.slice %727 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %733 = stablehlo.dynamic_update_slice %731, %732, %71, %61, %73, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %734 = stablehlo.slice %727 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %735 = stablehlo.dynamic_update_slice %733, %734, %76, %61, %78, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %736 = stablehlo.transpose %708, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %737 = stablehlo.slice %736 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %738 = stablehlo.dynamic_update_slice %model.layers.6.self_attn.values, %737, %61, %61, %63, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %739 = stablehlo.slice %736 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %740 = stablehlo.dynamic_update_slice %738, %739, %66, %61, %68, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %741 = stablehlo.slice %736 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %742 = stablehlo.dynamic_update_slice %740, %741, %71, %61, %73, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %743 = stablehlo.slice %736 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %744 = stablehlo.dynamic_update_slice %742, %743, %76, %61, %78, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %745 = stablehlo.reshape %717 : (tensor<4x1x32x64xf32>) -> tensor<4x1x8x4x64xf32>
    %746 = stablehlo.dot_general %745, %735, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x8x4x64xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x256xf32>
    %747 = stablehlo.multiply %746, %92 : tensor<4x8x1x4x256xf32>
    %748 = stablehlo.select %104, %747, %103 : (tensor<4x8x1x4x256xi1>, tensor<4x8x1x4x256xf32>, tensor<4x8x1x4x256xf32>) -> tensor<4x8x1x4x256xf32>
    %749 = stablehlo.reduce(%748 init: %106) applies stablehlo.maximum across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %750 = stablehlo.reshape %749 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %751 = stablehlo.broadcast_in_dim %750, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %752 = stablehlo.subtract %748, %751 : tensor<4x8x1x4x256xf32>
    %753 = stablehlo.exponential %752 : tensor<4x8x1x4x256xf32>
    %754 = stablehlo.reduce(%753 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %755 = stablehlo.reshape %754 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %756 = stablehlo.broadcast_in_dim %755, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %757 = stablehlo.divide %753, %756 : tensor<4x8x1x4x256xf32>
    %758 = stablehlo.dot_general %757, %744, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x8x1x4x256xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x64xf32>
    %759 = stablehlo.transpose %758, dims = [0, 2, 1, 3, 4] : (tensor<4x8x1x4x64xf32>) -> tensor<4x1x8x4x64xf32>
    %760 = stablehlo.reshape %759 : (tensor<4x1x8x4x64xf32>) -> tensor<4x1x2048xf32>
    %761 = stablehlo.reshape %760 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %762 = stablehlo.convert %model.layers.6.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %763 = stablehlo.dot_general %761, %762, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %764 = stablehlo.reshape %763 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.6.self_attn.o_proj
    %765 = stablehlo.add %684, %764 : tensor<4x1x2048xf32>
    %766 = stablehlo.multiply %765, %765 : tensor<4x1x2048xf32>
    %767 = stablehlo.reduce(%766 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %768 = stablehlo.reshape %767 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %769 = stablehlo.multiply %768, %7 : tensor<4x1x1xf32>
    %770 = stablehlo.add %769, %9 : tensor<4x1x1xf32>
    %771 = stablehlo.rsqrt %770 : tensor<4x1x1xf32>
    %772 = stablehlo.broadcast_in_dim %771, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %773 = stablehlo.multiply %765, %772 : tensor<4x1x2048xf32>
    %774 = stablehlo.convert %model.layers.6.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %775 = stablehlo.broadcast_in_dim %774, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %776 = stablehlo.multiply %773, %775 : tensor<4x1x2048xf32>  // model.layers.6.post_attention_layernorm
    %777 = stablehlo.reshape %776 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %778 = stablehlo.convert %model.layers.6.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %779 = stablehlo.dot_general %777, %778, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %780 = stablehlo.reshape %779 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.6.mlp.gate_proj
    %781 = stablehlo.logistic %780 : tensor<4x1x8192xf32>
    %782 = stablehlo.multiply %780, %781 : tensor<4x1x8192xf32>  // model.layers.6.mlp.act_fn
    %783 = stablehlo.convert %model.layers.6.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %784 = stablehlo.dot_general %777, %783, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %785 = stablehlo.reshape %784 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.6.mlp.up_proj
    %786 = stablehlo.multiply %782, %785 : tensor<4x1x8192xf32>
    %787 = stablehlo.reshape %786 : (tensor<4x1x8192xf32>) -> tensor<4x8192xf32>
    %788 = stablehlo.convert %model.layers.6.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %789 = stablehlo.dot_general %787, %788, contracting_dims = [1] x [1] : (tensor<4x8192xf32>, tensor<2048x8192xf32>) -> tensor<4x2048xf32>
    %790 = stablehlo.reshape %789 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.6.mlp.down_proj
    %791 = stablehlo.add %765, %790 : tensor<4x1x2048xf32>  // model.layers.6
    %792 = stablehlo.multiply %791, %791 : tensor<4x1x2048xf32>
    %793 = stablehlo.reduce(%792 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %794 = stablehlo.reshape %793 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %795 = stablehlo.multiply %794, %7 : tensor<4x1x1xf32>
    %796 = stablehlo.add %795, %9 : tensor<4x1x1xf32>
    %797 = stablehlo.rsqrt %796 : tensor<4x1x1xf32>
    %798 = stablehlo.broadcast_in_dim %797, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %799 = stablehlo.multiply %791, %798 : tensor<4x1x2048xf32>
    %800 = stablehlo.convert %model.layers.7.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %801 = stablehlo.broadcast_in_dim %800, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %802 = stablehlo.multiply %799, %801 : tensor<4x1x2048xf32>  // model.layers.7.input_layernorm
    %803 = stablehlo.reshape %802 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %804 = stablehlo.convert %model.layers.7.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %805 = stablehlo.dot_general %803, %804, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %806 = stablehlo.reshape %805 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.7.self_attn.q_proj
    %807 = stablehlo.reshape %806 : (tensor<4x1x2048xf32>) -> tensor<4x1x32x64xf32>
    %808 = stablehlo.convert %model.layers.7.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %809 = stablehlo.dot_general %803, %808, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %810 = stablehlo.reshape %809 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.7.self_attn.k_proj
    %811 = stablehlo.reshape %810 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %812 = stablehlo.convert %model.layers.7.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %813 = stablehlo.dot_general %803, %812, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %814 = stablehlo.reshape %813 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.7.self_attn.v_proj
    %815 = stablehlo.reshape %814 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %816 = stablehlo.slice %807 [0:4, 0:1, 0:32, 0:32] : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x32xf32>
    %817 = stablehlo.slice %807 [0:4, 0:1, 0:32, 32:64] : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x32xf32>
    %818 = stablehlo.multiply %816, %40 : tensor<4x1x32x32xf32>
    %819 = stablehlo.multiply %817, %42 : tensor<4x1x32x32xf32>
    %820 = stablehlo.subtract %818, %819 : tensor<4x1x32x32xf32>
    %821 = stablehlo.multiply %817, %40 : tensor<4x1x32x32xf32>
    %822 = stablehlo.multiply %816, %42 : tensor<4x1x32x32xf32>
    %823 = stablehlo.add %821, %822 : tensor<4x1x32x32xf32>
    %824 = stablehlo.concatenate %820, %823, dim = 3 : (tensor<4x1x32x32xf32>, tensor<4x1x32x32xf32>) -> tensor<4x1x32x64xf32>
    %825 = stablehlo.slice %811 [0:4, 0:1, 0:8, 0:32] : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x32xf32>
    %826 = stablehlo.slice %811 [0:4, 0:1, 0:8, 32:64] : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x32xf32>
    %827 = stablehlo.multiply %825, %51 : tensor<4x1x8x32xf32>
    %828 = stablehlo.multiply %826, %53 : tensor<4x1x8x32xf32>
    %829 = stablehlo.subtract %827, %828 : tensor<4x1x8x32xf32>
    %830 = stablehlo.multiply %826, %51 : tensor<4x1x8x32xf32>
    %831 = stablehlo.multiply %825, %53 : tensor<4x1x8x32xf32>
    %832 = stablehlo.add %830, %831 : tensor<4x1x8x32xf32>
    %833 = stablehlo.concatenate %829, %832, dim = 3 : (tensor<4x1x8x32xf32>, tensor<4x1x8x32xf32>) -> tensor<4x1x8x64xf32>
    %834 = stablehlo.transpose %833, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %835 = stablehlo.slice %834 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %836 = stablehlo.dynamic_update_slice %model.layers.7.self_attn.keys, %835, %61, %61, %63, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %837 = stablehlo.slice %834 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %838 = stablehlo.dynamic_update_slice %836, %837, %66, %61, %68, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %839 = stablehlo.slice %834 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %840 = stablehlo.dynamic_update_slice %838, %839, %71, %61, %73, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %841 = stablehlo.slice %834 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %842 = stablehlo.dynamic_update_slice %840, %841, %76, %61, %78, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %843 = stablehlo.transpose %815, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %844 = stablehlo.slice %843 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %845 = stablehlo.dynamic_update_slice %model.layers.7.self_attn.values, %844, %61, %61, %63, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %846 = stablehlo.slice %843 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %847 = stablehlo.dynamic_update_slice %845, %846, %66, %61, %68, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %848 = stablehlo.slice %843 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %849 = stablehlo.dynamic_update_slice %847, %848, %71, %61, %73, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %850 = stablehlo.slice %843 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %851 = stablehlo.dynamic_update_slice %849, %850, %76, %61, %78, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %852 = stablehlo.reshape %824 : (tensor<4x1x32x64xf32>) -> tensor<4x1x8x4x64xf32>
    %853 = stablehlo.dot_general %852, %842, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x8x4x64xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x256xf32>
    %854 = stablehlo.multiply %853, %92 : tensor<4x8x1x4x256xf32>
    %855 = stablehlo.select %104, %854, %103 : (tensor<4x8x1x4x256xi1>, tensor<4x8x1x4x256xf32>, tensor<4x8x1x4x256xf32>) -> tensor<4x8x1x4x256xf32>
    %856 = stablehlo.reduce(%855 init: %106) applies stablehlo.maximum across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %857 = stablehlo.reshape %856 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %858 = stablehlo.broadcast_in_dim %857, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %859 = stablehlo.subtract %855, %858 : tensor<4x8x1x4x256xf32>
    %860 = stablehlo.exponential %859 : tensor<4x8x1x4x256xf32>
    %861 = stablehlo.reduce(%860 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %862 = stablehlo.reshape %861 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %863 = stablehlo.broadcast_in_dim %862, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %864 = stablehlo.divide %860, %863 : tensor<4x8x1x4x256xf32>
    %865 = stablehlo.dot_general %864, %851, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x8x1x4x256xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x64xf32>
    %866 = stablehlo.transpose %865, dims = [0, 2, 1, 3, 4] : (tensor<4x8x1x4x64xf32>) -> tensor<4x1x8x4x64xf32>
    %867 = stablehlo.reshape %866 : (tensor<4x1x8x4x64xf32>) -> tensor<4x1x2048xf32>
    %868 = stablehlo.reshape %867 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %869 = stablehlo.convert %model.layers.7.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %870 = stablehlo.dot_general %868, %869, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %871 = stablehlo.reshape %870 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.7.self_attn.o_proj
    %872 = stablehlo.add %791, %871 : tensor<4x1x2048xf32>
    %873 = stablehlo.multiply %872, %872 : tensor<4x1x2048xf32>
    %874 = stablehlo.reduce(%873 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %875 = stablehlo.reshape %874 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %876 = stablehlo.multiply %875, %7 : tensor<4x1x1xf32>
    %877 = stablehlo.add %876, %9 : tensor<4x1x1xf32>
    %878 = stablehlo.rsqrt %877 : tensor<4x1x1xf32>
    %879 = stablehlo.broadcast_in_dim %878, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %880 = stablehlo.multiply %872, %879 : tensor<4x1x2048xf32>
    %881 = stablehlo.convert %model.layers.7.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %882 = stablehlo.broadcast_in_dim %881, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %883 = stablehlo.multiply %880, %882 : tensor<4x1x2048xf32>  // model.layers.7.post_attention_layernorm
    %884 = stablehlo.reshape %883 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %885 = stablehlo.convert %model.layers.7.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %886 = stablehlo.dot_general %884, %885, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %887 = stablehlo.reshape %886 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.7.mlp.gate_proj
    %888 = stablehlo.logistic %887 : tensor<4x1x8192xf32>
    %889 = stablehlo.multiply %887, %888 : tensor<4x1x8192xf32>  // model.layers.7.mlp.act_fn
    %890 = stablehlo.convert %model.layers.7.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %891 = stablehlo.dot_general %884, %890, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %892 = stablehlo.reshape %891 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.7.mlp.up_proj
    %893 = stablehlo.multiply %889, %892 : tensor<4x1x8192xf32>
    %894 = stablehlo.reshape %893 : (tensor<4x1x8192xf32>) -> tensor<4x8192xf32>
    %895 = stablehlo.convert %model.layers.7.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %896 = stablehlo.dot_general %894, %895, contracting_dims = [1] x [1] : (tensor<4x8192xf32>, tensor<2048x8192xf32>) -> tensor<4x2048xf32>
    %897 = stablehlo.reshape %896 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.7.mlp.down_proj
    %898 = stablehlo.add %872, %897 : tensor<4x1x2048xf32>  // model.layers.7
    %899 = stablehlo.multiply %898, %898 : tensor<4x1x2048xf32>
    %900 = stablehlo.reduce(%899 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %901 = stablehlo.reshape %900 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %902 = stablehlo.multiply %901, %7 : tensor<4x1x1xf32>
    %903 = stablehlo.add %902, %9 : tensor<4x1x1xf32>
    %904 = stablehlo.rsqrt %903 : tensor<4x1x1xf32>
    %905 = stablehlo.broadcast_in_dim %904, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %906 = stablehlo.multiply %898, %905 : tensor<4x1x2048xf32>
    %907 = stablehlo.convert %model.layers.8.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %908 = stablehlo.broadcast_in_dim %907, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %909 = stablehlo.multiply %906, %908 : tensor<4x1x2048xf32>  // model.layers.8.input_layernorm
    %910 = stablehlo.reshape %909 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %911 = stablehlo.convert %model.layers.8.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %912 = stablehlo.dot_general %910, %911, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %913 = stablehlo.reshape %912 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.8.self_attn.q_proj
    %914 = stablehlo.reshape %913 : (tensor<4x1x2048xf32>) -> tensor<4x1x32x64xf32>
    %915 = stablehlo.convert %model.layers.8.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %916 = stablehlo.dot_general %910, %915, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %917 = stablehlo.reshape %916 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.8.self_attn.k_proj
    %918 = stablehlo.reshape %917 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %919 = stablehlo.convert %model.layers.8.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %920 = stablehlo.dot_general %910, %919, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %921 = stablehlo.reshape %920 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.8.self_attn.v_proj
    %922 = stablehlo.reshape %921 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %923 = stablehlo.slice %914 [0:4, 0:1, 0:32, 0:32] : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x32xf32>
    %924 = stablehlo.slice %914 [0:4, 0:1, 0:32, 32:64] : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x32xf32>
    %925 = stablehlo.multiply %923, %40 : tensor<4x1x32x32xf32>
    %926 = stablehlo.multiply %924, %42 : tensor<4x1x32x32xf32>
    %927 = stablehlo.subtract %925, %926 : tensor<4x1x32x32xf32>
    %928 = stablehlo.multiply %924, %40 : tensor<4x1x32x32xf32>
    %929 = stablehlo.multiply %923, %42 : tensor<4x1x32x32xf32>
    %930 = stablehlo.add %928, %929 : tensor<4x1x32x32xf32>
    %931 = stablehlo.concatenate %927, %930, dim = 3 : (tensor<4x1x32x32xf32>, tensor<4x1x32x32xf32>) -> tensor<4x1x32x64xf32>
    %932 = stablehlo.slice %918 [0:4, 0:1, 0:8, 0:32] : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x32xf32>
    %933 = stablehlo.slice %918 [0:4, 0:1, 0:8, 32:64] : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x32xf32>
    %934 = stablehlo.multiply %932, %51 : tensor<4x1x8x32xf32>
    %935 = stablehlo.multiply %933, %53 : tensor<4x1x8x32xf32>
    %936 = stablehlo.subtract %934, %935 : tensor<4x1x8x32xf32>
    %937 = stablehlo.multiply %933, %51 : tensor<4x1x8x32xf32>
    %938 = stablehlo.multiply %932, %53 : tensor<4x1x8x32xf32>
    %939 = stablehlo.add %937, %938 : tensor<4x1x8x32xf32>
    %940 = stablehlo.concatenate %936, %939, dim = 3 : (tensor<4x1x8x32xf32>, tensor<4x1x8x32xf32>) -> tensor<4x1x8x64xf32>
    %941 = stablehlo.transpose %940, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %942 = stablehlo.slice %941 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %943 = stablehlo.dynamic_update_slice %model.layers.8.self_attn.keys, %942, %61, %61, %63, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %944 = stablehlo.slice %941 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %945 = stablehlo.dynamic_update_slice %943, %944, %66, %61, %68, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %946 = stablehlo.slice %941 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %947 = stablehlo.dynamic_update_slice %945, %946, %71, %61, %73, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %948 = stablehlo.slice %941 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %949 = stablehlo.dynamic_update_slice %947, %948, %76, %61, %78, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %950 = stablehlo.transpose %922, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %951 = stablehlo.slice %950 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %952 = stablehlo.dynamic_update_slice %model.layers.8.self_attn.values, %951, %61, %61, %63, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %953 = stablehlo.slice %950 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %954 = stablehlo.dynamic_update_slice %952, %953, %66, %61, %68, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %955 = stablehlo.slice %950 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %956 = stablehlo.dynamic_update_slice %954, %955, %71, %61, %73, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %957 = stablehlo.slice %950 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %958 = stablehlo.dynamic_update_slice %956, %957, %76, %61, %78, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %959 = stablehlo.reshape %931 : (tensor<4x1x32x64xf32>) -> tensor<4x1x8x4x64xf32>
    %960 = stablehlo.dot_general %959, %949, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x8x4x64xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x256xf32>
    %961 = stablehlo.multiply %960, %92 : tensor<4x8x1x4x256xf32>
    %962 = stablehlo.select %104, %961, %103 : (tensor<4x8x1x4x256xi1>, tensor<4x8x1x4x256xf32>, tensor<4x8x1x4x256xf32>) -> tensor<4x8x1x4x256xf32>
    %963 = stablehlo.reduce(%962 init: %106) applies stablehlo.maximum across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %964 = stablehlo.reshape %963 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %965 = stablehlo.broadcast_in_dim %964, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %966 = stablehlo.subtract %962, %965 : tensor<4x8x1x4x256xf32>
    %967 = stablehlo.exponential %966 : tensor<4x8x1x4x256xf32>
    %968 = stablehlo.reduce(%967 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %969 = stablehlo.reshape %968 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %970 = stablehlo.broadcast_in_dim %969, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %971 = stablehlo.divide %967, %970 : tensor<4x8x1x4x256xf32>
    %972 = stablehlo.dot_general %971, %958, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x8x1x4x256xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x64xf32>
    %973 = stablehlo.transpose %972, dims = [0, 2, 1, 3, 4] : (tensor<4x8x1x4x64xf32>) -> tensor<4x1x8x4x64xf32>
    %974 = stablehlo.reshape %973 : (tensor<4x1x8x4x64xf32>) -> tensor<4x1x2048xf32>
    %975 = stablehlo.reshape %974 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %976 = stablehlo.convert %model.layers.8.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %977 = stablehlo.dot_general %975, %976, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %978 = stablehlo.reshape %977 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.8.self_attn.o_proj
    %979 = stablehlo.add %898, %978 : tensor<4x1x2048xf32>
    %980 = stablehlo.multiply %979, %979 : tensor<4x1x2048xf32>
    %981 = stablehlo.reduce(%980 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %982 = stablehlo.reshape %981 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %983 = stablehlo.multiply %982, %7 : tensor<4x1x1xf32>
    %984 = stablehlo.add %983, %9 : tensor<4x1x1xf32>
    %985 = stablehlo.rsqrt %984 : tensor<4x1x1xf32>
    %986 = stablehlo.broadcast_in_dim %985, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %987 = stablehlo.multiply %979, %986 : tensor<4x1x2048xf32>
    %988 = stablehlo.convert %model.layers.8.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %989 = stablehlo.broadcast_in_dim %988, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %990 = stablehlo.multiply %987, %989 : tensor<4x1x2048xf32>  // model.layers.8.post_attention_layernorm
    %991 = stablehlo.reshape %990 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %992 = stablehlo.convert %model.layers.8.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %993 = stablehlo.dot_general %991, %992, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %994 = stablehlo.reshape %993 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.8.mlp.gate_proj
    %995 = stablehlo.logistic %994 : tensor<4x1x8192xf32>
    %996 = stablehlo.multiply %994, %995 : tensor<4x1x8192xf32>  // model.layers.8.mlp.act_fn
    %997 = stablehlo.convert %model.layers.8.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %998 = stablehlo.dot_general %991, %997, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %999 = stablehlo.reshape %998 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.8.mlp.up_proj
    %1000 = stablehlo.multiply %996, %999 : tensor<4x1x8192xf32>
    %1001 = stablehlo.reshape %1000 : (tensor<4x1x8192xf32>) -> tensor<4x8192xf32>
    %1002 = stablehlo.convert %model.layers.8.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1003 = stablehlo.dot_general %1001, %1002, contracting_dims = [1] x [1] : (tensor<4x8192xf32>, tensor<2048x8192xf32>) -> tensor<4x2048xf32>
    %1004 = stablehlo.reshape %1003 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.8.mlp.down_proj
    %1005 = stablehlo.add %979, %1004 : tensor<4x1x2048xf32>  // model.layers.8
    %1006 = stablehlo.multiply %1005, %1005 : tensor<4x1x2048xf32>
    %1007 = stablehlo.reduce(%1006 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1008 = stablehlo.reshape %1007 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1009 = stablehlo.multiply %1008, %7 : tensor<4x1x1xf32>
    %1010 = stablehlo.add %1009, %9 : tensor<4x1x1xf32>
    %1011 = stablehlo.rsqrt %1010 : tensor<4x1x1xf32>
    %1012 = stablehlo.broadcast_in_dim %1011, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %1013 = stablehlo.multiply %1005, %1012 : tensor<4x1x2048xf32>
    %1014 = stablehlo.convert %model.layers.9.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1015 = stablehlo.broadcast_in_dim %1014, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %1016 = stablehlo.multiply %1013, %1015 : tensor<4x1x2048xf32>  // model.layers.9.input_layernorm
    %1017 = stablehlo.reshape %1016 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1018 = stablehlo.convert %model.layers.9.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1019 = stablehlo.dot_general %1017, %1018, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %1020 = stablehlo.reshape %1019 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.9.self_attn.q_proj
    %1021 = stablehlo.reshape %1020 : (tensor<4x1x2048xf32>) -> tensor<4x1x32x64xf32>
    %1022 = stablehlo.convert %model.layers.9.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1023 = stablehlo.dot_general %1017, %1022, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %1024 = stablehlo.reshape %1023 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.9.self_attn.k_proj
    %1025 = stablehlo.reshape %1024 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %1026 = stablehlo.convert %model.layers.9.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1027 = stablehlo.dot_general %1017, %1026, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %1028 = stablehlo.reshape %1027 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.9.self_attn.v_proj
    %1029 = stablehlo.reshape %1028 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %1030 = stablehlo.slice %1021 [0:4, 0:1, 0:32, 0:32] : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x32xf32>
    %1031 = stablehlo.slice %1021 [0:4, 0:1, 0:32, 32:64] : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x32xf32>
    %1032 = stablehlo.multiply %1030, %40 : tensor<4x1x32x32xf32>
    %1033 = stablehlo.multiply %1031, %42 : tensor<4x1x32x32xf32>
    %1034 = stablehlo.subtract %1032, %1033 : tensor<4x1x32x32xf32>
    %1035 = stablehlo.multiply %1031, %40 : tensor<4x1x32x32xf32>
    %1036 = stablehlo.multiply %1030, %42 : tensor<4x1x32x32xf32>
    %1037 = stablehlo.add %1035, %1036 : tensor<4x1x32x32xf32>
    %1038 = stablehlo.concatenate %1034, %1037, dim = 3 : (tensor<4x1x32x32xf32>, tensor<4x1x32x32xf32>) -> tensor<4x1x32x64xf32>
    %1039 = stablehlo.slice %1025 [0:4, 0:1, 0:8, 0:32] : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x32xf32>
    %1040 = stablehlo.slice %1025 [0:4, 0:1, 0:8, 32:64] : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x32xf32>
    %1041 = stablehlo.multiply %1039, %51 : tensor<4x1x8x32xf32>
    %1042 = stablehlo.multiply %1040, %53 : tensor<4x1x8x32xf32>
    %1043 = stablehlo.subtract %1041, %1042 : tensor<4x1x8x32xf32>
    %1044 = stablehlo.multiply %1040, %51 : tensor<4x1x8x32xf32>
    %1045 = stablehlo.multiply %1039, %53 : tensor<4x1x8x32xf32>
    %1046 = stablehlo.add %1044, %1045 : tensor<4x1x8x32xf32>
    %1047 = stablehlo.concatenate %1043, %1046, dim = 3 : (tensor<4x1x8x32xf32>, tensor<4x1x8x32xf32>) -> tensor<4x1x8x64xf32>
    %1048 = stablehlo.transpose %1047, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %1049 = stablehlo.slice %1048 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1050 = stablehlo.dynamic_update_slice %model.layers.9.self_attn.keys, %1049, %61, %61, %63, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1051 = stablehlo.slice %1048 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1052 = stablehlo.dynamic_update_slice %1050, %1051, %66, %61, %68, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1053 = stablehlo.slice %1048 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1054 = stablehlo.dynamic_update_slice %1052, %1053, %71, %61, %73, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1055 = stablehlo.slice %1048 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1056 = stablehlo.dynamic_update_slice %1054, %1055, %76, %61, %78, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1057 = stablehlo.transpose %1029, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %1058 = stablehlo.slice %1057 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1059 = stablehlo.dynamic_update_slice %model.layers.9.self_attn.values, %1058, %61, %61, %63, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1060 = stablehlo.slice %1057 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1061 = stablehlo.dynamic_update_slice %1059, %1060, %66, %61, %68, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1062 = stablehlo.slice %1057 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1063 = stablehlo.dynamic_update_slice %1061, %1062, %71, %61, %73, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1064 = stablehlo.slice %1057 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1065 = stablehlo.dynamic_update_slice %1063, %1064, %76, %61, %78, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1066 = stablehlo.reshape %1038 : (tensor<4x1x32x64xf32>) -> tensor<4x1x8x4x64xf32>
    %1067 = stablehlo.dot_general %1066, %1056, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x8x4x64xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x256xf32>
    %1068 = stablehlo.multiply %1067, %92 : tensor<4x8x1x4x256xf32>
    %1069 = stablehlo.select %104, %1068, %103 : (tensor<4x8x1x4x256xi1>, tensor<4x8x1x4x256xf32>, tensor<4x8x1x4x256xf32>) -> tensor<4x8x1x4x256xf32>
    %1070 = stablehlo.reduce(%1069 init: %106) applies stablehlo.maximum across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %1071 = stablehlo.reshape %1070 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %1072 = stablehlo.broadcast_in_dim %1071, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %1073 = stablehlo.subtract %1069, %1072 : tensor<4x8x1x4x256xf32>
    %1074 = stablehlo.exponential %1073 : tensor<4x8x1x4x256xf32>
    %1075 = stablehlo.reduce(%1074 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %1076 = stablehlo.reshape %1075 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %1077 = stablehlo.broadcast_in_dim %1076, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %1078 = stablehlo.divide %1074, %1077 : tensor<4x8x1x4x256xf32>
    %1079 = stablehlo.dot_general %1078, %1065, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x8x1x4x256xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x64xf32>
    %1080 = stablehlo.transpose %1079, dims = [0, 2, 1, 3, 4] : (tensor<4x8x1x4x64xf32>) -> tensor<4x1x8x4x64xf32>
    %1081 = stablehlo.reshape %1080 : (tensor<4x1x8x4x64xf32>) -> tensor<4x1x2048xf32>
    %1082 = stablehlo.reshape %1081 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1083 = stablehlo.convert %model.layers.9.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1084 = stablehlo.dot_general %1082, %1083, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %1085 = stablehlo.reshape %1084 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.9.self_attn.o_proj
    %1086 = stablehlo.add %1005, %1085 : tensor<4x1x2048xf32>
    %1087 = stablehlo.multiply %1086, %1086 : tensor<4x1x2048xf32>
    %1088 = stablehlo.reduce(%1087 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1089 = stablehlo.reshape %1088 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1090 = stablehlo.multiply %1089, %7 : tensor<4x1x1xf32>
    %1091 = stablehlo.add %1090, %9 : tensor<4x1x1xf32>
    %1092 = stablehlo.rsqrt %1091 : tensor<4x1x1xf32>
    %1093 = stablehlo.broadcast_in_dim %1092, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %1094 = stablehlo.multiply %1086, %1093 : tensor<4x1x2048xf32>
    %1095 = stablehlo.convert %model.layers.9.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1096 = stablehlo.broadcast_in_dim %1095, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %1097 = stablehlo.multiply %1094, %1096 : tensor<4x1x2048xf32>  // model.layers.9.post_attention_layernorm
    %1098 = stablehlo.reshape %1097 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1099 = stablehlo.convert %model.layers.9.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1100 = stablehlo.dot_general %1098, %1099, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %1101 = stablehlo.reshape %1100 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.9.mlp.gate_proj
    %1102 = stablehlo.logistic %1101 : tensor<4x1x8192xf32>
    %1103 = stablehlo.multiply %1101, %1102 : tensor<4x1x8192xf32>  // model.layers.9.mlp.act_fn
    %1104 = stablehlo.convert %model.layers.9.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1105 = stablehlo.dot_general %1098, %1104, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %1106 = stablehlo.reshape %1105 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.9.mlp.up_proj
    %1107 = stablehlo.multiply %1103, %1106 : tensor<4x1x8192xf32>
    %1108 = stablehlo.reshape %1107 : (tensor<4x1x8192xf32>) -> tensor<4x8192xf32>
    %1109 = stablehlo.convert %model.layers.9.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1110 = stablehlo.dot_general %1108, %1109, contracting_dims = [1] x [1] : (tensor<4x8192xf32>, tensor<2048x8192xf32>) -> tensor<4x2048xf32>
    %1111 = stablehlo.reshape %1110 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.9.mlp.down_proj
    %1112 = stablehlo.add %1086, %1111 : tensor<4x1x2048xf32>  // model.layers.9
    %1113 = stablehlo.multiply %1112, %1112 : tensor<4x1x2048xf32>
    %1114 = stablehlo.reduce(%1113 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1115 = stablehlo.reshape %1114 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1116 = stablehlo.multiply %1115, %7 : tensor<4x1x1xf32>
    %1117 = stablehlo.add %1116, %9 : tensor<4x1x1xf32>
    %1118 = stablehlo.rsqrt %1117 : tensor<4x1x1xf32>
    %1119 = stablehlo.broadcast_in_dim %1118, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %1120 = stablehlo.multiply %1112, %1119 : tensor<4x1x2048xf32>
    %1121 = stablehlo.convert %model.layers.10.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1122 = stablehlo.broadcast_in_dim %1121, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %1123 = stablehlo.multiply %1120, %1122 : tensor<4x1x2048xf32>  // model.layers.10.input_layernorm
    %1124 = stablehlo.reshape %1123 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1125 = stablehlo.convert %model.layers.10.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1126 = stablehlo.dot_general %1124, %1125, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %1127 = stablehlo.reshape %1126 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.10.self_attn.q_proj
    %1128 = stablehlo.reshape %1127 : (tensor<4x1x2048xf32>) -> tensor<4x1x32x64xf32>
    %1129 = stablehlo.convert %model.layers.10.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1130 = stablehlo.dot_general %1124, %1129, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %1131 = stablehlo.reshape %1130 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.10.self_attn.k_proj
    %1132 = stablehlo.reshape %1131 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %1133 = stablehlo.convert %model.layers.10.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1134 = stablehlo.dot_general %1124, %1133, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %1135 = stablehlo.reshape %1134 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.10.self_attn.v_proj
    %1136 = stablehlo.reshape %1135 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %1137 = stablehlo.slice %1128 [0:4, 0:1, 0:32, 0:32] : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x32xf32>
    %1138 = stablehlo.slice %1128 [0:4, 0:1, 0:32, 32:64] : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x32xf32>
    %1139 = stablehlo.multiply %1137, %40 : tensor<4x1x32x32xf32>
    %1140 = stablehlo.multiply %1138, %42 : tensor<4x1x32x32xf32>
    %1141 = stablehlo.subtract %1139, %1140 : tensor<4x1x32x32xf32>
    %1142 = stablehlo.multiply %1138, %40 : tensor<4x1x32x32xf32>
    %1143 = stablehlo.multiply %1137, %42 : tensor<4x1x32x32xf32>
    %1144 = stablehlo.add %1142, %1143 : tensor<4x1x32x32xf32>
    %1145 = stablehlo.concatenate %1141, %1144, dim = 3 : (tensor<4x1x32x32xf32>, tensor<4x1x32x32xf32>) -> tensor<4x1x32x64xf32>
    %1146 = stablehlo.slice %1132 [0:4, 0:1, 0:8, 0:32] : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x32xf32>
    %1147 = stablehlo.slice %1132 [0:4, 0:1, 0:8, 32:64] : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x32xf32>
    %1148 = stablehlo.multiply %1146, %51 : tensor<4x1x8x32xf32>
    %1149 = stablehlo.multiply %1147, %53 : tensor<4x1x8x32xf32>
    %1150 = stablehlo.subtract %1148, %1149 : tensor<4x1x8x32xf32>
    %1151 = stablehlo.multiply %1147, %51 : tensor<4x1x8x32xf32>
    %1152 = stablehlo.multiply %1146, %53 : tensor<4x1x8x32xf32>
    %1153 = stablehlo.add %1151, %1152 : tensor<4x1x8x32xf32>
    %1154 = stablehlo.concatenate %1150, %1153, dim = 3 : (tensor<4x1x8x32xf32>, tensor<4x1x8x32xf32>) -> tensor<4x1x8x64xf32>
    %1155 = stablehlo.transpose %1154, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %1156 = stablehlo.slice %1155 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1157 = stablehlo.dynamic_update_slice %model.layers.10.self_attn.keys, %1156, %61, %61, %63, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1158 = stablehlo.slice %1155 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1159 = stablehlo.dynamic_update_slice %1157, %1158, %66, %61, %68, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1160 = stablehlo.slice %1155 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1161 = stablehlo.dynamic_update_slice %1159, %1160, %71, %61, %73, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1162 = stablehlo.slice %1155 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1163 = stablehlo.dynamic_update_slice %1161, %1162, %76, %61, %78, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1164 = stablehlo.transpose %1136, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %1165 = stablehlo.slice %1164 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1166 = stablehlo.dynamic_update_slice %model.layers.10.self_attn.values, %1165, %61, %61, %63, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1167 = stablehlo.slice %1164 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1168 = stablehlo.dynamic_update_slice %1166, %1167, %66, %61, %68, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1169 = stablehlo.slice %1164 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1170 = stablehlo.dynamic_update_slice %1168, %1169, %71, %61, %73, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1171 = stablehlo.slice %1164 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1172 = stablehlo.dynamic_update_slice %1170, %1171, %76, %61, %78, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1173 = stablehlo.reshape %1145 : (tensor<4x1x32x64xf32>) -> tensor<4x1x8x4x64xf32>
    %1174 = stablehlo.dot_general %1173, %1163, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x8x4x64xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x256xf32>
    %1175 = stablehlo.multiply %1174, %92 : tensor<4x8x1x4x256xf32>
    %1176 = stablehlo.select %104, %1175, %103 : (tensor<4x8x1x4x256xi1>, tensor<4x8x1x4x256xf32>, tensor<4x8x1x4x256xf32>) -> tensor<4x8x1x4x256xf32>
    %1177 = stablehlo.reduce(%1176 init: %106) applies stablehlo.maximum across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %1178 = stablehlo.reshape %1177 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %1179 = stablehlo.broadcast_in_dim %1178, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %1180 = stablehlo.subtract %1176, %1179 : tensor<4x8x1x4x256xf32>
    %1181 = stablehlo.exponential %1180 : tensor<4x8x1x4x256xf32>
    %1182 = stablehlo.reduce(%1181 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %1183 = stablehlo.reshape %1182 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %1184 = stablehlo.broadcast_in_dim %1183, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %1185 = stablehlo.divide %1181, %1184 : tensor<4x8x1x4x256xf32>
    %1186 = stablehlo.dot_general %1185, %1172, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x8x1x4x256xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x64xf32>
    %1187 = stablehlo.transpose %1186, dims = [0, 2, 1, 3, 4] : (tensor<4x8x1x4x64xf32>) -> tensor<4x1x8x4x64xf32>
    %1188 = stablehlo.reshape %1187 : (tensor<4x1x8x4x64xf32>) -> tensor<4x1x2048xf32>
    %1189 = stablehlo.reshape %1188 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1190 = stablehlo.convert %model.layers.10.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1191 = stablehlo.dot_general %1189, %1190, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %1192 = stablehlo.reshape %1191 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.10.self_attn.o_proj
    %1193 = stablehlo.add %1112, %1192 : tensor<4x1x2048xf32>
    %1194 = stablehlo.multiply %1193, %1193 : tensor<4x1x2048xf32>
    %1195 = stablehlo.reduce(%1194 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1196 = stablehlo.reshape %1195 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1197 = stablehlo.multiply %1196, %7 : tensor<4x1x1xf32>
    %1198 = stablehlo.add %1197, %9 : tensor<4x1x1xf32>
    %1199 = stablehlo.rsqrt %1198 : tensor<4x1x1xf32>
    %1200 = stablehlo.broadcast_in_dim %1199, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %1201 = stablehlo.multiply %1193, %1200 : tensor<4x1x2048xf32>
    %1202 = stablehlo.convert %model.layers.10.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1203 = stablehlo.broadcast_in_dim %1202, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %1204 = stablehlo.multiply %1201, %1203 : tensor<4x1x2048xf32>  // model.layers.10.post_attention_layernorm
    %1205 = stablehlo.reshape %1204 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1206 = stablehlo.convert %model.layers.10.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1207 = stablehlo.dot_general %1205, %1206, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %1208 = stablehlo.reshape %1207 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.10.mlp.gate_proj
    %1209 = stablehlo.logistic %1208 : tensor<4x1x8192xf32>
    %1210 = stablehlo.multiply %1208, %1209 : tensor<4x1x8192xf32>  // model.layers.10.mlp.act_fn
    %1211 = stablehlo.convert %model.layers.10.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1212 = stablehlo.dot_general %1205, %1211, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %1213 = stablehlo.reshape %1212 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.10.mlp.up_proj
    %1214 = stablehlo.multiply %1210, %1213 : tensor<4x1x8192xf32>
    %1215 = stablehlo.reshape %1214 : (tensor<4x1x8192xf32>) -> tensor<4x8192xf32>
    %1216 = stablehlo.convert %model.layers.10.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1217 = stablehlo.dot_general %1215, %1216, contracting_dims = [1] x [1] : (tensor<4x8192xf32>, tensor<2048x8192xf32>) -> tensor<4x2048xf32>
    %1218 = stablehlo.reshape %1217 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.10.mlp.down_proj
    %1219 = stablehlo.add %1193, %1218 : tensor<4x1x2048xf32>  // model.layers.10
    %1220 = stablehlo.multiply %1219, %1219 : tensor<4x1x2048xf32>
    %1221 = stablehlo.reduce(%1220 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1222 = stablehlo.reshape %1221 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1223 = stablehlo.multiply %1222, %7 : tensor<4x1x1xf32>
    %1224 = stablehlo.add %1223, %9 : tensor<4x1x1xf32>
    %1225 = stablehlo.rsqrt %1224 : tensor<4x1x1xf32>
    %1226 = stablehlo.broadcast_in_dim %1225, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %1227 = stablehlo.multiply %1219, %1226 : tensor<4x1x2048xf32>
    %1228 = stablehlo.convert %model.layers.11.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1229 = stablehlo.broadcast_in_dim %1228, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %1230 = stablehlo.multiply %1227, %1229 : tensor<4x1x2048xf32>  // model.layers.11.input_layernorm
    %1231 = stablehlo.reshape %1230 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1232 = stablehlo.convert %model.layers.11.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1233 = stablehlo.dot_general %1231, %1232, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %1234 = stablehlo.reshape %1233 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.11.self_attn.q_proj
    %1235 = stablehlo.reshape %1234 : (tensor<4x1x2048xf32>) -> tensor<4x1x32x64xf32>
    %1236 = stablehlo.convert %model.layers.11.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1237 = stablehlo.dot_general %1231, %1236, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %1238 = stablehlo.reshape %1237 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.11.self_attn.k_proj
    %1239 = stablehlo.reshape %1238 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %1240 = stablehlo.convert %model.layers.11.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1241 = stablehlo.dot_general %1231, %1240, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %1242 = stablehlo.reshape %1241 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.11.self_attn.v_proj
    %1243 = stablehlo.reshape %1242 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %1244 = stablehlo.slice %1235 [0:4, 0:1, 0:32, 0:32] : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x32xf32>
    %1245 = stablehlo.slice %1235 [0:4, 0:1, 0:32, 32:64] : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x32xf32>
    %1246 = stablehlo.multiply %1244, %40 : tensor<4x1x32x32xf32>
    %1247 = stablehlo.multiply %1245, %42 : tensor<4x1x32x32xf32>
    %1248 = stablehlo.subtract %1246, %1247 : tensor<4x1x32x32xf32>
    %1249 = stablehlo.multiply %1245, %40 : tensor<4x1x32x32xf32>
    %1250 = stablehlo.multiply %1244, %42 : tensor<4x1x32x32xf32>
    %1251 = stablehlo.add %1249, %1250 : tensor<4x1x32x32xf32>
    %1252 = stablehlo.concatenate %1248, %1251, dim = 3 : (tensor<4x1x32x32xf32>, tensor<4x1x32x32xf32>) -> tensor<4x1x32x64xf32>
    %1253 = stablehlo.slice %1239 [0:4, 0:1, 0:8, 0:32] : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x32xf32>
    %1254 = stablehlo.slice %1239 [0:4, 0:1, 0:8, 32:64] : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x32xf32>
    %1255 = stablehlo.multiply %1253, %51 : tensor<4x1x8x32xf32>
    %1256 = stablehlo.multiply %1254, %53 : tensor<4x1x8x32xf32>
    %1257 = stablehlo.subtract %1255, %1256 : tensor<4x1x8x32xf32>
    %1258 = stablehlo.multiply %1254, %51 : tensor<4x1x8x32xf32>
    %1259 = stablehlo.multiply %1253, %53 : tensor<4x1x8x32xf32>
    %1260 = stablehlo.add %1258, %1259 : tensor<4x1x8x32xf32>
    %1261 = stablehlo.concatenate %1257, %1260, dim = 3 : (tensor<4x1x8x32xf32>, tensor<4x1x8x32xf32>) -> tensor<4x1x8x64xf32>
    %1262 = stablehlo.transpose %1261, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %1263 = stablehlo.slice %1262 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1264 = stablehlo.dynamic_update_slice %model.layers.11.self_attn.keys, %1263, %61, %61, %63, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1265 = stablehlo.slice %1262 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1266 = stablehlo.dynamic_update_slice %1264, %1265, %66, %61, %68, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1267 = stablehlo.slice %1262 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1268 = stablehlo.dynamic_update_slice %1266, %1267, %71, %61, %73, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1269 = stablehlo.slice %1262 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1270 = stablehlo.dynamic_update_slice %1268, %1269, %76, %61, %78, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1271 = stablehlo.transpose %1243, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %1272 = stablehlo.slice %1271 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1273 = stablehlo.dynamic_update_slice %model.layers.11.self_attn.values, %1272, %61, %61, %63, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1274 = stablehlo.slice %1271 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1275 = stablehlo.dynamic_update_slice %1273, %1274, %66, %61, %68, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1276 = stablehlo.slice %1271 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1277 = stablehlo.dynamic_update_slice %1275, %1276, %71, %61, %73, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1278 = stablehlo.slice %1271 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1279 = stablehlo.dynamic_update_slice %1277, %1278, %76, %61, %78, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1280 = stablehlo.reshape %1252 : (tensor<4x1x32x64xf32>) -> tensor<4x1x8x4x64xf32>
    %1281 = stablehlo.dot_general %1280, %1270, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x8x4x64xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x256xf32>
    %1282 = stablehlo.multiply %1281, %92 : tensor<4x8x1x4x256xf32>
    %1283 = stablehlo.select %104, %1282, %103 : (tensor<4x8x1x4x256xi1>, tensor<4x8x1x4x256xf32>, tensor<4x8x1x4x256xf32>) -> tensor<4x8x1x4x256xf32>
    %1284 = stablehlo.reduce(%1283 init: %106) applies stablehlo.maximum across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %1285 = stablehlo.reshape %1284 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %1286 = stablehlo.broadcast_in_dim %1285, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %1287 = stablehlo.subtract %1283, %1286 : tensor<4x8x1x4x256xf32>
    %1288 = stablehlo.exponential %1287 : tensor<4x8x1x4x256xf32>
    %1289 = stablehlo.reduce(%1288 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %1290 = stablehlo.reshape %1289 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %1291 = stablehlo.broadcast_in_dim %1290, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %1292 = stablehlo.divide %1288, %1291 : tensor<4x8x1x4x256xf32>
    %1293 = stablehlo.dot_general %1292, %1279, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x8x1x4x256xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x64xf32>
    %1294 = stablehlo.transpose %1293, dims = [0, 2, 1, 3, 4] : (tensor<4x8x1x4x64xf32>) -> tensor<4x1x8x4x64xf32>
    %1295 = stablehlo.reshape %1294 : (tensor<4x1x8x4x64xf32>) -> tensor<4x1x2048xf32>
    %1296 = stablehlo.reshape %1295 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1297 = stablehlo.convert %model.layers.11.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1298 = stablehlo.dot_general %1296, %1297, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %1299 = stablehlo.reshape %1298 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.11.self_attn.o_proj
    %1300 = stablehlo.add %1219, %1299 : tensor<4x1x2048xf32>
    %1301 = stablehlo.multiply %1300, %1300 : tensor<4x1x2048xf32>
    %1302 = stablehlo.reduce(%1301 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1303 = stablehlo.reshape %1302 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1304 = stablehlo.multiply %1303, %7 : tensor<4x1x1xf32>
    %1305 = stablehlo.add %1304, %9 : tensor<4x1x1xf32>
    %1306 = stablehlo.rsqrt %1305 : tensor<4x1x1xf32>
    %1307 = stablehlo.broadcast_in_dim %1306, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %1308 = stablehlo.multiply %1300, %1307 : tensor<4x1x2048xf32>
    %1309 = stablehlo.convert %model.layers.11.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1310 = stablehlo.broadcast_in_dim %1309, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %1311 = stablehlo.multiply %1308, %1310 : tensor<4x1x2048xf32>  // model.layers.11.post_attention_layernorm
    %1312 = stablehlo.reshape %1311 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1313 = stablehlo.convert %model.layers.11.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1314 = stablehlo.dot_general %1312, %1313, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %1315 = stablehlo.reshape %1314 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.11.mlp.gate_proj
    %1316 = stablehlo.logistic %1315 : tensor<4x1x8192xf32>
    %1317 = stablehlo.multiply %1315, %1316 : tensor<4x1x8192xf32>  // model.layers.11.mlp.act_fn
    %1318 = stablehlo.convert %model.layers.11.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1319 = stablehlo.dot_general %1312, %1318, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %1320 = stablehlo.reshape %1319 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.11.mlp.up_proj
    %1321 = stablehlo.multiply %1317, %1320 : tensor<4x1x8192xf32>
    %1322 = stablehlo.reshape %1321 : (tensor<4x1x8192xf32>) -> tensor<4x8192xf32>
    %1323 = stablehlo.convert %model.layers.11.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1324 = stablehlo.dot_general %1322, %1323, contracting_dims = [1] x [1] : (tensor<4x8192xf32>, tensor<2048x8192xf32>) -> tensor<4x2048xf32>
    %1325 = stablehlo.reshape %1324 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.11.mlp.down_proj
    %1326 = stablehlo.add %1300, %1325 : tensor<4x1x2048xf32>  // model.layers.11
    %1327 = stablehlo.multiply %1326, %1326 : tensor<4x1x2048xf32>
    %1328 = stablehlo.reduce(%1327 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1329 = stablehlo.reshape %1328 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1330 = stablehlo.multiply %1329, %7 : tensor<4x1x1xf32>
    %1331 = stablehlo.add %1330, %9 : tensor<4x1x1xf32>
    %1332 = stablehlo.rsqrt %1331 : tensor<4x1x1xf32>
    %1333 = stablehlo.broadcast_in_dim %1332, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %1334 = stablehlo.multiply %1326, %1333 : tensor<4x1x2048xf32>
    %1335 = stablehlo.convert %model.layers.12.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1336 = stablehlo.broadcast_in_dim %1335, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %1337 = stablehlo.multiply %1334, %1336 : tensor<4x1x2048xf32>  // model.layers.12.input_layernorm
    %1338 = stablehlo.reshape %1337 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1339 = stablehlo.convert %model.layers.12.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1340 = stablehlo.dot_general %1338, %1339, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %1341 = stablehlo.reshape %1340 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.12.self_attn.q_proj
    %1342 = stablehlo.reshape %1341 : (tensor<4x1x2048xf32>) -> tensor<4x1x32x64xf32>
    %1343 = stablehlo.convert %model.layers.12.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1344 = stablehlo.dot_general %1338, %1343, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %1345 = stablehlo.reshape %1344 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.12.self_attn.k_proj
    %1346 = stablehlo.reshape %1345 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %1347 = stablehlo.convert %model.layers.12.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1348 = stablehlo.dot_general %1338, %1347, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %1349 = stablehlo.reshape %1348 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.12.self_attn.v_proj
    %1350 = stablehlo.reshape %1349 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %1351 = stablehlo.slice %1342 [0:4, 0:1, 0:32, 0:32] : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x32xf32>
    %1352 = stablehlo.slice %1342 [0:4, 0:1, 0:32, 32:64] : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x32xf32>
    %1353 = stablehlo.multiply %1351, %40 : tensor<4x1x32x32xf32>
    %1354 = stablehlo.multiply %1352, %42 : tensor<4x1x32x32xf32>
    %1355 = stablehlo.subtract %1353, %1354 : tensor<4x1x32x32xf32>
    %1356 = stablehlo.multiply %1352, %40 : tensor<4x1x32x32xf32>
    %1357 = stablehlo.multiply %1351, %42 : tensor<4x1x32x32xf32>
    %1358 = stablehlo.add %1356, %1357 : tensor<4x1x32x32xf32>
    %1359 = stablehlo.concatenate %1355, %1358, dim = 3 : (tensor<4x1x32x32xf32>, tensor<4x1x32x32xf32>) -> tensor<4x1x32x64xf32>
    %1360 = stablehlo.slice %1346 [0:4, 0:1, 0:8, 0:32] : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x32xf32>
    %1361 = stablehlo.slice %1346 [0:4, 0:1, 0:8, 32:64] : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x32xf32>
    %1362 = stablehlo.multiply %1360, %51 : tensor<4x1x8x32xf32>
    %1363 = stablehlo.multiply %1361, %53 : tensor<4x1x8x32xf32>
    %1364 = stablehlo.subtract %1362, %1363 : tensor<4x1x8x32xf32>
    %1365 = stablehlo.multiply %1361, %51 : tensor<4x1x8x32xf32>
    %1366 = stablehlo.multiply %1360, %53 : tensor<4x1x8x32xf32>
    %1367 = stablehlo.add %1365, %1366 : tensor<4x1x8x32xf32>
    %1368 = stablehlo.concatenate %1364, %1367, dim = 3 : (tensor<4x1x8x32xf32>, tensor<4x1x8x32xf32>) -> tensor<4x1x8x64xf32>
    %1369 = stablehlo.transpose %1368, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %1370 = stablehlo.slice %1369 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1371 = stablehlo.dynamic_update_slice %model.layers.12.self_attn.keys, %1370, %61, %61, %63, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1372 = stablehlo.slice %1369 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1373 = stablehlo.dynamic_update_slice %1371, %1372, %66, %61, %68, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1374 = stablehlo.slice %1369 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1375 = stablehlo.dynamic_update_slice %1373, %1374, %71, %61, %73, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1376 = stablehlo.slice %1369 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1377 = stablehlo.dynamic_update_slice %1375, %1376, %76, %61, %78, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1378 = stablehlo.transpose %1350, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %1379 = stablehlo.slice %1378 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1380 = stablehlo.dynamic_update_slice %model.layers.12.self_attn.values, %1379, %61, %61, %63, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1381 = stablehlo.slice %1378 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1382 = stablehlo.dynamic_update_slice %1380, %1381, %66, %61, %68, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1383 = stablehlo.slice %1378 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1384 = stablehlo.dynamic_update_slice %1382, %1383, %71, %61, %73, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1385 = stablehlo.slice %1378 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1386 = stablehlo.dynamic_update_slice %1384, %1385, %76, %61, %78, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1387 = stablehlo.reshape %1359 : (tensor<4x1x32x64xf32>) -> tensor<4x1x8x4x64xf32>
    %1388 = stablehlo.dot_general %1387, %1377, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x8x4x64xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x256xf32>
    %1389 = stablehlo.multiply %1388, %92 : tensor<4x8x1x4x256xf32>
    %1390 = stablehlo.select %104, %1389, %103 : (tensor<4x8x1x4x256xi1>, tensor<4x8x1x4x256xf32>, tensor<4x8x1x4x256xf32>) -> tensor<4x8x1x4x256xf32>
    %1391 = stablehlo.reduce(%1390 init: %106) applies stablehlo.maximum across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %1392 = stablehlo.reshape %1391 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %1393 = stablehlo.broadcast_in_dim %1392, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %1394 = stablehlo.subtract %1390, %1393 : tensor<4x8x1x4x256xf32>
    %1395 = stablehlo.exponential %1394 : tensor<4x8x1x4x256xf32>
    %1396 = stablehlo.reduce(%1395 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %1397 = stablehlo.reshape %1396 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %1398 = stablehlo.broadcast_in_dim %1397, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %1399 = stablehlo.divide %1395, %1398 : tensor<4x8x1x4x256xf32>
    %1400 = stablehlo.dot_general %1399, %1386, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x8x1x4x256xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x64xf32>
    %1401 = stablehlo.transpose %1400, dims = [0, 2, 1, 3, 4] : (tensor<4x8x1x4x64xf32>) -> tensor<4x1x8x4x64xf32>
    %1402 = stablehlo.reshape %1401 : (tensor<4x1x8x4x64xf32>) -> tensor<4x1x2048xf32>
    %1403 = stablehlo.reshape %1402 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1404 = stablehlo.convert %model.layers.12.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1405 = stablehlo.dot_general %1403, %1404, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %1406 = stablehlo.reshape %1405 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.12.self_attn.o_proj
    %1407 = stablehlo.add %1326, %1406 : tensor<4x1x2048xf32>
    %1408 = stablehlo.multiply %1407, %1407 : tensor<4x1x2048xf32>
    %1409 = stablehlo.reduce(%1408 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1410 = stablehlo.reshape %1409 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1411 = stablehlo.multiply %1410, %7 : tensor<4x1x1xf32>
    %1412 = stablehlo.add %1411, %9 : tensor<4x1x1xf32>
    %1413 = stablehlo.rsqrt %1412 : tensor<4x1x1xf32>
    %1414 = stablehlo.broadcast_in_dim %1413, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %1415 = stablehlo.multiply %1407, %1414 : tensor<4x1x2048xf32>
    %1416 = stablehlo.convert %model.layers.12.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1417 = stablehlo.broadcast_in_dim %1416, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %1418 = stablehlo.multiply %1415, %1417 : tensor<4x1x2048xf32>  // model.layers.12.post_attention_layernorm
    %1419 = stablehlo.reshape %1418 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1420 = stablehlo.convert %model.layers.12.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1421 = stablehlo.dot_general %1419, %1420, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %1422 = stablehlo.reshape %1421 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.12.mlp.gate_proj
    %1423 = stablehlo.logistic %1422 : tensor<4x1x8192xf32>
    %1424 = stablehlo.multiply %1422, %1423 : tensor<4x1x8192xf32>  // model.layers.12.mlp.act_fn
    %1425 = stablehlo.convert %model.layers.12.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1426 = stablehlo.dot_general %1419, %1425, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %1427 = stablehlo.reshape %1426 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.12.mlp.up_proj
    %1428 = stablehlo.multiply %1424, %1427 : tensor<4x1x8192xf32>
    %1429 = stablehlo.reshape %1428 : (tensor<4x1x8192xf32>) -> tensor<4x8192xf32>
    %1430 = stablehlo.convert %model.layers.12.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1431 = stablehlo.dot_general %1429, %1430, contracting_dims = [1] x [1] : (tensor<4x8192xf32>, tensor<2048x8192xf32>) -> tensor<4x2048xf32>
    %1432 = stablehlo.reshape %1431 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.12.mlp.down_proj
    %1433 = stablehlo.add %1407, %1432 : tensor<4x1x2048xf32>  // model.layers.12
    %1434 = stablehlo.multiply %1433, %1433 : tensor<4x1x2048xf32>
    %1435 = stablehlo.reduce(%1434 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1436 = stablehlo.reshape %1435 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1437 = stablehlo.multiply %1436, %7 : tensor<4x1x1xf32>
    %1438 = stablehlo.add %1437, %9 : tensor<4x1x1xf32>
    %1439 = stablehlo.rsqrt %1438 : tensor<4x1x1xf32>
    %1440 = stablehlo.broadcast_in_dim %1439, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %1441 = stablehlo.multiply %1433, %1440 : tensor<4x1x2048xf32>
    %1442 = stablehlo.convert %model.layers.13.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1443 = stablehlo.broadcast_in_dim %1442, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %1444 = stablehlo.multiply %1441, %1443 : tensor<4x1x2048xf32>  // model.layers.13.input_layernorm
    %1445 = stablehlo.reshape %1444 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1446 = stablehlo.convert %model.layers.13.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1447 = stablehlo.dot_general %1445, %1446, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %1448 = stablehlo.reshape %1447 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.13.self_attn.q_proj
    %1449 = stablehlo.reshape %1448 : (tensor<4x1x2048xf32>) -> tensor<4x1x32x64xf32>
    %1450 = stablehlo.convert %model.layers.13.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1451 = stablehlo.dot_general %1445, %1450, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %1452 = stablehlo.reshape %1451 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.13.self_attn.k_proj
    %1453 = stablehlo.reshape %1452 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %1454 = stablehlo.convert %model.layers.13.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1455 = stablehlo.dot_general %1445, %1454, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %1456 = stablehlo.reshape %1455 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.13.self_attn.v_proj
    %1457 = stablehlo.reshape %1456 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %1458 = stablehlo.slice %1449 [0:4, 0:1, 0:32, 0:32] : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x32xf32>
    %1459 = stablehlo.slice %1449 [0:4, 0:1, 0:32, 32:64] : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x32xf32>
    %1460 = stablehlo.multiply %1458, %40 : tensor<4x1x32x32xf32>
    %1461 = stablehlo.multiply %1459, %42 : tensor<4x1x32x32xf32>
    %1462 = stablehlo.subtract %1460, %1461 : tensor<4x1x32x32xf32>
    %1463 = stablehlo.multiply %1459, %40 : tensor<4x1x32x32xf32>
    %1464 = stablehlo.multiply %1458, %42 : tensor<4x1x32x32xf32>
    %1465 = stablehlo.add %1463, %1464 : tensor<4x1x32x32xf32>
    %1466 = stablehlo.concatenate %1462, %1465, dim = 3 : (tensor<4x1x32x32xf32>, tensor<4x1x32x32xf32>) -> tensor<4x1x32x64xf32>
    %1467 = stablehlo.slice %1453 [0:4, 0:1, 0:8, 0:32] : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x32xf32>
    %1468 = stablehlo.slice %1453 [0:4, 0:1, 0:8, 32:64] : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x32xf32>
    %1469 = stablehlo.multiply %1467, %51 : tensor<4x1x8x32xf32>
    %1470 = stablehlo.multiply %1468, %53 : tensor<4x1x8x32xf32>
    %1471 = stablehlo.subtract %1469, %1470 : tensor<4x1x8x32xf32>
    %1472 = stablehlo.multiply %1468, %51 : tensor<4x1x8x32xf32>
    %1473 = stablehlo.multiply %1467, %53 : tensor<4x1x8x32xf32>
    %1474 = stablehlo.add %1472, %1473 : tensor<4x1x8x32xf32>
    %1475 = stablehlo.concatenate %1471, %1474, dim = 3 : (tensor<4x1x8x32xf32>, tensor<4x1x8x32xf32>) -> tensor<4x1x8x64xf32>
    %1476 = stablehlo.transpose %1475, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %1477 = stablehlo.slice %1476 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1478 = stablehlo.dynamic_update_slice %model.layers.13.self_attn.keys, %1477, %61, %61, %63, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1479 = stablehlo.slice %1476 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1480 = stablehlo.dynamic_update_slice %1478, %1479, %66, %61, %68, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1481 = stablehlo.slice %1476 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1482 = stablehlo.dynamic_update_slice %1480, %1481, %71, %61, %73, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1483 = stablehlo.slice %1476 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1484 = stablehlo.dynamic_update_slice %1482, %1483, %76, %61, %78, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1485 = stablehlo.transpose %1457, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %1486 = stablehlo.slice %1485 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1487 = stablehlo.dynamic_update_slice %model.layers.13.self_attn.values, %1486, %61, %61, %63, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1488 = stablehlo.slice %1485 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1489 = stablehlo.dynamic_update_slice %1487, %1488, %66, %61, %68, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1490 = stablehlo.slice %1485 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1491 = stablehlo.dynamic_update_slice %1489, %1490, %71, %61, %73, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1492 = stablehlo.slice %1485 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1493 = stablehlo.dynamic_update_slice %1491, %1492, %76, %61, %78, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1494 = stablehlo.reshape %1466 : (tensor<4x1x32x64xf32>) -> tensor<4x1x8x4x64xf32>
    %1495 = stablehlo.dot_general %1494, %1484, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x8x4x64xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x256xf32>
    %1496 = stablehlo.multiply %1495, %92 : tensor<4x8x1x4x256xf32>
    %1497 = stablehlo.select %104, %1496, %103 : (tensor<4x8x1x4x256xi1>, tensor<4x8x1x4x256xf32>, tensor<4x8x1x4x256xf32>) -> tensor<4x8x1x4x256xf32>
    %1498 = stablehlo.reduce(%1497 init: %106) applies stablehlo.maximum across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %1499 = stablehlo.reshape %1498 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %1500 = stablehlo.broadcast_in_dim %1499, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %1501 = stablehlo.subtract %1497, %1500 : tensor<4x8x1x4x256xf32>
    %1502 = stablehlo.exponential %1501 : tensor<4x8x1x4x256xf32>
    %1503 = stablehlo.reduce(%1502 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %1504 = stablehlo.reshape %1503 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %1505 = stablehlo.broadcast_in_dim %1504, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %1506 = stablehlo.divide %1502, %1505 : tensor<4x8x1x4x256xf32>
    %1507 = stablehlo.dot_general %1506, %1493, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x8x1x4x256xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x64xf32>
    %1508 = stablehlo.transpose %1507, dims = [0, 2, 1, 3, 4] : (tensor<4x8x1x4x64xf32>) -> tensor<4x1x8x4x64xf32>
    %1509 = stablehlo.reshape %1508 : (tensor<4x1x8x4x64xf32>) -> tensor<4x1x2048xf32>
    %1510 = stablehlo.reshape %1509 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1511 = stablehlo.convert %model.layers.13.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1512 = stablehlo.dot_general %1510, %1511, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %1513 = stablehlo.reshape %1512 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.13.self_attn.o_proj
    %1514 = stablehlo.add %1433, %1513 : tensor<4x1x2048xf32>
    %1515 = stablehlo.multiply %1514, %1514 : tensor<4x1x2048xf32>
    %1516 = stablehlo.reduce(%1515 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1517 = stablehlo.reshape %1516 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1518 = stablehlo.multiply %1517, %7 : tensor<4x1x1xf32>
    %1519 = stablehlo.add %1518, %9 : tensor<4x1x1xf32>
    %1520 = stablehlo.rsqrt %1519 : tensor<4x1x1xf32>
    %1521 = stablehlo.broadcast_in_dim %1520, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %1522 = stablehlo.multiply %1514, %1521 : tensor<4x1x2048xf32>
    %1523 = stablehlo.convert %model.layers.13.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1524 = stablehlo.broadcast_in_dim %1523, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %1525 = stablehlo.multiply %1522, %1524 : tensor<4x1x2048xf32>  // model.layers.13.post_attention_layernorm
    %1526 = stablehlo.reshape %1525 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1527 = stablehlo.convert %model.layers.13.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1528 = stablehlo.dot_general %1526, %1527, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %1529 = stablehlo.reshape %1528 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.13.mlp.gate_proj
    %1530 = stablehlo.logistic %1529 : tensor<4x1x8192xf32>
    %1531 = stablehlo.multiply %1529, %1530 : tensor<4x1x8192xf32>  // model.layers.13.mlp.act_fn
    %1532 = stablehlo.convert %model.layers.13.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1533 = stablehlo.dot_general %1526, %1532, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %1534 = stablehlo.reshape %1533 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.13.mlp.up_proj
    %1535 = stablehlo.multiply %1531, %1534 : tensor<4x1x8192xf32>
    %1536 = stablehlo.reshape %1535 : (tensor<4x1x8192xf32>) -> tensor<4x8192xf32>
    %1537 = stablehlo.convert %model.layers.13.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1538 = stablehlo.dot_general %1536, %1537, contracting_dims = [1] x [1] : (tensor<4x8192xf32>, tensor<2048x8192xf32>) -> tensor<4x2048xf32>
    %1539 = stablehlo.reshape %1538 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.13.mlp.down_proj
    %1540 = stablehlo.add %1514, %1539 : tensor<4x1x2048xf32>  // model.layers.13
    %1541 = stablehlo.multiply %1540, %1540 : tensor<4x1x2048xf32>
    %1542 = stablehlo.reduce(%1541 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1543 = stablehlo.reshape %1542 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1544 = stablehlo.multiply %1543, %7 : tensor<4x1x1xf32>
    %1545 = stablehlo.add %1544, %9 : tensor<4x1x1xf32>
    %1546 = stablehlo.rsqrt %1545 : tensor<4x1x1xf32>
    %1547 = stablehlo.broadcast_in_dim %1546, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %1548 = stablehlo.multiply %1540, %1547 : tensor<4x1x2048xf32>
    %1549 = stablehlo.convert %model.layers.14.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1550 = stablehlo.broadcast_in_dim %1549, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %1551 = stablehlo.multiply %1548, %1550 : tensor<4x1x2048xf32>  // model.layers.14.input_layernorm
    %1552 = stablehlo.reshape %1551 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1553 = stablehlo.convert %model.layers.14.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1554 = stablehlo.dot_general %1552, %1553, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %1555 = stablehlo.reshape %1554 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.14.self_attn.q_proj
    %1556 = stablehlo.reshape %1555 : (tensor<4x1x2048xf32>) -> tensor<4x1x32x64xf32>
    %1557 = stablehlo.convert %model.layers.14.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1558 = stablehlo.dot_general %1552, %1557, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %1559 = stablehlo.reshape %1558 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.14.self_attn.k_proj
    %1560 = stablehlo.reshape %1559 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %1561 = stablehlo.convert %model.layers.14.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1562 = stablehlo.dot_general %1552, %1561, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %1563 = stablehlo.reshape %1562 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.14.self_attn.v_proj
    %1564 = stablehlo.reshape %1563 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %1565 = stablehlo.slice %1556 [0:4, 0:1, 0:32, 0:32] : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x32xf32>
    %1566 = stablehlo.slice %1556 [0:4, 0:1, 0:32, 32:64] : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x32xf32>
    %1567 = stablehlo.multiply %1565, %40 : tensor<4x1x32x32xf32>
    %1568 = stablehlo.multiply %1566, %42 : tensor<4x1x32x32xf32>
    %1569 = stablehlo.subtract %1567, %1568 : tensor<4x1x32x32xf32>
    %1570 = stablehlo.multiply %1566, %40 : tensor<4x1x32x32xf32>
    %1571 = stablehlo.multiply %1565, %42 : tensor<4x1x32x32xf32>
    %1572 = stablehlo.add %1570, %1571 : tensor<4x1x32x32xf32>
    %1573 = stablehlo.concatenate %1569, %1572, dim = 3 : (tensor<4x1x32x32xf32>, tensor<4x1x32x32xf32>) -> tensor<4x1x32x64xf32>
    %1574 = stablehlo.slice %1560 [0:4, 0:1, 0:8, 0:32] : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x32xf32>
    %1575 = stablehlo.slice %1560 [0:4, 0:1, 0:8, 32:64] : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x32xf32>
    %1576 = stablehlo.multiply %1574, %51 : tensor<4x1x8x32xf32>
    %1577 = stablehlo.multiply %1575, %53 : tensor<4x1x8x32xf32>
    %1578 = stablehlo.subtract %1576, %1577 : tensor<4x1x8x32xf32>
    %1579 = stablehlo.multiply %1575, %51 : tensor<4x1x8x32xf32>
    %1580 = stablehlo.multiply %1574, %53 : tensor<4x1x8x32xf32>
    %1581 = stablehlo.add %1579, %1580 : tensor<4x1x8x32xf32>
    %1582 = stablehlo.concatenate %1578, %1581, dim = 3 : (tensor<4x1x8x32xf32>, tensor<4x1x8x32xf32>) -> tensor<4x1x8x64xf32>
    %1583 = stablehlo.transpose %1582, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %1584 = stablehlo.slice %1583 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1585 = stablehlo.dynamic_update_slice %model.layers.14.self_attn.keys, %1584, %61, %61, %63, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1586 = stablehlo.slice %1583 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1587 = stablehlo.dynamic_update_slice %1585, %1586, %66, %61, %68, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1588 = stablehlo.slice %1583 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1589 = stablehlo.dynamic_update_slice %1587, %1588, %71, %61, %73, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1590 = stablehlo.slice %1583 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1591 = stablehlo.dynamic_update_slice %1589, %1590, %76, %61, %78, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1592 = stablehlo.transpose %1564, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %1593 = stablehlo.slice %1592 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1594 = stablehlo.dynamic_update_slice %model.layers.14.self_attn.values, %1593, %61, %61, %63, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1595 = stablehlo.slice %1592 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1596 = stablehlo.dynamic_update_slice %1594, %1595, %66, %61, %68, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1597 = stablehlo.slice %1592 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1598 = stablehlo.dynamic_update_slice %1596, %1597, %71, %61, %73, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1599 = stablehlo.slice %1592 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1600 = stablehlo.dynamic_update_slice %1598, %1599, %76, %61, %78, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1601 = stablehlo.reshape %1573 : (tensor<4x1x32x64xf32>) -> tensor<4x1x8x4x64xf32>
    %1602 = stablehlo.dot_general %1601, %1591, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x8x4x64xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x256xf32>
    %1603 = stablehlo.multiply %1602, %92 : tensor<4x8x1x4x256xf32>
    %1604 = stablehlo.select %104, %1603, %103 : (tensor<4x8x1x4x256xi1>, tensor<4x8x1x4x256xf32>, tensor<4x8x1x4x256xf32>) -> tensor<4x8x1x4x256xf32>
    %1605 = stablehlo.reduce(%1604 init: %106) applies stablehlo.maximum across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %1606 = stablehlo.reshape %1605 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %1607 = stablehlo.broadcast_in_dim %1606, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %1608 = stablehlo.subtract %1604, %1607 : tensor<4x8x1x4x256xf32>
    %1609 = stablehlo.exponential %1608 : tensor<4x8x1x4x256xf32>
    %1610 = stablehlo.reduce(%1609 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %1611 = stablehlo.reshape %1610 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %1612 = stablehlo.broadcast_in_dim %1611, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %1613 = stablehlo.divide %1609, %1612 : tensor<4x8x1x4x256xf32>
    %1614 = stablehlo.dot_general %1613, %1600, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x8x1x4x256xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x64xf32>
    %1615 = stablehlo.transpose %1614, dims = [0, 2, 1, 3, 4] : (tensor<4x8x1x4x64xf32>) -> tensor<4x1x8x4x64xf32>
    %1616 = stablehlo.reshape %1615 : (tensor<4x1x8x4x64xf32>) -> tensor<4x1x2048xf32>
    %1617 = stablehlo.reshape %1616 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1618 = stablehlo.convert %model.layers.14.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1619 = stablehlo.dot_general %1617, %1618, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %1620 = stablehlo.reshape %1619 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.14.self_attn.o_proj
    %1621 = stablehlo.add %1540, %1620 : tensor<4x1x2048xf32>
    %1622 = stablehlo.multiply %1621, %1621 : tensor<4x1x2048xf32>
    %1623 = stablehlo.reduce(%1622 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1624 = stablehlo.reshape %1623 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1625 = stablehlo.multiply %1624, %7 : tensor<4x1x1xf32>
    %1626 = stablehlo.add %1625, %9 : tensor<4x1x1xf32>
    %1627 = stablehlo.rsqrt %1626 : tensor<4x1x1xf32>
    %1628 = stablehlo.broadcast_in_dim %1627, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %1629 = stablehlo.multiply %1621, %1628 : tensor<4x1x2048xf32>
    %1630 = stablehlo.convert %model.layers.14.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1631 = stablehlo.broadcast_in_dim %1630, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %1632 = stablehlo.multiply %1629, %1631 : tensor<4x1x2048xf32>  // model.layers.14.post_attention_layernorm
    %1633 = stablehlo.reshape %1632 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1634 = stablehlo.convert %model.layers.14.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1635 = stablehlo.dot_general %1633, %1634, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %1636 = stablehlo.reshape %1635 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.14.mlp.gate_proj
    %1637 = stablehlo.logistic %1636 : tensor<4x1x8192xf32>
    %1638 = stablehlo.multiply %1636, %1637 : tensor<4x1x8192xf32>  // model.layers.14.mlp.act_fn
    %1639 = stablehlo.convert %model.layers.14.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1640 = stablehlo.dot_general %1633, %1639, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %1641 = stablehlo.reshape %1640 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.14.mlp.up_proj
    %1642 = stablehlo.multiply %1638, %1641 : tensor<4x1x8192xf32>
    %1643 = stablehlo.reshape %1642 : (tensor<4x1x8192xf32>) -> tensor<4x8192xf32>
    %1644 = stablehlo.convert %model.layers.14.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1645 = stablehlo.dot_general %1643, %1644, contracting_dims = [1] x [1] : (tensor<4x8192xf32>, tensor<2048x8192xf32>) -> tensor<4x2048xf32>
    %1646 = stablehlo.reshape %1645 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.14.mlp.down_proj
    %1647 = stablehlo.add %1621, %1646 : tensor<4x1x2048xf32>  // model.layers.14
    %1648 = stablehlo.multiply %1647, %1647 : tensor<4x1x2048xf32>
    %1649 = stablehlo.reduce(%1648 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1650 = stablehlo.reshape %1649 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1651 = stablehlo.multiply %1650, %7 : tensor<4x1x1xf32>
    %1652 = stablehlo.add %1651, %9 : tensor<4x1x1xf32>
    %1653 = stablehlo.rsqrt %1652 : tensor<4x1x1xf32>
    %1654 = stablehlo.broadcast_in_dim %1653, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %1655 = stablehlo.multiply %1647, %1654 : tensor<4x1x2048xf32>
    %1656 = stablehlo.convert %model.layers.15.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1657 = stablehlo.broadcast_in_dim %1656, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %1658 = stablehlo.multiply %1655, %1657 : tensor<4x1x2048xf32>  // model.layers.15.input_layernorm
    %1659 = stablehlo.reshape %1658 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1660 = stablehlo.convert %model.layers.15.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1661 = stablehlo.dot_general %1659, %1660, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %1662 = stablehlo.reshape %1661 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.15.self_attn.q_proj
    %1663 = stablehlo.reshape %1662 : (tensor<4x1x2048xf32>) -> tensor<4x1x32x64xf32>
    %1664 = stablehlo.convert %model.layers.15.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1665 = stablehlo.dot_general %1659, %1664, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %1666 = stablehlo.reshape %1665 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.15.self_attn.k_proj
    %1667 = stablehlo.reshape %1666 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %1668 = stablehlo.convert %model.layers.15.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1669 = stablehlo.dot_general %1659, %1668, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<512x2048xf32>) -> tensor<4x512xf32>
    %1670 = stablehlo.reshape %1669 : (tensor<4x512xf32>) -> tensor<4x1x512xf32>  // model.layers.15.self_attn.v_proj
    %1671 = stablehlo.reshape %1670 : (tensor<4x1x512xf32>) -> tensor<4x1x8x64xf32>
    %1672 = stablehlo.slice %1663 [0:4, 0:1, 0:32, 0:32] : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x32xf32>
    %1673 = stablehlo.slice %1663 [0:4, 0:1, 0:32, 32:64] : (tensor<4x1x32x64xf32>) -> tensor<4x1x32x32xf32>
    %1674 = stablehlo.multiply %1672, %40 : tensor<4x1x32x32xf32>
    %1675 = stablehlo.multiply %1673, %42 : tensor<4x1x32x32xf32>
    %1676 = stablehlo.subtract %1674, %1675 : tensor<4x1x32x32xf32>
    %1677 = stablehlo.multiply %1673, %40 : tensor<4x1x32x32xf32>
    %1678 = stablehlo.multiply %1672, %42 : tensor<4x1x32x32xf32>
    %1679 = stablehlo.add %1677, %1678 : tensor<4x1x32x32xf32>
    %1680 = stablehlo.concatenate %1676, %1679, dim = 3 : (tensor<4x1x32x32xf32>, tensor<4x1x32x32xf32>) -> tensor<4x1x32x64xf32>
    %1681 = stablehlo.slice %1667 [0:4, 0:1, 0:8, 0:32] : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x32xf32>
    %1682 = stablehlo.slice %1667 [0:4, 0:1, 0:8, 32:64] : (tensor<4x1x8x64xf32>) -> tensor<4x1x8x32xf32>
    %1683 = stablehlo.multiply %1681, %51 : tensor<4x1x8x32xf32>
    %1684 = stablehlo.multiply %1682, %53 : tensor<4x1x8x32xf32>
    %1685 = stablehlo.subtract %1683, %1684 : tensor<4x1x8x32xf32>
    %1686 = stablehlo.multiply %1682, %51 : tensor<4x1x8x32xf32>
    %1687 = stablehlo.multiply %1681, %53 : tensor<4x1x8x32xf32>
    %1688 = stablehlo.add %1686, %1687 : tensor<4x1x8x32xf32>
    %1689 = stablehlo.concatenate %1685, %1688, dim = 3 : (tensor<4x1x8x32xf32>, tensor<4x1x8x32xf32>) -> tensor<4x1x8x64xf32>
    %1690 = stablehlo.transpose %1689, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %1691 = stablehlo.slice %1690 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1692 = stablehlo.dynamic_update_slice %model.layers.15.self_attn.keys, %1691, %61, %61, %63, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1693 = stablehlo.slice %1690 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1694 = stablehlo.dynamic_update_slice %1692, %1693, %66, %61, %68, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1695 = stablehlo.slice %1690 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1696 = stablehlo.dynamic_update_slice %1694, %1695, %71, %61, %73, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1697 = stablehlo.slice %1690 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1698 = stablehlo.dynamic_update_slice %1696, %1697, %76, %61, %78, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1699 = stablehlo.transpose %1671, dims = [0, 2, 1, 3] : (tensor<4x1x8x64xf32>) -> tensor<4x8x1x64xf32>
    %1700 = stablehlo.slice %1699 [0:1, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1701 = stablehlo.dynamic_update_slice %model.layers.15.self_attn.values, %1700, %61, %61, %63, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1702 = stablehlo.slice %1699 [1:2, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1703 = stablehlo.dynamic_update_slice %1701, %1702, %66, %61, %68, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1704 = stablehlo.slice %1699 [2:3, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1705 = stablehlo.dynamic_update_slice %1703, %1704, %71, %61, %73, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1706 = stablehlo.slice %1699 [3:4, 0:8, 0:1, 0:64] : (tensor<4x8x1x64xf32>) -> tensor<1x8x1x64xf32>
    %1707 = stablehlo.dynamic_update_slice %1705, %1706, %76, %61, %78, %61 : (tensor<4x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x8x256x64xf32>
    %1708 = stablehlo.reshape %1680 : (tensor<4x1x32x64xf32>) -> tensor<4x1x8x4x64xf32>
    %1709 = stablehlo.dot_general %1708, %1698, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<4x1x8x4x64xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x256xf32>
    %1710 = stablehlo.multiply %1709, %92 : tensor<4x8x1x4x256xf32>
    %1711 = stablehlo.select %104, %1710, %103 : (tensor<4x8x1x4x256xi1>, tensor<4x8x1x4x256xf32>, tensor<4x8x1x4x256xf32>) -> tensor<4x8x1x4x256xf32>
    %1712 = stablehlo.reduce(%1711 init: %106) applies stablehlo.maximum across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %1713 = stablehlo.reshape %1712 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %1714 = stablehlo.broadcast_in_dim %1713, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %1715 = stablehlo.subtract %1711, %1714 : tensor<4x8x1x4x256xf32>
    %1716 = stablehlo.exponential %1715 : tensor<4x8x1x4x256xf32>
    %1717 = stablehlo.reduce(%1716 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<4x8x1x4x256xf32>, tensor<f32>) -> tensor<4x8x1x4xf32>
    %1718 = stablehlo.reshape %1717 : (tensor<4x8x1x4xf32>) -> tensor<4x8x1x4x1xf32>
    %1719 = stablehlo.broadcast_in_dim %1718, dims = [0, 1, 2, 3, 4] : (tensor<4x8x1x4x1xf32>) -> tensor<4x8x1x4x256xf32>
    %1720 = stablehlo.divide %1716, %1719 : tensor<4x8x1x4x256xf32>
    %1721 = stablehlo.dot_general %1720, %1707, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x8x1x4x256xf32>, tensor<4x8x256x64xf32>) -> tensor<4x8x1x4x64xf32>
    %1722 = stablehlo.transpose %1721, dims = [0, 2, 1, 3, 4] : (tensor<4x8x1x4x64xf32>) -> tensor<4x1x8x4x64xf32>
    %1723 = stablehlo.reshape %1722 : (tensor<4x1x8x4x64xf32>) -> tensor<4x1x2048xf32>
    %1724 = stablehlo.reshape %1723 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1725 = stablehlo.convert %model.layers.15.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1726 = stablehlo.dot_general %1724, %1725, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<2048x2048xf32>) -> tensor<4x2048xf32>
    %1727 = stablehlo.reshape %1726 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.15.self_attn.o_proj
    %1728 = stablehlo.add %1647, %1727 : tensor<4x1x2048xf32>
    %1729 = stablehlo.multiply %1728, %1728 : tensor<4x1x2048xf32>
    %1730 = stablehlo.reduce(%1729 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1731 = stablehlo.reshape %1730 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1732 = stablehlo.multiply %1731, %7 : tensor<4x1x1xf32>
    %1733 = stablehlo.add %1732, %9 : tensor<4x1x1xf32>
    %1734 = stablehlo.rsqrt %1733 : tensor<4x1x1xf32>
    %1735 = stablehlo.broadcast_in_dim %1734, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %1736 = stablehlo.multiply %1728, %1735 : tensor<4x1x2048xf32>
    %1737 = stablehlo.convert %model.layers.15.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1738 = stablehlo.broadcast_in_dim %1737, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %1739 = stablehlo.multiply %1736, %1738 : tensor<4x1x2048xf32>  // model.layers.15.post_attention_layernorm
    %1740 = stablehlo.reshape %1739 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1741 = stablehlo.convert %model.layers.15.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1742 = stablehlo.dot_general %1740, %1741, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %1743 = stablehlo.reshape %1742 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.15.mlp.gate_proj
    %1744 = stablehlo.logistic %1743 : tensor<4x1x8192xf32>
    %1745 = stablehlo.multiply %1743, %1744 : tensor<4x1x8192xf32>  // model.layers.15.mlp.act_fn
    %1746 = stablehlo.convert %model.layers.15.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1747 = stablehlo.dot_general %1740, %1746, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<8192x2048xf32>) -> tensor<4x8192xf32>
    %1748 = stablehlo.reshape %1747 : (tensor<4x8192xf32>) -> tensor<4x1x8192xf32>  // model.layers.15.mlp.up_proj
    %1749 = stablehlo.multiply %1745, %1748 : tensor<4x1x8192xf32>
    %1750 = stablehlo.reshape %1749 : (tensor<4x1x8192xf32>) -> tensor<4x8192xf32>
    %1751 = stablehlo.convert %model.layers.15.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1752 = stablehlo.dot_general %1750, %1751, contracting_dims = [1] x [1] : (tensor<4x8192xf32>, tensor<2048x8192xf32>) -> tensor<4x2048xf32>
    %1753 = stablehlo.reshape %1752 : (tensor<4x2048xf32>) -> tensor<4x1x2048xf32>  // model.layers.15.mlp.down_proj
    %1754 = stablehlo.add %1728, %1753 : tensor<4x1x2048xf32>  // model.layers.15
    %1755 = stablehlo.multiply %1754, %1754 : tensor<4x1x2048xf32>
    %1756 = stablehlo.reduce(%1755 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2048xf32>, tensor<f32>) -> tensor<4x1xf32>
    %1757 = stablehlo.reshape %1756 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %1758 = stablehlo.multiply %1757, %7 : tensor<4x1x1xf32>
    %1759 = stablehlo.add %1758, %9 : tensor<4x1x1xf32>
    %1760 = stablehlo.rsqrt %1759 : tensor<4x1x1xf32>
    %1761 = stablehlo.broadcast_in_dim %1760, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2048xf32>
    %1762 = stablehlo.multiply %1754, %1761 : tensor<4x1x2048xf32>
    %1763 = stablehlo.convert %model.norm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1764 = stablehlo.broadcast_in_dim %1763, dims = [2] : (tensor<2048xf32>) -> tensor<4x1x2048xf32>
    %1765 = stablehlo.multiply %1762, %1764 : tensor<4x1x2048xf32>  // model.norm
    %1766 = stablehlo.reshape %1765 : (tensor<4x1x2048xf32>) -> tensor<4x2048xf32>
    %1767 = stablehlo.convert %model.embed_tokens.weight : (tensor<128256x2048xbf16>) -> tensor<128256x2048xf32>
    %1768 = stablehlo.dot_general %1766, %1767, contracting_dims = [1] x [1] : (tensor<4x2048xf32>, tensor<128256x2048xf32>) -> tensor<4x128256xf32>
    %1769 = stablehlo.reshape %1768 : (tensor<4x128256xf32>) -> tensor<4x1x128256xf32>  // lm_head
    return %1769, %80, %89, %200, %209, %307, %316, %414, %423, %521, %530, %628, %637, %735, %744, %842, %851, %949, %958, %1056, %1065, %1163, %1172, %1270, %1279, %1377, %1386, %1484, %1493, %1591, %1600, %1698, %1707 : tensor<4x1x128256xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>, tensor<4x8x256x64xf32>
  }
}
