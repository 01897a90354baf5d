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
  ) -> (tensor<1x1x128256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>) {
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
    %39 = stablehlo.slice %38 [0:1, 0:1, 0:1, 0:32] : (tensor<1x1x2x32xf32>) -> tensor<1x1x1x32xf32>
    %40 = stablehlo.slice %38 [0:1, 0:1, 1:2, 0:32] : (tensor<1x1x2x32xf32>) -> tensor<1x1x1x32xf32>
    %41 = stablehlo.slice %22 [0:1, 0:1, 0:32, 0:32] : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x32xf32>
    %42 = stablehlo.slice %22 [0:1, 0:1, 0:32, 32:64] : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x32xf32>
    %43 = stablehlo.broadcast_in_dim %39, dims = [0, 1, 2, 3] : (tensor<1x1x1x32xf32>) -> tensor<1x1x32x32xf32>
    %44 = stablehlo.multiply %41, %43 : tensor<1x1x32x32xf32>
    %45 = stablehlo.broadcast_in_dim %40, dims = [0, 1, 2, 3] : (tensor<1x1x1x32xf32>) -> tensor<1x1x32x32xf32>
    %46 = stablehlo.multiply %42, %45 : tensor<1x1x32x32xf32>
    %47 = stablehlo.subtract %44, %46 : tensor<1x1x32x32xf32>
    %48 = stablehlo.multiply %42, %43 : tensor<1x1x32x32xf32>
    %49 = stablehlo.multiply %41, %45 : tensor<1x1x32x32xf32>
    %50 = stablehlo.add %48, %49 : tensor<1x1x32x32xf32>
    %51 = stablehlo.concatenate %47, %50, dim = 3 : (tensor<1x1x32x32xf32>, tensor<1x1x32x32xf32>) -> tensor<1x1x32x64xf32>
    %52 = stablehlo.slice %27 [0:1, 0:1, 0:8, 0:32] : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x32xf32>
    %53 = stablehlo.slice %27 [0:1, 0:1, 0:8, 32:64] : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x32xf32>
    %54 = stablehlo.broadcast_in_dim %39, dims = [0, 1, 2, 3] : (tensor<1x1x1x32xf32>) -> tensor<1x1x8x32xf32>
    %55 = stablehlo.multiply %52, %54 : tensor<1x1x8x32xf32>
    %56 = stablehlo.broadcast_in_dim %40, dims = [0, 1, 2, 3] : (tensor<1x1x1x32xf32>) -> tensor<1x1x8x32xf32>
    %57 = stablehlo.multiply %53, %56 : tensor<1x1x8x32xf32>
    %58 = stablehlo.subtract %55, %57 : tensor<1x1x8x32xf32>
    %59 = stablehlo.multiply %53, %54 : tensor<1x1x8x32xf32>
    %60 = stablehlo.multiply %52, %56 : tensor<1x1x8x32xf32>
    %61 = stablehlo.add %59, %60 : tensor<1x1x8x32xf32>
    %62 = stablehlo.concatenate %58, %61, dim = 3 : (tensor<1x1x8x32xf32>, tensor<1x1x8x32xf32>) -> tensor<1x1x8x64xf32>
    %63 = stablehlo.transpose %62, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %64 = stablehlo.constant dense<0> : tensor<i32>
    %65 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %66 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %63, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %67 = stablehlo.transpose %32, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %68 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %67, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %69 = stablehlo.reshape %51 : (tensor<1x1x32x64xf32>) -> tensor<1x1x8x4x64xf32>
    %70 = stablehlo.dot_general %69, %66, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x8x4x64xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x256xf32>
    %71 = stablehlo.constant dense<1.25000000e-1> : tensor<1x8x1x4x256xf32>
    %72 = stablehlo.multiply %70, %71 : tensor<1x8x1x4x256xf32>
    %73 = stablehlo.reshape %36 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %74 = stablehlo.iota dim = 0 : tensor<256xi32>
    %75 = stablehlo.broadcast_in_dim %73, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %76 = stablehlo.broadcast_in_dim %74, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %77 = stablehlo.subtract %75, %76 : tensor<1x1x256xi32>
    %78 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %79 = stablehlo.compare GE, %77, %78 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %80 = stablehlo.reshape %79 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %81 = stablehlo.reshape %80 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %82 = stablehlo.constant dense<0xFF800000> : tensor<1x8x1x4x256xf32>
    %83 = stablehlo.broadcast_in_dim %81, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x8x1x4x256xi1>
    %84 = stablehlo.select %83, %72, %82 : (tensor<1x8x1x4x256xi1>, tensor<1x8x1x4x256xf32>, tensor<1x8x1x4x256xf32>) -> tensor<1x8x1x4x256xf32>
    %85 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %86 = stablehlo.reduce(%84 init: %85) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %87 = stablehlo.reshape %86 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %88 = stablehlo.broadcast_in_dim %87, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %89 = stablehlo.subtract %84, %88 : tensor<1x8x1x4x256xf32>
    %90 = stablehlo.exponential %89 : tensor<1x8x1x4x256xf32>
    %91 = stablehlo.reduce(%90 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %92 = stablehlo.reshape %91 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %93 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %94 = stablehlo.divide %90, %93 : tensor<1x8x1x4x256xf32>
    %95 = stablehlo.dot_general %94, %68, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x1x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x64xf32>
    %96 = stablehlo.transpose %95, dims = [0, 2, 1, 3, 4] : (tensor<1x8x1x4x64xf32>) -> tensor<1x1x8x4x64xf32>
    %97 = stablehlo.reshape %96 : (tensor<1x1x8x4x64xf32>) -> tensor<1x1x2048xf32>
    %98 = stablehlo.reshape %97 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %99 = stablehlo.convert %model.layers.0.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %100 = stablehlo.dot_general %99, %98, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %101 = stablehlo.transpose %100, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %102 = stablehlo.reshape %101 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.0.self_attn.o_proj
    %103 = stablehlo.add %2, %102 : tensor<1x1x2048xf32>
    %104 = stablehlo.multiply %103, %103 : tensor<1x1x2048xf32>
    %105 = stablehlo.reduce(%104 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %106 = stablehlo.reshape %105 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %107 = stablehlo.multiply %106, %7 : tensor<1x1x1xf32>
    %108 = stablehlo.add %107, %9 : tensor<1x1x1xf32>
    %109 = stablehlo.rsqrt %108 : tensor<1x1x1xf32>
    %110 = stablehlo.broadcast_in_dim %109, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %111 = stablehlo.multiply %103, %110 : tensor<1x1x2048xf32>
    %112 = stablehlo.convert %model.layers.0.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %113 = stablehlo.broadcast_in_dim %112, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %114 = stablehlo.multiply %111, %113 : tensor<1x1x2048xf32>  // model.layers.0.post_attention_layernorm
    %115 = stablehlo.reshape %114 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %116 = stablehlo.convert %model.layers.0.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %117 = stablehlo.dot_general %116, %115, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %118 = stablehlo.transpose %117, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %119 = stablehlo.reshape %118 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.0.mlp.gate_proj
    %120 = stablehlo.logistic %119 : tensor<1x1x8192xf32>
    %121 = stablehlo.multiply %119, %120 : tensor<1x1x8192xf32>  // model.layers.0.mlp.act_fn
    %122 = stablehlo.convert %model.layers.0.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %123 = stablehlo.dot_general %122, %115, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %124 = stablehlo.transpose %123, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %125 = stablehlo.reshape %124 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.0.mlp.up_proj
    %126 = stablehlo.multiply %121, %125 : tensor<1x1x8192xf32>
    %127 = stablehlo.reshape %126 : (tensor<1x1x8192xf32>) -> tensor<1x8192xf32>
    %128 = stablehlo.convert %model.layers.0.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %129 = stablehlo.dot_general %128, %127, contracting_dims = [1] x [1] : (tensor<2048x8192xf32>, tensor<1x8192xf32>) -> tensor<2048x1xf32>
    %130 = stablehlo.transpose %129, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %131 = stablehlo.reshape %130 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.0.mlp.down_proj
    %132 = stablehlo.add %103, %131 : tensor<1x1x2048xf32>  // model.layers.0
    %133 = stablehlo.multiply %132, %132 : tensor<1x1x2048xf32>
    %134 = stablehlo.reduce(%133 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %135 = stablehlo.reshape %134 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %136 = stablehlo.multiply %135, %7 : tensor<1x1x1xf32>
    %137 = stablehlo.add %136, %9 : tensor<1x1x1xf32>
    %138 = stablehlo.rsqrt %137 : tensor<1x1x1xf32>
    %139 = stablehlo.broadcast_in_dim %138, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %140 = stablehlo.multiply %132, %139 : tensor<1x1x2048xf32>
    %141 = stablehlo.convert %model.layers.1.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %142 = stablehlo.broadcast_in_dim %141, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %143 = stablehlo.multiply %140, %142 : tensor<1x1x2048xf32>  // model.layers.1.input_layernorm
    %144 = stablehlo.reshape %143 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %145 = stablehlo.convert %model.layers.1.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %146 = stablehlo.dot_general %145, %144, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %147 = stablehlo.transpose %146, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %148 = stablehlo.reshape %147 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.1.self_attn.q_proj
    %149 = stablehlo.reshape %148 : (tensor<1x1x2048xf32>) -> tensor<1x1x32x64xf32>
    %150 = stablehlo.convert %model.layers.1.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %151 = stablehlo.dot_general %150, %144, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %152 = stablehlo.transpose %151, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %153 = stablehlo.reshape %152 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.1.self_attn.k_proj
    %154 = stablehlo.reshape %153 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %155 = stablehlo.convert %model.layers.1.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %156 = stablehlo.dot_general %155, %144, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %157 = stablehlo.transpose %156, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %158 = stablehlo.reshape %157 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.1.self_attn.v_proj
    %159 = stablehlo.reshape %158 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %160 = stablehlo.slice %149 [0:1, 0:1, 0:32, 0:32] : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x32xf32>
    %161 = stablehlo.slice %149 [0:1, 0:1, 0:32, 32:64] : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x32xf32>
    %162 = stablehlo.multiply %160, %43 : tensor<1x1x32x32xf32>
    %163 = stablehlo.multiply %161, %45 : tensor<1x1x32x32xf32>
    %164 = stablehlo.subtract %162, %163 : tensor<1x1x32x32xf32>
    %165 = stablehlo.multiply %161, %43 : tensor<1x1x32x32xf32>
    %166 = stablehlo.multiply %160, %45 : tensor<1x1x32x32xf32>
    %167 = stablehlo.add %165, %166 : tensor<1x1x32x32xf32>
    %168 = stablehlo.concatenate %164, %167, dim = 3 : (tensor<1x1x32x32xf32>, tensor<1x1x32x32xf32>) -> tensor<1x1x32x64xf32>
    %169 = stablehlo.slice %154 [0:1, 0:1, 0:8, 0:32] : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x32xf32>
    %170 = stablehlo.slice %154 [0:1, 0:1, 0:8, 32:64] : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x32xf32>
    %171 = stablehlo.multiply %169, %54 : tensor<1x1x8x32xf32>
    %172 = stablehlo.multiply %170, %56 : tensor<1x1x8x32xf32>
    %173 = stablehlo.subtract %171, %172 : tensor<1x1x8x32xf32>
    %174 = stablehlo.multiply %170, %54 : tensor<1x1x8x32xf32>
    %175 = stablehlo.multiply %169, %56 : tensor<1x1x8x32xf32>
    %176 = stablehlo.add %174, %175 : tensor<1x1x8x32xf32>
    %177 = stablehlo.concatenate %173, %176, dim = 3 : (tensor<1x1x8x32xf32>, tensor<1x1x8x32xf32>) -> tensor<1x1x8x64xf32>
    %178 = stablehlo.transpose %177, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %179 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %178, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %180 = stablehlo.transpose %159, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %181 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %180, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %182 = stablehlo.reshape %168 : (tensor<1x1x32x64xf32>) -> tensor<1x1x8x4x64xf32>
    %183 = stablehlo.dot_general %182, %179, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x8x4x64xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x256xf32>
    %184 = stablehlo.multiply %183, %71 : tensor<1x8x1x4x256xf32>
    %185 = stablehlo.select %83, %184, %82 : (tensor<1x8x1x4x256xi1>, tensor<1x8x1x4x256xf32>, tensor<1x8x1x4x256xf32>) -> tensor<1x8x1x4x256xf32>
    %186 = stablehlo.reduce(%185 init: %85) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %187 = stablehlo.reshape %186 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %188 = stablehlo.broadcast_in_dim %187, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %189 = stablehlo.subtract %185, %188 : tensor<1x8x1x4x256xf32>
    %190 = stablehlo.exponential %189 : tensor<1x8x1x4x256xf32>
    %191 = stablehlo.reduce(%190 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %192 = stablehlo.reshape %191 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %193 = stablehlo.broadcast_in_dim %192, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %194 = stablehlo.divide %190, %193 : tensor<1x8x1x4x256xf32>
    %195 = stablehlo.dot_general %194, %181, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x1x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x64xf32>
    %196 = stablehlo.transpose %195, dims = [0, 2, 1, 3, 4] : (tensor<1x8x1x4x64xf32>) -> tensor<1x1x8x4x64xf32>
    %197 = stablehlo.reshape %196 : (tensor<1x1x8x4x64xf32>) -> tensor<1x1x2048xf32>
    %198 = stablehlo.reshape %197 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %199 = stablehlo.convert %model.layers.1.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %200 = stablehlo.dot_general %199, %198, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %201 = stablehlo.transpose %200, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %202 = stablehlo.reshape %201 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.1.self_attn.o_proj
    %203 = stablehlo.add %132, %202 : tensor<1x1x2048xf32>
    %204 = stablehlo.multiply %203, %203 : tensor<1x1x2048xf32>
    %205 = stablehlo.reduce(%204 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %206 = stablehlo.reshape %205 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %207 = stablehlo.multiply %206, %7 : tensor<1x1x1xf32>
    %208 = stablehlo.add %207, %9 : tensor<1x1x1xf32>
    %209 = stablehlo.rsqrt %208 : tensor<1x1x1xf32>
    %210 = stablehlo.broadcast_in_dim %209, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %211 = stablehlo.multiply %203, %210 : tensor<1x1x2048xf32>
    %212 = stablehlo.convert %model.layers.1.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %213 = stablehlo.broadcast_in_dim %212, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %214 = stablehlo.multiply %211, %213 : tensor<1x1x2048xf32>  // model.layers.1.post_attention_layernorm
    %215 = stablehlo.reshape %214 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %216 = stablehlo.convert %model.layers.1.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %217 = stablehlo.dot_general %216, %215, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %218 = stablehlo.transpose %217, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %219 = stablehlo.reshape %218 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.1.mlp.gate_proj
    %220 = stablehlo.logistic %219 : tensor<1x1x8192xf32>
    %221 = stablehlo.multiply %219, %220 : tensor<1x1x8192xf32>  // model.layers.1.mlp.act_fn
    %222 = stablehlo.convert %model.layers.1.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %223 = stablehlo.dot_general %222, %215, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %224 = stablehlo.transpose %223, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %225 = stablehlo.reshape %224 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.1.mlp.up_proj
    %226 = stablehlo.multiply %221, %225 : tensor<1x1x8192xf32>
    %227 = stablehlo.reshape %226 : (tensor<1x1x8192xf32>) -> tensor<1x8192xf32>
    %228 = stablehlo.convert %model.layers.1.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %229 = stablehlo.dot_general %228, %227, contracting_dims = [1] x [1] : (tensor<2048x8192xf32>, tensor<1x8192xf32>) -> tensor<2048x1xf32>
    %230 = stablehlo.transpose %229, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %231 = stablehlo.reshape %230 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.1.mlp.down_proj
    %232 = stablehlo.add %203, %231 : tensor<1x1x2048xf32>  // model.layers.1
    %233 = stablehlo.multiply %232, %232 : tensor<1x1x2048xf32>
    %234 = stablehlo.reduce(%233 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %235 = stablehlo.reshape %234 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %236 = stablehlo.multiply %235, %7 : tensor<1x1x1xf32>
    %237 = stablehlo.add %236, %9 : tensor<1x1x1xf32>
    %238 = stablehlo.rsqrt %237 : tensor<1x1x1xf32>
    %239 = stablehlo.broadcast_in_dim %238, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %240 = stablehlo.multiply %232, %239 : tensor<1x1x2048xf32>
    %241 = stablehlo.convert %model.layers.2.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %242 = stablehlo.broadcast_in_dim %241, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %243 = stablehlo.multiply %240, %242 : tensor<1x1x2048xf32>  // model.layers.2.input_layernorm
    %244 = stablehlo.reshape %243 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %245 = stablehlo.convert %model.layers.2.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %246 = stablehlo.dot_general %245, %244, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %247 = stablehlo.transpose %246, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %248 = stablehlo.reshape %247 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.2.self_attn.q_proj
    %249 = stablehlo.reshape %248 : (tensor<1x1x2048xf32>) -> tensor<1x1x32x64xf32>
    %250 = stablehlo.convert %model.layers.2.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %251 = stablehlo.dot_general %250, %244, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %252 = stablehlo.transpose %251, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %253 = stablehlo.reshape %252 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.2.self_attn.k_proj
    %254 = stablehlo.reshape %253 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %255 = stablehlo.convert %model.layers.2.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %256 = stablehlo.dot_general %255, %244, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %257 = stablehlo.transpose %256, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %258 = stablehlo.reshape %257 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.2.self_attn.v_proj
    %259 = stablehlo.reshape %258 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %260 = stablehlo.slice %249 [0:1, 0:1, 0:32, 0:32] : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x32xf32>
    %261 = stablehlo.slice %249 [0:1, 0:1, 0:32, 32:64] : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x32xf32>
    %262 = stablehlo.multiply %260, %43 : tensor<1x1x32x32xf32>
    %263 = stablehlo.multiply %261, %45 : tensor<1x1x32x32xf32>
    %264 = stablehlo.subtract %262, %263 : tensor<1x1x32x32xf32>
    %265 = stablehlo.multiply %261, %43 : tensor<1x1x32x32xf32>
    %266 = stablehlo.multiply %260, %45 : tensor<1x1x32x32xf32>
    %267 = stablehlo.add %265, %266 : tensor<1x1x32x32xf32>
    %268 = stablehlo.concatenate %264, %267, dim = 3 : (tensor<1x1x32x32xf32>, tensor<1x1x32x32xf32>) -> tensor<1x1x32x64xf32>
    %269 = stablehlo.slice %254 [0:1, 0:1, 0:8, 0:32] : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x32xf32>
    %270 = stablehlo.slice %254 [0:1, 0:1, 0:8, 32:64] : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x32xf32>
    %271 = stablehlo.multiply %269, %54 : tensor<1x1x8x32xf32>
    %272 = stablehlo.multiply %270, %56 : tensor<1x1x8x32xf32>
    %273 = stablehlo.subtract %271, %272 : tensor<1x1x8x32xf32>
    %274 = stablehlo.multiply %270, %54 : tensor<1x1x8x32xf32>
    %275 = stablehlo.multiply %269, %56 : tensor<1x1x8x32xf32>
    %276 = stablehlo.add %274, %275 : tensor<1x1x8x32xf32>
    %277 = stablehlo.concatenate %273, %276, dim = 3 : (tensor<1x1x8x32xf32>, tensor<1x1x8x32xf32>) -> tensor<1x1x8x64xf32>
    %278 = stablehlo.transpose %277, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %279 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.keys, %278, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %280 = stablehlo.transpose %259, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %281 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.values, %280, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %282 = stablehlo.reshape %268 : (tensor<1x1x32x64xf32>) -> tensor<1x1x8x4x64xf32>
    %283 = stablehlo.dot_general %282, %279, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x8x4x64xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x256xf32>
    %284 = stablehlo.multiply %283, %71 : tensor<1x8x1x4x256xf32>
    %285 = stablehlo.select %83, %284, %82 : (tensor<1x8x1x4x256xi1>, tensor<1x8x1x4x256xf32>, tensor<1x8x1x4x256xf32>) -> tensor<1x8x1x4x256xf32>
    %286 = stablehlo.reduce(%285 init: %85) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %287 = stablehlo.reshape %286 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %288 = stablehlo.broadcast_in_dim %287, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %289 = stablehlo.subtract %285, %288 : tensor<1x8x1x4x256xf32>
    %290 = stablehlo.exponential %289 : tensor<1x8x1x4x256xf32>
    %291 = stablehlo.reduce(%290 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %292 = stablehlo.reshape %291 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %293 = stablehlo.broadcast_in_dim %292, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %294 = stablehlo.divide %290, %293 : tensor<1x8x1x4x256xf32>
    %295 = stablehlo.dot_general %294, %281, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x1x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x64xf32>
    %296 = stablehlo.transpose %295, dims = [0, 2, 1, 3, 4] : (tensor<1x8x1x4x64xf32>) -> tensor<1x1x8x4x64xf32>
    %297 = stablehlo.reshape %296 : (tensor<1x1x8x4x64xf32>) -> tensor<1x1x2048xf32>
    %298 = stablehlo.reshape %297 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %299 = stablehlo.convert %model.layers.2.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %300 = stablehlo.dot_general %299, %298, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %301 = stablehlo.transpose %300, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %302 = stablehlo.reshape %301 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.2.self_attn.o_proj
    %303 = stablehlo.add %232, %302 : tensor<1x1x2048xf32>
    %304 = stablehlo.multiply %303, %303 : tensor<1x1x2048xf32>
    %305 = stablehlo.reduce(%304 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %306 = stablehlo.reshape %305 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %307 = stablehlo.multiply %306, %7 : tensor<1x1x1xf32>
    %308 = stablehlo.add %307, %9 : tensor<1x1x1xf32>
    %309 = stablehlo.rsqrt %308 : tensor<1x1x1xf32>
    %310 = stablehlo.broadcast_in_dim %309, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %311 = stablehlo.multiply %303, %310 : tensor<1x1x2048xf32>
    %312 = stablehlo.convert %model.layers.2.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %313 = stablehlo.broadcast_in_dim %312, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %314 = stablehlo.multiply %311, %313 : tensor<1x1x2048xf32>  // model.layers.2.post_attention_layernorm
    %315 = stablehlo.reshape %314 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %316 = stablehlo.convert %model.layers.2.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %317 = stablehlo.dot_general %316, %315, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %318 = stablehlo.transpose %317, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %319 = stablehlo.reshape %318 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.2.mlp.gate_proj
    %320 = stablehlo.logistic %319 : tensor<1x1x8192xf32>
    %321 = stablehlo.multiply %319, %320 : tensor<1x1x8192xf32>  // model.layers.2.mlp.act_fn
    %322 = stablehlo.convert %model.layers.2.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %323 = stablehlo.dot_general %322, %315, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %324 = stablehlo.transpose %323, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %325 = stablehlo.reshape %324 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.2.mlp.up_proj
    %326 = stablehlo.multiply %321, %325 : tensor<1x1x8192xf32>
    %327 = stablehlo.reshape %326 : (tensor<1x1x8192xf32>) -> tensor<1x8192xf32>
    %328 = stablehlo.convert %model.layers.2.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %329 = stablehlo.dot_general %328, %327, contracting_dims = [1] x [1] : (tensor<2048x8192xf32>, tensor<1x8192xf32>) -> tensor<2048x1xf32>
    %330 = stablehlo.transpose %329, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %331 = stablehlo.reshape %330 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.2.mlp.down_proj
    %332 = stablehlo.add %303, %331 : tensor<1x1x2048xf32>  // model.layers.2
    %333 = stablehlo.multiply %332, %332 : tensor<1x1x2048xf32>
    %334 = stablehlo.reduce(%333 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %335 = stablehlo.reshape %334 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %336 = stablehlo.multiply %335, %7 : tensor<1x1x1xf32>
    %337 = stablehlo.add %336, %9 : tensor<1x1x1xf32>
    %338 = stablehlo.rsqrt %337 : tensor<1x1x1xf32>
    %339 = stablehlo.broadcast_in_dim %338, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %340 = stablehlo.multiply %332, %339 : tensor<1x1x2048xf32>
    %341 = stablehlo.convert %model.layers.3.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %342 = stablehlo.broadcast_in_dim %341, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %343 = stablehlo.multiply %340, %342 : tensor<1x1x2048xf32>  // model.layers.3.input_layernorm
    %344 = stablehlo.reshape %343 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %345 = stablehlo.convert %model.layers.3.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %346 = stablehlo.dot_general %345, %344, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %347 = stablehlo.transpose %346, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %348 = stablehlo.reshape %347 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.3.self_attn.q_proj
    %349 = stablehlo.reshape %348 : (tensor<1x1x2048xf32>) -> tensor<1x1x32x64xf32>
    %350 = stablehlo.convert %model.layers.3.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %351 = stablehlo.dot_general %350, %344, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %352 = stablehlo.transpose %351, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %353 = stablehlo.reshape %352 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.3.self_attn.k_proj
    %354 = stablehlo.reshape %353 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %355 = stablehlo.convert %model.layers.3.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %356 = stablehlo.dot_general %355, %344, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %357 = stablehlo.transpose %356, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %358 = stablehlo.reshape %357 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.3.self_attn.v_proj
    %359 = stablehlo.reshape %358 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %360 = stablehlo.slice %349 [0:1, 0:1, 0:32, 0:32] : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x32xf32>
    %361 = stablehlo.slice %349 [0:1, 0:1, 0:32, 32:64] : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x32xf32>
    %362 = stablehlo.multiply %360, %43 : tensor<1x1x32x32xf32>
    %363 = stablehlo.multiply %361, %45 : tensor<1x1x32x32xf32>
    %364 = stablehlo.subtract %362, %363 : tensor<1x1x32x32xf32>
    %365 = stablehlo.multiply %361, %43 : tensor<1x1x32x32xf32>
    %366 = stablehlo.multiply %360, %45 : tensor<1x1x32x32xf32>
    %367 = stablehlo.add %365, %366 : tensor<1x1x32x32xf32>
    %368 = stablehlo.concatenate %364, %367, dim = 3 : (tensor<1x1x32x32xf32>, tensor<1x1x32x32xf32>) -> tensor<1x1x32x64xf32>
    %369 = stablehlo.slice %354 [0:1, 0:1, 0:8, 0:32] : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x32xf32>
    %370 = stablehlo.slice %354 [0:1, 0:1, 0:8, 32:64] : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x32xf32>
    %371 = stablehlo.multiply %369, %54 : tensor<1x1x8x32xf32>
    %372 = stablehlo.multiply %370, %56 : tensor<1x1x8x32xf32>
    %373 = stablehlo.subtract %371, %372 : tensor<1x1x8x32xf32>
    %374 = stablehlo.multiply %370, %54 : tensor<1x1x8x32xf32>
    %375 = stablehlo.multiply %369, %56 : tensor<1x1x8x32xf32>
    %376 = stablehlo.add %374, %375 : tensor<1x1x8x32xf32>
    %377 = stablehlo.concatenate %373, %376, dim = 3 : (tensor<1x1x8x32xf32>, tensor<1x1x8x32xf32>) -> tensor<1x1x8x64xf32>
    %378 = stablehlo.transpose %377, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %379 = stablehlo.dynamic_update_slice %model.layers.3.self_attn.keys, %378, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %380 = stablehlo.transpose %359, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %381 = stablehlo.dynamic_update_slice %model.layers.3.self_attn.values, %380, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %382 = stablehlo.reshape %368 : (tensor<1x1x32x64xf32>) -> tensor<1x1x8x4x64xf32>
    %383 = stablehlo.dot_general %382, %379, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x8x4x64xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x256xf32>
    %384 = stablehlo.multiply %383, %71 : tensor<1x8x1x4x256xf32>
    %385 = stablehlo.select %83, %384, %82 : (tensor<1x8x1x4x256xi1>, tensor<1x8x1x4x256xf32>, tensor<1x8x1x4x256xf32>) -> tensor<1x8x1x4x256xf32>
    %386 = stablehlo.reduce(%385 init: %85) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %387 = stablehlo.reshape %386 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %388 = stablehlo.broadcast_in_dim %387, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %389 = stablehlo.subtract %385, %388 : tensor<1x8x1x4x256xf32>
    %390 = stablehlo.exponential %389 : tensor<1x8x1x4x256xf32>
    %391 = stablehlo.reduce(%390 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %392 = stablehlo.reshape %391 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %393 = stablehlo.broadcast_in_dim %392, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %394 = stablehlo.divide %390, %393 : tensor<1x8x1x4x256xf32>
    %395 = stablehlo.dot_general %394, %381, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x1x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x64xf32>
    %396 = stablehlo.transpose %395, dims = [0, 2, 1, 3, 4] : (tensor<1x8x1x4x64xf32>) -> tensor<1x1x8x4x64xf32>
    %397 = stablehlo.reshape %396 : (tensor<1x1x8x4x64xf32>) -> tensor<1x1x2048xf32>
    %398 = stablehlo.reshape %397 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %399 = stablehlo.convert %model.layers.3.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %400 = stablehlo.dot_general %399, %398, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %401 = stablehlo.transpose %400, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %402 = stablehlo.reshape %401 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.3.self_attn.o_proj
    %403 = stablehlo.add %332, %402 : tensor<1x1x2048xf32>
    %404 = stablehlo.multiply %403, %403 : tensor<1x1x2048xf32>
    %405 = stablehlo.reduce(%404 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %406 = stablehlo.reshape %405 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %407 = stablehlo.multiply %406, %7 : tensor<1x1x1xf32>
    %408 = stablehlo.add %407, %9 : tensor<1x1x1xf32>
    %409 = stablehlo.rsqrt %408 : tensor<1x1x1xf32>
    %410 = stablehlo.broadcast_in_dim %409, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %411 = stablehlo.multiply %403, %410 : tensor<1x1x2048xf32>
    %412 = stablehlo.convert %model.layers.3.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %413 = stablehlo.broadcast_in_dim %412, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %414 = stablehlo.multiply %411, %413 : tensor<1x1x2048xf32>  // model.layers.3.post_attention_layernorm
    %415 = stablehlo.reshape %414 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %416 = stablehlo.convert %model.layers.3.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %417 = stablehlo.dot_general %416, %415, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %418 = stablehlo.transpose %417, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %419 = stablehlo.reshape %418 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.3.mlp.gate_proj
    %420 = stablehlo.logistic %419 : tensor<1x1x8192xf32>
    %421 = stablehlo.multiply %419, %420 : tensor<1x1x8192xf32>  // model.layers.3.mlp.act_fn
    %422 = stablehlo.convert %model.layers.3.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %423 = stablehlo.dot_general %422, %415, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %424 = stablehlo.transpose %423, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %425 = stablehlo.reshape %424 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.3.mlp.up_proj
    %426 = stablehlo.multiply %421, %425 : tensor<1x1x8192xf32>
    %427 = stablehlo.reshape %426 : (tensor<1x1x8192xf32>) -> tensor<1x8192xf32>
    %428 = stablehlo.convert %model.layers.3.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %429 = stablehlo.dot_general %428, %427, contracting_dims = [1] x [1] : (tensor<2048x8192xf32>, tensor<1x8192xf32>) -> tensor<2048x1xf32>
    %430 = stablehlo.transpose %429, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %431 = stablehlo.reshape %430 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.3.mlp.down_proj
    %432 = stablehlo.add %403, %431 : tensor<1x1x2048xf32>  // model.layers.3
    %433 = stablehlo.multiply %432, %432 : tensor<1x1x2048xf32>
    %434 = stablehlo.reduce(%433 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %435 = stablehlo.reshape %434 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %436 = stablehlo.multiply %435, %7 : tensor<1x1x1xf32>
    %437 = stablehlo.add %436, %9 : tensor<1x1x1xf32>
    %438 = stablehlo.rsqrt %437 : tensor<1x1x1xf32>
    %439 = stablehlo.broadcast_in_dim %438, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %440 = stablehlo.multiply %432, %439 : tensor<1x1x2048xf32>
    %441 = stablehlo.convert %model.layers.4.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %442 = stablehlo.broadcast_in_dim %441, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %443 = stablehlo.multiply %440, %442 : tensor<1x1x2048xf32>  // model.layers.4.input_layernorm
    %444 = stablehlo.reshape %443 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %445 = stablehlo.convert %model.layers.4.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %446 = stablehlo.dot_general %445, %444, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %447 = stablehlo.transpose %446, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %448 = stablehlo.reshape %447 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.4.self_attn.q_proj
    %449 = stablehlo.reshape %448 : (tensor<1x1x2048xf32>) -> tensor<1x1x32x64xf32>
    %450 = stablehlo.convert %model.layers.4.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %451 = stablehlo.dot_general %450, %444, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %452 = stablehlo.transpose %451, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %453 = stablehlo.reshape %452 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.4.self_attn.k_proj
    %454 = stablehlo.reshape %453 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %455 = stablehlo.convert %model.layers.4.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %456 = stablehlo.dot_general %455, %444, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %457 = stablehlo.transpose %456, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %458 = stablehlo.reshape %457 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.4.self_attn.v_proj
    %459 = stablehlo.reshape %458 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %460 = stablehlo.slice %449 [0:1, 0:1, 0:32, 0:32] : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x32xf32>
    %461 = stablehlo.slice %449 [0:1, 0:1, 0:32, 32:64] : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x32xf32>
    %462 = stablehlo.multiply %460, %43 : tensor<1x1x32x32xf32>
    %463 = stablehlo.multiply %461, %45 : tensor<1x1x32x32xf32>
    %464 = stablehlo.subtract %462, %463 : tensor<1x1x32x32xf32>
    %465 = stablehlo.multiply %461, %43 : tensor<1x1x32x32xf32>
    %466 = stablehlo.multiply %460, %45 : tensor<1x1x32x32xf32>
    %467 = stablehlo.add %465, %466 : tensor<1x1x32x32xf32>
    %468 = stablehlo.concatenate %464, %467, dim = 3 : (tensor<1x1x32x32xf32>, tensor<1x1x32x32xf32>) -> tensor<1x1x32x64xf32>
    %469 = stablehlo.slice %454 [0:1, 0:1, 0:8, 0:32] : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x32xf32>
    %470 = stablehlo.slice %454 [0:1, 0:1, 0:8, 32:64] : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x32xf32>
    %471 = stablehlo.multiply %469, %54 : tensor<1x1x8x32xf32>
    %472 = stablehlo.multiply %470, %56 : tensor<1x1x8x32xf32>
    %473 = stablehlo.subtract %471, %472 : tensor<1x1x8x32xf32>
    %474 = stablehlo.multiply %470, %54 : tensor<1x1x8x32xf32>
    %475 = stablehlo.multiply %469, %56 : tensor<1x1x8x32xf32>
    %476 = stablehlo.add %474, %475 : tensor<1x1x8x32xf32>
    %477 = stablehlo.concatenate %473, %476, dim = 3 : (tensor<1x1x8x32xf32>, tensor<1x1x8x32xf32>) -> tensor<1x1x8x64xf32>
    %478 = stablehlo.transpose %477, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %479 = stablehlo.dynamic_update_slice %model.layers.4.self_attn.keys, %478, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %480 = stablehlo.transpose %459, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %481 = stablehlo.dynamic_update_slice %model.layers.4.self_attn.values, %480, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %482 = stablehlo.reshape %468 : (tensor<1x1x32x64xf32>) -> tensor<1x1x8x4x64xf32>
    %483 = stablehlo.dot_general %482, %479, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x8x4x64xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x256xf32>
    %484 = stablehlo.multiply %483, %71 : tensor<1x8x1x4x256xf32>
    %485 = stablehlo.select %83, %484, %82 : (tensor<1x8x1x4x256xi1>, tensor<1x8x1x4x256xf32>, tensor<1x8x1x4x256xf32>) -> tensor<1x8x1x4x256xf32>
    %486 = stablehlo.reduce(%485 init: %85) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %487 = stablehlo.reshape %486 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %488 = stablehlo.broadcast_in_dim %487, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %489 = stablehlo.subtract %485, %488 : tensor<1x8x1x4x256xf32>
    %490 = stablehlo.exponential %489 : tensor<1x8x1x4x256xf32>
    %491 = stablehlo.reduce(%490 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %492 = stablehlo.reshape %491 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %493 = stablehlo.broadcast_in_dim %492, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %494 = stablehlo.divide %490, %493 : tensor<1x8x1x4x256xf32>
    %495 = stablehlo.dot_general %494, %481, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x1x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x64xf32>
    %496 = stablehlo.transpose %495, dims = [0, 2, 1, 3, 4] : (tensor<1x8x1x4x64xf32>) -> tensor<1x1x8x4x64xf32>
    %497 = stablehlo.reshape %496 : (tensor<1x1x8x4x64xf32>) -> tensor<1x1x2048xf32>
    %498 = stablehlo.reshape %497 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %499 = stablehlo.convert %model.layers.4.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %500 = stablehlo.dot_general %499, %498, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %501 = stablehlo.transpose %500, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %502 = stablehlo.reshape %501 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.4.self_attn.o_proj
    %503 = stablehlo.add %432, %502 : tensor<1x1x2048xf32>
    %504 = stablehlo.multiply %503, %503 : tensor<1x1x2048xf32>
    %505 = stablehlo.reduce(%504 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %506 = stablehlo.reshape %505 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %507 = stablehlo.multiply %506, %7 : tensor<1x1x1xf32>
    %508 = stablehlo.add %507, %9 : tensor<1x1x1xf32>
    %509 = stablehlo.rsqrt %508 : tensor<1x1x1xf32>
    %510 = stablehlo.broadcast_in_dim %509, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %511 = stablehlo.multiply %503, %510 : tensor<1x1x2048xf32>
    %512 = stablehlo.convert %model.layers.4.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %513 = stablehlo.broadcast_in_dim %512, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %514 = stablehlo.multiply %511, %513 : tensor<1x1x2048xf32>  // model.layers.4.post_attention_layernorm
    %515 = stablehlo.reshape %514 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %516 = stablehlo.convert %model.layers.4.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %517 = stablehlo.dot_general %516, %515, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %518 = stablehlo.transpose %517, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %519 = stablehlo.reshape %518 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.4.mlp.gate_proj
    %520 = stablehlo.logistic %519 : tensor<1x1x8192xf32>
    %521 = stablehlo.multiply %519, %520 : tensor<1x1x8192xf32>  // model.layers.4.mlp.act_fn
    %522 = stablehlo.convert %model.layers.4.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %523 = stablehlo.dot_general %522, %515, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %524 = stablehlo.transpose %523, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %525 = stablehlo.reshape %524 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.4.mlp.up_proj
    %526 = stablehlo.multiply %521, %525 : tensor<1x1x8192xf32>
    %527 = stablehlo.reshape %526 : (tensor<1x1x8192xf32>) -> tensor<1x8192xf32>
    %528 = stablehlo.convert %model.layers.4.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %529 = stablehlo.dot_general %528, %527, contracting_dims = [1] x [1] : (tensor<2048x8192xf32>, tensor<1x8192xf32>) -> tensor<2048x1xf32>
    %530 = stablehlo.transpose %529, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %531 = stablehlo.reshape %530 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.4.mlp.down_proj
    %532 = stablehlo.add %503, %531 : tensor<1x1x2048xf32>  // model.layers.4
    %533 = stablehlo.multiply %532, %532 : tensor<1x1x2048xf32>
    %534 = stablehlo.reduce(%533 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %535 = stablehlo.reshape %534 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %536 = stablehlo.multiply %535, %7 : tensor<1x1x1xf32>
    %537 = stablehlo.add %536, %9 : tensor<1x1x1xf32>
    %538 = stablehlo.rsqrt %537 : tensor<1x1x1xf32>
    %539 = stablehlo.broadcast_in_dim %538, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %540 = stablehlo.multiply %532, %539 : tensor<1x1x2048xf32>
    %541 = stablehlo.convert %model.layers.5.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %542 = stablehlo.broadcast_in_dim %541, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %543 = stablehlo.multiply %540, %542 : tensor<1x1x2048xf32>  // model.layers.5.input_layernorm
    %544 = stablehlo.reshape %543 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %545 = stablehlo.convert %model.layers.5.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %546 = stablehlo.dot_general %545, %544, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %547 = stablehlo.transpose %546, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %548 = stablehlo.reshape %547 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.5.self_attn.q_proj
    %549 = stablehlo.reshape %548 : (tensor<1x1x2048xf32>) -> tensor<1x1x32x64xf32>
    %550 = stablehlo.convert %model.layers.5.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %551 = stablehlo.dot_general %550, %544, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %552 = stablehlo.transpose %551, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %553 = stablehlo.reshape %552 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.5.self_attn.k_proj
    %554 = stablehlo.reshape %553 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %555 = stablehlo.convert %model.layers.5.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %556 = stablehlo.dot_general %555, %544, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %557 = stablehlo.transpose %556, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %558 = stablehlo.reshape %557 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.5.self_attn.v_proj
    %559 = stablehlo.reshape %558 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %560 = stablehlo.slice %549 [0:1, 0:1, 0:32, 0:32] : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x32xf32>
    %561 = stablehlo.slice %549 [0:1, 0:1, 0:32, 32:64] : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x32xf32>
    %562 = stablehlo.multiply %560, %43 : tensor<1x1x32x32xf32>
    %563 = stablehlo.multiply %561, %45 : tensor<1x1x32x32xf32>
    %564 = stablehlo.subtract %562, %563 : tensor<1x1x32x32xf32>
    %565 = stablehlo.multiply %561, %43 : tensor<1x1x32x32xf32>
    %566 = stablehlo.multiply %560, %45 : tensor<1x1x32x32xf32>
    %567 = stablehlo.add %565, %566 : tensor<1x1x32x32xf32>
    %568 = stablehlo.concatenate %564, %567, dim = 3 : (tensor<1x1x32x32xf32>, tensor<1x1x32x32xf32>) -> tensor<1x1x32x64xf32>
    %569 = stablehlo.slice %554 [0:1, 0:1, 0:8, 0:32] : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x32xf32>
    %570 = stablehlo.slice %554 [0:1, 0:1, 0:8, 32:64] : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x32xf32>
    %571 = stablehlo.multiply %569, %54 : tensor<1x1x8x32xf32>
    %572 = stablehlo.multiply %570, %56 : tensor<1x1x8x32xf32>
    %573 = stablehlo.subtract %571, %572 : tensor<1x1x8x32xf32>
    %574 = stablehlo.multiply %570, %54 : tensor<1x1x8x32xf32>
    %575 = stablehlo.multiply %569, %56 : tensor<1x1x8x32xf32>
    %576 = stablehlo.add %574, %575 : tensor<1x1x8x32xf32>
    %577 = stablehlo.concatenate %573, %576, dim = 3 : (tensor<1x1x8x32xf32>, tensor<1x1x8x32xf32>) -> tensor<1x1x8x64xf32>
    %578 = stablehlo.transpose %577, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %579 = stablehlo.dynamic_update_slice %model.layers.5.self_attn.keys, %578, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %580 = stablehlo.transpose %559, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %581 = stablehlo.dynamic_update_slice %model.layers.5.self_attn.values, %580, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %582 = stablehlo.reshape %568 : (tensor<1x1x32x64xf32>) -> tensor<1x1x8x4x64xf32>
    %583 = stablehlo.dot_general %582, %579, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x8x4x64xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x256xf32>
    %584 = stablehlo.multiply %583, %71 : tensor<1x8x1x4x256xf32>
    %585 = stablehlo.select %83, %584, %82 : (tensor<1x8x1x4x256xi1>, tensor<1x8x1x4x256xf32>, tensor<1x8x1x4x256xf32>) -> tensor<1x8x1x4x256xf32>
    %586 = stablehlo.reduce(%585 init: %85) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %587 = stablehlo.reshape %586 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %588 = stablehlo.broadcast_in_dim %587, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %589 = stablehlo.subtract %585, %588 : tensor<1x8x1x4x256xf32>
    %590 = stablehlo.exponential %589 : tensor<1x8x1x4x256xf32>
    %591 = stablehlo.reduce(%590 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %592 = stablehlo.reshape %591 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %593 = stablehlo.broadcast_in_dim %592, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %594 = stablehlo.divide %590, %593 : tensor<1x8x1x4x256xf32>
    %595 = stablehlo.dot_general %594, %581, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x1x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x64xf32>
    %596 = stablehlo.transpose %595, dims = [0, 2, 1, 3, 4] : (tensor<1x8x1x4x64xf32>) -> tensor<1x1x8x4x64xf32>
    %597 = stablehlo.reshape %596 : (tensor<1x1x8x4x64xf32>) -> tensor<1x1x2048xf32>
    %598 = stablehlo.reshape %597 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %599 = stablehlo.convert %model.layers.5.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %600 = stablehlo.dot_general %599, %598, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %601 = stablehlo.transpose %600, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %602 = stablehlo.reshape %601 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.5.self_attn.o_proj
    %603 = stablehlo.add %532, %602 : tensor<1x1x2048xf32>
    %604 = stablehlo.multiply %603, %603 : tensor<1x1x2048xf32>
    %605 = stablehlo.reduce(%604 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %606 = stablehlo.reshape %605 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %607 = stablehlo.multiply %606, %7 : tensor<1x1x1xf32>
    %608 = stablehlo.add %607, %9 : tensor<1x1x1xf32>
    %609 = stablehlo.rsqrt %608 : tensor<1x1x1xf32>
    %610 = stablehlo.broadcast_in_dim %609, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %611 = stablehlo.multiply %603, %610 : tensor<1x1x2048xf32>
    %612 = stablehlo.convert %model.layers.5.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %613 = stablehlo.broadcast_in_dim %612, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %614 = stablehlo.multiply %611, %613 : tensor<1x1x2048xf32>  // model.layers.5.post_attention_layernorm
    %615 = stablehlo.reshape %614 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %616 = stablehlo.convert %model.layers.5.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %617 = stablehlo.dot_general %616, %615, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %618 = stablehlo.transpose %617, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %619 = stablehlo.reshape %618 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.5.mlp.gate_proj
    %620 = stablehlo.logistic %619 : tensor<1x1x8192xf32>
    %621 = stablehlo.multiply %619, %620 : tensor<1x1x8192xf32>  // model.layers.5.mlp.act_fn
    %622 = stablehlo.convert %model.layers.5.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %623 = stablehlo.dot_general %622, %615, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %624 = stablehlo.transpose %623, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %625 = stablehlo.reshape %624 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.5.mlp.up_proj
    %626 = stablehlo.multiply %621, %625 : tensor<1x1x8192xf32>
    %627 = stablehlo.reshape %626 : (tensor<1x1x8192xf32>) -> tensor<1x8192xf32>
    %628 = stablehlo.convert %model.layers.5.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %629 = stablehlo.dot_general %628, %627, contracting_dims = [1] x [1] : (tensor<2048x8192xf32>, tensor<1x8192xf32>) -> tensor<2048x1xf32>
    %630 = stablehlo.transpose %629, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %631 = stablehlo.reshape %630 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.5.mlp.down_proj
    %632 = stablehlo.add %603, %631 : tensor<1x1x2048xf32>  // model.layers.5
    %633 = stablehlo.multiply %632, %632 : tensor<1x1x2048xf32>
    %634 = stablehlo.reduce(%633 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %635 = stablehlo.reshape %634 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %636 = stablehlo.multiply %635, %7 : tensor<1x1x1xf32>
    %637 = stablehlo.add %636, %9 : tensor<1x1x1xf32>
    %638 = stablehlo.rsqrt %637 : tensor<1x1x1xf32>
    %639 = stablehlo.broadcast_in_dim %638, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %640 = stablehlo.multiply %632, %639 : tensor<1x1x2048xf32>
    %641 = stablehlo.convert %model.layers.6.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %642 = stablehlo.broadcast_in_dim %641, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %643 = stablehlo.multiply %640, %642 : tensor<1x1x2048xf32>  // model.layers.6.input_layernorm
    %644 = stablehlo.reshape %643 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %645 = stablehlo.convert %model.layers.6.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %646 = stablehlo.dot_general %645, %644, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %647 = stablehlo.transpose %646, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %648 = stablehlo.reshape %647 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.6.self_attn.q_proj
    %649 = stablehlo.reshape %648 : (tensor<1x1x2048xf32>) -> tensor<1x1x32x64xf32>
    %650 = stablehlo.convert %model.layers.6.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %651 = stablehlo.dot_general %650, %644, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %652 = stablehlo.transpose %651, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %653 = stablehlo.reshape %652 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.6.self_attn.k_proj
    %654 = stablehlo.reshape %653 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %655 = stablehlo.convert %model.layers.6.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %656 = stablehlo.dot_general %655, %644, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %657 = stablehlo.transpose %656, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %658 = stablehlo.reshape %657 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.6.self_attn.v_proj
    %659 = stablehlo.reshape %658 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %660 = stablehlo.slice %649 [0:1, 0:1, 0:32, 0:32] : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x32xf32>
    %661 = stablehlo.slice %649 [0:1, 0:1, 0:32, 32:64] : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x32xf32>
    %662 = stablehlo.multiply %660, %43 : tensor<1x1x32x32xf32>
    %663 = stablehlo.multiply %661, %45 : tensor<1x1x32x32xf32>
    %664 = stablehlo.subtract %662, %663 : tensor<1x1x32x32xf32>
    %665 = stablehlo.multiply %661, %43 : tensor<1x1x32x32xf32>
    %666 = stablehlo.multiply %660, %45 : tensor<1x1x32x32xf32>
    %667 = stablehlo.add %665, %666 : tensor<1x1x32x32xf32>
    %668 = stablehlo.concatenate %664, %667, dim = 3 : (tensor<1x1x32x32xf32>, tensor<1x1x32x32xf32>) -> tensor<1x1x32x64xf32>
    %669 = stablehlo.slice %654 [0:1, 0:1, 0:8, 0:32] : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x32xf32>
    %670 = stablehlo.slice %654 [0:1, 0:1, 0:8, 32:64] : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x32xf32>
    %671 = stablehlo.multiply %669, %54 : tensor<1x1x8x32xf32>
    %672 = stablehlo.multiply %670, %56 : tensor<1x1x8x32xf32>
    %673 = stablehlo.subtract %671, %672 : tensor<1x1x8x32xf32>
    %674 = stablehlo.multiply %670, %54 : tensor<1x1x8x32xf32>
    %675 = stablehlo.multiply %669, %56 : tensor<1x1x8x32xf32>
    %676 = stablehlo.add %674, %675 : tensor<1x1x8x32xf32>
    %677 = stablehlo.concatenate %673, %676, dim = 3 : (tensor<1x1x8x32xf32>, tensor<1x1x8x32xf32>) -> tensor<1x1x8x64xf32>
    %678 = stablehlo.transpose %677, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %679 = stablehlo.dynamic_update_slice %model.layers.6.self_attn.keys, %678, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %680 = stablehlo.transpose %659, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %681 = stablehlo.dynamic_update_slice %model.layers.6.self_attn.values, %680, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %682 = stablehlo.reshape %668 : (tensor<1x1x32x64xf32>) -> tensor<1x1x8x4x64xf32>
    %683 = stablehlo.dot_general %682, %679, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x8x4x64xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x256xf32>
    %684 = stablehlo.multiply %683, %71 : tensor<1x8x1x4x256xf32>
    %685 = stablehlo.select %83, %684, %82 : (tensor<1x8x1x4x256xi1>, tensor<1x8x1x4x256xf32>, tensor<1x8x1x4x256xf32>) -> tensor<1x8x1x4x256xf32>
    %686 = stablehlo.reduce(%685 init: %85) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %687 = stablehlo.reshape %686 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %688 = stablehlo.broadcast_in_dim %687, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %689 = stablehlo.subtract %685, %688 : tensor<1x8x1x4x256xf32>
    %690 = stablehlo.exponential %689 : tensor<1x8x1x4x256xf32>
    %691 = stablehlo.reduce(%690 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %692 = stablehlo.reshape %691 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %693 = stablehlo.broadcast_in_dim %692, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %694 = stablehlo.divide %690, %693 : tensor<1x8x1x4x256xf32>
    %695 = stablehlo.dot_general %694, %681, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x1x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x64xf32>
    %696 = stablehlo.transpose %695, dims = [0, 2, 1, 3, 4] : (tensor<1x8x1x4x64xf32>) -> tensor<1x1x8x4x64xf32>
    %697 = stablehlo.reshape %696 : (tensor<1x1x8x4x64xf32>) -> tensor<1x1x2048xf32>
    %698 = stablehlo.reshape %697 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %699 = stablehlo.convert %model.layers.6.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %700 = stablehlo.dot_general %699, %698, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %701 = stablehlo.transpose %700, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %702 = stablehlo.reshape %701 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.6.self_attn.o_proj
    %703 = stablehlo.add %632, %702 : tensor<1x1x2048xf32>
    %704 = stablehlo.multiply %703, %703 : tensor<1x1x2048xf32>
    %705 = stablehlo.reduce(%704 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %706 = stablehlo.reshape %705 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %707 = stablehlo.multiply %706, %7 : tensor<1x1x1xf32>
    %708 = stablehlo.add %707, %9 : tensor<1x1x1xf32>
    %709 = stablehlo.rsqrt %708 : tensor<1x1x1xf32>
    %710 = stablehlo.broadcast_in_dim %709, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %711 = stablehlo.multiply %703, %710 : tensor<1x1x2048xf32>
    %712 = stablehlo.convert %model.layers.6.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %713 = stablehlo.broadcast_in_dim %712, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %714 = stablehlo.multiply %711, %713 : tensor<1x1x2048xf32>  // model.layers.6.post_attention_layernorm
    %715 = stablehlo.reshape %714 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %716 = stablehlo.convert %model.layers.6.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %717 = stablehlo.dot_general %716, %715, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %718 = stablehlo.transpose %717, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %719 = stablehlo.reshape %718 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.6.mlp.gate_proj
    %720 = stablehlo.logistic %719 : tensor<1x1x8192xf32>
    %721 = stablehlo.multiply %719, %720 : tensor<1x1x8192xf32>  // model.layers.6.mlp.act_fn
    %722 = stablehlo.convert %model.layers.6.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %723 = stablehlo.dot_general %722, %715, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %724 = stablehlo.transpose %723, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %725 = stablehlo.reshape %724 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.6.mlp.up_proj
    %726 = stablehlo.multiply %721, %725 : tensor<1x1x8192xf32>
    %727 = stablehlo.reshape %726 : (tensor<1x1x8192xf32>) -> tensor<1x8192xf32>
    %728 = stablehlo.convert %model.layers.6.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %729 = stablehlo.dot_general %728, %727, contracting_dims = [1] x [1] : (tensor<2048x8192xf32>, tensor<1x8192xf32>) -> tensor<2048x1xf32>
    %730 = stablehlo.transpose %729, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %731 = stablehlo.reshape %730 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.6.mlp.down_proj
    %732 = stablehlo.add %703, %731 : tensor<1x1x2048xf32>  // model.layers.6
    %733 = stablehlo.multiply %732, %732 : tensor<1x1x2048xf32>
    %734 = stablehlo.reduce(%733 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %735 = stablehlo.reshape %734 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %736 = stablehlo.multiply %735, %7 : tensor<1x1x1xf32>
    %737 = stablehlo.add %736, %9 : tensor<1x1x1xf32>
    %738 = stablehlo.rsqrt %737 : tensor<1x1x1xf32>
    %739 = stablehlo.broadcast_in_dim %738, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %740 = stablehlo.multiply %732, %739 : tensor<1x1x2048xf32>
    %741 = stablehlo.convert %model.layers.7.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %742 = stablehlo.broadcast_in_dim %741, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %743 = stablehlo.multiply %740, %742 : tensor<1x1x2048xf32>  // model.layers.7.input_layernorm
    %744 = stablehlo.reshape %743 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %745 = stablehlo.convert %model.layers.7.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %746 = stablehlo.dot_general %745, %744, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %747 = stablehlo.transpose %746, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %748 = stablehlo.reshape %747 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.7.self_attn.q_proj
    %749 = stablehlo.reshape %748 : (tensor<1x1x2048xf32>) -> tensor<1x1x32x64xf32>
    %750 = stablehlo.convert %model.layers.7.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %751 = stablehlo.dot_general %750, %744, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %752 = stablehlo.transpose %751, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %753 = stablehlo.reshape %752 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.7.self_attn.k_proj
    %754 = stablehlo.reshape %753 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %755 = stablehlo.convert %model.layers.7.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %756 = stablehlo.dot_general %755, %744, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %757 = stablehlo.transpose %756, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %758 = stablehlo.reshape %757 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.7.self_attn.v_proj
    %759 = stablehlo.reshape %758 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %760 = stablehlo.slice %749 [0:1, 0:1, 0:32, 0:32] : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x32xf32>
    %761 = stablehlo.slice %749 [0:1, 0:1, 0:32, 32:64] : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x32xf32>
    %762 = stablehlo.multiply %760, %43 : tensor<1x1x32x32xf32>
    %763 = stablehlo.multiply %761, %45 : tensor<1x1x32x32xf32>
    %764 = stablehlo.subtract %762, %763 : tensor<1x1x32x32xf32>
    %765 = stablehlo.multiply %761, %43 : tensor<1x1x32x32xf32>
    %766 = stablehlo.multiply %760, %45 : tensor<1x1x32x32xf32>
    %767 = stablehlo.add %765, %766 : tensor<1x1x32x32xf32>
    %768 = stablehlo.concatenate %764, %767, dim = 3 : (tensor<1x1x32x32xf32>, tensor<1x1x32x32xf32>) -> tensor<1x1x32x64xf32>
    %769 = stablehlo.slice %754 [0:1, 0:1, 0:8, 0:32] : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x32xf32>
    %770 = stablehlo.slice %754 [0:1, 0:1, 0:8, 32:64] : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x32xf32>
    %771 = stablehlo.multiply %769, %54 : tensor<1x1x8x32xf32>
    %772 = stablehlo.multiply %770, %56 : tensor<1x1x8x32xf32>
    %773 = stablehlo.subtract %771, %772 : tensor<1x1x8x32xf32>
    %774 = stablehlo.multiply %770, %54 : tensor<1x1x8x32xf32>
    %775 = stablehlo.multiply %769, %56 : tensor<1x1x8x32xf32>
    %776 = stablehlo.add %774, %775 : tensor<1x1x8x32xf32>
    %777 = stablehlo.concatenate %773, %776, dim = 3 : (tensor<1x1x8x32xf32>, tensor<1x1x8x32xf32>) -> tensor<1x1x8x64xf32>
    %778 = stablehlo.transpose %777, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %779 = stablehlo.dynamic_update_slice %model.layers.7.self_attn.keys, %778, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %780 = stablehlo.transpose %759, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %781 = stablehlo.dynamic_update_slice %model.layers.7.self_attn.values, %780, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %782 = stablehlo.reshape %768 : (tensor<1x1x32x64xf32>) -> tensor<1x1x8x4x64xf32>
    %783 = stablehlo.dot_general %782, %779, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x8x4x64xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x256xf32>
    %784 = stablehlo.multiply %783, %71 : tensor<1x8x1x4x256xf32>
    %785 = stablehlo.select %83, %784, %82 : (tensor<1x8x1x4x256xi1>, tensor<1x8x1x4x256xf32>, tensor<1x8x1x4x256xf32>) -> tensor<1x8x1x4x256xf32>
    %786 = stablehlo.reduce(%785 init: %85) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %787 = stablehlo.reshape %786 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %788 = stablehlo.broadcast_in_dim %787, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %789 = stablehlo.subtract %785, %788 : tensor<1x8x1x4x256xf32>
    %790 = stablehlo.exponential %789 : tensor<1x8x1x4x256xf32>
    %791 = stablehlo.reduce(%790 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %792 = stablehlo.reshape %791 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %793 = stablehlo.broadcast_in_dim %792, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %794 = stablehlo.divide %790, %793 : tensor<1x8x1x4x256xf32>
    %795 = stablehlo.dot_general %794, %781, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x1x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x64xf32>
    %796 = stablehlo.transpose %795, dims = [0, 2, 1, 3, 4] : (tensor<1x8x1x4x64xf32>) -> tensor<1x1x8x4x64xf32>
    %797 = stablehlo.reshape %796 : (tensor<1x1x8x4x64xf32>) -> tensor<1x1x2048xf32>
    %798 = stablehlo.reshape %797 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %799 = stablehlo.convert %model.layers.7.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %800 = stablehlo.dot_general %799, %798, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %801 = stablehlo.transpose %800, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %802 = stablehlo.reshape %801 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.7.self_attn.o_proj
    %803 = stablehlo.add %732, %802 : tensor<1x1x2048xf32>
    %804 = stablehlo.multiply %803, %803 : tensor<1x1x2048xf32>
    %805 = stablehlo.reduce(%804 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %806 = stablehlo.reshape %805 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %807 = stablehlo.multiply %806, %7 : tensor<1x1x1xf32>
    %808 = stablehlo.add %807, %9 : tensor<1x1x1xf32>
    %809 = stablehlo.rsqrt %808 : tensor<1x1x1xf32>
    %810 = stablehlo.broadcast_in_dim %809, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %811 = stablehlo.multiply %803, %810 : tensor<1x1x2048xf32>
    %812 = stablehlo.convert %model.layers.7.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %813 = stablehlo.broadcast_in_dim %812, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %814 = stablehlo.multiply %811, %813 : tensor<1x1x2048xf32>  // model.layers.7.post_attention_layernorm
    %815 = stablehlo.reshape %814 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %816 = stablehlo.convert %model.layers.7.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %817 = stablehlo.dot_general %816, %815, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %818 = stablehlo.transpose %817, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %819 = stablehlo.reshape %818 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.7.mlp.gate_proj
    %820 = stablehlo.logistic %819 : tensor<1x1x8192xf32>
    %821 = stablehlo.multiply %819, %820 : tensor<1x1x8192xf32>  // model.layers.7.mlp.act_fn
    %822 = stablehlo.convert %model.layers.7.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %823 = stablehlo.dot_general %822, %815, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %824 = stablehlo.transpose %823, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %825 = stablehlo.reshape %824 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.7.mlp.up_proj
    %826 = stablehlo.multiply %821, %825 : tensor<1x1x8192xf32>
    %827 = stablehlo.reshape %826 : (tensor<1x1x8192xf32>) -> tensor<1x8192xf32>
    %828 = stablehlo.convert %model.layers.7.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %829 = stablehlo.dot_general %828, %827, contracting_dims = [1] x [1] : (tensor<2048x8192xf32>, tensor<1x8192xf32>) -> tensor<2048x1xf32>
    %830 = stablehlo.transpose %829, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %831 = stablehlo.reshape %830 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.7.mlp.down_proj
    %832 = stablehlo.add %803, %831 : tensor<1x1x2048xf32>  // model.layers.7
    %833 = stablehlo.multiply %832, %832 : tensor<1x1x2048xf32>
    %834 = stablehlo.reduce(%833 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %835 = stablehlo.reshape %834 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %836 = stablehlo.multiply %835, %7 : tensor<1x1x1xf32>
    %837 = stablehlo.add %836, %9 : tensor<1x1x1xf32>
    %838 = stablehlo.rsqrt %837 : tensor<1x1x1xf32>
    %839 = stablehlo.broadcast_in_dim %838, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %840 = stablehlo.multiply %832, %839 : tensor<1x1x2048xf32>
    %841 = stablehlo.convert %model.layers.8.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %842 = stablehlo.broadcast_in_dim %841, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %843 = stablehlo.multiply %840, %842 : tensor<1x1x2048xf32>  // model.layers.8.input_layernorm
    %844 = stablehlo.reshape %843 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %845 = stablehlo.convert %model.layers.8.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %846 = stablehlo.dot_general %845, %844, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %847 = stablehlo.transpose %846, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %848 = stablehlo.reshape %847 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.8.self_attn.q_proj
    %849 = stablehlo.reshape %848 : (tensor<1x1x2048xf32>) -> tensor<1x1x32x64xf32>
    %850 = stablehlo.convert %model.layers.8.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %851 = stablehlo.dot_general %850, %844, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %852 = stablehlo.transpose %851, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %853 = stablehlo.reshape %852 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.8.self_attn.k_proj
    %854 = stablehlo.reshape %853 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %855 = stablehlo.convert %model.layers.8.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %856 = stablehlo.dot_general %855, %844, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %857 = stablehlo.transpose %856, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %858 = stablehlo.reshape %857 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.8.self_attn.v_proj
    %859 = stablehlo.reshape %858 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %860 = stablehlo.slice %849 [0:1, 0:1, 0:32, 0:32] : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x32xf32>
    %861 = stablehlo.slice %849 [0:1, 0:1, 0:32, 32:64] : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x32xf32>
    %862 = stablehlo.multiply %860, %43 : tensor<1x1x32x32xf32>
    %863 = stablehlo.multiply %861, %45 : tensor<1x1x32x32xf32>
    %864 = stablehlo.subtract %862, %863 : tensor<1x1x32x32xf32>
    %865 = stablehlo.multiply %861, %43 : tensor<1x1x32x32xf32>
    %866 = stablehlo.multiply %860, %45 : tensor<1x1x32x32xf32>
    %867 = stablehlo.add %865, %866 : tensor<1x1x32x32xf32>
    %868 = stablehlo.concatenate %864, %867, dim = 3 : (tensor<1x1x32x32xf32>, tensor<1x1x32x32xf32>) -> tensor<1x1x32x64xf32>
    %869 = stablehlo.slice %854 [0:1, 0:1, 0:8, 0:32] : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x32xf32>
    %870 = stablehlo.slice %854 [0:1, 0:1, 0:8, 32:64] : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x32xf32>
    %871 = stablehlo.multiply %869, %54 : tensor<1x1x8x32xf32>
    %872 = stablehlo.multiply %870, %56 : tensor<1x1x8x32xf32>
    %873 = stablehlo.subtract %871, %872 : tensor<1x1x8x32xf32>
    %874 = stablehlo.multiply %870, %54 : tensor<1x1x8x32xf32>
    %875 = stablehlo.multiply %869, %56 : tensor<1x1x8x32xf32>
    %876 = stablehlo.add %874, %875 : tensor<1x1x8x32xf32>
    %877 = stablehlo.concatenate %873, %876, dim = 3 : (tensor<1x1x8x32xf32>, tensor<1x1x8x32xf32>) -> tensor<1x1x8x64xf32>
    %878 = stablehlo.transpose %877, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %879 = stablehlo.dynamic_update_slice %model.layers.8.self_attn.keys, %878, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %880 = stablehlo.transpose %859, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %881 = stablehlo.dynamic_update_slice %model.layers.8.self_attn.values, %880, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %882 = stablehlo.reshape %868 : (tensor<1x1x32x64xf32>) -> tensor<1x1x8x4x64xf32>
    %883 = stablehlo.dot_general %882, %879, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x8x4x64xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x256xf32>
    %884 = stablehlo.multiply %883, %71 : tensor<1x8x1x4x256xf32>
    %885 = stablehlo.select %83, %884, %82 : (tensor<1x8x1x4x256xi1>, tensor<1x8x1x4x256xf32>, tensor<1x8x1x4x256xf32>) -> tensor<1x8x1x4x256xf32>
    %886 = stablehlo.reduce(%885 init: %85) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %887 = stablehlo.reshape %886 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %888 = stablehlo.broadcast_in_dim %887, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %889 = stablehlo.subtract %885, %888 : tensor<1x8x1x4x256xf32>
    %890 = stablehlo.exponential %889 : tensor<1x8x1x4x256xf32>
    %891 = stablehlo.reduce(%890 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %892 = stablehlo.reshape %891 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %893 = stablehlo.broadcast_in_dim %892, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %894 = stablehlo.divide %890, %893 : tensor<1x8x1x4x256xf32>
    %895 = stablehlo.dot_general %894, %881, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x1x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x64xf32>
    %896 = stablehlo.transpose %895, dims = [0, 2, 1, 3, 4] : (tensor<1x8x1x4x64xf32>) -> tensor<1x1x8x4x64xf32>
    %897 = stablehlo.reshape %896 : (tensor<1x1x8x4x64xf32>) -> tensor<1x1x2048xf32>
    %898 = stablehlo.reshape %897 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %899 = stablehlo.convert %model.layers.8.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %900 = stablehlo.dot_general %899, %898, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %901 = stablehlo.transpose %900, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %902 = stablehlo.reshape %901 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.8.self_attn.o_proj
    %903 = stablehlo.add %832, %902 : tensor<1x1x2048xf32>
    %904 = stablehlo.multiply %903, %903 : tensor<1x1x2048xf32>
    %905 = stablehlo.reduce(%904 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %906 = stablehlo.reshape %905 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %907 = stablehlo.multiply %906, %7 : tensor<1x1x1xf32>
    %908 = stablehlo.add %907, %9 : tensor<1x1x1xf32>
    %909 = stablehlo.rsqrt %908 : tensor<1x1x1xf32>
    %910 = stablehlo.broadcast_in_dim %909, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %911 = stablehlo.multiply %903, %910 : tensor<1x1x2048xf32>
    %912 = stablehlo.convert %model.layers.8.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %913 = stablehlo.broadcast_in_dim %912, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %914 = stablehlo.multiply %911, %913 : tensor<1x1x2048xf32>  // model.layers.8.post_attention_layernorm
    %915 = stablehlo.reshape %914 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %916 = stablehlo.convert %model.layers.8.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %917 = stablehlo.dot_general %916, %915, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %918 = stablehlo.transpose %917, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %919 = stablehlo.reshape %918 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.8.mlp.gate_proj
    %920 = stablehlo.logistic %919 : tensor<1x1x8192xf32>
    %921 = stablehlo.multiply %919, %920 : tensor<1x1x8192xf32>  // model.layers.8.mlp.act_fn
    %922 = stablehlo.convert %model.layers.8.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %923 = stablehlo.dot_general %922, %915, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %924 = stablehlo.transpose %923, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %925 = stablehlo.reshape %924 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.8.mlp.up_proj
    %926 = stablehlo.multiply %921, %925 : tensor<1x1x8192xf32>
    %927 = stablehlo.reshape %926 : (tensor<1x1x8192xf32>) -> tensor<1x8192xf32>
    %928 = stablehlo.convert %model.layers.8.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %929 = stablehlo.dot_general %928, %927, contracting_dims = [1] x [1] : (tensor<2048x8192xf32>, tensor<1x8192xf32>) -> tensor<2048x1xf32>
    %930 = stablehlo.transpose %929, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %931 = stablehlo.reshape %930 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.8.mlp.down_proj
    %932 = stablehlo.add %903, %931 : tensor<1x1x2048xf32>  // model.layers.8
    %933 = stablehlo.multiply %932, %932 : tensor<1x1x2048xf32>
    %934 = stablehlo.reduce(%933 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %935 = stablehlo.reshape %934 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %936 = stablehlo.multiply %935, %7 : tensor<1x1x1xf32>
    %937 = stablehlo.add %936, %9 : tensor<1x1x1xf32>
    %938 = stablehlo.rsqrt %937 : tensor<1x1x1xf32>
    %939 = stablehlo.broadcast_in_dim %938, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %940 = stablehlo.multiply %932, %939 : tensor<1x1x2048xf32>
    %941 = stablehlo.convert %model.layers.9.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %942 = stablehlo.broadcast_in_dim %941, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %943 = stablehlo.multiply %940, %942 : tensor<1x1x2048xf32>  // model.layers.9.input_layernorm
    %944 = stablehlo.reshape %943 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %945 = stablehlo.convert %model.layers.9.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %946 = stablehlo.dot_general %945, %944, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %947 = stablehlo.transpose %946, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %948 = stablehlo.reshape %947 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.9.self_attn.q_proj
    %949 = stablehlo.reshape %948 : (tensor<1x1x2048xf32>) -> tensor<1x1x32x64xf32>
    %950 = stablehlo.convert %model.layers.9.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %951 = stablehlo.dot_general %950, %944, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %952 = stablehlo.transpose %951, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %953 = stablehlo.reshape %952 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.9.self_attn.k_proj
    %954 = stablehlo.reshape %953 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %955 = stablehlo.convert %model.layers.9.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %956 = stablehlo.dot_general %955, %944, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %957 = stablehlo.transpose %956, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %958 = stablehlo.reshape %957 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.9.self_attn.v_proj
    %959 = stablehlo.reshape %958 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %960 = stablehlo.slice %949 [0:1, 0:1, 0:32, 0:32] : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x32xf32>
    %961 = stablehlo.slice %949 [0:1, 0:1, 0:32, 32:64] : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x32xf32>
    %962 = stablehlo.multiply %960, %43 : tensor<1x1x32x32xf32>
    %963 = stablehlo.multiply %961, %45 : tensor<1x1x32x32xf32>
    %964 = stablehlo.subtract %962, %963 : tensor<1x1x32x32xf32>
    %965 = stablehlo.multiply %961, %43 : tensor<1x1x32x32xf32>
    %966 = stablehlo.multiply %960, %45 : tensor<1x1x32x32xf32>
    %967 = stablehlo.add %965, %966 : tensor<1x1x32x32xf32>
    %968 = stablehlo.concatenate %964, %967, dim = 3 : (tensor<1x1x32x32xf32>, tensor<1x1x32x32xf32>) -> tensor<1x1x32x64xf32>
    %969 = stablehlo.slice %954 [0:1, 0:1, 0:8, 0:32] : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x32xf32>
    %970 = stablehlo.slice %954 [0:1, 0:1, 0:8, 32:64] : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x32xf32>
    %971 = stablehlo.multiply %969, %54 : tensor<1x1x8x32xf32>
    %972 = stablehlo.multiply %970, %56 : tensor<1x1x8x32xf32>
    %973 = stablehlo.subtract %971, %972 : tensor<1x1x8x32xf32>
    %974 = stablehlo.multiply %970, %54 : tensor<1x1x8x32xf32>
    %975 = stablehlo.multiply %969, %56 : tensor<1x1x8x32xf32>
    %976 = stablehlo.add %974, %975 : tensor<1x1x8x32xf32>
    %977 = stablehlo.concatenate %973, %976, dim = 3 : (tensor<1x1x8x32xf32>, tensor<1x1x8x32xf32>) -> tensor<1x1x8x64xf32>
    %978 = stablehlo.transpose %977, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %979 = stablehlo.dynamic_update_slice %model.layers.9.self_attn.keys, %978, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %980 = stablehlo.transpose %959, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %981 = stablehlo.dynamic_update_slice %model.layers.9.self_attn.values, %980, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %982 = stablehlo.reshape %968 : (tensor<1x1x32x64xf32>) -> tensor<1x1x8x4x64xf32>
    %983 = stablehlo.dot_general %982, %979, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x8x4x64xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x256xf32>
    %984 = stablehlo.multiply %983, %71 : tensor<1x8x1x4x256xf32>
    %985 = stablehlo.select %83, %984, %82 : (tensor<1x8x1x4x256xi1>, tensor<1x8x1x4x256xf32>, tensor<1x8x1x4x256xf32>) -> tensor<1x8x1x4x256xf32>
    %986 = stablehlo.reduce(%985 init: %85) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %987 = stablehlo.reshape %986 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %988 = stablehlo.broadcast_in_dim %987, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %989 = stablehlo.subtract %985, %988 : tensor<1x8x1x4x256xf32>
    %990 = stablehlo.exponential %989 : tensor<1x8x1x4x256xf32>
    %991 = stablehlo.reduce(%990 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %992 = stablehlo.reshape %991 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %993 = stablehlo.broadcast_in_dim %992, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %994 = stablehlo.divide %990, %993 : tensor<1x8x1x4x256xf32>
    %995 = stablehlo.dot_general %994, %981, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x1x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x64xf32>
    %996 = stablehlo.transpose %995, dims = [0, 2, 1, 3, 4] : (tensor<1x8x1x4x64xf32>) -> tensor<1x1x8x4x64xf32>
    %997 = stablehlo.reshape %996 : (tensor<1x1x8x4x64xf32>) -> tensor<1x1x2048xf32>
    %998 = stablehlo.reshape %997 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %999 = stablehlo.convert %model.layers.9.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1000 = stablehlo.dot_general %999, %998, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %1001 = stablehlo.transpose %1000, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1002 = stablehlo.reshape %1001 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.9.self_attn.o_proj
    %1003 = stablehlo.add %932, %1002 : tensor<1x1x2048xf32>
    %1004 = stablehlo.multiply %1003, %1003 : tensor<1x1x2048xf32>
    %1005 = stablehlo.reduce(%1004 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1006 = stablehlo.reshape %1005 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1007 = stablehlo.multiply %1006, %7 : tensor<1x1x1xf32>
    %1008 = stablehlo.add %1007, %9 : tensor<1x1x1xf32>
    %1009 = stablehlo.rsqrt %1008 : tensor<1x1x1xf32>
    %1010 = stablehlo.broadcast_in_dim %1009, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %1011 = stablehlo.multiply %1003, %1010 : tensor<1x1x2048xf32>
    %1012 = stablehlo.convert %model.layers.9.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1013 = stablehlo.broadcast_in_dim %1012, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %1014 = stablehlo.multiply %1011, %1013 : tensor<1x1x2048xf32>  // model.layers.9.post_attention_layernorm
    %1015 = stablehlo.reshape %1014 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1016 = stablehlo.convert %model.layers.9.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1017 = stablehlo.dot_general %1016, %1015, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %1018 = stablehlo.transpose %1017, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %1019 = stablehlo.reshape %1018 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.9.mlp.gate_proj
    %1020 = stablehlo.logistic %1019 : tensor<1x1x8192xf32>
    %1021 = stablehlo.multiply %1019, %1020 : tensor<1x1x8192xf32>  // model.layers.9.mlp.act_fn
    %1022 = stablehlo.convert %model.layers.9.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1023 = stablehlo.dot_general %1022, %1015, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %1024 = stablehlo.transpose %1023, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %1025 = stablehlo.reshape %1024 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.9.mlp.up_proj
    %1026 = stablehlo.multiply %1021, %1025 : tensor<1x1x8192xf32>
    %1027 = stablehlo.reshape %1026 : (tensor<1x1x8192xf32>) -> tensor<1x8192xf32>
    %1028 = stablehlo.convert %model.layers.9.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1029 = stablehlo.dot_general %1028, %1027, contracting_dims = [1] x [1] : (tensor<2048x8192xf32>, tensor<1x8192xf32>) -> tensor<2048x1xf32>
    %1030 = stablehlo.transpose %1029, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1031 = stablehlo.reshape %1030 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.9.mlp.down_proj
    %1032 = stablehlo.add %1003, %1031 : tensor<1x1x2048xf32>  // model.layers.9
    %1033 = stablehlo.multiply %1032, %1032 : tensor<1x1x2048xf32>
    %1034 = stablehlo.reduce(%1033 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1035 = stablehlo.reshape %1034 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1036 = stablehlo.multiply %1035, %7 : tensor<1x1x1xf32>
    %1037 = stablehlo.add %1036, %9 : tensor<1x1x1xf32>
    %1038 = stablehlo.rsqrt %1037 : tensor<1x1x1xf32>
    %1039 = stablehlo.broadcast_in_dim %1038, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %1040 = stablehlo.multiply %1032, %1039 : tensor<1x1x2048xf32>
    %1041 = stablehlo.convert %model.layers.10.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1042 = stablehlo.broadcast_in_dim %1041, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %1043 = stablehlo.multiply %1040, %1042 : tensor<1x1x2048xf32>  // model.layers.10.input_layernorm
    %1044 = stablehlo.reshape %1043 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1045 = stablehlo.convert %model.layers.10.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1046 = stablehlo.dot_general %1045, %1044, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %1047 = stablehlo.transpose %1046, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1048 = stablehlo.reshape %1047 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.10.self_attn.q_proj
    %1049 = stablehlo.reshape %1048 : (tensor<1x1x2048xf32>) -> tensor<1x1x32x64xf32>
    %1050 = stablehlo.convert %model.layers.10.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1051 = stablehlo.dot_general %1050, %1044, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %1052 = stablehlo.transpose %1051, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %1053 = stablehlo.reshape %1052 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.10.self_attn.k_proj
    %1054 = stablehlo.reshape %1053 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %1055 = stablehlo.convert %model.layers.10.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1056 = stablehlo.dot_general %1055, %1044, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %1057 = stablehlo.transpose %1056, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %1058 = stablehlo.reshape %1057 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.10.self_attn.v_proj
    %1059 = stablehlo.reshape %1058 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %1060 = stablehlo.slice %1049 [0:1, 0:1, 0:32, 0:32] : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x32xf32>
    %1061 = stablehlo.slice %1049 [0:1, 0:1, 0:32, 32:64] : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x32xf32>
    %1062 = stablehlo.multiply %1060, %43 : tensor<1x1x32x32xf32>
    %1063 = stablehlo.multiply %1061, %45 : tensor<1x1x32x32xf32>
    %1064 = stablehlo.subtract %1062, %1063 : tensor<1x1x32x32xf32>
    %1065 = stablehlo.multiply %1061, %43 : tensor<1x1x32x32xf32>
    %1066 = stablehlo.multiply %1060, %45 : tensor<1x1x32x32xf32>
    %1067 = stablehlo.add %1065, %1066 : tensor<1x1x32x32xf32>
    %1068 = stablehlo.concatenate %1064, %1067, dim = 3 : (tensor<1x1x32x32xf32>, tensor<1x1x32x32xf32>) -> tensor<1x1x32x64xf32>
    %1069 = stablehlo.slice %1054 [0:1, 0:1, 0:8, 0:32] : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x32xf32>
    %1070 = stablehlo.slice %1054 [0:1, 0:1, 0:8, 32:64] : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x32xf32>
    %1071 = stablehlo.multiply %1069, %54 : tensor<1x1x8x32xf32>
    %1072 = stablehlo.multiply %1070, %56 : tensor<1x1x8x32xf32>
    %1073 = stablehlo.subtract %1071, %1072 : tensor<1x1x8x32xf32>
    %1074 = stablehlo.multiply %1070, %54 : tensor<1x1x8x32xf32>
    %1075 = stablehlo.multiply %1069, %56 : tensor<1x1x8x32xf32>
    %1076 = stablehlo.add %1074, %1075 : tensor<1x1x8x32xf32>
    %1077 = stablehlo.concatenate %1073, %1076, dim = 3 : (tensor<1x1x8x32xf32>, tensor<1x1x8x32xf32>) -> tensor<1x1x8x64xf32>
    %1078 = stablehlo.transpose %1077, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %1079 = stablehlo.dynamic_update_slice %model.layers.10.self_attn.keys, %1078, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1080 = stablehlo.transpose %1059, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %1081 = stablehlo.dynamic_update_slice %model.layers.10.self_attn.values, %1080, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1082 = stablehlo.reshape %1068 : (tensor<1x1x32x64xf32>) -> tensor<1x1x8x4x64xf32>
    %1083 = stablehlo.dot_general %1082, %1079, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x8x4x64xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x256xf32>
    %1084 = stablehlo.multiply %1083, %71 : tensor<1x8x1x4x256xf32>
    %1085 = stablehlo.select %83, %1084, %82 : (tensor<1x8x1x4x256xi1>, tensor<1x8x1x4x256xf32>, tensor<1x8x1x4x256xf32>) -> tensor<1x8x1x4x256xf32>
    %1086 = stablehlo.reduce(%1085 init: %85) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %1087 = stablehlo.reshape %1086 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %1088 = stablehlo.broadcast_in_dim %1087, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %1089 = stablehlo.subtract %1085, %1088 : tensor<1x8x1x4x256xf32>
    %1090 = stablehlo.exponential %1089 : tensor<1x8x1x4x256xf32>
    %1091 = stablehlo.reduce(%1090 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %1092 = stablehlo.reshape %1091 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %1093 = stablehlo.broadcast_in_dim %1092, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %1094 = stablehlo.divide %1090, %1093 : tensor<1x8x1x4x256xf32>
    %1095 = stablehlo.dot_general %1094, %1081, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x1x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x64xf32>
    %1096 = stablehlo.transpose %1095, dims = [0, 2, 1, 3, 4] : (tensor<1x8x1x4x64xf32>) -> tensor<1x1x8x4x64xf32>
    %1097 = stablehlo.reshape %1096 : (tensor<1x1x8x4x64xf32>) -> tensor<1x1x2048xf32>
    %1098 = stablehlo.reshape %1097 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1099 = stablehlo.convert %model.layers.10.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1100 = stablehlo.dot_general %1099, %1098, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %1101 = stablehlo.transpose %1100, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1102 = stablehlo.reshape %1101 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.10.self_attn.o_proj
    %1103 = stablehlo.add %1032, %1102 : tensor<1x1x2048xf32>
    %1104 = stablehlo.multiply %1103, %1103 : tensor<1x1x2048xf32>
    %1105 = stablehlo.reduce(%1104 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1106 = stablehlo.reshape %1105 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1107 = stablehlo.multiply %1106, %7 : tensor<1x1x1xf32>
    %1108 = stablehlo.add %1107, %9 : tensor<1x1x1xf32>
    %1109 = stablehlo.rsqrt %1108 : tensor<1x1x1xf32>
    %1110 = stablehlo.broadcast_in_dim %1109, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %1111 = stablehlo.multiply %1103, %1110 : tensor<1x1x2048xf32>
    %1112 = stablehlo.convert %model.layers.10.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1113 = stablehlo.broadcast_in_dim %1112, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %1114 = stablehlo.multiply %1111, %1113 : tensor<1x1x2048xf32>  // model.layers.10.post_attention_layernorm
    %1115 = stablehlo.reshape %1114 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1116 = stablehlo.convert %model.layers.10.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1117 = stablehlo.dot_general %1116, %1115, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %1118 = stablehlo.transpose %1117, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %1119 = stablehlo.reshape %1118 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.10.mlp.gate_proj
    %1120 = stablehlo.logistic %1119 : tensor<1x1x8192xf32>
    %1121 = stablehlo.multiply %1119, %1120 : tensor<1x1x8192xf32>  // model.layers.10.mlp.act_fn
    %1122 = stablehlo.convert %model.layers.10.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1123 = stablehlo.dot_general %1122, %1115, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %1124 = stablehlo.transpose %1123, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %1125 = stablehlo.reshape %1124 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.10.mlp.up_proj
    %1126 = stablehlo.multiply %1121, %1125 : tensor<1x1x8192xf32>
    %1127 = stablehlo.reshape %1126 : (tensor<1x1x8192xf32>) -> tensor<1x8192xf32>
    %1128 = stablehlo.convert %model.layers.10.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1129 = stablehlo.dot_general %1128, %1127, contracting_dims = [1] x [1] : (tensor<2048x8192xf32>, tensor<1x8192xf32>) -> tensor<2048x1xf32>
    %1130 = stablehlo.transpose %1129, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1131 = stablehlo.reshape %1130 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.10.mlp.down_proj
    %1132 = stablehlo.add %1103, %1131 : tensor<1x1x2048xf32>  // model.layers.10
    %1133 = stablehlo.multiply %1132, %1132 : tensor<1x1x2048xf32>
    %1134 = stablehlo.reduce(%1133 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1135 = stablehlo.reshape %1134 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1136 = stablehlo.multiply %1135, %7 : tensor<1x1x1xf32>
    %1137 = stablehlo.add %1136, %9 : tensor<1x1x1xf32>
    %1138 = stablehlo.rsqrt %1137 : tensor<1x1x1xf32>
    %1139 = stablehlo.broadcast_in_dim %1138, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %1140 = stablehlo.multiply %1132, %1139 : tensor<1x1x2048xf32>
    %1141 = stablehlo.convert %model.layers.11.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1142 = stablehlo.broadcast_in_dim %1141, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %1143 = stablehlo.multiply %1140, %1142 : tensor<1x1x2048xf32>  // model.layers.11.input_layernorm
    %1144 = stablehlo.reshape %1143 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1145 = stablehlo.convert %model.layers.11.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1146 = stablehlo.dot_general %1145, %1144, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %1147 = stablehlo.transpose %1146, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1148 = stablehlo.reshape %1147 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.11.self_attn.q_proj
    %1149 = stablehlo.reshape %1148 : (tensor<1x1x2048xf32>) -> tensor<1x1x32x64xf32>
    %1150 = stablehlo.convert %model.layers.11.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1151 = stablehlo.dot_general %1150, %1144, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %1152 = stablehlo.transpose %1151, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %1153 = stablehlo.reshape %1152 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.11.self_attn.k_proj
    %1154 = stablehlo.reshape %1153 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %1155 = stablehlo.convert %model.layers.11.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1156 = stablehlo.dot_general %1155, %1144, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %1157 = stablehlo.transpose %1156, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %1158 = stablehlo.reshape %1157 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.11.self_attn.v_proj
    %1159 = stablehlo.reshape %1158 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %1160 = stablehlo.slice %1149 [0:1, 0:1, 0:32, 0:32] : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x32xf32>
    %1161 = stablehlo.slice %1149 [0:1, 0:1, 0:32, 32:64] : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x32xf32>
    %1162 = stablehlo.multiply %1160, %43 : tensor<1x1x32x32xf32>
    %1163 = stablehlo.multiply %1161, %45 : tensor<1x1x32x32xf32>
    %1164 = stablehlo.subtract %1162, %1163 : tensor<1x1x32x32xf32>
    %1165 = stablehlo.multiply %1161, %43 : tensor<1x1x32x32xf32>
    %1166 = stablehlo.multiply %1160, %45 : tensor<1x1x32x32xf32>
    %1167 = stablehlo.add %1165, %1166 : tensor<1x1x32x32xf32>
    %1168 = stablehlo.concatenate %1164, %1167, dim = 3 : (tensor<1x1x32x32xf32>, tensor<1x1x32x32xf32>) -> tensor<1x1x32x64xf32>
    %1169 = stablehlo.slice %1154 [0:1, 0:1, 0:8, 0:32] : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x32xf32>
    %1170 = stablehlo.slice %1154 [0:1, 0:1, 0:8, 32:64] : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x32xf32>
    %1171 = stablehlo.multiply %1169, %54 : tensor<1x1x8x32xf32>
    %1172 = stablehlo.multiply %1170, %56 : tensor<1x1x8x32xf32>
    %1173 = stablehlo.subtract %1171, %1172 : tensor<1x1x8x32xf32>
    %1174 = stablehlo.multiply %1170, %54 : tensor<1x1x8x32xf32>
    %1175 = stablehlo.multiply %1169, %56 : tensor<1x1x8x32xf32>
    %1176 = stablehlo.add %1174, %1175 : tensor<1x1x8x32xf32>
    %1177 = stablehlo.concatenate %1173, %1176, dim = 3 : (tensor<1x1x8x32xf32>, tensor<1x1x8x32xf32>) -> tensor<1x1x8x64xf32>
    %1178 = stablehlo.transpose %1177, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %1179 = stablehlo.dynamic_update_slice %model.layers.11.self_attn.keys, %1178, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1180 = stablehlo.transpose %1159, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %1181 = stablehlo.dynamic_update_slice %model.layers.11.self_attn.values, %1180, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1182 = stablehlo.reshape %1168 : (tensor<1x1x32x64xf32>) -> tensor<1x1x8x4x64xf32>
    %1183 = stablehlo.dot_general %1182, %1179, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x8x4x64xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x256xf32>
    %1184 = stablehlo.multiply %1183, %71 : tensor<1x8x1x4x256xf32>
    %1185 = stablehlo.select %83, %1184, %82 : (tensor<1x8x1x4x256xi1>, tensor<1x8x1x4x256xf32>, tensor<1x8x1x4x256xf32>) -> tensor<1x8x1x4x256xf32>
    %1186 = stablehlo.reduce(%1185 init: %85) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %1187 = stablehlo.reshape %1186 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %1188 = stablehlo.broadcast_in_dim %1187, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %1189 = stablehlo.subtract %1185, %1188 : tensor<1x8x1x4x256xf32>
    %1190 = stablehlo.exponential %1189 : tensor<1x8x1x4x256xf32>
    %1191 = stablehlo.reduce(%1190 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %1192 = stablehlo.reshape %1191 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %1193 = stablehlo.broadcast_in_dim %1192, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %1194 = stablehlo.divide %1190, %1193 : tensor<1x8x1x4x256xf32>
    %1195 = stablehlo.dot_general %1194, %1181, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x1x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x64xf32>
    %1196 = stablehlo.transpose %1195, dims = [0, 2, 1, 3, 4] : (tensor<1x8x1x4x64xf32>) -> tensor<1x1x8x4x64xf32>
    %1197 = stablehlo.reshape %1196 : (tensor<1x1x8x4x64xf32>) -> tensor<1x1x2048xf32>
    %1198 = stablehlo.reshape %1197 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1199 = stablehlo.convert %model.layers.11.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1200 = stablehlo.dot_general %1199, %1198, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %1201 = stablehlo.transpose %1200, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1202 = stablehlo.reshape %1201 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.11.self_attn.o_proj
    %1203 = stablehlo.add %1132, %1202 : tensor<1x1x2048xf32>
    %1204 = stablehlo.multiply %1203, %1203 : tensor<1x1x2048xf32>
    %1205 = stablehlo.reduce(%1204 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1206 = stablehlo.reshape %1205 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1207 = stablehlo.multiply %1206, %7 : tensor<1x1x1xf32>
    %1208 = stablehlo.add %1207, %9 : tensor<1x1x1xf32>
    %1209 = stablehlo.rsqrt %1208 : tensor<1x1x1xf32>
    %1210 = stablehlo.broadcast_in_dim %1209, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %1211 = stablehlo.multiply %1203, %1210 : tensor<1x1x2048xf32>
    %1212 = stablehlo.convert %model.layers.11.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1213 = stablehlo.broadcast_in_dim %1212, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %1214 = stablehlo.multiply %1211, %1213 : tensor<1x1x2048xf32>  // model.layers.11.post_attention_layernorm
    %1215 = stablehlo.reshape %1214 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1216 = stablehlo.convert %model.layers.11.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1217 = stablehlo.dot_general %1216, %1215, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %1218 = stablehlo.transpose %1217, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %1219 = stablehlo.reshape %1218 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.11.mlp.gate_proj
    %1220 = stablehlo.logistic %1219 : tensor<1x1x8192xf32>
    %1221 = stablehlo.multiply %1219, %1220 : tensor<1x1x8192xf32>  // model.layers.11.mlp.act_fn
    %1222 = stablehlo.convert %model.layers.11.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1223 = stablehlo.dot_general %1222, %1215, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %1224 = stablehlo.transpose %1223, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %1225 = stablehlo.reshape %1224 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.11.mlp.up_proj
    %1226 = stablehlo.multiply %1221, %1225 : tensor<1x1x8192xf32>
    %1227 = stablehlo.reshape %1226 : (tensor<1x1x8192xf32>) -> tensor<1x8192xf32>
    %1228 = stablehlo.convert %model.layers.11.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1229 = stablehlo.dot_general %1228, %1227, contracting_dims = [1] x [1] : (tensor<2048x8192xf32>, tensor<1x8192xf32>) -> tensor<2048x1xf32>
    %1230 = stablehlo.transpose %1229, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1231 = stablehlo.reshape %1230 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.11.mlp.down_proj
    %1232 = stablehlo.add %1203, %1231 : tensor<1x1x2048xf32>  // model.layers.11
    %1233 = stablehlo.multiply %1232, %1232 : tensor<1x1x2048xf32>
    %1234 = stablehlo.reduce(%1233 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1235 = stablehlo.reshape %1234 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1236 = stablehlo.multiply %1235, %7 : tensor<1x1x1xf32>
    %1237 = stablehlo.add %1236, %9 : tensor<1x1x1xf32>
    %1238 = stablehlo.rsqrt %1237 : tensor<1x1x1xf32>
    %1239 = stablehlo.broadcast_in_dim %1238, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %1240 = stablehlo.multiply %1232, %1239 : tensor<1x1x2048xf32>
    %1241 = stablehlo.convert %model.layers.12.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1242 = stablehlo.broadcast_in_dim %1241, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %1243 = stablehlo.multiply %1240, %1242 : tensor<1x1x2048xf32>  // model.layers.12.input_layernorm
    %1244 = stablehlo.reshape %1243 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1245 = stablehlo.convert %model.layers.12.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1246 = stablehlo.dot_general %1245, %1244, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %1247 = stablehlo.transpose %1246, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1248 = stablehlo.reshape %1247 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.12.self_attn.q_proj
    %1249 = stablehlo.reshape %1248 : (tensor<1x1x2048xf32>) -> tensor<1x1x32x64xf32>
    %1250 = stablehlo.convert %model.layers.12.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1251 = stablehlo.dot_general %1250, %1244, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %1252 = stablehlo.transpose %1251, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %1253 = stablehlo.reshape %1252 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.12.self_attn.k_proj
    %1254 = stablehlo.reshape %1253 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %1255 = stablehlo.convert %model.layers.12.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1256 = stablehlo.dot_general %1255, %1244, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %1257 = stablehlo.transpose %1256, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %1258 = stablehlo.reshape %1257 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.12.self_attn.v_proj
    %1259 = stablehlo.reshape %1258 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %1260 = stablehlo.slice %1249 [0:1, 0:1, 0:32, 0:32] : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x32xf32>
    %1261 = stablehlo.slice %1249 [0:1, 0:1, 0:32, 32:64] : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x32xf32>
    %1262 = stablehlo.multiply %1260, %43 : tensor<1x1x32x32xf32>
    %1263 = stablehlo.multiply %1261, %45 : tensor<1x1x32x32xf32>
    %1264 = stablehlo.subtract %1262, %1263 : tensor<1x1x32x32xf32>
    %1265 = stablehlo.multiply %1261, %43 : tensor<1x1x32x32xf32>
    %1266 = stablehlo.multiply %1260, %45 : tensor<1x1x32x32xf32>
    %1267 = stablehlo.add %1265, %1266 : tensor<1x1x32x32xf32>
    %1268 = stablehlo.concatenate %1264, %1267, dim = 3 : (tensor<1x1x32x32xf32>, tensor<1x1x32x32xf32>) -> tensor<1x1x32x64xf32>
    %1269 = stablehlo.slice %1254 [0:1, 0:1, 0:8, 0:32] : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x32xf32>
    %1270 = stablehlo.slice %1254 [0:1, 0:1, 0:8, 32:64] : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x32xf32>
    %1271 = stablehlo.multiply %1269, %54 : tensor<1x1x8x32xf32>
    %1272 = stablehlo.multiply %1270, %56 : tensor<1x1x8x32xf32>
    %1273 = stablehlo.subtract %1271, %1272 : tensor<1x1x8x32xf32>
    %1274 = stablehlo.multiply %1270, %54 : tensor<1x1x8x32xf32>
    %1275 = stablehlo.multiply %1269, %56 : tensor<1x1x8x32xf32>
    %1276 = stablehlo.add %1274, %1275 : tensor<1x1x8x32xf32>
    %1277 = stablehlo.concatenate %1273, %1276, dim = 3 : (tensor<1x1x8x32xf32>, tensor<1x1x8x32xf32>) -> tensor<1x1x8x64xf32>
    %1278 = stablehlo.transpose %1277, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %1279 = stablehlo.dynamic_update_slice %model.layers.12.self_attn.keys, %1278, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1280 = stablehlo.transpose %1259, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %1281 = stablehlo.dynamic_update_slice %model.layers.12.self_attn.values, %1280, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1282 = stablehlo.reshape %1268 : (tensor<1x1x32x64xf32>) -> tensor<1x1x8x4x64xf32>
    %1283 = stablehlo.dot_general %1282, %1279, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x8x4x64xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x256xf32>
    %1284 = stablehlo.multiply %1283, %71 : tensor<1x8x1x4x256xf32>
    %1285 = stablehlo.select %83, %1284, %82 : (tensor<1x8x1x4x256xi1>, tensor<1x8x1x4x256xf32>, tensor<1x8x1x4x256xf32>) -> tensor<1x8x1x4x256xf32>
    %1286 = stablehlo.reduce(%1285 init: %85) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %1287 = stablehlo.reshape %1286 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %1288 = stablehlo.broadcast_in_dim %1287, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %1289 = stablehlo.subtract %1285, %1288 : tensor<1x8x1x4x256xf32>
    %1290 = stablehlo.exponential %1289 : tensor<1x8x1x4x256xf32>
    %1291 = stablehlo.reduce(%1290 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %1292 = stablehlo.reshape %1291 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %1293 = stablehlo.broadcast_in_dim %1292, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %1294 = stablehlo.divide %1290, %1293 : tensor<1x8x1x4x256xf32>
    %1295 = stablehlo.dot_general %1294, %1281, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x1x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x64xf32>
    %1296 = stablehlo.transpose %1295, dims = [0, 2, 1, 3, 4] : (tensor<1x8x1x4x64xf32>) -> tensor<1x1x8x4x64xf32>
    %1297 = stablehlo.reshape %1296 : (tensor<1x1x8x4x64xf32>) -> tensor<1x1x2048xf32>
    %1298 = stablehlo.reshape %1297 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1299 = stablehlo.convert %model.layers.12.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1300 = stablehlo.dot_general %1299, %1298, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %1301 = stablehlo.transpose %1300, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1302 = stablehlo.reshape %1301 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.12.self_attn.o_proj
    %1303 = stablehlo.add %1232, %1302 : tensor<1x1x2048xf32>
    %1304 = stablehlo.multiply %1303, %1303 : tensor<1x1x2048xf32>
    %1305 = stablehlo.reduce(%1304 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1306 = stablehlo.reshape %1305 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1307 = stablehlo.multiply %1306, %7 : tensor<1x1x1xf32>
    %1308 = stablehlo.add %1307, %9 : tensor<1x1x1xf32>
    %1309 = stablehlo.rsqrt %1308 : tensor<1x1x1xf32>
    %1310 = stablehlo.broadcast_in_dim %1309, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %1311 = stablehlo.multiply %1303, %1310 : tensor<1x1x2048xf32>
    %1312 = stablehlo.convert %model.layers.12.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1313 = stablehlo.broadcast_in_dim %1312, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %1314 = stablehlo.multiply %1311, %1313 : tensor<1x1x2048xf32>  // model.layers.12.post_attention_layernorm
    %1315 = stablehlo.reshape %1314 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1316 = stablehlo.convert %model.layers.12.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1317 = stablehlo.dot_general %1316, %1315, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %1318 = stablehlo.transpose %1317, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %1319 = stablehlo.reshape %1318 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.12.mlp.gate_proj
    %1320 = stablehlo.logistic %1319 : tensor<1x1x8192xf32>
    %1321 = stablehlo.multiply %1319, %1320 : tensor<1x1x8192xf32>  // model.layers.12.mlp.act_fn
    %1322 = stablehlo.convert %model.layers.12.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1323 = stablehlo.dot_general %1322, %1315, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %1324 = stablehlo.transpose %1323, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %1325 = stablehlo.reshape %1324 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.12.mlp.up_proj
    %1326 = stablehlo.multiply %1321, %1325 : tensor<1x1x8192xf32>
    %1327 = stablehlo.reshape %1326 : (tensor<1x1x8192xf32>) -> tensor<1x8192xf32>
    %1328 = stablehlo.convert %model.layers.12.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1329 = stablehlo.dot_general %1328, %1327, contracting_dims = [1] x [1] : (tensor<2048x8192xf32>, tensor<1x8192xf32>) -> tensor<2048x1xf32>
    %1330 = stablehlo.transpose %1329, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1331 = stablehlo.reshape %1330 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.12.mlp.down_proj
    %1332 = stablehlo.add %1303, %1331 : tensor<1x1x2048xf32>  // model.layers.12
    %1333 = stablehlo.multiply %1332, %1332 : tensor<1x1x2048xf32>
    %1334 = stablehlo.reduce(%1333 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1335 = stablehlo.reshape %1334 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1336 = stablehlo.multiply %1335, %7 : tensor<1x1x1xf32>
    %1337 = stablehlo.add %1336, %9 : tensor<1x1x1xf32>
    %1338 = stablehlo.rsqrt %1337 : tensor<1x1x1xf32>
    %1339 = stablehlo.broadcast_in_dim %1338, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %1340 = stablehlo.multiply %1332, %1339 : tensor<1x1x2048xf32>
    %1341 = stablehlo.convert %model.layers.13.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1342 = stablehlo.broadcast_in_dim %1341, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %1343 = stablehlo.multiply %1340, %1342 : tensor<1x1x2048xf32>  // model.layers.13.input_layernorm
    %1344 = stablehlo.reshape %1343 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1345 = stablehlo.convert %model.layers.13.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1346 = stablehlo.dot_general %1345, %1344, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %1347 = stablehlo.transpose %1346, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1348 = stablehlo.reshape %1347 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.13.self_attn.q_proj
    %1349 = stablehlo.reshape %1348 : (tensor<1x1x2048xf32>) -> tensor<1x1x32x64xf32>
    %1350 = stablehlo.convert %model.layers.13.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1351 = stablehlo.dot_general %1350, %1344, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %1352 = stablehlo.transpose %1351, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %1353 = stablehlo.reshape %1352 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.13.self_attn.k_proj
    %1354 = stablehlo.reshape %1353 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %1355 = stablehlo.convert %model.layers.13.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1356 = stablehlo.dot_general %1355, %1344, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %1357 = stablehlo.transpose %1356, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %1358 = stablehlo.reshape %1357 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.13.self_attn.v_proj
    %1359 = stablehlo.reshape %1358 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %1360 = stablehlo.slice %1349 [0:1, 0:1, 0:32, 0:32] : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x32xf32>
    %1361 = stablehlo.slice %1349 [0:1, 0:1, 0:32, 32:64] : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x32xf32>
    %1362 = stablehlo.multiply %1360, %43 : tensor<1x1x32x32xf32>
    %1363 = stablehlo.multiply %1361, %45 : tensor<1x1x32x32xf32>
    %1364 = stablehlo.subtract %1362, %1363 : tensor<1x1x32x32xf32>
    %1365 = stablehlo.multiply %1361, %43 : tensor<1x1x32x32xf32>
    %1366 = stablehlo.multiply %1360, %45 : tensor<1x1x32x32xf32>
    %1367 = stablehlo.add %1365, %1366 : tensor<1x1x32x32xf32>
    %1368 = stablehlo.concatenate %1364, %1367, dim = 3 : (tensor<1x1x32x32xf32>, tensor<1x1x32x32xf32>) -> tensor<1x1x32x64xf32>
    %1369 = stablehlo.slice %1354 [0:1, 0:1, 0:8, 0:32] : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x32xf32>
    %1370 = stablehlo.slice %1354 [0:1, 0:1, 0:8, 32:64] : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x32xf32>
    %1371 = stablehlo.multiply %1369, %54 : tensor<1x1x8x32xf32>
    %1372 = stablehlo.multiply %1370, %56 : tensor<1x1x8x32xf32>
    %1373 = stablehlo.subtract %1371, %1372 : tensor<1x1x8x32xf32>
    %1374 = stablehlo.multiply %1370, %54 : tensor<1x1x8x32xf32>
    %1375 = stablehlo.multiply %1369, %56 : tensor<1x1x8x32xf32>
    %1376 = stablehlo.add %1374, %1375 : tensor<1x1x8x32xf32>
    %1377 = stablehlo.concatenate %1373, %1376, dim = 3 : (tensor<1x1x8x32xf32>, tensor<1x1x8x32xf32>) -> tensor<1x1x8x64xf32>
    %1378 = stablehlo.transpose %1377, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %1379 = stablehlo.dynamic_update_slice %model.layers.13.self_attn.keys, %1378, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1380 = stablehlo.transpose %1359, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %1381 = stablehlo.dynamic_update_slice %model.layers.13.self_attn.values, %1380, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1382 = stablehlo.reshape %1368 : (tensor<1x1x32x64xf32>) -> tensor<1x1x8x4x64xf32>
    %1383 = stablehlo.dot_general %1382, %1379, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x8x4x64xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x256xf32>
    %1384 = stablehlo.multiply %1383, %71 : tensor<1x8x1x4x256xf32>
    %1385 = stablehlo.select %83, %1384, %82 : (tensor<1x8x1x4x256xi1>, tensor<1x8x1x4x256xf32>, tensor<1x8x1x4x256xf32>) -> tensor<1x8x1x4x256xf32>
    %1386 = stablehlo.reduce(%1385 init: %85) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %1387 = stablehlo.reshape %1386 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %1388 = stablehlo.broadcast_in_dim %1387, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %1389 = stablehlo.subtract %1385, %1388 : tensor<1x8x1x4x256xf32>
    %1390 = stablehlo.exponential %1389 : tensor<1x8x1x4x256xf32>
    %1391 = stablehlo.reduce(%1390 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %1392 = stablehlo.reshape %1391 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %1393 = stablehlo.broadcast_in_dim %1392, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %1394 = stablehlo.divide %1390, %1393 : tensor<1x8x1x4x256xf32>
    %1395 = stablehlo.dot_general %1394, %1381, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x1x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x64xf32>
    %1396 = stablehlo.transpose %1395, dims = [0, 2, 1, 3, 4] : (tensor<1x8x1x4x64xf32>) -> tensor<1x1x8x4x64xf32>
    %1397 = stablehlo.reshape %1396 : (tensor<1x1x8x4x64xf32>) -> tensor<1x1x2048xf32>
    %1398 = stablehlo.reshape %1397 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1399 = stablehlo.convert %model.layers.13.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1400 = stablehlo.dot_general %1399, %1398, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %1401 = stablehlo.transpose %1400, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1402 = stablehlo.reshape %1401 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.13.self_attn.o_proj
    %1403 = stablehlo.add %1332, %1402 : tensor<1x1x2048xf32>
    %1404 = stablehlo.multiply %1403, %1403 : tensor<1x1x2048xf32>
    %1405 = stablehlo.reduce(%1404 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1406 = stablehlo.reshape %1405 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1407 = stablehlo.multiply %1406, %7 : tensor<1x1x1xf32>
    %1408 = stablehlo.add %1407, %9 : tensor<1x1x1xf32>
    %1409 = stablehlo.rsqrt %1408 : tensor<1x1x1xf32>
    %1410 = stablehlo.broadcast_in_dim %1409, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %1411 = stablehlo.multiply %1403, %1410 : tensor<1x1x2048xf32>
    %1412 = stablehlo.convert %model.layers.13.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1413 = stablehlo.broadcast_in_dim %1412, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %1414 = stablehlo.multiply %1411, %1413 : tensor<1x1x2048xf32>  // model.layers.13.post_attention_layernorm
    %1415 = stablehlo.reshape %1414 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1416 = stablehlo.convert %model.layers.13.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1417 = stablehlo.dot_general %1416, %1415, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %1418 = stablehlo.transpose %1417, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %1419 = stablehlo.reshape %1418 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.13.mlp.gate_proj
    %1420 = stablehlo.logistic %1419 : tensor<1x1x8192xf32>
    %1421 = stablehlo.multiply %1419, %1420 : tensor<1x1x8192xf32>  // model.layers.13.mlp.act_fn
    %1422 = stablehlo.convert %model.layers.13.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1423 = stablehlo.dot_general %1422, %1415, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %1424 = stablehlo.transpose %1423, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %1425 = stablehlo.reshape %1424 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.13.mlp.up_proj
    %1426 = stablehlo.multiply %1421, %1425 : tensor<1x1x8192xf32>
    %1427 = stablehlo.reshape %1426 : (tensor<1x1x8192xf32>) -> tensor<1x8192xf32>
    %1428 = stablehlo.convert %model.layers.13.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1429 = stablehlo.dot_general %1428, %1427, contracting_dims = [1] x [1] : (tensor<2048x8192xf32>, tensor<1x8192xf32>) -> tensor<2048x1xf32>
    %1430 = stablehlo.transpose %1429, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1431 = stablehlo.reshape %1430 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.13.mlp.down_proj
    %1432 = stablehlo.add %1403, %1431 : tensor<1x1x2048xf32>  // model.layers.13
    %1433 = stablehlo.multiply %1432, %1432 : tensor<1x1x2048xf32>
    %1434 = stablehlo.reduce(%1433 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1435 = stablehlo.reshape %1434 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1436 = stablehlo.multiply %1435, %7 : tensor<1x1x1xf32>
    %1437 = stablehlo.add %1436, %9 : tensor<1x1x1xf32>
    %1438 = stablehlo.rsqrt %1437 : tensor<1x1x1xf32>
    %1439 = stablehlo.broadcast_in_dim %1438, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %1440 = stablehlo.multiply %1432, %1439 : tensor<1x1x2048xf32>
    %1441 = stablehlo.convert %model.layers.14.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1442 = stablehlo.broadcast_in_dim %1441, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %1443 = stablehlo.multiply %1440, %1442 : tensor<1x1x2048xf32>  // model.layers.14.input_layernorm
    %1444 = stablehlo.reshape %1443 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1445 = stablehlo.convert %model.layers.14.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1446 = stablehlo.dot_general %1445, %1444, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %1447 = stablehlo.transpose %1446, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1448 = stablehlo.reshape %1447 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.14.self_attn.q_proj
    %1449 = stablehlo.reshape %1448 : (tensor<1x1x2048xf32>) -> tensor<1x1x32x64xf32>
    %1450 = stablehlo.convert %model.layers.14.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1451 = stablehlo.dot_general %1450, %1444, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %1452 = stablehlo.transpose %1451, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %1453 = stablehlo.reshape %1452 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.14.self_attn.k_proj
    %1454 = stablehlo.reshape %1453 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %1455 = stablehlo.convert %model.layers.14.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1456 = stablehlo.dot_general %1455, %1444, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %1457 = stablehlo.transpose %1456, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %1458 = stablehlo.reshape %1457 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.14.self_attn.v_proj
    %1459 = stablehlo.reshape %1458 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %1460 = stablehlo.slice %1449 [0:1, 0:1, 0:32, 0:32] : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x32xf32>
    %1461 = stablehlo.slice %1449 [0:1, 0:1, 0:32, 32:64] : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x32xf32>
    %1462 = stablehlo.multiply %1460, %43 : tensor<1x1x32x32xf32>
    %1463 = stablehlo.multiply %1461, %45 : tensor<1x1x32x32xf32>
    %1464 = stablehlo.subtract %1462, %1463 : tensor<1x1x32x32xf32>
    %1465 = stablehlo.multiply %1461, %43 : tensor<1x1x32x32xf32>
    %1466 = stablehlo.multiply %1460, %45 : tensor<1x1x32x32xf32>
    %1467 = stablehlo.add %1465, %1466 : tensor<1x1x32x32xf32>
    %1468 = stablehlo.concatenate %1464, %1467, dim = 3 : (tensor<1x1x32x32xf32>, tensor<1x1x32x32xf32>) -> tensor<1x1x32x64xf32>
    %1469 = stablehlo.slice %1454 [0:1, 0:1, 0:8, 0:32] : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x32xf32>
    %1470 = stablehlo.slice %1454 [0:1, 0:1, 0:8, 32:64] : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x32xf32>
    %1471 = stablehlo.multiply %1469, %54 : tensor<1x1x8x32xf32>
    %1472 = stablehlo.multiply %1470, %56 : tensor<1x1x8x32xf32>
    %1473 = stablehlo.subtract %1471, %1472 : tensor<1x1x8x32xf32>
    %1474 = stablehlo.multiply %1470, %54 : tensor<1x1x8x32xf32>
    %1475 = stablehlo.multiply %1469, %56 : tensor<1x1x8x32xf32>
    %1476 = stablehlo.add %1474, %1475 : tensor<1x1x8x32xf32>
    %1477 = stablehlo.concatenate %1473, %1476, dim = 3 : (tensor<1x1x8x32xf32>, tensor<1x1x8x32xf32>) -> tensor<1x1x8x64xf32>
    %1478 = stablehlo.transpose %1477, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %1479 = stablehlo.dynamic_update_slice %model.layers.14.self_attn.keys, %1478, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1480 = stablehlo.transpose %1459, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %1481 = stablehlo.dynamic_update_slice %model.layers.14.self_attn.values, %1480, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1482 = stablehlo.reshape %1468 : (tensor<1x1x32x64xf32>) -> tensor<1x1x8x4x64xf32>
    %1483 = stablehlo.dot_general %1482, %1479, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x8x4x64xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x256xf32>
    %1484 = stablehlo.multiply %1483, %71 : tensor<1x8x1x4x256xf32>
    %1485 = stablehlo.select %83, %1484, %82 : (tensor<1x8x1x4x256xi1>, tensor<1x8x1x4x256xf32>, tensor<1x8x1x4x256xf32>) -> tensor<1x8x1x4x256xf32>
    %1486 = stablehlo.reduce(%1485 init: %85) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %1487 = stablehlo.reshape %1486 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %1488 = stablehlo.broadcast_in_dim %1487, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %1489 = stablehlo.subtract %1485, %1488 : tensor<1x8x1x4x256xf32>
    %1490 = stablehlo.exponential %1489 : tensor<1x8x1x4x256xf32>
    %1491 = stablehlo.reduce(%1490 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %1492 = stablehlo.reshape %1491 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %1493 = stablehlo.broadcast_in_dim %1492, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %1494 = stablehlo.divide %1490, %1493 : tensor<1x8x1x4x256xf32>
    %1495 = stablehlo.dot_general %1494, %1481, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x1x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x64xf32>
    %1496 = stablehlo.transpose %1495, dims = [0, 2, 1, 3, 4] : (tensor<1x8x1x4x64xf32>) -> tensor<1x1x8x4x64xf32>
    %1497 = stablehlo.reshape %1496 : (tensor<1x1x8x4x64xf32>) -> tensor<1x1x2048xf32>
    %1498 = stablehlo.reshape %1497 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1499 = stablehlo.convert %model.layers.14.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1500 = stablehlo.dot_general %1499, %1498, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %1501 = stablehlo.transpose %1500, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1502 = stablehlo.reshape %1501 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.14.self_attn.o_proj
    %1503 = stablehlo.add %1432, %1502 : tensor<1x1x2048xf32>
    %1504 = stablehlo.multiply %1503, %1503 : tensor<1x1x2048xf32>
    %1505 = stablehlo.reduce(%1504 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1506 = stablehlo.reshape %1505 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1507 = stablehlo.multiply %1506, %7 : tensor<1x1x1xf32>
    %1508 = stablehlo.add %1507, %9 : tensor<1x1x1xf32>
    %1509 = stablehlo.rsqrt %1508 : tensor<1x1x1xf32>
    %1510 = stablehlo.broadcast_in_dim %1509, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %1511 = stablehlo.multiply %1503, %1510 : tensor<1x1x2048xf32>
    %1512 = stablehlo.convert %model.layers.14.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1513 = stablehlo.broadcast_in_dim %1512, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %1514 = stablehlo.multiply %1511, %1513 : tensor<1x1x2048xf32>  // model.layers.14.post_attention_layernorm
    %1515 = stablehlo.reshape %1514 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1516 = stablehlo.convert %model.layers.14.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1517 = stablehlo.dot_general %1516, %1515, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %1518 = stablehlo.transpose %1517, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %1519 = stablehlo.reshape %1518 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.14.mlp.gate_proj
    %1520 = stablehlo.logistic %1519 : tensor<1x1x8192xf32>
    %1521 = stablehlo.multiply %1519, %1520 : tensor<1x1x8192xf32>  // model.layers.14.mlp.act_fn
    %1522 = stablehlo.convert %model.layers.14.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1523 = stablehlo.dot_general %1522, %1515, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %1524 = stablehlo.transpose %1523, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %1525 = stablehlo.reshape %1524 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.14.mlp.up_proj
    %1526 = stablehlo.multiply %1521, %1525 : tensor<1x1x8192xf32>
    %1527 = stablehlo.reshape %1526 : (tensor<1x1x8192xf32>) -> tensor<1x8192xf32>
    %1528 = stablehlo.convert %model.layers.14.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1529 = stablehlo.dot_general %1528, %1527, contracting_dims = [1] x [1] : (tensor<2048x8192xf32>, tensor<1x8192xf32>) -> tensor<2048x1xf32>
    %1530 = stablehlo.transpose %1529, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1531 = stablehlo.reshape %1530 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.14.mlp.down_proj
    %1532 = stablehlo.add %1503, %1531 : tensor<1x1x2048xf32>  // model.layers.14
    %1533 = stablehlo.multiply %1532, %1532 : tensor<1x1x2048xf32>
    %1534 = stablehlo.reduce(%1533 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1535 = stablehlo.reshape %1534 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1536 = stablehlo.multiply %1535, %7 : tensor<1x1x1xf32>
    %1537 = stablehlo.add %1536, %9 : tensor<1x1x1xf32>
    %1538 = stablehlo.rsqrt %1537 : tensor<1x1x1xf32>
    %1539 = stablehlo.broadcast_in_dim %1538, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %1540 = stablehlo.multiply %1532, %1539 : tensor<1x1x2048xf32>
    %1541 = stablehlo.convert %model.layers.15.input_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1542 = stablehlo.broadcast_in_dim %1541, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %1543 = stablehlo.multiply %1540, %1542 : tensor<1x1x2048xf32>  // model.layers.15.input_layernorm
    %1544 = stablehlo.reshape %1543 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1545 = stablehlo.convert %model.layers.15.self_attn.q_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1546 = stablehlo.dot_general %1545, %1544, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %1547 = stablehlo.transpose %1546, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1548 = stablehlo.reshape %1547 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.15.self_attn.q_proj
    %1549 = stablehlo.reshape %1548 : (tensor<1x1x2048xf32>) -> tensor<1x1x32x64xf32>
    %1550 = stablehlo.convert %model.layers.15.self_attn.k_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1551 = stablehlo.dot_general %1550, %1544, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %1552 = stablehlo.transpose %1551, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %1553 = stablehlo.reshape %1552 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.15.self_attn.k_proj
    %1554 = stablehlo.reshape %1553 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %1555 = stablehlo.convert %model.layers.15.self_attn.v_proj.weight : (tensor<512x2048xbf16>) -> tensor<512x2048xf32>
    %1556 = stablehlo.dot_general %1555, %1544, contracting_dims = [1] x [1] : (tensor<512x2048xf32>, tensor<1x2048xf32>) -> tensor<512x1xf32>
    %1557 = stablehlo.transpose %1556, dims = [1, 0] : (tensor<512x1xf32>) -> tensor<1x512xf32>
    %1558 = stablehlo.reshape %1557 : (tensor<1x512xf32>) -> tensor<1x1x512xf32>  // model.layers.15.self_attn.v_proj
    %1559 = stablehlo.reshape %1558 : (tensor<1x1x512xf32>) -> tensor<1x1x8x64xf32>
    %1560 = stablehlo.slice %1549 [0:1, 0:1, 0:32, 0:32] : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x32xf32>
    %1561 = stablehlo.slice %1549 [0:1, 0:1, 0:32, 32:64] : (tensor<1x1x32x64xf32>) -> tensor<1x1x32x32xf32>
    %1562 = stablehlo.multiply %1560, %43 : tensor<1x1x32x32xf32>
    %1563 = stablehlo.multiply %1561, %45 : tensor<1x1x32x32xf32>
    %1564 = stablehlo.subtract %1562, %1563 : tensor<1x1x32x32xf32>
    %1565 = stablehlo.multiply %1561, %43 : tensor<1x1x32x32xf32>
    %1566 = stablehlo.multiply %1560, %45 : tensor<1x1x32x32xf32>
    %1567 = stablehlo.add %1565, %1566 : tensor<1x1x32x32xf32>
    %1568 = stablehlo.concatenate %1564, %1567, dim = 3 : (tensor<1x1x32x32xf32>, tensor<1x1x32x32xf32>) -> tensor<1x1x32x64xf32>
    %1569 = stablehlo.slice %1554 [0:1, 0:1, 0:8, 0:32] : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x32xf32>
    %1570 = stablehlo.slice %1554 [0:1, 0:1, 0:8, 32:64] : (tensor<1x1x8x64xf32>) -> tensor<1x1x8x32xf32>
    %1571 = stablehlo.multiply %1569, %54 : tensor<1x1x8x32xf32>
    %1572 = stablehlo.multiply %1570, %56 : tensor<1x1x8x32xf32>
    %1573 = stablehlo.subtract %1571, %1572 : tensor<1x1x8x32xf32>
    %1574 = stablehlo.multiply %1570, %54 : tensor<1x1x8x32xf32>
    %1575 = stablehlo.multiply %1569, %56 : tensor<1x1x8x32xf32>
    %1576 = stablehlo.add %1574, %1575 : tensor<1x1x8x32xf32>
    %1577 = stablehlo.concatenate %1573, %1576, dim = 3 : (tensor<1x1x8x32xf32>, tensor<1x1x8x32xf32>) -> tensor<1x1x8x64xf32>
    %1578 = stablehlo.transpose %1577, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %1579 = stablehlo.dynamic_update_slice %model.layers.15.self_attn.keys, %1578, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1580 = stablehlo.transpose %1559, dims = [0, 2, 1, 3] : (tensor<1x1x8x64xf32>) -> tensor<1x8x1x64xf32>
    %1581 = stablehlo.dynamic_update_slice %model.layers.15.self_attn.values, %1580, %64, %64, %65, %64 : (tensor<1x8x256x64xf32>, tensor<1x8x1x64xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x8x256x64xf32>
    %1582 = stablehlo.reshape %1568 : (tensor<1x1x32x64xf32>) -> tensor<1x1x8x4x64xf32>
    %1583 = stablehlo.dot_general %1582, %1579, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [3] : (tensor<1x1x8x4x64xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x256xf32>
    %1584 = stablehlo.multiply %1583, %71 : tensor<1x8x1x4x256xf32>
    %1585 = stablehlo.select %83, %1584, %82 : (tensor<1x8x1x4x256xi1>, tensor<1x8x1x4x256xf32>, tensor<1x8x1x4x256xf32>) -> tensor<1x8x1x4x256xf32>
    %1586 = stablehlo.reduce(%1585 init: %85) applies stablehlo.maximum across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %1587 = stablehlo.reshape %1586 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %1588 = stablehlo.broadcast_in_dim %1587, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %1589 = stablehlo.subtract %1585, %1588 : tensor<1x8x1x4x256xf32>
    %1590 = stablehlo.exponential %1589 : tensor<1x8x1x4x256xf32>
    %1591 = stablehlo.reduce(%1590 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x8x1x4x256xf32>, tensor<f32>) -> tensor<1x8x1x4xf32>
    %1592 = stablehlo.reshape %1591 : (tensor<1x8x1x4xf32>) -> tensor<1x8x1x4x1xf32>
    %1593 = stablehlo.broadcast_in_dim %1592, dims = [0, 1, 2, 3, 4] : (tensor<1x8x1x4x1xf32>) -> tensor<1x8x1x4x256xf32>
    %1594 = stablehlo.divide %1590, %1593 : tensor<1x8x1x4x256xf32>
    %1595 = stablehlo.dot_general %1594, %1581, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x8x1x4x256xf32>, tensor<1x8x256x64xf32>) -> tensor<1x8x1x4x64xf32>
    %1596 = stablehlo.transpose %1595, dims = [0, 2, 1, 3, 4] : (tensor<1x8x1x4x64xf32>) -> tensor<1x1x8x4x64xf32>
    %1597 = stablehlo.reshape %1596 : (tensor<1x1x8x4x64xf32>) -> tensor<1x1x2048xf32>
    %1598 = stablehlo.reshape %1597 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1599 = stablehlo.convert %model.layers.15.self_attn.o_proj.weight : (tensor<2048x2048xbf16>) -> tensor<2048x2048xf32>
    %1600 = stablehlo.dot_general %1599, %1598, contracting_dims = [1] x [1] : (tensor<2048x2048xf32>, tensor<1x2048xf32>) -> tensor<2048x1xf32>
    %1601 = stablehlo.transpose %1600, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1602 = stablehlo.reshape %1601 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.15.self_attn.o_proj
    %1603 = stablehlo.add %1532, %1602 : tensor<1x1x2048xf32>
    %1604 = stablehlo.multiply %1603, %1603 : tensor<1x1x2048xf32>
    %1605 = stablehlo.reduce(%1604 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1606 = stablehlo.reshape %1605 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1607 = stablehlo.multiply %1606, %7 : tensor<1x1x1xf32>
    %1608 = stablehlo.add %1607, %9 : tensor<1x1x1xf32>
    %1609 = stablehlo.rsqrt %1608 : tensor<1x1x1xf32>
    %1610 = stablehlo.broadcast_in_dim %1609, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %1611 = stablehlo.multiply %1603, %1610 : tensor<1x1x2048xf32>
    %1612 = stablehlo.convert %model.layers.15.post_attention_layernorm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1613 = stablehlo.broadcast_in_dim %1612, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %1614 = stablehlo.multiply %1611, %1613 : tensor<1x1x2048xf32>  // model.layers.15.post_attention_layernorm
    %1615 = stablehlo.reshape %1614 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1616 = stablehlo.convert %model.layers.15.mlp.gate_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1617 = stablehlo.dot_general %1616, %1615, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %1618 = stablehlo.transpose %1617, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %1619 = stablehlo.reshape %1618 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.15.mlp.gate_proj
    %1620 = stablehlo.logistic %1619 : tensor<1x1x8192xf32>
    %1621 = stablehlo.multiply %1619, %1620 : tensor<1x1x8192xf32>  // model.layers.15.mlp.act_fn
    %1622 = stablehlo.convert %model.layers.15.mlp.up_proj.weight : (tensor<8192x2048xbf16>) -> tensor<8192x2048xf32>
    %1623 = stablehlo.dot_general %1622, %1615, contracting_dims = [1] x [1] : (tensor<8192x2048xf32>, tensor<1x2048xf32>) -> tensor<8192x1xf32>
    %1624 = stablehlo.transpose %1623, dims = [1, 0] : (tensor<8192x1xf32>) -> tensor<1x8192xf32>
    %1625 = stablehlo.reshape %1624 : (tensor<1x8192xf32>) -> tensor<1x1x8192xf32>  // model.layers.15.mlp.up_proj
    %1626 = stablehlo.multiply %1621, %1625 : tensor<1x1x8192xf32>
    %1627 = stablehlo.reshape %1626 : (tensor<1x1x8192xf32>) -> tensor<1x8192xf32>
    %1628 = stablehlo.convert %model.layers.15.mlp.down_proj.weight : (tensor<2048x8192xbf16>) -> tensor<2048x8192xf32>
    %1629 = stablehlo.dot_general %1628, %1627, contracting_dims = [1] x [1] : (tensor<2048x8192xf32>, tensor<1x8192xf32>) -> tensor<2048x1xf32>
    %1630 = stablehlo.transpose %1629, dims = [1, 0] : (tensor<2048x1xf32>) -> tensor<1x2048xf32>
    %1631 = stablehlo.reshape %1630 : (tensor<1x2048xf32>) -> tensor<1x1x2048xf32>  // model.layers.15.mlp.down_proj
    %1632 = stablehlo.add %1603, %1631 : tensor<1x1x2048xf32>  // model.layers.15
    %1633 = stablehlo.multiply %1632, %1632 : tensor<1x1x2048xf32>
    %1634 = stablehlo.reduce(%1633 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2048xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1635 = stablehlo.reshape %1634 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %1636 = stablehlo.multiply %1635, %7 : tensor<1x1x1xf32>
    %1637 = stablehlo.add %1636, %9 : tensor<1x1x1xf32>
    %1638 = stablehlo.rsqrt %1637 : tensor<1x1x1xf32>
    %1639 = stablehlo.broadcast_in_dim %1638, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2048xf32>
    %1640 = stablehlo.multiply %1632, %1639 : tensor<1x1x2048xf32>
    %1641 = stablehlo.convert %model.norm.weight : (tensor<2048xbf16>) -> tensor<2048xf32>
    %1642 = stablehlo.broadcast_in_dim %1641, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %1643 = stablehlo.multiply %1640, %1642 : tensor<1x1x2048xf32>  // model.norm
    %1644 = stablehlo.reshape %1643 : (tensor<1x1x2048xf32>) -> tensor<1x2048xf32>
    %1645 = stablehlo.convert %model.embed_tokens.weight : (tensor<128256x2048xbf16>) -> tensor<128256x2048xf32>
    %1646 = stablehlo.dot_general %1645, %1644, contracting_dims = [1] x [1] : (tensor<128256x2048xf32>, tensor<1x2048xf32>) -> tensor<128256x1xf32>
    %1647 = stablehlo.transpose %1646, dims = [1, 0] : (tensor<128256x1xf32>) -> tensor<1x128256xf32>
    %1648 = stablehlo.reshape %1647 : (tensor<1x128256xf32>) -> tensor<1x1x128256xf32>  // lm_head
    return %1648, %66, %68, %179, %181, %279, %281, %379, %381, %479, %481, %579, %581, %679, %681, %779, %781, %879, %881, %979, %981, %1079, %1081, %1179, %1181, %1279, %1281, %1379, %1381, %1479, %1481, %1579, %1581 : tensor<1x1x128256xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>, tensor<1x8x256x64xf32>
  }
}
