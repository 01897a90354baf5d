module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x48xf32>,
    %tokens: tensor<1x16xi32>,
    %model.layers.0.input_layernorm.weight: tensor<48xf32>,
    %model.layers.0.mamba.in_proj.weight: tensor<288x48xf32>,
    %model.layers.0.mamba.in_proj.bias: tensor<288xf32>,
    %model.layers.0.mamba.conv1d.history: tensor<1x2x144xf32>,
    %extent: tensor<1xi32>,
    %start: tensor<1xi32>,
    %model.layers.0.mamba.conv1d.weight: tensor<144x1x3xf32>,
    %model.layers.0.mamba.conv1d.bias: tensor<144xf32>,
    %model.layers.0.mamba.x_proj.weight: tensor<27x144xf32>,
    %model.layers.0.mamba.dt_layernorm.weight: tensor<7xf32>,
    %model.layers.0.mamba.b_layernorm.weight: tensor<10xf32>,
    %model.layers.0.mamba.c_layernorm.weight: tensor<10xf32>,
    %model.layers.0.mamba.dt_proj.weight: tensor<144x7xf32>,
    %model.layers.0.mamba.dt_proj.bias: tensor<144xf32>,
    %model.layers.0.mamba.A_log: tensor<144x10xf32>,
    %model.layers.0.mamba.recurrent: tensor<1x144x10xf32>,
    %model.layers.0.mamba.D: tensor<144xf32>,
    %model.layers.0.mamba.out_proj.weight: tensor<48x144xf32>,
    %model.layers.0.mamba.out_proj.bias: tensor<48xf32>,
    %model.layers.0.pre_ff_layernorm.weight: tensor<48xf32>,
    %model.layers.0.feed_forward.router.weight: tensor<5x48xf32>,
    %model.layers.0.feed_forward.experts.gate_proj: tensor<5x56x48xf32>,
    %model.layers.0.feed_forward.experts.up_proj: tensor<5x56x48xf32>,
    %model.layers.0.feed_forward.experts.down_proj: tensor<5x48x56xf32>,
    %model.layers.1.input_layernorm.weight: tensor<48xf32>,
    %model.layers.1.self_attn.q_proj.weight: tensor<48x48xf32>,
    %model.layers.1.self_attn.k_proj.weight: tensor<24x48xf32>,
    %model.layers.1.self_attn.v_proj.weight: tensor<24x48xf32>,
    %model.layers.1.self_attn.keys: tensor<1x2x12x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<1x2x256x12xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<48x48xf32>,
    %model.layers.1.pre_ff_layernorm.weight: tensor<48xf32>,
    %model.layers.1.feed_forward.gate_proj.weight: tensor<56x48xf32>,
    %model.layers.1.feed_forward.up_proj.weight: tensor<56x48xf32>,
    %model.layers.1.feed_forward.down_proj.weight: tensor<48x56xf32>,
    %model.final_layernorm.weight: tensor<48xf32>,
    %lm_head.weight: tensor<311x48xf32>
  ) -> (tensor<1x16x311xf32>, tensor<1x2x144xf32>, tensor<1x144x10xf32>, tensor<1x2x12x256xf32>, tensor<1x2x256x12xf32>) {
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
    %17 = stablehlo.dot_general %16, %model.layers.0.mamba.in_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<288x48xf32>) -> tensor<16x288xf32>
    %18 = stablehlo.reshape %17 : (tensor<16x288xf32>) -> tensor<1x16x288xf32>
    %19 = stablehlo.broadcast_in_dim %model.layers.0.mamba.in_proj.bias, dims = [2] : (tensor<288xf32>) -> tensor<1x16x288xf32>
    %20 = stablehlo.add %18, %19 : tensor<1x16x288xf32>  // model.layers.0.mamba.in_proj
    %21 = stablehlo.slice %20 [0:1, 0:16, 0:144] : (tensor<1x16x288xf32>) -> tensor<1x16x144xf32>
    %22 = stablehlo.slice %20 [0:1, 0:16, 144:288] : (tensor<1x16x288xf32>) -> tensor<1x16x144xf32>
    %23 = stablehlo.concatenate %model.layers.0.mamba.conv1d.history, %21, dim = 1 : (tensor<1x2x144xf32>, tensor<1x16x144xf32>) -> tensor<1x18x144xf32>
    %24 = stablehlo.subtract %extent, %start : tensor<1xi32>
    %25 = stablehlo.constant dense<16> : tensor<1xi32>
    %26 = stablehlo.minimum %24, %25 : tensor<1xi32>
    %27 = stablehlo.iota dim = 0 : tensor<1xi32>
    %28 = stablehlo.constant dense<18> : tensor<1xi32>
    %29 = stablehlo.multiply %27, %28 : tensor<1xi32>
    %30 = stablehlo.add %29, %26 : tensor<1xi32>
    %31 = stablehlo.reshape %23 : (tensor<1x18x144xf32>) -> tensor<18x144xf32>
    %32 = stablehlo.reshape %30 : (tensor<1xi32>) -> tensor<1x1xi32>
    %33 = stablehlo.iota dim = 0 : tensor<2xi32>
    %34 = stablehlo.broadcast_in_dim %32, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x2xi32>
    %35 = stablehlo.broadcast_in_dim %33, dims = [1] : (tensor<2xi32>) -> tensor<1x2xi32>
    %36 = stablehlo.add %34, %35 : tensor<1x2xi32>
    %37 = stablehlo.reshape %36 : (tensor<1x2xi32>) -> tensor<2x1xi32>
    %38 = "stablehlo.gather"(%31, %37) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 144>}> : (tensor<18x144xf32>, tensor<2x1xi32>) -> tensor<2x144xf32>
    %39 = stablehlo.reshape %38 : (tensor<2x144xf32>) -> tensor<1x2x144xf32>
    %40 = stablehlo.reshape %model.layers.0.mamba.conv1d.weight : (tensor<144x1x3xf32>) -> tensor<144x3xf32>
    %41 = stablehlo.slice %23 [0:1, 0:16, 0:144] : (tensor<1x18x144xf32>) -> tensor<1x16x144xf32>
    %42 = stablehlo.slice %40 [0:144, 0:1] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %43 = stablehlo.reshape %42 : (tensor<144x1xf32>) -> tensor<144xf32>
    %44 = stablehlo.broadcast_in_dim %43, dims = [2] : (tensor<144xf32>) -> tensor<1x16x144xf32>
    %45 = stablehlo.multiply %41, %44 : tensor<1x16x144xf32>
    %46 = stablehlo.slice %23 [0:1, 1:17, 0:144] : (tensor<1x18x144xf32>) -> tensor<1x16x144xf32>
    %47 = stablehlo.slice %40 [0:144, 1:2] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %48 = stablehlo.reshape %47 : (tensor<144x1xf32>) -> tensor<144xf32>
    %49 = stablehlo.broadcast_in_dim %48, dims = [2] : (tensor<144xf32>) -> tensor<1x16x144xf32>
    %50 = stablehlo.multiply %46, %49 : tensor<1x16x144xf32>
    %51 = stablehlo.add %45, %50 : tensor<1x16x144xf32>
    %52 = stablehlo.slice %23 [0:1, 2:18, 0:144] : (tensor<1x18x144xf32>) -> tensor<1x16x144xf32>
    %53 = stablehlo.slice %40 [0:144, 2:3] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %54 = stablehlo.reshape %53 : (tensor<144x1xf32>) -> tensor<144xf32>
    %55 = stablehlo.broadcast_in_dim %54, dims = [2] : (tensor<144xf32>) -> tensor<1x16x144xf32>
    %56 = stablehlo.multiply %52, %55 : tensor<1x16x144xf32>
    %57 = stablehlo.add %51, %56 : tensor<1x16x144xf32>
    %58 = stablehlo.broadcast_in_dim %model.layers.0.mamba.conv1d.bias, dims = [2] : (tensor<144xf32>) -> tensor<1x16x144xf32>
    %59 = stablehlo.add %57, %58 : tensor<1x16x144xf32>
    %60 = stablehlo.logistic %59 : tensor<1x16x144xf32>
    %61 = stablehlo.multiply %59, %60 : tensor<1x16x144xf32>
    %62 = stablehlo.reshape %61 : (tensor<1x16x144xf32>) -> tensor<16x144xf32>
    %63 = stablehlo.dot_general %62, %model.layers.0.mamba.x_proj.weight, contracting_dims = [1] x [1] : (tensor<16x144xf32>, tensor<27x144xf32>) -> tensor<16x27xf32>
    %64 = stablehlo.reshape %63 : (tensor<16x27xf32>) -> tensor<1x16x27xf32>  // model.layers.0.mamba.x_proj
    %65 = stablehlo.slice %64 [0:1, 0:16, 0:7] : (tensor<1x16x27xf32>) -> tensor<1x16x7xf32>
    %66 = stablehlo.slice %64 [0:1, 0:16, 7:17] : (tensor<1x16x27xf32>) -> tensor<1x16x10xf32>
    %67 = stablehlo.slice %64 [0:1, 0:16, 17:27] : (tensor<1x16x27xf32>) -> tensor<1x16x10xf32>
    %68 = stablehlo.multiply %65, %65 : tensor<1x16x7xf32>
    %69 = stablehlo.reduce(%68 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x7xf32>, tensor<f32>) -> tensor<1x16xf32>
    %70 = stablehlo.reshape %69 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %71 = stablehlo.constant dense<1.42857149e-1> : tensor<1x16x1xf32>
    %72 = stablehlo.multiply %70, %71 : tensor<1x16x1xf32>
    %73 = stablehlo.add %72, %9 : tensor<1x16x1xf32>
    %74 = stablehlo.rsqrt %73 : tensor<1x16x1xf32>
    %75 = stablehlo.broadcast_in_dim %74, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x7xf32>
    %76 = stablehlo.multiply %65, %75 : tensor<1x16x7xf32>
    %77 = stablehlo.broadcast_in_dim %model.layers.0.mamba.dt_layernorm.weight, dims = [2] : (tensor<7xf32>) -> tensor<1x16x7xf32>
    %78 = stablehlo.multiply %76, %77 : tensor<1x16x7xf32>  // model.layers.0.mamba.dt_layernorm
    %79 = stablehlo.multiply %66, %66 : tensor<1x16x10xf32>
    %80 = stablehlo.reduce(%79 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x10xf32>, tensor<f32>) -> tensor<1x16xf32>
    %81 = stablehlo.reshape %80 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %82 = stablehlo.constant dense<1.00000001e-1> : tensor<1x16x1xf32>
    %83 = stablehlo.multiply %81, %82 : tensor<1x16x1xf32>
    %84 = stablehlo.add %83, %9 : tensor<1x16x1xf32>
    %85 = stablehlo.rsqrt %84 : tensor<1x16x1xf32>
    %86 = stablehlo.broadcast_in_dim %85, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x10xf32>
    %87 = stablehlo.multiply %66, %86 : tensor<1x16x10xf32>
    %88 = stablehlo.broadcast_in_dim %model.layers.0.mamba.b_layernorm.weight, dims = [2] : (tensor<10xf32>) -> tensor<1x16x10xf32>
    %89 = stablehlo.multiply %87, %88 : tensor<1x16x10xf32>  // model.layers.0.mamba.b_layernorm
    %90 = stablehlo.multiply %67, %67 : tensor<1x16x10xf32>
    %91 = stablehlo.reduce(%90 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x10xf32>, tensor<f32>) -> tensor<1x16xf32>
    %92 = stablehlo.reshape %91 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %93 = stablehlo.multiply %92, %82 : tensor<1x16x1xf32>
    %94 = stablehlo.add %93, %9 : tensor<1x16x1xf32>
    %95 = stablehlo.rsqrt %94 : tensor<1x16x1xf32>
    %96 = stablehlo.broadcast_in_dim %95, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x10xf32>
    %97 = stablehlo.multiply %67, %96 : tensor<1x16x10xf32>
    %98 = stablehlo.broadcast_in_dim %model.layers.0.mamba.c_layernorm.weight, dims = [2] : (tensor<10xf32>) -> tensor<1x16x10xf32>
    %99 = stablehlo.multiply %97, %98 : tensor<1x16x10xf32>  // model.layers.0.mamba.c_layernorm
    %100 = stablehlo.reshape %78 : (tensor<1x16x7xf32>) -> tensor<16x7xf32>
    %101 = stablehlo.dot_general %100, %model.layers.0.mamba.dt_proj.weight, contracting_dims = [1] x [1] : (tensor<16x7xf32>, tensor<144x7xf32>) -> tensor<16x144xf32>
    %102 = stablehlo.reshape %101 : (tensor<16x144xf32>) -> tensor<1x16x144xf32>
    %103 = stablehlo.broadcast_in_dim %model.layers.0.mamba.dt_proj.bias, dims = [2] : (tensor<144xf32>) -> tensor<1x16x144xf32>
    %104 = stablehlo.add %102, %103 : tensor<1x16x144xf32>
    %105 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x144xf32>
    %106 = stablehlo.maximum %104, %105 : tensor<1x16x144xf32>
    %107 = stablehlo.abs %104 : tensor<1x16x144xf32>
    %108 = stablehlo.negate %107 : tensor<1x16x144xf32>
    %109 = stablehlo.exponential %108 : tensor<1x16x144xf32>
    %110 = stablehlo.log_plus_one %109 : tensor<1x16x144xf32>
    %111 = stablehlo.add %106, %110 : tensor<1x16x144xf32>
    %112 = stablehlo.exponential %model.layers.0.mamba.A_log : tensor<144x10xf32>
    %113 = stablehlo.negate %112 : tensor<144x10xf32>
    %114 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %115 = stablehlo.iota dim = 0 : tensor<16xi32>
    %116 = stablehlo.broadcast_in_dim %114, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %117 = stablehlo.broadcast_in_dim %115, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %118 = stablehlo.add %116, %117 : tensor<1x16xi32>
    %119 = stablehlo.reshape %extent : (tensor<1xi32>) -> tensor<1x1xi32>
    %120 = stablehlo.broadcast_in_dim %119, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %121 = stablehlo.compare LT, %118, %120 : (tensor<1x16xi32>, tensor<1x16xi32>) -> tensor<1x16xi1>
    %122 = stablehlo.reshape %121 : (tensor<1x16xi1>) -> tensor<1x16x1xi1>
    %123 = stablehlo.broadcast_in_dim %122, dims = [0, 1, 2] : (tensor<1x16x1xi1>) -> tensor<1x16x144xi1>
    %124 = stablehlo.select %123, %111, %105 : (tensor<1x16x144xi1>, tensor<1x16x144xf32>, tensor<1x16x144xf32>) -> tensor<1x16x144xf32>
    %125 = stablehlo.multiply %61, %124 : tensor<1x16x144xf32>
    %126 = stablehlo.transpose %125, dims = [0, 2, 1] : (tensor<1x16x144xf32>) -> tensor<1x144x16xf32>
    %127 = stablehlo.transpose %124, dims = [0, 2, 1] : (tensor<1x16x144xf32>) -> tensor<1x144x16xf32>
    %128 = stablehlo.reshape %127 : (tensor<1x144x16xf32>) -> tensor<1x144x1x16xf32>
    %129 = stablehlo.reshape %115 : (tensor<16xi32>) -> tensor<16x1xi32>
    %130 = stablehlo.broadcast_in_dim %115, dims = [1] : (tensor<16xi32>) -> tensor<16x16xi32>
    %131 = stablehlo.broadcast_in_dim %129, dims = [0, 1] : (tensor<16x1xi32>) -> tensor<16x16xi32>
    %132 = stablehlo.compare LE, %130, %131 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %133 = stablehlo.reshape %132 : (tensor<16x16xi1>) -> tensor<16x1x16xi1>
    %134 = stablehlo.compare GT, %130, %131 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %135 = stablehlo.broadcast_in_dim %133, dims = [0, 1, 2] : (tensor<16x1x16xi1>) -> tensor<16x16x16xi1>
    %136 = stablehlo.broadcast_in_dim %134, dims = [1, 2] : (tensor<16x16xi1>) -> tensor<16x16x16xi1>
    %137 = stablehlo.and %135, %136 : tensor<16x16x16xi1>
    %138 = stablehlo.broadcast_in_dim %128, dims = [0, 1, 2, 3] : (tensor<1x144x1x16xf32>) -> tensor<1x144x16x16xf32>
    %139 = stablehlo.constant dense<0.00000000e0> : tensor<1x144x16x16xf32>
    %140 = stablehlo.broadcast_in_dim %132, dims = [2, 3] : (tensor<16x16xi1>) -> tensor<1x144x16x16xi1>
    %141 = stablehlo.select %140, %138, %139 : (tensor<1x144x16x16xi1>, tensor<1x144x16x16xf32>, tensor<1x144x16x16xf32>) -> tensor<1x144x16x16xf32>
    %142 = stablehlo.reduce(%141 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x144x16x16xf32>, tensor<f32>) -> tensor<1x144x16xf32>
    %143 = stablehlo.reshape %128 : (tensor<1x144x1x16xf32>) -> tensor<1x144x1x1x16xf32>
    %144 = stablehlo.broadcast_in_dim %143, dims = [0, 1, 2, 3, 4] : (tensor<1x144x1x1x16xf32>) -> tensor<1x144x16x16x16xf32>
    %145 = stablehlo.constant dense<0.00000000e0> : tensor<1x144x16x16x16xf32>
    %146 = stablehlo.broadcast_in_dim %137, dims = [2, 3, 4] : (tensor<16x16x16xi1>) -> tensor<1x144x16x16x16xi1>
    %147 = stablehlo.select %146, %144, %145 : (tensor<1x144x16x16x16xi1>, tensor<1x144x16x16x16xf32>, tensor<1x144x16x16x16xf32>) -> tensor<1x144x16x16x16xf32>
    %148 = stablehlo.reduce(%147 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x144x16x16x16xf32>, tensor<f32>) -> tensor<1x144x16x16xf32>
    %149 = stablehlo.reshape %113 : (tensor<144x10xf32>) -> tensor<144x1x10xf32>
    %150 = stablehlo.reshape %99 : (tensor<1x16x10xf32>) -> tensor<1x16x1x10xf32>
    %151 = stablehlo.reshape %89 : (tensor<1x16x10xf32>) -> tensor<1x1x16x10xf32>
    %152 = stablehlo.broadcast_in_dim %150, dims = [0, 1, 2, 3] : (tensor<1x16x1x10xf32>) -> tensor<1x16x16x10xf32>
    %153 = stablehlo.broadcast_in_dim %151, dims = [0, 1, 2, 3] : (tensor<1x1x16x10xf32>) -> tensor<1x16x16x10xf32>
    %154 = stablehlo.multiply %152, %153 : tensor<1x16x16x10xf32>
    %155 = stablehlo.reshape %154 : (tensor<1x16x16x10xf32>) -> tensor<1x1x16x16x10xf32>
    %156 = stablehlo.reshape %148 : (tensor<1x144x16x16xf32>) -> tensor<1x144x16x16x1xf32>
    %157 = stablehlo.reshape %149 : (tensor<144x1x10xf32>) -> tensor<144x1x1x10xf32>
    %158 = stablehlo.broadcast_in_dim %156, dims = [0, 1, 2, 3, 4] : (tensor<1x144x16x16x1xf32>) -> tensor<1x144x16x16x10xf32>
    %159 = stablehlo.broadcast_in_dim %157, dims = [1, 2, 3, 4] : (tensor<144x1x1x10xf32>) -> tensor<1x144x16x16x10xf32>
    %160 = stablehlo.multiply %158, %159 : tensor<1x144x16x16x10xf32>
    %161 = stablehlo.exponential %160 : tensor<1x144x16x16x10xf32>
    %162 = stablehlo.broadcast_in_dim %155, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x16x10xf32>) -> tensor<1x144x16x16x10xf32>
    %163 = stablehlo.multiply %161, %162 : tensor<1x144x16x16x10xf32>
    %164 = stablehlo.reduce(%163 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x144x16x16x10xf32>, tensor<f32>) -> tensor<1x144x16x16xf32>
    %165 = stablehlo.select %140, %164, %139 : (tensor<1x144x16x16xi1>, tensor<1x144x16x16xf32>, tensor<1x144x16x16xf32>) -> tensor<1x144x16x16xf32>
    %166 = stablehlo.reshape %126 : (tensor<1x144x16xf32>) -> tensor<1x144x1x16xf32>
    %167 = stablehlo.broadcast_in_dim %166, dims = [0, 1, 2, 3] : (tensor<1x144x1x16xf32>) -> tensor<1x144x16x16xf32>
    %168 = stablehlo.multiply %165, %167 : tensor<1x144x16x16xf32>
    %169 = stablehlo.reduce(%168 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x144x16x16xf32>, tensor<f32>) -> tensor<1x144x16xf32>
    %170 = stablehlo.reshape %model.layers.0.mamba.recurrent : (tensor<1x144x10xf32>) -> tensor<1x144x1x10xf32>
    %171 = stablehlo.reshape %142 : (tensor<1x144x16xf32>) -> tensor<1x144x16x1xf32>
    %172 = stablehlo.broadcast_in_dim %171, dims = [0, 1, 2, 3] : (tensor<1x144x16x1xf32>) -> tensor<1x144x16x10xf32>
    %173 = stablehlo.broadcast_in_dim %149, dims = [1, 2, 3] : (tensor<144x1x10xf32>) -> tensor<1x144x16x10xf32>
    %174 = stablehlo.multiply %172, %173 : tensor<1x144x16x10xf32>
    %175 = stablehlo.exponential %174 : tensor<1x144x16x10xf32>
    %176 = stablehlo.broadcast_in_dim %170, dims = [0, 1, 2, 3] : (tensor<1x144x1x10xf32>) -> tensor<1x144x16x10xf32>
    %177 = stablehlo.multiply %176, %175 : tensor<1x144x16x10xf32>
    %178 = stablehlo.reshape %99 : (tensor<1x16x10xf32>) -> tensor<1x1x16x10xf32>
    %179 = stablehlo.broadcast_in_dim %178, dims = [0, 1, 2, 3] : (tensor<1x1x16x10xf32>) -> tensor<1x144x16x10xf32>
    %180 = stablehlo.multiply %177, %179 : tensor<1x144x16x10xf32>
    %181 = stablehlo.reduce(%180 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x144x16x10xf32>, tensor<f32>) -> tensor<1x144x16xf32>
    %182 = stablehlo.add %169, %181 : tensor<1x144x16xf32>
    %183 = stablehlo.slice %148 [0:1, 0:144, 15:16, 0:16] : (tensor<1x144x16x16xf32>) -> tensor<1x144x1x16xf32>
    %184 = stablehlo.reshape %183 : (tensor<1x144x1x16xf32>) -> tensor<1x144x16xf32>
    %185 = stablehlo.reshape %184 : (tensor<1x144x16xf32>) -> tensor<1x144x16x1xf32>
    %186 = stablehlo.broadcast_in_dim %185, dims = [0, 1, 2, 3] : (tensor<1x144x16x1xf32>) -> tensor<1x144x16x10xf32>
    %187 = stablehlo.multiply %186, %173 : tensor<1x144x16x10xf32>
    %188 = stablehlo.exponential %187 : tensor<1x144x16x10xf32>
    %189 = stablehlo.reshape %126 : (tensor<1x144x16xf32>) -> tensor<1x144x16x1xf32>
    %190 = stablehlo.broadcast_in_dim %189, dims = [0, 1, 2, 3] : (tensor<1x144x16x1xf32>) -> tensor<1x144x16x10xf32>
    %191 = stablehlo.broadcast_in_dim %151, dims = [0, 1, 2, 3] : (tensor<1x1x16x10xf32>) -> tensor<1x144x16x10xf32>
    %192 = stablehlo.multiply %190, %191 : tensor<1x144x16x10xf32>
    %193 = stablehlo.multiply %192, %188 : tensor<1x144x16x10xf32>
    %194 = stablehlo.slice %177 [0:1, 0:144, 15:16, 0:10] : (tensor<1x144x16x10xf32>) -> tensor<1x144x1x10xf32>
    %195 = stablehlo.reshape %194 : (tensor<1x144x1x10xf32>) -> tensor<1x144x10xf32>
    %196 = stablehlo.reduce(%193 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x144x16x10xf32>, tensor<f32>) -> tensor<1x144x10xf32>
    %197 = stablehlo.reshape %196 : (tensor<1x144x10xf32>) -> tensor<1x144x1x10xf32>
    %198 = stablehlo.reshape %197 : (tensor<1x144x1x10xf32>) -> tensor<1x144x10xf32>
    %199 = stablehlo.add %195, %198 : tensor<1x144x10xf32>
    %200 = stablehlo.transpose %182, dims = [0, 2, 1] : (tensor<1x144x16xf32>) -> tensor<1x16x144xf32>
    %201 = stablehlo.broadcast_in_dim %model.layers.0.mamba.D, dims = [2] : (tensor<144xf32>) -> tensor<1x16x144xf32>
    %202 = stablehlo.multiply %61, %201 : tensor<1x16x144xf32>
    %203 = stablehlo.add %200, %202 : tensor<1x16x144xf32>
    %204 = stablehlo.logistic %22 : tensor<1x16x144xf32>
    %205 = stablehlo.multiply %22, %204 : tensor<1x16x144xf32>
    %206 = stablehlo.multiply %203, %205 : tensor<1x16x144xf32>
    %207 = stablehlo.reshape %206 : (tensor<1x16x144xf32>) -> tensor<16x144xf32>
    %208 = stablehlo.dot_general %207, %model.layers.0.mamba.out_proj.weight, contracting_dims = [1] x [1] : (tensor<16x144xf32>, tensor<48x144xf32>) -> tensor<16x48xf32>
    %209 = stablehlo.reshape %208 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>
    %210 = stablehlo.broadcast_in_dim %model.layers.0.mamba.out_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %211 = stablehlo.add %209, %210 : tensor<1x16x48xf32>  // model.layers.0.mamba.out_proj
    %212 = stablehlo.add %2, %211 : tensor<1x16x48xf32>
    %213 = stablehlo.multiply %212, %212 : tensor<1x16x48xf32>
    %214 = stablehlo.reduce(%213 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %215 = stablehlo.reshape %214 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %216 = stablehlo.multiply %215, %7 : tensor<1x16x1xf32>
    %217 = stablehlo.add %216, %9 : tensor<1x16x1xf32>
    %218 = stablehlo.rsqrt %217 : tensor<1x16x1xf32>
    %219 = stablehlo.broadcast_in_dim %218, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %220 = stablehlo.multiply %212, %219 : tensor<1x16x48xf32>
    %221 = stablehlo.broadcast_in_dim %model.layers.0.pre_ff_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %222 = stablehlo.multiply %220, %221 : tensor<1x16x48xf32>  // model.layers.0.pre_ff_layernorm
    %223 = stablehlo.reshape %222 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %224 = stablehlo.dot_general %223, %model.layers.0.feed_forward.router.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<5x48xf32>) -> tensor<16x5xf32>
    %225 = stablehlo.reshape %224 : (tensor<16x5xf32>) -> tensor<1x16x5xf32>  // model.layers.0.feed_forward.router
    %226 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %227 = stablehlo.reduce(%225 init: %226) applies stablehlo.maximum across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %228 = stablehlo.reshape %227 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %229 = stablehlo.broadcast_in_dim %228, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %230 = stablehlo.subtract %225, %229 : tensor<1x16x5xf32>
    %231 = stablehlo.exponential %230 : tensor<1x16x5xf32>
    %232 = stablehlo.reduce(%231 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x5xf32>, tensor<f32>) -> tensor<1x16xf32>
    %233 = stablehlo.reshape %232 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %234 = stablehlo.broadcast_in_dim %233, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x5xf32>
    %235 = stablehlo.divide %231, %234 : tensor<1x16x5xf32>
    %236 = stablehlo.reshape %225 : (tensor<1x16x5xf32>) -> tensor<1x16x5x1xf32>
    %237 = stablehlo.reshape %225 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %238 = stablehlo.iota dim = 0 : tensor<5xi32>
    %239 = stablehlo.broadcast_in_dim %237, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x5x5xf32>
    %240 = stablehlo.broadcast_in_dim %236, dims = [0, 1, 2, 3] : (tensor<1x16x5x1xf32>) -> tensor<1x16x5x5xf32>
    %241 = stablehlo.compare GT, %239, %240 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %242 = stablehlo.compare EQ, %239, %240 : (tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xi1>
    %243 = stablehlo.reshape %238 : (tensor<5xi32>) -> tensor<5x1xi32>
    %244 = stablehlo.broadcast_in_dim %238, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %245 = stablehlo.broadcast_in_dim %243, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %246 = stablehlo.compare LT, %244, %245 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %247 = stablehlo.broadcast_in_dim %246, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<1x16x5x5xi1>
    %248 = stablehlo.and %242, %247 : tensor<1x16x5x5xi1>
    %249 = stablehlo.or %241, %248 : tensor<1x16x5x5xi1>
    %250 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %251 = stablehlo.broadcast_in_dim %250, dims = [] : (tensor<f32>) -> tensor<1x16x5x5xf32>
    %252 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x5x5xf32>
    %253 = stablehlo.select %249, %251, %252 : (tensor<1x16x5x5xi1>, tensor<1x16x5x5xf32>, tensor<1x16x5x5xf32>) -> tensor<1x16x5x5xf32>
    %254 = stablehlo.reduce(%253 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x5x5xf32>, tensor<f32>) -> tensor<1x16x5xf32>
    %255 = stablehlo.reshape %254 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %256 = stablehlo.convert %33 : (tensor<2xi32>) -> tensor<2xf32>
    %257 = stablehlo.reshape %256 : (tensor<2xf32>) -> tensor<2x1xf32>
    %258 = stablehlo.broadcast_in_dim %255, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %259 = stablehlo.broadcast_in_dim %257, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<1x16x2x5xf32>
    %260 = stablehlo.compare EQ, %258, %259 : (tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xi1>
    %261 = stablehlo.convert %238 : (tensor<5xi32>) -> tensor<5xf32>
    %262 = stablehlo.broadcast_in_dim %261, dims = [3] : (tensor<5xf32>) -> tensor<1x16x2x5xf32>
    %263 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x2x5xf32>
    %264 = stablehlo.select %260, %262, %263 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %265 = stablehlo.reduce(%264 init: %226) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %266 = stablehlo.reshape %265 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %267 = stablehlo.reshape %235 : (tensor<1x16x5xf32>) -> tensor<1x16x1x5xf32>
    %268 = stablehlo.broadcast_in_dim %267, dims = [0, 1, 2, 3] : (tensor<1x16x1x5xf32>) -> tensor<1x16x2x5xf32>
    %269 = stablehlo.select %260, %268, %263 : (tensor<1x16x2x5xi1>, tensor<1x16x2x5xf32>, tensor<1x16x2x5xf32>) -> tensor<1x16x2x5xf32>
    %270 = stablehlo.reduce(%269 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x5xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %271 = stablehlo.reshape %266 : (tensor<1x16x2x1xf32>) -> tensor<1x16x2xf32>
    %272 = stablehlo.convert %271 : (tensor<1x16x2xf32>) -> tensor<1x16x2xi32>
    %273 = stablehlo.reshape %222 : (tensor<1x16x48xf32>) -> tensor<1x16x1x48xf32>
    %274 = stablehlo.broadcast_in_dim %273, dims = [0, 1, 2, 3] : (tensor<1x16x1x48xf32>) -> tensor<1x16x2x48xf32>
    %275 = stablehlo.reshape %274 : (tensor<1x16x2x48xf32>) -> tensor<32x48xf32>
    %276 = stablehlo.reshape %272 : (tensor<1x16x2xi32>) -> tensor<32xi32>
    %277 = stablehlo.reshape %276 : (tensor<32xi32>) -> tensor<32x1xi32>
    %278 = "stablehlo.gather"(%model.layers.0.feed_forward.experts.gate_proj, %277) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 56, 48>}> : (tensor<5x56x48xf32>, tensor<32x1xi32>) -> tensor<32x56x48xf32>
    %279 = stablehlo.dot_general %275, %278, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x48xf32>, tensor<32x56x48xf32>) -> tensor<32x56xf32>
    %280 = stablehlo.reshape %279 : (tensor<32x56xf32>) -> tensor<1x16x2x56xf32>
    %281 = "stablehlo.gather"(%model.layers.0.feed_forward.experts.up_proj, %277) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 56, 48>}> : (tensor<5x56x48xf32>, tensor<32x1xi32>) -> tensor<32x56x48xf32>
    %282 = stablehlo.dot_general %275, %281, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x48xf32>, tensor<32x56x48xf32>) -> tensor<32x56xf32>
    %283 = stablehlo.reshape %282 : (tensor<32x56xf32>) -> tensor<1x16x2x56xf32>
    %284 = stablehlo.logistic %280 : tensor<1x16x2x56xf32>
    %285 = stablehlo.multiply %280, %284 : tensor<1x16x2x56xf32>
    %286 = stablehlo.multiply %285, %283 : tensor<1x16x2x56xf32>
    %287 = stablehlo.reshape %286 : (tensor<1x16x2x56xf32>) -> tensor<32x56xf32>
    %288 = "stablehlo.gather"(%model.layers.0.feed_forward.experts.down_proj, %277) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 56>}> : (tensor<5x48x56xf32>, tensor<32x1xi32>) -> tensor<32x48x56xf32>
    %289 = stablehlo.dot_general %287, %288, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<32x56xf32>, tensor<32x48x56xf32>) -> tensor<32x48xf32>
    %290 = stablehlo.reshape %289 : (tensor<32x48xf32>) -> tensor<1x16x2x48xf32>
    %291 = stablehlo.reshape %270 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %292 = stablehlo.broadcast_in_dim %291, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x48xf32>
    %293 = stablehlo.multiply %290, %292 : tensor<1x16x2x48xf32>
    %294 = stablehlo.reduce(%293 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x2x48xf32>, tensor<f32>) -> tensor<1x16x48xf32>
    %295 = stablehlo.reshape %294 : (tensor<1x16x48xf32>) -> tensor<1x16x1x48xf32>
    %296 = stablehlo.reshape %295 : (tensor<1x16x1x48xf32>) -> tensor<1x16x48xf32>  // model.layers.0.feed_forward.experts
    %297 = stablehlo.add %212, %296 : tensor<1x16x48xf32>  // model.layers.0
    %298 = stablehlo.multiply %297, %297 : tensor<1x16x48xf32>
    %299 = stablehlo.reduce(%298 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x48xf32>, tensor<f32>) -> tensor<1x16xf32>
    %300 = stablehlo.reshape %299 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %301 = stablehlo.multiply %300, %7 : tensor<1x16x1xf32>
    %302 = stablehlo.add %301, %9 : tensor<1x16x1xf32>
    %303 = stablehlo.rsqrt %302 : tensor<1x16x1xf32>
    %304 = stablehlo.broadcast_in_dim %303, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x48xf32>
    %305 = stablehlo.multiply %297, %304 : tensor<1x16x48xf32>
    %306 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %307 = stablehlo.multiply %305, %306 : tensor<1x16x48xf32>  // model.layers.1.input_layernorm
    %308 = stablehlo.reshape %307 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %309 = stablehlo.dot_general %308, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<48x48xf32>) -> tensor<16x48xf32>
    %310 = stablehlo.reshape %309 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.q_proj
    %311 = stablehlo.reshape %310 : (tensor<1x16x48xf32>) -> tensor<1x16x4x12xf32>
    %312 = stablehlo.dot_general %308, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<24x48xf32>) -> tensor<16x24xf32>
    %313 = stablehlo.reshape %312 : (tensor<16x24xf32>) -> tensor<1x16x24xf32>  // model.layers.1.self_attn.k_proj
    %314 = stablehlo.reshape %313 : (tensor<1x16x24xf32>) -> tensor<1x16x2x12xf32>
    %315 = stablehlo.dot_general %308, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<24x48xf32>) -> tensor<16x24xf32>
    %316 = stablehlo.reshape %315 : (tensor<16x24xf32>) -> tensor<1x16x24xf32>  // model.layers.1.self_attn.v_proj
    %317 = stablehlo.reshape %316 : (tensor<1x16x24xf32>) -> tensor<1x16x2x12xf32>
    %318 = stablehlo.transpose %314, dims = [0, 2, 3, 1] : (tensor<1x16x2x12xf32>) -> tensor<1x2x12x16xf32>
    %319 = stablehlo.constant dense<0> : tensor<i32>
    %320 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %321 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %318, %319, %319, %319, %320 : (tensor<1x2x12x256xf32>, tensor<1x2x12x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x12x256xf32>
    %322 = stablehlo.transpose %317, dims = [0, 2, 1, 3] : (tensor<1x16x2x12xf32>) -> tensor<1x2x16x12xf32>
    %323 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %322, %319, %319, %320, %319 : (tensor<1x2x256x12xf32>, tensor<1x2x16x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x12xf32>
    %324 = stablehlo.reshape %311 : (tensor<1x16x4x12xf32>) -> tensor<1x16x2x2x12xf32>
    %325 = stablehlo.dot_general %324, %321, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x12xf32>, tensor<1x2x12x256xf32>) -> tensor<1x2x16x2x256xf32>
    %326 = stablehlo.constant dense<2.88675129e-1> : tensor<1x2x16x2x256xf32>
    %327 = stablehlo.multiply %325, %326 : tensor<1x2x16x2x256xf32>
    %328 = stablehlo.reshape %118 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %329 = stablehlo.iota dim = 0 : tensor<256xi32>
    %330 = stablehlo.broadcast_in_dim %328, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %331 = stablehlo.broadcast_in_dim %329, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %332 = stablehlo.subtract %330, %331 : tensor<1x16x256xi32>
    %333 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %334 = stablehlo.compare GE, %332, %333 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %335 = stablehlo.reshape %334 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %336 = stablehlo.reshape %335 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %337 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %338 = stablehlo.broadcast_in_dim %336, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %339 = stablehlo.select %338, %327, %337 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %340 = stablehlo.reduce(%339 init: %226) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %341 = stablehlo.reshape %340 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %342 = stablehlo.broadcast_in_dim %341, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %343 = stablehlo.subtract %339, %342 : tensor<1x2x16x2x256xf32>
    %344 = stablehlo.exponential %343 : tensor<1x2x16x2x256xf32>
    %345 = stablehlo.reduce(%344 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %346 = stablehlo.reshape %345 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %347 = stablehlo.broadcast_in_dim %346, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %348 = stablehlo.divide %344, %347 : tensor<1x2x16x2x256xf32>
    %349 = stablehlo.dot_general %348, %323, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x12xf32>) -> tensor<1x2x16x2x12xf32>
    %350 = stablehlo.transpose %349, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x12xf32>) -> tensor<1x16x2x2x12xf32>
    %351 = stablehlo.reshape %350 : (tensor<1x16x2x2x12xf32>) -> tensor<1x16x48xf32>
    %352 = stablehlo.reshape %351 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %353 = stablehlo.dot_general %352, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<48x48xf32>) -> tensor<16x48xf32>
    %354 = stablehlo.reshape %353 : (tensor<16x48xf32>) -> tensor<1x16x48xf32>  // model.layers.1.self_attn.o_proj
    %355 = stablehlo.add %297, %354 : tensor<1x16x48xf32>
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
    %386 = stablehlo.broadcast_in_dim %model.final_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x16x48xf32>
    %387 = stablehlo.multiply %385, %386 : tensor<1x16x48xf32>  // model.final_layernorm
    %388 = stablehlo.reshape %387 : (tensor<1x16x48xf32>) -> tensor<16x48xf32>
    %389 = stablehlo.dot_general %388, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<16x48xf32>, tensor<311x48xf32>) -> tensor<16x311xf32>
    %390 = stablehlo.reshape %389 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %390, %39, %199, %321, %323 : tensor<1x16x311xf32>, tensor<1x2x144xf32>, tensor<1x144x10xf32>, tensor<1x2x12x256xf32>, tensor<1x2x256x12xf32>
  }
}
