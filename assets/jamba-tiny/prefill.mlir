module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x48xf32>,
    %tokens: tensor<1x16xi32>,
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
  ) -> (tensor<1x16x311xf32>, tensor<1x2x12x256xf32>, tensor<1x2x256x12xf32>, tensor<1x2x144xf32>, tensor<1x144x10xf32>, tensor<1x2x12x256xf32>, tensor<1x2x256x12xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%model.embed_tokens.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48>}> : (tensor<311x48xf32>, tensor<16x1xi32>) -> tensor<16x48xf32>
    %2 = stablehlo.reshape %1 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.embed_tokens
    %3 = stablehlo.multiply %2, %2 : tensor<1x16x48xf32>
    %4 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %5 = stablehlo.reduce(%3 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %6 = stablehlo.reshape %5 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %7 = stablehlo.constant dense<2.08333340e-2> : tensor<1x16x1xf32>
    %8 = stablehlo.multiply %6, %7 : tensor<1x16x1xf32>
    %9 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1xf32>
    %10 = stablehlo.add %8, %9 : tensor<1x16x1xf32>
    %11 = stablehlo.rsqrt %10 : tensor<1x16x1xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %13 = stablehlo.multiply %2, %12 : tensor<1x16x48xf32>
    %14 = stablehlo.broadcast_in_dim %model.layers.0.input_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %15 = stablehlo.multiply %13, %14 : tensor<1x16x48xf32>  // model.layers.0.input_layernorm
    %16 = stablehlo.reshape %15 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %17 = stablehlo.dot_general %16, %model.layers.0.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<48x48xf32>) -> tensor<16x48xf32>
    %18 = stablehlo.reshape %17 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.0.self_attn.q_proj
    %19 = stablehlo.reshape %18 : (tensor<1x16x48xf32>) -> tensor<1x16x4x12xf32>
    %20 = stablehlo.dot_general %16, %model.layers.0.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<24x48xf32>) -> tensor<16x24xf32>
    %21 = stablehlo.reshape %20 : (tensor<16x24xf32>) -> tensor<1x16x24xf32>  // model.layers.0.self_attn.k_proj
    %22 = stablehlo.reshape %21 : (tensor<1x16x24xf32>) -> tensor<1x16x2x12xf32>
    %23 = stablehlo.dot_general %16, %model.layers.0.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<24x48xf32>) -> tensor<16x24xf32>
    %24 = stablehlo.reshape %23 : (tensor<16x24xf32>) -> tensor<1x16x24xf32>  // model.layers.0.self_attn.v_proj
    %25 = stablehlo.reshape %24 : (tensor<1x16x24xf32>) -> tensor<1x16x2x12xf32>
    %26 = stablehlo.transpose %22, dims = [0, 2, 3, 1] : (tensor<1x16x2x12xf32>) -> tensor<1x2x12x16xf32>
    %27 = stablehlo.constant dense<0> : tensor<i32>
    %28 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %29 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.keys, %26, %27, %27, %27, %28 : (tensor<1x2x12x256xf32>, tensor<1x2x12x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x12x256xf32>
    %30 = stablehlo.transpose %25, dims = [0, 2, 1, 3] : (tensor<1x16x2x12xf32>) -> tensor<1x2x16x12xf32>
    %31 = stablehlo.dynamic_update_slice %model.layers.0.self_attn.values, %30, %27, %27, %28, %27 : (tensor<1x2x256x12xf32>, tensor<1x2x16x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x12xf32>
    %32 = stablehlo.reshape %19 : (tensor<1x16x4x12xf32>) -> tensor<1x16x2x2x12xf32>
    %33 = stablehlo.dot_general %32, %29, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x12xf32>, tensor<1x2x12x256xf32>) -> tensor<1x2x16x2x256xf32>
    %34 = stablehlo.constant dense<2.88675129e-1> : tensor<1x2x16x2x256xf32>
    %35 = stablehlo.multiply %33, %34 : tensor<1x2x16x2x256xf32>
    %36 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %37 = stablehlo.iota dim = 0 : tensor<16xi32>
    %38 = stablehlo.broadcast_in_dim %36, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %39 = stablehlo.broadcast_in_dim %37, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %40 = stablehlo.add %38, %39 : tensor<1x16xi32>
    %41 = stablehlo.reshape %40 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %42 = stablehlo.iota dim = 0 : tensor<256xi32>
    %43 = stablehlo.broadcast_in_dim %41, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %44 = stablehlo.broadcast_in_dim %42, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %45 = stablehlo.subtract %43, %44 : tensor<1x16x256xi32>
    %46 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %47 = stablehlo.compare GE, %45, %46 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %48 = stablehlo.reshape %47 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %49 = stablehlo.reshape %48 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %50 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %51 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %52 = stablehlo.select %51, %35, %50 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %53 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %54 = stablehlo.reduce(%52 init: %53) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %55 = stablehlo.reshape %54 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %56 = stablehlo.broadcast_in_dim %55, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %57 = stablehlo.subtract %52, %56 : tensor<1x2x16x2x256xf32>
    %58 = stablehlo.exponential %57 : tensor<1x2x16x2x256xf32>
    %59 = stablehlo.reduce(%58 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %60 = stablehlo.reshape %59 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %61 = stablehlo.broadcast_in_dim %60, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %62 = stablehlo.divide %58, %61 : tensor<1x2x16x2x256xf32>
    %63 = stablehlo.dot_general %62, %31, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x12xf32>) -> tensor<1x2x16x2x12xf32>
    %64 = stablehlo.transpose %63, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %65 = stablehlo.reshape %64 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x48xf32>
    %66 = stablehlo.reshape %65 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %67 = stablehlo.dot_general %66, %model.layers.0.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<48x48xf32>) -> tensor<16x48xf32>
    %68 = stablehlo.reshape %67 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.0.self_attn.o_proj
    %69 = stablehlo.add %2, %68 : tensor<1x16x48xf32>
    %70 = stablehlo.multiply %69, %69 : tensor<1x16x48xf32>
    %71 = stablehlo.reduce(%70 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %72 = stablehlo.reshape %71 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %73 = stablehlo.multiply %72, %7 : tensor<1x16x1xf32>
    %74 = stablehlo.add %73, %9 : tensor<1x16x1xf32>
    %75 = stablehlo.rsqrt %74 : tensor<1x16x1xf32>
    %76 = stablehlo.broadcast_in_dim %75, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %77 = stablehlo.multiply %69, %76 : tensor<1x16x48xf32>
    %78 = stablehlo.broadcast_in_dim %model.layers.0.pre_ff_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %79 = stablehlo.multiply %77, %78 : tensor<1x16x48xf32>  // model.layers.0.pre_ff_layernorm
    %80 = stablehlo.reshape %79 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %81 = stablehlo.dot_general %80, %model.layers.0.feed_forward.router.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<5x48xf32>) -> tensor<16x5xf32>
    %82 = stablehlo.reshape %81 : (tensor<16x5xf32>) -> tensor<1x16x5xf32>  // model.layers.0.feed_forward.router
    %83 = stablehlo.reduce(%82 init: %53) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %84 = stablehlo.reshape %83 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %85 = stablehlo.broadcast_in_dim %84, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %86 = stablehlo.subtract %82, %85 : tensor<1x16x5xf32>
    %87 = stablehlo.exponential %86 : tensor<1x16x5xf32>
    %88 = stablehlo.reduce(%87 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %89 = stablehlo.reshape %88 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %90 = stablehlo.broadcast_in_dim %89, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %91 = stablehlo.divide %87, %90 : tensor<1x16x5xf32>
    %92 = stablehlo.reshape %82 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %93 = stablehlo.reshape %82 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %94 = stablehlo.iota dim = 0 : tensor<5xi32>
    %95 = stablehlo.broadcast_in_dim %93, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x5x5xf32>
    %96 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x5xf32>
    %97 = stablehlo.compare GT, %95, %96 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %98 = stablehlo.compare EQ, %95, %96 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %99 = stablehlo.reshape %94 : (tensor<5xi32>) -> tensor<5x1xi32>
    %100 = stablehlo.broadcast_in_dim %94, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %101 = stablehlo.broadcast_in_dim %99, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %102 = stablehlo.compare LT, %100, %101 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %103 = stablehlo.broadcast_in_dim %102, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<1x16x5x5xi1>
    %104 = stablehlo.and %98, %103 : tensor<1x16x5x5xi1>
    %105 = stablehlo.or %97, %104 : tensor<1x16x5x5xi1>
    %106 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %107 = stablehlo.broadcast_in_dim %106, dims = [] : (tensor<f32>) -> tensor<1x16x5x5xf32>
    %108 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x5x5xf32>
    %109 = stablehlo.select %105, %107, %108 : (tensor<1x16x5x5xi1>, tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xf32>
    %110 = stablehlo.reduce(%109 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x5x5xf32>, tensor<f32>) -> tensor<1x16x5xf32>
    %111 = stablehlo.reshape %110 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %112 = stablehlo.iota dim = 0 : tensor<2xi32>
    %113 = stablehlo.convert %112 : (tensor<2xi32>) -> tensor<2xf32>
    %114 = stablehlo.reshape %113 : (tensor<2xf32>) -> tensor<2x1xf32>
    %115 = stablehlo.broadcast_in_dim %111, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %116 = stablehlo.broadcast_in_dim %114, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<1x16x2x5xf32>
    %117 = stablehlo.compare EQ, %115, %116 : (tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xi1>
    %118 = stablehlo.convert %94 : (tensor<5xi32>) -> tensor<5xf32>
    %119 = stablehlo.broadcast_in_dim %118, dims = [3] : (tensor<5xf32>) -> tensor<1x16x2x5xf32>
    %120 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x2x5xf32>
    %121 = stablehlo.select %117, %119, %120 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %122 = stablehlo.reduce(%121 init: %53) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %123 = stablehlo.reshape %122 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %124 = stablehlo.reshape %91 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %125 = stablehlo.broadcast_in_dim %124, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %126 = stablehlo.select %117, %125, %120 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %127 = stablehlo.reduce(%126 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %128 = stablehlo.reshape %123 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2xf32>
    %129 = stablehlo.convert %128 : (tensor<1x16x2xf32>) -> tensor<1x16x2xi32>
    %130 = stablehlo.reshape %79 : (tensor<1x16x48xf32>) -> tensor<1x16x1x48xf32>
    %131 = stablehlo.broadcast_in_dim %130, dims = [0, 1, 2, 3] : (tensor<1x16x1x48xf32>) -> tensor<1x16x2x48xf32>
    %132 = stablehlo.reshape %131 : (tensor<1x16x2x48xf32>) -> tensor<32x48xf32>
    %133 = stablehlo.reshape %129 : (tensor<1x16x2xi32>) -> tensor<32xi32>
    %134 = stablehlo.reshape %133 : (tensor<32xi32>) -> tensor<32x1xi32>
    %135 = "stablehlo.gather"(%model.layers.0.feed_forward.experts.gate_proj, %134) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 56, 48>}> : (tensor<5x56x48xf32>, tensor<32x1xi32>) -> tensor<32x56x48xf32>
    %136 = stablehlo.optimization_barrier %135 : tensor<32x56x48xf32>
    %137 = stablehlo.dot_general %132, %136, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x48xf32>, tensor<32x56x48xf32>) -> tensor<32x56xf32>
    %138 = stablehlo.reshape %137 : (tensor<32x56xf32>) -> tensor<1x16x2x56xf32>
    %139 = "stablehlo.gather"(%model.layers.0.feed_forward.experts.up_proj, %134) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 56, 48>}> : (tensor<5x56x48xf32>, tensor<32x1xi32>) -> tensor<32x56x48xf32>
    %140 = stablehlo.optimization_barrier %139 : tensor<32x56x48xf32>
    %141 = stablehlo.dot_general %132, %140, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x48xf32>, tensor<32x56x48xf32>) -> tensor<32x56xf32>
    %142 = stablehlo.reshape %141 : (tensor<32x56xf32>) -> tensor<1x16x2x56xf32>
    %143 = stablehlo.logistic %138 : tensor<1x16x2x56xf32>
    %144 = stablehlo.multiply %138, %143 : tensor<1x16x2x56xf32>
    %145 = stablehlo.multiply %144, %142 : tensor<1x16x2x56xf32>
    %146 = stablehlo.reshape %145 : (tensor<1x16x2x56xf32>) -> tensor<32x56xf32>
    %147 = "stablehlo.gather"(%model.layers.0.feed_forward.experts.down_proj, %134) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 56>}> : (tensor<5x48x56xf32>, tensor<32x1xi32>) -> tensor<32x48x56xf32>
    %148 = stablehlo.optimization_barrier %147 : tensor<32x48x56xf32>
    %149 = stablehlo.dot_general %146, %148, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x56xf32>, tensor<32x48x56xf32>) -> tensor<32x48xf32>
    %150 = stablehlo.reshape %149 : (tensor<32x48xf32>) -> tensor<1x16x2x48xf32>
    %151 = stablehlo.reshape %127 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %152 = stablehlo.broadcast_in_dim %151, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x48xf32>
    %153 = stablehlo.multiply %150, %152 : tensor<1x16x2x48xf32>
    %154 = stablehlo.reduce(%153 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x48xf32>, tensor<f32>) -> tensor<1x16x48xf32>
    %155 = stablehlo.reshape %154 : (tensor<1x16x48xf32>) -> tensor<1x16x1x48xf32>
    %156 = stablehlo.reshape %155 : (tensor<1x16x1x48xf32>) -> tensor<1x16x48xf32>  // model.layers.0.feed_forward.experts
    %157 = stablehlo.add %69, %156 : tensor<1x16x48xf32>  // model.layers.0
    %158 = stablehlo.multiply %157, %157 : tensor<1x16x48xf32>
    %159 = stablehlo.reduce(%158 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %160 = stablehlo.reshape %159 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %161 = stablehlo.multiply %160, %7 : tensor<1x16x1xf32>
    %162 = stablehlo.add %161, %9 : tensor<1x16x1xf32>
    %163 = stablehlo.rsqrt %162 : tensor<1x16x1xf32>
    %164 = stablehlo.broadcast_in_dim %163, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %165 = stablehlo.multiply %157, %164 : tensor<1x16x48xf32>
    %166 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %167 = stablehlo.multiply %165, %166 : tensor<1x16x48xf32>  // model.layers.1.input_layernorm
    %168 = stablehlo.reshape %167 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %169 = stablehlo.dot_general %168, %model.layers.1.mamba.in_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<288x48xf32>) -> tensor<16x288xf32>
    %170 = stablehlo.reshape %169 : (tensor<16x288xf32>) -> tensor<1x16x288xf32>
    %171 = stablehlo.broadcast_in_dim %model.layers.1.mamba.in_proj.bias, dims = [2] : (tensor<288xf32>) -> tensor<1x16x288xf32>
    %172 = stablehlo.add %170, %171 : tensor<1x16x288xf32>  // model.layers.1.mamba.in_proj
    %173 = stablehlo.slice %172 [0:1, 0:16, 0:144] : (tensor<1x16x288xf32>) -> tensor<1x16x144xf32>
    %174 = stablehlo.slice %172 [0:1, 0:16, 144:288] : (tensor<1x16x288xf32>) -> tensor<1x16x144xf32>
    %175 = stablehlo.concatenate %model.layers.1.mamba.conv1d.history, %173, dim = 1 : (tensor<1x2x144xf32>, tensor<1x16x144xf32>) -> tensor<1x18x144xf32>
    %176 = stablehlo.subtract %extent, %start : tensor<1xi32>
    %177 = stablehlo.constant dense<16> : tensor<1xi32>
    %178 = stablehlo.minimum %176, %177 : tensor<1xi32>
    %179 = stablehlo.iota dim = 0 : tensor<1xi32>
    %180 = stablehlo.constant dense<18> : tensor<1xi32>
    %181 = stablehlo.multiply %179, %180 : tensor<1xi32>
    %182 = stablehlo.add %181, %178 : tensor<1xi32>
    %183 = stablehlo.reshape %175 : (tensor<1x18x144xf32>) -> tensor<18x144xf32>
    %184 = stablehlo.reshape %182 : (tensor<1xi32>) -> tensor<1x1xi32>
    %185 = stablehlo.broadcast_in_dim %184, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x2xi32>
    %186 = stablehlo.broadcast_in_dim %112, dims = [1] : (tensor<2xi32>) -> tensor<1x2xi32>
    %187 = stablehlo.add %185, %186 : tensor<1x2xi32>
    %188 = stablehlo.reshape %187 : (tensor<1x2xi32>) -> tensor<2x1xi32>
    %189 = "stablehlo.gather"(%183, %188) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 144>}> : (tensor<18x144xf32>, tensor<2x1xi32>) -> tensor<2x144xf32>
    %190 = stablehlo.reshape %189 : (tensor<2x144xf32>) -> tensor<1x2x144xf32>
    %191 = stablehlo.reshape %model.layers.1.mamba.conv1d.weight : (tensor<144x1x3xf32>) -> tensor<144x3xf32>
    %192 = stablehlo.slice %175 [0:1, 0:16, 0:144] : (tensor<1x18x144xf32>) -> tensor<1x16x144xf32>
    %193 = stablehlo.slice %191 [0:144, 0:1] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %194 = stablehlo.reshape %193 : (tensor<144x1xf32>) -> tensor<144xf32>
    %195 = stablehlo.broadcast_in_dim %194, dims = [2] : (tensor<144xf32>) -> tensor<1x16x144xf32>
    %196 = stablehlo.multiply %192, %195 : tensor<1x16x144xf32>
    %197 = stablehlo.slice %175 [0:1, 1:17, 0:144] : (tensor<1x18x144xf32>) -> tensor<1x16x144xf32>
    %198 = stablehlo.slice %191 [0:144, 1:2] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %199 = stablehlo.reshape %198 : (tensor<144x1xf32>) -> tensor<144xf32>
    %200 = stablehlo.broadcast_in_dim %199, dims = [2] : (tensor<144xf32>) -> tensor<1x16x144xf32>
    %201 = stablehlo.multiply %197, %200 : tensor<1x16x144xf32>
    %202 = stablehlo.add %196, %201 : tensor<1x16x144xf32>
    %203 = stablehlo.slice %175 [0:1, 2:18, 0:144] : (tensor<1x18x144xf32>) -> tensor<1x16x144xf32>
    %204 = stablehlo.slice %191 [0:144, 2:3] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %205 = stablehlo.reshape %204 : (tensor<144x1xf32>) -> tensor<144xf32>
    %206 = stablehlo.broadcast_in_dim %205, dims = [2] : (tensor<144xf32>) -> tensor<1x16x144xf32>
    %207 = stablehlo.multiply %203, %206 : tensor<1x16x144xf32>
    %208 = stablehlo.add %202, %207 : tensor<1x16x144xf32>
    %209 = stablehlo.broadcast_in_dim %model.layers.1.mamba.conv1d.bias, dims = [2] : (tensor<144xf32>) -> tensor<1x16x144xf32>
    %210 = stablehlo.add %208, %209 : tensor<1x16x144xf32>
    %211 = stablehlo.logistic %210 : tensor<1x16x144xf32>
    %212 = stablehlo.multiply %210, %211 : tensor<1x16x144xf32>
    %213 = stablehlo.reshape %212 : (tensor<1x16x144xf32>) -> tensor<16x144xf32>
    %214 = stablehlo.dot_general %213, %model.layers.1.mamba.x_proj.weight, contracting_dims = [1] x [1] : (tensor<16x144xf32>, tensor<27x144xf32>) -> tensor<16x27xf32>
    %215 = stablehlo.reshape %214 : (tensor<16x27xf32>) -> tensor<1x16x27xf32>  // model.layers.1.mamba.x_proj
    %216 = stablehlo.slice %215 [0:1, 0:16, 0:7] : (tensor<1x16x27xf32>) -> tensor<1x16x7xf32>
    %217 = stablehlo.slice %215 [0:1, 0:16, 7:17] : (tensor<1x16x27xf32>) -> tensor<1x16x10xf32>
    %218 = stablehlo.slice %215 [0:1, 0:16, 17:27] : (tensor<1x16x27xf32>) -> tensor<1x16x10xf32>
    %219 = stablehlo.multiply %216, %216 : tensor<1x16x7xf32>
    %220 = stablehlo.reduce(%219 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x7xf32>, tensor<f32>) -> tensor<1x16xf32>
    %221 = stablehlo.reshape %220 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %222 = stablehlo.constant dense<1.42857149e-1> : tensor<1x16x1xf32>
    %223 = stablehlo.multiply %221, %222 : tensor<1x16x1xf32>
    %224 = stablehlo.add %223, %9 : tensor<1x16x1xf32>
    %225 = stablehlo.rsqrt %224 : tensor<1x16x1xf32>
    %226 = stablehlo.broadcast_in_dim %225, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x7xf32>
    %227 = stablehlo.multiply %216, %226 : tensor<1x16x7xf32>
    %228 = stablehlo.broadcast_in_dim %model.layers.1.mamba.dt_layernorm.weight, dims = [2] : (tensor<7xf32>) -> tensor<1x16x7xf32>
    %229 = stablehlo.multiply %227, %228 : tensor<1x16x7xf32>  // model.layers.1.mamba.dt_layernorm
    %230 = stablehlo.multiply %217, %217 : tensor<1x16x10xf32>
    %231 = stablehlo.reduce(%230 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x10xf32>, tensor<f32>) -> tensor<1x16xf32>
    %232 = stablehlo.reshape %231 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %233 = stablehlo.constant dense<1.00000001e-1> : tensor<1x16x1xf32>
    %234 = stablehlo.multiply %232, %233 : tensor<1x16x1xf32>
    %235 = stablehlo.add %234, %9 : tensor<1x16x1xf32>
    %236 = stablehlo.rsqrt %235 : tensor<1x16x1xf32>
    %237 = stablehlo.broadcast_in_dim %236, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x10xf32>
    %238 = stablehlo.multiply %217, %237 : tensor<1x16x10xf32>
    %239 = stablehlo.broadcast_in_dim %model.layers.1.mamba.b_layernorm.weight, dims = [2] : (tensor<10xf32>) -> tensor<1x16x10xf32>
    %240 = stablehlo.multiply %238, %239 : tensor<1x16x10xf32>  // model.layers.1.mamba.b_layernorm
    %241 = stablehlo.multiply %218, %218 : tensor<1x16x10xf32>
    %242 = stablehlo.reduce(%241 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x10xf32>, tensor<f32>) -> tensor<1x16xf32>
    %243 = stablehlo.reshape %242 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %244 = stablehlo.multiply %243, %233 : tensor<1x16x1xf32>
    %245 = stablehlo.add %244, %9 : tensor<1x16x1xf32>
    %246 = stablehlo.rsqrt %245 : tensor<1x16x1xf32>
    %247 = stablehlo.broadcast_in_dim %246, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x10xf32>
    %248 = stablehlo.multiply %218, %247 : tensor<1x16x10xf32>
    %249 = stablehlo.broadcast_in_dim %model.layers.1.mamba.c_layernorm.weight, dims = [2] : (tensor<10xf32>) -> tensor<1x16x10xf32>
    %250 = stablehlo.multiply %248, %249 : tensor<1x16x10xf32>  // model.layers.1.mamba.c_layernorm
    %251 = stablehlo.reshape %229 : (tensor<1x16x7xf32>) -> tensor<16x7xf32>
    %252 = stablehlo.dot_general %251, %model.layers.1.mamba.dt_proj.weight, contracting_dims = [1] x [1] : (tensor<16x7xf32>, tensor<144x7xf32>) -> tensor<16x144xf32>
    %253 = stablehlo.reshape %252 : (tensor<16x144xf32>) -> tensor<1x16x144xf32>
    %254 = stablehlo.broadcast_in_dim %model.layers.1.mamba.dt_proj.bias, dims = [2] : (tensor<144xf32>) -> tensor<1x16x144xf32>
    %255 = stablehlo.add %253, %254 : tensor<1x16x144xf32>
    %256 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x144xf32>
    %257 = stablehlo.maximum %255, %256 : tensor<1x16x144xf32>
    %258 = stablehlo.abs %255 : tensor<1x16x144xf32>
    %259 = stablehlo.negate %258 : tensor<1x16x144xf32>
    %260 = stablehlo.exponential %259 : tensor<1x16x144xf32>
    %261 = stablehlo.log_plus_one %260 : tensor<1x16x144xf32>
    %262 = stablehlo.add %257, %261 : tensor<1x16x144xf32>
    %263 = stablehlo.exponential %model.layers.1.mamba.A_log : tensor<144x10xf32>
    %264 = stablehlo.negate %263 : tensor<144x10xf32>
    %265 = stablehlo.reshape %extent : (tensor<1xi32>) -> tensor<1x1xi32>
    %266 = stablehlo.broadcast_in_dim %265, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %267 = stablehlo.compare LT, %40, %266 : (tensor<1x16xi32>, tensor<1x16xi32>) -> tensor<1x16xi1>
    %268 = stablehlo.reshape %267 : (tensor<1x16xi1>) -> tensor<1x16x1xi1>
    %269 = stablehlo.broadcast_in_dim %268, dims = [0, 1, 2] : (tensor<1x16x1xi1>) -> tensor<1x16x144xi1>
    %270 = stablehlo.select %269, %262, %256 : (tensor<1x16x144xi1>, tensor<1x16x144xf32>, tensor<1x16x144xf32>) -> tensor<1x16x144xf32>
    %271 = stablehlo.multiply %212, %270 : tensor<1x16x144xf32>
    %272 = stablehlo.transpose %271, dims = [0, 2, 1] : (tensor<1x16x144xf32>) -> tensor<1x144x16xf32>
    %273 = stablehlo.transpose %270, dims = [0, 2, 1] : (tensor<1x16x144xf32>) -> tensor<1x144x16xf32>
    %274 = stablehlo.reshape %273 : (tensor<1x144x16xf32>) -> tensor<1x144x1x16xf32>
    %275 = stablehlo.reshape %37 : (tensor<16xi32>) -> tensor<16x1xi32>
    %276 = stablehlo.broadcast_in_dim %37, dims = [1] : (tensor<16xi32>) -> tensor<16x16xi32>
    %277 = stablehlo.broadcast_in_dim %275, dims = [0, 1] : (tensor<16x1xi32>) -> tensor<16x16xi32>
    %278 = stablehlo.compare LE, %276, %277 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %279 = stablehlo.reshape %278 : (tensor<16x16xi1>) -> tensor<16x1x16xi1>
    %280 = stablehlo.compare GT, %276, %277 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %281 = stablehlo.broadcast_in_dim %279, dims = [0, 1, 2] : (tensor<16x1x16xi1>) -> tensor<16x16x16xi1>
    %282 = stablehlo.broadcast_in_dim %280, dims = [1, 2] : (tensor<16x16xi1>) -> tensor<16x16x16xi1>
    %283 = stablehlo.and %281, %282 : tensor<16x16x16xi1>
    %284 = stablehlo.broadcast_in_dim %274, dims = [0, 1, 2, 3] : (tensor<1x144x1x16xf32>) -> tensor<1x144x16x16xf32>
    %285 = stablehlo.constant dense<0.00000000e0> : tensor<1x144x16x16xf32>
    %286 = stablehlo.broadcast_in_dim %278, dims = [2, 3] : (tensor<16x16xi1>) -> tensor<1x144x16x16xi1>
    %287 = stablehlo.select %286, %284, %285 : (tensor<1x144x16x16xi1>, tensor<1x144x16x16xf32>, tensor<1x144x16x16xf32>) -> tensor<1x144x16x16xf32>
    %288 = stablehlo.reduce(%287 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x144x16x16xf32>, tensor<f32>) -> tensor<1x144x16xf32>
    %289 = stablehlo.reshape %274 : (tensor<1x144x1x16xf32>) -> tensor<1x144x1x1x16xf32>
    %290 = stablehlo.broadcast_in_dim %289, dims = [0, 1, 2, 3, 4] : (tensor<1x144x1x1x16xf32>) -> tensor<1x144x16x16x16xf32>
    %291 = stablehlo.constant dense<0.00000000e0> : tensor<1x144x16x16x16xf32>
    %292 = stablehlo.broadcast_in_dim %283, dims = [2, 3, 4] : (tensor<16x16x16xi1>) -> tensor<1x144x16x16x16xi1>
    %293 = stablehlo.select %292, %290, %291 : (tensor<1x144x16x16x16xi1>, tensor<1x144x16x16x16xf32>, tensor<1x144x16x16x16xf32>) -> tensor<1x144x16x16x16xf32>
    %294 = stablehlo.reduce(%293 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x144x16x16x16xf32>, tensor<f32>) -> tensor<1x144x16x16xf32>
    %295 = stablehlo.reshape %264 : (tensor<144x10xf32>) -> tensor<144x1x10xf32>
    %296 = stablehlo.reshape %250 : (tensor<1x16x10xf32>) -> tensor<1x16x1x10xf32>
    %297 = stablehlo.reshape %240 : (tensor<1x16x10xf32>) -> tensor<1x1x16x10xf32>
    %298 = stablehlo.broadcast_in_dim %296, dims = [0, 1, 2, 3] : (tensor<1x16x1x10xf32>) -> tensor<1x16x16x10xf32>
    %299 = stablehlo.broadcast_in_dim %297, dims = [0, 1, 2, 3] : (tensor<1x1x16x10xf32>) -> tensor<1x16x16x10xf32>
    %300 = stablehlo.multiply %298, %299 : tensor<1x16x16x10xf32>
    %301 = stablehlo.reshape %300 : (tensor<1x16x16x10xf32>) -> tensor<1x1x16x16x10xf32>
    %302 = stablehlo.reshape %294 : (tensor<1x144x16x16xf32>) -> tensor<1x144x16x16x1xf32>
    %303 = stablehlo.reshape %295 : (tensor<144x1x10xf32>) -> tensor<144x1x1x10xf32>
    %304 = stablehlo.broadcast_in_dim %302, dims = [0, 1, 2, 3, 4] : (tensor<1x144x16x16x1xf32>) -> tensor<1x144x16x16x10xf32>
    %305 = stablehlo.broadcast_in_dim %303, dims = [1, 2, 3, 4] : (tensor<144x1x1x10xf32>) -> tensor<1x144x16x16x10xf32>
    %306 = stablehlo.multiply %304, %305 : tensor<1x144x16x16x10xf32>
    %307 = stablehlo.exponential %306 : tensor<1x144x16x16x10xf32>
    %308 = stablehlo.broadcast_in_dim %301, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x16x10xf32>) -> tensor<1x144x16x16x10xf32>
    %309 = stablehlo.multiply %307, %308 : tensor<1x144x16x16x10xf32>
    %310 = stablehlo.reduce(%309 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x144x16x16x10xf32>, tensor<f32>) -> tensor<1x144x16x16xf32>
    %311 = stablehlo.select %286, %310, %285 : (tensor<1x144x16x16xi1>, tensor<1x144x16x16xf32>, tensor<1x144x16x16xf32>) -> tensor<1x144x16x16xf32>
    %312 = stablehlo.reshape %272 : (tensor<1x144x16xf32>) -> tensor<1x144x1x16xf32>
    %313 = stablehlo.broadcast_in_dim %312, dims = [0, 1, 2, 3] : (tensor<1x144x1x16xf32>) -> tensor<1x144x16x16xf32>
    %314 = stablehlo.multiply %311, %313 : tensor<1x144x16x16xf32>
    %315 = stablehlo.reduce(%314 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x144x16x16xf32>, tensor<f32>) -> tensor<1x144x16xf32>
    %316 = stablehlo.reshape %model.layers.1.mamba.recurrent : (tensor<1x144x10xf32>) -> tensor<1x144x1x10xf32>
    %317 = stablehlo.reshape %288 : (tensor<1x144x16xf32>) -> tensor<1x144x16x1xf32>
    %318 = stablehlo.broadcast_in_dim %317, dims = [0, 1, 2, 3] : (tensor<1x144x16x1xf32>) -> tensor<1x144x16x10xf32>
    %319 = stablehlo.broadcast_in_dim %295, dims = [1, 2, 3] : (tensor<144x1x10xf32>) -> tensor<1x144x16x10xf32>
    %320 = stablehlo.multiply %318, %319 : tensor<1x144x16x10xf32>
    %321 = stablehlo.exponential %320 : tensor<1x144x16x10xf32>
    %322 = stablehlo.broadcast_in_dim %316, dims = [0, 1, 2, 3] : (tensor<1x144x1x10xf32>) -> tensor<1x144x16x10xf32>
    %323 = stablehlo.multiply %322, %321 : tensor<1x144x16x10xf32>
    %324 = stablehlo.reshape %250 : (tensor<1x16x10xf32>) -> tensor<1x1x16x10xf32>
    %325 = stablehlo.broadcast_in_dim %324, dims = [0, 1, 2, 3] : (tensor<1x1x16x10xf32>) -> tensor<1x144x16x10xf32>
    %326 = stablehlo.multiply %323, %325 : tensor<1x144x16x10xf32>
    %327 = stablehlo.reduce(%326 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x144x16x10xf32>, tensor<f32>) -> tensor<1x144x16xf32>
    %328 = stablehlo.add %315, %327 : tensor<1x144x16xf32>
    %329 = stablehlo.slice %294 [0:1, 0:144, 15:16, 0:16] : (tensor<1x144x16x16xf32>) -> tensor<1x144x1x16xf32>
    %330 = stablehlo.reshape %329 : (tensor<1x144x1x16xf32>) -> tensor<1x144x16xf32>
    %331 = stablehlo.reshape %330 : (tensor<1x144x16xf32>) -> tensor<1x144x16x1xf32>
    %332 = stablehlo.broadcast_in_dim %331, dims = [0, 1, 2, 3] : (tensor<1x144x16x1xf32>) -> tensor<1x144x16x10xf32>
    %333 = stablehlo.multiply %332, %319 : tensor<1x144x16x10xf32>
    %334 = stablehlo.exponential %333 : tensor<1x144x16x10xf32>
    %335 = stablehlo.reshape %272 : (tensor<1x144x16xf32>) -> tensor<1x144x16x1xf32>
    %336 = stablehlo.broadcast_in_dim %335, dims = [0, 1, 2, 3] : (tensor<1x144x16x1xf32>) -> tensor<1x144x16x10xf32>
    %337 = stablehlo.broadcast_in_dim %297, dims = [0, 1, 2, 3] : (tensor<1x1x16x10xf32>) -> tensor<1x144x16x10xf32>
    %338 = stablehlo.multiply %336, %337 : tensor<1x144x16x10xf32>
    %339 = stablehlo.multiply %338, %334 : tensor<1x144x16x10xf32>
    %340 = stablehlo.slice %323 [0:1, 0:144, 15:16, 0:10] : (tensor<1x144x16x10xf32>) -> tensor<1x144x1x10xf32>
    %341 = stablehlo.reshape %340 : (tensor<1x144x1x10xf32>) -> tensor<1x144x10xf32>
    %342 = stablehlo.reduce(%339 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x144x16x10xf32>, tensor<f32>) -> tensor<1x144x10xf32>
    %343 = stablehlo.reshape %342 : (tensor<1x144x10xf32>) -> tensor<1x144x1x10xf32>
    %344 = stablehlo.reshape %343 : (tensor<1x144x1x10xf32>) -> tensor<1x144x10xf32>
    %345 = stablehlo.add %341, %344 : tensor<1x144x10xf32>
    %346 = stablehlo.transpose %328, dims = [0, 2, 1] : (tensor<1x144x16xf32>) -> tensor<1x16x144xf32>
    %347 = stablehlo.broadcast_in_dim %model.layers.1.mamba.D, dims = [2] : (tensor<144xf32>) -> tensor<1x16x144xf32>
    %348 = stablehlo.multiply %212, %347 : tensor<1x16x144xf32>
    %349 = stablehlo.add %346, %348 : tensor<1x16x144xf32>
    %350 = stablehlo.logistic %174 : tensor<1x16x144xf32>
    %351 = stablehlo.multiply %174, %350 : tensor<1x16x144xf32>
    %352 = stablehlo.multiply %349, %351 : tensor<1x16x144xf32>
    %353 = stablehlo.reshape %352 : (tensor<1x16x144xf32>) -> tensor<16x144xf32>
    %354 = stablehlo.dot_general %353, %model.layers.1.mamba.out_proj.weight, contracting_dims = [1] x [1] : (tensor<16x144xf32>, tensor<48x144xf32>) -> tensor<16x48xf32>
    %355 = stablehlo.reshape %354 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %356 = stablehlo.broadcast_in_dim %model.layers.1.mamba.out_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %357 = stablehlo.add %355, %356 : tensor<1x16x48xf32>  // model.layers.1.mamba.out_proj
    %358 = stablehlo.add %157, %357 : tensor<1x16x48xf32>
    %359 = stablehlo.multiply %358, %358 : tensor<1x16x48xf32>
    %360 = stablehlo.reduce(%359 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %361 = stablehlo.reshape %360 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %362 = stablehlo.multiply %361, %7 : tensor<1x16x1xf32>
    %363 = stablehlo.add %362, %9 : tensor<1x16x1xf32>
    %364 = stablehlo.rsqrt %363 : tensor<1x16x1xf32>
    %365 = stablehlo.broadcast_in_dim %364, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %366 = stablehlo.multiply %358, %365 : tensor<1x16x48xf32>
    %367 = stablehlo.broadcast_in_dim %model.layers.1.pre_ff_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %368 = stablehlo.multiply %366, %367 : tensor<1x16x48xf32>  // model.layers.1.pre_ff_layernorm
    %369 = stablehlo.reshape %368 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %370 = stablehlo.dot_general %369, %model.layers.1.feed_forward.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<56x48xf32>) -> tensor<16x56xf32>
    %371 = stablehlo.reshape %370 : (tensor<16x56xf32>) -> tensor<1x16x56xf32>  // model.layers.1.feed_forward.gate_proj
    %372 = stablehlo.logistic %371 : tensor<1x16x56xf32>
    %373 = stablehlo.multiply %371, %372 : tensor<1x16x56xf32>  // model.layers.1.feed_forward.act_fn
    %374 = stablehlo.dot_general %369, %model.layers.1.feed_forward.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<56x48xf32>) -> tensor<16x56xf32>
    %375 = stablehlo.reshape %374 : (tensor<16x56xf32>) -> tensor<1x16x56xf32>  // model.layers.1.feed_forward.up_proj
    %376 = stablehlo.multiply %373, %375 : tensor<1x16x56xf32>
    %377 = stablehlo.reshape %376 : (tensor<1x16x56xf32>) -> tensor<16x56xf32>
    %378 = stablehlo.dot_general %377, %model.layers.1.feed_forward.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x56xf32>, tensor<48x56xf32>) -> tensor<16x48xf32>
    %379 = stablehlo.reshape %378 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.feed_forward.down_proj
    %380 = stablehlo.add %358, %379 : tensor<1x16x48xf32>  // model.layers.1
    %381 = stablehlo.multiply %380, %380 : tensor<1x16x48xf32>
    %382 = stablehlo.reduce(%381 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %383 = stablehlo.reshape %382 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %384 = stablehlo.multiply %383, %7 : tensor<1x16x1xf32>
    %385 = stablehlo.add %384, %9 : tensor<1x16x1xf32>
    %386 = stablehlo.rsqrt %385 : tensor<1x16x1xf32>
    %387 = stablehlo.broadcast_in_dim %386, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %388 = stablehlo.multiply %380, %387 : tensor<1x16x48xf32>
    %389 = stablehlo.broadcast_in_dim %model.layers.2.input_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %390 = stablehlo.multiply %388, %389 : tensor<1x16x48xf32>  // model.layers.2.input_layernorm
    %391 = stablehlo.reshape %390 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %392 = stablehlo.dot_general %391, %model.layers.2.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<48x48xf32>) -> tensor<16x48xf32>
    %393 = stablehlo.reshape %392 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.2.self_attn.q_proj
    %394 = stablehlo.reshape %393 : (tensor<1x16x48xf32>) -> tensor<1x16x4x12xf32>
    %395 = stablehlo.dot_general %391, %model.layers.2.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<24x48xf32>) -> tensor<16x24xf32>
    %396 = stablehlo.reshape %395 : (tensor<16x24xf32>) -> tensor<1x16x24xf32>  // model.layers.2.self_attn.k_proj
    %397 = stablehlo.reshape %396 : (tensor<1x16x24xf32>) -> tensor<1x16x2x12xf32>
    %398 = stablehlo.dot_general %391, %model.layers.2.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<24x48xf32>) -> tensor<16x24xf32>
    %399 = stablehlo.reshape %398 : (tensor<16x24xf32>) -> tensor<1x16x24xf32>  // model.layers.2.self_attn.v_proj
    %400 = stablehlo.reshape %399 : (tensor<1x16x24xf32>) -> tensor<1x16x2x12xf32>
    %401 = stablehlo.transpose %397, dims = [0, 2, 3, 1] : (tensor<1x16x2x12xf32>) -> tensor<1x2x12x16xf32>
    %402 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.keys, %401, %27, %27, %27, %28 : (tensor<1x2x12x256xf32>, tensor<1x2x12x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x12x256xf32>
    %403 = stablehlo.transpose %400, dims = [0, 2, 1, 3] : (tensor<1x16x2x12xf32>) -> tensor<1x2x16x12xf32>
    %404 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.values, %403, %27, %27, %28, %27 : (tensor<1x2x256x12xf32>, tensor<1x2x16x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x12xf32>
    %405 = stablehlo.reshape %394 : (tensor<1x16x4x12xf32>) -> tensor<1x16x2x2x12xf32>
    %406 = stablehlo.dot_general %405, %402, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x12xf32>, tensor<1x2x12x256xf32>) -> tensor<1x2x16x2x256xf32>
    %407 = stablehlo.multiply %406, %34 : tensor<1x2x16x2x256xf32>
    %408 = stablehlo.select %51, %407, %50 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %409 = stablehlo.reduce(%408 init: %53) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %410 = stablehlo.reshape %409 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %411 = stablehlo.broadcast_in_dim %410, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %412 = stablehlo.subtract %408, %411 : tensor<1x2x16x2x256xf32>
    %413 = stablehlo.exponential %412 : tensor<1x2x16x2x256xf32>
    %414 = stablehlo.reduce(%413 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %415 = stablehlo.reshape %414 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %416 = stablehlo.broadcast_in_dim %415, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %417 = stablehlo.divide %413, %416 : tensor<1x2x16x2x256xf32>
    %418 = stablehlo.dot_general %417, %404, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x12xf32>) -> tensor<1x2x16x2x12xf32>
    %419 = stablehlo.transpose %418, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %420 = stablehlo.reshape %419 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x48xf32>
    %421 = stablehlo.reshape %420 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %422 = stablehlo.dot_general %421, %model.layers.2.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<48x48xf32>) -> tensor<16x48xf32>
    %423 = stablehlo.reshape %422 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.2.self_attn.o_proj
    %424 = stablehlo.add %380, %423 : tensor<1x16x48xf32>
    %425 = stablehlo.multiply %424, %424 : tensor<1x16x48xf32>
    %426 = stablehlo.reduce(%425 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %427 = stablehlo.reshape %426 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %428 = stablehlo.multiply %427, %7 : tensor<1x16x1xf32>
    %429 = stablehlo.add %428, %9 : tensor<1x16x1xf32>
    %430 = stablehlo.rsqrt %429 : tensor<1x16x1xf32>
    %431 = stablehlo.broadcast_in_dim %430, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %432 = stablehlo.multiply %424, %431 : tensor<1x16x48xf32>
    %433 = stablehlo.broadcast_in_dim %model.layers.2.pre_ff_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %434 = stablehlo.multiply %432, %433 : tensor<1x16x48xf32>  // model.layers.2.pre_ff_layernorm
    %435 = stablehlo.reshape %434 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %436 = stablehlo.dot_general %435, %model.layers.2.feed_forward.router.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<5x48xf32>) -> tensor<16x5xf32>
    %437 = stablehlo.reshape %436 : (tensor<16x5xf32>) -> tensor<1x16x5xf32>  // model.layers.2.feed_forward.router
    %438 = stablehlo.reduce(%437 init: %53) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %439 = stablehlo.reshape %438 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %440 = stablehlo.broadcast_in_dim %439, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %441 = stablehlo.subtract %437, %440 : tensor<1x16x5xf32>
    %442 = stablehlo.exponential %441 : tensor<1x16x5xf32>
    %443 = stablehlo.reduce(%442 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %444 = stablehlo.reshape %443 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %445 = stablehlo.broadcast_in_dim %444, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %446 = stablehlo.divide %442, %445 : tensor<1x16x5xf32>
    %447 = stablehlo.reshape %437 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %448 = stablehlo.reshape %437 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %449 = stablehlo.broadcast_in_dim %448, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x5x5xf32>
    %450 = stablehlo.broadcast_in_dim %447, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x5xf32>
    %451 = stablehlo.compare GT, %449, %450 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %452 = stablehlo.compare EQ, %449, %450 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %453 = stablehlo.and %452, %103 : tensor<1x16x5x5xi1>
    %454 = stablehlo.or %451, %453 : tensor<1x16x5x5xi1>
    %455 = stablehlo.select %454, %107, %108 : (tensor<1x16x5x5xi1>, tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xf32>
    %456 = stablehlo.reduce(%455 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x5x5xf32>, tensor<f32>) -> tensor<1x16x5xf32>
    %457 = stablehlo.reshape %456 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %458 = stablehlo.broadcast_in_dim %457, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %459 = stablehlo.compare EQ, %458, %116 : (tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xi1>
    %460 = stablehlo.select %459, %119, %120 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %461 = stablehlo.reduce(%460 init: %53) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %462 = stablehlo.reshape %461 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %463 = stablehlo.reshape %446 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %464 = stablehlo.broadcast_in_dim %463, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %465 = stablehlo.select %459, %464, %120 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %466 = stablehlo.reduce(%465 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %467 = stablehlo.reshape %462 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2xf32>
    %468 = stablehlo.convert %467 : (tensor<1x16x2xf32>) -> tensor<1x16x2xi32>
    %469 = stablehlo.reshape %434 : (tensor<1x16x48xf32>) -> tensor<1x16x1x48xf32>
    %470 = stablehlo.broadcast_in_dim %469, dims = [0, 1, 2, 3] : (tensor<1x16x1x48xf32>) -> tensor<1x16x2x48xf32>
    %471 = stablehlo.reshape %470 : (tensor<1x16x2x48xf32>) -> tensor<32x48xf32>
    %472 = stablehlo.reshape %468 : (tensor<1x16x2xi32>) -> tensor<32xi32>
    %473 = stablehlo.reshape %472 : (tensor<32xi32>) -> tensor<32x1xi32>
    %474 = "stablehlo.gather"(%model.layers.2.feed_forward.experts.gate_proj, %473) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 56, 48>}> : (tensor<5x56x48xf32>, tensor<32x1xi32>) -> tensor<32x56x48xf32>
    %475 = stablehlo.optimization_barrier %474 : tensor<32x56x48xf32>
    %476 = stablehlo.dot_general %471, %475, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x48xf32>, tensor<32x56x48xf32>) -> tensor<32x56xf32>
    %477 = stablehlo.reshape %476 : (tensor<32x56xf32>) -> tensor<1x16x2x56xf32>
    %478 = "stablehlo.gather"(%model.layers.2.feed_forward.experts.up_proj, %473) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 56, 48>}> : (tensor<5x56x48xf32>, tensor<32x1xi32>) -> tensor<32x56x48xf32>
    %479 = stablehlo.optimization_barrier %478 : tensor<32x56x48xf32>
    %480 = stablehlo.dot_general %471, %479, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x48xf32>, tensor<32x56x48xf32>) -> tensor<32x56xf32>
    %481 = stablehlo.reshape %480 : (tensor<32x56xf32>) -> tensor<1x16x2x56xf32>
    %482 = stablehlo.logistic %477 : tensor<1x16x2x56xf32>
    %483 = stablehlo.multiply %477, %482 : tensor<1x16x2x56xf32>
    %484 = stablehlo.multiply %483, %481 : tensor<1x16x2x56xf32>
    %485 = stablehlo.reshape %484 : (tensor<1x16x2x56xf32>) -> tensor<32x56xf32>
    %486 = "stablehlo.gather"(%model.layers.2.feed_forward.experts.down_proj, %473) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 56>}> : (tensor<5x48x56xf32>, tensor<32x1xi32>) -> tensor<32x48x56xf32>
    %487 = stablehlo.optimization_barrier %486 : tensor<32x48x56xf32>
    %488 = stablehlo.dot_general %485, %487, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x56xf32>, tensor<32x48x56xf32>) -> tensor<32x48xf32>
    %489 = stablehlo.reshape %488 : (tensor<32x48xf32>) -> tensor<1x16x2x48xf32>
    %490 = stablehlo.reshape %466 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %491 = stablehlo.broadcast_in_dim %490, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x48xf32>
    %492 = stablehlo.multiply %489, %491 : tensor<1x16x2x48xf32>
    %493 = stablehlo.reduce(%492 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x48xf32>, tensor<f32>) -> tensor<1x16x48xf32>
    %494 = stablehlo.reshape %493 : (tensor<1x16x48xf32>) -> tensor<1x16x1x48xf32>
    %495 = stablehlo.reshape %494 : (tensor<1x16x1x48xf32>) -> tensor<1x16x48xf32>  // model.layers.2.feed_forward.experts
    %496 = stablehlo.add %424, %495 : tensor<1x16x48xf32>  // model.layers.2
    %497 = stablehlo.multiply %496, %496 : tensor<1x16x48xf32>
    %498 = stablehlo.reduce(%497 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %499 = stablehlo.reshape %498 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %500 = stablehlo.multiply %499, %7 : tensor<1x16x1xf32>
    %501 = stablehlo.add %500, %9 : tensor<1x16x1xf32>
    %502 = stablehlo.rsqrt %501 : tensor<1x16x1xf32>
    %503 = stablehlo.broadcast_in_dim %502, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %504 = stablehlo.multiply %496, %503 : tensor<1x16x48xf32>
    %505 = stablehlo.broadcast_in_dim %model.final_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %506 = stablehlo.multiply %504, %505 : tensor<1x16x48xf32>  // model.final_layernorm
    %507 = stablehlo.reshape %506 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %508 = stablehlo.dot_general %507, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<311x48xf32>) -> tensor<16x311xf32>
    %509 = stablehlo.reshape %508 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %509, %29, %31, %190, %345, %402, %404 : tensor<1x16x311xf32>, tensor<1x2x12x256xf32>, tensor<1x2x256x12xf32>, tensor<1x2x144xf32>, tensor<1x144x10xf32>, tensor<1x2x12x256xf32>, tensor<1x2x256x12xf32>
  }
}
