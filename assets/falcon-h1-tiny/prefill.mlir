module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x40xf32>,
    %tokens: tensor<1x16xi32>,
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
  ) -> (tensor<1x16x311xf32>, tensor<1x2x144xf32>, tensor<1x2x3x16x12xf32>, tensor<1x2x14x256xf32>, tensor<1x2x256x14xf32>, tensor<1x2x144xf32>, tensor<1x2x3x16x12xf32>, tensor<1x2x14x256xf32>, tensor<1x2x256x14xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%model.embed_tokens.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 40>}> : (tensor<311x40xf32>, tensor<16x1xi32>) -> tensor<16x40xf32>
    %2 = stablehlo.reshape %1 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>  // model.embed_tokens
    %3 = stablehlo.constant dense<2.50000000e0> : tensor<1x16x40xf32>
    %4 = stablehlo.multiply %2, %3 : tensor<1x16x40xf32>
    %5 = stablehlo.multiply %4, %4 : tensor<1x16x40xf32>
    %6 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %7 = stablehlo.reduce(%5 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x40xf32>, tensor<f32>) -> tensor<1x16xf32>
    %8 = stablehlo.reshape %7 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %9 = stablehlo.constant dense<2.50000004e-2> : tensor<1x16x1xf32>
    %10 = stablehlo.multiply %8, %9 : tensor<1x16x1xf32>
    %11 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1xf32>
    %12 = stablehlo.add %10, %11 : tensor<1x16x1xf32>
    %13 = stablehlo.rsqrt %12 : tensor<1x16x1xf32>
    %14 = stablehlo.broadcast_in_dim %13, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x40xf32>
    %15 = stablehlo.multiply %4, %14 : tensor<1x16x40xf32>
    %16 = stablehlo.broadcast_in_dim %model.layers.0.input_layernorm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %17 = stablehlo.multiply %15, %16 : tensor<1x16x40xf32>  // model.layers.0.input_layernorm
    %18 = stablehlo.constant dense<8.00000012e-1> : tensor<1x16x40xf32>
    %19 = stablehlo.multiply %17, %18 : tensor<1x16x40xf32>
    %20 = stablehlo.reshape %19 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %21 = stablehlo.dot_general %20, %model.layers.0.mamba.in_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<246x40xf32>) -> tensor<16x246xf32>
    %22 = stablehlo.reshape %21 : (tensor<16x246xf32>) -> tensor<1x16x246xf32>
    %23 = stablehlo.broadcast_in_dim %model.layers.0.mamba.in_proj.bias, dims = [2] : (tensor<246xf32>) -> tensor<1x16x246xf32>
    %24 = stablehlo.add %22, %23 : tensor<1x16x246xf32>  // model.layers.0.mamba.in_proj
    %25 = stablehlo.broadcast_in_dim %ssm_multipliers, dims = [2] : (tensor<246xf32>) -> tensor<1x16x246xf32>
    %26 = stablehlo.multiply %24, %25 : tensor<1x16x246xf32>
    %27 = stablehlo.slice %26 [0:1, 0:16, 0:96] : (tensor<1x16x246xf32>) -> tensor<1x16x96xf32>
    %28 = stablehlo.slice %26 [0:1, 0:16, 96:240] : (tensor<1x16x246xf32>) -> tensor<1x16x144xf32>
    %29 = stablehlo.slice %26 [0:1, 0:16, 240:246] : (tensor<1x16x246xf32>) -> tensor<1x16x6xf32>
    %30 = stablehlo.concatenate %model.layers.0.mamba.conv1d.history, %28, dim = 1 : (tensor<1x2x144xf32>, tensor<1x16x144xf32>) -> tensor<1x18x144xf32>
    %31 = stablehlo.subtract %extent, %start : tensor<1xi32>
    %32 = stablehlo.constant dense<16> : tensor<1xi32>
    %33 = stablehlo.minimum %31, %32 : tensor<1xi32>
    %34 = stablehlo.iota dim = 0 : tensor<1xi32>
    %35 = stablehlo.constant dense<18> : tensor<1xi32>
    %36 = stablehlo.multiply %34, %35 : tensor<1xi32>
    %37 = stablehlo.add %36, %33 : tensor<1xi32>
    %38 = stablehlo.reshape %30 : (tensor<1x18x144xf32>) -> tensor<18x144xf32>
    %39 = stablehlo.reshape %37 : (tensor<1xi32>) -> tensor<1x1xi32>
    %40 = stablehlo.iota dim = 0 : tensor<2xi32>
    %41 = stablehlo.broadcast_in_dim %39, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x2xi32>
    %42 = stablehlo.broadcast_in_dim %40, dims = [1] : (tensor<2xi32>) -> tensor<1x2xi32>
    %43 = stablehlo.add %41, %42 : tensor<1x2xi32>
    %44 = stablehlo.reshape %43 : (tensor<1x2xi32>) -> tensor<2x1xi32>
    %45 = "stablehlo.gather"(%38, %44) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 144>}> : (tensor<18x144xf32>, tensor<2x1xi32>) -> tensor<2x144xf32>
    %46 = stablehlo.reshape %45 : (tensor<2x144xf32>) -> tensor<1x2x144xf32>
    %47 = stablehlo.reshape %model.layers.0.mamba.conv1d.weight : (tensor<144x1x3xf32>) -> tensor<144x3xf32>
    %48 = stablehlo.slice %30 [0:1, 0:16, 0:144] : (tensor<1x18x144xf32>) -> tensor<1x16x144xf32>
    %49 = stablehlo.slice %47 [0:144, 0:1] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %50 = stablehlo.reshape %49 : (tensor<144x1xf32>) -> tensor<144xf32>
    %51 = stablehlo.broadcast_in_dim %50, dims = [2] : (tensor<144xf32>) -> tensor<1x16x144xf32>
    %52 = stablehlo.multiply %48, %51 : tensor<1x16x144xf32>
    %53 = stablehlo.slice %30 [0:1, 1:17, 0:144] : (tensor<1x18x144xf32>) -> tensor<1x16x144xf32>
    %54 = stablehlo.slice %47 [0:144, 1:2] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %55 = stablehlo.reshape %54 : (tensor<144x1xf32>) -> tensor<144xf32>
    %56 = stablehlo.broadcast_in_dim %55, dims = [2] : (tensor<144xf32>) -> tensor<1x16x144xf32>
    %57 = stablehlo.multiply %53, %56 : tensor<1x16x144xf32>
    %58 = stablehlo.add %52, %57 : tensor<1x16x144xf32>
    %59 = stablehlo.slice %30 [0:1, 2:18, 0:144] : (tensor<1x18x144xf32>) -> tensor<1x16x144xf32>
    %60 = stablehlo.slice %47 [0:144, 2:3] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %61 = stablehlo.reshape %60 : (tensor<144x1xf32>) -> tensor<144xf32>
    %62 = stablehlo.broadcast_in_dim %61, dims = [2] : (tensor<144xf32>) -> tensor<1x16x144xf32>
    %63 = stablehlo.multiply %59, %62 : tensor<1x16x144xf32>
    %64 = stablehlo.add %58, %63 : tensor<1x16x144xf32>
    %65 = stablehlo.broadcast_in_dim %model.layers.0.mamba.conv1d.bias, dims = [2] : (tensor<144xf32>) -> tensor<1x16x144xf32>
    %66 = stablehlo.add %64, %65 : tensor<1x16x144xf32>
    %67 = stablehlo.logistic %66 : tensor<1x16x144xf32>
    %68 = stablehlo.multiply %66, %67 : tensor<1x16x144xf32>
    %69 = stablehlo.slice %68 [0:1, 0:16, 0:96] : (tensor<1x16x144xf32>) -> tensor<1x16x96xf32>
    %70 = stablehlo.slice %68 [0:1, 0:16, 96:120] : (tensor<1x16x144xf32>) -> tensor<1x16x24xf32>
    %71 = stablehlo.slice %68 [0:1, 0:16, 120:144] : (tensor<1x16x144xf32>) -> tensor<1x16x24xf32>
    %72 = stablehlo.reshape %69 : (tensor<1x16x96xf32>) -> tensor<1x16x2x3x16xf32>
    %73 = stablehlo.reshape %29 : (tensor<1x16x6xf32>) -> tensor<1x16x2x3xf32>
    %74 = stablehlo.reshape %model.layers.0.mamba.dt_bias : (tensor<6xf32>) -> tensor<2x3xf32>
    %75 = stablehlo.broadcast_in_dim %74, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<1x16x2x3xf32>
    %76 = stablehlo.add %73, %75 : tensor<1x16x2x3xf32>
    %77 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x2x3xf32>
    %78 = stablehlo.maximum %76, %77 : tensor<1x16x2x3xf32>
    %79 = stablehlo.abs %76 : tensor<1x16x2x3xf32>
    %80 = stablehlo.negate %79 : tensor<1x16x2x3xf32>
    %81 = stablehlo.exponential %80 : tensor<1x16x2x3xf32>
    %82 = stablehlo.log_plus_one %81 : tensor<1x16x2x3xf32>
    %83 = stablehlo.add %78, %82 : tensor<1x16x2x3xf32>
    %84 = stablehlo.reshape %model.layers.0.mamba.A_log : (tensor<6xf32>) -> tensor<2x3xf32>
    %85 = stablehlo.exponential %84 : tensor<2x3xf32>
    %86 = stablehlo.negate %85 : tensor<2x3xf32>
    %87 = stablehlo.reshape %70 : (tensor<1x16x24xf32>) -> tensor<1x16x2x12xf32>
    %88 = stablehlo.reshape %71 : (tensor<1x16x24xf32>) -> tensor<1x16x2x12xf32>
    %89 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %90 = stablehlo.iota dim = 0 : tensor<16xi32>
    %91 = stablehlo.broadcast_in_dim %89, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %92 = stablehlo.broadcast_in_dim %90, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %93 = stablehlo.add %91, %92 : tensor<1x16xi32>
    %94 = stablehlo.reshape %extent : (tensor<1xi32>) -> tensor<1x1xi32>
    %95 = stablehlo.broadcast_in_dim %94, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %96 = stablehlo.compare LT, %93, %95 : (tensor<1x16xi32>, tensor<1x16xi32>) -> tensor<1x16xi1>
    %97 = stablehlo.reshape %96 : (tensor<1x16xi1>) -> tensor<1x16x1xi1>
    %98 = stablehlo.reshape %97 : (tensor<1x16x1xi1>) -> tensor<1x16x1x1xi1>
    %99 = stablehlo.broadcast_in_dim %98, dims = [0, 1, 2, 3] : (tensor<1x16x1x1xi1>) -> tensor<1x16x2x3xi1>
    %100 = stablehlo.select %99, %83, %77 : (tensor<1x16x2x3xi1>, tensor<1x16x2x3xf32>, tensor<1x16x2x3xf32>) -> tensor<1x16x2x3xf32>
    %101 = stablehlo.reshape %100 : (tensor<1x16x2x3xf32>) -> tensor<1x16x2x3x1xf32>
    %102 = stablehlo.broadcast_in_dim %101, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x3x1xf32>) -> tensor<1x16x2x3x16xf32>
    %103 = stablehlo.multiply %72, %102 : tensor<1x16x2x3x16xf32>
    %104 = stablehlo.broadcast_in_dim %86, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<1x16x2x3xf32>
    %105 = stablehlo.multiply %100, %104 : tensor<1x16x2x3xf32>
    %106 = stablehlo.transpose %105, dims = [0, 2, 3, 1] : (tensor<1x16x2x3xf32>) -> tensor<1x2x3x16xf32>
    %107 = stablehlo.reshape %90 : (tensor<16xi32>) -> tensor<16x1xi32>
    %108 = stablehlo.broadcast_in_dim %90, dims = [1] : (tensor<16xi32>) -> tensor<16x16xi32>
    %109 = stablehlo.broadcast_in_dim %107, dims = [0, 1] : (tensor<16x1xi32>) -> tensor<16x16xi32>
    %110 = stablehlo.compare LE, %108, %109 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %111 = stablehlo.reshape %106 : (tensor<1x2x3x16xf32>) -> tensor<1x2x3x1x16xf32>
    %112 = stablehlo.broadcast_in_dim %111, dims = [0, 1, 2, 3, 4] : (tensor<1x2x3x1x16xf32>) -> tensor<1x2x3x16x16xf32>
    %113 = stablehlo.constant dense<0.00000000e0> : tensor<1x2x3x16x16xf32>
    %114 = stablehlo.broadcast_in_dim %110, dims = [3, 4] : (tensor<16x16xi1>) -> tensor<1x2x3x16x16xi1>
    %115 = stablehlo.select %114, %112, %113 : (tensor<1x2x3x16x16xi1>, tensor<1x2x3x16x16xf32>, tensor<1x2x3x16x16xf32>) -> tensor<1x2x3x16x16xf32>
    %116 = stablehlo.reduce(%115 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<1x2x3x16x16xf32>, tensor<f32>) -> tensor<1x2x3x16xf32>
    %117 = stablehlo.reshape %116 : (tensor<1x2x3x16xf32>) -> tensor<1x2x3x16x1xf32>
    %118 = stablehlo.exponential %117 : tensor<1x2x3x16x1xf32>
    %119 = stablehlo.reshape %118 : (tensor<1x2x3x16x1xf32>) -> tensor<1x2x3x16xf32>
    %120 = stablehlo.reshape %110 : (tensor<16x16xi1>) -> tensor<16x1x16xi1>
    %121 = stablehlo.compare GT, %108, %109 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %122 = stablehlo.broadcast_in_dim %120, dims = [0, 1, 2] : (tensor<16x1x16xi1>) -> tensor<16x16x16xi1>
    %123 = stablehlo.broadcast_in_dim %121, dims = [1, 2] : (tensor<16x16xi1>) -> tensor<16x16x16xi1>
    %124 = stablehlo.and %122, %123 : tensor<16x16x16xi1>
    %125 = stablehlo.reshape %111 : (tensor<1x2x3x1x16xf32>) -> tensor<1x2x3x1x1x16xf32>
    %126 = stablehlo.broadcast_in_dim %125, dims = [0, 1, 2, 3, 4, 5] : (tensor<1x2x3x1x1x16xf32>) -> tensor<1x2x3x16x16x16xf32>
    %127 = stablehlo.constant dense<0.00000000e0> : tensor<1x2x3x16x16x16xf32>
    %128 = stablehlo.broadcast_in_dim %124, dims = [3, 4, 5] : (tensor<16x16x16xi1>) -> tensor<1x2x3x16x16x16xi1>
    %129 = stablehlo.select %128, %126, %127 : (tensor<1x2x3x16x16x16xi1>, tensor<1x2x3x16x16x16xf32>, tensor<1x2x3x16x16x16xf32>) -> tensor<1x2x3x16x16x16xf32>
    %130 = stablehlo.reduce(%129 init: %6) applies stablehlo.add across dimensions = [5] : (tensor<1x2x3x16x16x16xf32>, tensor<f32>) -> tensor<1x2x3x16x16xf32>
    %131 = stablehlo.reshape %130 : (tensor<1x2x3x16x16xf32>) -> tensor<1x2x3x16x16x1xf32>
    %132 = stablehlo.exponential %131 : tensor<1x2x3x16x16x1xf32>
    %133 = stablehlo.reshape %132 : (tensor<1x2x3x16x16x1xf32>) -> tensor<1x2x3x16x16xf32>
    %134 = stablehlo.select %114, %133, %113 : (tensor<1x2x3x16x16xi1>, tensor<1x2x3x16x16xf32>, tensor<1x2x3x16x16xf32>) -> tensor<1x2x3x16x16xf32>
    %135 = stablehlo.dot_general %88, %87, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3] : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x2x16x16xf32>
    %136 = stablehlo.reshape %135 : (tensor<1x2x16x16xf32>) -> tensor<1x2x1x16x16xf32>
    %137 = stablehlo.broadcast_in_dim %136, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x16x16xf32>) -> tensor<1x2x3x16x16xf32>
    %138 = stablehlo.multiply %137, %134 : tensor<1x2x3x16x16xf32>
    %139 = stablehlo.dot_general %138, %103, batching_dims = [0, 1, 2] x [0, 2, 3], contracting_dims = [4] x [1] : (tensor<1x2x3x16x16xf32>, tensor<1x16x2x3x16xf32>) -> tensor<1x2x3x16x16xf32>
    %140 = stablehlo.transpose %139, dims = [0, 3, 1, 2, 4] : (tensor<1x2x3x16x16xf32>) -> tensor<1x16x2x3x16xf32>
    %141 = stablehlo.dot_general %88, %model.layers.0.mamba.recurrent, batching_dims = [0, 2] x [0, 1], contracting_dims = [3] x [4] : (tensor<1x16x2x12xf32>, tensor<1x2x3x16x12xf32>) -> tensor<1x2x16x3x16xf32>
    %142 = stablehlo.transpose %141, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x3x16xf32>) -> tensor<1x16x2x3x16xf32>
    %143 = stablehlo.transpose %119, dims = [0, 3, 1, 2] : (tensor<1x2x3x16xf32>) -> tensor<1x16x2x3xf32>
    %144 = stablehlo.reshape %143 : (tensor<1x16x2x3xf32>) -> tensor<1x16x2x3x1xf32>
    %145 = stablehlo.broadcast_in_dim %144, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x3x1xf32>) -> tensor<1x16x2x3x16xf32>
    %146 = stablehlo.multiply %142, %145 : tensor<1x16x2x3x16xf32>
    %147 = stablehlo.add %140, %146 : tensor<1x16x2x3x16xf32>
    %148 = stablehlo.slice %134 [0:1, 0:2, 0:3, 15:16, 0:16] : (tensor<1x2x3x16x16xf32>) -> tensor<1x2x3x1x16xf32>
    %149 = stablehlo.reshape %148 : (tensor<1x2x3x1x16xf32>) -> tensor<1x2x3x16xf32>
    %150 = stablehlo.transpose %149, dims = [0, 3, 1, 2] : (tensor<1x2x3x16xf32>) -> tensor<1x16x2x3xf32>
    %151 = stablehlo.reshape %150 : (tensor<1x16x2x3xf32>) -> tensor<1x16x2x3x1xf32>
    %152 = stablehlo.broadcast_in_dim %151, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x3x1xf32>) -> tensor<1x16x2x3x16xf32>
    %153 = stablehlo.multiply %103, %152 : tensor<1x16x2x3x16xf32>
    %154 = stablehlo.dot_general %153, %87, batching_dims = [0, 2] x [0, 2], contracting_dims = [1] x [1] : (tensor<1x16x2x3x16xf32>, tensor<1x16x2x12xf32>) -> tensor<1x2x3x16x12xf32>
    %155 = stablehlo.slice %119 [0:1, 0:2, 0:3, 15:16] : (tensor<1x2x3x16xf32>) -> tensor<1x2x3x1xf32>
    %156 = stablehlo.reshape %155 : (tensor<1x2x3x1xf32>) -> tensor<1x2x3x1x1xf32>
    %157 = stablehlo.broadcast_in_dim %156, dims = [0, 1, 2, 3, 4] : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x16x12xf32>
    %158 = stablehlo.multiply %model.layers.0.mamba.recurrent, %157 : tensor<1x2x3x16x12xf32>
    %159 = stablehlo.add %158, %154 : tensor<1x2x3x16x12xf32>
    %160 = stablehlo.reshape %model.layers.0.mamba.D : (tensor<6xf32>) -> tensor<2x3xf32>
    %161 = stablehlo.reshape %160 : (tensor<2x3xf32>) -> tensor<2x3x1xf32>
    %162 = stablehlo.broadcast_in_dim %161, dims = [2, 3, 4] : (tensor<2x3x1xf32>) -> tensor<1x16x2x3x16xf32>
    %163 = stablehlo.multiply %72, %162 : tensor<1x16x2x3x16xf32>
    %164 = stablehlo.add %147, %163 : tensor<1x16x2x3x16xf32>
    %165 = stablehlo.reshape %164 : (tensor<1x16x2x3x16xf32>) -> tensor<1x16x96xf32>
    %166 = stablehlo.reshape %165 : (tensor<1x16x96xf32>) -> tensor<1x16x2x48xf32>
    %167 = stablehlo.multiply %166, %166 : tensor<1x16x2x48xf32>
    %168 = stablehlo.reduce(%167 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x48xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %169 = stablehlo.reshape %168 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %170 = stablehlo.constant dense<2.08333340e-2> : tensor<1x16x2x1xf32>
    %171 = stablehlo.multiply %169, %170 : tensor<1x16x2x1xf32>
    %172 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x2x1xf32>
    %173 = stablehlo.add %171, %172 : tensor<1x16x2x1xf32>
    %174 = stablehlo.rsqrt %173 : tensor<1x16x2x1xf32>
    %175 = stablehlo.broadcast_in_dim %174, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x48xf32>
    %176 = stablehlo.multiply %166, %175 : tensor<1x16x2x48xf32>  // model.layers.0.mamba.norm.groups
    %177 = stablehlo.reshape %176 : (tensor<1x16x2x48xf32>) -> tensor<1x16x96xf32>
    %178 = stablehlo.broadcast_in_dim %model.layers.0.mamba.norm.weight, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %179 = stablehlo.multiply %177, %178 : tensor<1x16x96xf32>
    %180 = stablehlo.logistic %27 : tensor<1x16x96xf32>
    %181 = stablehlo.multiply %27, %180 : tensor<1x16x96xf32>
    %182 = stablehlo.multiply %179, %181 : tensor<1x16x96xf32>  // model.layers.0.mamba.norm
    %183 = stablehlo.reshape %182 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %184 = stablehlo.dot_general %183, %model.layers.0.mamba.out_proj.weight, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<40x96xf32>) -> tensor<16x40xf32>
    %185 = stablehlo.reshape %184 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>  // model.layers.0.mamba.out_proj
    %186 = stablehlo.constant dense<8.50000024e-1> : tensor<1x16x40xf32>
    %187 = stablehlo.multiply %185, %186 : tensor<1x16x40xf32>
    %188 = stablehlo.constant dense<1.20000005e0> : tensor<1x16x40xf32>
    %189 = stablehlo.multiply %17, %188 : tensor<1x16x40xf32>
    %190 = stablehlo.reshape %189 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %191 = stablehlo.dot_general %190, %model.layers.0.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<56x40xf32>) -> tensor<16x56xf32>
    %192 = stablehlo.reshape %191 : (tensor<16x56xf32>) -> tensor<1x16x56xf32>
    %193 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.q_proj.bias, dims = [2] : (tensor<56xf32>) -> tensor<1x16x56xf32>
    %194 = stablehlo.add %192, %193 : tensor<1x16x56xf32>  // model.layers.0.self_attn.q_proj
    %195 = stablehlo.reshape %194 : (tensor<1x16x56xf32>) -> tensor<1x16x4x14xf32>
    %196 = stablehlo.dot_general %190, %model.layers.0.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<28x40xf32>) -> tensor<16x28xf32>
    %197 = stablehlo.reshape %196 : (tensor<16x28xf32>) -> tensor<1x16x28xf32>
    %198 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.k_proj.bias, dims = [2] : (tensor<28xf32>) -> tensor<1x16x28xf32>
    %199 = stablehlo.add %197, %198 : tensor<1x16x28xf32>  // model.layers.0.self_attn.k_proj
    %200 = stablehlo.reshape %199 : (tensor<1x16x28xf32>) -> tensor<1x16x2x14xf32>
    %201 = stablehlo.dot_general %190, %model.layers.0.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<28x40xf32>) -> tensor<16x28xf32>
    %202 = stablehlo.reshape %201 : (tensor<16x28xf32>) -> tensor<1x16x28xf32>
    %203 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.v_proj.bias, dims = [2] : (tensor<28xf32>) -> tensor<1x16x28xf32>
    %204 = stablehlo.add %202, %203 : tensor<1x16x28xf32>  // model.layers.0.self_attn.v_proj
    %205 = stablehlo.reshape %204 : (tensor<1x16x28xf32>) -> tensor<1x16x2x14xf32>
    %206 = stablehlo.constant dense<6.99999988e-1> : tensor<1x16x2x14xf32>
    %207 = stablehlo.multiply %200, %206 : tensor<1x16x2x14xf32>
    %208 = stablehlo.reshape %93 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %209 = "stablehlo.gather"(%rope, %208) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 7>}> : (tensor<256x2x7xf32>, tensor<16x1xi32>) -> tensor<16x2x7xf32>
    %210 = stablehlo.reshape %209 : (tensor<16x2x7xf32>) -> tensor<1x16x2x7xf32>
    %211 = stablehlo.slice %210 [0:1, 0:16, 1:2, 0:7] : (tensor<1x16x2x7xf32>) -> tensor<1x16x1x7xf32>
    %212 = stablehlo.negate %211 : tensor<1x16x1x7xf32>
    %213 = stablehlo.slice %210 [0:1, 0:16, 0:1, 0:7] : (tensor<1x16x2x7xf32>) -> tensor<1x16x1x7xf32>
    %214 = stablehlo.concatenate %212, %213, dim = 2 : (tensor<1x16x1x7xf32>, tensor<1x16x1x7xf32>) -> tensor<1x16x2x7xf32>
    %215 = stablehlo.reshape %195 : (tensor<1x16x4x14xf32>) -> tensor<1x16x4x2x7xf32>
    %216 = stablehlo.slice %215 [0:1, 0:16, 0:4, 0:1, 0:7] : (tensor<1x16x4x2x7xf32>) -> tensor<1x16x4x1x7xf32>
    %217 = stablehlo.reshape %210 : (tensor<1x16x2x7xf32>) -> tensor<1x16x1x2x7xf32>
    %218 = stablehlo.broadcast_in_dim %216, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x7xf32>) -> tensor<1x16x4x2x7xf32>
    %219 = stablehlo.broadcast_in_dim %217, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x7xf32>) -> tensor<1x16x4x2x7xf32>
    %220 = stablehlo.multiply %218, %219 : tensor<1x16x4x2x7xf32>
    %221 = stablehlo.slice %215 [0:1, 0:16, 0:4, 1:2, 0:7] : (tensor<1x16x4x2x7xf32>) -> tensor<1x16x4x1x7xf32>
    %222 = stablehlo.reshape %214 : (tensor<1x16x2x7xf32>) -> tensor<1x16x1x2x7xf32>
    %223 = stablehlo.broadcast_in_dim %221, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x7xf32>) -> tensor<1x16x4x2x7xf32>
    %224 = stablehlo.broadcast_in_dim %222, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x7xf32>) -> tensor<1x16x4x2x7xf32>
    %225 = stablehlo.multiply %223, %224 : tensor<1x16x4x2x7xf32>
    %226 = stablehlo.add %220, %225 : tensor<1x16x4x2x7xf32>
    %227 = stablehlo.reshape %226 : (tensor<1x16x4x2x7xf32>) -> tensor<1x16x4x14xf32>
    %228 = stablehlo.reshape %207 : (tensor<1x16x2x14xf32>) -> tensor<1x16x2x2x7xf32>
    %229 = stablehlo.slice %228 [0:1, 0:16, 0:2, 0:1, 0:7] : (tensor<1x16x2x2x7xf32>) -> tensor<1x16x2x1x7xf32>
    %230 = stablehlo.broadcast_in_dim %229, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x7xf32>) -> tensor<1x16x2x2x7xf32>
    %231 = stablehlo.broadcast_in_dim %217, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x7xf32>) -> tensor<1x16x2x2x7xf32>
    %232 = stablehlo.multiply %230, %231 : tensor<1x16x2x2x7xf32>
    %233 = stablehlo.slice %228 [0:1, 0:16, 0:2, 1:2, 0:7] : (tensor<1x16x2x2x7xf32>) -> tensor<1x16x2x1x7xf32>
    %234 = stablehlo.broadcast_in_dim %233, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x7xf32>) -> tensor<1x16x2x2x7xf32>
    %235 = stablehlo.broadcast_in_dim %222, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x7xf32>) -> tensor<1x16x2x2x7xf32>
    %236 = stablehlo.multiply %234, %235 : tensor<1x16x2x2x7xf32>
    %237 = stablehlo.add %232, %236 : tensor<1x16x2x2x7xf32>
    %238 = stablehlo.reshape %237 : (tensor<1x16x2x2x7xf32>) -> tensor<1x16x2x14xf32>
    %239 = stablehlo.transpose %238, dims = [0, 2, 3, 1] : (tensor<1x16x2x14xf32>) -> tensor<1x2x14x16xf32>
    %240 = stablehlo.constant dense<0> : tensor<i32>
    %241 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %242 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %239, %240, %240, %240, %241 : (tensor<1x2x14x256xf32>, tensor<1x2x14x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x14x256xf32>
    %243 = stablehlo.transpose %205, dims = [0, 2, 1, 3] : (tensor<1x16x2x14xf32>) -> tensor<1x2x16x14xf32>
    %244 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %243, %240, %240, %241, %240 : (tensor<1x2x256x14xf32>, tensor<1x2x16x14xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x14xf32>
    %245 = stablehlo.reshape %227 : (tensor<1x16x4x14xf32>) -> tensor<1x16x2x2x14xf32>
    %246 = stablehlo.dot_general %245, %242, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x14xf32>, tensor<1x2x14x256xf32>) -> tensor<1x2x16x2x256xf32>
    %247 = stablehlo.constant dense<2.67261237e-1> : tensor<1x2x16x2x256xf32>
    %248 = stablehlo.multiply %246, %247 : tensor<1x2x16x2x256xf32>
    %249 = stablehlo.reshape %93 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %250 = stablehlo.iota dim = 0 : tensor<256xi32>
    %251 = stablehlo.broadcast_in_dim %249, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %252 = stablehlo.broadcast_in_dim %250, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %253 = stablehlo.subtract %251, %252 : tensor<1x16x256xi32>
    %254 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %255 = stablehlo.compare GE, %253, %254 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %256 = stablehlo.reshape %255 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %257 = stablehlo.reshape %256 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %258 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %259 = stablehlo.broadcast_in_dim %257, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %260 = stablehlo.select %259, %248, %258 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %261 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %262 = stablehlo.reduce(%260 init: %261) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %263 = stablehlo.reshape %262 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %264 = stablehlo.broadcast_in_dim %263, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %265 = stablehlo.subtract %260, %264 : tensor<1x2x16x2x256xf32>
    %266 = stablehlo.exponential %265 : tensor<1x2x16x2x256xf32>
    %267 = stablehlo.reduce(%266 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %268 = stablehlo.reshape %267 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %269 = stablehlo.broadcast_in_dim %268, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %270 = stablehlo.divide %266, %269 : tensor<1x2x16x2x256xf32>
    %271 = stablehlo.dot_general %270, %244, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x14xf32>) -> tensor<1x2x16x2x14xf32>
    %272 = stablehlo.transpose %271, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x14xf32>) -> tensor<1x16x2x2x14xf32>
    %273 = stablehlo.reshape %272 : (tensor<1x16x2x2x14xf32>) -> tensor<1x16x56xf32>
    %274 = stablehlo.reshape %273 : (tensor<1x16x56xf32>) -> tensor<16x56xf32>
    %275 = stablehlo.dot_general %274, %model.layers.0.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<16x56xf32>, tensor<40x56xf32>) -> tensor<16x40xf32>
    %276 = stablehlo.reshape %275 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %277 = stablehlo.broadcast_in_dim %model.layers.0.self_attn.o_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %278 = stablehlo.add %276, %277 : tensor<1x16x40xf32>  // model.layers.0.self_attn.o_proj
    %279 = stablehlo.constant dense<6.00000024e-1> : tensor<1x16x40xf32>
    %280 = stablehlo.multiply %278, %279 : tensor<1x16x40xf32>
    %281 = stablehlo.add %187, %280 : tensor<1x16x40xf32>
    %282 = stablehlo.add %4, %281 : tensor<1x16x40xf32>
    %283 = stablehlo.multiply %282, %282 : tensor<1x16x40xf32>
    %284 = stablehlo.reduce(%283 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x40xf32>, tensor<f32>) -> tensor<1x16xf32>
    %285 = stablehlo.reshape %284 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %286 = stablehlo.multiply %285, %9 : tensor<1x16x1xf32>
    %287 = stablehlo.add %286, %11 : tensor<1x16x1xf32>
    %288 = stablehlo.rsqrt %287 : tensor<1x16x1xf32>
    %289 = stablehlo.broadcast_in_dim %288, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x40xf32>
    %290 = stablehlo.multiply %282, %289 : tensor<1x16x40xf32>
    %291 = stablehlo.broadcast_in_dim %model.layers.0.pre_ff_layernorm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %292 = stablehlo.multiply %290, %291 : tensor<1x16x40xf32>  // model.layers.0.pre_ff_layernorm
    %293 = stablehlo.reshape %292 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %294 = stablehlo.dot_general %293, %model.layers.0.feed_forward.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<72x40xf32>) -> tensor<16x72xf32>
    %295 = stablehlo.reshape %294 : (tensor<16x72xf32>) -> tensor<1x16x72xf32>
    %296 = stablehlo.broadcast_in_dim %model.layers.0.feed_forward.gate_proj.bias, dims = [2] : (tensor<72xf32>) -> tensor<1x16x72xf32>
    %297 = stablehlo.add %295, %296 : tensor<1x16x72xf32>  // model.layers.0.feed_forward.gate_proj
    %298 = stablehlo.constant dense<1.14999998e0> : tensor<1x16x72xf32>
    %299 = stablehlo.multiply %297, %298 : tensor<1x16x72xf32>
    %300 = stablehlo.logistic %299 : tensor<1x16x72xf32>
    %301 = stablehlo.multiply %299, %300 : tensor<1x16x72xf32>  // model.layers.0.feed_forward.act_fn
    %302 = stablehlo.dot_general %293, %model.layers.0.feed_forward.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<72x40xf32>) -> tensor<16x72xf32>
    %303 = stablehlo.reshape %302 : (tensor<16x72xf32>) -> tensor<1x16x72xf32>
    %304 = stablehlo.broadcast_in_dim %model.layers.0.feed_forward.up_proj.bias, dims = [2] : (tensor<72xf32>) -> tensor<1x16x72xf32>
    %305 = stablehlo.add %303, %304 : tensor<1x16x72xf32>  // model.layers.0.feed_forward.up_proj
    %306 = stablehlo.multiply %301, %305 : tensor<1x16x72xf32>
    %307 = stablehlo.reshape %306 : (tensor<1x16x72xf32>) -> tensor<16x72xf32>
    %308 = stablehlo.dot_general %307, %model.layers.0.feed_forward.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x72xf32>, tensor<40x72xf32>) -> tensor<16x40xf32>
    %309 = stablehlo.reshape %308 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %310 = stablehlo.broadcast_in_dim %model.layers.0.feed_forward.down_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %311 = stablehlo.add %309, %310 : tensor<1x16x40xf32>  // model.layers.0.feed_forward.down_proj
    %312 = stablehlo.constant dense<6.49999976e-1> : tensor<1x16x40xf32>
    %313 = stablehlo.multiply %311, %312 : tensor<1x16x40xf32>
    %314 = stablehlo.add %282, %313 : tensor<1x16x40xf32>  // model.layers.0
    %315 = stablehlo.multiply %314, %314 : tensor<1x16x40xf32>
    %316 = stablehlo.reduce(%315 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x40xf32>, tensor<f32>) -> tensor<1x16xf32>
    %317 = stablehlo.reshape %316 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %318 = stablehlo.multiply %317, %9 : tensor<1x16x1xf32>
    %319 = stablehlo.add %318, %11 : tensor<1x16x1xf32>
    %320 = stablehlo.rsqrt %319 : tensor<1x16x1xf32>
    %321 = stablehlo.broadcast_in_dim %320, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x40xf32>
    %322 = stablehlo.multiply %314, %321 : tensor<1x16x40xf32>
    %323 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %324 = stablehlo.multiply %322, %323 : tensor<1x16x40xf32>  // model.layers.1.input_layernorm
    %325 = stablehlo.multiply %324, %18 : tensor<1x16x40xf32>
    %326 = stablehlo.reshape %325 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %327 = stablehlo.dot_general %326, %model.layers.1.mamba.in_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<246x40xf32>) -> tensor<16x246xf32>
    %328 = stablehlo.reshape %327 : (tensor<16x246xf32>) -> tensor<1x16x246xf32>
    %329 = stablehlo.broadcast_in_dim %model.layers.1.mamba.in_proj.bias, dims = [2] : (tensor<246xf32>) -> tensor<1x16x246xf32>
    %330 = stablehlo.add %328, %329 : tensor<1x16x246xf32>  // model.layers.1.mamba.in_proj
    %331 = stablehlo.multiply %330, %25 : tensor<1x16x246xf32>
    %332 = stablehlo.slice %331 [0:1, 0:16, 0:96] : (tensor<1x16x246xf32>) -> tensor<1x16x96xf32>
    %333 = stablehlo.slice %331 [0:1, 0:16, 96:240] : (tensor<1x16x246xf32>) -> tensor<1x16x144xf32>
    %334 = stablehlo.slice %331 [0:1, 0:16, 240:246] : (tensor<1x16x246xf32>) -> tensor<1x16x6xf32>
    %335 = stablehlo.concatenate %model.layers.1.mamba.conv1d.history, %333, dim = 1 : (tensor<1x2x144xf32>, tensor<1x16x144xf32>) -> tensor<1x18x144xf32>
    %336 = stablehlo.reshape %335 : (tensor<1x18x144xf32>) -> tensor<18x144xf32>
    %337 = "stablehlo.gather"(%336, %44) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 144>}> : (tensor<18x144xf32>, tensor<2x1xi32>) -> tensor<2x144xf32>
    %338 = stablehlo.reshape %337 : (tensor<2x144xf32>) -> tensor<1x2x144xf32>
    %339 = stablehlo.reshape %model.layers.1.mamba.conv1d.weight : (tensor<144x1x3xf32>) -> tensor<144x3xf32>
    %340 = stablehlo.slice %335 [0:1, 0:16, 0:144] : (tensor<1x18x144xf32>) -> tensor<1x16x144xf32>
    %341 = stablehlo.slice %339 [0:144, 0:1] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %342 = stablehlo.reshape %341 : (tensor<144x1xf32>) -> tensor<144xf32>
    %343 = stablehlo.broadcast_in_dim %342, dims = [2] : (tensor<144xf32>) -> tensor<1x16x144xf32>
    %344 = stablehlo.multiply %340, %343 : tensor<1x16x144xf32>
    %345 = stablehlo.slice %335 [0:1, 1:17, 0:144] : (tensor<1x18x144xf32>) -> tensor<1x16x144xf32>
    %346 = stablehlo.slice %339 [0:144, 1:2] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %347 = stablehlo.reshape %346 : (tensor<144x1xf32>) -> tensor<144xf32>
    %348 = stablehlo.broadcast_in_dim %347, dims = [2] : (tensor<144xf32>) -> tensor<1x16x144xf32>
    %349 = stablehlo.multiply %345, %348 : tensor<1x16x144xf32>
    %350 = stablehlo.add %344, %349 : tensor<1x16x144xf32>
    %351 = stablehlo.slice %335 [0:1, 2:18, 0:144] : (tensor<1x18x144xf32>) -> tensor<1x16x144xf32>
    %352 = stablehlo.slice %339 [0:144, 2:3] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %353 = stablehlo.reshape %352 : (tensor<144x1xf32>) -> tensor<144xf32>
    %354 = stablehlo.broadcast_in_dim %353, dims = [2] : (tensor<144xf32>) -> tensor<1x16x144xf32>
    %355 = stablehlo.multiply %351, %354 : tensor<1x16x144xf32>
    %356 = stablehlo.add %350, %355 : tensor<1x16x144xf32>
    %357 = stablehlo.broadcast_in_dim %model.layers.1.mamba.conv1d.bias, dims = [2] : (tensor<144xf32>) -> tensor<1x16x144xf32>
    %358 = stablehlo.add %356, %357 : tensor<1x16x144xf32>
    %359 = stablehlo.logistic %358 : tensor<1x16x144xf32>
    %360 = stablehlo.multiply %358, %359 : tensor<1x16x144xf32>
    %361 = stablehlo.slice %360 [0:1, 0:16, 0:96] : (tensor<1x16x144xf32>) -> tensor<1x16x96xf32>
    %362 = stablehlo.slice %360 [0:1, 0:16, 96:120] : (tensor<1x16x144xf32>) -> tensor<1x16x24xf32>
    %363 = stablehlo.slice %360 [0:1, 0:16, 120:144] : (tensor<1x16x144xf32>) -> tensor<1x16x24xf32>
    %364 = stablehlo.reshape %361 : (tensor<1x16x96xf32>) -> tensor<1x16x2x3x16xf32>
    %365 = stablehlo.reshape %334 : (tensor<1x16x6xf32>) -> tensor<1x16x2x3xf32>
    %366 = stablehlo.reshape %model.layers.1.mamba.dt_bias : (tensor<6xf32>) -> tensor<2x3xf32>
    %367 = stablehlo.broadcast_in_dim %366, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<1x16x2x3xf32>
    %368 = stablehlo.add %365, %367 : tensor<1x16x2x3xf32>
    %369 = stablehlo.maximum %368, %77 : tensor<1x16x2x3xf32>
    %370 = stablehlo.abs %368 : tensor<1x16x2x3xf32>
    %371 = stablehlo.negate %370 : tensor<1x16x2x3xf32>
    %372 = stablehlo.exponential %371 : tensor<1x16x2x3xf32>
    %373 = stablehlo.log_plus_one %372 : tensor<1x16x2x3xf32>
    %374 = stablehlo.add %369, %373 : tensor<1x16x2x3xf32>
    %375 = stablehlo.reshape %model.layers.1.mamba.A_log : (tensor<6xf32>) -> tensor<2x3xf32>
    %376 = stablehlo.exponential %375 : tensor<2x3xf32>
    %377 = stablehlo.negate %376 : tensor<2x3xf32>
    %378 = stablehlo.reshape %362 : (tensor<1x16x24xf32>) -> tensor<1x16x2x12xf32>
    %379 = stablehlo.reshape %363 : (tensor<1x16x24xf32>) -> tensor<1x16x2x12xf32>
    %380 = stablehlo.select %99, %374, %77 : (tensor<1x16x2x3xi1>, tensor<1x16x2x3xf32>, tensor<1x16x2x3xf32>) -> tensor<1x16x2x3xf32>
    %381 = stablehlo.reshape %380 : (tensor<1x16x2x3xf32>) -> tensor<1x16x2x3x1xf32>
    %382 = stablehlo.broadcast_in_dim %381, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x3x1xf32>) -> tensor<1x16x2x3x16xf32>
    %383 = stablehlo.multiply %364, %382 : tensor<1x16x2x3x16xf32>
    %384 = stablehlo.broadcast_in_dim %377, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<1x16x2x3xf32>
    %385 = stablehlo.multiply %380, %384 : tensor<1x16x2x3xf32>
    %386 = stablehlo.transpose %385, dims = [0, 2, 3, 1] : (tensor<1x16x2x3xf32>) -> tensor<1x2x3x16xf32>
    %387 = stablehlo.reshape %386 : (tensor<1x2x3x16xf32>) -> tensor<1x2x3x1x16xf32>
    %388 = stablehlo.broadcast_in_dim %387, dims = [0, 1, 2, 3, 4] : (tensor<1x2x3x1x16xf32>) -> tensor<1x2x3x16x16xf32>
    %389 = stablehlo.select %114, %388, %113 : (tensor<1x2x3x16x16xi1>, tensor<1x2x3x16x16xf32>, tensor<1x2x3x16x16xf32>) -> tensor<1x2x3x16x16xf32>
    %390 = stablehlo.reduce(%389 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<1x2x3x16x16xf32>, tensor<f32>) -> tensor<1x2x3x16xf32>
    %391 = stablehlo.reshape %390 : (tensor<1x2x3x16xf32>) -> tensor<1x2x3x16x1xf32>
    %392 = stablehlo.exponential %391 : tensor<1x2x3x16x1xf32>
    %393 = stablehlo.reshape %392 : (tensor<1x2x3x16x1xf32>) -> tensor<1x2x3x16xf32>
    %394 = stablehlo.reshape %387 : (tensor<1x2x3x1x16xf32>) -> tensor<1x2x3x1x1x16xf32>
    %395 = stablehlo.broadcast_in_dim %394, dims = [0, 1, 2, 3, 4, 5] : (tensor<1x2x3x1x1x16xf32>) -> tensor<1x2x3x16x16x16xf32>
    %396 = stablehlo.select %128, %395, %127 : (tensor<1x2x3x16x16x16xi1>, tensor<1x2x3x16x16x16xf32>, tensor<1x2x3x16x16x16xf32>) -> tensor<1x2x3x16x16x16xf32>
    %397 = stablehlo.reduce(%396 init: %6) applies stablehlo.add across dimensions = [5] : (tensor<1x2x3x16x16x16xf32>, tensor<f32>) -> tensor<1x2x3x16x16xf32>
    %398 = stablehlo.reshape %397 : (tensor<1x2x3x16x16xf32>) -> tensor<1x2x3x16x16x1xf32>
    %399 = stablehlo.exponential %398 : tensor<1x2x3x16x16x1xf32>
    %400 = stablehlo.reshape %399 : (tensor<1x2x3x16x16x1xf32>) -> tensor<1x2x3x16x16xf32>
    %401 = stablehlo.select %114, %400, %113 : (tensor<1x2x3x16x16xi1>, tensor<1x2x3x16x16xf32>, tensor<1x2x3x16x16xf32>) -> tensor<1x2x3x16x16xf32>
    %402 = stablehlo.dot_general %379, %378, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3] : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x2x16x16xf32>
    %403 = stablehlo.reshape %402 : (tensor<1x2x16x16xf32>) -> tensor<1x2x1x16x16xf32>
    %404 = stablehlo.broadcast_in_dim %403, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x16x16xf32>) -> tensor<1x2x3x16x16xf32>
    %405 = stablehlo.multiply %404, %401 : tensor<1x2x3x16x16xf32>
    %406 = stablehlo.dot_general %405, %383, batching_dims = [0, 1, 2] x [0, 2, 3], contracting_dims = [4] x [1] : (tensor<1x2x3x16x16xf32>, tensor<1x16x2x3x16xf32>) -> tensor<1x2x3x16x16xf32>
    %407 = stablehlo.transpose %406, dims = [0, 3, 1, 2, 4] : (tensor<1x2x3x16x16xf32>) -> tensor<1x16x2x3x16xf32>
    %408 = stablehlo.dot_general %379, %model.layers.1.mamba.recurrent, batching_dims = [0, 2] x [0, 1], contracting_dims = [3] x [4] : (tensor<1x16x2x12xf32>, tensor<1x2x3x16x12xf32>) -> tensor<1x2x16x3x16xf32>
    %409 = stablehlo.transpose %408, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x3x16xf32>) -> tensor<1x16x2x3x16xf32>
    %410 = stablehlo.transpose %393, dims = [0, 3, 1, 2] : (tensor<1x2x3x16xf32>) -> tensor<1x16x2x3xf32>
    %411 = stablehlo.reshape %410 : (tensor<1x16x2x3xf32>) -> tensor<1x16x2x3x1xf32>
    %412 = stablehlo.broadcast_in_dim %411, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x3x1xf32>) -> tensor<1x16x2x3x16xf32>
    %413 = stablehlo.multiply %409, %412 : tensor<1x16x2x3x16xf32>
    %414 = stablehlo.add %407, %413 : tensor<1x16x2x3x16xf32>
    %415 = stablehlo.slice %401 [0:1, 0:2, 0:3, 15:16, 0:16] : (tensor<1x2x3x16x16xf32>) -> tensor<1x2x3x1x16xf32>
    %416 = stablehlo.reshape %415 : (tensor<1x2x3x1x16xf32>) -> tensor<1x2x3x16xf32>
    %417 = stablehlo.transpose %416, dims = [0, 3, 1, 2] : (tensor<1x2x3x16xf32>) -> tensor<1x16x2x3xf32>
    %418 = stablehlo.reshape %417 : (tensor<1x16x2x3xf32>) -> tensor<1x16x2x3x1xf32>
    %419 = stablehlo.broadcast_in_dim %418, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x3x1xf32>) -> tensor<1x16x2x3x16xf32>
    %420 = stablehlo.multiply %383, %419 : tensor<1x16x2x3x16xf32>
    %421 = stablehlo.dot_general %420, %378, batching_dims = [0, 2] x [0, 2], contracting_dims = [1] x [1] : (tensor<1x16x2x3x16xf32>, tensor<1x16x2x12xf32>) -> tensor<1x2x3x16x12xf32>
    %422 = stablehlo.slice %393 [0:1, 0:2, 0:3, 15:16] : (tensor<1x2x3x16xf32>) -> tensor<1x2x3x1xf32>
    %423 = stablehlo.reshape %422 : (tensor<1x2x3x1xf32>) -> tensor<1x2x3x1x1xf32>
    %424 = stablehlo.broadcast_in_dim %423, dims = [0, 1, 2, 3, 4] : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x16x12xf32>
    %425 = stablehlo.multiply %model.layers.1.mamba.recurrent, %424 : tensor<1x2x3x16x12xf32>
    %426 = stablehlo.add %425, %421 : tensor<1x2x3x16x12xf32>
    %427 = stablehlo.reshape %model.layers.1.mamba.D : (tensor<6xf32>) -> tensor<2x3xf32>
    %428 = stablehlo.reshape %427 : (tensor<2x3xf32>) -> tensor<2x3x1xf32>
    %429 = stablehlo.broadcast_in_dim %428, dims = [2, 3, 4] : (tensor<2x3x1xf32>) -> tensor<1x16x2x3x16xf32>
    %430 = stablehlo.multiply %364, %429 : tensor<1x16x2x3x16xf32>
    %431 = stablehlo.add %414, %430 : tensor<1x16x2x3x16xf32>
    %432 = stablehlo.reshape %431 : (tensor<1x16x2x3x16xf32>) -> tensor<1x16x96xf32>
    %433 = stablehlo.reshape %432 : (tensor<1x16x96xf32>) -> tensor<1x16x2x48xf32>
    %434 = stablehlo.multiply %433, %433 : tensor<1x16x2x48xf32>
    %435 = stablehlo.reduce(%434 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x48xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %436 = stablehlo.reshape %435 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %437 = stablehlo.multiply %436, %170 : tensor<1x16x2x1xf32>
    %438 = stablehlo.add %437, %172 : tensor<1x16x2x1xf32>
    %439 = stablehlo.rsqrt %438 : tensor<1x16x2x1xf32>
    %440 = stablehlo.broadcast_in_dim %439, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x48xf32>
    %441 = stablehlo.multiply %433, %440 : tensor<1x16x2x48xf32>  // model.layers.1.mamba.norm.groups
    %442 = stablehlo.reshape %441 : (tensor<1x16x2x48xf32>) -> tensor<1x16x96xf32>
    %443 = stablehlo.broadcast_in_dim %model.layers.1.mamba.norm.weight, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %444 = stablehlo.multiply %442, %443 : tensor<1x16x96xf32>
    %445 = stablehlo.logistic %332 : tensor<1x16x96xf32>
    %446 = stablehlo.multiply %332, %445 : tensor<1x16x96xf32>
    %447 = stablehlo.multiply %444, %446 : tensor<1x16x96xf32>  // model.layers.1.mamba.norm
    %448 = stablehlo.reshape %447 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %449 = stablehlo.dot_general %448, %model.layers.1.mamba.out_proj.weight, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<40x96xf32>) -> tensor<16x40xf32>
    %450 = stablehlo.reshape %449 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>  // model.layers.1.mamba.out_proj
    %451 = stablehlo.multiply %450, %186 : tensor<1x16x40xf32>
    %452 = stablehlo.multiply %324, %188 : tensor<1x16x40xf32>
    %453 = stablehlo.reshape %452 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %454 = stablehlo.dot_general %453, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<56x40xf32>) -> tensor<16x56xf32>
    %455 = stablehlo.reshape %454 : (tensor<16x56xf32>) -> tensor<1x16x56xf32>
    %456 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_proj.bias, dims = [2] : (tensor<56xf32>) -> tensor<1x16x56xf32>
    %457 = stablehlo.add %455, %456 : tensor<1x16x56xf32>  // model.layers.1.self_attn.q_proj
    %458 = stablehlo.reshape %457 : (tensor<1x16x56xf32>) -> tensor<1x16x4x14xf32>
    %459 = stablehlo.dot_general %453, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<28x40xf32>) -> tensor<16x28xf32>
    %460 = stablehlo.reshape %459 : (tensor<16x28xf32>) -> tensor<1x16x28xf32>
    %461 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_proj.bias, dims = [2] : (tensor<28xf32>) -> tensor<1x16x28xf32>
    %462 = stablehlo.add %460, %461 : tensor<1x16x28xf32>  // model.layers.1.self_attn.k_proj
    %463 = stablehlo.reshape %462 : (tensor<1x16x28xf32>) -> tensor<1x16x2x14xf32>
    %464 = stablehlo.dot_general %453, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<28x40xf32>) -> tensor<16x28xf32>
    %465 = stablehlo.reshape %464 : (tensor<16x28xf32>) -> tensor<1x16x28xf32>
    %466 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.v_proj.bias, dims = [2] : (tensor<28xf32>) -> tensor<1x16x28xf32>
    %467 = stablehlo.add %465, %466 : tensor<1x16x28xf32>  // model.layers.1.self_attn.v_proj
    %468 = stablehlo.reshape %467 : (tensor<1x16x28xf32>) -> tensor<1x16x2x14xf32>
    %469 = stablehlo.multiply %463, %206 : tensor<1x16x2x14xf32>
    %470 = stablehlo.reshape %458 : (tensor<1x16x4x14xf32>) -> tensor<1x16x4x2x7xf32>
    %471 = stablehlo.slice %470 [0:1, 0:16, 0:4, 0:1, 0:7] : (tensor<1x16x4x2x7xf32>) -> tensor<1x16x4x1x7xf32>
    %472 = stablehlo.broadcast_in_dim %471, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x7xf32>) -> tensor<1x16x4x2x7xf32>
    %473 = stablehlo.multiply %472, %219 : tensor<1x16x4x2x7xf32>
    %474 = stablehlo.slice %470 [0:1, 0:16, 0:4, 1:2, 0:7] : (tensor<1x16x4x2x7xf32>) -> tensor<1x16x4x1x7xf32>
    %475 = stablehlo.broadcast_in_dim %474, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x7xf32>) -> tensor<1x16x4x2x7xf32>
    %476 = stablehlo.multiply %475, %224 : tensor<1x16x4x2x7xf32>
    %477 = stablehlo.add %473, %476 : tensor<1x16x4x2x7xf32>
    %478 = stablehlo.reshape %477 : (tensor<1x16x4x2x7xf32>) -> tensor<1x16x4x14xf32>
    %479 = stablehlo.reshape %469 : (tensor<1x16x2x14xf32>) -> tensor<1x16x2x2x7xf32>
    %480 = stablehlo.slice %479 [0:1, 0:16, 0:2, 0:1, 0:7] : (tensor<1x16x2x2x7xf32>) -> tensor<1x16x2x1x7xf32>
    %481 = stablehlo.broadcast_in_dim %480, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x7xf32>) -> tensor<1x16x2x2x7xf32>
    %482 = stablehlo.multiply %481, %231 : tensor<1x16x2x2x7xf32>
    %483 = stablehlo.slice %479 [0:1, 0:16, 0:2, 1:2, 0:7] : (tensor<1x16x2x2x7xf32>) -> tensor<1x16x2x1x7xf32>
    %484 = stablehlo.broadcast_in_dim %483, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x7xf32>) -> tensor<1x16x2x2x7xf32>
    %485 = stablehlo.multiply %484, %235 : tensor<1x16x2x2x7xf32>
    %486 = stablehlo.add %482, %485 : tensor<1x16x2x2x7xf32>
    %487 = stablehlo.reshape %486 : (tensor<1x16x2x2x7xf32>) -> tensor<1x16x2x14xf32>
    %488 = stablehlo.transpose %487, dims = [0, 2, 3, 1] : (tensor<1x16x2x14xf32>) -> tensor<1x2x14x16xf32>
    %489 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %488, %240, %240, %240, %241 : (tensor<1x2x14x256xf32>, tensor<1x2x14x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x14x256xf32>
    %490 = stablehlo.transpose %468, dims = [0, 2, 1, 3] : (tensor<1x16x2x14xf32>) -> tensor<1x2x16x14xf32>
    %491 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %490, %240, %240, %241, %240 : (tensor<1x2x256x14xf32>, tensor<1x2x16x14xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x14xf32>
    %492 = stablehlo.reshape %478 : (tensor<1x16x4x14xf32>) -> tensor<1x16x2x2x14xf32>
    %493 = stablehlo.dot_general %492, %489, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x14xf32>, tensor<1x2x14x256xf32>) -> tensor<1x2x16x2x256xf32>
    %494 = stablehlo.multiply %493, %247 : tensor<1x2x16x2x256xf32>
    %495 = stablehlo.select %259, %494, %258 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %496 = stablehlo.reduce(%495 init: %261) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %497 = stablehlo.reshape %496 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %498 = stablehlo.broadcast_in_dim %497, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %499 = stablehlo.subtract %495, %498 : tensor<1x2x16x2x256xf32>
    %500 = stablehlo.exponential %499 : tensor<1x2x16x2x256xf32>
    %501 = stablehlo.reduce(%500 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %502 = stablehlo.reshape %501 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %503 = stablehlo.broadcast_in_dim %502, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %504 = stablehlo.divide %500, %503 : tensor<1x2x16x2x256xf32>
    %505 = stablehlo.dot_general %504, %491, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x14xf32>) -> tensor<1x2x16x2x14xf32>
    %506 = stablehlo.transpose %505, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x14xf32>) -> tensor<1x16x2x2x14xf32>
    %507 = stablehlo.reshape %506 : (tensor<1x16x2x2x14xf32>) -> tensor<1x16x56xf32>
    %508 = stablehlo.reshape %507 : (tensor<1x16x56xf32>) -> tensor<16x56xf32>
    %509 = stablehlo.dot_general %508, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<16x56xf32>, tensor<40x56xf32>) -> tensor<16x40xf32>
    %510 = stablehlo.reshape %509 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %511 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %512 = stablehlo.add %510, %511 : tensor<1x16x40xf32>  // model.layers.1.self_attn.o_proj
    %513 = stablehlo.multiply %512, %279 : tensor<1x16x40xf32>
    %514 = stablehlo.add %451, %513 : tensor<1x16x40xf32>
    %515 = stablehlo.add %314, %514 : tensor<1x16x40xf32>
    %516 = stablehlo.multiply %515, %515 : tensor<1x16x40xf32>
    %517 = stablehlo.reduce(%516 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x40xf32>, tensor<f32>) -> tensor<1x16xf32>
    %518 = stablehlo.reshape %517 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %519 = stablehlo.multiply %518, %9 : tensor<1x16x1xf32>
    %520 = stablehlo.add %519, %11 : tensor<1x16x1xf32>
    %521 = stablehlo.rsqrt %520 : tensor<1x16x1xf32>
    %522 = stablehlo.broadcast_in_dim %521, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x40xf32>
    %523 = stablehlo.multiply %515, %522 : tensor<1x16x40xf32>
    %524 = stablehlo.broadcast_in_dim %model.layers.1.pre_ff_layernorm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %525 = stablehlo.multiply %523, %524 : tensor<1x16x40xf32>  // model.layers.1.pre_ff_layernorm
    %526 = stablehlo.reshape %525 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %527 = stablehlo.dot_general %526, %model.layers.1.feed_forward.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<72x40xf32>) -> tensor<16x72xf32>
    %528 = stablehlo.reshape %527 : (tensor<16x72xf32>) -> tensor<1x16x72xf32>
    %529 = stablehlo.broadcast_in_dim %model.layers.1.feed_forward.gate_proj.bias, dims = [2] : (tensor<72xf32>) -> tensor<1x16x72xf32>
    %530 = stablehlo.add %528, %529 : tensor<1x16x72xf32>  // model.layers.1.feed_forward.gate_proj
    %531 = stablehlo.multiply %530, %298 : tensor<1x16x72xf32>
    %532 = stablehlo.logistic %531 : tensor<1x16x72xf32>
    %533 = stablehlo.multiply %531, %532 : tensor<1x16x72xf32>  // model.layers.1.feed_forward.act_fn
    %534 = stablehlo.dot_general %526, %model.layers.1.feed_forward.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<72x40xf32>) -> tensor<16x72xf32>
    %535 = stablehlo.reshape %534 : (tensor<16x72xf32>) -> tensor<1x16x72xf32>
    %536 = stablehlo.broadcast_in_dim %model.layers.1.feed_forward.up_proj.bias, dims = [2] : (tensor<72xf32>) -> tensor<1x16x72xf32>
    %537 = stablehlo.add %535, %536 : tensor<1x16x72xf32>  // model.layers.1.feed_forward.up_proj
    %538 = stablehlo.multiply %533, %537 : tensor<1x16x72xf32>
    %539 = stablehlo.reshape %538 : (tensor<1x16x72xf32>) -> tensor<16x72xf32>
    %540 = stablehlo.dot_general %539, %model.layers.1.feed_forward.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x72xf32>, tensor<40x72xf32>) -> tensor<16x40xf32>
    %541 = stablehlo.reshape %540 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %542 = stablehlo.broadcast_in_dim %model.layers.1.feed_forward.down_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %543 = stablehlo.add %541, %542 : tensor<1x16x40xf32>  // model.layers.1.feed_forward.down_proj
    %544 = stablehlo.multiply %543, %312 : tensor<1x16x40xf32>
    %545 = stablehlo.add %515, %544 : tensor<1x16x40xf32>  // model.layers.1
    %546 = stablehlo.multiply %545, %545 : tensor<1x16x40xf32>
    %547 = stablehlo.reduce(%546 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x40xf32>, tensor<f32>) -> tensor<1x16xf32>
    %548 = stablehlo.reshape %547 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %549 = stablehlo.multiply %548, %9 : tensor<1x16x1xf32>
    %550 = stablehlo.add %549, %11 : tensor<1x16x1xf32>
    %551 = stablehlo.rsqrt %550 : tensor<1x16x1xf32>
    %552 = stablehlo.broadcast_in_dim %551, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x40xf32>
    %553 = stablehlo.multiply %545, %552 : tensor<1x16x40xf32>
    %554 = stablehlo.broadcast_in_dim %model.final_layernorm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %555 = stablehlo.multiply %553, %554 : tensor<1x16x40xf32>  // model.final_layernorm
    %556 = stablehlo.reshape %555 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %557 = stablehlo.dot_general %556, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<311x40xf32>) -> tensor<16x311xf32>
    %558 = stablehlo.reshape %557 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    %559 = stablehlo.constant dense<1.29999995e0> : tensor<1x16x311xf32>
    %560 = stablehlo.multiply %558, %559 : tensor<1x16x311xf32>
    return %560, %46, %159, %242, %244, %338, %426, %489, %491 : tensor<1x16x311xf32>, tensor<1x2x144xf32>, tensor<1x2x3x16x12xf32>, tensor<1x2x14x256xf32>, tensor<1x2x256x14xf32>, tensor<1x2x144xf32>, tensor<1x2x3x16x12xf32>, tensor<1x2x14x256xf32>, tensor<1x2x256x14xf32>
  }
}
