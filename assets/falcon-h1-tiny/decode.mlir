module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x40xf32>,
    %tokens: tensor<1x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<40xf32>,
    %model.layers.0.mamba.in_proj.weight: tensor<246x40xf32>,
    %model.layers.0.mamba.in_proj.bias: tensor<246xf32>,
    %ssm_multipliers: tensor<246xf32>,  // made on the host, blake3 3ee8312162c26df8
    %model.layers.0.mamba.conv1d.history: tensor<1x2x144xf32>,
    %extent: tensor<1xi32>,
    %start: tensor<1xi32>,
    %model.layers.0.mamba.conv1d.weight: tensor<144x1x3xf32>,
    %model.layers.0.mamba.conv1d.bias: tensor<144xf32>,
    %model.layers.0.mamba.dt_bias: tensor<6xf32>,
    %model.layers.0.mamba.A_log: tensor<6xf32>,
    %model.layers.0.mamba.recurrent: tensor<1x2x3x16x12xf32>,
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
    %model.layers.0.self_attn.keys: tensor<1x2x14x256xf32> {iree.abi.output = 3 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x14xf32> {iree.abi.output = 4 : index},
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
    %model.layers.1.mamba.conv1d.history: tensor<1x2x144xf32>,
    %model.layers.1.mamba.conv1d.weight: tensor<144x1x3xf32>,
    %model.layers.1.mamba.conv1d.bias: tensor<144xf32>,
    %model.layers.1.mamba.dt_bias: tensor<6xf32>,
    %model.layers.1.mamba.A_log: tensor<6xf32>,
    %model.layers.1.mamba.recurrent: tensor<1x2x3x16x12xf32>,
    %model.layers.1.mamba.D: tensor<6xf32>,
    %model.layers.1.mamba.norm.weight: tensor<96xf32>,
    %model.layers.1.mamba.out_proj.weight: tensor<40x96xf32>,
    %model.layers.1.self_attn.q_proj.weight: tensor<56x40xf32>,
    %model.layers.1.self_attn.q_proj.bias: tensor<56xf32>,
    %model.layers.1.self_attn.k_proj.weight: tensor<28x40xf32>,
    %model.layers.1.self_attn.k_proj.bias: tensor<28xf32>,
    %model.layers.1.self_attn.v_proj.weight: tensor<28x40xf32>,
    %model.layers.1.self_attn.v_proj.bias: tensor<28xf32>,
    %model.layers.1.self_attn.keys: tensor<1x2x14x256xf32> {iree.abi.output = 7 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x14xf32> {iree.abi.output = 8 : index},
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
  ) -> (tensor<1x1x311xf32>, tensor<1x2x144xf32>, tensor<1x2x3x16x12xf32>, tensor<1x2x14x256xf32>, tensor<1x2x256x14xf32>, tensor<1x2x144xf32>, tensor<1x2x3x16x12xf32>, tensor<1x2x14x256xf32>, tensor<1x2x256x14xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 40>}> : (tensor<311x40xf32>, tensor<1x1xi32>) -> tensor<1x40xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>  // model.embed_tokens
    %2 = stablehlo.constant dense<2.50000000e0> : tensor<1x1x40xf32>
    %3 = stablehlo.multiply %1, %2 : tensor<1x1x40xf32>
    %4 = stablehlo.multiply %3, %3 : tensor<1x1x40xf32>
    %5 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %6 = stablehlo.reduce(%4 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x40xf32>, tensor<f32>) -> tensor<1x1xf32>
    %7 = stablehlo.reshape %6 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %8 = stablehlo.constant dense<2.50000004e-2> : tensor<1x1x1xf32>
    %9 = stablehlo.multiply %7, %8 : tensor<1x1x1xf32>
    %10 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x1xf32>
    %11 = stablehlo.add %9, %10 : tensor<1x1x1xf32>
    %12 = stablehlo.rsqrt %11 : tensor<1x1x1xf32>
    %13 = stablehlo.broadcast_in_dim %12, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x40xf32>
    %14 = stablehlo.multiply %3, %13 : tensor<1x1x40xf32>
    %15 = stablehlo.broadcast_in_dim %model.layers.0.input_layernorm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %16 = stablehlo.multiply %14, %15 : tensor<1x1x40xf32>  // model.layers.0.input_layernorm
    %17 = stablehlo.constant dense<8.00000012e-1> : tensor<1x1x40xf32>
    %18 = stablehlo.multiply %16, %17 : tensor<1x1x40xf32>
    %19 = stablehlo.reshape %18 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %20 = stablehlo.dot_general %model.layers.0.mamba.in_proj.weight, %19, contracting_dims = [1] x [1] : (tensor<246x40xf32>, tensor<1x40xf32>) -> tensor<246x1xf32>
    %21 = stablehlo.transpose %20, dims = [1, 0] : (tensor<246x1xf32>) -> tensor<1x246xf32>
    %22 = stablehlo.reshape %21 : (tensor<1x246xf32>) -> tensor<1x1x246xf32>
    %23 = stablehlo.broadcast_in_dim %model.layers.0.mamba.in_proj.bias, dims = [2] : (tensor<246xf32>) -> tensor<1x1x246xf32>
    %24 = stablehlo.add %22, %23 : tensor<1x1x246xf32>  // model.layers.0.mamba.in_proj
    %25 = stablehlo.broadcast_in_dim %ssm_multipliers, dims = [2] : (tensor<246xf32>) -> tensor<1x1x246xf32>
    %26 = stablehlo.multiply %24, %25 : tensor<1x1x246xf32>
    %27 = stablehlo.slice %26 [0:1, 0:1, 0:96] : (tensor<1x1x246xf32>) -> tensor<1x1x96xf32>
    %28 = stablehlo.slice %26 [0:1, 0:1, 96:240] : (tensor<1x1x246xf32>) -> tensor<1x1x144xf32>
    %29 = stablehlo.slice %26 [0:1, 0:1, 240:246] : (tensor<1x1x246xf32>) -> tensor<1x1x6xf32>
    %30 = stablehlo.concatenate %model.layers.0.mamba.conv1d.history, %28, dim = 1 : (tensor<1x2x144xf32>, tensor<1x1x144xf32>) -> tensor<1x3x144xf32>
    %31 = stablehlo.subtract %extent, %start : tensor<1xi32>
    %32 = stablehlo.constant dense<1> : tensor<1xi32>
    %33 = stablehlo.minimum %31, %32 : tensor<1xi32>
    %34 = stablehlo.iota dim = 0 : tensor<1xi32>
    %35 = stablehlo.constant dense<3> : tensor<1xi32>
    %36 = stablehlo.multiply %34, %35 : tensor<1xi32>
    %37 = stablehlo.add %36, %33 : tensor<1xi32>
    %38 = stablehlo.reshape %30 : (tensor<1x3x144xf32>) -> tensor<3x144xf32>
    %39 = stablehlo.reshape %37 : (tensor<1xi32>) -> tensor<1x1xi32>
    %40 = stablehlo.iota dim = 0 : tensor<2xi32>
    %41 = stablehlo.broadcast_in_dim %39, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x2xi32>
    %42 = stablehlo.broadcast_in_dim %40, dims = [1] : (tensor<2xi32>) -> tensor<1x2xi32>
    %43 = stablehlo.add %41, %42 : tensor<1x2xi32>
    %44 = stablehlo.reshape %43 : (tensor<1x2xi32>) -> tensor<2x1xi32>
    %45 = "stablehlo.gather"(%38, %44) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 144>}> : (tensor<3x144xf32>, tensor<2x1xi32>) -> tensor<2x144xf32>
    %46 = stablehlo.reshape %45 : (tensor<2x144xf32>) -> tensor<1x2x144xf32>
    %47 = stablehlo.reshape %model.layers.0.mamba.conv1d.weight : (tensor<144x1x3xf32>) -> tensor<144x3xf32>
    %48 = stablehlo.slice %30 [0:1, 0:1, 0:144] : (tensor<1x3x144xf32>) -> tensor<1x1x144xf32>
    %49 = stablehlo.slice %47 [0:144, 0:1] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %50 = stablehlo.reshape %49 : (tensor<144x1xf32>) -> tensor<144xf32>
    %51 = stablehlo.broadcast_in_dim %50, dims = [2] : (tensor<144xf32>) -> tensor<1x1x144xf32>
    %52 = stablehlo.multiply %48, %51 : tensor<1x1x144xf32>
    %53 = stablehlo.slice %30 [0:1, 1:2, 0:144] : (tensor<1x3x144xf32>) -> tensor<1x1x144xf32>
    %54 = stablehlo.slice %47 [0:144, 1:2] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %55 = stablehlo.reshape %54 : (tensor<144x1xf32>) -> tensor<144xf32>
    %56 = stablehlo.broadcast_in_dim %55, dims = [2] : (tensor<144xf32>) -> tensor<1x1x144xf32>
    %57 = stablehlo.multiply %53, %56 : tensor<1x1x144xf32>
    %58 = stablehlo.add %52, %57 : tensor<1x1x144xf32>
    %59 = stablehlo.slice %30 [0:1, 2:3, 0:144] : (tensor<1x3x144xf32>) -> tensor<1x1x144xf32>
    %60 = stablehlo.slice %47 [0:144, 2:3] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %61 = stablehlo.reshape %60 : (tensor<144x1xf32>) -> tensor<144xf32>
    %62 = stablehlo.broadcast_in_dim %61, dims = [2] : (tensor<144xf32>) -> tensor<1x1x144xf32>
    %63 = stablehlo.multiply %59, %62 : tensor<1x1x144xf32>
    %64 = stablehlo.add %58, %63 : tensor<1x1x144xf32>
    %65 = stablehlo.broadcast_in_dim %model.layers.0.mamba.conv1d.bias, dims = [2] : (tensor<144xf32>) -> tensor<1x1x144xf32>
    %66 = stablehlo.add %64, %65 : tensor<1x1x144xf32>
    %67 = stablehlo.logistic %66 : tensor<1x1x144xf32>
    %68 = stablehlo.multiply %66, %67 : tensor<1x1x144xf32>
    %69 = stablehlo.slice %68 [0:1, 0:1, 0:96] : (tensor<1x1x144xf32>) -> tensor<1x1x96xf32>
    %70 = stablehlo.slice %68 [0:1, 0:1, 96:120] : (tensor<1x1x144xf32>) -> tensor<1x1x24xf32>
    %71 = stablehlo.slice %68 [0:1, 0:1, 120:144] : (tensor<1x1x144xf32>) -> tensor<1x1x24xf32>
    %72 = stablehlo.reshape %69 : (tensor<1x1x96xf32>) -> tensor<1x1x2x3x16xf32>
    %73 = stablehlo.reshape %29 : (tensor<1x1x6xf32>) -> tensor<1x1x2x3xf32>
    %74 = stablehlo.reshape %model.layers.0.mamba.dt_bias : (tensor<6xf32>) -> tensor<2x3xf32>
    %75 = stablehlo.broadcast_in_dim %74, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<1x1x2x3xf32>
    %76 = stablehlo.add %73, %75 : tensor<1x1x2x3xf32>
    %77 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x2x3xf32>
    %78 = stablehlo.maximum %76, %77 : tensor<1x1x2x3xf32>
    %79 = stablehlo.abs %76 : tensor<1x1x2x3xf32>
    %80 = stablehlo.negate %79 : tensor<1x1x2x3xf32>
    %81 = stablehlo.exponential %80 : tensor<1x1x2x3xf32>
    %82 = stablehlo.log_plus_one %81 : tensor<1x1x2x3xf32>
    %83 = stablehlo.add %78, %82 : tensor<1x1x2x3xf32>
    %84 = stablehlo.reshape %model.layers.0.mamba.A_log : (tensor<6xf32>) -> tensor<2x3xf32>
    %85 = stablehlo.exponential %84 : tensor<2x3xf32>
    %86 = stablehlo.negate %85 : tensor<2x3xf32>
    %87 = stablehlo.reshape %70 : (tensor<1x1x24xf32>) -> tensor<1x1x2x12xf32>
    %88 = stablehlo.reshape %71 : (tensor<1x1x24xf32>) -> tensor<1x1x2x12xf32>
    %89 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %90 = stablehlo.broadcast_in_dim %34, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %91 = stablehlo.add %89, %90 : tensor<1x1xi32>
    %92 = stablehlo.reshape %extent : (tensor<1xi32>) -> tensor<1x1xi32>
    %93 = stablehlo.compare LT, %91, %92 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %94 = stablehlo.reshape %93 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %95 = stablehlo.reshape %94 : (tensor<1x1x1xi1>) -> tensor<1x1x1x1xi1>
    %96 = stablehlo.broadcast_in_dim %95, dims = [0, 1, 2, 3] : (tensor<1x1x1x1xi1>) -> tensor<1x1x2x3xi1>
    %97 = stablehlo.select %96, %83, %77 : (tensor<1x1x2x3xi1>, tensor<1x1x2x3xf32>, tensor<1x1x2x3xf32>) -> tensor<1x1x2x3xf32>
    %98 = stablehlo.reshape %97 : (tensor<1x1x2x3xf32>) -> tensor<1x1x2x3x1xf32>
    %99 = stablehlo.broadcast_in_dim %98, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x3x1xf32>) -> tensor<1x1x2x3x16xf32>
    %100 = stablehlo.multiply %72, %99 : tensor<1x1x2x3x16xf32>
    %101 = stablehlo.broadcast_in_dim %86, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<1x1x2x3xf32>
    %102 = stablehlo.multiply %97, %101 : tensor<1x1x2x3xf32>
    %103 = stablehlo.transpose %102, dims = [0, 2, 3, 1] : (tensor<1x1x2x3xf32>) -> tensor<1x2x3x1xf32>
    %104 = stablehlo.reshape %34 : (tensor<1xi32>) -> tensor<1x1xi32>
    %105 = stablehlo.compare LE, %90, %104 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %106 = stablehlo.reshape %103 : (tensor<1x2x3x1xf32>) -> tensor<1x2x3x1x1xf32>
    %107 = stablehlo.constant dense<0.00000000e0> : tensor<1x2x3x1x1xf32>
    %108 = stablehlo.broadcast_in_dim %105, dims = [3, 4] : (tensor<1x1xi1>) -> tensor<1x2x3x1x1xi1>
    %109 = stablehlo.select %108, %106, %107 : (tensor<1x2x3x1x1xi1>, tensor<1x2x3x1x1xf32>, tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1x1xf32>
    %110 = stablehlo.reduce(%109 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x3x1x1xf32>, tensor<f32>) -> tensor<1x2x3x1xf32>
    %111 = stablehlo.reshape %110 : (tensor<1x2x3x1xf32>) -> tensor<1x2x3x1x1xf32>
    %112 = stablehlo.exponential %111 : tensor<1x2x3x1x1xf32>
    %113 = stablehlo.reshape %112 : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1xf32>
    %114 = stablehlo.reshape %105 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %115 = stablehlo.compare GT, %90, %104 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %116 = stablehlo.broadcast_in_dim %115, dims = [1, 2] : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %117 = stablehlo.and %114, %116 : tensor<1x1x1xi1>
    %118 = stablehlo.reshape %106 : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1x1x1xf32>
    %119 = stablehlo.constant dense<0.00000000e0> : tensor<1x2x3x1x1x1xf32>
    %120 = stablehlo.broadcast_in_dim %117, dims = [3, 4, 5] : (tensor<1x1x1xi1>) -> tensor<1x2x3x1x1x1xi1>
    %121 = stablehlo.select %120, %118, %119 : (tensor<1x2x3x1x1x1xi1>, tensor<1x2x3x1x1x1xf32>, tensor<1x2x3x1x1x1xf32>) -> tensor<1x2x3x1x1x1xf32>
    %122 = stablehlo.reduce(%121 init: %5) applies stablehlo.add across dimensions = [5] : (tensor<1x2x3x1x1x1xf32>, tensor<f32>) -> tensor<1x2x3x1x1xf32>
    %123 = stablehlo.reshape %122 : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1x1x1xf32>
    %124 = stablehlo.exponential %123 : tensor<1x2x3x1x1x1xf32>
    %125 = stablehlo.reshape %124 : (tensor<1x2x3x1x1x1xf32>) -> tensor<1x2x3x1x1xf32>
    %126 = stablehlo.select %108, %125, %107 : (tensor<1x2x3x1x1xi1>, tensor<1x2x3x1x1xf32>, tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1x1xf32>
    %127 = stablehlo.dot_general %88, %87, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3] : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x2x1x1xf32>
    %128 = stablehlo.reshape %127 : (tensor<1x2x1x1xf32>) -> tensor<1x2x1x1x1xf32>
    %129 = stablehlo.broadcast_in_dim %128, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x1x1xf32>) -> tensor<1x2x3x1x1xf32>
    %130 = stablehlo.multiply %129, %126 : tensor<1x2x3x1x1xf32>
    %131 = stablehlo.dot_general %130, %100, batching_dims = [0, 1, 2] x [0, 2, 3], contracting_dims = [4] x [1] : (tensor<1x2x3x1x1xf32>, tensor<1x1x2x3x16xf32>) -> tensor<1x2x3x1x16xf32>
    %132 = stablehlo.transpose %131, dims = [0, 3, 1, 2, 4] : (tensor<1x2x3x1x16xf32>) -> tensor<1x1x2x3x16xf32>
    %133 = stablehlo.dot_general %88, %model.layers.0.mamba.recurrent, batching_dims = [0, 2] x [0, 1], contracting_dims = [3] x [4] : (tensor<1x1x2x12xf32>, tensor<1x2x3x16x12xf32>) -> tensor<1x2x1x3x16xf32>
    %134 = stablehlo.transpose %133, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x3x16xf32>) -> tensor<1x1x2x3x16xf32>
    %135 = stablehlo.transpose %113, dims = [0, 3, 1, 2] : (tensor<1x2x3x1xf32>) -> tensor<1x1x2x3xf32>
    %136 = stablehlo.reshape %135 : (tensor<1x1x2x3xf32>) -> tensor<1x1x2x3x1xf32>
    %137 = stablehlo.broadcast_in_dim %136, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x3x1xf32>) -> tensor<1x1x2x3x16xf32>
    %138 = stablehlo.multiply %134, %137 : tensor<1x1x2x3x16xf32>
    %139 = stablehlo.add %132, %138 : tensor<1x1x2x3x16xf32>
    %140 = stablehlo.reshape %126 : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1xf32>
    %141 = stablehlo.transpose %140, dims = [0, 3, 1, 2] : (tensor<1x2x3x1xf32>) -> tensor<1x1x2x3xf32>
    %142 = stablehlo.reshape %141 : (tensor<1x1x2x3xf32>) -> tensor<1x1x2x3x1xf32>
    %143 = stablehlo.broadcast_in_dim %142, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x3x1xf32>) -> tensor<1x1x2x3x16xf32>
    %144 = stablehlo.multiply %100, %143 : tensor<1x1x2x3x16xf32>
    %145 = stablehlo.dot_general %144, %87, batching_dims = [0, 2] x [0, 2], contracting_dims = [1] x [1] : (tensor<1x1x2x3x16xf32>, tensor<1x1x2x12xf32>) -> tensor<1x2x3x16x12xf32>
    %146 = stablehlo.reshape %113 : (tensor<1x2x3x1xf32>) -> tensor<1x2x3x1x1xf32>
    %147 = stablehlo.broadcast_in_dim %146, dims = [0, 1, 2, 3, 4] : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x16x12xf32>
    %148 = stablehlo.multiply %model.layers.0.mamba.recurrent, %147 : tensor<1x2x3x16x12xf32>
    %149 = stablehlo.add %148, %145 : tensor<1x2x3x16x12xf32>
    %150 = stablehlo.reshape %model.layers.0.mamba.D : (tensor<6xf32>) -> tensor<2x3xf32>
    %151 = stablehlo.reshape %150 : (tensor<2x3xf32>) -> tensor<2x3x1xf32>
    %152 = stablehlo.broadcast_in_dim %151, dims = [2, 3, 4] : (tensor<2x3x1xf32>) -> tensor<1x1x2x3x16xf32>
    %153 = stablehlo.multiply %72, %152 : tensor<1x1x2x3x16xf32>
    %154 = stablehlo.add %139, %153 : tensor<1x1x2x3x16xf32>
    %155 = stablehlo.reshape %154 : (tensor<1x1x2x3x16xf32>) -> tensor<1x1x96xf32>
    %156 = stablehlo.reshape %155 : (tensor<1x1x96xf32>) -> tensor<1x1x2x48xf32>
    %157 = stablehlo.multiply %156, %156 : tensor<1x1x2x48xf32>
    %158 = stablehlo.reduce(%157 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x48xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %159 = stablehlo.reshape %158 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %160 = stablehlo.constant dense<2.08333340e-2> : tensor<1x1x2x1xf32>
    %161 = stablehlo.multiply %159, %160 : tensor<1x1x2x1xf32>
    %162 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x2x1xf32>
    %163 = stablehlo.add %161, %162 : tensor<1x1x2x1xf32>
    %164 = stablehlo.rsqrt %163 : tensor<1x1x2x1xf32>
    %165 = stablehlo.broadcast_in_dim %164, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x48xf32>
    %166 = stablehlo.multiply %156, %165 : tensor<1x1x2x48xf32>  // model.layers.0.mamba.norm.groups
    %167 = stablehlo.reshape %166 : (tensor<1x1x2x48xf32>) -> tensor<1x1x96xf32>
    %168 = stablehlo.broadcast_in_dim %model.layers.0.mamba.norm.weight, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %169 = stablehlo.multiply %167, %168 : tensor<1x1x96xf32>
    %170 = stablehlo.logistic %27 : tensor<1x1x96xf32>
    %171 = stablehlo.multiply %27, %170 : tensor<1x1x96xf32>
    %172 = stablehlo.multiply %169, %171 : tensor<1x1x96xf32>  // model.layers.0.mamba.norm
    %173 = stablehlo.reshape %172 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %174 = stablehlo.dot_general %model.layers.0.mamba.out_proj.weight, %173, contracting_dims = [1] x [1] : (tensor<40x96xf32>, tensor<1x96xf32>) -> tensor<40x1xf32>
    %175 = stablehlo.transpose %174, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %176 = stablehlo.reshape %175 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>  // model.layers.0.mamba.out_proj
    %177 = stablehlo.constant dense<8.50000024e-1> : tensor<1x1x40xf32>
    %178 = stablehlo.multiply %176, %177 : tensor<1x1x40xf32>
    %179 = stablehlo.constant dense<1.20000005e0> : tensor<1x1x40xf32>
    %180 = stablehlo.multiply %16, %179 : tensor<1x1x40xf32>
    %181 = stablehlo.reshape %180 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %182 = stablehlo.dot_general %model.layers.0.self_attn.q_proj.weight, %181, contracting_dims = [1] x [1] : (tensor<56x40xf32>, tensor<1x40xf32>) -> tensor<56x1xf32>
    %183 = stablehlo.transpose %182, dims = [1, 0] : (tensor<56x1xf32>) -> tensor<1x56xf32>
    %184 = stablehlo.reshape %183 : (tensor<1x56xf32>) -> tensor<1x1x56xf32>
    %185 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.q_proj.bias, dims = [2] : (tensor<56xf32>) -> tensor<1x1x56xf32>
    %186 = stablehlo.add %184, %185 : tensor<1x1x56xf32>  // model.layers.0.self_attn.q_proj
    %187 = stablehlo.reshape %186 : (tensor<1x1x56xf32>) -> tensor<1x1x4x14xf32>
    %188 = stablehlo.dot_general %model.layers.0.self_attn.k_proj.weight, %181, contracting_dims = [1] x [1] : (tensor<28x40xf32>, tensor<1x40xf32>) -> tensor<28x1xf32>
    %189 = stablehlo.transpose %188, dims = [1, 0] : (tensor<28x1xf32>) -> tensor<1x28xf32>
    %190 = stablehlo.reshape %189 : (tensor<1x28xf32>) -> tensor<1x1x28xf32>
    %191 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.k_proj.bias, dims = [2] : (tensor<28xf32>) -> tensor<1x1x28xf32>
    %192 = stablehlo.add %190, %191 : tensor<1x1x28xf32>  // model.layers.0.self_attn.k_proj
    %193 = stablehlo.reshape %192 : (tensor<1x1x28xf32>) -> tensor<1x1x2x14xf32>
    %194 = stablehlo.dot_general %model.layers.0.self_attn.v_proj.weight, %181, contracting_dims = [1] x [1] : (tensor<28x40xf32>, tensor<1x40xf32>) -> tensor<28x1xf32>
    %195 = stablehlo.transpose %194, dims = [1, 0] : (tensor<28x1xf32>) -> tensor<1x28xf32>
    %196 = stablehlo.reshape %195 : (tensor<1x28xf32>) -> tensor<1x1x28xf32>
    %197 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.v_proj.bias, dims = [2] : (tensor<28xf32>) -> tensor<1x1x28xf32>
    %198 = stablehlo.add %196, %197 : tensor<1x1x28xf32>  // model.layers.0.self_attn.v_proj
    %199 = stablehlo.reshape %198 : (tensor<1x1x28xf32>) -> tensor<1x1x2x14xf32>
    %200 = stablehlo.constant dense<6.99999988e-1> : tensor<1x1x2x14xf32>
    %201 = stablehlo.multiply %193, %200 : tensor<1x1x2x14xf32>
    %202 = "stablehlo.gather"(%rope, %91) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 7>}> : (tensor<256x2x7xf32>, tensor<1x1xi32>) -> tensor<1x2x7xf32>
    %203 = stablehlo.reshape %202 : (tensor<1x2x7xf32>) -> tensor<1x1x2x7xf32>
    %204 = stablehlo.slice %203 [0:1, 0:1, 1:2, 0:7] : (tensor<1x1x2x7xf32>) -> tensor<1x1x1x7xf32>
    %205 = stablehlo.negate %204 : tensor<1x1x1x7xf32>
    %206 = stablehlo.slice %203 [0:1, 0:1, 0:1, 0:7] : (tensor<1x1x2x7xf32>) -> tensor<1x1x1x7xf32>
    %207 = stablehlo.concatenate %205, %206, dim = 2 : (tensor<1x1x1x7xf32>, tensor<1x1x1x7xf32>) -> tensor<1x1x2x7xf32>
    %208 = stablehlo.reshape %187 : (tensor<1x1x4x14xf32>) -> tensor<1x1x4x2x7xf32>
    %209 = stablehlo.slice %208 [0:1, 0:1, 0:4, 0:1, 0:7] : (tensor<1x1x4x2x7xf32>) -> tensor<1x1x4x1x7xf32>
    %210 = stablehlo.reshape %203 : (tensor<1x1x2x7xf32>) -> tensor<1x1x1x2x7xf32>
    %211 = stablehlo.broadcast_in_dim %209, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x7xf32>) -> tensor<1x1x4x2x7xf32>
    %212 = stablehlo.broadcast_in_dim %210, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x7xf32>) -> tensor<1x1x4x2x7xf32>
    %213 = stablehlo.multiply %211, %212 : tensor<1x1x4x2x7xf32>
    %214 = stablehlo.slice %208 [0:1, 0:1, 0:4, 1:2, 0:7] : (tensor<1x1x4x2x7xf32>) -> tensor<1x1x4x1x7xf32>
    %215 = stablehlo.reshape %207 : (tensor<1x1x2x7xf32>) -> tensor<1x1x1x2x7xf32>
    %216 = stablehlo.broadcast_in_dim %214, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x7xf32>) -> tensor<1x1x4x2x7xf32>
    %217 = stablehlo.broadcast_in_dim %215, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x7xf32>) -> tensor<1x1x4x2x7xf32>
    %218 = stablehlo.multiply %216, %217 : tensor<1x1x4x2x7xf32>
    %219 = stablehlo.add %213, %218 : tensor<1x1x4x2x7xf32>
    %220 = stablehlo.reshape %219 : (tensor<1x1x4x2x7xf32>) -> tensor<1x1x4x14xf32>
    %221 = stablehlo.reshape %201 : (tensor<1x1x2x14xf32>) -> tensor<1x1x2x2x7xf32>
    %222 = stablehlo.slice %221 [0:1, 0:1, 0:2, 0:1, 0:7] : (tensor<1x1x2x2x7xf32>) -> tensor<1x1x2x1x7xf32>
    %223 = stablehlo.broadcast_in_dim %222, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x7xf32>) -> tensor<1x1x2x2x7xf32>
    %224 = stablehlo.broadcast_in_dim %210, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x7xf32>) -> tensor<1x1x2x2x7xf32>
    %225 = stablehlo.multiply %223, %224 : tensor<1x1x2x2x7xf32>
    %226 = stablehlo.slice %221 [0:1, 0:1, 0:2, 1:2, 0:7] : (tensor<1x1x2x2x7xf32>) -> tensor<1x1x2x1x7xf32>
    %227 = stablehlo.broadcast_in_dim %226, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x7xf32>) -> tensor<1x1x2x2x7xf32>
    %228 = stablehlo.broadcast_in_dim %215, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x7xf32>) -> tensor<1x1x2x2x7xf32>
    %229 = stablehlo.multiply %227, %228 : tensor<1x1x2x2x7xf32>
    %230 = stablehlo.add %225, %229 : tensor<1x1x2x2x7xf32>
    %231 = stablehlo.reshape %230 : (tensor<1x1x2x2x7xf32>) -> tensor<1x1x2x14xf32>
    %232 = stablehlo.transpose %231, dims = [0, 2, 3, 1] : (tensor<1x1x2x14xf32>) -> tensor<1x2x14x1xf32>
    %233 = stablehlo.constant dense<0> : tensor<i32>
    %234 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %235 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %232, %233, %233, %233, %234 : (tensor<1x2x14x256xf32>, tensor<1x2x14x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x14x256xf32>
    %236 = stablehlo.transpose %199, dims = [0, 2, 1, 3] : (tensor<1x1x2x14xf32>) -> tensor<1x2x1x14xf32>
    %237 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %236, %233, %233, %234, %233 : (tensor<1x2x256x14xf32>, tensor<1x2x1x14xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x14xf32>
    %238 = stablehlo.reshape %220 : (tensor<1x1x4x14xf32>) -> tensor<1x1x2x2x14xf32>
    %239 = stablehlo.dot_general %238, %235, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x14xf32>, tensor<1x2x14x256xf32>) -> tensor<1x2x1x2x256xf32>
    %240 = stablehlo.constant dense<2.67261237e-1> : tensor<1x2x1x2x256xf32>
    %241 = stablehlo.multiply %239, %240 : tensor<1x2x1x2x256xf32>
    %242 = stablehlo.reshape %91 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %243 = stablehlo.iota dim = 0 : tensor<256xi32>
    %244 = stablehlo.broadcast_in_dim %242, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %245 = stablehlo.broadcast_in_dim %243, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %246 = stablehlo.subtract %244, %245 : tensor<1x1x256xi32>
    %247 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %248 = stablehlo.compare GE, %246, %247 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %249 = stablehlo.reshape %248 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %250 = stablehlo.reshape %249 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %251 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %252 = stablehlo.broadcast_in_dim %250, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %253 = stablehlo.select %252, %241, %251 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %254 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %255 = stablehlo.reduce(%253 init: %254) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %256 = stablehlo.reshape %255 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %257 = stablehlo.broadcast_in_dim %256, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %258 = stablehlo.subtract %253, %257 : tensor<1x2x1x2x256xf32>
    %259 = stablehlo.exponential %258 : tensor<1x2x1x2x256xf32>
    %260 = stablehlo.reduce(%259 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %261 = stablehlo.reshape %260 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %262 = stablehlo.broadcast_in_dim %261, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %263 = stablehlo.divide %259, %262 : tensor<1x2x1x2x256xf32>
    %264 = stablehlo.dot_general %263, %237, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x14xf32>) -> tensor<1x2x1x2x14xf32>
    %265 = stablehlo.transpose %264, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x14xf32>) -> tensor<1x1x2x2x14xf32>
    %266 = stablehlo.reshape %265 : (tensor<1x1x2x2x14xf32>) -> tensor<1x1x56xf32>
    %267 = stablehlo.reshape %266 : (tensor<1x1x56xf32>) -> tensor<1x56xf32>
    %268 = stablehlo.dot_general %model.layers.0.self_attn.o_proj.weight, %267, contracting_dims = [1] x [1] : (tensor<40x56xf32>, tensor<1x56xf32>) -> tensor<40x1xf32>
    %269 = stablehlo.transpose %268, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %270 = stablehlo.reshape %269 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>
    %271 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.o_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %272 = stablehlo.add %270, %271 : tensor<1x1x40xf32>  // model.layers.0.self_attn.o_proj
    %273 = stablehlo.constant dense<6.00000024e-1> : tensor<1x1x40xf32>
    %274 = stablehlo.multiply %272, %273 : tensor<1x1x40xf32>
    %275 = stablehlo.add %178, %274 : tensor<1x1x40xf32>
    %276 = stablehlo.add %3, %275 : tensor<1x1x40xf32>
    %277 = stablehlo.multiply %276, %276 : tensor<1x1x40xf32>
    %278 = stablehlo.reduce(%277 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x40xf32>, tensor<f32>) -> tensor<1x1xf32>
    %279 = stablehlo.reshape %278 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %280 = stablehlo.multiply %279, %8 : tensor<1x1x1xf32>
    %281 = stablehlo.add %280, %10 : tensor<1x1x1xf32>
    %282 = stablehlo.rsqrt %281 : tensor<1x1x1xf32>
    %283 = stablehlo.broadcast_in_dim %282, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x40xf32>
    %284 = stablehlo.multiply %276, %283 : tensor<1x1x40xf32>
    %285 = stablehlo.broadcast_in_dim %model.layers.0.pre_ff_layernorm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %286 = stablehlo.multiply %284, %285 : tensor<1x1x40xf32>  // model.layers.0.pre_ff_layernorm
    %287 = stablehlo.reshape %286 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %288 = stablehlo.dot_general %model.layers.0.feed_forward.gate_proj.weight, %287, contracting_dims = [1] x [1] : (tensor<72x40xf32>, tensor<1x40xf32>) -> tensor<72x1xf32>
    %289 = stablehlo.transpose %288, dims = [1, 0] : (tensor<72x1xf32>) -> tensor<1x72xf32>
    %290 = stablehlo.reshape %289 : (tensor<1x72xf32>) -> tensor<1x1x72xf32>
    %291 = stablehlo.broadcast_in_dim %model.layers.0.feed_forward.gate_proj.bias, dims = [2] : (tensor<72xf32>) -> tensor<1x1x72xf32>
    %292 = stablehlo.add %290, %291 : tensor<1x1x72xf32>  // model.layers.0.feed_forward.gate_proj
    %293 = stablehlo.constant dense<1.14999998e0> : tensor<1x1x72xf32>
    %294 = stablehlo.multiply %292, %293 : tensor<1x1x72xf32>
    %295 = stablehlo.logistic %294 : tensor<1x1x72xf32>
    %296 = stablehlo.multiply %294, %295 : tensor<1x1x72xf32>  // model.layers.0.feed_forward.act_fn
    %297 = stablehlo.dot_general %model.layers.0.feed_forward.up_proj.weight, %287, contracting_dims = [1] x [1] : (tensor<72x40xf32>, tensor<1x40xf32>) -> tensor<72x1xf32>
    %298 = stablehlo.transpose %297, dims = [1, 0] : (tensor<72x1xf32>) -> tensor<1x72xf32>
    %299 = stablehlo.reshape %298 : (tensor<1x72xf32>) -> tensor<1x1x72xf32>
    %300 = stablehlo.broadcast_in_dim %model.layers.0.feed_forward.up_proj.bias, dims = [2] : (tensor<72xf32>) -> tensor<1x1x72xf32>
    %301 = stablehlo.add %299, %300 : tensor<1x1x72xf32>  // model.layers.0.feed_forward.up_proj
    %302 = stablehlo.multiply %296, %301 : tensor<1x1x72xf32>
    %303 = stablehlo.reshape %302 : (tensor<1x1x72xf32>) -> tensor<1x72xf32>
    %304 = stablehlo.dot_general %model.layers.0.feed_forward.down_proj.weight, %303, contracting_dims = [1] x [1] : (tensor<40x72xf32>, tensor<1x72xf32>) -> tensor<40x1xf32>
    %305 = stablehlo.transpose %304, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %306 = stablehlo.reshape %305 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>
    %307 = stablehlo.broadcast_in_dim %model.layers.0.feed_forward.down_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %308 = stablehlo.add %306, %307 : tensor<1x1x40xf32>  // model.layers.0.feed_forward.down_proj
    %309 = stablehlo.constant dense<6.49999976e-1> : tensor<1x1x40xf32>
    %310 = stablehlo.multiply %308, %309 : tensor<1x1x40xf32>
    %311 = stablehlo.add %276, %310 : tensor<1x1x40xf32>  // model.layers.0
    %312 = stablehlo.multiply %311, %311 : tensor<1x1x40xf32>
    %313 = stablehlo.reduce(%312 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x40xf32>, tensor<f32>) -> tensor<1x1xf32>
    %314 = stablehlo.reshape %313 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %315 = stablehlo.multiply %314, %8 : tensor<1x1x1xf32>
    %316 = stablehlo.add %315, %10 : tensor<1x1x1xf32>
    %317 = stablehlo.rsqrt %316 : tensor<1x1x1xf32>
    %318 = stablehlo.broadcast_in_dim %317, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x40xf32>
    %319 = stablehlo.multiply %311, %318 : tensor<1x1x40xf32>
    %320 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %321 = stablehlo.multiply %319, %320 : tensor<1x1x40xf32>  // model.layers.1.input_layernorm
    %322 = stablehlo.multiply %321, %17 : tensor<1x1x40xf32>
    %323 = stablehlo.reshape %322 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %324 = stablehlo.dot_general %model.layers.1.mamba.in_proj.weight, %323, contracting_dims = [1] x [1] : (tensor<246x40xf32>, tensor<1x40xf32>) -> tensor<246x1xf32>
    %325 = stablehlo.transpose %324, dims = [1, 0] : (tensor<246x1xf32>) -> tensor<1x246xf32>
    %326 = stablehlo.reshape %325 : (tensor<1x246xf32>) -> tensor<1x1x246xf32>
    %327 = stablehlo.broadcast_in_dim %model.layers.1.mamba.in_proj.bias, dims = [2] : (tensor<246xf32>) -> tensor<1x1x246xf32>
    %328 = stablehlo.add %326, %327 : tensor<1x1x246xf32>  // model.layers.1.mamba.in_proj
    %329 = stablehlo.multiply %328, %25 : tensor<1x1x246xf32>
    %330 = stablehlo.slice %329 [0:1, 0:1, 0:96] : (tensor<1x1x246xf32>) -> tensor<1x1x96xf32>
    %331 = stablehlo.slice %329 [0:1, 0:1, 96:240] : (tensor<1x1x246xf32>) -> tensor<1x1x144xf32>
    %332 = stablehlo.slice %329 [0:1, 0:1, 240:246] : (tensor<1x1x246xf32>) -> tensor<1x1x6xf32>
    %333 = stablehlo.concatenate %model.layers.1.mamba.conv1d.history, %331, dim = 1 : (tensor<1x2x144xf32>, tensor<1x1x144xf32>) -> tensor<1x3x144xf32>
    %334 = stablehlo.reshape %333 : (tensor<1x3x144xf32>) -> tensor<3x144xf32>
    %335 = "stablehlo.gather"(%334, %44) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 144>}> : (tensor<3x144xf32>, tensor<2x1xi32>) -> tensor<2x144xf32>
    %336 = stablehlo.reshape %335 : (tensor<2x144xf32>) -> tensor<1x2x144xf32>
    %337 = stablehlo.reshape %model.layers.1.mamba.conv1d.weight : (tensor<144x1x3xf32>) -> tensor<144x3xf32>
    %338 = stablehlo.slice %333 [0:1, 0:1, 0:144] : (tensor<1x3x144xf32>) -> tensor<1x1x144xf32>
    %339 = stablehlo.slice %337 [0:144, 0:1] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %340 = stablehlo.reshape %339 : (tensor<144x1xf32>) -> tensor<144xf32>
    %341 = stablehlo.broadcast_in_dim %340, dims = [2] : (tensor<144xf32>) -> tensor<1x1x144xf32>
    %342 = stablehlo.multiply %338, %341 : tensor<1x1x144xf32>
    %343 = stablehlo.slice %333 [0:1, 1:2, 0:144] : (tensor<1x3x144xf32>) -> tensor<1x1x144xf32>
    %344 = stablehlo.slice %337 [0:144, 1:2] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %345 = stablehlo.reshape %344 : (tensor<144x1xf32>) -> tensor<144xf32>
    %346 = stablehlo.broadcast_in_dim %345, dims = [2] : (tensor<144xf32>) -> tensor<1x1x144xf32>
    %347 = stablehlo.multiply %343, %346 : tensor<1x1x144xf32>
    %348 = stablehlo.add %342, %347 : tensor<1x1x144xf32>
    %349 = stablehlo.slice %333 [0:1, 2:3, 0:144] : (tensor<1x3x144xf32>) -> tensor<1x1x144xf32>
    %350 = stablehlo.slice %337 [0:144, 2:3] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %351 = stablehlo.reshape %350 : (tensor<144x1xf32>) -> tensor<144xf32>
    %352 = stablehlo.broadcast_in_dim %351, dims = [2] : (tensor<144xf32>) -> tensor<1x1x144xf32>
    %353 = stablehlo.multiply %349, %352 : tensor<1x1x144xf32>
    %354 = stablehlo.add %348, %353 : tensor<1x1x144xf32>
    %355 = stablehlo.broadcast_in_dim %model.layers.1.mamba.conv1d.bias, dims = [2] : (tensor<144xf32>) -> tensor<1x1x144xf32>
    %356 = stablehlo.add %354, %355 : tensor<1x1x144xf32>
    %357 = stablehlo.logistic %356 : tensor<1x1x144xf32>
    %358 = stablehlo.multiply %356, %357 : tensor<1x1x144xf32>
    %359 = stablehlo.slice %358 [0:1, 0:1, 0:96] : (tensor<1x1x144xf32>) -> tensor<1x1x96xf32>
    %360 = stablehlo.slice %358 [0:1, 0:1, 96:120] : (tensor<1x1x144xf32>) -> tensor<1x1x24xf32>
    %361 = stablehlo.slice %358 [0:1, 0:1, 120:144] : (tensor<1x1x144xf32>) -> tensor<1x1x24xf32>
    %362 = stablehlo.reshape %359 : (tensor<1x1x96xf32>) -> tensor<1x1x2x3x16xf32>
    %363 = stablehlo.reshape %332 : (tensor<1x1x6xf32>) -> tensor<1x1x2x3xf32>
    %364 = stablehlo.reshape %model.layers.1.mamba.dt_bias : (tensor<6xf32>) -> tensor<2x3xf32>
    %365 = stablehlo.broadcast_in_dim %364, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<1x1x2x3xf32>
    %366 = stablehlo.add %363, %365 : tensor<1x1x2x3xf32>
    %367 = stablehlo.maximum %366, %77 : tensor<1x1x2x3xf32>
    %368 = stablehlo.abs %366 : tensor<1x1x2x3xf32>
    %369 = stablehlo.negate %368 : tensor<1x1x2x3xf32>
    %370 = stablehlo.exponential %369 : tensor<1x1x2x3xf32>
    %371 = stablehlo.log_plus_one %370 : tensor<1x1x2x3xf32>
    %372 = stablehlo.add %367, %371 : tensor<1x1x2x3xf32>
    %373 = stablehlo.reshape %model.layers.1.mamba.A_log : (tensor<6xf32>) -> tensor<2x3xf32>
    %374 = stablehlo.exponential %373 : tensor<2x3xf32>
    %375 = stablehlo.negate %374 : tensor<2x3xf32>
    %376 = stablehlo.reshape %360 : (tensor<1x1x24xf32>) -> tensor<1x1x2x12xf32>
    %377 = stablehlo.reshape %361 : (tensor<1x1x24xf32>) -> tensor<1x1x2x12xf32>
    %378 = stablehlo.select %96, %372, %77 : (tensor<1x1x2x3xi1>, tensor<1x1x2x3xf32>, tensor<1x1x2x3xf32>) -> tensor<1x1x2x3xf32>
    %379 = stablehlo.reshape %378 : (tensor<1x1x2x3xf32>) -> tensor<1x1x2x3x1xf32>
    %380 = stablehlo.broadcast_in_dim %379, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x3x1xf32>) -> tensor<1x1x2x3x16xf32>
    %381 = stablehlo.multiply %362, %380 : tensor<1x1x2x3x16xf32>
    %382 = stablehlo.broadcast_in_dim %375, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<1x1x2x3xf32>
    %383 = stablehlo.multiply %378, %382 : tensor<1x1x2x3xf32>
    %384 = stablehlo.transpose %383, dims = [0, 2, 3, 1] : (tensor<1x1x2x3xf32>) -> tensor<1x2x3x1xf32>
    %385 = stablehlo.reshape %384 : (tensor<1x2x3x1xf32>) -> tensor<1x2x3x1x1xf32>
    %386 = stablehlo.select %108, %385, %107 : (tensor<1x2x3x1x1xi1>, tensor<1x2x3x1x1xf32>, tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1x1xf32>
    %387 = stablehlo.reduce(%386 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x3x1x1xf32>, tensor<f32>) -> tensor<1x2x3x1xf32>
    %388 = stablehlo.reshape %387 : (tensor<1x2x3x1xf32>) -> tensor<1x2x3x1x1xf32>
    %389 = stablehlo.exponential %388 : tensor<1x2x3x1x1xf32>
    %390 = stablehlo.reshape %389 : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1xf32>
    %391 = stablehlo.reshape %385 : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1x1x1xf32>
    %392 = stablehlo.select %120, %391, %119 : (tensor<1x2x3x1x1x1xi1>, tensor<1x2x3x1x1x1xf32>, tensor<1x2x3x1x1x1xf32>) -> tensor<1x2x3x1x1x1xf32>
    %393 = stablehlo.reduce(%392 init: %5) applies stablehlo.add across dimensions = [5] : (tensor<1x2x3x1x1x1xf32>, tensor<f32>) -> tensor<1x2x3x1x1xf32>
    %394 = stablehlo.reshape %393 : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1x1x1xf32>
    %395 = stablehlo.exponential %394 : tensor<1x2x3x1x1x1xf32>
    %396 = stablehlo.reshape %395 : (tensor<1x2x3x1x1x1xf32>) -> tensor<1x2x3x1x1xf32>
    %397 = stablehlo.select %108, %396, %107 : (tensor<1x2x3x1x1xi1>, tensor<1x2x3x1x1xf32>, tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1x1xf32>
    %398 = stablehlo.dot_general %377, %376, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3] : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x2x1x1xf32>
    %399 = stablehlo.reshape %398 : (tensor<1x2x1x1xf32>) -> tensor<1x2x1x1x1xf32>
    %400 = stablehlo.broadcast_in_dim %399, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x1x1xf32>) -> tensor<1x2x3x1x1xf32>
    %401 = stablehlo.multiply %400, %397 : tensor<1x2x3x1x1xf32>
    %402 = stablehlo.dot_general %401, %381, batching_dims = [0, 1, 2] x [0, 2, 3], contracting_dims = [4] x [1] : (tensor<1x2x3x1x1xf32>, tensor<1x1x2x3x16xf32>) -> tensor<1x2x3x1x16xf32>
    %403 = stablehlo.transpose %402, dims = [0, 3, 1, 2, 4] : (tensor<1x2x3x1x16xf32>) -> tensor<1x1x2x3x16xf32>
    %404 = stablehlo.dot_general %377, %model.layers.1.mamba.recurrent, batching_dims = [0, 2] x [0, 1], contracting_dims = [3] x [4] : (tensor<1x1x2x12xf32>, tensor<1x2x3x16x12xf32>) -> tensor<1x2x1x3x16xf32>
    %405 = stablehlo.transpose %404, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x3x16xf32>) -> tensor<1x1x2x3x16xf32>
    %406 = stablehlo.transpose %390, dims = [0, 3, 1, 2] : (tensor<1x2x3x1xf32>) -> tensor<1x1x2x3xf32>
    %407 = stablehlo.reshape %406 : (tensor<1x1x2x3xf32>) -> tensor<1x1x2x3x1xf32>
    %408 = stablehlo.broadcast_in_dim %407, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x3x1xf32>) -> tensor<1x1x2x3x16xf32>
    %409 = stablehlo.multiply %405, %408 : tensor<1x1x2x3x16xf32>
    %410 = stablehlo.add %403, %409 : tensor<1x1x2x3x16xf32>
    %411 = stablehlo.reshape %397 : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1xf32>
    %412 = stablehlo.transpose %411, dims = [0, 3, 1, 2] : (tensor<1x2x3x1xf32>) -> tensor<1x1x2x3xf32>
    %413 = stablehlo.reshape %412 : (tensor<1x1x2x3xf32>) -> tensor<1x1x2x3x1xf32>
    %414 = stablehlo.broadcast_in_dim %413, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x3x1xf32>) -> tensor<1x1x2x3x16xf32>
    %415 = stablehlo.multiply %381, %414 : tensor<1x1x2x3x16xf32>
    %416 = stablehlo.dot_general %415, %376, batching_dims = [0, 2] x [0, 2], contracting_dims = [1] x [1] : (tensor<1x1x2x3x16xf32>, tensor<1x1x2x12xf32>) -> tensor<1x2x3x16x12xf32>
    %417 = stablehlo.reshape %390 : (tensor<1x2x3x1xf32>) -> tensor<1x2x3x1x1xf32>
    %418 = stablehlo.broadcast_in_dim %417, dims = [0, 1, 2, 3, 4] : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x16x12xf32>
    %419 = stablehlo.multiply %model.layers.1.mamba.recurrent, %418 : tensor<1x2x3x16x12xf32>
    %420 = stablehlo.add %419, %416 : tensor<1x2x3x16x12xf32>
    %421 = stablehlo.reshape %model.layers.1.mamba.D : (tensor<6xf32>) -> tensor<2x3xf32>
    %422 = stablehlo.reshape %421 : (tensor<2x3xf32>) -> tensor<2x3x1xf32>
    %423 = stablehlo.broadcast_in_dim %422, dims = [2, 3, 4] : (tensor<2x3x1xf32>) -> tensor<1x1x2x3x16xf32>
    %424 = stablehlo.multiply %362, %423 : tensor<1x1x2x3x16xf32>
    %425 = stablehlo.add %410, %424 : tensor<1x1x2x3x16xf32>
    %426 = stablehlo.reshape %425 : (tensor<1x1x2x3x16xf32>) -> tensor<1x1x96xf32>
    %427 = stablehlo.reshape %426 : (tensor<1x1x96xf32>) -> tensor<1x1x2x48xf32>
    %428 = stablehlo.multiply %427, %427 : tensor<1x1x2x48xf32>
    %429 = stablehlo.reduce(%428 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x48xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %430 = stablehlo.reshape %429 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %431 = stablehlo.multiply %430, %160 : tensor<1x1x2x1xf32>
    %432 = stablehlo.add %431, %162 : tensor<1x1x2x1xf32>
    %433 = stablehlo.rsqrt %432 : tensor<1x1x2x1xf32>
    %434 = stablehlo.broadcast_in_dim %433, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x48xf32>
    %435 = stablehlo.multiply %427, %434 : tensor<1x1x2x48xf32>  // model.layers.1.mamba.norm.groups
    %436 = stablehlo.reshape %435 : (tensor<1x1x2x48xf32>) -> tensor<1x1x96xf32>
    %437 = stablehlo.broadcast_in_dim %model.layers.1.mamba.norm.weight, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %438 = stablehlo.multiply %436, %437 : tensor<1x1x96xf32>
    %439 = stablehlo.logistic %330 : tensor<1x1x96xf32>
    %440 = stablehlo.multiply %330, %439 : tensor<1x1x96xf32>
    %441 = stablehlo.multiply %438, %440 : tensor<1x1x96xf32>  // model.layers.1.mamba.norm
    %442 = stablehlo.reshape %441 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %443 = stablehlo.dot_general %model.layers.1.mamba.out_proj.weight, %442, contracting_dims = [1] x [1] : (tensor<40x96xf32>, tensor<1x96xf32>) -> tensor<40x1xf32>
    %444 = stablehlo.transpose %443, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %445 = stablehlo.reshape %444 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>  // model.layers.1.mamba.out_proj
    %446 = stablehlo.multiply %445, %177 : tensor<1x1x40xf32>
    %447 = stablehlo.multiply %321, %179 : tensor<1x1x40xf32>
    %448 = stablehlo.reshape %447 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %449 = stablehlo.dot_general %model.layers.1.self_attn.q_proj.weight, %448, contracting_dims = [1] x [1] : (tensor<56x40xf32>, tensor<1x40xf32>) -> tensor<56x1xf32>
    %450 = stablehlo.transpose %449, dims = [1, 0] : (tensor<56x1xf32>) -> tensor<1x56xf32>
    %451 = stablehlo.reshape %450 : (tensor<1x56xf32>) -> tensor<1x1x56xf32>
    %452 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_proj.bias, dims = [2] : (tensor<56xf32>) -> tensor<1x1x56xf32>
    %453 = stablehlo.add %451, %452 : tensor<1x1x56xf32>  // model.layers.1.self_attn.q_proj
    %454 = stablehlo.reshape %453 : (tensor<1x1x56xf32>) -> tensor<1x1x4x14xf32>
    %455 = stablehlo.dot_general %model.layers.1.self_attn.k_proj.weight, %448, contracting_dims = [1] x [1] : (tensor<28x40xf32>, tensor<1x40xf32>) -> tensor<28x1xf32>
    %456 = stablehlo.transpose %455, dims = [1, 0] : (tensor<28x1xf32>) -> tensor<1x28xf32>
    %457 = stablehlo.reshape %456 : (tensor<1x28xf32>) -> tensor<1x1x28xf32>
    %458 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_proj.bias, dims = [2] : (tensor<28xf32>) -> tensor<1x1x28xf32>
    %459 = stablehlo.add %457, %458 : tensor<1x1x28xf32>  // model.layers.1.self_attn.k_proj
    %460 = stablehlo.reshape %459 : (tensor<1x1x28xf32>) -> tensor<1x1x2x14xf32>
    %461 = stablehlo.dot_general %model.layers.1.self_attn.v_proj.weight, %448, contracting_dims = [1] x [1] : (tensor<28x40xf32>, tensor<1x40xf32>) -> tensor<28x1xf32>
    %462 = stablehlo.transpose %461, dims = [1, 0] : (tensor<28x1xf32>) -> tensor<1x28xf32>
    %463 = stablehlo.reshape %462 : (tensor<1x28xf32>) -> tensor<1x1x28xf32>
    %464 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.v_proj.bias, dims = [2] : (tensor<28xf32>) -> tensor<1x1x28xf32>
    %465 = stablehlo.add %463, %464 : tensor<1x1x28xf32>  // model.layers.1.self_attn.v_proj
    %466 = stablehlo.reshape %465 : (tensor<1x1x28xf32>) -> tensor<1x1x2x14xf32>
    %467 = stablehlo.multiply %460, %200 : tensor<1x1x2x14xf32>
    %468 = stablehlo.reshape %454 : (tensor<1x1x4x14xf32>) -> tensor<1x1x4x2x7xf32>
    %469 = stablehlo.slice %468 [0:1, 0:1, 0:4, 0:1, 0:7] : (tensor<1x1x4x2x7xf32>) -> tensor<1x1x4x1x7xf32>
    %470 = stablehlo.broadcast_in_dim %469, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x7xf32>) -> tensor<1x1x4x2x7xf32>
    %471 = stablehlo.multiply %470, %212 : tensor<1x1x4x2x7xf32>
    %472 = stablehlo.slice %468 [0:1, 0:1, 0:4, 1:2, 0:7] : (tensor<1x1x4x2x7xf32>) -> tensor<1x1x4x1x7xf32>
    %473 = stablehlo.broadcast_in_dim %472, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x7xf32>) -> tensor<1x1x4x2x7xf32>
    %474 = stablehlo.multiply %473, %217 : tensor<1x1x4x2x7xf32>
    %475 = stablehlo.add %471, %474 : tensor<1x1x4x2x7xf32>
    %476 = stablehlo.reshape %475 : (tensor<1x1x4x2x7xf32>) -> tensor<1x1x4x14xf32>
    %477 = stablehlo.reshape %467 : (tensor<1x1x2x14xf32>) -> tensor<1x1x2x2x7xf32>
    %478 = stablehlo.slice %477 [0:1, 0:1, 0:2, 0:1, 0:7] : (tensor<1x1x2x2x7xf32>) -> tensor<1x1x2x1x7xf32>
    %479 = stablehlo.broadcast_in_dim %478, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x7xf32>) -> tensor<1x1x2x2x7xf32>
    %480 = stablehlo.multiply %479, %224 : tensor<1x1x2x2x7xf32>
    %481 = stablehlo.slice %477 [0:1, 0:1, 0:2, 1:2, 0:7] : (tensor<1x1x2x2x7xf32>) -> tensor<1x1x2x1x7xf32>
    %482 = stablehlo.broadcast_in_dim %481, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x7xf32>) -> tensor<1x1x2x2x7xf32>
    %483 = stablehlo.multiply %482, %228 : tensor<1x1x2x2x7xf32>
    %484 = stablehlo.add %480, %483 : tensor<1x1x2x2x7xf32>
    %485 = stablehlo.reshape %484 : (tensor<1x1x2x2x7xf32>) -> tensor<1x1x2x14xf32>
    %486 = stablehlo.transpose %485, dims = [0, 2, 3, 1] : (tensor<1x1x2x14xf32>) -> tensor<1x2x14x1xf32>
    %487 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %486, %233, %233, %233, %234 : (tensor<1x2x14x256xf32>, tensor<1x2x14x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x14x256xf32>
    %488 = stablehlo.transpose %466, dims = [0, 2, 1, 3] : (tensor<1x1x2x14xf32>) -> tensor<1x2x1x14xf32>
    %489 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %488, %233, %233, %234, %233 : (tensor<1x2x256x14xf32>, tensor<1x2x1x14xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x14xf32>
    %490 = stablehlo.reshape %476 : (tensor<1x1x4x14xf32>) -> tensor<1x1x2x2x14xf32>
    %491 = stablehlo.dot_general %490, %487, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x14xf32>, tensor<1x2x14x256xf32>) -> tensor<1x2x1x2x256xf32>
    %492 = stablehlo.multiply %491, %240 : tensor<1x2x1x2x256xf32>
    %493 = stablehlo.select %252, %492, %251 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %494 = stablehlo.reduce(%493 init: %254) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %495 = stablehlo.reshape %494 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %496 = stablehlo.broadcast_in_dim %495, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %497 = stablehlo.subtract %493, %496 : tensor<1x2x1x2x256xf32>
    %498 = stablehlo.exponential %497 : tensor<1x2x1x2x256xf32>
    %499 = stablehlo.reduce(%498 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %500 = stablehlo.reshape %499 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %501 = stablehlo.broadcast_in_dim %500, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %502 = stablehlo.divide %498, %501 : tensor<1x2x1x2x256xf32>
    %503 = stablehlo.dot_general %502, %489, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x14xf32>) -> tensor<1x2x1x2x14xf32>
    %504 = stablehlo.transpose %503, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x14xf32>) -> tensor<1x1x2x2x14xf32>
    %505 = stablehlo.reshape %504 : (tensor<1x1x2x2x14xf32>) -> tensor<1x1x56xf32>
    %506 = stablehlo.reshape %505 : (tensor<1x1x56xf32>) -> tensor<1x56xf32>
    %507 = stablehlo.dot_general %model.layers.1.self_attn.o_proj.weight, %506, contracting_dims = [1] x [1] : (tensor<40x56xf32>, tensor<1x56xf32>) -> tensor<40x1xf32>
    %508 = stablehlo.transpose %507, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %509 = stablehlo.reshape %508 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>
    %510 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %511 = stablehlo.add %509, %510 : tensor<1x1x40xf32>  // model.layers.1.self_attn.o_proj
    %512 = stablehlo.multiply %511, %273 : tensor<1x1x40xf32>
    %513 = stablehlo.add %446, %512 : tensor<1x1x40xf32>
    %514 = stablehlo.add %311, %513 : tensor<1x1x40xf32>
    %515 = stablehlo.multiply %514, %514 : tensor<1x1x40xf32>
    %516 = stablehlo.reduce(%515 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x40xf32>, tensor<f32>) -> tensor<1x1xf32>
    %517 = stablehlo.reshape %516 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %518 = stablehlo.multiply %517, %8 : tensor<1x1x1xf32>
    %519 = stablehlo.add %518, %10 : tensor<1x1x1xf32>
    %520 = stablehlo.rsqrt %519 : tensor<1x1x1xf32>
    %521 = stablehlo.broadcast_in_dim %520, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x40xf32>
    %522 = stablehlo.multiply %514, %521 : tensor<1x1x40xf32>
    %523 = stablehlo.broadcast_in_dim %model.layers.1.pre_ff_layernorm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %524 = stablehlo.multiply %522, %523 : tensor<1x1x40xf32>  // model.layers.1.pre_ff_layernorm
    %525 = stablehlo.reshape %524 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %526 = stablehlo.dot_general %model.layers.1.feed_forward.gate_proj.weight, %525, contracting_dims = [1] x [1] : (tensor<72x40xf32>, tensor<1x40xf32>) -> tensor<72x1xf32>
    %527 = stablehlo.transpose %526, dims = [1, 0] : (tensor<72x1xf32>) -> tensor<1x72xf32>
    %528 = stablehlo.reshape %527 : (tensor<1x72xf32>) -> tensor<1x1x72xf32>
    %529 = stablehlo.broadcast_in_dim %model.layers.1.feed_forward.gate_proj.bias, dims = [2] : (tensor<72xf32>) -> tensor<1x1x72xf32>
    %530 = stablehlo.add %528, %529 : tensor<1x1x72xf32>  // model.layers.1.feed_forward.gate_proj
    %531 = stablehlo.multiply %530, %293 : tensor<1x1x72xf32>
    %532 = stablehlo.logistic %531 : tensor<1x1x72xf32>
    %533 = stablehlo.multiply %531, %532 : tensor<1x1x72xf32>  // model.layers.1.feed_forward.act_fn
    %534 = stablehlo.dot_general %model.layers.1.feed_forward.up_proj.weight, %525, contracting_dims = [1] x [1] : (tensor<72x40xf32>, tensor<1x40xf32>) -> tensor<72x1xf32>
    %535 = stablehlo.transpose %534, dims = [1, 0] : (tensor<72x1xf32>) -> tensor<1x72xf32>
    %536 = stablehlo.reshape %535 : (tensor<1x72xf32>) -> tensor<1x1x72xf32>
    %537 = stablehlo.broadcast_in_dim %model.layers.1.feed_forward.up_proj.bias, dims = [2] : (tensor<72xf32>) -> tensor<1x1x72xf32>
    %538 = stablehlo.add %536, %537 : tensor<1x1x72xf32>  // model.layers.1.feed_forward.up_proj
    %539 = stablehlo.multiply %533, %538 : tensor<1x1x72xf32>
    %540 = stablehlo.reshape %539 : (tensor<1x1x72xf32>) -> tensor<1x72xf32>
    %541 = stablehlo.dot_general %model.layers.1.feed_forward.down_proj.weight, %540, contracting_dims = [1] x [1] : (tensor<40x72xf32>, tensor<1x72xf32>) -> tensor<40x1xf32>
    %542 = stablehlo.transpose %541, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %543 = stablehlo.reshape %542 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>
    %544 = stablehlo.broadcast_in_dim %model.layers.1.feed_forward.down_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %545 = stablehlo.add %543, %544 : tensor<1x1x40xf32>  // model.layers.1.feed_forward.down_proj
    %546 = stablehlo.multiply %545, %309 : tensor<1x1x40xf32>
    %547 = stablehlo.add %514, %546 : tensor<1x1x40xf32>  // model.layers.1
    %548 = stablehlo.multiply %547, %547 : tensor<1x1x40xf32>
    %549 = stablehlo.reduce(%548 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x40xf32>, tensor<f32>) -> tensor<1x1xf32>
    %550 = stablehlo.reshape %549 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %551 = stablehlo.multiply %550, %8 : tensor<1x1x1xf32>
    %552 = stablehlo.add %551, %10 : tensor<1x1x1xf32>
    %553 = stablehlo.rsqrt %552 : tensor<1x1x1xf32>
    %554 = stablehlo.broadcast_in_dim %553, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x40xf32>
    %555 = stablehlo.multiply %547, %554 : tensor<1x1x40xf32>
    %556 = stablehlo.broadcast_in_dim %model.final_layernorm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %557 = stablehlo.multiply %555, %556 : tensor<1x1x40xf32>  // model.final_layernorm
    %558 = stablehlo.reshape %557 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %559 = stablehlo.dot_general %lm_head.weight, %558, contracting_dims = [1] x [1] : (tensor<311x40xf32>, tensor<1x40xf32>) -> tensor<311x1xf32>
    %560 = stablehlo.transpose %559, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %561 = stablehlo.reshape %560 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    %562 = stablehlo.constant dense<1.29999995e0> : tensor<1x1x311xf32>
    %563 = stablehlo.multiply %561, %562 : tensor<1x1x311xf32>
    return %563, %46, %149, %235, %237, %336, %420, %487, %489 : tensor<1x1x311xf32>, tensor<1x2x144xf32>, tensor<1x2x3x16x12xf32>, tensor<1x2x14x256xf32>, tensor<1x2x256x14xf32>, tensor<1x2x144xf32>, tensor<1x2x3x16x12xf32>, tensor<1x2x14x256xf32>, tensor<1x2x256x14xf32>
  }
}
