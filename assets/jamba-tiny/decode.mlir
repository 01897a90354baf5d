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
    %139 = stablehlo.dot_general %135, %138, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x48xf32>, tensor<2x56x48xf32>) -> tensor<2x56xf32>
    %140 = stablehlo.reshape %139 : (tensor<2x56xf32>) -> tensor<1x1x2x56xf32>
    %141 = "stablehlo.gather"(%model.layers.0.feed_forward.experts.up_proj, %137) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 56, 48>}> : (tensor<5x56x48xf32>, tensor<2x1xi32>) -> tensor<2x56x48xf32>
    %142 = stablehlo.dot_general %135, %141, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x48xf32>, tensor<2x56x48xf32>) -> tensor<2x56xf32>
    %143 = stablehlo.reshape %142 : (tensor<2x56xf32>) -> tensor<1x1x2x56xf32>
    %144 = stablehlo.logistic %140 : tensor<1x1x2x56xf32>
    %145 = stablehlo.multiply %140, %144 : tensor<1x1x2x56xf32>
    %146 = stablehlo.multiply %145, %143 : tensor<1x1x2x56xf32>
    %147 = stablehlo.reshape %146 : (tensor<1x1x2x56xf32>) -> tensor<2x56xf32>
    %148 = "stablehlo.gather"(%model.layers.0.feed_forward.experts.down_proj, %137) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 56>}> : (tensor<5x48x56xf32>, tensor<2x1xi32>) -> tensor<2x48x56xf32>
    %149 = stablehlo.dot_general %147, %148, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x56xf32>, tensor<2x48x56xf32>) -> tensor<2x48xf32>
    %150 = stablehlo.reshape %149 : (tensor<2x48xf32>) -> tensor<1x1x2x48xf32>
    %151 = stablehlo.reshape %130 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %152 = stablehlo.broadcast_in_dim %151, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x48xf32>
    %153 = stablehlo.multiply %150, %152 : tensor<1x1x2x48xf32>
    %154 = stablehlo.reduce(%153 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2x48xf32>, tensor<f32>) -> tensor<1x1x48xf32>
    %155 = stablehlo.reshape %154 : (tensor<1x1x48xf32>) -> tensor<1x1x1x48xf32>
    %156 = stablehlo.reshape %155 : (tensor<1x1x1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.0.feed_forward.experts
    %157 = stablehlo.add %71, %156 : tensor<1x1x48xf32>  // model.layers.0
    %158 = stablehlo.multiply %157, %157 : tensor<1x1x48xf32>
    %159 = stablehlo.reduce(%158 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<1x1xf32>
    %160 = stablehlo.reshape %159 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %161 = stablehlo.multiply %160, %6 : tensor<1x1x1xf32>
    %162 = stablehlo.add %161, %8 : tensor<1x1x1xf32>
    %163 = stablehlo.rsqrt %162 : tensor<1x1x1xf32>
    %164 = stablehlo.broadcast_in_dim %163, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x48xf32>
    %165 = stablehlo.multiply %157, %164 : tensor<1x1x48xf32>
    %166 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %167 = stablehlo.multiply %165, %166 : tensor<1x1x48xf32>  // model.layers.1.input_layernorm
    %168 = stablehlo.reshape %167 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %169 = stablehlo.dot_general %model.layers.1.mamba.in_proj.weight, %168, contracting_dims = [1] x [1] : (tensor<288x48xf32>, tensor<1x48xf32>) -> tensor<288x1xf32>
    %170 = stablehlo.transpose %169, dims = [1, 0] : (tensor<288x1xf32>) -> tensor<1x288xf32>
    %171 = stablehlo.reshape %170 : (tensor<1x288xf32>) -> tensor<1x1x288xf32>
    %172 = stablehlo.broadcast_in_dim %model.layers.1.mamba.in_proj.bias, dims = [2] : (tensor<288xf32>) -> tensor<1x1x288xf32>
    %173 = stablehlo.add %171, %172 : tensor<1x1x288xf32>  // model.layers.1.mamba.in_proj
    %174 = stablehlo.slice %173 [0:1, 0:1, 0:144] : (tensor<1x1x288xf32>) -> tensor<1x1x144xf32>
    %175 = stablehlo.slice %173 [0:1, 0:1, 144:288] : (tensor<1x1x288xf32>) -> tensor<1x1x144xf32>
    %176 = stablehlo.concatenate %model.layers.1.mamba.conv1d.history, %174, dim = 1 : (tensor<1x2x144xf32>, tensor<1x1x144xf32>) -> tensor<1x3x144xf32>
    %177 = stablehlo.subtract %extent, %start : tensor<1xi32>
    %178 = stablehlo.constant dense<1> : tensor<1xi32>
    %179 = stablehlo.minimum %177, %178 : tensor<1xi32>
    %180 = stablehlo.constant dense<3> : tensor<1xi32>
    %181 = stablehlo.multiply %39, %180 : tensor<1xi32>
    %182 = stablehlo.add %181, %179 : tensor<1xi32>
    %183 = stablehlo.reshape %176 : (tensor<1x3x144xf32>) -> tensor<3x144xf32>
    %184 = stablehlo.reshape %182 : (tensor<1xi32>) -> tensor<1x1xi32>
    %185 = stablehlo.broadcast_in_dim %184, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x2xi32>
    %186 = stablehlo.broadcast_in_dim %115, dims = [1] : (tensor<2xi32>) -> tensor<1x2xi32>
    %187 = stablehlo.add %185, %186 : tensor<1x2xi32>
    %188 = stablehlo.reshape %187 : (tensor<1x2xi32>) -> tensor<2x1xi32>
    %189 = "stablehlo.gather"(%183, %188) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 144>}> : (tensor<3x144xf32>, tensor<2x1xi32>) -> tensor<2x144xf32>
    %190 = stablehlo.reshape %189 : (tensor<2x144xf32>) -> tensor<1x2x144xf32>
    %191 = stablehlo.reshape %model.layers.1.mamba.conv1d.weight : (tensor<144x1x3xf32>) -> tensor<144x3xf32>
    %192 = stablehlo.slice %176 [0:1, 0:1, 0:144] : (tensor<1x3x144xf32>) -> tensor<1x1x144xf32>
    %193 = stablehlo.slice %191 [0:144, 0:1] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %194 = stablehlo.reshape %193 : (tensor<144x1xf32>) -> tensor<144xf32>
    %195 = stablehlo.broadcast_in_dim %194, dims = [2] : (tensor<144xf32>) -> tensor<1x1x144xf32>
    %196 = stablehlo.multiply %192, %195 : tensor<1x1x144xf32>
    %197 = stablehlo.slice %176 [0:1, 1:2, 0:144] : (tensor<1x3x144xf32>) -> tensor<1x1x144xf32>
    %198 = stablehlo.slice %191 [0:144, 1:2] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %199 = stablehlo.reshape %198 : (tensor<144x1xf32>) -> tensor<144xf32>
    %200 = stablehlo.broadcast_in_dim %199, dims = [2] : (tensor<144xf32>) -> tensor<1x1x144xf32>
    %201 = stablehlo.multiply %197, %200 : tensor<1x1x144xf32>
    %202 = stablehlo.add %196, %201 : tensor<1x1x144xf32>
    %203 = stablehlo.slice %176 [0:1, 2:3, 0:144] : (tensor<1x3x144xf32>) -> tensor<1x1x144xf32>
    %204 = stablehlo.slice %191 [0:144, 2:3] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %205 = stablehlo.reshape %204 : (tensor<144x1xf32>) -> tensor<144xf32>
    %206 = stablehlo.broadcast_in_dim %205, dims = [2] : (tensor<144xf32>) -> tensor<1x1x144xf32>
    %207 = stablehlo.multiply %203, %206 : tensor<1x1x144xf32>
    %208 = stablehlo.add %202, %207 : tensor<1x1x144xf32>
    %209 = stablehlo.broadcast_in_dim %model.layers.1.mamba.conv1d.bias, dims = [2] : (tensor<144xf32>) -> tensor<1x1x144xf32>
    %210 = stablehlo.add %208, %209 : tensor<1x1x144xf32>
    %211 = stablehlo.logistic %210 : tensor<1x1x144xf32>
    %212 = stablehlo.multiply %210, %211 : tensor<1x1x144xf32>
    %213 = stablehlo.reshape %212 : (tensor<1x1x144xf32>) -> tensor<1x144xf32>
    %214 = stablehlo.dot_general %model.layers.1.mamba.x_proj.weight, %213, contracting_dims = [1] x [1] : (tensor<27x144xf32>, tensor<1x144xf32>) -> tensor<27x1xf32>
    %215 = stablehlo.transpose %214, dims = [1, 0] : (tensor<27x1xf32>) -> tensor<1x27xf32>
    %216 = stablehlo.reshape %215 : (tensor<1x27xf32>) -> tensor<1x1x27xf32>  // model.layers.1.mamba.x_proj
    %217 = stablehlo.slice %216 [0:1, 0:1, 0:7] : (tensor<1x1x27xf32>) -> tensor<1x1x7xf32>
    %218 = stablehlo.slice %216 [0:1, 0:1, 7:17] : (tensor<1x1x27xf32>) -> tensor<1x1x10xf32>
    %219 = stablehlo.slice %216 [0:1, 0:1, 17:27] : (tensor<1x1x27xf32>) -> tensor<1x1x10xf32>
    %220 = stablehlo.multiply %217, %217 : tensor<1x1x7xf32>
    %221 = stablehlo.reduce(%220 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x7xf32>, tensor<f32>) -> tensor<1x1xf32>
    %222 = stablehlo.reshape %221 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %223 = stablehlo.constant dense<1.42857149e-1> : tensor<1x1x1xf32>
    %224 = stablehlo.multiply %222, %223 : tensor<1x1x1xf32>
    %225 = stablehlo.add %224, %8 : tensor<1x1x1xf32>
    %226 = stablehlo.rsqrt %225 : tensor<1x1x1xf32>
    %227 = stablehlo.broadcast_in_dim %226, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x7xf32>
    %228 = stablehlo.multiply %217, %227 : tensor<1x1x7xf32>
    %229 = stablehlo.broadcast_in_dim %model.layers.1.mamba.dt_layernorm.weight, dims = [2] : (tensor<7xf32>) -> tensor<1x1x7xf32>
    %230 = stablehlo.multiply %228, %229 : tensor<1x1x7xf32>  // model.layers.1.mamba.dt_layernorm
    %231 = stablehlo.multiply %218, %218 : tensor<1x1x10xf32>
    %232 = stablehlo.reduce(%231 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x10xf32>, tensor<f32>) -> tensor<1x1xf32>
    %233 = stablehlo.reshape %232 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %234 = stablehlo.constant dense<1.00000001e-1> : tensor<1x1x1xf32>
    %235 = stablehlo.multiply %233, %234 : tensor<1x1x1xf32>
    %236 = stablehlo.add %235, %8 : tensor<1x1x1xf32>
    %237 = stablehlo.rsqrt %236 : tensor<1x1x1xf32>
    %238 = stablehlo.broadcast_in_dim %237, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x10xf32>
    %239 = stablehlo.multiply %218, %238 : tensor<1x1x10xf32>
    %240 = stablehlo.broadcast_in_dim %model.layers.1.mamba.b_layernorm.weight, dims = [2] : (tensor<10xf32>) -> tensor<1x1x10xf32>
    %241 = stablehlo.multiply %239, %240 : tensor<1x1x10xf32>  // model.layers.1.mamba.b_layernorm
    %242 = stablehlo.multiply %219, %219 : tensor<1x1x10xf32>
    %243 = stablehlo.reduce(%242 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x10xf32>, tensor<f32>) -> tensor<1x1xf32>
    %244 = stablehlo.reshape %243 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %245 = stablehlo.multiply %244, %234 : tensor<1x1x1xf32>
    %246 = stablehlo.add %245, %8 : tensor<1x1x1xf32>
    %247 = stablehlo.rsqrt %246 : tensor<1x1x1xf32>
    %248 = stablehlo.broadcast_in_dim %247, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x10xf32>
    %249 = stablehlo.multiply %219, %248 : tensor<1x1x10xf32>
    %250 = stablehlo.broadcast_in_dim %model.layers.1.mamba.c_layernorm.weight, dims = [2] : (tensor<10xf32>) -> tensor<1x1x10xf32>
    %251 = stablehlo.multiply %249, %250 : tensor<1x1x10xf32>  // model.layers.1.mamba.c_layernorm
    %252 = stablehlo.reshape %230 : (tensor<1x1x7xf32>) -> tensor<1x7xf32>
    %253 = stablehlo.dot_general %model.layers.1.mamba.dt_proj.weight, %252, contracting_dims = [1] x [1] : (tensor<144x7xf32>, tensor<1x7xf32>) -> tensor<144x1xf32>
    %254 = stablehlo.transpose %253, dims = [1, 0] : (tensor<144x1xf32>) -> tensor<1x144xf32>
    %255 = stablehlo.reshape %254 : (tensor<1x144xf32>) -> tensor<1x1x144xf32>
    %256 = stablehlo.broadcast_in_dim %model.layers.1.mamba.dt_proj.bias, dims = [2] : (tensor<144xf32>) -> tensor<1x1x144xf32>
    %257 = stablehlo.add %255, %256 : tensor<1x1x144xf32>
    %258 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x144xf32>
    %259 = stablehlo.maximum %257, %258 : tensor<1x1x144xf32>
    %260 = stablehlo.abs %257 : tensor<1x1x144xf32>
    %261 = stablehlo.negate %260 : tensor<1x1x144xf32>
    %262 = stablehlo.exponential %261 : tensor<1x1x144xf32>
    %263 = stablehlo.log_plus_one %262 : tensor<1x1x144xf32>
    %264 = stablehlo.add %259, %263 : tensor<1x1x144xf32>
    %265 = stablehlo.exponential %model.layers.1.mamba.A_log : tensor<144x10xf32>
    %266 = stablehlo.negate %265 : tensor<144x10xf32>
    %267 = stablehlo.reshape %extent : (tensor<1xi32>) -> tensor<1x1xi32>
    %268 = stablehlo.compare LT, %41, %267 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %269 = stablehlo.reshape %268 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %270 = stablehlo.broadcast_in_dim %269, dims = [0, 1, 2] : (tensor<1x1x1xi1>) -> tensor<1x1x144xi1>
    %271 = stablehlo.select %270, %264, %258 : (tensor<1x1x144xi1>, tensor<1x1x144xf32>, tensor<1x1x144xf32>) -> tensor<1x1x144xf32>
    %272 = stablehlo.multiply %212, %271 : tensor<1x1x144xf32>
    %273 = stablehlo.transpose %272, dims = [0, 2, 1] : (tensor<1x1x144xf32>) -> tensor<1x144x1xf32>
    %274 = stablehlo.transpose %271, dims = [0, 2, 1] : (tensor<1x1x144xf32>) -> tensor<1x144x1xf32>
    %275 = stablehlo.reshape %274 : (tensor<1x144x1xf32>) -> tensor<1x144x1x1xf32>
    %276 = stablehlo.reshape %39 : (tensor<1xi32>) -> tensor<1x1xi32>
    %277 = stablehlo.compare LE, %40, %276 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %278 = stablehlo.reshape %277 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %279 = stablehlo.compare GT, %40, %276 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %280 = stablehlo.broadcast_in_dim %279, dims = [1, 2] : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %281 = stablehlo.and %278, %280 : tensor<1x1x1xi1>
    %282 = stablehlo.constant dense<0.00000000e0> : tensor<1x144x1x1xf32>
    %283 = stablehlo.broadcast_in_dim %277, dims = [2, 3] : (tensor<1x1xi1>) -> tensor<1x144x1x1xi1>
    %284 = stablehlo.select %283, %275, %282 : (tensor<1x144x1x1xi1>, tensor<1x144x1x1xf32>, tensor<1x144x1x1xf32>) -> tensor<1x144x1x1xf32>
    %285 = stablehlo.reduce(%284 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x144x1x1xf32>, tensor<f32>) -> tensor<1x144x1xf32>
    %286 = stablehlo.reshape %275 : (tensor<1x144x1x1xf32>) -> tensor<1x144x1x1x1xf32>
    %287 = stablehlo.constant dense<0.00000000e0> : tensor<1x144x1x1x1xf32>
    %288 = stablehlo.broadcast_in_dim %281, dims = [2, 3, 4] : (tensor<1x1x1xi1>) -> tensor<1x144x1x1x1xi1>
    %289 = stablehlo.select %288, %286, %287 : (tensor<1x144x1x1x1xi1>, tensor<1x144x1x1x1xf32>, tensor<1x144x1x1x1xf32>) -> tensor<1x144x1x1x1xf32>
    %290 = stablehlo.reduce(%289 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x144x1x1x1xf32>, tensor<f32>) -> tensor<1x144x1x1xf32>
    %291 = stablehlo.reshape %266 : (tensor<144x10xf32>) -> tensor<144x1x10xf32>
    %292 = stablehlo.reshape %251 : (tensor<1x1x10xf32>) -> tensor<1x1x1x10xf32>
    %293 = stablehlo.reshape %241 : (tensor<1x1x10xf32>) -> tensor<1x1x1x10xf32>
    %294 = stablehlo.multiply %292, %293 : tensor<1x1x1x10xf32>
    %295 = stablehlo.reshape %294 : (tensor<1x1x1x10xf32>) -> tensor<1x1x1x1x10xf32>
    %296 = stablehlo.reshape %290 : (tensor<1x144x1x1xf32>) -> tensor<1x144x1x1x1xf32>
    %297 = stablehlo.reshape %291 : (tensor<144x1x10xf32>) -> tensor<144x1x1x10xf32>
    %298 = stablehlo.broadcast_in_dim %296, dims = [0, 1, 2, 3, 4] : (tensor<1x144x1x1x1xf32>) -> tensor<1x144x1x1x10xf32>
    %299 = stablehlo.broadcast_in_dim %297, dims = [1, 2, 3, 4] : (tensor<144x1x1x10xf32>) -> tensor<1x144x1x1x10xf32>
    %300 = stablehlo.multiply %298, %299 : tensor<1x144x1x1x10xf32>
    %301 = stablehlo.exponential %300 : tensor<1x144x1x1x10xf32>
    %302 = stablehlo.broadcast_in_dim %295, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x10xf32>) -> tensor<1x144x1x1x10xf32>
    %303 = stablehlo.multiply %301, %302 : tensor<1x144x1x1x10xf32>
    %304 = stablehlo.reduce(%303 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x144x1x1x10xf32>, tensor<f32>) -> tensor<1x144x1x1xf32>
    %305 = stablehlo.select %283, %304, %282 : (tensor<1x144x1x1xi1>, tensor<1x144x1x1xf32>, tensor<1x144x1x1xf32>) -> tensor<1x144x1x1xf32>
    %306 = stablehlo.reshape %273 : (tensor<1x144x1xf32>) -> tensor<1x144x1x1xf32>
    %307 = stablehlo.multiply %305, %306 : tensor<1x144x1x1xf32>
    %308 = stablehlo.reduce(%307 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x144x1x1xf32>, tensor<f32>) -> tensor<1x144x1xf32>
    %309 = stablehlo.reshape %model.layers.1.mamba.recurrent : (tensor<1x144x10xf32>) -> tensor<1x144x1x10xf32>
    %310 = stablehlo.reshape %285 : (tensor<1x144x1xf32>) -> tensor<1x144x1x1xf32>
    %311 = stablehlo.broadcast_in_dim %310, dims = [0, 1, 2, 3] : (tensor<1x144x1x1xf32>) -> tensor<1x144x1x10xf32>
    %312 = stablehlo.broadcast_in_dim %291, dims = [1, 2, 3] : (tensor<144x1x10xf32>) -> tensor<1x144x1x10xf32>
    %313 = stablehlo.multiply %311, %312 : tensor<1x144x1x10xf32>
    %314 = stablehlo.exponential %313 : tensor<1x144x1x10xf32>
    %315 = stablehlo.multiply %309, %314 : tensor<1x144x1x10xf32>
    %316 = stablehlo.broadcast_in_dim %292, dims = [0, 1, 2, 3] : (tensor<1x1x1x10xf32>) -> tensor<1x144x1x10xf32>
    %317 = stablehlo.multiply %315, %316 : tensor<1x144x1x10xf32>
    %318 = stablehlo.reduce(%317 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x144x1x10xf32>, tensor<f32>) -> tensor<1x144x1xf32>
    %319 = stablehlo.add %308, %318 : tensor<1x144x1xf32>
    %320 = stablehlo.reshape %290 : (tensor<1x144x1x1xf32>) -> tensor<1x144x1xf32>
    %321 = stablehlo.reshape %320 : (tensor<1x144x1xf32>) -> tensor<1x144x1x1xf32>
    %322 = stablehlo.broadcast_in_dim %321, dims = [0, 1, 2, 3] : (tensor<1x144x1x1xf32>) -> tensor<1x144x1x10xf32>
    %323 = stablehlo.multiply %322, %312 : tensor<1x144x1x10xf32>
    %324 = stablehlo.exponential %323 : tensor<1x144x1x10xf32>
    %325 = stablehlo.broadcast_in_dim %306, dims = [0, 1, 2, 3] : (tensor<1x144x1x1xf32>) -> tensor<1x144x1x10xf32>
    %326 = stablehlo.broadcast_in_dim %293, dims = [0, 1, 2, 3] : (tensor<1x1x1x10xf32>) -> tensor<1x144x1x10xf32>
    %327 = stablehlo.multiply %325, %326 : tensor<1x144x1x10xf32>
    %328 = stablehlo.multiply %327, %324 : tensor<1x144x1x10xf32>
    %329 = stablehlo.reshape %315 : (tensor<1x144x1x10xf32>) -> tensor<1x144x10xf32>
    %330 = stablehlo.reduce(%328 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x144x1x10xf32>, tensor<f32>) -> tensor<1x144x10xf32>
    %331 = stablehlo.reshape %330 : (tensor<1x144x10xf32>) -> tensor<1x144x1x10xf32>
    %332 = stablehlo.reshape %331 : (tensor<1x144x1x10xf32>) -> tensor<1x144x10xf32>
    %333 = stablehlo.add %329, %332 : tensor<1x144x10xf32>
    %334 = stablehlo.transpose %319, dims = [0, 2, 1] : (tensor<1x144x1xf32>) -> tensor<1x1x144xf32>
    %335 = stablehlo.broadcast_in_dim %model.layers.1.mamba.D, dims = [2] : (tensor<144xf32>) -> tensor<1x1x144xf32>
    %336 = stablehlo.multiply %212, %335 : tensor<1x1x144xf32>
    %337 = stablehlo.add %334, %336 : tensor<1x1x144xf32>
    %338 = stablehlo.logistic %175 : tensor<1x1x144xf32>
    %339 = stablehlo.multiply %175, %338 : tensor<1x1x144xf32>
    %340 = stablehlo.multiply %337, %339 : tensor<1x1x144xf32>
    %341 = stablehlo.reshape %340 : (tensor<1x1x144xf32>) -> tensor<1x144xf32>
    %342 = stablehlo.dot_general %model.layers.1.mamba.out_proj.weight, %341, contracting_dims = [1] x [1] : (tensor<48x144xf32>, tensor<1x144xf32>) -> tensor<48x1xf32>
    %343 = stablehlo.transpose %342, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %344 = stablehlo.reshape %343 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %345 = stablehlo.broadcast_in_dim %model.layers.1.mamba.out_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %346 = stablehlo.add %344, %345 : tensor<1x1x48xf32>  // model.layers.1.mamba.out_proj
    %347 = stablehlo.add %157, %346 : tensor<1x1x48xf32>
    %348 = stablehlo.multiply %347, %347 : tensor<1x1x48xf32>
    %349 = stablehlo.reduce(%348 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<1x1xf32>
    %350 = stablehlo.reshape %349 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %351 = stablehlo.multiply %350, %6 : tensor<1x1x1xf32>
    %352 = stablehlo.add %351, %8 : tensor<1x1x1xf32>
    %353 = stablehlo.rsqrt %352 : tensor<1x1x1xf32>
    %354 = stablehlo.broadcast_in_dim %353, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x48xf32>
    %355 = stablehlo.multiply %347, %354 : tensor<1x1x48xf32>
    %356 = stablehlo.broadcast_in_dim %model.layers.1.pre_ff_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %357 = stablehlo.multiply %355, %356 : tensor<1x1x48xf32>  // model.layers.1.pre_ff_layernorm
    %358 = stablehlo.reshape %357 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %359 = stablehlo.dot_general %model.layers.1.feed_forward.gate_proj.weight, %358, contracting_dims = [1] x [1] : (tensor<56x48xf32>, tensor<1x48xf32>) -> tensor<56x1xf32>
    %360 = stablehlo.transpose %359, dims = [1, 0] : (tensor<56x1xf32>) -> tensor<1x56xf32>
    %361 = stablehlo.reshape %360 : (tensor<1x56xf32>) -> tensor<1x1x56xf32>  // model.layers.1.feed_forward.gate_proj
    %362 = stablehlo.logistic %361 : tensor<1x1x56xf32>
    %363 = stablehlo.multiply %361, %362 : tensor<1x1x56xf32>  // model.layers.1.feed_forward.act_fn
    %364 = stablehlo.dot_general %model.layers.1.feed_forward.up_proj.weight, %358, contracting_dims = [1] x [1] : (tensor<56x48xf32>, tensor<1x48xf32>) -> tensor<56x1xf32>
    %365 = stablehlo.transpose %364, dims = [1, 0] : (tensor<56x1xf32>) -> tensor<1x56xf32>
    %366 = stablehlo.reshape %365 : (tensor<1x56xf32>) -> tensor<1x1x56xf32>  // model.layers.1.feed_forward.up_proj
    %367 = stablehlo.multiply %363, %366 : tensor<1x1x56xf32>
    %368 = stablehlo.reshape %367 : (tensor<1x1x56xf32>) -> tensor<1x56xf32>
    %369 = stablehlo.dot_general %model.layers.1.feed_forward.down_proj.weight, %368, contracting_dims = [1] x [1] : (tensor<48x56xf32>, tensor<1x56xf32>) -> tensor<48x1xf32>
    %370 = stablehlo.transpose %369, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %371 = stablehlo.reshape %370 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.feed_forward.down_proj
    %372 = stablehlo.add %347, %371 : tensor<1x1x48xf32>  // model.layers.1
    %373 = stablehlo.multiply %372, %372 : tensor<1x1x48xf32>
    %374 = stablehlo.reduce(%373 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<1x1xf32>
    %375 = stablehlo.reshape %374 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %376 = stablehlo.multiply %375, %6 : tensor<1x1x1xf32>
    %377 = stablehlo.add %376, %8 : tensor<1x1x1xf32>
    %378 = stablehlo.rsqrt %377 : tensor<1x1x1xf32>
    %379 = stablehlo.broadcast_in_dim %378, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x48xf32>
    %380 = stablehlo.multiply %372, %379 : tensor<1x1x48xf32>
    %381 = stablehlo.broadcast_in_dim %model.layers.2.input_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %382 = stablehlo.multiply %380, %381 : tensor<1x1x48xf32>  // model.layers.2.input_layernorm
    %383 = stablehlo.reshape %382 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %384 = stablehlo.dot_general %model.layers.2.self_attn.q_proj.weight, %383, contracting_dims = [1] x [1] : (tensor<48x48xf32>, tensor<1x48xf32>) -> tensor<48x1xf32>
    %385 = stablehlo.transpose %384, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %386 = stablehlo.reshape %385 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.2.self_attn.q_proj
    %387 = stablehlo.reshape %386 : (tensor<1x1x48xf32>) -> tensor<1x1x4x12xf32>
    %388 = stablehlo.dot_general %model.layers.2.self_attn.k_proj.weight, %383, contracting_dims = [1] x [1] : (tensor<24x48xf32>, tensor<1x48xf32>) -> tensor<24x1xf32>
    %389 = stablehlo.transpose %388, dims = [1, 0] : (tensor<24x1xf32>) -> tensor<1x24xf32>
    %390 = stablehlo.reshape %389 : (tensor<1x24xf32>) -> tensor<1x1x24xf32>  // model.layers.2.self_attn.k_proj
    %391 = stablehlo.reshape %390 : (tensor<1x1x24xf32>) -> tensor<1x1x2x12xf32>
    %392 = stablehlo.dot_general %model.layers.2.self_attn.v_proj.weight, %383, contracting_dims = [1] x [1] : (tensor<24x48xf32>, tensor<1x48xf32>) -> tensor<24x1xf32>
    %393 = stablehlo.transpose %392, dims = [1, 0] : (tensor<24x1xf32>) -> tensor<1x24xf32>
    %394 = stablehlo.reshape %393 : (tensor<1x24xf32>) -> tensor<1x1x24xf32>  // model.layers.2.self_attn.v_proj
    %395 = stablehlo.reshape %394 : (tensor<1x1x24xf32>) -> tensor<1x1x2x12xf32>
    %396 = stablehlo.transpose %391, dims = [0, 2, 3, 1] : (tensor<1x1x2x12xf32>) -> tensor<1x2x12x1xf32>
    %397 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.keys, %396, %29, %29, %29, %30 : (tensor<1x2x12x256xf32>, tensor<1x2x12x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x12x256xf32>
    %398 = stablehlo.transpose %395, dims = [0, 2, 1, 3] : (tensor<1x1x2x12xf32>) -> tensor<1x2x1x12xf32>
    %399 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.values, %398, %29, %29, %30, %29 : (tensor<1x2x256x12xf32>, tensor<1x2x1x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x12xf32>
    %400 = stablehlo.reshape %387 : (tensor<1x1x4x12xf32>) -> tensor<1x1x2x2x12xf32>
    %401 = stablehlo.dot_general %400, %397, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x12xf32>, tensor<1x2x12x256xf32>) -> tensor<1x2x1x2x256xf32>
    %402 = stablehlo.multiply %401, %36 : tensor<1x2x1x2x256xf32>
    %403 = stablehlo.select %52, %402, %51 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %404 = stablehlo.reduce(%403 init: %54) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %405 = stablehlo.reshape %404 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %406 = stablehlo.broadcast_in_dim %405, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %407 = stablehlo.subtract %403, %406 : tensor<1x2x1x2x256xf32>
    %408 = stablehlo.exponential %407 : tensor<1x2x1x2x256xf32>
    %409 = stablehlo.reduce(%408 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %410 = stablehlo.reshape %409 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %411 = stablehlo.broadcast_in_dim %410, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %412 = stablehlo.divide %408, %411 : tensor<1x2x1x2x256xf32>
    %413 = stablehlo.dot_general %412, %399, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x12xf32>) -> tensor<1x2x1x2x12xf32>
    %414 = stablehlo.transpose %413, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %415 = stablehlo.reshape %414 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x48xf32>
    %416 = stablehlo.reshape %415 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %417 = stablehlo.dot_general %model.layers.2.self_attn.o_proj.weight, %416, contracting_dims = [1] x [1] : (tensor<48x48xf32>, tensor<1x48xf32>) -> tensor<48x1xf32>
    %418 = stablehlo.transpose %417, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %419 = stablehlo.reshape %418 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.2.self_attn.o_proj
    %420 = stablehlo.add %372, %419 : tensor<1x1x48xf32>
    %421 = stablehlo.multiply %420, %420 : tensor<1x1x48xf32>
    %422 = stablehlo.reduce(%421 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<1x1xf32>
    %423 = stablehlo.reshape %422 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %424 = stablehlo.multiply %423, %6 : tensor<1x1x1xf32>
    %425 = stablehlo.add %424, %8 : tensor<1x1x1xf32>
    %426 = stablehlo.rsqrt %425 : tensor<1x1x1xf32>
    %427 = stablehlo.broadcast_in_dim %426, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x48xf32>
    %428 = stablehlo.multiply %420, %427 : tensor<1x1x48xf32>
    %429 = stablehlo.broadcast_in_dim %model.layers.2.pre_ff_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %430 = stablehlo.multiply %428, %429 : tensor<1x1x48xf32>  // model.layers.2.pre_ff_layernorm
    %431 = stablehlo.reshape %430 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %432 = stablehlo.dot_general %model.layers.2.feed_forward.router.weight, %431, contracting_dims = [1] x [1] : (tensor<5x48xf32>, tensor<1x48xf32>) -> tensor<5x1xf32>
    %433 = stablehlo.transpose %432, dims = [1, 0] : (tensor<5x1xf32>) -> tensor<1x5xf32>
    %434 = stablehlo.reshape %433 : (tensor<1x5xf32>) -> tensor<1x1x5xf32>  // model.layers.2.feed_forward.router
    %435 = stablehlo.reduce(%434 init: %54) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %436 = stablehlo.reshape %435 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %437 = stablehlo.broadcast_in_dim %436, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %438 = stablehlo.subtract %434, %437 : tensor<1x1x5xf32>
    %439 = stablehlo.exponential %438 : tensor<1x1x5xf32>
    %440 = stablehlo.reduce(%439 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %441 = stablehlo.reshape %440 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %442 = stablehlo.broadcast_in_dim %441, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %443 = stablehlo.divide %439, %442 : tensor<1x1x5xf32>
    %444 = stablehlo.reshape %434 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %445 = stablehlo.reshape %434 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %446 = stablehlo.broadcast_in_dim %445, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x5x5xf32>
    %447 = stablehlo.broadcast_in_dim %444, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xf32>) -> tensor<1x1x5x5xf32>
    %448 = stablehlo.compare GT, %446, %447 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %449 = stablehlo.compare EQ, %446, %447 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %450 = stablehlo.and %449, %106 : tensor<1x1x5x5xi1>
    %451 = stablehlo.or %448, %450 : tensor<1x1x5x5xi1>
    %452 = stablehlo.select %451, %110, %111 : (tensor<1x1x5x5xi1>, tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xf32>
    %453 = stablehlo.reduce(%452 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x5x5xf32>, tensor<f32>) -> tensor<1x1x5xf32>
    %454 = stablehlo.reshape %453 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %455 = stablehlo.broadcast_in_dim %454, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %456 = stablehlo.compare EQ, %455, %119 : (tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xi1>
    %457 = stablehlo.select %456, %122, %123 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %458 = stablehlo.reduce(%457 init: %54) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %459 = stablehlo.reshape %458 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %460 = stablehlo.reshape %443 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %461 = stablehlo.broadcast_in_dim %460, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %462 = stablehlo.select %456, %461, %123 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %463 = stablehlo.reduce(%462 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %464 = stablehlo.reshape %459 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2xf32>
    %465 = stablehlo.convert %464 : (tensor<1x1x2xf32>) -> tensor<1x1x2xi32>
    %466 = stablehlo.reshape %430 : (tensor<1x1x48xf32>) -> tensor<1x1x1x48xf32>
    %467 = stablehlo.broadcast_in_dim %466, dims = [0, 1, 2, 3] : (tensor<1x1x1x48xf32>) -> tensor<1x1x2x48xf32>
    %468 = stablehlo.reshape %467 : (tensor<1x1x2x48xf32>) -> tensor<2x48xf32>
    %469 = stablehlo.reshape %465 : (tensor<1x1x2xi32>) -> tensor<2xi32>
    %470 = stablehlo.reshape %469 : (tensor<2xi32>) -> tensor<2x1xi32>
    %471 = "stablehlo.gather"(%model.layers.2.feed_forward.experts.gate_proj, %470) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 56, 48>}> : (tensor<5x56x48xf32>, tensor<2x1xi32>) -> tensor<2x56x48xf32>
    %472 = stablehlo.dot_general %468, %471, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x48xf32>, tensor<2x56x48xf32>) -> tensor<2x56xf32>
    %473 = stablehlo.reshape %472 : (tensor<2x56xf32>) -> tensor<1x1x2x56xf32>
    %474 = "stablehlo.gather"(%model.layers.2.feed_forward.experts.up_proj, %470) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 56, 48>}> : (tensor<5x56x48xf32>, tensor<2x1xi32>) -> tensor<2x56x48xf32>
    %475 = stablehlo.dot_general %468, %474, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x48xf32>, tensor<2x56x48xf32>) -> tensor<2x56xf32>
    %476 = stablehlo.reshape %475 : (tensor<2x56xf32>) -> tensor<1x1x2x56xf32>
    %477 = stablehlo.logistic %473 : tensor<1x1x2x56xf32>
    %478 = stablehlo.multiply %473, %477 : tensor<1x1x2x56xf32>
    %479 = stablehlo.multiply %478, %476 : tensor<1x1x2x56xf32>
    %480 = stablehlo.reshape %479 : (tensor<1x1x2x56xf32>) -> tensor<2x56xf32>
    %481 = "stablehlo.gather"(%model.layers.2.feed_forward.experts.down_proj, %470) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 56>}> : (tensor<5x48x56xf32>, tensor<2x1xi32>) -> tensor<2x48x56xf32>
    %482 = stablehlo.dot_general %480, %481, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x56xf32>, tensor<2x48x56xf32>) -> tensor<2x48xf32>
    %483 = stablehlo.reshape %482 : (tensor<2x48xf32>) -> tensor<1x1x2x48xf32>
    %484 = stablehlo.reshape %463 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %485 = stablehlo.broadcast_in_dim %484, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x48xf32>
    %486 = stablehlo.multiply %483, %485 : tensor<1x1x2x48xf32>
    %487 = stablehlo.reduce(%486 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2x48xf32>, tensor<f32>) -> tensor<1x1x48xf32>
    %488 = stablehlo.reshape %487 : (tensor<1x1x48xf32>) -> tensor<1x1x1x48xf32>
    %489 = stablehlo.reshape %488 : (tensor<1x1x1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.2.feed_forward.experts
    %490 = stablehlo.add %420, %489 : tensor<1x1x48xf32>  // model.layers.2
    %491 = stablehlo.multiply %490, %490 : tensor<1x1x48xf32>
    %492 = stablehlo.reduce(%491 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<1x1xf32>
    %493 = stablehlo.reshape %492 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %494 = stablehlo.multiply %493, %6 : tensor<1x1x1xf32>
    %495 = stablehlo.add %494, %8 : tensor<1x1x1xf32>
    %496 = stablehlo.rsqrt %495 : tensor<1x1x1xf32>
    %497 = stablehlo.broadcast_in_dim %496, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x48xf32>
    %498 = stablehlo.multiply %490, %497 : tensor<1x1x48xf32>
    %499 = stablehlo.broadcast_in_dim %model.final_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %500 = stablehlo.multiply %498, %499 : tensor<1x1x48xf32>  // model.final_layernorm
    %501 = stablehlo.reshape %500 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %502 = stablehlo.dot_general %lm_head.weight, %501, contracting_dims = [1] x [1] : (tensor<311x48xf32>, tensor<1x48xf32>) -> tensor<311x1xf32>
    %503 = stablehlo.transpose %502, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %504 = stablehlo.reshape %503 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %504, %31, %33, %190, %333, %397, %399 : tensor<1x1x311xf32>, tensor<1x2x12x256xf32>, tensor<1x2x256x12xf32>, tensor<1x2x144xf32>, tensor<1x144x10xf32>, tensor<1x2x12x256xf32>, tensor<1x2x256x12xf32>
  }
}
