module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x48xf32>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<48xf32>,
    %model.layers.0.self_attn.q_proj.weight: tensor<48x48xf32>,
    %model.layers.0.self_attn.k_proj.weight: tensor<24x48xf32>,
    %model.layers.0.self_attn.v_proj.weight: tensor<24x48xf32>,
    %start: tensor<4xi32>,
    %model.layers.0.self_attn.keys: tensor<4x2x12x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<4x2x256x12xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<48x48xf32>,
    %model.layers.0.pre_ff_layernorm.weight: tensor<48xf32>,
    %model.layers.0.feed_forward.router.weight: tensor<5x48xf32>,
    %model.layers.0.feed_forward.experts.gate_proj: tensor<5x56x48xf32>,
    %model.layers.0.feed_forward.experts.up_proj: tensor<5x56x48xf32>,
    %model.layers.0.feed_forward.experts.down_proj: tensor<5x48x56xf32>,
    %model.layers.1.input_layernorm.weight: tensor<48xf32>,
    %model.layers.1.mamba.in_proj.weight: tensor<288x48xf32>,
    %model.layers.1.mamba.in_proj.bias: tensor<288xf32>,
    %model.layers.1.mamba.conv1d.history: tensor<4x2x144xf32>,
    %extent: tensor<4xi32>,
    %model.layers.1.mamba.conv1d.weight: tensor<144x1x3xf32>,
    %model.layers.1.mamba.conv1d.bias: tensor<144xf32>,
    %model.layers.1.mamba.x_proj.weight: tensor<27x144xf32>,
    %model.layers.1.mamba.dt_layernorm.weight: tensor<7xf32>,
    %model.layers.1.mamba.b_layernorm.weight: tensor<10xf32>,
    %model.layers.1.mamba.c_layernorm.weight: tensor<10xf32>,
    %model.layers.1.mamba.dt_proj.weight: tensor<144x7xf32>,
    %model.layers.1.mamba.dt_proj.bias: tensor<144xf32>,
    %model.layers.1.mamba.A_log: tensor<144x10xf32>,
    %model.layers.1.mamba.recurrent: tensor<4x144x10xf32>,
    %model.layers.1.mamba.D: tensor<144xf32>,
    %model.layers.1.mamba.out_proj.weight: tensor<48x144xf32>,
    %model.layers.1.mamba.out_proj.bias: tensor<48xf32>,
    %model.layers.1.pre_ff_layernorm.weight: tensor<48xf32>,
    %model.layers.1.feed_forward.gate_proj.weight: tensor<56x48xf32>,
    %model.layers.1.feed_forward.up_proj.weight: tensor<56x48xf32>,
    %model.layers.1.feed_forward.down_proj.weight: tensor<48x56xf32>,
    %model.layers.2.input_layernorm.weight: tensor<48xf32>,
    %model.layers.2.self_attn.q_proj.weight: tensor<48x48xf32>,
    %model.layers.2.self_attn.k_proj.weight: tensor<24x48xf32>,
    %model.layers.2.self_attn.v_proj.weight: tensor<24x48xf32>,
    %model.layers.2.self_attn.keys: tensor<4x2x12x256xf32> {iree.abi.output = 5 : index},
    %model.layers.2.self_attn.values: tensor<4x2x256x12xf32> {iree.abi.output = 6 : index},
    %model.layers.2.self_attn.o_proj.weight: tensor<48x48xf32>,
    %model.layers.2.pre_ff_layernorm.weight: tensor<48xf32>,
    %model.layers.2.feed_forward.router.weight: tensor<5x48xf32>,
    %model.layers.2.feed_forward.experts.gate_proj: tensor<5x56x48xf32>,
    %model.layers.2.feed_forward.experts.up_proj: tensor<5x56x48xf32>,
    %model.layers.2.feed_forward.experts.down_proj: tensor<5x48x56xf32>,
    %model.final_layernorm.weight: tensor<48xf32>,
    %lm_head.weight: tensor<311x48xf32>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x12x256xf32>, tensor<4x2x256x12xf32>, tensor<4x2x144xf32>, tensor<4x144x10xf32>, tensor<4x2x12x256xf32>, tensor<4x2x256x12xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48>}> : (tensor<311x48xf32>, tensor<4x1xi32>) -> tensor<4x48xf32>
    %1 = stablehlo.reshape %0 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.embed_tokens
    %2 = stablehlo.multiply %1, %1 : tensor<4x1x48xf32>
    %3 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %4 = stablehlo.reduce(%2 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x48xf32>, tensor<f32>) -> tensor<4x1xf32>
    %5 = stablehlo.reshape %4 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %6 = stablehlo.constant dense<2.08333340e-2> : tensor<4x1x1xf32>
    %7 = stablehlo.multiply %5, %6 : tensor<4x1x1xf32>
    %8 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1xf32>
    %9 = stablehlo.add %7, %8 : tensor<4x1x1xf32>
    %10 = stablehlo.rsqrt %9 : tensor<4x1x1xf32>
    %11 = stablehlo.broadcast_in_dim %10, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x48xf32>
    %12 = stablehlo.multiply %1, %11 : tensor<4x1x48xf32>
    %13 = stablehlo.broadcast_in_dim %model.layers.0.input_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %14 = stablehlo.multiply %12, %13 : tensor<4x1x48xf32>  // model.layers.0.input_layernorm
    %15 = stablehlo.reshape %14 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %16 = stablehlo.dot_general %15, %model.layers.0.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<48x48xf32>) -> tensor<4x48xf32>
    %17 = stablehlo.reshape %16 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.0.self_attn.q_proj
    %18 = stablehlo.reshape %17 : (tensor<4x1x48xf32>) -> tensor<4x1x4x12xf32>
    %19 = stablehlo.dot_general %15, %model.layers.0.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<24x48xf32>) -> tensor<4x24xf32>
    %20 = stablehlo.reshape %19 : (tensor<4x24xf32>) -> tensor<4x1x24xf32>  // model.layers.0.self_attn.k_proj
    %21 = stablehlo.reshape %20 : (tensor<4x1x24xf32>) -> tensor<4x1x2x12xf32>
    %22 = stablehlo.dot_general %15, %model.layers.0.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<24x48xf32>) -> tensor<4x24xf32>
    %23 = stablehlo.reshape %22 : (tensor<4x24xf32>) -> tensor<4x1x24xf32>  // model.layers.0.self_attn.v_proj
    %24 = stablehlo.reshape %23 : (tensor<4x1x24xf32>) -> tensor<4x1x2x12xf32>
    %25 = stablehlo.transpose %21, dims = [0, 2, 3, 1] : (tensor<4x1x2x12xf32>) -> tensor<4x2x12x1xf32>
    %26 = stablehlo.constant dense<0> : tensor<i32>
    %27 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %28 = stablehlo.reshape %27 : (tensor<1xi32>) -> tensor<i32>
    %29 = stablehlo.slice %25 [0:1, 0:2, 0:12, 0:1] : (tensor<4x2x12x1xf32>) -> tensor<1x2x12x1xf32>
    %30 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %29, %26, %26, %26, %28 : (tensor<4x2x12x256xf32>, tensor<1x2x12x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x12x256xf32>
    %31 = stablehlo.constant dense<1> : tensor<i32>
    %32 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %33 = stablehlo.reshape %32 : (tensor<1xi32>) -> tensor<i32>
    %34 = stablehlo.slice %25 [1:2, 0:2, 0:12, 0:1] : (tensor<4x2x12x1xf32>) -> tensor<1x2x12x1xf32>
    %35 = stablehlo.dynamic_update_slice %30, %34, %31, %26, %26, %33 : (tensor<4x2x12x256xf32>, tensor<1x2x12x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x12x256xf32>
    %36 = stablehlo.constant dense<2> : tensor<i32>
    %37 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %38 = stablehlo.reshape %37 : (tensor<1xi32>) -> tensor<i32>
    %39 = stablehlo.slice %25 [2:3, 0:2, 0:12, 0:1] : (tensor<4x2x12x1xf32>) -> tensor<1x2x12x1xf32>
    %40 = stablehlo.dynamic_update_slice %35, %39, %36, %26, %26, %38 : (tensor<4x2x12x256xf32>, tensor<1x2x12x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x12x256xf32>
    %41 = stablehlo.constant dense<3> : tensor<i32>
    %42 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %43 = stablehlo.reshape %42 : (tensor<1xi32>) -> tensor<i32>
    %44 = stablehlo.slice %25 [3:4, 0:2, 0:12, 0:1] : (tensor<4x2x12x1xf32>) -> tensor<1x2x12x1xf32>
    %45 = stablehlo.dynamic_update_slice %40, %44, %41, %26, %26, %43 : (tensor<4x2x12x256xf32>, tensor<1x2x12x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x12x256xf32>
    %46 = stablehlo.transpose %24, dims = [0, 2, 1, 3] : (tensor<4x1x2x12xf32>) -> tensor<4x2x1x12xf32>
    %47 = stablehlo.slice %46 [0:1, 0:2, 0:1, 0:12] : (tensor<4x2x1x12xf32>) -> tensor<1x2x1x12xf32>
    %48 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %47, %26, %26, %28, %26 : (tensor<4x2x256x12xf32>, tensor<1x2x1x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x12xf32>
    %49 = stablehlo.slice %46 [1:2, 0:2, 0:1, 0:12] : (tensor<4x2x1x12xf32>) -> tensor<1x2x1x12xf32>
    %50 = stablehlo.dynamic_update_slice %48, %49, %31, %26, %33, %26 : (tensor<4x2x256x12xf32>, tensor<1x2x1x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x12xf32>
    %51 = stablehlo.slice %46 [2:3, 0:2, 0:1, 0:12] : (tensor<4x2x1x12xf32>) -> tensor<1x2x1x12xf32>
    %52 = stablehlo.dynamic_update_slice %50, %51, %36, %26, %38, %26 : (tensor<4x2x256x12xf32>, tensor<1x2x1x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x12xf32>
    %53 = stablehlo.slice %46 [3:4, 0:2, 0:1, 0:12] : (tensor<4x2x1x12xf32>) -> tensor<1x2x1x12xf32>
    %54 = stablehlo.dynamic_update_slice %52, %53, %41, %26, %43, %26 : (tensor<4x2x256x12xf32>, tensor<1x2x1x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x12xf32>
    %55 = stablehlo.reshape %18 : (tensor<4x1x4x12xf32>) -> tensor<4x1x2x2x12xf32>
    %56 = stablehlo.dot_general %55, %45, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x12xf32>, tensor<4x2x12x256xf32>) -> tensor<4x2x1x2x256xf32>
    %57 = stablehlo.constant dense<2.88675129e-1> : tensor<4x2x1x2x256xf32>
    %58 = stablehlo.multiply %56, %57 : tensor<4x2x1x2x256xf32>
    %59 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %60 = stablehlo.iota dim = 0 : tensor<1xi32>
    %61 = stablehlo.broadcast_in_dim %60, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %62 = stablehlo.add %59, %61 : tensor<4x1xi32>
    %63 = stablehlo.reshape %62 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %64 = stablehlo.iota dim = 0 : tensor<256xi32>
    %65 = stablehlo.broadcast_in_dim %63, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %66 = stablehlo.broadcast_in_dim %64, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %67 = stablehlo.subtract %65, %66 : tensor<4x1x256xi32>
    %68 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %69 = stablehlo.compare GE, %67, %68 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %70 = stablehlo.reshape %69 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %71 = stablehlo.reshape %70 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %72 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %73 = stablehlo.broadcast_in_dim %71, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %74 = stablehlo.select %73, %58, %72 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %75 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %76 = stablehlo.reduce(%74 init: %75) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %77 = stablehlo.reshape %76 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %78 = stablehlo.broadcast_in_dim %77, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %79 = stablehlo.subtract %74, %78 : tensor<4x2x1x2x256xf32>
    %80 = stablehlo.exponential %79 : tensor<4x2x1x2x256xf32>
    %81 = stablehlo.reduce(%80 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %82 = stablehlo.reshape %81 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %83 = stablehlo.broadcast_in_dim %82, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %84 = stablehlo.divide %80, %83 : tensor<4x2x1x2x256xf32>
    %85 = stablehlo.dot_general %84, %54, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x12xf32>) -> tensor<4x2x1x2x12xf32>
    %86 = stablehlo.transpose %85, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %87 = stablehlo.reshape %86 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x48xf32>
    %88 = stablehlo.reshape %87 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %89 = stablehlo.dot_general %88, %model.layers.0.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<48x48xf32>) -> tensor<4x48xf32>
    %90 = stablehlo.reshape %89 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.0.self_attn.o_proj
    %91 = stablehlo.add %1, %90 : tensor<4x1x48xf32>
    %92 = stablehlo.multiply %91, %91 : tensor<4x1x48xf32>
    %93 = stablehlo.reduce(%92 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x48xf32>, tensor<f32>) -> tensor<4x1xf32>
    %94 = stablehlo.reshape %93 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %95 = stablehlo.multiply %94, %6 : tensor<4x1x1xf32>
    %96 = stablehlo.add %95, %8 : tensor<4x1x1xf32>
    %97 = stablehlo.rsqrt %96 : tensor<4x1x1xf32>
    %98 = stablehlo.broadcast_in_dim %97, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x48xf32>
    %99 = stablehlo.multiply %91, %98 : tensor<4x1x48xf32>
    %100 = stablehlo.broadcast_in_dim %model.layers.0.pre_ff_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %101 = stablehlo.multiply %99, %100 : tensor<4x1x48xf32>  // model.layers.0.pre_ff_layernorm
    %102 = stablehlo.reshape %101 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %103 = stablehlo.dot_general %102, %model.layers.0.feed_forward.router.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<5x48xf32>) -> tensor<4x5xf32>
    %104 = stablehlo.reshape %103 : (tensor<4x5xf32>) -> tensor<4x1x5xf32>  // model.layers.0.feed_forward.router
    %105 = stablehlo.reduce(%104 init: %75) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %106 = stablehlo.reshape %105 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %107 = stablehlo.broadcast_in_dim %106, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %108 = stablehlo.subtract %104, %107 : tensor<4x1x5xf32>
    %109 = stablehlo.exponential %108 : tensor<4x1x5xf32>
    %110 = stablehlo.reduce(%109 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %111 = stablehlo.reshape %110 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %112 = stablehlo.broadcast_in_dim %111, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %113 = stablehlo.divide %109, %112 : tensor<4x1x5xf32>
    %114 = stablehlo.reshape %104 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %115 = stablehlo.reshape %104 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %116 = stablehlo.iota dim = 0 : tensor<5xi32>
    %117 = stablehlo.broadcast_in_dim %115, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x5x5xf32>
    %118 = stablehlo.broadcast_in_dim %114, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x5xf32>
    %119 = stablehlo.compare GT, %117, %118 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %120 = stablehlo.compare EQ, %117, %118 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %121 = stablehlo.reshape %116 : (tensor<5xi32>) -> tensor<5x1xi32>
    %122 = stablehlo.broadcast_in_dim %116, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %123 = stablehlo.broadcast_in_dim %121, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %124 = stablehlo.compare LT, %122, %123 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %125 = stablehlo.broadcast_in_dim %124, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<4x1x5x5xi1>
    %126 = stablehlo.and %120, %125 : tensor<4x1x5x5xi1>
    %127 = stablehlo.or %119, %126 : tensor<4x1x5x5xi1>
    %128 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %129 = stablehlo.broadcast_in_dim %128, dims = [] : (tensor<f32>) -> tensor<4x1x5x5xf32>
    %130 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x5x5xf32>
    %131 = stablehlo.select %127, %129, %130 : (tensor<4x1x5x5xi1>, tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xf32>
    %132 = stablehlo.reduce(%131 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x5x5xf32>, tensor<f32>) -> tensor<4x1x5xf32>
    %133 = stablehlo.reshape %132 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %134 = stablehlo.iota dim = 0 : tensor<2xi32>
    %135 = stablehlo.convert %134 : (tensor<2xi32>) -> tensor<2xf32>
    %136 = stablehlo.reshape %135 : (tensor<2xf32>) -> tensor<2x1xf32>
    %137 = stablehlo.broadcast_in_dim %133, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %138 = stablehlo.broadcast_in_dim %136, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<4x1x2x5xf32>
    %139 = stablehlo.compare EQ, %137, %138 : (tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xi1>
    %140 = stablehlo.convert %116 : (tensor<5xi32>) -> tensor<5xf32>
    %141 = stablehlo.broadcast_in_dim %140, dims = [3] : (tensor<5xf32>) -> tensor<4x1x2x5xf32>
    %142 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x2x5xf32>
    %143 = stablehlo.select %139, %141, %142 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %144 = stablehlo.reduce(%143 init: %75) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %145 = stablehlo.reshape %144 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %146 = stablehlo.reshape %113 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %147 = stablehlo.broadcast_in_dim %146, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %148 = stablehlo.select %139, %147, %142 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %149 = stablehlo.reduce(%148 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %150 = stablehlo.reshape %145 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2xf32>
    %151 = stablehlo.convert %150 : (tensor<4x1x2xf32>) -> tensor<4x1x2xi32>
    %152 = stablehlo.reshape %101 : (tensor<4x1x48xf32>) -> tensor<4x1x1x48xf32>
    %153 = stablehlo.broadcast_in_dim %152, dims = [0, 1, 2, 3] : (tensor<4x1x1x48xf32>) -> tensor<4x1x2x48xf32>
    %154 = stablehlo.reshape %153 : (tensor<4x1x2x48xf32>) -> tensor<8x48xf32>
    %155 = stablehlo.reshape %151 : (tensor<4x1x2xi32>) -> tensor<8xi32>
    %156 = stablehlo.reshape %155 : (tensor<8xi32>) -> tensor<8x1xi32>
    %157 = "stablehlo.gather"(%model.layers.0.feed_forward.experts.gate_proj, %156) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 56, 48>}> : (tensor<5x56x48xf32>, tensor<8x1xi32>) -> tensor<8x56x48xf32>
    %158 = stablehlo.optimization_barrier %157 : tensor<8x56x48xf32>
    %159 = stablehlo.dot_general %154, %158, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x48xf32>, tensor<8x56x48xf32>) -> tensor<8x56xf32>
    %160 = stablehlo.reshape %159 : (tensor<8x56xf32>) -> tensor<4x1x2x56xf32>
    %161 = "stablehlo.gather"(%model.layers.0.feed_forward.experts.up_proj, %156) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 56, 48>}> : (tensor<5x56x48xf32>, tensor<8x1xi32>) -> tensor<8x56x48xf32>
    %162 = stablehlo.optimization_barrier %161 : tensor<8x56x48xf32>
    %163 = stablehlo.dot_general %154, %162, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x48xf32>, tensor<8x56x48xf32>) -> tensor<8x56xf32>
    %164 = stablehlo.reshape %163 : (tensor<8x56xf32>) -> tensor<4x1x2x56xf32>
    %165 = stablehlo.logistic %160 : tensor<4x1x2x56xf32>
    %166 = stablehlo.multiply %160, %165 : tensor<4x1x2x56xf32>
    %167 = stablehlo.multiply %166, %164 : tensor<4x1x2x56xf32>
    %168 = stablehlo.reshape %167 : (tensor<4x1x2x56xf32>) -> tensor<8x56xf32>
    %169 = "stablehlo.gather"(%model.layers.0.feed_forward.experts.down_proj, %156) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 56>}> : (tensor<5x48x56xf32>, tensor<8x1xi32>) -> tensor<8x48x56xf32>
    %170 = stablehlo.optimization_barrier %169 : tensor<8x48x56xf32>
    %171 = stablehlo.dot_general %168, %170, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x56xf32>, tensor<8x48x56xf32>) -> tensor<8x48xf32>
    %172 = stablehlo.reshape %171 : (tensor<8x48xf32>) -> tensor<4x1x2x48xf32>
    %173 = stablehlo.reshape %149 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %174 = stablehlo.broadcast_in_dim %173, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x48xf32>
    %175 = stablehlo.multiply %172, %174 : tensor<4x1x2x48xf32>
    %176 = stablehlo.reduce(%175 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x48xf32>, tensor<f32>) -> tensor<4x1x48xf32>
    %177 = stablehlo.reshape %176 : (tensor<4x1x48xf32>) -> tensor<4x1x1x48xf32>
    %178 = stablehlo.reshape %177 : (tensor<4x1x1x48xf32>) -> tensor<4x1x48xf32>  // model.layers.0.feed_forward.experts
    %179 = stablehlo.add %91, %178 : tensor<4x1x48xf32>  // model.layers.0
    %180 = stablehlo.multiply %179, %179 : tensor<4x1x48xf32>
    %181 = stablehlo.reduce(%180 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x48xf32>, tensor<f32>) -> tensor<4x1xf32>
    %182 = stablehlo.reshape %181 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %183 = stablehlo.multiply %182, %6 : tensor<4x1x1xf32>
    %184 = stablehlo.add %183, %8 : tensor<4x1x1xf32>
    %185 = stablehlo.rsqrt %184 : tensor<4x1x1xf32>
    %186 = stablehlo.broadcast_in_dim %185, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x48xf32>
    %187 = stablehlo.multiply %179, %186 : tensor<4x1x48xf32>
    %188 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %189 = stablehlo.multiply %187, %188 : tensor<4x1x48xf32>  // model.layers.1.input_layernorm
    %190 = stablehlo.reshape %189 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %191 = stablehlo.dot_general %190, %model.layers.1.mamba.in_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<288x48xf32>) -> tensor<4x288xf32>
    %192 = stablehlo.reshape %191 : (tensor<4x288xf32>) -> tensor<4x1x288xf32>
    %193 = stablehlo.broadcast_in_dim %model.layers.1.mamba.in_proj.bias, dims = [2] : (tensor<288xf32>) -> tensor<4x1x288xf32>
    %194 = stablehlo.add %192, %193 : tensor<4x1x288xf32>  // model.layers.1.mamba.in_proj
    %195 = stablehlo.slice %194 [0:4, 0:1, 0:144] : (tensor<4x1x288xf32>) -> tensor<4x1x144xf32>
    %196 = stablehlo.slice %194 [0:4, 0:1, 144:288] : (tensor<4x1x288xf32>) -> tensor<4x1x144xf32>
    %197 = stablehlo.concatenate %model.layers.1.mamba.conv1d.history, %195, dim = 1 : (tensor<4x2x144xf32>, tensor<4x1x144xf32>) -> tensor<4x3x144xf32>
    %198 = stablehlo.subtract %extent, %start : tensor<4xi32>
    %199 = stablehlo.constant dense<1> : tensor<4xi32>
    %200 = stablehlo.minimum %198, %199 : tensor<4xi32>
    %201 = stablehlo.iota dim = 0 : tensor<4xi32>
    %202 = stablehlo.constant dense<3> : tensor<4xi32>
    %203 = stablehlo.multiply %201, %202 : tensor<4xi32>
    %204 = stablehlo.add %203, %200 : tensor<4xi32>
    %205 = stablehlo.reshape %197 : (tensor<4x3x144xf32>) -> tensor<12x144xf32>
    %206 = stablehlo.reshape %204 : (tensor<4xi32>) -> tensor<4x1xi32>
    %207 = stablehlo.broadcast_in_dim %206, dims = [0, 1] : (tensor<4x1xi32>) -> tensor<4x2xi32>
    %208 = stablehlo.broadcast_in_dim %134, dims = [1] : (tensor<2xi32>) -> tensor<4x2xi32>
    %209 = stablehlo.add %207, %208 : tensor<4x2xi32>
    %210 = stablehlo.reshape %209 : (tensor<4x2xi32>) -> tensor<8x1xi32>
    %211 = "stablehlo.gather"(%205, %210) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 144>}> : (tensor<12x144xf32>, tensor<8x1xi32>) -> tensor<8x144xf32>
    %212 = stablehlo.reshape %211 : (tensor<8x144xf32>) -> tensor<4x2x144xf32>
    %213 = stablehlo.reshape %model.layers.1.mamba.conv1d.weight : (tensor<144x1x3xf32>) -> tensor<144x3xf32>
    %214 = stablehlo.slice %197 [0:4, 0:1, 0:144] : (tensor<4x3x144xf32>) -> tensor<4x1x144xf32>
    %215 = stablehlo.slice %213 [0:144, 0:1] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %216 = stablehlo.reshape %215 : (tensor<144x1xf32>) -> tensor<144xf32>
    %217 = stablehlo.broadcast_in_dim %216, dims = [2] : (tensor<144xf32>) -> tensor<4x1x144xf32>
    %218 = stablehlo.multiply %214, %217 : tensor<4x1x144xf32>
    %219 = stablehlo.slice %197 [0:4, 1:2, 0:144] : (tensor<4x3x144xf32>) -> tensor<4x1x144xf32>
    %220 = stablehlo.slice %213 [0:144, 1:2] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %221 = stablehlo.reshape %220 : (tensor<144x1xf32>) -> tensor<144xf32>
    %222 = stablehlo.broadcast_in_dim %221, dims = [2] : (tensor<144xf32>) -> tensor<4x1x144xf32>
    %223 = stablehlo.multiply %219, %222 : tensor<4x1x144xf32>
    %224 = stablehlo.add %218, %223 : tensor<4x1x144xf32>
    %225 = stablehlo.slice %197 [0:4, 2:3, 0:144] : (tensor<4x3x144xf32>) -> tensor<4x1x144xf32>
    %226 = stablehlo.slice %213 [0:144, 2:3] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %227 = stablehlo.reshape %226 : (tensor<144x1xf32>) -> tensor<144xf32>
    %228 = stablehlo.broadcast_in_dim %227, dims = [2] : (tensor<144xf32>) -> tensor<4x1x144xf32>
    %229 = stablehlo.multiply %225, %228 : tensor<4x1x144xf32>
    %230 = stablehlo.add %224, %229 : tensor<4x1x144xf32>
    %231 = stablehlo.broadcast_in_dim %model.layers.1.mamba.conv1d.bias, dims = [2] : (tensor<144xf32>) -> tensor<4x1x144xf32>
    %232 = stablehlo.add %230, %231 : tensor<4x1x144xf32>
    %233 = stablehlo.logistic %232 : tensor<4x1x144xf32>
    %234 = stablehlo.multiply %232, %233 : tensor<4x1x144xf32>
    %235 = stablehlo.reshape %234 : (tensor<4x1x144xf32>) -> tensor<4x144xf32>
    %236 = stablehlo.dot_general %235, %model.layers.1.mamba.x_proj.weight, contracting_dims = [1] x [1] : (tensor<4x144xf32>, tensor<27x144xf32>) -> tensor<4x27xf32>
    %237 = stablehlo.reshape %236 : (tensor<4x27xf32>) -> tensor<4x1x27xf32>  // model.layers.1.mamba.x_proj
    %238 = stablehlo.slice %237 [0:4, 0:1, 0:7] : (tensor<4x1x27xf32>) -> tensor<4x1x7xf32>
    %239 = stablehlo.slice %237 [0:4, 0:1, 7:17] : (tensor<4x1x27xf32>) -> tensor<4x1x10xf32>
    %240 = stablehlo.slice %237 [0:4, 0:1, 17:27] : (tensor<4x1x27xf32>) -> tensor<4x1x10xf32>
    %241 = stablehlo.multiply %238, %238 : tensor<4x1x7xf32>
    %242 = stablehlo.reduce(%241 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x7xf32>, tensor<f32>) -> tensor<4x1xf32>
    %243 = stablehlo.reshape %242 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %244 = stablehlo.constant dense<1.42857149e-1> : tensor<4x1x1xf32>
    %245 = stablehlo.multiply %243, %244 : tensor<4x1x1xf32>
    %246 = stablehlo.add %245, %8 : tensor<4x1x1xf32>
    %247 = stablehlo.rsqrt %246 : tensor<4x1x1xf32>
    %248 = stablehlo.broadcast_in_dim %247, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x7xf32>
    %249 = stablehlo.multiply %238, %248 : tensor<4x1x7xf32>
    %250 = stablehlo.broadcast_in_dim %model.layers.1.mamba.dt_layernorm.weight, dims = [2] : (tensor<7xf32>) -> tensor<4x1x7xf32>
    %251 = stablehlo.multiply %249, %250 : tensor<4x1x7xf32>  // model.layers.1.mamba.dt_layernorm
    %252 = stablehlo.multiply %239, %239 : tensor<4x1x10xf32>
    %253 = stablehlo.reduce(%252 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x10xf32>, tensor<f32>) -> tensor<4x1xf32>
    %254 = stablehlo.reshape %253 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %255 = stablehlo.constant dense<1.00000001e-1> : tensor<4x1x1xf32>
    %256 = stablehlo.multiply %254, %255 : tensor<4x1x1xf32>
    %257 = stablehlo.add %256, %8 : tensor<4x1x1xf32>
    %258 = stablehlo.rsqrt %257 : tensor<4x1x1xf32>
    %259 = stablehlo.broadcast_in_dim %258, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x10xf32>
    %260 = stablehlo.multiply %239, %259 : tensor<4x1x10xf32>
    %261 = stablehlo.broadcast_in_dim %model.layers.1.mamba.b_layernorm.weight, dims = [2] : (tensor<10xf32>) -> tensor<4x1x10xf32>
    %262 = stablehlo.multiply %260, %261 : tensor<4x1x10xf32>  // model.layers.1.mamba.b_layernorm
    %263 = stablehlo.multiply %240, %240 : tensor<4x1x10xf32>
    %264 = stablehlo.reduce(%263 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x10xf32>, tensor<f32>) -> tensor<4x1xf32>
    %265 = stablehlo.reshape %264 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %266 = stablehlo.multiply %265, %255 : tensor<4x1x1xf32>
    %267 = stablehlo.add %266, %8 : tensor<4x1x1xf32>
    %268 = stablehlo.rsqrt %267 : tensor<4x1x1xf32>
    %269 = stablehlo.broadcast_in_dim %268, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x10xf32>
    %270 = stablehlo.multiply %240, %269 : tensor<4x1x10xf32>
    %271 = stablehlo.broadcast_in_dim %model.layers.1.mamba.c_layernorm.weight, dims = [2] : (tensor<10xf32>) -> tensor<4x1x10xf32>
    %272 = stablehlo.multiply %270, %271 : tensor<4x1x10xf32>  // model.layers.1.mamba.c_layernorm
    %273 = stablehlo.reshape %251 : (tensor<4x1x7xf32>) -> tensor<4x7xf32>
    %274 = stablehlo.dot_general %273, %model.layers.1.mamba.dt_proj.weight, contracting_dims = [1] x [1] : (tensor<4x7xf32>, tensor<144x7xf32>) -> tensor<4x144xf32>
    %275 = stablehlo.reshape %274 : (tensor<4x144xf32>) -> tensor<4x1x144xf32>
    %276 = stablehlo.broadcast_in_dim %model.layers.1.mamba.dt_proj.bias, dims = [2] : (tensor<144xf32>) -> tensor<4x1x144xf32>
    %277 = stablehlo.add %275, %276 : tensor<4x1x144xf32>
    %278 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x144xf32>
    %279 = stablehlo.maximum %277, %278 : tensor<4x1x144xf32>
    %280 = stablehlo.abs %277 : tensor<4x1x144xf32>
    %281 = stablehlo.negate %280 : tensor<4x1x144xf32>
    %282 = stablehlo.exponential %281 : tensor<4x1x144xf32>
    %283 = stablehlo.log_plus_one %282 : tensor<4x1x144xf32>
    %284 = stablehlo.add %279, %283 : tensor<4x1x144xf32>
    %285 = stablehlo.exponential %model.layers.1.mamba.A_log : tensor<144x10xf32>
    %286 = stablehlo.negate %285 : tensor<144x10xf32>
    %287 = stablehlo.reshape %extent : (tensor<4xi32>) -> tensor<4x1xi32>
    %288 = stablehlo.compare LT, %62, %287 : (tensor<4x1xi32>, tensor<4x1xi32>) -> tensor<4x1xi1>
    %289 = stablehlo.reshape %288 : (tensor<4x1xi1>) -> tensor<4x1x1xi1>
    %290 = stablehlo.broadcast_in_dim %289, dims = [0, 1, 2] : (tensor<4x1x1xi1>) -> tensor<4x1x144xi1>
    %291 = stablehlo.select %290, %284, %278 : (tensor<4x1x144xi1>, tensor<4x1x144xf32>, tensor<4x1x144xf32>) -> tensor<4x1x144xf32>
    %292 = stablehlo.multiply %234, %291 : tensor<4x1x144xf32>
    %293 = stablehlo.transpose %292, dims = [0, 2, 1] : (tensor<4x1x144xf32>) -> tensor<4x144x1xf32>
    %294 = stablehlo.transpose %291, dims = [0, 2, 1] : (tensor<4x1x144xf32>) -> tensor<4x144x1xf32>
    %295 = stablehlo.reshape %294 : (tensor<4x144x1xf32>) -> tensor<4x144x1x1xf32>
    %296 = stablehlo.reshape %60 : (tensor<1xi32>) -> tensor<1x1xi32>
    %297 = stablehlo.broadcast_in_dim %60, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %298 = stablehlo.compare LE, %297, %296 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %299 = stablehlo.reshape %298 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %300 = stablehlo.compare GT, %297, %296 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %301 = stablehlo.broadcast_in_dim %300, dims = [1, 2] : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %302 = stablehlo.and %299, %301 : tensor<1x1x1xi1>
    %303 = stablehlo.constant dense<0.00000000e0> : tensor<4x144x1x1xf32>
    %304 = stablehlo.broadcast_in_dim %298, dims = [2, 3] : (tensor<1x1xi1>) -> tensor<4x144x1x1xi1>
    %305 = stablehlo.select %304, %295, %303 : (tensor<4x144x1x1xi1>, tensor<4x144x1x1xf32>, tensor<4x144x1x1xf32>) -> tensor<4x144x1x1xf32>
    %306 = stablehlo.reduce(%305 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x144x1x1xf32>, tensor<f32>) -> tensor<4x144x1xf32>
    %307 = stablehlo.reshape %295 : (tensor<4x144x1x1xf32>) -> tensor<4x144x1x1x1xf32>
    %308 = stablehlo.constant dense<0.00000000e0> : tensor<4x144x1x1x1xf32>
    %309 = stablehlo.broadcast_in_dim %302, dims = [2, 3, 4] : (tensor<1x1x1xi1>) -> tensor<4x144x1x1x1xi1>
    %310 = stablehlo.select %309, %307, %308 : (tensor<4x144x1x1x1xi1>, tensor<4x144x1x1x1xf32>, tensor<4x144x1x1x1xf32>) -> tensor<4x144x1x1x1xf32>
    %311 = stablehlo.reduce(%310 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x144x1x1x1xf32>, tensor<f32>) -> tensor<4x144x1x1xf32>
    %312 = stablehlo.reshape %286 : (tensor<144x10xf32>) -> tensor<144x1x10xf32>
    %313 = stablehlo.reshape %272 : (tensor<4x1x10xf32>) -> tensor<4x1x1x10xf32>
    %314 = stablehlo.reshape %262 : (tensor<4x1x10xf32>) -> tensor<4x1x1x10xf32>
    %315 = stablehlo.multiply %313, %314 : tensor<4x1x1x10xf32>
    %316 = stablehlo.reshape %315 : (tensor<4x1x1x10xf32>) -> tensor<4x1x1x1x10xf32>
    %317 = stablehlo.reshape %311 : (tensor<4x144x1x1xf32>) -> tensor<4x144x1x1x1xf32>
    %318 = stablehlo.reshape %312 : (tensor<144x1x10xf32>) -> tensor<144x1x1x10xf32>
    %319 = stablehlo.broadcast_in_dim %317, dims = [0, 1, 2, 3, 4] : (tensor<4x144x1x1x1xf32>) -> tensor<4x144x1x1x10xf32>
    %320 = stablehlo.broadcast_in_dim %318, dims = [1, 2, 3, 4] : (tensor<144x1x1x10xf32>) -> tensor<4x144x1x1x10xf32>
    %321 = stablehlo.multiply %319, %320 : tensor<4x144x1x1x10xf32>
    %322 = stablehlo.exponential %321 : tensor<4x144x1x1x10xf32>
    %323 = stablehlo.broadcast_in_dim %316, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x10xf32>) -> tensor<4x144x1x1x10xf32>
    %324 = stablehlo.multiply %322, %323 : tensor<4x144x1x1x10xf32>
    %325 = stablehlo.reduce(%324 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x144x1x1x10xf32>, tensor<f32>) -> tensor<4x144x1x1xf32>
    %326 = stablehlo.select %304, %325, %303 : (tensor<4x144x1x1xi1>, tensor<4x144x1x1xf32>, tensor<4x144x1x1xf32>) -> tensor<4x144x1x1xf32>
    %327 = stablehlo.reshape %293 : (tensor<4x144x1xf32>) -> tensor<4x144x1x1xf32>
    %328 = stablehlo.multiply %326, %327 : tensor<4x144x1x1xf32>
    %329 = stablehlo.reduce(%328 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x144x1x1xf32>, tensor<f32>) -> tensor<4x144x1xf32>
    %330 = stablehlo.reshape %model.layers.1.mamba.recurrent : (tensor<4x144x10xf32>) -> tensor<4x144x1x10xf32>
    %331 = stablehlo.reshape %306 : (tensor<4x144x1xf32>) -> tensor<4x144x1x1xf32>
    %332 = stablehlo.broadcast_in_dim %331, dims = [0, 1, 2, 3] : (tensor<4x144x1x1xf32>) -> tensor<4x144x1x10xf32>
    %333 = stablehlo.broadcast_in_dim %312, dims = [1, 2, 3] : (tensor<144x1x10xf32>) -> tensor<4x144x1x10xf32>
    %334 = stablehlo.multiply %332, %333 : tensor<4x144x1x10xf32>
    %335 = stablehlo.exponential %334 : tensor<4x144x1x10xf32>
    %336 = stablehlo.multiply %330, %335 : tensor<4x144x1x10xf32>
    %337 = stablehlo.broadcast_in_dim %313, dims = [0, 1, 2, 3] : (tensor<4x1x1x10xf32>) -> tensor<4x144x1x10xf32>
    %338 = stablehlo.multiply %336, %337 : tensor<4x144x1x10xf32>
    %339 = stablehlo.reduce(%338 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x144x1x10xf32>, tensor<f32>) -> tensor<4x144x1xf32>
    %340 = stablehlo.add %329, %339 : tensor<4x144x1xf32>
    %341 = stablehlo.reshape %311 : (tensor<4x144x1x1xf32>) -> tensor<4x144x1xf32>
    %342 = stablehlo.reshape %341 : (tensor<4x144x1xf32>) -> tensor<4x144x1x1xf32>
    %343 = stablehlo.broadcast_in_dim %342, dims = [0, 1, 2, 3] : (tensor<4x144x1x1xf32>) -> tensor<4x144x1x10xf32>
    %344 = stablehlo.multiply %343, %333 : tensor<4x144x1x10xf32>
    %345 = stablehlo.exponential %344 : tensor<4x144x1x10xf32>
    %346 = stablehlo.broadcast_in_dim %327, dims = [0, 1, 2, 3] : (tensor<4x144x1x1xf32>) -> tensor<4x144x1x10xf32>
    %347 = stablehlo.broadcast_in_dim %314, dims = [0, 1, 2, 3] : (tensor<4x1x1x10xf32>) -> tensor<4x144x1x10xf32>
    %348 = stablehlo.multiply %346, %347 : tensor<4x144x1x10xf32>
    %349 = stablehlo.multiply %348, %345 : tensor<4x144x1x10xf32>
    %350 = stablehlo.reshape %336 : (tensor<4x144x1x10xf32>) -> tensor<4x144x10xf32>
    %351 = stablehlo.reduce(%349 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x144x1x10xf32>, tensor<f32>) -> tensor<4x144x10xf32>
    %352 = stablehlo.reshape %351 : (tensor<4x144x10xf32>) -> tensor<4x144x1x10xf32>
    %353 = stablehlo.reshape %352 : (tensor<4x144x1x10xf32>) -> tensor<4x144x10xf32>
    %354 = stablehlo.add %350, %353 : tensor<4x144x10xf32>
    %355 = stablehlo.transpose %340, dims = [0, 2, 1] : (tensor<4x144x1xf32>) -> tensor<4x1x144xf32>
    %356 = stablehlo.broadcast_in_dim %model.layers.1.mamba.D, dims = [2] : (tensor<144xf32>) -> tensor<4x1x144xf32>
    %357 = stablehlo.multiply %234, %356 : tensor<4x1x144xf32>
    %358 = stablehlo.add %355, %357 : tensor<4x1x144xf32>
    %359 = stablehlo.logistic %196 : tensor<4x1x144xf32>
    %360 = stablehlo.multiply %196, %359 : tensor<4x1x144xf32>
    %361 = stablehlo.multiply %358, %360 : tensor<4x1x144xf32>
    %362 = stablehlo.reshape %361 : (tensor<4x1x144xf32>) -> tensor<4x144xf32>
    %363 = stablehlo.dot_general %362, %model.layers.1.mamba.out_proj.weight, contracting_dims = [1] x [1] : (tensor<4x144xf32>, tensor<48x144xf32>) -> tensor<4x48xf32>
    %364 = stablehlo.reshape %363 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %365 = stablehlo.broadcast_in_dim %model.layers.1.mamba.out_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %366 = stablehlo.add %364, %365 : tensor<4x1x48xf32>  // model.layers.1.mamba.out_proj
    %367 = stablehlo.add %179, %366 : tensor<4x1x48xf32>
    %368 = stablehlo.multiply %367, %367 : tensor<4x1x48xf32>
    %369 = stablehlo.reduce(%368 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x48xf32>, tensor<f32>) -> tensor<4x1xf32>
    %370 = stablehlo.reshape %369 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %371 = stablehlo.multiply %370, %6 : tensor<4x1x1xf32>
    %372 = stablehlo.add %371, %8 : tensor<4x1x1xf32>
    %373 = stablehlo.rsqrt %372 : tensor<4x1x1xf32>
    %374 = stablehlo.broadcast_in_dim %373, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x48xf32>
    %375 = stablehlo.multiply %367, %374 : tensor<4x1x48xf32>
    %376 = stablehlo.broadcast_in_dim %model.layers.1.pre_ff_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %377 = stablehlo.multiply %375, %376 : tensor<4x1x48xf32>  // model.layers.1.pre_ff_layernorm
    %378 = stablehlo.reshape %377 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %379 = stablehlo.dot_general %378, %model.layers.1.feed_forward.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<56x48xf32>) -> tensor<4x56xf32>
    %380 = stablehlo.reshape %379 : (tensor<4x56xf32>) -> tensor<4x1x56xf32>  // model.layers.1.feed_forward.gate_proj
    %381 = stablehlo.logistic %380 : tensor<4x1x56xf32>
    %382 = stablehlo.multiply %380, %381 : tensor<4x1x56xf32>  // model.layers.1.feed_forward.act_fn
    %383 = stablehlo.dot_general %378, %model.layers.1.feed_forward.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<56x48xf32>) -> tensor<4x56xf32>
    %384 = stablehlo.reshape %383 : (tensor<4x56xf32>) -> tensor<4x1x56xf32>  // model.layers.1.feed_forward.up_proj
    %385 = stablehlo.multiply %382, %384 : tensor<4x1x56xf32>
    %386 = stablehlo.reshape %385 : (tensor<4x1x56xf32>) -> tensor<4x56xf32>
    %387 = stablehlo.dot_general %386, %model.layers.1.feed_forward.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x56xf32>, tensor<48x56xf32>) -> tensor<4x48xf32>
    %388 = stablehlo.reshape %387 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.feed_forward.down_proj
    %389 = stablehlo.add %367, %388 : tensor<4x1x48xf32>  // model.layers.1
    %390 = stablehlo.multiply %389, %389 : tensor<4x1x48xf32>
    %391 = stablehlo.reduce(%390 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x48xf32>, tensor<f32>) -> tensor<4x1xf32>
    %392 = stablehlo.reshape %391 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %393 = stablehlo.multiply %392, %6 : tensor<4x1x1xf32>
    %394 = stablehlo.add %393, %8 : tensor<4x1x1xf32>
    %395 = stablehlo.rsqrt %394 : tensor<4x1x1xf32>
    %396 = stablehlo.broadcast_in_dim %395, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x48xf32>
    %397 = stablehlo.multiply %389, %396 : tensor<4x1x48xf32>
    %398 = stablehlo.broadcast_in_dim %model.layers.2.input_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %399 = stablehlo.multiply %397, %398 : tensor<4x1x48xf32>  // model.layers.2.input_layernorm
    %400 = stablehlo.reshape %399 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %401 = stablehlo.dot_general %400, %model.layers.2.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<48x48xf32>) -> tensor<4x48xf32>
    %402 = stablehlo.reshape %401 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.2.self_attn.q_proj
    %403 = stablehlo.reshape %402 : (tensor<4x1x48xf32>) -> tensor<4x1x4x12xf32>
    %404 = stablehlo.dot_general %400, %model.layers.2.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<24x48xf32>) -> tensor<4x24xf32>
    %405 = stablehlo.reshape %404 : (tensor<4x24xf32>) -> tensor<4x1x24xf32>  // model.layers.2.self_attn.k_proj
    %406 = stablehlo.reshape %405 : (tensor<4x1x24xf32>) -> tensor<4x1x2x12xf32>
    %407 = stablehlo.dot_general %400, %model.layers.2.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<24x48xf32>) -> tensor<4x24xf32>
    %408 = stablehlo.reshape %407 : (tensor<4x24xf32>) -> tensor<4x1x24xf32>  // model.layers.2.self_attn.v_proj
    %409 = stablehlo.reshape %408 : (tensor<4x1x24xf32>) -> tensor<4x1x2x12xf32>
    %410 = stablehlo.transpose %406, dims = [0, 2, 3, 1] : (tensor<4x1x2x12xf32>) -> tensor<4x2x12x1xf32>
    %411 = stablehlo.slice %410 [0:1, 0:2, 0:12, 0:1] : (tensor<4x2x12x1xf32>) -> tensor<1x2x12x1xf32>
    %412 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.keys, %411, %26, %26, %26, %28 : (tensor<4x2x12x256xf32>, tensor<1x2x12x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x12x256xf32>
    %413 = stablehlo.slice %410 [1:2, 0:2, 0:12, 0:1] : (tensor<4x2x12x1xf32>) -> tensor<1x2x12x1xf32>
    %414 = stablehlo.dynamic_update_slice %412, %413, %31, %26, %26, %33 : (tensor<4x2x12x256xf32>, tensor<1x2x12x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x12x256xf32>
    %415 = stablehlo.slice %410 [2:3, 0:2, 0:12, 0:1] : (tensor<4x2x12x1xf32>) -> tensor<1x2x12x1xf32>
    %416 = stablehlo.dynamic_update_slice %414, %415, %36, %26, %26, %38 : (tensor<4x2x12x256xf32>, tensor<1x2x12x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x12x256xf32>
    %417 = stablehlo.slice %410 [3:4, 0:2, 0:12, 0:1] : (tensor<4x2x12x1xf32>) -> tensor<1x2x12x1xf32>
    %418 = stablehlo.dynamic_update_slice %416, %417, %41, %26, %26, %43 : (tensor<4x2x12x256xf32>, tensor<1x2x12x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x12x256xf32>
    %419 = stablehlo.transpose %409, dims = [0, 2, 1, 3] : (tensor<4x1x2x12xf32>) -> tensor<4x2x1x12xf32>
    %420 = stablehlo.slice %419 [0:1, 0:2, 0:1, 0:12] : (tensor<4x2x1x12xf32>) -> tensor<1x2x1x12xf32>
    %421 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.values, %420, %26, %26, %28, %26 : (tensor<4x2x256x12xf32>, tensor<1x2x1x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x12xf32>
    %422 = stablehlo.slice %419 [1:2, 0:2, 0:1, 0:12] : (tensor<4x2x1x12xf32>) -> tensor<1x2x1x12xf32>
    %423 = stablehlo.dynamic_update_slice %421, %422, %31, %26, %33, %26 : (tensor<4x2x256x12xf32>, tensor<1x2x1x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x12xf32>
    %424 = stablehlo.slice %419 [2:3, 0:2, 0:1, 0:12] : (tensor<4x2x1x12xf32>) -> tensor<1x2x1x12xf32>
    %425 = stablehlo.dynamic_update_slice %423, %424, %36, %26, %38, %26 : (tensor<4x2x256x12xf32>, tensor<1x2x1x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x12xf32>
    %426 = stablehlo.slice %419 [3:4, 0:2, 0:1, 0:12] : (tensor<4x2x1x12xf32>) -> tensor<1x2x1x12xf32>
    %427 = stablehlo.dynamic_update_slice %425, %426, %41, %26, %43, %26 : (tensor<4x2x256x12xf32>, tensor<1x2x1x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x12xf32>
    %428 = stablehlo.reshape %403 : (tensor<4x1x4x12xf32>) -> tensor<4x1x2x2x12xf32>
    %429 = stablehlo.dot_general %428, %418, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x12xf32>, tensor<4x2x12x256xf32>) -> tensor<4x2x1x2x256xf32>
    %430 = stablehlo.multiply %429, %57 : tensor<4x2x1x2x256xf32>
    %431 = stablehlo.select %73, %430, %72 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %432 = stablehlo.reduce(%431 init: %75) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %433 = stablehlo.reshape %432 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %434 = stablehlo.broadcast_in_dim %433, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %435 = stablehlo.subtract %431, %434 : tensor<4x2x1x2x256xf32>
    %436 = stablehlo.exponential %435 : tensor<4x2x1x2x256xf32>
    %437 = stablehlo.reduce(%436 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %438 = stablehlo.reshape %437 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %439 = stablehlo.broadcast_in_dim %438, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %440 = stablehlo.divide %436, %439 : tensor<4x2x1x2x256xf32>
    %441 = stablehlo.dot_general %440, %427, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x12xf32>) -> tensor<4x2x1x2x12xf32>
    %442 = stablehlo.transpose %441, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %443 = stablehlo.reshape %442 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x48xf32>
    %444 = stablehlo.reshape %443 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %445 = stablehlo.dot_general %444, %model.layers.2.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<48x48xf32>) -> tensor<4x48xf32>
    %446 = stablehlo.reshape %445 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.2.self_attn.o_proj
    %447 = stablehlo.add %389, %446 : tensor<4x1x48xf32>
    %448 = stablehlo.multiply %447, %447 : tensor<4x1x48xf32>
    %449 = stablehlo.reduce(%448 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x48xf32>, tensor<f32>) -> tensor<4x1xf32>
    %450 = stablehlo.reshape %449 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %451 = stablehlo.multiply %450, %6 : tensor<4x1x1xf32>
    %452 = stablehlo.add %451, %8 : tensor<4x1x1xf32>
    %453 = stablehlo.rsqrt %452 : tensor<4x1x1xf32>
    %454 = stablehlo.broadcast_in_dim %453, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x48xf32>
    %455 = stablehlo.multiply %447, %454 : tensor<4x1x48xf32>
    %456 = stablehlo.broadcast_in_dim %model.layers.2.pre_ff_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %457 = stablehlo.multiply %455, %456 : tensor<4x1x48xf32>  // model.layers.2.pre_ff_layernorm
    %458 = stablehlo.reshape %457 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %459 = stablehlo.dot_general %458, %model.layers.2.feed_forward.router.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<5x48xf32>) -> tensor<4x5xf32>
    %460 = stablehlo.reshape %459 : (tensor<4x5xf32>) -> tensor<4x1x5xf32>  // model.layers.2.feed_forward.router
    %461 = stablehlo.reduce(%460 init: %75) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %462 = stablehlo.reshape %461 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %463 = stablehlo.broadcast_in_dim %462, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %464 = stablehlo.subtract %460, %463 : tensor<4x1x5xf32>
    %465 = stablehlo.exponential %464 : tensor<4x1x5xf32>
    %466 = stablehlo.reduce(%465 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %467 = stablehlo.reshape %466 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %468 = stablehlo.broadcast_in_dim %467, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %469 = stablehlo.divide %465, %468 : tensor<4x1x5xf32>
    %470 = stablehlo.reshape %460 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %471 = stablehlo.reshape %460 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %472 = stablehlo.broadcast_in_dim %471, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x5x5xf32>
    %473 = stablehlo.broadcast_in_dim %470, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x5xf32>
    %474 = stablehlo.compare GT, %472, %473 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %475 = stablehlo.compare EQ, %472, %473 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %476 = stablehlo.and %475, %125 : tensor<4x1x5x5xi1>
    %477 = stablehlo.or %474, %476 : tensor<4x1x5x5xi1>
    %478 = stablehlo.select %477, %129, %130 : (tensor<4x1x5x5xi1>, tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xf32>
    %479 = stablehlo.reduce(%478 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x5x5xf32>, tensor<f32>) -> tensor<4x1x5xf32>
    %480 = stablehlo.reshape %479 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %481 = stablehlo.broadcast_in_dim %480, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %482 = stablehlo.compare EQ, %481, %138 : (tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xi1>
    %483 = stablehlo.select %482, %141, %142 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %484 = stablehlo.reduce(%483 init: %75) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %485 = stablehlo.reshape %484 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %486 = stablehlo.reshape %469 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %487 = stablehlo.broadcast_in_dim %486, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %488 = stablehlo.select %482, %487, %142 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %489 = stablehlo.reduce(%488 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %490 = stablehlo.reshape %485 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2xf32>
    %491 = stablehlo.convert %490 : (tensor<4x1x2xf32>) -> tensor<4x1x2xi32>
    %492 = stablehlo.reshape %457 : (tensor<4x1x48xf32>) -> tensor<4x1x1x48xf32>
    %493 = stablehlo.broadcast_in_dim %492, dims = [0, 1, 2, 3] : (tensor<4x1x1x48xf32>) -> tensor<4x1x2x48xf32>
    %494 = stablehlo.reshape %493 : (tensor<4x1x2x48xf32>) -> tensor<8x48xf32>
    %495 = stablehlo.reshape %491 : (tensor<4x1x2xi32>) -> tensor<8xi32>
    %496 = stablehlo.reshape %495 : (tensor<8xi32>) -> tensor<8x1xi32>
    %497 = "stablehlo.gather"(%model.layers.2.feed_forward.experts.gate_proj, %496) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 56, 48>}> : (tensor<5x56x48xf32>, tensor<8x1xi32>) -> tensor<8x56x48xf32>
    %498 = stablehlo.optimization_barrier %497 : tensor<8x56x48xf32>
    %499 = stablehlo.dot_general %494, %498, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x48xf32>, tensor<8x56x48xf32>) -> tensor<8x56xf32>
    %500 = stablehlo.reshape %499 : (tensor<8x56xf32>) -> tensor<4x1x2x56xf32>
    %501 = "stablehlo.gather"(%model.layers.2.feed_forward.experts.up_proj, %496) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 56, 48>}> : (tensor<5x56x48xf32>, tensor<8x1xi32>) -> tensor<8x56x48xf32>
    %502 = stablehlo.optimization_barrier %501 : tensor<8x56x48xf32>
    %503 = stablehlo.dot_general %494, %502, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x48xf32>, tensor<8x56x48xf32>) -> tensor<8x56xf32>
    %504 = stablehlo.reshape %503 : (tensor<8x56xf32>) -> tensor<4x1x2x56xf32>
    %505 = stablehlo.logistic %500 : tensor<4x1x2x56xf32>
    %506 = stablehlo.multiply %500, %505 : tensor<4x1x2x56xf32>
    %507 = stablehlo.multiply %506, %504 : tensor<4x1x2x56xf32>
    %508 = stablehlo.reshape %507 : (tensor<4x1x2x56xf32>) -> tensor<8x56xf32>
    %509 = "stablehlo.gather"(%model.layers.2.feed_forward.experts.down_proj, %496) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 56>}> : (tensor<5x48x56xf32>, tensor<8x1xi32>) -> tensor<8x48x56xf32>
    %510 = stablehlo.optimization_barrier %509 : tensor<8x48x56xf32>
    %511 = stablehlo.dot_general %508, %510, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x56xf32>, tensor<8x48x56xf32>) -> tensor<8x48xf32>
    %512 = stablehlo.reshape %511 : (tensor<8x48xf32>) -> tensor<4x1x2x48xf32>
    %513 = stablehlo.reshape %489 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %514 = stablehlo.broadcast_in_dim %513, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x48xf32>
    %515 = stablehlo.multiply %512, %514 : tensor<4x1x2x48xf32>
    %516 = stablehlo.reduce(%515 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x48xf32>, tensor<f32>) -> tensor<4x1x48xf32>
    %517 = stablehlo.reshape %516 : (tensor<4x1x48xf32>) -> tensor<4x1x1x48xf32>
    %518 = stablehlo.reshape %517 : (tensor<4x1x1x48xf32>) -> tensor<4x1x48xf32>  // model.layers.2.feed_forward.experts
    %519 = stablehlo.add %447, %518 : tensor<4x1x48xf32>  // model.layers.2
    %520 = stablehlo.multiply %519, %519 : tensor<4x1x48xf32>
    %521 = stablehlo.reduce(%520 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x48xf32>, tensor<f32>) -> tensor<4x1xf32>
    %522 = stablehlo.reshape %521 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %523 = stablehlo.multiply %522, %6 : tensor<4x1x1xf32>
    %524 = stablehlo.add %523, %8 : tensor<4x1x1xf32>
    %525 = stablehlo.rsqrt %524 : tensor<4x1x1xf32>
    %526 = stablehlo.broadcast_in_dim %525, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x48xf32>
    %527 = stablehlo.multiply %519, %526 : tensor<4x1x48xf32>
    %528 = stablehlo.broadcast_in_dim %model.final_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %529 = stablehlo.multiply %527, %528 : tensor<4x1x48xf32>  // model.final_layernorm
    %530 = stablehlo.reshape %529 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %531 = stablehlo.dot_general %530, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<311x48xf32>) -> tensor<4x311xf32>
    %532 = stablehlo.reshape %531 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %532, %45, %54, %212, %354, %418, %427 : tensor<4x1x311xf32>, tensor<4x2x12x256xf32>, tensor<4x2x256x12xf32>, tensor<4x2x144xf32>, tensor<4x144x10xf32>, tensor<4x2x12x256xf32>, tensor<4x2x256x12xf32>
  }
}
