module {
  func.func @main(
    %backbone.embeddings.weight: tensor<311x40xf32>,
    %tokens: tensor<1x16xi32>,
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
  ) -> (tensor<1x16x311xf32>, tensor<1x4x120xf32>, tensor<1x120x12xf32>, tensor<1x4x120xf32>, tensor<1x120x12xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%backbone.embeddings.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 40>}> : (tensor<311x40xf32>, tensor<16x1xi32>) -> tensor<16x40xf32>
    %2 = stablehlo.reshape %1 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>  // backbone.embeddings
    %3 = stablehlo.multiply %2, %2 : tensor<1x16x40xf32>
    %4 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %5 = stablehlo.reduce(%3 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x40xf32>, tensor<f32>) -> tensor<1x16xf32>
    %6 = stablehlo.reshape %5 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %7 = stablehlo.constant dense<2.50000004e-2> : tensor<1x16x1xf32>
    %8 = stablehlo.multiply %6, %7 : tensor<1x16x1xf32>
    %9 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1xf32>
    %10 = stablehlo.add %8, %9 : tensor<1x16x1xf32>
    %11 = stablehlo.rsqrt %10 : tensor<1x16x1xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x40xf32>
    %13 = stablehlo.multiply %2, %12 : tensor<1x16x40xf32>
    %14 = stablehlo.broadcast_in_dim %backbone.layers.0.norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %15 = stablehlo.multiply %13, %14 : tensor<1x16x40xf32>  // backbone.layers.0.norm
    %16 = stablehlo.reshape %15 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %17 = stablehlo.dot_general %16, %backbone.layers.0.mixer.in_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<240x40xf32>) -> tensor<16x240xf32>
    %18 = stablehlo.reshape %17 : (tensor<16x240xf32>) -> tensor<1x16x240xf32>
    %19 = stablehlo.broadcast_in_dim %backbone.layers.0.mixer.in_proj.bias, dims = [2] : (tensor<240xf32>) -> tensor<1x16x240xf32>
    %20 = stablehlo.add %18, %19 : tensor<1x16x240xf32>  // backbone.layers.0.mixer.in_proj
    %21 = stablehlo.slice %20 [0:1, 0:16, 0:120] : (tensor<1x16x240xf32>) -> tensor<1x16x120xf32>
    %22 = stablehlo.slice %20 [0:1, 0:16, 120:240] : (tensor<1x16x240xf32>) -> tensor<1x16x120xf32>
    %23 = stablehlo.concatenate %backbone.layers.0.mixer.conv1d.history, %21, dim = 1 : (tensor<1x4x120xf32>, tensor<1x16x120xf32>) -> tensor<1x20x120xf32>
    %24 = stablehlo.subtract %extent, %start : tensor<1xi32>
    %25 = stablehlo.constant dense<16> : tensor<1xi32>
    %26 = stablehlo.minimum %24, %25 : tensor<1xi32>
    %27 = stablehlo.iota dim = 0 : tensor<1xi32>
    %28 = stablehlo.constant dense<20> : tensor<1xi32>
    %29 = stablehlo.multiply %27, %28 : tensor<1xi32>
    %30 = stablehlo.add %29, %26 : tensor<1xi32>
    %31 = stablehlo.reshape %23 : (tensor<1x20x120xf32>) -> tensor<20x120xf32>
    %32 = stablehlo.reshape %30 : (tensor<1xi32>) -> tensor<1x1xi32>
    %33 = stablehlo.iota dim = 0 : tensor<4xi32>
    %34 = stablehlo.broadcast_in_dim %32, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x4xi32>
    %35 = stablehlo.broadcast_in_dim %33, dims = [1] : (tensor<4xi32>) -> tensor<1x4xi32>
    %36 = stablehlo.add %34, %35 : tensor<1x4xi32>
    %37 = stablehlo.reshape %36 : (tensor<1x4xi32>) -> tensor<4x1xi32>
    %38 = "stablehlo.gather"(%31, %37) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 120>}> : (tensor<20x120xf32>, tensor<4x1xi32>) -> tensor<4x120xf32>
    %39 = stablehlo.reshape %38 : (tensor<4x120xf32>) -> tensor<1x4x120xf32>
    %40 = stablehlo.reshape %backbone.layers.0.mixer.conv1d.weight : (tensor<120x1x5xf32>) -> tensor<120x5xf32>
    %41 = stablehlo.slice %23 [0:1, 0:16, 0:120] : (tensor<1x20x120xf32>) -> tensor<1x16x120xf32>
    %42 = stablehlo.slice %40 [0:120, 0:1] : (tensor<120x5xf32>) -> tensor<120x1xf32>
    %43 = stablehlo.reshape %42 : (tensor<120x1xf32>) -> tensor<120xf32>
    %44 = stablehlo.broadcast_in_dim %43, dims = [2] : (tensor<120xf32>) -> tensor<1x16x120xf32>
    %45 = stablehlo.multiply %41, %44 : tensor<1x16x120xf32>
    %46 = stablehlo.slice %23 [0:1, 1:17, 0:120] : (tensor<1x20x120xf32>) -> tensor<1x16x120xf32>
    %47 = stablehlo.slice %40 [0:120, 1:2] : (tensor<120x5xf32>) -> tensor<120x1xf32>
    %48 = stablehlo.reshape %47 : (tensor<120x1xf32>) -> tensor<120xf32>
    %49 = stablehlo.broadcast_in_dim %48, dims = [2] : (tensor<120xf32>) -> tensor<1x16x120xf32>
    %50 = stablehlo.multiply %46, %49 : tensor<1x16x120xf32>
    %51 = stablehlo.add %45, %50 : tensor<1x16x120xf32>
    %52 = stablehlo.slice %23 [0:1, 2:18, 0:120] : (tensor<1x20x120xf32>) -> tensor<1x16x120xf32>
    %53 = stablehlo.slice %40 [0:120, 2:3] : (tensor<120x5xf32>) -> tensor<120x1xf32>
    %54 = stablehlo.reshape %53 : (tensor<120x1xf32>) -> tensor<120xf32>
    %55 = stablehlo.broadcast_in_dim %54, dims = [2] : (tensor<120xf32>) -> tensor<1x16x120xf32>
    %56 = stablehlo.multiply %52, %55 : tensor<1x16x120xf32>
    %57 = stablehlo.add %51, %56 : tensor<1x16x120xf32>
    %58 = stablehlo.slice %23 [0:1, 3:19, 0:120] : (tensor<1x20x120xf32>) -> tensor<1x16x120xf32>
    %59 = stablehlo.slice %40 [0:120, 3:4] : (tensor<120x5xf32>) -> tensor<120x1xf32>
    %60 = stablehlo.reshape %59 : (tensor<120x1xf32>) -> tensor<120xf32>
    %61 = stablehlo.broadcast_in_dim %60, dims = [2] : (tensor<120xf32>) -> tensor<1x16x120xf32>
    %62 = stablehlo.multiply %58, %61 : tensor<1x16x120xf32>
    %63 = stablehlo.add %57, %62 : tensor<1x16x120xf32>
    %64 = stablehlo.slice %23 [0:1, 4:20, 0:120] : (tensor<1x20x120xf32>) -> tensor<1x16x120xf32>
    %65 = stablehlo.slice %40 [0:120, 4:5] : (tensor<120x5xf32>) -> tensor<120x1xf32>
    %66 = stablehlo.reshape %65 : (tensor<120x1xf32>) -> tensor<120xf32>
    %67 = stablehlo.broadcast_in_dim %66, dims = [2] : (tensor<120xf32>) -> tensor<1x16x120xf32>
    %68 = stablehlo.multiply %64, %67 : tensor<1x16x120xf32>
    %69 = stablehlo.add %63, %68 : tensor<1x16x120xf32>
    %70 = stablehlo.broadcast_in_dim %backbone.layers.0.mixer.conv1d.bias, dims = [2] : (tensor<120xf32>) -> tensor<1x16x120xf32>
    %71 = stablehlo.add %69, %70 : tensor<1x16x120xf32>
    %72 = stablehlo.logistic %71 : tensor<1x16x120xf32>
    %73 = stablehlo.multiply %71, %72 : tensor<1x16x120xf32>
    %74 = stablehlo.reshape %73 : (tensor<1x16x120xf32>) -> tensor<16x120xf32>
    %75 = stablehlo.dot_general %74, %backbone.layers.0.mixer.x_proj.weight, contracting_dims = [1] x [1] : (tensor<16x120xf32>, tensor<31x120xf32>) -> tensor<16x31xf32>
    %76 = stablehlo.reshape %75 : (tensor<16x31xf32>) -> tensor<1x16x31xf32>  // backbone.layers.0.mixer.x_proj
    %77 = stablehlo.slice %76 [0:1, 0:16, 0:7] : (tensor<1x16x31xf32>) -> tensor<1x16x7xf32>
    %78 = stablehlo.slice %76 [0:1, 0:16, 7:19] : (tensor<1x16x31xf32>) -> tensor<1x16x12xf32>
    %79 = stablehlo.slice %76 [0:1, 0:16, 19:31] : (tensor<1x16x31xf32>) -> tensor<1x16x12xf32>
    %80 = stablehlo.reshape %77 : (tensor<1x16x7xf32>) -> tensor<16x7xf32>
    %81 = stablehlo.dot_general %80, %backbone.layers.0.mixer.dt_proj.weight, contracting_dims = [1] x [1] : (tensor<16x7xf32>, tensor<120x7xf32>) -> tensor<16x120xf32>
    %82 = stablehlo.reshape %81 : (tensor<16x120xf32>) -> tensor<1x16x120xf32>
    %83 = stablehlo.broadcast_in_dim %backbone.layers.0.mixer.dt_proj.bias, dims = [2] : (tensor<120xf32>) -> tensor<1x16x120xf32>
    %84 = stablehlo.add %82, %83 : tensor<1x16x120xf32>
    %85 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x120xf32>
    %86 = stablehlo.maximum %84, %85 : tensor<1x16x120xf32>
    %87 = stablehlo.abs %84 : tensor<1x16x120xf32>
    %88 = stablehlo.negate %87 : tensor<1x16x120xf32>
    %89 = stablehlo.exponential %88 : tensor<1x16x120xf32>
    %90 = stablehlo.log_plus_one %89 : tensor<1x16x120xf32>
    %91 = stablehlo.add %86, %90 : tensor<1x16x120xf32>
    %92 = stablehlo.exponential %backbone.layers.0.mixer.A_log : tensor<120x12xf32>
    %93 = stablehlo.negate %92 : tensor<120x12xf32>
    %94 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %95 = stablehlo.iota dim = 0 : tensor<16xi32>
    %96 = stablehlo.broadcast_in_dim %94, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %97 = stablehlo.broadcast_in_dim %95, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %98 = stablehlo.add %96, %97 : tensor<1x16xi32>
    %99 = stablehlo.reshape %extent : (tensor<1xi32>) -> tensor<1x1xi32>
    %100 = stablehlo.broadcast_in_dim %99, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %101 = stablehlo.compare LT, %98, %100 : (tensor<1x16xi32>, tensor<1x16xi32>) -> tensor<1x16xi1>
    %102 = stablehlo.reshape %101 : (tensor<1x16xi1>) -> tensor<1x16x1xi1>
    %103 = stablehlo.broadcast_in_dim %102, dims = [0, 1, 2] : (tensor<1x16x1xi1>) -> tensor<1x16x120xi1>
    %104 = stablehlo.select %103, %91, %85 : (tensor<1x16x120xi1>, tensor<1x16x120xf32>, tensor<1x16x120xf32>) -> tensor<1x16x120xf32>
    %105 = stablehlo.multiply %73, %104 : tensor<1x16x120xf32>
    %106 = stablehlo.transpose %105, dims = [0, 2, 1] : (tensor<1x16x120xf32>) -> tensor<1x120x16xf32>
    %107 = stablehlo.transpose %104, dims = [0, 2, 1] : (tensor<1x16x120xf32>) -> tensor<1x120x16xf32>
    %108 = stablehlo.reshape %107 : (tensor<1x120x16xf32>) -> tensor<1x120x1x16xf32>
    %109 = stablehlo.reshape %95 : (tensor<16xi32>) -> tensor<16x1xi32>
    %110 = stablehlo.broadcast_in_dim %95, dims = [1] : (tensor<16xi32>) -> tensor<16x16xi32>
    %111 = stablehlo.broadcast_in_dim %109, dims = [0, 1] : (tensor<16x1xi32>) -> tensor<16x16xi32>
    %112 = stablehlo.compare LE, %110, %111 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %113 = stablehlo.reshape %112 : (tensor<16x16xi1>) -> tensor<16x1x16xi1>
    %114 = stablehlo.compare GT, %110, %111 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %115 = stablehlo.broadcast_in_dim %113, dims = [0, 1, 2] : (tensor<16x1x16xi1>) -> tensor<16x16x16xi1>
    %116 = stablehlo.broadcast_in_dim %114, dims = [1, 2] : (tensor<16x16xi1>) -> tensor<16x16x16xi1>
    %117 = stablehlo.and %115, %116 : tensor<16x16x16xi1>
    %118 = stablehlo.broadcast_in_dim %108, dims = [0, 1, 2, 3] : (tensor<1x120x1x16xf32>) -> tensor<1x120x16x16xf32>
    %119 = stablehlo.constant dense<0.00000000e0> : tensor<1x120x16x16xf32>
    %120 = stablehlo.broadcast_in_dim %112, dims = [2, 3] : (tensor<16x16xi1>) -> tensor<1x120x16x16xi1>
    %121 = stablehlo.select %120, %118, %119 : (tensor<1x120x16x16xi1>, tensor<1x120x16x16xf32>, tensor<1x120x16x16xf32>) -> tensor<1x120x16x16xf32>
    %122 = stablehlo.reduce(%121 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x120x16x16xf32>, tensor<f32>) -> tensor<1x120x16xf32>
    %123 = stablehlo.reshape %108 : (tensor<1x120x1x16xf32>) -> tensor<1x120x1x1x16xf32>
    %124 = stablehlo.broadcast_in_dim %123, dims = [0, 1, 2, 3, 4] : (tensor<1x120x1x1x16xf32>) -> tensor<1x120x16x16x16xf32>
    %125 = stablehlo.constant dense<0.00000000e0> : tensor<1x120x16x16x16xf32>
    %126 = stablehlo.broadcast_in_dim %117, dims = [2, 3, 4] : (tensor<16x16x16xi1>) -> tensor<1x120x16x16x16xi1>
    %127 = stablehlo.select %126, %124, %125 : (tensor<1x120x16x16x16xi1>, tensor<1x120x16x16x16xf32>, tensor<1x120x16x16x16xf32>) -> tensor<1x120x16x16x16xf32>
    %128 = stablehlo.reduce(%127 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x120x16x16x16xf32>, tensor<f32>) -> tensor<1x120x16x16xf32>
    %129 = stablehlo.reshape %93 : (tensor<120x12xf32>) -> tensor<120x1x12xf32>
    %130 = stablehlo.reshape %79 : (tensor<1x16x12xf32>) -> tensor<1x16x1x12xf32>
    %131 = stablehlo.reshape %78 : (tensor<1x16x12xf32>) -> tensor<1x1x16x12xf32>
    %132 = stablehlo.broadcast_in_dim %130, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x16x12xf32>
    %133 = stablehlo.broadcast_in_dim %131, dims = [0, 1, 2, 3] : (tensor<1x1x16x12xf32>) -> tensor<1x16x16x12xf32>
    %134 = stablehlo.multiply %132, %133 : tensor<1x16x16x12xf32>
    %135 = stablehlo.reshape %134 : (tensor<1x16x16x12xf32>) -> tensor<1x1x16x16x12xf32>
    %136 = stablehlo.reshape %128 : (tensor<1x120x16x16xf32>) -> tensor<1x120x16x16x1xf32>
    %137 = stablehlo.reshape %129 : (tensor<120x1x12xf32>) -> tensor<120x1x1x12xf32>
    %138 = stablehlo.broadcast_in_dim %136, dims = [0, 1, 2, 3, 4] : (tensor<1x120x16x16x1xf32>) -> tensor<1x120x16x16x12xf32>
    %139 = stablehlo.broadcast_in_dim %137, dims = [1, 2, 3, 4] : (tensor<120x1x1x12xf32>) -> tensor<1x120x16x16x12xf32>
    %140 = stablehlo.multiply %138, %139 : tensor<1x120x16x16x12xf32>
    %141 = stablehlo.exponential %140 : tensor<1x120x16x16x12xf32>
    %142 = stablehlo.broadcast_in_dim %135, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x16x12xf32>) -> tensor<1x120x16x16x12xf32>
    %143 = stablehlo.multiply %141, %142 : tensor<1x120x16x16x12xf32>
    %144 = stablehlo.reduce(%143 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x120x16x16x12xf32>, tensor<f32>) -> tensor<1x120x16x16xf32>
    %145 = stablehlo.select %120, %144, %119 : (tensor<1x120x16x16xi1>, tensor<1x120x16x16xf32>, tensor<1x120x16x16xf32>) -> tensor<1x120x16x16xf32>
    %146 = stablehlo.reshape %106 : (tensor<1x120x16xf32>) -> tensor<1x120x1x16xf32>
    %147 = stablehlo.broadcast_in_dim %146, dims = [0, 1, 2, 3] : (tensor<1x120x1x16xf32>) -> tensor<1x120x16x16xf32>
    %148 = stablehlo.multiply %145, %147 : tensor<1x120x16x16xf32>
    %149 = stablehlo.reduce(%148 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x120x16x16xf32>, tensor<f32>) -> tensor<1x120x16xf32>
    %150 = stablehlo.reshape %backbone.layers.0.mixer.recurrent : (tensor<1x120x12xf32>) -> tensor<1x120x1x12xf32>
    %151 = stablehlo.reshape %122 : (tensor<1x120x16xf32>) -> tensor<1x120x16x1xf32>
    %152 = stablehlo.broadcast_in_dim %151, dims = [0, 1, 2, 3] : (tensor<1x120x16x1xf32>) -> tensor<1x120x16x12xf32>
    %153 = stablehlo.broadcast_in_dim %129, dims = [1, 2, 3] : (tensor<120x1x12xf32>) -> tensor<1x120x16x12xf32>
    %154 = stablehlo.multiply %152, %153 : tensor<1x120x16x12xf32>
    %155 = stablehlo.exponential %154 : tensor<1x120x16x12xf32>
    %156 = stablehlo.broadcast_in_dim %150, dims = [0, 1, 2, 3] : (tensor<1x120x1x12xf32>) -> tensor<1x120x16x12xf32>
    %157 = stablehlo.multiply %156, %155 : tensor<1x120x16x12xf32>
    %158 = stablehlo.reshape %79 : (tensor<1x16x12xf32>) -> tensor<1x1x16x12xf32>
    %159 = stablehlo.broadcast_in_dim %158, dims = [0, 1, 2, 3] : (tensor<1x1x16x12xf32>) -> tensor<1x120x16x12xf32>
    %160 = stablehlo.multiply %157, %159 : tensor<1x120x16x12xf32>
    %161 = stablehlo.reduce(%160 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x120x16x12xf32>, tensor<f32>) -> tensor<1x120x16xf32>
    %162 = stablehlo.add %149, %161 : tensor<1x120x16xf32>
    %163 = stablehlo.slice %128 [0:1, 0:120, 15:16, 0:16] : (tensor<1x120x16x16xf32>) -> tensor<1x120x1x16xf32>
    %164 = stablehlo.reshape %163 : (tensor<1x120x1x16xf32>) -> tensor<1x120x16xf32>
    %165 = stablehlo.reshape %164 : (tensor<1x120x16xf32>) -> tensor<1x120x16x1xf32>
    %166 = stablehlo.broadcast_in_dim %165, dims = [0, 1, 2, 3] : (tensor<1x120x16x1xf32>) -> tensor<1x120x16x12xf32>
    %167 = stablehlo.multiply %166, %153 : tensor<1x120x16x12xf32>
    %168 = stablehlo.exponential %167 : tensor<1x120x16x12xf32>
    %169 = stablehlo.reshape %106 : (tensor<1x120x16xf32>) -> tensor<1x120x16x1xf32>
    %170 = stablehlo.broadcast_in_dim %169, dims = [0, 1, 2, 3] : (tensor<1x120x16x1xf32>) -> tensor<1x120x16x12xf32>
    %171 = stablehlo.broadcast_in_dim %131, dims = [0, 1, 2, 3] : (tensor<1x1x16x12xf32>) -> tensor<1x120x16x12xf32>
    %172 = stablehlo.multiply %170, %171 : tensor<1x120x16x12xf32>
    %173 = stablehlo.multiply %172, %168 : tensor<1x120x16x12xf32>
    %174 = stablehlo.slice %157 [0:1, 0:120, 15:16, 0:12] : (tensor<1x120x16x12xf32>) -> tensor<1x120x1x12xf32>
    %175 = stablehlo.reshape %174 : (tensor<1x120x1x12xf32>) -> tensor<1x120x12xf32>
    %176 = stablehlo.reduce(%173 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x120x16x12xf32>, tensor<f32>) -> tensor<1x120x12xf32>
    %177 = stablehlo.reshape %176 : (tensor<1x120x12xf32>) -> tensor<1x120x1x12xf32>
    %178 = stablehlo.reshape %177 : (tensor<1x120x1x12xf32>) -> tensor<1x120x12xf32>
    %179 = stablehlo.add %175, %178 : tensor<1x120x12xf32>
    %180 = stablehlo.transpose %162, dims = [0, 2, 1] : (tensor<1x120x16xf32>) -> tensor<1x16x120xf32>
    %181 = stablehlo.broadcast_in_dim %backbone.layers.0.mixer.D, dims = [2] : (tensor<120xf32>) -> tensor<1x16x120xf32>
    %182 = stablehlo.multiply %73, %181 : tensor<1x16x120xf32>
    %183 = stablehlo.add %180, %182 : tensor<1x16x120xf32>
    %184 = stablehlo.logistic %22 : tensor<1x16x120xf32>
    %185 = stablehlo.multiply %22, %184 : tensor<1x16x120xf32>
    %186 = stablehlo.multiply %183, %185 : tensor<1x16x120xf32>
    %187 = stablehlo.reshape %186 : (tensor<1x16x120xf32>) -> tensor<16x120xf32>
    %188 = stablehlo.dot_general %187, %backbone.layers.0.mixer.out_proj.weight, contracting_dims = [1] x [1] : (tensor<16x120xf32>, tensor<40x120xf32>) -> tensor<16x40xf32>
    %189 = stablehlo.reshape %188 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %190 = stablehlo.broadcast_in_dim %backbone.layers.0.mixer.out_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %191 = stablehlo.add %189, %190 : tensor<1x16x40xf32>  // backbone.layers.0.mixer.out_proj
    %192 = stablehlo.add %2, %191 : tensor<1x16x40xf32>  // backbone.layers.0
    %193 = stablehlo.multiply %192, %192 : tensor<1x16x40xf32>
    %194 = stablehlo.reduce(%193 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x40xf32>, tensor<f32>) -> tensor<1x16xf32>
    %195 = stablehlo.reshape %194 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %196 = stablehlo.multiply %195, %7 : tensor<1x16x1xf32>
    %197 = stablehlo.add %196, %9 : tensor<1x16x1xf32>
    %198 = stablehlo.rsqrt %197 : tensor<1x16x1xf32>
    %199 = stablehlo.broadcast_in_dim %198, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x40xf32>
    %200 = stablehlo.multiply %192, %199 : tensor<1x16x40xf32>
    %201 = stablehlo.broadcast_in_dim %backbone.layers.1.norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %202 = stablehlo.multiply %200, %201 : tensor<1x16x40xf32>  // backbone.layers.1.norm
    %203 = stablehlo.reshape %202 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %204 = stablehlo.dot_general %203, %backbone.layers.1.mixer.in_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<240x40xf32>) -> tensor<16x240xf32>
    %205 = stablehlo.reshape %204 : (tensor<16x240xf32>) -> tensor<1x16x240xf32>
    %206 = stablehlo.broadcast_in_dim %backbone.layers.1.mixer.in_proj.bias, dims = [2] : (tensor<240xf32>) -> tensor<1x16x240xf32>
    %207 = stablehlo.add %205, %206 : tensor<1x16x240xf32>  // backbone.layers.1.mixer.in_proj
    %208 = stablehlo.slice %207 [0:1, 0:16, 0:120] : (tensor<1x16x240xf32>) -> tensor<1x16x120xf32>
    %209 = stablehlo.slice %207 [0:1, 0:16, 120:240] : (tensor<1x16x240xf32>) -> tensor<1x16x120xf32>
    %210 = stablehlo.concatenate %backbone.layers.1.mixer.conv1d.history, %208, dim = 1 : (tensor<1x4x120xf32>, tensor<1x16x120xf32>) -> tensor<1x20x120xf32>
    %211 = stablehlo.reshape %210 : (tensor<1x20x120xf32>) -> tensor<20x120xf32>
    %212 = "stablehlo.gather"(%211, %37) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 120>}> : (tensor<20x120xf32>, tensor<4x1xi32>) -> tensor<4x120xf32>
    %213 = stablehlo.reshape %212 : (tensor<4x120xf32>) -> tensor<1x4x120xf32>
    %214 = stablehlo.reshape %backbone.layers.1.mixer.conv1d.weight : (tensor<120x1x5xf32>) -> tensor<120x5xf32>
    %215 = stablehlo.slice %210 [0:1, 0:16, 0:120] : (tensor<1x20x120xf32>) -> tensor<1x16x120xf32>
    %216 = stablehlo.slice %214 [0:120, 0:1] : (tensor<120x5xf32>) -> tensor<120x1xf32>
    %217 = stablehlo.reshape %216 : (tensor<120x1xf32>) -> tensor<120xf32>
    %218 = stablehlo.broadcast_in_dim %217, dims = [2] : (tensor<120xf32>) -> tensor<1x16x120xf32>
    %219 = stablehlo.multiply %215, %218 : tensor<1x16x120xf32>
    %220 = stablehlo.slice %210 [0:1, 1:17, 0:120] : (tensor<1x20x120xf32>) -> tensor<1x16x120xf32>
    %221 = stablehlo.slice %214 [0:120, 1:2] : (tensor<120x5xf32>) -> tensor<120x1xf32>
    %222 = stablehlo.reshape %221 : (tensor<120x1xf32>) -> tensor<120xf32>
    %223 = stablehlo.broadcast_in_dim %222, dims = [2] : (tensor<120xf32>) -> tensor<1x16x120xf32>
    %224 = stablehlo.multiply %220, %223 : tensor<1x16x120xf32>
    %225 = stablehlo.add %219, %224 : tensor<1x16x120xf32>
    %226 = stablehlo.slice %210 [0:1, 2:18, 0:120] : (tensor<1x20x120xf32>) -> tensor<1x16x120xf32>
    %227 = stablehlo.slice %214 [0:120, 2:3] : (tensor<120x5xf32>) -> tensor<120x1xf32>
    %228 = stablehlo.reshape %227 : (tensor<120x1xf32>) -> tensor<120xf32>
    %229 = stablehlo.broadcast_in_dim %228, dims = [2] : (tensor<120xf32>) -> tensor<1x16x120xf32>
    %230 = stablehlo.multiply %226, %229 : tensor<1x16x120xf32>
    %231 = stablehlo.add %225, %230 : tensor<1x16x120xf32>
    %232 = stablehlo.slice %210 [0:1, 3:19, 0:120] : (tensor<1x20x120xf32>) -> tensor<1x16x120xf32>
    %233 = stablehlo.slice %214 [0:120, 3:4] : (tensor<120x5xf32>) -> tensor<120x1xf32>
    %234 = stablehlo.reshape %233 : (tensor<120x1xf32>) -> tensor<120xf32>
    %235 = stablehlo.broadcast_in_dim %234, dims = [2] : (tensor<120xf32>) -> tensor<1x16x120xf32>
    %236 = stablehlo.multiply %232, %235 : tensor<1x16x120xf32>
    %237 = stablehlo.add %231, %236 : tensor<1x16x120xf32>
    %238 = stablehlo.slice %210 [0:1, 4:20, 0:120] : (tensor<1x20x120xf32>) -> tensor<1x16x120xf32>
    %239 = stablehlo.slice %214 [0:120, 4:5] : (tensor<120x5xf32>) -> tensor<120x1xf32>
    %240 = stablehlo.reshape %239 : (tensor<120x1xf32>) -> tensor<120xf32>
    %241 = stablehlo.broadcast_in_dim %240, dims = [2] : (tensor<120xf32>) -> tensor<1x16x120xf32>
    %242 = stablehlo.multiply %238, %241 : tensor<1x16x120xf32>
    %243 = stablehlo.add %237, %242 : tensor<1x16x120xf32>
    %244 = stablehlo.broadcast_in_dim %backbone.layers.1.mixer.conv1d.bias, dims = [2] : (tensor<120xf32>) -> tensor<1x16x120xf32>
    %245 = stablehlo.add %243, %244 : tensor<1x16x120xf32>
    %246 = stablehlo.logistic %245 : tensor<1x16x120xf32>
    %247 = stablehlo.multiply %245, %246 : tensor<1x16x120xf32>
    %248 = stablehlo.reshape %247 : (tensor<1x16x120xf32>) -> tensor<16x120xf32>
    %249 = stablehlo.dot_general %248, %backbone.layers.1.mixer.x_proj.weight, contracting_dims = [1] x [1] : (tensor<16x120xf32>, tensor<31x120xf32>) -> tensor<16x31xf32>
    %250 = stablehlo.reshape %249 : (tensor<16x31xf32>) -> tensor<1x16x31xf32>  // backbone.layers.1.mixer.x_proj
    %251 = stablehlo.slice %250 [0:1, 0:16, 0:7] : (tensor<1x16x31xf32>) -> tensor<1x16x7xf32>
    %252 = stablehlo.slice %250 [0:1, 0:16, 7:19] : (tensor<1x16x31xf32>) -> tensor<1x16x12xf32>
    %253 = stablehlo.slice %250 [0:1, 0:16, 19:31] : (tensor<1x16x31xf32>) -> tensor<1x16x12xf32>
    %254 = stablehlo.reshape %251 : (tensor<1x16x7xf32>) -> tensor<16x7xf32>
    %255 = stablehlo.dot_general %254, %backbone.layers.1.mixer.dt_proj.weight, contracting_dims = [1] x [1] : (tensor<16x7xf32>, tensor<120x7xf32>) -> tensor<16x120xf32>
    %256 = stablehlo.reshape %255 : (tensor<16x120xf32>) -> tensor<1x16x120xf32>
    %257 = stablehlo.broadcast_in_dim %backbone.layers.1.mixer.dt_proj.bias, dims = [2] : (tensor<120xf32>) -> tensor<1x16x120xf32>
    %258 = stablehlo.add %256, %257 : tensor<1x16x120xf32>
    %259 = stablehlo.maximum %258, %85 : tensor<1x16x120xf32>
    %260 = stablehlo.abs %258 : tensor<1x16x120xf32>
    %261 = stablehlo.negate %260 : tensor<1x16x120xf32>
    %262 = stablehlo.exponential %261 : tensor<1x16x120xf32>
    %263 = stablehlo.log_plus_one %262 : tensor<1x16x120xf32>
    %264 = stablehlo.add %259, %263 : tensor<1x16x120xf32>
    %265 = stablehlo.exponential %backbone.layers.1.mixer.A_log : tensor<120x12xf32>
    %266 = stablehlo.negate %265 : tensor<120x12xf32>
    %267 = stablehlo.select %103, %264, %85 : (tensor<1x16x120xi1>, tensor<1x16x120xf32>, tensor<1x16x120xf32>) -> tensor<1x16x120xf32>
    %268 = stablehlo.multiply %247, %267 : tensor<1x16x120xf32>
    %269 = stablehlo.transpose %268, dims = [0, 2, 1] : (tensor<1x16x120xf32>) -> tensor<1x120x16xf32>
    %270 = stablehlo.transpose %267, dims = [0, 2, 1] : (tensor<1x16x120xf32>) -> tensor<1x120x16xf32>
    %271 = stablehlo.reshape %270 : (tensor<1x120x16xf32>) -> tensor<1x120x1x16xf32>
    %272 = stablehlo.broadcast_in_dim %271, dims = [0, 1, 2, 3] : (tensor<1x120x1x16xf32>) -> tensor<1x120x16x16xf32>
    %273 = stablehlo.select %120, %272, %119 : (tensor<1x120x16x16xi1>, tensor<1x120x16x16xf32>, tensor<1x120x16x16xf32>) -> tensor<1x120x16x16xf32>
    %274 = stablehlo.reduce(%273 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x120x16x16xf32>, tensor<f32>) -> tensor<1x120x16xf32>
    %275 = stablehlo.reshape %271 : (tensor<1x120x1x16xf32>) -> tensor<1x120x1x1x16xf32>
    %276 = stablehlo.broadcast_in_dim %275, dims = [0, 1, 2, 3, 4] : (tensor<1x120x1x1x16xf32>) -> tensor<1x120x16x16x16xf32>
    %277 = stablehlo.select %126, %276, %125 : (tensor<1x120x16x16x16xi1>, tensor<1x120x16x16x16xf32>, tensor<1x120x16x16x16xf32>) -> tensor<1x120x16x16x16xf32>
    %278 = stablehlo.reduce(%277 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x120x16x16x16xf32>, tensor<f32>) -> tensor<1x120x16x16xf32>
    %279 = stablehlo.reshape %266 : (tensor<120x12xf32>) -> tensor<120x1x12xf32>
    %280 = stablehlo.reshape %253 : (tensor<1x16x12xf32>) -> tensor<1x16x1x12xf32>
    %281 = stablehlo.reshape %252 : (tensor<1x16x12xf32>) -> tensor<1x1x16x12xf32>
    %282 = stablehlo.broadcast_in_dim %280, dims = [0, 1, 2, 3] : (tensor<1x16x1x12xf32>) -> tensor<1x16x16x12xf32>
    %283 = stablehlo.broadcast_in_dim %281, dims = [0, 1, 2, 3] : (tensor<1x1x16x12xf32>) -> tensor<1x16x16x12xf32>
    %284 = stablehlo.multiply %282, %283 : tensor<1x16x16x12xf32>
    %285 = stablehlo.reshape %284 : (tensor<1x16x16x12xf32>) -> tensor<1x1x16x16x12xf32>
    %286 = stablehlo.reshape %278 : (tensor<1x120x16x16xf32>) -> tensor<1x120x16x16x1xf32>
    %287 = stablehlo.reshape %279 : (tensor<120x1x12xf32>) -> tensor<120x1x1x12xf32>
    %288 = stablehlo.broadcast_in_dim %286, dims = [0, 1, 2, 3, 4] : (tensor<1x120x16x16x1xf32>) -> tensor<1x120x16x16x12xf32>
    %289 = stablehlo.broadcast_in_dim %287, dims = [1, 2, 3, 4] : (tensor<120x1x1x12xf32>) -> tensor<1x120x16x16x12xf32>
    %290 = stablehlo.multiply %288, %289 : tensor<1x120x16x16x12xf32>
    %291 = stablehlo.exponential %290 : tensor<1x120x16x16x12xf32>
    %292 = stablehlo.broadcast_in_dim %285, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x16x12xf32>) -> tensor<1x120x16x16x12xf32>
    %293 = stablehlo.multiply %291, %292 : tensor<1x120x16x16x12xf32>
    %294 = stablehlo.reduce(%293 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x120x16x16x12xf32>, tensor<f32>) -> tensor<1x120x16x16xf32>
    %295 = stablehlo.select %120, %294, %119 : (tensor<1x120x16x16xi1>, tensor<1x120x16x16xf32>, tensor<1x120x16x16xf32>) -> tensor<1x120x16x16xf32>
    %296 = stablehlo.reshape %269 : (tensor<1x120x16xf32>) -> tensor<1x120x1x16xf32>
    %297 = stablehlo.broadcast_in_dim %296, dims = [0, 1, 2, 3] : (tensor<1x120x1x16xf32>) -> tensor<1x120x16x16xf32>
    %298 = stablehlo.multiply %295, %297 : tensor<1x120x16x16xf32>
    %299 = stablehlo.reduce(%298 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x120x16x16xf32>, tensor<f32>) -> tensor<1x120x16xf32>
    %300 = stablehlo.reshape %backbone.layers.1.mixer.recurrent : (tensor<1x120x12xf32>) -> tensor<1x120x1x12xf32>
    %301 = stablehlo.reshape %274 : (tensor<1x120x16xf32>) -> tensor<1x120x16x1xf32>
    %302 = stablehlo.broadcast_in_dim %301, dims = [0, 1, 2, 3] : (tensor<1x120x16x1xf32>) -> tensor<1x120x16x12xf32>
    %303 = stablehlo.broadcast_in_dim %279, dims = [1, 2, 3] : (tensor<120x1x12xf32>) -> tensor<1x120x16x12xf32>
    %304 = stablehlo.multiply %302, %303 : tensor<1x120x16x12xf32>
    %305 = stablehlo.exponential %304 : tensor<1x120x16x12xf32>
    %306 = stablehlo.broadcast_in_dim %300, dims = [0, 1, 2, 3] : (tensor<1x120x1x12xf32>) -> tensor<1x120x16x12xf32>
    %307 = stablehlo.multiply %306, %305 : tensor<1x120x16x12xf32>
    %308 = stablehlo.reshape %253 : (tensor<1x16x12xf32>) -> tensor<1x1x16x12xf32>
    %309 = stablehlo.broadcast_in_dim %308, dims = [0, 1, 2, 3] : (tensor<1x1x16x12xf32>) -> tensor<1x120x16x12xf32>
    %310 = stablehlo.multiply %307, %309 : tensor<1x120x16x12xf32>
    %311 = stablehlo.reduce(%310 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x120x16x12xf32>, tensor<f32>) -> tensor<1x120x16xf32>
    %312 = stablehlo.add %299, %311 : tensor<1x120x16xf32>
    %313 = stablehlo.slice %278 [0:1, 0:120, 15:16, 0:16] : (tensor<1x120x16x16xf32>) -> tensor<1x120x1x16xf32>
    %314 = stablehlo.reshape %313 : (tensor<1x120x1x16xf32>) -> tensor<1x120x16xf32>
    %315 = stablehlo.reshape %314 : (tensor<1x120x16xf32>) -> tensor<1x120x16x1xf32>
    %316 = stablehlo.broadcast_in_dim %315, dims = [0, 1, 2, 3] : (tensor<1x120x16x1xf32>) -> tensor<1x120x16x12xf32>
    %317 = stablehlo.multiply %316, %303 : tensor<1x120x16x12xf32>
    %318 = stablehlo.exponential %317 : tensor<1x120x16x12xf32>
    %319 = stablehlo.reshape %269 : (tensor<1x120x16xf32>) -> tensor<1x120x16x1xf32>
    %320 = stablehlo.broadcast_in_dim %319, dims = [0, 1, 2, 3] : (tensor<1x120x16x1xf32>) -> tensor<1x120x16x12xf32>
    %321 = stablehlo.broadcast_in_dim %281, dims = [0, 1, 2, 3] : (tensor<1x1x16x12xf32>) -> tensor<1x120x16x12xf32>
    %322 = stablehlo.multiply %320, %321 : tensor<1x120x16x12xf32>
    %323 = stablehlo.multiply %322, %318 : tensor<1x120x16x12xf32>
    %324 = stablehlo.slice %307 [0:1, 0:120, 15:16, 0:12] : (tensor<1x120x16x12xf32>) -> tensor<1x120x1x12xf32>
    %325 = stablehlo.reshape %324 : (tensor<1x120x1x12xf32>) -> tensor<1x120x12xf32>
    %326 = stablehlo.reduce(%323 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x120x16x12xf32>, tensor<f32>) -> tensor<1x120x12xf32>
    %327 = stablehlo.reshape %326 : (tensor<1x120x12xf32>) -> tensor<1x120x1x12xf32>
    %328 = stablehlo.reshape %327 : (tensor<1x120x1x12xf32>) -> tensor<1x120x12xf32>
    %329 = stablehlo.add %325, %328 : tensor<1x120x12xf32>
    %330 = stablehlo.transpose %312, dims = [0, 2, 1] : (tensor<1x120x16xf32>) -> tensor<1x16x120xf32>
    %331 = stablehlo.broadcast_in_dim %backbone.layers.1.mixer.D, dims = [2] : (tensor<120xf32>) -> tensor<1x16x120xf32>
    %332 = stablehlo.multiply %247, %331 : tensor<1x16x120xf32>
    %333 = stablehlo.add %330, %332 : tensor<1x16x120xf32>
    %334 = stablehlo.logistic %209 : tensor<1x16x120xf32>
    %335 = stablehlo.multiply %209, %334 : tensor<1x16x120xf32>
    %336 = stablehlo.multiply %333, %335 : tensor<1x16x120xf32>
    %337 = stablehlo.reshape %336 : (tensor<1x16x120xf32>) -> tensor<16x120xf32>
    %338 = stablehlo.dot_general %337, %backbone.layers.1.mixer.out_proj.weight, contracting_dims = [1] x [1] : (tensor<16x120xf32>, tensor<40x120xf32>) -> tensor<16x40xf32>
    %339 = stablehlo.reshape %338 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %340 = stablehlo.broadcast_in_dim %backbone.layers.1.mixer.out_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %341 = stablehlo.add %339, %340 : tensor<1x16x40xf32>  // backbone.layers.1.mixer.out_proj
    %342 = stablehlo.add %192, %341 : tensor<1x16x40xf32>  // backbone.layers.1
    %343 = stablehlo.multiply %342, %342 : tensor<1x16x40xf32>
    %344 = stablehlo.reduce(%343 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x40xf32>, tensor<f32>) -> tensor<1x16xf32>
    %345 = stablehlo.reshape %344 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %346 = stablehlo.multiply %345, %7 : tensor<1x16x1xf32>
    %347 = stablehlo.add %346, %9 : tensor<1x16x1xf32>
    %348 = stablehlo.rsqrt %347 : tensor<1x16x1xf32>
    %349 = stablehlo.broadcast_in_dim %348, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x40xf32>
    %350 = stablehlo.multiply %342, %349 : tensor<1x16x40xf32>
    %351 = stablehlo.broadcast_in_dim %backbone.norm_f.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %352 = stablehlo.multiply %350, %351 : tensor<1x16x40xf32>  // backbone.norm_f
    %353 = stablehlo.reshape %352 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %354 = stablehlo.dot_general %353, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<311x40xf32>) -> tensor<16x311xf32>
    %355 = stablehlo.reshape %354 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %355, %39, %179, %213, %329 : tensor<1x16x311xf32>, tensor<1x4x120xf32>, tensor<1x120x12xf32>, tensor<1x4x120xf32>, tensor<1x120x12xf32>
  }
}
