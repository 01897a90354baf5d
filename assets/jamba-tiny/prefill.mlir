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
    %136 = stablehlo.dot_general %132, %135, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x48xf32>, tensor<32x56x48xf32>) -> tensor<32x56xf32>
    %137 = stablehlo.reshape %136 : (tensor<32x56xf32>) -> tensor<1x16x2x56xf32>
    %138 = "stablehlo.gather"(%model.layers.0.feed_forward.experts.up_proj, %134) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 56, 48>}> : (tensor<5x56x48xf32>, tensor<32x1xi32>) -> tensor<32x56x48xf32>
    %139 = stablehlo.dot_general %132, %138, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x48xf32>, tensor<32x56x48xf32>) -> tensor<32x56xf32>
    %140 = stablehlo.reshape %139 : (tensor<32x56xf32>) -> tensor<1x16x2x56xf32>
    %141 = stablehlo.logistic %137 : tensor<1x16x2x56xf32>
    %142 = stablehlo.multiply %137, %141 : tensor<1x16x2x56xf32>
    %143 = stablehlo.multiply %142, %140 : tensor<1x16x2x56xf32>
    %144 = stablehlo.reshape %143 : (tensor<1x16x2x56xf32>) -> tensor<32x56xf32>
    %145 = "stablehlo.gather"(%model.layers.0.feed_forward.experts.down_proj, %134) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 56>}> : (tensor<5x48x56xf32>, tensor<32x1xi32>) -> tensor<32x48x56xf32>
    %146 = stablehlo.dot_general %144, %145, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x56xf32>, tensor<32x48x56xf32>) -> tensor<32x48xf32>
    %147 = stablehlo.reshape %146 : (tensor<32x48xf32>) -> tensor<1x16x2x48xf32>
    %148 = stablehlo.reshape %127 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %149 = stablehlo.broadcast_in_dim %148, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x48xf32>
    %150 = stablehlo.multiply %147, %149 : tensor<1x16x2x48xf32>
    %151 = stablehlo.reduce(%150 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x48xf32>, tensor<f32>) -> tensor<1x16x48xf32>
    %152 = stablehlo.reshape %151 : (tensor<1x16x48xf32>) -> tensor<1x16x1x48xf32>
    %153 = stablehlo.reshape %152 : (tensor<1x16x1x48xf32>) -> tensor<1x16x48xf32>  // model.layers.0.feed_forward.experts
    %154 = stablehlo.add %69, %153 : tensor<1x16x48xf32>  // model.layers.0
    %155 = stablehlo.multiply %154, %154 : tensor<1x16x48xf32>
    %156 = stablehlo.reduce(%155 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %157 = stablehlo.reshape %156 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %158 = stablehlo.multiply %157, %7 : tensor<1x16x1xf32>
    %159 = stablehlo.add %158, %9 : tensor<1x16x1xf32>
    %160 = stablehlo.rsqrt %159 : tensor<1x16x1xf32>
    %161 = stablehlo.broadcast_in_dim %160, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %162 = stablehlo.multiply %154, %161 : tensor<1x16x48xf32>
    %163 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %164 = stablehlo.multiply %162, %163 : tensor<1x16x48xf32>  // model.layers.1.input_layernorm
    %165 = stablehlo.reshape %164 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %166 = stablehlo.dot_general %165, %model.layers.1.mamba.in_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<288x48xf32>) -> tensor<16x288xf32>
    %167 = stablehlo.reshape %166 : (tensor<16x288xf32>) -> tensor<1x16x288xf32>
    %168 = stablehlo.broadcast_in_dim %model.layers.1.mamba.in_proj.bias, dims = [2] : (tensor<288xf32>) -> tensor<1x16x288xf32>
    %169 = stablehlo.add %167, %168 : tensor<1x16x288xf32>  // model.layers.1.mamba.in_proj
    %170 = stablehlo.slice %169 [0:1, 0:16, 0:144] : (tensor<1x16x288xf32>) -> tensor<1x16x144xf32>
    %171 = stablehlo.slice %169 [0:1, 0:16, 144:288] : (tensor<1x16x288xf32>) -> tensor<1x16x144xf32>
    %172 = stablehlo.concatenate %model.layers.1.mamba.conv1d.history, %170, dim = 1 : (tensor<1x2x144xf32>, tensor<1x16x144xf32>) -> tensor<1x18x144xf32>
    %173 = stablehlo.subtract %extent, %start : tensor<1xi32>
    %174 = stablehlo.constant dense<16> : tensor<1xi32>
    %175 = stablehlo.minimum %173, %174 : tensor<1xi32>
    %176 = stablehlo.iota dim = 0 : tensor<1xi32>
    %177 = stablehlo.constant dense<18> : tensor<1xi32>
    %178 = stablehlo.multiply %176, %177 : tensor<1xi32>
    %179 = stablehlo.add %178, %175 : tensor<1xi32>
    %180 = stablehlo.reshape %172 : (tensor<1x18x144xf32>) -> tensor<18x144xf32>
    %181 = stablehlo.reshape %179 : (tensor<1xi32>) -> tensor<1x1xi32>
    %182 = stablehlo.broadcast_in_dim %181, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x2xi32>
    %183 = stablehlo.broadcast_in_dim %112, dims = [1] : (tensor<2xi32>) -> tensor<1x2xi32>
    %184 = stablehlo.add %182, %183 : tensor<1x2xi32>
    %185 = stablehlo.reshape %184 : (tensor<1x2xi32>) -> tensor<2x1xi32>
    %186 = "stablehlo.gather"(%180, %185) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 144>}> : (tensor<18x144xf32>, tensor<2x1xi32>) -> tensor<2x144xf32>
    %187 = stablehlo.reshape %186 : (tensor<2x144xf32>) -> tensor<1x2x144xf32>
    %188 = stablehlo.reshape %model.layers.1.mamba.conv1d.weight : (tensor<144x1x3xf32>) -> tensor<144x3xf32>
    %189 = stablehlo.slice %172 [0:1, 0:16, 0:144] : (tensor<1x18x144xf32>) -> tensor<1x16x144xf32>
    %190 = stablehlo.slice %188 [0:144, 0:1] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %191 = stablehlo.reshape %190 : (tensor<144x1xf32>) -> tensor<144xf32>
    %192 = stablehlo.broadcast_in_dim %191, dims = [2] : (tensor<144xf32>) -> tensor<1x16x144xf32>
    %193 = stablehlo.multiply %189, %192 : tensor<1x16x144xf32>
    %194 = stablehlo.slice %172 [0:1, 1:17, 0:144] : (tensor<1x18x144xf32>) -> tensor<1x16x144xf32>
    %195 = stablehlo.slice %188 [0:144, 1:2] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %196 = stablehlo.reshape %195 : (tensor<144x1xf32>) -> tensor<144xf32>
    %197 = stablehlo.broadcast_in_dim %196, dims = [2] : (tensor<144xf32>) -> tensor<1x16x144xf32>
    %198 = stablehlo.multiply %194, %197 : tensor<1x16x144xf32>
    %199 = stablehlo.add %193, %198 : tensor<1x16x144xf32>
    %200 = stablehlo.slice %172 [0:1, 2:18, 0:144] : (tensor<1x18x144xf32>) -> tensor<1x16x144xf32>
    %201 = stablehlo.slice %188 [0:144, 2:3] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %202 = stablehlo.reshape %201 : (tensor<144x1xf32>) -> tensor<144xf32>
    %203 = stablehlo.broadcast_in_dim %202, dims = [2] : (tensor<144xf32>) -> tensor<1x16x144xf32>
    %204 = stablehlo.multiply %200, %203 : tensor<1x16x144xf32>
    %205 = stablehlo.add %199, %204 : tensor<1x16x144xf32>
    %206 = stablehlo.broadcast_in_dim %model.layers.1.mamba.conv1d.bias, dims = [2] : (tensor<144xf32>) -> tensor<1x16x144xf32>
    %207 = stablehlo.add %205, %206 : tensor<1x16x144xf32>
    %208 = stablehlo.logistic %207 : tensor<1x16x144xf32>
    %209 = stablehlo.multiply %207, %208 : tensor<1x16x144xf32>
    %210 = stablehlo.reshape %209 : (tensor<1x16x144xf32>) -> tensor<16x144xf32>
    %211 = stablehlo.dot_general %210, %model.layers.1.mamba.x_proj.weight, contracting_dims = [1] x [1] : (tensor<16x144xf32>, tensor<27x144xf32>) -> tensor<16x27xf32>
    %212 = stablehlo.reshape %211 : (tensor<16x27xf32>) -> tensor<1x16x27xf32>  // model.layers.1.mamba.x_proj
    %213 = stablehlo.slice %212 [0:1, 0:16, 0:7] : (tensor<1x16x27xf32>) -> tensor<1x16x7xf32>
    %214 = stablehlo.slice %212 [0:1, 0:16, 7:17] : (tensor<1x16x27xf32>) -> tensor<1x16x10xf32>
    %215 = stablehlo.slice %212 [0:1, 0:16, 17:27] : (tensor<1x16x27xf32>) -> tensor<1x16x10xf32>
    %216 = stablehlo.multiply %213, %213 : tensor<1x16x7xf32>
    %217 = stablehlo.reduce(%216 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x7xf32>, tensor<f32>) -> tensor<1x16xf32>
    %218 = stablehlo.reshape %217 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %219 = stablehlo.constant dense<1.42857149e-1> : tensor<1x16x1xf32>
    %220 = stablehlo.multiply %218, %219 : tensor<1x16x1xf32>
    %221 = stablehlo.add %220, %9 : tensor<1x16x1xf32>
    %222 = stablehlo.rsqrt %221 : tensor<1x16x1xf32>
    %223 = stablehlo.broadcast_in_dim %222, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x7xf32>
    %224 = stablehlo.multiply %213, %223 : tensor<1x16x7xf32>
    %225 = stablehlo.broadcast_in_dim %model.layers.1.mamba.dt_layernorm.weight, dims = [2] : (tensor<7xf32>) -> tensor<1x16x7xf32>
    %226 = stablehlo.multiply %224, %225 : tensor<1x16x7xf32>  // model.layers.1.mamba.dt_layernorm
    %227 = stablehlo.multiply %214, %214 : tensor<1x16x10xf32>
    %228 = stablehlo.reduce(%227 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x10xf32>, tensor<f32>) -> tensor<1x16xf32>
    %229 = stablehlo.reshape %228 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %230 = stablehlo.constant dense<1.00000001e-1> : tensor<1x16x1xf32>
    %231 = stablehlo.multiply %229, %230 : tensor<1x16x1xf32>
    %232 = stablehlo.add %231, %9 : tensor<1x16x1xf32>
    %233 = stablehlo.rsqrt %232 : tensor<1x16x1xf32>
    %234 = stablehlo.broadcast_in_dim %233, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x10xf32>
    %235 = stablehlo.multiply %214, %234 : tensor<1x16x10xf32>
    %236 = stablehlo.broadcast_in_dim %model.layers.1.mamba.b_layernorm.weight, dims = [2] : (tensor<10xf32>) -> tensor<1x16x10xf32>
    %237 = stablehlo.multiply %235, %236 : tensor<1x16x10xf32>  // model.layers.1.mamba.b_layernorm
    %238 = stablehlo.multiply %215, %215 : tensor<1x16x10xf32>
    %239 = stablehlo.reduce(%238 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x10xf32>, tensor<f32>) -> tensor<1x16xf32>
    %240 = stablehlo.reshape %239 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %241 = stablehlo.multiply %240, %230 : tensor<1x16x1xf32>
    %242 = stablehlo.add %241, %9 : tensor<1x16x1xf32>
    %243 = stablehlo.rsqrt %242 : tensor<1x16x1xf32>
    %244 = stablehlo.broadcast_in_dim %243, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x10xf32>
    %245 = stablehlo.multiply %215, %244 : tensor<1x16x10xf32>
    %246 = stablehlo.broadcast_in_dim %model.layers.1.mamba.c_layernorm.weight, dims = [2] : (tensor<10xf32>) -> tensor<1x16x10xf32>
    %247 = stablehlo.multiply %245, %246 : tensor<1x16x10xf32>  // model.layers.1.mamba.c_layernorm
    %248 = stablehlo.reshape %226 : (tensor<1x16x7xf32>) -> tensor<16x7xf32>
    %249 = stablehlo.dot_general %248, %model.layers.1.mamba.dt_proj.weight, contracting_dims = [1] x [1] : (tensor<16x7xf32>, tensor<144x7xf32>) -> tensor<16x144xf32>
    %250 = stablehlo.reshape %249 : (tensor<16x144xf32>) -> tensor<1x16x144xf32>
    %251 = stablehlo.broadcast_in_dim %model.layers.1.mamba.dt_proj.bias, dims = [2] : (tensor<144xf32>) -> tensor<1x16x144xf32>
    %252 = stablehlo.add %250, %251 : tensor<1x16x144xf32>
    %253 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x144xf32>
    %254 = stablehlo.maximum %252, %253 : tensor<1x16x144xf32>
    %255 = stablehlo.abs %252 : tensor<1x16x144xf32>
    %256 = stablehlo.negate %255 : tensor<1x16x144xf32>
    %257 = stablehlo.exponential %256 : tensor<1x16x144xf32>
    %258 = stablehlo.log_plus_one %257 : tensor<1x16x144xf32>
    %259 = stablehlo.add %254, %258 : tensor<1x16x144xf32>
    %260 = stablehlo.exponential %model.layers.1.mamba.A_log : tensor<144x10xf32>
    %261 = stablehlo.negate %260 : tensor<144x10xf32>
    %262 = stablehlo.reshape %extent : (tensor<1xi32>) -> tensor<1x1xi32>
    %263 = stablehlo.broadcast_in_dim %262, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %264 = stablehlo.compare LT, %40, %263 : (tensor<1x16xi32>, tensor<1x16xi32>) -> tensor<1x16xi1>
    %265 = stablehlo.reshape %264 : (tensor<1x16xi1>) -> tensor<1x16x1xi1>
    %266 = stablehlo.broadcast_in_dim %265, dims = [0, 1, 2] : (tensor<1x16x1xi1>) -> tensor<1x16x144xi1>
    %267 = stablehlo.select %266, %259, %253 : (tensor<1x16x144xi1>, tensor<1x16x144xf32>, tensor<1x16x144xf32>) -> tensor<1x16x144xf32>
    %268 = stablehlo.multiply %209, %267 : tensor<1x16x144xf32>
    %269 = stablehlo.transpose %268, dims = [0, 2, 1] : (tensor<1x16x144xf32>) -> tensor<1x144x16xf32>
    %270 = stablehlo.transpose %267, dims = [0, 2, 1] : (tensor<1x16x144xf32>) -> tensor<1x144x16xf32>
    %271 = stablehlo.reshape %270 : (tensor<1x144x16xf32>) -> tensor<1x144x1x16xf32>
    %272 = stablehlo.reshape %37 : (tensor<16xi32>) -> tensor<16x1xi32>
    %273 = stablehlo.broadcast_in_dim %37, dims = [1] : (tensor<16xi32>) -> tensor<16x16xi32>
    %274 = stablehlo.broadcast_in_dim %272, dims = [0, 1] : (tensor<16x1xi32>) -> tensor<16x16xi32>
    %275 = stablehlo.compare LE, %273, %274 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %276 = stablehlo.reshape %275 : (tensor<16x16xi1>) -> tensor<16x1x16xi1>
    %277 = stablehlo.compare GT, %273, %274 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %278 = stablehlo.broadcast_in_dim %276, dims = [0, 1, 2] : (tensor<16x1x16xi1>) -> tensor<16x16x16xi1>
    %279 = stablehlo.broadcast_in_dim %277, dims = [1, 2] : (tensor<16x16xi1>) -> tensor<16x16x16xi1>
    %280 = stablehlo.and %278, %279 : tensor<16x16x16xi1>
    %281 = stablehlo.broadcast_in_dim %271, dims = [0, 1, 2, 3] : (tensor<1x144x1x16xf32>) -> tensor<1x144x16x16xf32>
    %282 = stablehlo.constant dense<0.00000000e0> : tensor<1x144x16x16xf32>
    %283 = stablehlo.broadcast_in_dim %275, dims = [2, 3] : (tensor<16x16xi1>) -> tensor<1x144x16x16xi1>
    %284 = stablehlo.select %283, %281, %282 : (tensor<1x144x16x16xi1>, tensor<1x144x16x16xf32>, tensor<1x144x16x16xf32>) -> tensor<1x144x16x16xf32>
    %285 = stablehlo.reduce(%284 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x144x16x16xf32>, tensor<f32>) -> tensor<1x144x16xf32>
    %286 = stablehlo.reshape %271 : (tensor<1x144x1x16xf32>) -> tensor<1x144x1x1x16xf32>
    %287 = stablehlo.broadcast_in_dim %286, dims = [0, 1, 2, 3, 4] : (tensor<1x144x1x1x16xf32>) -> tensor<1x144x16x16x16xf32>
    %288 = stablehlo.constant dense<0.00000000e0> : tensor<1x144x16x16x16xf32>
    %289 = stablehlo.broadcast_in_dim %280, dims = [2, 3, 4] : (tensor<16x16x16xi1>) -> tensor<1x144x16x16x16xi1>
    %290 = stablehlo.select %289, %287, %288 : (tensor<1x144x16x16x16xi1>, tensor<1x144x16x16x16xf32>, tensor<1x144x16x16x16xf32>) -> tensor<1x144x16x16x16xf32>
    %291 = stablehlo.reduce(%290 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x144x16x16x16xf32>, tensor<f32>) -> tensor<1x144x16x16xf32>
    %292 = stablehlo.reshape %261 : (tensor<144x10xf32>) -> tensor<144x1x10xf32>
    %293 = stablehlo.reshape %247 : (tensor<1x16x10xf32>) -> tensor<1x16x1x10xf32>
    %294 = stablehlo.reshape %237 : (tensor<1x16x10xf32>) -> tensor<1x1x16x10xf32>
    %295 = stablehlo.broadcast_in_dim %293, dims = [0, 1, 2, 3] : (tensor<1x16x1x10xf32>) -> tensor<1x16x16x10xf32>
    %296 = stablehlo.broadcast_in_dim %294, dims = [0, 1, 2, 3] : (tensor<1x1x16x10xf32>) -> tensor<1x16x16x10xf32>
    %297 = stablehlo.multiply %295, %296 : tensor<1x16x16x10xf32>
    %298 = stablehlo.reshape %297 : (tensor<1x16x16x10xf32>) -> tensor<1x1x16x16x10xf32>
    %299 = stablehlo.reshape %291 : (tensor<1x144x16x16xf32>) -> tensor<1x144x16x16x1xf32>
    %300 = stablehlo.reshape %292 : (tensor<144x1x10xf32>) -> tensor<144x1x1x10xf32>
    %301 = stablehlo.broadcast_in_dim %299, dims = [0, 1, 2, 3, 4] : (tensor<1x144x16x16x1xf32>) -> tensor<1x144x16x16x10xf32>
    %302 = stablehlo.broadcast_in_dim %300, dims = [1, 2, 3, 4] : (tensor<144x1x1x10xf32>) -> tensor<1x144x16x16x10xf32>
    %303 = stablehlo.multiply %301, %302 : tensor<1x144x16x16x10xf32>
    %304 = stablehlo.exponential %303 : tensor<1x144x16x16x10xf32>
    %305 = stablehlo.broadcast_in_dim %298, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x16x10xf32>) -> tensor<1x144x16x16x10xf32>
    %306 = stablehlo.multiply %304, %305 : tensor<1x144x16x16x10xf32>
    %307 = stablehlo.reduce(%306 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x144x16x16x10xf32>, tensor<f32>) -> tensor<1x144x16x16xf32>
    %308 = stablehlo.select %283, %307, %282 : (tensor<1x144x16x16xi1>, tensor<1x144x16x16xf32>, tensor<1x144x16x16xf32>) -> tensor<1x144x16x16xf32>
    %309 = stablehlo.reshape %269 : (tensor<1x144x16xf32>) -> tensor<1x144x1x16xf32>
    %310 = stablehlo.broadcast_in_dim %309, dims = [0, 1, 2, 3] : (tensor<1x144x1x16xf32>) -> tensor<1x144x16x16xf32>
    %311 = stablehlo.multiply %308, %310 : tensor<1x144x16x16xf32>
    %312 = stablehlo.reduce(%311 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x144x16x16xf32>, tensor<f32>) -> tensor<1x144x16xf32>
    %313 = stablehlo.reshape %model.layers.1.mamba.recurrent : (tensor<1x144x10xf32>) -> tensor<1x144x1x10xf32>
    %314 = stablehlo.reshape %285 : (tensor<1x144x16xf32>) -> tensor<1x144x16x1xf32>
    %315 = stablehlo.broadcast_in_dim %314, dims = [0, 1, 2, 3] : (tensor<1x144x16x1xf32>) -> tensor<1x144x16x10xf32>
    %316 = stablehlo.broadcast_in_dim %292, dims = [1, 2, 3] : (tensor<144x1x10xf32>) -> tensor<1x144x16x10xf32>
    %317 = stablehlo.multiply %315, %316 : tensor<1x144x16x10xf32>
    %318 = stablehlo.exponential %317 : tensor<1x144x16x10xf32>
    %319 = stablehlo.broadcast_in_dim %313, dims = [0, 1, 2, 3] : (tensor<1x144x1x10xf32>) -> tensor<1x144x16x10xf32>
    %320 = stablehlo.multiply %319, %318 : tensor<1x144x16x10xf32>
    %321 = stablehlo.reshape %247 : (tensor<1x16x10xf32>) -> tensor<1x1x16x10xf32>
    %322 = stablehlo.broadcast_in_dim %321, dims = [0, 1, 2, 3] : (tensor<1x1x16x10xf32>) -> tensor<1x144x16x10xf32>
    %323 = stablehlo.multiply %320, %322 : tensor<1x144x16x10xf32>
    %324 = stablehlo.reduce(%323 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x144x16x10xf32>, tensor<f32>) -> tensor<1x144x16xf32>
    %325 = stablehlo.add %312, %324 : tensor<1x144x16xf32>
    %326 = stablehlo.slice %291 [0:1, 0:144, 15:16, 0:16] : (tensor<1x144x16x16xf32>) -> tensor<1x144x1x16xf32>
    %327 = stablehlo.reshape %326 : (tensor<1x144x1x16xf32>) -> tensor<1x144x16xf32>
    %328 = stablehlo.reshape %327 : (tensor<1x144x16xf32>) -> tensor<1x144x16x1xf32>
    %329 = stablehlo.broadcast_in_dim %328, dims = [0, 1, 2, 3] : (tensor<1x144x16x1xf32>) -> tensor<1x144x16x10xf32>
    %330 = stablehlo.multiply %329, %316 : tensor<1x144x16x10xf32>
    %331 = stablehlo.exponential %330 : tensor<1x144x16x10xf32>
    %332 = stablehlo.reshape %269 : (tensor<1x144x16xf32>) -> tensor<1x144x16x1xf32>
    %333 = stablehlo.broadcast_in_dim %332, dims = [0, 1, 2, 3] : (tensor<1x144x16x1xf32>) -> tensor<1x144x16x10xf32>
    %334 = stablehlo.broadcast_in_dim %294, dims = [0, 1, 2, 3] : (tensor<1x1x16x10xf32>) -> tensor<1x144x16x10xf32>
    %335 = stablehlo.multiply %333, %334 : tensor<1x144x16x10xf32>
    %336 = stablehlo.multiply %335, %331 : tensor<1x144x16x10xf32>
    %337 = stablehlo.slice %320 [0:1, 0:144, 15:16, 0:10] : (tensor<1x144x16x10xf32>) -> tensor<1x144x1x10xf32>
    %338 = stablehlo.reshape %337 : (tensor<1x144x1x10xf32>) -> tensor<1x144x10xf32>
    %339 = stablehlo.reduce(%336 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x144x16x10xf32>, tensor<f32>) -> tensor<1x144x10xf32>
    %340 = stablehlo.reshape %339 : (tensor<1x144x10xf32>) -> tensor<1x144x1x10xf32>
    %341 = stablehlo.reshape %340 : (tensor<1x144x1x10xf32>) -> tensor<1x144x10xf32>
    %342 = stablehlo.add %338, %341 : tensor<1x144x10xf32>
    %343 = stablehlo.transpose %325, dims = [0, 2, 1] : (tensor<1x144x16xf32>) -> tensor<1x16x144xf32>
    %344 = stablehlo.broadcast_in_dim %model.layers.1.mamba.D, dims = [2] : (tensor<144xf32>) -> tensor<1x16x144xf32>
    %345 = stablehlo.multiply %209, %344 : tensor<1x16x144xf32>
    %346 = stablehlo.add %343, %345 : tensor<1x16x144xf32>
    %347 = stablehlo.logistic %171 : tensor<1x16x144xf32>
    %348 = stablehlo.multiply %171, %347 : tensor<1x16x144xf32>
    %349 = stablehlo.multiply %346, %348 : tensor<1x16x144xf32>
    %350 = stablehlo.reshape %349 : (tensor<1x16x144xf32>) -> tensor<16x144xf32>
    %351 = stablehlo.dot_general %350, %model.layers.1.mamba.out_proj.weight, contracting_dims = [1] x [1] : (tensor<16x144xf32>, tensor<48x144xf32>) -> tensor<16x48xf32>
    %352 = stablehlo.reshape %351 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %353 = stablehlo.broadcast_in_dim %model.layers.1.mamba.out_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %354 = stablehlo.add %352, %353 : tensor<1x16x48xf32>  // model.layers.1.mamba.out_proj
    %355 = stablehlo.add %154, %354 : tensor<1x16x48xf32>
    %356 = stablehlo.multiply %355, %355 : tensor<1x16x48xf32>
    %357 = stablehlo.reduce(%356 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %358 = stablehlo.reshape %357 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %359 = stablehlo.multiply %358, %7 : tensor<1x16x1xf32>
    %360 = stablehlo.add %359, %9 : tensor<1x16x1xf32>
    %361 = stablehlo.rsqrt %360 : tensor<1x16x1xf32>
    %362 = stablehlo.broadcast_in_dim %361, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %363 = stablehlo.multiply %355, %362 : tensor<1x16x48xf32>
    %364 = stablehlo.broadcast_in_dim %model.layers.1.pre_ff_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %365 = stablehlo.multiply %363, %364 : tensor<1x16x48xf32>  // model.layers.1.pre_ff_layernorm
    %366 = stablehlo.reshape %365 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %367 = stablehlo.dot_general %366, %model.layers.1.feed_forward.gate_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<56x48xf32>) -> tensor<16x56xf32>
    %368 = stablehlo.reshape %367 : (tensor<16x56xf32>) -> tensor<1x16x56xf32>  // model.layers.1.feed_forward.gate_proj
    %369 = stablehlo.logistic %368 : tensor<1x16x56xf32>
    %370 = stablehlo.multiply %368, %369 : tensor<1x16x56xf32>  // model.layers.1.feed_forward.act_fn
    %371 = stablehlo.dot_general %366, %model.layers.1.feed_forward.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<56x48xf32>) -> tensor<16x56xf32>
    %372 = stablehlo.reshape %371 : (tensor<16x56xf32>) -> tensor<1x16x56xf32>  // model.layers.1.feed_forward.up_proj
    %373 = stablehlo.multiply %370, %372 : tensor<1x16x56xf32>
    %374 = stablehlo.reshape %373 : (tensor<1x16x56xf32>) -> tensor<16x56xf32>
    %375 = stablehlo.dot_general %374, %model.layers.1.feed_forward.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x56xf32>, tensor<48x56xf32>) -> tensor<16x48xf32>
    %376 = stablehlo.reshape %375 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.feed_forward.down_proj
    %377 = stablehlo.add %355, %376 : tensor<1x16x48xf32>  // model.layers.1
    %378 = stablehlo.multiply %377, %377 : tensor<1x16x48xf32>
    %379 = stablehlo.reduce(%378 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %380 = stablehlo.reshape %379 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %381 = stablehlo.multiply %380, %7 : tensor<1x16x1xf32>
    %382 = stablehlo.add %381, %9 : tensor<1x16x1xf32>
    %383 = stablehlo.rsqrt %382 : tensor<1x16x1xf32>
    %384 = stablehlo.broadcast_in_dim %383, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %385 = stablehlo.multiply %377, %384 : tensor<1x16x48xf32>
    %386 = stablehlo.broadcast_in_dim %model.layers.2.input_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %387 = stablehlo.multiply %385, %386 : tensor<1x16x48xf32>  // model.layers.2.input_layernorm
    %388 = stablehlo.reshape %387 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %389 = stablehlo.dot_general %388, %model.layers.2.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<48x48xf32>) -> tensor<16x48xf32>
    %390 = stablehlo.reshape %389 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.2.self_attn.q_proj
    %391 = stablehlo.reshape %390 : (tensor<1x16x48xf32>) -> tensor<1x16x4x12xf32>
    %392 = stablehlo.dot_general %388, %model.layers.2.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<24x48xf32>) -> tensor<16x24xf32>
    %393 = stablehlo.reshape %392 : (tensor<16x24xf32>) -> tensor<1x16x24xf32>  // model.layers.2.self_attn.k_proj
    %394 = stablehlo.reshape %393 : (tensor<1x16x24xf32>) -> tensor<1x16x2x12xf32>
    %395 = stablehlo.dot_general %388, %model.layers.2.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<24x48xf32>) -> tensor<16x24xf32>
    %396 = stablehlo.reshape %395 : (tensor<16x24xf32>) -> tensor<1x16x24xf32>  // model.layers.2.self_attn.v_proj
    %397 = stablehlo.reshape %396 : (tensor<1x16x24xf32>) -> tensor<1x16x2x12xf32>
    %398 = stablehlo.transpose %394, dims = [0, 2, 3, 1] : (tensor<1x16x2x12xf32>) -> tensor<1x2x12x16xf32>
    %399 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.keys, %398, %27, %27, %27, %28 : (tensor<1x2x12x256xf32>, tensor<1x2x12x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x12x256xf32>
    %400 = stablehlo.transpose %397, dims = [0, 2, 1, 3] : (tensor<1x16x2x12xf32>) -> tensor<1x2x16x12xf32>
    %401 = stablehlo.dynamic_update_slice %model.layers.2.self_attn.values, %400, %27, %27, %28, %27 : (tensor<1x2x256x12xf32>, tensor<1x2x16x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x12xf32>
    %402 = stablehlo.reshape %391 : (tensor<1x16x4x12xf32>) -> tensor<1x16x2x2x12xf32>
    %403 = stablehlo.dot_general %402, %399, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x12xf32>, tensor<1x2x12x256xf32>) -> tensor<1x2x16x2x256xf32>
    %404 = stablehlo.multiply %403, %34 : tensor<1x2x16x2x256xf32>
    %405 = stablehlo.select %51, %404, %50 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %406 = stablehlo.reduce(%405 init: %53) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %407 = stablehlo.reshape %406 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %408 = stablehlo.broadcast_in_dim %407, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %409 = stablehlo.subtract %405, %408 : tensor<1x2x16x2x256xf32>
    %410 = stablehlo.exponential %409 : tensor<1x2x16x2x256xf32>
    %411 = stablehlo.reduce(%410 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %412 = stablehlo.reshape %411 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %413 = stablehlo.broadcast_in_dim %412, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %414 = stablehlo.divide %410, %413 : tensor<1x2x16x2x256xf32>
    %415 = stablehlo.dot_general %414, %401, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x12xf32>) -> tensor<1x2x16x2x12xf32>
    %416 = stablehlo.transpose %415, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %417 = stablehlo.reshape %416 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x48xf32>
    %418 = stablehlo.reshape %417 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %419 = stablehlo.dot_general %418, %model.layers.2.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<48x48xf32>) -> tensor<16x48xf32>
    %420 = stablehlo.reshape %419 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.2.self_attn.o_proj
    %421 = stablehlo.add %377, %420 : tensor<1x16x48xf32>
    %422 = stablehlo.multiply %421, %421 : tensor<1x16x48xf32>
    %423 = stablehlo.reduce(%422 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %424 = stablehlo.reshape %423 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %425 = stablehlo.multiply %424, %7 : tensor<1x16x1xf32>
    %426 = stablehlo.add %425, %9 : tensor<1x16x1xf32>
    %427 = stablehlo.rsqrt %426 : tensor<1x16x1xf32>
    %428 = stablehlo.broadcast_in_dim %427, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %429 = stablehlo.multiply %421, %428 : tensor<1x16x48xf32>
    %430 = stablehlo.broadcast_in_dim %model.layers.2.pre_ff_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %431 = stablehlo.multiply %429, %430 : tensor<1x16x48xf32>  // model.layers.2.pre_ff_layernorm
    %432 = stablehlo.reshape %431 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %433 = stablehlo.dot_general %432, %model.layers.2.feed_forward.router.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<5x48xf32>) -> tensor<16x5xf32>
    %434 = stablehlo.reshape %433 : (tensor<16x5xf32>) -> tensor<1x16x5xf32>  // model.layers.2.feed_forward.router
    %435 = stablehlo.reduce(%434 init: %53) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %436 = stablehlo.reshape %435 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %437 = stablehlo.broadcast_in_dim %436, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %438 = stablehlo.subtract %434, %437 : tensor<1x16x5xf32>
    %439 = stablehlo.exponential %438 : tensor<1x16x5xf32>
    %440 = stablehlo.reduce(%439 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %441 = stablehlo.reshape %440 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %442 = stablehlo.broadcast_in_dim %441, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %443 = stablehlo.divide %439, %442 : tensor<1x16x5xf32>
    %444 = stablehlo.reshape %434 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %445 = stablehlo.reshape %434 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %446 = stablehlo.broadcast_in_dim %445, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x5x5xf32>
    %447 = stablehlo.broadcast_in_dim %444, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x5xf32>
    %448 = stablehlo.compare GT, %446, %447 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %449 = stablehlo.compare EQ, %446, %447 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %450 = stablehlo.and %449, %103 : tensor<1x16x5x5xi1>
    %451 = stablehlo.or %448, %450 : tensor<1x16x5x5xi1>
    %452 = stablehlo.select %451, %107, %108 : (tensor<1x16x5x5xi1>, tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xf32>
    %453 = stablehlo.reduce(%452 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x5x5xf32>, tensor<f32>) -> tensor<1x16x5xf32>
    %454 = stablehlo.reshape %453 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %455 = stablehlo.broadcast_in_dim %454, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %456 = stablehlo.compare EQ, %455, %116 : (tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xi1>
    %457 = stablehlo.select %456, %119, %120 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %458 = stablehlo.reduce(%457 init: %53) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %459 = stablehlo.reshape %458 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %460 = stablehlo.reshape %443 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %461 = stablehlo.broadcast_in_dim %460, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %462 = stablehlo.select %456, %461, %120 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %463 = stablehlo.reduce(%462 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %464 = stablehlo.reshape %459 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2xf32>
    %465 = stablehlo.convert %464 : (tensor<1x16x2xf32>) -> tensor<1x16x2xi32>
    %466 = stablehlo.reshape %431 : (tensor<1x16x48xf32>) -> tensor<1x16x1x48xf32>
    %467 = stablehlo.broadcast_in_dim %466, dims = [0, 1, 2, 3] : (tensor<1x16x1x48xf32>) -> tensor<1x16x2x48xf32>
    %468 = stablehlo.reshape %467 : (tensor<1x16x2x48xf32>) -> tensor<32x48xf32>
    %469 = stablehlo.reshape %465 : (tensor<1x16x2xi32>) -> tensor<32xi32>
    %470 = stablehlo.reshape %469 : (tensor<32xi32>) -> tensor<32x1xi32>
    %471 = "stablehlo.gather"(%model.layers.2.feed_forward.experts.gate_proj, %470) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 56, 48>}> : (tensor<5x56x48xf32>, tensor<32x1xi32>) -> tensor<32x56x48xf32>
    %472 = stablehlo.dot_general %468, %471, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x48xf32>, tensor<32x56x48xf32>) -> tensor<32x56xf32>
    %473 = stablehlo.reshape %472 : (tensor<32x56xf32>) -> tensor<1x16x2x56xf32>
    %474 = "stablehlo.gather"(%model.layers.2.feed_forward.experts.up_proj, %470) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 56, 48>}> : (tensor<5x56x48xf32>, tensor<32x1xi32>) -> tensor<32x56x48xf32>
    %475 = stablehlo.dot_general %468, %474, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x48xf32>, tensor<32x56x48xf32>) -> tensor<32x56xf32>
    %476 = stablehlo.reshape %475 : (tensor<32x56xf32>) -> tensor<1x16x2x56xf32>
    %477 = stablehlo.logistic %473 : tensor<1x16x2x56xf32>
    %478 = stablehlo.multiply %473, %477 : tensor<1x16x2x56xf32>
    %479 = stablehlo.multiply %478, %476 : tensor<1x16x2x56xf32>
    %480 = stablehlo.reshape %479 : (tensor<1x16x2x56xf32>) -> tensor<32x56xf32>
    %481 = "stablehlo.gather"(%model.layers.2.feed_forward.experts.down_proj, %470) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 56>}> : (tensor<5x48x56xf32>, tensor<32x1xi32>) -> tensor<32x48x56xf32>
    %482 = stablehlo.dot_general %480, %481, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x56xf32>, tensor<32x48x56xf32>) -> tensor<32x48xf32>
    %483 = stablehlo.reshape %482 : (tensor<32x48xf32>) -> tensor<1x16x2x48xf32>
    %484 = stablehlo.reshape %463 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %485 = stablehlo.broadcast_in_dim %484, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x48xf32>
    %486 = stablehlo.multiply %483, %485 : tensor<1x16x2x48xf32>
    %487 = stablehlo.reduce(%486 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x48xf32>, tensor<f32>) -> tensor<1x16x48xf32>
    %488 = stablehlo.reshape %487 : (tensor<1x16x48xf32>) -> tensor<1x16x1x48xf32>
    %489 = stablehlo.reshape %488 : (tensor<1x16x1x48xf32>) -> tensor<1x16x48xf32>  // model.layers.2.feed_forward.experts
    %490 = stablehlo.add %421, %489 : tensor<1x16x48xf32>  // model.layers.2
    %491 = stablehlo.multiply %490, %490 : tensor<1x16x48xf32>
    %492 = stablehlo.reduce(%491 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %493 = stablehlo.reshape %492 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %494 = stablehlo.multiply %493, %7 : tensor<1x16x1xf32>
    %495 = stablehlo.add %494, %9 : tensor<1x16x1xf32>
    %496 = stablehlo.rsqrt %495 : tensor<1x16x1xf32>
    %497 = stablehlo.broadcast_in_dim %496, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %498 = stablehlo.multiply %490, %497 : tensor<1x16x48xf32>
    %499 = stablehlo.broadcast_in_dim %model.final_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %500 = stablehlo.multiply %498, %499 : tensor<1x16x48xf32>  // model.final_layernorm
    %501 = stablehlo.reshape %500 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %502 = stablehlo.dot_general %501, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<311x48xf32>) -> tensor<16x311xf32>
    %503 = stablehlo.reshape %502 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %503, %29, %31, %187, %342, %399, %401 : tensor<1x16x311xf32>, tensor<1x2x12x256xf32>, tensor<1x2x256x12xf32>, tensor<1x2x144xf32>, tensor<1x144x10xf32>, tensor<1x2x12x256xf32>, tensor<1x2x256x12xf32>
  }
}
