module {
  func.func @main(
    %model.embed_tokens.weight: tensor<311x48xf32>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.input_layernorm.weight: tensor<48xf32>,
    %model.layers.0.mamba.in_proj.weight: tensor<288x48xf32>,
    %model.layers.0.mamba.in_proj.bias: tensor<288xf32>,
    %model.layers.0.mamba.conv1d.history: tensor<4x2x144xf32>,
    %extent: tensor<4xi32>,
    %start: tensor<4xi32>,
    %model.layers.0.mamba.conv1d.weight: tensor<144x1x3xf32>,
    %model.layers.0.mamba.conv1d.bias: tensor<144xf32>,
    %model.layers.0.mamba.x_proj.weight: tensor<27x144xf32>,
    %model.layers.0.mamba.dt_layernorm.weight: tensor<7xf32>,
    %model.layers.0.mamba.b_layernorm.weight: tensor<10xf32>,
    %model.layers.0.mamba.c_layernorm.weight: tensor<10xf32>,
    %model.layers.0.mamba.dt_proj.weight: tensor<144x7xf32>,
    %model.layers.0.mamba.dt_proj.bias: tensor<144xf32>,
    %model.layers.0.mamba.A_log: tensor<144x10xf32>,
    %model.layers.0.mamba.recurrent: tensor<4x144x10xf32>,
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
    %model.layers.1.self_attn.keys: tensor<4x2x12x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.self_attn.values: tensor<4x2x256x12xf32> {iree.abi.output = 4 : index},
    %model.layers.1.self_attn.o_proj.weight: tensor<48x48xf32>,
    %model.layers.1.pre_ff_layernorm.weight: tensor<48xf32>,
    %model.layers.1.feed_forward.gate_proj.weight: tensor<56x48xf32>,
    %model.layers.1.feed_forward.up_proj.weight: tensor<56x48xf32>,
    %model.layers.1.feed_forward.down_proj.weight: tensor<48x56xf32>,
    %model.final_layernorm.weight: tensor<48xf32>,
    %lm_head.weight: tensor<311x48xf32>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x144xf32>, tensor<4x144x10xf32>, tensor<4x2x12x256xf32>, tensor<4x2x256x12xf32>) {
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
    %16 = stablehlo.dot_general %15, %model.layers.0.mamba.in_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<288x48xf32>) -> tensor<4x288xf32>
    %17 = stablehlo.reshape %16 : (tensor<4x288xf32>) -> tensor<4x1x288xf32>
    %18 = stablehlo.broadcast_in_dim %model.layers.0.mamba.in_proj.bias, dims = [2] : (tensor<288xf32>) -> tensor<4x1x288xf32>
    %19 = stablehlo.add %17, %18 : tensor<4x1x288xf32>  // model.layers.0.mamba.in_proj
    %20 = stablehlo.slice %19 [0:4, 0:1, 0:144] : (tensor<4x1x288xf32>) -> tensor<4x1x144xf32>
    %21 = stablehlo.slice %19 [0:4, 0:1, 144:288] : (tensor<4x1x288xf32>) -> tensor<4x1x144xf32>
    %22 = stablehlo.concatenate %model.layers.0.mamba.conv1d.history, %20, dim = 1 : (tensor<4x2x144xf32>, tensor<4x1x144xf32>) -> tensor<4x3x144xf32>
    %23 = stablehlo.subtract %extent, %start : tensor<4xi32>
    %24 = stablehlo.constant dense<1> : tensor<4xi32>
    %25 = stablehlo.minimum %23, %24 : tensor<4xi32>
    %26 = stablehlo.iota dim = 0 : tensor<4xi32>
    %27 = stablehlo.constant dense<3> : tensor<4xi32>
    %28 = stablehlo.multiply %26, %27 : tensor<4xi32>
    %29 = stablehlo.add %28, %25 : tensor<4xi32>
    %30 = stablehlo.reshape %22 : (tensor<4x3x144xf32>) -> tensor<12x144xf32>
    %31 = stablehlo.reshape %29 : (tensor<4xi32>) -> tensor<4x1xi32>
    %32 = stablehlo.iota dim = 0 : tensor<2xi32>
    %33 = stablehlo.broadcast_in_dim %31, dims = [0, 1] : (tensor<4x1xi32>) -> tensor<4x2xi32>
    %34 = stablehlo.broadcast_in_dim %32, dims = [1] : (tensor<2xi32>) -> tensor<4x2xi32>
    %35 = stablehlo.add %33, %34 : tensor<4x2xi32>
    %36 = stablehlo.reshape %35 : (tensor<4x2xi32>) -> tensor<8x1xi32>
    %37 = "stablehlo.gather"(%30, %36) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 144>}> : (tensor<12x144xf32>, tensor<8x1xi32>) -> tensor<8x144xf32>
    %38 = stablehlo.reshape %37 : (tensor<8x144xf32>) -> tensor<4x2x144xf32>
    %39 = stablehlo.reshape %model.layers.0.mamba.conv1d.weight : (tensor<144x1x3xf32>) -> tensor<144x3xf32>
    %40 = stablehlo.slice %22 [0:4, 0:1, 0:144] : (tensor<4x3x144xf32>) -> tensor<4x1x144xf32>
    %41 = stablehlo.slice %39 [0:144, 0:1] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %42 = stablehlo.reshape %41 : (tensor<144x1xf32>) -> tensor<144xf32>
    %43 = stablehlo.broadcast_in_dim %42, dims = [2] : (tensor<144xf32>) -> tensor<4x1x144xf32>
    %44 = stablehlo.multiply %40, %43 : tensor<4x1x144xf32>
    %45 = stablehlo.slice %22 [0:4, 1:2, 0:144] : (tensor<4x3x144xf32>) -> tensor<4x1x144xf32>
    %46 = stablehlo.slice %39 [0:144, 1:2] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %47 = stablehlo.reshape %46 : (tensor<144x1xf32>) -> tensor<144xf32>
    %48 = stablehlo.broadcast_in_dim %47, dims = [2] : (tensor<144xf32>) -> tensor<4x1x144xf32>
    %49 = stablehlo.multiply %45, %48 : tensor<4x1x144xf32>
    %50 = stablehlo.add %44, %49 : tensor<4x1x144xf32>
    %51 = stablehlo.slice %22 [0:4, 2:3, 0:144] : (tensor<4x3x144xf32>) -> tensor<4x1x144xf32>
    %52 = stablehlo.slice %39 [0:144, 2:3] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %53 = stablehlo.reshape %52 : (tensor<144x1xf32>) -> tensor<144xf32>
    %54 = stablehlo.broadcast_in_dim %53, dims = [2] : (tensor<144xf32>) -> tensor<4x1x144xf32>
    %55 = stablehlo.multiply %51, %54 : tensor<4x1x144xf32>
    %56 = stablehlo.add %50, %55 : tensor<4x1x144xf32>
    %57 = stablehlo.broadcast_in_dim %model.layers.0.mamba.conv1d.bias, dims = [2] : (tensor<144xf32>) -> tensor<4x1x144xf32>
    %58 = stablehlo.add %56, %57 : tensor<4x1x144xf32>
    %59 = stablehlo.logistic %58 : tensor<4x1x144xf32>
    %60 = stablehlo.multiply %58, %59 : tensor<4x1x144xf32>
    %61 = stablehlo.reshape %60 : (tensor<4x1x144xf32>) -> tensor<4x144xf32>
    %62 = stablehlo.dot_general %61, %model.layers.0.mamba.x_proj.weight, contracting_dims = [1] x [1] : (tensor<4x144xf32>, tensor<27x144xf32>) -> tensor<4x27xf32>
    %63 = stablehlo.reshape %62 : (tensor<4x27xf32>) -> tensor<4x1x27xf32>  // model.layers.0.mamba.x_proj
    %64 = stablehlo.slice %63 [0:4, 0:1, 0:7] : (tensor<4x1x27xf32>) -> tensor<4x1x7xf32>
    %65 = stablehlo.slice %63 [0:4, 0:1, 7:17] : (tensor<4x1x27xf32>) -> tensor<4x1x10xf32>
    %66 = stablehlo.slice %63 [0:4, 0:1, 17:27] : (tensor<4x1x27xf32>) -> tensor<4x1x10xf32>
    %67 = stablehlo.multiply %64, %64 : tensor<4x1x7xf32>
    %68 = stablehlo.reduce(%67 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x7xf32>, tensor<f32>) -> tensor<4x1xf32>
    %69 = stablehlo.reshape %68 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %70 = stablehlo.constant dense<1.42857149e-1> : tensor<4x1x1xf32>
    %71 = stablehlo.multiply %69, %70 : tensor<4x1x1xf32>
    %72 = stablehlo.add %71, %8 : tensor<4x1x1xf32>
    %73 = stablehlo.rsqrt %72 : tensor<4x1x1xf32>
    %74 = stablehlo.broadcast_in_dim %73, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x7xf32>
    %75 = stablehlo.multiply %64, %74 : tensor<4x1x7xf32>
    %76 = stablehlo.broadcast_in_dim %model.layers.0.mamba.dt_layernorm.weight, dims = [2] : (tensor<7xf32>) -> tensor<4x1x7xf32>
    %77 = stablehlo.multiply %75, %76 : tensor<4x1x7xf32>  // model.layers.0.mamba.dt_layernorm
    %78 = stablehlo.multiply %65, %65 : tensor<4x1x10xf32>
    %79 = stablehlo.reduce(%78 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x10xf32>, tensor<f32>) -> tensor<4x1xf32>
    %80 = stablehlo.reshape %79 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %81 = stablehlo.constant dense<1.00000001e-1> : tensor<4x1x1xf32>
    %82 = stablehlo.multiply %80, %81 : tensor<4x1x1xf32>
    %83 = stablehlo.add %82, %8 : tensor<4x1x1xf32>
    %84 = stablehlo.rsqrt %83 : tensor<4x1x1xf32>
    %85 = stablehlo.broadcast_in_dim %84, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x10xf32>
    %86 = stablehlo.multiply %65, %85 : tensor<4x1x10xf32>
    %87 = stablehlo.broadcast_in_dim %model.layers.0.mamba.b_layernorm.weight, dims = [2] : (tensor<10xf32>) -> tensor<4x1x10xf32>
    %88 = stablehlo.multiply %86, %87 : tensor<4x1x10xf32>  // model.layers.0.mamba.b_layernorm
    %89 = stablehlo.multiply %66, %66 : tensor<4x1x10xf32>
    %90 = stablehlo.reduce(%89 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x10xf32>, tensor<f32>) -> tensor<4x1xf32>
    %91 = stablehlo.reshape %90 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %92 = stablehlo.multiply %91, %81 : tensor<4x1x1xf32>
    %93 = stablehlo.add %92, %8 : tensor<4x1x1xf32>
    %94 = stablehlo.rsqrt %93 : tensor<4x1x1xf32>
    %95 = stablehlo.broadcast_in_dim %94, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x10xf32>
    %96 = stablehlo.multiply %66, %95 : tensor<4x1x10xf32>
    %97 = stablehlo.broadcast_in_dim %model.layers.0.mamba.c_layernorm.weight, dims = [2] : (tensor<10xf32>) -> tensor<4x1x10xf32>
    %98 = stablehlo.multiply %96, %97 : tensor<4x1x10xf32>  // model.layers.0.mamba.c_layernorm
    %99 = stablehlo.reshape %77 : (tensor<4x1x7xf32>) -> tensor<4x7xf32>
    %100 = stablehlo.dot_general %99, %model.layers.0.mamba.dt_proj.weight, contracting_dims = [1] x [1] : (tensor<4x7xf32>, tensor<144x7xf32>) -> tensor<4x144xf32>
    %101 = stablehlo.reshape %100 : (tensor<4x144xf32>) -> tensor<4x1x144xf32>
    %102 = stablehlo.broadcast_in_dim %model.layers.0.mamba.dt_proj.bias, dims = [2] : (tensor<144xf32>) -> tensor<4x1x144xf32>
    %103 = stablehlo.add %101, %102 : tensor<4x1x144xf32>
    %104 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x144xf32>
    %105 = stablehlo.maximum %103, %104 : tensor<4x1x144xf32>
    %106 = stablehlo.abs %103 : tensor<4x1x144xf32>
    %107 = stablehlo.negate %106 : tensor<4x1x144xf32>
    %108 = stablehlo.exponential %107 : tensor<4x1x144xf32>
    %109 = stablehlo.log_plus_one %108 : tensor<4x1x144xf32>
    %110 = stablehlo.add %105, %109 : tensor<4x1x144xf32>
    %111 = stablehlo.exponential %model.layers.0.mamba.A_log : tensor<144x10xf32>
    %112 = stablehlo.negate %111 : tensor<144x10xf32>
    %113 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %114 = stablehlo.iota dim = 0 : tensor<1xi32>
    %115 = stablehlo.broadcast_in_dim %114, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %116 = stablehlo.add %113, %115 : tensor<4x1xi32>
    %117 = stablehlo.reshape %extent : (tensor<4xi32>) -> tensor<4x1xi32>
    %118 = stablehlo.compare LT, %116, %117 : (tensor<4x1xi32>, tensor<4x1xi32>) -> tensor<4x1xi1>
    %119 = stablehlo.reshape %118 : (tensor<4x1xi1>) -> tensor<4x1x1xi1>
    %120 = stablehlo.broadcast_in_dim %119, dims = [0, 1, 2] : (tensor<4x1x1xi1>) -> tensor<4x1x144xi1>
    %121 = stablehlo.select %120, %110, %104 : (tensor<4x1x144xi1>, tensor<4x1x144xf32>, tensor<4x1x144xf32>) -> tensor<4x1x144xf32>
    %122 = stablehlo.multiply %60, %121 : tensor<4x1x144xf32>
    %123 = stablehlo.transpose %122, dims = [0, 2, 1] : (tensor<4x1x144xf32>) -> tensor<4x144x1xf32>
    %124 = stablehlo.transpose %121, dims = [0, 2, 1] : (tensor<4x1x144xf32>) -> tensor<4x144x1xf32>
    %125 = stablehlo.reshape %124 : (tensor<4x144x1xf32>) -> tensor<4x144x1x1xf32>
    %126 = stablehlo.reshape %114 : (tensor<1xi32>) -> tensor<1x1xi32>
    %127 = stablehlo.broadcast_in_dim %114, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %128 = stablehlo.compare LE, %127, %126 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %129 = stablehlo.reshape %128 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %130 = stablehlo.compare GT, %127, %126 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %131 = stablehlo.broadcast_in_dim %130, dims = [1, 2] : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %132 = stablehlo.and %129, %131 : tensor<1x1x1xi1>
    %133 = stablehlo.constant dense<0.00000000e0> : tensor<4x144x1x1xf32>
    %134 = stablehlo.broadcast_in_dim %128, dims = [2, 3] : (tensor<1x1xi1>) -> tensor<4x144x1x1xi1>
    %135 = stablehlo.select %134, %125, %133 : (tensor<4x144x1x1xi1>, tensor<4x144x1x1xf32>, tensor<4x144x1x1xf32>) -> tensor<4x144x1x1xf32>
    %136 = stablehlo.reduce(%135 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x144x1x1xf32>, tensor<f32>) -> tensor<4x144x1xf32>
    %137 = stablehlo.reshape %125 : (tensor<4x144x1x1xf32>) -> tensor<4x144x1x1x1xf32>
    %138 = stablehlo.constant dense<0.00000000e0> : tensor<4x144x1x1x1xf32>
    %139 = stablehlo.broadcast_in_dim %132, dims = [2, 3, 4] : (tensor<1x1x1xi1>) -> tensor<4x144x1x1x1xi1>
    %140 = stablehlo.select %139, %137, %138 : (tensor<4x144x1x1x1xi1>, tensor<4x144x1x1x1xf32>, tensor<4x144x1x1x1xf32>) -> tensor<4x144x1x1x1xf32>
    %141 = stablehlo.reduce(%140 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x144x1x1x1xf32>, tensor<f32>) -> tensor<4x144x1x1xf32>
    %142 = stablehlo.reshape %112 : (tensor<144x10xf32>) -> tensor<144x1x10xf32>
    %143 = stablehlo.reshape %98 : (tensor<4x1x10xf32>) -> tensor<4x1x1x10xf32>
    %144 = stablehlo.reshape %88 : (tensor<4x1x10xf32>) -> tensor<4x1x1x10xf32>
    %145 = stablehlo.multiply %143, %144 : tensor<4x1x1x10xf32>
    %146 = stablehlo.reshape %145 : (tensor<4x1x1x10xf32>) -> tensor<4x1x1x1x10xf32>
    %147 = stablehlo.reshape %141 : (tensor<4x144x1x1xf32>) -> tensor<4x144x1x1x1xf32>
    %148 = stablehlo.reshape %142 : (tensor<144x1x10xf32>) -> tensor<144x1x1x10xf32>
    %149 = stablehlo.broadcast_in_dim %147, dims = [0, 1, 2, 3, 4] : (tensor<4x144x1x1x1xf32>) -> tensor<4x144x1x1x10xf32>
    %150 = stablehlo.broadcast_in_dim %148, dims = [1, 2, 3, 4] : (tensor<144x1x1x10xf32>) -> tensor<4x144x1x1x10xf32>
    %151 = stablehlo.multiply %149, %150 : tensor<4x144x1x1x10xf32>
    %152 = stablehlo.exponential %151 : tensor<4x144x1x1x10xf32>
    %153 = stablehlo.broadcast_in_dim %146, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x10xf32>) -> tensor<4x144x1x1x10xf32>
    %154 = stablehlo.multiply %152, %153 : tensor<4x144x1x1x10xf32>
    %155 = stablehlo.reduce(%154 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x144x1x1x10xf32>, tensor<f32>) -> tensor<4x144x1x1xf32>
    %156 = stablehlo.select %134, %155, %133 : (tensor<4x144x1x1xi1>, tensor<4x144x1x1xf32>, tensor<4x144x1x1xf32>) -> tensor<4x144x1x1xf32>
    %157 = stablehlo.reshape %123 : (tensor<4x144x1xf32>) -> tensor<4x144x1x1xf32>
    %158 = stablehlo.multiply %156, %157 : tensor<4x144x1x1xf32>
    %159 = stablehlo.reduce(%158 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x144x1x1xf32>, tensor<f32>) -> tensor<4x144x1xf32>
    %160 = stablehlo.reshape %model.layers.0.mamba.recurrent : (tensor<4x144x10xf32>) -> tensor<4x144x1x10xf32>
    %161 = stablehlo.reshape %136 : (tensor<4x144x1xf32>) -> tensor<4x144x1x1xf32>
    %162 = stablehlo.broadcast_in_dim %161, dims = [0, 1, 2, 3] : (tensor<4x144x1x1xf32>) -> tensor<4x144x1x10xf32>
    %163 = stablehlo.broadcast_in_dim %142, dims = [1, 2, 3] : (tensor<144x1x10xf32>) -> tensor<4x144x1x10xf32>
    %164 = stablehlo.multiply %162, %163 : tensor<4x144x1x10xf32>
    %165 = stablehlo.exponential %164 : tensor<4x144x1x10xf32>
    %166 = stablehlo.multiply %160, %165 : tensor<4x144x1x10xf32>
    %167 = stablehlo.broadcast_in_dim %143, dims = [0, 1, 2, 3] : (tensor<4x1x1x10xf32>) -> tensor<4x144x1x10xf32>
    %168 = stablehlo.multiply %166, %167 : tensor<4x144x1x10xf32>
    %169 = stablehlo.reduce(%168 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x144x1x10xf32>, tensor<f32>) -> tensor<4x144x1xf32>
    %170 = stablehlo.add %159, %169 : tensor<4x144x1xf32>
    %171 = stablehlo.reshape %141 : (tensor<4x144x1x1xf32>) -> tensor<4x144x1xf32>
    %172 = stablehlo.reshape %171 : (tensor<4x144x1xf32>) -> tensor<4x144x1x1xf32>
    %173 = stablehlo.broadcast_in_dim %172, dims = [0, 1, 2, 3] : (tensor<4x144x1x1xf32>) -> tensor<4x144x1x10xf32>
    %174 = stablehlo.multiply %173, %163 : tensor<4x144x1x10xf32>
    %175 = stablehlo.exponential %174 : tensor<4x144x1x10xf32>
    %176 = stablehlo.broadcast_in_dim %157, dims = [0, 1, 2, 3] : (tensor<4x144x1x1xf32>) -> tensor<4x144x1x10xf32>
    %177 = stablehlo.broadcast_in_dim %144, dims = [0, 1, 2, 3] : (tensor<4x1x1x10xf32>) -> tensor<4x144x1x10xf32>
    %178 = stablehlo.multiply %176, %177 : tensor<4x144x1x10xf32>
    %179 = stablehlo.multiply %178, %175 : tensor<4x144x1x10xf32>
    %180 = stablehlo.reshape %166 : (tensor<4x144x1x10xf32>) -> tensor<4x144x10xf32>
    %181 = stablehlo.reduce(%179 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x144x1x10xf32>, tensor<f32>) -> tensor<4x144x10xf32>
    %182 = stablehlo.reshape %181 : (tensor<4x144x10xf32>) -> tensor<4x144x1x10xf32>
    %183 = stablehlo.reshape %182 : (tensor<4x144x1x10xf32>) -> tensor<4x144x10xf32>
    %184 = stablehlo.add %180, %183 : tensor<4x144x10xf32>
    %185 = stablehlo.transpose %170, dims = [0, 2, 1] : (tensor<4x144x1xf32>) -> tensor<4x1x144xf32>
    %186 = stablehlo.broadcast_in_dim %model.layers.0.mamba.D, dims = [2] : (tensor<144xf32>) -> tensor<4x1x144xf32>
    %187 = stablehlo.multiply %60, %186 : tensor<4x1x144xf32>
    %188 = stablehlo.add %185, %187 : tensor<4x1x144xf32>
    %189 = stablehlo.logistic %21 : tensor<4x1x144xf32>
    %190 = stablehlo.multiply %21, %189 : tensor<4x1x144xf32>
    %191 = stablehlo.multiply %188, %190 : tensor<4x1x144xf32>
    %192 = stablehlo.reshape %191 : (tensor<4x1x144xf32>) -> tensor<4x144xf32>
    %193 = stablehlo.dot_general %192, %model.layers.0.mamba.out_proj.weight, contracting_dims = [1] x [1] : (tensor<4x144xf32>, tensor<48x144xf32>) -> tensor<4x48xf32>
    %194 = stablehlo.reshape %193 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>
    %195 = stablehlo.broadcast_in_dim %model.layers.0.mamba.out_proj.bias, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %196 = stablehlo.add %194, %195 : tensor<4x1x48xf32>  // model.layers.0.mamba.out_proj
    %197 = stablehlo.add %1, %196 : tensor<4x1x48xf32>
    %198 = stablehlo.multiply %197, %197 : tensor<4x1x48xf32>
    %199 = stablehlo.reduce(%198 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x48xf32>, tensor<f32>) -> tensor<4x1xf32>
    %200 = stablehlo.reshape %199 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %201 = stablehlo.multiply %200, %6 : tensor<4x1x1xf32>
    %202 = stablehlo.add %201, %8 : tensor<4x1x1xf32>
    %203 = stablehlo.rsqrt %202 : tensor<4x1x1xf32>
    %204 = stablehlo.broadcast_in_dim %203, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x48xf32>
    %205 = stablehlo.multiply %197, %204 : tensor<4x1x48xf32>
    %206 = stablehlo.broadcast_in_dim %model.layers.0.pre_ff_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %207 = stablehlo.multiply %205, %206 : tensor<4x1x48xf32>  // model.layers.0.pre_ff_layernorm
    %208 = stablehlo.reshape %207 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %209 = stablehlo.dot_general %208, %model.layers.0.feed_forward.router.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<5x48xf32>) -> tensor<4x5xf32>
    %210 = stablehlo.reshape %209 : (tensor<4x5xf32>) -> tensor<4x1x5xf32>  // model.layers.0.feed_forward.router
    %211 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %212 = stablehlo.reduce(%210 init: %211) applies stablehlo.maximum across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %213 = stablehlo.reshape %212 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %214 = stablehlo.broadcast_in_dim %213, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %215 = stablehlo.subtract %210, %214 : tensor<4x1x5xf32>
    %216 = stablehlo.exponential %215 : tensor<4x1x5xf32>
    %217 = stablehlo.reduce(%216 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x5xf32>, tensor<f32>) -> tensor<4x1xf32>
    %218 = stablehlo.reshape %217 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %219 = stablehlo.broadcast_in_dim %218, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x5xf32>
    %220 = stablehlo.divide %216, %219 : tensor<4x1x5xf32>
    %221 = stablehlo.reshape %210 : (tensor<4x1x5xf32>) -> tensor<4x1x5x1xf32>
    %222 = stablehlo.reshape %210 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %223 = stablehlo.iota dim = 0 : tensor<5xi32>
    %224 = stablehlo.broadcast_in_dim %222, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x5x5xf32>
    %225 = stablehlo.broadcast_in_dim %221, dims = [0, 1, 2, 3] : (tensor<4x1x5x1xf32>) -> tensor<4x1x5x5xf32>
    %226 = stablehlo.compare GT, %224, %225 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %227 = stablehlo.compare EQ, %224, %225 : (tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xi1>
    %228 = stablehlo.reshape %223 : (tensor<5xi32>) -> tensor<5x1xi32>
    %229 = stablehlo.broadcast_in_dim %223, dims = [1] : (tensor<5xi32>) -> tensor<5x5xi32>
    %230 = stablehlo.broadcast_in_dim %228, dims = [0, 1] : (tensor<5x1xi32>) -> tensor<5x5xi32>
    %231 = stablehlo.compare LT, %229, %230 : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %232 = stablehlo.broadcast_in_dim %231, dims = [2, 3] : (tensor<5x5xi1>) -> tensor<4x1x5x5xi1>
    %233 = stablehlo.and %227, %232 : tensor<4x1x5x5xi1>
    %234 = stablehlo.or %226, %233 : tensor<4x1x5x5xi1>
    %235 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %236 = stablehlo.broadcast_in_dim %235, dims = [] : (tensor<f32>) -> tensor<4x1x5x5xf32>
    %237 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x5x5xf32>
    %238 = stablehlo.select %234, %236, %237 : (tensor<4x1x5x5xi1>, tensor<4x1x5x5xf32>, tensor<4x1x5x5xf32>) -> tensor<4x1x5x5xf32>
    %239 = stablehlo.reduce(%238 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x5x5xf32>, tensor<f32>) -> tensor<4x1x5xf32>
    %240 = stablehlo.reshape %239 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %241 = stablehlo.convert %32 : (tensor<2xi32>) -> tensor<2xf32>
    %242 = stablehlo.reshape %241 : (tensor<2xf32>) -> tensor<2x1xf32>
    %243 = stablehlo.broadcast_in_dim %240, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %244 = stablehlo.broadcast_in_dim %242, dims = [2, 3] : (tensor<2x1xf32>) -> tensor<4x1x2x5xf32>
    %245 = stablehlo.compare EQ, %243, %244 : (tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xi1>
    %246 = stablehlo.convert %223 : (tensor<5xi32>) -> tensor<5xf32>
    %247 = stablehlo.broadcast_in_dim %246, dims = [3] : (tensor<5xf32>) -> tensor<4x1x2x5xf32>
    %248 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x2x5xf32>
    %249 = stablehlo.select %245, %247, %248 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %250 = stablehlo.reduce(%249 init: %211) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %251 = stablehlo.reshape %250 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %252 = stablehlo.reshape %220 : (tensor<4x1x5xf32>) -> tensor<4x1x1x5xf32>
    %253 = stablehlo.broadcast_in_dim %252, dims = [0, 1, 2, 3] : (tensor<4x1x1x5xf32>) -> tensor<4x1x2x5xf32>
    %254 = stablehlo.select %245, %253, %248 : (tensor<4x1x2x5xi1>, tensor<4x1x2x5xf32>, tensor<4x1x2x5xf32>) -> tensor<4x1x2x5xf32>
    %255 = stablehlo.reduce(%254 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x5xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %256 = stablehlo.reshape %251 : (tensor<4x1x2x1xf32>) -> tensor<4x1x2xf32>
    %257 = stablehlo.convert %256 : (tensor<4x1x2xf32>) -> tensor<4x1x2xi32>
    %258 = stablehlo.reshape %207 : (tensor<4x1x48xf32>) -> tensor<4x1x1x48xf32>
    %259 = stablehlo.broadcast_in_dim %258, dims = [0, 1, 2, 3] : (tensor<4x1x1x48xf32>) -> tensor<4x1x2x48xf32>
    %260 = stablehlo.reshape %259 : (tensor<4x1x2x48xf32>) -> tensor<8x48xf32>
    %261 = stablehlo.reshape %257 : (tensor<4x1x2xi32>) -> tensor<8xi32>
    %262 = stablehlo.reshape %261 : (tensor<8xi32>) -> tensor<8x1xi32>
    %263 = "stablehlo.gather"(%model.layers.0.feed_forward.experts.gate_proj, %262) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 56, 48>}> : (tensor<5x56x48xf32>, tensor<8x1xi32>) -> tensor<8x56x48xf32>
    %264 = stablehlo.dot_general %260, %263, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x48xf32>, tensor<8x56x48xf32>) -> tensor<8x56xf32>
    %265 = stablehlo.reshape %264 : (tensor<8x56xf32>) -> tensor<4x1x2x56xf32>
    %266 = "stablehlo.gather"(%model.layers.0.feed_forward.experts.up_proj, %262) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 56, 48>}> : (tensor<5x56x48xf32>, tensor<8x1xi32>) -> tensor<8x56x48xf32>
    %267 = stablehlo.dot_general %260, %266, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x48xf32>, tensor<8x56x48xf32>) -> tensor<8x56xf32>
    %268 = stablehlo.reshape %267 : (tensor<8x56xf32>) -> tensor<4x1x2x56xf32>
    %269 = stablehlo.logistic %265 : tensor<4x1x2x56xf32>
    %270 = stablehlo.multiply %265, %269 : tensor<4x1x2x56xf32>
    %271 = stablehlo.multiply %270, %268 : tensor<4x1x2x56xf32>
    %272 = stablehlo.reshape %271 : (tensor<4x1x2x56xf32>) -> tensor<8x56xf32>
    %273 = "stablehlo.gather"(%model.layers.0.feed_forward.experts.down_proj, %262) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 48, 56>}> : (tensor<5x48x56xf32>, tensor<8x1xi32>) -> tensor<8x48x56xf32>
    %274 = stablehlo.dot_general %272, %273, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<8x56xf32>, tensor<8x48x56xf32>) -> tensor<8x48xf32>
    %275 = stablehlo.reshape %274 : (tensor<8x48xf32>) -> tensor<4x1x2x48xf32>
    %276 = stablehlo.reshape %255 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %277 = stablehlo.broadcast_in_dim %276, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x48xf32>
    %278 = stablehlo.multiply %275, %277 : tensor<4x1x2x48xf32>
    %279 = stablehlo.reduce(%278 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x2x48xf32>, tensor<f32>) -> tensor<4x1x48xf32>
    %280 = stablehlo.reshape %279 : (tensor<4x1x48xf32>) -> tensor<4x1x1x48xf32>
    %281 = stablehlo.reshape %280 : (tensor<4x1x1x48xf32>) -> tensor<4x1x48xf32>  // model.layers.0.feed_forward.experts
    %282 = stablehlo.add %197, %281 : tensor<4x1x48xf32>  // model.layers.0
    %283 = stablehlo.multiply %282, %282 : tensor<4x1x48xf32>
    %284 = stablehlo.reduce(%283 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x48xf32>, tensor<f32>) -> tensor<4x1xf32>
    %285 = stablehlo.reshape %284 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %286 = stablehlo.multiply %285, %6 : tensor<4x1x1xf32>
    %287 = stablehlo.add %286, %8 : tensor<4x1x1xf32>
    %288 = stablehlo.rsqrt %287 : tensor<4x1x1xf32>
    %289 = stablehlo.broadcast_in_dim %288, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x48xf32>
    %290 = stablehlo.multiply %282, %289 : tensor<4x1x48xf32>
    %291 = stablehlo.broadcast_in_dim %model.layers.1.input_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %292 = stablehlo.multiply %290, %291 : tensor<4x1x48xf32>  // model.layers.1.input_layernorm
    %293 = stablehlo.reshape %292 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %294 = stablehlo.dot_general %293, %model.layers.1.self_attn.q_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<48x48xf32>) -> tensor<4x48xf32>
    %295 = stablehlo.reshape %294 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.q_proj
    %296 = stablehlo.reshape %295 : (tensor<4x1x48xf32>) -> tensor<4x1x4x12xf32>
    %297 = stablehlo.dot_general %293, %model.layers.1.self_attn.k_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<24x48xf32>) -> tensor<4x24xf32>
    %298 = stablehlo.reshape %297 : (tensor<4x24xf32>) -> tensor<4x1x24xf32>  // model.layers.1.self_attn.k_proj
    %299 = stablehlo.reshape %298 : (tensor<4x1x24xf32>) -> tensor<4x1x2x12xf32>
    %300 = stablehlo.dot_general %293, %model.layers.1.self_attn.v_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<24x48xf32>) -> tensor<4x24xf32>
    %301 = stablehlo.reshape %300 : (tensor<4x24xf32>) -> tensor<4x1x24xf32>  // model.layers.1.self_attn.v_proj
    %302 = stablehlo.reshape %301 : (tensor<4x1x24xf32>) -> tensor<4x1x2x12xf32>
    %303 = stablehlo.transpose %299, dims = [0, 2, 3, 1] : (tensor<4x1x2x12xf32>) -> tensor<4x2x12x1xf32>
    %304 = stablehlo.constant dense<0> : tensor<i32>
    %305 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %306 = stablehlo.reshape %305 : (tensor<1xi32>) -> tensor<i32>
    %307 = stablehlo.slice %303 [0:1, 0:2, 0:12, 0:1] : (tensor<4x2x12x1xf32>) -> tensor<1x2x12x1xf32>
    %308 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.keys, %307, %304, %304, %304, %306 : (tensor<4x2x12x256xf32>, tensor<1x2x12x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x12x256xf32>
    %309 = stablehlo.constant dense<1> : tensor<i32>
    %310 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %311 = stablehlo.reshape %310 : (tensor<1xi32>) -> tensor<i32>
    %312 = stablehlo.slice %303 [1:2, 0:2, 0:12, 0:1] : (tensor<4x2x12x1xf32>) -> tensor<1x2x12x1xf32>
    %313 = stablehlo.dynamic_update_slice %308, %312, %309, %304, %304, %311 : (tensor<4x2x12x256xf32>, tensor<1x2x12x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x12x256xf32>
    %314 = stablehlo.constant dense<2> : tensor<i32>
    %315 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %316 = stablehlo.reshape %315 : (tensor<1xi32>) -> tensor<i32>
    %317 = stablehlo.slice %303 [2:3, 0:2, 0:12, 0:1] : (tensor<4x2x12x1xf32>) -> tensor<1x2x12x1xf32>
    %318 = stablehlo.dynamic_update_slice %313, %317, %314, %304, %304, %316 : (tensor<4x2x12x256xf32>, tensor<1x2x12x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x12x256xf32>
    %319 = stablehlo.constant dense<3> : tensor<i32>
    %320 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %321 = stablehlo.reshape %320 : (tensor<1xi32>) -> tensor<i32>
    %322 = stablehlo.slice %303 [3:4, 0:2, 0:12, 0:1] : (tensor<4x2x12x1xf32>) -> tensor<1x2x12x1xf32>
    %323 = stablehlo.dynamic_update_slice %318, %322, %319, %304, %304, %321 : (tensor<4x2x12x256xf32>, tensor<1x2x12x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x12x256xf32>
    %324 = stablehlo.transpose %302, dims = [0, 2, 1, 3] : (tensor<4x1x2x12xf32>) -> tensor<4x2x1x12xf32>
    %325 = stablehlo.slice %324 [0:1, 0:2, 0:1, 0:12] : (tensor<4x2x1x12xf32>) -> tensor<1x2x1x12xf32>
    %326 = stablehlo.dynamic_update_slice %model.layers.1.self_attn.values, %325, %304, %304, %306, %304 : (tensor<4x2x256x12xf32>, tensor<1x2x1x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x12xf32>
    %327 = stablehlo.slice %324 [1:2, 0:2, 0:1, 0:12] : (tensor<4x2x1x12xf32>) -> tensor<1x2x1x12xf32>
    %328 = stablehlo.dynamic_update_slice %326, %327, %309, %304, %311, %304 : (tensor<4x2x256x12xf32>, tensor<1x2x1x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x12xf32>
    %329 = stablehlo.slice %324 [2:3, 0:2, 0:1, 0:12] : (tensor<4x2x1x12xf32>) -> tensor<1x2x1x12xf32>
    %330 = stablehlo.dynamic_update_slice %328, %329, %314, %304, %316, %304 : (tensor<4x2x256x12xf32>, tensor<1x2x1x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x12xf32>
    %331 = stablehlo.slice %324 [3:4, 0:2, 0:1, 0:12] : (tensor<4x2x1x12xf32>) -> tensor<1x2x1x12xf32>
    %332 = stablehlo.dynamic_update_slice %330, %331, %319, %304, %321, %304 : (tensor<4x2x256x12xf32>, tensor<1x2x1x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x12xf32>
    %333 = stablehlo.reshape %296 : (tensor<4x1x4x12xf32>) -> tensor<4x1x2x2x12xf32>
    %334 = stablehlo.dot_general %333, %323, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x12xf32>, tensor<4x2x12x256xf32>) -> tensor<4x2x1x2x256xf32>
    %335 = stablehlo.constant dense<2.88675129e-1> : tensor<4x2x1x2x256xf32>
    %336 = stablehlo.multiply %334, %335 : tensor<4x2x1x2x256xf32>
    %337 = stablehlo.reshape %116 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %338 = stablehlo.iota dim = 0 : tensor<256xi32>
    %339 = stablehlo.broadcast_in_dim %337, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %340 = stablehlo.broadcast_in_dim %338, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %341 = stablehlo.subtract %339, %340 : tensor<4x1x256xi32>
    %342 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %343 = stablehlo.compare GE, %341, %342 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %344 = stablehlo.reshape %343 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %345 = stablehlo.reshape %344 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %346 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %347 = stablehlo.broadcast_in_dim %345, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %348 = stablehlo.select %347, %336, %346 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %349 = stablehlo.reduce(%348 init: %211) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %350 = stablehlo.reshape %349 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %351 = stablehlo.broadcast_in_dim %350, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %352 = stablehlo.subtract %348, %351 : tensor<4x2x1x2x256xf32>
    %353 = stablehlo.exponential %352 : tensor<4x2x1x2x256xf32>
    %354 = stablehlo.reduce(%353 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %355 = stablehlo.reshape %354 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %356 = stablehlo.broadcast_in_dim %355, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %357 = stablehlo.divide %353, %356 : tensor<4x2x1x2x256xf32>
    %358 = stablehlo.dot_general %357, %332, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x12xf32>) -> tensor<4x2x1x2x12xf32>
    %359 = stablehlo.transpose %358, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x12xf32>) -> tensor<4x1x2x2x12xf32>
    %360 = stablehlo.reshape %359 : (tensor<4x1x2x2x12xf32>) -> tensor<4x1x48xf32>
    %361 = stablehlo.reshape %360 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %362 = stablehlo.dot_general %361, %model.layers.1.self_attn.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<48x48xf32>) -> tensor<4x48xf32>
    %363 = stablehlo.reshape %362 : (tensor<4x48xf32>) -> tensor<4x1x48xf32>  // model.layers.1.self_attn.o_proj
    %364 = stablehlo.add %282, %363 : tensor<4x1x48xf32>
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
    %395 = stablehlo.broadcast_in_dim %model.final_layernorm.weight, dims = [2] : (tensor<48xf32>) -> tensor<4x1x48xf32>
    %396 = stablehlo.multiply %394, %395 : tensor<4x1x48xf32>  // model.final_layernorm
    %397 = stablehlo.reshape %396 : (tensor<4x1x48xf32>) -> tensor<4x48xf32>
    %398 = stablehlo.dot_general %397, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<4x48xf32>, tensor<311x48xf32>) -> tensor<4x311xf32>
    %399 = stablehlo.reshape %398 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %399, %38, %184, %323, %332 : tensor<4x1x311xf32>, tensor<4x2x144xf32>, tensor<4x144x10xf32>, tensor<4x2x12x256xf32>, tensor<4x2x256x12xf32>
  }
}
