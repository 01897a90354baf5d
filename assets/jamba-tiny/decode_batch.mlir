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
    %158 = stablehlo.dot_general %154, %157, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x48xf32>, tensor<8x56x48xf32>) -> tensor<8x56xf32>
    %159 = stablehlo.reshape %158 : (tensor<8x56xf32>) -> tensor<4x1x2x56xf32>
    %160 = "stablehlo.gather"(%model.layers.0.feed_forward.experts.up_proj, %156) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 56, 48>}> : (tensor<5x56x48xf32>, tensor<8x1xi32>) -> tensor<8x56x48xf32>
    %161 = stablehlo.dot_general %154, %160, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x48xf32>, tensor<8x56x48xf32>) -> tensor<8x56xf32>
    %162 = stablehlo.reshape %161 : (tensor<8x56xf32>) -> tensor<4x1x2x56xf32>
    %163 = stablehlo.logistic %159 : tensor<4x1x2x56xf32>
    %164 = stablehlo.multiply %159, %163 : tensor<4x1x2x56xf32>
    %165 = stablehlo.multiply %164, %162 : tensor<4x1x2x56xf32>
    %166 = stablehlo.reshape %165 : (tensor<4x1x2x56xf32>) -> tensor<8x56xf32>
    %167 = "stablehlo.gather"(%model.layers.0.feed_forward.experts.down_proj, %156) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 56>}> : (tensor<5x48x56xf32>, tensor<8x1xi32>) -> tensor<8x48x56xf32>
    %168 = stablehlo.dot_general %166, %167, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x56xf32>, tensor<8x48x56xf32>) -> tensor<8x48xf32>
    %169 = stablehlo.reshape %168 : (tensor<8x48xf32>) -> tensor<4x1x2x48xf32>
    %170 = stablehlo.reshape %149 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %171 = stablehlo.broadcast_in_dim %170, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x48xf32>
    %172 = stablehlo.multiply %169, %171 : tensor<4x1x2x48xf32>
    %173 = stablehlo.reduce(%172 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x48xf32>, tensor<f32>) -> tensor<4x1x48xf32>
    %174 = stablehlo.reshape %173 : (tensor<4x1x48xf32>) -> tensor<4x1x1x48xf32>
    %175 = stablehlo.reshape %174 : (tensor<4x1x1x48xf32>) -> tensor<4x1x48xf32>  // model.layers.0.feed_forward.experts
    %176 = stablehlo.add %91, %175 : tensor<4x1x48xf32>  // model.layers.0
    %177 = stablehlo.multiply %176, %176 : tensor<4x1x48xf32>
    %178 = stablehlo.reduce(%177 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x48xf32>, tensor<f32>) -> tensor<4x1xf32>
    %179 = stablehlo.reshape %178 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %180 = stablehlo.multiply %179, %6 : tensor<4x1x1xf32>
    %181 = stablehlo.add %180, %8 : tensor<4x1x1xf32>
    %182 = stablehlo.rsqrt %181 : tensor<4x1x1xf32>
    %183 = stablehlo.broadcast_in_dim %182, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x48xf32>
    %184 = stablehlo.multiply %176, %183 : tensor<4x1x48xf32>
    %185 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %186 = stablehlo.multiply %184, %185 : tensor<4x1x48xf32>  // model.layers.1.input_layernorm
    %187 = stablehlo.reshape %186 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %188 = stablehlo.dot_general %187, %model.layers.1.mamba.in_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<288x48xf32>) -> tensor<4x288xf32>
    %189 = stablehlo.reshape %188 : (tensor<4x288xf32>) -> tensor<4x1x288xf32>
    %190 = stablehlo.broadcast_in_dim %model.layers.1.mamba.in_proj.bias, dims = [2] : (tensor<288xf32>) -> tensor<4x1x288xf32>
    %191 = stablehlo.add %189, %190 : tensor<4x1x288xf32>  // model.layers.1.mamba.in_proj
    %192 = stablehlo.slice %191 [0:4, 0:1, 0:144] : (tensor<4x1x288xf32>) -> tensor<4x1x144xf32>
    %193 = stablehlo.slice %191 [0:4, 0:1, 144:288] : (tensor<4x1x288xf32>) -> tensor<4x1x144xf32>
    %194 = stablehlo.concatenate %model.layers.1.mamba.conv1d.history, %192, dim = 1 : (tensor<4x2x144xf32>, tensor<4x1x144xf32>) -> tensor<4x3x144xf32>
    %195 = stablehlo.subtract %extent, %start : tensor<4xi32>
    %196 = stablehlo.constant dense<1> : tensor<4xi32>
    %197 = stablehlo.minimum %195, %196 : tensor<4xi32>
    %198 = stablehlo.iota dim = 0 : tensor<4xi32>
    %199 = stablehlo.constant dense<3> : tensor<4xi32>
    %200 = stablehlo.multiply %198, %199 : tensor<4xi32>
    %201 = stablehlo.add %200, %197 : tensor<4xi32>
    %202 = stablehlo.reshape %194 : (tensor<4x3x144xf32>) -> tensor<12x144xf32>
    %203 = stablehlo.reshape %201 : (tensor<4xi32>) -> tensor<4x1xi32>
    %204 = stablehlo.broadcast_in_dim %203, dims = [0, 1] : (tensor<4x1xi32>) -> tensor<4x2xi32>
    %205 = stablehlo.broadcast_in_dim %134, dims = [1] : (tensor<2xi32>) -> tensor<4x2xi32>
    %206 = stablehlo.add %204, %205 : tensor<4x2xi32>
    %207 = stablehlo.reshape %206 : (tensor<4x2xi32>) -> tensor<8x1xi32>
    %208 = "stablehlo.gather"(%202, %207) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 144>}> : (tensor<12x144xf32>, tensor<8x1xi32>) -> tensor<8x144xf32>
    %209 = stablehlo.reshape %208 : (tensor<8x144xf32>) -> tensor<4x2x144xf32>
    %210 = stablehlo.reshape %model.layers.1.mamba.conv1d.weight : (tensor<144x1x3xf32>) -> tensor<144x3xf32>
    %211 = stablehlo.slice %194 [0:4, 0:1, 0:144] : (tensor<4x3x144xf32>) -> tensor<4x1x144xf32>
    %212 = stablehlo.slice %210 [0:144, 0:1] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %213 = stablehlo.reshape %212 : (tensor<144x1xf32>) -> tensor<144xf32>
    %214 = stablehlo.broadcast_in_dim %213, dims = [2] : (tensor<144xf32>) -> tensor<4x1x144xf32>
    %215 = stablehlo.multiply %211, %214 : tensor<4x1x144xf32>
    %216 = stablehlo.slice %194 [0:4, 1:2, 0:144] : (tensor<4x3x144xf32>) -> tensor<4x1x144xf32>
    %217 = stablehlo.slice %210 [0:144, 1:2] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %218 = stablehlo.reshape %217 : (tensor<144x1xf32>) -> tensor<144xf32>
    %219 = stablehlo.broadcast_in_dim %218, dims = [2] : (tensor<144xf32>) -> tensor<4x1x144xf32>
    %220 = stablehlo.multiply %216, %219 : tensor<4x1x144xf32>
    %221 = stablehlo.add %215, %220 : tensor<4x1x144xf32>
    %222 = stablehlo.slice %194 [0:4, 2:3, 0:144] : (tensor<4x3x144xf32>) -> tensor<4x1x144xf32>
    %223 = stablehlo.slice %210 [0:144, 2:3] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %224 = stablehlo.reshape %223 : (tensor<144x1xf32>) -> tensor<144xf32>
    %225 = stablehlo.broadcast_in_dim %224, dims = [2] : (tensor<144xf32>) -> tensor<4x1x144xf32>
    %226 = stablehlo.multiply %222, %225 : tensor<4x1x144xf32>
    %227 = stablehlo.add %221, %226 : tensor<4x1x144xf32>
    %228 = stablehlo.broadcast_in_dim %model.layers.1.mamba.conv1d.bias, dims = [2] : (tensor<144xf32>) -> tensor<4x1x144xf32>
    %229 = stablehlo.add %227, %228 : tensor<4x1x144xf32>
    %230 = stablehlo.logistic %229 : tensor<4x1x144xf32>
    %231 = stablehlo.multiply %229, %230 : tensor<4x1x144xf32>
    %232 = stablehlo.reshape %231 : (tensor<4x1x144xf32>) -> tensor<4x144xf32>
    %233 = stablehlo.dot_general %232, %model.layers.1.mamba.x_proj.weight, contracting_dims = [1] x [1] : (tensor<4x144xf32>, tensor<27x144xf32>) -> tensor<4x27xf32>
    %234 = stablehlo.reshape %233 : (tensor<4x27xf32>) -> tensor<4x1x27xf32>  // model.layers.1.mamba.x_proj
    %235 = stablehlo.slice %234 [0:4, 0:1, 0:7] : (tensor<4x1x27xf32>) -> tensor<4x1x7xf32>
    %236 = stablehlo.slice %234 [0:4, 0:1, 7:17] : (tensor<4x1x27xf32>) -> tensor<4x1x10xf32>
    %237 = stablehlo.slice %234 [0:4, 0:1, 17:27] : (tensor<4x1x27xf32>) -> tensor<4x1x10xf32>
    %238 = stablehlo.multiply %235, %235 : tensor<4x1x7xf32>
    %239 = stablehlo.reduce(%238 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x7xf32>, tensor<f32>) -> tensor<4x1xf32>
    %240 = stablehlo.reshape %239 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %241 = stablehlo.constant dense<1.42857149e-1> : tensor<4x1x1xf32>
    %242 = stablehlo.multiply %240, %241 : tensor<4x1x1xf32>
    %243 = stablehlo.add %242, %8 : tensor<4x1x1xf32>
    %244 = stablehlo.rsqrt %243 : tensor<4x1x1xf32>
    %245 = stablehlo.broadcast_in_dim %244, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x7xf32>
    %246 = stablehlo.multiply %235, %245 : tensor<4x1x7xf32>
    %247 = stablehlo.broadcast_in_dim %model.layers.1.mamba.dt_layernorm.weight, dims = [2] : (tensor<7xf32>) -> tensor<4x1x7xf32>
    %248 = stablehlo.multiply %246, %247 : tensor<4x1x7xf32>  // model.layers.1.mamba.dt_layernorm
    %249 = stablehlo.multiply %236, %236 : tensor<4x1x10xf32>
    %250 = stablehlo.reduce(%249 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x10xf32>, tensor<f32>) -> tensor<4x1xf32>
    %251 = stablehlo.reshape %250 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %252 = stablehlo.constant dense<1.00000001e-1> : tensor<4x1x1xf32>
    %253 = stablehlo.multiply %251, %252 : tensor<4x1x1xf32>
    %254 = stablehlo.add %253, %8 : tensor<4x1x1xf32>
    %255 = stablehlo.rsqrt %254 : tensor<4x1x1xf32>
    %256 = stablehlo.broadcast_in_dim %255, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x10xf32>
    %257 = stablehlo.multiply %236, %256 : tensor<4x1x10xf32>
    %258 = stablehlo.broadcast_in_dim %model.layers.1.mamba.b_layernorm.weight, dims = [2] : (tensor<10xf32>) -> tensor<4x1x10xf32>
    %259 = stablehlo.multiply %257, %258 : tensor<4x1x10xf32>  // model.layers.1.mamba.b_layernorm
    %260 = stablehlo.multiply %237, %237 : tensor<4x1x10xf32>
    %261 = stablehlo.reduce(%260 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x10xf32>, tensor<f32>) -> tensor<4x1xf32>
    %262 = stablehlo.reshape %261 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %263 = stablehlo.multiply %262, %252 : tensor<4x1x1xf32>
    %264 = stablehlo.add %263, %8 : tensor<4x1x1xf32>
    %265 = stablehlo.rsqrt %264 : tensor<4x1x1xf32>
    %266 = stablehlo.broadcast_in_dim %265, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x10xf32>
    %267 = stablehlo.multiply %237, %266 : tensor<4x1x10xf32>
    %268 = stablehlo.broadcast_in_dim %model.layers.1.mamba.c_layernorm.weight, dims = [2] : (tensor<10xf32>) -> tensor<4x1x10xf32>
    %269 = stablehlo.multiply %267, %268 : tensor<4x1x10xf32>  // model.layers.1.mamba.c_layernorm
    %270 = stablehlo.reshape %248 : (tensor<4x1x7xf32>) -> tensor<4x7xf32>
    %271 = stablehlo.dot_general %270, %model.layers.1.mamba.dt_proj.weight, contracting_dims = [1] x [1] : (tensor<4x7xf32>, tensor<144x7xf32>) -> tensor<4x144xf32>
    %272 = stablehlo.reshape %271 : (tensor<4x144xf32>) -> tensor<4x1x144xf32>
    %273 = stablehlo.broadcast_in_dim %model.layers.1.mamba.dt_proj.bias, dims = [2] : (tensor<144xf32>) -> tensor<4x1x144xf32>
    %274 = stablehlo.add %272, %273 : tensor<4x1x144xf32>
    %275 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x144xf32>
    %276 = stablehlo.maximum %274, %275 : tensor<4x1x144xf32>
    %277 = stablehlo.abs %274 : tensor<4x1x144xf32>
    %278 = stablehlo.negate %277 : tensor<4x1x144xf32>
    %279 = stablehlo.exponential %278 : tensor<4x1x144xf32>
    %280 = stablehlo.log_plus_one %279 : tensor<4x1x144xf32>
    %281 = stablehlo.add %276, %280 : tensor<4x1x144xf32>
    %282 = stablehlo.exponential %model.layers.1.mamba.A_log : tensor<144x10xf32>
    %283 = stablehlo.negate %282 : tensor<144x10xf32>
    %284 = stablehlo.reshape %extent : (tensor<4xi32>) -> tensor<4x1xi32>
    %285 = stablehlo.compare LT, %62, %284 : (tensor<4x1xi32>, tensor<4x1xi32>) -> tensor<4x1xi1>
    %286 = stablehlo.reshape %285 : (tensor<4x1xi1>) -> tensor<4x1x1xi1>
    %287 = stablehlo.broadcast_in_dim %286, dims = [0, 1, 2] : (tensor<4x1x1xi1>) -> tensor<4x1x144xi1>
    %288 = stablehlo.select %287, %281, %275 : (tensor<4x1x144xi1>, tensor<4x1x144xf32>, tensor<4x1x144xf32>) -> tensor<4x1x144xf32>
    %289 = stablehlo.multiply %231, %288 : tensor<4x1x144xf32>
    %290 = stablehlo.transpose %289, dims = [0, 2, 1] : (tensor<4x1x144xf32>) -> tensor<4x144x1xf32>
    %291 = stablehlo.transpose %288, dims = [0, 2, 1] : (tensor<4x1x144xf32>) -> tensor<4x144x1xf32>
    %292 = stablehlo.reshape %291 : (tensor<4x144x1xf32>) -> tensor<4x144x1x1xf32>
    %293 = stablehlo.reshape %60 : (tensor<1xi32>) -> tensor<1x1xi32>
    %294 = stablehlo.broadcast_in_dim %60, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %295 = stablehlo.compare LE, %294, %293 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %296 = stablehlo.reshape %295 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %297 = stablehlo.compare GT, %294, %293 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %298 = stablehlo.broadcast_in_dim %297, dims = [1, 2] : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %299 = stablehlo.and %296, %298 : tensor<1x1x1xi1>
    %300 = stablehlo.constant dense<0.00000000e0> : tensor<4x144x1x1xf32>
    %301 = stablehlo.broadcast_in_dim %295, dims = [2, 3] : (tensor<1x1xi1>) -> tensor<4x144x1x1xi1>
    %302 = stablehlo.select %301, %292, %300 : (tensor<4x144x1x1xi1>, tensor<4x144x1x1xf32>, tensor<4x144x1x1xf32>) -> tensor<4x144x1x1xf32>
    %303 = stablehlo.reduce(%302 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x144x1x1xf32>, tensor<f32>) -> tensor<4x144x1xf32>
    %304 = stablehlo.reshape %292 : (tensor<4x144x1x1xf32>) -> tensor<4x144x1x1x1xf32>
    %305 = stablehlo.constant dense<0.00000000e0> : tensor<4x144x1x1x1xf32>
    %306 = stablehlo.broadcast_in_dim %299, dims = [2, 3, 4] : (tensor<1x1x1xi1>) -> tensor<4x144x1x1x1xi1>
    %307 = stablehlo.select %306, %304, %305 : (tensor<4x144x1x1x1xi1>, tensor<4x144x1x1x1xf32>, tensor<4x144x1x1x1xf32>) -> tensor<4x144x1x1x1xf32>
    %308 = stablehlo.reduce(%307 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x144x1x1x1xf32>, tensor<f32>) -> tensor<4x144x1x1xf32>
    %309 = stablehlo.reshape %283 : (tensor<144x10xf32>) -> tensor<144x1x10xf32>
    %310 = stablehlo.reshape %269 : (tensor<4x1x10xf32>) -> tensor<4x1x1x10xf32>
    %311 = stablehlo.reshape %259 : (tensor<4x1x10xf32>) -> tensor<4x1x1x10xf32>
    %312 = stablehlo.multiply %310, %311 : tensor<4x1x1x10xf32>
    %313 = stablehlo.reshape %312 : (tensor<4x1x1x10xf32>) -> tensor<4x1x1x1x10xf32>
    %314 = stablehlo.reshape %308 : (tensor<4x144x1x1xf32>) -> tensor<4x144x1x1x1xf32>
    %315 = stablehlo.reshape %309 : (tensor<144x1x10xf32>) -> tensor<144x1x1x10xf32>
    %316 = stablehlo.broadcast_in_dim %314, dims = [0, 1, 2, 3, 4] : (tensor<4x144x1x1x1xf32>) -> tensor<4x144x1x1x10xf32>
    %317 = stablehlo.broadcast_in_dim %315, dims = [1, 2, 3, 4] : (tensor<144x1x1x10xf32>) -> tensor<4x144x1x1x10xf32>
    %318 = stablehlo.multiply %316, %317 : tensor<4x144x1x1x10xf32>
    %319 = stablehlo.exponential %318 : tensor<4x144x1x1x10xf32>
    %320 = stablehlo.broadcast_in_dim %313, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x10xf32>) -> tensor<4x144x1x1x10xf32>
    %321 = stablehlo.multiply %319, %320 : tensor<4x144x1x1x10xf32>
    %322 = stablehlo.reduce(%321 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x144x1x1x10xf32>, tensor<f32>) -> tensor<4x144x1x1xf32>
    %323 = stablehlo.select %301, %322, %300 : (tensor<4x144x1x1xi1>, tensor<4x144x1x1xf32>, tensor<4x144x1x1xf32>) -> tensor<4x144x1x1xf32>
    %324 = stablehlo.reshape %290 : (tensor<4x144x1xf32>) -> tensor<4x144x1x1xf32>
    %325 = stablehlo.multiply %323, %324 : tensor<4x144x1x1xf32>
    %326 = stablehlo.reduce(%325 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x144x1x1xf32>, tensor<f32>) -> tensor<4x144x1xf32>
    %327 = stablehlo.reshape %model.layers.1.mamba.recurrent : (tensor<4x144x10xf32>) -> tensor<4x144x1x10xf32>
    %328 = stablehlo.reshape %303 : (tensor<4x144x1xf32>) -> tensor<4x144x1x1xf32>
    %329 = stablehlo.broadcast_in_dim %328, dims = [0, 1, 2, 3] : (tensor<4x144x1x1xf32>) -> tensor<4x144x1x10xf32>
    %330 = stablehlo.broadcast_in_dim %309, dims = [1, 2, 3] : (tensor<144x1x10xf32>) -> tensor<4x144x1x10xf32>
    %331 = stablehlo.multiply %329, %330 : tensor<4x144x1x10xf32>
    %332 = stablehlo.exponential %331 : tensor<4x144x1x10xf32>
    %333 = stablehlo.multiply %327, %332 : tensor<4x144x1x10xf32>
    %334 = stablehlo.broadcast_in_dim %310, dims = [0, 1, 2, 3] : (tensor<4x1x1x10xf32>) -> tensor<4x144x1x10xf32>
    %335 = stablehlo.multiply %333, %334 : tensor<4x144x1x10xf32>
    %336 = stablehlo.reduce(%335 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x144x1x10xf32>, tensor<f32>) -> tensor<4x144x1xf32>
    %337 = stablehlo.add %326, %336 : tensor<4x144x1xf32>
    %338 = stablehlo.reshape %308 : (tensor<4x144x1x1xf32>) -> tensor<4x144x1xf32>
    %339 = stablehlo.reshape %338 : (tensor<4x144x1xf32>) -> tensor<4x144x1x1xf32>
    %340 = stablehlo.broadcast_in_dim %339, dims = [0, 1, 2, 3] : (tensor<4x144x1x1xf32>) -> tensor<4x144x1x10xf32>
    %341 = stablehlo.multiply %340, %330 : tensor<4x144x1x10xf32>
    %342 = stablehlo.exponential %341 : tensor<4x144x1x10xf32>
    %343 = stablehlo.broadcast_in_dim %324, dims = [0, 1, 2, 3] : (tensor<4x144x1x1xf32>) -> tensor<4x144x1x10xf32>
    %344 = stablehlo.broadcast_in_dim %311, dims = [0, 1, 2, 3] : (tensor<4x1x1x10xf32>) -> tensor<4x144x1x10xf32>
    %345 = stablehlo.multiply %343, %344 : tensor<4x144x1x10xf32>
    %346 = stablehlo.multiply %345, %342 : tensor<4x144x1x10xf32>
    %347 = stablehlo.reshape %333 : (tensor<4x144x1x10xf32>) -> tensor<4x144x10xf32>
    %348 = stablehlo.reduce(%346 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x144x1x10xf32>, tensor<f32>) -> tensor<4x144x10xf32>
    %349 = stablehlo.reshape %348 : (tensor<4x144x10xf32>) -> tensor<4x144x1x10xf32>
    %350 = stablehlo.reshape %349 : (tensor<4x144x1x10xf32>) -> tensor<4x144x10xf32>
    %351 = stablehlo.add %347, %350 : tensor<4x144x10xf32>
    %352 = stablehlo.transpose %337, dims = [0, 2, 1] : (tensor<4x144x1xf32>) -> tensor<4x1x144xf32>
    %353 = stablehlo.broadcast_in_dim %model.layers.1.mamba.D, dims = [2] : (tensor<144xf32>) -> tensor<4x1x144xf32>
    %354 = stablehlo.multiply %231, %353 : tensor<4x1x144xf32>
    %355 = stablehlo.add %352, %354 : tensor<4x1x144xf32>
    %356 = stablehlo.logistic %193 : tensor<4x1x144xf32>
    %357 = stablehlo.multiply %193, %356 : tensor<4x1x144xf32>
    %358 = stablehlo.multiply %355, %357 : tensor<4x1x144xf32>
    %359 = stablehlo.reshape %358 : (tensor<4x1x144xf32>) -> tensor<4x144xf32>
    %360 = stablehlo.dot_general %359, %model.layers.1.mamba.out_proj.weight, contracting_dims = [1] x [1] : (tensor<4x144xf32>, tensor<48x144xf32>) -> tensor<4x48xf32>
    %361 = stablehlo.reshape %360 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %362 = stablehlo.broadcast_in_dim %model.layers.1.mamba.out_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %363 = stablehlo.add %361, %362 : tensor<4x1x48xf32>  // model.layers.1.mamba.out_proj
    %364 = stablehlo.add %176, %363 : tensor<4x1x48xf32>
    %365 = stablehlo.multiply %364, %364 : tensor<4x1x48xf32>
    %366 = stablehlo.reduce(%365 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x48xf32>, tensor<f32>) -> tensor<4x1xf32>
    %367 = stablehlo.reshape %366 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %368 = stablehlo.multiply %367, %6 : tensor<4x1x1xf32>
    %369 = stablehlo.add %368, %8 : tensor<4x1x1xf32>
    %370 = stablehlo.rsqrt %369 : tensor<4x1x1xf32>
    %371 = stablehlo.broadcast_in_dim %370, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x48xf32>
    %372 = stablehlo.multiply %364, %371 : tensor<4x1x48xf32>
    %373 = stablehlo.broadcast_in_dim %model.layers.1.pre_ff_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %374 = stablehlo.multiply %372, %373 : tensor<4x1x48xf32>  // model.layers.1.pre_ff_layernorm
    %375 = stablehlo.reshape %374 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %376 = stablehlo.dot_general %375, %model.layers.1.feed_forward.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<56x48xf32>) -> tensor<4x56xf32>
    %377 = stablehlo.reshape %376 : (tensor<4x56xf32>) -> tensor<4x1x56xf32>  // model.layers.1.feed_forward.gate_proj
    %378 = stablehlo.logistic %377 : tensor<4x1x56xf32>
    %379 = stablehlo.multiply %377, %378 : tensor<4x1x56xf32>  // model.layers.1.feed_forward.act_fn
    %380 = stablehlo.dot_general %375, %model.layers.1.feed_forward.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<56x48xf32>) -> tensor<4x56xf32>
    %381 = stablehlo.reshape %380 : (tensor<4x56xf32>) -> tensor<4x1x56xf32>  // model.layers.1.feed_forward.up_proj
    %382 = stablehlo.multiply %379, %381 : tensor<4x1x56xf32>
    %383 = stablehlo.reshape %382 : (tensor<4x1x56xf32>) -> tensor<4x56xf32>
    %384 = stablehlo.dot_general %383, %model.layers.1.feed_forward.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x56xf32>, tensor<48x56xf32>) -> tensor<4x48xf32>
    %385 = stablehlo.reshape %384 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.feed_forward.down_proj
    %386 = stablehlo.add %364, %385 : tensor<4x1x48xf32>  // model.layers.1
    %387 = stablehlo.multiply %386, %386 : tensor<4x1x48xf32>
    %388 = stablehlo.reduce(%387 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x48xf32>, tensor<f32>) -> tensor<4x1xf32>
    %389 = stablehlo.reshape %388 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %390 = stablehlo.multiply %389, %6 : tensor<4x1x1xf32>
    %391 = stablehlo.add %390, %8 : tensor<4x1x1xf32>
    %392 = stablehlo.rsqrt %391 : tensor<4x1x1xf32>
    %393 = stablehlo.broadcast_in_dim %392, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x48xf32>
    %394 = stablehlo.multiply %386, %393 : tensor<4x1x48xf32>
    %395 = stablehlo.broadcast_in_dim %model.layers.2.input_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %396 = stablehlo.multiply %394, %395 : tensor<4x1x48xf32>  // model.layers.2.input_layernorm
    %397 = stablehlo.reshape %396 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %398 = stablehlo.dot_general %397, %model.layers.2.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<48x48xf32>) -> tensor<4x48xf32>
    %399 = stablehlo.reshape %398 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.2.self_attn.q_proj
    %400 = stablehlo.reshape %399 : (tensor<4x1x48xf32>) -> tensor<4x1x4x12xf32>
    %401 = stablehlo.dot_general %397, %model.layers.2.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<24x48xf32>) -> tensor<4x24xf32>
    %402 = stablehlo.reshape %401 : (tensor<4x24xf32>) -> tensor<4x1x24xf32>  // model.layers.2.self_attn.k_proj
    %403 = stablehlo.reshape %402 : (tensor<4x1x24xf32>) -> tensor<4x1x2x12xf32>
    %404 = stablehlo.dot_general %397, %model.layers.2.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<24x48xf32>) -> tensor<4x24xf32>
    %405 = stablehlo.reshape %404 : (tensor<4x24xf32>) -> tensor<4x1x24xf32>  // model.layers.2.self_attn.v_proj
    %406 = stablehlo.reshape %405 : (tensor<4x1x24xf32>) -> tensor<4x1x2x12xf32>
    %407 = stablehlo.transpose %403, dims = [0, 2, 3, 1] : (tensor<4x1x2x12xf32>) -> tensor<4x2x12x1xf32>
    %408 = stablehlo.slice %407 [0:1, 0:2, 0:12, 0:1] : (tensor<4x2x12x1xf32>) -> tensor<1x2x12x1xf32>
    %409 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.keys, %408, %26, %26, %26, %28 : (tensor<4x2x12x256xf32>, tensor<1x2x12x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x12x256xf32>
    %410 = stablehlo.slice %407 [1:2, 0:2, 0:12, 0:1] : (tensor<4x2x12x1xf32>) -> tensor<1x2x12x1xf32>
    %411 = stablehlo.dynamic_update_slice %409, %410, %31, %26, %26, %33 : (tensor<4x2x12x256xf32>, tensor<1x2x12x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x12x256xf32>
    %412 = stablehlo.slice %407 [2:3, 0:2, 0:12, 0:1] : (tensor<4x2x12x1xf32>) -> tensor<1x2x12x1xf32>
    %413 = stablehlo.dynamic_update_slice %411, %412, %36, %26, %26, %38 : (tensor<4x2x12x256xf32>, tensor<1x2x12x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x12x256xf32>
    %414 = stablehlo.slice %407 [3:4, 0:2, 0:12, 0:1] : (tensor<4x2x12x1xf32>) -> tensor<1x2x12x1xf32>
    %415 = stablehlo.dynamic_update_slice %413, %414, %41, %26, %26, %43 : (tensor<4x2x12x256xf32>, tensor<1x2x12x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x12x256xf32>
    %416 = stablehlo.transpose %406, dims = [0, 2, 1, 3] : (tensor<4x1x2x12xf32>) -> tensor<4x2x1x12xf32>
    %417 = stablehlo.slice %416 [0:1, 0:2, 0:1, 0:12] : (tensor<4x2x1x12xf32>) -> tensor<1x2x1x12xf32>
    %418 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.values, %417, %26, %26, %28, %26 : (tensor<4x2x256x12xf32>, tensor<1x2x1x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x12xf32>
    %419 = stablehlo.slice %416 [1:2, 0:2, 0:1, 0:12] : (tensor<4x2x1x12xf32>) -> tensor<1x2x1x12xf32>
    %420 = stablehlo.dynamic_update_slice %418, %419, %31, %26, %33, %26 : (tensor<4x2x256x12xf32>, tensor<1x2x1x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x12xf32>
    %421 = stablehlo.slice %416 [2:3, 0:2, 0:1, 0:12] : (tensor<4x2x1x12xf32>) -> tensor<1x2x1x12xf32>
    %422 = stablehlo.dynamic_update_slice %420, %421, %36, %26, %38, %26 : (tensor<4x2x256x12xf32>, tensor<1x2x1x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x12xf32>
    %423 = stablehlo.slice %416 [3:4, 0:2, 0:1, 0:12] : (tensor<4x2x1x12xf32>) -> tensor<1x2x1x12xf32>
    %424 = stablehlo.dynamic_update_slice %422, %423, %41, %26, %43, %26 : (tensor<4x2x256x12xf32>, tensor<1x2x1x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x12xf32>
    %425 = stablehlo.reshape %400 : (tensor<4x1x4x12xf32>) -> tensor<4x1x2x2x12xf32>
    %426 = stablehlo.dot_general %425, %415, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x12xf32>, tensor<4x2x12x256xf32>) -> tensor<4x2x1x2x256xf32>
    %427 = stablehlo.multiply %426, %57 : tensor<4x2x1x2x256xf32>
    %428 = stablehlo.select %73, %427, %72 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %429 = stablehlo.reduce(%428 init: %75) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %430 = stablehlo.reshape %429 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %431 = stablehlo.broadcast_in_dim %430, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %432 = stablehlo.subtract %428, %431 : tensor<4x2x1x2x256xf32>
    %433 = stablehlo.exponential %432 : tensor<4x2x1x2x256xf32>
    %434 = stablehlo.reduce(%433 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %435 = stablehlo.reshape %434 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %436 = stablehlo.broadcast_in_dim %435, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %437 = stablehlo.divide %433, %436 : tensor<4x2x1x2x256xf32>
    %438 = stablehlo.dot_general %437, %424, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x12xf32>) -> tensor<4x2x1x2x12xf32>
    %439 = stablehlo.transpose %438, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %440 = stablehlo.reshape %439 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x48xf32>
    %441 = stablehlo.reshape %440 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %442 = stablehlo.dot_general %441, %model.layers.2.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<48x48xf32>) -> tensor<4x48xf32>
    %443 = stablehlo.reshape %442 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.2.self_attn.o_proj
    %444 = stablehlo.add %386, %443 : tensor<4x1x48xf32>
    %445 = stablehlo.multiply %444, %444 : tensor<4x1x48xf32>
    %446 = stablehlo.reduce(%445 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x48xf32>, tensor<f32>) -> tensor<4x1xf32>
    %447 = stablehlo.reshape %446 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %448 = stablehlo.multiply %447, %6 : tensor<4x1x1xf32>
    %449 = stablehlo.add %448, %8 : tensor<4x1x1xf32>
    %450 = stablehlo.rsqrt %449 : tensor<4x1x1xf32>
    %451 = stablehlo.broadcast_in_dim %450, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x48xf32>
    %452 = stablehlo.multiply %444, %451 : tensor<4x1x48xf32>
    %453 = stablehlo.broadcast_in_dim %model.layers.2.pre_ff_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %454 = stablehlo.multiply %452, %453 : tensor<4x1x48xf32>  // model.layers.2.pre_ff_layernorm
    %455 = stablehlo.reshape %454 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %456 = stablehlo.dot_general %455, %model.layers.2.feed_forward.router.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<5x48xf32>) -> tensor<4x5xf32>
    %457 = stablehlo.reshape %456 : (tensor<4x5xf32>) -> tensor<4x1x5xf32>  // model.layers.2.feed_forward.router
    %458 = stablehlo.reduce(%457 init: %75) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %459 = stablehlo.reshape %458 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %460 = stablehlo.broadcast_in_dim %459, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %461 = stablehlo.subtract %457, %460 : tensor<4x1x5xf32>
    %462 = stablehlo.exponential %461 : tensor<4x1x5xf32>
    %463 = stablehlo.reduce(%462 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %464 = stablehlo.reshape %463 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %465 = stablehlo.broadcast_in_dim %464, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %466 = stablehlo.divide %462, %465 : tensor<4x1x5xf32>
    %467 = stablehlo.reshape %457 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %468 = stablehlo.reshape %457 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %469 = stablehlo.broadcast_in_dim %468, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x5x5xf32>
    %470 = stablehlo.broadcast_in_dim %467, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x5xf32>
    %471 = stablehlo.compare GT, %469, %470 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %472 = stablehlo.compare EQ, %469, %470 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %473 = stablehlo.and %472, %125 : tensor<4x1x5x5xi1>
    %474 = stablehlo.or %471, %473 : tensor<4x1x5x5xi1>
    %475 = stablehlo.select %474, %129, %130 : (tensor<4x1x5x5xi1>, tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xf32>
    %476 = stablehlo.reduce(%475 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x5x5xf32>, tensor<f32>) -> tensor<4x1x5xf32>
    %477 = stablehlo.reshape %476 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %478 = stablehlo.broadcast_in_dim %477, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %479 = stablehlo.compare EQ, %478, %138 : (tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xi1>
    %480 = stablehlo.select %479, %141, %142 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %481 = stablehlo.reduce(%480 init: %75) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %482 = stablehlo.reshape %481 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %483 = stablehlo.reshape %466 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %484 = stablehlo.broadcast_in_dim %483, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %485 = stablehlo.select %479, %484, %142 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %486 = stablehlo.reduce(%485 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %487 = stablehlo.reshape %482 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2xf32>
    %488 = stablehlo.convert %487 : (tensor<4x1x2xf32>) -> tensor<4x1x2xi32>
    %489 = stablehlo.reshape %454 : (tensor<4x1x48xf32>) -> tensor<4x1x1x48xf32>
    %490 = stablehlo.broadcast_in_dim %489, dims = [0, 1, 2, 3] : (tensor<4x1x1x48xf32>) -> tensor<4x1x2x48xf32>
    %491 = stablehlo.reshape %490 : (tensor<4x1x2x48xf32>) -> tensor<8x48xf32>
    %492 = stablehlo.reshape %488 : (tensor<4x1x2xi32>) -> tensor<8xi32>
    %493 = stablehlo.reshape %492 : (tensor<8xi32>) -> tensor<8x1xi32>
    %494 = "stablehlo.gather"(%model.layers.2.feed_forward.experts.gate_proj, %493) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 56, 48>}> : (tensor<5x56x48xf32>, tensor<8x1xi32>) -> tensor<8x56x48xf32>
    %495 = stablehlo.dot_general %491, %494, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x48xf32>, tensor<8x56x48xf32>) -> tensor<8x56xf32>
    %496 = stablehlo.reshape %495 : (tensor<8x56xf32>) -> tensor<4x1x2x56xf32>
    %497 = "stablehlo.gather"(%model.layers.2.feed_forward.experts.up_proj, %493) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 56, 48>}> : (tensor<5x56x48xf32>, tensor<8x1xi32>) -> tensor<8x56x48xf32>
    %498 = stablehlo.dot_general %491, %497, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x48xf32>, tensor<8x56x48xf32>) -> tensor<8x56xf32>
    %499 = stablehlo.reshape %498 : (tensor<8x56xf32>) -> tensor<4x1x2x56xf32>
    %500 = stablehlo.logistic %496 : tensor<4x1x2x56xf32>
    %501 = stablehlo.multiply %496, %500 : tensor<4x1x2x56xf32>
    %502 = stablehlo.multiply %501, %499 : tensor<4x1x2x56xf32>
    %503 = stablehlo.reshape %502 : (tensor<4x1x2x56xf32>) -> tensor<8x56xf32>
    %504 = "stablehlo.gather"(%model.layers.2.feed_forward.experts.down_proj, %493) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 56>}> : (tensor<5x48x56xf32>, tensor<8x1xi32>) -> tensor<8x48x56xf32>
    %505 = stablehlo.dot_general %503, %504, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x56xf32>, tensor<8x48x56xf32>) -> tensor<8x48xf32>
    %506 = stablehlo.reshape %505 : (tensor<8x48xf32>) -> tensor<4x1x2x48xf32>
    %507 = stablehlo.reshape %486 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %508 = stablehlo.broadcast_in_dim %507, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x48xf32>
    %509 = stablehlo.multiply %506, %508 : tensor<4x1x2x48xf32>
    %510 = stablehlo.reduce(%509 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x48xf32>, tensor<f32>) -> tensor<4x1x48xf32>
    %511 = stablehlo.reshape %510 : (tensor<4x1x48xf32>) -> tensor<4x1x1x48xf32>
    %512 = stablehlo.reshape %511 : (tensor<4x1x1x48xf32>) -> tensor<4x1x48xf32>  // model.layers.2.feed_forward.experts
    %513 = stablehlo.add %444, %512 : tensor<4x1x48xf32>  // model.layers.2
    %514 = stablehlo.multiply %513, %513 : tensor<4x1x48xf32>
    %515 = stablehlo.reduce(%514 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x48xf32>, tensor<f32>) -> tensor<4x1xf32>
    %516 = stablehlo.reshape %515 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %517 = stablehlo.multiply %516, %6 : tensor<4x1x1xf32>
    %518 = stablehlo.add %517, %8 : tensor<4x1x1xf32>
    %519 = stablehlo.rsqrt %518 : tensor<4x1x1xf32>
    %520 = stablehlo.broadcast_in_dim %519, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x48xf32>
    %521 = stablehlo.multiply %513, %520 : tensor<4x1x48xf32>
    %522 = stablehlo.broadcast_in_dim %model.final_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %523 = stablehlo.multiply %521, %522 : tensor<4x1x48xf32>  // model.final_layernorm
    %524 = stablehlo.reshape %523 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %525 = stablehlo.dot_general %524, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<311x48xf32>) -> tensor<4x311xf32>
    %526 = stablehlo.reshape %525 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %526, %45, %54, %209, %351, %415, %424 : tensor<4x1x311xf32>, tensor<4x2x12x256xf32>, tensor<4x2x256x12xf32>, tensor<4x2x144xf32>, tensor<4x144x10xf32>, tensor<4x2x12x256xf32>, tensor<4x2x256x12xf32>
  }
}
