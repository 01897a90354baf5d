module {
  func.func @main(
    %backbone.embeddings.weight: tensor<311x40xf32>,
    %tokens: tensor<1x16xi32>,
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
  ) -> (tensor<1x16x311xf32>, tensor<1x4x168xf32>, tensor<1x2x3x20x12xf32>, tensor<1x4x168xf32>, tensor<1x2x3x20x12xf32>) {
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
    %17 = stablehlo.dot_general %16, %backbone.layers.0.mixer.in_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<294x40xf32>) -> tensor<16x294xf32>
    %18 = stablehlo.reshape %17 : (tensor<16x294xf32>) -> tensor<1x16x294xf32>
    %19 = stablehlo.broadcast_in_dim %backbone.layers.0.mixer.in_proj.bias, dims = [2] : (tensor<294xf32>) -> tensor<1x16x294xf32>
    %20 = stablehlo.add %18, %19 : tensor<1x16x294xf32>  // backbone.layers.0.mixer.in_proj
    %21 = stablehlo.slice %20 [0:1, 0:16, 0:120] : (tensor<1x16x294xf32>) -> tensor<1x16x120xf32>
    %22 = stablehlo.slice %20 [0:1, 0:16, 120:288] : (tensor<1x16x294xf32>) -> tensor<1x16x168xf32>
    %23 = stablehlo.slice %20 [0:1, 0:16, 288:294] : (tensor<1x16x294xf32>) -> tensor<1x16x6xf32>
    %24 = stablehlo.concatenate %backbone.layers.0.mixer.conv1d.history, %22, dim = 1 : (tensor<1x4x168xf32>, tensor<1x16x168xf32>) -> tensor<1x20x168xf32>
    %25 = stablehlo.subtract %extent, %start : tensor<1xi32>
    %26 = stablehlo.constant dense<16> : tensor<1xi32>
    %27 = stablehlo.minimum %25, %26 : tensor<1xi32>
    %28 = stablehlo.iota dim = 0 : tensor<1xi32>
    %29 = stablehlo.constant dense<20> : tensor<1xi32>
    %30 = stablehlo.multiply %28, %29 : tensor<1xi32>
    %31 = stablehlo.add %30, %27 : tensor<1xi32>
    %32 = stablehlo.reshape %24 : (tensor<1x20x168xf32>) -> tensor<20x168xf32>
    %33 = stablehlo.reshape %31 : (tensor<1xi32>) -> tensor<1x1xi32>
    %34 = stablehlo.iota dim = 0 : tensor<4xi32>
    %35 = stablehlo.broadcast_in_dim %33, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x4xi32>
    %36 = stablehlo.broadcast_in_dim %34, dims = [1] : (tensor<4xi32>) -> tensor<1x4xi32>
    %37 = stablehlo.add %35, %36 : tensor<1x4xi32>
    %38 = stablehlo.reshape %37 : (tensor<1x4xi32>) -> tensor<4x1xi32>
    %39 = "stablehlo.gather"(%32, %38) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 168>}> : (tensor<20x168xf32>, tensor<4x1xi32>) -> tensor<4x168xf32>
    %40 = stablehlo.reshape %39 : (tensor<4x168xf32>) -> tensor<1x4x168xf32>
    %41 = stablehlo.reshape %backbone.layers.0.mixer.conv1d.weight : (tensor<168x1x5xf32>) -> tensor<168x5xf32>
    %42 = stablehlo.slice %24 [0:1, 0:16, 0:168] : (tensor<1x20x168xf32>) -> tensor<1x16x168xf32>
    %43 = stablehlo.slice %41 [0:168, 0:1] : (tensor<168x5xf32>) -> tensor<168x1xf32>
    %44 = stablehlo.reshape %43 : (tensor<168x1xf32>) -> tensor<168xf32>
    %45 = stablehlo.broadcast_in_dim %44, dims = [2] : (tensor<168xf32>) -> tensor<1x16x168xf32>
    %46 = stablehlo.multiply %42, %45 : tensor<1x16x168xf32>
    %47 = stablehlo.slice %24 [0:1, 1:17, 0:168] : (tensor<1x20x168xf32>) -> tensor<1x16x168xf32>
    %48 = stablehlo.slice %41 [0:168, 1:2] : (tensor<168x5xf32>) -> tensor<168x1xf32>
    %49 = stablehlo.reshape %48 : (tensor<168x1xf32>) -> tensor<168xf32>
    %50 = stablehlo.broadcast_in_dim %49, dims = [2] : (tensor<168xf32>) -> tensor<1x16x168xf32>
    %51 = stablehlo.multiply %47, %50 : tensor<1x16x168xf32>
    %52 = stablehlo.add %46, %51 : tensor<1x16x168xf32>
    %53 = stablehlo.slice %24 [0:1, 2:18, 0:168] : (tensor<1x20x168xf32>) -> tensor<1x16x168xf32>
    %54 = stablehlo.slice %41 [0:168, 2:3] : (tensor<168x5xf32>) -> tensor<168x1xf32>
    %55 = stablehlo.reshape %54 : (tensor<168x1xf32>) -> tensor<168xf32>
    %56 = stablehlo.broadcast_in_dim %55, dims = [2] : (tensor<168xf32>) -> tensor<1x16x168xf32>
    %57 = stablehlo.multiply %53, %56 : tensor<1x16x168xf32>
    %58 = stablehlo.add %52, %57 : tensor<1x16x168xf32>
    %59 = stablehlo.slice %24 [0:1, 3:19, 0:168] : (tensor<1x20x168xf32>) -> tensor<1x16x168xf32>
    %60 = stablehlo.slice %41 [0:168, 3:4] : (tensor<168x5xf32>) -> tensor<168x1xf32>
    %61 = stablehlo.reshape %60 : (tensor<168x1xf32>) -> tensor<168xf32>
    %62 = stablehlo.broadcast_in_dim %61, dims = [2] : (tensor<168xf32>) -> tensor<1x16x168xf32>
    %63 = stablehlo.multiply %59, %62 : tensor<1x16x168xf32>
    %64 = stablehlo.add %58, %63 : tensor<1x16x168xf32>
    %65 = stablehlo.slice %24 [0:1, 4:20, 0:168] : (tensor<1x20x168xf32>) -> tensor<1x16x168xf32>
    %66 = stablehlo.slice %41 [0:168, 4:5] : (tensor<168x5xf32>) -> tensor<168x1xf32>
    %67 = stablehlo.reshape %66 : (tensor<168x1xf32>) -> tensor<168xf32>
    %68 = stablehlo.broadcast_in_dim %67, dims = [2] : (tensor<168xf32>) -> tensor<1x16x168xf32>
    %69 = stablehlo.multiply %65, %68 : tensor<1x16x168xf32>
    %70 = stablehlo.add %64, %69 : tensor<1x16x168xf32>
    %71 = stablehlo.broadcast_in_dim %backbone.layers.0.mixer.conv1d.bias, dims = [2] : (tensor<168xf32>) -> tensor<1x16x168xf32>
    %72 = stablehlo.add %70, %71 : tensor<1x16x168xf32>
    %73 = stablehlo.logistic %72 : tensor<1x16x168xf32>
    %74 = stablehlo.multiply %72, %73 : tensor<1x16x168xf32>
    %75 = stablehlo.slice %74 [0:1, 0:16, 0:120] : (tensor<1x16x168xf32>) -> tensor<1x16x120xf32>
    %76 = stablehlo.slice %74 [0:1, 0:16, 120:144] : (tensor<1x16x168xf32>) -> tensor<1x16x24xf32>
    %77 = stablehlo.slice %74 [0:1, 0:16, 144:168] : (tensor<1x16x168xf32>) -> tensor<1x16x24xf32>
    %78 = stablehlo.reshape %75 : (tensor<1x16x120xf32>) -> tensor<1x16x2x3x20xf32>
    %79 = stablehlo.reshape %23 : (tensor<1x16x6xf32>) -> tensor<1x16x2x3xf32>
    %80 = stablehlo.reshape %backbone.layers.0.mixer.dt_bias : (tensor<6xf32>) -> tensor<2x3xf32>
    %81 = stablehlo.broadcast_in_dim %80, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<1x16x2x3xf32>
    %82 = stablehlo.add %79, %81 : tensor<1x16x2x3xf32>
    %83 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x2x3xf32>
    %84 = stablehlo.maximum %82, %83 : tensor<1x16x2x3xf32>
    %85 = stablehlo.abs %82 : tensor<1x16x2x3xf32>
    %86 = stablehlo.negate %85 : tensor<1x16x2x3xf32>
    %87 = stablehlo.exponential %86 : tensor<1x16x2x3xf32>
    %88 = stablehlo.log_plus_one %87 : tensor<1x16x2x3xf32>
    %89 = stablehlo.add %84, %88 : tensor<1x16x2x3xf32>
    %90 = stablehlo.reshape %backbone.layers.0.mixer.A_log : (tensor<6xf32>) -> tensor<2x3xf32>
    %91 = stablehlo.exponential %90 : tensor<2x3xf32>
    %92 = stablehlo.negate %91 : tensor<2x3xf32>
    %93 = stablehlo.reshape %76 : (tensor<1x16x24xf32>) -> tensor<1x16x2x12xf32>
    %94 = stablehlo.reshape %77 : (tensor<1x16x24xf32>) -> tensor<1x16x2x12xf32>
    %95 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %96 = stablehlo.iota dim = 0 : tensor<16xi32>
    %97 = stablehlo.broadcast_in_dim %95, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %98 = stablehlo.broadcast_in_dim %96, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %99 = stablehlo.add %97, %98 : tensor<1x16xi32>
    %100 = stablehlo.reshape %extent : (tensor<1xi32>) -> tensor<1x1xi32>
    %101 = stablehlo.broadcast_in_dim %100, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %102 = stablehlo.compare LT, %99, %101 : (tensor<1x16xi32>, tensor<1x16xi32>) -> tensor<1x16xi1>
    %103 = stablehlo.reshape %102 : (tensor<1x16xi1>) -> tensor<1x16x1xi1>
    %104 = stablehlo.reshape %103 : (tensor<1x16x1xi1>) -> tensor<1x16x1x1xi1>
    %105 = stablehlo.broadcast_in_dim %104, dims = [0, 1, 2, 3] : (tensor<1x16x1x1xi1>) -> tensor<1x16x2x3xi1>
    %106 = stablehlo.select %105, %89, %83 : (tensor<1x16x2x3xi1>, tensor<1x16x2x3xf32>, tensor<1x16x2x3xf32>) -> tensor<1x16x2x3xf32>
    %107 = stablehlo.reshape %106 : (tensor<1x16x2x3xf32>) -> tensor<1x16x2x3x1xf32>
    %108 = stablehlo.broadcast_in_dim %107, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x3x1xf32>) -> tensor<1x16x2x3x20xf32>
    %109 = stablehlo.multiply %78, %108 : tensor<1x16x2x3x20xf32>
    %110 = stablehlo.broadcast_in_dim %92, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<1x16x2x3xf32>
    %111 = stablehlo.multiply %106, %110 : tensor<1x16x2x3xf32>
    %112 = stablehlo.transpose %111, dims = [0, 2, 3, 1] : (tensor<1x16x2x3xf32>) -> tensor<1x2x3x16xf32>
    %113 = stablehlo.reshape %96 : (tensor<16xi32>) -> tensor<16x1xi32>
    %114 = stablehlo.broadcast_in_dim %96, dims = [1] : (tensor<16xi32>) -> tensor<16x16xi32>
    %115 = stablehlo.broadcast_in_dim %113, dims = [0, 1] : (tensor<16x1xi32>) -> tensor<16x16xi32>
    %116 = stablehlo.compare LE, %114, %115 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %117 = stablehlo.reshape %112 : (tensor<1x2x3x16xf32>) -> tensor<1x2x3x1x16xf32>
    %118 = stablehlo.broadcast_in_dim %117, dims = [0, 1, 2, 3, 4] : (tensor<1x2x3x1x16xf32>) -> tensor<1x2x3x16x16xf32>
    %119 = stablehlo.constant dense<0.00000000e0> : tensor<1x2x3x16x16xf32>
    %120 = stablehlo.broadcast_in_dim %116, dims = [3, 4] : (tensor<16x16xi1>) -> tensor<1x2x3x16x16xi1>
    %121 = stablehlo.select %120, %118, %119 : (tensor<1x2x3x16x16xi1>, tensor<1x2x3x16x16xf32>, tensor<1x2x3x16x16xf32>) -> tensor<1x2x3x16x16xf32>
    %122 = stablehlo.reduce(%121 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x3x16x16xf32>, tensor<f32>) -> tensor<1x2x3x16xf32>
    %123 = stablehlo.reshape %122 : (tensor<1x2x3x16xf32>) -> tensor<1x2x3x16x1xf32>
    %124 = stablehlo.exponential %123 : tensor<1x2x3x16x1xf32>
    %125 = stablehlo.reshape %124 : (tensor<1x2x3x16x1xf32>) -> tensor<1x2x3x16xf32>
    %126 = stablehlo.reshape %116 : (tensor<16x16xi1>) -> tensor<16x1x16xi1>
    %127 = stablehlo.compare GT, %114, %115 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %128 = stablehlo.broadcast_in_dim %126, dims = [0, 1, 2] : (tensor<16x1x16xi1>) -> tensor<16x16x16xi1>
    %129 = stablehlo.broadcast_in_dim %127, dims = [1, 2] : (tensor<16x16xi1>) -> tensor<16x16x16xi1>
    %130 = stablehlo.and %128, %129 : tensor<16x16x16xi1>
    %131 = stablehlo.reshape %117 : (tensor<1x2x3x1x16xf32>) -> tensor<1x2x3x1x1x16xf32>
    %132 = stablehlo.broadcast_in_dim %131, dims = [0, 1, 2, 3, 4, 5] : (tensor<1x2x3x1x1x16xf32>) -> tensor<1x2x3x16x16x16xf32>
    %133 = stablehlo.constant dense<0.00000000e0> : tensor<1x2x3x16x16x16xf32>
    %134 = stablehlo.broadcast_in_dim %130, dims = [3, 4, 5] : (tensor<16x16x16xi1>) -> tensor<1x2x3x16x16x16xi1>
    %135 = stablehlo.select %134, %132, %133 : (tensor<1x2x3x16x16x16xi1>, tensor<1x2x3x16x16x16xf32>, tensor<1x2x3x16x16x16xf32>) -> tensor<1x2x3x16x16x16xf32>
    %136 = stablehlo.reduce(%135 init: %4) applies stablehlo.add across dimensions = [5] : (tensor<1x2x3x16x16x16xf32>, tensor<f32>) -> tensor<1x2x3x16x16xf32>
    %137 = stablehlo.reshape %136 : (tensor<1x2x3x16x16xf32>) -> tensor<1x2x3x16x16x1xf32>
    %138 = stablehlo.exponential %137 : tensor<1x2x3x16x16x1xf32>
    %139 = stablehlo.reshape %138 : (tensor<1x2x3x16x16x1xf32>) -> tensor<1x2x3x16x16xf32>
    %140 = stablehlo.select %120, %139, %119 : (tensor<1x2x3x16x16xi1>, tensor<1x2x3x16x16xf32>, tensor<1x2x3x16x16xf32>) -> tensor<1x2x3x16x16xf32>
    %141 = stablehlo.dot_general %94, %93, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3] : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x2x16x16xf32>
    %142 = stablehlo.reshape %141 : (tensor<1x2x16x16xf32>) -> tensor<1x2x1x16x16xf32>
    %143 = stablehlo.broadcast_in_dim %142, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x16x16xf32>) -> tensor<1x2x3x16x16xf32>
    %144 = stablehlo.multiply %143, %140 : tensor<1x2x3x16x16xf32>
    %145 = stablehlo.dot_general %144, %109, batching_dims = [0, 1, 2] x [0, 2, 3], contracting_dims = [4] x [1] : (tensor<1x2x3x16x16xf32>, tensor<1x16x2x3x20xf32>) -> tensor<1x2x3x16x20xf32>
    %146 = stablehlo.transpose %145, dims = [0, 3, 1, 2, 4] : (tensor<1x2x3x16x20xf32>) -> tensor<1x16x2x3x20xf32>
    %147 = stablehlo.dot_general %94, %backbone.layers.0.mixer.recurrent, batching_dims = [0, 2] x [0, 1], contracting_dims = [3] x [4] : (tensor<1x16x2x12xf32>, tensor<1x2x3x20x12xf32>) -> tensor<1x2x16x3x20xf32>
    %148 = stablehlo.transpose %147, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x3x20xf32>) -> tensor<1x16x2x3x20xf32>
    %149 = stablehlo.transpose %125, dims = [0, 3, 1, 2] : (tensor<1x2x3x16xf32>) -> tensor<1x16x2x3xf32>
    %150 = stablehlo.reshape %149 : (tensor<1x16x2x3xf32>) -> tensor<1x16x2x3x1xf32>
    %151 = stablehlo.broadcast_in_dim %150, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x3x1xf32>) -> tensor<1x16x2x3x20xf32>
    %152 = stablehlo.multiply %148, %151 : tensor<1x16x2x3x20xf32>
    %153 = stablehlo.add %146, %152 : tensor<1x16x2x3x20xf32>
    %154 = stablehlo.slice %140 [0:1, 0:2, 0:3, 15:16, 0:16] : (tensor<1x2x3x16x16xf32>) -> tensor<1x2x3x1x16xf32>
    %155 = stablehlo.reshape %154 : (tensor<1x2x3x1x16xf32>) -> tensor<1x2x3x16xf32>
    %156 = stablehlo.transpose %155, dims = [0, 3, 1, 2] : (tensor<1x2x3x16xf32>) -> tensor<1x16x2x3xf32>
    %157 = stablehlo.reshape %156 : (tensor<1x16x2x3xf32>) -> tensor<1x16x2x3x1xf32>
    %158 = stablehlo.broadcast_in_dim %157, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x3x1xf32>) -> tensor<1x16x2x3x20xf32>
    %159 = stablehlo.multiply %109, %158 : tensor<1x16x2x3x20xf32>
    %160 = stablehlo.dot_general %159, %93, batching_dims = [0, 2] x [0, 2], contracting_dims = [1] x [1] : (tensor<1x16x2x3x20xf32>, tensor<1x16x2x12xf32>) -> tensor<1x2x3x20x12xf32>
    %161 = stablehlo.slice %125 [0:1, 0:2, 0:3, 15:16] : (tensor<1x2x3x16xf32>) -> tensor<1x2x3x1xf32>
    %162 = stablehlo.reshape %161 : (tensor<1x2x3x1xf32>) -> tensor<1x2x3x1x1xf32>
    %163 = stablehlo.broadcast_in_dim %162, dims = [0, 1, 2, 3, 4] : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x20x12xf32>
    %164 = stablehlo.multiply %backbone.layers.0.mixer.recurrent, %163 : tensor<1x2x3x20x12xf32>
    %165 = stablehlo.add %164, %160 : tensor<1x2x3x20x12xf32>
    %166 = stablehlo.reshape %backbone.layers.0.mixer.D : (tensor<6xf32>) -> tensor<2x3xf32>
    %167 = stablehlo.reshape %166 : (tensor<2x3xf32>) -> tensor<2x3x1xf32>
    %168 = stablehlo.broadcast_in_dim %167, dims = [2, 3, 4] : (tensor<2x3x1xf32>) -> tensor<1x16x2x3x20xf32>
    %169 = stablehlo.multiply %78, %168 : tensor<1x16x2x3x20xf32>
    %170 = stablehlo.add %153, %169 : tensor<1x16x2x3x20xf32>
    %171 = stablehlo.reshape %170 : (tensor<1x16x2x3x20xf32>) -> tensor<1x16x120xf32>
    %172 = stablehlo.logistic %21 : tensor<1x16x120xf32>
    %173 = stablehlo.multiply %21, %172 : tensor<1x16x120xf32>
    %174 = stablehlo.multiply %171, %173 : tensor<1x16x120xf32>
    %175 = stablehlo.reshape %174 : (tensor<1x16x120xf32>) -> tensor<1x16x2x60xf32>
    %176 = stablehlo.multiply %175, %175 : tensor<1x16x2x60xf32>
    %177 = stablehlo.reduce(%176 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x60xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %178 = stablehlo.reshape %177 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %179 = stablehlo.constant dense<1.66666675e-2> : tensor<1x16x2x1xf32>
    %180 = stablehlo.multiply %178, %179 : tensor<1x16x2x1xf32>
    %181 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x2x1xf32>
    %182 = stablehlo.add %180, %181 : tensor<1x16x2x1xf32>
    %183 = stablehlo.rsqrt %182 : tensor<1x16x2x1xf32>
    %184 = stablehlo.broadcast_in_dim %183, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x60xf32>
    %185 = stablehlo.multiply %175, %184 : tensor<1x16x2x60xf32>  // backbone.layers.0.mixer.norm.groups
    %186 = stablehlo.reshape %185 : (tensor<1x16x2x60xf32>) -> tensor<1x16x120xf32>
    %187 = stablehlo.broadcast_in_dim %backbone.layers.0.mixer.norm.weight, dims = [2] : (tensor<120xf32>) -> tensor<1x16x120xf32>
    %188 = stablehlo.multiply %186, %187 : tensor<1x16x120xf32>  // backbone.layers.0.mixer.norm
    %189 = stablehlo.reshape %188 : (tensor<1x16x120xf32>) -> tensor<16x120xf32>
    %190 = stablehlo.dot_general %189, %backbone.layers.0.mixer.out_proj.weight, contracting_dims = [1] x [1] : (tensor<16x120xf32>, tensor<40x120xf32>) -> tensor<16x40xf32>
    %191 = stablehlo.reshape %190 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %192 = stablehlo.broadcast_in_dim %backbone.layers.0.mixer.out_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %193 = stablehlo.add %191, %192 : tensor<1x16x40xf32>  // backbone.layers.0.mixer.out_proj
    %194 = stablehlo.add %2, %193 : tensor<1x16x40xf32>  // backbone.layers.0
    %195 = stablehlo.multiply %194, %194 : tensor<1x16x40xf32>
    %196 = stablehlo.reduce(%195 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x40xf32>, tensor<f32>) -> tensor<1x16xf32>
    %197 = stablehlo.reshape %196 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %198 = stablehlo.multiply %197, %7 : tensor<1x16x1xf32>
    %199 = stablehlo.add %198, %9 : tensor<1x16x1xf32>
    %200 = stablehlo.rsqrt %199 : tensor<1x16x1xf32>
    %201 = stablehlo.broadcast_in_dim %200, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x40xf32>
    %202 = stablehlo.multiply %194, %201 : tensor<1x16x40xf32>
    %203 = stablehlo.broadcast_in_dim %backbone.layers.1.norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %204 = stablehlo.multiply %202, %203 : tensor<1x16x40xf32>  // backbone.layers.1.norm
    %205 = stablehlo.reshape %204 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %206 = stablehlo.dot_general %205, %backbone.layers.1.mixer.in_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<294x40xf32>) -> tensor<16x294xf32>
    %207 = stablehlo.reshape %206 : (tensor<16x294xf32>) -> tensor<1x16x294xf32>
    %208 = stablehlo.broadcast_in_dim %backbone.layers.1.mixer.in_proj.bias, dims = [2] : (tensor<294xf32>) -> tensor<1x16x294xf32>
    %209 = stablehlo.add %207, %208 : tensor<1x16x294xf32>  // backbone.layers.1.mixer.in_proj
    %210 = stablehlo.slice %209 [0:1, 0:16, 0:120] : (tensor<1x16x294xf32>) -> tensor<1x16x120xf32>
    %211 = stablehlo.slice %209 [0:1, 0:16, 120:288] : (tensor<1x16x294xf32>) -> tensor<1x16x168xf32>
    %212 = stablehlo.slice %209 [0:1, 0:16, 288:294] : (tensor<1x16x294xf32>) -> tensor<1x16x6xf32>
    %213 = stablehlo.concatenate %backbone.layers.1.mixer.conv1d.history, %211, dim = 1 : (tensor<1x4x168xf32>, tensor<1x16x168xf32>) -> tensor<1x20x168xf32>
    %214 = stablehlo.reshape %213 : (tensor<1x20x168xf32>) -> tensor<20x168xf32>
    %215 = "stablehlo.gather"(%214, %38) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 168>}> : (tensor<20x168xf32>, tensor<4x1xi32>) -> tensor<4x168xf32>
    %216 = stablehlo.reshape %215 : (tensor<4x168xf32>) -> tensor<1x4x168xf32>
    %217 = stablehlo.reshape %backbone.layers.1.mixer.conv1d.weight : (tensor<168x1x5xf32>) -> tensor<168x5xf32>
    %218 = stablehlo.slice %213 [0:1, 0:16, 0:168] : (tensor<1x20x168xf32>) -> tensor<1x16x168xf32>
    %219 = stablehlo.slice %217 [0:168, 0:1] : (tensor<168x5xf32>) -> tensor<168x1xf32>
    %220 = stablehlo.reshape %219 : (tensor<168x1xf32>) -> tensor<168xf32>
    %221 = stablehlo.broadcast_in_dim %220, dims = [2] : (tensor<168xf32>) -> tensor<1x16x168xf32>
    %222 = stablehlo.multiply %218, %221 : tensor<1x16x168xf32>
    %223 = stablehlo.slice %213 [0:1, 1:17, 0:168] : (tensor<1x20x168xf32>) -> tensor<1x16x168xf32>
    %224 = stablehlo.slice %217 [0:168, 1:2] : (tensor<168x5xf32>) -> tensor<168x1xf32>
    %225 = stablehlo.reshape %224 : (tensor<168x1xf32>) -> tensor<168xf32>
    %226 = stablehlo.broadcast_in_dim %225, dims = [2] : (tensor<168xf32>) -> tensor<1x16x168xf32>
    %227 = stablehlo.multiply %223, %226 : tensor<1x16x168xf32>
    %228 = stablehlo.add %222, %227 : tensor<1x16x168xf32>
    %229 = stablehlo.slice %213 [0:1, 2:18, 0:168] : (tensor<1x20x168xf32>) -> tensor<1x16x168xf32>
    %230 = stablehlo.slice %217 [0:168, 2:3] : (tensor<168x5xf32>) -> tensor<168x1xf32>
    %231 = stablehlo.reshape %230 : (tensor<168x1xf32>) -> tensor<168xf32>
    %232 = stablehlo.broadcast_in_dim %231, dims = [2] : (tensor<168xf32>) -> tensor<1x16x168xf32>
    %233 = stablehlo.multiply %229, %232 : tensor<1x16x168xf32>
    %234 = stablehlo.add %228, %233 : tensor<1x16x168xf32>
    %235 = stablehlo.slice %213 [0:1, 3:19, 0:168] : (tensor<1x20x168xf32>) -> tensor<1x16x168xf32>
    %236 = stablehlo.slice %217 [0:168, 3:4] : (tensor<168x5xf32>) -> tensor<168x1xf32>
    %237 = stablehlo.reshape %236 : (tensor<168x1xf32>) -> tensor<168xf32>
    %238 = stablehlo.broadcast_in_dim %237, dims = [2] : (tensor<168xf32>) -> tensor<1x16x168xf32>
    %239 = stablehlo.multiply %235, %238 : tensor<1x16x168xf32>
    %240 = stablehlo.add %234, %239 : tensor<1x16x168xf32>
    %241 = stablehlo.slice %213 [0:1, 4:20, 0:168] : (tensor<1x20x168xf32>) -> tensor<1x16x168xf32>
    %242 = stablehlo.slice %217 [0:168, 4:5] : (tensor<168x5xf32>) -> tensor<168x1xf32>
    %243 = stablehlo.reshape %242 : (tensor<168x1xf32>) -> tensor<168xf32>
    %244 = stablehlo.broadcast_in_dim %243, dims = [2] : (tensor<168xf32>) -> tensor<1x16x168xf32>
    %245 = stablehlo.multiply %241, %244 : tensor<1x16x168xf32>
    %246 = stablehlo.add %240, %245 : tensor<1x16x168xf32>
    %247 = stablehlo.broadcast_in_dim %backbone.layers.1.mixer.conv1d.bias, dims = [2] : (tensor<168xf32>) -> tensor<1x16x168xf32>
    %248 = stablehlo.add %246, %247 : tensor<1x16x168xf32>
    %249 = stablehlo.logistic %248 : tensor<1x16x168xf32>
    %250 = stablehlo.multiply %248, %249 : tensor<1x16x168xf32>
    %251 = stablehlo.slice %250 [0:1, 0:16, 0:120] : (tensor<1x16x168xf32>) -> tensor<1x16x120xf32>
    %252 = stablehlo.slice %250 [0:1, 0:16, 120:144] : (tensor<1x16x168xf32>) -> tensor<1x16x24xf32>
    %253 = stablehlo.slice %250 [0:1, 0:16, 144:168] : (tensor<1x16x168xf32>) -> tensor<1x16x24xf32>
    %254 = stablehlo.reshape %251 : (tensor<1x16x120xf32>) -> tensor<1x16x2x3x20xf32>
    %255 = stablehlo.reshape %212 : (tensor<1x16x6xf32>) -> tensor<1x16x2x3xf32>
    %256 = stablehlo.reshape %backbone.layers.1.mixer.dt_bias : (tensor<6xf32>) -> tensor<2x3xf32>
    %257 = stablehlo.broadcast_in_dim %256, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<1x16x2x3xf32>
    %258 = stablehlo.add %255, %257 : tensor<1x16x2x3xf32>
    %259 = stablehlo.maximum %258, %83 : tensor<1x16x2x3xf32>
    %260 = stablehlo.abs %258 : tensor<1x16x2x3xf32>
    %261 = stablehlo.negate %260 : tensor<1x16x2x3xf32>
    %262 = stablehlo.exponential %261 : tensor<1x16x2x3xf32>
    %263 = stablehlo.log_plus_one %262 : tensor<1x16x2x3xf32>
    %264 = stablehlo.add %259, %263 : tensor<1x16x2x3xf32>
    %265 = stablehlo.reshape %backbone.layers.1.mixer.A_log : (tensor<6xf32>) -> tensor<2x3xf32>
    %266 = stablehlo.exponential %265 : tensor<2x3xf32>
    %267 = stablehlo.negate %266 : tensor<2x3xf32>
    %268 = stablehlo.reshape %252 : (tensor<1x16x24xf32>) -> tensor<1x16x2x12xf32>
    %269 = stablehlo.reshape %253 : (tensor<1x16x24xf32>) -> tensor<1x16x2x12xf32>
    %270 = stablehlo.select %105, %264, %83 : (tensor<1x16x2x3xi1>, tensor<1x16x2x3xf32>, tensor<1x16x2x3xf32>) -> tensor<1x16x2x3xf32>
    %271 = stablehlo.reshape %270 : (tensor<1x16x2x3xf32>) -> tensor<1x16x2x3x1xf32>
    %272 = stablehlo.broadcast_in_dim %271, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x3x1xf32>) -> tensor<1x16x2x3x20xf32>
    %273 = stablehlo.multiply %254, %272 : tensor<1x16x2x3x20xf32>
    %274 = stablehlo.broadcast_in_dim %267, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<1x16x2x3xf32>
    %275 = stablehlo.multiply %270, %274 : tensor<1x16x2x3xf32>
    %276 = stablehlo.transpose %275, dims = [0, 2, 3, 1] : (tensor<1x16x2x3xf32>) -> tensor<1x2x3x16xf32>
    %277 = stablehlo.reshape %276 : (tensor<1x2x3x16xf32>) -> tensor<1x2x3x1x16xf32>
    %278 = stablehlo.broadcast_in_dim %277, dims = [0, 1, 2, 3, 4] : (tensor<1x2x3x1x16xf32>) -> tensor<1x2x3x16x16xf32>
    %279 = stablehlo.select %120, %278, %119 : (tensor<1x2x3x16x16xi1>, tensor<1x2x3x16x16xf32>, tensor<1x2x3x16x16xf32>) -> tensor<1x2x3x16x16xf32>
    %280 = stablehlo.reduce(%279 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x3x16x16xf32>, tensor<f32>) -> tensor<1x2x3x16xf32>
    %281 = stablehlo.reshape %280 : (tensor<1x2x3x16xf32>) -> tensor<1x2x3x16x1xf32>
    %282 = stablehlo.exponential %281 : tensor<1x2x3x16x1xf32>
    %283 = stablehlo.reshape %282 : (tensor<1x2x3x16x1xf32>) -> tensor<1x2x3x16xf32>
    %284 = stablehlo.reshape %277 : (tensor<1x2x3x1x16xf32>) -> tensor<1x2x3x1x1x16xf32>
    %285 = stablehlo.broadcast_in_dim %284, dims = [0, 1, 2, 3, 4, 5] : (tensor<1x2x3x1x1x16xf32>) -> tensor<1x2x3x16x16x16xf32>
    %286 = stablehlo.select %134, %285, %133 : (tensor<1x2x3x16x16x16xi1>, tensor<1x2x3x16x16x16xf32>, tensor<1x2x3x16x16x16xf32>) -> tensor<1x2x3x16x16x16xf32>
    %287 = stablehlo.reduce(%286 init: %4) applies stablehlo.add across dimensions = [5] : (tensor<1x2x3x16x16x16xf32>, tensor<f32>) -> tensor<1x2x3x16x16xf32>
    %288 = stablehlo.reshape %287 : (tensor<1x2x3x16x16xf32>) -> tensor<1x2x3x16x16x1xf32>
    %289 = stablehlo.exponential %288 : tensor<1x2x3x16x16x1xf32>
    %290 = stablehlo.reshape %289 : (tensor<1x2x3x16x16x1xf32>) -> tensor<1x2x3x16x16xf32>
    %291 = stablehlo.select %120, %290, %119 : (tensor<1x2x3x16x16xi1>, tensor<1x2x3x16x16xf32>, tensor<1x2x3x16x16xf32>) -> tensor<1x2x3x16x16xf32>
    %292 = stablehlo.dot_general %269, %268, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3] : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x2x16x16xf32>
    %293 = stablehlo.reshape %292 : (tensor<1x2x16x16xf32>) -> tensor<1x2x1x16x16xf32>
    %294 = stablehlo.broadcast_in_dim %293, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x16x16xf32>) -> tensor<1x2x3x16x16xf32>
    %295 = stablehlo.multiply %294, %291 : tensor<1x2x3x16x16xf32>
    %296 = stablehlo.dot_general %295, %273, batching_dims = [0, 1, 2] x [0, 2, 3], contracting_dims = [4] x [1] : (tensor<1x2x3x16x16xf32>, tensor<1x16x2x3x20xf32>) -> tensor<1x2x3x16x20xf32>
    %297 = stablehlo.transpose %296, dims = [0, 3, 1, 2, 4] : (tensor<1x2x3x16x20xf32>) -> tensor<1x16x2x3x20xf32>
    %298 = stablehlo.dot_general %269, %backbone.layers.1.mixer.recurrent, batching_dims = [0, 2] x [0, 1], contracting_dims = [3] x [4] : (tensor<1x16x2x12xf32>, tensor<1x2x3x20x12xf32>) -> tensor<1x2x16x3x20xf32>
    %299 = stablehlo.transpose %298, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x3x20xf32>) -> tensor<1x16x2x3x20xf32>
    %300 = stablehlo.transpose %283, dims = [0, 3, 1, 2] : (tensor<1x2x3x16xf32>) -> tensor<1x16x2x3xf32>
    %301 = stablehlo.reshape %300 : (tensor<1x16x2x3xf32>) -> tensor<1x16x2x3x1xf32>
    %302 = stablehlo.broadcast_in_dim %301, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x3x1xf32>) -> tensor<1x16x2x3x20xf32>
    %303 = stablehlo.multiply %299, %302 : tensor<1x16x2x3x20xf32>
    %304 = stablehlo.add %297, %303 : tensor<1x16x2x3x20xf32>
    %305 = stablehlo.slice %291 [0:1, 0:2, 0:3, 15:16, 0:16] : (tensor<1x2x3x16x16xf32>) -> tensor<1x2x3x1x16xf32>
    %306 = stablehlo.reshape %305 : (tensor<1x2x3x1x16xf32>) -> tensor<1x2x3x16xf32>
    %307 = stablehlo.transpose %306, dims = [0, 3, 1, 2] : (tensor<1x2x3x16xf32>) -> tensor<1x16x2x3xf32>
    %308 = stablehlo.reshape %307 : (tensor<1x16x2x3xf32>) -> tensor<1x16x2x3x1xf32>
    %309 = stablehlo.broadcast_in_dim %308, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x3x1xf32>) -> tensor<1x16x2x3x20xf32>
    %310 = stablehlo.multiply %273, %309 : tensor<1x16x2x3x20xf32>
    %311 = stablehlo.dot_general %310, %268, batching_dims = [0, 2] x [0, 2], contracting_dims = [1] x [1] : (tensor<1x16x2x3x20xf32>, tensor<1x16x2x12xf32>) -> tensor<1x2x3x20x12xf32>
    %312 = stablehlo.slice %283 [0:1, 0:2, 0:3, 15:16] : (tensor<1x2x3x16xf32>) -> tensor<1x2x3x1xf32>
    %313 = stablehlo.reshape %312 : (tensor<1x2x3x1xf32>) -> tensor<1x2x3x1x1xf32>
    %314 = stablehlo.broadcast_in_dim %313, dims = [0, 1, 2, 3, 4] : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x20x12xf32>
    %315 = stablehlo.multiply %backbone.layers.1.mixer.recurrent, %314 : tensor<1x2x3x20x12xf32>
    %316 = stablehlo.add %315, %311 : tensor<1x2x3x20x12xf32>
    %317 = stablehlo.reshape %backbone.layers.1.mixer.D : (tensor<6xf32>) -> tensor<2x3xf32>
    %318 = stablehlo.reshape %317 : (tensor<2x3xf32>) -> tensor<2x3x1xf32>
    %319 = stablehlo.broadcast_in_dim %318, dims = [2, 3, 4] : (tensor<2x3x1xf32>) -> tensor<1x16x2x3x20xf32>
    %320 = stablehlo.multiply %254, %319 : tensor<1x16x2x3x20xf32>
    %321 = stablehlo.add %304, %320 : tensor<1x16x2x3x20xf32>
    %322 = stablehlo.reshape %321 : (tensor<1x16x2x3x20xf32>) -> tensor<1x16x120xf32>
    %323 = stablehlo.logistic %210 : tensor<1x16x120xf32>
    %324 = stablehlo.multiply %210, %323 : tensor<1x16x120xf32>
    %325 = stablehlo.multiply %322, %324 : tensor<1x16x120xf32>
    %326 = stablehlo.reshape %325 : (tensor<1x16x120xf32>) -> tensor<1x16x2x60xf32>
    %327 = stablehlo.multiply %326, %326 : tensor<1x16x2x60xf32>
    %328 = stablehlo.reduce(%327 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x60xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %329 = stablehlo.reshape %328 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %330 = stablehlo.multiply %329, %179 : tensor<1x16x2x1xf32>
    %331 = stablehlo.add %330, %181 : tensor<1x16x2x1xf32>
    %332 = stablehlo.rsqrt %331 : tensor<1x16x2x1xf32>
    %333 = stablehlo.broadcast_in_dim %332, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x60xf32>
    %334 = stablehlo.multiply %326, %333 : tensor<1x16x2x60xf32>  // backbone.layers.1.mixer.norm.groups
    %335 = stablehlo.reshape %334 : (tensor<1x16x2x60xf32>) -> tensor<1x16x120xf32>
    %336 = stablehlo.broadcast_in_dim %backbone.layers.1.mixer.norm.weight, dims = [2] : (tensor<120xf32>) -> tensor<1x16x120xf32>
    %337 = stablehlo.multiply %335, %336 : tensor<1x16x120xf32>  // backbone.layers.1.mixer.norm
    %338 = stablehlo.reshape %337 : (tensor<1x16x120xf32>) -> tensor<16x120xf32>
    %339 = stablehlo.dot_general %338, %backbone.layers.1.mixer.out_proj.weight, contracting_dims = [1] x [1] : (tensor<16x120xf32>, tensor<40x120xf32>) -> tensor<16x40xf32>
    %340 = stablehlo.reshape %339 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %341 = stablehlo.broadcast_in_dim %backbone.layers.1.mixer.out_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %342 = stablehlo.add %340, %341 : tensor<1x16x40xf32>  // backbone.layers.1.mixer.out_proj
    %343 = stablehlo.add %194, %342 : tensor<1x16x40xf32>  // backbone.layers.1
    %344 = stablehlo.multiply %343, %343 : tensor<1x16x40xf32>
    %345 = stablehlo.reduce(%344 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x40xf32>, tensor<f32>) -> tensor<1x16xf32>
    %346 = stablehlo.reshape %345 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %347 = stablehlo.multiply %346, %7 : tensor<1x16x1xf32>
    %348 = stablehlo.add %347, %9 : tensor<1x16x1xf32>
    %349 = stablehlo.rsqrt %348 : tensor<1x16x1xf32>
    %350 = stablehlo.broadcast_in_dim %349, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x40xf32>
    %351 = stablehlo.multiply %343, %350 : tensor<1x16x40xf32>
    %352 = stablehlo.broadcast_in_dim %backbone.norm_f.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %353 = stablehlo.multiply %351, %352 : tensor<1x16x40xf32>  // backbone.norm_f
    %354 = stablehlo.reshape %353 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %355 = stablehlo.dot_general %354, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<311x40xf32>) -> tensor<16x311xf32>
    %356 = stablehlo.reshape %355 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %356, %40, %165, %216, %316 : tensor<1x16x311xf32>, tensor<1x4x168xf32>, tensor<1x2x3x20x12xf32>, tensor<1x4x168xf32>, tensor<1x2x3x20x12xf32>
  }
}
