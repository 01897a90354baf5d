module {
  func.func @main(
    %backbone.embeddings.weight: tensor<311x40xf32>,
    %tokens: tensor<1x1xi32>,
    %backbone.layers.0.norm.weight: tensor<40xf32>,
    %backbone.layers.0.mixer.in_proj.weight: tensor<240x40xf32>,
    %backbone.layers.0.mixer.in_proj.bias: tensor<240xf32>,
    %backbone.layers.0.mixer.conv1d.history: tensor<1x4x120xf32>,
    %extent: tensor<1xi32>,
    %start: tensor<1xi32>,
    %backbone.layers.0.mixer.conv1d.weight: tensor<120x1x5xf32>,
    %backbone.layers.0.mixer.conv1d.bias: tensor<120xf32>,
    %backbone.layers.0.mixer.x_proj.weight: tensor<31x120xf32>,
    %backbone.layers.0.mixer.dt_proj.weight: tensor<120x7xf32>,
    %backbone.layers.0.mixer.dt_proj.bias: tensor<120xf32>,
    %backbone.layers.0.mixer.A_log: tensor<120x12xf32>,
    %backbone.layers.0.mixer.recurrent: tensor<1x120x12xf32>,
    %backbone.layers.0.mixer.D: tensor<120xf32>,
    %backbone.layers.0.mixer.out_proj.weight: tensor<40x120xf32>,
    %backbone.layers.0.mixer.out_proj.bias: tensor<40xf32>,
    %backbone.layers.1.norm.weight: tensor<40xf32>,
    %backbone.layers.1.mixer.in_proj.weight: tensor<240x40xf32>,
    %backbone.layers.1.mixer.in_proj.bias: tensor<240xf32>,
    %backbone.layers.1.mixer.conv1d.history: tensor<1x4x120xf32>,
    %backbone.layers.1.mixer.conv1d.weight: tensor<120x1x5xf32>,
    %backbone.layers.1.mixer.conv1d.bias: tensor<120xf32>,
    %backbone.layers.1.mixer.x_proj.weight: tensor<31x120xf32>,
    %backbone.layers.1.mixer.dt_proj.weight: tensor<120x7xf32>,
    %backbone.layers.1.mixer.dt_proj.bias: tensor<120xf32>,
    %backbone.layers.1.mixer.A_log: tensor<120x12xf32>,
    %backbone.layers.1.mixer.recurrent: tensor<1x120x12xf32>,
    %backbone.layers.1.mixer.D: tensor<120xf32>,
    %backbone.layers.1.mixer.out_proj.weight: tensor<40x120xf32>,
    %backbone.layers.1.mixer.out_proj.bias: tensor<40xf32>,
    %backbone.norm_f.weight: tensor<40xf32>,
    %lm_head.weight: tensor<311x40xf32>
  ) -> (tensor<1x1x311xf32>, tensor<1x4x120xf32>, tensor<1x120x12xf32>, tensor<1x4x120xf32>, tensor<1x120x12xf32>) {
    %0 = "stablehlo.gather"(%backbone.embeddings.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 40>}> : (tensor<311x40xf32>, tensor<1x1xi32>) -> tensor<1x40xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>  // backbone.embeddings
    %2 = stablehlo.multiply %1, %1 : tensor<1x1x40xf32>
    %3 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %4 = stablehlo.reduce(%2 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x40xf32>, tensor<f32>) -> tensor<1x1xf32>
    %5 = stablehlo.reshape %4 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %6 = stablehlo.constant dense<2.50000004e-2> : tensor<1x1x1xf32>
    %7 = stablehlo.multiply %5, %6 : tensor<1x1x1xf32>
    %8 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x1xf32>
    %9 = stablehlo.add %7, %8 : tensor<1x1x1xf32>
    %10 = stablehlo.rsqrt %9 : tensor<1x1x1xf32>
    %11 = stablehlo.broadcast_in_dim %10, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x40xf32>
    %12 = stablehlo.multiply %1, %11 : tensor<1x1x40xf32>
    %13 = stablehlo.broadcast_in_dim %backbone.layers.0.norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %14 = stablehlo.multiply %12, %13 : tensor<1x1x40xf32>  // backbone.layers.0.norm
    %15 = stablehlo.reshape %14 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %16 = stablehlo.dot_general %backbone.layers.0.mixer.in_proj.weight, %15, contracting_dims = [1] x [1] : (tensor<240x40xf32>, tensor<1x40xf32>) -> tensor<240x1xf32>
    %17 = stablehlo.transpose %16, dims = [1, 0] : (tensor<240x1xf32>) -> tensor<1x240xf32>
    %18 = stablehlo.reshape %17 : (tensor<1x240xf32>) -> tensor<1x1x240xf32>
    %19 = stablehlo.broadcast_in_dim %backbone.layers.0.mixer.in_proj.bias, dims = [2] : (tensor<240xf32>) -> tensor<1x1x240xf32>
    %20 = stablehlo.add %18, %19 : tensor<1x1x240xf32>  // backbone.layers.0.mixer.in_proj
    %21 = stablehlo.slice %20 [0:1, 0:1, 0:120] : (tensor<1x1x240xf32>) -> tensor<1x1x120xf32>
    %22 = stablehlo.slice %20 [0:1, 0:1, 120:240] : (tensor<1x1x240xf32>) -> tensor<1x1x120xf32>
    %23 = stablehlo.concatenate %backbone.layers.0.mixer.conv1d.history, %21, dim = 1 : (tensor<1x4x120xf32>, tensor<1x1x120xf32>) -> tensor<1x5x120xf32>
    %24 = stablehlo.subtract %extent, %start : tensor<1xi32>
    %25 = stablehlo.constant dense<1> : tensor<1xi32>
    %26 = stablehlo.minimum %24, %25 : tensor<1xi32>
    %27 = stablehlo.iota dim = 0 : tensor<1xi32>
    %28 = stablehlo.constant dense<5> : tensor<1xi32>
    %29 = stablehlo.multiply %27, %28 : tensor<1xi32>
    %30 = stablehlo.add %29, %26 : tensor<1xi32>
    %31 = stablehlo.reshape %23 : (tensor<1x5x120xf32>) -> tensor<5x120xf32>
    %32 = stablehlo.reshape %30 : (tensor<1xi32>) -> tensor<1x1xi32>
    %33 = stablehlo.iota dim = 0 : tensor<4xi32>
    %34 = stablehlo.broadcast_in_dim %32, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x4xi32>
    %35 = stablehlo.broadcast_in_dim %33, dims = [1] : (tensor<4xi32>) -> tensor<1x4xi32>
    %36 = stablehlo.add %34, %35 : tensor<1x4xi32>
    %37 = stablehlo.reshape %36 : (tensor<1x4xi32>) -> tensor<4x1xi32>
    %38 = "stablehlo.gather"(%31, %37) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 120>}> : (tensor<5x120xf32>, tensor<4x1xi32>) -> tensor<4x120xf32>
    %39 = stablehlo.reshape %38 : (tensor<4x120xf32>) -> tensor<1x4x120xf32>
    %40 = stablehlo.reshape %backbone.layers.0.mixer.conv1d.weight : (tensor<120x1x5xf32>) -> tensor<120x5xf32>
    %41 = stablehlo.slice %23 [0:1, 0:1, 0:120] : (tensor<1x5x120xf32>) -> tensor<1x1x120xf32>
    %42 = stablehlo.slice %40 [0:120, 0:1] : (tensor<120x5xf32>) -> tensor<120x1xf32>
    %43 = stablehlo.reshape %42 : (tensor<120x1xf32>) -> tensor<120xf32>
    %44 = stablehlo.broadcast_in_dim %43, dims = [2] : (tensor<120xf32>) -> tensor<1x1x120xf32>
    %45 = stablehlo.multiply %41, %44 : tensor<1x1x120xf32>
    %46 = stablehlo.slice %23 [0:1, 1:2, 0:120] : (tensor<1x5x120xf32>) -> tensor<1x1x120xf32>
    %47 = stablehlo.slice %40 [0:120, 1:2] : (tensor<120x5xf32>) -> tensor<120x1xf32>
    %48 = stablehlo.reshape %47 : (tensor<120x1xf32>) -> tensor<120xf32>
    %49 = stablehlo.broadcast_in_dim %48, dims = [2] : (tensor<120xf32>) -> tensor<1x1x120xf32>
    %50 = stablehlo.multiply %46, %49 : tensor<1x1x120xf32>
    %51 = stablehlo.add %45, %50 : tensor<1x1x120xf32>
    %52 = stablehlo.slice %23 [0:1, 2:3, 0:120] : (tensor<1x5x120xf32>) -> tensor<1x1x120xf32>
    %53 = stablehlo.slice %40 [0:120, 2:3] : (tensor<120x5xf32>) -> tensor<120x1xf32>
    %54 = stablehlo.reshape %53 : (tensor<120x1xf32>) -> tensor<120xf32>
    %55 = stablehlo.broadcast_in_dim %54, dims = [2] : (tensor<120xf32>) -> tensor<1x1x120xf32>
    %56 = stablehlo.multiply %52, %55 : tensor<1x1x120xf32>
    %57 = stablehlo.add %51, %56 : tensor<1x1x120xf32>
    %58 = stablehlo.slice %23 [0:1, 3:4, 0:120] : (tensor<1x5x120xf32>) -> tensor<1x1x120xf32>
    %59 = stablehlo.slice %40 [0:120, 3:4] : (tensor<120x5xf32>) -> tensor<120x1xf32>
    %60 = stablehlo.reshape %59 : (tensor<120x1xf32>) -> tensor<120xf32>
    %61 = stablehlo.broadcast_in_dim %60, dims = [2] : (tensor<120xf32>) -> tensor<1x1x120xf32>
    %62 = stablehlo.multiply %58, %61 : tensor<1x1x120xf32>
    %63 = stablehlo.add %57, %62 : tensor<1x1x120xf32>
    %64 = stablehlo.slice %23 [0:1, 4:5, 0:120] : (tensor<1x5x120xf32>) -> tensor<1x1x120xf32>
    %65 = stablehlo.slice %40 [0:120, 4:5] : (tensor<120x5xf32>) -> tensor<120x1xf32>
    %66 = stablehlo.reshape %65 : (tensor<120x1xf32>) -> tensor<120xf32>
    %67 = stablehlo.broadcast_in_dim %66, dims = [2] : (tensor<120xf32>) -> tensor<1x1x120xf32>
    %68 = stablehlo.multiply %64, %67 : tensor<1x1x120xf32>
    %69 = stablehlo.add %63, %68 : tensor<1x1x120xf32>
    %70 = stablehlo.broadcast_in_dim %backbone.layers.0.mixer.conv1d.bias, dims = [2] : (tensor<120xf32>) -> tensor<1x1x120xf32>
    %71 = stablehlo.add %69, %70 : tensor<1x1x120xf32>
    %72 = stablehlo.logistic %71 : tensor<1x1x120xf32>
    %73 = stablehlo.multiply %71, %72 : tensor<1x1x120xf32>
    %74 = stablehlo.reshape %73 : (tensor<1x1x120xf32>) -> tensor<1x120xf32>
    %75 = stablehlo.dot_general %backbone.layers.0.mixer.x_proj.weight, %74, contracting_dims = [1] x [1] : (tensor<31x120xf32>, tensor<1x120xf32>) -> tensor<31x1xf32>
    %76 = stablehlo.transpose %75, dims = [1, 0] : (tensor<31x1xf32>) -> tensor<1x31xf32>
    %77 = stablehlo.reshape %76 : (tensor<1x31xf32>) -> tensor<1x1x31xf32>  // backbone.layers.0.mixer.x_proj
    %78 = stablehlo.slice %77 [0:1, 0:1, 0:7] : (tensor<1x1x31xf32>) -> tensor<1x1x7xf32>
    %79 = stablehlo.slice %77 [0:1, 0:1, 7:19] : (tensor<1x1x31xf32>) -> tensor<1x1x12xf32>
    %80 = stablehlo.slice %77 [0:1, 0:1, 19:31] : (tensor<1x1x31xf32>) -> tensor<1x1x12xf32>
    %81 = stablehlo.reshape %78 : (tensor<1x1x7xf32>) -> tensor<1x7xf32>
    %82 = stablehlo.dot_general %backbone.layers.0.mixer.dt_proj.weight, %81, contracting_dims = [1] x [1] : (tensor<120x7xf32>, tensor<1x7xf32>) -> tensor<120x1xf32>
    %83 = stablehlo.transpose %82, dims = [1, 0] : (tensor<120x1xf32>) -> tensor<1x120xf32>
    %84 = stablehlo.reshape %83 : (tensor<1x120xf32>) -> tensor<1x1x120xf32>
    %85 = stablehlo.broadcast_in_dim %backbone.layers.0.mixer.dt_proj.bias, dims = [2] : (tensor<120xf32>) -> tensor<1x1x120xf32>
    %86 = stablehlo.add %84, %85 : tensor<1x1x120xf32>
    %87 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x120xf32>
    %88 = stablehlo.maximum %86, %87 : tensor<1x1x120xf32>
    %89 = stablehlo.abs %86 : tensor<1x1x120xf32>
    %90 = stablehlo.negate %89 : tensor<1x1x120xf32>
    %91 = stablehlo.exponential %90 : tensor<1x1x120xf32>
    %92 = stablehlo.log_plus_one %91 : tensor<1x1x120xf32>
    %93 = stablehlo.add %88, %92 : tensor<1x1x120xf32>
    %94 = stablehlo.exponential %backbone.layers.0.mixer.A_log : tensor<120x12xf32>
    %95 = stablehlo.negate %94 : tensor<120x12xf32>
    %96 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %97 = stablehlo.broadcast_in_dim %27, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %98 = stablehlo.add %96, %97 : tensor<1x1xi32>
    %99 = stablehlo.reshape %extent : (tensor<1xi32>) -> tensor<1x1xi32>
    %100 = stablehlo.compare LT, %98, %99 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %101 = stablehlo.reshape %100 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %102 = stablehlo.broadcast_in_dim %101, dims = [0, 1, 2] : (tensor<1x1x1xi1>) -> tensor<1x1x120xi1>
    %103 = stablehlo.select %102, %93, %87 : (tensor<1x1x120xi1>, tensor<1x1x120xf32>, tensor<1x1x120xf32>) -> tensor<1x1x120xf32>
    %104 = stablehlo.multiply %73, %103 : tensor<1x1x120xf32>
    %105 = stablehlo.transpose %104, dims = [0, 2, 1] : (tensor<1x1x120xf32>) -> tensor<1x120x1xf32>
    %106 = stablehlo.transpose %103, dims = [0, 2, 1] : (tensor<1x1x120xf32>) -> tensor<1x120x1xf32>
    %107 = stablehlo.reshape %106 : (tensor<1x120x1xf32>) -> tensor<1x120x1x1xf32>
    %108 = stablehlo.reshape %27 : (tensor<1xi32>) -> tensor<1x1xi32>
    %109 = stablehlo.compare LE, %97, %108 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %110 = stablehlo.reshape %109 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %111 = stablehlo.compare GT, %97, %108 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %112 = stablehlo.broadcast_in_dim %111, dims = [1, 2] : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %113 = stablehlo.and %110, %112 : tensor<1x1x1xi1>
    %114 = stablehlo.constant dense<0.00000000e0> : tensor<1x120x1x1xf32>
    %115 = stablehlo.broadcast_in_dim %109, dims = [2, 3] : (tensor<1x1xi1>) -> tensor<1x120x1x1xi1>
    %116 = stablehlo.select %115, %107, %114 : (tensor<1x120x1x1xi1>, tensor<1x120x1x1xf32>, tensor<1x120x1x1xf32>) -> tensor<1x120x1x1xf32>
    %117 = stablehlo.reduce(%116 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x120x1x1xf32>, tensor<f32>) -> tensor<1x120x1xf32>
    %118 = stablehlo.reshape %107 : (tensor<1x120x1x1xf32>) -> tensor<1x120x1x1x1xf32>
    %119 = stablehlo.constant dense<0.00000000e0> : tensor<1x120x1x1x1xf32>
    %120 = stablehlo.broadcast_in_dim %113, dims = [2, 3, 4] : (tensor<1x1x1xi1>) -> tensor<1x120x1x1x1xi1>
    %121 = stablehlo.select %120, %118, %119 : (tensor<1x120x1x1x1xi1>, tensor<1x120x1x1x1xf32>, tensor<1x120x1x1x1xf32>) -> tensor<1x120x1x1x1xf32>
    %122 = stablehlo.reduce(%121 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x120x1x1x1xf32>, tensor<f32>) -> tensor<1x120x1x1xf32>
    %123 = stablehlo.reshape %95 : (tensor<120x12xf32>) -> tensor<120x1x12xf32>
    %124 = stablehlo.reshape %80 : (tensor<1x1x12xf32>) -> tensor<1x1x1x12xf32>
    %125 = stablehlo.reshape %79 : (tensor<1x1x12xf32>) -> tensor<1x1x1x12xf32>
    %126 = stablehlo.multiply %124, %125 : tensor<1x1x1x12xf32>
    %127 = stablehlo.reshape %126 : (tensor<1x1x1x12xf32>) -> tensor<1x1x1x1x12xf32>
    %128 = stablehlo.reshape %122 : (tensor<1x120x1x1xf32>) -> tensor<1x120x1x1x1xf32>
    %129 = stablehlo.reshape %123 : (tensor<120x1x12xf32>) -> tensor<120x1x1x12xf32>
    %130 = stablehlo.broadcast_in_dim %128, dims = [0, 1, 2, 3, 4] : (tensor<1x120x1x1x1xf32>) -> tensor<1x120x1x1x12xf32>
    %131 = stablehlo.broadcast_in_dim %129, dims = [1, 2, 3, 4] : (tensor<120x1x1x12xf32>) -> tensor<1x120x1x1x12xf32>
    %132 = stablehlo.multiply %130, %131 : tensor<1x120x1x1x12xf32>
    %133 = stablehlo.exponential %132 : tensor<1x120x1x1x12xf32>
    %134 = stablehlo.broadcast_in_dim %127, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x12xf32>) -> tensor<1x120x1x1x12xf32>
    %135 = stablehlo.multiply %133, %134 : tensor<1x120x1x1x12xf32>
    %136 = stablehlo.reduce(%135 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x120x1x1x12xf32>, tensor<f32>) -> tensor<1x120x1x1xf32>
    %137 = stablehlo.select %115, %136, %114 : (tensor<1x120x1x1xi1>, tensor<1x120x1x1xf32>, tensor<1x120x1x1xf32>) -> tensor<1x120x1x1xf32>
    %138 = stablehlo.reshape %105 : (tensor<1x120x1xf32>) -> tensor<1x120x1x1xf32>
    %139 = stablehlo.multiply %137, %138 : tensor<1x120x1x1xf32>
    %140 = stablehlo.reduce(%139 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x120x1x1xf32>, tensor<f32>) -> tensor<1x120x1xf32>
    %141 = stablehlo.reshape %backbone.layers.0.mixer.recurrent : (tensor<1x120x12xf32>) -> tensor<1x120x1x12xf32>
    %142 = stablehlo.reshape %117 : (tensor<1x120x1xf32>) -> tensor<1x120x1x1xf32>
    %143 = stablehlo.broadcast_in_dim %142, dims = [0, 1, 2, 3] : (tensor<1x120x1x1xf32>) -> tensor<1x120x1x12xf32>
    %144 = stablehlo.broadcast_in_dim %123, dims = [1, 2, 3] : (tensor<120x1x12xf32>) -> tensor<1x120x1x12xf32>
    %145 = stablehlo.multiply %143, %144 : tensor<1x120x1x12xf32>
    %146 = stablehlo.exponential %145 : tensor<1x120x1x12xf32>
    %147 = stablehlo.multiply %141, %146 : tensor<1x120x1x12xf32>
    %148 = stablehlo.broadcast_in_dim %124, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x120x1x12xf32>
    %149 = stablehlo.multiply %147, %148 : tensor<1x120x1x12xf32>
    %150 = stablehlo.reduce(%149 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x120x1x12xf32>, tensor<f32>) -> tensor<1x120x1xf32>
    %151 = stablehlo.add %140, %150 : tensor<1x120x1xf32>
    %152 = stablehlo.reshape %122 : (tensor<1x120x1x1xf32>) -> tensor<1x120x1xf32>
    %153 = stablehlo.reshape %152 : (tensor<1x120x1xf32>) -> tensor<1x120x1x1xf32>
    %154 = stablehlo.broadcast_in_dim %153, dims = [0, 1, 2, 3] : (tensor<1x120x1x1xf32>) -> tensor<1x120x1x12xf32>
    %155 = stablehlo.multiply %154, %144 : tensor<1x120x1x12xf32>
    %156 = stablehlo.exponential %155 : tensor<1x120x1x12xf32>
    %157 = stablehlo.broadcast_in_dim %138, dims = [0, 1, 2, 3] : (tensor<1x120x1x1xf32>) -> tensor<1x120x1x12xf32>
    %158 = stablehlo.broadcast_in_dim %125, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x120x1x12xf32>
    %159 = stablehlo.multiply %157, %158 : tensor<1x120x1x12xf32>
    %160 = stablehlo.multiply %159, %156 : tensor<1x120x1x12xf32>
    %161 = stablehlo.reshape %147 : (tensor<1x120x1x12xf32>) -> tensor<1x120x12xf32>
    %162 = stablehlo.reduce(%160 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x120x1x12xf32>, tensor<f32>) -> tensor<1x120x12xf32>
    %163 = stablehlo.reshape %162 : (tensor<1x120x12xf32>) -> tensor<1x120x1x12xf32>
    %164 = stablehlo.reshape %163 : (tensor<1x120x1x12xf32>) -> tensor<1x120x12xf32>
    %165 = stablehlo.add %161, %164 : tensor<1x120x12xf32>
    %166 = stablehlo.transpose %151, dims = [0, 2, 1] : (tensor<1x120x1xf32>) -> tensor<1x1x120xf32>
    %167 = stablehlo.broadcast_in_dim %backbone.layers.0.mixer.D, dims = [2] : (tensor<120xf32>) -> tensor<1x1x120xf32>
    %168 = stablehlo.multiply %73, %167 : tensor<1x1x120xf32>
    %169 = stablehlo.add %166, %168 : tensor<1x1x120xf32>
    %170 = stablehlo.logistic %22 : tensor<1x1x120xf32>
    %171 = stablehlo.multiply %22, %170 : tensor<1x1x120xf32>
    %172 = stablehlo.multiply %169, %171 : tensor<1x1x120xf32>
    %173 = stablehlo.reshape %172 : (tensor<1x1x120xf32>) -> tensor<1x120xf32>
    %174 = stablehlo.dot_general %backbone.layers.0.mixer.out_proj.weight, %173, contracting_dims = [1] x [1] : (tensor<40x120xf32>, tensor<1x120xf32>) -> tensor<40x1xf32>
    %175 = stablehlo.transpose %174, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %176 = stablehlo.reshape %175 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>
    %177 = stablehlo.broadcast_in_dim %backbone.layers.0.mixer.out_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %178 = stablehlo.add %176, %177 : tensor<1x1x40xf32>  // backbone.layers.0.mixer.out_proj
    %179 = stablehlo.add %1, %178 : tensor<1x1x40xf32>  // backbone.layers.0
    %180 = stablehlo.multiply %179, %179 : tensor<1x1x40xf32>
    %181 = stablehlo.reduce(%180 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x40xf32>, tensor<f32>) -> tensor<1x1xf32>
    %182 = stablehlo.reshape %181 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %183 = stablehlo.multiply %182, %6 : tensor<1x1x1xf32>
    %184 = stablehlo.add %183, %8 : tensor<1x1x1xf32>
    %185 = stablehlo.rsqrt %184 : tensor<1x1x1xf32>
    %186 = stablehlo.broadcast_in_dim %185, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x40xf32>
    %187 = stablehlo.multiply %179, %186 : tensor<1x1x40xf32>
    %188 = stablehlo.broadcast_in_dim %backbone.layers.1.norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %189 = stablehlo.multiply %187, %188 : tensor<1x1x40xf32>  // backbone.layers.1.norm
    %190 = stablehlo.reshape %189 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %191 = stablehlo.dot_general %backbone.layers.1.mixer.in_proj.weight, %190, contracting_dims = [1] x [1] : (tensor<240x40xf32>, tensor<1x40xf32>) -> tensor<240x1xf32>
    %192 = stablehlo.transpose %191, dims = [1, 0] : (tensor<240x1xf32>) -> tensor<1x240xf32>
    %193 = stablehlo.reshape %192 : (tensor<1x240xf32>) -> tensor<1x1x240xf32>
    %194 = stablehlo.broadcast_in_dim %backbone.layers.1.mixer.in_proj.bias, dims = [2] : (tensor<240xf32>) -> tensor<1x1x240xf32>
    %195 = stablehlo.add %193, %194 : tensor<1x1x240xf32>  // backbone.layers.1.mixer.in_proj
    %196 = stablehlo.slice %195 [0:1, 0:1, 0:120] : (tensor<1x1x240xf32>) -> tensor<1x1x120xf32>
    %197 = stablehlo.slice %195 [0:1, 0:1, 120:240] : (tensor<1x1x240xf32>) -> tensor<1x1x120xf32>
    %198 = stablehlo.concatenate %backbone.layers.1.mixer.conv1d.history, %196, dim = 1 : (tensor<1x4x120xf32>, tensor<1x1x120xf32>) -> tensor<1x5x120xf32>
    %199 = stablehlo.reshape %198 : (tensor<1x5x120xf32>) -> tensor<5x120xf32>
    %200 = "stablehlo.gather"(%199, %37) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 120>}> : (tensor<5x120xf32>, tensor<4x1xi32>) -> tensor<4x120xf32>
    %201 = stablehlo.reshape %200 : (tensor<4x120xf32>) -> tensor<1x4x120xf32>
    %202 = stablehlo.reshape %backbone.layers.1.mixer.conv1d.weight : (tensor<120x1x5xf32>) -> tensor<120x5xf32>
    %203 = stablehlo.slice %198 [0:1, 0:1, 0:120] : (tensor<1x5x120xf32>) -> tensor<1x1x120xf32>
    %204 = stablehlo.slice %202 [0:120, 0:1] : (tensor<120x5xf32>) -> tensor<120x1xf32>
    %205 = stablehlo.reshape %204 : (tensor<120x1xf32>) -> tensor<120xf32>
    %206 = stablehlo.broadcast_in_dim %205, dims = [2] : (tensor<120xf32>) -> tensor<1x1x120xf32>
    %207 = stablehlo.multiply %203, %206 : tensor<1x1x120xf32>
    %208 = stablehlo.slice %198 [0:1, 1:2, 0:120] : (tensor<1x5x120xf32>) -> tensor<1x1x120xf32>
    %209 = stablehlo.slice %202 [0:120, 1:2] : (tensor<120x5xf32>) -> tensor<120x1xf32>
    %210 = stablehlo.reshape %209 : (tensor<120x1xf32>) -> tensor<120xf32>
    %211 = stablehlo.broadcast_in_dim %210, dims = [2] : (tensor<120xf32>) -> tensor<1x1x120xf32>
    %212 = stablehlo.multiply %208, %211 : tensor<1x1x120xf32>
    %213 = stablehlo.add %207, %212 : tensor<1x1x120xf32>
    %214 = stablehlo.slice %198 [0:1, 2:3, 0:120] : (tensor<1x5x120xf32>) -> tensor<1x1x120xf32>
    %215 = stablehlo.slice %202 [0:120, 2:3] : (tensor<120x5xf32>) -> tensor<120x1xf32>
    %216 = stablehlo.reshape %215 : (tensor<120x1xf32>) -> tensor<120xf32>
    %217 = stablehlo.broadcast_in_dim %216, dims = [2] : (tensor<120xf32>) -> tensor<1x1x120xf32>
    %218 = stablehlo.multiply %214, %217 : tensor<1x1x120xf32>
    %219 = stablehlo.add %213, %218 : tensor<1x1x120xf32>
    %220 = stablehlo.slice %198 [0:1, 3:4, 0:120] : (tensor<1x5x120xf32>) -> tensor<1x1x120xf32>
    %221 = stablehlo.slice %202 [0:120, 3:4] : (tensor<120x5xf32>) -> tensor<120x1xf32>
    %222 = stablehlo.reshape %221 : (tensor<120x1xf32>) -> tensor<120xf32>
    %223 = stablehlo.broadcast_in_dim %222, dims = [2] : (tensor<120xf32>) -> tensor<1x1x120xf32>
    %224 = stablehlo.multiply %220, %223 : tensor<1x1x120xf32>
    %225 = stablehlo.add %219, %224 : tensor<1x1x120xf32>
    %226 = stablehlo.slice %198 [0:1, 4:5, 0:120] : (tensor<1x5x120xf32>) -> tensor<1x1x120xf32>
    %227 = stablehlo.slice %202 [0:120, 4:5] : (tensor<120x5xf32>) -> tensor<120x1xf32>
    %228 = stablehlo.reshape %227 : (tensor<120x1xf32>) -> tensor<120xf32>
    %229 = stablehlo.broadcast_in_dim %228, dims = [2] : (tensor<120xf32>) -> tensor<1x1x120xf32>
    %230 = stablehlo.multiply %226, %229 : tensor<1x1x120xf32>
    %231 = stablehlo.add %225, %230 : tensor<1x1x120xf32>
    %232 = stablehlo.broadcast_in_dim %backbone.layers.1.mixer.conv1d.bias, dims = [2] : (tensor<120xf32>) -> tensor<1x1x120xf32>
    %233 = stablehlo.add %231, %232 : tensor<1x1x120xf32>
    %234 = stablehlo.logistic %233 : tensor<1x1x120xf32>
    %235 = stablehlo.multiply %233, %234 : tensor<1x1x120xf32>
    %236 = stablehlo.reshape %235 : (tensor<1x1x120xf32>) -> tensor<1x120xf32>
    %237 = stablehlo.dot_general %backbone.layers.1.mixer.x_proj.weight, %236, contracting_dims = [1] x [1] : (tensor<31x120xf32>, tensor<1x120xf32>) -> tensor<31x1xf32>
    %238 = stablehlo.transpose %237, dims = [1, 0] : (tensor<31x1xf32>) -> tensor<1x31xf32>
    %239 = stablehlo.reshape %238 : (tensor<1x31xf32>) -> tensor<1x1x31xf32>  // backbone.layers.1.mixer.x_proj
    %240 = stablehlo.slice %239 [0:1, 0:1, 0:7] : (tensor<1x1x31xf32>) -> tensor<1x1x7xf32>
    %241 = stablehlo.slice %239 [0:1, 0:1, 7:19] : (tensor<1x1x31xf32>) -> tensor<1x1x12xf32>
    %242 = stablehlo.slice %239 [0:1, 0:1, 19:31] : (tensor<1x1x31xf32>) -> tensor<1x1x12xf32>
    %243 = stablehlo.reshape %240 : (tensor<1x1x7xf32>) -> tensor<1x7xf32>
    %244 = stablehlo.dot_general %backbone.layers.1.mixer.dt_proj.weight, %243, contracting_dims = [1] x [1] : (tensor<120x7xf32>, tensor<1x7xf32>) -> tensor<120x1xf32>
    %245 = stablehlo.transpose %244, dims = [1, 0] : (tensor<120x1xf32>) -> tensor<1x120xf32>
    %246 = stablehlo.reshape %245 : (tensor<1x120xf32>) -> tensor<1x1x120xf32>
    %247 = stablehlo.broadcast_in_dim %backbone.layers.1.mixer.dt_proj.bias, dims = [2] : (tensor<120xf32>) -> tensor<1x1x120xf32>
    %248 = stablehlo.add %246, %247 : tensor<1x1x120xf32>
    %249 = stablehlo.maximum %248, %87 : tensor<1x1x120xf32>
    %250 = stablehlo.abs %248 : tensor<1x1x120xf32>
    %251 = stablehlo.negate %250 : tensor<1x1x120xf32>
    %252 = stablehlo.exponential %251 : tensor<1x1x120xf32>
    %253 = stablehlo.log_plus_one %252 : tensor<1x1x120xf32>
    %254 = stablehlo.add %249, %253 : tensor<1x1x120xf32>
    %255 = stablehlo.exponential %backbone.layers.1.mixer.A_log : tensor<120x12xf32>
    %256 = stablehlo.negate %255 : tensor<120x12xf32>
    %257 = stablehlo.select %102, %254, %87 : (tensor<1x1x120xi1>, tensor<1x1x120xf32>, tensor<1x1x120xf32>) -> tensor<1x1x120xf32>
    %258 = stablehlo.multiply %235, %257 : tensor<1x1x120xf32>
    %259 = stablehlo.transpose %258, dims = [0, 2, 1] : (tensor<1x1x120xf32>) -> tensor<1x120x1xf32>
    %260 = stablehlo.transpose %257, dims = [0, 2, 1] : (tensor<1x1x120xf32>) -> tensor<1x120x1xf32>
    %261 = stablehlo.reshape %260 : (tensor<1x120x1xf32>) -> tensor<1x120x1x1xf32>
    %262 = stablehlo.select %115, %261, %114 : (tensor<1x120x1x1xi1>, tensor<1x120x1x1xf32>, tensor<1x120x1x1xf32>) -> tensor<1x120x1x1xf32>
    %263 = stablehlo.reduce(%262 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x120x1x1xf32>, tensor<f32>) -> tensor<1x120x1xf32>
    %264 = stablehlo.reshape %261 : (tensor<1x120x1x1xf32>) -> tensor<1x120x1x1x1xf32>
    %265 = stablehlo.select %120, %264, %119 : (tensor<1x120x1x1x1xi1>, tensor<1x120x1x1x1xf32>, tensor<1x120x1x1x1xf32>) -> tensor<1x120x1x1x1xf32>
    %266 = stablehlo.reduce(%265 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x120x1x1x1xf32>, tensor<f32>) -> tensor<1x120x1x1xf32>
    %267 = stablehlo.reshape %256 : (tensor<120x12xf32>) -> tensor<120x1x12xf32>
    %268 = stablehlo.reshape %242 : (tensor<1x1x12xf32>) -> tensor<1x1x1x12xf32>
    %269 = stablehlo.reshape %241 : (tensor<1x1x12xf32>) -> tensor<1x1x1x12xf32>
    %270 = stablehlo.multiply %268, %269 : tensor<1x1x1x12xf32>
    %271 = stablehlo.reshape %270 : (tensor<1x1x1x12xf32>) -> tensor<1x1x1x1x12xf32>
    %272 = stablehlo.reshape %266 : (tensor<1x120x1x1xf32>) -> tensor<1x120x1x1x1xf32>
    %273 = stablehlo.reshape %267 : (tensor<120x1x12xf32>) -> tensor<120x1x1x12xf32>
    %274 = stablehlo.broadcast_in_dim %272, dims = [0, 1, 2, 3, 4] : (tensor<1x120x1x1x1xf32>) -> tensor<1x120x1x1x12xf32>
    %275 = stablehlo.broadcast_in_dim %273, dims = [1, 2, 3, 4] : (tensor<120x1x1x12xf32>) -> tensor<1x120x1x1x12xf32>
    %276 = stablehlo.multiply %274, %275 : tensor<1x120x1x1x12xf32>
    %277 = stablehlo.exponential %276 : tensor<1x120x1x1x12xf32>
    %278 = stablehlo.broadcast_in_dim %271, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x12xf32>) -> tensor<1x120x1x1x12xf32>
    %279 = stablehlo.multiply %277, %278 : tensor<1x120x1x1x12xf32>
    %280 = stablehlo.reduce(%279 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x120x1x1x12xf32>, tensor<f32>) -> tensor<1x120x1x1xf32>
    %281 = stablehlo.select %115, %280, %114 : (tensor<1x120x1x1xi1>, tensor<1x120x1x1xf32>, tensor<1x120x1x1xf32>) -> tensor<1x120x1x1xf32>
    %282 = stablehlo.reshape %259 : (tensor<1x120x1xf32>) -> tensor<1x120x1x1xf32>
    %283 = stablehlo.multiply %281, %282 : tensor<1x120x1x1xf32>
    %284 = stablehlo.reduce(%283 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x120x1x1xf32>, tensor<f32>) -> tensor<1x120x1xf32>
    %285 = stablehlo.reshape %backbone.layers.1.mixer.recurrent : (tensor<1x120x12xf32>) -> tensor<1x120x1x12xf32>
    %286 = stablehlo.reshape %263 : (tensor<1x120x1xf32>) -> tensor<1x120x1x1xf32>
    %287 = stablehlo.broadcast_in_dim %286, dims = [0, 1, 2, 3] : (tensor<1x120x1x1xf32>) -> tensor<1x120x1x12xf32>
    %288 = stablehlo.broadcast_in_dim %267, dims = [1, 2, 3] : (tensor<120x1x12xf32>) -> tensor<1x120x1x12xf32>
    %289 = stablehlo.multiply %287, %288 : tensor<1x120x1x12xf32>
    %290 = stablehlo.exponential %289 : tensor<1x120x1x12xf32>
    %291 = stablehlo.multiply %285, %290 : tensor<1x120x1x12xf32>
    %292 = stablehlo.broadcast_in_dim %268, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x120x1x12xf32>
    %293 = stablehlo.multiply %291, %292 : tensor<1x120x1x12xf32>
    %294 = stablehlo.reduce(%293 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x120x1x12xf32>, tensor<f32>) -> tensor<1x120x1xf32>
    %295 = stablehlo.add %284, %294 : tensor<1x120x1xf32>
    %296 = stablehlo.reshape %266 : (tensor<1x120x1x1xf32>) -> tensor<1x120x1xf32>
    %297 = stablehlo.reshape %296 : (tensor<1x120x1xf32>) -> tensor<1x120x1x1xf32>
    %298 = stablehlo.broadcast_in_dim %297, dims = [0, 1, 2, 3] : (tensor<1x120x1x1xf32>) -> tensor<1x120x1x12xf32>
    %299 = stablehlo.multiply %298, %288 : tensor<1x120x1x12xf32>
    %300 = stablehlo.exponential %299 : tensor<1x120x1x12xf32>
    %301 = stablehlo.broadcast_in_dim %282, dims = [0, 1, 2, 3] : (tensor<1x120x1x1xf32>) -> tensor<1x120x1x12xf32>
    %302 = stablehlo.broadcast_in_dim %269, dims = [0, 1, 2, 3] : (tensor<1x1x1x12xf32>) -> tensor<1x120x1x12xf32>
    %303 = stablehlo.multiply %301, %302 : tensor<1x120x1x12xf32>
    %304 = stablehlo.multiply %303, %300 : tensor<1x120x1x12xf32>
    %305 = stablehlo.reshape %291 : (tensor<1x120x1x12xf32>) -> tensor<1x120x12xf32>
    %306 = stablehlo.reduce(%304 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x120x1x12xf32>, tensor<f32>) -> tensor<1x120x12xf32>
    %307 = stablehlo.reshape %306 : (tensor<1x120x12xf32>) -> tensor<1x120x1x12xf32>
    %308 = stablehlo.reshape %307 : (tensor<1x120x1x12xf32>) -> tensor<1x120x12xf32>
    %309 = stablehlo.add %305, %308 : tensor<1x120x12xf32>
    %310 = stablehlo.transpose %295, dims = [0, 2, 1] : (tensor<1x120x1xf32>) -> tensor<1x1x120xf32>
    %311 = stablehlo.broadcast_in_dim %backbone.layers.1.mixer.D, dims = [2] : (tensor<120xf32>) -> tensor<1x1x120xf32>
    %312 = stablehlo.multiply %235, %311 : tensor<1x1x120xf32>
    %313 = stablehlo.add %310, %312 : tensor<1x1x120xf32>
    %314 = stablehlo.logistic %197 : tensor<1x1x120xf32>
    %315 = stablehlo.multiply %197, %314 : tensor<1x1x120xf32>
    %316 = stablehlo.multiply %313, %315 : tensor<1x1x120xf32>
    %317 = stablehlo.reshape %316 : (tensor<1x1x120xf32>) -> tensor<1x120xf32>
    %318 = stablehlo.dot_general %backbone.layers.1.mixer.out_proj.weight, %317, contracting_dims = [1] x [1] : (tensor<40x120xf32>, tensor<1x120xf32>) -> tensor<40x1xf32>
    %319 = stablehlo.transpose %318, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %320 = stablehlo.reshape %319 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>
    %321 = stablehlo.broadcast_in_dim %backbone.layers.1.mixer.out_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %322 = stablehlo.add %320, %321 : tensor<1x1x40xf32>  // backbone.layers.1.mixer.out_proj
    %323 = stablehlo.add %179, %322 : tensor<1x1x40xf32>  // backbone.layers.1
    %324 = stablehlo.multiply %323, %323 : tensor<1x1x40xf32>
    %325 = stablehlo.reduce(%324 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x40xf32>, tensor<f32>) -> tensor<1x1xf32>
    %326 = stablehlo.reshape %325 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %327 = stablehlo.multiply %326, %6 : tensor<1x1x1xf32>
    %328 = stablehlo.add %327, %8 : tensor<1x1x1xf32>
    %329 = stablehlo.rsqrt %328 : tensor<1x1x1xf32>
    %330 = stablehlo.broadcast_in_dim %329, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x40xf32>
    %331 = stablehlo.multiply %323, %330 : tensor<1x1x40xf32>
    %332 = stablehlo.broadcast_in_dim %backbone.norm_f.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %333 = stablehlo.multiply %331, %332 : tensor<1x1x40xf32>  // backbone.norm_f
    %334 = stablehlo.reshape %333 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %335 = stablehlo.dot_general %lm_head.weight, %334, contracting_dims = [1] x [1] : (tensor<311x40xf32>, tensor<1x40xf32>) -> tensor<311x1xf32>
    %336 = stablehlo.transpose %335, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %337 = stablehlo.reshape %336 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %337, %39, %165, %201, %309 : tensor<1x1x311xf32>, tensor<1x4x120xf32>, tensor<1x120x12xf32>, tensor<1x4x120xf32>, tensor<1x120x12xf32>
  }
}
