module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x40xf32>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<40xf32>,
    %model.layers.0.mamba.in_proj.weight: tensor<294x40xf32>,
    %model.layers.0.mamba.in_proj.bias: tensor<294xf32>,
    %model.layers.0.mamba.conv1d.history: tensor<4x2x168xf32>,
    %extent: tensor<4xi32>,
    %start: tensor<4xi32>,
    %model.layers.0.mamba.conv1d.weight: tensor<168x1x3xf32>,
    %model.layers.0.mamba.conv1d.bias: tensor<168xf32>,
    %model.layers.0.mamba.dt_bias: tensor<6xf32>,
    %model.layers.0.mamba.A_log: tensor<6xf32>,
    %model.layers.0.mamba.recurrent: tensor<4x2x3x20x12xf32>,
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
    %model.layers.1.self_attn.keys: tensor<4x2x10x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x10xf32> {iree.abi.output = 4 : index},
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
  ) -> (tensor<4x1x311xf32>, tensor<4x2x168xf32>, tensor<4x2x3x20x12xf32>, tensor<4x2x10x256xf32>, tensor<4x2x256x10xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 40>}> : (tensor<311x40xf32>, tensor<4x1xi32>) -> tensor<4x40xf32>
    %1 = stablehlo.reshape %0 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>  // model.embed_tokens
    %2 = stablehlo.constant dense<3.00000000e0> : tensor<4x1x40xf32>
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
    %17 = stablehlo.reshape %16 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %18 = stablehlo.dot_general %17, %model.layers.0.mamba.in_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<294x40xf32>) -> tensor<4x294xf32>
    %19 = stablehlo.reshape %18 : (tensor<4x294xf32>) -> tensor<4x1x294xf32>
    %20 = stablehlo.broadcast_in_dim %model.layers.0.mamba.in_proj.bias, dims = [2] : (tensor<294xf32>) -> tensor<4x1x294xf32>
    %21 = stablehlo.add %19, %20 : tensor<4x1x294xf32>  // model.layers.0.mamba.in_proj
    %22 = stablehlo.slice %21 [0:4, 0:1, 0:120] : (tensor<4x1x294xf32>) -> tensor<4x1x120xf32>
    %23 = stablehlo.slice %21 [0:4, 0:1, 120:288] : (tensor<4x1x294xf32>) -> tensor<4x1x168xf32>
    %24 = stablehlo.slice %21 [0:4, 0:1, 288:294] : (tensor<4x1x294xf32>) -> tensor<4x1x6xf32>
    %25 = stablehlo.concatenate %model.layers.0.mamba.conv1d.history, %23, dim = 1 : (tensor<4x2x168xf32>, tensor<4x1x168xf32>) -> tensor<4x3x168xf32>
    %26 = stablehlo.subtract %extent, %start : tensor<4xi32>
    %27 = stablehlo.constant dense<1> : tensor<4xi32>
    %28 = stablehlo.minimum %26, %27 : tensor<4xi32>
    %29 = stablehlo.iota dim = 0 : tensor<4xi32>
    %30 = stablehlo.constant dense<3> : tensor<4xi32>
    %31 = stablehlo.multiply %29, %30 : tensor<4xi32>
    %32 = stablehlo.add %31, %28 : tensor<4xi32>
    %33 = stablehlo.reshape %25 : (tensor<4x3x168xf32>) -> tensor<12x168xf32>
    %34 = stablehlo.reshape %32 : (tensor<4xi32>) -> tensor<4x1xi32>
    %35 = stablehlo.iota dim = 0 : tensor<2xi32>
    %36 = stablehlo.broadcast_in_dim %34, dims = [0, 1] : (tensor<4x1xi32>) -> tensor<4x2xi32>
    %37 = stablehlo.broadcast_in_dim %35, dims = [1] : (tensor<2xi32>) -> tensor<4x2xi32>
    %38 = stablehlo.add %36, %37 : tensor<4x2xi32>
    %39 = stablehlo.reshape %38 : (tensor<4x2xi32>) -> tensor<8x1xi32>
    %40 = "stablehlo.gather"(%33, %39) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 168>}> : (tensor<12x168xf32>, tensor<8x1xi32>) -> tensor<8x168xf32>
    %41 = stablehlo.reshape %40 : (tensor<8x168xf32>) -> tensor<4x2x168xf32>
    %42 = stablehlo.reshape %model.layers.0.mamba.conv1d.weight : (tensor<168x1x3xf32>) -> tensor<168x3xf32>
    %43 = stablehlo.slice %25 [0:4, 0:1, 0:168] : (tensor<4x3x168xf32>) -> tensor<4x1x168xf32>
    %44 = stablehlo.slice %42 [0:168, 0:1] : (tensor<168x3xf32>) -> tensor<168x1xf32>
    %45 = stablehlo.reshape %44 : (tensor<168x1xf32>) -> tensor<168xf32>
    %46 = stablehlo.broadcast_in_dim %45, dims = [2] : (tensor<168xf32>) -> tensor<4x1x168xf32>
    %47 = stablehlo.multiply %43, %46 : tensor<4x1x168xf32>
    %48 = stablehlo.slice %25 [0:4, 1:2, 0:168] : (tensor<4x3x168xf32>) -> tensor<4x1x168xf32>
    %49 = stablehlo.slice %42 [0:168, 1:2] : (tensor<168x3xf32>) -> tensor<168x1xf32>
    %50 = stablehlo.reshape %49 : (tensor<168x1xf32>) -> tensor<168xf32>
    %51 = stablehlo.broadcast_in_dim %50, dims = [2] : (tensor<168xf32>) -> tensor<4x1x168xf32>
    %52 = stablehlo.multiply %48, %51 : tensor<4x1x168xf32>
    %53 = stablehlo.add %47, %52 : tensor<4x1x168xf32>
    %54 = stablehlo.slice %25 [0:4, 2:3, 0:168] : (tensor<4x3x168xf32>) -> tensor<4x1x168xf32>
    %55 = stablehlo.slice %42 [0:168, 2:3] : (tensor<168x3xf32>) -> tensor<168x1xf32>
    %56 = stablehlo.reshape %55 : (tensor<168x1xf32>) -> tensor<168xf32>
    %57 = stablehlo.broadcast_in_dim %56, dims = [2] : (tensor<168xf32>) -> tensor<4x1x168xf32>
    %58 = stablehlo.multiply %54, %57 : tensor<4x1x168xf32>
    %59 = stablehlo.add %53, %58 : tensor<4x1x168xf32>
    %60 = stablehlo.broadcast_in_dim %model.layers.0.mamba.conv1d.bias, dims = [2] : (tensor<168xf32>) -> tensor<4x1x168xf32>
    %61 = stablehlo.add %59, %60 : tensor<4x1x168xf32>
    %62 = stablehlo.logistic %61 : tensor<4x1x168xf32>
    %63 = stablehlo.multiply %61, %62 : tensor<4x1x168xf32>
    %64 = stablehlo.slice %63 [0:4, 0:1, 0:120] : (tensor<4x1x168xf32>) -> tensor<4x1x120xf32>
    %65 = stablehlo.slice %63 [0:4, 0:1, 120:144] : (tensor<4x1x168xf32>) -> tensor<4x1x24xf32>
    %66 = stablehlo.slice %63 [0:4, 0:1, 144:168] : (tensor<4x1x168xf32>) -> tensor<4x1x24xf32>
    %67 = stablehlo.reshape %64 : (tensor<4x1x120xf32>) -> tensor<4x1x2x3x20xf32>
    %68 = stablehlo.reshape %24 : (tensor<4x1x6xf32>) -> tensor<4x1x2x3xf32>
    %69 = stablehlo.reshape %model.layers.0.mamba.dt_bias : (tensor<6xf32>) -> tensor<2x3xf32>
    %70 = stablehlo.broadcast_in_dim %69, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<4x1x2x3xf32>
    %71 = stablehlo.add %68, %70 : tensor<4x1x2x3xf32>
    %72 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x2x3xf32>
    %73 = stablehlo.maximum %71, %72 : tensor<4x1x2x3xf32>
    %74 = stablehlo.abs %71 : tensor<4x1x2x3xf32>
    %75 = stablehlo.negate %74 : tensor<4x1x2x3xf32>
    %76 = stablehlo.exponential %75 : tensor<4x1x2x3xf32>
    %77 = stablehlo.log_plus_one %76 : tensor<4x1x2x3xf32>
    %78 = stablehlo.add %73, %77 : tensor<4x1x2x3xf32>
    %79 = stablehlo.reshape %model.layers.0.mamba.A_log : (tensor<6xf32>) -> tensor<2x3xf32>
    %80 = stablehlo.exponential %79 : tensor<2x3xf32>
    %81 = stablehlo.negate %80 : tensor<2x3xf32>
    %82 = stablehlo.reshape %65 : (tensor<4x1x24xf32>) -> tensor<4x1x2x12xf32>
    %83 = stablehlo.reshape %66 : (tensor<4x1x24xf32>) -> tensor<4x1x2x12xf32>
    %84 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %85 = stablehlo.iota dim = 0 : tensor<1xi32>
    %86 = stablehlo.broadcast_in_dim %85, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %87 = stablehlo.add %84, %86 : tensor<4x1xi32>
    %88 = stablehlo.reshape %extent : (tensor<4xi32>) -> tensor<4x1xi32>
    %89 = stablehlo.compare LT, %87, %88 : (tensor<4x1xi32>, tensor<4x1xi32>) -> tensor<4x1xi1>
    %90 = stablehlo.reshape %89 : (tensor<4x1xi1>) -> tensor<4x1x1xi1>
    %91 = stablehlo.reshape %90 : (tensor<4x1x1xi1>) -> tensor<4x1x1x1xi1>
    %92 = stablehlo.broadcast_in_dim %91, dims = [0, 1, 2, 3] : (tensor<4x1x1x1xi1>) -> tensor<4x1x2x3xi1>
    %93 = stablehlo.select %92, %78, %72 : (tensor<4x1x2x3xi1>, tensor<4x1x2x3xf32>, tensor<4x1x2x3xf32>) -> tensor<4x1x2x3xf32>
    %94 = stablehlo.reshape %93 : (tensor<4x1x2x3xf32>) -> tensor<4x1x2x3x1xf32>
    %95 = stablehlo.broadcast_in_dim %94, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x3x1xf32>) -> tensor<4x1x2x3x20xf32>
    %96 = stablehlo.multiply %67, %95 : tensor<4x1x2x3x20xf32>
    %97 = stablehlo.broadcast_in_dim %81, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<4x1x2x3xf32>
    %98 = stablehlo.multiply %93, %97 : tensor<4x1x2x3xf32>
    %99 = stablehlo.transpose %98, dims = [0, 2, 3, 1] : (tensor<4x1x2x3xf32>) -> tensor<4x2x3x1xf32>
    %100 = stablehlo.reshape %85 : (tensor<1xi32>) -> tensor<1x1xi32>
    %101 = stablehlo.broadcast_in_dim %85, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %102 = stablehlo.compare LE, %101, %100 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %103 = stablehlo.reshape %99 : (tensor<4x2x3x1xf32>) -> tensor<4x2x3x1x1xf32>
    %104 = stablehlo.constant dense<0.00000000e0> : tensor<4x2x3x1x1xf32>
    %105 = stablehlo.broadcast_in_dim %102, dims = [3, 4] : (tensor<1x1xi1>) -> tensor<4x2x3x1x1xi1>
    %106 = stablehlo.select %105, %103, %104 : (tensor<4x2x3x1x1xi1>, tensor<4x2x3x1x1xf32>, tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1x1xf32>
    %107 = stablehlo.reduce(%106 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<4x2x3x1x1xf32>, tensor<f32>) -> tensor<4x2x3x1xf32>
    %108 = stablehlo.reshape %107 : (tensor<4x2x3x1xf32>) -> tensor<4x2x3x1x1xf32>
    %109 = stablehlo.exponential %108 : tensor<4x2x3x1x1xf32>
    %110 = stablehlo.reshape %109 : (tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1xf32>
    %111 = stablehlo.reshape %102 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %112 = stablehlo.compare GT, %101, %100 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %113 = stablehlo.broadcast_in_dim %112, dims = [1, 2] : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %114 = stablehlo.and %111, %113 : tensor<1x1x1xi1>
    %115 = stablehlo.reshape %103 : (tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1x1x1xf32>
    %116 = stablehlo.constant dense<0.00000000e0> : tensor<4x2x3x1x1x1xf32>
    %117 = stablehlo.broadcast_in_dim %114, dims = [3, 4, 5] : (tensor<1x1x1xi1>) -> tensor<4x2x3x1x1x1xi1>
    %118 = stablehlo.select %117, %115, %116 : (tensor<4x2x3x1x1x1xi1>, tensor<4x2x3x1x1x1xf32>, tensor<4x2x3x1x1x1xf32>) -> tensor<4x2x3x1x1x1xf32>
    %119 = stablehlo.reduce(%118 init: %5) applies stablehlo.add across dimensions = [5] : (tensor<4x2x3x1x1x1xf32>, tensor<f32>) -> tensor<4x2x3x1x1xf32>
    %120 = stablehlo.reshape %119 : (tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1x1x1xf32>
    %121 = stablehlo.exponential %120 : tensor<4x2x3x1x1x1xf32>
    %122 = stablehlo.reshape %121 : (tensor<4x2x3x1x1x1xf32>) -> tensor<4x2x3x1x1xf32>
    %123 = stablehlo.select %105, %122, %104 : (tensor<4x2x3x1x1xi1>, tensor<4x2x3x1x1xf32>, tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1x1xf32>
    %124 = stablehlo.dot_general %83, %82, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3] : (tensor<4x1x2x12xf32>, tensor<4x1x2x12xf32>) -> tensor<4x2x1x1xf32>
    %125 = stablehlo.reshape %124 : (tensor<4x2x1x1xf32>) -> tensor<4x2x1x1x1xf32>
    %126 = stablehlo.broadcast_in_dim %125, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x1x1xf32>) -> tensor<4x2x3x1x1xf32>
    %127 = stablehlo.multiply %126, %123 : tensor<4x2x3x1x1xf32>
    %128 = stablehlo.dot_general %127, %96, batching_dims = [0, 1, 2] x [0, 2, 3], contracting_dims = [4] x [1] : (tensor<4x2x3x1x1xf32>, tensor<4x1x2x3x20xf32>) -> tensor<4x2x3x1x20xf32>
    %129 = stablehlo.transpose %128, dims = [0, 3, 1, 2, 4] : (tensor<4x2x3x1x20xf32>) -> tensor<4x1x2x3x20xf32>
    %130 = stablehlo.dot_general %83, %model.layers.0.mamba.recurrent, batching_dims = [0, 2] x [0, 1], contracting_dims = [3] x [4] : (tensor<4x1x2x12xf32>, tensor<4x2x3x20x12xf32>) -> tensor<4x2x1x3x20xf32>
    %131 = stablehlo.transpose %130, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x3x20xf32>) -> tensor<4x1x2x3x20xf32>
    %132 = stablehlo.transpose %110, dims = [0, 3, 1, 2] : (tensor<4x2x3x1xf32>) -> tensor<4x1x2x3xf32>
    %133 = stablehlo.reshape %132 : (tensor<4x1x2x3xf32>) -> tensor<4x1x2x3x1xf32>
    %134 = stablehlo.broadcast_in_dim %133, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x3x1xf32>) -> tensor<4x1x2x3x20xf32>
    %135 = stablehlo.multiply %131, %134 : tensor<4x1x2x3x20xf32>
    %136 = stablehlo.add %129, %135 : tensor<4x1x2x3x20xf32>
    %137 = stablehlo.reshape %123 : (tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1xf32>
    %138 = stablehlo.transpose %137, dims = [0, 3, 1, 2] : (tensor<4x2x3x1xf32>) -> tensor<4x1x2x3xf32>
    %139 = stablehlo.reshape %138 : (tensor<4x1x2x3xf32>) -> tensor<4x1x2x3x1xf32>
    %140 = stablehlo.broadcast_in_dim %139, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x3x1xf32>) -> tensor<4x1x2x3x20xf32>
    %141 = stablehlo.multiply %96, %140 : tensor<4x1x2x3x20xf32>
    %142 = stablehlo.dot_general %141, %82, batching_dims = [0, 2] x [0, 2], contracting_dims = [1] x [1] : (tensor<4x1x2x3x20xf32>, tensor<4x1x2x12xf32>) -> tensor<4x2x3x20x12xf32>
    %143 = stablehlo.reshape %110 : (tensor<4x2x3x1xf32>) -> tensor<4x2x3x1x1xf32>
    %144 = stablehlo.broadcast_in_dim %143, dims = [0, 1, 2, 3, 4] : (tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x20x12xf32>
    %145 = stablehlo.multiply %model.layers.0.mamba.recurrent, %144 : tensor<4x2x3x20x12xf32>
    %146 = stablehlo.add %145, %142 : tensor<4x2x3x20x12xf32>
    %147 = stablehlo.reshape %model.layers.0.mamba.D : (tensor<6xf32>) -> tensor<2x3xf32>
    %148 = stablehlo.reshape %147 : (tensor<2x3xf32>) -> tensor<2x3x1xf32>
    %149 = stablehlo.broadcast_in_dim %148, dims = [2, 3, 4] : (tensor<2x3x1xf32>) -> tensor<4x1x2x3x20xf32>
    %150 = stablehlo.multiply %67, %149 : tensor<4x1x2x3x20xf32>
    %151 = stablehlo.add %136, %150 : tensor<4x1x2x3x20xf32>
    %152 = stablehlo.reshape %151 : (tensor<4x1x2x3x20xf32>) -> tensor<4x1x120xf32>
    %153 = stablehlo.logistic %22 : tensor<4x1x120xf32>
    %154 = stablehlo.multiply %22, %153 : tensor<4x1x120xf32>
    %155 = stablehlo.multiply %152, %154 : tensor<4x1x120xf32>
    %156 = stablehlo.reshape %155 : (tensor<4x1x120xf32>) -> tensor<4x1x2x60xf32>
    %157 = stablehlo.multiply %156, %156 : tensor<4x1x2x60xf32>
    %158 = stablehlo.reduce(%157 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x60xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %159 = stablehlo.reshape %158 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %160 = stablehlo.constant dense<1.66666675e-2> : tensor<4x1x2x1xf32>
    %161 = stablehlo.multiply %159, %160 : tensor<4x1x2x1xf32>
    %162 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x2x1xf32>
    %163 = stablehlo.add %161, %162 : tensor<4x1x2x1xf32>
    %164 = stablehlo.rsqrt %163 : tensor<4x1x2x1xf32>
    %165 = stablehlo.broadcast_in_dim %164, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x60xf32>
    %166 = stablehlo.multiply %156, %165 : tensor<4x1x2x60xf32>  // model.layers.0.mamba.norm.groups
    %167 = stablehlo.reshape %166 : (tensor<4x1x2x60xf32>) -> tensor<4x1x120xf32>
    %168 = stablehlo.broadcast_in_dim %model.layers.0.mamba.norm.weight, dims = [2] : (tensor<120xf32>) -> tensor<4x1x120xf32>
    %169 = stablehlo.multiply %167, %168 : tensor<4x1x120xf32>  // model.layers.0.mamba.norm
    %170 = stablehlo.reshape %169 : (tensor<4x1x120xf32>) -> tensor<4x120xf32>
    %171 = stablehlo.dot_general %170, %model.layers.0.mamba.out_proj.weight, contracting_dims = [1] x [1] : (tensor<4x120xf32>, tensor<40x120xf32>) -> tensor<4x40xf32>
    %172 = stablehlo.reshape %171 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %173 = stablehlo.broadcast_in_dim %model.layers.0.mamba.out_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %174 = stablehlo.add %172, %173 : tensor<4x1x40xf32>  // model.layers.0.mamba.out_proj
    %175 = stablehlo.constant dense<6.00000024e-1> : tensor<4x1x40xf32>
    %176 = stablehlo.multiply %174, %175 : tensor<4x1x40xf32>
    %177 = stablehlo.add %3, %176 : tensor<4x1x40xf32>
    %178 = stablehlo.multiply %177, %177 : tensor<4x1x40xf32>
    %179 = stablehlo.reduce(%178 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x40xf32>, tensor<f32>) -> tensor<4x1xf32>
    %180 = stablehlo.reshape %179 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %181 = stablehlo.multiply %180, %8 : tensor<4x1x1xf32>
    %182 = stablehlo.add %181, %10 : tensor<4x1x1xf32>
    %183 = stablehlo.rsqrt %182 : tensor<4x1x1xf32>
    %184 = stablehlo.broadcast_in_dim %183, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x40xf32>
    %185 = stablehlo.multiply %177, %184 : tensor<4x1x40xf32>
    %186 = stablehlo.broadcast_in_dim %model.layers.0.post_attention_layernorm.weight, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %187 = stablehlo.multiply %185, %186 : tensor<4x1x40xf32>  // model.layers.0.post_attention_layernorm
    %188 = stablehlo.reshape %187 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %189 = stablehlo.dot_general %188, %model.layers.0.block_sparse_moe.router.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<5x40xf32>) -> tensor<4x5xf32>
    %190 = stablehlo.reshape %189 : (tensor<4x5xf32>) -> tensor<4x1x5xf32>  // model.layers.0.block_sparse_moe.router
    %191 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %192 = stablehlo.reduce(%190 init: %191) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %193 = stablehlo.reshape %192 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %194 = stablehlo.broadcast_in_dim %193, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %195 = stablehlo.subtract %190, %194 : tensor<4x1x5xf32>
    %196 = stablehlo.exponential %195 : tensor<4x1x5xf32>
    %197 = stablehlo.reduce(%196 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %198 = stablehlo.reshape %197 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %199 = stablehlo.broadcast_in_dim %198, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %200 = stablehlo.divide %196, %199 : tensor<4x1x5xf32>
    %201 = stablehlo.reshape %190 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %202 = stablehlo.reshape %190 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %203 = stablehlo.iota dim = 0 : tensor<5xi32>
    %204 = stablehlo.broadcast_in_dim %202, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x5x5xf32>
    %205 = stablehlo.broadcast_in_dim %201, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x5xf32>
    %206 = stablehlo.compare GT, %204, %205 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %207 = stablehlo.compare EQ, %204, %205 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %208 = stablehlo.reshape %203 : (tensor<5xi32>) -> tensor<5x1xi32>
    %209 = stablehlo.broadcast_in_dim %203, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %210 = stablehlo.broadcast_in_dim %208, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %211 = stablehlo.compare LT, %209, %210 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %212 = stablehlo.broadcast_in_dim %211, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<4x1x5x5xi1>
    %213 = stablehlo.and %207, %212 : tensor<4x1x5x5xi1>
    %214 = stablehlo.or %206, %213 : tensor<4x1x5x5xi1>
    %215 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %216 = stablehlo.broadcast_in_dim %215, dims = [] : (tensor<f32>) -> tensor<4x1x5x5xf32>
    %217 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x5x5xf32>
    %218 = stablehlo.select %214, %216, %217 : (tensor<4x1x5x5xi1>, tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xf32>
    %219 = stablehlo.reduce(%218 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<4x1x5x5xf32>, tensor<f32>) -> tensor<4x1x5xf32>
    %220 = stablehlo.reshape %219 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %221 = stablehlo.convert %35 : (tensor<2xi32>) -> tensor<2xf32>
    %222 = stablehlo.reshape %221 : (tensor<2xf32>) -> tensor<2x1xf32>
    %223 = stablehlo.broadcast_in_dim %220, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %224 = stablehlo.broadcast_in_dim %222, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<4x1x2x5xf32>
    %225 = stablehlo.compare EQ, %223, %224 : (tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xi1>
    %226 = stablehlo.convert %203 : (tensor<5xi32>) -> tensor<5xf32>
    %227 = stablehlo.broadcast_in_dim %226, dims = [3] : (tensor<5xf32>) -> tensor<4x1x2x5xf32>
    %228 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x2x5xf32>
    %229 = stablehlo.select %225, %227, %228 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %230 = stablehlo.reduce(%229 init: %191) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %231 = stablehlo.reshape %230 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %232 = stablehlo.reshape %200 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %233 = stablehlo.broadcast_in_dim %232, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %234 = stablehlo.select %225, %233, %228 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %235 = stablehlo.reduce(%234 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %236 = stablehlo.reshape %231 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2xf32>
    %237 = stablehlo.convert %236 : (tensor<4x1x2xf32>) -> tensor<4x1x2xi32>
    %238 = stablehlo.reduce(%235 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2xf32>, tensor<f32>) -> tensor<4x1xf32>
    %239 = stablehlo.reshape %238 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %240 = stablehlo.broadcast_in_dim %239, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2xf32>
    %241 = stablehlo.divide %235, %240 : tensor<4x1x2xf32>
    %242 = stablehlo.reshape %187 : (tensor<4x1x40xf32>) -> tensor<4x1x1x40xf32>
    %243 = stablehlo.broadcast_in_dim %242, dims = [0, 1, 2, 3] : (tensor<4x1x1x40xf32>) -> tensor<4x1x2x40xf32>
    %244 = stablehlo.reshape %243 : (tensor<4x1x2x40xf32>) -> tensor<8x40xf32>
    %245 = stablehlo.reshape %237 : (tensor<4x1x2xi32>) -> tensor<8xi32>
    %246 = stablehlo.reshape %245 : (tensor<8xi32>) -> tensor<8x1xi32>
    %247 = "stablehlo.gather"(%model.layers.0.block_sparse_moe.experts.gate_proj, %246) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 40>}> : (tensor<5x24x40xf32>, tensor<8x1xi32>) -> tensor<8x24x40xf32>
    %248 = stablehlo.optimization_barrier %247 : tensor<8x24x40xf32>
    %249 = stablehlo.dot_general %244, %248, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x40xf32>, tensor<8x24x40xf32>) -> tensor<8x24xf32>
    %250 = stablehlo.reshape %249 : (tensor<8x24xf32>) -> tensor<4x1x2x24xf32>
    %251 = "stablehlo.gather"(%model.layers.0.block_sparse_moe.experts.up_proj, %246) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 40>}> : (tensor<5x24x40xf32>, tensor<8x1xi32>) -> tensor<8x24x40xf32>
    %252 = stablehlo.optimization_barrier %251 : tensor<8x24x40xf32>
    %253 = stablehlo.dot_general %244, %252, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x40xf32>, tensor<8x24x40xf32>) -> tensor<8x24xf32>
    %254 = stablehlo.reshape %253 : (tensor<8x24xf32>) -> tensor<4x1x2x24xf32>
    %255 = stablehlo.logistic %250 : tensor<4x1x2x24xf32>
    %256 = stablehlo.multiply %250, %255 : tensor<4x1x2x24xf32>
    %257 = stablehlo.multiply %256, %254 : tensor<4x1x2x24xf32>
    %258 = stablehlo.reshape %257 : (tensor<4x1x2x24xf32>) -> tensor<8x24xf32>
    %259 = "stablehlo.gather"(%model.layers.0.block_sparse_moe.experts.down_proj, %246) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 40, 24>}> : (tensor<5x40x24xf32>, tensor<8x1xi32>) -> tensor<8x40x24xf32>
    %260 = stablehlo.optimization_barrier %259 : tensor<8x40x24xf32>
    %261 = stablehlo.dot_general %258, %260, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x24xf32>, tensor<8x40x24xf32>) -> tensor<8x40xf32>
    %262 = stablehlo.reshape %261 : (tensor<8x40xf32>) -> tensor<4x1x2x40xf32>
    %263 = stablehlo.reshape %241 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %264 = stablehlo.broadcast_in_dim %263, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x40xf32>
    %265 = stablehlo.multiply %262, %264 : tensor<4x1x2x40xf32>
    %266 = stablehlo.reduce(%265 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x40xf32>, tensor<f32>) -> tensor<4x1x40xf32>
    %267 = stablehlo.reshape %266 : (tensor<4x1x40xf32>) -> tensor<4x1x1x40xf32>
    %268 = stablehlo.reshape %267 : (tensor<4x1x1x40xf32>) -> tensor<4x1x40xf32>  // model.layers.0.block_sparse_moe.experts
    %269 = stablehlo.dot_general %188, %model.layers.0.shared_mlp.input_linear.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<112x40xf32>) -> tensor<4x112xf32>
    %270 = stablehlo.reshape %269 : (tensor<4x112xf32>) -> tensor<4x1x112xf32>  // model.layers.0.shared_mlp.input_linear
    %271 = stablehlo.slice %270 [0:4, 0:1, 0:56] : (tensor<4x1x112xf32>) -> tensor<4x1x56xf32>
    %272 = stablehlo.slice %270 [0:4, 0:1, 56:112] : (tensor<4x1x112xf32>) -> tensor<4x1x56xf32>
    %273 = stablehlo.logistic %271 : tensor<4x1x56xf32>
    %274 = stablehlo.multiply %271, %273 : tensor<4x1x56xf32>  // model.layers.0.shared_mlp.activation
    %275 = stablehlo.multiply %274, %272 : tensor<4x1x56xf32>
    %276 = stablehlo.reshape %275 : (tensor<4x1x56xf32>) -> tensor<4x56xf32>
    %277 = stablehlo.dot_general %276, %model.layers.0.shared_mlp.output_linear.weight, contracting_dims = [1] x [1] : (tensor<4x56xf32>, tensor<40x56xf32>) -> tensor<4x40xf32>
    %278 = stablehlo.reshape %277 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>  // model.layers.0.shared_mlp.output_linear
    %279 = stablehlo.add %268, %278 : tensor<4x1x40xf32>
    %280 = stablehlo.multiply %279, %175 : tensor<4x1x40xf32>
    %281 = stablehlo.add %177, %280 : tensor<4x1x40xf32>  // model.layers.0
    %282 = stablehlo.multiply %281, %281 : tensor<4x1x40xf32>
    %283 = stablehlo.reduce(%282 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x40xf32>, tensor<f32>) -> tensor<4x1xf32>
    %284 = stablehlo.reshape %283 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %285 = stablehlo.multiply %284, %8 : tensor<4x1x1xf32>
    %286 = stablehlo.add %285, %10 : tensor<4x1x1xf32>
    %287 = stablehlo.rsqrt %286 : tensor<4x1x1xf32>
    %288 = stablehlo.broadcast_in_dim %287, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x40xf32>
    %289 = stablehlo.multiply %281, %288 : tensor<4x1x40xf32>
    %290 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.weight, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %291 = stablehlo.multiply %289, %290 : tensor<4x1x40xf32>  // model.layers.1.input_layernorm
    %292 = stablehlo.reshape %291 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %293 = stablehlo.dot_general %292, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<40x40xf32>) -> tensor<4x40xf32>
    %294 = stablehlo.reshape %293 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %295 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %296 = stablehlo.add %294, %295 : tensor<4x1x40xf32>  // model.layers.1.self_attn.q_proj
    %297 = stablehlo.reshape %296 : (tensor<4x1x40xf32>) -> tensor<4x1x4x10xf32>
    %298 = stablehlo.dot_general %292, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<20x40xf32>) -> tensor<4x20xf32>
    %299 = stablehlo.reshape %298 : (tensor<4x20xf32>) -> tensor<4x1x20xf32>
    %300 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_proj.bias, dims = [2] : (tensor<20xf32>) -> tensor<4x1x20xf32>
    %301 = stablehlo.add %299, %300 : tensor<4x1x20xf32>  // model.layers.1.self_attn.k_proj
    %302 = stablehlo.reshape %301 : (tensor<4x1x20xf32>) -> tensor<4x1x2x10xf32>
    %303 = stablehlo.dot_general %292, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<20x40xf32>) -> tensor<4x20xf32>
    %304 = stablehlo.reshape %303 : (tensor<4x20xf32>) -> tensor<4x1x20xf32>
    %305 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.v_proj.bias, dims = [2] : (tensor<20xf32>) -> tensor<4x1x20xf32>
    %306 = stablehlo.add %304, %305 : tensor<4x1x20xf32>  // model.layers.1.self_attn.v_proj
    %307 = stablehlo.reshape %306 : (tensor<4x1x20xf32>) -> tensor<4x1x2x10xf32>
    %308 = "stablehlo.gather"(%rope, %87) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 5>}> : (tensor<256x2x5xf32>, tensor<4x1xi32>) -> tensor<4x2x5xf32>
    %309 = stablehlo.reshape %308 : (tensor<4x2x5xf32>) -> tensor<4x1x2x5xf32>
    %310 = stablehlo.slice %309 [0:4, 0:1, 1:2, 0:5] : (tensor<4x1x2x5xf32>) -> tensor<4x1x1x5xf32>
    %311 = stablehlo.negate %310 : tensor<4x1x1x5xf32>
    %312 = stablehlo.slice %309 [0:4, 0:1, 0:1, 0:5] : (tensor<4x1x2x5xf32>) -> tensor<4x1x1x5xf32>
    %313 = stablehlo.concatenate %311, %312, dim = 2 : (tensor<4x1x1x5xf32>, tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %314 = stablehlo.reshape %297 : (tensor<4x1x4x10xf32>) -> tensor<4x1x4x2x5xf32>
    %315 = stablehlo.slice %314 [0:4, 0:1, 0:4, 0:1, 0:5] : (tensor<4x1x4x2x5xf32>) -> tensor<4x1x4x1x5xf32>
    %316 = stablehlo.reshape %309 : (tensor<4x1x2x5xf32>) -> tensor<4x1x1x2x5xf32>
    %317 = stablehlo.broadcast_in_dim %315, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x5xf32>) -> tensor<4x1x4x2x5xf32>
    %318 = stablehlo.broadcast_in_dim %316, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x5xf32>) -> tensor<4x1x4x2x5xf32>
    %319 = stablehlo.multiply %317, %318 : tensor<4x1x4x2x5xf32>
    %320 = stablehlo.slice %314 [0:4, 0:1, 0:4, 1:2, 0:5] : (tensor<4x1x4x2x5xf32>) -> tensor<4x1x4x1x5xf32>
    %321 = stablehlo.reshape %313 : (tensor<4x1x2x5xf32>) -> tensor<4x1x1x2x5xf32>
    %322 = stablehlo.broadcast_in_dim %320, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x5xf32>) -> tensor<4x1x4x2x5xf32>
    %323 = stablehlo.broadcast_in_dim %321, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x5xf32>) -> tensor<4x1x4x2x5xf32>
    %324 = stablehlo.multiply %322, %323 : tensor<4x1x4x2x5xf32>
    %325 = stablehlo.add %319, %324 : tensor<4x1x4x2x5xf32>
    %326 = stablehlo.reshape %325 : (tensor<4x1x4x2x5xf32>) -> tensor<4x1x4x10xf32>
    %327 = stablehlo.reshape %302 : (tensor<4x1x2x10xf32>) -> tensor<4x1x2x2x5xf32>
    %328 = stablehlo.slice %327 [0:4, 0:1, 0:2, 0:1, 0:5] : (tensor<4x1x2x2x5xf32>) -> tensor<4x1x2x1x5xf32>
    %329 = stablehlo.broadcast_in_dim %328, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x5xf32>) -> tensor<4x1x2x2x5xf32>
    %330 = stablehlo.broadcast_in_dim %316, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x5xf32>) -> tensor<4x1x2x2x5xf32>
    %331 = stablehlo.multiply %329, %330 : tensor<4x1x2x2x5xf32>
    %332 = stablehlo.slice %327 [0:4, 0:1, 0:2, 1:2, 0:5] : (tensor<4x1x2x2x5xf32>) -> tensor<4x1x2x1x5xf32>
    %333 = stablehlo.broadcast_in_dim %332, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x5xf32>) -> tensor<4x1x2x2x5xf32>
    %334 = stablehlo.broadcast_in_dim %321, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x5xf32>) -> tensor<4x1x2x2x5xf32>
    %335 = stablehlo.multiply %333, %334 : tensor<4x1x2x2x5xf32>
    %336 = stablehlo.add %331, %335 : tensor<4x1x2x2x5xf32>
    %337 = stablehlo.reshape %336 : (tensor<4x1x2x2x5xf32>) -> tensor<4x1x2x10xf32>
    %338 = stablehlo.transpose %337, dims = [0, 2, 3, 1] : (tensor<4x1x2x10xf32>) -> tensor<4x2x10x1xf32>
    %339 = stablehlo.constant dense<0> : tensor<i32>
    %340 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %341 = stablehlo.reshape %340 : (tensor<1xi32>) -> tensor<i32>
    %342 = stablehlo.slice %338 [0:1, 0:2, 0:10, 0:1] : (tensor<4x2x10x1xf32>) -> tensor<1x2x10x1xf32>
    %343 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %342, %339, %339, %339, %341 : (tensor<4x2x10x256xf32>, tensor<1x2x10x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x10x256xf32>
    %344 = stablehlo.constant dense<1> : tensor<i32>
    %345 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %346 = stablehlo.reshape %345 : (tensor<1xi32>) -> tensor<i32>
    %347 = stablehlo.slice %338 [1:2, 0:2, 0:10, 0:1] : (tensor<4x2x10x1xf32>) -> tensor<1x2x10x1xf32>
    %348 = stablehlo.dynamic_update_slice %343, %347, %344, %339, %339, %346 : (tensor<4x2x10x256xf32>, tensor<1x2x10x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x10x256xf32>
    %349 = stablehlo.constant dense<2> : tensor<i32>
    %350 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %351 = stablehlo.reshape %350 : (tensor<1xi32>) -> tensor<i32>
    %352 = stablehlo.slice %338 [2:3, 0:2, 0:10, 0:1] : (tensor<4x2x10x1xf32>) -> tensor<1x2x10x1xf32>
    %353 = stablehlo.dynamic_update_slice %348, %352, %349, %339, %339, %351 : (tensor<4x2x10x256xf32>, tensor<1x2x10x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x10x256xf32>
    %354 = stablehlo.constant dense<3> : tensor<i32>
    %355 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %356 = stablehlo.reshape %355 : (tensor<1xi32>) -> tensor<i32>
    %357 = stablehlo.slice %338 [3:4, 0:2, 0:10, 0:1] : (tensor<4x2x10x1xf32>) -> tensor<1x2x10x1xf32>
    %358 = stablehlo.dynamic_update_slice %353, %357, %354, %339, %339, %356 : (tensor<4x2x10x256xf32>, tensor<1x2x10x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x10x256xf32>
    %359 = stablehlo.transpose %307, dims = [0, 2, 1, 3] : (tensor<4x1x2x10xf32>) -> tensor<4x2x1x10xf32>
    %360 = stablehlo.slice %359 [0:1, 0:2, 0:1, 0:10] : (tensor<4x2x1x10xf32>) -> tensor<1x2x1x10xf32>
    %361 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %360, %339, %339, %341, %339 : (tensor<4x2x256x10xf32>, tensor<1x2x1x10xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x10xf32>
    %362 = stablehlo.slice %359 [1:2, 0:2, 0:1, 0:10] : (tensor<4x2x1x10xf32>) -> tensor<1x2x1x10xf32>
    %363 = stablehlo.dynamic_update_slice %361, %362, %344, %339, %346, %339 : (tensor<4x2x256x10xf32>, tensor<1x2x1x10xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x10xf32>
    %364 = stablehlo.slice %359 [2:3, 0:2, 0:1, 0:10] : (tensor<4x2x1x10xf32>) -> tensor<1x2x1x10xf32>
    %365 = stablehlo.dynamic_update_slice %363, %364, %349, %339, %351, %339 : (tensor<4x2x256x10xf32>, tensor<1x2x1x10xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x10xf32>
    %366 = stablehlo.slice %359 [3:4, 0:2, 0:1, 0:10] : (tensor<4x2x1x10xf32>) -> tensor<1x2x1x10xf32>
    %367 = stablehlo.dynamic_update_slice %365, %366, %354, %339, %356, %339 : (tensor<4x2x256x10xf32>, tensor<1x2x1x10xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x10xf32>
    %368 = stablehlo.reshape %326 : (tensor<4x1x4x10xf32>) -> tensor<4x1x2x2x10xf32>
    %369 = stablehlo.dot_general %368, %358, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x10xf32>, tensor<4x2x10x256xf32>) -> tensor<4x2x1x2x256xf32>
    %370 = stablehlo.constant dense<2.00000003e-1> : tensor<4x2x1x2x256xf32>
    %371 = stablehlo.multiply %369, %370 : tensor<4x2x1x2x256xf32>
    %372 = stablehlo.reshape %87 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %373 = stablehlo.iota dim = 0 : tensor<256xi32>
    %374 = stablehlo.broadcast_in_dim %372, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %375 = stablehlo.broadcast_in_dim %373, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %376 = stablehlo.subtract %374, %375 : tensor<4x1x256xi32>
    %377 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %378 = stablehlo.compare GE, %376, %377 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %379 = stablehlo.reshape %378 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %380 = stablehlo.reshape %379 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %381 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %382 = stablehlo.broadcast_in_dim %380, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %383 = stablehlo.select %382, %371, %381 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %384 = stablehlo.reduce(%383 init: %191) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %385 = stablehlo.reshape %384 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %386 = stablehlo.broadcast_in_dim %385, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %387 = stablehlo.subtract %383, %386 : tensor<4x2x1x2x256xf32>
    %388 = stablehlo.exponential %387 : tensor<4x2x1x2x256xf32>
    %389 = stablehlo.reduce(%388 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %390 = stablehlo.reshape %389 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %391 = stablehlo.broadcast_in_dim %390, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %392 = stablehlo.divide %388, %391 : tensor<4x2x1x2x256xf32>
    %393 = stablehlo.dot_general %392, %367, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x10xf32>) -> tensor<4x2x1x2x10xf32>
    %394 = stablehlo.transpose %393, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x10xf32>) -> tensor<4x1x2x2x10xf32>
    %395 = stablehlo.reshape %394 : (tensor<4x1x2x2x10xf32>) -> tensor<4x1x40xf32>
    %396 = stablehlo.reshape %395 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %397 = stablehlo.dot_general %396, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<40x40xf32>) -> tensor<4x40xf32>
    %398 = stablehlo.reshape %397 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %399 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %400 = stablehlo.add %398, %399 : tensor<4x1x40xf32>  // model.layers.1.self_attn.o_proj
    %401 = stablehlo.multiply %400, %175 : tensor<4x1x40xf32>
    %402 = stablehlo.add %281, %401 : tensor<4x1x40xf32>
    %403 = stablehlo.multiply %402, %402 : tensor<4x1x40xf32>
    %404 = stablehlo.reduce(%403 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x40xf32>, tensor<f32>) -> tensor<4x1xf32>
    %405 = stablehlo.reshape %404 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %406 = stablehlo.multiply %405, %8 : tensor<4x1x1xf32>
    %407 = stablehlo.add %406, %10 : tensor<4x1x1xf32>
    %408 = stablehlo.rsqrt %407 : tensor<4x1x1xf32>
    %409 = stablehlo.broadcast_in_dim %408, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x40xf32>
    %410 = stablehlo.multiply %402, %409 : tensor<4x1x40xf32>
    %411 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.weight, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %412 = stablehlo.multiply %410, %411 : tensor<4x1x40xf32>  // model.layers.1.post_attention_layernorm
    %413 = stablehlo.reshape %412 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %414 = stablehlo.dot_general %413, %model.layers.1.block_sparse_moe.router.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<5x40xf32>) -> tensor<4x5xf32>
    %415 = stablehlo.reshape %414 : (tensor<4x5xf32>) -> tensor<4x1x5xf32>  // model.layers.1.block_sparse_moe.router
    %416 = stablehlo.reduce(%415 init: %191) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %417 = stablehlo.reshape %416 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %418 = stablehlo.broadcast_in_dim %417, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %419 = stablehlo.subtract %415, %418 : tensor<4x1x5xf32>
    %420 = stablehlo.exponential %419 : tensor<4x1x5xf32>
    %421 = stablehlo.reduce(%420 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %422 = stablehlo.reshape %421 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %423 = stablehlo.broadcast_in_dim %422, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %424 = stablehlo.divide %420, %423 : tensor<4x1x5xf32>
    %425 = stablehlo.reshape %415 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %426 = stablehlo.reshape %415 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %427 = stablehlo.broadcast_in_dim %426, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x5x5xf32>
    %428 = stablehlo.broadcast_in_dim %425, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x5xf32>
    %429 = stablehlo.compare GT, %427, %428 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %430 = stablehlo.compare EQ, %427, %428 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %431 = stablehlo.and %430, %212 : tensor<4x1x5x5xi1>
    %432 = stablehlo.or %429, %431 : tensor<4x1x5x5xi1>
    %433 = stablehlo.select %432, %216, %217 : (tensor<4x1x5x5xi1>, tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xf32>
    %434 = stablehlo.reduce(%433 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<4x1x5x5xf32>, tensor<f32>) -> tensor<4x1x5xf32>
    %435 = stablehlo.reshape %434 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %436 = stablehlo.broadcast_in_dim %435, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %437 = stablehlo.compare EQ, %436, %224 : (tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xi1>
    %438 = stablehlo.select %437, %227, %228 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %439 = stablehlo.reduce(%438 init: %191) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %440 = stablehlo.reshape %439 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %441 = stablehlo.reshape %424 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %442 = stablehlo.broadcast_in_dim %441, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %443 = stablehlo.select %437, %442, %228 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %444 = stablehlo.reduce(%443 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %445 = stablehlo.reshape %440 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2xf32>
    %446 = stablehlo.convert %445 : (tensor<4x1x2xf32>) -> tensor<4x1x2xi32>
    %447 = stablehlo.reduce(%444 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2xf32>, tensor<f32>) -> tensor<4x1xf32>
    %448 = stablehlo.reshape %447 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %449 = stablehlo.broadcast_in_dim %448, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2xf32>
    %450 = stablehlo.divide %444, %449 : tensor<4x1x2xf32>
    %451 = stablehlo.reshape %412 : (tensor<4x1x40xf32>) -> tensor<4x1x1x40xf32>
    %452 = stablehlo.broadcast_in_dim %451, dims = [0, 1, 2, 3] : (tensor<4x1x1x40xf32>) -> tensor<4x1x2x40xf32>
    %453 = stablehlo.reshape %452 : (tensor<4x1x2x40xf32>) -> tensor<8x40xf32>
    %454 = stablehlo.reshape %446 : (tensor<4x1x2xi32>) -> tensor<8xi32>
    %455 = stablehlo.reshape %454 : (tensor<8xi32>) -> tensor<8x1xi32>
    %456 = "stablehlo.gather"(%model.layers.1.block_sparse_moe.experts.gate_proj, %455) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 40>}> : (tensor<5x24x40xf32>, tensor<8x1xi32>) -> tensor<8x24x40xf32>
    %457 = stablehlo.optimization_barrier %456 : tensor<8x24x40xf32>
    %458 = stablehlo.dot_general %453, %457, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x40xf32>, tensor<8x24x40xf32>) -> tensor<8x24xf32>
    %459 = stablehlo.reshape %458 : (tensor<8x24xf32>) -> tensor<4x1x2x24xf32>
    %460 = "stablehlo.gather"(%model.layers.1.block_sparse_moe.experts.up_proj, %455) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 40>}> : (tensor<5x24x40xf32>, tensor<8x1xi32>) -> tensor<8x24x40xf32>
    %461 = stablehlo.optimization_barrier %460 : tensor<8x24x40xf32>
    %462 = stablehlo.dot_general %453, %461, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x40xf32>, tensor<8x24x40xf32>) -> tensor<8x24xf32>
    %463 = stablehlo.reshape %462 : (tensor<8x24xf32>) -> tensor<4x1x2x24xf32>
    %464 = stablehlo.logistic %459 : tensor<4x1x2x24xf32>
    %465 = stablehlo.multiply %459, %464 : tensor<4x1x2x24xf32>
    %466 = stablehlo.multiply %465, %463 : tensor<4x1x2x24xf32>
    %467 = stablehlo.reshape %466 : (tensor<4x1x2x24xf32>) -> tensor<8x24xf32>
    %468 = "stablehlo.gather"(%model.layers.1.block_sparse_moe.experts.down_proj, %455) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 40, 24>}> : (tensor<5x40x24xf32>, tensor<8x1xi32>) -> tensor<8x40x24xf32>
    %469 = stablehlo.optimization_barrier %468 : tensor<8x40x24xf32>
    %470 = stablehlo.dot_general %467, %469, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x24xf32>, tensor<8x40x24xf32>) -> tensor<8x40xf32>
    %471 = stablehlo.reshape %470 : (tensor<8x40xf32>) -> tensor<4x1x2x40xf32>
    %472 = stablehlo.reshape %450 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %473 = stablehlo.broadcast_in_dim %472, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x40xf32>
    %474 = stablehlo.multiply %471, %473 : tensor<4x1x2x40xf32>
    %475 = stablehlo.reduce(%474 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x40xf32>, tensor<f32>) -> tensor<4x1x40xf32>
    %476 = stablehlo.reshape %475 : (tensor<4x1x40xf32>) -> tensor<4x1x1x40xf32>
    %477 = stablehlo.reshape %476 : (tensor<4x1x1x40xf32>) -> tensor<4x1x40xf32>  // model.layers.1.block_sparse_moe.experts
    %478 = stablehlo.dot_general %413, %model.layers.1.shared_mlp.input_linear.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<112x40xf32>) -> tensor<4x112xf32>
    %479 = stablehlo.reshape %478 : (tensor<4x112xf32>) -> tensor<4x1x112xf32>  // model.layers.1.shared_mlp.input_linear
    %480 = stablehlo.slice %479 [0:4, 0:1, 0:56] : (tensor<4x1x112xf32>) -> tensor<4x1x56xf32>
    %481 = stablehlo.slice %479 [0:4, 0:1, 56:112] : (tensor<4x1x112xf32>) -> tensor<4x1x56xf32>
    %482 = stablehlo.logistic %480 : tensor<4x1x56xf32>
    %483 = stablehlo.multiply %480, %482 : tensor<4x1x56xf32>  // model.layers.1.shared_mlp.activation
    %484 = stablehlo.multiply %483, %481 : tensor<4x1x56xf32>
    %485 = stablehlo.reshape %484 : (tensor<4x1x56xf32>) -> tensor<4x56xf32>
    %486 = stablehlo.dot_general %485, %model.layers.1.shared_mlp.output_linear.weight, contracting_dims = [1] x [1] : (tensor<4x56xf32>, tensor<40x56xf32>) -> tensor<4x40xf32>
    %487 = stablehlo.reshape %486 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>  // model.layers.1.shared_mlp.output_linear
    %488 = stablehlo.add %477, %487 : tensor<4x1x40xf32>
    %489 = stablehlo.multiply %488, %175 : tensor<4x1x40xf32>
    %490 = stablehlo.add %402, %489 : tensor<4x1x40xf32>  // model.layers.1
    %491 = stablehlo.multiply %490, %490 : tensor<4x1x40xf32>
    %492 = stablehlo.reduce(%491 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x40xf32>, tensor<f32>) -> tensor<4x1xf32>
    %493 = stablehlo.reshape %492 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %494 = stablehlo.multiply %493, %8 : tensor<4x1x1xf32>
    %495 = stablehlo.add %494, %10 : tensor<4x1x1xf32>
    %496 = stablehlo.rsqrt %495 : tensor<4x1x1xf32>
    %497 = stablehlo.broadcast_in_dim %496, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x40xf32>
    %498 = stablehlo.multiply %490, %497 : tensor<4x1x40xf32>
    %499 = stablehlo.broadcast_in_dim %model.norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %500 = stablehlo.multiply %498, %499 : tensor<4x1x40xf32>  // model.norm
    %501 = stablehlo.reshape %500 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %502 = stablehlo.dot_general %501, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<311x40xf32>) -> tensor<4x311xf32>
    %503 = stablehlo.reshape %502 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    %504 = stablehlo.constant dense<1.50000000e0> : tensor<4x1x311xf32>
    %505 = stablehlo.divide %503, %504 : tensor<4x1x311xf32>
    return %505, %41, %146, %358, %367 : tensor<4x1x311xf32>, tensor<4x2x168xf32>, tensor<4x2x3x20x12xf32>, tensor<4x2x10x256xf32>, tensor<4x2x256x10xf32>
  }
}
