module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x40xf32>,
    %tokens: tensor<1x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<40xf32>,
    %model.layers.0.mamba.in_proj.weight: tensor<294x40xf32>,
    %model.layers.0.mamba.in_proj.bias: tensor<294xf32>,
    %model.layers.0.mamba.conv1d.history: tensor<1x2x168xf32>,
    %extent: tensor<1xi32>,
    %start: tensor<1xi32>,
    %model.layers.0.mamba.conv1d.weight: tensor<168x1x3xf32>,
    %model.layers.0.mamba.conv1d.bias: tensor<168xf32>,
    %model.layers.0.mamba.dt_bias: tensor<6xf32>,
    %model.layers.0.mamba.A_log: tensor<6xf32>,
    %model.layers.0.mamba.recurrent: tensor<1x2x3x20x12xf32>,
    %model.layers.0.mamba.D: tensor<6xf32>,
    %model.layers.0.mamba.norm.weight: tensor<120xf32>,
    %model.layers.0.mamba.out_proj.weight: tensor<40x120xf32>,
    %model.layers.0.mamba.out_proj.bias: tensor<40xf32>,
    %model.layers.0.post_attention_layernorm.weight: tensor<40xf32>,
    %model.layers.0.block_sparse_moe.router.weight: tensor<5x40xf32>,
    %model.layers.0.block_sparse_moe.experts.gate_proj: tensor<5x24x40xf32>,
    %model.layers.0.block_sparse_moe.experts.up_proj: tensor<5x24x40xf32>,
    %model.layers.0.block_sparse_moe.experts.down_proj: tensor<5x40x24xf32>,
    %model.layers.0.shared_mlp.input_linear.weight: tensor<112x40xf32>,
    %model.layers.0.shared_mlp.output_linear.weight: tensor<40x56xf32>,
    %model.layers.1.input_layernorm.weight: tensor<40xf32>,
    %model.layers.1.self_attn.q_proj.weight: tensor<40x40xf32>,
    %model.layers.1.self_attn.q_proj.bias: tensor<40xf32>,
    %model.layers.1.self_attn.k_proj.weight: tensor<20x40xf32>,
    %model.layers.1.self_attn.k_proj.bias: tensor<20xf32>,
    %model.layers.1.self_attn.v_proj.weight: tensor<20x40xf32>,
    %model.layers.1.self_attn.v_proj.bias: tensor<20xf32>,
    %rope: tensor<256x2x5xf32>,  // made on the host, blake3 4f85a72058ddbb9b
    %model.layers.1.self_attn.keys: tensor<1x2x10x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x10xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<40x40xf32>,
    %model.layers.1.self_attn.o_proj.bias: tensor<40xf32>,
    %model.layers.1.post_attention_layernorm.weight: tensor<40xf32>,
    %model.layers.1.block_sparse_moe.router.weight: tensor<5x40xf32>,
    %model.layers.1.block_sparse_moe.experts.gate_proj: tensor<5x24x40xf32>,
    %model.layers.1.block_sparse_moe.experts.up_proj: tensor<5x24x40xf32>,
    %model.layers.1.block_sparse_moe.experts.down_proj: tensor<5x40x24xf32>,
    %model.layers.1.shared_mlp.input_linear.weight: tensor<112x40xf32>,
    %model.layers.1.shared_mlp.output_linear.weight: tensor<40x56xf32>,
    %model.norm.weight: tensor<40xf32>,
    %lm_head.weight: tensor<311x40xf32>
  ) -> (tensor<1x1x311xf32>, tensor<1x2x168xf32>, tensor<1x2x3x20x12xf32>, tensor<1x2x10x256xf32>, tensor<1x2x256x10xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 40>}> : (tensor<311x40xf32>, tensor<1x1xi32>) -> tensor<1x40xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>  // model.embed_tokens
    %2 = stablehlo.constant dense<3.00000000e0> : tensor<1x1x40xf32>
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
    %17 = stablehlo.reshape %16 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %18 = stablehlo.dot_general %model.layers.0.mamba.in_proj.weight, %17, contracting_dims = [1] x [1] : (tensor<294x40xf32>, tensor<1x40xf32>) -> tensor<294x1xf32>
    %19 = stablehlo.transpose %18, dims = [1, 0] : (tensor<294x1xf32>) -> tensor<1x294xf32>
    %20 = stablehlo.reshape %19 : (tensor<1x294xf32>) -> tensor<1x1x294xf32>
    %21 = stablehlo.broadcast_in_dim %model.layers.0.mamba.in_proj.bias, dims = [2] : (tensor<294xf32>) -> tensor<1x1x294xf32>
    %22 = stablehlo.add %20, %21 : tensor<1x1x294xf32>  // model.layers.0.mamba.in_proj
    %23 = stablehlo.slice %22 [0:1, 0:1, 0:120] : (tensor<1x1x294xf32>) -> tensor<1x1x120xf32>
    %24 = stablehlo.slice %22 [0:1, 0:1, 120:288] : (tensor<1x1x294xf32>) -> tensor<1x1x168xf32>
    %25 = stablehlo.slice %22 [0:1, 0:1, 288:294] : (tensor<1x1x294xf32>) -> tensor<1x1x6xf32>
    %26 = stablehlo.concatenate %model.layers.0.mamba.conv1d.history, %24, dim = 1 : (tensor<1x2x168xf32>, tensor<1x1x168xf32>) -> tensor<1x3x168xf32>
    %27 = stablehlo.subtract %extent, %start : tensor<1xi32>
    %28 = stablehlo.constant dense<1> : tensor<1xi32>
    %29 = stablehlo.minimum %27, %28 : tensor<1xi32>
    %30 = stablehlo.iota dim = 0 : tensor<1xi32>
    %31 = stablehlo.constant dense<3> : tensor<1xi32>
    %32 = stablehlo.multiply %30, %31 : tensor<1xi32>
    %33 = stablehlo.add %32, %29 : tensor<1xi32>
    %34 = stablehlo.reshape %26 : (tensor<1x3x168xf32>) -> tensor<3x168xf32>
    %35 = stablehlo.reshape %33 : (tensor<1xi32>) -> tensor<1x1xi32>
    %36 = stablehlo.iota dim = 0 : tensor<2xi32>
    %37 = stablehlo.broadcast_in_dim %35, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x2xi32>
    %38 = stablehlo.broadcast_in_dim %36, dims = [1] : (tensor<2xi32>) -> tensor<1x2xi32>
    %39 = stablehlo.add %37, %38 : tensor<1x2xi32>
    %40 = stablehlo.reshape %39 : (tensor<1x2xi32>) -> tensor<2x1xi32>
    %41 = "stablehlo.gather"(%34, %40) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 168>}> : (tensor<3x168xf32>, tensor<2x1xi32>) -> tensor<2x168xf32>
    %42 = stablehlo.reshape %41 : (tensor<2x168xf32>) -> tensor<1x2x168xf32>
    %43 = stablehlo.reshape %model.layers.0.mamba.conv1d.weight : (tensor<168x1x3xf32>) -> tensor<168x3xf32>
    %44 = stablehlo.slice %26 [0:1, 0:1, 0:168] : (tensor<1x3x168xf32>) -> tensor<1x1x168xf32>
    %45 = stablehlo.slice %43 [0:168, 0:1] : (tensor<168x3xf32>) -> tensor<168x1xf32>
    %46 = stablehlo.reshape %45 : (tensor<168x1xf32>) -> tensor<168xf32>
    %47 = stablehlo.broadcast_in_dim %46, dims = [2] : (tensor<168xf32>) -> tensor<1x1x168xf32>
    %48 = stablehlo.multiply %44, %47 : tensor<1x1x168xf32>
    %49 = stablehlo.slice %26 [0:1, 1:2, 0:168] : (tensor<1x3x168xf32>) -> tensor<1x1x168xf32>
    %50 = stablehlo.slice %43 [0:168, 1:2] : (tensor<168x3xf32>) -> tensor<168x1xf32>
    %51 = stablehlo.reshape %50 : (tensor<168x1xf32>) -> tensor<168xf32>
    %52 = stablehlo.broadcast_in_dim %51, dims = [2] : (tensor<168xf32>) -> tensor<1x1x168xf32>
    %53 = stablehlo.multiply %49, %52 : tensor<1x1x168xf32>
    %54 = stablehlo.add %48, %53 : tensor<1x1x168xf32>
    %55 = stablehlo.slice %26 [0:1, 2:3, 0:168] : (tensor<1x3x168xf32>) -> tensor<1x1x168xf32>
    %56 = stablehlo.slice %43 [0:168, 2:3] : (tensor<168x3xf32>) -> tensor<168x1xf32>
    %57 = stablehlo.reshape %56 : (tensor<168x1xf32>) -> tensor<168xf32>
    %58 = stablehlo.broadcast_in_dim %57, dims = [2] : (tensor<168xf32>) -> tensor<1x1x168xf32>
    %59 = stablehlo.multiply %55, %58 : tensor<1x1x168xf32>
    %60 = stablehlo.add %54, %59 : tensor<1x1x168xf32>
    %61 = stablehlo.broadcast_in_dim %model.layers.0.mamba.conv1d.bias, dims = [2] : (tensor<168xf32>) -> tensor<1x1x168xf32>
    %62 = stablehlo.add %60, %61 : tensor<1x1x168xf32>
    %63 = stablehlo.logistic %62 : tensor<1x1x168xf32>
    %64 = stablehlo.multiply %62, %63 : tensor<1x1x168xf32>
    %65 = stablehlo.slice %64 [0:1, 0:1, 0:120] : (tensor<1x1x168xf32>) -> tensor<1x1x120xf32>
    %66 = stablehlo.slice %64 [0:1, 0:1, 120:144] : (tensor<1x1x168xf32>) -> tensor<1x1x24xf32>
    %67 = stablehlo.slice %64 [0:1, 0:1, 144:168] : (tensor<1x1x168xf32>) -> tensor<1x1x24xf32>
    %68 = stablehlo.reshape %65 : (tensor<1x1x120xf32>) -> tensor<1x1x2x3x20xf32>
    %69 = stablehlo.reshape %25 : (tensor<1x1x6xf32>) -> tensor<1x1x2x3xf32>
    %70 = stablehlo.reshape %model.layers.0.mamba.dt_bias : (tensor<6xf32>) -> tensor<2x3xf32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<1x1x2x3xf32>
    %72 = stablehlo.add %69, %71 : tensor<1x1x2x3xf32>
    %73 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x2x3xf32>
    %74 = stablehlo.maximum %72, %73 : tensor<1x1x2x3xf32>
    %75 = stablehlo.abs %72 : tensor<1x1x2x3xf32>
    %76 = stablehlo.negate %75 : tensor<1x1x2x3xf32>
    %77 = stablehlo.exponential %76 : tensor<1x1x2x3xf32>
    %78 = stablehlo.log_plus_one %77 : tensor<1x1x2x3xf32>
    %79 = stablehlo.add %74, %78 : tensor<1x1x2x3xf32>
    %80 = stablehlo.reshape %model.layers.0.mamba.A_log : (tensor<6xf32>) -> tensor<2x3xf32>
    %81 = stablehlo.exponential %80 : tensor<2x3xf32>
    %82 = stablehlo.negate %81 : tensor<2x3xf32>
    %83 = stablehlo.reshape %66 : (tensor<1x1x24xf32>) -> tensor<1x1x2x12xf32>
    %84 = stablehlo.reshape %67 : (tensor<1x1x24xf32>) -> tensor<1x1x2x12xf32>
    %85 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %86 = stablehlo.broadcast_in_dim %30, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %87 = stablehlo.add %85, %86 : tensor<1x1xi32>
    %88 = stablehlo.reshape %extent : (tensor<1xi32>) -> tensor<1x1xi32>
    %89 = stablehlo.compare LT, %87, %88 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %90 = stablehlo.reshape %89 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %91 = stablehlo.reshape %90 : (tensor<1x1x1xi1>) -> tensor<1x1x1x1xi1>
    %92 = stablehlo.broadcast_in_dim %91, dims = [0, 1, 2, 3] : (tensor<1x1x1x1xi1>) -> tensor<1x1x2x3xi1>
    %93 = stablehlo.select %92, %79, %73 : (tensor<1x1x2x3xi1>, tensor<1x1x2x3xf32>, tensor<1x1x2x3xf32>) -> tensor<1x1x2x3xf32>
    %94 = stablehlo.reshape %93 : (tensor<1x1x2x3xf32>) -> tensor<1x1x2x3x1xf32>
    %95 = stablehlo.broadcast_in_dim %94, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x3x1xf32>) -> tensor<1x1x2x3x20xf32>
    %96 = stablehlo.multiply %68, %95 : tensor<1x1x2x3x20xf32>
    %97 = stablehlo.broadcast_in_dim %82, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<1x1x2x3xf32>
    %98 = stablehlo.multiply %93, %97 : tensor<1x1x2x3xf32>
    %99 = stablehlo.transpose %98, dims = [0, 2, 3, 1] : (tensor<1x1x2x3xf32>) -> tensor<1x2x3x1xf32>
    %100 = stablehlo.reshape %30 : (tensor<1xi32>) -> tensor<1x1xi32>
    %101 = stablehlo.compare LE, %86, %100 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %102 = stablehlo.reshape %99 : (tensor<1x2x3x1xf32>) -> tensor<1x2x3x1x1xf32>
    %103 = stablehlo.constant dense<0.00000000e0> : tensor<1x2x3x1x1xf32>
    %104 = stablehlo.broadcast_in_dim %101, dims = [3, 4] : (tensor<1x1xi1>) -> tensor<1x2x3x1x1xi1>
    %105 = stablehlo.select %104, %102, %103 : (tensor<1x2x3x1x1xi1>, tensor<1x2x3x1x1xf32>, tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1x1xf32>
    %106 = stablehlo.reduce(%105 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x3x1x1xf32>, tensor<f32>) -> tensor<1x2x3x1xf32>
    %107 = stablehlo.reshape %106 : (tensor<1x2x3x1xf32>) -> tensor<1x2x3x1x1xf32>
    %108 = stablehlo.exponential %107 : tensor<1x2x3x1x1xf32>
    %109 = stablehlo.reshape %108 : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1xf32>
    %110 = stablehlo.reshape %101 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %111 = stablehlo.compare GT, %86, %100 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %112 = stablehlo.broadcast_in_dim %111, dims = [1, 2] : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %113 = stablehlo.and %110, %112 : tensor<1x1x1xi1>
    %114 = stablehlo.reshape %102 : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1x1x1xf32>
    %115 = stablehlo.constant dense<0.00000000e0> : tensor<1x2x3x1x1x1xf32>
    %116 = stablehlo.broadcast_in_dim %113, dims = [3, 4, 5] : (tensor<1x1x1xi1>) -> tensor<1x2x3x1x1x1xi1>
    %117 = stablehlo.select %116, %114, %115 : (tensor<1x2x3x1x1x1xi1>, tensor<1x2x3x1x1x1xf32>, tensor<1x2x3x1x1x1xf32>) -> tensor<1x2x3x1x1x1xf32>
    %118 = stablehlo.reduce(%117 init: %5) applies stablehlo.add across dimensions = [5] : (tensor<1x2x3x1x1x1xf32>, tensor<f32>) -> tensor<1x2x3x1x1xf32>
    %119 = stablehlo.reshape %118 : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1x1x1xf32>
    %120 = stablehlo.exponential %119 : tensor<1x2x3x1x1x1xf32>
    %121 = stablehlo.reshape %120 : (tensor<1x2x3x1x1x1xf32>) -> tensor<1x2x3x1x1xf32>
    %122 = stablehlo.select %104, %121, %103 : (tensor<1x2x3x1x1xi1>, tensor<1x2x3x1x1xf32>, tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1x1xf32>
    %123 = stablehlo.dot_general %84, %83, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3] : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x2x1x1xf32>
    %124 = stablehlo.reshape %123 : (tensor<1x2x1x1xf32>) -> tensor<1x2x1x1x1xf32>
    %125 = stablehlo.broadcast_in_dim %124, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x1x1xf32>) -> tensor<1x2x3x1x1xf32>
    %126 = stablehlo.multiply %125, %122 : tensor<1x2x3x1x1xf32>
    %127 = stablehlo.dot_general %126, %96, batching_dims = [0, 1, 2] x [0, 2, 3], contracting_dims = [4] x [1] : (tensor<1x2x3x1x1xf32>, tensor<1x1x2x3x20xf32>) -> tensor<1x2x3x1x20xf32>
    %128 = stablehlo.transpose %127, dims = [0, 3, 1, 2, 4] : (tensor<1x2x3x1x20xf32>) -> tensor<1x1x2x3x20xf32>
    %129 = stablehlo.dot_general %84, %model.layers.0.mamba.recurrent, batching_dims = [0, 2] x [0, 1], contracting_dims = [3] x [4] : (tensor<1x1x2x12xf32>, tensor<1x2x3x20x12xf32>) -> tensor<1x2x1x3x20xf32>
    %130 = stablehlo.transpose %129, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x3x20xf32>) -> tensor<1x1x2x3x20xf32>
    %131 = stablehlo.transpose %109, dims = [0, 3, 1, 2] : (tensor<1x2x3x1xf32>) -> tensor<1x1x2x3xf32>
    %132 = stablehlo.reshape %131 : (tensor<1x1x2x3xf32>) -> tensor<1x1x2x3x1xf32>
    %133 = stablehlo.broadcast_in_dim %132, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x3x1xf32>) -> tensor<1x1x2x3x20xf32>
    %134 = stablehlo.multiply %130, %133 : tensor<1x1x2x3x20xf32>
    %135 = stablehlo.add %128, %134 : tensor<1x1x2x3x20xf32>
    %136 = stablehlo.reshape %122 : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1xf32>
    %137 = stablehlo.transpose %136, dims = [0, 3, 1, 2] : (tensor<1x2x3x1xf32>) -> tensor<1x1x2x3xf32>
    %138 = stablehlo.reshape %137 : (tensor<1x1x2x3xf32>) -> tensor<1x1x2x3x1xf32>
    %139 = stablehlo.broadcast_in_dim %138, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x3x1xf32>) -> tensor<1x1x2x3x20xf32>
    %140 = stablehlo.multiply %96, %139 : tensor<1x1x2x3x20xf32>
    %141 = stablehlo.dot_general %140, %83, batching_dims = [0, 2] x [0, 2], contracting_dims = [1] x [1] : (tensor<1x1x2x3x20xf32>, tensor<1x1x2x12xf32>) -> tensor<1x2x3x20x12xf32>
    %142 = stablehlo.reshape %109 : (tensor<1x2x3x1xf32>) -> tensor<1x2x3x1x1xf32>
    %143 = stablehlo.broadcast_in_dim %142, dims = [0, 1, 2, 3, 4] : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x20x12xf32>
    %144 = stablehlo.multiply %model.layers.0.mamba.recurrent, %143 : tensor<1x2x3x20x12xf32>
    %145 = stablehlo.add %144, %141 : tensor<1x2x3x20x12xf32>
    %146 = stablehlo.reshape %model.layers.0.mamba.D : (tensor<6xf32>) -> tensor<2x3xf32>
    %147 = stablehlo.reshape %146 : (tensor<2x3xf32>) -> tensor<2x3x1xf32>
    %148 = stablehlo.broadcast_in_dim %147, dims = [2, 3, 4] : (tensor<2x3x1xf32>) -> tensor<1x1x2x3x20xf32>
    %149 = stablehlo.multiply %68, %148 : tensor<1x1x2x3x20xf32>
    %150 = stablehlo.add %135, %149 : tensor<1x1x2x3x20xf32>
    %151 = stablehlo.reshape %150 : (tensor<1x1x2x3x20xf32>) -> tensor<1x1x120xf32>
    %152 = stablehlo.logistic %23 : tensor<1x1x120xf32>
    %153 = stablehlo.multiply %23, %152 : tensor<1x1x120xf32>
    %154 = stablehlo.multiply %151, %153 : tensor<1x1x120xf32>
    %155 = stablehlo.reshape %154 : (tensor<1x1x120xf32>) -> tensor<1x1x2x60xf32>
    %156 = stablehlo.multiply %155, %155 : tensor<1x1x2x60xf32>
    %157 = stablehlo.reduce(%156 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x60xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %158 = stablehlo.reshape %157 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %159 = stablehlo.constant dense<1.66666675e-2> : tensor<1x1x2x1xf32>
    %160 = stablehlo.multiply %158, %159 : tensor<1x1x2x1xf32>
    %161 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x2x1xf32>
    %162 = stablehlo.add %160, %161 : tensor<1x1x2x1xf32>
    %163 = stablehlo.rsqrt %162 : tensor<1x1x2x1xf32>
    %164 = stablehlo.broadcast_in_dim %163, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x60xf32>
    %165 = stablehlo.multiply %155, %164 : tensor<1x1x2x60xf32>  // model.layers.0.mamba.norm.groups
    %166 = stablehlo.reshape %165 : (tensor<1x1x2x60xf32>) -> tensor<1x1x120xf32>
    %167 = stablehlo.broadcast_in_dim %model.layers.0.mamba.norm.weight, dims = [2] : (tensor<120xf32>) -> tensor<1x1x120xf32>
    %168 = stablehlo.multiply %166, %167 : tensor<1x1x120xf32>  // model.layers.0.mamba.norm
    %169 = stablehlo.reshape %168 : (tensor<1x1x120xf32>) -> tensor<1x120xf32>
    %170 = stablehlo.dot_general %model.layers.0.mamba.out_proj.weight, %169, contracting_dims = [1] x [1] : (tensor<40x120xf32>, tensor<1x120xf32>) -> tensor<40x1xf32>
    %171 = stablehlo.transpose %170, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %172 = stablehlo.reshape %171 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>
    %173 = stablehlo.broadcast_in_dim %model.layers.0.mamba.out_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %174 = stablehlo.add %172, %173 : tensor<1x1x40xf32>  // model.layers.0.mamba.out_proj
    %175 = stablehlo.constant dense<6.00000024e-1> : tensor<1x1x40xf32>
    %176 = stablehlo.multiply %174, %175 : tensor<1x1x40xf32>
    %177 = stablehlo.add %3, %176 : tensor<1x1x40xf32>
    %178 = stablehlo.multiply %177, %177 : tensor<1x1x40xf32>
    %179 = stablehlo.reduce(%178 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x40xf32>, tensor<f32>) -> tensor<1x1xf32>
    %180 = stablehlo.reshape %179 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %181 = stablehlo.multiply %180, %8 : tensor<1x1x1xf32>
    %182 = stablehlo.add %181, %10 : tensor<1x1x1xf32>
    %183 = stablehlo.rsqrt %182 : tensor<1x1x1xf32>
    %184 = stablehlo.broadcast_in_dim %183, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x40xf32>
    %185 = stablehlo.multiply %177, %184 : tensor<1x1x40xf32>
    %186 = stablehlo.broadcast_in_dim %model.layers.0.post_attention_layernorm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %187 = stablehlo.multiply %185, %186 : tensor<1x1x40xf32>  // model.layers.0.post_attention_layernorm
    %188 = stablehlo.reshape %187 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %189 = stablehlo.dot_general %model.layers.0.block_sparse_moe.router.weight, %188, contracting_dims = [1] x [1] : (tensor<5x40xf32>, tensor<1x40xf32>) -> tensor<5x1xf32>
    %190 = stablehlo.transpose %189, dims = [1, 0] : (tensor<5x1xf32>) -> tensor<1x5xf32>
    %191 = stablehlo.reshape %190 : (tensor<1x5xf32>) -> tensor<1x1x5xf32>  // model.layers.0.block_sparse_moe.router
    %192 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %193 = stablehlo.reduce(%191 init: %192) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %194 = stablehlo.reshape %193 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %195 = stablehlo.broadcast_in_dim %194, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %196 = stablehlo.subtract %191, %195 : tensor<1x1x5xf32>
    %197 = stablehlo.exponential %196 : tensor<1x1x5xf32>
    %198 = stablehlo.reduce(%197 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %199 = stablehlo.reshape %198 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %200 = stablehlo.broadcast_in_dim %199, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %201 = stablehlo.divide %197, %200 : tensor<1x1x5xf32>
    %202 = stablehlo.reshape %191 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %203 = stablehlo.reshape %191 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %204 = stablehlo.iota dim = 0 : tensor<5xi32>
    %205 = stablehlo.broadcast_in_dim %203, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x5x5xf32>
    %206 = stablehlo.broadcast_in_dim %202, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xf32>) -> tensor<1x1x5x5xf32>
    %207 = stablehlo.compare GT, %205, %206 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %208 = stablehlo.compare EQ, %205, %206 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %209 = stablehlo.reshape %204 : (tensor<5xi32>) -> tensor<5x1xi32>
    %210 = stablehlo.broadcast_in_dim %204, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %211 = stablehlo.broadcast_in_dim %209, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %212 = stablehlo.compare LT, %210, %211 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %213 = stablehlo.broadcast_in_dim %212, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<1x1x5x5xi1>
    %214 = stablehlo.and %208, %213 : tensor<1x1x5x5xi1>
    %215 = stablehlo.or %207, %214 : tensor<1x1x5x5xi1>
    %216 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %217 = stablehlo.broadcast_in_dim %216, dims = [] : (tensor<f32>) -> tensor<1x1x5x5xf32>
    %218 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x5x5xf32>
    %219 = stablehlo.select %215, %217, %218 : (tensor<1x1x5x5xi1>, tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xf32>
    %220 = stablehlo.reduce(%219 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x1x5x5xf32>, tensor<f32>) -> tensor<1x1x5xf32>
    %221 = stablehlo.reshape %220 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %222 = stablehlo.convert %36 : (tensor<2xi32>) -> tensor<2xf32>
    %223 = stablehlo.reshape %222 : (tensor<2xf32>) -> tensor<2x1xf32>
    %224 = stablehlo.broadcast_in_dim %221, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %225 = stablehlo.broadcast_in_dim %223, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<1x1x2x5xf32>
    %226 = stablehlo.compare EQ, %224, %225 : (tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xi1>
    %227 = stablehlo.convert %204 : (tensor<5xi32>) -> tensor<5xf32>
    %228 = stablehlo.broadcast_in_dim %227, dims = [3] : (tensor<5xf32>) -> tensor<1x1x2x5xf32>
    %229 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x2x5xf32>
    %230 = stablehlo.select %226, %228, %229 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %231 = stablehlo.reduce(%230 init: %192) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %232 = stablehlo.reshape %231 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %233 = stablehlo.reshape %201 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %234 = stablehlo.broadcast_in_dim %233, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %235 = stablehlo.select %226, %234, %229 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %236 = stablehlo.reduce(%235 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %237 = stablehlo.reshape %232 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2xf32>
    %238 = stablehlo.convert %237 : (tensor<1x1x2xf32>) -> tensor<1x1x2xi32>
    %239 = stablehlo.reduce(%236 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2xf32>, tensor<f32>) -> tensor<1x1xf32>
    %240 = stablehlo.reshape %239 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %241 = stablehlo.broadcast_in_dim %240, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2xf32>
    %242 = stablehlo.divide %236, %241 : tensor<1x1x2xf32>
    %243 = stablehlo.reshape %187 : (tensor<1x1x40xf32>) -> tensor<1x1x1x40xf32>
    %244 = stablehlo.broadcast_in_dim %243, dims = [0, 1, 2, 3] : (tensor<1x1x1x40xf32>) -> tensor<1x1x2x40xf32>
    %245 = stablehlo.reshape %244 : (tensor<1x1x2x40xf32>) -> tensor<2x40xf32>
    %246 = stablehlo.reshape %238 : (tensor<1x1x2xi32>) -> tensor<2xi32>
    %247 = stablehlo.reshape %246 : (tensor<2xi32>) -> tensor<2x1xi32>
    %248 = "stablehlo.gather"(%model.layers.0.block_sparse_moe.experts.gate_proj, %247) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 40>}> : (tensor<5x24x40xf32>, tensor<2x1xi32>) -> tensor<2x24x40xf32>
    %249 = stablehlo.optimization_barrier %248 : tensor<2x24x40xf32>
    %250 = stablehlo.dot_general %245, %249, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x40xf32>, tensor<2x24x40xf32>) -> tensor<2x24xf32>
    %251 = stablehlo.reshape %250 : (tensor<2x24xf32>) -> tensor<1x1x2x24xf32>
    %252 = "stablehlo.gather"(%model.layers.0.block_sparse_moe.experts.up_proj, %247) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 40>}> : (tensor<5x24x40xf32>, tensor<2x1xi32>) -> tensor<2x24x40xf32>
    %253 = stablehlo.optimization_barrier %252 : tensor<2x24x40xf32>
    %254 = stablehlo.dot_general %245, %253, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x40xf32>, tensor<2x24x40xf32>) -> tensor<2x24xf32>
    %255 = stablehlo.reshape %254 : (tensor<2x24xf32>) -> tensor<1x1x2x24xf32>
    %256 = stablehlo.logistic %251 : tensor<1x1x2x24xf32>
    %257 = stablehlo.multiply %251, %256 : tensor<1x1x2x24xf32>
    %258 = stablehlo.multiply %257, %255 : tensor<1x1x2x24xf32>
    %259 = stablehlo.reshape %258 : (tensor<1x1x2x24xf32>) -> tensor<2x24xf32>
    %260 = "stablehlo.gather"(%model.layers.0.block_sparse_moe.experts.down_proj, %247) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 40, 24>}> : (tensor<5x40x24xf32>, tensor<2x1xi32>) -> tensor<2x40x24xf32>
    %261 = stablehlo.optimization_barrier %260 : tensor<2x40x24xf32>
    %262 = stablehlo.dot_general %259, %261, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x24xf32>, tensor<2x40x24xf32>) -> tensor<2x40xf32>
    %263 = stablehlo.reshape %262 : (tensor<2x40xf32>) -> tensor<1x1x2x40xf32>
    %264 = stablehlo.reshape %242 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x40xf32>
    %266 = stablehlo.multiply %263, %265 : tensor<1x1x2x40xf32>
    %267 = stablehlo.reduce(%266 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2x40xf32>, tensor<f32>) -> tensor<1x1x40xf32>
    %268 = stablehlo.reshape %267 : (tensor<1x1x40xf32>) -> tensor<1x1x1x40xf32>
    %269 = stablehlo.reshape %268 : (tensor<1x1x1x40xf32>) -> tensor<1x1x40xf32>  // model.layers.0.block_sparse_moe.experts
    %270 = stablehlo.dot_general %model.layers.0.shared_mlp.input_linear.weight, %188, contracting_dims = [1] x [1] : (tensor<112x40xf32>, tensor<1x40xf32>) -> tensor<112x1xf32>
    %271 = stablehlo.transpose %270, dims = [1, 0] : (tensor<112x1xf32>) -> tensor<1x112xf32>
    %272 = stablehlo.reshape %271 : (tensor<1x112xf32>) -> tensor<1x1x112xf32>  // model.layers.0.shared_mlp.input_linear
    %273 = stablehlo.slice %272 [0:1, 0:1, 0:56] : (tensor<1x1x112xf32>) -> tensor<1x1x56xf32>
    %274 = stablehlo.slice %272 [0:1, 0:1, 56:112] : (tensor<1x1x112xf32>) -> tensor<1x1x56xf32>
    %275 = stablehlo.logistic %273 : tensor<1x1x56xf32>
    %276 = stablehlo.multiply %273, %275 : tensor<1x1x56xf32>  // model.layers.0.shared_mlp.activation
    %277 = stablehlo.multiply %276, %274 : tensor<1x1x56xf32>
    %278 = stablehlo.reshape %277 : (tensor<1x1x56xf32>) -> tensor<1x56xf32>
    %279 = stablehlo.dot_general %model.layers.0.shared_mlp.output_linear.weight, %278, contracting_dims = [1] x [1] : (tensor<40x56xf32>, tensor<1x56xf32>) -> tensor<40x1xf32>
    %280 = stablehlo.transpose %279, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %281 = stablehlo.reshape %280 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>  // model.layers.0.shared_mlp.output_linear
    %282 = stablehlo.add %269, %281 : tensor<1x1x40xf32>
    %283 = stablehlo.multiply %282, %175 : tensor<1x1x40xf32>
    %284 = stablehlo.add %177, %283 : tensor<1x1x40xf32>  // model.layers.0
    %285 = stablehlo.multiply %284, %284 : tensor<1x1x40xf32>
    %286 = stablehlo.reduce(%285 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x40xf32>, tensor<f32>) -> tensor<1x1xf32>
    %287 = stablehlo.reshape %286 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %288 = stablehlo.multiply %287, %8 : tensor<1x1x1xf32>
    %289 = stablehlo.add %288, %10 : tensor<1x1x1xf32>
    %290 = stablehlo.rsqrt %289 : tensor<1x1x1xf32>
    %291 = stablehlo.broadcast_in_dim %290, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x40xf32>
    %292 = stablehlo.multiply %284, %291 : tensor<1x1x40xf32>
    %293 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %294 = stablehlo.multiply %292, %293 : tensor<1x1x40xf32>  // model.layers.1.input_layernorm
    %295 = stablehlo.reshape %294 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %296 = stablehlo.dot_general %model.layers.1.self_attn.q_proj.weight, %295, contracting_dims = [1] x [1] : (tensor<40x40xf32>, tensor<1x40xf32>) -> tensor<40x1xf32>
    %297 = stablehlo.transpose %296, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %298 = stablehlo.reshape %297 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>
    %299 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %300 = stablehlo.add %298, %299 : tensor<1x1x40xf32>  // model.layers.1.self_attn.q_proj
    %301 = stablehlo.reshape %300 : (tensor<1x1x40xf32>) -> tensor<1x1x4x10xf32>
    %302 = stablehlo.dot_general %model.layers.1.self_attn.k_proj.weight, %295, contracting_dims = [1] x [1] : (tensor<20x40xf32>, tensor<1x40xf32>) -> tensor<20x1xf32>
    %303 = stablehlo.transpose %302, dims = [1, 0] : (tensor<20x1xf32>) -> tensor<1x20xf32>
    %304 = stablehlo.reshape %303 : (tensor<1x20xf32>) -> tensor<1x1x20xf32>
    %305 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_proj.bias, dims = [2] : (tensor<20xf32>) -> tensor<1x1x20xf32>
    %306 = stablehlo.add %304, %305 : tensor<1x1x20xf32>  // model.layers.1.self_attn.k_proj
    %307 = stablehlo.reshape %306 : (tensor<1x1x20xf32>) -> tensor<1x1x2x10xf32>
    %308 = stablehlo.dot_general %model.layers.1.self_attn.v_proj.weight, %295, contracting_dims = [1] x [1] : (tensor<20x40xf32>, tensor<1x40xf32>) -> tensor<20x1xf32>
    %309 = stablehlo.transpose %308, dims = [1, 0] : (tensor<20x1xf32>) -> tensor<1x20xf32>
    %310 = stablehlo.reshape %309 : (tensor<1x20xf32>) -> tensor<1x1x20xf32>
    %311 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.v_proj.bias, dims = [2] : (tensor<20xf32>) -> tensor<1x1x20xf32>
    %312 = stablehlo.add %310, %311 : tensor<1x1x20xf32>  // model.layers.1.self_attn.v_proj
    %313 = stablehlo.reshape %312 : (tensor<1x1x20xf32>) -> tensor<1x1x2x10xf32>
    %314 = "stablehlo.gather"(%rope, %87) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 5>}> : (tensor<256x2x5xf32>, tensor<1x1xi32>) -> tensor<1x2x5xf32>
    %315 = stablehlo.reshape %314 : (tensor<1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %316 = stablehlo.slice %315 [0:1, 0:1, 1:2, 0:5] : (tensor<1x1x2x5xf32>) -> tensor<1x1x1x5xf32>
    %317 = stablehlo.negate %316 : tensor<1x1x1x5xf32>
    %318 = stablehlo.slice %315 [0:1, 0:1, 0:1, 0:5] : (tensor<1x1x2x5xf32>) -> tensor<1x1x1x5xf32>
    %319 = stablehlo.concatenate %317, %318, dim = 2 : (tensor<1x1x1x5xf32>, tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %320 = stablehlo.reshape %301 : (tensor<1x1x4x10xf32>) -> tensor<1x1x4x2x5xf32>
    %321 = stablehlo.slice %320 [0:1, 0:1, 0:4, 0:1, 0:5] : (tensor<1x1x4x2x5xf32>) -> tensor<1x1x4x1x5xf32>
    %322 = stablehlo.reshape %315 : (tensor<1x1x2x5xf32>) -> tensor<1x1x1x2x5xf32>
    %323 = stablehlo.broadcast_in_dim %321, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x5xf32>) -> tensor<1x1x4x2x5xf32>
    %324 = stablehlo.broadcast_in_dim %322, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x5xf32>) -> tensor<1x1x4x2x5xf32>
    %325 = stablehlo.multiply %323, %324 : tensor<1x1x4x2x5xf32>
    %326 = stablehlo.slice %320 [0:1, 0:1, 0:4, 1:2, 0:5] : (tensor<1x1x4x2x5xf32>) -> tensor<1x1x4x1x5xf32>
    %327 = stablehlo.reshape %319 : (tensor<1x1x2x5xf32>) -> tensor<1x1x1x2x5xf32>
    %328 = stablehlo.broadcast_in_dim %326, dims = [0, 1, 2, 3, 4] : (tensor<1x1x4x1x5xf32>) -> tensor<1x1x4x2x5xf32>
    %329 = stablehlo.broadcast_in_dim %327, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x5xf32>) -> tensor<1x1x4x2x5xf32>
    %330 = stablehlo.multiply %328, %329 : tensor<1x1x4x2x5xf32>
    %331 = stablehlo.add %325, %330 : tensor<1x1x4x2x5xf32>
    %332 = stablehlo.reshape %331 : (tensor<1x1x4x2x5xf32>) -> tensor<1x1x4x10xf32>
    %333 = stablehlo.reshape %307 : (tensor<1x1x2x10xf32>) -> tensor<1x1x2x2x5xf32>
    %334 = stablehlo.slice %333 [0:1, 0:1, 0:2, 0:1, 0:5] : (tensor<1x1x2x2x5xf32>) -> tensor<1x1x2x1x5xf32>
    %335 = stablehlo.broadcast_in_dim %334, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x5xf32>) -> tensor<1x1x2x2x5xf32>
    %336 = stablehlo.broadcast_in_dim %322, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x5xf32>) -> tensor<1x1x2x2x5xf32>
    %337 = stablehlo.multiply %335, %336 : tensor<1x1x2x2x5xf32>
    %338 = stablehlo.slice %333 [0:1, 0:1, 0:2, 1:2, 0:5] : (tensor<1x1x2x2x5xf32>) -> tensor<1x1x2x1x5xf32>
    %339 = stablehlo.broadcast_in_dim %338, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x1x5xf32>) -> tensor<1x1x2x2x5xf32>
    %340 = stablehlo.broadcast_in_dim %327, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x2x5xf32>) -> tensor<1x1x2x2x5xf32>
    %341 = stablehlo.multiply %339, %340 : tensor<1x1x2x2x5xf32>
    %342 = stablehlo.add %337, %341 : tensor<1x1x2x2x5xf32>
    %343 = stablehlo.reshape %342 : (tensor<1x1x2x2x5xf32>) -> tensor<1x1x2x10xf32>
    %344 = stablehlo.transpose %343, dims = [0, 2, 3, 1] : (tensor<1x1x2x10xf32>) -> tensor<1x2x10x1xf32>
    %345 = stablehlo.constant dense<0> : tensor<i32>
    %346 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %347 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %344, %345, %345, %345, %346 : (tensor<1x2x10x256xf32>, tensor<1x2x10x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x10x256xf32>
    %348 = stablehlo.transpose %313, dims = [0, 2, 1, 3] : (tensor<1x1x2x10xf32>) -> tensor<1x2x1x10xf32>
    %349 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %348, %345, %345, %346, %345 : (tensor<1x2x256x10xf32>, tensor<1x2x1x10xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x10xf32>
    %350 = stablehlo.reshape %332 : (tensor<1x1x4x10xf32>) -> tensor<1x1x2x2x10xf32>
    %351 = stablehlo.dot_general %350, %347, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x10xf32>, tensor<1x2x10x256xf32>) -> tensor<1x2x1x2x256xf32>
    %352 = stablehlo.constant dense<2.00000003e-1> : tensor<1x2x1x2x256xf32>
    %353 = stablehlo.multiply %351, %352 : tensor<1x2x1x2x256xf32>
    %354 = stablehlo.reshape %87 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %355 = stablehlo.iota dim = 0 : tensor<256xi32>
    %356 = stablehlo.broadcast_in_dim %354, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %357 = stablehlo.broadcast_in_dim %355, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %358 = stablehlo.subtract %356, %357 : tensor<1x1x256xi32>
    %359 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %360 = stablehlo.compare GE, %358, %359 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %361 = stablehlo.reshape %360 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %362 = stablehlo.reshape %361 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %363 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %364 = stablehlo.broadcast_in_dim %362, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %365 = stablehlo.select %364, %353, %363 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %366 = stablehlo.reduce(%365 init: %192) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %367 = stablehlo.reshape %366 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %368 = stablehlo.broadcast_in_dim %367, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %369 = stablehlo.subtract %365, %368 : tensor<1x2x1x2x256xf32>
    %370 = stablehlo.exponential %369 : tensor<1x2x1x2x256xf32>
    %371 = stablehlo.reduce(%370 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %372 = stablehlo.reshape %371 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %373 = stablehlo.broadcast_in_dim %372, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %374 = stablehlo.divide %370, %373 : tensor<1x2x1x2x256xf32>
    %375 = stablehlo.dot_general %374, %349, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x10xf32>) -> tensor<1x2x1x2x10xf32>
    %376 = stablehlo.transpose %375, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x10xf32>) -> tensor<1x1x2x2x10xf32>
    %377 = stablehlo.reshape %376 : (tensor<1x1x2x2x10xf32>) -> tensor<1x1x40xf32>
    %378 = stablehlo.reshape %377 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %379 = stablehlo.dot_general %model.layers.1.self_attn.o_proj.weight, %378, contracting_dims = [1] x [1] : (tensor<40x40xf32>, tensor<1x40xf32>) -> tensor<40x1xf32>
    %380 = stablehlo.transpose %379, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %381 = stablehlo.reshape %380 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>
    %382 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %383 = stablehlo.add %381, %382 : tensor<1x1x40xf32>  // model.layers.1.self_attn.o_proj
    %384 = stablehlo.multiply %383, %175 : tensor<1x1x40xf32>
    %385 = stablehlo.add %284, %384 : tensor<1x1x40xf32>
    %386 = stablehlo.multiply %385, %385 : tensor<1x1x40xf32>
    %387 = stablehlo.reduce(%386 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x40xf32>, tensor<f32>) -> tensor<1x1xf32>
    %388 = stablehlo.reshape %387 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %389 = stablehlo.multiply %388, %8 : tensor<1x1x1xf32>
    %390 = stablehlo.add %389, %10 : tensor<1x1x1xf32>
    %391 = stablehlo.rsqrt %390 : tensor<1x1x1xf32>
    %392 = stablehlo.broadcast_in_dim %391, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x40xf32>
    %393 = stablehlo.multiply %385, %392 : tensor<1x1x40xf32>
    %394 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %395 = stablehlo.multiply %393, %394 : tensor<1x1x40xf32>  // model.layers.1.post_attention_layernorm
    %396 = stablehlo.reshape %395 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %397 = stablehlo.dot_general %model.layers.1.block_sparse_moe.router.weight, %396, contracting_dims = [1] x [1] : (tensor<5x40xf32>, tensor<1x40xf32>) -> tensor<5x1xf32>
    %398 = stablehlo.transpose %397, dims = [1, 0] : (tensor<5x1xf32>) -> tensor<1x5xf32>
    %399 = stablehlo.reshape %398 : (tensor<1x5xf32>) -> tensor<1x1x5xf32>  // model.layers.1.block_sparse_moe.router
    %400 = stablehlo.reduce(%399 init: %192) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %401 = stablehlo.reshape %400 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %402 = stablehlo.broadcast_in_dim %401, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %403 = stablehlo.subtract %399, %402 : tensor<1x1x5xf32>
    %404 = stablehlo.exponential %403 : tensor<1x1x5xf32>
    %405 = stablehlo.reduce(%404 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %406 = stablehlo.reshape %405 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %407 = stablehlo.broadcast_in_dim %406, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %408 = stablehlo.divide %404, %407 : tensor<1x1x5xf32>
    %409 = stablehlo.reshape %399 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %410 = stablehlo.reshape %399 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %411 = stablehlo.broadcast_in_dim %410, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x5x5xf32>
    %412 = stablehlo.broadcast_in_dim %409, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xf32>) -> tensor<1x1x5x5xf32>
    %413 = stablehlo.compare GT, %411, %412 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %414 = stablehlo.compare EQ, %411, %412 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %415 = stablehlo.and %414, %213 : tensor<1x1x5x5xi1>
    %416 = stablehlo.or %413, %415 : tensor<1x1x5x5xi1>
    %417 = stablehlo.select %416, %217, %218 : (tensor<1x1x5x5xi1>, tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xf32>
    %418 = stablehlo.reduce(%417 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x1x5x5xf32>, tensor<f32>) -> tensor<1x1x5xf32>
    %419 = stablehlo.reshape %418 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %420 = stablehlo.broadcast_in_dim %419, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %421 = stablehlo.compare EQ, %420, %225 : (tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xi1>
    %422 = stablehlo.select %421, %228, %229 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %423 = stablehlo.reduce(%422 init: %192) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %424 = stablehlo.reshape %423 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %425 = stablehlo.reshape %408 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %426 = stablehlo.broadcast_in_dim %425, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %427 = stablehlo.select %421, %426, %229 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %428 = stablehlo.reduce(%427 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %429 = stablehlo.reshape %424 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2xf32>
    %430 = stablehlo.convert %429 : (tensor<1x1x2xf32>) -> tensor<1x1x2xi32>
    %431 = stablehlo.reduce(%428 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2xf32>, tensor<f32>) -> tensor<1x1xf32>
    %432 = stablehlo.reshape %431 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %433 = stablehlo.broadcast_in_dim %432, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x2xf32>
    %434 = stablehlo.divide %428, %433 : tensor<1x1x2xf32>
    %435 = stablehlo.reshape %395 : (tensor<1x1x40xf32>) -> tensor<1x1x1x40xf32>
    %436 = stablehlo.broadcast_in_dim %435, dims = [0, 1, 2, 3] : (tensor<1x1x1x40xf32>) -> tensor<1x1x2x40xf32>
    %437 = stablehlo.reshape %436 : (tensor<1x1x2x40xf32>) -> tensor<2x40xf32>
    %438 = stablehlo.reshape %430 : (tensor<1x1x2xi32>) -> tensor<2xi32>
    %439 = stablehlo.reshape %438 : (tensor<2xi32>) -> tensor<2x1xi32>
    %440 = "stablehlo.gather"(%model.layers.1.block_sparse_moe.experts.gate_proj, %439) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 40>}> : (tensor<5x24x40xf32>, tensor<2x1xi32>) -> tensor<2x24x40xf32>
    %441 = stablehlo.optimization_barrier %440 : tensor<2x24x40xf32>
    %442 = stablehlo.dot_general %437, %441, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x40xf32>, tensor<2x24x40xf32>) -> tensor<2x24xf32>
    %443 = stablehlo.reshape %442 : (tensor<2x24xf32>) -> tensor<1x1x2x24xf32>
    %444 = "stablehlo.gather"(%model.layers.1.block_sparse_moe.experts.up_proj, %439) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 40>}> : (tensor<5x24x40xf32>, tensor<2x1xi32>) -> tensor<2x24x40xf32>
    %445 = stablehlo.optimization_barrier %444 : tensor<2x24x40xf32>
    %446 = stablehlo.dot_general %437, %445, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x40xf32>, tensor<2x24x40xf32>) -> tensor<2x24xf32>
    %447 = stablehlo.reshape %446 : (tensor<2x24xf32>) -> tensor<1x1x2x24xf32>
    %448 = stablehlo.logistic %443 : tensor<1x1x2x24xf32>
    %449 = stablehlo.multiply %443, %448 : tensor<1x1x2x24xf32>
    %450 = stablehlo.multiply %449, %447 : tensor<1x1x2x24xf32>
    %451 = stablehlo.reshape %450 : (tensor<1x1x2x24xf32>) -> tensor<2x24xf32>
    %452 = "stablehlo.gather"(%model.layers.1.block_sparse_moe.experts.down_proj, %439) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 40, 24>}> : (tensor<5x40x24xf32>, tensor<2x1xi32>) -> tensor<2x40x24xf32>
    %453 = stablehlo.optimization_barrier %452 : tensor<2x40x24xf32>
    %454 = stablehlo.dot_general %451, %453, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x24xf32>, tensor<2x40x24xf32>) -> tensor<2x40xf32>
    %455 = stablehlo.reshape %454 : (tensor<2x40xf32>) -> tensor<1x1x2x40xf32>
    %456 = stablehlo.reshape %434 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %457 = stablehlo.broadcast_in_dim %456, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x40xf32>
    %458 = stablehlo.multiply %455, %457 : tensor<1x1x2x40xf32>
    %459 = stablehlo.reduce(%458 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2x40xf32>, tensor<f32>) -> tensor<1x1x40xf32>
    %460 = stablehlo.reshape %459 : (tensor<1x1x40xf32>) -> tensor<1x1x1x40xf32>
    %461 = stablehlo.reshape %460 : (tensor<1x1x1x40xf32>) -> tensor<1x1x40xf32>  // model.layers.1.block_sparse_moe.experts
    %462 = stablehlo.dot_general %model.layers.1.shared_mlp.input_linear.weight, %396, contracting_dims = [1] x [1] : (tensor<112x40xf32>, tensor<1x40xf32>) -> tensor<112x1xf32>
    %463 = stablehlo.transpose %462, dims = [1, 0] : (tensor<112x1xf32>) -> tensor<1x112xf32>
    %464 = stablehlo.reshape %463 : (tensor<1x112xf32>) -> tensor<1x1x112xf32>  // model.layers.1.shared_mlp.input_linear
    %465 = stablehlo.slice %464 [0:1, 0:1, 0:56] : (tensor<1x1x112xf32>) -> tensor<1x1x56xf32>
    %466 = stablehlo.slice %464 [0:1, 0:1, 56:112] : (tensor<1x1x112xf32>) -> tensor<1x1x56xf32>
    %467 = stablehlo.logistic %465 : tensor<1x1x56xf32>
    %468 = stablehlo.multiply %465, %467 : tensor<1x1x56xf32>  // model.layers.1.shared_mlp.activation
    %469 = stablehlo.multiply %468, %466 : tensor<1x1x56xf32>
    %470 = stablehlo.reshape %469 : (tensor<1x1x56xf32>) -> tensor<1x56xf32>
    %471 = stablehlo.dot_general %model.layers.1.shared_mlp.output_linear.weight, %470, contracting_dims = [1] x [1] : (tensor<40x56xf32>, tensor<1x56xf32>) -> tensor<40x1xf32>
    %472 = stablehlo.transpose %471, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %473 = stablehlo.reshape %472 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>  // model.layers.1.shared_mlp.output_linear
    %474 = stablehlo.add %461, %473 : tensor<1x1x40xf32>
    %475 = stablehlo.multiply %474, %175 : tensor<1x1x40xf32>
    %476 = stablehlo.add %385, %475 : tensor<1x1x40xf32>  // model.layers.1
    %477 = stablehlo.multiply %476, %476 : tensor<1x1x40xf32>
    %478 = stablehlo.reduce(%477 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<1x1x40xf32>, tensor<f32>) -> tensor<1x1xf32>
    %479 = stablehlo.reshape %478 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %480 = stablehlo.multiply %479, %8 : tensor<1x1x1xf32>
    %481 = stablehlo.add %480, %10 : tensor<1x1x1xf32>
    %482 = stablehlo.rsqrt %481 : tensor<1x1x1xf32>
    %483 = stablehlo.broadcast_in_dim %482, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x40xf32>
    %484 = stablehlo.multiply %476, %483 : tensor<1x1x40xf32>
    %485 = stablehlo.broadcast_in_dim %model.norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %486 = stablehlo.multiply %484, %485 : tensor<1x1x40xf32>  // model.norm
    %487 = stablehlo.reshape %486 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %488 = stablehlo.dot_general %lm_head.weight, %487, contracting_dims = [1] x [1] : (tensor<311x40xf32>, tensor<1x40xf32>) -> tensor<311x1xf32>
    %489 = stablehlo.transpose %488, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %490 = stablehlo.reshape %489 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    %491 = stablehlo.constant dense<1.50000000e0> : tensor<1x1x311xf32>
    %492 = stablehlo.divide %490, %491 : tensor<1x1x311xf32>
    return %492, %42, %145, %347, %349 : tensor<1x1x311xf32>, tensor<1x2x168xf32>, tensor<1x2x3x20x12xf32>, tensor<1x2x10x256xf32>, tensor<1x2x256x10xf32>
  }
}
