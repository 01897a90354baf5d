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
    %257 = stablehlo.optimization_barrier %256 : tensor<32x24x40xf32>
    %258 = stablehlo.dot_general %253, %257, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x40xf32>, tensor<32x24x40xf32>) -> tensor<32x24xf32>
    %259 = stablehlo.reshape %258 : (tensor<32x24xf32>) -> tensor<1x16x2x24xf32>
    %260 = "stablehlo.gather"(%model.layers.0.block_sparse_moe.experts.up_proj, %255) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 40>}> : (tensor<5x24x40xf32>, tensor<32x1xi32>) -> tensor<32x24x40xf32>
    %261 = stablehlo.optimization_barrier %260 : tensor<32x24x40xf32>
    %262 = stablehlo.dot_general %253, %261, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x40xf32>, tensor<32x24x40xf32>) -> tensor<32x24xf32>
    %263 = stablehlo.reshape %262 : (tensor<32x24xf32>) -> tensor<1x16x2x24xf32>
    %264 = stablehlo.logistic %259 : tensor<1x16x2x24xf32>
    %265 = stablehlo.multiply %259, %264 : tensor<1x16x2x24xf32>
    %266 = stablehlo.multiply %265, %263 : tensor<1x16x2x24xf32>
    %267 = stablehlo.reshape %266 : (tensor<1x16x2x24xf32>) -> tensor<32x24xf32>
    %268 = "stablehlo.gather"(%model.layers.0.block_sparse_moe.experts.down_proj, %255) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 40, 24>}> : (tensor<5x40x24xf32>, tensor<32x1xi32>) -> tensor<32x40x24xf32>
    %269 = stablehlo.optimization_barrier %268 : tensor<32x40x24xf32>
    %270 = stablehlo.dot_general %267, %269, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x24xf32>, tensor<32x40x24xf32>) -> tensor<32x40xf32>
    %271 = stablehlo.reshape %270 : (tensor<32x40xf32>) -> tensor<1x16x2x40xf32>
    %272 = stablehlo.reshape %250 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %273 = stablehlo.broadcast_in_dim %272, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x40xf32>
    %274 = stablehlo.multiply %271, %273 : tensor<1x16x2x40xf32>
    %275 = stablehlo.reduce(%274 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x40xf32>, tensor<f32>) -> tensor<1x16x40xf32>
    %276 = stablehlo.reshape %275 : (tensor<1x16x40xf32>) -> tensor<1x16x1x40xf32>
    %277 = stablehlo.reshape %276 : (tensor<1x16x1x40xf32>) -> tensor<1x16x40xf32>  // model.layers.0.block_sparse_moe.experts
    %278 = stablehlo.dot_general %197, %model.layers.0.shared_mlp.input_linear.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<112x40xf32>) -> tensor<16x112xf32>
    %279 = stablehlo.reshape %278 : (tensor<16x112xf32>) -> tensor<1x16x112xf32>  // model.layers.0.shared_mlp.input_linear
    %280 = stablehlo.slice %279 [0:1, 0:16, 0:56] : (tensor<1x16x112xf32>) -> tensor<1x16x56xf32>
    %281 = stablehlo.slice %279 [0:1, 0:16, 56:112] : (tensor<1x16x112xf32>) -> tensor<1x16x56xf32>
    %282 = stablehlo.logistic %280 : tensor<1x16x56xf32>
    %283 = stablehlo.multiply %280, %282 : tensor<1x16x56xf32>  // model.layers.0.shared_mlp.activation
    %284 = stablehlo.multiply %283, %281 : tensor<1x16x56xf32>
    %285 = stablehlo.reshape %284 : (tensor<1x16x56xf32>) -> tensor<16x56xf32>
    %286 = stablehlo.dot_general %285, %model.layers.0.shared_mlp.output_linear.weight, contracting_dims = [1] x [1] : (tensor<16x56xf32>, tensor<40x56xf32>) -> tensor<16x40xf32>
    %287 = stablehlo.reshape %286 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>  // model.layers.0.shared_mlp.output_linear
    %288 = stablehlo.add %277, %287 : tensor<1x16x40xf32>
    %289 = stablehlo.multiply %288, %184 : tensor<1x16x40xf32>
    %290 = stablehlo.add %186, %289 : tensor<1x16x40xf32>  // model.layers.0
    %291 = stablehlo.multiply %290, %290 : tensor<1x16x40xf32>
    %292 = stablehlo.reduce(%291 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x40xf32>, tensor<f32>) -> tensor<1x16xf32>
    %293 = stablehlo.reshape %292 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %294 = stablehlo.multiply %293, %9 : tensor<1x16x1xf32>
    %295 = stablehlo.add %294, %11 : tensor<1x16x1xf32>
    %296 = stablehlo.rsqrt %295 : tensor<1x16x1xf32>
    %297 = stablehlo.broadcast_in_dim %296, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x40xf32>
    %298 = stablehlo.multiply %290, %297 : tensor<1x16x40xf32>
    %299 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %300 = stablehlo.multiply %298, %299 : tensor<1x16x40xf32>  // model.layers.1.input_layernorm
    %301 = stablehlo.reshape %300 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %302 = stablehlo.dot_general %301, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<40x40xf32>) -> tensor<16x40xf32>
    %303 = stablehlo.reshape %302 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %304 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.q_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %305 = stablehlo.add %303, %304 : tensor<1x16x40xf32>  // model.layers.1.self_attn.q_proj
    %306 = stablehlo.reshape %305 : (tensor<1x16x40xf32>) -> tensor<1x16x4x10xf32>
    %307 = stablehlo.dot_general %301, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<20x40xf32>) -> tensor<16x20xf32>
    %308 = stablehlo.reshape %307 : (tensor<16x20xf32>) -> tensor<1x16x20xf32>
    %309 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.k_proj.bias, dims = [2] : (tensor<20xf32>) -> tensor<1x16x20xf32>
    %310 = stablehlo.add %308, %309 : tensor<1x16x20xf32>  // model.layers.1.self_attn.k_proj
    %311 = stablehlo.reshape %310 : (tensor<1x16x20xf32>) -> tensor<1x16x2x10xf32>
    %312 = stablehlo.dot_general %301, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<20x40xf32>) -> tensor<16x20xf32>
    %313 = stablehlo.reshape %312 : (tensor<16x20xf32>) -> tensor<1x16x20xf32>
    %314 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.v_proj.bias, dims = [2] : (tensor<20xf32>) -> tensor<1x16x20xf32>
    %315 = stablehlo.add %313, %314 : tensor<1x16x20xf32>  // model.layers.1.self_attn.v_proj
    %316 = stablehlo.reshape %315 : (tensor<1x16x20xf32>) -> tensor<1x16x2x10xf32>
    %317 = stablehlo.reshape %89 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %318 = "stablehlo.gather"(%rope, %317) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 5>}> : (tensor<256x2x5xf32>, tensor<16x1xi32>) -> tensor<16x2x5xf32>
    %319 = stablehlo.reshape %318 : (tensor<16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %320 = stablehlo.slice %319 [0:1, 0:16, 1:2, 0:5] : (tensor<1x16x2x5xf32>) -> tensor<1x16x1x5xf32>
    %321 = stablehlo.negate %320 : tensor<1x16x1x5xf32>
    %322 = stablehlo.slice %319 [0:1, 0:16, 0:1, 0:5] : (tensor<1x16x2x5xf32>) -> tensor<1x16x1x5xf32>
    %323 = stablehlo.concatenate %321, %322, dim = 2 : (tensor<1x16x1x5xf32>, tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %324 = stablehlo.reshape %306 : (tensor<1x16x4x10xf32>) -> tensor<1x16x4x2x5xf32>
    %325 = stablehlo.slice %324 [0:1, 0:16, 0:4, 0:1, 0:5] : (tensor<1x16x4x2x5xf32>) -> tensor<1x16x4x1x5xf32>
    %326 = stablehlo.reshape %319 : (tensor<1x16x2x5xf32>) -> tensor<1x16x1x2x5xf32>
    %327 = stablehlo.broadcast_in_dim %325, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x5xf32>) -> tensor<1x16x4x2x5xf32>
    %328 = stablehlo.broadcast_in_dim %326, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x5xf32>) -> tensor<1x16x4x2x5xf32>
    %329 = stablehlo.multiply %327, %328 : tensor<1x16x4x2x5xf32>
    %330 = stablehlo.slice %324 [0:1, 0:16, 0:4, 1:2, 0:5] : (tensor<1x16x4x2x5xf32>) -> tensor<1x16x4x1x5xf32>
    %331 = stablehlo.reshape %323 : (tensor<1x16x2x5xf32>) -> tensor<1x16x1x2x5xf32>
    %332 = stablehlo.broadcast_in_dim %330, dims = [0, 1, 2, 3, 4] : (tensor<1x16x4x1x5xf32>) -> tensor<1x16x4x2x5xf32>
    %333 = stablehlo.broadcast_in_dim %331, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x5xf32>) -> tensor<1x16x4x2x5xf32>
    %334 = stablehlo.multiply %332, %333 : tensor<1x16x4x2x5xf32>
    %335 = stablehlo.add %329, %334 : tensor<1x16x4x2x5xf32>
    %336 = stablehlo.reshape %335 : (tensor<1x16x4x2x5xf32>) -> tensor<1x16x4x10xf32>
    %337 = stablehlo.reshape %311 : (tensor<1x16x2x10xf32>) -> tensor<1x16x2x2x5xf32>
    %338 = stablehlo.slice %337 [0:1, 0:16, 0:2, 0:1, 0:5] : (tensor<1x16x2x2x5xf32>) -> tensor<1x16x2x1x5xf32>
    %339 = stablehlo.broadcast_in_dim %338, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x5xf32>) -> tensor<1x16x2x2x5xf32>
    %340 = stablehlo.broadcast_in_dim %326, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x5xf32>) -> tensor<1x16x2x2x5xf32>
    %341 = stablehlo.multiply %339, %340 : tensor<1x16x2x2x5xf32>
    %342 = stablehlo.slice %337 [0:1, 0:16, 0:2, 1:2, 0:5] : (tensor<1x16x2x2x5xf32>) -> tensor<1x16x2x1x5xf32>
    %343 = stablehlo.broadcast_in_dim %342, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x1x5xf32>) -> tensor<1x16x2x2x5xf32>
    %344 = stablehlo.broadcast_in_dim %331, dims = [0, 1, 2, 3, 4] : (tensor<1x16x1x2x5xf32>) -> tensor<1x16x2x2x5xf32>
    %345 = stablehlo.multiply %343, %344 : tensor<1x16x2x2x5xf32>
    %346 = stablehlo.add %341, %345 : tensor<1x16x2x2x5xf32>
    %347 = stablehlo.reshape %346 : (tensor<1x16x2x2x5xf32>) -> tensor<1x16x2x10xf32>
    %348 = stablehlo.transpose %347, dims = [0, 2, 3, 1] : (tensor<1x16x2x10xf32>) -> tensor<1x2x10x16xf32>
    %349 = stablehlo.constant dense<0> : tensor<i32>
    %350 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %351 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %348, %349, %349, %349, %350 : (tensor<1x2x10x256xf32>, tensor<1x2x10x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x10x256xf32>
    %352 = stablehlo.transpose %316, dims = [0, 2, 1, 3] : (tensor<1x16x2x10xf32>) -> tensor<1x2x16x10xf32>
    %353 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %352, %349, %349, %350, %349 : (tensor<1x2x256x10xf32>, tensor<1x2x16x10xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x10xf32>
    %354 = stablehlo.reshape %336 : (tensor<1x16x4x10xf32>) -> tensor<1x16x2x2x10xf32>
    %355 = stablehlo.dot_general %354, %351, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x10xf32>, tensor<1x2x10x256xf32>) -> tensor<1x2x16x2x256xf32>
    %356 = stablehlo.constant dense<2.00000003e-1> : tensor<1x2x16x2x256xf32>
    %357 = stablehlo.multiply %355, %356 : tensor<1x2x16x2x256xf32>
    %358 = stablehlo.reshape %89 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %359 = stablehlo.iota dim = 0 : tensor<256xi32>
    %360 = stablehlo.broadcast_in_dim %358, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %361 = stablehlo.broadcast_in_dim %359, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %362 = stablehlo.subtract %360, %361 : tensor<1x16x256xi32>
    %363 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %364 = stablehlo.compare GE, %362, %363 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %365 = stablehlo.reshape %364 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %366 = stablehlo.reshape %365 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %367 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %368 = stablehlo.broadcast_in_dim %366, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %369 = stablehlo.select %368, %357, %367 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %370 = stablehlo.reduce(%369 init: %200) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %371 = stablehlo.reshape %370 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %372 = stablehlo.broadcast_in_dim %371, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %373 = stablehlo.subtract %369, %372 : tensor<1x2x16x2x256xf32>
    %374 = stablehlo.exponential %373 : tensor<1x2x16x2x256xf32>
    %375 = stablehlo.reduce(%374 init: %6) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %376 = stablehlo.reshape %375 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %377 = stablehlo.broadcast_in_dim %376, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %378 = stablehlo.divide %374, %377 : tensor<1x2x16x2x256xf32>
    %379 = stablehlo.dot_general %378, %353, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x10xf32>) -> tensor<1x2x16x2x10xf32>
    %380 = stablehlo.transpose %379, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x10xf32>) -> tensor<1x16x2x2x10xf32>
    %381 = stablehlo.reshape %380 : (tensor<1x16x2x2x10xf32>) -> tensor<1x16x40xf32>
    %382 = stablehlo.reshape %381 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %383 = stablehlo.dot_general %382, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<40x40xf32>) -> tensor<16x40xf32>
    %384 = stablehlo.reshape %383 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %385 = stablehlo.broadcast_in_dim %model.layers.1.self_attn.o_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %386 = stablehlo.add %384, %385 : tensor<1x16x40xf32>  // model.layers.1.self_attn.o_proj
    %387 = stablehlo.multiply %386, %184 : tensor<1x16x40xf32>
    %388 = stablehlo.add %290, %387 : tensor<1x16x40xf32>
    %389 = stablehlo.multiply %388, %388 : tensor<1x16x40xf32>
    %390 = stablehlo.reduce(%389 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x40xf32>, tensor<f32>) -> tensor<1x16xf32>
    %391 = stablehlo.reshape %390 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %392 = stablehlo.multiply %391, %9 : tensor<1x16x1xf32>
    %393 = stablehlo.add %392, %11 : tensor<1x16x1xf32>
    %394 = stablehlo.rsqrt %393 : tensor<1x16x1xf32>
    %395 = stablehlo.broadcast_in_dim %394, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x40xf32>
    %396 = stablehlo.multiply %388, %395 : tensor<1x16x40xf32>
    %397 = stablehlo.broadcast_in_dim %model.layers.1.post_attention_layernorm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %398 = stablehlo.multiply %396, %397 : tensor<1x16x40xf32>  // model.layers.1.post_attention_layernorm
    %399 = stablehlo.reshape %398 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %400 = stablehlo.dot_general %399, %model.layers.1.block_sparse_moe.router.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<5x40xf32>) -> tensor<16x5xf32>
    %401 = stablehlo.reshape %400 : (tensor<16x5xf32>) -> tensor<1x16x5xf32>  // model.layers.1.block_sparse_moe.router
    %402 = stablehlo.reduce(%401 init: %200) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %403 = stablehlo.reshape %402 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %404 = stablehlo.broadcast_in_dim %403, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %405 = stablehlo.subtract %401, %404 : tensor<1x16x5xf32>
    %406 = stablehlo.exponential %405 : tensor<1x16x5xf32>
    %407 = stablehlo.reduce(%406 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %408 = stablehlo.reshape %407 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %409 = stablehlo.broadcast_in_dim %408, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %410 = stablehlo.divide %406, %409 : tensor<1x16x5xf32>
    %411 = stablehlo.reshape %401 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %412 = stablehlo.reshape %401 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %413 = stablehlo.broadcast_in_dim %412, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x5x5xf32>
    %414 = stablehlo.broadcast_in_dim %411, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x5xf32>
    %415 = stablehlo.compare GT, %413, %414 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %416 = stablehlo.compare EQ, %413, %414 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %417 = stablehlo.and %416, %221 : tensor<1x16x5x5xi1>
    %418 = stablehlo.or %415, %417 : tensor<1x16x5x5xi1>
    %419 = stablehlo.select %418, %225, %226 : (tensor<1x16x5x5xi1>, tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xf32>
    %420 = stablehlo.reduce(%419 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x16x5x5xf32>, tensor<f32>) -> tensor<1x16x5xf32>
    %421 = stablehlo.reshape %420 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %422 = stablehlo.broadcast_in_dim %421, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %423 = stablehlo.compare EQ, %422, %233 : (tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xi1>
    %424 = stablehlo.select %423, %236, %237 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %425 = stablehlo.reduce(%424 init: %200) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %426 = stablehlo.reshape %425 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %427 = stablehlo.reshape %410 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %428 = stablehlo.broadcast_in_dim %427, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %429 = stablehlo.select %423, %428, %237 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %430 = stablehlo.reduce(%429 init: %6) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %431 = stablehlo.reshape %426 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2xf32>
    %432 = stablehlo.convert %431 : (tensor<1x16x2xf32>) -> tensor<1x16x2xi32>
    %433 = stablehlo.reduce(%430 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2xf32>, tensor<f32>) -> tensor<1x16xf32>
    %434 = stablehlo.reshape %433 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %435 = stablehlo.broadcast_in_dim %434, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x2xf32>
    %436 = stablehlo.divide %430, %435 : tensor<1x16x2xf32>
    %437 = stablehlo.reshape %398 : (tensor<1x16x40xf32>) -> tensor<1x16x1x40xf32>
    %438 = stablehlo.broadcast_in_dim %437, dims = [0, 1, 2, 3] : (tensor<1x16x1x40xf32>) -> tensor<1x16x2x40xf32>
    %439 = stablehlo.reshape %438 : (tensor<1x16x2x40xf32>) -> tensor<32x40xf32>
    %440 = stablehlo.reshape %432 : (tensor<1x16x2xi32>) -> tensor<32xi32>
    %441 = stablehlo.reshape %440 : (tensor<32xi32>) -> tensor<32x1xi32>
    %442 = "stablehlo.gather"(%model.layers.1.block_sparse_moe.experts.gate_proj, %441) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 40>}> : (tensor<5x24x40xf32>, tensor<32x1xi32>) -> tensor<32x24x40xf32>
    %443 = stablehlo.optimization_barrier %442 : tensor<32x24x40xf32>
    %444 = stablehlo.dot_general %439, %443, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x40xf32>, tensor<32x24x40xf32>) -> tensor<32x24xf32>
    %445 = stablehlo.reshape %444 : (tensor<32x24xf32>) -> tensor<1x16x2x24xf32>
    %446 = "stablehlo.gather"(%model.layers.1.block_sparse_moe.experts.up_proj, %441) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 24, 40>}> : (tensor<5x24x40xf32>, tensor<32x1xi32>) -> tensor<32x24x40xf32>
    %447 = stablehlo.optimization_barrier %446 : tensor<32x24x40xf32>
    %448 = stablehlo.dot_general %439, %447, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x40xf32>, tensor<32x24x40xf32>) -> tensor<32x24xf32>
    %449 = stablehlo.reshape %448 : (tensor<32x24xf32>) -> tensor<1x16x2x24xf32>
    %450 = stablehlo.logistic %445 : tensor<1x16x2x24xf32>
    %451 = stablehlo.multiply %445, %450 : tensor<1x16x2x24xf32>
    %452 = stablehlo.multiply %451, %449 : tensor<1x16x2x24xf32>
    %453 = stablehlo.reshape %452 : (tensor<1x16x2x24xf32>) -> tensor<32x24xf32>
    %454 = "stablehlo.gather"(%model.layers.1.block_sparse_moe.experts.down_proj, %441) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 40, 24>}> : (tensor<5x40x24xf32>, tensor<32x1xi32>) -> tensor<32x40x24xf32>
    %455 = stablehlo.optimization_barrier %454 : tensor<32x40x24xf32>
    %456 = stablehlo.dot_general %453, %455, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x24xf32>, tensor<32x40x24xf32>) -> tensor<32x40xf32>
    %457 = stablehlo.reshape %456 : (tensor<32x40xf32>) -> tensor<1x16x2x40xf32>
    %458 = stablehlo.reshape %436 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %459 = stablehlo.broadcast_in_dim %458, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x40xf32>
    %460 = stablehlo.multiply %457, %459 : tensor<1x16x2x40xf32>
    %461 = stablehlo.reduce(%460 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x40xf32>, tensor<f32>) -> tensor<1x16x40xf32>
    %462 = stablehlo.reshape %461 : (tensor<1x16x40xf32>) -> tensor<1x16x1x40xf32>
    %463 = stablehlo.reshape %462 : (tensor<1x16x1x40xf32>) -> tensor<1x16x40xf32>  // model.layers.1.block_sparse_moe.experts
    %464 = stablehlo.dot_general %399, %model.layers.1.shared_mlp.input_linear.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<112x40xf32>) -> tensor<16x112xf32>
    %465 = stablehlo.reshape %464 : (tensor<16x112xf32>) -> tensor<1x16x112xf32>  // model.layers.1.shared_mlp.input_linear
    %466 = stablehlo.slice %465 [0:1, 0:16, 0:56] : (tensor<1x16x112xf32>) -> tensor<1x16x56xf32>
    %467 = stablehlo.slice %465 [0:1, 0:16, 56:112] : (tensor<1x16x112xf32>) -> tensor<1x16x56xf32>
    %468 = stablehlo.logistic %466 : tensor<1x16x56xf32>
    %469 = stablehlo.multiply %466, %468 : tensor<1x16x56xf32>  // model.layers.1.shared_mlp.activation
    %470 = stablehlo.multiply %469, %467 : tensor<1x16x56xf32>
    %471 = stablehlo.reshape %470 : (tensor<1x16x56xf32>) -> tensor<16x56xf32>
    %472 = stablehlo.dot_general %471, %model.layers.1.shared_mlp.output_linear.weight, contracting_dims = [1] x [1] : (tensor<16x56xf32>, tensor<40x56xf32>) -> tensor<16x40xf32>
    %473 = stablehlo.reshape %472 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>  // model.layers.1.shared_mlp.output_linear
    %474 = stablehlo.add %463, %473 : tensor<1x16x40xf32>
    %475 = stablehlo.multiply %474, %184 : tensor<1x16x40xf32>
    %476 = stablehlo.add %388, %475 : tensor<1x16x40xf32>  // model.layers.1
    %477 = stablehlo.multiply %476, %476 : tensor<1x16x40xf32>
    %478 = stablehlo.reduce(%477 init: %6) applies stablehlo.add across dimensions = [2] : (tensor<1x16x40xf32>, tensor<f32>) -> tensor<1x16xf32>
    %479 = stablehlo.reshape %478 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %480 = stablehlo.multiply %479, %9 : tensor<1x16x1xf32>
    %481 = stablehlo.add %480, %11 : tensor<1x16x1xf32>
    %482 = stablehlo.rsqrt %481 : tensor<1x16x1xf32>
    %483 = stablehlo.broadcast_in_dim %482, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x40xf32>
    %484 = stablehlo.multiply %476, %483 : tensor<1x16x40xf32>
    %485 = stablehlo.broadcast_in_dim %model.norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %486 = stablehlo.multiply %484, %485 : tensor<1x16x40xf32>  // model.norm
    %487 = stablehlo.reshape %486 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %488 = stablehlo.dot_general %487, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<311x40xf32>) -> tensor<16x311xf32>
    %489 = stablehlo.reshape %488 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    %490 = stablehlo.constant dense<1.50000000e0> : tensor<1x16x311xf32>
    %491 = stablehlo.divide %489, %490 : tensor<1x16x311xf32>
    return %491, %42, %155, %351, %353 : tensor<1x16x311xf32>, tensor<1x2x168xf32>, tensor<1x2x3x20x12xf32>, tensor<1x2x10x256xf32>, tensor<1x2x256x10xf32>
  }
}
