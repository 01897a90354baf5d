module {
  func.func @main(
    %backbone.embeddings.weight: tensor<311x40xf32>,
    %tokens: tensor<4x1xi32>,
    %backbone.layers.0.norm.weight: tensor<40xf32>,
    %backbone.layers.0.mixer.in_proj.weight: tensor<240x40xf32>,
    %backbone.layers.0.mixer.in_proj.bias: tensor<240xf32>,
    %backbone.layers.0.mixer.conv1d.history: tensor<4x4x120xf32>,
    %extent: tensor<4xi32>,
    %start: tensor<4xi32>,
    %backbone.layers.0.mixer.conv1d.weight: tensor<120x1x5xf32>,
    %backbone.layers.0.mixer.conv1d.bias: tensor<120xf32>,
    %backbone.layers.0.mixer.x_proj.weight: tensor<31x120xf32>,
    %backbone.layers.0.mixer.dt_proj.weight: tensor<120x7xf32>,
    %backbone.layers.0.mixer.dt_proj.bias: tensor<120xf32>,
    %backbone.layers.0.mixer.A_log: tensor<120x12xf32>,
    %backbone.layers.0.mixer.recurrent: tensor<4x120x12xf32>,
    %backbone.layers.0.mixer.D: tensor<120xf32>,
    %backbone.layers.0.mixer.out_proj.weight: tensor<40x120xf32>,
    %backbone.layers.0.mixer.out_proj.bias: tensor<40xf32>,
    %backbone.layers.1.norm.weight: tensor<40xf32>,
    %backbone.layers.1.mixer.in_proj.weight: tensor<240x40xf32>,
    %backbone.layers.1.mixer.in_proj.bias: tensor<240xf32>,
    %backbone.layers.1.mixer.conv1d.history: tensor<4x4x120xf32>,
    %backbone.layers.1.mixer.conv1d.weight: tensor<120x1x5xf32>,
    %backbone.layers.1.mixer.conv1d.bias: tensor<120xf32>,
    %backbone.layers.1.mixer.x_proj.weight: tensor<31x120xf32>,
    %backbone.layers.1.mixer.dt_proj.weight: tensor<120x7xf32>,
    %backbone.layers.1.mixer.dt_proj.bias: tensor<120xf32>,
    %backbone.layers.1.mixer.A_log: tensor<120x12xf32>,
    %backbone.layers.1.mixer.recurrent: tensor<4x120x12xf32>,
    %backbone.layers.1.mixer.D: tensor<120xf32>,
    %backbone.layers.1.mixer.out_proj.weight: tensor<40x120xf32>,
    %backbone.layers.1.mixer.out_proj.bias: tensor<40xf32>,
    %backbone.norm_f.weight: tensor<40xf32>,
    %lm_head.weight: tensor<311x40xf32>
  ) -> (tensor<4x1x311xf32>, tensor<4x4x120xf32>, tensor<4x120x12xf32>, tensor<4x4x120xf32>, tensor<4x120x12xf32>) {
    %0 = "stablehlo.gather"(%backbone.embeddings.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 40>}> : (tensor<311x40xf32>, tensor<4x1xi32>) -> tensor<4x40xf32>
    %1 = stablehlo.reshape %0 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>  // backbone.embeddings
    %2 = stablehlo.multiply %1, %1 : tensor<4x1x40xf32>
    %3 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %4 = stablehlo.reduce(%2 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x40xf32>, tensor<f32>) -> tensor<4x1xf32>
    %5 = stablehlo.reshape %4 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %6 = stablehlo.constant dense<2.50000004e-2> : tensor<4x1x1xf32>
    %7 = stablehlo.multiply %5, %6 : tensor<4x1x1xf32>
    %8 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1xf32>
    %9 = stablehlo.add %7, %8 : tensor<4x1x1xf32>
    %10 = stablehlo.rsqrt %9 : tensor<4x1x1xf32>
    %11 = stablehlo.broadcast_in_dim %10, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x40xf32>
    %12 = stablehlo.multiply %1, %11 : tensor<4x1x40xf32>
    %13 = stablehlo.broadcast_in_dim %backbone.layers.0.norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %14 = stablehlo.multiply %12, %13 : tensor<4x1x40xf32>  // backbone.layers.0.norm
    %15 = stablehlo.reshape %14 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %16 = stablehlo.dot_general %15, %backbone.layers.0.mixer.in_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<240x40xf32>) -> tensor<4x240xf32>
    %17 = stablehlo.reshape %16 : (tensor<4x240xf32>) -> tensor<4x1x240xf32>
    %18 = stablehlo.broadcast_in_dim %backbone.layers.0.mixer.in_proj.bias, dims = [2] : (tensor<240xf32>) -> tensor<4x1x240xf32>
    %19 = stablehlo.add %17, %18 : tensor<4x1x240xf32>  // backbone.layers.0.mixer.in_proj
    %20 = stablehlo.slice %19 [0:4, 0:1, 0:120] : (tensor<4x1x240xf32>) -> tensor<4x1x120xf32>
    %21 = stablehlo.slice %19 [0:4, 0:1, 120:240] : (tensor<4x1x240xf32>) -> tensor<4x1x120xf32>
    %22 = stablehlo.concatenate %backbone.layers.0.mixer.conv1d.history, %20, dim = 1 : (tensor<4x4x120xf32>, tensor<4x1x120xf32>) -> tensor<4x5x120xf32>
    %23 = stablehlo.subtract %extent, %start : tensor<4xi32>
    %24 = stablehlo.constant dense<1> : tensor<4xi32>
    %25 = stablehlo.minimum %23, %24 : tensor<4xi32>
    %26 = stablehlo.iota dim = 0 : tensor<4xi32>
    %27 = stablehlo.constant dense<5> : tensor<4xi32>
    %28 = stablehlo.multiply %26, %27 : tensor<4xi32>
    %29 = stablehlo.add %28, %25 : tensor<4xi32>
    %30 = stablehlo.reshape %22 : (tensor<4x5x120xf32>) -> tensor<20x120xf32>
    %31 = stablehlo.reshape %29 : (tensor<4xi32>) -> tensor<4x1xi32>
    %32 = stablehlo.broadcast_in_dim %31, dims = [0, 1] : (tensor<4x1xi32>) -> tensor<4x4xi32>
    %33 = stablehlo.broadcast_in_dim %26, dims = [1] : (tensor<4xi32>) -> tensor<4x4xi32>
    %34 = stablehlo.add %32, %33 : tensor<4x4xi32>
    %35 = stablehlo.reshape %34 : (tensor<4x4xi32>) -> tensor<16x1xi32>
    %36 = "stablehlo.gather"(%30, %35) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 120>}> : (tensor<20x120xf32>, tensor<16x1xi32>) -> tensor<16x120xf32>
    %37 = stablehlo.reshape %36 : (tensor<16x120xf32>) -> tensor<4x4x120xf32>
    %38 = stablehlo.reshape %backbone.layers.0.mixer.conv1d.weight : (tensor<120x1x5xf32>) -> tensor<120x5xf32>
    %39 = stablehlo.slice %22 [0:4, 0:1, 0:120] : (tensor<4x5x120xf32>) -> tensor<4x1x120xf32>
    %40 = stablehlo.slice %38 [0:120, 0:1] : (tensor<120x5xf32>) -> tensor<120x1xf32>
    %41 = stablehlo.reshape %40 : (tensor<120x1xf32>) -> tensor<120xf32>
    %42 = stablehlo.broadcast_in_dim %41, dims = [2] : (tensor<120xf32>) -> tensor<4x1x120xf32>
    %43 = stablehlo.multiply %39, %42 : tensor<4x1x120xf32>
    %44 = stablehlo.slice %22 [0:4, 1:2, 0:120] : (tensor<4x5x120xf32>) -> tensor<4x1x120xf32>
    %45 = stablehlo.slice %38 [0:120, 1:2] : (tensor<120x5xf32>) -> tensor<120x1xf32>
    %46 = stablehlo.reshape %45 : (tensor<120x1xf32>) -> tensor<120xf32>
    %47 = stablehlo.broadcast_in_dim %46, dims = [2] : (tensor<120xf32>) -> tensor<4x1x120xf32>
    %48 = stablehlo.multiply %44, %47 : tensor<4x1x120xf32>
    %49 = stablehlo.add %43, %48 : tensor<4x1x120xf32>
    %50 = stablehlo.slice %22 [0:4, 2:3, 0:120] : (tensor<4x5x120xf32>) -> tensor<4x1x120xf32>
    %51 = stablehlo.slice %38 [0:120, 2:3] : (tensor<120x5xf32>) -> tensor<120x1xf32>
    %52 = stablehlo.reshape %51 : (tensor<120x1xf32>) -> tensor<120xf32>
    %53 = stablehlo.broadcast_in_dim %52, dims = [2] : (tensor<120xf32>) -> tensor<4x1x120xf32>
    %54 = stablehlo.multiply %50, %53 : tensor<4x1x120xf32>
    %55 = stablehlo.add %49, %54 : tensor<4x1x120xf32>
    %56 = stablehlo.slice %22 [0:4, 3:4, 0:120] : (tensor<4x5x120xf32>) -> tensor<4x1x120xf32>
    %57 = stablehlo.slice %38 [0:120, 3:4] : (tensor<120x5xf32>) -> tensor<120x1xf32>
    %58 = stablehlo.reshape %57 : (tensor<120x1xf32>) -> tensor<120xf32>
    %59 = stablehlo.broadcast_in_dim %58, dims = [2] : (tensor<120xf32>) -> tensor<4x1x120xf32>
    %60 = stablehlo.multiply %56, %59 : tensor<4x1x120xf32>
    %61 = stablehlo.add %55, %60 : tensor<4x1x120xf32>
    %62 = stablehlo.slice %22 [0:4, 4:5, 0:120] : (tensor<4x5x120xf32>) -> tensor<4x1x120xf32>
    %63 = stablehlo.slice %38 [0:120, 4:5] : (tensor<120x5xf32>) -> tensor<120x1xf32>
    %64 = stablehlo.reshape %63 : (tensor<120x1xf32>) -> tensor<120xf32>
    %65 = stablehlo.broadcast_in_dim %64, dims = [2] : (tensor<120xf32>) -> tensor<4x1x120xf32>
    %66 = stablehlo.multiply %62, %65 : tensor<4x1x120xf32>
    %67 = stablehlo.add %61, %66 : tensor<4x1x120xf32>
    %68 = stablehlo.broadcast_in_dim %backbone.layers.0.mixer.conv1d.bias, dims = [2] : (tensor<120xf32>) -> tensor<4x1x120xf32>
    %69 = stablehlo.add %67, %68 : tensor<4x1x120xf32>
    %70 = stablehlo.logistic %69 : tensor<4x1x120xf32>
    %71 = stablehlo.multiply %69, %70 : tensor<4x1x120xf32>
    %72 = stablehlo.reshape %71 : (tensor<4x1x120xf32>) -> tensor<4x120xf32>
    %73 = stablehlo.dot_general %72, %backbone.layers.0.mixer.x_proj.weight, contracting_dims = [1] x [1] : (tensor<4x120xf32>, tensor<31x120xf32>) -> tensor<4x31xf32>
    %74 = stablehlo.reshape %73 : (tensor<4x31xf32>) -> tensor<4x1x31xf32>  // backbone.layers.0.mixer.x_proj
    %75 = stablehlo.slice %74 [0:4, 0:1, 0:7] : (tensor<4x1x31xf32>) -> tensor<4x1x7xf32>
    %76 = stablehlo.slice %74 [0:4, 0:1, 7:19] : (tensor<4x1x31xf32>) -> tensor<4x1x12xf32>
    %77 = stablehlo.slice %74 [0:4, 0:1, 19:31] : (tensor<4x1x31xf32>) -> tensor<4x1x12xf32>
    %78 = stablehlo.reshape %75 : (tensor<4x1x7xf32>) -> tensor<4x7xf32>
    %79 = stablehlo.dot_general %78, %backbone.layers.0.mixer.dt_proj.weight, contracting_dims = [1] x [1] : (tensor<4x7xf32>, tensor<120x7xf32>) -> tensor<4x120xf32>
    %80 = stablehlo.reshape %79 : (tensor<4x120xf32>) -> tensor<4x1x120xf32>
    %81 = stablehlo.broadcast_in_dim %backbone.layers.0.mixer.dt_proj.bias, dims = [2] : (tensor<120xf32>) -> tensor<4x1x120xf32>
    %82 = stablehlo.add %80, %81 : tensor<4x1x120xf32>
    %83 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x120xf32>
    %84 = stablehlo.maximum %82, %83 : tensor<4x1x120xf32>
    %85 = stablehlo.abs %82 : tensor<4x1x120xf32>
    %86 = stablehlo.negate %85 : tensor<4x1x120xf32>
    %87 = stablehlo.exponential %86 : tensor<4x1x120xf32>
    %88 = stablehlo.log_plus_one %87 : tensor<4x1x120xf32>
    %89 = stablehlo.add %84, %88 : tensor<4x1x120xf32>
    %90 = stablehlo.exponential %backbone.layers.0.mixer.A_log : tensor<120x12xf32>
    %91 = stablehlo.negate %90 : tensor<120x12xf32>
    %92 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %93 = stablehlo.iota dim = 0 : tensor<1xi32>
    %94 = stablehlo.broadcast_in_dim %93, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %95 = stablehlo.add %92, %94 : tensor<4x1xi32>
    %96 = stablehlo.reshape %extent : (tensor<4xi32>) -> tensor<4x1xi32>
    %97 = stablehlo.compare LT, %95, %96 : (tensor<4x1xi32>, tensor<4x1xi32>) -> tensor<4x1xi1>
    %98 = stablehlo.reshape %97 : (tensor<4x1xi1>) -> tensor<4x1x1xi1>
    %99 = stablehlo.broadcast_in_dim %98, dims = [0, 1, 2] : (tensor<4x1x1xi1>) -> tensor<4x1x120xi1>
    %100 = stablehlo.select %99, %89, %83 : (tensor<4x1x120xi1>, tensor<4x1x120xf32>, tensor<4x1x120xf32>) -> tensor<4x1x120xf32>
    %101 = stablehlo.multiply %71, %100 : tensor<4x1x120xf32>
    %102 = stablehlo.transpose %101, dims = [0, 2, 1] : (tensor<4x1x120xf32>) -> tensor<4x120x1xf32>
    %103 = stablehlo.transpose %100, dims = [0, 2, 1] : (tensor<4x1x120xf32>) -> tensor<4x120x1xf32>
    %104 = stablehlo.reshape %103 : (tensor<4x120x1xf32>) -> tensor<4x120x1x1xf32>
    %105 = stablehlo.reshape %93 : (tensor<1xi32>) -> tensor<1x1xi32>
    %106 = stablehlo.broadcast_in_dim %93, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %107 = stablehlo.compare LE, %106, %105 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %108 = stablehlo.reshape %107 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %109 = stablehlo.compare GT, %106, %105 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %110 = stablehlo.broadcast_in_dim %109, dims = [1, 2] : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %111 = stablehlo.and %108, %110 : tensor<1x1x1xi1>
    %112 = stablehlo.constant dense<0.00000000e0> : tensor<4x120x1x1xf32>
    %113 = stablehlo.broadcast_in_dim %107, dims = [2, 3] : (tensor<1x1xi1>) -> tensor<4x120x1x1xi1>
    %114 = stablehlo.select %113, %104, %112 : (tensor<4x120x1x1xi1>, tensor<4x120x1x1xf32>, tensor<4x120x1x1xf32>) -> tensor<4x120x1x1xf32>
    %115 = stablehlo.reduce(%114 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x120x1x1xf32>, tensor<f32>) -> tensor<4x120x1xf32>
    %116 = stablehlo.reshape %104 : (tensor<4x120x1x1xf32>) -> tensor<4x120x1x1x1xf32>
    %117 = stablehlo.constant dense<0.00000000e0> : tensor<4x120x1x1x1xf32>
    %118 = stablehlo.broadcast_in_dim %111, dims = [2, 3, 4] : (tensor<1x1x1xi1>) -> tensor<4x120x1x1x1xi1>
    %119 = stablehlo.select %118, %116, %117 : (tensor<4x120x1x1x1xi1>, tensor<4x120x1x1x1xf32>, tensor<4x120x1x1x1xf32>) -> tensor<4x120x1x1x1xf32>
    %120 = stablehlo.reduce(%119 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x120x1x1x1xf32>, tensor<f32>) -> tensor<4x120x1x1xf32>
    %121 = stablehlo.reshape %91 : (tensor<120x12xf32>) -> tensor<120x1x12xf32>
    %122 = stablehlo.reshape %77 : (tensor<4x1x12xf32>) -> tensor<4x1x1x12xf32>
    %123 = stablehlo.reshape %76 : (tensor<4x1x12xf32>) -> tensor<4x1x1x12xf32>
    %124 = stablehlo.multiply %122, %123 : tensor<4x1x1x12xf32>
    %125 = stablehlo.reshape %124 : (tensor<4x1x1x12xf32>) -> tensor<4x1x1x1x12xf32>
    %126 = stablehlo.reshape %120 : (tensor<4x120x1x1xf32>) -> tensor<4x120x1x1x1xf32>
    %127 = stablehlo.reshape %121 : (tensor<120x1x12xf32>) -> tensor<120x1x1x12xf32>
    %128 = stablehlo.broadcast_in_dim %126, dims = [0, 1, 2, 3, 4] : (tensor<4x120x1x1x1xf32>) -> tensor<4x120x1x1x12xf32>
    %129 = stablehlo.broadcast_in_dim %127, dims = [1, 2, 3, 4] : (tensor<120x1x1x12xf32>) -> tensor<4x120x1x1x12xf32>
    %130 = stablehlo.multiply %128, %129 : tensor<4x120x1x1x12xf32>
    %131 = stablehlo.exponential %130 : tensor<4x120x1x1x12xf32>
    %132 = stablehlo.broadcast_in_dim %125, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x12xf32>) -> tensor<4x120x1x1x12xf32>
    %133 = stablehlo.multiply %131, %132 : tensor<4x120x1x1x12xf32>
    %134 = stablehlo.reduce(%133 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x120x1x1x12xf32>, tensor<f32>) -> tensor<4x120x1x1xf32>
    %135 = stablehlo.select %113, %134, %112 : (tensor<4x120x1x1xi1>, tensor<4x120x1x1xf32>, tensor<4x120x1x1xf32>) -> tensor<4x120x1x1xf32>
    %136 = stablehlo.reshape %102 : (tensor<4x120x1xf32>) -> tensor<4x120x1x1xf32>
    %137 = stablehlo.multiply %135, %136 : tensor<4x120x1x1xf32>
    %138 = stablehlo.reduce(%137 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x120x1x1xf32>, tensor<f32>) -> tensor<4x120x1xf32>
    %139 = stablehlo.reshape %backbone.layers.0.mixer.recurrent : (tensor<4x120x12xf32>) -> tensor<4x120x1x12xf32>
    %140 = stablehlo.reshape %115 : (tensor<4x120x1xf32>) -> tensor<4x120x1x1xf32>
    %141 = stablehlo.broadcast_in_dim %140, dims = [0, 1, 2, 3] : (tensor<4x120x1x1xf32>) -> tensor<4x120x1x12xf32>
    %142 = stablehlo.broadcast_in_dim %121, dims = [1, 2, 3] : (tensor<120x1x12xf32>) -> tensor<4x120x1x12xf32>
    %143 = stablehlo.multiply %141, %142 : tensor<4x120x1x12xf32>
    %144 = stablehlo.exponential %143 : tensor<4x120x1x12xf32>
    %145 = stablehlo.multiply %139, %144 : tensor<4x120x1x12xf32>
    %146 = stablehlo.broadcast_in_dim %122, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x120x1x12xf32>
    %147 = stablehlo.multiply %145, %146 : tensor<4x120x1x12xf32>
    %148 = stablehlo.reduce(%147 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x120x1x12xf32>, tensor<f32>) -> tensor<4x120x1xf32>
    %149 = stablehlo.add %138, %148 : tensor<4x120x1xf32>
    %150 = stablehlo.reshape %120 : (tensor<4x120x1x1xf32>) -> tensor<4x120x1xf32>
    %151 = stablehlo.reshape %150 : (tensor<4x120x1xf32>) -> tensor<4x120x1x1xf32>
    %152 = stablehlo.broadcast_in_dim %151, dims = [0, 1, 2, 3] : (tensor<4x120x1x1xf32>) -> tensor<4x120x1x12xf32>
    %153 = stablehlo.multiply %152, %142 : tensor<4x120x1x12xf32>
    %154 = stablehlo.exponential %153 : tensor<4x120x1x12xf32>
    %155 = stablehlo.broadcast_in_dim %136, dims = [0, 1, 2, 3] : (tensor<4x120x1x1xf32>) -> tensor<4x120x1x12xf32>
    %156 = stablehlo.broadcast_in_dim %123, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x120x1x12xf32>
    %157 = stablehlo.multiply %155, %156 : tensor<4x120x1x12xf32>
    %158 = stablehlo.multiply %157, %154 : tensor<4x120x1x12xf32>
    %159 = stablehlo.reshape %145 : (tensor<4x120x1x12xf32>) -> tensor<4x120x12xf32>
    %160 = stablehlo.reduce(%158 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x120x1x12xf32>, tensor<f32>) -> tensor<4x120x12xf32>
    %161 = stablehlo.reshape %160 : (tensor<4x120x12xf32>) -> tensor<4x120x1x12xf32>
    %162 = stablehlo.reshape %161 : (tensor<4x120x1x12xf32>) -> tensor<4x120x12xf32>
    %163 = stablehlo.add %159, %162 : tensor<4x120x12xf32>
    %164 = stablehlo.transpose %149, dims = [0, 2, 1] : (tensor<4x120x1xf32>) -> tensor<4x1x120xf32>
    %165 = stablehlo.broadcast_in_dim %backbone.layers.0.mixer.D, dims = [2] : (tensor<120xf32>) -> tensor<4x1x120xf32>
    %166 = stablehlo.multiply %71, %165 : tensor<4x1x120xf32>
    %167 = stablehlo.add %164, %166 : tensor<4x1x120xf32>
    %168 = stablehlo.logistic %21 : tensor<4x1x120xf32>
    %169 = stablehlo.multiply %21, %168 : tensor<4x1x120xf32>
    %170 = stablehlo.multiply %167, %169 : tensor<4x1x120xf32>
    %171 = stablehlo.reshape %170 : (tensor<4x1x120xf32>) -> tensor<4x120xf32>
    %172 = stablehlo.dot_general %171, %backbone.layers.0.mixer.out_proj.weight, contracting_dims = [1] x [1] : (tensor<4x120xf32>, tensor<40x120xf32>) -> tensor<4x40xf32>
    %173 = stablehlo.reshape %172 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %174 = stablehlo.broadcast_in_dim %backbone.layers.0.mixer.out_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %175 = stablehlo.add %173, %174 : tensor<4x1x40xf32>  // backbone.layers.0.mixer.out_proj
    %176 = stablehlo.add %1, %175 : tensor<4x1x40xf32>  // backbone.layers.0
    %177 = stablehlo.multiply %176, %176 : tensor<4x1x40xf32>
    %178 = stablehlo.reduce(%177 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x40xf32>, tensor<f32>) -> tensor<4x1xf32>
    %179 = stablehlo.reshape %178 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %180 = stablehlo.multiply %179, %6 : tensor<4x1x1xf32>
    %181 = stablehlo.add %180, %8 : tensor<4x1x1xf32>
    %182 = stablehlo.rsqrt %181 : tensor<4x1x1xf32>
    %183 = stablehlo.broadcast_in_dim %182, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x40xf32>
    %184 = stablehlo.multiply %176, %183 : tensor<4x1x40xf32>
    %185 = stablehlo.broadcast_in_dim %backbone.layers.1.norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %186 = stablehlo.multiply %184, %185 : tensor<4x1x40xf32>  // backbone.layers.1.norm
    %187 = stablehlo.reshape %186 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %188 = stablehlo.dot_general %187, %backbone.layers.1.mixer.in_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<240x40xf32>) -> tensor<4x240xf32>
    %189 = stablehlo.reshape %188 : (tensor<4x240xf32>) -> tensor<4x1x240xf32>
    %190 = stablehlo.broadcast_in_dim %backbone.layers.1.mixer.in_proj.bias, dims = [2] : (tensor<240xf32>) -> tensor<4x1x240xf32>
    %191 = stablehlo.add %189, %190 : tensor<4x1x240xf32>  // backbone.layers.1.mixer.in_proj
    %192 = stablehlo.slice %191 [0:4, 0:1, 0:120] : (tensor<4x1x240xf32>) -> tensor<4x1x120xf32>
    %193 = stablehlo.slice %191 [0:4, 0:1, 120:240] : (tensor<4x1x240xf32>) -> tensor<4x1x120xf32>
    %194 = stablehlo.concatenate %backbone.layers.1.mixer.conv1d.history, %192, dim = 1 : (tensor<4x4x120xf32>, tensor<4x1x120xf32>) -> tensor<4x5x120xf32>
    %195 = stablehlo.reshape %194 : (tensor<4x5x120xf32>) -> tensor<20x120xf32>
    %196 = "stablehlo.gather"(%195, %35) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 120>}> : (tensor<20x120xf32>, tensor<16x1xi32>) -> tensor<16x120xf32>
    %197 = stablehlo.reshape %196 : (tensor<16x120xf32>) -> tensor<4x4x120xf32>
    %198 = stablehlo.reshape %backbone.layers.1.mixer.conv1d.weight : (tensor<120x1x5xf32>) -> tensor<120x5xf32>
    %199 = stablehlo.slice %194 [0:4, 0:1, 0:120] : (tensor<4x5x120xf32>) -> tensor<4x1x120xf32>
    %200 = stablehlo.slice %198 [0:120, 0:1] : (tensor<120x5xf32>) -> tensor<120x1xf32>
    %201 = stablehlo.reshape %200 : (tensor<120x1xf32>) -> tensor<120xf32>
    %202 = stablehlo.broadcast_in_dim %201, dims = [2] : (tensor<120xf32>) -> tensor<4x1x120xf32>
    %203 = stablehlo.multiply %199, %202 : tensor<4x1x120xf32>
    %204 = stablehlo.slice %194 [0:4, 1:2, 0:120] : (tensor<4x5x120xf32>) -> tensor<4x1x120xf32>
    %205 = stablehlo.slice %198 [0:120, 1:2] : (tensor<120x5xf32>) -> tensor<120x1xf32>
    %206 = stablehlo.reshape %205 : (tensor<120x1xf32>) -> tensor<120xf32>
    %207 = stablehlo.broadcast_in_dim %206, dims = [2] : (tensor<120xf32>) -> tensor<4x1x120xf32>
    %208 = stablehlo.multiply %204, %207 : tensor<4x1x120xf32>
    %209 = stablehlo.add %203, %208 : tensor<4x1x120xf32>
    %210 = stablehlo.slice %194 [0:4, 2:3, 0:120] : (tensor<4x5x120xf32>) -> tensor<4x1x120xf32>
    %211 = stablehlo.slice %198 [0:120, 2:3] : (tensor<120x5xf32>) -> tensor<120x1xf32>
    %212 = stablehlo.reshape %211 : (tensor<120x1xf32>) -> tensor<120xf32>
    %213 = stablehlo.broadcast_in_dim %212, dims = [2] : (tensor<120xf32>) -> tensor<4x1x120xf32>
    %214 = stablehlo.multiply %210, %213 : tensor<4x1x120xf32>
    %215 = stablehlo.add %209, %214 : tensor<4x1x120xf32>
    %216 = stablehlo.slice %194 [0:4, 3:4, 0:120] : (tensor<4x5x120xf32>) -> tensor<4x1x120xf32>
    %217 = stablehlo.slice %198 [0:120, 3:4] : (tensor<120x5xf32>) -> tensor<120x1xf32>
    %218 = stablehlo.reshape %217 : (tensor<120x1xf32>) -> tensor<120xf32>
    %219 = stablehlo.broadcast_in_dim %218, dims = [2] : (tensor<120xf32>) -> tensor<4x1x120xf32>
    %220 = stablehlo.multiply %216, %219 : tensor<4x1x120xf32>
    %221 = stablehlo.add %215, %220 : tensor<4x1x120xf32>
    %222 = stablehlo.slice %194 [0:4, 4:5, 0:120] : (tensor<4x5x120xf32>) -> tensor<4x1x120xf32>
    %223 = stablehlo.slice %198 [0:120, 4:5] : (tensor<120x5xf32>) -> tensor<120x1xf32>
    %224 = stablehlo.reshape %223 : (tensor<120x1xf32>) -> tensor<120xf32>
    %225 = stablehlo.broadcast_in_dim %224, dims = [2] : (tensor<120xf32>) -> tensor<4x1x120xf32>
    %226 = stablehlo.multiply %222, %225 : tensor<4x1x120xf32>
    %227 = stablehlo.add %221, %226 : tensor<4x1x120xf32>
    %228 = stablehlo.broadcast_in_dim %backbone.layers.1.mixer.conv1d.bias, dims = [2] : (tensor<120xf32>) -> tensor<4x1x120xf32>
    %229 = stablehlo.add %227, %228 : tensor<4x1x120xf32>
    %230 = stablehlo.logistic %229 : tensor<4x1x120xf32>
    %231 = stablehlo.multiply %229, %230 : tensor<4x1x120xf32>
    %232 = stablehlo.reshape %231 : (tensor<4x1x120xf32>) -> tensor<4x120xf32>
    %233 = stablehlo.dot_general %232, %backbone.layers.1.mixer.x_proj.weight, contracting_dims = [1] x [1] : (tensor<4x120xf32>, tensor<31x120xf32>) -> tensor<4x31xf32>
    %234 = stablehlo.reshape %233 : (tensor<4x31xf32>) -> tensor<4x1x31xf32>  // backbone.layers.1.mixer.x_proj
    %235 = stablehlo.slice %234 [0:4, 0:1, 0:7] : (tensor<4x1x31xf32>) -> tensor<4x1x7xf32>
    %236 = stablehlo.slice %234 [0:4, 0:1, 7:19] : (tensor<4x1x31xf32>) -> tensor<4x1x12xf32>
    %237 = stablehlo.slice %234 [0:4, 0:1, 19:31] : (tensor<4x1x31xf32>) -> tensor<4x1x12xf32>
    %238 = stablehlo.reshape %235 : (tensor<4x1x7xf32>) -> tensor<4x7xf32>
    %239 = stablehlo.dot_general %238, %backbone.layers.1.mixer.dt_proj.weight, contracting_dims = [1] x [1] : (tensor<4x7xf32>, tensor<120x7xf32>) -> tensor<4x120xf32>
    %240 = stablehlo.reshape %239 : (tensor<4x120xf32>) -> tensor<4x1x120xf32>
    %241 = stablehlo.broadcast_in_dim %backbone.layers.1.mixer.dt_proj.bias, dims = [2] : (tensor<120xf32>) -> tensor<4x1x120xf32>
    %242 = stablehlo.add %240, %241 : tensor<4x1x120xf32>
    %243 = stablehlo.maximum %242, %83 : tensor<4x1x120xf32>
    %244 = stablehlo.abs %242 : tensor<4x1x120xf32>
    %245 = stablehlo.negate %244 : tensor<4x1x120xf32>
    %246 = stablehlo.exponential %245 : tensor<4x1x120xf32>
    %247 = stablehlo.log_plus_one %246 : tensor<4x1x120xf32>
    %248 = stablehlo.add %243, %247 : tensor<4x1x120xf32>
    %249 = stablehlo.exponential %backbone.layers.1.mixer.A_log : tensor<120x12xf32>
    %250 = stablehlo.negate %249 : tensor<120x12xf32>
    %251 = stablehlo.select %99, %248, %83 : (tensor<4x1x120xi1>, tensor<4x1x120xf32>, tensor<4x1x120xf32>) -> tensor<4x1x120xf32>
    %252 = stablehlo.multiply %231, %251 : tensor<4x1x120xf32>
    %253 = stablehlo.transpose %252, dims = [0, 2, 1] : (tensor<4x1x120xf32>) -> tensor<4x120x1xf32>
    %254 = stablehlo.transpose %251, dims = [0, 2, 1] : (tensor<4x1x120xf32>) -> tensor<4x120x1xf32>
    %255 = stablehlo.reshape %254 : (tensor<4x120x1xf32>) -> tensor<4x120x1x1xf32>
    %256 = stablehlo.select %113, %255, %112 : (tensor<4x120x1x1xi1>, tensor<4x120x1x1xf32>, tensor<4x120x1x1xf32>) -> tensor<4x120x1x1xf32>
    %257 = stablehlo.reduce(%256 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x120x1x1xf32>, tensor<f32>) -> tensor<4x120x1xf32>
    %258 = stablehlo.reshape %255 : (tensor<4x120x1x1xf32>) -> tensor<4x120x1x1x1xf32>
    %259 = stablehlo.select %118, %258, %117 : (tensor<4x120x1x1x1xi1>, tensor<4x120x1x1x1xf32>, tensor<4x120x1x1x1xf32>) -> tensor<4x120x1x1x1xf32>
    %260 = stablehlo.reduce(%259 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x120x1x1x1xf32>, tensor<f32>) -> tensor<4x120x1x1xf32>
    %261 = stablehlo.reshape %250 : (tensor<120x12xf32>) -> tensor<120x1x12xf32>
    %262 = stablehlo.reshape %237 : (tensor<4x1x12xf32>) -> tensor<4x1x1x12xf32>
    %263 = stablehlo.reshape %236 : (tensor<4x1x12xf32>) -> tensor<4x1x1x12xf32>
    %264 = stablehlo.multiply %262, %263 : tensor<4x1x1x12xf32>
    %265 = stablehlo.reshape %264 : (tensor<4x1x1x12xf32>) -> tensor<4x1x1x1x12xf32>
    %266 = stablehlo.reshape %260 : (tensor<4x120x1x1xf32>) -> tensor<4x120x1x1x1xf32>
    %267 = stablehlo.reshape %261 : (tensor<120x1x12xf32>) -> tensor<120x1x1x12xf32>
    %268 = stablehlo.broadcast_in_dim %266, dims = [0, 1, 2, 3, 4] : (tensor<4x120x1x1x1xf32>) -> tensor<4x120x1x1x12xf32>
    %269 = stablehlo.broadcast_in_dim %267, dims = [1, 2, 3, 4] : (tensor<120x1x1x12xf32>) -> tensor<4x120x1x1x12xf32>
    %270 = stablehlo.multiply %268, %269 : tensor<4x120x1x1x12xf32>
    %271 = stablehlo.exponential %270 : tensor<4x120x1x1x12xf32>
    %272 = stablehlo.broadcast_in_dim %265, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x12xf32>) -> tensor<4x120x1x1x12xf32>
    %273 = stablehlo.multiply %271, %272 : tensor<4x120x1x1x12xf32>
    %274 = stablehlo.reduce(%273 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x120x1x1x12xf32>, tensor<f32>) -> tensor<4x120x1x1xf32>
    %275 = stablehlo.select %113, %274, %112 : (tensor<4x120x1x1xi1>, tensor<4x120x1x1xf32>, tensor<4x120x1x1xf32>) -> tensor<4x120x1x1xf32>
    %276 = stablehlo.reshape %253 : (tensor<4x120x1xf32>) -> tensor<4x120x1x1xf32>
    %277 = stablehlo.multiply %275, %276 : tensor<4x120x1x1xf32>
    %278 = stablehlo.reduce(%277 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x120x1x1xf32>, tensor<f32>) -> tensor<4x120x1xf32>
    %279 = stablehlo.reshape %backbone.layers.1.mixer.recurrent : (tensor<4x120x12xf32>) -> tensor<4x120x1x12xf32>
    %280 = stablehlo.reshape %257 : (tensor<4x120x1xf32>) -> tensor<4x120x1x1xf32>
    %281 = stablehlo.broadcast_in_dim %280, dims = [0, 1, 2, 3] : (tensor<4x120x1x1xf32>) -> tensor<4x120x1x12xf32>
    %282 = stablehlo.broadcast_in_dim %261, dims = [1, 2, 3] : (tensor<120x1x12xf32>) -> tensor<4x120x1x12xf32>
    %283 = stablehlo.multiply %281, %282 : tensor<4x120x1x12xf32>
    %284 = stablehlo.exponential %283 : tensor<4x120x1x12xf32>
    %285 = stablehlo.multiply %279, %284 : tensor<4x120x1x12xf32>
    %286 = stablehlo.broadcast_in_dim %262, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x120x1x12xf32>
    %287 = stablehlo.multiply %285, %286 : tensor<4x120x1x12xf32>
    %288 = stablehlo.reduce(%287 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x120x1x12xf32>, tensor<f32>) -> tensor<4x120x1xf32>
    %289 = stablehlo.add %278, %288 : tensor<4x120x1xf32>
    %290 = stablehlo.reshape %260 : (tensor<4x120x1x1xf32>) -> tensor<4x120x1xf32>
    %291 = stablehlo.reshape %290 : (tensor<4x120x1xf32>) -> tensor<4x120x1x1xf32>
    %292 = stablehlo.broadcast_in_dim %291, dims = [0, 1, 2, 3] : (tensor<4x120x1x1xf32>) -> tensor<4x120x1x12xf32>
    %293 = stablehlo.multiply %292, %282 : tensor<4x120x1x12xf32>
    %294 = stablehlo.exponential %293 : tensor<4x120x1x12xf32>
    %295 = stablehlo.broadcast_in_dim %276, dims = [0, 1, 2, 3] : (tensor<4x120x1x1xf32>) -> tensor<4x120x1x12xf32>
    %296 = stablehlo.broadcast_in_dim %263, dims = [0, 1, 2, 3] : (tensor<4x1x1x12xf32>) -> tensor<4x120x1x12xf32>
    %297 = stablehlo.multiply %295, %296 : tensor<4x120x1x12xf32>
    %298 = stablehlo.multiply %297, %294 : tensor<4x120x1x12xf32>
    %299 = stablehlo.reshape %285 : (tensor<4x120x1x12xf32>) -> tensor<4x120x12xf32>
    %300 = stablehlo.reduce(%298 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x120x1x12xf32>, tensor<f32>) -> tensor<4x120x12xf32>
    %301 = stablehlo.reshape %300 : (tensor<4x120x12xf32>) -> tensor<4x120x1x12xf32>
    %302 = stablehlo.reshape %301 : (tensor<4x120x1x12xf32>) -> tensor<4x120x12xf32>
    %303 = stablehlo.add %299, %302 : tensor<4x120x12xf32>
    %304 = stablehlo.transpose %289, dims = [0, 2, 1] : (tensor<4x120x1xf32>) -> tensor<4x1x120xf32>
    %305 = stablehlo.broadcast_in_dim %backbone.layers.1.mixer.D, dims = [2] : (tensor<120xf32>) -> tensor<4x1x120xf32>
    %306 = stablehlo.multiply %231, %305 : tensor<4x1x120xf32>
    %307 = stablehlo.add %304, %306 : tensor<4x1x120xf32>
    %308 = stablehlo.logistic %193 : tensor<4x1x120xf32>
    %309 = stablehlo.multiply %193, %308 : tensor<4x1x120xf32>
    %310 = stablehlo.multiply %307, %309 : tensor<4x1x120xf32>
    %311 = stablehlo.reshape %310 : (tensor<4x1x120xf32>) -> tensor<4x120xf32>
    %312 = stablehlo.dot_general %311, %backbone.layers.1.mixer.out_proj.weight, contracting_dims = [1] x [1] : (tensor<4x120xf32>, tensor<40x120xf32>) -> tensor<4x40xf32>
    %313 = stablehlo.reshape %312 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %314 = stablehlo.broadcast_in_dim %backbone.layers.1.mixer.out_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %315 = stablehlo.add %313, %314 : tensor<4x1x40xf32>  // backbone.layers.1.mixer.out_proj
    %316 = stablehlo.add %176, %315 : tensor<4x1x40xf32>  // backbone.layers.1
    %317 = stablehlo.multiply %316, %316 : tensor<4x1x40xf32>
    %318 = stablehlo.reduce(%317 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x40xf32>, tensor<f32>) -> tensor<4x1xf32>
    %319 = stablehlo.reshape %318 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %320 = stablehlo.multiply %319, %6 : tensor<4x1x1xf32>
    %321 = stablehlo.add %320, %8 : tensor<4x1x1xf32>
    %322 = stablehlo.rsqrt %321 : tensor<4x1x1xf32>
    %323 = stablehlo.broadcast_in_dim %322, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x40xf32>
    %324 = stablehlo.multiply %316, %323 : tensor<4x1x40xf32>
    %325 = stablehlo.broadcast_in_dim %backbone.norm_f.weight, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %326 = stablehlo.multiply %324, %325 : tensor<4x1x40xf32>  // backbone.norm_f
    %327 = stablehlo.reshape %326 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %328 = stablehlo.dot_general %327, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<311x40xf32>) -> tensor<4x311xf32>
    %329 = stablehlo.reshape %328 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %329, %37, %163, %197, %303 : tensor<4x1x311xf32>, tensor<4x4x120xf32>, tensor<4x120x12xf32>, tensor<4x4x120xf32>, tensor<4x120x12xf32>
  }
}
