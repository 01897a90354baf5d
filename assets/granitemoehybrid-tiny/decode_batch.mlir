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
    %248 = stablehlo.dot_general %244, %247, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x40xf32>, tensor<8x24x40xf32>) -> tensor<8x24xf32>
    %249 = stablehlo.reshape %248 : (tensor<8x24xf32>) -> tensor<4x1x2x24xf32>
    %250 = "stablehlo.gather"(%model.layers.0.block_sparse_moe.experts.up_proj, %246) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 40>}> : (tensor<5x24x40xf32>, tensor<8x1xi32>) -> tensor<8x24x40xf32>
    %251 = stablehlo.dot_general %244, %250, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x40xf32>, tensor<8x24x40xf32>) -> tensor<8x24xf32>
    %252 = stablehlo.reshape %251 : (tensor<8x24xf32>) -> tensor<4x1x2x24xf32>
    %253 = stablehlo.logistic %249 : tensor<4x1x2x24xf32>
    %254 = stablehlo.multiply %249, %253 : tensor<4x1x2x24xf32>
    %255 = stablehlo.multiply %254, %252 : tensor<4x1x2x24xf32>
    %256 = stablehlo.reshape %255 : (tensor<4x1x2x24xf32>) -> tensor<8x24xf32>
    %257 = "stablehlo.gather"(%model.layers.0.block_sparse_moe.experts.down_proj, %246) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 40, 24>}> : (tensor<5x40x24xf32>, tensor<8x1xi32>) -> tensor<8x40x24xf32>
    %258 = stablehlo.dot_general %256, %257, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x24xf32>, tensor<8x40x24xf32>) -> tensor<8x40xf32>
    %259 = stablehlo.reshape %258 : (tensor<8x40xf32>) -> tensor<4x1x2x40xf32>
    %260 = stablehlo.reshape %241 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %261 = stablehlo.broadcast_in_dim %260, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x40xf32>
    %262 = stablehlo.multiply %259, %261 : tensor<4x1x2x40xf32>
    %263 = stablehlo.reduce(%262 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x40xf32>, tensor<f32>) -> tensor<4x1x40xf32>
    %264 = stablehlo.reshape %263 : (tensor<4x1x40xf32>) -> tensor<4x1x1x40xf32>
    %265 = stablehlo.reshape %264 : (tensor<4x1x1x40xf32>) -> tensor<4x1x40xf32>  // model.layers.0.block_sparse_moe.experts
    %266 = stablehlo.dot_general %188, %model.layers.0.shared_mlp.input_linear.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<112x40xf32>) -> tensor<4x112xf32>
    %267 = stablehlo.reshape %266 : (tensor<4x112xf32>) -> tensor<4x1x112xf32>  // model.layers.0.shared_mlp.input_linear
    %268 = stablehlo.slice %267 [0:4, 0:1, 0:56] : (tensor<4x1x112xf32>) -> tensor<4x1x56xf32>
    %269 = stablehlo.slice %267 [0:4, 0:1, 56:112] : (tensor<4x1x112xf32>) -> tensor<4x1x56xf32>
    %270 = stablehlo.logistic %268 : tensor<4x1x56xf32>
    %271 = stablehlo.multiply %268, %270 : tensor<4x1x56xf32>  // model.layers.0.shared_mlp.activation
    %272 = stablehlo.multiply %271, %269 : tensor<4x1x56xf32>
    %273 = stablehlo.reshape %272 : (tensor<4x1x56xf32>) -> tensor<4x56xf32>
    %274 = stablehlo.dot_general %273, %model.layers.0.shared_mlp.output_linear.weight, contracting_dims = [1] x [1] : (tensor<4x56xf32>, tensor<40x56xf32>) -> tensor<4x40xf32>
    %275 = stablehlo.reshape %274 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>  // model.layers.0.shared_mlp.output_linear
    %276 = stablehlo.add %265, %275 : tensor<4x1x40xf32>
    %277 = stablehlo.multiply %276, %175 : tensor<4x1x40xf32>
    %278 = stablehlo.add %177, %277 : tensor<4x1x40xf32>  // model.layers.0
    %279 = stablehlo.multiply %278, %278 : tensor<4x1x40xf32>
    %280 = stablehlo.reduce(%279 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x40xf32>, tensor<f32>) -> tensor<4x1xf32>
    %281 = stablehlo.reshape %280 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %282 = stablehlo.multiply %281, %8 : tensor<4x1x1xf32>
    %283 = stablehlo.add %282, %10 : tensor<4x1x1xf32>
    %284 = stablehlo.rsqrt %283 : tensor<4x1x1xf32>
    %285 = stablehlo.broadcast_in_dim %284, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x40xf32>
    %286 = stablehlo.multiply %278, %285 : tensor<4x1x40xf32>
    %287 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.weight, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %288 = stablehlo.multiply %286, %287 : tensor<4x1x40xf32>  // model.layers.1.input_layernorm
    %289 = stablehlo.reshape %288 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %290 = stablehlo.dot_general %289, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<40x40xf32>) -> tensor<4x40xf32>
    %291 = stablehlo.reshape %290 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %292 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %293 = stablehlo.add %291, %292 : tensor<4x1x40xf32>  // model.layers.1.self_attn.q_proj
    %294 = stablehlo.reshape %293 : (tensor<4x1x40xf32>) -> tensor<4x1x4x10xf32>
    %295 = stablehlo.dot_general %289, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<20x40xf32>) -> tensor<4x20xf32>
    %296 = stablehlo.reshape %295 : (tensor<4x20xf32>) -> tensor<4x1x20xf32>
    %297 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_proj.bias, dims = [2] : (tensor<20xf32>) -> tensor<4x1x20xf32>
    %298 = stablehlo.add %296, %297 : tensor<4x1x20xf32>  // model.layers.1.self_attn.k_proj
    %299 = stablehlo.reshape %298 : (tensor<4x1x20xf32>) -> tensor<4x1x2x10xf32>
    %300 = stablehlo.dot_general %289, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<20x40xf32>) -> tensor<4x20xf32>
    %301 = stablehlo.reshape %300 : (tensor<4x20xf32>) -> tensor<4x1x20xf32>
    %302 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.v_proj.bias, dims = [2] : (tensor<20xf32>) -> tensor<4x1x20xf32>
    %303 = stablehlo.add %301, %302 : tensor<4x1x20xf32>  // model.layers.1.self_attn.v_proj
    %304 = stablehlo.reshape %303 : (tensor<4x1x20xf32>) -> tensor<4x1x2x10xf32>
    %305 = "stablehlo.gather"(%rope, %87) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 5>}> : (tensor<256x2x5xf32>, tensor<4x1xi32>) -> tensor<4x2x5xf32>
    %306 = stablehlo.reshape %305 : (tensor<4x2x5xf32>) -> tensor<4x1x2x5xf32>
    %307 = stablehlo.slice %306 [0:4, 0:1, 1:2, 0:5] : (tensor<4x1x2x5xf32>) -> tensor<4x1x1x5xf32>
    %308 = stablehlo.negate %307 : tensor<4x1x1x5xf32>
    %309 = stablehlo.slice %306 [0:4, 0:1, 0:1, 0:5] : (tensor<4x1x2x5xf32>) -> tensor<4x1x1x5xf32>
    %310 = stablehlo.concatenate %308, %309, dim = 2 : (tensor<4x1x1x5xf32>, tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %311 = stablehlo.reshape %294 : (tensor<4x1x4x10xf32>) -> tensor<4x1x4x2x5xf32>
    %312 = stablehlo.slice %311 [0:4, 0:1, 0:4, 0:1, 0:5] : (tensor<4x1x4x2x5xf32>) -> tensor<4x1x4x1x5xf32>
    %313 = stablehlo.reshape %306 : (tensor<4x1x2x5xf32>) -> tensor<4x1x1x2x5xf32>
    %314 = stablehlo.broadcast_in_dim %312, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x5xf32>) -> tensor<4x1x4x2x5xf32>
    %315 = stablehlo.broadcast_in_dim %313, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x5xf32>) -> tensor<4x1x4x2x5xf32>
    %316 = stablehlo.multiply %314, %315 : tensor<4x1x4x2x5xf32>
    %317 = stablehlo.slice %311 [0:4, 0:1, 0:4, 1:2, 0:5] : (tensor<4x1x4x2x5xf32>) -> tensor<4x1x4x1x5xf32>
    %318 = stablehlo.reshape %310 : (tensor<4x1x2x5xf32>) -> tensor<4x1x1x2x5xf32>
    %319 = stablehlo.broadcast_in_dim %317, dims = [0, 1, 2, 3, 4] : (tensor<4x1x4x1x5xf32>) -> tensor<4x1x4x2x5xf32>
    %320 = stablehlo.broadcast_in_dim %318, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x5xf32>) -> tensor<4x1x4x2x5xf32>
    %321 = stablehlo.multiply %319, %320 : tensor<4x1x4x2x5xf32>
    %322 = stablehlo.add %316, %321 : tensor<4x1x4x2x5xf32>
    %323 = stablehlo.reshape %322 : (tensor<4x1x4x2x5xf32>) -> tensor<4x1x4x10xf32>
    %324 = stablehlo.reshape %299 : (tensor<4x1x2x10xf32>) -> tensor<4x1x2x2x5xf32>
    %325 = stablehlo.slice %324 [0:4, 0:1, 0:2, 0:1, 0:5] : (tensor<4x1x2x2x5xf32>) -> tensor<4x1x2x1x5xf32>
    %326 = stablehlo.broadcast_in_dim %325, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x5xf32>) -> tensor<4x1x2x2x5xf32>
    %327 = stablehlo.broadcast_in_dim %313, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x5xf32>) -> tensor<4x1x2x2x5xf32>
    %328 = stablehlo.multiply %326, %327 : tensor<4x1x2x2x5xf32>
    %329 = stablehlo.slice %324 [0:4, 0:1, 0:2, 1:2, 0:5] : (tensor<4x1x2x2x5xf32>) -> tensor<4x1x2x1x5xf32>
    %330 = stablehlo.broadcast_in_dim %329, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x1x5xf32>) -> tensor<4x1x2x2x5xf32>
    %331 = stablehlo.broadcast_in_dim %318, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x2x5xf32>) -> tensor<4x1x2x2x5xf32>
    %332 = stablehlo.multiply %330, %331 : tensor<4x1x2x2x5xf32>
    %333 = stablehlo.add %328, %332 : tensor<4x1x2x2x5xf32>
    %334 = stablehlo.reshape %333 : (tensor<4x1x2x2x5xf32>) -> tensor<4x1x2x10xf32>
    %335 = stablehlo.transpose %334, dims = [0, 2, 3, 1] : (tensor<4x1x2x10xf32>) -> tensor<4x2x10x1xf32>
    %336 = stablehlo.constant dense<0> : tensor<i32>
    %337 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %338 = stablehlo.reshape %337 : (tensor<1xi32>) -> tensor<i32>
    %339 = stablehlo.slice %335 [0:1, 0:2, 0:10, 0:1] : (tensor<4x2x10x1xf32>) -> tensor<1x2x10x1xf32>
    %340 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %339, %336, %336, %336, %338 : (tensor<4x2x10x256xf32>, tensor<1x2x10x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x10x256xf32>
    %341 = stablehlo.constant dense<1> : tensor<i32>
    %342 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %343 = stablehlo.reshape %342 : (tensor<1xi32>) -> tensor<i32>
    %344 = stablehlo.slice %335 [1:2, 0:2, 0:10, 0:1] : (tensor<4x2x10x1xf32>) -> tensor<1x2x10x1xf32>
    %345 = stablehlo.dynamic_update_slice %340, %344, %341, %336, %336, %343 : (tensor<4x2x10x256xf32>, tensor<1x2x10x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x10x256xf32>
    %346 = stablehlo.constant dense<2> : tensor<i32>
    %347 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %348 = stablehlo.reshape %347 : (tensor<1xi32>) -> tensor<i32>
    %349 = stablehlo.slice %335 [2:3, 0:2, 0:10, 0:1] : (tensor<4x2x10x1xf32>) -> tensor<1x2x10x1xf32>
    %350 = stablehlo.dynamic_update_slice %345, %349, %346, %336, %336, %348 : (tensor<4x2x10x256xf32>, tensor<1x2x10x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x10x256xf32>
    %351 = stablehlo.constant dense<3> : tensor<i32>
    %352 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %353 = stablehlo.reshape %352 : (tensor<1xi32>) -> tensor<i32>
    %354 = stablehlo.slice %335 [3:4, 0:2, 0:10, 0:1] : (tensor<4x2x10x1xf32>) -> tensor<1x2x10x1xf32>
    %355 = stablehlo.dynamic_update_slice %350, %354, %351, %336, %336, %353 : (tensor<4x2x10x256xf32>, tensor<1x2x10x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x10x256xf32>
    %356 = stablehlo.transpose %304, dims = [0, 2, 1, 3] : (tensor<4x1x2x10xf32>) -> tensor<4x2x1x10xf32>
    %357 = stablehlo.slice %356 [0:1, 0:2, 0:1, 0:10] : (tensor<4x2x1x10xf32>) -> tensor<1x2x1x10xf32>
    %358 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %357, %336, %336, %338, %336 : (tensor<4x2x256x10xf32>, tensor<1x2x1x10xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x10xf32>
    %359 = stablehlo.slice %356 [1:2, 0:2, 0:1, 0:10] : (tensor<4x2x1x10xf32>) -> tensor<1x2x1x10xf32>
    %360 = stablehlo.dynamic_update_slice %358, %359, %341, %336, %343, %336 : (tensor<4x2x256x10xf32>, tensor<1x2x1x10xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x10xf32>
    %361 = stablehlo.slice %356 [2:3, 0:2, 0:1, 0:10] : (tensor<4x2x1x10xf32>) -> tensor<1x2x1x10xf32>
    %362 = stablehlo.dynamic_update_slice %360, %361, %346, %336, %348, %336 : (tensor<4x2x256x10xf32>, tensor<1x2x1x10xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x10xf32>
    %363 = stablehlo.slice %356 [3:4, 0:2, 0:1, 0:10] : (tensor<4x2x1x10xf32>) -> tensor<1x2x1x10xf32>
    %364 = stablehlo.dynamic_update_slice %362, %363, %351, %336, %353, %336 : (tensor<4x2x256x10xf32>, tensor<1x2x1x10xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x10xf32>
    %365 = stablehlo.reshape %323 : (tensor<4x1x4x10xf32>) -> tensor<4x1x2x2x10xf32>
    %366 = stablehlo.dot_general %365, %355, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x10xf32>, tensor<4x2x10x256xf32>) -> tensor<4x2x1x2x256xf32>
    %367 = stablehlo.constant dense<2.00000003e-1> : tensor<4x2x1x2x256xf32>
    %368 = stablehlo.multiply %366, %367 : tensor<4x2x1x2x256xf32>
    %369 = stablehlo.reshape %87 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %370 = stablehlo.iota dim = 0 : tensor<256xi32>
    %371 = stablehlo.broadcast_in_dim %369, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %372 = stablehlo.broadcast_in_dim %370, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %373 = stablehlo.subtract %371, %372 : tensor<4x1x256xi32>
    %374 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %375 = stablehlo.compare GE, %373, %374 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %376 = stablehlo.reshape %375 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %377 = stablehlo.reshape %376 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %378 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %379 = stablehlo.broadcast_in_dim %377, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %380 = stablehlo.select %379, %368, %378 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %381 = stablehlo.reduce(%380 init: %191) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %382 = stablehlo.reshape %381 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %383 = stablehlo.broadcast_in_dim %382, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %384 = stablehlo.subtract %380, %383 : tensor<4x2x1x2x256xf32>
    %385 = stablehlo.exponential %384 : tensor<4x2x1x2x256xf32>
    %386 = stablehlo.reduce(%385 init: %5) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %387 = stablehlo.reshape %386 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %388 = stablehlo.broadcast_in_dim %387, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %389 = stablehlo.divide %385, %388 : tensor<4x2x1x2x256xf32>
    %390 = stablehlo.dot_general %389, %364, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x10xf32>) -> tensor<4x2x1x2x10xf32>
    %391 = stablehlo.transpose %390, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x10xf32>) -> tensor<4x1x2x2x10xf32>
    %392 = stablehlo.reshape %391 : (tensor<4x1x2x2x10xf32>) -> tensor<4x1x40xf32>
    %393 = stablehlo.reshape %392 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %394 = stablehlo.dot_general %393, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<40x40xf32>) -> tensor<4x40xf32>
    %395 = stablehlo.reshape %394 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %396 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %397 = stablehlo.add %395, %396 : tensor<4x1x40xf32>  // model.layers.1.self_attn.o_proj
    %398 = stablehlo.multiply %397, %175 : tensor<4x1x40xf32>
    %399 = stablehlo.add %278, %398 : tensor<4x1x40xf32>
    %400 = stablehlo.multiply %399, %399 : tensor<4x1x40xf32>
    %401 = stablehlo.reduce(%400 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x40xf32>, tensor<f32>) -> tensor<4x1xf32>
    %402 = stablehlo.reshape %401 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %403 = stablehlo.multiply %402, %8 : tensor<4x1x1xf32>
    %404 = stablehlo.add %403, %10 : tensor<4x1x1xf32>
    %405 = stablehlo.rsqrt %404 : tensor<4x1x1xf32>
    %406 = stablehlo.broadcast_in_dim %405, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x40xf32>
    %407 = stablehlo.multiply %399, %406 : tensor<4x1x40xf32>
    %408 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.weight, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %409 = stablehlo.multiply %407, %408 : tensor<4x1x40xf32>  // model.layers.1.post_attention_layernorm
    %410 = stablehlo.reshape %409 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %411 = stablehlo.dot_general %410, %model.layers.1.block_sparse_moe.router.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<5x40xf32>) -> tensor<4x5xf32>
    %412 = stablehlo.reshape %411 : (tensor<4x5xf32>) -> tensor<4x1x5xf32>  // model.layers.1.block_sparse_moe.router
    %413 = stablehlo.reduce(%412 init: %191) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %414 = stablehlo.reshape %413 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %415 = stablehlo.broadcast_in_dim %414, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %416 = stablehlo.subtract %412, %415 : tensor<4x1x5xf32>
    %417 = stablehlo.exponential %416 : tensor<4x1x5xf32>
    %418 = stablehlo.reduce(%417 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %419 = stablehlo.reshape %418 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %420 = stablehlo.broadcast_in_dim %419, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %421 = stablehlo.divide %417, %420 : tensor<4x1x5xf32>
    %422 = stablehlo.reshape %412 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %423 = stablehlo.reshape %412 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %424 = stablehlo.broadcast_in_dim %423, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x5x5xf32>
    %425 = stablehlo.broadcast_in_dim %422, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x5xf32>
    %426 = stablehlo.compare GT, %424, %425 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %427 = stablehlo.compare EQ, %424, %425 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %428 = stablehlo.and %427, %212 : tensor<4x1x5x5xi1>
    %429 = stablehlo.or %426, %428 : tensor<4x1x5x5xi1>
    %430 = stablehlo.select %429, %216, %217 : (tensor<4x1x5x5xi1>, tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xf32>
    %431 = stablehlo.reduce(%430 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<4x1x5x5xf32>, tensor<f32>) -> tensor<4x1x5xf32>
    %432 = stablehlo.reshape %431 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %433 = stablehlo.broadcast_in_dim %432, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %434 = stablehlo.compare EQ, %433, %224 : (tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xi1>
    %435 = stablehlo.select %434, %227, %228 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %436 = stablehlo.reduce(%435 init: %191) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %437 = stablehlo.reshape %436 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %438 = stablehlo.reshape %421 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %439 = stablehlo.broadcast_in_dim %438, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %440 = stablehlo.select %434, %439, %228 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %441 = stablehlo.reduce(%440 init: %5) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %442 = stablehlo.reshape %437 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2xf32>
    %443 = stablehlo.convert %442 : (tensor<4x1x2xf32>) -> tensor<4x1x2xi32>
    %444 = stablehlo.reduce(%441 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2xf32>, tensor<f32>) -> tensor<4x1xf32>
    %445 = stablehlo.reshape %444 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %446 = stablehlo.broadcast_in_dim %445, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x2xf32>
    %447 = stablehlo.divide %441, %446 : tensor<4x1x2xf32>
    %448 = stablehlo.reshape %409 : (tensor<4x1x40xf32>) -> tensor<4x1x1x40xf32>
    %449 = stablehlo.broadcast_in_dim %448, dims = [0, 1, 2, 3] : (tensor<4x1x1x40xf32>) -> tensor<4x1x2x40xf32>
    %450 = stablehlo.reshape %449 : (tensor<4x1x2x40xf32>) -> tensor<8x40xf32>
    %451 = stablehlo.reshape %443 : (tensor<4x1x2xi32>) -> tensor<8xi32>
    %452 = stablehlo.reshape %451 : (tensor<8xi32>) -> tensor<8x1xi32>
    %453 = "stablehlo.gather"(%model.layers.1.block_sparse_moe.experts.gate_proj, %452) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 40>}> : (tensor<5x24x40xf32>, tensor<8x1xi32>) -> tensor<8x24x40xf32>
    %454 = stablehlo.dot_general %450, %453, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x40xf32>, tensor<8x24x40xf32>) -> tensor<8x24xf32>
    %455 = stablehlo.reshape %454 : (tensor<8x24xf32>) -> tensor<4x1x2x24xf32>
    %456 = "stablehlo.gather"(%model.layers.1.block_sparse_moe.experts.up_proj, %452) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 40>}> : (tensor<5x24x40xf32>, tensor<8x1xi32>) -> tensor<8x24x40xf32>
    %457 = stablehlo.dot_general %450, %456, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x40xf32>, tensor<8x24x40xf32>) -> tensor<8x24xf32>
    %458 = stablehlo.reshape %457 : (tensor<8x24xf32>) -> tensor<4x1x2x24xf32>
    %459 = stablehlo.logistic %455 : tensor<4x1x2x24xf32>
    %460 = stablehlo.multiply %455, %459 : tensor<4x1x2x24xf32>
    %461 = stablehlo.multiply %460, %458 : tensor<4x1x2x24xf32>
    %462 = stablehlo.reshape %461 : (tensor<4x1x2x24xf32>) -> tensor<8x24xf32>
    %463 = "stablehlo.gather"(%model.layers.1.block_sparse_moe.experts.down_proj, %452) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 40, 24>}> : (tensor<5x40x24xf32>, tensor<8x1xi32>) -> tensor<8x40x24xf32>
    %464 = stablehlo.dot_general %462, %463, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x24xf32>, tensor<8x40x24xf32>) -> tensor<8x40xf32>
    %465 = stablehlo.reshape %464 : (tensor<8x40xf32>) -> tensor<4x1x2x40xf32>
    %466 = stablehlo.reshape %447 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %467 = stablehlo.broadcast_in_dim %466, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x40xf32>
    %468 = stablehlo.multiply %465, %467 : tensor<4x1x2x40xf32>
    %469 = stablehlo.reduce(%468 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x40xf32>, tensor<f32>) -> tensor<4x1x40xf32>
    %470 = stablehlo.reshape %469 : (tensor<4x1x40xf32>) -> tensor<4x1x1x40xf32>
    %471 = stablehlo.reshape %470 : (tensor<4x1x1x40xf32>) -> tensor<4x1x40xf32>  // model.layers.1.block_sparse_moe.experts
    %472 = stablehlo.dot_general %410, %model.layers.1.shared_mlp.input_linear.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<112x40xf32>) -> tensor<4x112xf32>
    %473 = stablehlo.reshape %472 : (tensor<4x112xf32>) -> tensor<4x1x112xf32>  // model.layers.1.shared_mlp.input_linear
    %474 = stablehlo.slice %473 [0:4, 0:1, 0:56] : (tensor<4x1x112xf32>) -> tensor<4x1x56xf32>
    %475 = stablehlo.slice %473 [0:4, 0:1, 56:112] : (tensor<4x1x112xf32>) -> tensor<4x1x56xf32>
    %476 = stablehlo.logistic %474 : tensor<4x1x56xf32>
    %477 = stablehlo.multiply %474, %476 : tensor<4x1x56xf32>  // model.layers.1.shared_mlp.activation
    %478 = stablehlo.multiply %477, %475 : tensor<4x1x56xf32>
    %479 = stablehlo.reshape %478 : (tensor<4x1x56xf32>) -> tensor<4x56xf32>
    %480 = stablehlo.dot_general %479, %model.layers.1.shared_mlp.output_linear.weight, contracting_dims = [1] x [1] : (tensor<4x56xf32>, tensor<40x56xf32>) -> tensor<4x40xf32>
    %481 = stablehlo.reshape %480 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>  // model.layers.1.shared_mlp.output_linear
    %482 = stablehlo.add %471, %481 : tensor<4x1x40xf32>
    %483 = stablehlo.multiply %482, %175 : tensor<4x1x40xf32>
    %484 = stablehlo.add %399, %483 : tensor<4x1x40xf32>  // model.layers.1
    %485 = stablehlo.multiply %484, %484 : tensor<4x1x40xf32>
    %486 = stablehlo.reduce(%485 init: %5) applies stablehlo.add across dimensions = [2] : (tensor<4x1x40xf32>, tensor<f32>) -> tensor<4x1xf32>
    %487 = stablehlo.reshape %486 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %488 = stablehlo.multiply %487, %8 : tensor<4x1x1xf32>
    %489 = stablehlo.add %488, %10 : tensor<4x1x1xf32>
    %490 = stablehlo.rsqrt %489 : tensor<4x1x1xf32>
    %491 = stablehlo.broadcast_in_dim %490, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x40xf32>
    %492 = stablehlo.multiply %484, %491 : tensor<4x1x40xf32>
    %493 = stablehlo.broadcast_in_dim %model.norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %494 = stablehlo.multiply %492, %493 : tensor<4x1x40xf32>  // model.norm
    %495 = stablehlo.reshape %494 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %496 = stablehlo.dot_general %495, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<311x40xf32>) -> tensor<4x311xf32>
    %497 = stablehlo.reshape %496 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    %498 = stablehlo.constant dense<1.50000000e0> : tensor<4x1x311xf32>
    %499 = stablehlo.divide %497, %498 : tensor<4x1x311xf32>
    return %499, %41, %146, %355, %364 : tensor<4x1x311xf32>, tensor<4x2x168xf32>, tensor<4x2x3x20x12xf32>, tensor<4x2x10x256xf32>, tensor<4x2x256x10xf32>
  }
}
