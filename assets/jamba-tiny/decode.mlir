module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x48xf32>,
    %tokens: tensor<1x1xi32>,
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
  ) -> (tensor<1x1x311xf32>, tensor<1x2x144xf32>, tensor<1x144x10xf32>, tensor<1x2x12x256xf32>, tensor<1x2x256x12xf32>) {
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
    %16 = stablehlo.dot_general %model.layers.0.mamba.in_proj.weight, %15, contracting_dims = [1] x [1] : (tensor<288x48xf32>, tensor<1x48xf32>) -> tensor<288x1xf32>
    %17 = stablehlo.transpose %16, dims = [1, 0] : (tensor<288x1xf32>) -> tensor<1x288xf32>
    %18 = stablehlo.reshape %17 : (tensor<1x288xf32>) -> tensor<1x1x288xf32>
    %19 = stablehlo.broadcast_in_dim %model.layers.0.mamba.in_proj.bias, dims = [2] : (tensor<288xf32>) -> tensor<1x1x288xf32>
    %20 = stablehlo.add %18, %19 : tensor<1x1x288xf32>  // model.layers.0.mamba.in_proj
    %21 = stablehlo.slice %20 [0:1, 0:1, 0:144] : (tensor<1x1x288xf32>) -> tensor<1x1x144xf32>
    %22 = stablehlo.slice %20 [0:1, 0:1, 144:288] : (tensor<1x1x288xf32>) -> tensor<1x1x144xf32>
    %23 = stablehlo.concatenate %model.layers.0.mamba.conv1d.history, %21, dim = 1 : (tensor<1x2x144xf32>, tensor<1x1x144xf32>) -> tensor<1x3x144xf32>
    %24 = stablehlo.subtract %extent, %start : tensor<1xi32>
    %25 = stablehlo.constant dense<1> : tensor<1xi32>
    %26 = stablehlo.minimum %24, %25 : tensor<1xi32>
    %27 = stablehlo.iota dim = 0 : tensor<1xi32>
    %28 = stablehlo.constant dense<3> : tensor<1xi32>
    %29 = stablehlo.multiply %27, %28 : tensor<1xi32>
    %30 = stablehlo.add %29, %26 : tensor<1xi32>
    %31 = stablehlo.reshape %23 : (tensor<1x3x144xf32>) -> tensor<3x144xf32>
    %32 = stablehlo.reshape %30 : (tensor<1xi32>) -> tensor<1x1xi32>
    %33 = stablehlo.iota dim = 0 : tensor<2xi32>
    %34 = stablehlo.broadcast_in_dim %32, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x2xi32>
    %35 = stablehlo.broadcast_in_dim %33, dims = [1] : (tensor<2xi32>) -> tensor<1x2xi32>
    %36 = stablehlo.add %34, %35 : tensor<1x2xi32>
    %37 = stablehlo.reshape %36 : (tensor<1x2xi32>) -> tensor<2x1xi32>
    %38 = "stablehlo.gather"(%31, %37) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 144>}> : (tensor<3x144xf32>, tensor<2x1xi32>) -> tensor<2x144xf32>
    %39 = stablehlo.reshape %38 : (tensor<2x144xf32>) -> tensor<1x2x144xf32>
    %40 = stablehlo.reshape %model.layers.0.mamba.conv1d.weight : (tensor<144x1x3xf32>) -> tensor<144x3xf32>
    %41 = stablehlo.slice %23 [0:1, 0:1, 0:144] : (tensor<1x3x144xf32>) -> tensor<1x1x144xf32>
    %42 = stablehlo.slice %40 [0:144, 0:1] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %43 = stablehlo.reshape %42 : (tensor<144x1xf32>) -> tensor<144xf32>
    %44 = stablehlo.broadcast_in_dim %43, dims = [2] : (tensor<144xf32>) -> tensor<1x1x144xf32>
    %45 = stablehlo.multiply %41, %44 : tensor<1x1x144xf32>
    %46 = stablehlo.slice %23 [0:1, 1:2, 0:144] : (tensor<1x3x144xf32>) -> tensor<1x1x144xf32>
    %47 = stablehlo.slice %40 [0:144, 1:2] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %48 = stablehlo.reshape %47 : (tensor<144x1xf32>) -> tensor<144xf32>
    %49 = stablehlo.broadcast_in_dim %48, dims = [2] : (tensor<144xf32>) -> tensor<1x1x144xf32>
    %50 = stablehlo.multiply %46, %49 : tensor<1x1x144xf32>
    %51 = stablehlo.add %45, %50 : tensor<1x1x144xf32>
    %52 = stablehlo.slice %23 [0:1, 2:3, 0:144] : (tensor<1x3x144xf32>) -> tensor<1x1x144xf32>
    %53 = stablehlo.slice %40 [0:144, 2:3] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %54 = stablehlo.reshape %53 : (tensor<144x1xf32>) -> tensor<144xf32>
    %55 = stablehlo.broadcast_in_dim %54, dims = [2] : (tensor<144xf32>) -> tensor<1x1x144xf32>
    %56 = stablehlo.multiply %52, %55 : tensor<1x1x144xf32>
    %57 = stablehlo.add %51, %56 : tensor<1x1x144xf32>
    %58 = stablehlo.broadcast_in_dim %model.layers.0.mamba.conv1d.bias, dims = [2] : (tensor<144xf32>) -> tensor<1x1x144xf32>
    %59 = stablehlo.add %57, %58 : tensor<1x1x144xf32>
    %60 = stablehlo.logistic %59 : tensor<1x1x144xf32>
    %61 = stablehlo.multiply %59, %60 : tensor<1x1x144xf32>
    %62 = stablehlo.reshape %61 : (tensor<1x1x144xf32>) -> tensor<1x144xf32>
    %63 = stablehlo.dot_general %model.layers.0.mamba.x_proj.weight, %62, contracting_dims = [1] x [1] : (tensor<27x144xf32>, tensor<1x144xf32>) -> tensor<27x1xf32>
    %64 = stablehlo.transpose %63, dims = [1, 0] : (tensor<27x1xf32>) -> tensor<1x27xf32>
    %65 = stablehlo.reshape %64 : (tensor<1x27xf32>) -> tensor<1x1x27xf32>  // model.layers.0.mamba.x_proj
    %66 = stablehlo.slice %65 [0:1, 0:1, 0:7] : (tensor<1x1x27xf32>) -> tensor<1x1x7xf32>
    %67 = stablehlo.slice %65 [0:1, 0:1, 7:17] : (tensor<1x1x27xf32>) -> tensor<1x1x10xf32>
    %68 = stablehlo.slice %65 [0:1, 0:1, 17:27] : (tensor<1x1x27xf32>) -> tensor<1x1x10xf32>
    %69 = stablehlo.multiply %66, %66 : tensor<1x1x7xf32>
    %70 = stablehlo.reduce(%69 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x7xf32>, tensor<f32>) -> tensor<1x1xf32>
    %71 = stablehlo.reshape %70 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %72 = stablehlo.constant dense<1.42857149e-1> : tensor<1x1x1xf32>
    %73 = stablehlo.multiply %71, %72 : tensor<1x1x1xf32>
    %74 = stablehlo.add %73, %8 : tensor<1x1x1xf32>
    %75 = stablehlo.rsqrt %74 : tensor<1x1x1xf32>
    %76 = stablehlo.broadcast_in_dim %75, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x7xf32>
    %77 = stablehlo.multiply %66, %76 : tensor<1x1x7xf32>
    %78 = stablehlo.broadcast_in_dim %model.layers.0.mamba.dt_layernorm.weight, dims = [2] : (tensor<7xf32>) -> tensor<1x1x7xf32>
    %79 = stablehlo.multiply %77, %78 : tensor<1x1x7xf32>  // model.layers.0.mamba.dt_layernorm
    %80 = stablehlo.multiply %67, %67 : tensor<1x1x10xf32>
    %81 = stablehlo.reduce(%80 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x10xf32>, tensor<f32>) -> tensor<1x1xf32>
    %82 = stablehlo.reshape %81 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %83 = stablehlo.constant dense<1.00000001e-1> : tensor<1x1x1xf32>
    %84 = stablehlo.multiply %82, %83 : tensor<1x1x1xf32>
    %85 = stablehlo.add %84, %8 : tensor<1x1x1xf32>
    %86 = stablehlo.rsqrt %85 : tensor<1x1x1xf32>
    %87 = stablehlo.broadcast_in_dim %86, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x10xf32>
    %88 = stablehlo.multiply %67, %87 : tensor<1x1x10xf32>
    %89 = stablehlo.broadcast_in_dim %model.layers.0.mamba.b_layernorm.weight, dims = [2] : (tensor<10xf32>) -> tensor<1x1x10xf32>
    %90 = stablehlo.multiply %88, %89 : tensor<1x1x10xf32>  // model.layers.0.mamba.b_layernorm
    %91 = stablehlo.multiply %68, %68 : tensor<1x1x10xf32>
    %92 = stablehlo.reduce(%91 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x10xf32>, tensor<f32>) -> tensor<1x1xf32>
    %93 = stablehlo.reshape %92 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %94 = stablehlo.multiply %93, %83 : tensor<1x1x1xf32>
    %95 = stablehlo.add %94, %8 : tensor<1x1x1xf32>
    %96 = stablehlo.rsqrt %95 : tensor<1x1x1xf32>
    %97 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x10xf32>
    %98 = stablehlo.multiply %68, %97 : tensor<1x1x10xf32>
    %99 = stablehlo.broadcast_in_dim %model.layers.0.mamba.c_layernorm.weight, dims = [2] : (tensor<10xf32>) -> tensor<1x1x10xf32>
    %100 = stablehlo.multiply %98, %99 : tensor<1x1x10xf32>  // model.layers.0.mamba.c_layernorm
    %101 = stablehlo.reshape %79 : (tensor<1x1x7xf32>) -> tensor<1x7xf32>
    %102 = stablehlo.dot_general %model.layers.0.mamba.dt_proj.weight, %101, contracting_dims = [1] x [1] : (tensor<144x7xf32>, tensor<1x7xf32>) -> tensor<144x1xf32>
    %103 = stablehlo.transpose %102, dims = [1, 0] : (tensor<144x1xf32>) -> tensor<1x144xf32>
    %104 = stablehlo.reshape %103 : (tensor<1x144xf32>) -> tensor<1x1x144xf32>
    %105 = stablehlo.broadcast_in_dim %model.layers.0.mamba.dt_proj.bias, dims = [2] : (tensor<144xf32>) -> tensor<1x1x144xf32>
    %106 = stablehlo.add %104, %105 : tensor<1x1x144xf32>
    %107 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x144xf32>
    %108 = stablehlo.maximum %106, %107 : tensor<1x1x144xf32>
    %109 = stablehlo.abs %106 : tensor<1x1x144xf32>
    %110 = stablehlo.negate %109 : tensor<1x1x144xf32>
    %111 = stablehlo.exponential %110 : tensor<1x1x144xf32>
    %112 = stablehlo.log_plus_one %111 : tensor<1x1x144xf32>
    %113 = stablehlo.add %108, %112 : tensor<1x1x144xf32>
    %114 = stablehlo.exponential %model.layers.0.mamba.A_log : tensor<144x10xf32>
    %115 = stablehlo.negate %114 : tensor<144x10xf32>
    %116 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %117 = stablehlo.broadcast_in_dim %27, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %118 = stablehlo.add %116, %117 : tensor<1x1xi32>
    %119 = stablehlo.reshape %extent : (tensor<1xi32>) -> tensor<1x1xi32>
    %120 = stablehlo.compare LT, %118, %119 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %121 = stablehlo.reshape %120 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %122 = stablehlo.broadcast_in_dim %121, dims = [0, 1, 2] : (tensor<1x1x1xi1>) -> tensor<1x1x144xi1>
    %123 = stablehlo.select %122, %113, %107 : (tensor<1x1x144xi1>, tensor<1x1x144xf32>, tensor<1x1x144xf32>) -> tensor<1x1x144xf32>
    %124 = stablehlo.multiply %61, %123 : tensor<1x1x144xf32>
    %125 = stablehlo.transpose %124, dims = [0, 2, 1] : (tensor<1x1x144xf32>) -> tensor<1x144x1xf32>
    %126 = stablehlo.transpose %123, dims = [0, 2, 1] : (tensor<1x1x144xf32>) -> tensor<1x144x1xf32>
    %127 = stablehlo.reshape %126 : (tensor<1x144x1xf32>) -> tensor<1x144x1x1xf32>
    %128 = stablehlo.reshape %27 : (tensor<1xi32>) -> tensor<1x1xi32>
    %129 = stablehlo.compare LE, %117, %128 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %130 = stablehlo.reshape %129 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %131 = stablehlo.compare GT, %117, %128 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %132 = stablehlo.broadcast_in_dim %131, dims = [1, 2] : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %133 = stablehlo.and %130, %132 : tensor<1x1x1xi1>
    %134 = stablehlo.constant dense<0.00000000e0> : tensor<1x144x1x1xf32>
    %135 = stablehlo.broadcast_in_dim %129, dims = [2, 3] : (tensor<1x1xi1>) -> tensor<1x144x1x1xi1>
    %136 = stablehlo.select %135, %127, %134 : (tensor<1x144x1x1xi1>, tensor<1x144x1x1xf32>, tensor<1x144x1x1xf32>) -> tensor<1x144x1x1xf32>
    %137 = stablehlo.reduce(%136 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x144x1x1xf32>, tensor<f32>) -> tensor<1x144x1xf32>
    %138 = stablehlo.reshape %127 : (tensor<1x144x1x1xf32>) -> tensor<1x144x1x1x1xf32>
    %139 = stablehlo.constant dense<0.00000000e0> : tensor<1x144x1x1x1xf32>
    %140 = stablehlo.broadcast_in_dim %133, dims = [2, 3, 4] : (tensor<1x1x1xi1>) -> tensor<1x144x1x1x1xi1>
    %141 = stablehlo.select %140, %138, %139 : (tensor<1x144x1x1x1xi1>, tensor<1x144x1x1x1xf32>, tensor<1x144x1x1x1xf32>) -> tensor<1x144x1x1x1xf32>
    %142 = stablehlo.reduce(%141 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x144x1x1x1xf32>, tensor<f32>) -> tensor<1x144x1x1xf32>
    %143 = stablehlo.reshape %115 : (tensor<144x10xf32>) -> tensor<144x1x10xf32>
    %144 = stablehlo.reshape %100 : (tensor<1x1x10xf32>) -> tensor<1x1x1x10xf32>
    %145 = stablehlo.reshape %90 : (tensor<1x1x10xf32>) -> tensor<1x1x1x10xf32>
    %146 = stablehlo.multiply %144, %145 : tensor<1x1x1x10xf32>
    %147 = stablehlo.reshape %146 : (tensor<1x1x1x10xf32>) -> tensor<1x1x1x1x10xf32>
    %148 = stablehlo.reshape %142 : (tensor<1x144x1x1xf32>) -> tensor<1x144x1x1x1xf32>
    %149 = stablehlo.reshape %143 : (tensor<144x1x10xf32>) -> tensor<144x1x1x10xf32>
    %150 = stablehlo.broadcast_in_dim %148, dims = [0, 1, 2, 3, 4] : (tensor<1x144x1x1x1xf32>) -> tensor<1x144x1x1x10xf32>
    %151 = stablehlo.broadcast_in_dim %149, dims = [1, 2, 3, 4] : (tensor<144x1x1x10xf32>) -> tensor<1x144x1x1x10xf32>
    %152 = stablehlo.multiply %150, %151 : tensor<1x144x1x1x10xf32>
    %153 = stablehlo.exponential %152 : tensor<1x144x1x1x10xf32>
    %154 = stablehlo.broadcast_in_dim %147, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x10xf32>) -> tensor<1x144x1x1x10xf32>
    %155 = stablehlo.multiply %153, %154 : tensor<1x144x1x1x10xf32>
    %156 = stablehlo.reduce(%155 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x144x1x1x10xf32>, tensor<f32>) -> tensor<1x144x1x1xf32>
    %157 = stablehlo.select %135, %156, %134 : (tensor<1x144x1x1xi1>, tensor<1x144x1x1xf32>, tensor<1x144x1x1xf32>) -> tensor<1x144x1x1xf32>
    %158 = stablehlo.reshape %125 : (tensor<1x144x1xf32>) -> tensor<1x144x1x1xf32>
    %159 = stablehlo.multiply %157, %158 : tensor<1x144x1x1xf32>
    %160 = stablehlo.reduce(%159 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x144x1x1xf32>, tensor<f32>) -> tensor<1x144x1xf32>
    %161 = stablehlo.reshape %model.layers.0.mamba.recurrent : (tensor<1x144x10xf32>) -> tensor<1x144x1x10xf32>
    %162 = stablehlo.reshape %137 : (tensor<1x144x1xf32>) -> tensor<1x144x1x1xf32>
    %163 = stablehlo.broadcast_in_dim %162, dims = [0, 1, 2, 3] : (tensor<1x144x1x1xf32>) -> tensor<1x144x1x10xf32>
    %164 = stablehlo.broadcast_in_dim %143, dims = [1, 2, 3] : (tensor<144x1x10xf32>) -> tensor<1x144x1x10xf32>
    %165 = stablehlo.multiply %163, %164 : tensor<1x144x1x10xf32>
    %166 = stablehlo.exponential %165 : tensor<1x144x1x10xf32>
    %167 = stablehlo.multiply %161, %166 : tensor<1x144x1x10xf32>
    %168 = stablehlo.broadcast_in_dim %144, dims = [0, 1, 2, 3] : (tensor<1x1x1x10xf32>) -> tensor<1x144x1x10xf32>
    %169 = stablehlo.multiply %167, %168 : tensor<1x144x1x10xf32>
    %170 = stablehlo.reduce(%169 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x144x1x10xf32>, tensor<f32>) -> tensor<1x144x1xf32>
    %171 = stablehlo.add %160, %170 : tensor<1x144x1xf32>
    %172 = stablehlo.reshape %142 : (tensor<1x144x1x1xf32>) -> tensor<1x144x1xf32>
    %173 = stablehlo.reshape %172 : (tensor<1x144x1xf32>) -> tensor<1x144x1x1xf32>
    %174 = stablehlo.broadcast_in_dim %173, dims = [0, 1, 2, 3] : (tensor<1x144x1x1xf32>) -> tensor<1x144x1x10xf32>
    %175 = stablehlo.multiply %174, %164 : tensor<1x144x1x10xf32>
    %176 = stablehlo.exponential %175 : tensor<1x144x1x10xf32>
    %177 = stablehlo.broadcast_in_dim %158, dims = [0, 1, 2, 3] : (tensor<1x144x1x1xf32>) -> tensor<1x144x1x10xf32>
    %178 = stablehlo.broadcast_in_dim %145, dims = [0, 1, 2, 3] : (tensor<1x1x1x10xf32>) -> tensor<1x144x1x10xf32>
    %179 = stablehlo.multiply %177, %178 : tensor<1x144x1x10xf32>
    %180 = stablehlo.multiply %179, %176 : tensor<1x144x1x10xf32>
    %181 = stablehlo.reshape %167 : (tensor<1x144x1x10xf32>) -> tensor<1x144x10xf32>
    %182 = stablehlo.reduce(%180 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x144x1x10xf32>, tensor<f32>) -> tensor<1x144x10xf32>
    %183 = stablehlo.reshape %182 : (tensor<1x144x10xf32>) -> tensor<1x144x1x10xf32>
    %184 = stablehlo.reshape %183 : (tensor<1x144x1x10xf32>) -> tensor<1x144x10xf32>
    %185 = stablehlo.add %181, %184 : tensor<1x144x10xf32>
    %186 = stablehlo.transpose %171, dims = [0, 2, 1] : (tensor<1x144x1xf32>) -> tensor<1x1x144xf32>
    %187 = stablehlo.broadcast_in_dim %model.layers.0.mamba.D, dims = [2] : (tensor<144xf32>) -> tensor<1x1x144xf32>
    %188 = stablehlo.multiply %61, %187 : tensor<1x1x144xf32>
    %189 = stablehlo.add %186, %188 : tensor<1x1x144xf32>
    %190 = stablehlo.logistic %22 : tensor<1x1x144xf32>
    %191 = stablehlo.multiply %22, %190 : tensor<1x1x144xf32>
    %192 = stablehlo.multiply %189, %191 : tensor<1x1x144xf32>
    %193 = stablehlo.reshape %192 : (tensor<1x1x144xf32>) -> tensor<1x144xf32>
    %194 = stablehlo.dot_general %model.layers.0.mamba.out_proj.weight, %193, contracting_dims = [1] x [1] : (tensor<48x144xf32>, tensor<1x144xf32>) -> tensor<48x1xf32>
    %195 = stablehlo.transpose %194, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %196 = stablehlo.reshape %195 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>
    %197 = stablehlo.broadcast_in_dim %model.layers.0.mamba.out_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %198 = stablehlo.add %196, %197 : tensor<1x1x48xf32>  // model.layers.0.mamba.out_proj
    %199 = stablehlo.add %1, %198 : tensor<1x1x48xf32>
    %200 = stablehlo.multiply %199, %199 : tensor<1x1x48xf32>
    %201 = stablehlo.reduce(%200 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<1x1xf32>
    %202 = stablehlo.reshape %201 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %203 = stablehlo.multiply %202, %6 : tensor<1x1x1xf32>
    %204 = stablehlo.add %203, %8 : tensor<1x1x1xf32>
    %205 = stablehlo.rsqrt %204 : tensor<1x1x1xf32>
    %206 = stablehlo.broadcast_in_dim %205, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x48xf32>
    %207 = stablehlo.multiply %199, %206 : tensor<1x1x48xf32>
    %208 = stablehlo.broadcast_in_dim %model.layers.0.pre_ff_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %209 = stablehlo.multiply %207, %208 : tensor<1x1x48xf32>  // model.layers.0.pre_ff_layernorm
    %210 = stablehlo.reshape %209 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %211 = stablehlo.dot_general %model.layers.0.feed_forward.router.weight, %210, contracting_dims = [1] x [1] : (tensor<5x48xf32>, tensor<1x48xf32>) -> tensor<5x1xf32>
    %212 = stablehlo.transpose %211, dims = [1, 0] : (tensor<5x1xf32>) -> tensor<1x5xf32>
    %213 = stablehlo.reshape %212 : (tensor<1x5xf32>) -> tensor<1x1x5xf32>  // model.layers.0.feed_forward.router
    %214 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %215 = stablehlo.reduce(%213 init: %214) applies stablehlo.maximum across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %216 = stablehlo.reshape %215 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %217 = stablehlo.broadcast_in_dim %216, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %218 = stablehlo.subtract %213, %217 : tensor<1x1x5xf32>
    %219 = stablehlo.exponential %218 : tensor<1x1x5xf32>
    %220 = stablehlo.reduce(%219 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x5xf32>, tensor<f32>) -> tensor<1x1xf32>
    %221 = stablehlo.reshape %220 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %222 = stablehlo.broadcast_in_dim %221, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x5xf32>
    %223 = stablehlo.divide %219, %222 : tensor<1x1x5xf32>
    %224 = stablehlo.reshape %213 : (tensor<1x1x5xf32>) -> tensor<1x1x5x1xf32>
    %225 = stablehlo.reshape %213 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %226 = stablehlo.iota dim = 0 : tensor<5xi32>
    %227 = stablehlo.broadcast_in_dim %225, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x5x5xf32>
    %228 = stablehlo.broadcast_in_dim %224, dims = [0, 1, 2, 3] : (tensor<1x1x5x1xf32>) -> tensor<1x1x5x5xf32>
    %229 = stablehlo.compare GT, %227, %228 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %230 = stablehlo.compare EQ, %227, %228 : (tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xi1>
    %231 = stablehlo.reshape %226 : (tensor<5xi32>) -> tensor<5x1xi32>
    %232 = stablehlo.broadcast_in_dim %226, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %233 = stablehlo.broadcast_in_dim %231, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %234 = stablehlo.compare LT, %232, %233 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %235 = stablehlo.broadcast_in_dim %234, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<1x1x5x5xi1>
    %236 = stablehlo.and %230, %235 : tensor<1x1x5x5xi1>
    %237 = stablehlo.or %229, %236 : tensor<1x1x5x5xi1>
    %238 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %239 = stablehlo.broadcast_in_dim %238, dims = [] : (tensor<f32>) -> tensor<1x1x5x5xf32>
    %240 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x5x5xf32>
    %241 = stablehlo.select %237, %239, %240 : (tensor<1x1x5x5xi1>, tensor<1x1x5x5xf32>, tensor<1x1x5x5xf32>) -> tensor<1x1x5x5xf32>
    %242 = stablehlo.reduce(%241 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x5x5xf32>, tensor<f32>) -> tensor<1x1x5xf32>
    %243 = stablehlo.reshape %242 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %244 = stablehlo.convert %33 : (tensor<2xi32>) -> tensor<2xf32>
    %245 = stablehlo.reshape %244 : (tensor<2xf32>) -> tensor<2x1xf32>
    %246 = stablehlo.broadcast_in_dim %243, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %247 = stablehlo.broadcast_in_dim %245, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<1x1x2x5xf32>
    %248 = stablehlo.compare EQ, %246, %247 : (tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xi1>
    %249 = stablehlo.convert %226 : (tensor<5xi32>) -> tensor<5xf32>
    %250 = stablehlo.broadcast_in_dim %249, dims = [3] : (tensor<5xf32>) -> tensor<1x1x2x5xf32>
    %251 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x2x5xf32>
    %252 = stablehlo.select %248, %250, %251 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %253 = stablehlo.reduce(%252 init: %214) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %254 = stablehlo.reshape %253 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %255 = stablehlo.reshape %223 : (tensor<1x1x5xf32>) -> tensor<1x1x1x5xf32>
    %256 = stablehlo.broadcast_in_dim %255, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<1x1x2x5xf32>
    %257 = stablehlo.select %248, %256, %251 : (tensor<1x1x2x5xi1>, tensor<1x1x2x5xf32>, tensor<1x1x2x5xf32>) -> tensor<1x1x2x5xf32>
    %258 = stablehlo.reduce(%257 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x5xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %259 = stablehlo.reshape %254 : (tensor<1x1x2x1xf32>) -> tensor<1x1x2xf32>
    %260 = stablehlo.convert %259 : (tensor<1x1x2xf32>) -> tensor<1x1x2xi32>
    %261 = stablehlo.reshape %209 : (tensor<1x1x48xf32>) -> tensor<1x1x1x48xf32>
    %262 = stablehlo.broadcast_in_dim %261, dims = [0, 1, 2, 3] : (tensor<1x1x1x48xf32>) -> tensor<1x1x2x48xf32>
    %263 = stablehlo.reshape %262 : (tensor<1x1x2x48xf32>) -> tensor<2x48xf32>
    %264 = stablehlo.reshape %260 : (tensor<1x1x2xi32>) -> tensor<2xi32>
    %265 = stablehlo.reshape %264 : (tensor<2xi32>) -> tensor<2x1xi32>
    %266 = "stablehlo.gather"(%model.layers.0.feed_forward.experts.gate_proj, %265) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 56, 48>}> : (tensor<5x56x48xf32>, tensor<2x1xi32>) -> tensor<2x56x48xf32>
    %267 = stablehlo.dot_general %263, %266, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x48xf32>, tensor<2x56x48xf32>) -> tensor<2x56xf32>
    %268 = stablehlo.reshape %267 : (tensor<2x56xf32>) -> tensor<1x1x2x56xf32>
    %269 = "stablehlo.gather"(%model.layers.0.feed_forward.experts.up_proj, %265) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 56, 48>}> : (tensor<5x56x48xf32>, tensor<2x1xi32>) -> tensor<2x56x48xf32>
    %270 = stablehlo.dot_general %263, %269, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x48xf32>, tensor<2x56x48xf32>) -> tensor<2x56xf32>
    %271 = stablehlo.reshape %270 : (tensor<2x56xf32>) -> tensor<1x1x2x56xf32>
    %272 = stablehlo.logistic %268 : tensor<1x1x2x56xf32>
    %273 = stablehlo.multiply %268, %272 : tensor<1x1x2x56xf32>
    %274 = stablehlo.multiply %273, %271 : tensor<1x1x2x56xf32>
    %275 = stablehlo.reshape %274 : (tensor<1x1x2x56xf32>) -> tensor<2x56xf32>
    %276 = "stablehlo.gather"(%model.layers.0.feed_forward.experts.down_proj, %265) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 56>}> : (tensor<5x48x56xf32>, tensor<2x1xi32>) -> tensor<2x48x56xf32>
    %277 = stablehlo.dot_general %275, %276, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<2x56xf32>, tensor<2x48x56xf32>) -> tensor<2x48xf32>
    %278 = stablehlo.reshape %277 : (tensor<2x48xf32>) -> tensor<1x1x2x48xf32>
    %279 = stablehlo.reshape %258 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %280 = stablehlo.broadcast_in_dim %279, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x48xf32>
    %281 = stablehlo.multiply %278, %280 : tensor<1x1x2x48xf32>
    %282 = stablehlo.reduce(%281 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x2x48xf32>, tensor<f32>) -> tensor<1x1x48xf32>
    %283 = stablehlo.reshape %282 : (tensor<1x1x48xf32>) -> tensor<1x1x1x48xf32>
    %284 = stablehlo.reshape %283 : (tensor<1x1x1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.0.feed_forward.experts
    %285 = stablehlo.add %199, %284 : tensor<1x1x48xf32>  // model.layers.0
    %286 = stablehlo.multiply %285, %285 : tensor<1x1x48xf32>
    %287 = stablehlo.reduce(%286 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x48xf32>, tensor<f32>) -> tensor<1x1xf32>
    %288 = stablehlo.reshape %287 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %289 = stablehlo.multiply %288, %6 : tensor<1x1x1xf32>
    %290 = stablehlo.add %289, %8 : tensor<1x1x1xf32>
    %291 = stablehlo.rsqrt %290 : tensor<1x1x1xf32>
    %292 = stablehlo.broadcast_in_dim %291, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x48xf32>
    %293 = stablehlo.multiply %285, %292 : tensor<1x1x48xf32>
    %294 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %295 = stablehlo.multiply %293, %294 : tensor<1x1x48xf32>  // model.layers.1.input_layernorm
    %296 = stablehlo.reshape %295 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %297 = stablehlo.dot_general %model.layers.1.self_attn.q_proj.weight, %296, contracting_dims = [1] x [1] : (tensor<48x48xf32>, tensor<1x48xf32>) -> tensor<48x1xf32>
    %298 = stablehlo.transpose %297, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %299 = stablehlo.reshape %298 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.q_proj
    %300 = stablehlo.reshape %299 : (tensor<1x1x48xf32>) -> tensor<1x1x4x12xf32>
    %301 = stablehlo.dot_general %model.layers.1.self_attn.k_proj.weight, %296, contracting_dims = [1] x [1] : (tensor<24x48xf32>, tensor<1x48xf32>) -> tensor<24x1xf32>
    %302 = stablehlo.transpose %301, dims = [1, 0] : (tensor<24x1xf32>) -> tensor<1x24xf32>
    %303 = stablehlo.reshape %302 : (tensor<1x24xf32>) -> tensor<1x1x24xf32>  // model.layers.1.self_attn.k_proj
    %304 = stablehlo.reshape %303 : (tensor<1x1x24xf32>) -> tensor<1x1x2x12xf32>
    %305 = stablehlo.dot_general %model.layers.1.self_attn.v_proj.weight, %296, contracting_dims = [1] x [1] : (tensor<24x48xf32>, tensor<1x48xf32>) -> tensor<24x1xf32>
    %306 = stablehlo.transpose %305, dims = [1, 0] : (tensor<24x1xf32>) -> tensor<1x24xf32>
    %307 = stablehlo.reshape %306 : (tensor<1x24xf32>) -> tensor<1x1x24xf32>  // model.layers.1.self_attn.v_proj
    %308 = stablehlo.reshape %307 : (tensor<1x1x24xf32>) -> tensor<1x1x2x12xf32>
    %309 = stablehlo.transpose %304, dims = [0, 2, 3, 1] : (tensor<1x1x2x12xf32>) -> tensor<1x2x12x1xf32>
    %310 = stablehlo.constant dense<0> : tensor<i32>
    %311 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %312 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %309, %310, %310, %310, %311 : (tensor<1x2x12x256xf32>, tensor<1x2x12x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x12x256xf32>
    %313 = stablehlo.transpose %308, dims = [0, 2, 1, 3] : (tensor<1x1x2x12xf32>) -> tensor<1x2x1x12xf32>
    %314 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %313, %310, %310, %311, %310 : (tensor<1x2x256x12xf32>, tensor<1x2x1x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x12xf32>
    %315 = stablehlo.reshape %300 : (tensor<1x1x4x12xf32>) -> tensor<1x1x2x2x12xf32>
    %316 = stablehlo.dot_general %315, %312, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x12xf32>, tensor<1x2x12x256xf32>) -> tensor<1x2x1x2x256xf32>
    %317 = stablehlo.constant dense<2.88675129e-1> : tensor<1x2x1x2x256xf32>
    %318 = stablehlo.multiply %316, %317 : tensor<1x2x1x2x256xf32>
    %319 = stablehlo.reshape %118 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %320 = stablehlo.iota dim = 0 : tensor<256xi32>
    %321 = stablehlo.broadcast_in_dim %319, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %322 = stablehlo.broadcast_in_dim %320, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %323 = stablehlo.subtract %321, %322 : tensor<1x1x256xi32>
    %324 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %325 = stablehlo.compare GE, %323, %324 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %326 = stablehlo.reshape %325 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %327 = stablehlo.reshape %326 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %328 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %329 = stablehlo.broadcast_in_dim %327, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %330 = stablehlo.select %329, %318, %328 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %331 = stablehlo.reduce(%330 init: %214) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %332 = stablehlo.reshape %331 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %333 = stablehlo.broadcast_in_dim %332, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %334 = stablehlo.subtract %330, %333 : tensor<1x2x1x2x256xf32>
    %335 = stablehlo.exponential %334 : tensor<1x2x1x2x256xf32>
    %336 = stablehlo.reduce(%335 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %337 = stablehlo.reshape %336 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %338 = stablehlo.broadcast_in_dim %337, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %339 = stablehlo.divide %335, %338 : tensor<1x2x1x2x256xf32>
    %340 = stablehlo.dot_general %339, %314, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x12xf32>) -> tensor<1x2x1x2x12xf32>
    %341 = stablehlo.transpose %340, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x12xf32>) -> tensor<1x1x2x2x12xf32>
    %342 = stablehlo.reshape %341 : (tensor<1x1x2x2x12xf32>) -> tensor<1x1x48xf32>
    %343 = stablehlo.reshape %342 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %344 = stablehlo.dot_general %model.layers.1.self_attn.o_proj.weight, %343, contracting_dims = [1] x [1] : (tensor<48x48xf32>, tensor<1x48xf32>) -> tensor<48x1xf32>
    %345 = stablehlo.transpose %344, dims = [1, 0] : (tensor<48x1xf32>) -> tensor<1x48xf32>
    %346 = stablehlo.reshape %345 : (tensor<1x48xf32>) -> tensor<1x1x48xf32>  // model.layers.1.self_attn.o_proj
    %347 = stablehlo.add %285, %346 : tensor<1x1x48xf32>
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
    %381 = stablehlo.broadcast_in_dim %model.final_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<1x1x48xf32>
    %382 = stablehlo.multiply %380, %381 : tensor<1x1x48xf32>  // model.final_layernorm
    %383 = stablehlo.reshape %382 : (tensor<1x1x48xf32>) -> tensor<1x48xf32>
    %384 = stablehlo.dot_general %lm_head.weight, %383, contracting_dims = [1] x [1] : (tensor<311x48xf32>, tensor<1x48xf32>) -> tensor<311x1xf32>
    %385 = stablehlo.transpose %384, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %386 = stablehlo.reshape %385 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %386, %39, %185, %312, %314 : tensor<1x1x311xf32>, tensor<1x2x144xf32>, tensor<1x144x10xf32>, tensor<1x2x12x256xf32>, tensor<1x2x256x12xf32>
  }
}
