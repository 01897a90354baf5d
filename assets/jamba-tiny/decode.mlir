module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x48xf32>,
    %tokens: tensor<1x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<48xf32>,
    %model.layers.0.self_attn.q_proj.weight: tensor<48x48xf32>,
    %model.layers.0.self_attn.k_proj.weight: tensor<24x48xf32>,
    %model.layers.0.self_attn.v_proj.weight: tensor<24x48xf32>,
    %start: tensor<1xi32>,
    %model.layers.0.self_attn.keys: tensor<1x2x12x256xf32> {iree.abi.output = 1 : index},
    %model.layers.0.self_attn.values: tensor<1x2x256x12xf32> {iree.abi.output = 2 : index},
    %model.layers.0.self_attn.o_proj.weight: tensor<48x48xf32>,
    %model.layers.0.pre_ff_layernorm.weight: tensor<48xf32>,
    %model.layers.0.feed_forward.router.weight: tensor<5x48xf32>,
    %model.layers.0.feed_forward.experts.gate_proj: tensor<5x56x48xf32>,
    %model.layers.0.feed_forward.experts.up_proj: tensor<5x56x48xf32>,
    %model.layers.0.feed_forward.experts.down_proj: tensor<5x48x56xf32>,
    %model.layers.1.input_layernorm.weight: tensor<48xf32>,
    %model.layers.1.mamba.in_proj.weight: tensor<288x48xf32>,
    %model.layers.1.mamba.in_proj.bias: tensor<288xf32>,
    %model.layers.1.mamba.conv1d.history: tensor<1x2x144xf32>,
    %extent: tensor<1xi32>,
    %model.layers.1.mamba.conv1d.weight: tensor<144x1x3xf32>,
    %model.layers.1.mamba.conv1d.bias: tensor<144xf32>,
    %model.layers.1.mamba.x_proj.weight: tensor<27x144xf32>,
    %model.layers.1.mamba.dt_layernorm.weight: tensor<7xf32>,
    %model.layers.1.mamba.b_layernorm.weight: tensor<10xf32>,
    %model.layers.1.mamba.c_layernorm.weight: tensor<10xf32>,
    %model.layers.1.mamba.dt_proj.weight: tensor<144x7xf32>,
    %model.layers.1.mamba.dt_proj.bias: tensor<144xf32>,
    %model.layers.1.mamba.A_log: tensor<144x10xf32>,
    %model.layers.1.mamba.recurrent: tensor<1x144x10xf32>,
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
    %model.layers.2.self_attn.keys: tensor<1x2x12x256xf32> {iree.abi.output = 5 : index},
    %model.layers.2.self_attn.values: tensor<1x2x256x12xf32> {iree.abi.output = 6 : index},
    %model.layers.2.self_attn.o_proj.weight: tensor<48x48xf32>,
    %model.layers.2.pre_ff_layernorm.weight: tensor<48xf32>,
    %model.layers.2.feed_forward.router.weight: tensor<5x48xf32>,
    %model.layers.2.feed_forward.experts.gate_proj: tensor<5x56x48xf32>,
    %model.layers.2.feed_forward.experts.up_proj: tensor<5x56x48xf32>,
    %model.layers.2.feed_forward.experts.down_proj: tensor<5x48x56xf32>,
    %model.final_layernorm.weight: tensor<48xf32>,
    %lm_head.weight: tensor<311x48xf32>
  ) -> (tensor<1x1x311xf32>, tensor<1x2x12x256xf32>, tensor<1x2x256x12xf32>, tensor<1x2x144xf32>, tensor<1x144x10xf32>, tensor<1x2x12x256xf32>, tensor<1x2x256x12xf32>) {
    %0 = "stablehlo.gather"(%model.embed_tokens.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48>}> : (tensor<311x48xf32>, tensor<1x1xi32>) -> tensor<1x48xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.embed_tokens
    %2 = stablehlo.multiply %1, %1 : tensor<1x1x48xf32>
    %3 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %4 = stablehlo.reduce(%2 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<1x1xf32>
    %5 = stablehlo.reshape %4 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %6 = stablehlo.constant dense<2.08333340e-2> : tensor<1x1x1xf32>
    %7 = stablehlo.multiply %5, %6 : tensor<1x1x1xf32>
    %8 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x1xf32>
    %9 = stablehlo.add %7, %8 : tensor<1x1x1xf32>
    %10 = stablehlo.rsqrt %9 : tensor<1x1x1xf32>
    %11 = stablehlo.broadcast_in_dim %10, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x48xf32>
    %12 = stablehlo.multiply %1, %11 : tensor<1x1x48xf32>
    %13 = stablehlo.broadcast_in_dim %model.layers.0.input_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %14 = stablehlo.multiply %12, %13 : tensor<1x1x48xf32>  // model.layers.0.input_layernorm
    %15 = stablehlo.reshape %14 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %16 = stablehlo.dot_general %model.layers.0.self_attn.q_proj.weight, %15, contracting_dims = [1] x [1] : (tensor<48x48xf32>, tensor<1x48xf32>) -> tensor<48x1xf32>
    %17 = stablehlo.transpose %16, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %18 = stablehlo.reshape %17 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.0.self_attn.q_proj
    %19 = stablehlo.reshape %18 : (tensor<1x1x48xf32>) -> tensor<1x1x4x12xf32>
    %20 = stablehlo.dot_general %model.layers.0.self_attn.k_proj.weight, %15, contracting_dims = [1] x [1] : (tensor<24x48xf32>, tensor<1x48xf32>) -> tensor<24x1xf32>
    %21 = stablehlo.transpose %20, dims = [1, 0] : (tensor<24x1xf32>) -> tensor<1x24xf32>
    %22 = stablehlo.reshape %21 : (tensor<1x24xf32>) -> tensor<1x1x24xf32>  // model.layers.0.self_attn.k_proj
    %23 = stablehlo.reshape %22 : (tensor<1x1x24xf32>) -> tensor<1x1x2x12xf32>
    %24 = stablehlo.dot_general %model.layers.0.self_attn.v_proj.weight, %15, contracting_dims = [1] x [1] : (tensor<24x48xf32>, tensor<1x48xf32>) -> tensor<24x1xf32>
    %25 = stablehlo.transpose %24, dims = [1, 0] : (tensor<24x1xf32>) -> tensor<1x24xf32>
    %26 = stablehlo.reshape %25 : (tensor<1x24xf32>) -> tensor<1x1x24xf32>  // model.layers.0.self_attn.v_proj
    %27 = stablehlo.reshape %26 : (tensor<1x1x24xf32>) -> tensor<1x1x2x12xf32>
    %28 = stablehlo.transpose %23, dims = [0, 2, 3, 1] : (tensor<1x1x2x12xf32>) -> tensor<1x2x12x1xf32>
    %29 = stablehlo.constant dense<0> : tensor<i32>
    %30 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %31 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %28, %29, %29, %29, %30 : (tensor<1x2x12x256xf32>, tensor<1x2x12x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x12x256xf32>
    %32 = stablehlo.transpose %27, dims = [0, 2, 1, 3] : (tensor<1x1x2x12xf32>) -> tensor<1x2x1x12xf32>
    %33 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %32, %29, %29, %30, %29 : (tensor<1x2x256x12xf32>, tensor<1x2x1x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x12xf32>
    %34 = stablehlo.reshape %19 : (tensor<1x1x4x12xf32>) -> tensor<1x1x2x2x12xf32>
    %35 = stablehlo.dot_general %34, %31, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x12xf32>, tensor<1x2x12x256xf32>) -> tensor<1x2x1x2x256xf32>
    %36 = stablehlo.constant dense<2.88675129e-1> : tensor<1x2x1x2x256xf32>
    %37 = stablehlo.multiply %35, %36 : tensor<1x2x1x2x256xf32>
    %38 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %39 = stablehlo.iota dim = 0 : tensor<1xi32>
    %40 = stablehlo.broadcast_in_dim %39, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %41 = stablehlo.add %38, %40 : tensor<1x1xi32>
    %42 = stablehlo.reshape %41 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %43 = stablehlo.iota dim = 0 : tensor<256xi32>
    %44 = stablehlo.broadcast_in_dim %42, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %45 = stablehlo.broadcast_in_dim %43, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %46 = stablehlo.subtract %44, %45 : tensor<1x1x256xi32>
    %47 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %48 = stablehlo.compare GE, %46, %47 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %49 = stablehlo.reshape %48 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %50 = stablehlo.reshape %49 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %51 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %52 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %53 = stablehlo.select %52, %37, %51 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %54 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %55 = stablehlo.reduce(%53 init: %54) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %56 = stablehlo.reshape %55 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %57 = stablehlo.broadcast_in_dim %56, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %58 = stablehlo.subtract %53, %57 : tensor<1x2x1x2x256xf32>
    %59 = stablehlo.exponential %58 : tensor<1x2x1x2x256xf32>
    %60 = stablehlo.reduce(%59 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %61 = stablehlo.reshape %60 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %62 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %63 = stablehlo.divide %59, %62 : tensor<1x2x1x2x256xf32>
    %64 = stablehlo.dot_general %63, %33, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x12xf32>) -> tensor<1x2x1x2x12xf32>
    %65 = stablehlo.transpose %64, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %66 = stablehlo.reshape %65 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x48xf32>
    %67 = stablehlo.reshape %66 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %68 = stablehlo.dot_general %model.layers.0.self_attn.o_proj.weight, %67, contracting_dims = [1] x [1] : (tensor<48x48xf32>, tensor<1x48xf32>) -> tensor<48x1xf32>
    %69 = stablehlo.transpose %68, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %70 = stablehlo.reshape %69 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.0.self_attn.o_proj
    %71 = stablehlo.add %1, %70 : tensor<1x1x48xf32>
    %72 = stablehlo.multiply %71, %71 : tensor<1x1x48xf32>
    %73 = stablehlo.reduce(%72 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<1x1xf32>
    %74 = stablehlo.reshape %73 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %75 = stablehlo.multiply %74, %6 : tensor<1x1x1xf32>
    %76 = stablehlo.add %75, %8 : tensor<1x1x1xf32>
    %77 = stablehlo.rsqrt %76 : tensor<1x1x1xf32>
    %78 = stablehlo.broadcast_in_dim %77, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x48xf32>
    %79 = stablehlo.multiply %71, %78 : tensor<1x1x48xf32>
    %80 = stablehlo.broadcast_in_dim %model.layers.0.pre_ff_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %81 = stablehlo.multiply %79, %80 : tensor<1x1x48xf32>  // model.layers.0.pre_ff_layernorm
    %82 = stablehlo.reshape %81 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %83 = stablehlo.dot_general %model.layers.0.feed_forward.router.weight, %82, contracting_dims = [1] x [1] : (tensor<5x48xf32>, tensor<1x48xf32>) -> tensor<5x1xf32>
    %84 = stablehlo.transpose %83, dims = [1, 0] : (tensor<5x1xf32>) -> tensor<1x5xf32>
    %85 = stablehlo.reshape %84 : (tensor<1x5xf32>) -> tensor<1x1x5xf32>  // model.layers.0.feed_forward.router
    %86 = stablehlo.reduce(%85 init: %54) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %87 = stablehlo.reshape %86 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %88 = stablehlo.broadcast_in_dim %87, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %89 = stablehlo.subtract %85, %88 : tensor<1x1x5xf32>
    %90 = stablehlo.exponential %89 : tensor<1x1x5xf32>
    %91 = stablehlo.reduce(%90 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %92 = stablehlo.reshape %91 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %93 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %94 = stablehlo.divide %90, %93 : tensor<1x1x5xf32>
    %95 = stablehlo.reshape %85 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %96 = stablehlo.reshape %85 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %97 = stablehlo.iota dim = 0 : tensor<5xi32>
    %98 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x5x5xf32>
    %99 = stablehlo.broadcast_in_dim %95, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xf32>) -> tensor<1x1x5x5xf32>
    %100 = stablehlo.compare GT, %98, %99 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %101 = stablehlo.compare EQ, %98, %99 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %102 = stablehlo.reshape %97 : (tensor<5xi32>) -> tensor<5x1xi32>
    %103 = stablehlo.broadcast_in_dim %97, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %104 = stablehlo.broadcast_in_dim %102, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %105 = stablehlo.compare LT, %103, %104 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %106 = stablehlo.broadcast_in_dim %105, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<1x1x5x5xi1>
    %107 = stablehlo.and %101, %106 : tensor<1x1x5x5xi1>
    %108 = stablehlo.or %100, %107 : tensor<1x1x5x5xi1>
    %109 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %110 = stablehlo.broadcast_in_dim %109, dims = [] : (tensor<f32>) -> tensor<1x1x5x5xf32>
    %111 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x5x5xf32>
    %112 = stablehlo.select %108, %110, %111 : (tensor<1x1x5x5xi1>, tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xf32>
    %113 = stablehlo.reduce(%112 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x5x5xf32>, tensor<f32>) -> tensor<1x1x5xf32>
    %114 = stablehlo.reshape %113 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %115 = stablehlo.iota dim = 0 : tensor<2xi32>
    %116 = stablehlo.convert %115 : (tensor<2xi32>) -> tensor<2xf32>
    %117 = stablehlo.reshape %116 : (tensor<2xf32>) -> tensor<2x1xf32>
    %118 = stablehlo.broadcast_in_dim %114, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %119 = stablehlo.broadcast_in_dim %117, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<1x1x2x5xf32>
    %120 = stablehlo.compare EQ, %118, %119 : (tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xi1>
    %121 = stablehlo.convert %97 : (tensor<5xi32>) -> tensor<5xf32>
    %122 = stablehlo.broadcast_in_dim %121, dims = [3] : (tensor<5xf32>) -> tensor<1x1x2x5xf32>
    %123 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x2x5xf32>
    %124 = stablehlo.select %120, %122, %123 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %125 = stablehlo.reduce(%124 init: %54) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %126 = stablehlo.reshape %125 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %127 = stablehlo.reshape %94 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %128 = stablehlo.broadcast_in_dim %127, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %129 = stablehlo.select %120, %128, %123 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %130 = stablehlo.reduce(%129 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %131 = stablehlo.reshape %126 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2xf32>
    %132 = stablehlo.convert %131 : (tensor<1x1x2xf32>) -> tensor<1x1x2xi32>
    %133 = stablehlo.reshape %81 : (tensor<1x1x48xf32>) -> tensor<1x1x1x48xf32>
    %134 = stablehlo.broadcast_in_dim %133, dims = [0, 1, 2, 3] : (tensor<1x1x1x48xf32>) -> tensor<1x1x2x48xf32>
    %135 = stablehlo.reshape %134 : (tensor<1x1x2x48xf32>) -> tensor<2x48xf32>
    %136 = stablehlo.reshape %132 : (tensor<1x1x2xi32>) -> tensor<2xi32>
    %137 = stablehlo.reshape %136 : (tensor<2xi32>) -> tensor<2x1xi32>
    %138 = "stablehlo.gather"(%model.layers.0.feed_forward.experts.gate_proj, %137) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 56, 48>}> : (tensor<5x56x48xf32>, tensor<2x1xi32>) -> tensor<2x56x48xf32>
    %139 = stablehlo.optimization_barrier %138 : tensor<2x56x48xf32>
    %140 = stablehlo.dot_general %135, %139, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x48xf32>, tensor<2x56x48xf32>) -> tensor<2x56xf32>
    %141 = stablehlo.reshape %140 : (tensor<2x56xf32>) -> tensor<1x1x2x56xf32>
    %142 = "stablehlo.gather"(%model.layers.0.feed_forward.experts.up_proj, %137) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 56, 48>}> : (tensor<5x56x48xf32>, tensor<2x1xi32>) -> tensor<2x56x48xf32>
    %143 = stablehlo.optimization_barrier %142 : tensor<2x56x48xf32>
    %144 = stablehlo.dot_general %135, %143, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x48xf32>, tensor<2x56x48xf32>) -> tensor<2x56xf32>
    %145 = stablehlo.reshape %144 : (tensor<2x56xf32>) -> tensor<1x1x2x56xf32>
    %146 = stablehlo.logistic %141 : tensor<1x1x2x56xf32>
    %147 = stablehlo.multiply %141, %146 : tensor<1x1x2x56xf32>
    %148 = stablehlo.multiply %147, %145 : tensor<1x1x2x56xf32>
    %149 = stablehlo.reshape %148 : (tensor<1x1x2x56xf32>) -> tensor<2x56xf32>
    %150 = "stablehlo.gather"(%model.layers.0.feed_forward.experts.down_proj, %137) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 56>}> : (tensor<5x48x56xf32>, tensor<2x1xi32>) -> tensor<2x48x56xf32>
    %151 = stablehlo.optimization_barrier %150 : tensor<2x48x56xf32>
    %152 = stablehlo.dot_general %149, %151, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x56xf32>, tensor<2x48x56xf32>) -> tensor<2x48xf32>
    %153 = stablehlo.reshape %152 : (tensor<2x48xf32>) -> tensor<1x1x2x48xf32>
    %154 = stablehlo.reshape %130 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %155 = stablehlo.broadcast_in_dim %154, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x48xf32>
    %156 = stablehlo.multiply %153, %155 : tensor<1x1x2x48xf32>
    %157 = stablehlo.reduce(%156 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2x48xf32>, tensor<f32>) -> tensor<1x1x48xf32>
    %158 = stablehlo.reshape %157 : (tensor<1x1x48xf32>) -> tensor<1x1x1x48xf32>
    %159 = stablehlo.reshape %158 : (tensor<1x1x1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.0.feed_forward.experts
    %160 = stablehlo.add %71, %159 : tensor<1x1x48xf32>  // model.layers.0
    %161 = stablehlo.multiply %160, %160 : tensor<1x1x48xf32>
    %162 = stablehlo.reduce(%161 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<1x1xf32>
    %163 = stablehlo.reshape %162 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %164 = stablehlo.multiply %163, %6 : tensor<1x1x1xf32>
    %165 = stablehlo.add %164, %8 : tensor<1x1x1xf32>
    %166 = stablehlo.rsqrt %165 : tensor<1x1x1xf32>
    %167 = stablehlo.broadcast_in_dim %166, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x48xf32>
    %168 = stablehlo.multiply %160, %167 : tensor<1x1x48xf32>
    %169 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %170 = stablehlo.multiply %168, %169 : tensor<1x1x48xf32>  // model.layers.1.input_layernorm
    %171 = stablehlo.reshape %170 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %172 = stablehlo.dot_general %model.layers.1.mamba.in_proj.weight, %171, contracting_dims = [1] x [1] : (tensor<288x48xf32>, tensor<1x48xf32>) -> tensor<288x1xf32>
    %173 = stablehlo.transpose %172, dims = [1, 0] : (tensor<288x1xf32>) -> tensor<1x288xf32>
    %174 = stablehlo.reshape %173 : (tensor<1x288xf32>) -> tensor<1x1x288xf32>
    %175 = stablehlo.broadcast_in_dim %model.layers.1.mamba.in_proj.bias, dims = [2] : (tensor<288xf32>) -> tensor<1x1x288xf32>
    %176 = stablehlo.add %174, %175 : tensor<1x1x288xf32>  // model.layers.1.mamba.in_proj
    %177 = stablehlo.slice %176 [0:1, 0:1, 0:144] : (tensor<1x1x288xf32>) -> tensor<1x1x144xf32>
    %178 = stablehlo.slice %176 [0:1, 0:1, 144:288] : (tensor<1x1x288xf32>) -> tensor<1x1x144xf32>
    %179 = stablehlo.concatenate %model.layers.1.mamba.conv1d.history, %177, dim = 1 : (tensor<1x2x144xf32>, tensor<1x1x144xf32>) -> tensor<1x3x144xf32>
    %180 = stablehlo.subtract %extent, %start : tensor<1xi32>
    %181 = stablehlo.constant dense<1> : tensor<1xi32>
    %182 = stablehlo.minimum %180, %181 : tensor<1xi32>
    %183 = stablehlo.constant dense<3> : tensor<1xi32>
    %184 = stablehlo.multiply %39, %183 : tensor<1xi32>
    %185 = stablehlo.add %184, %182 : tensor<1xi32>
    %186 = stablehlo.reshape %179 : (tensor<1x3x144xf32>) -> tensor<3x144xf32>
    %187 = stablehlo.reshape %185 : (tensor<1xi32>) -> tensor<1x1xi32>
    %188 = stablehlo.broadcast_in_dim %187, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x2xi32>
    %189 = stablehlo.broadcast_in_dim %115, dims = [1] : (tensor<2xi32>) -> tensor<1x2xi32>
    %190 = stablehlo.add %188, %189 : tensor<1x2xi32>
    %191 = stablehlo.reshape %190 : (tensor<1x2xi32>) -> tensor<2x1xi32>
    %192 = "stablehlo.gather"(%186, %191) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 144>}> : (tensor<3x144xf32>, tensor<2x1xi32>) -> tensor<2x144xf32>
    %193 = stablehlo.reshape %192 : (tensor<2x144xf32>) -> tensor<1x2x144xf32>
    %194 = stablehlo.reshape %model.layers.1.mamba.conv1d.weight : (tensor<144x1x3xf32>) -> tensor<144x3xf32>
    %195 = stablehlo.slice %179 [0:1, 0:1, 0:144] : (tensor<1x3x144xf32>) -> tensor<1x1x144xf32>
    %196 = stablehlo.slice %194 [0:144, 0:1] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %197 = stablehlo.reshape %196 : (tensor<144x1xf32>) -> tensor<144xf32>
    %198 = stablehlo.broadcast_in_dim %197, dims = [2] : (tensor<144xf32>) -> tensor<1x1x144xf32>
    %199 = stablehlo.multiply %195, %198 : tensor<1x1x144xf32>
    %200 = stablehlo.slice %179 [0:1, 1:2, 0:144] : (tensor<1x3x144xf32>) -> tensor<1x1x144xf32>
    %201 = stablehlo.slice %194 [0:144, 1:2] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %202 = stablehlo.reshape %201 : (tensor<144x1xf32>) -> tensor<144xf32>
    %203 = stablehlo.broadcast_in_dim %202, dims = [2] : (tensor<144xf32>) -> tensor<1x1x144xf32>
    %204 = stablehlo.multiply %200, %203 : tensor<1x1x144xf32>
    %205 = stablehlo.add %199, %204 : tensor<1x1x144xf32>
    %206 = stablehlo.slice %179 [0:1, 2:3, 0:144] : (tensor<1x3x144xf32>) -> tensor<1x1x144xf32>
    %207 = stablehlo.slice %194 [0:144, 2:3] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %208 = stablehlo.reshape %207 : (tensor<144x1xf32>) -> tensor<144xf32>
    %209 = stablehlo.broadcast_in_dim %208, dims = [2] : (tensor<144xf32>) -> tensor<1x1x144xf32>
    %210 = stablehlo.multiply %206, %209 : tensor<1x1x144xf32>
    %211 = stablehlo.add %205, %210 : tensor<1x1x144xf32>
    %212 = stablehlo.broadcast_in_dim %model.layers.1.mamba.conv1d.bias, dims = [2] : (tensor<144xf32>) -> tensor<1x1x144xf32>
    %213 = stablehlo.add %211, %212 : tensor<1x1x144xf32>
    %214 = stablehlo.logistic %213 : tensor<1x1x144xf32>
    %215 = stablehlo.multiply %213, %214 : tensor<1x1x144xf32>
    %216 = stablehlo.reshape %215 : (tensor<1x1x144xf32>) -> tensor<1x144xf32>
    %217 = stablehlo.dot_general %model.layers.1.mamba.x_proj.weight, %216, contracting_dims = [1] x [1] : (tensor<27x144xf32>, tensor<1x144xf32>) -> tensor<27x1xf32>
    %218 = stablehlo.transpose %217, dims = [1, 0] : (tensor<27x1xf32>) -> tensor<1x27xf32>
    %219 = stablehlo.reshape %218 : (tensor<1x27xf32>) -> tensor<1x1x27xf32>  // model.layers.1.mamba.x_proj
    %220 = stablehlo.slice %219 [0:1, 0:1, 0:7] : (tensor<1x1x27xf32>) -> tensor<1x1x7xf32>
    %221 = stablehlo.slice %219 [0:1, 0:1, 7:17] : (tensor<1x1x27xf32>) -> tensor<1x1x10xf32>
    %222 = stablehlo.slice %219 [0:1, 0:1, 17:27] : (tensor<1x1x27xf32>) -> tensor<1x1x10xf32>
    %223 = stablehlo.multiply %220, %220 : tensor<1x1x7xf32>
    %224 = stablehlo.reduce(%223 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x7xf32>, tensor<f32>) -> tensor<1x1xf32>
    %225 = stablehlo.reshape %224 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %226 = stablehlo.constant dense<1.42857149e-1> : tensor<1x1x1xf32>
    %227 = stablehlo.multiply %225, %226 : tensor<1x1x1xf32>
    %228 = stablehlo.add %227, %8 : tensor<1x1x1xf32>
    %229 = stablehlo.rsqrt %228 : tensor<1x1x1xf32>
    %230 = stablehlo.broadcast_in_dim %229, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x7xf32>
    %231 = stablehlo.multiply %220, %230 : tensor<1x1x7xf32>
    %232 = stablehlo.broadcast_in_dim %model.layers.1.mamba.dt_layernorm.weight, dims = [2] : (tensor<7xf32>) -> tensor<1x1x7xf32>
    %233 = stablehlo.multiply %231, %232 : tensor<1x1x7xf32>  // model.layers.1.mamba.dt_layernorm
    %234 = stablehlo.multiply %221, %221 : tensor<1x1x10xf32>
    %235 = stablehlo.reduce(%234 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x10xf32>, tensor<f32>) -> tensor<1x1xf32>
    %236 = stablehlo.reshape %235 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %237 = stablehlo.constant dense<1.00000001e-1> : tensor<1x1x1xf32>
    %238 = stablehlo.multiply %236, %237 : tensor<1x1x1xf32>
    %239 = stablehlo.add %238, %8 : tensor<1x1x1xf32>
    %240 = stablehlo.rsqrt %239 : tensor<1x1x1xf32>
    %241 = stablehlo.broadcast_in_dim %240, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x10xf32>
    %242 = stablehlo.multiply %221, %241 : tensor<1x1x10xf32>
    %243 = stablehlo.broadcast_in_dim %model.layers.1.mamba.b_layernorm.weight, dims = [2] : (tensor<10xf32>) -> tensor<1x1x10xf32>
    %244 = stablehlo.multiply %242, %243 : tensor<1x1x10xf32>  // model.layers.1.mamba.b_layernorm
    %245 = stablehlo.multiply %222, %222 : tensor<1x1x10xf32>
    %246 = stablehlo.reduce(%245 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x10xf32>, tensor<f32>) -> tensor<1x1xf32>
    %247 = stablehlo.reshape %246 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %248 = stablehlo.multiply %247, %237 : tensor<1x1x1xf32>
    %249 = stablehlo.add %248, %8 : tensor<1x1x1xf32>
    %250 = stablehlo.rsqrt %249 : tensor<1x1x1xf32>
    %251 = stablehlo.broadcast_in_dim %250, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x10xf32>
    %252 = stablehlo.multiply %222, %251 : tensor<1x1x10xf32>
    %253 = stablehlo.broadcast_in_dim %model.layers.1.mamba.c_layernorm.weight, dims = [2] : (tensor<10xf32>) -> tensor<1x1x10xf32>
    %254 = stablehlo.multiply %252, %253 : tensor<1x1x10xf32>  // model.layers.1.mamba.c_layernorm
    %255 = stablehlo.reshape %233 : (tensor<1x1x7xf32>) -> tensor<1x7xf32>
    %256 = stablehlo.dot_general %model.layers.1.mamba.dt_proj.weight, %255, contracting_dims = [1] x [1] : (tensor<144x7xf32>, tensor<1x7xf32>) -> tensor<144x1xf32>
    %257 = stablehlo.transpose %256, dims = [1, 0] : (tensor<144x1xf32>) -> tensor<1x144xf32>
    %258 = stablehlo.reshape %257 : (tensor<1x144xf32>) -> tensor<1x1x144xf32>
    %259 = stablehlo.broadcast_in_dim %model.layers.1.mamba.dt_proj.bias, dims = [2] : (tensor<144xf32>) -> tensor<1x1x144xf32>
    %260 = stablehlo.add %258, %259 : tensor<1x1x144xf32>
    %261 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x144xf32>
    %262 = stablehlo.maximum %260, %261 : tensor<1x1x144xf32>
    %263 = stablehlo.abs %260 : tensor<1x1x144xf32>
    %264 = stablehlo.negate %263 : tensor<1x1x144xf32>
    %265 = stablehlo.exponential %264 : tensor<1x1x144xf32>
    %266 = stablehlo.log_plus_one %265 : tensor<1x1x144xf32>
    %267 = stablehlo.add %262, %266 : tensor<1x1x144xf32>
    %268 = stablehlo.exponential %model.layers.1.mamba.A_log : tensor<144x10xf32>
    %269 = stablehlo.negate %268 : tensor<144x10xf32>
    %270 = stablehlo.reshape %extent : (tensor<1xi32>) -> tensor<1x1xi32>
    %271 = stablehlo.compare LT, %41, %270 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %272 = stablehlo.reshape %271 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %273 = stablehlo.broadcast_in_dim %272, dims = [0, 1, 2] : (tensor<1x1x1xi1>) -> tensor<1x1x144xi1>
    %274 = stablehlo.select %273, %267, %261 : (tensor<1x1x144xi1>, tensor<1x1x144xf32>, tensor<1x1x144xf32>) -> tensor<1x1x144xf32>
    %275 = stablehlo.multiply %215, %274 : tensor<1x1x144xf32>
    %276 = stablehlo.transpose %275, dims = [0, 2, 1] : (tensor<1x1x144xf32>) -> tensor<1x144x1xf32>
    %277 = stablehlo.transpose %274, dims = [0, 2, 1] : (tensor<1x1x144xf32>) -> tensor<1x144x1xf32>
    %278 = stablehlo.reshape %277 : (tensor<1x144x1xf32>) -> tensor<1x144x1x1xf32>
    %279 = stablehlo.reshape %39 : (tensor<1xi32>) -> tensor<1x1xi32>
    %280 = stablehlo.compare LE, %40, %279 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %281 = stablehlo.reshape %280 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %282 = stablehlo.compare GT, %40, %279 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %283 = stablehlo.broadcast_in_dim %282, dims = [1, 2] : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %284 = stablehlo.and %281, %283 : tensor<1x1x1xi1>
    %285 = stablehlo.constant dense<0.00000000e0> : tensor<1x144x1x1xf32>
    %286 = stablehlo.broadcast_in_dim %280, dims = [2, 3] : (tensor<1x1xi1>) -> tensor<1x144x1x1xi1>
    %287 = stablehlo.select %286, %278, %285 : (tensor<1x144x1x1xi1>, tensor<1x144x1x1xf32>, tensor<1x144x1x1xf32>) -> tensor<1x144x1x1xf32>
    %288 = stablehlo.reduce(%287 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x144x1x1xf32>, tensor<f32>) -> tensor<1x144x1xf32>
    %289 = stablehlo.reshape %278 : (tensor<1x144x1x1xf32>) -> tensor<1x144x1x1x1xf32>
    %290 = stablehlo.constant dense<0.00000000e0> : tensor<1x144x1x1x1xf32>
    %291 = stablehlo.broadcast_in_dim %284, dims = [2, 3, 4] : (tensor<1x1x1xi1>) -> tensor<1x144x1x1x1xi1>
    %292 = stablehlo.select %291, %289, %290 : (tensor<1x144x1x1x1xi1>, tensor<1x144x1x1x1xf32>, tensor<1x144x1x1x1xf32>) -> tensor<1x144x1x1x1xf32>
    %293 = stablehlo.reduce(%292 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x144x1x1x1xf32>, tensor<f32>) -> tensor<1x144x1x1xf32>
    %294 = stablehlo.reshape %269 : (tensor<144x10xf32>) -> tensor<144x1x10xf32>
    %295 = stablehlo.reshape %254 : (tensor<1x1x10xf32>) -> tensor<1x1x1x10xf32>
    %296 = stablehlo.reshape %244 : (tensor<1x1x10xf32>) -> tensor<1x1x1x10xf32>
    %297 = stablehlo.multiply %295, %296 : tensor<1x1x1x10xf32>
    %298 = stablehlo.reshape %297 : (tensor<1x1x1x10xf32>) -> tensor<1x1x1x1x10xf32>
    %299 = stablehlo.reshape %293 : (tensor<1x144x1x1xf32>) -> tensor<1x144x1x1x1xf32>
    %300 = stablehlo.reshape %294 : (tensor<144x1x10xf32>) -> tensor<144x1x1x10xf32>
    %301 = stablehlo.broadcast_in_dim %299, dims = [0, 1, 2, 3, 4] : (tensor<1x144x1x1x1xf32>) -> tensor<1x144x1x1x10xf32>
    %302 = stablehlo.broadcast_in_dim %300, dims = [1, 2, 3, 4] : (tensor<144x1x1x10xf32>) -> tensor<1x144x1x1x10xf32>
    %303 = stablehlo.multiply %301, %302 : tensor<1x144x1x1x10xf32>
    %304 = stablehlo.exponential %303 : tensor<1x144x1x1x10xf32>
    %305 = stablehlo.broadcast_in_dim %298, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x10xf32>) -> tensor<1x144x1x1x10xf32>
    %306 = stablehlo.multiply %304, %305 : tensor<1x144x1x1x10xf32>
    %307 = stablehlo.reduce(%306 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x144x1x1x10xf32>, tensor<f32>) -> tensor<1x144x1x1xf32>
    %308 = stablehlo.select %286, %307, %285 : (tensor<1x144x1x1xi1>, tensor<1x144x1x1xf32>, tensor<1x144x1x1xf32>) -> tensor<1x144x1x1xf32>
    %309 = stablehlo.reshape %276 : (tensor<1x144x1xf32>) -> tensor<1x144x1x1xf32>
    %310 = stablehlo.multiply %308, %309 : tensor<1x144x1x1xf32>
    %311 = stablehlo.reduce(%310 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x144x1x1xf32>, tensor<f32>) -> tensor<1x144x1xf32>
    %312 = stablehlo.reshape %model.layers.1.mamba.recurrent : (tensor<1x144x10xf32>) -> tensor<1x144x1x10xf32>
    %313 = stablehlo.reshape %288 : (tensor<1x144x1xf32>) -> tensor<1x144x1x1xf32>
    %314 = stablehlo.broadcast_in_dim %313, dims = [0, 1, 2, 3] : (tensor<1x144x1x1xf32>) -> tensor<1x144x1x10xf32>
    %315 = stablehlo.broadcast_in_dim %294, dims = [1, 2, 3] : (tensor<144x1x10xf32>) -> tensor<1x144x1x10xf32>
    %316 = stablehlo.multiply %314, %315 : tensor<1x144x1x10xf32>
    %317 = stablehlo.exponential %316 : tensor<1x144x1x10xf32>
    %318 = stablehlo.multiply %312, %317 : tensor<1x144x1x10xf32>
    %319 = stablehlo.broadcast_in_dim %295, dims = [0, 1, 2, 3] : (tensor<1x1x1x10xf32>) -> tensor<1x144x1x10xf32>
    %320 = stablehlo.multiply %318, %319 : tensor<1x144x1x10xf32>
    %321 = stablehlo.reduce(%320 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x144x1x10xf32>, tensor<f32>) -> tensor<1x144x1xf32>
    %322 = stablehlo.add %311, %321 : tensor<1x144x1xf32>
    %323 = stablehlo.reshape %293 : (tensor<1x144x1x1xf32>) -> tensor<1x144x1xf32>
    %324 = stablehlo.reshape %323 : (tensor<1x144x1xf32>) -> tensor<1x144x1x1xf32>
    %325 = stablehlo.broadcast_in_dim %324, dims = [0, 1, 2, 3] : (tensor<1x144x1x1xf32>) -> tensor<1x144x1x10xf32>
    %326 = stablehlo.multiply %325, %315 : tensor<1x144x1x10xf32>
    %327 = stablehlo.exponential %326 : tensor<1x144x1x10xf32>
    %328 = stablehlo.broadcast_in_dim %309, dims = [0, 1, 2, 3] : (tensor<1x144x1x1xf32>) -> tensor<1x144x1x10xf32>
    %329 = stablehlo.broadcast_in_dim %296, dims = [0, 1, 2, 3] : (tensor<1x1x1x10xf32>) -> tensor<1x144x1x10xf32>
    %330 = stablehlo.multiply %328, %329 : tensor<1x144x1x10xf32>
    %331 = stablehlo.multiply %330, %327 : tensor<1x144x1x10xf32>
    %332 = stablehlo.reshape %318 : (tensor<1x144x1x10xf32>) -> tensor<1x144x10xf32>
    %333 = stablehlo.reduce(%331 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x144x1x10xf32>, tensor<f32>) -> tensor<1x144x10xf32>
    %334 = stablehlo.reshape %333 : (tensor<1x144x10xf32>) -> tensor<1x144x1x10xf32>
    %335 = stablehlo.reshape %334 : (tensor<1x144x1x10xf32>) -> tensor<1x144x10xf32>
    %336 = stablehlo.add %332, %335 : tensor<1x144x10xf32>
    %337 = stablehlo.transpose %322, dims = [0, 2, 1] : (tensor<1x144x1xf32>) -> tensor<1x1x144xf32>
    %338 = stablehlo.broadcast_in_dim %model.layers.1.mamba.D, dims = [2] : (tensor<144xf32>) -> tensor<1x1x144xf32>
    %339 = stablehlo.multiply %215, %338 : tensor<1x1x144xf32>
    %340 = stablehlo.add %337, %339 : tensor<1x1x144xf32>
    %341 = stablehlo.logistic %178 : tensor<1x1x144xf32>
    %342 = stablehlo.multiply %178, %341 : tensor<1x1x144xf32>
    %343 = stablehlo.multiply %340, %342 : tensor<1x1x144xf32>
    %344 = stablehlo.reshape %343 : (tensor<1x1x144xf32>) -> tensor<1x144xf32>
    %345 = stablehlo.dot_general %model.layers.1.mamba.out_proj.weight, %344, contracting_dims = [1] x [1] : (tensor<48x144xf32>, tensor<1x144xf32>) -> tensor<48x1xf32>
    %346 = stablehlo.transpose %345, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %347 = stablehlo.reshape %346 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %348 = stablehlo.broadcast_in_dim %model.layers.1.mamba.out_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %349 = stablehlo.add %347, %348 : tensor<1x1x48xf32>  // model.layers.1.mamba.out_proj
    %350 = stablehlo.add %160, %349 : tensor<1x1x48xf32>
    %351 = stablehlo.multiply %350, %350 : tensor<1x1x48xf32>
    %352 = stablehlo.reduce(%351 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<1x1xf32>
    %353 = stablehlo.reshape %352 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %354 = stablehlo.multiply %353, %6 : tensor<1x1x1xf32>
    %355 = stablehlo.add %354, %8 : tensor<1x1x1xf32>
    %356 = stablehlo.rsqrt %355 : tensor<1x1x1xf32>
    %357 = stablehlo.broadcast_in_dim %356, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x48xf32>
    %358 = stablehlo.multiply %350, %357 : tensor<1x1x48xf32>
    %359 = stablehlo.broadcast_in_dim %model.layers.1.pre_ff_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %360 = stablehlo.multiply %358, %359 : tensor<1x1x48xf32>  // model.layers.1.pre_ff_layernorm
    %361 = stablehlo.reshape %360 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %362 = stablehlo.dot_general %model.layers.1.feed_forward.gate_proj.weight, %361, contracting_dims = [1] x [1] : (tensor<56x48xf32>, tensor<1x48xf32>) -> tensor<56x1xf32>
    %363 = stablehlo.transpose %362, dims = [1, 0] : (tensor<56x1xf32>) -> tensor<1x56xf32>
    %364 = stablehlo.reshape %363 : (tensor<1x56xf32>) -> tensor<1x1x56xf32>  // model.layers.1.feed_forward.gate_proj
    %365 = stablehlo.logistic %364 : tensor<1x1x56xf32>
    %366 = stablehlo.multiply %364, %365 : tensor<1x1x56xf32>  // model.layers.1.feed_forward.act_fn
    %367 = stablehlo.dot_general %model.layers.1.feed_forward.up_proj.weight, %361, contracting_dims = [1] x [1] : (tensor<56x48xf32>, tensor<1x48xf32>) -> tensor<56x1xf32>
    %368 = stablehlo.transpose %367, dims = [1, 0] : (tensor<56x1xf32>) -> tensor<1x56xf32>
    %369 = stablehlo.reshape %368 : (tensor<1x56xf32>) -> tensor<1x1x56xf32>  // model.layers.1.feed_forward.up_proj
    %370 = stablehlo.multiply %366, %369 : tensor<1x1x56xf32>
    %371 = stablehlo.reshape %370 : (tensor<1x1x56xf32>) -> tensor<1x56xf32>
    %372 = stablehlo.dot_general %model.layers.1.feed_forward.down_proj.weight, %371, contracting_dims = [1] x [1] : (tensor<48x56xf32>, tensor<1x56xf32>) -> tensor<48x1xf32>
    %373 = stablehlo.transpose %372, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %374 = stablehlo.reshape %373 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.feed_forward.down_proj
    %375 = stablehlo.add %350, %374 : tensor<1x1x48xf32>  // model.layers.1
    %376 = stablehlo.multiply %375, %375 : tensor<1x1x48xf32>
    %377 = stablehlo.reduce(%376 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<1x1xf32>
    %378 = stablehlo.reshape %377 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %379 = stablehlo.multiply %378, %6 : tensor<1x1x1xf32>
    %380 = stablehlo.add %379, %8 : tensor<1x1x1xf32>
    %381 = stablehlo.rsqrt %380 : tensor<1x1x1xf32>
    %382 = stablehlo.broadcast_in_dim %381, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x48xf32>
    %383 = stablehlo.multiply %375, %382 : tensor<1x1x48xf32>
    %384 = stablehlo.broadcast_in_dim %model.layers.2.input_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %385 = stablehlo.multiply %383, %384 : tensor<1x1x48xf32>  // model.layers.2.input_layernorm
    %386 = stablehlo.reshape %385 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %387 = stablehlo.dot_general %model.layers.2.self_attn.q_proj.weight, %386, contracting_dims = [1] x [1] : (tensor<48x48xf32>, tensor<1x48xf32>) -> tensor<48x1xf32>
    %388 = stablehlo.transpose %387, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %389 = stablehlo.reshape %388 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.2.self_attn.q_proj
    %390 = stablehlo.reshape %389 : (tensor<1x1x48xf32>) -> tensor<1x1x4x12xf32>
    %391 = stablehlo.dot_general %model.layers.2.self_attn.k_proj.weight, %386, contracting_dims = [1] x [1] : (tensor<24x48xf32>, tensor<1x48xf32>) -> tensor<24x1xf32>
    %392 = stablehlo.transpose %391, dims = [1, 0] : (tensor<24x1xf32>) -> tensor<1x24xf32>
    %393 = stablehlo.reshape %392 : (tensor<1x24xf32>) -> tensor<1x1x24xf32>  // model.layers.2.self_attn.k_proj
    %394 = stablehlo.reshape %393 : (tensor<1x1x24xf32>) -> tensor<1x1x2x12xf32>
    %395 = stablehlo.dot_general %model.layers.2.self_attn.v_proj.weight, %386, contracting_dims = [1] x [1] : (tensor<24x48xf32>, tensor<1x48xf32>) -> tensor<24x1xf32>
    %396 = stablehlo.transpose %395, dims = [1, 0] : (tensor<24x1xf32>) -> tensor<1x24xf32>
    %397 = stablehlo.reshape %396 : (tensor<1x24xf32>) -> tensor<1x1x24xf32>  // model.layers.2.self_attn.v_proj
    %398 = stablehlo.reshape %397 : (tensor<1x1x24xf32>) -> tensor<1x1x2x12xf32>
    %399 = stablehlo.transpose %394, dims = [0, 2, 3, 1] : (tensor<1x1x2x12xf32>) -> tensor<1x2x12x1xf32>
    %400 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.keys, %399, %29, %29, %29, %30 : (tensor<1x2x12x256xf32>, tensor<1x2x12x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x12x256xf32>
    %401 = stablehlo.transpose %398, dims = [0, 2, 1, 3] : (tensor<1x1x2x12xf32>) -> tensor<1x2x1x12xf32>
    %402 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.values, %401, %29, %29, %30, %29 : (tensor<1x2x256x12xf32>, tensor<1x2x1x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x12xf32>
    %403 = stablehlo.reshape %390 : (tensor<1x1x4x12xf32>) -> tensor<1x1x2x2x12xf32>
    %404 = stablehlo.dot_general %403, %400, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x12xf32>, tensor<1x2x12x256xf32>) -> tensor<1x2x1x2x256xf32>
    %405 = stablehlo.multiply %404, %36 : tensor<1x2x1x2x256xf32>
    %406 = stablehlo.select %52, %405, %51 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %407 = stablehlo.reduce(%406 init: %54) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %408 = stablehlo.reshape %407 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %409 = stablehlo.broadcast_in_dim %408, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %410 = stablehlo.subtract %406, %409 : tensor<1x2x1x2x256xf32>
    %411 = stablehlo.exponential %410 : tensor<1x2x1x2x256xf32>
    %412 = stablehlo.reduce(%411 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %413 = stablehlo.reshape %412 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %414 = stablehlo.broadcast_in_dim %413, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %415 = stablehlo.divide %411, %414 : tensor<1x2x1x2x256xf32>
    %416 = stablehlo.dot_general %415, %402, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x12xf32>) -> tensor<1x2x1x2x12xf32>
    %417 = stablehlo.transpose %416, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %418 = stablehlo.reshape %417 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x48xf32>
    %419 = stablehlo.reshape %418 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %420 = stablehlo.dot_general %model.layers.2.self_attn.o_proj.weight, %419, contracting_dims = [1] x [1] : (tensor<48x48xf32>, tensor<1x48xf32>) -> tensor<48x1xf32>
    %421 = stablehlo.transpose %420, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %422 = stablehlo.reshape %421 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.2.self_attn.o_proj
    %423 = stablehlo.add %375, %422 : tensor<1x1x48xf32>
    %424 = stablehlo.multiply %423, %423 : tensor<1x1x48xf32>
    %425 = stablehlo.reduce(%424 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<1x1xf32>
    %426 = stablehlo.reshape %425 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %427 = stablehlo.multiply %426, %6 : tensor<1x1x1xf32>
    %428 = stablehlo.add %427, %8 : tensor<1x1x1xf32>
    %429 = stablehlo.rsqrt %428 : tensor<1x1x1xf32>
    %430 = stablehlo.broadcast_in_dim %429, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x48xf32>
    %431 = stablehlo.multiply %423, %430 : tensor<1x1x48xf32>
    %432 = stablehlo.broadcast_in_dim %model.layers.2.pre_ff_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %433 = stablehlo.multiply %431, %432 : tensor<1x1x48xf32>  // model.layers.2.pre_ff_layernorm
    %434 = stablehlo.reshape %433 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %435 = stablehlo.dot_general %model.layers.2.feed_forward.router.weight, %434, contracting_dims = [1] x [1] : (tensor<5x48xf32>, tensor<1x48xf32>) -> tensor<5x1xf32>
    %436 = stablehlo.transpose %435, dims = [1, 0] : (tensor<5x1xf32>) -> tensor<1x5xf32>
    %437 = stablehlo.reshape %436 : (tensor<1x5xf32>) -> tensor<1x1x5xf32>  // model.layers.2.feed_forward.router
    %438 = stablehlo.reduce(%437 init: %54) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %439 = stablehlo.reshape %438 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %440 = stablehlo.broadcast_in_dim %439, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %441 = stablehlo.subtract %437, %440 : tensor<1x1x5xf32>
    %442 = stablehlo.exponential %441 : tensor<1x1x5xf32>
    %443 = stablehlo.reduce(%442 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %444 = stablehlo.reshape %443 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %445 = stablehlo.broadcast_in_dim %444, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %446 = stablehlo.divide %442, %445 : tensor<1x1x5xf32>
    %447 = stablehlo.reshape %437 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %448 = stablehlo.reshape %437 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %449 = stablehlo.broadcast_in_dim %448, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x5x5xf32>
    %450 = stablehlo.broadcast_in_dim %447, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xf32>) -> tensor<1x1x5x5xf32>
    %451 = stablehlo.compare GT, %449, %450 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %452 = stablehlo.compare EQ, %449, %450 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %453 = stablehlo.and %452, %106 : tensor<1x1x5x5xi1>
    %454 = stablehlo.or %451, %453 : tensor<1x1x5x5xi1>
    %455 = stablehlo.select %454, %110, %111 : (tensor<1x1x5x5xi1>, tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xf32>
    %456 = stablehlo.reduce(%455 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x5x5xf32>, tensor<f32>) -> tensor<1x1x5xf32>
    %457 = stablehlo.reshape %456 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %458 = stablehlo.broadcast_in_dim %457, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %459 = stablehlo.compare EQ, %458, %119 : (tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xi1>
    %460 = stablehlo.select %459, %122, %123 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %461 = stablehlo.reduce(%460 init: %54) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %462 = stablehlo.reshape %461 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %463 = stablehlo.reshape %446 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %464 = stablehlo.broadcast_in_dim %463, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %465 = stablehlo.select %459, %464, %123 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %466 = stablehlo.reduce(%465 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %467 = stablehlo.reshape %462 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2xf32>
    %468 = stablehlo.convert %467 : (tensor<1x1x2xf32>) -> tensor<1x1x2xi32>
    %469 = stablehlo.reshape %433 : (tensor<1x1x48xf32>) -> tensor<1x1x1x48xf32>
    %470 = stablehlo.broadcast_in_dim %469, dims = [0, 1, 2, 3] : (tensor<1x1x1x48xf32>) -> tensor<1x1x2x48xf32>
    %471 = stablehlo.reshape %470 : (tensor<1x1x2x48xf32>) -> tensor<2x48xf32>
    %472 = stablehlo.reshape %468 : (tensor<1x1x2xi32>) -> tensor<2xi32>
    %473 = stablehlo.reshape %472 : (tensor<2xi32>) -> tensor<2x1xi32>
    %474 = "stablehlo.gather"(%model.layers.2.feed_forward.experts.gate_proj, %473) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 56, 48>}> : (tensor<5x56x48xf32>, tensor<2x1xi32>) -> tensor<2x56x48xf32>
    %475 = stablehlo.optimization_barrier %474 : tensor<2x56x48xf32>
    %476 = stablehlo.dot_general %471, %475, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x48xf32>, tensor<2x56x48xf32>) -> tensor<2x56xf32>
    %477 = stablehlo.reshape %476 : (tensor<2x56xf32>) -> tensor<1x1x2x56xf32>
    %478 = "stablehlo.gather"(%model.layers.2.feed_forward.experts.up_proj, %473) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 56, 48>}> : (tensor<5x56x48xf32>, tensor<2x1xi32>) -> tensor<2x56x48xf32>
    %479 = stablehlo.optimization_barrier %478 : tensor<2x56x48xf32>
    %480 = stablehlo.dot_general %471, %479, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x48xf32>, tensor<2x56x48xf32>) -> tensor<2x56xf32>
    %481 = stablehlo.reshape %480 : (tensor<2x56xf32>) -> tensor<1x1x2x56xf32>
    %482 = stablehlo.logistic %477 : tensor<1x1x2x56xf32>
    %483 = stablehlo.multiply %477, %482 : tensor<1x1x2x56xf32>
    %484 = stablehlo.multiply %483, %481 : tensor<1x1x2x56xf32>
    %485 = stablehlo.reshape %484 : (tensor<1x1x2x56xf32>) -> tensor<2x56xf32>
    %486 = "stablehlo.gather"(%model.layers.2.feed_forward.experts.down_proj, %473) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 56>}> : (tensor<5x48x56xf32>, tensor<2x1xi32>) -> tensor<2x48x56xf32>
    %487 = stablehlo.optimization_barrier %486 : tensor<2x48x56xf32>
    %488 = stablehlo.dot_general %485, %487, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x56xf32>, tensor<2x48x56xf32>) -> tensor<2x48xf32>
    %489 = stablehlo.reshape %488 : (tensor<2x48xf32>) -> tensor<1x1x2x48xf32>
    %490 = stablehlo.reshape %466 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %491 = stablehlo.broadcast_in_dim %490, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x48xf32>
    %492 = stablehlo.multiply %489, %491 : tensor<1x1x2x48xf32>
    %493 = stablehlo.reduce(%492 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2x48xf32>, tensor<f32>) -> tensor<1x1x48xf32>
    %494 = stablehlo.reshape %493 : (tensor<1x1x48xf32>) -> tensor<1x1x1x48xf32>
    %495 = stablehlo.reshape %494 : (tensor<1x1x1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.2.feed_forward.experts
    %496 = stablehlo.add %423, %495 : tensor<1x1x48xf32>  // model.layers.2
    %497 = stablehlo.multiply %496, %496 : tensor<1x1x48xf32>
    %498 = stablehlo.reduce(%497 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<1x1xf32>
    %499 = stablehlo.reshape %498 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %500 = stablehlo.multiply %499, %6 : tensor<1x1x1xf32>
    %501 = stablehlo.add %500, %8 : tensor<1x1x1xf32>
    %502 = stablehlo.rsqrt %501 : tensor<1x1x1xf32>
    %503 = stablehlo.broadcast_in_dim %502, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x48xf32>
    %504 = stablehlo.multiply %496, %503 : tensor<1x1x48xf32>
    %505 = stablehlo.broadcast_in_dim %model.final_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %506 = stablehlo.multiply %504, %505 : tensor<1x1x48xf32>  // model.final_layernorm
    %507 = stablehlo.reshape %506 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %508 = stablehlo.dot_general %lm_head.weight, %507, contracting_dims = [1] x [1] : (tensor<311x48xf32>, tensor<1x48xf32>) -> tensor<311x1xf32>
    %509 = stablehlo.transpose %508, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %510 = stablehlo.reshape %509 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %510, %31, %33, %193, %336, %400, %402 : tensor<1x1x311xf32>, tensor<1x2x12x256xf32>, tensor<1x2x256x12xf32>, tensor<1x2x144xf32>, tensor<1x144x10xf32>, tensor<1x2x12x256xf32>, tensor<1x2x256x12xf32>
  }
}
