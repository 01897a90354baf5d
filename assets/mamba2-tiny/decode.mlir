module {
  func.func @main(
    %backbone.embeddings.weight: tensor<311x40xf32>,
    %tokens: tensor<1x1xi32>,
    %backbone.layers.0.norm.weight: tensor<40xf32>,
    %backbone.layers.0.mixer.in_proj.weight: tensor<294x40xf32>,
    %backbone.layers.0.mixer.in_proj.bias: tensor<294xf32>,
    %backbone.layers.0.mixer.conv1d.history: tensor<1x4x168xf32>,
    %extent: tensor<1xi32>,
    %start: tensor<1xi32>,
    %backbone.layers.0.mixer.conv1d.weight: tensor<168x1x5xf32>,
    %backbone.layers.0.mixer.conv1d.bias: tensor<168xf32>,
    %backbone.layers.0.mixer.dt_bias: tensor<6xf32>,
    %backbone.layers.0.mixer.A_log: tensor<6xf32>,
    %backbone.layers.0.mixer.recurrent: tensor<1x2x3x20x12xf32>,
    %backbone.layers.0.mixer.D: tensor<6xf32>,
    %backbone.layers.0.mixer.norm.weight: tensor<120xf32>,
    %backbone.layers.0.mixer.out_proj.weight: tensor<40x120xf32>,
    %backbone.layers.0.mixer.out_proj.bias: tensor<40xf32>,
    %backbone.layers.1.norm.weight: tensor<40xf32>,
    %backbone.layers.1.mixer.in_proj.weight: tensor<294x40xf32>,
    %backbone.layers.1.mixer.in_proj.bias: tensor<294xf32>,
    %backbone.layers.1.mixer.conv1d.history: tensor<1x4x168xf32>,
    %backbone.layers.1.mixer.conv1d.weight: tensor<168x1x5xf32>,
    %backbone.layers.1.mixer.conv1d.bias: tensor<168xf32>,
    %backbone.layers.1.mixer.dt_bias: tensor<6xf32>,
    %backbone.layers.1.mixer.A_log: tensor<6xf32>,
    %backbone.layers.1.mixer.recurrent: tensor<1x2x3x20x12xf32>,
    %backbone.layers.1.mixer.D: tensor<6xf32>,
    %backbone.layers.1.mixer.norm.weight: tensor<120xf32>,
    %backbone.layers.1.mixer.out_proj.weight: tensor<40x120xf32>,
    %backbone.layers.1.mixer.out_proj.bias: tensor<40xf32>,
    %backbone.norm_f.weight: tensor<40xf32>,
    %lm_head.weight: tensor<311x40xf32>
  ) -> (tensor<1x1x311xf32>, tensor<1x4x168xf32>, tensor<1x2x3x20x12xf32>, tensor<1x4x168xf32>, tensor<1x2x3x20x12xf32>) {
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
    %16 = stablehlo.dot_general %backbone.layers.0.mixer.in_proj.weight, %15, contracting_dims = [1] x [1] : (tensor<294x40xf32>, tensor<1x40xf32>) -> tensor<294x1xf32>
    %17 = stablehlo.transpose %16, dims = [1, 0] : (tensor<294x1xf32>) -> tensor<1x294xf32>
    %18 = stablehlo.reshape %17 : (tensor<1x294xf32>) -> tensor<1x1x294xf32>
    %19 = stablehlo.broadcast_in_dim %backbone.layers.0.mixer.in_proj.bias, dims = [2] : (tensor<294xf32>) -> tensor<1x1x294xf32>
    %20 = stablehlo.add %18, %19 : tensor<1x1x294xf32>  // backbone.layers.0.mixer.in_proj
    %21 = stablehlo.slice %20 [0:1, 0:1, 0:120] : (tensor<1x1x294xf32>) -> tensor<1x1x120xf32>
    %22 = stablehlo.slice %20 [0:1, 0:1, 120:288] : (tensor<1x1x294xf32>) -> tensor<1x1x168xf32>
    %23 = stablehlo.slice %20 [0:1, 0:1, 288:294] : (tensor<1x1x294xf32>) -> tensor<1x1x6xf32>
    %24 = stablehlo.concatenate %backbone.layers.0.mixer.conv1d.history, %22, dim = 1 : (tensor<1x4x168xf32>, tensor<1x1x168xf32>) -> tensor<1x5x168xf32>
    %25 = stablehlo.subtract %extent, %start : tensor<1xi32>
    %26 = stablehlo.constant dense<1> : tensor<1xi32>
    %27 = stablehlo.minimum %25, %26 : tensor<1xi32>
    %28 = stablehlo.iota dim = 0 : tensor<1xi32>
    %29 = stablehlo.constant dense<5> : tensor<1xi32>
    %30 = stablehlo.multiply %28, %29 : tensor<1xi32>
    %31 = stablehlo.add %30, %27 : tensor<1xi32>
    %32 = stablehlo.reshape %24 : (tensor<1x5x168xf32>) -> tensor<5x168xf32>
    %33 = stablehlo.reshape %31 : (tensor<1xi32>) -> tensor<1x1xi32>
    %34 = stablehlo.iota dim = 0 : tensor<4xi32>
    %35 = stablehlo.broadcast_in_dim %33, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x4xi32>
    %36 = stablehlo.broadcast_in_dim %34, dims = [1] : (tensor<4xi32>) -> tensor<1x4xi32>
    %37 = stablehlo.add %35, %36 : tensor<1x4xi32>
    %38 = stablehlo.reshape %37 : (tensor<1x4xi32>) -> tensor<4x1xi32>
    %39 = "stablehlo.gather"(%32, %38) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 168>}> : (tensor<5x168xf32>, tensor<4x1xi32>) -> tensor<4x168xf32>
    %40 = stablehlo.reshape %39 : (tensor<4x168xf32>) -> tensor<1x4x168xf32>
    %41 = stablehlo.reshape %backbone.layers.0.mixer.conv1d.weight : (tensor<168x1x5xf32>) -> tensor<168x5xf32>
    %42 = stablehlo.slice %24 [0:1, 0:1, 0:168] : (tensor<1x5x168xf32>) -> tensor<1x1x168xf32>
    %43 = stablehlo.slice %41 [0:168, 0:1] : (tensor<168x5xf32>) -> tensor<168x1xf32>
    %44 = stablehlo.reshape %43 : (tensor<168x1xf32>) -> tensor<168xf32>
    %45 = stablehlo.broadcast_in_dim %44, dims = [2] : (tensor<168xf32>) -> tensor<1x1x168xf32>
    %46 = stablehlo.multiply %42, %45 : tensor<1x1x168xf32>
    %47 = stablehlo.slice %24 [0:1, 1:2, 0:168] : (tensor<1x5x168xf32>) -> tensor<1x1x168xf32>
    %48 = stablehlo.slice %41 [0:168, 1:2] : (tensor<168x5xf32>) -> tensor<168x1xf32>
    %49 = stablehlo.reshape %48 : (tensor<168x1xf32>) -> tensor<168xf32>
    %50 = stablehlo.broadcast_in_dim %49, dims = [2] : (tensor<168xf32>) -> tensor<1x1x168xf32>
    %51 = stablehlo.multiply %47, %50 : tensor<1x1x168xf32>
    %52 = stablehlo.add %46, %51 : tensor<1x1x168xf32>
    %53 = stablehlo.slice %24 [0:1, 2:3, 0:168] : (tensor<1x5x168xf32>) -> tensor<1x1x168xf32>
    %54 = stablehlo.slice %41 [0:168, 2:3] : (tensor<168x5xf32>) -> tensor<168x1xf32>
    %55 = stablehlo.reshape %54 : (tensor<168x1xf32>) -> tensor<168xf32>
    %56 = stablehlo.broadcast_in_dim %55, dims = [2] : (tensor<168xf32>) -> tensor<1x1x168xf32>
    %57 = stablehlo.multiply %53, %56 : tensor<1x1x168xf32>
    %58 = stablehlo.add %52, %57 : tensor<1x1x168xf32>
    %59 = stablehlo.slice %24 [0:1, 3:4, 0:168] : (tensor<1x5x168xf32>) -> tensor<1x1x168xf32>
    %60 = stablehlo.slice %41 [0:168, 3:4] : (tensor<168x5xf32>) -> tensor<168x1xf32>
    %61 = stablehlo.reshape %60 : (tensor<168x1xf32>) -> tensor<168xf32>
    %62 = stablehlo.broadcast_in_dim %61, dims = [2] : (tensor<168xf32>) -> tensor<1x1x168xf32>
    %63 = stablehlo.multiply %59, %62 : tensor<1x1x168xf32>
    %64 = stablehlo.add %58, %63 : tensor<1x1x168xf32>
    %65 = stablehlo.slice %24 [0:1, 4:5, 0:168] : (tensor<1x5x168xf32>) -> tensor<1x1x168xf32>
    %66 = stablehlo.slice %41 [0:168, 4:5] : (tensor<168x5xf32>) -> tensor<168x1xf32>
    %67 = stablehlo.reshape %66 : (tensor<168x1xf32>) -> tensor<168xf32>
    %68 = stablehlo.broadcast_in_dim %67, dims = [2] : (tensor<168xf32>) -> tensor<1x1x168xf32>
    %69 = stablehlo.multiply %65, %68 : tensor<1x1x168xf32>
    %70 = stablehlo.add %64, %69 : tensor<1x1x168xf32>
    %71 = stablehlo.broadcast_in_dim %backbone.layers.0.mixer.conv1d.bias, dims = [2] : (tensor<168xf32>) -> tensor<1x1x168xf32>
    %72 = stablehlo.add %70, %71 : tensor<1x1x168xf32>
    %73 = stablehlo.logistic %72 : tensor<1x1x168xf32>
    %74 = stablehlo.multiply %72, %73 : tensor<1x1x168xf32>
    %75 = stablehlo.slice %74 [0:1, 0:1, 0:120] : (tensor<1x1x168xf32>) -> tensor<1x1x120xf32>
    %76 = stablehlo.slice %74 [0:1, 0:1, 120:144] : (tensor<1x1x168xf32>) -> tensor<1x1x24xf32>
    %77 = stablehlo.slice %74 [0:1, 0:1, 144:168] : (tensor<1x1x168xf32>) -> tensor<1x1x24xf32>
    %78 = stablehlo.reshape %75 : (tensor<1x1x120xf32>) -> tensor<1x1x2x3x20xf32>
    %79 = stablehlo.reshape %23 : (tensor<1x1x6xf32>) -> tensor<1x1x2x3xf32>
    %80 = stablehlo.reshape %backbone.layers.0.mixer.dt_bias : (tensor<6xf32>) -> tensor<2x3xf32>
    %81 = stablehlo.broadcast_in_dim %80, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<1x1x2x3xf32>
    %82 = stablehlo.add %79, %81 : tensor<1x1x2x3xf32>
    %83 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x2x3xf32>
    %84 = stablehlo.maximum %82, %83 : tensor<1x1x2x3xf32>
    %85 = stablehlo.abs %82 : tensor<1x1x2x3xf32>
    %86 = stablehlo.negate %85 : tensor<1x1x2x3xf32>
    %87 = stablehlo.exponential %86 : tensor<1x1x2x3xf32>
    %88 = stablehlo.log_plus_one %87 : tensor<1x1x2x3xf32>
    %89 = stablehlo.add %84, %88 : tensor<1x1x2x3xf32>
    %90 = stablehlo.reshape %backbone.layers.0.mixer.A_log : (tensor<6xf32>) -> tensor<2x3xf32>
    %91 = stablehlo.exponential %90 : tensor<2x3xf32>
    %92 = stablehlo.negate %91 : tensor<2x3xf32>
    %93 = stablehlo.reshape %76 : (tensor<1x1x24xf32>) -> tensor<1x1x2x12xf32>
    %94 = stablehlo.reshape %77 : (tensor<1x1x24xf32>) -> tensor<1x1x2x12xf32>
    %95 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %96 = stablehlo.broadcast_in_dim %28, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %97 = stablehlo.add %95, %96 : tensor<1x1xi32>
    %98 = stablehlo.reshape %extent : (tensor<1xi32>) -> tensor<1x1xi32>
    %99 = stablehlo.compare LT, %97, %98 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %100 = stablehlo.reshape %99 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %101 = stablehlo.reshape %100 : (tensor<1x1x1xi1>) -> tensor<1x1x1x1xi1>
    %102 = stablehlo.broadcast_in_dim %101, dims = [0, 1, 2, 3] : (tensor<1x1x1x1xi1>) -> tensor<1x1x2x3xi1>
    %103 = stablehlo.select %102, %89, %83 : (tensor<1x1x2x3xi1>, tensor<1x1x2x3xf32>, tensor<1x1x2x3xf32>) -> tensor<1x1x2x3xf32>
    %104 = stablehlo.reshape %103 : (tensor<1x1x2x3xf32>) -> tensor<1x1x2x3x1xf32>
    %105 = stablehlo.broadcast_in_dim %104, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x3x1xf32>) -> tensor<1x1x2x3x20xf32>
    %106 = stablehlo.multiply %78, %105 : tensor<1x1x2x3x20xf32>
    %107 = stablehlo.broadcast_in_dim %92, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<1x1x2x3xf32>
    %108 = stablehlo.multiply %103, %107 : tensor<1x1x2x3xf32>
    %109 = stablehlo.transpose %108, dims = [0, 2, 3, 1] : (tensor<1x1x2x3xf32>) -> tensor<1x2x3x1xf32>
    %110 = stablehlo.reshape %28 : (tensor<1xi32>) -> tensor<1x1xi32>
    %111 = stablehlo.compare LE, %96, %110 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %112 = stablehlo.reshape %109 : (tensor<1x2x3x1xf32>) -> tensor<1x2x3x1x1xf32>
    %113 = stablehlo.constant dense<0.00000000e0> : tensor<1x2x3x1x1xf32>
    %114 = stablehlo.broadcast_in_dim %111, dims = [3, 4] : (tensor<1x1xi1>) -> tensor<1x2x3x1x1xi1>
    %115 = stablehlo.select %114, %112, %113 : (tensor<1x2x3x1x1xi1>, tensor<1x2x3x1x1xf32>, tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1x1xf32>
    %116 = stablehlo.reduce(%115 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x2x3x1x1xf32>, tensor<f32>) -> tensor<1x2x3x1xf32>
    %117 = stablehlo.reshape %116 : (tensor<1x2x3x1xf32>) -> tensor<1x2x3x1x1xf32>
    %118 = stablehlo.exponential %117 : tensor<1x2x3x1x1xf32>
    %119 = stablehlo.reshape %118 : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1xf32>
    %120 = stablehlo.reshape %111 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %121 = stablehlo.compare GT, %96, %110 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %122 = stablehlo.broadcast_in_dim %121, dims = [1, 2] : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %123 = stablehlo.and %120, %122 : tensor<1x1x1xi1>
    %124 = stablehlo.reshape %112 : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1x1x1xf32>
    %125 = stablehlo.constant dense<0.00000000e0> : tensor<1x2x3x1x1x1xf32>
    %126 = stablehlo.broadcast_in_dim %123, dims = [3, 4, 5] : (tensor<1x1x1xi1>) -> tensor<1x2x3x1x1x1xi1>
    %127 = stablehlo.select %126, %124, %125 : (tensor<1x2x3x1x1x1xi1>, tensor<1x2x3x1x1x1xf32>, tensor<1x2x3x1x1x1xf32>) -> tensor<1x2x3x1x1x1xf32>
    %128 = stablehlo.reduce(%127 init: %3) applies stablehlo.add across dimensions = [5] : (tensor<1x2x3x1x1x1xf32>, tensor<f32>) -> tensor<1x2x3x1x1xf32>
    %129 = stablehlo.reshape %128 : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1x1x1xf32>
    %130 = stablehlo.exponential %129 : tensor<1x2x3x1x1x1xf32>
    %131 = stablehlo.reshape %130 : (tensor<1x2x3x1x1x1xf32>) -> tensor<1x2x3x1x1xf32>
    %132 = stablehlo.select %114, %131, %113 : (tensor<1x2x3x1x1xi1>, tensor<1x2x3x1x1xf32>, tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1x1xf32>
    %133 = stablehlo.dot_general %94, %93, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3] : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x2x1x1xf32>
    %134 = stablehlo.reshape %133 : (tensor<1x2x1x1xf32>) -> tensor<1x2x1x1x1xf32>
    %135 = stablehlo.broadcast_in_dim %134, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x1x1xf32>) -> tensor<1x2x3x1x1xf32>
    %136 = stablehlo.multiply %135, %132 : tensor<1x2x3x1x1xf32>
    %137 = stablehlo.dot_general %136, %106, batching_dims = [0, 1, 2] x [0, 2, 3], contracting_dims = [4] x [1] : (tensor<1x2x3x1x1xf32>, tensor<1x1x2x3x20xf32>) -> tensor<1x2x3x1x20xf32>
    %138 = stablehlo.transpose %137, dims = [0, 3, 1, 2, 4] : (tensor<1x2x3x1x20xf32>) -> tensor<1x1x2x3x20xf32>
    %139 = stablehlo.dot_general %94, %backbone.layers.0.mixer.recurrent, batching_dims = [0, 2] x [0, 1], contracting_dims = [3] x [4] : (tensor<1x1x2x12xf32>, tensor<1x2x3x20x12xf32>) -> tensor<1x2x1x3x20xf32>
    %140 = stablehlo.transpose %139, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x3x20xf32>) -> tensor<1x1x2x3x20xf32>
    %141 = stablehlo.transpose %119, dims = [0, 3, 1, 2] : (tensor<1x2x3x1xf32>) -> tensor<1x1x2x3xf32>
    %142 = stablehlo.reshape %141 : (tensor<1x1x2x3xf32>) -> tensor<1x1x2x3x1xf32>
    %143 = stablehlo.broadcast_in_dim %142, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x3x1xf32>) -> tensor<1x1x2x3x20xf32>
    %144 = stablehlo.multiply %140, %143 : tensor<1x1x2x3x20xf32>
    %145 = stablehlo.add %138, %144 : tensor<1x1x2x3x20xf32>
    %146 = stablehlo.reshape %132 : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1xf32>
    %147 = stablehlo.transpose %146, dims = [0, 3, 1, 2] : (tensor<1x2x3x1xf32>) -> tensor<1x1x2x3xf32>
    %148 = stablehlo.reshape %147 : (tensor<1x1x2x3xf32>) -> tensor<1x1x2x3x1xf32>
    %149 = stablehlo.broadcast_in_dim %148, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x3x1xf32>) -> tensor<1x1x2x3x20xf32>
    %150 = stablehlo.multiply %106, %149 : tensor<1x1x2x3x20xf32>
    %151 = stablehlo.dot_general %150, %93, batching_dims = [0, 2] x [0, 2], contracting_dims = [1] x [1] : (tensor<1x1x2x3x20xf32>, tensor<1x1x2x12xf32>) -> tensor<1x2x3x20x12xf32>
    %152 = stablehlo.reshape %119 : (tensor<1x2x3x1xf32>) -> tensor<1x2x3x1x1xf32>
    %153 = stablehlo.broadcast_in_dim %152, dims = [0, 1, 2, 3, 4] : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x20x12xf32>
    %154 = stablehlo.multiply %backbone.layers.0.mixer.recurrent, %153 : tensor<1x2x3x20x12xf32>
    %155 = stablehlo.add %154, %151 : tensor<1x2x3x20x12xf32>
    %156 = stablehlo.reshape %backbone.layers.0.mixer.D : (tensor<6xf32>) -> tensor<2x3xf32>
    %157 = stablehlo.reshape %156 : (tensor<2x3xf32>) -> tensor<2x3x1xf32>
    %158 = stablehlo.broadcast_in_dim %157, dims = [2, 3, 4] : (tensor<2x3x1xf32>) -> tensor<1x1x2x3x20xf32>
    %159 = stablehlo.multiply %78, %158 : tensor<1x1x2x3x20xf32>
    %160 = stablehlo.add %145, %159 : tensor<1x1x2x3x20xf32>
    %161 = stablehlo.reshape %160 : (tensor<1x1x2x3x20xf32>) -> tensor<1x1x120xf32>
    %162 = stablehlo.logistic %21 : tensor<1x1x120xf32>
    %163 = stablehlo.multiply %21, %162 : tensor<1x1x120xf32>
    %164 = stablehlo.multiply %161, %163 : tensor<1x1x120xf32>
    %165 = stablehlo.reshape %164 : (tensor<1x1x120xf32>) -> tensor<1x1x2x60xf32>
    %166 = stablehlo.multiply %165, %165 : tensor<1x1x2x60xf32>
    %167 = stablehlo.reduce(%166 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x60xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %168 = stablehlo.reshape %167 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %169 = stablehlo.constant dense<1.66666675e-2> : tensor<1x1x2x1xf32>
    %170 = stablehlo.multiply %168, %169 : tensor<1x1x2x1xf32>
    %171 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x2x1xf32>
    %172 = stablehlo.add %170, %171 : tensor<1x1x2x1xf32>
    %173 = stablehlo.rsqrt %172 : tensor<1x1x2x1xf32>
    %174 = stablehlo.broadcast_in_dim %173, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x60xf32>
    %175 = stablehlo.multiply %165, %174 : tensor<1x1x2x60xf32>  // backbone.layers.0.mixer.norm.groups
    %176 = stablehlo.reshape %175 : (tensor<1x1x2x60xf32>) -> tensor<1x1x120xf32>
    %177 = stablehlo.broadcast_in_dim %backbone.layers.0.mixer.norm.weight, dims = [2] : (tensor<120xf32>) -> tensor<1x1x120xf32>
    %178 = stablehlo.multiply %176, %177 : tensor<1x1x120xf32>  // backbone.layers.0.mixer.norm
    %179 = stablehlo.reshape %178 : (tensor<1x1x120xf32>) -> tensor<1x120xf32>
    %180 = stablehlo.dot_general %backbone.layers.0.mixer.out_proj.weight, %179, contracting_dims = [1] x [1] : (tensor<40x120xf32>, tensor<1x120xf32>) -> tensor<40x1xf32>
    %181 = stablehlo.transpose %180, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %182 = stablehlo.reshape %181 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>
    %183 = stablehlo.broadcast_in_dim %backbone.layers.0.mixer.out_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %184 = stablehlo.add %182, %183 : tensor<1x1x40xf32>  // backbone.layers.0.mixer.out_proj
    %185 = stablehlo.add %1, %184 : tensor<1x1x40xf32>  // backbone.layers.0
    %186 = stablehlo.multiply %185, %185 : tensor<1x1x40xf32>
    %187 = stablehlo.reduce(%186 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x40xf32>, tensor<f32>) -> tensor<1x1xf32>
    %188 = stablehlo.reshape %187 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %189 = stablehlo.multiply %188, %6 : tensor<1x1x1xf32>
    %190 = stablehlo.add %189, %8 : tensor<1x1x1xf32>
    %191 = stablehlo.rsqrt %190 : tensor<1x1x1xf32>
    %192 = stablehlo.broadcast_in_dim %191, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x40xf32>
    %193 = stablehlo.multiply %185, %192 : tensor<1x1x40xf32>
    %194 = stablehlo.broadcast_in_dim %backbone.layers.1.norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %195 = stablehlo.multiply %193, %194 : tensor<1x1x40xf32>  // backbone.layers.1.norm
    %196 = stablehlo.reshape %195 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %197 = stablehlo.dot_general %backbone.layers.1.mixer.in_proj.weight, %196, contracting_dims = [1] x [1] : (tensor<294x40xf32>, tensor<1x40xf32>) -> tensor<294x1xf32>
    %198 = stablehlo.transpose %197, dims = [1, 0] : (tensor<294x1xf32>) -> tensor<1x294xf32>
    %199 = stablehlo.reshape %198 : (tensor<1x294xf32>) -> tensor<1x1x294xf32>
    %200 = stablehlo.broadcast_in_dim %backbone.layers.1.mixer.in_proj.bias, dims = [2] : (tensor<294xf32>) -> tensor<1x1x294xf32>
    %201 = stablehlo.add %199, %200 : tensor<1x1x294xf32>  // backbone.layers.1.mixer.in_proj
    %202 = stablehlo.slice %201 [0:1, 0:1, 0:120] : (tensor<1x1x294xf32>) -> tensor<1x1x120xf32>
    %203 = stablehlo.slice %201 [0:1, 0:1, 120:288] : (tensor<1x1x294xf32>) -> tensor<1x1x168xf32>
    %204 = stablehlo.slice %201 [0:1, 0:1, 288:294] : (tensor<1x1x294xf32>) -> tensor<1x1x6xf32>
    %205 = stablehlo.concatenate %backbone.layers.1.mixer.conv1d.history, %203, dim = 1 : (tensor<1x4x168xf32>, tensor<1x1x168xf32>) -> tensor<1x5x168xf32>
    %206 = stablehlo.reshape %205 : (tensor<1x5x168xf32>) -> tensor<5x168xf32>
    %207 = "stablehlo.gather"(%206, %38) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 168>}> : (tensor<5x168xf32>, tensor<4x1xi32>) -> tensor<4x168xf32>
    %208 = stablehlo.reshape %207 : (tensor<4x168xf32>) -> tensor<1x4x168xf32>
    %209 = stablehlo.reshape %backbone.layers.1.mixer.conv1d.weight : (tensor<168x1x5xf32>) -> tensor<168x5xf32>
    %210 = stablehlo.slice %205 [0:1, 0:1, 0:168] : (tensor<1x5x168xf32>) -> tensor<1x1x168xf32>
    %211 = stablehlo.slice %209 [0:168, 0:1] : (tensor<168x5xf32>) -> tensor<168x1xf32>
    %212 = stablehlo.reshape %211 : (tensor<168x1xf32>) -> tensor<168xf32>
    %213 = stablehlo.broadcast_in_dim %212, dims = [2] : (tensor<168xf32>) -> tensor<1x1x168xf32>
    %214 = stablehlo.multiply %210, %213 : tensor<1x1x168xf32>
    %215 = stablehlo.slice %205 [0:1, 1:2, 0:168] : (tensor<1x5x168xf32>) -> tensor<1x1x168xf32>
    %216 = stablehlo.slice %209 [0:168, 1:2] : (tensor<168x5xf32>) -> tensor<168x1xf32>
    %217 = stablehlo.reshape %216 : (tensor<168x1xf32>) -> tensor<168xf32>
    %218 = stablehlo.broadcast_in_dim %217, dims = [2] : (tensor<168xf32>) -> tensor<1x1x168xf32>
    %219 = stablehlo.multiply %215, %218 : tensor<1x1x168xf32>
    %220 = stablehlo.add %214, %219 : tensor<1x1x168xf32>
    %221 = stablehlo.slice %205 [0:1, 2:3, 0:168] : (tensor<1x5x168xf32>) -> tensor<1x1x168xf32>
    %222 = stablehlo.slice %209 [0:168, 2:3] : (tensor<168x5xf32>) -> tensor<168x1xf32>
    %223 = stablehlo.reshape %222 : (tensor<168x1xf32>) -> tensor<168xf32>
    %224 = stablehlo.broadcast_in_dim %223, dims = [2] : (tensor<168xf32>) -> tensor<1x1x168xf32>
    %225 = stablehlo.multiply %221, %224 : tensor<1x1x168xf32>
    %226 = stablehlo.add %220, %225 : tensor<1x1x168xf32>
    %227 = stablehlo.slice %205 [0:1, 3:4, 0:168] : (tensor<1x5x168xf32>) -> tensor<1x1x168xf32>
    %228 = stablehlo.slice %209 [0:168, 3:4] : (tensor<168x5xf32>) -> tensor<168x1xf32>
    %229 = stablehlo.reshape %228 : (tensor<168x1xf32>) -> tensor<168xf32>
    %230 = stablehlo.broadcast_in_dim %229, dims = [2] : (tensor<168xf32>) -> tensor<1x1x168xf32>
    %231 = stablehlo.multiply %227, %230 : tensor<1x1x168xf32>
    %232 = stablehlo.add %226, %231 : tensor<1x1x168xf32>
    %233 = stablehlo.slice %205 [0:1, 4:5, 0:168] : (tensor<1x5x168xf32>) -> tensor<1x1x168xf32>
    %234 = stablehlo.slice %209 [0:168, 4:5] : (tensor<168x5xf32>) -> tensor<168x1xf32>
    %235 = stablehlo.reshape %234 : (tensor<168x1xf32>) -> tensor<168xf32>
    %236 = stablehlo.broadcast_in_dim %235, dims = [2] : (tensor<168xf32>) -> tensor<1x1x168xf32>
    %237 = stablehlo.multiply %233, %236 : tensor<1x1x168xf32>
    %238 = stablehlo.add %232, %237 : tensor<1x1x168xf32>
    %239 = stablehlo.broadcast_in_dim %backbone.layers.1.mixer.conv1d.bias, dims = [2] : (tensor<168xf32>) -> tensor<1x1x168xf32>
    %240 = stablehlo.add %238, %239 : tensor<1x1x168xf32>
    %241 = stablehlo.logistic %240 : tensor<1x1x168xf32>
    %242 = stablehlo.multiply %240, %241 : tensor<1x1x168xf32>
    %243 = stablehlo.slice %242 [0:1, 0:1, 0:120] : (tensor<1x1x168xf32>) -> tensor<1x1x120xf32>
    %244 = stablehlo.slice %242 [0:1, 0:1, 120:144] : (tensor<1x1x168xf32>) -> tensor<1x1x24xf32>
    %245 = stablehlo.slice %242 [0:1, 0:1, 144:168] : (tensor<1x1x168xf32>) -> tensor<1x1x24xf32>
    %246 = stablehlo.reshape %243 : (tensor<1x1x120xf32>) -> tensor<1x1x2x3x20xf32>
    %247 = stablehlo.reshape %204 : (tensor<1x1x6xf32>) -> tensor<1x1x2x3xf32>
    %248 = stablehlo.reshape %backbone.layers.1.mixer.dt_bias : (tensor<6xf32>) -> tensor<2x3xf32>
    %249 = stablehlo.broadcast_in_dim %248, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<1x1x2x3xf32>
    %250 = stablehlo.add %247, %249 : tensor<1x1x2x3xf32>
    %251 = stablehlo.maximum %250, %83 : tensor<1x1x2x3xf32>
    %252 = stablehlo.abs %250 : tensor<1x1x2x3xf32>
    %253 = stablehlo.negate %252 : tensor<1x1x2x3xf32>
    %254 = stablehlo.exponential %253 : tensor<1x1x2x3xf32>
    %255 = stablehlo.log_plus_one %254 : tensor<1x1x2x3xf32>
    %256 = stablehlo.add %251, %255 : tensor<1x1x2x3xf32>
    %257 = stablehlo.reshape %backbone.layers.1.mixer.A_log : (tensor<6xf32>) -> tensor<2x3xf32>
    %258 = stablehlo.exponential %257 : tensor<2x3xf32>
    %259 = stablehlo.negate %258 : tensor<2x3xf32>
    %260 = stablehlo.reshape %244 : (tensor<1x1x24xf32>) -> tensor<1x1x2x12xf32>
    %261 = stablehlo.reshape %245 : (tensor<1x1x24xf32>) -> tensor<1x1x2x12xf32>
    %262 = stablehlo.select %102, %256, %83 : (tensor<1x1x2x3xi1>, tensor<1x1x2x3xf32>, tensor<1x1x2x3xf32>) -> tensor<1x1x2x3xf32>
    %263 = stablehlo.reshape %262 : (tensor<1x1x2x3xf32>) -> tensor<1x1x2x3x1xf32>
    %264 = stablehlo.broadcast_in_dim %263, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x3x1xf32>) -> tensor<1x1x2x3x20xf32>
    %265 = stablehlo.multiply %246, %264 : tensor<1x1x2x3x20xf32>
    %266 = stablehlo.broadcast_in_dim %259, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<1x1x2x3xf32>
    %267 = stablehlo.multiply %262, %266 : tensor<1x1x2x3xf32>
    %268 = stablehlo.transpose %267, dims = [0, 2, 3, 1] : (tensor<1x1x2x3xf32>) -> tensor<1x2x3x1xf32>
    %269 = stablehlo.reshape %268 : (tensor<1x2x3x1xf32>) -> tensor<1x2x3x1x1xf32>
    %270 = stablehlo.select %114, %269, %113 : (tensor<1x2x3x1x1xi1>, tensor<1x2x3x1x1xf32>, tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1x1xf32>
    %271 = stablehlo.reduce(%270 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x2x3x1x1xf32>, tensor<f32>) -> tensor<1x2x3x1xf32>
    %272 = stablehlo.reshape %271 : (tensor<1x2x3x1xf32>) -> tensor<1x2x3x1x1xf32>
    %273 = stablehlo.exponential %272 : tensor<1x2x3x1x1xf32>
    %274 = stablehlo.reshape %273 : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1xf32>
    %275 = stablehlo.reshape %269 : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1x1x1xf32>
    %276 = stablehlo.select %126, %275, %125 : (tensor<1x2x3x1x1x1xi1>, tensor<1x2x3x1x1x1xf32>, tensor<1x2x3x1x1x1xf32>) -> tensor<1x2x3x1x1x1xf32>
    %277 = stablehlo.reduce(%276 init: %3) applies stablehlo.add across dimensions = [5] : (tensor<1x2x3x1x1x1xf32>, tensor<f32>) -> tensor<1x2x3x1x1xf32>
    %278 = stablehlo.reshape %277 : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1x1x1xf32>
    %279 = stablehlo.exponential %278 : tensor<1x2x3x1x1x1xf32>
    %280 = stablehlo.reshape %279 : (tensor<1x2x3x1x1x1xf32>) -> tensor<1x2x3x1x1xf32>
    %281 = stablehlo.select %114, %280, %113 : (tensor<1x2x3x1x1xi1>, tensor<1x2x3x1x1xf32>, tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1x1xf32>
    %282 = stablehlo.dot_general %261, %260, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3] : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x2x1x1xf32>
    %283 = stablehlo.reshape %282 : (tensor<1x2x1x1xf32>) -> tensor<1x2x1x1x1xf32>
    %284 = stablehlo.broadcast_in_dim %283, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x1x1xf32>) -> tensor<1x2x3x1x1xf32>
    %285 = stablehlo.multiply %284, %281 : tensor<1x2x3x1x1xf32>
    %286 = stablehlo.dot_general %285, %265, batching_dims = [0, 1, 2] x [0, 2, 3], contracting_dims = [4] x [1] : (tensor<1x2x3x1x1xf32>, tensor<1x1x2x3x20xf32>) -> tensor<1x2x3x1x20xf32>
    %287 = stablehlo.transpose %286, dims = [0, 3, 1, 2, 4] : (tensor<1x2x3x1x20xf32>) -> tensor<1x1x2x3x20xf32>
    %288 = stablehlo.dot_general %261, %backbone.layers.1.mixer.recurrent, batching_dims = [0, 2] x [0, 1], contracting_dims = [3] x [4] : (tensor<1x1x2x12xf32>, tensor<1x2x3x20x12xf32>) -> tensor<1x2x1x3x20xf32>
    %289 = stablehlo.transpose %288, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x3x20xf32>) -> tensor<1x1x2x3x20xf32>
    %290 = stablehlo.transpose %274, dims = [0, 3, 1, 2] : (tensor<1x2x3x1xf32>) -> tensor<1x1x2x3xf32>
    %291 = stablehlo.reshape %290 : (tensor<1x1x2x3xf32>) -> tensor<1x1x2x3x1xf32>
    %292 = stablehlo.broadcast_in_dim %291, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x3x1xf32>) -> tensor<1x1x2x3x20xf32>
    %293 = stablehlo.multiply %289, %292 : tensor<1x1x2x3x20xf32>
    %294 = stablehlo.add %287, %293 : tensor<1x1x2x3x20xf32>
    %295 = stablehlo.reshape %281 : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1xf32>
    %296 = stablehlo.transpose %295, dims = [0, 3, 1, 2] : (tensor<1x2x3x1xf32>) -> tensor<1x1x2x3xf32>
    %297 = stablehlo.reshape %296 : (tensor<1x1x2x3xf32>) -> tensor<1x1x2x3x1xf32>
    %298 = stablehlo.broadcast_in_dim %297, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x3x1xf32>) -> tensor<1x1x2x3x20xf32>
    %299 = stablehlo.multiply %265, %298 : tensor<1x1x2x3x20xf32>
    %300 = stablehlo.dot_general %299, %260, batching_dims = [0, 2] x [0, 2], contracting_dims = [1] x [1] : (tensor<1x1x2x3x20xf32>, tensor<1x1x2x12xf32>) -> tensor<1x2x3x20x12xf32>
    %301 = stablehlo.reshape %274 : (tensor<1x2x3x1xf32>) -> tensor<1x2x3x1x1xf32>
    %302 = stablehlo.broadcast_in_dim %301, dims = [0, 1, 2, 3, 4] : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x20x12xf32>
    %303 = stablehlo.multiply %backbone.layers.1.mixer.recurrent, %302 : tensor<1x2x3x20x12xf32>
    %304 = stablehlo.add %303, %300 : tensor<1x2x3x20x12xf32>
    %305 = stablehlo.reshape %backbone.layers.1.mixer.D : (tensor<6xf32>) -> tensor<2x3xf32>
    %306 = stablehlo.reshape %305 : (tensor<2x3xf32>) -> tensor<2x3x1xf32>
    %307 = stablehlo.broadcast_in_dim %306, dims = [2, 3, 4] : (tensor<2x3x1xf32>) -> tensor<1x1x2x3x20xf32>
    %308 = stablehlo.multiply %246, %307 : tensor<1x1x2x3x20xf32>
    %309 = stablehlo.add %294, %308 : tensor<1x1x2x3x20xf32>
    %310 = stablehlo.reshape %309 : (tensor<1x1x2x3x20xf32>) -> tensor<1x1x120xf32>
    %311 = stablehlo.logistic %202 : tensor<1x1x120xf32>
    %312 = stablehlo.multiply %202, %311 : tensor<1x1x120xf32>
    %313 = stablehlo.multiply %310, %312 : tensor<1x1x120xf32>
    %314 = stablehlo.reshape %313 : (tensor<1x1x120xf32>) -> tensor<1x1x2x60xf32>
    %315 = stablehlo.multiply %314, %314 : tensor<1x1x2x60xf32>
    %316 = stablehlo.reduce(%315 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x60xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %317 = stablehlo.reshape %316 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %318 = stablehlo.multiply %317, %169 : tensor<1x1x2x1xf32>
    %319 = stablehlo.add %318, %171 : tensor<1x1x2x1xf32>
    %320 = stablehlo.rsqrt %319 : tensor<1x1x2x1xf32>
    %321 = stablehlo.broadcast_in_dim %320, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x60xf32>
    %322 = stablehlo.multiply %314, %321 : tensor<1x1x2x60xf32>  // backbone.layers.1.mixer.norm.groups
    %323 = stablehlo.reshape %322 : (tensor<1x1x2x60xf32>) -> tensor<1x1x120xf32>
    %324 = stablehlo.broadcast_in_dim %backbone.layers.1.mixer.norm.weight, dims = [2] : (tensor<120xf32>) -> tensor<1x1x120xf32>
    %325 = stablehlo.multiply %323, %324 : tensor<1x1x120xf32>  // backbone.layers.1.mixer.norm
    %326 = stablehlo.reshape %325 : (tensor<1x1x120xf32>) -> tensor<1x120xf32>
    %327 = stablehlo.dot_general %backbone.layers.1.mixer.out_proj.weight, %326, contracting_dims = [1] x [1] : (tensor<40x120xf32>, tensor<1x120xf32>) -> tensor<40x1xf32>
    %328 = stablehlo.transpose %327, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %329 = stablehlo.reshape %328 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>
    %330 = stablehlo.broadcast_in_dim %backbone.layers.1.mixer.out_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %331 = stablehlo.add %329, %330 : tensor<1x1x40xf32>  // backbone.layers.1.mixer.out_proj
    %332 = stablehlo.add %185, %331 : tensor<1x1x40xf32>  // backbone.layers.1
    %333 = stablehlo.multiply %332, %332 : tensor<1x1x40xf32>
    %334 = stablehlo.reduce(%333 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x40xf32>, tensor<f32>) -> tensor<1x1xf32>
    %335 = stablehlo.reshape %334 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %336 = stablehlo.multiply %335, %6 : tensor<1x1x1xf32>
    %337 = stablehlo.add %336, %8 : tensor<1x1x1xf32>
    %338 = stablehlo.rsqrt %337 : tensor<1x1x1xf32>
    %339 = stablehlo.broadcast_in_dim %338, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x40xf32>
    %340 = stablehlo.multiply %332, %339 : tensor<1x1x40xf32>
    %341 = stablehlo.broadcast_in_dim %backbone.norm_f.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %342 = stablehlo.multiply %340, %341 : tensor<1x1x40xf32>  // backbone.norm_f
    %343 = stablehlo.reshape %342 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %344 = stablehlo.dot_general %lm_head.weight, %343, contracting_dims = [1] x [1] : (tensor<311x40xf32>, tensor<1x40xf32>) -> tensor<311x1xf32>
    %345 = stablehlo.transpose %344, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %346 = stablehlo.reshape %345 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %346, %40, %155, %208, %304 : tensor<1x1x311xf32>, tensor<1x4x168xf32>, tensor<1x2x3x20x12xf32>, tensor<1x4x168xf32>, tensor<1x2x3x20x12xf32>
  }
}
