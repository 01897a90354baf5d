module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x40xf32>,
    %tokens: tensor<1x16xi32>,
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
  ) -> (tensor<1x16x311xf32>, tensor<1x2x168xf32>, tensor<1x2x3x20x12xf32>, tensor<1x2x10x256xf32>, tensor<1x2x256x10xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%model.embed_tokens.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 40>}> : (tensor<311x40xf32>, tensor<16x1xi32>) -> tensor<16x40xf32>
    %2 = stablehlo.reshape %1 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>  // model.embed_tokens
    %3 = stablehlo.constant dense<3.00000000e0> : tensor<1x16x40xf32>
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
    %18 = stablehlo.reshape %17 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %19 = stablehlo.dot_general %18, %model.layers.0.mamba.in_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<294x40xf32>) -> tensor<16x294xf32>
    %20 = stablehlo.reshape %19 : (tensor<16x294xf32>) -> tensor<1x16x294xf32>
    %21 = stablehlo.broadcast_in_dim %model.layers.0.mamba.in_proj.bias, dims = [2] : (tensor<294xf32>) -> tensor<1x16x294xf32>
    %22 = stablehlo.add %20, %21 : tensor<1x16x294xf32>  // model.layers.0.mamba.in_proj
    %23 = stablehlo.slice %22 [0:1, 0:16, 0:120] : (tensor<1x16x294xf32>) -> tensor<1x16x120xf32>
    %24 = stablehlo.slice %22 [0:1, 0:16, 120:288] : (tensor<1x16x294xf32>) -> tensor<1x16x168xf32>
    %25 = stablehlo.slice %22 [0:1, 0:16, 288:294] : (tensor<1x16x294xf32>) -> tensor<1x16x6xf32>
    %26 = stablehlo.concatenate %model.layers.0.mamba.conv1d.history, %24, dim = 1 : (tensor<1x2x168xf32>, tensor<1x16x168xf32>) -> tensor<1x18x168xf32>
    %27 = stablehlo.subtract %extent, %start : tensor<1xi32>
    %28 = stablehlo.constant dense<16> : tensor<1xi32>
    %29 = stablehlo.minimum %27, %28 : tensor<1xi32>
    %30 = stablehlo.iota dim = 0 : tensor<1xi32>
    %31 = stablehlo.constant dense<18> : tensor<1xi32>
    %32 = stablehlo.multiply %30, %31 : tensor<1xi32>
    %33 = stablehlo.add %32, %29 : tensor<1xi32>
    %34 = stablehlo.reshape %26 : (tensor<1x18x168xf32>) -> tensor<18x168xf32>
    %35 = stablehlo.reshape %33 : (tensor<1xi32>) -> tensor<1x1xi32>
    %36 = stablehlo.iota dim = 0 : tensor<2xi32>
    %37 = stablehlo.broadcast_in_dim %35, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x2xi32>
    %38 = stablehlo.broadcast_in_dim %36, dims = [1] : (tensor<2xi32>) -> tensor<1x2xi32>
    %39 = stablehlo.add %37, %38 : tensor<1x2xi32>
    %40 = stablehlo.reshape %39 : (tensor<1x2xi32>) -> tensor<2x1xi32>
    %41 = "stablehlo.gather"(%34, %40) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 168>}> : (tensor<18x168xf32>, tensor<2x1xi32>) -> tensor<2x168xf32>
    %42 = stablehlo.reshape %41 : (tensor<2x168xf32>) -> tensor<1x2x168xf32>
    %43 = stablehlo.reshape %model.layers.0.mamba.conv1d.weight : (tensor<168x1x3xf32>) -> tensor<168x3xf32>
    %44 = stablehlo.slice %26 [0:1, 0:16, 0:168] : (tensor<1x18x168xf32>) -> tensor<1x16x168xf32>
    %45 = stablehlo.slice %43 [0:168, 0:1] : (tensor<168x3xf32>) -> tensor<168x1xf32>
    %46 = stablehlo.reshape %45 : (tensor<168x1xf32>) -> tensor<168xf32>
    %47 = stablehlo.broadcast_in_dim %46, dims = [2] : (tensor<168xf32>) -> tensor<1x16x168xf32>
    %48 = stablehlo.multiply %44, %47 : tensor<1x16x168xf32>
    %49 = stablehlo.slice %26 [0:1, 1:17, 0:168] : (tensor<1x18x168xf32>) -> tensor<1x16x168xf32>
    %50 = stablehlo.slice %43 [0:168, 1:2] : (tensor<168x3xf32>) -> tensor<168x1xf32>
    %51 = stablehlo.reshape %50 : (tensor<168x1xf32>) -> tensor<168xf32>
    %52 = stablehlo.broadcast_in_dim %51, dims = [2] : (tensor<168xf32>) -> tensor<1x16x168xf32>
    %53 = stablehlo.multiply %49, %52 : tensor<1x16x168xf32>
    %54 = stablehlo.add %48, %53 : tensor<1x16x168xf32>
    %55 = stablehlo.slice %26 [0:1, 2:18, 0:168] : (tensor<1x18x168xf32>) -> tensor<1x16x168xf32>
    %56 = stablehlo.slice %43 [0:168, 2:3] : (tensor<168x3xf32>) -> tensor<168x1xf32>
    %57 = stablehlo.reshape %56 : (tensor<168x1xf32>) -> tensor<168xf32>
    %58 = stablehlo.broadcast_in_dim %57, dims = [2] : (tensor<168xf32>) -> tensor<1x16x168xf32>
    %59 = stablehlo.multiply %55, %58 : tensor<1x16x168xf32>
    %60 = stablehlo.add %54, %59 : tensor<1x16x168xf32>
    %61 = stablehlo.broadcast_in_dim %model.layers.0.mamba.conv1d.bias, dims = [2] : (tensor<168xf32>) -> tensor<1x16x168xf32>
    %62 = stablehlo.add %60, %61 : tensor<1x16x168xf32>
    %63 = stablehlo.logistic %62 : tensor<1x16x168xf32>
    %64 = stablehlo.multiply %62, %63 : tensor<1x16x168xf32>
    %65 = stablehlo.slice %64 [0:1, 0:16, 0:120] : (tensor<1x16x168xf32>) -> tensor<1x16x120xf32>
    %66 = stablehlo.slice %64 [0:1, 0:16, 120:144] : (tensor<1x16x168xf32>) -> tensor<1x16x24xf32>
    %67 = stablehlo.slice %64 [0:1, 0:16, 144:168] : (tensor<1x16x168xf32>) -> tensor<1x16x24xf32>
    %68 = stablehlo.reshape %65 : (tensor<1x16x120xf32>) -> tensor<1x16x2x3x20xf32>
    %69 = stablehlo.reshape %25 : (tensor<1x16x6xf32>) -> tensor<1x16x2x3xf32>
    %70 = stablehlo.reshape %model.layers.0.mamba.dt_bias : (tensor<6xf32>) -> tensor<2x3xf32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<1x16x2x3xf32>
    %72 = stablehlo.add %69, %71 : tensor<1x16x2x3xf32>
    %73 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x2x3xf32>
    %74 = stablehlo.maximum %72, %73 : tensor<1x16x2x3xf32>
    %75 = stablehlo.abs %72 : tensor<1x16x2x3xf32>
    %76 = stablehlo.negate %75 : tensor<1x16x2x3xf32>
    %77 = stablehlo.exponential %76 : tensor<1x16x2x3xf32>
    %78 = stablehlo.log_plus_one %77 : tensor<1x16x2x3xf32>
    %79 = stablehlo.add %74, %78 : tensor<1x16x2x3xf32>
    %80 = stablehlo.reshape %model.layers.0.mamba.A_log : (tensor<6xf32>) -> tensor<2x3xf32>
    %81 = stablehlo.exponential %80 : tensor<2x3xf32>
    %82 = stablehlo.negate %81 : tensor<2x3xf32>
    %83 = stablehlo.reshape %66 : (tensor<1x16x24xf32>) -> tensor<1x16x2x12xf32>
    %84 = stablehlo.reshape %67 : (tensor<1x16x24xf32>) -> tensor<1x16x2x12xf32>
    %85 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %86 = stablehlo.iota dim = 0 : tensor<16xi32>
    %87 = stablehlo.broadcast_in_dim %85, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %88 = stablehlo.broadcast_in_dim %86, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %89 = stablehlo.add %87, %88 : tensor<1x16xi32>
    %90 = stablehlo.reshape %extent : (tensor<1xi32>) -> tensor<1x1xi32>
    %91 = stablehlo.broadcast_in_dim %90, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %92 = stablehlo.compare LT, %89, %91 : (tensor<1x16xi32>, tensor<1x16xi32>) -> tensor<1x16xi1>
    %93 = stablehlo.reshape %92 : (tensor<1x16xi1>) -> tensor<1x16x1xi1>
    %94 = stablehlo.reshape %93 : (tensor<1x16x1xi1>) -> tensor<1x16x1x1xi1>
    %95 = stablehlo.broadcast_in_dim %94, dims = [0, 1, 2, 3] : (tensor<1x16x1x1xi1>) -> tensor<1x16x2x3xi1>
    %96 = stablehlo.select %95, %79, %73 : (tensor<1x16x2x3xi1>, tensor<1x16x2x3xf32>, tensor<1x16x2x3xf32>) -> tensor<1x16x2x3xf32>
    %97 = stablehlo.reshape %96 : (tensor<1x16x2x3xf32>) -> tensor<1x16x2x3x1xf32>
    %98 = stablehlo.broadcast_in_dim %97, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x3x1xf32>) -> tensor<1x16x2x3x20xf32>
    %99 = stablehlo.multiply %68, %98 : tensor<1x16x2x3x20xf32>
    %100 = stablehlo.broadcast_in_dim %82, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<1x16x2x3xf32>
    %101 = stablehlo.multiply %96, %100 : tensor<1x16x2x3xf32>
    %102 = stablehlo.transpose %101, dims = [0, 2, 3, 1] : (tensor<1x16x2x3xf32>) -> tensor<1x2x3x16xf32>
    %103 = stablehlo.reshape %86 : (tensor<16xi32>) -> tensor<16x1xi32>
    %104 = stablehlo.broadcast_in_dim %86, dims = [1] : (tensor<16xi32>) -> tensor<16x16xi32>
    %105 = stablehlo.broadcast_in_dim %103, dims = [0, 1] : (tensor<16x1xi32>) -> tensor<16x16xi32>
    %106 = stablehlo.compare LE, %104, %105 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %107 = stablehlo.reshape %102 : (tensor<1x2x3x16xf32>) -> tensor<1x2x3x1x16xf32>
    %108 = stablehlo.broadcast_in_dim %107, dims = [0, 1, 2, 3, 4] : (tensor<1x2x3x1x16xf32>) -> tensor<1x2x3x16x16xf32>
    %109 = stablehlo.constant dense<0.00000000e0> : tensor<1x2x3x16x16xf32>
    %110 = stablehlo.broadcast_in_dim %106, dims = [3, 4] : (tensor<16x16xi1>) -> tensor<1x2x3x16x16xi1>
    %111 = stablehlo.select %110, %108, %109 : (tensor<1x2x3x16x16xi1>, tensor<1x2x3x16x16xf32>, tensor<1x2x3x16x16xf32>) -> tensor<1x2x3x16x16xf32>
    %112 = stablehlo.reduce(%111 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<1x2x3x16x16xf32>, tensor<f32>) -> tensor<1x2x3x16xf32>
    %113 = stablehlo.reshape %112 : (tensor<1x2x3x16xf32>) -> tensor<1x2x3x16x1xf32>
    %114 = stablehlo.exponential %113 : tensor<1x2x3x16x1xf32>
    %115 = stablehlo.reshape %114 : (tensor<1x2x3x16x1xf32>) -> tensor<1x2x3x16xf32>
    %116 = stablehlo.reshape %106 : (tensor<16x16xi1>) -> tensor<16x1x16xi1>
    %117 = stablehlo.compare GT, %104, %105 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %118 = stablehlo.broadcast_in_dim %116, dims = [0, 1, 2] : (tensor<16x1x16xi1>) -> tensor<16x16x16xi1>
    %119 = stablehlo.broadcast_in_dim %117, dims = [1, 2] : (tensor<16x16xi1>) -> tensor<16x16x16xi1>
    %120 = stablehlo.and %118, %119 : tensor<16x16x16xi1>
    %121 = stablehlo.reshape %107 : (tensor<1x2x3x1x16xf32>) -> tensor<1x2x3x1x1x16xf32>
    %122 = stablehlo.broadcast_in_dim %121, dims = [0, 1, 2, 3, 4, 5] : (tensor<1x2x3x1x1x16xf32>) -> tensor<1x2x3x16x16x16xf32>
    %123 = stablehlo.constant dense<0.00000000e0> : tensor<1x2x3x16x16x16xf32>
    %124 = stablehlo.broadcast_in_dim %120, dims = [3, 4, 5] : (tensor<16x16x16xi1>) -> tensor<1x2x3x16x16x16xi1>
    %125 = stablehlo.select %124, %122, %123 : (tensor<1x2x3x16x16x16xi1>, tensor<1x2x3x16x16x16xf32>, tensor<1x2x3x16x16x16xf32>) -> tensor<1x2x3x16x16x16xf32>
    %126 = stablehlo.reduce(%125 init: %6) applies stablehlo.add across dimensions = [5] : (tensor<1x2x3x16x16x16xf32>, tensor<f32>) -> tensor<1x2x3x16x16xf32>
    %127 = stablehlo.reshape %126 : (tensor<1x2x3x16x16xf32>) -> tensor<1x2x3x16x16x1xf32>
    %128 = stablehlo.exponential %127 : tensor<1x2x3x16x16x1xf32>
    %129 = stablehlo.reshape %128 : (tensor<1x2x3x16x16x1xf32>) -> tensor<1x2x3x16x16xf32>
    %130 = stablehlo.select %110, %129, %109 : (tensor<1x2x3x16x16xi1>, tensor<1x2x3x16x16xf32>, tensor<1x2x3x16x16xf32>) -> tensor<1x2x3x16x16xf32>
    %131 = stablehlo.dot_general %84, %83, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3] : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x2x16x16xf32>
    %132 = stablehlo.reshape %131 : (tensor<1x2x16x16xf32>) -> tensor<1x2x1x16x16xf32>
    %133 = stablehlo.broadcast_in_dim %132, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x16x16xf32>) -> tensor<1x2x3x16x16xf32>
    %134 = stablehlo.multiply %133, %130 : tensor<1x2x3x16x16xf32>
    %135 = stablehlo.dot_general %134, %99, batching_dims = [0, 1, 2] x [0, 2, 3], contracting_dims = [4] x [1] : (tensor<1x2x3x16x16xf32>, tensor<1x16x2x3x20xf32>) -> tensor<1x2x3x16x20xf32>
    %136 = stablehlo.transpose %135, dims = [0, 3, 1, 2, 4] : (tensor<1x2x3x16x20xf32>) -> tensor<1x16x2x3x20xf32>
    %137 = stablehlo.dot_general %84, %model.layers.0.mamba.recurrent, batching_dims = [0, 2] x [0, 1], contracting_dims = [3] x [4] : (tensor<1x16x2x12xf32>, tensor<1x2x3x20x12xf32>) -> tensor<1x2x16x3x20xf32>
    %138 = stablehlo.transpose %137, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x3x20xf32>) -> tensor<1x16x2x3x20xf32>
    %139 = stablehlo.transpose %115, dims = [0, 3, 1, 2] : (tensor<1x2x3x16xf32>) -> tensor<1x16x2x3xf32>
    %140 = stablehlo.reshape %139 : (tensor<1x16x2x3xf32>) -> tensor<1x16x2x3x1xf32>
    %141 = stablehlo.broadcast_in_dim %140, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x3x1xf32>) -> tensor<1x16x2x3x20xf32>
    %142 = stablehlo.multiply %138, %141 : tensor<1x16x2x3x20xf32>
    %143 = stablehlo.add %136, %142 : tensor<1x16x2x3x20xf32>
    %144 = stablehlo.slice %130 [0:1, 0:2, 0:3, 15:16, 0:16] : (tensor<1x2x3x16x16xf32>) -> tensor<1x2x3x1x16xf32>
    %145 = stablehlo.reshape %144 : (tensor<1x2x3x1x16xf32>) -> tensor<1x2x3x16xf32>
    %146 = stablehlo.transpose %145, dims = [0, 3, 1, 2] : (tensor<1x2x3x16xf32>) -> tensor<1x16x2x3xf32>
    %147 = stablehlo.reshape %146 : (tensor<1x16x2x3xf32>) -> tensor<1x16x2x3x1xf32>
    %148 = stablehlo.broadcast_in_dim %147, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x3x1xf32>) -> tensor<1x16x2x3x20xf32>
    %149 = stablehlo.multiply %99, %148 : tensor<1x16x2x3x20xf32>
    %150 = stablehlo.dot_general %149, %83, batching_dims = [0, 2] x [0, 2], contracting_dims = [1] x [1] : (tensor<1x16x2x3x20xf32>, tensor<1x16x2x12xf32>) -> tensor<1x2x3x20x12xf32>
    %151 = stablehlo.slice %115 [0:1, 0:2, 0:3, 15:16] : (tensor<1x2x3x16xf32>) -> tensor<1x2x3x1xf32>
    %152 = stablehlo.reshape %151 : (tensor<1x2x3x1xf32>) -> tensor<1x2x3x1x1xf32>
    %153 = stablehlo.broadcast_in_dim %152, dims = [0, 1, 2, 3, 4] : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x20x12xf32>
    %154 = stablehlo.multiply %model.layers.0.mamba.recurrent, %153 : tensor<1x2x3x20x12xf32>
    %155 = stablehlo.add %154, %150 : tensor<1x2x3x20x12xf32>
    %156 = stablehlo.reshape %model.layers.0.mamba.D : (tensor<6xf32>) -> tensor<2x3xf32>
    %157 = stablehlo.reshape %156 : (tensor<2x3xf32>) -> tensor<2x3x1xf32>
    %158 = stablehlo.broadcast_in_dim %157, dims = [2, 3, 4] : (tensor<2x3x1xf32>) -> tensor<1x16x2x3x20xf32>
    %159 = stablehlo.multiply %68, %158 : tensor<1x16x2x3x20xf32>
    %160 = stablehlo.add %143, %159 : tensor<1x16x2x3x20xf32>
    %161 = stablehlo.reshape %160 : (tensor<1x16x2x3x20xf32>) -> tensor<1x16x120xf32>
    %162 = stablehlo.logistic %23 : tensor<1x16x120xf32>
    %163 = stablehlo.multiply %23, %162 : tensor<1x16x120xf32>
    %164 = stablehlo.multiply %161, %163 : tensor<1x16x120xf32>
    %165 = stablehlo.reshape %164 : (tensor<1x16x120xf32>) -> tensor<1x16x2x60xf32>
    %166 = stablehlo.multiply %165, %165 : tensor<1x16x2x60xf32>
    %167 = stablehlo.reduce(%166 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x60xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %168 = stablehlo.reshape %167 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %169 = stablehlo.constant dense<1.66666675e-2> : tensor<1x16x2x1xf32>
    %170 = stablehlo.multiply %168, %169 : tensor<1x16x2x1xf32>
    %171 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x2x1xf32>
    %172 = stablehlo.add %170, %171 : tensor<1x16x2x1xf32>
    %173 = stablehlo.rsqrt %172 : tensor<1x16x2x1xf32>
    %174 = stablehlo.broadcast_in_dim %173, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x60xf32>
    %175 = stablehlo.multiply %165, %174 : tensor<1x16x2x60xf32>  // model.layers.0.mamba.norm.groups
    %176 = stablehlo.reshape %175 : (tensor<1x16x2x60xf32>) -> tensor<1x16x120xf32>
    %177 = stablehlo.broadcast_in_dim %model.layers.0.mamba.norm.weight, dims = [2] : (tensor<120xf32>) -> tensor<1x16x120xf32>
    %178 = stablehlo.multiply %176, %177 : tensor<1x16x120xf32>  // model.layers.0.mamba.norm
    %179 = stablehlo.reshape %178 : (tensor<1x16x120xf32>) -> tensor<16x120xf32>
    %180 = stablehlo.dot_general %179, %model.layers.0.mamba.out_proj.weight, contracting_dims = [1] x [1] : (tensor<16x120xf32>, tensor<40x120xf32>) -> tensor<16x40xf32>
    %181 = stablehlo.reshape %180 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %182 = stablehlo.broadcast_in_dim %model.layers.0.mamba.out_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %183 = stablehlo.add %181, %182 : tensor<1x16x40xf32>  // model.layers.0.mamba.out_proj
    %184 = stablehlo.constant dense<6.00000024e-1> : tensor<1x16x40xf32>
    %185 = stablehlo.multiply %183, %184 : tensor<1x16x40xf32>
    %186 = stablehlo.add %4, %185 : tensor<1x16x40xf32>
    %187 = stablehlo.multiply %186, %186 : tensor<1x16x40xf32>
    %188 = stablehlo.reduce(%187 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x40xf32>, tensor<f32>) -> tensor<1x16xf32>
    %189 = stablehlo.reshape %188 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %190 = stablehlo.multiply %189, %9 : tensor<1x16x1xf32>
    %191 = stablehlo.add %190, %11 : tensor<1x16x1xf32>
    %192 = stablehlo.rsqrt %191 : tensor<1x16x1xf32>
    %193 = stablehlo.broadcast_in_dim %192, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x40xf32>
    %194 = stablehlo.multiply %186, %193 : tensor<1x16x40xf32>
    %195 = stablehlo.broadcast_in_dim %model.layers.0.post_attention_layernorm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %196 = stablehlo.multiply %194, %195 : tensor<1x16x40xf32>  // model.layers.0.post_attention_layernorm
    %197 = stablehlo.reshape %196 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %198 = stablehlo.dot_general %197, %model.layers.0.block_sparse_moe.router.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<5x40xf32>) -> tensor<16x5xf32>
    %199 = stablehlo.reshape %198 : (tensor<16x5xf32>) -> tensor<1x16x5xf32>  // model.layers.0.block_sparse_moe.router
    %200 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %201 = stablehlo.reduce(%199 init: %200) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %202 = stablehlo.reshape %201 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %203 = stablehlo.broadcast_in_dim %202, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %204 = stablehlo.subtract %199, %203 : tensor<1x16x5xf32>
    %205 = stablehlo.exponential %204 : tensor<1x16x5xf32>
    %206 = stablehlo.reduce(%205 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %207 = stablehlo.reshape %206 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %208 = stablehlo.broadcast_in_dim %207, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %209 = stablehlo.divide %205, %208 : tensor<1x16x5xf32>
    %210 = stablehlo.reshape %199 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %211 = stablehlo.reshape %199 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %212 = stablehlo.iota dim = 0 : tensor<5xi32>
    %213 = stablehlo.broadcast_in_dim %211, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x5x5xf32>
    %214 = stablehlo.broadcast_in_dim %210, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x5xf32>
    %215 = stablehlo.compare GT, %213, %214 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %216 = stablehlo.compare EQ, %213, %214 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %217 = stablehlo.reshape %212 : (tensor<5xi32>) -> tensor<5x1xi32>
    %218 = stablehlo.broadcast_in_dim %212, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %219 = stablehlo.broadcast_in_dim %217, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %220 = stablehlo.compare LT, %218, %219 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %221 = stablehlo.broadcast_in_dim %220, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<1x16x5x5xi1>
    %222 = stablehlo.and %216, %221 : tensor<1x16x5x5xi1>
    %223 = stablehlo.or %215, %222 : tensor<1x16x5x5xi1>
    %224 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %225 = stablehlo.broadcast_in_dim %224, dims = [] : (tensor<f32>) -> tensor<1x16x5x5xf32>
    %226 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x5x5xf32>
    %227 = stablehlo.select %223, %225, %226 : (tensor<1x16x5x5xi1>, tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xf32>
    %228 = stablehlo.reduce(%227 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x16x5x5xf32>, tensor<f32>) -> tensor<1x16x5xf32>
    %229 = stablehlo.reshape %228 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %230 = stablehlo.convert %36 : (tensor<2xi32>) -> tensor<2xf32>
    %231 = stablehlo.reshape %230 : (tensor<2xf32>) -> tensor<2x1xf32>
    %232 = stablehlo.broadcast_in_dim %229, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %233 = stablehlo.broadcast_in_dim %231, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<1x16x2x5xf32>
    %234 = stablehlo.compare EQ, %232, %233 : (tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xi1>
    %235 = stablehlo.convert %212 : (tensor<5xi32>) -> tensor<5xf32>
    %236 = stablehlo.broadcast_in_dim %235, dims = [3] : (tensor<5xf32>) -> tensor<1x16x2x5xf32>
    %237 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x2x5xf32>
    %238 = stablehlo.select %234, %236, %237 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %239 = stablehlo.reduce(%238 init: %200) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %240 = stablehlo.reshape %239 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %241 = stablehlo.reshape %209 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %242 = stablehlo.broadcast_in_dim %241, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %243 = stablehlo.select %234, %242, %237 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %244 = stablehlo.reduce(%243 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %245 = stablehlo.reshape %240 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2xf32>
    %246 = stablehlo.convert %245 : (tensor<1x16x2xf32>) -> tensor<1x16x2xi32>
    %247 = stablehlo.reduce(%244 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2xf32>, tensor<f32>) -> tensor<1x16xf32>
    %248 = stablehlo.reshape %247 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %249 = stablehlo.broadcast_in_dim %248, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2xf32>
    %250 = stablehlo.divide %244, %249 : tensor<1x16x2xf32>
    %251 = stablehlo.reshape %196 : (tensor<1x16x40xf32>) -> tensor<1x16x1x40xf32>
    %252 = stablehlo.broadcast_in_dim %251, dims = [0, 1, 2, 3] : (tensor<1x16x1x40xf32>) -> tensor<1x16x2x40xf32>
    %253 = stablehlo.reshape %252 : (tensor<1x16x2x40xf32>) -> tensor<32x40xf32>
    %254 = stablehlo.reshape %246 : (tensor<1x16x2xi32>) -> tensor<32xi32>
    %255 = stablehlo.reshape %254 : (tensor<32xi32>) -> tensor<32x1xi32>
    %256 = "stablehlo.gather"(%model.layers.0.block_sparse_moe.experts.gate_proj, %255) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 40>}> : (tensor<5x24x40xf32>, tensor<32x1xi32>) -> tensor<32x24x40xf32>
    %257 = stablehlo.dot_general %253, %256, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x40xf32>, tensor<32x24x40xf32>) -> tensor<32x24xf32>
    %258 = stablehlo.reshape %257 : (tensor<32x24xf32>) -> tensor<1x16x2x24xf32>
    %259 = "stablehlo.gather"(%model.layers.0.block_sparse_moe.experts.up_proj, %255) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 40>}> : (tensor<5x24x40xf32>, tensor<32x1xi32>) -> tensor<32x24x40xf32>
    %260 = stablehlo.dot_general %253, %259, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x40xf32>, tensor<32x24x40xf32>) -> tensor<32x24xf32>
    %261 = stablehlo.reshape %260 : (tensor<32x24xf32>) -> tensor<1x16x2x24xf32>
    %262 = stablehlo.logistic %258 : tensor<1x16x2x24xf32>
    %263 = stablehlo.multiply %258, %262 : tensor<1x16x2x24xf32>
    %264 = stablehlo.multiply %263, %261 : tensor<1x16x2x24xf32>
    %265 = stablehlo.reshape %264 : (tensor<1x16x2x24xf32>) -> tensor<32x24xf32>
    %266 = "stablehlo.gather"(%model.layers.0.block_sparse_moe.experts.down_proj, %255) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 40, 24>}> : (tensor<5x40x24xf32>, tensor<32x1xi32>) -> tensor<32x40x24xf32>
    %267 = stablehlo.dot_general %265, %266, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x24xf32>, tensor<32x40x24xf32>) -> tensor<32x40xf32>
    %268 = stablehlo.reshape %267 : (tensor<32x40xf32>) -> tensor<1x16x2x40xf32>
    %269 = stablehlo.reshape %250 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %270 = stablehlo.broadcast_in_dim %269, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x40xf32>
    %271 = stablehlo.multiply %268, %270 : tensor<1x16x2x40xf32>
    %272 = stablehlo.reduce(%271 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x40xf32>, tensor<f32>) -> tensor<1x16x40xf32>
    %273 = stablehlo.reshape %272 : (tensor<1x16x40xf32>) -> tensor<1x16x1x40xf32>
    %274 = stablehlo.reshape %273 : (tensor<1x16x1x40xf32>) -> tensor<1x16x40xf32>  // model.layers.0.block_sparse_moe.experts
    %275 = stablehlo.dot_general %197, %model.layers.0.shared_mlp.input_linear.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<112x40xf32>) -> tensor<16x112xf32>
    %276 = stablehlo.reshape %275 : (tensor<16x112xf32>) -> tensor<1x16x112xf32>  // model.layers.0.shared_mlp.input_linear
    %277 = stablehlo.slice %276 [0:1, 0:16, 0:56] : (tensor<1x16x112xf32>) -> tensor<1x16x56xf32>
    %278 = stablehlo.slice %276 [0:1, 0:16, 56:112] : (tensor<1x16x112xf32>) -> tensor<1x16x56xf32>
    %279 = stablehlo.logistic %277 : tensor<1x16x56xf32>
    %280 = stablehlo.multiply %277, %279 : tensor<1x16x56xf32>  // model.layers.0.shared_mlp.activation
    %281 = stablehlo.multiply %280, %278 : tensor<1x16x56xf32>
    %282 = stablehlo.reshape %281 : (tensor<1x16x56xf32>) -> tensor<16x56xf32>
    %283 = stablehlo.dot_general %282, %model.layers.0.shared_mlp.output_linear.weight, contracting_dims = [1] x [1] : (tensor<16x56xf32>, tensor<40x56xf32>) -> tensor<16x40xf32>
    %284 = stablehlo.reshape %283 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>  // model.layers.0.shared_mlp.output_linear
    %285 = stablehlo.add %274, %284 : tensor<1x16x40xf32>
    %286 = stablehlo.multiply %285, %184 : tensor<1x16x40xf32>
    %287 = stablehlo.add %186, %286 : tensor<1x16x40xf32>  // model.layers.0
    %288 = stablehlo.multiply %287, %287 : tensor<1x16x40xf32>
    %289 = stablehlo.reduce(%288 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x40xf32>, tensor<f32>) -> tensor<1x16xf32>
    %290 = stablehlo.reshape %289 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %291 = stablehlo.multiply %290, %9 : tensor<1x16x1xf32>
    %292 = stablehlo.add %291, %11 : tensor<1x16x1xf32>
    %293 = stablehlo.rsqrt %292 : tensor<1x16x1xf32>
    %294 = stablehlo.broadcast_in_dim %293, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x40xf32>
    %295 = stablehlo.multiply %287, %294 : tensor<1x16x40xf32>
    %296 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %297 = stablehlo.multiply %295, %296 : tensor<1x16x40xf32>  // model.layers.1.input_layernorm
    %298 = stablehlo.reshape %297 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %299 = stablehlo.dot_general %298, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<40x40xf32>) -> tensor<16x40xf32>
    %300 = stablehlo.reshape %299 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %301 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %302 = stablehlo.add %300, %301 : tensor<1x16x40xf32>  // model.layers.1.self_attn.q_proj
    %303 = stablehlo.reshape %302 : (tensor<1x16x40xf32>) -> tensor<1x16x4x10xf32>
    %304 = stablehlo.dot_general %298, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<20x40xf32>) -> tensor<16x20xf32>
    %305 = stablehlo.reshape %304 : (tensor<16x20xf32>) -> tensor<1x16x20xf32>
    %306 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_proj.bias, dims = [2] : (tensor<20xf32>) -> tensor<1x16x20xf32>
    %307 = stablehlo.add %305, %306 : tensor<1x16x20xf32>  // model.layers.1.self_attn.k_proj
    %308 = stablehlo.reshape %307 : (tensor<1x16x20xf32>) -> tensor<1x16x2x10xf32>
    %309 = stablehlo.dot_general %298, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<20x40xf32>) -> tensor<16x20xf32>
    %310 = stablehlo.reshape %309 : (tensor<16x20xf32>) -> tensor<1x16x20xf32>
    %311 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.v_proj.bias, dims = [2] : (tensor<20xf32>) -> tensor<1x16x20xf32>
    %312 = stablehlo.add %310, %311 : tensor<1x16x20xf32>  // model.layers.1.self_attn.v_proj
    %313 = stablehlo.reshape %312 : (tensor<1x16x20xf32>) -> tensor<1x16x2x10xf32>
    %314 = stablehlo.reshape %89 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %315 = "stablehlo.gather"(%rope, %314) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 5>}> : (tensor<256x2x5xf32>, tensor<16x1xi32>) -> tensor<16x2x5xf32>
    %316 = stablehlo.reshape %315 : (tensor<16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %317 = stablehlo.slice %316 [0:1, 0:16, 1:2, 0:5] : (tensor<1x16x2x5xf32>) -> tensor<1x16x1x5xf32>
    %318 = stablehlo.negate %317 : tensor<1x16x1x5xf32>
    %319 = stablehlo.slice %316 [0:1, 0:16, 0:1, 0:5] : (tensor<1x16x2x5xf32>) -> tensor<1x16x1x5xf32>
    %320 = stablehlo.concatenate %318, %319, dim = 2 : (tensor<1x16x1x5xf32>, tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %321 = stablehlo.reshape %303 : (tensor<1x16x4x10xf32>) -> tensor<1x16x4x2x5xf32>
    %322 = stablehlo.slice %321 [0:1, 0:16, 0:4, 0:1, 0:5] : (tensor<1x16x4x2x5xf32>) -> tensor<1x16x4x1x5xf32>
    %323 = stablehlo.reshape %316 : (tensor<1x16x2x5xf32>) -> tensor<1x16x1x2x5xf32>
    %324 = stablehlo.broadcast_in_dim %322, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x5xf32>) -> tensor<1x16x4x2x5xf32>
    %325 = stablehlo.broadcast_in_dim %323, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x5xf32>) -> tensor<1x16x4x2x5xf32>
    %326 = stablehlo.multiply %324, %325 : tensor<1x16x4x2x5xf32>
    %327 = stablehlo.slice %321 [0:1, 0:16, 0:4, 1:2, 0:5] : (tensor<1x16x4x2x5xf32>) -> tensor<1x16x4x1x5xf32>
    %328 = stablehlo.reshape %320 : (tensor<1x16x2x5xf32>) -> tensor<1x16x1x2x5xf32>
    %329 = stablehlo.broadcast_in_dim %327, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x5xf32>) -> tensor<1x16x4x2x5xf32>
    %330 = stablehlo.broadcast_in_dim %328, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x5xf32>) -> tensor<1x16x4x2x5xf32>
    %331 = stablehlo.multiply %329, %330 : tensor<1x16x4x2x5xf32>
    %332 = stablehlo.add %326, %331 : tensor<1x16x4x2x5xf32>
    %333 = stablehlo.reshape %332 : (tensor<1x16x4x2x5xf32>) -> tensor<1x16x4x10xf32>
    %334 = stablehlo.reshape %308 : (tensor<1x16x2x10xf32>) -> tensor<1x16x2x2x5xf32>
    %335 = stablehlo.slice %334 [0:1, 0:16, 0:2, 0:1, 0:5] : (tensor<1x16x2x2x5xf32>) -> tensor<1x16x2x1x5xf32>
    %336 = stablehlo.broadcast_in_dim %335, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x5xf32>) -> tensor<1x16x2x2x5xf32>
    %337 = stablehlo.broadcast_in_dim %323, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x5xf32>) -> tensor<1x16x2x2x5xf32>
    %338 = stablehlo.multiply %336, %337 : tensor<1x16x2x2x5xf32>
    %339 = stablehlo.slice %334 [0:1, 0:16, 0:2, 1:2, 0:5] : (tensor<1x16x2x2x5xf32>) -> tensor<1x16x2x1x5xf32>
    %340 = stablehlo.broadcast_in_dim %339, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x5xf32>) -> tensor<1x16x2x2x5xf32>
    %341 = stablehlo.broadcast_in_dim %328, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x5xf32>) -> tensor<1x16x2x2x5xf32>
    %342 = stablehlo.multiply %340, %341 : tensor<1x16x2x2x5xf32>
    %343 = stablehlo.add %338, %342 : tensor<1x16x2x2x5xf32>
    %344 = stablehlo.reshape %343 : (tensor<1x16x2x2x5xf32>) -> tensor<1x16x2x10xf32>
    %345 = stablehlo.transpose %344, dims = [0, 2, 3, 1] : (tensor<1x16x2x10xf32>) -> tensor<1x2x10x16xf32>
    %346 = stablehlo.constant dense<0> : tensor<i32>
    %347 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %348 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %345, %346, %346, %346, %347 : (tensor<1x2x10x256xf32>, tensor<1x2x10x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x10x256xf32>
    %349 = stablehlo.transpose %313, dims = [0, 2, 1, 3] : (tensor<1x16x2x10xf32>) -> tensor<1x2x16x10xf32>
    %350 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %349, %346, %346, %347, %346 : (tensor<1x2x256x10xf32>, tensor<1x2x16x10xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x10xf32>
    %351 = stablehlo.reshape %333 : (tensor<1x16x4x10xf32>) -> tensor<1x16x2x2x10xf32>
    %352 = stablehlo.dot_general %351, %348, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x10xf32>, tensor<1x2x10x256xf32>) -> tensor<1x2x16x2x256xf32>
    %353 = stablehlo.constant dense<2.00000003e-1> : tensor<1x2x16x2x256xf32>
    %354 = stablehlo.multiply %352, %353 : tensor<1x2x16x2x256xf32>
    %355 = stablehlo.reshape %89 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %356 = stablehlo.iota dim = 0 : tensor<256xi32>
    %357 = stablehlo.broadcast_in_dim %355, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %358 = stablehlo.broadcast_in_dim %356, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %359 = stablehlo.subtract %357, %358 : tensor<1x16x256xi32>
    %360 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %361 = stablehlo.compare GE, %359, %360 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %362 = stablehlo.reshape %361 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %363 = stablehlo.reshape %362 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %364 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %365 = stablehlo.broadcast_in_dim %363, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %366 = stablehlo.select %365, %354, %364 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %367 = stablehlo.reduce(%366 init: %200) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %368 = stablehlo.reshape %367 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %369 = stablehlo.broadcast_in_dim %368, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %370 = stablehlo.subtract %366, %369 : tensor<1x2x16x2x256xf32>
    %371 = stablehlo.exponential %370 : tensor<1x2x16x2x256xf32>
    %372 = stablehlo.reduce(%371 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %373 = stablehlo.reshape %372 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %374 = stablehlo.broadcast_in_dim %373, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %375 = stablehlo.divide %371, %374 : tensor<1x2x16x2x256xf32>
    %376 = stablehlo.dot_general %375, %350, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x10xf32>) -> tensor<1x2x16x2x10xf32>
    %377 = stablehlo.transpose %376, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x10xf32>) -> tensor<1x16x2x2x10xf32>
    %378 = stablehlo.reshape %377 : (tensor<1x16x2x2x10xf32>) -> tensor<1x16x40xf32>
    %379 = stablehlo.reshape %378 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %380 = stablehlo.dot_general %379, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<40x40xf32>) -> tensor<16x40xf32>
    %381 = stablehlo.reshape %380 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %382 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %383 = stablehlo.add %381, %382 : tensor<1x16x40xf32>  // model.layers.1.self_attn.o_proj
    %384 = stablehlo.multiply %383, %184 : tensor<1x16x40xf32>
    %385 = stablehlo.add %287, %384 : tensor<1x16x40xf32>
    %386 = stablehlo.multiply %385, %385 : tensor<1x16x40xf32>
    %387 = stablehlo.reduce(%386 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x40xf32>, tensor<f32>) -> tensor<1x16xf32>
    %388 = stablehlo.reshape %387 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %389 = stablehlo.multiply %388, %9 : tensor<1x16x1xf32>
    %390 = stablehlo.add %389, %11 : tensor<1x16x1xf32>
    %391 = stablehlo.rsqrt %390 : tensor<1x16x1xf32>
    %392 = stablehlo.broadcast_in_dim %391, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x40xf32>
    %393 = stablehlo.multiply %385, %392 : tensor<1x16x40xf32>
    %394 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %395 = stablehlo.multiply %393, %394 : tensor<1x16x40xf32>  // model.layers.1.post_attention_layernorm
    %396 = stablehlo.reshape %395 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %397 = stablehlo.dot_general %396, %model.layers.1.block_sparse_moe.router.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<5x40xf32>) -> tensor<16x5xf32>
    %398 = stablehlo.reshape %397 : (tensor<16x5xf32>) -> tensor<1x16x5xf32>  // model.layers.1.block_sparse_moe.router
    %399 = stablehlo.reduce(%398 init: %200) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %400 = stablehlo.reshape %399 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %401 = stablehlo.broadcast_in_dim %400, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %402 = stablehlo.subtract %398, %401 : tensor<1x16x5xf32>
    %403 = stablehlo.exponential %402 : tensor<1x16x5xf32>
    %404 = stablehlo.reduce(%403 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %405 = stablehlo.reshape %404 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %406 = stablehlo.broadcast_in_dim %405, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %407 = stablehlo.divide %403, %406 : tensor<1x16x5xf32>
    %408 = stablehlo.reshape %398 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %409 = stablehlo.reshape %398 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %410 = stablehlo.broadcast_in_dim %409, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x5x5xf32>
    %411 = stablehlo.broadcast_in_dim %408, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x5xf32>
    %412 = stablehlo.compare GT, %410, %411 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %413 = stablehlo.compare EQ, %410, %411 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %414 = stablehlo.and %413, %221 : tensor<1x16x5x5xi1>
    %415 = stablehlo.or %412, %414 : tensor<1x16x5x5xi1>
    %416 = stablehlo.select %415, %225, %226 : (tensor<1x16x5x5xi1>, tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xf32>
    %417 = stablehlo.reduce(%416 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x16x5x5xf32>, tensor<f32>) -> tensor<1x16x5xf32>
    %418 = stablehlo.reshape %417 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %419 = stablehlo.broadcast_in_dim %418, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %420 = stablehlo.compare EQ, %419, %233 : (tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xi1>
    %421 = stablehlo.select %420, %236, %237 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %422 = stablehlo.reduce(%421 init: %200) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %423 = stablehlo.reshape %422 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %424 = stablehlo.reshape %407 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %425 = stablehlo.broadcast_in_dim %424, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %426 = stablehlo.select %420, %425, %237 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %427 = stablehlo.reduce(%426 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %428 = stablehlo.reshape %423 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2xf32>
    %429 = stablehlo.convert %428 : (tensor<1x16x2xf32>) -> tensor<1x16x2xi32>
    %430 = stablehlo.reduce(%427 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2xf32>, tensor<f32>) -> tensor<1x16xf32>
    %431 = stablehlo.reshape %430 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %432 = stablehlo.broadcast_in_dim %431, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2xf32>
    %433 = stablehlo.divide %427, %432 : tensor<1x16x2xf32>
    %434 = stablehlo.reshape %395 : (tensor<1x16x40xf32>) -> tensor<1x16x1x40xf32>
    %435 = stablehlo.broadcast_in_dim %434, dims = [0, 1, 2, 3] : (tensor<1x16x1x40xf32>) -> tensor<1x16x2x40xf32>
    %436 = stablehlo.reshape %435 : (tensor<1x16x2x40xf32>) -> tensor<32x40xf32>
    %437 = stablehlo.reshape %429 : (tensor<1x16x2xi32>) -> tensor<32xi32>
    %438 = stablehlo.reshape %437 : (tensor<32xi32>) -> tensor<32x1xi32>
    %439 = "stablehlo.gather"(%model.layers.1.block_sparse_moe.experts.gate_proj, %438) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 40>}> : (tensor<5x24x40xf32>, tensor<32x1xi32>) -> tensor<32x24x40xf32>
    %440 = stablehlo.dot_general %436, %439, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x40xf32>, tensor<32x24x40xf32>) -> tensor<32x24xf32>
    %441 = stablehlo.reshape %440 : (tensor<32x24xf32>) -> tensor<1x16x2x24xf32>
    %442 = "stablehlo.gather"(%model.layers.1.block_sparse_moe.experts.up_proj, %438) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 40>}> : (tensor<5x24x40xf32>, tensor<32x1xi32>) -> tensor<32x24x40xf32>
    %443 = stablehlo.dot_general %436, %442, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x40xf32>, tensor<32x24x40xf32>) -> tensor<32x24xf32>
    %444 = stablehlo.reshape %443 : (tensor<32x24xf32>) -> tensor<1x16x2x24xf32>
    %445 = stablehlo.logistic %441 : tensor<1x16x2x24xf32>
    %446 = stablehlo.multiply %441, %445 : tensor<1x16x2x24xf32>
    %447 = stablehlo.multiply %446, %444 : tensor<1x16x2x24xf32>
    %448 = stablehlo.reshape %447 : (tensor<1x16x2x24xf32>) -> tensor<32x24xf32>
    %449 = "stablehlo.gather"(%model.layers.1.block_sparse_moe.experts.down_proj, %438) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 40, 24>}> : (tensor<5x40x24xf32>, tensor<32x1xi32>) -> tensor<32x40x24xf32>
    %450 = stablehlo.dot_general %448, %449, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x24xf32>, tensor<32x40x24xf32>) -> tensor<32x40xf32>
    %451 = stablehlo.reshape %450 : (tensor<32x40xf32>) -> tensor<1x16x2x40xf32>
    %452 = stablehlo.reshape %433 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %453 = stablehlo.broadcast_in_dim %452, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x40xf32>
    %454 = stablehlo.multiply %451, %453 : tensor<1x16x2x40xf32>
    %455 = stablehlo.reduce(%454 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x40xf32>, tensor<f32>) -> tensor<1x16x40xf32>
    %456 = stablehlo.reshape %455 : (tensor<1x16x40xf32>) -> tensor<1x16x1x40xf32>
    %457 = stablehlo.reshape %456 : (tensor<1x16x1x40xf32>) -> tensor<1x16x40xf32>  // model.layers.1.block_sparse_moe.experts
    %458 = stablehlo.dot_general %396, %model.layers.1.shared_mlp.input_linear.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<112x40xf32>) -> tensor<16x112xf32>
    %459 = stablehlo.reshape %458 : (tensor<16x112xf32>) -> tensor<1x16x112xf32>  // model.layers.1.shared_mlp.input_linear
    %460 = stablehlo.slice %459 [0:1, 0:16, 0:56] : (tensor<1x16x112xf32>) -> tensor<1x16x56xf32>
    %461 = stablehlo.slice %459 [0:1, 0:16, 56:112] : (tensor<1x16x112xf32>) -> tensor<1x16x56xf32>
    %462 = stablehlo.logistic %460 : tensor<1x16x56xf32>
    %463 = stablehlo.multiply %460, %462 : tensor<1x16x56xf32>  // model.layers.1.shared_mlp.activation
    %464 = stablehlo.multiply %463, %461 : tensor<1x16x56xf32>
    %465 = stablehlo.reshape %464 : (tensor<1x16x56xf32>) -> tensor<16x56xf32>
    %466 = stablehlo.dot_general %465, %model.layers.1.shared_mlp.output_linear.weight, contracting_dims = [1] x [1] : (tensor<16x56xf32>, tensor<40x56xf32>) -> tensor<16x40xf32>
    %467 = stablehlo.reshape %466 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>  // model.layers.1.shared_mlp.output_linear
    %468 = stablehlo.add %457, %467 : tensor<1x16x40xf32>
    %469 = stablehlo.multiply %468, %184 : tensor<1x16x40xf32>
    %470 = stablehlo.add %385, %469 : tensor<1x16x40xf32>  // model.layers.1
    %471 = stablehlo.multiply %470, %470 : tensor<1x16x40xf32>
    %472 = stablehlo.reduce(%471 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x40xf32>, tensor<f32>) -> tensor<1x16xf32>
    %473 = stablehlo.reshape %472 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %474 = stablehlo.multiply %473, %9 : tensor<1x16x1xf32>
    %475 = stablehlo.add %474, %11 : tensor<1x16x1xf32>
    %476 = stablehlo.rsqrt %475 : tensor<1x16x1xf32>
    %477 = stablehlo.broadcast_in_dim %476, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x40xf32>
    %478 = stablehlo.multiply %470, %477 : tensor<1x16x40xf32>
    %479 = stablehlo.broadcast_in_dim %model.norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %480 = stablehlo.multiply %478, %479 : tensor<1x16x40xf32>  // model.norm
    %481 = stablehlo.reshape %480 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %482 = stablehlo.dot_general %481, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<311x40xf32>) -> tensor<16x311xf32>
    %483 = stablehlo.reshape %482 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    %484 = stablehlo.constant dense<1.50000000e0> : tensor<1x16x311xf32>
    %485 = stablehlo.divide %483, %484 : tensor<1x16x311xf32>
    return %485, %42, %155, %348, %350 : tensor<1x16x311xf32>, tensor<1x2x168xf32>, tensor<1x2x3x20x12xf32>, tensor<1x2x10x256xf32>, tensor<1x2x256x10xf32>
  }
}
