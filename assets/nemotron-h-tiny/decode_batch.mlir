module {
  func.func @main(
    %model.embeddings.weight: tensor<311x40xf32>,
    %tokens: tensor<4x1xi32>,
    %model.layers.0.norm.weight: tensor<40xf32>,
    %model.layers.0.mixer.in_proj.weight: tensor<246x40xf32>,
    %model.layers.0.mixer.in_proj.bias: tensor<246xf32>,
    %model.layers.0.mixer.conv1d.history: tensor<4x2x144xf32>,
    %extent: tensor<4xi32>,
    %start: tensor<4xi32>,
    %model.layers.0.mixer.conv1d.weight: tensor<144x1x3xf32>,
    %model.layers.0.mixer.conv1d.bias: tensor<144xf32>,
    %model.layers.0.mixer.dt_bias: tensor<6xf32>,
    %model.layers.0.mixer.A_log: tensor<6xf32>,
    %model.layers.0.mixer.recurrent: tensor<4x2x3x16x12xf32>,
    %model.layers.0.mixer.D: tensor<6xf32>,
    %model.layers.0.mixer.norm.weight: tensor<96xf32>,
    %model.layers.0.mixer.out_proj.weight: tensor<40x96xf32>,
    %model.layers.0.mixer.out_proj.bias: tensor<40xf32>,
    %model.layers.1.norm.weight: tensor<40xf32>,
    %model.layers.1.mixer.q_proj.weight: tensor<56x40xf32>,
    %model.layers.1.mixer.k_proj.weight: tensor<28x40xf32>,
    %model.layers.1.mixer.v_proj.weight: tensor<28x40xf32>,
    %model.layers.1.mixer.keys: tensor<4x2x14x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.mixer.values: tensor<4x2x256x14xf32> {iree.abi.output = 4 : index},
    %model.layers.1.mixer.o_proj.weight: tensor<40x56xf32>,
    %model.layers.2.norm.weight: tensor<40xf32>,
    %model.layers.2.mixer.gate.weight: tensor<9x40xf32>,
    %model.layers.2.mixer.gate.e_score_correction_bias: tensor<9xf32>,
    %model.layers.2.mixer.fc1_latent_proj.weight: tensor<28x40xf32>,
    %model.layers.2.mixer.fc1_latent_proj.bias: tensor<28xf32>,
    %model.layers.2.mixer.experts.up_proj: tensor<9x20x28xf32>,
    %model.layers.2.mixer.experts.down_proj: tensor<9x28x20xf32>,
    %model.layers.2.mixer.fc2_latent_proj.weight: tensor<40x28xf32>,
    %model.layers.2.mixer.fc2_latent_proj.bias: tensor<40xf32>,
    %model.layers.2.mixer.shared_experts.up_proj.weight: tensor<52x40xf32>,
    %model.layers.2.mixer.shared_experts.up_proj.bias: tensor<52xf32>,
    %model.layers.2.mixer.shared_experts.down_proj.weight: tensor<40x52xf32>,
    %model.layers.2.mixer.shared_experts.down_proj.bias: tensor<40xf32>,
    %model.layers.3.norm.weight: tensor<40xf32>,
    %model.layers.3.mixer.up_proj.weight: tensor<72x40xf32>,
    %model.layers.3.mixer.up_proj.bias: tensor<72xf32>,
    %model.layers.3.mixer.down_proj.weight: tensor<40x72xf32>,
    %model.layers.3.mixer.down_proj.bias: tensor<40xf32>,
    %model.norm_f.weight: tensor<40xf32>,
    %lm_head.weight: tensor<311x40xf32>
  ) -> (tensor<4x1x311xf32>, tensor<4x2x144xf32>, tensor<4x2x3x16x12xf32>, tensor<4x2x14x256xf32>, tensor<4x2x256x14xf32>) {
    %0 = "stablehlo.gather"(%model.embeddings.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 40>}> : (tensor<311x40xf32>, tensor<4x1xi32>) -> tensor<4x40xf32>
    %1 = stablehlo.reshape %0 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>  // model.embeddings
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
    %13 = stablehlo.broadcast_in_dim %model.layers.0.norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %14 = stablehlo.multiply %12, %13 : tensor<4x1x40xf32>  // model.layers.0.norm
    %15 = stablehlo.reshape %14 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %16 = stablehlo.dot_general %15, %model.layers.0.mixer.in_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<246x40xf32>) -> tensor<4x246xf32>
    %17 = stablehlo.reshape %16 : (tensor<4x246xf32>) -> tensor<4x1x246xf32>
    %18 = stablehlo.broadcast_in_dim %model.layers.0.mixer.in_proj.bias, dims = [2] : (tensor<246xf32>) -> tensor<4x1x246xf32>
    %19 = stablehlo.add %17, %18 : tensor<4x1x246xf32>  // model.layers.0.mixer.in_proj
    %20 = stablehlo.slice %19 [0:4, 0:1, 0:96] : (tensor<4x1x246xf32>) -> tensor<4x1x96xf32>
    %21 = stablehlo.slice %19 [0:4, 0:1, 96:240] : (tensor<4x1x246xf32>) -> tensor<4x1x144xf32>
    %22 = stablehlo.slice %19 [0:4, 0:1, 240:246] : (tensor<4x1x246xf32>) -> tensor<4x1x6xf32>
    %23 = stablehlo.concatenate %model.layers.0.mixer.conv1d.history, %21, dim = 1 : (tensor<4x2x144xf32>, tensor<4x1x144xf32>) -> tensor<4x3x144xf32>
    %24 = stablehlo.subtract %extent, %start : tensor<4xi32>
    %25 = stablehlo.constant dense<1> : tensor<4xi32>
    %26 = stablehlo.minimum %24, %25 : tensor<4xi32>
    %27 = stablehlo.iota dim = 0 : tensor<4xi32>
    %28 = stablehlo.constant dense<3> : tensor<4xi32>
    %29 = stablehlo.multiply %27, %28 : tensor<4xi32>
    %30 = stablehlo.add %29, %26 : tensor<4xi32>
    %31 = stablehlo.reshape %23 : (tensor<4x3x144xf32>) -> tensor<12x144xf32>
    %32 = stablehlo.reshape %30 : (tensor<4xi32>) -> tensor<4x1xi32>
    %33 = stablehlo.iota dim = 0 : tensor<2xi32>
    %34 = stablehlo.broadcast_in_dim %32, dims = [0, 1] : (tensor<4x1xi32>) -> tensor<4x2xi32>
    %35 = stablehlo.broadcast_in_dim %33, dims = [1] : (tensor<2xi32>) -> tensor<4x2xi32>
    %36 = stablehlo.add %34, %35 : tensor<4x2xi32>
    %37 = stablehlo.reshape %36 : (tensor<4x2xi32>) -> tensor<8x1xi32>
    %38 = "stablehlo.gather"(%31, %37) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 144>}> : (tensor<12x144xf32>, tensor<8x1xi32>) -> tensor<8x144xf32>
    %39 = stablehlo.reshape %38 : (tensor<8x144xf32>) -> tensor<4x2x144xf32>
    %40 = stablehlo.reshape %model.layers.0.mixer.conv1d.weight : (tensor<144x1x3xf32>) -> tensor<144x3xf32>
    %41 = stablehlo.slice %23 [0:4, 0:1, 0:144] : (tensor<4x3x144xf32>) -> tensor<4x1x144xf32>
    %42 = stablehlo.slice %40 [0:144, 0:1] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %43 = stablehlo.reshape %42 : (tensor<144x1xf32>) -> tensor<144xf32>
    %44 = stablehlo.broadcast_in_dim %43, dims = [2] : (tensor<144xf32>) -> tensor<4x1x144xf32>
    %45 = stablehlo.multiply %41, %44 : tensor<4x1x144xf32>
    %46 = stablehlo.slice %23 [0:4, 1:2, 0:144] : (tensor<4x3x144xf32>) -> tensor<4x1x144xf32>
    %47 = stablehlo.slice %40 [0:144, 1:2] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %48 = stablehlo.reshape %47 : (tensor<144x1xf32>) -> tensor<144xf32>
    %49 = stablehlo.broadcast_in_dim %48, dims = [2] : (tensor<144xf32>) -> tensor<4x1x144xf32>
    %50 = stablehlo.multiply %46, %49 : tensor<4x1x144xf32>
    %51 = stablehlo.add %45, %50 : tensor<4x1x144xf32>
    %52 = stablehlo.slice %23 [0:4, 2:3, 0:144] : (tensor<4x3x144xf32>) -> tensor<4x1x144xf32>
    %53 = stablehlo.slice %40 [0:144, 2:3] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %54 = stablehlo.reshape %53 : (tensor<144x1xf32>) -> tensor<144xf32>
    %55 = stablehlo.broadcast_in_dim %54, dims = [2] : (tensor<144xf32>) -> tensor<4x1x144xf32>
    %56 = stablehlo.multiply %52, %55 : tensor<4x1x144xf32>
    %57 = stablehlo.add %51, %56 : tensor<4x1x144xf32>
    %58 = stablehlo.broadcast_in_dim %model.layers.0.mixer.conv1d.bias, dims = [2] : (tensor<144xf32>) -> tensor<4x1x144xf32>
    %59 = stablehlo.add %57, %58 : tensor<4x1x144xf32>
    %60 = stablehlo.logistic %59 : tensor<4x1x144xf32>
    %61 = stablehlo.multiply %59, %60 : tensor<4x1x144xf32>
    %62 = stablehlo.slice %61 [0:4, 0:1, 0:96] : (tensor<4x1x144xf32>) -> tensor<4x1x96xf32>
    %63 = stablehlo.slice %61 [0:4, 0:1, 96:120] : (tensor<4x1x144xf32>) -> tensor<4x1x24xf32>
    %64 = stablehlo.slice %61 [0:4, 0:1, 120:144] : (tensor<4x1x144xf32>) -> tensor<4x1x24xf32>
    %65 = stablehlo.reshape %62 : (tensor<4x1x96xf32>) -> tensor<4x1x2x3x16xf32>
    %66 = stablehlo.reshape %22 : (tensor<4x1x6xf32>) -> tensor<4x1x2x3xf32>
    %67 = stablehlo.reshape %model.layers.0.mixer.dt_bias : (tensor<6xf32>) -> tensor<2x3xf32>
    %68 = stablehlo.broadcast_in_dim %67, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<4x1x2x3xf32>
    %69 = stablehlo.add %66, %68 : tensor<4x1x2x3xf32>
    %70 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x2x3xf32>
    %71 = stablehlo.maximum %69, %70 : tensor<4x1x2x3xf32>
    %72 = stablehlo.abs %69 : tensor<4x1x2x3xf32>
    %73 = stablehlo.negate %72 : tensor<4x1x2x3xf32>
    %74 = stablehlo.exponential %73 : tensor<4x1x2x3xf32>
    %75 = stablehlo.log_plus_one %74 : tensor<4x1x2x3xf32>
    %76 = stablehlo.add %71, %75 : tensor<4x1x2x3xf32>
    %77 = stablehlo.reshape %model.layers.0.mixer.A_log : (tensor<6xf32>) -> tensor<2x3xf32>
    %78 = stablehlo.exponential %77 : tensor<2x3xf32>
    %79 = stablehlo.negate %78 : tensor<2x3xf32>
    %80 = stablehlo.reshape %63 : (tensor<4x1x24xf32>) -> tensor<4x1x2x12xf32>
    %81 = stablehlo.reshape %64 : (tensor<4x1x24xf32>) -> tensor<4x1x2x12xf32>
    %82 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %83 = stablehlo.iota dim = 0 : tensor<1xi32>
    %84 = stablehlo.broadcast_in_dim %83, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %85 = stablehlo.add %82, %84 : tensor<4x1xi32>
    %86 = stablehlo.reshape %extent : (tensor<4xi32>) -> tensor<4x1xi32>
    %87 = stablehlo.compare LT, %85, %86 : (tensor<4x1xi32>, tensor<4x1xi32>) -> tensor<4x1xi1>
    %88 = stablehlo.reshape %87 : (tensor<4x1xi1>) -> tensor<4x1x1xi1>
    %89 = stablehlo.reshape %88 : (tensor<4x1x1xi1>) -> tensor<4x1x1x1xi1>
    %90 = stablehlo.broadcast_in_dim %89, dims = [0, 1, 2, 3] : (tensor<4x1x1x1xi1>) -> tensor<4x1x2x3xi1>
    %91 = stablehlo.select %90, %76, %70 : (tensor<4x1x2x3xi1>, tensor<4x1x2x3xf32>, tensor<4x1x2x3xf32>) -> tensor<4x1x2x3xf32>
    %92 = stablehlo.reshape %91 : (tensor<4x1x2x3xf32>) -> tensor<4x1x2x3x1xf32>
    %93 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x3x1xf32>) -> tensor<4x1x2x3x16xf32>
    %94 = stablehlo.multiply %65, %93 : tensor<4x1x2x3x16xf32>
    %95 = stablehlo.broadcast_in_dim %79, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<4x1x2x3xf32>
    %96 = stablehlo.multiply %91, %95 : tensor<4x1x2x3xf32>
    %97 = stablehlo.transpose %96, dims = [0, 2, 3, 1] : (tensor<4x1x2x3xf32>) -> tensor<4x2x3x1xf32>
    %98 = stablehlo.reshape %83 : (tensor<1xi32>) -> tensor<1x1xi32>
    %99 = stablehlo.broadcast_in_dim %83, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %100 = stablehlo.compare LE, %99, %98 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %101 = stablehlo.reshape %97 : (tensor<4x2x3x1xf32>) -> tensor<4x2x3x1x1xf32>
    %102 = stablehlo.constant dense<0.00000000e0> : tensor<4x2x3x1x1xf32>
    %103 = stablehlo.broadcast_in_dim %100, dims = [3, 4] : (tensor<1x1xi1>) -> tensor<4x2x3x1x1xi1>
    %104 = stablehlo.select %103, %101, %102 : (tensor<4x2x3x1x1xi1>, tensor<4x2x3x1x1xf32>, tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1x1xf32>
    %105 = stablehlo.reduce(%104 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x2x3x1x1xf32>, tensor<f32>) -> tensor<4x2x3x1xf32>
    %106 = stablehlo.reshape %105 : (tensor<4x2x3x1xf32>) -> tensor<4x2x3x1x1xf32>
    %107 = stablehlo.exponential %106 : tensor<4x2x3x1x1xf32>
    %108 = stablehlo.reshape %107 : (tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1xf32>
    %109 = stablehlo.reshape %100 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %110 = stablehlo.compare GT, %99, %98 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %111 = stablehlo.broadcast_in_dim %110, dims = [1, 2] : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %112 = stablehlo.and %109, %111 : tensor<1x1x1xi1>
    %113 = stablehlo.reshape %101 : (tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1x1x1xf32>
    %114 = stablehlo.constant dense<0.00000000e0> : tensor<4x2x3x1x1x1xf32>
    %115 = stablehlo.broadcast_in_dim %112, dims = [3, 4, 5] : (tensor<1x1x1xi1>) -> tensor<4x2x3x1x1x1xi1>
    %116 = stablehlo.select %115, %113, %114 : (tensor<4x2x3x1x1x1xi1>, tensor<4x2x3x1x1x1xf32>, tensor<4x2x3x1x1x1xf32>) -> tensor<4x2x3x1x1x1xf32>
    %117 = stablehlo.reduce(%116 init: %3) applies stablehlo.add across dimensions = [5] : (tensor<4x2x3x1x1x1xf32>, tensor<f32>) -> tensor<4x2x3x1x1xf32>
    %118 = stablehlo.reshape %117 : (tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1x1x1xf32>
    %119 = stablehlo.exponential %118 : tensor<4x2x3x1x1x1xf32>
    %120 = stablehlo.reshape %119 : (tensor<4x2x3x1x1x1xf32>) -> tensor<4x2x3x1x1xf32>
    %121 = stablehlo.select %103, %120, %102 : (tensor<4x2x3x1x1xi1>, tensor<4x2x3x1x1xf32>, tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1x1xf32>
    %122 = stablehlo.dot_general %81, %80, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3] : (tensor<4x1x2x12xf32>, tensor<4x1x2x12xf32>) -> tensor<4x2x1x1xf32>
    %123 = stablehlo.reshape %122 : (tensor<4x2x1x1xf32>) -> tensor<4x2x1x1x1xf32>
    %124 = stablehlo.broadcast_in_dim %123, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x1x1xf32>) -> tensor<4x2x3x1x1xf32>
    %125 = stablehlo.multiply %124, %121 : tensor<4x2x3x1x1xf32>
    %126 = stablehlo.dot_general %125, %94, batching_dims = [0, 1, 2] x [0, 2, 3], contracting_dims = [4] x [1] : (tensor<4x2x3x1x1xf32>, tensor<4x1x2x3x16xf32>) -> tensor<4x2x3x1x16xf32>
    %127 = stablehlo.transpose %126, dims = [0, 3, 1, 2, 4] : (tensor<4x2x3x1x16xf32>) -> tensor<4x1x2x3x16xf32>
    %128 = stablehlo.dot_general %81, %model.layers.0.mixer.recurrent, batching_dims = [0, 2] x [0, 1], contracting_dims = [3] x [4] : (tensor<4x1x2x12xf32>, tensor<4x2x3x16x12xf32>) -> tensor<4x2x1x3x16xf32>
    %129 = stablehlo.transpose %128, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x3x16xf32>) -> tensor<4x1x2x3x16xf32>
    %130 = stablehlo.transpose %108, dims = [0, 3, 1, 2] : (tensor<4x2x3x1xf32>) -> tensor<4x1x2x3xf32>
    %131 = stablehlo.reshape %130 : (tensor<4x1x2x3xf32>) -> tensor<4x1x2x3x1xf32>
    %132 = stablehlo.broadcast_in_dim %131, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x3x1xf32>) -> tensor<4x1x2x3x16xf32>
    %133 = stablehlo.multiply %129, %132 : tensor<4x1x2x3x16xf32>
    %134 = stablehlo.add %127, %133 : tensor<4x1x2x3x16xf32>
    %135 = stablehlo.reshape %121 : (tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x1xf32>
    %136 = stablehlo.transpose %135, dims = [0, 3, 1, 2] : (tensor<4x2x3x1xf32>) -> tensor<4x1x2x3xf32>
    %137 = stablehlo.reshape %136 : (tensor<4x1x2x3xf32>) -> tensor<4x1x2x3x1xf32>
    %138 = stablehlo.broadcast_in_dim %137, dims = [0, 1, 2, 3, 4] : (tensor<4x1x2x3x1xf32>) -> tensor<4x1x2x3x16xf32>
    %139 = stablehlo.multiply %94, %138 : tensor<4x1x2x3x16xf32>
    %140 = stablehlo.dot_general %139, %80, batching_dims = [0, 2] x [0, 2], contracting_dims = [1] x [1] : (tensor<4x1x2x3x16xf32>, tensor<4x1x2x12xf32>) -> tensor<4x2x3x16x12xf32>
    %141 = stablehlo.reshape %108 : (tensor<4x2x3x1xf32>) -> tensor<4x2x3x1x1xf32>
    %142 = stablehlo.broadcast_in_dim %141, dims = [0, 1, 2, 3, 4] : (tensor<4x2x3x1x1xf32>) -> tensor<4x2x3x16x12xf32>
    %143 = stablehlo.multiply %model.layers.0.mixer.recurrent, %142 : tensor<4x2x3x16x12xf32>
    %144 = stablehlo.add %143, %140 : tensor<4x2x3x16x12xf32>
    %145 = stablehlo.reshape %model.layers.0.mixer.D : (tensor<6xf32>) -> tensor<2x3xf32>
    %146 = stablehlo.reshape %145 : (tensor<2x3xf32>) -> tensor<2x3x1xf32>
    %147 = stablehlo.broadcast_in_dim %146, dims = [2, 3, 4] : (tensor<2x3x1xf32>) -> tensor<4x1x2x3x16xf32>
    %148 = stablehlo.multiply %65, %147 : tensor<4x1x2x3x16xf32>
    %149 = stablehlo.add %134, %148 : tensor<4x1x2x3x16xf32>
    %150 = stablehlo.reshape %149 : (tensor<4x1x2x3x16xf32>) -> tensor<4x1x96xf32>
    %151 = stablehlo.logistic %20 : tensor<4x1x96xf32>
    %152 = stablehlo.multiply %20, %151 : tensor<4x1x96xf32>
    %153 = stablehlo.multiply %150, %152 : tensor<4x1x96xf32>
    %154 = stablehlo.reshape %153 : (tensor<4x1x96xf32>) -> tensor<4x1x2x48xf32>
    %155 = stablehlo.multiply %154, %154 : tensor<4x1x2x48xf32>
    %156 = stablehlo.reduce(%155 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x2x48xf32>, tensor<f32>) -> tensor<4x1x2xf32>
    %157 = stablehlo.reshape %156 : (tensor<4x1x2xf32>) -> tensor<4x1x2x1xf32>
    %158 = stablehlo.constant dense<2.08333340e-2> : tensor<4x1x2x1xf32>
    %159 = stablehlo.multiply %157, %158 : tensor<4x1x2x1xf32>
    %160 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x2x1xf32>
    %161 = stablehlo.add %159, %160 : tensor<4x1x2x1xf32>
    %162 = stablehlo.rsqrt %161 : tensor<4x1x2x1xf32>
    %163 = stablehlo.broadcast_in_dim %162, dims = [0, 1, 2, 3] : (tensor<4x1x2x1xf32>) -> tensor<4x1x2x48xf32>
    %164 = stablehlo.multiply %154, %163 : tensor<4x1x2x48xf32>  // model.layers.0.mixer.norm.groups
    %165 = stablehlo.reshape %164 : (tensor<4x1x2x48xf32>) -> tensor<4x1x96xf32>
    %166 = stablehlo.broadcast_in_dim %model.layers.0.mixer.norm.weight, dims = [2] : (tensor<96xf32>) -> tensor<4x1x96xf32>
    %167 = stablehlo.multiply %165, %166 : tensor<4x1x96xf32>  // model.layers.0.mixer.norm
    %168 = stablehlo.reshape %167 : (tensor<4x1x96xf32>) -> tensor<4x96xf32>
    %169 = stablehlo.dot_general %168, %model.layers.0.mixer.out_proj.weight, contracting_dims = [1] x [1] : (tensor<4x96xf32>, tensor<40x96xf32>) -> tensor<4x40xf32>
    %170 = stablehlo.reshape %169 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %171 = stablehlo.broadcast_in_dim %model.layers.0.mixer.out_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %172 = stablehlo.add %170, %171 : tensor<4x1x40xf32>  // model.layers.0.mixer.out_proj
    %173 = stablehlo.add %1, %172 : tensor<4x1x40xf32>  // model.layers.0
    %174 = stablehlo.multiply %173, %173 : tensor<4x1x40xf32>
    %175 = stablehlo.reduce(%174 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x40xf32>, tensor<f32>) -> tensor<4x1xf32>
    %176 = stablehlo.reshape %175 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %177 = stablehlo.multiply %176, %6 : tensor<4x1x1xf32>
    %178 = stablehlo.add %177, %8 : tensor<4x1x1xf32>
    %179 = stablehlo.rsqrt %178 : tensor<4x1x1xf32>
    %180 = stablehlo.broadcast_in_dim %179, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x40xf32>
    %181 = stablehlo.multiply %173, %180 : tensor<4x1x40xf32>
    %182 = stablehlo.broadcast_in_dim %model.layers.1.norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %183 = stablehlo.multiply %181, %182 : tensor<4x1x40xf32>  // model.layers.1.norm
    %184 = stablehlo.reshape %183 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %185 = stablehlo.dot_general %184, %model.layers.1.mixer.q_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<56x40xf32>) -> tensor<4x56xf32>
    %186 = stablehlo.reshape %185 : (tensor<4x56xf32>) -> tensor<4x1x56xf32>  // model.layers.1.mixer.q_proj
    %187 = stablehlo.reshape %186 : (tensor<4x1x56xf32>) -> tensor<4x1x4x14xf32>
    %188 = stablehlo.dot_general %184, %model.layers.1.mixer.k_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<28x40xf32>) -> tensor<4x28xf32>
    %189 = stablehlo.reshape %188 : (tensor<4x28xf32>) -> tensor<4x1x28xf32>  // model.layers.1.mixer.k_proj
    %190 = stablehlo.reshape %189 : (tensor<4x1x28xf32>) -> tensor<4x1x2x14xf32>
    %191 = stablehlo.dot_general %184, %model.layers.1.mixer.v_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<28x40xf32>) -> tensor<4x28xf32>
    %192 = stablehlo.reshape %191 : (tensor<4x28xf32>) -> tensor<4x1x28xf32>  // model.layers.1.mixer.v_proj
    %193 = stablehlo.reshape %192 : (tensor<4x1x28xf32>) -> tensor<4x1x2x14xf32>
    %194 = stablehlo.transpose %190, dims = [0, 2, 3, 1] : (tensor<4x1x2x14xf32>) -> tensor<4x2x14x1xf32>
    %195 = stablehlo.constant dense<0> : tensor<i32>
    %196 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %197 = stablehlo.reshape %196 : (tensor<1xi32>) -> tensor<i32>
    %198 = stablehlo.slice %194 [0:1, 0:2, 0:14, 0:1] : (tensor<4x2x14x1xf32>) -> tensor<1x2x14x1xf32>
    %199 = stablehlo.dynamic_update_slice %model.layers.1.mixer.keys, %198, %195, %195, %195, %197 : (tensor<4x2x14x256xf32>, tensor<1x2x14x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x14x256xf32>
    %200 = stablehlo.constant dense<1> : tensor<i32>
    %201 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %202 = stablehlo.reshape %201 : (tensor<1xi32>) -> tensor<i32>
    %203 = stablehlo.slice %194 [1:2, 0:2, 0:14, 0:1] : (tensor<4x2x14x1xf32>) -> tensor<1x2x14x1xf32>
    %204 = stablehlo.dynamic_update_slice %199, %203, %200, %195, %195, %202 : (tensor<4x2x14x256xf32>, tensor<1x2x14x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x14x256xf32>
    %205 = stablehlo.constant dense<2> : tensor<i32>
    %206 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %207 = stablehlo.reshape %206 : (tensor<1xi32>) -> tensor<i32>
    %208 = stablehlo.slice %194 [2:3, 0:2, 0:14, 0:1] : (tensor<4x2x14x1xf32>) -> tensor<1x2x14x1xf32>
    %209 = stablehlo.dynamic_update_slice %204, %208, %205, %195, %195, %207 : (tensor<4x2x14x256xf32>, tensor<1x2x14x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x14x256xf32>
    %210 = stablehlo.constant dense<3> : tensor<i32>
    %211 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %212 = stablehlo.reshape %211 : (tensor<1xi32>) -> tensor<i32>
    %213 = stablehlo.slice %194 [3:4, 0:2, 0:14, 0:1] : (tensor<4x2x14x1xf32>) -> tensor<1x2x14x1xf32>
    %214 = stablehlo.dynamic_update_slice %209, %213, %210, %195, %195, %212 : (tensor<4x2x14x256xf32>, tensor<1x2x14x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x14x256xf32>
    %215 = stablehlo.transpose %193, dims = [0, 2, 1, 3] : (tensor<4x1x2x14xf32>) -> tensor<4x2x1x14xf32>
    %216 = stablehlo.slice %215 [0:1, 0:2, 0:1, 0:14] : (tensor<4x2x1x14xf32>) -> tensor<1x2x1x14xf32>
    %217 = stablehlo.dynamic_update_slice %model.layers.1.mixer.values, %216, %195, %195, %197, %195 : (tensor<4x2x256x14xf32>, tensor<1x2x1x14xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x14xf32>
    %218 = stablehlo.slice %215 [1:2, 0:2, 0:1, 0:14] : (tensor<4x2x1x14xf32>) -> tensor<1x2x1x14xf32>
    %219 = stablehlo.dynamic_update_slice %217, %218, %200, %195, %202, %195 : (tensor<4x2x256x14xf32>, tensor<1x2x1x14xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x14xf32>
    %220 = stablehlo.slice %215 [2:3, 0:2, 0:1, 0:14] : (tensor<4x2x1x14xf32>) -> tensor<1x2x1x14xf32>
    %221 = stablehlo.dynamic_update_slice %219, %220, %205, %195, %207, %195 : (tensor<4x2x256x14xf32>, tensor<1x2x1x14xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x14xf32>
    %222 = stablehlo.slice %215 [3:4, 0:2, 0:1, 0:14] : (tensor<4x2x1x14xf32>) -> tensor<1x2x1x14xf32>
    %223 = stablehlo.dynamic_update_slice %221, %222, %210, %195, %212, %195 : (tensor<4x2x256x14xf32>, tensor<1x2x1x14xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x256x14xf32>
    %224 = stablehlo.reshape %187 : (tensor<4x1x4x14xf32>) -> tensor<4x1x2x2x14xf32>
    %225 = stablehlo.dot_general %224, %214, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x2x2x14xf32>, tensor<4x2x14x256xf32>) -> tensor<4x2x1x2x256xf32>
    %226 = stablehlo.constant dense<2.67261237e-1> : tensor<4x2x1x2x256xf32>
    %227 = stablehlo.multiply %225, %226 : tensor<4x2x1x2x256xf32>
    %228 = stablehlo.reshape %85 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %229 = stablehlo.iota dim = 0 : tensor<256xi32>
    %230 = stablehlo.broadcast_in_dim %228, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %231 = stablehlo.broadcast_in_dim %229, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %232 = stablehlo.subtract %230, %231 : tensor<4x1x256xi32>
    %233 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %234 = stablehlo.compare GE, %232, %233 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %235 = stablehlo.reshape %234 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %236 = stablehlo.reshape %235 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %237 = stablehlo.constant dense<0xFF800000> : tensor<4x2x1x2x256xf32>
    %238 = stablehlo.broadcast_in_dim %236, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x2x1x2x256xi1>
    %239 = stablehlo.select %238, %227, %237 : (tensor<4x2x1x2x256xi1>, tensor<4x2x1x2x256xf32>, tensor<4x2x1x2x256xf32>) -> tensor<4x2x1x2x256xf32>
    %240 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %241 = stablehlo.reduce(%239 init: %240) applies stablehlo.maximum across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %242 = stablehlo.reshape %241 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %243 = stablehlo.broadcast_in_dim %242, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %244 = stablehlo.subtract %239, %243 : tensor<4x2x1x2x256xf32>
    %245 = stablehlo.exponential %244 : tensor<4x2x1x2x256xf32>
    %246 = stablehlo.reduce(%245 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x2x1x2x256xf32>, tensor<f32>) -> tensor<4x2x1x2xf32>
    %247 = stablehlo.reshape %246 : (tensor<4x2x1x2xf32>) -> tensor<4x2x1x2x1xf32>
    %248 = stablehlo.broadcast_in_dim %247, dims = [0, 1, 2, 3, 4] : (tensor<4x2x1x2x1xf32>) -> tensor<4x2x1x2x256xf32>
    %249 = stablehlo.divide %245, %248 : tensor<4x2x1x2x256xf32>
    %250 = stablehlo.dot_general %249, %223, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x2x1x2x256xf32>, tensor<4x2x256x14xf32>) -> tensor<4x2x1x2x14xf32>
    %251 = stablehlo.transpose %250, dims = [0, 2, 1, 3, 4] : (tensor<4x2x1x2x14xf32>) -> tensor<4x1x2x2x14xf32>
    %252 = stablehlo.reshape %251 : (tensor<4x1x2x2x14xf32>) -> tensor<4x1x56xf32>
    %253 = stablehlo.reshape %252 : (tensor<4x1x56xf32>) -> tensor<4x56xf32>
    %254 = stablehlo.dot_general %253, %model.layers.1.mixer.o_proj.weight, contracting_dims = [1] x [1] : (tensor<4x56xf32>, tensor<40x56xf32>) -> tensor<4x40xf32>
    %255 = stablehlo.reshape %254 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>  // model.layers.1.mixer.o_proj
    %256 = stablehlo.add %173, %255 : tensor<4x1x40xf32>  // model.layers.1
    %257 = stablehlo.multiply %256, %256 : tensor<4x1x40xf32>
    %258 = stablehlo.reduce(%257 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x40xf32>, tensor<f32>) -> tensor<4x1xf32>
    %259 = stablehlo.reshape %258 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %260 = stablehlo.multiply %259, %6 : tensor<4x1x1xf32>
    %261 = stablehlo.add %260, %8 : tensor<4x1x1xf32>
    %262 = stablehlo.rsqrt %261 : tensor<4x1x1xf32>
    %263 = stablehlo.broadcast_in_dim %262, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x40xf32>
    %264 = stablehlo.multiply %256, %263 : tensor<4x1x40xf32>
    %265 = stablehlo.broadcast_in_dim %model.layers.2.norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %266 = stablehlo.multiply %264, %265 : tensor<4x1x40xf32>  // model.layers.2.norm
    %267 = stablehlo.reshape %266 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %268 = stablehlo.dot_general %267, %model.layers.2.mixer.gate.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<9x40xf32>) -> tensor<4x9xf32>
    %269 = stablehlo.reshape %268 : (tensor<4x9xf32>) -> tensor<4x1x9xf32>  // model.layers.2.mixer.gate
    %270 = stablehlo.logistic %269 : tensor<4x1x9xf32>
    %271 = stablehlo.broadcast_in_dim %model.layers.2.mixer.gate.e_score_correction_bias, dims = [2] : (tensor<9xf32>) -> tensor<4x1x9xf32>
    %272 = stablehlo.add %270, %271 : tensor<4x1x9xf32>
    %273 = stablehlo.reshape %272 : (tensor<4x1x9xf32>) -> tensor<4x1x3x3xf32>
    %274 = stablehlo.reshape %273 : (tensor<4x1x3x3xf32>) -> tensor<4x1x3x3x1xf32>
    %275 = stablehlo.reshape %273 : (tensor<4x1x3x3xf32>) -> tensor<4x1x3x1x3xf32>
    %276 = stablehlo.iota dim = 0 : tensor<3xi32>
    %277 = stablehlo.broadcast_in_dim %275, dims = [0, 1, 2, 3, 4] : (tensor<4x1x3x1x3xf32>) -> tensor<4x1x3x3x3xf32>
    %278 = stablehlo.broadcast_in_dim %274, dims = [0, 1, 2, 3, 4] : (tensor<4x1x3x3x1xf32>) -> tensor<4x1x3x3x3xf32>
    %279 = stablehlo.compare GT, %277, %278 : (tensor<4x1x3x3x3xf32>, tensor<4x1x3x3x3xf32>) -> tensor<4x1x3x3x3xi1>
    %280 = stablehlo.compare EQ, %277, %278 : (tensor<4x1x3x3x3xf32>, tensor<4x1x3x3x3xf32>) -> tensor<4x1x3x3x3xi1>
    %281 = stablehlo.reshape %276 : (tensor<3xi32>) -> tensor<3x1xi32>
    %282 = stablehlo.broadcast_in_dim %276, dims = [1] : (tensor<3xi32>) -> tensor<3x3xi32>
    %283 = stablehlo.broadcast_in_dim %281, dims = [0, 1] : (tensor<3x1xi32>) -> tensor<3x3xi32>
    %284 = stablehlo.compare LT, %282, %283 : (tensor<3x3xi32>, tensor<3x3xi32>) -> tensor<3x3xi1>
    %285 = stablehlo.broadcast_in_dim %284, dims = [3, 4] : (tensor<3x3xi1>) -> tensor<4x1x3x3x3xi1>
    %286 = stablehlo.and %280, %285 : tensor<4x1x3x3x3xi1>
    %287 = stablehlo.or %279, %286 : tensor<4x1x3x3x3xi1>
    %288 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %289 = stablehlo.broadcast_in_dim %288, dims = [] : (tensor<f32>) -> tensor<4x1x3x3x3xf32>
    %290 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x3x3x3xf32>
    %291 = stablehlo.select %287, %289, %290 : (tensor<4x1x3x3x3xi1>, tensor<4x1x3x3x3xf32>, tensor<4x1x3x3x3xf32>) -> tensor<4x1x3x3x3xf32>
    %292 = stablehlo.reduce(%291 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<4x1x3x3x3xf32>, tensor<f32>) -> tensor<4x1x3x3xf32>
    %293 = stablehlo.constant dense<2.00000000e0> : tensor<4x1x3x3xf32>
    %294 = stablehlo.compare LT, %292, %293 : (tensor<4x1x3x3xf32>, tensor<4x1x3x3xf32>) -> tensor<4x1x3x3xi1>
    %295 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x3x3xf32>
    %296 = stablehlo.select %294, %273, %295 : (tensor<4x1x3x3xi1>, tensor<4x1x3x3xf32>, tensor<4x1x3x3xf32>) -> tensor<4x1x3x3xf32>
    %297 = stablehlo.reduce(%296 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %298 = stablehlo.reshape %297 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %299 = stablehlo.reshape %297 : (tensor<4x1x3xf32>) -> tensor<4x1x1x3xf32>
    %300 = stablehlo.broadcast_in_dim %299, dims = [0, 1, 2, 3] : (tensor<4x1x1x3xf32>) -> tensor<4x1x3x3xf32>
    %301 = stablehlo.broadcast_in_dim %298, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x3xf32>
    %302 = stablehlo.compare GT, %300, %301 : (tensor<4x1x3x3xf32>, tensor<4x1x3x3xf32>) -> tensor<4x1x3x3xi1>
    %303 = stablehlo.compare EQ, %300, %301 : (tensor<4x1x3x3xf32>, tensor<4x1x3x3xf32>) -> tensor<4x1x3x3xi1>
    %304 = stablehlo.broadcast_in_dim %284, dims = [2, 3] : (tensor<3x3xi1>) -> tensor<4x1x3x3xi1>
    %305 = stablehlo.and %303, %304 : tensor<4x1x3x3xi1>
    %306 = stablehlo.or %302, %305 : tensor<4x1x3x3xi1>
    %307 = stablehlo.broadcast_in_dim %288, dims = [] : (tensor<f32>) -> tensor<4x1x3x3xf32>
    %308 = stablehlo.select %306, %307, %295 : (tensor<4x1x3x3xi1>, tensor<4x1x3x3xf32>, tensor<4x1x3x3xf32>) -> tensor<4x1x3x3xf32>
    %309 = stablehlo.reduce(%308 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x3xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %310 = stablehlo.constant dense<2.00000000e0> : tensor<4x1x3xf32>
    %311 = stablehlo.compare LT, %309, %310 : (tensor<4x1x3xf32>, tensor<4x1x3xf32>) -> tensor<4x1x3xi1>
    %312 = stablehlo.reshape %311 : (tensor<4x1x3xi1>) -> tensor<4x1x3x1xi1>
    %313 = stablehlo.constant dense<0xFF800000> : tensor<4x1x3x3xf32>
    %314 = stablehlo.broadcast_in_dim %312, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xi1>) -> tensor<4x1x3x3xi1>
    %315 = stablehlo.select %314, %273, %313 : (tensor<4x1x3x3xi1>, tensor<4x1x3x3xf32>, tensor<4x1x3x3xf32>) -> tensor<4x1x3x3xf32>
    %316 = stablehlo.reshape %315 : (tensor<4x1x3x3xf32>) -> tensor<4x1x9xf32>
    %317 = stablehlo.reshape %316 : (tensor<4x1x9xf32>) -> tensor<4x1x9x1xf32>
    %318 = stablehlo.reshape %316 : (tensor<4x1x9xf32>) -> tensor<4x1x1x9xf32>
    %319 = stablehlo.iota dim = 0 : tensor<9xi32>
    %320 = stablehlo.broadcast_in_dim %318, dims = [0, 1, 2, 3] : (tensor<4x1x1x9xf32>) -> tensor<4x1x9x9xf32>
    %321 = stablehlo.broadcast_in_dim %317, dims = [0, 1, 2, 3] : (tensor<4x1x9x1xf32>) -> tensor<4x1x9x9xf32>
    %322 = stablehlo.compare GT, %320, %321 : (tensor<4x1x9x9xf32>, tensor<4x1x9x9xf32>) -> tensor<4x1x9x9xi1>
    %323 = stablehlo.compare EQ, %320, %321 : (tensor<4x1x9x9xf32>, tensor<4x1x9x9xf32>) -> tensor<4x1x9x9xi1>
    %324 = stablehlo.reshape %319 : (tensor<9xi32>) -> tensor<9x1xi32>
    %325 = stablehlo.broadcast_in_dim %319, dims = [1] : (tensor<9xi32>) -> tensor<9x9xi32>
    %326 = stablehlo.broadcast_in_dim %324, dims = [0, 1] : (tensor<9x1xi32>) -> tensor<9x9xi32>
    %327 = stablehlo.compare LT, %325, %326 : (tensor<9x9xi32>, tensor<9x9xi32>) -> tensor<9x9xi1>
    %328 = stablehlo.broadcast_in_dim %327, dims = [2, 3] : (tensor<9x9xi1>) -> tensor<4x1x9x9xi1>
    %329 = stablehlo.and %323, %328 : tensor<4x1x9x9xi1>
    %330 = stablehlo.or %322, %329 : tensor<4x1x9x9xi1>
    %331 = stablehlo.broadcast_in_dim %288, dims = [] : (tensor<f32>) -> tensor<4x1x9x9xf32>
    %332 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x9x9xf32>
    %333 = stablehlo.select %330, %331, %332 : (tensor<4x1x9x9xi1>, tensor<4x1x9x9xf32>, tensor<4x1x9x9xf32>) -> tensor<4x1x9x9xf32>
    %334 = stablehlo.reduce(%333 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x9x9xf32>, tensor<f32>) -> tensor<4x1x9xf32>
    %335 = stablehlo.reshape %334 : (tensor<4x1x9xf32>) -> tensor<4x1x1x9xf32>
    %336 = stablehlo.convert %276 : (tensor<3xi32>) -> tensor<3xf32>
    %337 = stablehlo.reshape %336 : (tensor<3xf32>) -> tensor<3x1xf32>
    %338 = stablehlo.broadcast_in_dim %335, dims = [0, 1, 2, 3] : (tensor<4x1x1x9xf32>) -> tensor<4x1x3x9xf32>
    %339 = stablehlo.broadcast_in_dim %337, dims = [2, 3] : (tensor<3x1xf32>) -> tensor<4x1x3x9xf32>
    %340 = stablehlo.compare EQ, %338, %339 : (tensor<4x1x3x9xf32>, tensor<4x1x3x9xf32>) -> tensor<4x1x3x9xi1>
    %341 = stablehlo.convert %319 : (tensor<9xi32>) -> tensor<9xf32>
    %342 = stablehlo.broadcast_in_dim %341, dims = [3] : (tensor<9xf32>) -> tensor<4x1x3x9xf32>
    %343 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x3x9xf32>
    %344 = stablehlo.select %340, %342, %343 : (tensor<4x1x3x9xi1>, tensor<4x1x3x9xf32>, tensor<4x1x3x9xf32>) -> tensor<4x1x3x9xf32>
    %345 = stablehlo.reduce(%344 init: %240) applies stablehlo.maximum across dimensions = [3] : (tensor<4x1x3x9xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %346 = stablehlo.reshape %345 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %347 = stablehlo.reshape %270 : (tensor<4x1x9xf32>) -> tensor<4x1x1x9xf32>
    %348 = stablehlo.broadcast_in_dim %347, dims = [0, 1, 2, 3] : (tensor<4x1x1x9xf32>) -> tensor<4x1x3x9xf32>
    %349 = stablehlo.select %340, %348, %343 : (tensor<4x1x3x9xi1>, tensor<4x1x3x9xf32>, tensor<4x1x3x9xf32>) -> tensor<4x1x3x9xf32>
    %350 = stablehlo.reduce(%349 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<4x1x3x9xf32>, tensor<f32>) -> tensor<4x1x3xf32>
    %351 = stablehlo.reshape %346 : (tensor<4x1x3x1xf32>) -> tensor<4x1x3xf32>
    %352 = stablehlo.convert %351 : (tensor<4x1x3xf32>) -> tensor<4x1x3xi32>
    %353 = stablehlo.reduce(%350 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3xf32>, tensor<f32>) -> tensor<4x1xf32>
    %354 = stablehlo.reshape %353 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %355 = stablehlo.constant dense<9.99999968e-21> : tensor<4x1x1xf32>
    %356 = stablehlo.add %354, %355 : tensor<4x1x1xf32>
    %357 = stablehlo.broadcast_in_dim %356, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x3xf32>
    %358 = stablehlo.divide %350, %357 : tensor<4x1x3xf32>
    %359 = stablehlo.constant dense<2.50000000e0> : tensor<4x1x3xf32>
    %360 = stablehlo.multiply %358, %359 : tensor<4x1x3xf32>
    %361 = stablehlo.dot_general %267, %model.layers.2.mixer.fc1_latent_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<28x40xf32>) -> tensor<4x28xf32>
    %362 = stablehlo.reshape %361 : (tensor<4x28xf32>) -> tensor<4x1x28xf32>
    %363 = stablehlo.broadcast_in_dim %model.layers.2.mixer.fc1_latent_proj.bias, dims = [2] : (tensor<28xf32>) -> tensor<4x1x28xf32>
    %364 = stablehlo.add %362, %363 : tensor<4x1x28xf32>  // model.layers.2.mixer.fc1_latent_proj
    %365 = stablehlo.reshape %364 : (tensor<4x1x28xf32>) -> tensor<4x1x1x28xf32>
    %366 = stablehlo.broadcast_in_dim %365, dims = [0, 1, 2, 3] : (tensor<4x1x1x28xf32>) -> tensor<4x1x3x28xf32>
    %367 = stablehlo.reshape %366 : (tensor<4x1x3x28xf32>) -> tensor<12x28xf32>
    %368 = stablehlo.reshape %352 : (tensor<4x1x3xi32>) -> tensor<12xi32>
    %369 = stablehlo.reshape %368 : (tensor<12xi32>) -> tensor<12x1xi32>
    %370 = "stablehlo.gather"(%model.layers.2.mixer.experts.up_proj, %369) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 20, 28>}> : (tensor<9x20x28xf32>, tensor<12x1xi32>) -> tensor<12x20x28xf32>
    %371 = stablehlo.optimization_barrier %370 : tensor<12x20x28xf32>
    %372 = stablehlo.dot_general %367, %371, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x28xf32>, tensor<12x20x28xf32>) -> tensor<12x20xf32>
    %373 = stablehlo.reshape %372 : (tensor<12x20xf32>) -> tensor<4x1x3x20xf32>
    %374 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x3x20xf32>
    %375 = stablehlo.maximum %373, %374 : tensor<4x1x3x20xf32>
    %376 = stablehlo.multiply %375, %375 : tensor<4x1x3x20xf32>
    %377 = stablehlo.reshape %376 : (tensor<4x1x3x20xf32>) -> tensor<12x20xf32>
    %378 = "stablehlo.gather"(%model.layers.2.mixer.experts.down_proj, %369) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 28, 20>}> : (tensor<9x28x20xf32>, tensor<12x1xi32>) -> tensor<12x28x20xf32>
    %379 = stablehlo.optimization_barrier %378 : tensor<12x28x20xf32>
    %380 = stablehlo.dot_general %377, %379, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<12x20xf32>, tensor<12x28x20xf32>) -> tensor<12x28xf32>
    %381 = stablehlo.reshape %380 : (tensor<12x28xf32>) -> tensor<4x1x3x28xf32>
    %382 = stablehlo.reshape %360 : (tensor<4x1x3xf32>) -> tensor<4x1x3x1xf32>
    %383 = stablehlo.broadcast_in_dim %382, dims = [0, 1, 2, 3] : (tensor<4x1x3x1xf32>) -> tensor<4x1x3x28xf32>
    %384 = stablehlo.multiply %381, %383 : tensor<4x1x3x28xf32>
    %385 = stablehlo.reduce(%384 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x3x28xf32>, tensor<f32>) -> tensor<4x1x28xf32>
    %386 = stablehlo.reshape %385 : (tensor<4x1x28xf32>) -> tensor<4x1x1x28xf32>
    %387 = stablehlo.reshape %386 : (tensor<4x1x1x28xf32>) -> tensor<4x1x28xf32>  // model.layers.2.mixer.experts
    %388 = stablehlo.reshape %387 : (tensor<4x1x28xf32>) -> tensor<4x28xf32>
    %389 = stablehlo.dot_general %388, %model.layers.2.mixer.fc2_latent_proj.weight, contracting_dims = [1] x [1] : (tensor<4x28xf32>, tensor<40x28xf32>) -> tensor<4x40xf32>
    %390 = stablehlo.reshape %389 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %391 = stablehlo.broadcast_in_dim %model.layers.2.mixer.fc2_latent_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %392 = stablehlo.add %390, %391 : tensor<4x1x40xf32>  // model.layers.2.mixer.fc2_latent_proj
    %393 = stablehlo.dot_general %267, %model.layers.2.mixer.shared_experts.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<52x40xf32>) -> tensor<4x52xf32>
    %394 = stablehlo.reshape %393 : (tensor<4x52xf32>) -> tensor<4x1x52xf32>
    %395 = stablehlo.broadcast_in_dim %model.layers.2.mixer.shared_experts.up_proj.bias, dims = [2] : (tensor<52xf32>) -> tensor<4x1x52xf32>
    %396 = stablehlo.add %394, %395 : tensor<4x1x52xf32>  // model.layers.2.mixer.shared_experts.up_proj
    %397 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x52xf32>
    %398 = stablehlo.maximum %396, %397 : tensor<4x1x52xf32>
    %399 = stablehlo.multiply %398, %398 : tensor<4x1x52xf32>  // model.layers.2.mixer.shared_experts.act_fn
    %400 = stablehlo.reshape %399 : (tensor<4x1x52xf32>) -> tensor<4x52xf32>
    %401 = stablehlo.dot_general %400, %model.layers.2.mixer.shared_experts.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x52xf32>, tensor<40x52xf32>) -> tensor<4x40xf32>
    %402 = stablehlo.reshape %401 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %403 = stablehlo.broadcast_in_dim %model.layers.2.mixer.shared_experts.down_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %404 = stablehlo.add %402, %403 : tensor<4x1x40xf32>  // model.layers.2.mixer.shared_experts.down_proj
    %405 = stablehlo.add %392, %404 : tensor<4x1x40xf32>
    %406 = stablehlo.add %256, %405 : tensor<4x1x40xf32>  // model.layers.2
    %407 = stablehlo.multiply %406, %406 : tensor<4x1x40xf32>
    %408 = stablehlo.reduce(%407 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x40xf32>, tensor<f32>) -> tensor<4x1xf32>
    %409 = stablehlo.reshape %408 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %410 = stablehlo.multiply %409, %6 : tensor<4x1x1xf32>
    %411 = stablehlo.add %410, %8 : tensor<4x1x1xf32>
    %412 = stablehlo.rsqrt %411 : tensor<4x1x1xf32>
    %413 = stablehlo.broadcast_in_dim %412, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x40xf32>
    %414 = stablehlo.multiply %406, %413 : tensor<4x1x40xf32>
    %415 = stablehlo.broadcast_in_dim %model.layers.3.norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %416 = stablehlo.multiply %414, %415 : tensor<4x1x40xf32>  // model.layers.3.norm
    %417 = stablehlo.reshape %416 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %418 = stablehlo.dot_general %417, %model.layers.3.mixer.up_proj.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<72x40xf32>) -> tensor<4x72xf32>
    %419 = stablehlo.reshape %418 : (tensor<4x72xf32>) -> tensor<4x1x72xf32>
    %420 = stablehlo.broadcast_in_dim %model.layers.3.mixer.up_proj.bias, dims = [2] : (tensor<72xf32>) -> tensor<4x1x72xf32>
    %421 = stablehlo.add %419, %420 : tensor<4x1x72xf32>  // model.layers.3.mixer.up_proj
    %422 = stablehlo.constant dense<0.00000000e0> : tensor<4x1x72xf32>
    %423 = stablehlo.maximum %421, %422 : tensor<4x1x72xf32>
    %424 = stablehlo.multiply %423, %423 : tensor<4x1x72xf32>  // model.layers.3.mixer.act_fn
    %425 = stablehlo.reshape %424 : (tensor<4x1x72xf32>) -> tensor<4x72xf32>
    %426 = stablehlo.dot_general %425, %model.layers.3.mixer.down_proj.weight, contracting_dims = [1] x [1] : (tensor<4x72xf32>, tensor<40x72xf32>) -> tensor<4x40xf32>
    %427 = stablehlo.reshape %426 : (tensor<4x40xf32>) -> tensor<4x1x40xf32>
    %428 = stablehlo.broadcast_in_dim %model.layers.3.mixer.down_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %429 = stablehlo.add %427, %428 : tensor<4x1x40xf32>  // model.layers.3.mixer.down_proj
    %430 = stablehlo.add %406, %429 : tensor<4x1x40xf32>  // model.layers.3
    %431 = stablehlo.multiply %430, %430 : tensor<4x1x40xf32>
    %432 = stablehlo.reduce(%431 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<4x1x40xf32>, tensor<f32>) -> tensor<4x1xf32>
    %433 = stablehlo.reshape %432 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %434 = stablehlo.multiply %433, %6 : tensor<4x1x1xf32>
    %435 = stablehlo.add %434, %8 : tensor<4x1x1xf32>
    %436 = stablehlo.rsqrt %435 : tensor<4x1x1xf32>
    %437 = stablehlo.broadcast_in_dim %436, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x40xf32>
    %438 = stablehlo.multiply %430, %437 : tensor<4x1x40xf32>
    %439 = stablehlo.broadcast_in_dim %model.norm_f.weight, dims = [2] : (tensor<40xf32>) -> tensor<4x1x40xf32>
    %440 = stablehlo.multiply %438, %439 : tensor<4x1x40xf32>  // model.norm_f
    %441 = stablehlo.reshape %440 : (tensor<4x1x40xf32>) -> tensor<4x40xf32>
    %442 = stablehlo.dot_general %441, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<4x40xf32>, tensor<311x40xf32>) -> tensor<4x311xf32>
    %443 = stablehlo.reshape %442 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %443, %39, %144, %214, %223 : tensor<4x1x311xf32>, tensor<4x2x144xf32>, tensor<4x2x3x16x12xf32>, tensor<4x2x14x256xf32>, tensor<4x2x256x14xf32>
  }
}
