module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x40xf32>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<40xf32>,
    %model.layers.0.mamba.in_proj.weight: tensor<246x40xf32>,
    %model.layers.0.mamba.in_proj.bias: tensor<246xf32>,
    %ssm_multipliers: tensor<246xf32>,  // made on the host, blake3 3ee8312162c26df8
    %model.layers.0.mamba.conv1d.history: tensor<4x2x144xf32>,
    %extent: tensor<4xi32>,
    %start: tensor<4xi32>,
    %model.layers.0.mamba.conv1d.weight: tensor<144x1x3xf32>,
    %model.layers.0.mamba.conv1d.bias: tensor<144xf32>,
    %model.layers.0.mamba.dt_bias: tensor<6xf32>,
    %model.layers.0.mamba.A_log: tensor<6xf32>,
    %model.layers.0.mamba.recurrent: tensor<4x2x3x16x12xf32>,
    %model.layers.0.mamba.D: tensor<6xf32>,
    %model.layers.0.mamba.norm.weight: tensor<96xf32>,
    %model.layers.0.mamba.out_proj.weight: tensor<40x96xf32>,
    %model.layers.0.self_attn.q_proj.weight: tensor<56x40xf32>,
    %model.layers.0.self_attn.q_proj.bias: tensor<56xf32>,
    %model.layers.0.self_attn.k_proj.weight: tensor<28x40xf32>,
    %model.layers.0.self_attn.k_proj.bias: tensor<28xf32>,
    %model.layers.0.self_attn.v_proj.weight: tensor<28x40xf32>,
    %model.layers.0.self_attn.v_proj.bias: tensor<28xf32>,
    %rope: tensor<256x2x7xf32>,  // made on the host, blake3 78b0bb31a8b7fd3c
    %model.layers.0.self_attn.keys: tensor<4x2x14x256xf32> {iree.abi.output = 3 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x14xf32> {iree.abi.output = 4 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<40x56xf32>,
    %model.layers.0.self_attn.o_proj.bias: tensor<40xf32>,
    %model.layers.0.pre_ff_layernorm.weight: tensor<40xf32>,
    %model.layers.0.feed_forward.gate_proj.weight: tensor<72x40xf32>,
    %model.layers.0.feed_forward.gate_proj.bias: tensor<72xf32>,
    %model.layers.0.feed_forward.up_proj.weight: tensor<72x40xf32>,
    %model.layers.0.feed_forward.up_proj.bias: tensor<72xf32>,
    %model.layers.0.feed_forward.down_proj.weight: tensor<40x72xf32>,
    %model.layers.0.feed_forward.down_proj.bias: tensor<40xf32>,
    %model.layers.1.input_layernorm.weight: tensor<40xf32>,
    %model.layers.1.mamba.in_proj.weight: tensor<246x40xf32>,
    %model.layers.1.mamba.in_proj.bias: tensor<246xf32>,
    %model.layers.1.mamba.conv1d.history: tensor<4x2x144xf32>,
    %model.layers.1.mamba.conv1d.weight: tensor<144x1x3xf32>,
    %model.layers.1.mamba.conv1d.bias: tensor<144xf32>,
    %model.layers.1.mamba.dt_bias: tensor<6xf32>,
    %model.layers.1.mamba.A_log: tensor<6xf32>,
    %model.layers.1.mamba.recurrent: tensor<4x2x3x16x12xf32>,
    %model.layers.1.mamba.D: tensor<6xf32>,
    %model.layers.1.mamba.norm.weight: tensor<96xf32>,
    %model.layers.1.mamba.out_proj.weight: tensor<40x96xf32>,
    %model.layers.1.self_attn.q_proj.weight: tensor<56x40xf32>,
    %model.layers.1.self_attn.q_proj.bias: tensor<56xf32>,
    %model.layers.1.self_attn.k_proj.weight: tensor<28x40xf32>,
    %model.layers.1.self_attn.k_proj.bias: tensor<28xf32>,
    %model.layers.1.self_attn.v_proj.weight: tensor<28x40xf32>,
    %model.layers.1.self_attn.v_proj.bias: tensor<28xf32>,
    %model.layers.1.self_attn.keys: tensor<4x2x14x256xf32> {iree.abi.output = 7 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x14xf32> {iree.abi.output = 8 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<40x56xf32>,
    %model.layers.1.self_attn.o_proj.bias: tensor<40xf32>,
    %model.layers.1.pre_ff_layernorm.weight: tensor<40xf32>,
    %model.layers.1.feed_forward.gate_proj.weight: tensor<72x40xf32>,
    %model.layers.1.feed_forward.gate_proj.bias: tensor<72xf32>,
    %model.layers.1.feed_forward.up_proj.weight: tensor<72x40xf32>,
    %model.layers.1.feed_forward.up_proj.bias: tensor<72xf32>,
    %model.layers.1.feed_forward.down_proj.weight: tensor<40x72xf32>,
    %model.layers.1.feed_forward.down_proj.bias: tensor<40xf32>,
    %model.final_layernorm.weight: tensor<40xf32>,
    %lm_head.weight: tensor<311x40xf32>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x144xf32>, tensor<4x2x3x16x12xf32>, tensor<4x2x14x256xf32>, tensor<4x2x256x14xf32>, tensor<4x2x144xf32>, tensor<4x2x3x16x12xf32>, tensor<4x2x14x256xf32>, tensor<4x2x256x14xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 40>}> : (tensor<311x40xf32>, tensor<4x1xi32>) -> tensor<4x40xf32>
    %1 = stablehlo.reshape %0 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>  // model.embed_tokens
    %2 = stablehlo.constant dense<2.50000000e0> : tensor<4x1x40xf32>
    %3 = stablehlo.multiply %1, %2 : tensor<4x1x40xf32>
    %4 = stablehlo.multiply %3, %3 : tensor<4x1x40xf32>
    %5 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %6 = stablehlo.reduce(%4 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x40xf32>, tensor<f32>) -> tensor<4x1xf32>
    %7 = stablehlo.reshape %6 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %8 = stablehlo.constant dense<2.50000004e-2> : tensor<4x1x1xf32>
    %9 = stablehlo.multiply %7, %8 : tensor<4x1x1xf32>
    %10 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1xf32>
    %11 = stablehlo.add %9, %10 : tensor<4x1x1xf32>
    %12 = stablehlo.rsqrt %11 : tensor<4x1x1xf32>
    %13 = stablehlo.broadcast_in_dim %12, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x40xf32>
    %14 = stablehlo.multiply %3, %13 : tensor<4x1x40xf32>
    %15 = stablehlo.broadcast_in_dim %model.layers.0.input_layernorm.weight, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %16 = stablehlo.multiply %14, %15 : tensor<4x1x40xf32>  // model.layers.0.input_layernorm
    %17 = stablehlo.constant dense<8.00000012e-1> : tensor<4x1x40xf32>
    %18 = stablehlo.multiply %16, %17 : tensor<4x1x40xf32>
    %19 = stablehlo.reshape %18 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %20 = stablehlo.dot_general %19, %model.layers.0.mamba.in_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<246x40xf32>) -> tensor<4x246xf32>
    %21 = stablehlo.reshape %20 : (tensor<4x246xf32>) -> tensor<4x1x246xf32>
    %22 = stablehlo.broadcast_in_dim %model.layers.0.mamba.in_proj.bias, dims = [2] : (tensor<246xf32>) -> tensor<4x1x246xf32>
    %23 = stablehlo.add %21, %22 : tensor<4x1x246xf32>  // model.layers.0.mamba.in_proj
    %24 = stablehlo.broadcast_in_dim %ssm_multipliers, dims = [2] : (tensor<246xf32>) -> tensor<4x1x246xf32>
    %25 = stablehlo.multiply %23, %24 : tensor<4x1x246xf32>
    %26 = stablehlo.slice %25 [0:4, 0:1, 0:96] : (tensor<4x1x246xf32>) -> tensor<4x1x96xf32>
    %27 = stablehlo.slice %25 [0:4, 0:1, 96:240] : (tensor<4x1x246xf32>) -> tensor<4x1x144xf32>
    %28 = stablehlo.slice %25 [0:4, 0:1, 240:246] : (tensor<4x1x246xf32>) -> tensor<4x1x6xf32>
    %29 = stablehlo.concatenate %model.layers.0.mamba.conv1d.history, %27, dim = 1 : (tensor<4x2x144xf32>, tensor<4x1x144xf32>) -> tensor<4x3x144xf32>
    %30 = stablehlo.subtract %extent, %start : tensor<4xi32>
    %31 = stablehlo.constant dense<1> : tensor<4xi32>
    %32 = stablehlo.minimum %30, %31 : tensor<4xi32>
    %33 = stablehlo.iota dim = 0 : tensor<4xi32>
    %34 = stablehlo.constant dense<3> : tensor<4xi32>
    %35 = stablehlo.multiply %33, %34 : tensor<4xi32>
    %36 = stablehlo.add %35, %32 : tensor<4xi32>
    %37 = stablehlo.reshape %29 : (tensor<4x3x144xf32>) -> tensor<12x144xf32>
    %38 = stablehlo.reshape %36 : (tensor<4xi32>) -> tensor<4x1xi32>
    %39 = stablehlo.iota dim = 0 : tensor<2xi32>
    %40 = stablehlo.broadcast_in_dim %38, dims = [0, 1] : (tensor<4x1xi32>) -> tensor<4x2xi32>
    %41 = stablehlo.broadcast_in_dim %39, dims = [1] : (tensor<2xi32>) -> tensor<4x2xi32>
    %42 = stablehlo.add %40, %41 : tensor<4x2xi32>
    %43 = stablehlo.reshape %42 : (tensor<4x2xi32>) -> tensor<8x1xi32>
    %44 = "stablehlo.gather"(%37, %43) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 144>}> : (tensor<12x144xf32>, tensor<8x1xi32>) -> tensor<8x144xf32>
    %45 = stablehlo.reshape %44 : (tensor<8x144xf32>) -> tensor<4x2x144xf32>
    %46 = stablehlo.reshape %model.layers.0.mamba.conv1d.weight : (tensor<144x1x3xf32>) -> tensor<144x3xf32>
    %47 = stablehlo.slice %29 [0:4, 0:1, 0:144] : (tensor<4x3x144xf32>) -> tensor<4x1x144xf32>
    %48 = stablehlo.slice %46 [0:144, 0:1] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %49 = stablehlo.reshape %48 : (tensor<144x1xf32>) -> tensor<144xf32>
    %50 = stablehlo.broadcast_in_dim %49, dims = [2] : (tensor<144xf32>) -> tensor<4x1x144xf32>
    %51 = stablehlo.multiply %47, %50 : tensor<4x1x144xf32>
    %52 = stablehlo.slice %29 [0:4, 1:2, 0:144] : (tensor<4x3x144xf32>) -> tensor<4x1x144xf32>
    %53 = stablehlo.slice %46 [0:144, 1:2] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %54 = stablehlo.reshape %53 : (tensor<144x1xf32>) -> tensor<144xf32>
    %55 = stablehlo.broadcast_in_dim %54, dims = [2] : (tensor<144xf32>) -> tensor<4x1x144xf32>
    %56 = stablehlo.multiply %52, %55 : tensor<4x1x144xf32>
    %57 = stablehlo.add %51, %56 : tensor<4x1x144xf32>
    %58 = stablehlo.slice %29 [0:4, 2:3, 0:144] : (tensor<4x3x144xf32>) -> tensor<4x1x144xf32>
    %59 = stablehlo.slice %46 [0:144, 2:3] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %60 = stablehlo.reshape %59 : (tensor<144x1xf32>) -> tensor<144xf32>
    %61 = stablehlo.broadcast_in_dim %60, dims = [2] : (tensor<144xf32>) -> tensor<4x1x144xf32>
    %62 = stablehlo.multiply %58, %61 : tensor<4x1x144xf32>
    %63 = stablehlo.add %57, %62 : tensor<4x1x144xf32>
    %64 = stablehlo.broadcast_in_dim %model.layers.0.mamba.conv1d.bias, dims = [2] : (tensor<144xf32>) -> tensor<4x1x144xf32>
    %65 = stablehlo.add %63, %64 : tensor<4x1x144xf32>
    %66 = stablehlo.logistic %65 : tensor<4x1x144xf32>
    %67 = stablehlo.multiply %65, %66 : tensor<4x1x144xf32>
    %68 = stablehlo.slice %67 [0:4, 0:1, 0:96] : (tensor<4x1x144xf32>) -> tensor<4x1x96xf32>
    %69 = stablehlo.slice %67 [0:4, 0:1, 96:120] : (tensor<4x1x144xf32>) -> tensor<4x1x24xf32>
    %70 = stablehlo.slice %67 [0:4, 0:1, 120:144] : (tensor<4x1x144xf32>) -> tensor<4x1x24xf32>
    %71 = stablehlo.reshape %68 : (tensor<4x1x96xf32>) -> tensor<4x1x2x3x16xf32>
    %72 = stablehlo.reshape %28 : (tensor<4x1x6xf32>) -> tensor<4x1x2x3xf32>
    %73 = stablehlo.reshape %model.layers.0.mamba.dt_bias : (tensor<6xf32>) -> tensor<2x3xf32>
    %74 = stablehlo.broadcast_in_dim %73, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<4x1x2x3xf32>
    %75 = stablehlo.add %72, %74 : tensor<4x1x2x3xf32>
    %76 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x2x3xf32>
    %77 = stablehlo.maximum %75, %76 : tensor<4x1x2x3xf32>
    %78 = stablehlo.abs %75 : tensor<4x1x2x3xf32>
    %79 = stablehlo.negate %78 : tensor<4x1x2x3xf32>
    %80 = stablehlo.exponential %79 : tensor<4x1x2x3xf32>
    %81 = stablehlo.log_plus_one %80 : tensor<4x1x2x3xf32>
    %82 = stablehlo.add %77, %81 : tensor<4x1x2x3xf32>
    %83 = stablehlo.reshape %model.layers.0.mamba.A_log : (tensor<6xf32>) -> tensor<2x3xf32>
    %84 = stablehlo.exponential %83 : tensor<2x3xf32>
    %85 = stablehlo.negate %84 : tensor<2x3xf32>
    %86 = stablehlo.reshape %69 : (tensor<4x1x24xf32>) -> tensor<4x1x2x12xf32>
    %87 = stablehlo.reshape %70 : (tensor<4x1x24xf32>) -> tensor<4x1x2x12xf32>
    %88 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %89 = stablehlo.iota dim = 0 : tensor<1xi32>
    %90 = stablehlo.broadcast_in_dim %89, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %91 = stablehlo.add %88, %90 : tensor<4x1xi32>
    %92 = stablehlo.reshape %extent : (tensor<4xi32>) -> tensor<4x1xi32>
    %93 = stablehlo.compare LT, %91, %92 : (tensor<4x1xi32>, tensor<4x1xi32>) -> tensor<4x1xi1>
    %94 = stablehlo.reshape %93 : (tensor<4x1xi1>) -> tensor<4x1x1xi1>
    %95 = stablehlo.reshape %94 : (tensor<4x1x1xi1>) -> tensor<4x1x1x1xi1>
    %96 = stablehlo.broadcast_in_dim %95, dims = [0, 1, 2, 3] : (tensor<4x1x1x1xi1>) -> tensor<4x1x2x3xi1>
    %97 = stablehlo.select %96, %82, %76 : (tensor<4x1x2x3xi1>, tensor<4x1x2x3xf32>, tensor<4x1x2x3xf32>) -> tensor<4x1x2x3xf32>
    %98 = stablehlo.reshape %97 : (tensor<4x1x2x3xf32>) -> tensor<4x1x2x3x1xf32>
    %99 = stablehlo.broadcast_in_dim %98, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x3x1xf32>) -> tensor<4x1x2x3x16xf32>
    %100 = stablehlo.multiply %71, %99 : tensor<4x1x2x3x16xf32>
    %101 = stablehlo.broadcast_in_dim %85, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<4x1x2x3xf32>
    %102 = stablehlo.multiply %97, %101 : tensor<4x1x2x3xf32>
    %103 = stablehlo.transpose %102, dims = [0, 2, 3, 1] : (tensor<4x1x2x3xf32>) -> tensor<4x2x3x1xf32>
    %104 = stablehlo.reshape %89 : (tensor<1xi32>) -> tensor<1x1xi32>
    %105 = stablehlo.broadcast_in_dim %89, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %106 = stablehlo.compare LE, %105, %104 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %107 = stablehlo.reshape %103 : (tensor<4x2x3x1xf32>) -> tensor<4x2x3x1x1xf32>
    %108 = stablehlo.constant dense<0.00000000e0> : tensor<4x2x3x1x1xf32>
    %109 = stablehlo.broadcast_in_dim %106, dims = [3, 4] : (tensor<1x1xi1>) -> tensor<4x2x3x1x1xi1>
    %110 = stablehlo.select %109, %107, %108 : (tensor<4x2x3x1x1xi1>, tensor<4x2x3x1x1xf32>, tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1x1xf32>
    %111 = stablehlo.reduce(%110 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<4x2x3x1x1xf32>, tensor<f32>) -> tensor<4x2x3x1xf32>
    %112 = stablehlo.reshape %111 : (tensor<4x2x3x1xf32>) -> tensor<4x2x3x1x1xf32>
    %113 = stablehlo.exponential %112 : tensor<4x2x3x1x1xf32>
    %114 = stablehlo.reshape %113 : (tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1xf32>
    %115 = stablehlo.reshape %106 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %116 = stablehlo.compare GT, %105, %104 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %117 = stablehlo.broadcast_in_dim %116, dims = [1, 2] : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %118 = stablehlo.and %115, %117 : tensor<1x1x1xi1>
    %119 = stablehlo.reshape %107 : (tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1x1x1xf32>
    %120 = stablehlo.constant dense<0.00000000e0> : tensor<4x2x3x1x1x1xf32>
    %121 = stablehlo.broadcast_in_dim %118, dims = [3, 4, 5] : (tensor<1x1x1xi1>) -> tensor<4x2x3x1x1x1xi1>
    %122 = stablehlo.select %121, %119, %120 : (tensor<4x2x3x1x1x1xi1>, tensor<4x2x3x1x1x1xf32>, tensor<4x2x3x1x1x1xf32>) -> tensor<4x2x3x1x1x1xf32>
    %123 = stablehlo.reduce(%122 init: %5) applies stablehlo.add across dimensions = [5] : (tensor<4x2x3x1x1x1xf32>, tensor<f32>) -> tensor<4x2x3x1x1xf32>
    %124 = stablehlo.reshape %123 : (tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1x1x1xf32>
    %125 = stablehlo.exponential %124 : tensor<4x2x3x1x1x1xf32>
    %126 = stablehlo.reshape %125 : (tensor<4x2x3x1x1x1xf32>) -> tensor<4x2x3x1x1xf32>
    %127 = stablehlo.select %109, %126, %108 : (tensor<4x2x3x1x1xi1>, tensor<4x2x3x1x1xf32>, tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1x1xf32>
    %128 = stablehlo.dot_general %87, %86, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3] : (tensor<4x1x2x12xf32>, tensor<4x1x2x12xf32>) -> tensor<4x2x1x1xf32>
    %129 = stablehlo.reshape %128 : (tensor<4x2x1x1xf32>) -> tensor<4x2x1x1x1xf32>
    %130 = stablehlo.broadcast_in_dim %129, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x1x1xf32>) -> tensor<4x2x3x1x1xf32>
    %131 = stablehlo.multiply %130, %127 : tensor<4x2x3x1x1xf32>
    %132 = stablehlo.dot_general %131, %100, batching_dims = [0, 1, 2] x [0, 2, 3], contracting_dims = [4] x [1] : (tensor<4x2x3x1x1xf32>, tensor<4x1x2x3x16xf32>) -> tensor<4x2x3x1x16xf32>
    %133 = stablehlo.transpose %132, dims = [0, 3, 1, 2, 4] : (tensor<4x2x3x1x16xf32>) -> tensor<4x1x2x3x16xf32>
    %134 = stablehlo.dot_general %87, %model.layers.0.mamba.recurrent, batching_dims = [0, 2] x [0, 1], contracting_dims = [3] x [4] : (tensor<4x1x2x12xf32>, tensor<4x2x3x16x12xf32>) -> tensor<4x2x1x3x16xf32>
    %135 = stablehlo.transpose %134, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x3x16xf32>) -> tensor<4x1x2x3x16xf32>
    %136 = stablehlo.transpose %114, dims = [0, 3, 1, 2] : (tensor<4x2x3x1xf32>) -> tensor<4x1x2x3xf32>
    %137 = stablehlo.reshape %136 : (tensor<4x1x2x3xf32>) -> tensor<4x1x2x3x1xf32>
    %138 = stablehlo.broadcast_in_dim %137, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x3x1xf32>) -> tensor<4x1x2x3x16xf32>
    %139 = stablehlo.multiply %135, %138 : tensor<4x1x2x3x16xf32>
    %140 = stablehlo.add %133, %139 : tensor<4x1x2x3x16xf32>
    %141 = stablehlo.reshape %127 : (tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1xf32>
    %142 = stablehlo.transpose %141, dims = [0, 3, 1, 2] : (tensor<4x2x3x1xf32>) -> tensor<4x1x2x3xf32>
    %143 = stablehlo.reshape %142 : (tensor<4x1x2x3xf32>) -> tensor<4x1x2x3x1xf32>
    %144 = stablehlo.broadcast_in_dim %143, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x3x1xf32>) -> tensor<4x1x2x3x16xf32>
    %145 = stablehlo.multiply %100, %144 : tensor<4x1x2x3x16xf32>
    %146 = stablehlo.dot_general %145, %86, batching_dims = [0, 2] x [0, 2], contracting_dims = [1] x [1] : (tensor<4x1x2x3x16xf32>, tensor<4x1x2x12xf32>) -> tensor<4x2x3x16x12xf32>
    %147 = stablehlo.reshape %114 : (tensor<4x2x3x1xf32>) -> tensor<4x2x3x1x1xf32>
    %148 = stablehlo.broadcast_in_dim %147, dims = [0, 1, 2, 3, 4] : (tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x16x12xf32>
    %149 = stablehlo.multiply %model.layers.0.mamba.recurrent, %148 : tensor<4x2x3x16x12xf32>
    %150 = stablehlo.add %149, %146 : tensor<4x2x3x16x12xf32>
    %151 = stablehlo.reshape %model.layers.0.mamba.D : (tensor<6xf32>) -> tensor<2x3xf32>
    %152 = stablehlo.reshape %151 : (tensor<2x3xf32>) -> tensor<2x3x1xf32>
    %153 = stablehlo.broadcast_in_dim %152, dims = [2, 3, 4] : (tensor<2x3x1xf32>) -> tensor<4x1x2x3x16xf32>
    %154 = stablehlo.multiply %71, %153 : tensor<4x1x2x3x16xf32>
    %155 = stablehlo.add %140, %154 : tensor<4x1x2x3x16xf32>
    %156 = stablehlo.reshape %155 : (tensor<4x1x2x3x16xf32>) -> tensor<4x1x96xf32>
    %157 = stablehlo.reshape %156 : (tensor<4x1x96xf32>) -> tensor<4x1x2x48xf32>
    %158 = stablehlo.multiply %157, %157 : tensor<4x1x2x48xf32>
    %159 = stablehlo.reduce(%158 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x48xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %160 = stablehlo.reshape %159 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %161 = stablehlo.constant dense<2.08333340e-2> : tensor<4x1x2x1xf32>
    %162 = stablehlo.multiply %160, %161 : tensor<4x1x2x1xf32>
    %163 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x2x1xf32>
    %164 = stablehlo.add %162, %163 : tensor<4x1x2x1xf32>
    %165 = stablehlo.rsqrt %164 : tensor<4x1x2x1xf32>
    %166 = stablehlo.broadcast_in_dim %165, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x48xf32>
    %167 = stablehlo.multiply %157, %166 : tensor<4x1x2x48xf32>  // model.layers.0.mamba.norm.groups
    %168 = stablehlo.reshape %167 : (tensor<4x1x2x48xf32>) -> tensor<4x1x96xf32>
    %169 = stablehlo.broadcast_in_dim %model.layers.0.mamba.norm.weight, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %170 = stablehlo.multiply %168, %169 : tensor<4x1x96xf32>
    %171 = stablehlo.logistic %26 : tensor<4x1x96xf32>
    %172 = stablehlo.multiply %26, %171 : tensor<4x1x96xf32>
    %173 = stablehlo.multiply %170, %172 : tensor<4x1x96xf32>  // model.layers.0.mamba.norm
    %174 = stablehlo.reshape %173 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %175 = stablehlo.dot_general %174, %model.layers.0.mamba.out_proj.weight, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<40x96xf32>) -> tensor<4x40xf32>
    %176 = stablehlo.reshape %175 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>  // model.layers.0.mamba.out_proj
    %177 = stablehlo.constant dense<8.50000024e-1> : tensor<4x1x40xf32>
    %178 = stablehlo.multiply %176, %177 : tensor<4x1x40xf32>
    %179 = stablehlo.constant dense<1.20000005e0> : tensor<4x1x40xf32>
    %180 = stablehlo.multiply %16, %179 : tensor<4x1x40xf32>
    %181 = stablehlo.reshape %180 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %182 = stablehlo.dot_general %181, %model.layers.0.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<56x40xf32>) -> tensor<4x56xf32>
    %183 = stablehlo.reshape %182 : (tensor<4x56xf32>) -> tensor<4x1x56xf32>
    %184 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.q_proj.bias, dims = [2] : (tensor<56xf32>) -> tensor<4x1x56xf32>
    %185 = stablehlo.add %183, %184 : tensor<4x1x56xf32>  // model.layers.0.self_attn.q_proj
    %186 = stablehlo.reshape %185 : (tensor<4x1x56xf32>) -> tensor<4x1x4x14xf32>
    %187 = stablehlo.dot_general %181, %model.layers.0.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<28x40xf32>) -> tensor<4x28xf32>
    %188 = stablehlo.reshape %187 : (tensor<4x28xf32>) -> tensor<4x1x28xf32>
    %189 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.k_proj.bias, dims = [2] : (tensor<28xf32>) -> tensor<4x1x28xf32>
    %190 = stablehlo.add %188, %189 : tensor<4x1x28xf32>  // model.layers.0.self_attn.k_proj
    %191 = stablehlo.reshape %190 : (tensor<4x1x28xf32>) -> tensor<4x1x2x14xf32>
    %192 = stablehlo.dot_general %181, %model.layers.0.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<28x40xf32>) -> tensor<4x28xf32>
    %193 = stablehlo.reshape %192 : (tensor<4x28xf32>) -> tensor<4x1x28xf32>
    %194 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.v_proj.bias, dims = [2] : (tensor<28xf32>) -> tensor<4x1x28xf32>
    %195 = stablehlo.add %193, %194 : tensor<4x1x28xf32>  // model.layers.0.self_attn.v_proj
    %196 = stablehlo.reshape %195 : (tensor<4x1x28xf32>) -> tensor<4x1x2x14xf32>
    %197 = stablehlo.constant dense<6.99999988e-1> : tensor<4x1x2x14xf32>
    %198 = stablehlo.multiply %191, %197 : tensor<4x1x2x14xf32>
    %199 = "stablehlo.gather"(%rope, %91) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 7>}> : (tensor<256x2x7xf32>, tensor<4x1xi32>) -> tensor<4x2x7xf32>
    %200 = stablehlo.reshape %199 : (tensor<4x2x7xf32>) -> tensor<4x1x2x7xf32>
    %201 = stablehlo.slice %200 [0:4, 0:1, 1:2, 0:7] : (tensor<4x1x2x7xf32>) -> tensor<4x1x1x7xf32>
    %202 = stablehlo.negate %201 : tensor<4x1x1x7xf32>
    %203 = stablehlo.slice %200 [0:4, 0:1, 0:1, 0:7] : (tensor<4x1x2x7xf32>) -> tensor<4x1x1x7xf32>
    %204 = stablehlo.concatenate %202, %203, dim = 2 : (tensor<4x1x1x7xf32>, tensor<4x1x1x7xf32>) -> tensor<4x1x2x7xf32>
    %205 = stablehlo.reshape %186 : (tensor<4x1x4x14xf32>) -> tensor<4x1x4x2x7xf32>
    %206 = stablehlo.slice %205 [0:4, 0:1, 0:4, 0:1, 0:7] : (tensor<4x1x4x2x7xf32>) -> tensor<4x1x4x1x7xf32>
    %207 = stablehlo.reshape %200 : (tensor<4x1x2x7xf32>) -> tensor<4x1x1x2x7xf32>
    %208 = stablehlo.broadcast_in_dim %206, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x7xf32>) -> tensor<4x1x4x2x7xf32>
    %209 = stablehlo.broadcast_in_dim %207, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x7xf32>) -> tensor<4x1x4x2x7xf32>
    %210 = stablehlo.multiply %208, %209 : tensor<4x1x4x2x7xf32>
    %211 = stablehlo.slice %205 [0:4, 0:1, 0:4, 1:2, 0:7] : (tensor<4x1x4x2x7xf32>) -> tensor<4x1x4x1x7xf32>
    %212 = stablehlo.reshape %204 : (tensor<4x1x2x7xf32>) -> tensor<4x1x1x2x7xf32>
    %213 = stablehlo.broadcast_in_dim %211, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x7xf32>) -> tensor<4x1x4x2x7xf32>
    %214 = stablehlo.broadcast_in_dim %212, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x7xf32>) -> tensor<4x1x4x2x7xf32>
    %215 = stablehlo.multiply %213, %214 : tensor<4x1x4x2x7xf32>
    %216 = stablehlo.add %210, %215 : tensor<4x1x4x2x7xf32>
    %217 = stablehlo.reshape %216 : (tensor<4x1x4x2x7xf32>) -> tensor<4x1x4x14xf32>
    %218 = stablehlo.reshape %198 : (tensor<4x1x2x14xf32>) -> tensor<4x1x2x2x7xf32>
    %219 = stablehlo.slice %218 [0:4, 0:1, 0:2, 0:1, 0:7] : (tensor<4x1x2x2x7xf32>) -> tensor<4x1x2x1x7xf32>
    %220 = stablehlo.broadcast_in_dim %219, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x7xf32>) -> tensor<4x1x2x2x7xf32>
    %221 = stablehlo.broadcast_in_dim %207, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x7xf32>) -> tensor<4x1x2x2x7xf32>
    %222 = stablehlo.multiply %220, %221 : tensor<4x1x2x2x7xf32>
    %223 = stablehlo.slice %218 [0:4, 0:1, 0:2, 1:2, 0:7] : (tensor<4x1x2x2x7xf32>) -> tensor<4x1x2x1x7xf32>
    %224 = stablehlo.broadcast_in_dim %223, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x7xf32>) -> tensor<4x1x2x2x7xf32>
    %225 = stablehlo.broadcast_in_dim %212, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x7xf32>) -> tensor<4x1x2x2x7xf32>
    %226 = stablehlo.multiply %224, %225 : tensor<4x1x2x2x7xf32>
    %227 = stablehlo.add %222, %226 : tensor<4x1x2x2x7xf32>
    %228 = stablehlo.reshape %227 : (tensor<4x1x2x2x7xf32>) -> tensor<4x1x2x14xf32>
    %229 = stablehlo.transpose %228, dims = [0, 2, 3, 1] : (tensor<4x1x2x14xf32>) -> tensor<4x2x14x1xf32>
    %230 = stablehlo.constant dense<0> : tensor<i32>
    %231 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %232 = stablehlo.reshape %231 : (tensor<1xi32>) -> tensor<i32>
    %233 = stablehlo.slice %229 [0:1, 0:2, 0:14, 0:1] : (tensor<4x2x14x1xf32>) -> tensor<1x2x14x1xf32>
    %234 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %233, %230, %230, %230, %232 : (tensor<4x2x14x256xf32>, tensor<1x2x14x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x14x256xf32>
    %235 = stablehlo.constant dense<1> : tensor<i32>
    %236 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %237 = stablehlo.reshape %236 : (tensor<1xi32>) -> tensor<i32>
    %238 = stablehlo.slice %229 [1:2, 0:2, 0:14, 0:1] : (tensor<4x2x14x1xf32>) -> tensor<1x2x14x1xf32>
    %239 = stablehlo.dynamic_update_slice %234, %238, %235, %230, %230, %237 : (tensor<4x2x14x256xf32>, tensor<1x2x14x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x14x256xf32>
    %240 = stablehlo.constant dense<2> : tensor<i32>
    %241 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %242 = stablehlo.reshape %241 : (tensor<1xi32>) -> tensor<i32>
    %243 = stablehlo.slice %229 [2:3, 0:2, 0:14, 0:1] : (tensor<4x2x14x1xf32>) -> tensor<1x2x14x1xf32>
    %244 = stablehlo.dynamic_update_slice %239, %243, %240, %230, %230, %242 : (tensor<4x2x14x256xf32>, tensor<1x2x14x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x14x256xf32>
    %245 = stablehlo.constant dense<3> : tensor<i32>
    %246 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %247 = stablehlo.reshape %246 : (tensor<1xi32>) -> tensor<i32>
    %248 = stablehlo.slice %229 [3:4, 0:2, 0:14, 0:1] : (tensor<4x2x14x1xf32>) -> tensor<1x2x14x1xf32>
    %249 = stablehlo.dynamic_update_slice %244, %248, %245, %230, %230, %247 : (tensor<4x2x14x256xf32>, tensor<1x2x14x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x14x256xf32>
    %250 = stablehlo.transpose %196, dims = [0, 2, 1, 3] : (tensor<4x1x2x14xf32>) -> tensor<4x2x1x14xf32>
    %251 = stablehlo.slice %250 [0:1, 0:2, 0:1, 0:14] : (tensor<4x2x1x14xf32>) -> tensor<1x2x1x14xf32>
    %252 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %251, %230, %230, %232, %230 : (tensor<4x2x256x14xf32>, tensor<1x2x1x14xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x14xf32>
    %253 = stablehlo.slice %250 [1:2, 0:2, 0:1, 0:14] : (tensor<4x2x1x14xf32>) -> tensor<1x2x1x14xf32>
    %254 = stablehlo.dynamic_update_slice %252, %253, %235, %230, %237, %230 : (tensor<4x2x256x14xf32>, tensor<1x2x1x14xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x14xf32>
    %255 = stablehlo.slice %250 [2:3, 0:2, 0:1, 0:14] : (tensor<4x2x1x14xf32>) -> tensor<1x2x1x14xf32>
    %256 = stablehlo.dynamic_update_slice %254, %255, %240, %230, %242, %230 : (tensor<4x2x256x14xf32>, tensor<1x2x1x14xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x14xf32>
    %257 = stablehlo.slice %250 [3:4, 0:2, 0:1, 0:14] : (tensor<4x2x1x14xf32>) -> tensor<1x2x1x14xf32>
    %258 = stablehlo.dynamic_update_slice %256, %257, %245, %230, %247, %230 : (tensor<4x2x256x14xf32>, tensor<1x2x1x14xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x14xf32>
    %259 = stablehlo.reshape %217 : (tensor<4x1x4x14xf32>) -> tensor<4x1x2x2x14xf32>
    %260 = stablehlo.dot_general %259, %249, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x14xf32>, tensor<4x2x14x256xf32>) -> tensor<4x2x1x2x256xf32>
    %261 = stablehlo.constant dense<2.67261237e-1> : tensor<4x2x1x2x256xf32>
    %262 = stablehlo.multiply %260, %261 : tensor<4x2x1x2x256xf32>
    %263 = stablehlo.reshape %91 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %264 = stablehlo.iota dim = 0 : tensor<256xi32>
    %265 = stablehlo.broadcast_in_dim %263, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %266 = stablehlo.broadcast_in_dim %264, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %267 = stablehlo.subtract %265, %266 : tensor<4x1x256xi32>
    %268 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %269 = stablehlo.compare GE, %267, %268 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %270 = stablehlo.reshape %269 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %271 = stablehlo.reshape %270 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %272 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %273 = stablehlo.broadcast_in_dim %271, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %274 = stablehlo.select %273, %262, %272 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %275 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %276 = stablehlo.reduce(%274 init: %275) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %277 = stablehlo.reshape %276 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %278 = stablehlo.broadcast_in_dim %277, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %279 = stablehlo.subtract %274, %278 : tensor<4x2x1x2x256xf32>
    %280 = stablehlo.exponential %279 : tensor<4x2x1x2x256xf32>
    %281 = stablehlo.reduce(%280 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %282 = stablehlo.reshape %281 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %283 = stablehlo.broadcast_in_dim %282, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %284 = stablehlo.divide %280, %283 : tensor<4x2x1x2x256xf32>
    %285 = stablehlo.dot_general %284, %258, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x14xf32>) -> tensor<4x2x1x2x14xf32>
    %286 = stablehlo.transpose %285, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x14xf32>) -> tensor<4x1x2x2x14xf32>
    %287 = stablehlo.reshape %286 : (tensor<4x1x2x2x14xf32>) -> tensor<4x1x56xf32>
    %288 = stablehlo.reshape %287 : (tensor<4x1x56xf32>) -> tensor<4x56xf32>
    %289 = stablehlo.dot_general %288, %model.layers.0.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x56xf32>, tensor<40x56xf32>) -> tensor<4x40xf32>
    %290 = stablehlo.reshape %289 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %291 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.o_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %292 = stablehlo.add %290, %291 : tensor<4x1x40xf32>  // model.layers.0.self_attn.o_proj
    %293 = stablehlo.constant dense<6.00000024e-1> : tensor<4x1x40xf32>
    %294 = stablehlo.multiply %292, %293 : tensor<4x1x40xf32>
    %295 = stablehlo.add %178, %294 : tensor<4x1x40xf32>
    %296 = stablehlo.add %3, %295 : tensor<4x1x40xf32>
    %297 = stablehlo.multiply %296, %296 : tensor<4x1x40xf32>
    %298 = stablehlo.reduce(%297 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x40xf32>, tensor<f32>) -> tensor<4x1xf32>
    %299 = stablehlo.reshape %298 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %300 = stablehlo.multiply %299, %8 : tensor<4x1x1xf32>
    %301 = stablehlo.add %300, %10 : tensor<4x1x1xf32>
    %302 = stablehlo.rsqrt %301 : tensor<4x1x1xf32>
    %303 = stablehlo.broadcast_in_dim %302, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x40xf32>
    %304 = stablehlo.multiply %296, %303 : tensor<4x1x40xf32>
    %305 = stablehlo.broadcast_in_dim %model.layers.0.pre_ff_layernorm.weight, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %306 = stablehlo.multiply %304, %305 : tensor<4x1x40xf32>  // model.layers.0.pre_ff_layernorm
    %307 = stablehlo.reshape %306 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %308 = stablehlo.dot_general %307, %model.layers.0.feed_forward.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<72x40xf32>) -> tensor<4x72xf32>
    %309 = stablehlo.reshape %308 : (tensor<4x72xf32>) -> tensor<4x1x72xf32>
    %310 = stablehlo.broadcast_in_dim %model.layers.0.feed_forward.gate_proj.bias, dims = [2] : (tensor<72xf32>) -> tensor<4x1x72xf32>
    %311 = stablehlo.add %309, %310 : tensor<4x1x72xf32>  // model.layers.0.feed_forward.gate_proj
    %312 = stablehlo.constant dense<1.14999998e0> : tensor<4x1x72xf32>
    %313 = stablehlo.multiply %311, %312 : tensor<4x1x72xf32>
    %314 = stablehlo.logistic %313 : tensor<4x1x72xf32>
    %315 = stablehlo.multiply %313, %314 : tensor<4x1x72xf32>  // model.layers.0.feed_forward.act_fn
    %316 = stablehlo.dot_general %307, %model.layers.0.feed_forward.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<72x40xf32>) -> tensor<4x72xf32>
    %317 = stablehlo.reshape %316 : (tensor<4x72xf32>) -> tensor<4x1x72xf32>
    %318 = stablehlo.broadcast_in_dim %model.layers.0.feed_forward.up_proj.bias, dims = [2] : (tensor<72xf32>) -> tensor<4x1x72xf32>
    %319 = stablehlo.add %317, %318 : tensor<4x1x72xf32>  // model.layers.0.feed_forward.up_proj
    %320 = stablehlo.multiply %315, %319 : tensor<4x1x72xf32>
    %321 = stablehlo.reshape %320 : (tensor<4x1x72xf32>) -> tensor<4x72xf32>
    %322 = stablehlo.dot_general %321, %model.layers.0.feed_forward.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x72xf32>, tensor<40x72xf32>) -> tensor<4x40xf32>
    %323 = stablehlo.reshape %322 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %324 = stablehlo.broadcast_in_dim %model.layers.0.feed_forward.down_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %325 = stablehlo.add %323, %324 : tensor<4x1x40xf32>  // model.layers.0.feed_forward.down_proj
    %326 = stablehlo.constant dense<6.49999976e-1> : tensor<4x1x40xf32>
    %327 = stablehlo.multiply %325, %326 : tensor<4x1x40xf32>
    %328 = stablehlo.add %296, %327 : tensor<4x1x40xf32>  // model.layers.0
    %329 = stablehlo.multiply %328, %328 : tensor<4x1x40xf32>
    %330 = stablehlo.reduce(%329 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x40xf32>, tensor<f32>) -> tensor<4x1xf32>
    %331 = stablehlo.reshape %330 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %332 = stablehlo.multiply %331, %8 : tensor<4x1x1xf32>
    %333 = stablehlo.add %332, %10 : tensor<4x1x1xf32>
    %334 = stablehlo.rsqrt %333 : tensor<4x1x1xf32>
    %335 = stablehlo.broadcast_in_dim %334, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x40xf32>
    %336 = stablehlo.multiply %328, %335 : tensor<4x1x40xf32>
    %337 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.weight, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %338 = stablehlo.multiply %336, %337 : tensor<4x1x40xf32>  // model.layers.1.input_layernorm
    %339 = stablehlo.multiply %338, %17 : tensor<4x1x40xf32>
    %340 = stablehlo.reshape %339 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %341 = stablehlo.dot_general %340, %model.layers.1.mamba.in_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<246x40xf32>) -> tensor<4x246xf32>
    %342 = stablehlo.reshape %341 : (tensor<4x246xf32>) -> tensor<4x1x246xf32>
    %343 = stablehlo.broadcast_in_dim %model.layers.1.mamba.in_proj.bias, dims = [2] : (tensor<246xf32>) -> tensor<4x1x246xf32>
    %344 = stablehlo.add %342, %343 : tensor<4x1x246xf32>  // model.layers.1.mamba.in_proj
    %345 = stablehlo.multiply %344, %24 : tensor<4x1x246xf32>
    %346 = stablehlo.slice %345 [0:4, 0:1, 0:96] : (tensor<4x1x246xf32>) -> tensor<4x1x96xf32>
    %347 = stablehlo.slice %345 [0:4, 0:1, 96:240] : (tensor<4x1x246xf32>) -> tensor<4x1x144xf32>
    %348 = stablehlo.slice %345 [0:4, 0:1, 240:246] : (tensor<4x1x246xf32>) -> tensor<4x1x6xf32>
    %349 = stablehlo.concatenate %model.layers.1.mamba.conv1d.history, %347, dim = 1 : (tensor<4x2x144xf32>, tensor<4x1x144xf32>) -> tensor<4x3x144xf32>
    %350 = stablehlo.reshape %349 : (tensor<4x3x144xf32>) -> tensor<12x144xf32>
    %351 = "stablehlo.gather"(%350, %43) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 144>}> : (tensor<12x144xf32>, tensor<8x1xi32>) -> tensor<8x144xf32>
    %352 = stablehlo.reshape %351 : (tensor<8x144xf32>) -> tensor<4x2x144xf32>
    %353 = stablehlo.reshape %model.layers.1.mamba.conv1d.weight : (tensor<144x1x3xf32>) -> tensor<144x3xf32>
    %354 = stablehlo.slice %349 [0:4, 0:1, 0:144] : (tensor<4x3x144xf32>) -> tensor<4x1x144xf32>
    %355 = stablehlo.slice %353 [0:144, 0:1] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %356 = stablehlo.reshape %355 : (tensor<144x1xf32>) -> tensor<144xf32>
    %357 = stablehlo.broadcast_in_dim %356, dims = [2] : (tensor<144xf32>) -> tensor<4x1x144xf32>
    %358 = stablehlo.multiply %354, %357 : tensor<4x1x144xf32>
    %359 = stablehlo.slice %349 [0:4, 1:2, 0:144] : (tensor<4x3x144xf32>) -> tensor<4x1x144xf32>
    %360 = stablehlo.slice %353 [0:144, 1:2] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %361 = stablehlo.reshape %360 : (tensor<144x1xf32>) -> tensor<144xf32>
    %362 = stablehlo.broadcast_in_dim %361, dims = [2] : (tensor<144xf32>) -> tensor<4x1x144xf32>
    %363 = stablehlo.multiply %359, %362 : tensor<4x1x144xf32>
    %364 = stablehlo.add %358, %363 : tensor<4x1x144xf32>
    %365 = stablehlo.slice %349 [0:4, 2:3, 0:144] : (tensor<4x3x144xf32>) -> tensor<4x1x144xf32>
    %366 = stablehlo.slice %353 [0:144, 2:3] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %367 = stablehlo.reshape %366 : (tensor<144x1xf32>) -> tensor<144xf32>
    %368 = stablehlo.broadcast_in_dim %367, dims = [2] : (tensor<144xf32>) -> tensor<4x1x144xf32>
    %369 = stablehlo.multiply %365, %368 : tensor<4x1x144xf32>
    %370 = stablehlo.add %364, %369 : tensor<4x1x144xf32>
    %371 = stablehlo.broadcast_in_dim %model.layers.1.mamba.conv1d.bias, dims = [2] : (tensor<144xf32>) -> tensor<4x1x144xf32>
    %372 = stablehlo.add %370, %371 : tensor<4x1x144xf32>
    %373 = stablehlo.logistic %372 : tensor<4x1x144xf32>
    %374 = stablehlo.multiply %372, %373 : tensor<4x1x144xf32>
    %375 = stablehlo.slice %374 [0:4, 0:1, 0:96] : (tensor<4x1x144xf32>) -> tensor<4x1x96xf32>
    %376 = stablehlo.slice %374 [0:4, 0:1, 96:120] : (tensor<4x1x144xf32>) -> tensor<4x1x24xf32>
    %377 = stablehlo.slice %374 [0:4, 0:1, 120:144] : (tensor<4x1x144xf32>) -> tensor<4x1x24xf32>
    %378 = stablehlo.reshape %375 : (tensor<4x1x96xf32>) -> tensor<4x1x2x3x16xf32>
    %379 = stablehlo.reshape %348 : (tensor<4x1x6xf32>) -> tensor<4x1x2x3xf32>
    %380 = stablehlo.reshape %model.layers.1.mamba.dt_bias : (tensor<6xf32>) -> tensor<2x3xf32>
    %381 = stablehlo.broadcast_in_dim %380, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<4x1x2x3xf32>
    %382 = stablehlo.add %379, %381 : tensor<4x1x2x3xf32>
    %383 = stablehlo.maximum %382, %76 : tensor<4x1x2x3xf32>
    %384 = stablehlo.abs %382 : tensor<4x1x2x3xf32>
    %385 = stablehlo.negate %384 : tensor<4x1x2x3xf32>
    %386 = stablehlo.exponential %385 : tensor<4x1x2x3xf32>
    %387 = stablehlo.log_plus_one %386 : tensor<4x1x2x3xf32>
    %388 = stablehlo.add %383, %387 : tensor<4x1x2x3xf32>
    %389 = stablehlo.reshape %model.layers.1.mamba.A_log : (tensor<6xf32>) -> tensor<2x3xf32>
    %390 = stablehlo.exponential %389 : tensor<2x3xf32>
    %391 = stablehlo.negate %390 : tensor<2x3xf32>
    %392 = stablehlo.reshape %376 : (tensor<4x1x24xf32>) -> tensor<4x1x2x12xf32>
    %393 = stablehlo.reshape %377 : (tensor<4x1x24xf32>) -> tensor<4x1x2x12xf32>
    %394 = stablehlo.select %96, %388, %76 : (tensor<4x1x2x3xi1>, tensor<4x1x2x3xf32>, tensor<4x1x2x3xf32>) -> tensor<4x1x2x3xf32>
    %395 = stablehlo.reshape %394 : (tensor<4x1x2x3xf32>) -> tensor<4x1x2x3x1xf32>
    %396 = stablehlo.broadcast_in_dim %395, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x3x1xf32>) -> tensor<4x1x2x3x16xf32>
    %397 = stablehlo.multiply %378, %396 : tensor<4x1x2x3x16xf32>
    %398 = stablehlo.broadcast_in_dim %391, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<4x1x2x3xf32>
    %399 = stablehlo.multiply %394, %398 : tensor<4x1x2x3xf32>
    %400 = stablehlo.transpose %399, dims = [0, 2, 3, 1] : (tensor<4x1x2x3xf32>) -> tensor<4x2x3x1xf32>
    %401 = stablehlo.reshape %400 : (tensor<4x2x3x1xf32>) -> tensor<4x2x3x1x1xf32>
    %402 = stablehlo.select %109, %401, %108 : (tensor<4x2x3x1x1xi1>, tensor<4x2x3x1x1xf32>, tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1x1xf32>
    %403 = stablehlo.reduce(%402 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<4x2x3x1x1xf32>, tensor<f32>) -> tensor<4x2x3x1xf32>
    %404 = stablehlo.reshape %403 : (tensor<4x2x3x1xf32>) -> tensor<4x2x3x1x1xf32>
    %405 = stablehlo.exponential %404 : tensor<4x2x3x1x1xf32>
    %406 = stablehlo.reshape %405 : (tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1xf32>
    %407 = stablehlo.reshape %401 : (tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1x1x1xf32>
    %408 = stablehlo.select %121, %407, %120 : (tensor<4x2x3x1x1x1xi1>, tensor<4x2x3x1x1x1xf32>, tensor<4x2x3x1x1x1xf32>) -> tensor<4x2x3x1x1x1xf32>
    %409 = stablehlo.reduce(%408 init: %5) applies stablehlo.add across dimensions = [5] : (tensor<4x2x3x1x1x1xf32>, tensor<f32>) -> tensor<4x2x3x1x1xf32>
    %410 = stablehlo.reshape %409 : (tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1x1x1xf32>
    %411 = stablehlo.exponential %410 : tensor<4x2x3x1x1x1xf32>
    %412 = stablehlo.reshape %411 : (tensor<4x2x3x1x1x1xf32>) -> tensor<4x2x3x1x1xf32>
    %413 = stablehlo.select %109, %412, %108 : (tensor<4x2x3x1x1xi1>, tensor<4x2x3x1x1xf32>, tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1x1xf32>
    %414 = stablehlo.dot_general %393, %392, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3] : (tensor<4x1x2x12xf32>, tensor<4x1x2x12xf32>) -> tensor<4x2x1x1xf32>
    %415 = stablehlo.reshape %414 : (tensor<4x2x1x1xf32>) -> tensor<4x2x1x1x1xf32>
    %416 = stablehlo.broadcast_in_dim %415, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x1x1xf32>) -> tensor<4x2x3x1x1xf32>
    %417 = stablehlo.multiply %416, %413 : tensor<4x2x3x1x1xf32>
    %418 = stablehlo.dot_general %417, %397, batching_dims = [0, 1, 2] x [0, 2, 3], contracting_dims = [4] x [1] : (tensor<4x2x3x1x1xf32>, tensor<4x1x2x3x16xf32>) -> tensor<4x2x3x1x16xf32>
    %419 = stablehlo.transpose %418, dims = [0, 3, 1, 2, 4] : (tensor<4x2x3x1x16xf32>) -> tensor<4x1x2x3x16xf32>
    %420 = stablehlo.dot_general %393, %model.layers.1.mamba.recurrent, batching_dims = [0, 2] x [0, 1], contracting_dims = [3] x [4] : (tensor<4x1x2x12xf32>, tensor<4x2x3x16x12xf32>) -> tensor<4x2x1x3x16xf32>
    %421 = stablehlo.transpose %420, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x3x16xf32>) -> tensor<4x1x2x3x16xf32>
    %422 = stablehlo.transpose %406, dims = [0, 3, 1, 2] : (tensor<4x2x3x1xf32>) -> tensor<4x1x2x3xf32>
    %423 = stablehlo.reshape %422 : (tensor<4x1x2x3xf32>) -> tensor<4x1x2x3x1xf32>
    %424 = stablehlo.broadcast_in_dim %423, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x3x1xf32>) -> tensor<4x1x2x3x16xf32>
    %425 = stablehlo.multiply %421, %424 : tensor<4x1x2x3x16xf32>
    %426 = stablehlo.add %419, %425 : tensor<4x1x2x3x16xf32>
    %427 = stablehlo.reshape %413 : (tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1xf32>
    %428 = stablehlo.transpose %427, dims = [0, 3, 1, 2] : (tensor<4x2x3x1xf32>) -> tensor<4x1x2x3xf32>
    %429 = stablehlo.reshape %428 : (tensor<4x1x2x3xf32>) -> tensor<4x1x2x3x1xf32>
    %430 = stablehlo.broadcast_in_dim %429, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x3x1xf32>) -> tensor<4x1x2x3x16xf32>
    %431 = stablehlo.multiply %397, %430 : tensor<4x1x2x3x16xf32>
    %432 = stablehlo.dot_general %431, %392, batching_dims = [0, 2] x [0, 2], contracting_dims = [1] x [1] : (tensor<4x1x2x3x16xf32>, tensor<4x1x2x12xf32>) -> tensor<4x2x3x16x12xf32>
    %433 = stablehlo.reshape %406 : (tensor<4x2x3x1xf32>) -> tensor<4x2x3x1x1xf32>
    %434 = stablehlo.broadcast_in_dim %433, dims = [0, 1, 2, 3, 4] : (tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x16x12xf32>
    %435 = stablehlo.multiply %model.layers.1.mamba.recurrent, %434 : tensor<4x2x3x16x12xf32>
    %436 = stablehlo.add %435, %432 : tensor<4x2x3x16x12xf32>
    %437 = stablehlo.reshape %model.layers.1.mamba.D : (tensor<6xf32>) -> tensor<2x3xf32>
    %438 = stablehlo.reshape %437 : (tensor<2x3xf32>) -> tensor<2x3x1xf32>
    %439 = stablehlo.broadcast_in_dim %438, dims = [2, 3, 4] : (tensor<2x3x1xf32>) -> tensor<4x1x2x3x16xf32>
    %440 = stablehlo.multiply %378, %439 : tensor<4x1x2x3x16xf32>
    %441 = stablehlo.add %426, %440 : tensor<4x1x2x3x16xf32>
    %442 = stablehlo.reshape %441 : (tensor<4x1x2x3x16xf32>) -> tensor<4x1x96xf32>
    %443 = stablehlo.reshape %442 : (tensor<4x1x96xf32>) -> tensor<4x1x2x48xf32>
    %444 = stablehlo.multiply %443, %443 : tensor<4x1x2x48xf32>
    %445 = stablehlo.reduce(%444 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x48xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %446 = stablehlo.reshape %445 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %447 = stablehlo.multiply %446, %161 : tensor<4x1x2x1xf32>
    %448 = stablehlo.add %447, %163 : tensor<4x1x2x1xf32>
    %449 = stablehlo.rsqrt %448 : tensor<4x1x2x1xf32>
    %450 = stablehlo.broadcast_in_dim %449, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x48xf32>
    %451 = stablehlo.multiply %443, %450 : tensor<4x1x2x48xf32>  // model.layers.1.mamba.norm.groups
    %452 = stablehlo.reshape %451 : (tensor<4x1x2x48xf32>) -> tensor<4x1x96xf32>
    %453 = stablehlo.broadcast_in_dim %model.layers.1.mamba.norm.weight, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %454 = stablehlo.multiply %452, %453 : tensor<4x1x96xf32>
    %455 = stablehlo.logistic %346 : tensor<4x1x96xf32>
    %456 = stablehlo.multiply %346, %455 : tensor<4x1x96xf32>
    %457 = stablehlo.multiply %454, %456 : tensor<4x1x96xf32>  // model.layers.1.mamba.norm
    %458 = stablehlo.reshape %457 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %459 = stablehlo.dot_general %458, %model.layers.1.mamba.out_proj.weight, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<40x96xf32>) -> tensor<4x40xf32>
    %460 = stablehlo.reshape %459 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>  // model.layers.1.mamba.out_proj
    %461 = stablehlo.multiply %460, %177 : tensor<4x1x40xf32>
    %462 = stablehlo.multiply %338, %179 : tensor<4x1x40xf32>
    %463 = stablehlo.reshape %462 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %464 = stablehlo.dot_general %463, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<56x40xf32>) -> tensor<4x56xf32>
    %465 = stablehlo.reshape %464 : (tensor<4x56xf32>) -> tensor<4x1x56xf32>
    %466 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_proj.bias, dims = [2] : (tensor<56xf32>) -> tensor<4x1x56xf32>
    %467 = stablehlo.add %465, %466 : tensor<4x1x56xf32>  // model.layers.1.self_attn.q_proj
    %468 = stablehlo.reshape %467 : (tensor<4x1x56xf32>) -> tensor<4x1x4x14xf32>
    %469 = stablehlo.dot_general %463, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<28x40xf32>) -> tensor<4x28xf32>
    %470 = stablehlo.reshape %469 : (tensor<4x28xf32>) -> tensor<4x1x28xf32>
    %471 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_proj.bias, dims = [2] : (tensor<28xf32>) -> tensor<4x1x28xf32>
    %472 = stablehlo.add %470, %471 : tensor<4x1x28xf32>  // model.layers.1.self_attn.k_proj
    %473 = stablehlo.reshape %472 : (tensor<4x1x28xf32>) -> tensor<4x1x2x14xf32>
    %474 = stablehlo.dot_general %463, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<28x40xf32>) -> tensor<4x28xf32>
    %475 = stablehlo.reshape %474 : (tensor<4x28xf32>) -> tensor<4x1x28xf32>
    %476 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.v_proj.bias, dims = [2] : (tensor<28xf32>) -> tensor<4x1x28xf32>
    %477 = stablehlo.add %475, %476 : tensor<4x1x28xf32>  // model.layers.1.self_attn.v_proj
    %478 = stablehlo.reshape %477 : (tensor<4x1x28xf32>) -> tensor<4x1x2x14xf32>
    %479 = stablehlo.multiply %473, %197 : tensor<4x1x2x14xf32>
    %480 = stablehlo.reshape %468 : (tensor<4x1x4x14xf32>) -> tensor<4x1x4x2x7xf32>
    %481 = stablehlo.slice %480 [0:4, 0:1, 0:4, 0:1, 0:7] : (tensor<4x1x4x2x7xf32>) -> tensor<4x1x4x1x7xf32>
    %482 = stablehlo.broadcast_in_dim %481, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x7xf32>) -> tensor<4x1x4x2x7xf32>
    %483 = stablehlo.multiply %482, %209 : tensor<4x1x4x2x7xf32>
    %484 = stablehlo.slice %480 [0:4, 0:1, 0:4, 1:2, 0:7] : (tensor<4x1x4x2x7xf32>) -> tensor<4x1x4x1x7xf32>
    %485 = stablehlo.broadcast_in_dim %484, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x7xf32>) -> tensor<4x1x4x2x7xf32>
    %486 = stablehlo.multiply %485, %214 : tensor<4x1x4x2x7xf32>
    %487 = stablehlo.add %483, %486 : tensor<4x1x4x2x7xf32>
    %488 = stablehlo.reshape %487 : (tensor<4x1x4x2x7xf32>) -> tensor<4x1x4x14xf32>
    %489 = stablehlo.reshape %479 : (tensor<4x1x2x14xf32>) -> tensor<4x1x2x2x7xf32>
    %490 = stablehlo.slice %489 [0:4, 0:1, 0:2, 0:1, 0:7] : (tensor<4x1x2x2x7xf32>) -> tensor<4x1x2x1x7xf32>
    %491 = stablehlo.broadcast_in_dim %490, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x7xf32>) -> tensor<4x1x2x2x7xf32>
    %492 = stablehlo.multiply %491, %221 : tensor<4x1x2x2x7xf32>
    %493 = stablehlo.slice %489 [0:4, 0:1, 0:2, 1:2, 0:7] : (tensor<4x1x2x2x7xf32>) -> tensor<4x1x2x1x7xf32>
    %494 = stablehlo.broadcast_in_dim %493, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x7xf32>) -> tensor<4x1x2x2x7xf32>
    %495 = stablehlo.multiply %494, %225 : tensor<4x1x2x2x7xf32>
    %496 = stablehlo.add %492, %495 : tensor<4x1x2x2x7xf32>
    %497 = stablehlo.reshape %496 : (tensor<4x1x2x2x7xf32>) -> tensor<4x1x2x14xf32>
    %498 = stablehlo.transpose %497, dims = [0, 2, 3, 1] : (tensor<4x1x2x14xf32>) -> tensor<4x2x14x1xf32>
    %499 = stablehlo.slice %498 [0:1, 0:2, 0:14, 0:1] : (tensor<4x2x14x1xf32>) -> tensor<1x2x14x1xf32>
    %500 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %499, %230, %230, %230, %232 : (tensor<4x2x14x256xf32>, tensor<1x2x14x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x14x256xf32>
    %501 = stablehlo.slice %498 [1:2, 0:2, 0:14, 0:1] : (tensor<4x2x14x1xf32>) -> tensor<1x2x14x1xf32>
    %502 = stablehlo.dynamic_update_slice %500, %501, %235, %230, %230, %237 : (tensor<4x2x14x256xf32>, tensor<1x2x14x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x14x256xf32>
    %503 = stablehlo.slice %498 [2:3, 0:2, 0:14, 0:1] : (tensor<4x2x14x1xf32>) -> tensor<1x2x14x1xf32>
    %504 = stablehlo.dynamic_update_slice %502, %503, %240, %230, %230, %242 : (tensor<4x2x14x256xf32>, tensor<1x2x14x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x14x256xf32>
    %505 = stablehlo.slice %498 [3:4, 0:2, 0:14, 0:1] : (tensor<4x2x14x1xf32>) -> tensor<1x2x14x1xf32>
    %506 = stablehlo.dynamic_update_slice %504, %505, %245, %230, %230, %247 : (tensor<4x2x14x256xf32>, tensor<1x2x14x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x14x256xf32>
    %507 = stablehlo.transpose %478, dims = [0, 2, 1, 3] : (tensor<4x1x2x14xf32>) -> tensor<4x2x1x14xf32>
    %508 = stablehlo.slice %507 [0:1, 0:2, 0:1, 0:14] : (tensor<4x2x1x14xf32>) -> tensor<1x2x1x14xf32>
    %509 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %508, %230, %230, %232, %230 : (tensor<4x2x256x14xf32>, tensor<1x2x1x14xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x14xf32>
    %510 = stablehlo.slice %507 [1:2, 0:2, 0:1, 0:14] : (tensor<4x2x1x14xf32>) -> tensor<1x2x1x14xf32>
    %511 = stablehlo.dynamic_update_slice %509, %510, %235, %230, %237, %230 : (tensor<4x2x256x14xf32>, tensor<1x2x1x14xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x14xf32>
    %512 = stablehlo.slice %507 [2:3, 0:2, 0:1, 0:14] : (tensor<4x2x1x14xf32>) -> tensor<1x2x1x14xf32>
    %513 = stablehlo.dynamic_update_slice %511, %512, %240, %230, %242, %230 : (tensor<4x2x256x14xf32>, tensor<1x2x1x14xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x14xf32>
    %514 = stablehlo.slice %507 [3:4, 0:2, 0:1, 0:14] : (tensor<4x2x1x14xf32>) -> tensor<1x2x1x14xf32>
    %515 = stablehlo.dynamic_update_slice %513, %514, %245, %230, %247, %230 : (tensor<4x2x256x14xf32>, tensor<1x2x1x14xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x14xf32>
    %516 = stablehlo.reshape %488 : (tensor<4x1x4x14xf32>) -> tensor<4x1x2x2x14xf32>
    %517 = stablehlo.dot_general %516, %506, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x14xf32>, tensor<4x2x14x256xf32>) -> tensor<4x2x1x2x256xf32>
    %518 = stablehlo.multiply %517, %261 : tensor<4x2x1x2x256xf32>
    %519 = stablehlo.select %273, %518, %272 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %520 = stablehlo.reduce(%519 init: %275) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %521 = stablehlo.reshape %520 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %522 = stablehlo.broadcast_in_dim %521, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %523 = stablehlo.subtract %519, %522 : tensor<4x2x1x2x256xf32>
    %524 = stablehlo.exponential %523 : tensor<4x2x1x2x256xf32>
    %525 = stablehlo.reduce(%524 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %526 = stablehlo.reshape %525 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %527 = stablehlo.broadcast_in_dim %526, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %528 = stablehlo.divide %524, %527 : tensor<4x2x1x2x256xf32>
    %529 = stablehlo.dot_general %528, %515, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x14xf32>) -> tensor<4x2x1x2x14xf32>
    %530 = stablehlo.transpose %529, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x14xf32>) -> tensor<4x1x2x2x14xf32>
    %531 = stablehlo.reshape %530 : (tensor<4x1x2x2x14xf32>) -> tensor<4x1x56xf32>
    %532 = stablehlo.reshape %531 : (tensor<4x1x56xf32>) -> tensor<4x56xf32>
    %533 = stablehlo.dot_general %532, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x56xf32>, tensor<40x56xf32>) -> tensor<4x40xf32>
    %534 = stablehlo.reshape %533 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %535 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %536 = stablehlo.add %534, %535 : tensor<4x1x40xf32>  // model.layers.1.self_attn.o_proj
    %537 = stablehlo.multiply %536, %293 : tensor<4x1x40xf32>
    %538 = stablehlo.add %461, %537 : tensor<4x1x40xf32>
    %539 = stablehlo.add %328, %538 : tensor<4x1x40xf32>
    %540 = stablehlo.multiply %539, %539 : tensor<4x1x40xf32>
    %541 = stablehlo.reduce(%540 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x40xf32>, tensor<f32>) -> tensor<4x1xf32>
    %542 = stablehlo.reshape %541 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %543 = stablehlo.multiply %542, %8 : tensor<4x1x1xf32>
    %544 = stablehlo.add %543, %10 : tensor<4x1x1xf32>
    %545 = stablehlo.rsqrt %544 : tensor<4x1x1xf32>
    %546 = stablehlo.broadcast_in_dim %545, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x40xf32>
    %547 = stablehlo.multiply %539, %546 : tensor<4x1x40xf32>
    %548 = stablehlo.broadcast_in_dim %model.layers.1.pre_ff_layernorm.weight, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %549 = stablehlo.multiply %547, %548 : tensor<4x1x40xf32>  // model.layers.1.pre_ff_layernorm
    %550 = stablehlo.reshape %549 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %551 = stablehlo.dot_general %550, %model.layers.1.feed_forward.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<72x40xf32>) -> tensor<4x72xf32>
    %552 = stablehlo.reshape %551 : (tensor<4x72xf32>) -> tensor<4x1x72xf32>
    %553 = stablehlo.broadcast_in_dim %model.layers.1.feed_forward.gate_proj.bias, dims = [2] : (tensor<72xf32>) -> tensor<4x1x72xf32>
    %554 = stablehlo.add %552, %553 : tensor<4x1x72xf32>  // model.layers.1.feed_forward.gate_proj
    %555 = stablehlo.multiply %554, %312 : tensor<4x1x72xf32>
    %556 = stablehlo.logistic %555 : tensor<4x1x72xf32>
    %557 = stablehlo.multiply %555, %556 : tensor<4x1x72xf32>  // model.layers.1.feed_forward.act_fn
    %558 = stablehlo.dot_general %550, %model.layers.1.feed_forward.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<72x40xf32>) -> tensor<4x72xf32>
    %559 = stablehlo.reshape %558 : (tensor<4x72xf32>) -> tensor<4x1x72xf32>
    %560 = stablehlo.broadcast_in_dim %model.layers.1.feed_forward.up_proj.bias, dims = [2] : (tensor<72xf32>) -> tensor<4x1x72xf32>
    %561 = stablehlo.add %559, %560 : tensor<4x1x72xf32>  // model.layers.1.feed_forward.up_proj
    %562 = stablehlo.multiply %557, %561 : tensor<4x1x72xf32>
    %563 = stablehlo.reshape %562 : (tensor<4x1x72xf32>) -> tensor<4x72xf32>
    %564 = stablehlo.dot_general %563, %model.layers.1.feed_forward.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x72xf32>, tensor<40x72xf32>) -> tensor<4x40xf32>
    %565 = stablehlo.reshape %564 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %566 = stablehlo.broadcast_in_dim %model.layers.1.feed_forward.down_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %567 = stablehlo.add %565, %566 : tensor<4x1x40xf32>  // model.layers.1.feed_forward.down_proj
    %568 = stablehlo.multiply %567, %326 : tensor<4x1x40xf32>
    %569 = stablehlo.add %539, %568 : tensor<4x1x40xf32>  // model.layers.1
    %570 = stablehlo.multiply %569, %569 : tensor<4x1x40xf32>
    %571 = stablehlo.reduce(%570 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x40xf32>, tensor<f32>) -> tensor<4x1xf32>
    %572 = stablehlo.reshape %571 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %573 = stablehlo.multiply %572, %8 : tensor<4x1x1xf32>
    %574 = stablehlo.add %573, %10 : tensor<4x1x1xf32>
    %575 = stablehlo.rsqrt %574 : tensor<4x1x1xf32>
    %576 = stablehlo.broadcast_in_dim %575, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x40xf32>
    %577 = stablehlo.multiply %569, %576 : tensor<4x1x40xf32>
    %578 = stablehlo.broadcast_in_dim %model.final_layernorm.weight, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %579 = stablehlo.multiply %577, %578 : tensor<4x1x40xf32>  // model.final_layernorm
    %580 = stablehlo.reshape %579 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %581 = stablehlo.dot_general %580, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<311x40xf32>) -> tensor<4x311xf32>
    %582 = stablehlo.reshape %581 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    %583 = stablehlo.constant dense<1.29999995e0> : tensor<4x1x311xf32>
    %584 = stablehlo.multiply %582, %583 : tensor<4x1x311xf32>
    return %584, %45, %150, %249, %258, %352, %436, %506, %515 : tensor<4x1x311xf32>, tensor<4x2x144xf32>, tensor<4x2x3x16x12xf32>, tensor<4x2x14x256xf32>, tensor<4x2x256x14xf32>, tensor<4x2x144xf32>, tensor<4x2x3x16x12xf32>, tensor<4x2x14x256xf32>, tensor<4x2x256x14xf32>
  }
}
