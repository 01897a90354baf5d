module {
  func.func @main(
    %backbone.embeddings.weight: tensor<311x40xf32>,
    %tokens: tensor<4x1xi32>,
    %backbone.layers.0.norm.weight: tensor<40xf32>,
    %backbone.layers.0.mixer.in_proj.weight: tensor<294x40xf32>,
    %backbone.layers.0.mixer.in_proj.bias: tensor<294xf32>,
    %backbone.layers.0.mixer.conv1d.history: tensor<4x4x168xf32>,
    %extent: tensor<4xi32>,
    %start: tensor<4xi32>,
    %backbone.layers.0.mixer.conv1d.weight: tensor<168x1x5xf32>,
    %backbone.layers.0.mixer.conv1d.bias: tensor<168xf32>,
    %backbone.layers.0.mixer.dt_bias: tensor<6xf32>,
    %backbone.layers.0.mixer.A_log: tensor<6xf32>,
    %backbone.layers.0.mixer.recurrent: tensor<4x2x3x20x12xf32>,
    %backbone.layers.0.mixer.D: tensor<6xf32>,
    %backbone.layers.0.mixer.norm.weight: tensor<120xf32>,
    %backbone.layers.0.mixer.out_proj.weight: tensor<40x120xf32>,
    %backbone.layers.0.mixer.out_proj.bias: tensor<40xf32>,
    %backbone.layers.1.norm.weight: tensor<40xf32>,
    %backbone.layers.1.mixer.in_proj.weight: tensor<294x40xf32>,
    %backbone.layers.1.mixer.in_proj.bias: tensor<294xf32>,
    %backbone.layers.1.mixer.conv1d.history: tensor<4x4x168xf32>,
    %backbone.layers.1.mixer.conv1d.weight: tensor<168x1x5xf32>,
    %backbone.layers.1.mixer.conv1d.bias: tensor<168xf32>,
    %backbone.layers.1.mixer.dt_bias: tensor<6xf32>,
    %backbone.layers.1.mixer.A_log: tensor<6xf32>,
    %backbone.layers.1.mixer.recurrent: tensor<4x2x3x20x12xf32>,
    %backbone.layers.1.mixer.D: tensor<6xf32>,
    %backbone.layers.1.mixer.norm.weight: tensor<120xf32>,
    %backbone.layers.1.mixer.out_proj.weight: tensor<40x120xf32>,
    %backbone.layers.1.mixer.out_proj.bias: tensor<40xf32>,
    %backbone.norm_f.weight: tensor<40xf32>,
    %lm_head.weight: tensor<311x40xf32>
  ) -> (tensor<4x1x311xf32>, tensor<4x4x168xf32>, tensor<4x2x3x20x12xf32>, tensor<4x4x168xf32>, tensor<4x2x3x20x12xf32>) {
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
    %16 = stablehlo.dot_general %15, %backbone.layers.0.mixer.in_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<294x40xf32>) -> tensor<4x294xf32>
    %17 = stablehlo.reshape %16 : (tensor<4x294xf32>) -> tensor<4x1x294xf32>
    %18 = stablehlo.broadcast_in_dim %backbone.layers.0.mixer.in_proj.bias, dims = [2] : (tensor<294xf32>) -> tensor<4x1x294xf32>
    %19 = stablehlo.add %17, %18 : tensor<4x1x294xf32>  // backbone.layers.0.mixer.in_proj
    %20 = stablehlo.slice %19 [0:4, 0:1, 0:120] : (tensor<4x1x294xf32>) -> tensor<4x1x120xf32>
    %21 = stablehlo.slice %19 [0:4, 0:1, 120:288] : (tensor<4x1x294xf32>) -> tensor<4x1x168xf32>
    %22 = stablehlo.slice %19 [0:4, 0:1, 288:294] : (tensor<4x1x294xf32>) -> tensor<4x1x6xf32>
    %23 = stablehlo.concatenate %backbone.layers.0.mixer.conv1d.history, %21, dim = 1 : (tensor<4x4x168xf32>, tensor<4x1x168xf32>) -> tensor<4x5x168xf32>
    %24 = stablehlo.subtract %extent, %start : tensor<4xi32>
    %25 = stablehlo.constant dense<1> : tensor<4xi32>
    %26 = stablehlo.minimum %24, %25 : tensor<4xi32>
    %27 = stablehlo.iota dim = 0 : tensor<4xi32>
    %28 = stablehlo.constant dense<5> : tensor<4xi32>
    %29 = stablehlo.multiply %27, %28 : tensor<4xi32>
    %30 = stablehlo.add %29, %26 : tensor<4xi32>
    %31 = stablehlo.reshape %23 : (tensor<4x5x168xf32>) -> tensor<20x168xf32>
    %32 = stablehlo.reshape %30 : (tensor<4xi32>) -> tensor<4x1xi32>
    %33 = stablehlo.broadcast_in_dim %32, dims = [0, 1] : (tensor<4x1xi32>) -> tensor<4x4xi32>
    %34 = stablehlo.broadcast_in_dim %27, dims = [1] : (tensor<4xi32>) -> tensor<4x4xi32>
    %35 = stablehlo.add %33, %34 : tensor<4x4xi32>
    %36 = stablehlo.reshape %35 : (tensor<4x4xi32>) -> tensor<16x1xi32>
    %37 = "stablehlo.gather"(%31, %36) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 168>}> : (tensor<20x168xf32>, tensor<16x1xi32>) -> tensor<16x168xf32>
    %38 = stablehlo.reshape %37 : (tensor<16x168xf32>) -> tensor<4x4x168xf32>
    %39 = stablehlo.reshape %backbone.layers.0.mixer.conv1d.weight : (tensor<168x1x5xf32>) -> tensor<168x5xf32>
    %40 = stablehlo.slice %23 [0:4, 0:1, 0:168] : (tensor<4x5x168xf32>) -> tensor<4x1x168xf32>
    %41 = stablehlo.slice %39 [0:168, 0:1] : (tensor<168x5xf32>) -> tensor<168x1xf32>
    %42 = stablehlo.reshape %41 : (tensor<168x1xf32>) -> tensor<168xf32>
    %43 = stablehlo.broadcast_in_dim %42, dims = [2] : (tensor<168xf32>) -> tensor<4x1x168xf32>
    %44 = stablehlo.multiply %40, %43 : tensor<4x1x168xf32>
    %45 = stablehlo.slice %23 [0:4, 1:2, 0:168] : (tensor<4x5x168xf32>) -> tensor<4x1x168xf32>
    %46 = stablehlo.slice %39 [0:168, 1:2] : (tensor<168x5xf32>) -> tensor<168x1xf32>
    %47 = stablehlo.reshape %46 : (tensor<168x1xf32>) -> tensor<168xf32>
    %48 = stablehlo.broadcast_in_dim %47, dims = [2] : (tensor<168xf32>) -> tensor<4x1x168xf32>
    %49 = stablehlo.multiply %45, %48 : tensor<4x1x168xf32>
    %50 = stablehlo.add %44, %49 : tensor<4x1x168xf32>
    %51 = stablehlo.slice %23 [0:4, 2:3, 0:168] : (tensor<4x5x168xf32>) -> tensor<4x1x168xf32>
    %52 = stablehlo.slice %39 [0:168, 2:3] : (tensor<168x5xf32>) -> tensor<168x1xf32>
    %53 = stablehlo.reshape %52 : (tensor<168x1xf32>) -> tensor<168xf32>
    %54 = stablehlo.broadcast_in_dim %53, dims = [2] : (tensor<168xf32>) -> tensor<4x1x168xf32>
    %55 = stablehlo.multiply %51, %54 : tensor<4x1x168xf32>
    %56 = stablehlo.add %50, %55 : tensor<4x1x168xf32>
    %57 = stablehlo.slice %23 [0:4, 3:4, 0:168] : (tensor<4x5x168xf32>) -> tensor<4x1x168xf32>
    %58 = stablehlo.slice %39 [0:168, 3:4] : (tensor<168x5xf32>) -> tensor<168x1xf32>
    %59 = stablehlo.reshape %58 : (tensor<168x1xf32>) -> tensor<168xf32>
    %60 = stablehlo.broadcast_in_dim %59, dims = [2] : (tensor<168xf32>) -> tensor<4x1x168xf32>
    %61 = stablehlo.multiply %57, %60 : tensor<4x1x168xf32>
    %62 = stablehlo.add %56, %61 : tensor<4x1x168xf32>
    %63 = stablehlo.slice %23 [0:4, 4:5, 0:168] : (tensor<4x5x168xf32>) -> tensor<4x1x168xf32>
    %64 = stablehlo.slice %39 [0:168, 4:5] : (tensor<168x5xf32>) -> tensor<168x1xf32>
    %65 = stablehlo.reshape %64 : (tensor<168x1xf32>) -> tensor<168xf32>
    %66 = stablehlo.broadcast_in_dim %65, dims = [2] : (tensor<168xf32>) -> tensor<4x1x168xf32>
    %67 = stablehlo.multiply %63, %66 : tensor<4x1x168xf32>
    %68 = stablehlo.add %62, %67 : tensor<4x1x168xf32>
    %69 = stablehlo.broadcast_in_dim %backbone.layers.0.mixer.conv1d.bias, dims = [2] : (tensor<168xf32>) -> tensor<4x1x168xf32>
    %70 = stablehlo.add %68, %69 : tensor<4x1x168xf32>
    %71 = stablehlo.logistic %70 : tensor<4x1x168xf32>
    %72 = stablehlo.multiply %70, %71 : tensor<4x1x168xf32>
    %73 = stablehlo.slice %72 [0:4, 0:1, 0:120] : (tensor<4x1x168xf32>) -> tensor<4x1x120xf32>
    %74 = stablehlo.slice %72 [0:4, 0:1, 120:144] : (tensor<4x1x168xf32>) -> tensor<4x1x24xf32>
    %75 = stablehlo.slice %72 [0:4, 0:1, 144:168] : (tensor<4x1x168xf32>) -> tensor<4x1x24xf32>
    %76 = stablehlo.reshape %73 : (tensor<4x1x120xf32>) -> tensor<4x1x2x3x20xf32>
    %77 = stablehlo.reshape %22 : (tensor<4x1x6xf32>) -> tensor<4x1x2x3xf32>
    %78 = stablehlo.reshape %backbone.layers.0.mixer.dt_bias : (tensor<6xf32>) -> tensor<2x3xf32>
    %79 = stablehlo.broadcast_in_dim %78, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<4x1x2x3xf32>
    %80 = stablehlo.add %77, %79 : tensor<4x1x2x3xf32>
    %81 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x2x3xf32>
    %82 = stablehlo.maximum %80, %81 : tensor<4x1x2x3xf32>
    %83 = stablehlo.abs %80 : tensor<4x1x2x3xf32>
    %84 = stablehlo.negate %83 : tensor<4x1x2x3xf32>
    %85 = stablehlo.exponential %84 : tensor<4x1x2x3xf32>
    %86 = stablehlo.log_plus_one %85 : tensor<4x1x2x3xf32>
    %87 = stablehlo.add %82, %86 : tensor<4x1x2x3xf32>
    %88 = stablehlo.reshape %backbone.layers.0.mixer.A_log : (tensor<6xf32>) -> tensor<2x3xf32>
    %89 = stablehlo.exponential %88 : tensor<2x3xf32>
    %90 = stablehlo.negate %89 : tensor<2x3xf32>
    %91 = stablehlo.reshape %74 : (tensor<4x1x24xf32>) -> tensor<4x1x2x12xf32>
    %92 = stablehlo.reshape %75 : (tensor<4x1x24xf32>) -> tensor<4x1x2x12xf32>
    %93 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %94 = stablehlo.iota dim = 0 : tensor<1xi32>
    %95 = stablehlo.broadcast_in_dim %94, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %96 = stablehlo.add %93, %95 : tensor<4x1xi32>
    %97 = stablehlo.reshape %extent : (tensor<4xi32>) -> tensor<4x1xi32>
    %98 = stablehlo.compare LT, %96, %97 : (tensor<4x1xi32>, tensor<4x1xi32>) -> tensor<4x1xi1>
    %99 = stablehlo.reshape %98 : (tensor<4x1xi1>) -> tensor<4x1x1xi1>
    %100 = stablehlo.reshape %99 : (tensor<4x1x1xi1>) -> tensor<4x1x1x1xi1>
    %101 = stablehlo.broadcast_in_dim %100, dims = [0, 1, 2, 3] : (tensor<4x1x1x1xi1>) -> tensor<4x1x2x3xi1>
    %102 = stablehlo.select %101, %87, %81 : (tensor<4x1x2x3xi1>, tensor<4x1x2x3xf32>, tensor<4x1x2x3xf32>) -> tensor<4x1x2x3xf32>
    %103 = stablehlo.reshape %102 : (tensor<4x1x2x3xf32>) -> tensor<4x1x2x3x1xf32>
    %104 = stablehlo.broadcast_in_dim %103, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x3x1xf32>) -> tensor<4x1x2x3x20xf32>
    %105 = stablehlo.multiply %76, %104 : tensor<4x1x2x3x20xf32>
    %106 = stablehlo.broadcast_in_dim %90, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<4x1x2x3xf32>
    %107 = stablehlo.multiply %102, %106 : tensor<4x1x2x3xf32>
    %108 = stablehlo.transpose %107, dims = [0, 2, 3, 1] : (tensor<4x1x2x3xf32>) -> tensor<4x2x3x1xf32>
    %109 = stablehlo.reshape %94 : (tensor<1xi32>) -> tensor<1x1xi32>
    %110 = stablehlo.broadcast_in_dim %94, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %111 = stablehlo.compare LE, %110, %109 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %112 = stablehlo.reshape %108 : (tensor<4x2x3x1xf32>) -> tensor<4x2x3x1x1xf32>
    %113 = stablehlo.constant dense<0.00000000e0> : tensor<4x2x3x1x1xf32>
    %114 = stablehlo.broadcast_in_dim %111, dims = [3, 4] : (tensor<1x1xi1>) -> tensor<4x2x3x1x1xi1>
    %115 = stablehlo.select %114, %112, %113 : (tensor<4x2x3x1x1xi1>, tensor<4x2x3x1x1xf32>, tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1x1xf32>
    %116 = stablehlo.reduce(%115 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x2x3x1x1xf32>, tensor<f32>) -> tensor<4x2x3x1xf32>
    %117 = stablehlo.reshape %116 : (tensor<4x2x3x1xf32>) -> tensor<4x2x3x1x1xf32>
    %118 = stablehlo.exponential %117 : tensor<4x2x3x1x1xf32>
    %119 = stablehlo.reshape %118 : (tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1xf32>
    %120 = stablehlo.reshape %111 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %121 = stablehlo.compare GT, %110, %109 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %122 = stablehlo.broadcast_in_dim %121, dims = [1, 2] : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %123 = stablehlo.and %120, %122 : tensor<1x1x1xi1>
    %124 = stablehlo.reshape %112 : (tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1x1x1xf32>
    %125 = stablehlo.constant dense<0.00000000e0> : tensor<4x2x3x1x1x1xf32>
    %126 = stablehlo.broadcast_in_dim %123, dims = [3, 4, 5] : (tensor<1x1x1xi1>) -> tensor<4x2x3x1x1x1xi1>
    %127 = stablehlo.select %126, %124, %125 : (tensor<4x2x3x1x1x1xi1>, tensor<4x2x3x1x1x1xf32>, tensor<4x2x3x1x1x1xf32>) -> tensor<4x2x3x1x1x1xf32>
    %128 = stablehlo.reduce(%127 init: %3) applies stablehlo.add across dimensions = [5] : (tensor<4x2x3x1x1x1xf32>, tensor<f32>) -> tensor<4x2x3x1x1xf32>
    %129 = stablehlo.reshape %128 : (tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1x1x1xf32>
    %130 = stablehlo.exponential %129 : tensor<4x2x3x1x1x1xf32>
    %131 = stablehlo.reshape %130 : (tensor<4x2x3x1x1x1xf32>) -> tensor<4x2x3x1x1xf32>
    %132 = stablehlo.select %114, %131, %113 : (tensor<4x2x3x1x1xi1>, tensor<4x2x3x1x1xf32>, tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1x1xf32>
    %133 = stablehlo.dot_general %92, %91, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3] : (tensor<4x1x2x12xf32>, tensor<4x1x2x12xf32>) -> tensor<4x2x1x1xf32>
    %134 = stablehlo.reshape %133 : (tensor<4x2x1x1xf32>) -> tensor<4x2x1x1x1xf32>
    %135 = stablehlo.broadcast_in_dim %134, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x1x1xf32>) -> tensor<4x2x3x1x1xf32>
    %136 = stablehlo.multiply %135, %132 : tensor<4x2x3x1x1xf32>
    %137 = stablehlo.dot_general %136, %105, batching_dims = [0, 1, 2] x [0, 2, 3], contracting_dims = [4] x [1] : (tensor<4x2x3x1x1xf32>, tensor<4x1x2x3x20xf32>) -> tensor<4x2x3x1x20xf32>
    %138 = stablehlo.transpose %137, dims = [0, 3, 1, 2, 4] : (tensor<4x2x3x1x20xf32>) -> tensor<4x1x2x3x20xf32>
    %139 = stablehlo.dot_general %92, %backbone.layers.0.mixer.recurrent, batching_dims = [0, 2] x [0, 1], contracting_dims = [3] x [4] : (tensor<4x1x2x12xf32>, tensor<4x2x3x20x12xf32>) -> tensor<4x2x1x3x20xf32>
    %140 = stablehlo.transpose %139, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x3x20xf32>) -> tensor<4x1x2x3x20xf32>
    %141 = stablehlo.transpose %119, dims = [0, 3, 1, 2] : (tensor<4x2x3x1xf32>) -> tensor<4x1x2x3xf32>
    %142 = stablehlo.reshape %141 : (tensor<4x1x2x3xf32>) -> tensor<4x1x2x3x1xf32>
    %143 = stablehlo.broadcast_in_dim %142, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x3x1xf32>) -> tensor<4x1x2x3x20xf32>
    %144 = stablehlo.multiply %140, %143 : tensor<4x1x2x3x20xf32>
    %145 = stablehlo.add %138, %144 : tensor<4x1x2x3x20xf32>
    %146 = stablehlo.reshape %132 : (tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1xf32>
    %147 = stablehlo.transpose %146, dims = [0, 3, 1, 2] : (tensor<4x2x3x1xf32>) -> tensor<4x1x2x3xf32>
    %148 = stablehlo.reshape %147 : (tensor<4x1x2x3xf32>) -> tensor<4x1x2x3x1xf32>
    %149 = stablehlo.broadcast_in_dim %148, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x3x1xf32>) -> tensor<4x1x2x3x20xf32>
    %150 = stablehlo.multiply %105, %149 : tensor<4x1x2x3x20xf32>
    %151 = stablehlo.dot_general %150, %91, batching_dims = [0, 2] x [0, 2], contracting_dims = [1] x [1] : (tensor<4x1x2x3x20xf32>, tensor<4x1x2x12xf32>) -> tensor<4x2x3x20x12xf32>
    %152 = stablehlo.reshape %119 : (tensor<4x2x3x1xf32>) -> tensor<4x2x3x1x1xf32>
    %153 = stablehlo.broadcast_in_dim %152, dims = [0, 1, 2, 3, 4] : (tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x20x12xf32>
    %154 = stablehlo.multiply %backbone.layers.0.mixer.recurrent, %153 : tensor<4x2x3x20x12xf32>
    %155 = stablehlo.add %154, %151 : tensor<4x2x3x20x12xf32>
    %156 = stablehlo.reshape %backbone.layers.0.mixer.D : (tensor<6xf32>) -> tensor<2x3xf32>
    %157 = stablehlo.reshape %156 : (tensor<2x3xf32>) -> tensor<2x3x1xf32>
    %158 = stablehlo.broadcast_in_dim %157, dims = [2, 3, 4] : (tensor<2x3x1xf32>) -> tensor<4x1x2x3x20xf32>
    %159 = stablehlo.multiply %76, %158 : tensor<4x1x2x3x20xf32>
    %160 = stablehlo.add %145, %159 : tensor<4x1x2x3x20xf32>
    %161 = stablehlo.reshape %160 : (tensor<4x1x2x3x20xf32>) -> tensor<4x1x120xf32>
    %162 = stablehlo.logistic %20 : tensor<4x1x120xf32>
    %163 = stablehlo.multiply %20, %162 : tensor<4x1x120xf32>
    %164 = stablehlo.multiply %161, %163 : tensor<4x1x120xf32>
    %165 = stablehlo.reshape %164 : (tensor<4x1x120xf32>) -> tensor<4x1x2x60xf32>
    %166 = stablehlo.multiply %165, %165 : tensor<4x1x2x60xf32>
    %167 = stablehlo.reduce(%166 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x60xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %168 = stablehlo.reshape %167 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %169 = stablehlo.constant dense<1.66666675e-2> : tensor<4x1x2x1xf32>
    %170 = stablehlo.multiply %168, %169 : tensor<4x1x2x1xf32>
    %171 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x2x1xf32>
    %172 = stablehlo.add %170, %171 : tensor<4x1x2x1xf32>
    %173 = stablehlo.rsqrt %172 : tensor<4x1x2x1xf32>
    %174 = stablehlo.broadcast_in_dim %173, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x60xf32>
    %175 = stablehlo.multiply %165, %174 : tensor<4x1x2x60xf32>  // backbone.layers.0.mixer.norm.groups
    %176 = stablehlo.reshape %175 : (tensor<4x1x2x60xf32>) -> tensor<4x1x120xf32>
    %177 = stablehlo.broadcast_in_dim %backbone.layers.0.mixer.norm.weight, dims = [2] : (tensor<120xf32>) -> tensor<4x1x120xf32>
    %178 = stablehlo.multiply %176, %177 : tensor<4x1x120xf32>  // backbone.layers.0.mixer.norm
    %179 = stablehlo.reshape %178 : (tensor<4x1x120xf32>) -> tensor<4x120xf32>
    %180 = stablehlo.dot_general %179, %backbone.layers.0.mixer.out_proj.weight, contracting_dims = [1] x [1] : (tensor<4x120xf32>, tensor<40x120xf32>) -> tensor<4x40xf32>
    %181 = stablehlo.reshape %180 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %182 = stablehlo.broadcast_in_dim %backbone.layers.0.mixer.out_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %183 = stablehlo.add %181, %182 : tensor<4x1x40xf32>  // backbone.layers.0.mixer.out_proj
    %184 = stablehlo.add %1, %183 : tensor<4x1x40xf32>  // backbone.layers.0
    %185 = stablehlo.multiply %184, %184 : tensor<4x1x40xf32>
    %186 = stablehlo.reduce(%185 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x40xf32>, tensor<f32>) -> tensor<4x1xf32>
    %187 = stablehlo.reshape %186 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %188 = stablehlo.multiply %187, %6 : tensor<4x1x1xf32>
    %189 = stablehlo.add %188, %8 : tensor<4x1x1xf32>
    %190 = stablehlo.rsqrt %189 : tensor<4x1x1xf32>
    %191 = stablehlo.broadcast_in_dim %190, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x40xf32>
    %192 = stablehlo.multiply %184, %191 : tensor<4x1x40xf32>
    %193 = stablehlo.broadcast_in_dim %backbone.layers.1.norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %194 = stablehlo.multiply %192, %193 : tensor<4x1x40xf32>  // backbone.layers.1.norm
    %195 = stablehlo.reshape %194 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %196 = stablehlo.dot_general %195, %backbone.layers.1.mixer.in_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<294x40xf32>) -> tensor<4x294xf32>
    %197 = stablehlo.reshape %196 : (tensor<4x294xf32>) -> tensor<4x1x294xf32>
    %198 = stablehlo.broadcast_in_dim %backbone.layers.1.mixer.in_proj.bias, dims = [2] : (tensor<294xf32>) -> tensor<4x1x294xf32>
    %199 = stablehlo.add %197, %198 : tensor<4x1x294xf32>  // backbone.layers.1.mixer.in_proj
    %200 = stablehlo.slice %199 [0:4, 0:1, 0:120] : (tensor<4x1x294xf32>) -> tensor<4x1x120xf32>
    %201 = stablehlo.slice %199 [0:4, 0:1, 120:288] : (tensor<4x1x294xf32>) -> tensor<4x1x168xf32>
    %202 = stablehlo.slice %199 [0:4, 0:1, 288:294] : (tensor<4x1x294xf32>) -> tensor<4x1x6xf32>
    %203 = stablehlo.concatenate %backbone.layers.1.mixer.conv1d.history, %201, dim = 1 : (tensor<4x4x168xf32>, tensor<4x1x168xf32>) -> tensor<4x5x168xf32>
    %204 = stablehlo.reshape %203 : (tensor<4x5x168xf32>) -> tensor<20x168xf32>
    %205 = "stablehlo.gather"(%204, %36) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 168>}> : (tensor<20x168xf32>, tensor<16x1xi32>) -> tensor<16x168xf32>
    %206 = stablehlo.reshape %205 : (tensor<16x168xf32>) -> tensor<4x4x168xf32>
    %207 = stablehlo.reshape %backbone.layers.1.mixer.conv1d.weight : (tensor<168x1x5xf32>) -> tensor<168x5xf32>
    %208 = stablehlo.slice %203 [0:4, 0:1, 0:168] : (tensor<4x5x168xf32>) -> tensor<4x1x168xf32>
    %209 = stablehlo.slice %207 [0:168, 0:1] : (tensor<168x5xf32>) -> tensor<168x1xf32>
    %210 = stablehlo.reshape %209 : (tensor<168x1xf32>) -> tensor<168xf32>
    %211 = stablehlo.broadcast_in_dim %210, dims = [2] : (tensor<168xf32>) -> tensor<4x1x168xf32>
    %212 = stablehlo.multiply %208, %211 : tensor<4x1x168xf32>
    %213 = stablehlo.slice %203 [0:4, 1:2, 0:168] : (tensor<4x5x168xf32>) -> tensor<4x1x168xf32>
    %214 = stablehlo.slice %207 [0:168, 1:2] : (tensor<168x5xf32>) -> tensor<168x1xf32>
    %215 = stablehlo.reshape %214 : (tensor<168x1xf32>) -> tensor<168xf32>
    %216 = stablehlo.broadcast_in_dim %215, dims = [2] : (tensor<168xf32>) -> tensor<4x1x168xf32>
    %217 = stablehlo.multiply %213, %216 : tensor<4x1x168xf32>
    %218 = stablehlo.add %212, %217 : tensor<4x1x168xf32>
    %219 = stablehlo.slice %203 [0:4, 2:3, 0:168] : (tensor<4x5x168xf32>) -> tensor<4x1x168xf32>
    %220 = stablehlo.slice %207 [0:168, 2:3] : (tensor<168x5xf32>) -> tensor<168x1xf32>
    %221 = stablehlo.reshape %220 : (tensor<168x1xf32>) -> tensor<168xf32>
    %222 = stablehlo.broadcast_in_dim %221, dims = [2] : (tensor<168xf32>) -> tensor<4x1x168xf32>
    %223 = stablehlo.multiply %219, %222 : tensor<4x1x168xf32>
    %224 = stablehlo.add %218, %223 : tensor<4x1x168xf32>
    %225 = stablehlo.slice %203 [0:4, 3:4, 0:168] : (tensor<4x5x168xf32>) -> tensor<4x1x168xf32>
    %226 = stablehlo.slice %207 [0:168, 3:4] : (tensor<168x5xf32>) -> tensor<168x1xf32>
    %227 = stablehlo.reshape %226 : (tensor<168x1xf32>) -> tensor<168xf32>
    %228 = stablehlo.broadcast_in_dim %227, dims = [2] : (tensor<168xf32>) -> tensor<4x1x168xf32>
    %229 = stablehlo.multiply %225, %228 : tensor<4x1x168xf32>
    %230 = stablehlo.add %224, %229 : tensor<4x1x168xf32>
    %231 = stablehlo.slice %203 [0:4, 4:5, 0:168] : (tensor<4x5x168xf32>) -> tensor<4x1x168xf32>
    %232 = stablehlo.slice %207 [0:168, 4:5] : (tensor<168x5xf32>) -> tensor<168x1xf32>
    %233 = stablehlo.reshape %232 : (tensor<168x1xf32>) -> tensor<168xf32>
    %234 = stablehlo.broadcast_in_dim %233, dims = [2] : (tensor<168xf32>) -> tensor<4x1x168xf32>
    %235 = stablehlo.multiply %231, %234 : tensor<4x1x168xf32>
    %236 = stablehlo.add %230, %235 : tensor<4x1x168xf32>
    %237 = stablehlo.broadcast_in_dim %backbone.layers.1.mixer.conv1d.bias, dims = [2] : (tensor<168xf32>) -> tensor<4x1x168xf32>
    %238 = stablehlo.add %236, %237 : tensor<4x1x168xf32>
    %239 = stablehlo.logistic %238 : tensor<4x1x168xf32>
    %240 = stablehlo.multiply %238, %239 : tensor<4x1x168xf32>
    %241 = stablehlo.slice %240 [0:4, 0:1, 0:120] : (tensor<4x1x168xf32>) -> tensor<4x1x120xf32>
    %242 = stablehlo.slice %240 [0:4, 0:1, 120:144] : (tensor<4x1x168xf32>) -> tensor<4x1x24xf32>
    %243 = stablehlo.slice %240 [0:4, 0:1, 144:168] : (tensor<4x1x168xf32>) -> tensor<4x1x24xf32>
    %244 = stablehlo.reshape %241 : (tensor<4x1x120xf32>) -> tensor<4x1x2x3x20xf32>
    %245 = stablehlo.reshape %202 : (tensor<4x1x6xf32>) -> tensor<4x1x2x3xf32>
    %246 = stablehlo.reshape %backbone.layers.1.mixer.dt_bias : (tensor<6xf32>) -> tensor<2x3xf32>
    %247 = stablehlo.broadcast_in_dim %246, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<4x1x2x3xf32>
    %248 = stablehlo.add %245, %247 : tensor<4x1x2x3xf32>
    %249 = stablehlo.maximum %248, %81 : tensor<4x1x2x3xf32>
    %250 = stablehlo.abs %248 : tensor<4x1x2x3xf32>
    %251 = stablehlo.negate %250 : tensor<4x1x2x3xf32>
    %252 = stablehlo.exponential %251 : tensor<4x1x2x3xf32>
    %253 = stablehlo.log_plus_one %252 : tensor<4x1x2x3xf32>
    %254 = stablehlo.add %249, %253 : tensor<4x1x2x3xf32>
    %255 = stablehlo.reshape %backbone.layers.1.mixer.A_log : (tensor<6xf32>) -> tensor<2x3xf32>
    %256 = stablehlo.exponential %255 : tensor<2x3xf32>
    %257 = stablehlo.negate %256 : tensor<2x3xf32>
    %258 = stablehlo.reshape %242 : (tensor<4x1x24xf32>) -> tensor<4x1x2x12xf32>
    %259 = stablehlo.reshape %243 : (tensor<4x1x24xf32>) -> tensor<4x1x2x12xf32>
    %260 = stablehlo.select %101, %254, %81 : (tensor<4x1x2x3xi1>, tensor<4x1x2x3xf32>, tensor<4x1x2x3xf32>) -> tensor<4x1x2x3xf32>
    %261 = stablehlo.reshape %260 : (tensor<4x1x2x3xf32>) -> tensor<4x1x2x3x1xf32>
    %262 = stablehlo.broadcast_in_dim %261, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x3x1xf32>) -> tensor<4x1x2x3x20xf32>
    %263 = stablehlo.multiply %244, %262 : tensor<4x1x2x3x20xf32>
    %264 = stablehlo.broadcast_in_dim %257, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<4x1x2x3xf32>
    %265 = stablehlo.multiply %260, %264 : tensor<4x1x2x3xf32>
    %266 = stablehlo.transpose %265, dims = [0, 2, 3, 1] : (tensor<4x1x2x3xf32>) -> tensor<4x2x3x1xf32>
    %267 = stablehlo.reshape %266 : (tensor<4x2x3x1xf32>) -> tensor<4x2x3x1x1xf32>
    %268 = stablehlo.select %114, %267, %113 : (tensor<4x2x3x1x1xi1>, tensor<4x2x3x1x1xf32>, tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1x1xf32>
    %269 = stablehlo.reduce(%268 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x2x3x1x1xf32>, tensor<f32>) -> tensor<4x2x3x1xf32>
    %270 = stablehlo.reshape %269 : (tensor<4x2x3x1xf32>) -> tensor<4x2x3x1x1xf32>
    %271 = stablehlo.exponential %270 : tensor<4x2x3x1x1xf32>
    %272 = stablehlo.reshape %271 : (tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1xf32>
    %273 = stablehlo.reshape %267 : (tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1x1x1xf32>
    %274 = stablehlo.select %126, %273, %125 : (tensor<4x2x3x1x1x1xi1>, tensor<4x2x3x1x1x1xf32>, tensor<4x2x3x1x1x1xf32>) -> tensor<4x2x3x1x1x1xf32>
    %275 = stablehlo.reduce(%274 init: %3) applies stablehlo.add across dimensions = [5] : (tensor<4x2x3x1x1x1xf32>, tensor<f32>) -> tensor<4x2x3x1x1xf32>
    %276 = stablehlo.reshape %275 : (tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1x1x1xf32>
    %277 = stablehlo.exponential %276 : tensor<4x2x3x1x1x1xf32>
    %278 = stablehlo.reshape %277 : (tensor<4x2x3x1x1x1xf32>) -> tensor<4x2x3x1x1xf32>
    %279 = stablehlo.select %114, %278, %113 : (tensor<4x2x3x1x1xi1>, tensor<4x2x3x1x1xf32>, tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1x1xf32>
    %280 = stablehlo.dot_general %259, %258, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3] : (tensor<4x1x2x12xf32>, tensor<4x1x2x12xf32>) -> tensor<4x2x1x1xf32>
    %281 = stablehlo.reshape %280 : (tensor<4x2x1x1xf32>) -> tensor<4x2x1x1x1xf32>
    %282 = stablehlo.broadcast_in_dim %281, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x1x1xf32>) -> tensor<4x2x3x1x1xf32>
    %283 = stablehlo.multiply %282, %279 : tensor<4x2x3x1x1xf32>
    %284 = stablehlo.dot_general %283, %263, batching_dims = [0, 1, 2] x [0, 2, 3], contracting_dims = [4] x [1] : (tensor<4x2x3x1x1xf32>, tensor<4x1x2x3x20xf32>) -> tensor<4x2x3x1x20xf32>
    %285 = stablehlo.transpose %284, dims = [0, 3, 1, 2, 4] : (tensor<4x2x3x1x20xf32>) -> tensor<4x1x2x3x20xf32>
    %286 = stablehlo.dot_general %259, %backbone.layers.1.mixer.recurrent, batching_dims = [0, 2] x [0, 1], contracting_dims = [3] x [4] : (tensor<4x1x2x12xf32>, tensor<4x2x3x20x12xf32>) -> tensor<4x2x1x3x20xf32>
    %287 = stablehlo.transpose %286, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x3x20xf32>) -> tensor<4x1x2x3x20xf32>
    %288 = stablehlo.transpose %272, dims = [0, 3, 1, 2] : (tensor<4x2x3x1xf32>) -> tensor<4x1x2x3xf32>
    %289 = stablehlo.reshape %288 : (tensor<4x1x2x3xf32>) -> tensor<4x1x2x3x1xf32>
    %290 = stablehlo.broadcast_in_dim %289, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x3x1xf32>) -> tensor<4x1x2x3x20xf32>
    %291 = stablehlo.multiply %287, %290 : tensor<4x1x2x3x20xf32>
    %292 = stablehlo.add %285, %291 : tensor<4x1x2x3x20xf32>
    %293 = stablehlo.reshape %279 : (tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1xf32>
    %294 = stablehlo.transpose %293, dims = [0, 3, 1, 2] : (tensor<4x2x3x1xf32>) -> tensor<4x1x2x3xf32>
    %295 = stablehlo.reshape %294 : (tensor<4x1x2x3xf32>) -> tensor<4x1x2x3x1xf32>
    %296 = stablehlo.broadcast_in_dim %295, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x3x1xf32>) -> tensor<4x1x2x3x20xf32>
    %297 = stablehlo.multiply %263, %296 : tensor<4x1x2x3x20xf32>
    %298 = stablehlo.dot_general %297, %258, batching_dims = [0, 2] x [0, 2], contracting_dims = [1] x [1] : (tensor<4x1x2x3x20xf32>, tensor<4x1x2x12xf32>) -> tensor<4x2x3x20x12xf32>
    %299 = stablehlo.reshape %272 : (tensor<4x2x3x1xf32>) -> tensor<4x2x3x1x1xf32>
    %300 = stablehlo.broadcast_in_dim %299, dims = [0, 1, 2, 3, 4] : (tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x20x12xf32>
    %301 = stablehlo.multiply %backbone.layers.1.mixer.recurrent, %300 : tensor<4x2x3x20x12xf32>
    %302 = stablehlo.add %301, %298 : tensor<4x2x3x20x12xf32>
    %303 = stablehlo.reshape %backbone.layers.1.mixer.D : (tensor<6xf32>) -> tensor<2x3xf32>
    %304 = stablehlo.reshape %303 : (tensor<2x3xf32>) -> tensor<2x3x1xf32>
    %305 = stablehlo.broadcast_in_dim %304, dims = [2, 3, 4] : (tensor<2x3x1xf32>) -> tensor<4x1x2x3x20xf32>
    %306 = stablehlo.multiply %244, %305 : tensor<4x1x2x3x20xf32>
    %307 = stablehlo.add %292, %306 : tensor<4x1x2x3x20xf32>
    %308 = stablehlo.reshape %307 : (tensor<4x1x2x3x20xf32>) -> tensor<4x1x120xf32>
    %309 = stablehlo.logistic %200 : tensor<4x1x120xf32>
    %310 = stablehlo.multiply %200, %309 : tensor<4x1x120xf32>
    %311 = stablehlo.multiply %308, %310 : tensor<4x1x120xf32>
    %312 = stablehlo.reshape %311 : (tensor<4x1x120xf32>) -> tensor<4x1x2x60xf32>
    %313 = stablehlo.multiply %312, %312 : tensor<4x1x2x60xf32>
    %314 = stablehlo.reduce(%313 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x60xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %315 = stablehlo.reshape %314 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %316 = stablehlo.multiply %315, %169 : tensor<4x1x2x1xf32>
    %317 = stablehlo.add %316, %171 : tensor<4x1x2x1xf32>
    %318 = stablehlo.rsqrt %317 : tensor<4x1x2x1xf32>
    %319 = stablehlo.broadcast_in_dim %318, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x60xf32>
    %320 = stablehlo.multiply %312, %319 : tensor<4x1x2x60xf32>  // backbone.layers.1.mixer.norm.groups
    %321 = stablehlo.reshape %320 : (tensor<4x1x2x60xf32>) -> tensor<4x1x120xf32>
    %322 = stablehlo.broadcast_in_dim %backbone.layers.1.mixer.norm.weight, dims = [2] : (tensor<120xf32>) -> tensor<4x1x120xf32>
    %323 = stablehlo.multiply %321, %322 : tensor<4x1x120xf32>  // backbone.layers.1.mixer.norm
    %324 = stablehlo.reshape %323 : (tensor<4x1x120xf32>) -> tensor<4x120xf32>
    %325 = stablehlo.dot_general %324, %backbone.layers.1.mixer.out_proj.weight, contracting_dims = [1] x [1] : (tensor<4x120xf32>, tensor<40x120xf32>) -> tensor<4x40xf32>
    %326 = stablehlo.reshape %325 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %327 = stablehlo.broadcast_in_dim %backbone.layers.1.mixer.out_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %328 = stablehlo.add %326, %327 : tensor<4x1x40xf32>  // backbone.layers.1.mixer.out_proj
    %329 = stablehlo.add %184, %328 : tensor<4x1x40xf32>  // backbone.layers.1
    %330 = stablehlo.multiply %329, %329 : tensor<4x1x40xf32>
    %331 = stablehlo.reduce(%330 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x40xf32>, tensor<f32>) -> tensor<4x1xf32>
    %332 = stablehlo.reshape %331 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %333 = stablehlo.multiply %332, %6 : tensor<4x1x1xf32>
    %334 = stablehlo.add %333, %8 : tensor<4x1x1xf32>
    %335 = stablehlo.rsqrt %334 : tensor<4x1x1xf32>
    %336 = stablehlo.broadcast_in_dim %335, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x40xf32>
    %337 = stablehlo.multiply %329, %336 : tensor<4x1x40xf32>
    %338 = stablehlo.broadcast_in_dim %backbone.norm_f.weight, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %339 = stablehlo.multiply %337, %338 : tensor<4x1x40xf32>  // backbone.norm_f
    %340 = stablehlo.reshape %339 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %341 = stablehlo.dot_general %340, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<311x40xf32>) -> tensor<4x311xf32>
    %342 = stablehlo.reshape %341 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %342, %38, %155, %206, %302 : tensor<4x1x311xf32>, tensor<4x4x168xf32>, tensor<4x2x3x20x12xf32>, tensor<4x4x168xf32>, tensor<4x2x3x20x12xf32>
  }
}
