module {
  func.func @main(
    %model.embeddings.weight: tensor<311x40xf32>,
    %tokens: tensor<1x1xi32>,
    %model.layers.0.norm.weight: tensor<40xf32>,
    %model.layers.0.mixer.in_proj.weight: tensor<246x40xf32>,
    %model.layers.0.mixer.in_proj.bias: tensor<246xf32>,
    %model.layers.0.mixer.conv1d.history: tensor<1x2x144xf32>,
    %extent: tensor<1xi32>,
    %start: tensor<1xi32>,
    %model.layers.0.mixer.conv1d.weight: tensor<144x1x3xf32>,
    %model.layers.0.mixer.conv1d.bias: tensor<144xf32>,
    %model.layers.0.mixer.dt_bias: tensor<6xf32>,
    %model.layers.0.mixer.A_log: tensor<6xf32>,
    %model.layers.0.mixer.recurrent: tensor<1x2x3x16x12xf32>,
    %model.layers.0.mixer.D: tensor<6xf32>,
    %model.layers.0.mixer.norm.weight: tensor<96xf32>,
    %model.layers.0.mixer.out_proj.weight: tensor<40x96xf32>,
    %model.layers.0.mixer.out_proj.bias: tensor<40xf32>,
    %model.layers.1.norm.weight: tensor<40xf32>,
    %model.layers.1.mixer.q_proj.weight: tensor<56x40xf32>,
    %model.layers.1.mixer.k_proj.weight: tensor<28x40xf32>,
    %model.layers.1.mixer.v_proj.weight: tensor<28x40xf32>,
    %model.layers.1.mixer.keys: tensor<1x2x14x256xf32> {iree.abi.output = 3 : index},
    %model.layers.1.mixer.values: tensor<1x2x256x14xf32> {iree.abi.output = 4 : index},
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
  ) -> (tensor<1x1x311xf32>, tensor<1x2x144xf32>, tensor<1x2x3x16x12xf32>, tensor<1x2x14x256xf32>, tensor<1x2x256x14xf32>) {
    %0 = "stablehlo.gather"(%model.embeddings.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 40>}> : (tensor<311x40xf32>, tensor<1x1xi32>) -> tensor<1x40xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>  // model.embeddings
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
    %13 = stablehlo.broadcast_in_dim %model.layers.0.norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %14 = stablehlo.multiply %12, %13 : tensor<1x1x40xf32>  // model.layers.0.norm
    %15 = stablehlo.reshape %14 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %16 = stablehlo.dot_general %model.layers.0.mixer.in_proj.weight, %15, contracting_dims = [1] x [1] : (tensor<246x40xf32>, tensor<1x40xf32>) -> tensor<246x1xf32>
    %17 = stablehlo.transpose %16, dims = [1, 0] : (tensor<246x1xf32>) -> tensor<1x246xf32>
    %18 = stablehlo.reshape %17 : (tensor<1x246xf32>) -> tensor<1x1x246xf32>
    %19 = stablehlo.broadcast_in_dim %model.layers.0.mixer.in_proj.bias, dims = [2] : (tensor<246xf32>) -> tensor<1x1x246xf32>
    %20 = stablehlo.add %18, %19 : tensor<1x1x246xf32>  // model.layers.0.mixer.in_proj
    %21 = stablehlo.slice %20 [0:1, 0:1, 0:96] : (tensor<1x1x246xf32>) -> tensor<1x1x96xf32>
    %22 = stablehlo.slice %20 [0:1, 0:1, 96:240] : (tensor<1x1x246xf32>) -> tensor<1x1x144xf32>
    %23 = stablehlo.slice %20 [0:1, 0:1, 240:246] : (tensor<1x1x246xf32>) -> tensor<1x1x6xf32>
    %24 = stablehlo.concatenate %model.layers.0.mixer.conv1d.history, %22, dim = 1 : (tensor<1x2x144xf32>, tensor<1x1x144xf32>) -> tensor<1x3x144xf32>
    %25 = stablehlo.subtract %extent, %start : tensor<1xi32>
    %26 = stablehlo.constant dense<1> : tensor<1xi32>
    %27 = stablehlo.minimum %25, %26 : tensor<1xi32>
    %28 = stablehlo.iota dim = 0 : tensor<1xi32>
    %29 = stablehlo.constant dense<3> : tensor<1xi32>
    %30 = stablehlo.multiply %28, %29 : tensor<1xi32>
    %31 = stablehlo.add %30, %27 : tensor<1xi32>
    %32 = stablehlo.reshape %24 : (tensor<1x3x144xf32>) -> tensor<3x144xf32>
    %33 = stablehlo.reshape %31 : (tensor<1xi32>) -> tensor<1x1xi32>
    %34 = stablehlo.iota dim = 0 : tensor<2xi32>
    %35 = stablehlo.broadcast_in_dim %33, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x2xi32>
    %36 = stablehlo.broadcast_in_dim %34, dims = [1] : (tensor<2xi32>) -> tensor<1x2xi32>
    %37 = stablehlo.add %35, %36 : tensor<1x2xi32>
    %38 = stablehlo.reshape %37 : (tensor<1x2xi32>) -> tensor<2x1xi32>
    %39 = "stablehlo.gather"(%32, %38) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 144>}> : (tensor<3x144xf32>, tensor<2x1xi32>) -> tensor<2x144xf32>
    %40 = stablehlo.reshape %39 : (tensor<2x144xf32>) -> tensor<1x2x144xf32>
    %41 = stablehlo.reshape %model.layers.0.mixer.conv1d.weight : (tensor<144x1x3xf32>) -> tensor<144x3xf32>
    %42 = stablehlo.slice %24 [0:1, 0:1, 0:144] : (tensor<1x3x144xf32>) -> tensor<1x1x144xf32>
    %43 = stablehlo.slice %41 [0:144, 0:1] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %44 = stablehlo.reshape %43 : (tensor<144x1xf32>) -> tensor<144xf32>
    %45 = stablehlo.broadcast_in_dim %44, dims = [2] : (tensor<144xf32>) -> tensor<1x1x144xf32>
    %46 = stablehlo.multiply %42, %45 : tensor<1x1x144xf32>
    %47 = stablehlo.slice %24 [0:1, 1:2, 0:144] : (tensor<1x3x144xf32>) -> tensor<1x1x144xf32>
    %48 = stablehlo.slice %41 [0:144, 1:2] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %49 = stablehlo.reshape %48 : (tensor<144x1xf32>) -> tensor<144xf32>
    %50 = stablehlo.broadcast_in_dim %49, dims = [2] : (tensor<144xf32>) -> tensor<1x1x144xf32>
    %51 = stablehlo.multiply %47, %50 : tensor<1x1x144xf32>
    %52 = stablehlo.add %46, %51 : tensor<1x1x144xf32>
    %53 = stablehlo.slice %24 [0:1, 2:3, 0:144] : (tensor<1x3x144xf32>) -> tensor<1x1x144xf32>
    %54 = stablehlo.slice %41 [0:144, 2:3] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %55 = stablehlo.reshape %54 : (tensor<144x1xf32>) -> tensor<144xf32>
    %56 = stablehlo.broadcast_in_dim %55, dims = [2] : (tensor<144xf32>) -> tensor<1x1x144xf32>
    %57 = stablehlo.multiply %53, %56 : tensor<1x1x144xf32>
    %58 = stablehlo.add %52, %57 : tensor<1x1x144xf32>
    %59 = stablehlo.broadcast_in_dim %model.layers.0.mixer.conv1d.bias, dims = [2] : (tensor<144xf32>) -> tensor<1x1x144xf32>
    %60 = stablehlo.add %58, %59 : tensor<1x1x144xf32>
    %61 = stablehlo.logistic %60 : tensor<1x1x144xf32>
    %62 = stablehlo.multiply %60, %61 : tensor<1x1x144xf32>
    %63 = stablehlo.slice %62 [0:1, 0:1, 0:96] : (tensor<1x1x144xf32>) -> tensor<1x1x96xf32>
    %64 = stablehlo.slice %62 [0:1, 0:1, 96:120] : (tensor<1x1x144xf32>) -> tensor<1x1x24xf32>
    %65 = stablehlo.slice %62 [0:1, 0:1, 120:144] : (tensor<1x1x144xf32>) -> tensor<1x1x24xf32>
    %66 = stablehlo.reshape %63 : (tensor<1x1x96xf32>) -> tensor<1x1x2x3x16xf32>
    %67 = stablehlo.reshape %23 : (tensor<1x1x6xf32>) -> tensor<1x1x2x3xf32>
    %68 = stablehlo.reshape %model.layers.0.mixer.dt_bias : (tensor<6xf32>) -> tensor<2x3xf32>
    %69 = stablehlo.broadcast_in_dim %68, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<1x1x2x3xf32>
    %70 = stablehlo.add %67, %69 : tensor<1x1x2x3xf32>
    %71 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x2x3xf32>
    %72 = stablehlo.maximum %70, %71 : tensor<1x1x2x3xf32>
    %73 = stablehlo.abs %70 : tensor<1x1x2x3xf32>
    %74 = stablehlo.negate %73 : tensor<1x1x2x3xf32>
    %75 = stablehlo.exponential %74 : tensor<1x1x2x3xf32>
    %76 = stablehlo.log_plus_one %75 : tensor<1x1x2x3xf32>
    %77 = stablehlo.add %72, %76 : tensor<1x1x2x3xf32>
    %78 = stablehlo.reshape %model.layers.0.mixer.A_log : (tensor<6xf32>) -> tensor<2x3xf32>
    %79 = stablehlo.exponential %78 : tensor<2x3xf32>
    %80 = stablehlo.negate %79 : tensor<2x3xf32>
    %81 = stablehlo.reshape %64 : (tensor<1x1x24xf32>) -> tensor<1x1x2x12xf32>
    %82 = stablehlo.reshape %65 : (tensor<1x1x24xf32>) -> tensor<1x1x2x12xf32>
    %83 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %84 = stablehlo.broadcast_in_dim %28, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %85 = stablehlo.add %83, %84 : tensor<1x1xi32>
    %86 = stablehlo.reshape %extent : (tensor<1xi32>) -> tensor<1x1xi32>
    %87 = stablehlo.compare LT, %85, %86 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %88 = stablehlo.reshape %87 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %89 = stablehlo.reshape %88 : (tensor<1x1x1xi1>) -> tensor<1x1x1x1xi1>
    %90 = stablehlo.broadcast_in_dim %89, dims = [0, 1, 2, 3] : (tensor<1x1x1x1xi1>) -> tensor<1x1x2x3xi1>
    %91 = stablehlo.select %90, %77, %71 : (tensor<1x1x2x3xi1>, tensor<1x1x2x3xf32>, tensor<1x1x2x3xf32>) -> tensor<1x1x2x3xf32>
    %92 = stablehlo.reshape %91 : (tensor<1x1x2x3xf32>) -> tensor<1x1x2x3x1xf32>
    %93 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x3x1xf32>) -> tensor<1x1x2x3x16xf32>
    %94 = stablehlo.multiply %66, %93 : tensor<1x1x2x3x16xf32>
    %95 = stablehlo.broadcast_in_dim %80, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<1x1x2x3xf32>
    %96 = stablehlo.multiply %91, %95 : tensor<1x1x2x3xf32>
    %97 = stablehlo.transpose %96, dims = [0, 2, 3, 1] : (tensor<1x1x2x3xf32>) -> tensor<1x2x3x1xf32>
    %98 = stablehlo.reshape %28 : (tensor<1xi32>) -> tensor<1x1xi32>
    %99 = stablehlo.compare LE, %84, %98 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %100 = stablehlo.reshape %97 : (tensor<1x2x3x1xf32>) -> tensor<1x2x3x1x1xf32>
    %101 = stablehlo.constant dense<0.00000000e0> : tensor<1x2x3x1x1xf32>
    %102 = stablehlo.broadcast_in_dim %99, dims = [3, 4] : (tensor<1x1xi1>) -> tensor<1x2x3x1x1xi1>
    %103 = stablehlo.select %102, %100, %101 : (tensor<1x2x3x1x1xi1>, tensor<1x2x3x1x1xf32>, tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1x1xf32>
    %104 = stablehlo.reduce(%103 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x2x3x1x1xf32>, tensor<f32>) -> tensor<1x2x3x1xf32>
    %105 = stablehlo.reshape %104 : (tensor<1x2x3x1xf32>) -> tensor<1x2x3x1x1xf32>
    %106 = stablehlo.exponential %105 : tensor<1x2x3x1x1xf32>
    %107 = stablehlo.reshape %106 : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1xf32>
    %108 = stablehlo.reshape %99 : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %109 = stablehlo.compare GT, %84, %98 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %110 = stablehlo.broadcast_in_dim %109, dims = [1, 2] : (tensor<1x1xi1>) -> tensor<1x1x1xi1>
    %111 = stablehlo.and %108, %110 : tensor<1x1x1xi1>
    %112 = stablehlo.reshape %100 : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1x1x1xf32>
    %113 = stablehlo.constant dense<0.00000000e0> : tensor<1x2x3x1x1x1xf32>
    %114 = stablehlo.broadcast_in_dim %111, dims = [3, 4, 5] : (tensor<1x1x1xi1>) -> tensor<1x2x3x1x1x1xi1>
    %115 = stablehlo.select %114, %112, %113 : (tensor<1x2x3x1x1x1xi1>, tensor<1x2x3x1x1x1xf32>, tensor<1x2x3x1x1x1xf32>) -> tensor<1x2x3x1x1x1xf32>
    %116 = stablehlo.reduce(%115 init: %3) applies stablehlo.add across dimensions = [5] : (tensor<1x2x3x1x1x1xf32>, tensor<f32>) -> tensor<1x2x3x1x1xf32>
    %117 = stablehlo.reshape %116 : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1x1x1xf32>
    %118 = stablehlo.exponential %117 : tensor<1x2x3x1x1x1xf32>
    %119 = stablehlo.reshape %118 : (tensor<1x2x3x1x1x1xf32>) -> tensor<1x2x3x1x1xf32>
    %120 = stablehlo.select %102, %119, %101 : (tensor<1x2x3x1x1xi1>, tensor<1x2x3x1x1xf32>, tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1x1xf32>
    %121 = stablehlo.dot_general %82, %81, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3] : (tensor<1x1x2x12xf32>, tensor<1x1x2x12xf32>) -> tensor<1x2x1x1xf32>
    %122 = stablehlo.reshape %121 : (tensor<1x2x1x1xf32>) -> tensor<1x2x1x1x1xf32>
    %123 = stablehlo.broadcast_in_dim %122, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x1x1xf32>) -> tensor<1x2x3x1x1xf32>
    %124 = stablehlo.multiply %123, %120 : tensor<1x2x3x1x1xf32>
    %125 = stablehlo.dot_general %124, %94, batching_dims = [0, 1, 2] x [0, 2, 3], contracting_dims = [4] x [1] : (tensor<1x2x3x1x1xf32>, tensor<1x1x2x3x16xf32>) -> tensor<1x2x3x1x16xf32>
    %126 = stablehlo.transpose %125, dims = [0, 3, 1, 2, 4] : (tensor<1x2x3x1x16xf32>) -> tensor<1x1x2x3x16xf32>
    %127 = stablehlo.dot_general %82, %model.layers.0.mixer.recurrent, batching_dims = [0, 2] x [0, 1], contracting_dims = [3] x [4] : (tensor<1x1x2x12xf32>, tensor<1x2x3x16x12xf32>) -> tensor<1x2x1x3x16xf32>
    %128 = stablehlo.transpose %127, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x3x16xf32>) -> tensor<1x1x2x3x16xf32>
    %129 = stablehlo.transpose %107, dims = [0, 3, 1, 2] : (tensor<1x2x3x1xf32>) -> tensor<1x1x2x3xf32>
    %130 = stablehlo.reshape %129 : (tensor<1x1x2x3xf32>) -> tensor<1x1x2x3x1xf32>
    %131 = stablehlo.broadcast_in_dim %130, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x3x1xf32>) -> tensor<1x1x2x3x16xf32>
    %132 = stablehlo.multiply %128, %131 : tensor<1x1x2x3x16xf32>
    %133 = stablehlo.add %126, %132 : tensor<1x1x2x3x16xf32>
    %134 = stablehlo.reshape %120 : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x1xf32>
    %135 = stablehlo.transpose %134, dims = [0, 3, 1, 2] : (tensor<1x2x3x1xf32>) -> tensor<1x1x2x3xf32>
    %136 = stablehlo.reshape %135 : (tensor<1x1x2x3xf32>) -> tensor<1x1x2x3x1xf32>
    %137 = stablehlo.broadcast_in_dim %136, dims = [0, 1, 2, 3, 4] : (tensor<1x1x2x3x1xf32>) -> tensor<1x1x2x3x16xf32>
    %138 = stablehlo.multiply %94, %137 : tensor<1x1x2x3x16xf32>
    %139 = stablehlo.dot_general %138, %81, batching_dims = [0, 2] x [0, 2], contracting_dims = [1] x [1] : (tensor<1x1x2x3x16xf32>, tensor<1x1x2x12xf32>) -> tensor<1x2x3x16x12xf32>
    %140 = stablehlo.reshape %107 : (tensor<1x2x3x1xf32>) -> tensor<1x2x3x1x1xf32>
    %141 = stablehlo.broadcast_in_dim %140, dims = [0, 1, 2, 3, 4] : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x16x12xf32>
    %142 = stablehlo.multiply %model.layers.0.mixer.recurrent, %141 : tensor<1x2x3x16x12xf32>
    %143 = stablehlo.add %142, %139 : tensor<1x2x3x16x12xf32>
    %144 = stablehlo.reshape %model.layers.0.mixer.D : (tensor<6xf32>) -> tensor<2x3xf32>
    %145 = stablehlo.reshape %144 : (tensor<2x3xf32>) -> tensor<2x3x1xf32>
    %146 = stablehlo.broadcast_in_dim %145, dims = [2, 3, 4] : (tensor<2x3x1xf32>) -> tensor<1x1x2x3x16xf32>
    %147 = stablehlo.multiply %66, %146 : tensor<1x1x2x3x16xf32>
    %148 = stablehlo.add %133, %147 : tensor<1x1x2x3x16xf32>
    %149 = stablehlo.reshape %148 : (tensor<1x1x2x3x16xf32>) -> tensor<1x1x96xf32>
    %150 = stablehlo.logistic %21 : tensor<1x1x96xf32>
    %151 = stablehlo.multiply %21, %150 : tensor<1x1x96xf32>
    %152 = stablehlo.multiply %149, %151 : tensor<1x1x96xf32>
    %153 = stablehlo.reshape %152 : (tensor<1x1x96xf32>) -> tensor<1x1x2x48xf32>
    %154 = stablehlo.multiply %153, %153 : tensor<1x1x2x48xf32>
    %155 = stablehlo.reduce(%154 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x2x48xf32>, tensor<f32>) -> tensor<1x1x2xf32>
    %156 = stablehlo.reshape %155 : (tensor<1x1x2xf32>) -> tensor<1x1x2x1xf32>
    %157 = stablehlo.constant dense<2.08333340e-2> : tensor<1x1x2x1xf32>
    %158 = stablehlo.multiply %156, %157 : tensor<1x1x2x1xf32>
    %159 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x2x1xf32>
    %160 = stablehlo.add %158, %159 : tensor<1x1x2x1xf32>
    %161 = stablehlo.rsqrt %160 : tensor<1x1x2x1xf32>
    %162 = stablehlo.broadcast_in_dim %161, dims = [0, 1, 2, 3] : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x48xf32>
    %163 = stablehlo.multiply %153, %162 : tensor<1x1x2x48xf32>  // model.layers.0.mixer.norm.groups
    %164 = stablehlo.reshape %163 : (tensor<1x1x2x48xf32>) -> tensor<1x1x96xf32>
    %165 = stablehlo.broadcast_in_dim %model.layers.0.mixer.norm.weight, dims = [2] : (tensor<96xf32>) -> tensor<1x1x96xf32>
    %166 = stablehlo.multiply %164, %165 : tensor<1x1x96xf32>  // model.layers.0.mixer.norm
    %167 = stablehlo.reshape %166 : (tensor<1x1x96xf32>) -> tensor<1x96xf32>
    %168 = stablehlo.dot_general %model.layers.0.mixer.out_proj.weight, %167, contracting_dims = [1] x [1] : (tensor<40x96xf32>, tensor<1x96xf32>) -> tensor<40x1xf32>
    %169 = stablehlo.transpose %168, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %170 = stablehlo.reshape %169 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>
    %171 = stablehlo.broadcast_in_dim %model.layers.0.mixer.out_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %172 = stablehlo.add %170, %171 : tensor<1x1x40xf32>  // model.layers.0.mixer.out_proj
    %173 = stablehlo.add %1, %172 : tensor<1x1x40xf32>  // model.layers.0
    %174 = stablehlo.multiply %173, %173 : tensor<1x1x40xf32>
    %175 = stablehlo.reduce(%174 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x40xf32>, tensor<f32>) -> tensor<1x1xf32>
    %176 = stablehlo.reshape %175 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %177 = stablehlo.multiply %176, %6 : tensor<1x1x1xf32>
    %178 = stablehlo.add %177, %8 : tensor<1x1x1xf32>
    %179 = stablehlo.rsqrt %178 : tensor<1x1x1xf32>
    %180 = stablehlo.broadcast_in_dim %179, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x40xf32>
    %181 = stablehlo.multiply %173, %180 : tensor<1x1x40xf32>
    %182 = stablehlo.broadcast_in_dim %model.layers.1.norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %183 = stablehlo.multiply %181, %182 : tensor<1x1x40xf32>  // model.layers.1.norm
    %184 = stablehlo.reshape %183 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %185 = stablehlo.dot_general %model.layers.1.mixer.q_proj.weight, %184, contracting_dims = [1] x [1] : (tensor<56x40xf32>, tensor<1x40xf32>) -> tensor<56x1xf32>
    %186 = stablehlo.transpose %185, dims = [1, 0] : (tensor<56x1xf32>) -> tensor<1x56xf32>
    %187 = stablehlo.reshape %186 : (tensor<1x56xf32>) -> tensor<1x1x56xf32>  // model.layers.1.mixer.q_proj
    %188 = stablehlo.reshape %187 : (tensor<1x1x56xf32>) -> tensor<1x1x4x14xf32>
    %189 = stablehlo.dot_general %model.layers.1.mixer.k_proj.weight, %184, contracting_dims = [1] x [1] : (tensor<28x40xf32>, tensor<1x40xf32>) -> tensor<28x1xf32>
    %190 = stablehlo.transpose %189, dims = [1, 0] : (tensor<28x1xf32>) -> tensor<1x28xf32>
    %191 = stablehlo.reshape %190 : (tensor<1x28xf32>) -> tensor<1x1x28xf32>  // model.layers.1.mixer.k_proj
    %192 = stablehlo.reshape %191 : (tensor<1x1x28xf32>) -> tensor<1x1x2x14xf32>
    %193 = stablehlo.dot_general %model.layers.1.mixer.v_proj.weight, %184, contracting_dims = [1] x [1] : (tensor<28x40xf32>, tensor<1x40xf32>) -> tensor<28x1xf32>
    %194 = stablehlo.transpose %193, dims = [1, 0] : (tensor<28x1xf32>) -> tensor<1x28xf32>
    %195 = stablehlo.reshape %194 : (tensor<1x28xf32>) -> tensor<1x1x28xf32>  // model.layers.1.mixer.v_proj
    %196 = stablehlo.reshape %195 : (tensor<1x1x28xf32>) -> tensor<1x1x2x14xf32>
    %197 = stablehlo.transpose %192, dims = [0, 2, 3, 1] : (tensor<1x1x2x14xf32>) -> tensor<1x2x14x1xf32>
    %198 = stablehlo.constant dense<0> : tensor<i32>
    %199 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %200 = stablehlo.dynamic_update_slice %model.layers.1.mixer.keys, %197, %198, %198, %198, %199 : (tensor<1x2x14x256xf32>, tensor<1x2x14x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x14x256xf32>
    %201 = stablehlo.transpose %196, dims = [0, 2, 1, 3] : (tensor<1x1x2x14xf32>) -> tensor<1x2x1x14xf32>
    %202 = stablehlo.dynamic_update_slice %model.layers.1.mixer.values, %201, %198, %198, %199, %198 : (tensor<1x2x256x14xf32>, tensor<1x2x1x14xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x14xf32>
    %203 = stablehlo.reshape %188 : (tensor<1x1x4x14xf32>) -> tensor<1x1x2x2x14xf32>
    %204 = stablehlo.dot_general %203, %200, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x2x2x14xf32>, tensor<1x2x14x256xf32>) -> tensor<1x2x1x2x256xf32>
    %205 = stablehlo.constant dense<2.67261237e-1> : tensor<1x2x1x2x256xf32>
    %206 = stablehlo.multiply %204, %205 : tensor<1x2x1x2x256xf32>
    %207 = stablehlo.reshape %85 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %208 = stablehlo.iota dim = 0 : tensor<256xi32>
    %209 = stablehlo.broadcast_in_dim %207, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %210 = stablehlo.broadcast_in_dim %208, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %211 = stablehlo.subtract %209, %210 : tensor<1x1x256xi32>
    %212 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %213 = stablehlo.compare GE, %211, %212 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %214 = stablehlo.reshape %213 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %215 = stablehlo.reshape %214 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %216 = stablehlo.constant dense<0xFF800000> : tensor<1x2x1x2x256xf32>
    %217 = stablehlo.broadcast_in_dim %215, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x2x1x2x256xi1>
    %218 = stablehlo.select %217, %206, %216 : (tensor<1x2x1x2x256xi1>, tensor<1x2x1x2x256xf32>, tensor<1x2x1x2x256xf32>) -> tensor<1x2x1x2x256xf32>
    %219 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %220 = stablehlo.reduce(%218 init: %219) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %221 = stablehlo.reshape %220 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %222 = stablehlo.broadcast_in_dim %221, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %223 = stablehlo.subtract %218, %222 : tensor<1x2x1x2x256xf32>
    %224 = stablehlo.exponential %223 : tensor<1x2x1x2x256xf32>
    %225 = stablehlo.reduce(%224 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x2x1x2x256xf32>, tensor<f32>) -> tensor<1x2x1x2xf32>
    %226 = stablehlo.reshape %225 : (tensor<1x2x1x2xf32>) -> tensor<1x2x1x2x1xf32>
    %227 = stablehlo.broadcast_in_dim %226, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x2x1xf32>) -> tensor<1x2x1x2x256xf32>
    %228 = stablehlo.divide %224, %227 : tensor<1x2x1x2x256xf32>
    %229 = stablehlo.dot_general %228, %202, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x1x2x256xf32>, tensor<1x2x256x14xf32>) -> tensor<1x2x1x2x14xf32>
    %230 = stablehlo.transpose %229, dims = [0, 2, 1, 3, 4] : (tensor<1x2x1x2x14xf32>) -> tensor<1x1x2x2x14xf32>
    %231 = stablehlo.reshape %230 : (tensor<1x1x2x2x14xf32>) -> tensor<1x1x56xf32>
    %232 = stablehlo.reshape %231 : (tensor<1x1x56xf32>) -> tensor<1x56xf32>
    %233 = stablehlo.dot_general %model.layers.1.mixer.o_proj.weight, %232, contracting_dims = [1] x [1] : (tensor<40x56xf32>, tensor<1x56xf32>) -> tensor<40x1xf32>
    %234 = stablehlo.transpose %233, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %235 = stablehlo.reshape %234 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>  // model.layers.1.mixer.o_proj
    %236 = stablehlo.add %173, %235 : tensor<1x1x40xf32>  // model.layers.1
    %237 = stablehlo.multiply %236, %236 : tensor<1x1x40xf32>
    %238 = stablehlo.reduce(%237 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x40xf32>, tensor<f32>) -> tensor<1x1xf32>
    %239 = stablehlo.reshape %238 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %240 = stablehlo.multiply %239, %6 : tensor<1x1x1xf32>
    %241 = stablehlo.add %240, %8 : tensor<1x1x1xf32>
    %242 = stablehlo.rsqrt %241 : tensor<1x1x1xf32>
    %243 = stablehlo.broadcast_in_dim %242, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x40xf32>
    %244 = stablehlo.multiply %236, %243 : tensor<1x1x40xf32>
    %245 = stablehlo.broadcast_in_dim %model.layers.2.norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %246 = stablehlo.multiply %244, %245 : tensor<1x1x40xf32>  // model.layers.2.norm
    %247 = stablehlo.reshape %246 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %248 = stablehlo.dot_general %model.layers.2.mixer.gate.weight, %247, contracting_dims = [1] x [1] : (tensor<9x40xf32>, tensor<1x40xf32>) -> tensor<9x1xf32>
    %249 = stablehlo.transpose %248, dims = [1, 0] : (tensor<9x1xf32>) -> tensor<1x9xf32>
    %250 = stablehlo.reshape %249 : (tensor<1x9xf32>) -> tensor<1x1x9xf32>  // model.layers.2.mixer.gate
    %251 = stablehlo.logistic %250 : tensor<1x1x9xf32>
    %252 = stablehlo.broadcast_in_dim %model.layers.2.mixer.gate.e_score_correction_bias, dims = [2] : (tensor<9xf32>) -> tensor<1x1x9xf32>
    %253 = stablehlo.add %251, %252 : tensor<1x1x9xf32>
    %254 = stablehlo.reshape %253 : (tensor<1x1x9xf32>) -> tensor<1x1x3x3xf32>
    %255 = stablehlo.reshape %254 : (tensor<1x1x3x3xf32>) -> tensor<1x1x3x3x1xf32>
    %256 = stablehlo.reshape %254 : (tensor<1x1x3x3xf32>) -> tensor<1x1x3x1x3xf32>
    %257 = stablehlo.iota dim = 0 : tensor<3xi32>
    %258 = stablehlo.broadcast_in_dim %256, dims = [0, 1, 2, 3, 4] : (tensor<1x1x3x1x3xf32>) -> tensor<1x1x3x3x3xf32>
    %259 = stablehlo.broadcast_in_dim %255, dims = [0, 1, 2, 3, 4] : (tensor<1x1x3x3x1xf32>) -> tensor<1x1x3x3x3xf32>
    %260 = stablehlo.compare GT, %258, %259 : (tensor<1x1x3x3x3xf32>, tensor<1x1x3x3x3xf32>) -> tensor<1x1x3x3x3xi1>
    %261 = stablehlo.compare EQ, %258, %259 : (tensor<1x1x3x3x3xf32>, tensor<1x1x3x3x3xf32>) -> tensor<1x1x3x3x3xi1>
    %262 = stablehlo.reshape %257 : (tensor<3xi32>) -> tensor<3x1xi32>
    %263 = stablehlo.broadcast_in_dim %257, dims = [1] : (tensor<3xi32>) -> tensor<3x3xi32>
    %264 = stablehlo.broadcast_in_dim %262, dims = [0, 1] : (tensor<3x1xi32>) -> tensor<3x3xi32>
    %265 = stablehlo.compare LT, %263, %264 : (tensor<3x3xi32>, tensor<3x3xi32>) -> tensor<3x3xi1>
    %266 = stablehlo.broadcast_in_dim %265, dims = [3, 4] : (tensor<3x3xi1>) -> tensor<1x1x3x3x3xi1>
    %267 = stablehlo.and %261, %266 : tensor<1x1x3x3x3xi1>
    %268 = stablehlo.or %260, %267 : tensor<1x1x3x3x3xi1>
    %269 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %270 = stablehlo.broadcast_in_dim %269, dims = [] : (tensor<f32>) -> tensor<1x1x3x3x3xf32>
    %271 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x3x3x3xf32>
    %272 = stablehlo.select %268, %270, %271 : (tensor<1x1x3x3x3xi1>, tensor<1x1x3x3x3xf32>, tensor<1x1x3x3x3xf32>) -> tensor<1x1x3x3x3xf32>
    %273 = stablehlo.reduce(%272 init: %3) applies stablehlo.add across dimensions = [4] : (tensor<1x1x3x3x3xf32>, tensor<f32>) -> tensor<1x1x3x3xf32>
    %274 = stablehlo.constant dense<2.00000000e0> : tensor<1x1x3x3xf32>
    %275 = stablehlo.compare LT, %273, %274 : (tensor<1x1x3x3xf32>, tensor<1x1x3x3xf32>) -> tensor<1x1x3x3xi1>
    %276 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x3x3xf32>
    %277 = stablehlo.select %275, %254, %276 : (tensor<1x1x3x3xi1>, tensor<1x1x3x3xf32>, tensor<1x1x3x3xf32>) -> tensor<1x1x3x3xf32>
    %278 = stablehlo.reduce(%277 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %279 = stablehlo.reshape %278 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %280 = stablehlo.reshape %278 : (tensor<1x1x3xf32>) -> tensor<1x1x1x3xf32>
    %281 = stablehlo.broadcast_in_dim %280, dims = [0, 1, 2, 3] : (tensor<1x1x1x3xf32>) -> tensor<1x1x3x3xf32>
    %282 = stablehlo.broadcast_in_dim %279, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x3xf32>
    %283 = stablehlo.compare GT, %281, %282 : (tensor<1x1x3x3xf32>, tensor<1x1x3x3xf32>) -> tensor<1x1x3x3xi1>
    %284 = stablehlo.compare EQ, %281, %282 : (tensor<1x1x3x3xf32>, tensor<1x1x3x3xf32>) -> tensor<1x1x3x3xi1>
    %285 = stablehlo.broadcast_in_dim %265, dims = [2, 3] : (tensor<3x3xi1>) -> tensor<1x1x3x3xi1>
    %286 = stablehlo.and %284, %285 : tensor<1x1x3x3xi1>
    %287 = stablehlo.or %283, %286 : tensor<1x1x3x3xi1>
    %288 = stablehlo.broadcast_in_dim %269, dims = [] : (tensor<f32>) -> tensor<1x1x3x3xf32>
    %289 = stablehlo.select %287, %288, %276 : (tensor<1x1x3x3xi1>, tensor<1x1x3x3xf32>, tensor<1x1x3x3xf32>) -> tensor<1x1x3x3xf32>
    %290 = stablehlo.reduce(%289 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x3xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %291 = stablehlo.constant dense<2.00000000e0> : tensor<1x1x3xf32>
    %292 = stablehlo.compare LT, %290, %291 : (tensor<1x1x3xf32>, tensor<1x1x3xf32>) -> tensor<1x1x3xi1>
    %293 = stablehlo.reshape %292 : (tensor<1x1x3xi1>) -> tensor<1x1x3x1xi1>
    %294 = stablehlo.constant dense<0xFF800000> : tensor<1x1x3x3xf32>
    %295 = stablehlo.broadcast_in_dim %293, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xi1>) -> tensor<1x1x3x3xi1>
    %296 = stablehlo.select %295, %254, %294 : (tensor<1x1x3x3xi1>, tensor<1x1x3x3xf32>, tensor<1x1x3x3xf32>) -> tensor<1x1x3x3xf32>
    %297 = stablehlo.reshape %296 : (tensor<1x1x3x3xf32>) -> tensor<1x1x9xf32>
    %298 = stablehlo.reshape %297 : (tensor<1x1x9xf32>) -> tensor<1x1x9x1xf32>
    %299 = stablehlo.reshape %297 : (tensor<1x1x9xf32>) -> tensor<1x1x1x9xf32>
    %300 = stablehlo.iota dim = 0 : tensor<9xi32>
    %301 = stablehlo.broadcast_in_dim %299, dims = [0, 1, 2, 3] : (tensor<1x1x1x9xf32>) -> tensor<1x1x9x9xf32>
    %302 = stablehlo.broadcast_in_dim %298, dims = [0, 1, 2, 3] : (tensor<1x1x9x1xf32>) -> tensor<1x1x9x9xf32>
    %303 = stablehlo.compare GT, %301, %302 : (tensor<1x1x9x9xf32>, tensor<1x1x9x9xf32>) -> tensor<1x1x9x9xi1>
    %304 = stablehlo.compare EQ, %301, %302 : (tensor<1x1x9x9xf32>, tensor<1x1x9x9xf32>) -> tensor<1x1x9x9xi1>
    %305 = stablehlo.reshape %300 : (tensor<9xi32>) -> tensor<9x1xi32>
    %306 = stablehlo.broadcast_in_dim %300, dims = [1] : (tensor<9xi32>) -> tensor<9x9xi32>
    %307 = stablehlo.broadcast_in_dim %305, dims = [0, 1] : (tensor<9x1xi32>) -> tensor<9x9xi32>
    %308 = stablehlo.compare LT, %306, %307 : (tensor<9x9xi32>, tensor<9x9xi32>) -> tensor<9x9xi1>
    %309 = stablehlo.broadcast_in_dim %308, dims = [2, 3] : (tensor<9x9xi1>) -> tensor<1x1x9x9xi1>
    %310 = stablehlo.and %304, %309 : tensor<1x1x9x9xi1>
    %311 = stablehlo.or %303, %310 : tensor<1x1x9x9xi1>
    %312 = stablehlo.broadcast_in_dim %269, dims = [] : (tensor<f32>) -> tensor<1x1x9x9xf32>
    %313 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x9x9xf32>
    %314 = stablehlo.select %311, %312, %313 : (tensor<1x1x9x9xi1>, tensor<1x1x9x9xf32>, tensor<1x1x9x9xf32>) -> tensor<1x1x9x9xf32>
    %315 = stablehlo.reduce(%314 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x9x9xf32>, tensor<f32>) -> tensor<1x1x9xf32>
    %316 = stablehlo.reshape %315 : (tensor<1x1x9xf32>) -> tensor<1x1x1x9xf32>
    %317 = stablehlo.convert %257 : (tensor<3xi32>) -> tensor<3xf32>
    %318 = stablehlo.reshape %317 : (tensor<3xf32>) -> tensor<3x1xf32>
    %319 = stablehlo.broadcast_in_dim %316, dims = [0, 1, 2, 3] : (tensor<1x1x1x9xf32>) -> tensor<1x1x3x9xf32>
    %320 = stablehlo.broadcast_in_dim %318, dims = [2, 3] : (tensor<3x1xf32>) -> tensor<1x1x3x9xf32>
    %321 = stablehlo.compare EQ, %319, %320 : (tensor<1x1x3x9xf32>, tensor<1x1x3x9xf32>) -> tensor<1x1x3x9xi1>
    %322 = stablehlo.convert %300 : (tensor<9xi32>) -> tensor<9xf32>
    %323 = stablehlo.broadcast_in_dim %322, dims = [3] : (tensor<9xf32>) -> tensor<1x1x3x9xf32>
    %324 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x3x9xf32>
    %325 = stablehlo.select %321, %323, %324 : (tensor<1x1x3x9xi1>, tensor<1x1x3x9xf32>, tensor<1x1x3x9xf32>) -> tensor<1x1x3x9xf32>
    %326 = stablehlo.reduce(%325 init: %219) applies stablehlo.maximum across dimensions = [3] : (tensor<1x1x3x9xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %327 = stablehlo.reshape %326 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %328 = stablehlo.reshape %251 : (tensor<1x1x9xf32>) -> tensor<1x1x1x9xf32>
    %329 = stablehlo.broadcast_in_dim %328, dims = [0, 1, 2, 3] : (tensor<1x1x1x9xf32>) -> tensor<1x1x3x9xf32>
    %330 = stablehlo.select %321, %329, %324 : (tensor<1x1x3x9xi1>, tensor<1x1x3x9xf32>, tensor<1x1x3x9xf32>) -> tensor<1x1x3x9xf32>
    %331 = stablehlo.reduce(%330 init: %3) applies stablehlo.add across dimensions = [3] : (tensor<1x1x3x9xf32>, tensor<f32>) -> tensor<1x1x3xf32>
    %332 = stablehlo.reshape %327 : (tensor<1x1x3x1xf32>) -> tensor<1x1x3xf32>
    %333 = stablehlo.convert %332 : (tensor<1x1x3xf32>) -> tensor<1x1x3xi32>
    %334 = stablehlo.reduce(%331 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3xf32>, tensor<f32>) -> tensor<1x1xf32>
    %335 = stablehlo.reshape %334 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %336 = stablehlo.constant dense<9.99999968e-21> : tensor<1x1x1xf32>
    %337 = stablehlo.add %335, %336 : tensor<1x1x1xf32>
    %338 = stablehlo.broadcast_in_dim %337, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x3xf32>
    %339 = stablehlo.divide %331, %338 : tensor<1x1x3xf32>
    %340 = stablehlo.constant dense<2.50000000e0> : tensor<1x1x3xf32>
    %341 = stablehlo.multiply %339, %340 : tensor<1x1x3xf32>
    %342 = stablehlo.dot_general %model.layers.2.mixer.fc1_latent_proj.weight, %247, contracting_dims = [1] x [1] : (tensor<28x40xf32>, tensor<1x40xf32>) -> tensor<28x1xf32>
    %343 = stablehlo.transpose %342, dims = [1, 0] : (tensor<28x1xf32>) -> tensor<1x28xf32>
    %344 = stablehlo.reshape %343 : (tensor<1x28xf32>) -> tensor<1x1x28xf32>
    %345 = stablehlo.broadcast_in_dim %model.layers.2.mixer.fc1_latent_proj.bias, dims = [2] : (tensor<28xf32>) -> tensor<1x1x28xf32>
    %346 = stablehlo.add %344, %345 : tensor<1x1x28xf32>  // model.layers.2.mixer.fc1_latent_proj
    %347 = stablehlo.reshape %346 : (tensor<1x1x28xf32>) -> tensor<1x1x1x28xf32>
    %348 = stablehlo.broadcast_in_dim %347, dims = [0, 1, 2, 3] : (tensor<1x1x1x28xf32>) -> tensor<1x1x3x28xf32>
    %349 = stablehlo.reshape %348 : (tensor<1x1x3x28xf32>) -> tensor<3x28xf32>
    %350 = stablehlo.reshape %333 : (tensor<1x1x3xi32>) -> tensor<3xi32>
    %351 = stablehlo.reshape %350 : (tensor<3xi32>) -> tensor<3x1xi32>
    %352 = "stablehlo.gather"(%model.layers.2.mixer.experts.up_proj, %351) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 20, 28>}> : (tensor<9x20x28xf32>, tensor<3x1xi32>) -> tensor<3x20x28xf32>
    %353 = stablehlo.optimization_barrier %352 : tensor<3x20x28xf32>
    %354 = stablehlo.dot_general %349, %353, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x28xf32>, tensor<3x20x28xf32>) -> tensor<3x20xf32>
    %355 = stablehlo.reshape %354 : (tensor<3x20xf32>) -> tensor<1x1x3x20xf32>
    %356 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x3x20xf32>
    %357 = stablehlo.maximum %355, %356 : tensor<1x1x3x20xf32>
    %358 = stablehlo.multiply %357, %357 : tensor<1x1x3x20xf32>
    %359 = stablehlo.reshape %358 : (tensor<1x1x3x20xf32>) -> tensor<3x20xf32>
    %360 = "stablehlo.gather"(%model.layers.2.mixer.experts.down_proj, %351) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 28, 20>}> : (tensor<9x28x20xf32>, tensor<3x1xi32>) -> tensor<3x28x20xf32>
    %361 = stablehlo.optimization_barrier %360 : tensor<3x28x20xf32>
    %362 = stablehlo.dot_general %359, %361, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<3x20xf32>, tensor<3x28x20xf32>) -> tensor<3x28xf32>
    %363 = stablehlo.reshape %362 : (tensor<3x28xf32>) -> tensor<1x1x3x28xf32>
    %364 = stablehlo.reshape %341 : (tensor<1x1x3xf32>) -> tensor<1x1x3x1xf32>
    %365 = stablehlo.broadcast_in_dim %364, dims = [0, 1, 2, 3] : (tensor<1x1x3x1xf32>) -> tensor<1x1x3x28xf32>
    %366 = stablehlo.multiply %363, %365 : tensor<1x1x3x28xf32>
    %367 = stablehlo.reduce(%366 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x3x28xf32>, tensor<f32>) -> tensor<1x1x28xf32>
    %368 = stablehlo.reshape %367 : (tensor<1x1x28xf32>) -> tensor<1x1x1x28xf32>
    %369 = stablehlo.reshape %368 : (tensor<1x1x1x28xf32>) -> tensor<1x1x28xf32>  // model.layers.2.mixer.experts
    %370 = stablehlo.reshape %369 : (tensor<1x1x28xf32>) -> tensor<1x28xf32>
    %371 = stablehlo.dot_general %model.layers.2.mixer.fc2_latent_proj.weight, %370, contracting_dims = [1] x [1] : (tensor<40x28xf32>, tensor<1x28xf32>) -> tensor<40x1xf32>
    %372 = stablehlo.transpose %371, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %373 = stablehlo.reshape %372 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>
    %374 = stablehlo.broadcast_in_dim %model.layers.2.mixer.fc2_latent_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %375 = stablehlo.add %373, %374 : tensor<1x1x40xf32>  // model.layers.2.mixer.fc2_latent_proj
    %376 = stablehlo.dot_general %model.layers.2.mixer.shared_experts.up_proj.weight, %247, contracting_dims = [1] x [1] : (tensor<52x40xf32>, tensor<1x40xf32>) -> tensor<52x1xf32>
    %377 = stablehlo.transpose %376, dims = [1, 0] : (tensor<52x1xf32>) -> tensor<1x52xf32>
    %378 = stablehlo.reshape %377 : (tensor<1x52xf32>) -> tensor<1x1x52xf32>
    %379 = stablehlo.broadcast_in_dim %model.layers.2.mixer.shared_experts.up_proj.bias, dims = [2] : (tensor<52xf32>) -> tensor<1x1x52xf32>
    %380 = stablehlo.add %378, %379 : tensor<1x1x52xf32>  // model.layers.2.mixer.shared_experts.up_proj
    %381 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x52xf32>
    %382 = stablehlo.maximum %380, %381 : tensor<1x1x52xf32>
    %383 = stablehlo.multiply %382, %382 : tensor<1x1x52xf32>  // model.layers.2.mixer.shared_experts.act_fn
    %384 = stablehlo.reshape %383 : (tensor<1x1x52xf32>) -> tensor<1x52xf32>
    %385 = stablehlo.dot_general %model.layers.2.mixer.shared_experts.down_proj.weight, %384, contracting_dims = [1] x [1] : (tensor<40x52xf32>, tensor<1x52xf32>) -> tensor<40x1xf32>
    %386 = stablehlo.transpose %385, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %387 = stablehlo.reshape %386 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>
    %388 = stablehlo.broadcast_in_dim %model.layers.2.mixer.shared_experts.down_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %389 = stablehlo.add %387, %388 : tensor<1x1x40xf32>  // model.layers.2.mixer.shared_experts.down_proj
    %390 = stablehlo.add %375, %389 : tensor<1x1x40xf32>
    %391 = stablehlo.add %236, %390 : tensor<1x1x40xf32>  // model.layers.2
    %392 = stablehlo.multiply %391, %391 : tensor<1x1x40xf32>
    %393 = stablehlo.reduce(%392 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x40xf32>, tensor<f32>) -> tensor<1x1xf32>
    %394 = stablehlo.reshape %393 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %395 = stablehlo.multiply %394, %6 : tensor<1x1x1xf32>
    %396 = stablehlo.add %395, %8 : tensor<1x1x1xf32>
    %397 = stablehlo.rsqrt %396 : tensor<1x1x1xf32>
    %398 = stablehlo.broadcast_in_dim %397, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x40xf32>
    %399 = stablehlo.multiply %391, %398 : tensor<1x1x40xf32>
    %400 = stablehlo.broadcast_in_dim %model.layers.3.norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %401 = stablehlo.multiply %399, %400 : tensor<1x1x40xf32>  // model.layers.3.norm
    %402 = stablehlo.reshape %401 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %403 = stablehlo.dot_general %model.layers.3.mixer.up_proj.weight, %402, contracting_dims = [1] x [1] : (tensor<72x40xf32>, tensor<1x40xf32>) -> tensor<72x1xf32>
    %404 = stablehlo.transpose %403, dims = [1, 0] : (tensor<72x1xf32>) -> tensor<1x72xf32>
    %405 = stablehlo.reshape %404 : (tensor<1x72xf32>) -> tensor<1x1x72xf32>
    %406 = stablehlo.broadcast_in_dim %model.layers.3.mixer.up_proj.bias, dims = [2] : (tensor<72xf32>) -> tensor<1x1x72xf32>
    %407 = stablehlo.add %405, %406 : tensor<1x1x72xf32>  // model.layers.3.mixer.up_proj
    %408 = stablehlo.constant dense<0.00000000e0> : tensor<1x1x72xf32>
    %409 = stablehlo.maximum %407, %408 : tensor<1x1x72xf32>
    %410 = stablehlo.multiply %409, %409 : tensor<1x1x72xf32>  // model.layers.3.mixer.act_fn
    %411 = stablehlo.reshape %410 : (tensor<1x1x72xf32>) -> tensor<1x72xf32>
    %412 = stablehlo.dot_general %model.layers.3.mixer.down_proj.weight, %411, contracting_dims = [1] x [1] : (tensor<40x72xf32>, tensor<1x72xf32>) -> tensor<40x1xf32>
    %413 = stablehlo.transpose %412, dims = [1, 0] : (tensor<40x1xf32>) -> tensor<1x40xf32>
    %414 = stablehlo.reshape %413 : (tensor<1x40xf32>) -> tensor<1x1x40xf32>
    %415 = stablehlo.broadcast_in_dim %model.layers.3.mixer.down_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %416 = stablehlo.add %414, %415 : tensor<1x1x40xf32>  // model.layers.3.mixer.down_proj
    %417 = stablehlo.add %391, %416 : tensor<1x1x40xf32>  // model.layers.3
    %418 = stablehlo.multiply %417, %417 : tensor<1x1x40xf32>
    %419 = stablehlo.reduce(%418 init: %3) applies stablehlo.add across dimensions = [2] : (tensor<1x1x40xf32>, tensor<f32>) -> tensor<1x1xf32>
    %420 = stablehlo.reshape %419 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %421 = stablehlo.multiply %420, %6 : tensor<1x1x1xf32>
    %422 = stablehlo.add %421, %8 : tensor<1x1x1xf32>
    %423 = stablehlo.rsqrt %422 : tensor<1x1x1xf32>
    %424 = stablehlo.broadcast_in_dim %423, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x40xf32>
    %425 = stablehlo.multiply %417, %424 : tensor<1x1x40xf32>
    %426 = stablehlo.broadcast_in_dim %model.norm_f.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %427 = stablehlo.multiply %425, %426 : tensor<1x1x40xf32>  // model.norm_f
    %428 = stablehlo.reshape %427 : (tensor<1x1x40xf32>) -> tensor<1x40xf32>
    %429 = stablehlo.dot_general %lm_head.weight, %428, contracting_dims = [1] x [1] : (tensor<311x40xf32>, tensor<1x40xf32>) -> tensor<311x1xf32>
    %430 = stablehlo.transpose %429, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %431 = stablehlo.reshape %430 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %431, %40, %143, %200, %202 : tensor<1x1x311xf32>, tensor<1x2x144xf32>, tensor<1x2x3x16x12xf32>, tensor<1x2x14x256xf32>, tensor<1x2x256x14xf32>
  }
}
