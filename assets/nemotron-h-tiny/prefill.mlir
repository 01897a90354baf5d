module {
  func.func @main(
    %model.embeddings.weight: tensor<311x40xf32>,
    %tokens: tensor<1x16xi32>,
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
  ) -> (tensor<1x16x311xf32>, tensor<1x2x144xf32>, tensor<1x2x3x16x12xf32>, tensor<1x2x14x256xf32>, tensor<1x2x256x14xf32>) {
    %0 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %1 = "stablehlo.gather"(%model.embeddings.weight, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 40>}> : (tensor<311x40xf32>, tensor<16x1xi32>) -> tensor<16x40xf32>
    %2 = stablehlo.reshape %1 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>  // model.embeddings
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
    %14 = stablehlo.broadcast_in_dim %model.layers.0.norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %15 = stablehlo.multiply %13, %14 : tensor<1x16x40xf32>  // model.layers.0.norm
    %16 = stablehlo.reshape %15 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %17 = stablehlo.dot_general %16, %model.layers.0.mixer.in_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<246x40xf32>) -> tensor<16x246xf32>
    %18 = stablehlo.reshape %17 : (tensor<16x246xf32>) -> tensor<1x16x246xf32>
    %19 = stablehlo.broadcast_in_dim %model.layers.0.mixer.in_proj.bias, dims = [2] : (tensor<246xf32>) -> tensor<1x16x246xf32>
    %20 = stablehlo.add %18, %19 : tensor<1x16x246xf32>  // model.layers.0.mixer.in_proj
    %21 = stablehlo.slice %20 [0:1, 0:16, 0:96] : (tensor<1x16x246xf32>) -> tensor<1x16x96xf32>
    %22 = stablehlo.slice %20 [0:1, 0:16, 96:240] : (tensor<1x16x246xf32>) -> tensor<1x16x144xf32>
    %23 = stablehlo.slice %20 [0:1, 0:16, 240:246] : (tensor<1x16x246xf32>) -> tensor<1x16x6xf32>
    %24 = stablehlo.concatenate %model.layers.0.mixer.conv1d.history, %22, dim = 1 : (tensor<1x2x144xf32>, tensor<1x16x144xf32>) -> tensor<1x18x144xf32>
    %25 = stablehlo.subtract %extent, %start : tensor<1xi32>
    %26 = stablehlo.constant dense<16> : tensor<1xi32>
    %27 = stablehlo.minimum %25, %26 : tensor<1xi32>
    %28 = stablehlo.iota dim = 0 : tensor<1xi32>
    %29 = stablehlo.constant dense<18> : tensor<1xi32>
    %30 = stablehlo.multiply %28, %29 : tensor<1xi32>
    %31 = stablehlo.add %30, %27 : tensor<1xi32>
    %32 = stablehlo.reshape %24 : (tensor<1x18x144xf32>) -> tensor<18x144xf32>
    %33 = stablehlo.reshape %31 : (tensor<1xi32>) -> tensor<1x1xi32>
    %34 = stablehlo.iota dim = 0 : tensor<2xi32>
    %35 = stablehlo.broadcast_in_dim %33, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x2xi32>
    %36 = stablehlo.broadcast_in_dim %34, dims = [1] : (tensor<2xi32>) -> tensor<1x2xi32>
    %37 = stablehlo.add %35, %36 : tensor<1x2xi32>
    %38 = stablehlo.reshape %37 : (tensor<1x2xi32>) -> tensor<2x1xi32>
    %39 = "stablehlo.gather"(%32, %38) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 144>}> : (tensor<18x144xf32>, tensor<2x1xi32>) -> tensor<2x144xf32>
    %40 = stablehlo.reshape %39 : (tensor<2x144xf32>) -> tensor<1x2x144xf32>
    %41 = stablehlo.reshape %model.layers.0.mixer.conv1d.weight : (tensor<144x1x3xf32>) -> tensor<144x3xf32>
    %42 = stablehlo.slice %24 [0:1, 0:16, 0:144] : (tensor<1x18x144xf32>) -> tensor<1x16x144xf32>
    %43 = stablehlo.slice %41 [0:144, 0:1] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %44 = stablehlo.reshape %43 : (tensor<144x1xf32>) -> tensor<144xf32>
    %45 = stablehlo.broadcast_in_dim %44, dims = [2] : (tensor<144xf32>) -> tensor<1x16x144xf32>
    %46 = stablehlo.multiply %42, %45 : tensor<1x16x144xf32>
    %47 = stablehlo.slice %24 [0:1, 1:17, 0:144] : (tensor<1x18x144xf32>) -> tensor<1x16x144xf32>
    %48 = stablehlo.slice %41 [0:144, 1:2] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %49 = stablehlo.reshape %48 : (tensor<144x1xf32>) -> tensor<144xf32>
    %50 = stablehlo.broadcast_in_dim %49, dims = [2] : (tensor<144xf32>) -> tensor<1x16x144xf32>
    %51 = stablehlo.multiply %47, %50 : tensor<1x16x144xf32>
    %52 = stablehlo.add %46, %51 : tensor<1x16x144xf32>
    %53 = stablehlo.slice %24 [0:1, 2:18, 0:144] : (tensor<1x18x144xf32>) -> tensor<1x16x144xf32>
    %54 = stablehlo.slice %41 [0:144, 2:3] : (tensor<144x3xf32>) -> tensor<144x1xf32>
    %55 = stablehlo.reshape %54 : (tensor<144x1xf32>) -> tensor<144xf32>
    %56 = stablehlo.broadcast_in_dim %55, dims = [2] : (tensor<144xf32>) -> tensor<1x16x144xf32>
    %57 = stablehlo.multiply %53, %56 : tensor<1x16x144xf32>
    %58 = stablehlo.add %52, %57 : tensor<1x16x144xf32>
    %59 = stablehlo.broadcast_in_dim %model.layers.0.mixer.conv1d.bias, dims = [2] : (tensor<144xf32>) -> tensor<1x16x144xf32>
    %60 = stablehlo.add %58, %59 : tensor<1x16x144xf32>
    %61 = stablehlo.logistic %60 : tensor<1x16x144xf32>
    %62 = stablehlo.multiply %60, %61 : tensor<1x16x144xf32>
    %63 = stablehlo.slice %62 [0:1, 0:16, 0:96] : (tensor<1x16x144xf32>) -> tensor<1x16x96xf32>
    %64 = stablehlo.slice %62 [0:1, 0:16, 96:120] : (tensor<1x16x144xf32>) -> tensor<1x16x24xf32>
    %65 = stablehlo.slice %62 [0:1, 0:16, 120:144] : (tensor<1x16x144xf32>) -> tensor<1x16x24xf32>
    %66 = stablehlo.reshape %63 : (tensor<1x16x96xf32>) -> tensor<1x16x2x3x16xf32>
    %67 = stablehlo.reshape %23 : (tensor<1x16x6xf32>) -> tensor<1x16x2x3xf32>
    %68 = stablehlo.reshape %model.layers.0.mixer.dt_bias : (tensor<6xf32>) -> tensor<2x3xf32>
    %69 = stablehlo.broadcast_in_dim %68, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<1x16x2x3xf32>
    %70 = stablehlo.add %67, %69 : tensor<1x16x2x3xf32>
    %71 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x2x3xf32>
    %72 = stablehlo.maximum %70, %71 : tensor<1x16x2x3xf32>
    %73 = stablehlo.abs %70 : tensor<1x16x2x3xf32>
    %74 = stablehlo.negate %73 : tensor<1x16x2x3xf32>
    %75 = stablehlo.exponential %74 : tensor<1x16x2x3xf32>
    %76 = stablehlo.log_plus_one %75 : tensor<1x16x2x3xf32>
    %77 = stablehlo.add %72, %76 : tensor<1x16x2x3xf32>
    %78 = stablehlo.reshape %model.layers.0.mixer.A_log : (tensor<6xf32>) -> tensor<2x3xf32>
    %79 = stablehlo.exponential %78 : tensor<2x3xf32>
    %80 = stablehlo.negate %79 : tensor<2x3xf32>
    %81 = stablehlo.reshape %64 : (tensor<1x16x24xf32>) -> tensor<1x16x2x12xf32>
    %82 = stablehlo.reshape %65 : (tensor<1x16x24xf32>) -> tensor<1x16x2x12xf32>
    %83 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %84 = stablehlo.iota dim = 0 : tensor<16xi32>
    %85 = stablehlo.broadcast_in_dim %83, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %86 = stablehlo.broadcast_in_dim %84, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %87 = stablehlo.add %85, %86 : tensor<1x16xi32>
    %88 = stablehlo.reshape %extent : (tensor<1xi32>) -> tensor<1x1xi32>
    %89 = stablehlo.broadcast_in_dim %88, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %90 = stablehlo.compare LT, %87, %89 : (tensor<1x16xi32>, tensor<1x16xi32>) -> tensor<1x16xi1>
    %91 = stablehlo.reshape %90 : (tensor<1x16xi1>) -> tensor<1x16x1xi1>
    %92 = stablehlo.reshape %91 : (tensor<1x16x1xi1>) -> tensor<1x16x1x1xi1>
    %93 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2, 3] : (tensor<1x16x1x1xi1>) -> tensor<1x16x2x3xi1>
    %94 = stablehlo.select %93, %77, %71 : (tensor<1x16x2x3xi1>, tensor<1x16x2x3xf32>, tensor<1x16x2x3xf32>) -> tensor<1x16x2x3xf32>
    %95 = stablehlo.reshape %94 : (tensor<1x16x2x3xf32>) -> tensor<1x16x2x3x1xf32>
    %96 = stablehlo.broadcast_in_dim %95, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x3x1xf32>) -> tensor<1x16x2x3x16xf32>
    %97 = stablehlo.multiply %66, %96 : tensor<1x16x2x3x16xf32>
    %98 = stablehlo.broadcast_in_dim %80, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<1x16x2x3xf32>
    %99 = stablehlo.multiply %94, %98 : tensor<1x16x2x3xf32>
    %100 = stablehlo.transpose %99, dims = [0, 2, 3, 1] : (tensor<1x16x2x3xf32>) -> tensor<1x2x3x16xf32>
    %101 = stablehlo.reshape %84 : (tensor<16xi32>) -> tensor<16x1xi32>
    %102 = stablehlo.broadcast_in_dim %84, dims = [1] : (tensor<16xi32>) -> tensor<16x16xi32>
    %103 = stablehlo.broadcast_in_dim %101, dims = [0, 1] : (tensor<16x1xi32>) -> tensor<16x16xi32>
    %104 = stablehlo.compare LE, %102, %103 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %105 = stablehlo.reshape %100 : (tensor<1x2x3x16xf32>) -> tensor<1x2x3x1x16xf32>
    %106 = stablehlo.broadcast_in_dim %105, dims = [0, 1, 2, 3, 4] : (tensor<1x2x3x1x16xf32>) -> tensor<1x2x3x16x16xf32>
    %107 = stablehlo.constant dense<0.00000000e0> : tensor<1x2x3x16x16xf32>
    %108 = stablehlo.broadcast_in_dim %104, dims = [3, 4] : (tensor<16x16xi1>) -> tensor<1x2x3x16x16xi1>
    %109 = stablehlo.select %108, %106, %107 : (tensor<1x2x3x16x16xi1>, tensor<1x2x3x16x16xf32>, tensor<1x2x3x16x16xf32>) -> tensor<1x2x3x16x16xf32>
    %110 = stablehlo.reduce(%109 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x3x16x16xf32>, tensor<f32>) -> tensor<1x2x3x16xf32>
    %111 = stablehlo.reshape %110 : (tensor<1x2x3x16xf32>) -> tensor<1x2x3x16x1xf32>
    %112 = stablehlo.exponential %111 : tensor<1x2x3x16x1xf32>
    %113 = stablehlo.reshape %112 : (tensor<1x2x3x16x1xf32>) -> tensor<1x2x3x16xf32>
    %114 = stablehlo.reshape %104 : (tensor<16x16xi1>) -> tensor<16x1x16xi1>
    %115 = stablehlo.compare GT, %102, %103 : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %116 = stablehlo.broadcast_in_dim %114, dims = [0, 1, 2] : (tensor<16x1x16xi1>) -> tensor<16x16x16xi1>
    %117 = stablehlo.broadcast_in_dim %115, dims = [1, 2] : (tensor<16x16xi1>) -> tensor<16x16x16xi1>
    %118 = stablehlo.and %116, %117 : tensor<16x16x16xi1>
    %119 = stablehlo.reshape %105 : (tensor<1x2x3x1x16xf32>) -> tensor<1x2x3x1x1x16xf32>
    %120 = stablehlo.broadcast_in_dim %119, dims = [0, 1, 2, 3, 4, 5] : (tensor<1x2x3x1x1x16xf32>) -> tensor<1x2x3x16x16x16xf32>
    %121 = stablehlo.constant dense<0.00000000e0> : tensor<1x2x3x16x16x16xf32>
    %122 = stablehlo.broadcast_in_dim %118, dims = [3, 4, 5] : (tensor<16x16x16xi1>) -> tensor<1x2x3x16x16x16xi1>
    %123 = stablehlo.select %122, %120, %121 : (tensor<1x2x3x16x16x16xi1>, tensor<1x2x3x16x16x16xf32>, tensor<1x2x3x16x16x16xf32>) -> tensor<1x2x3x16x16x16xf32>
    %124 = stablehlo.reduce(%123 init: %4) applies stablehlo.add across dimensions = [5] : (tensor<1x2x3x16x16x16xf32>, tensor<f32>) -> tensor<1x2x3x16x16xf32>
    %125 = stablehlo.reshape %124 : (tensor<1x2x3x16x16xf32>) -> tensor<1x2x3x16x16x1xf32>
    %126 = stablehlo.exponential %125 : tensor<1x2x3x16x16x1xf32>
    %127 = stablehlo.reshape %126 : (tensor<1x2x3x16x16x1xf32>) -> tensor<1x2x3x16x16xf32>
    %128 = stablehlo.select %108, %127, %107 : (tensor<1x2x3x16x16xi1>, tensor<1x2x3x16x16xf32>, tensor<1x2x3x16x16xf32>) -> tensor<1x2x3x16x16xf32>
    %129 = stablehlo.dot_general %82, %81, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3] : (tensor<1x16x2x12xf32>, tensor<1x16x2x12xf32>) -> tensor<1x2x16x16xf32>
    %130 = stablehlo.reshape %129 : (tensor<1x2x16x16xf32>) -> tensor<1x2x1x16x16xf32>
    %131 = stablehlo.broadcast_in_dim %130, dims = [0, 1, 2, 3, 4] : (tensor<1x2x1x16x16xf32>) -> tensor<1x2x3x16x16xf32>
    %132 = stablehlo.multiply %131, %128 : tensor<1x2x3x16x16xf32>
    %133 = stablehlo.dot_general %132, %97, batching_dims = [0, 1, 2] x [0, 2, 3], contracting_dims = [4] x [1] : (tensor<1x2x3x16x16xf32>, tensor<1x16x2x3x16xf32>) -> tensor<1x2x3x16x16xf32>
    %134 = stablehlo.transpose %133, dims = [0, 3, 1, 2, 4] : (tensor<1x2x3x16x16xf32>) -> tensor<1x16x2x3x16xf32>
    %135 = stablehlo.dot_general %82, %model.layers.0.mixer.recurrent, batching_dims = [0, 2] x [0, 1], contracting_dims = [3] x [4] : (tensor<1x16x2x12xf32>, tensor<1x2x3x16x12xf32>) -> tensor<1x2x16x3x16xf32>
    %136 = stablehlo.transpose %135, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x3x16xf32>) -> tensor<1x16x2x3x16xf32>
    %137 = stablehlo.transpose %113, dims = [0, 3, 1, 2] : (tensor<1x2x3x16xf32>) -> tensor<1x16x2x3xf32>
    %138 = stablehlo.reshape %137 : (tensor<1x16x2x3xf32>) -> tensor<1x16x2x3x1xf32>
    %139 = stablehlo.broadcast_in_dim %138, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x3x1xf32>) -> tensor<1x16x2x3x16xf32>
    %140 = stablehlo.multiply %136, %139 : tensor<1x16x2x3x16xf32>
    %141 = stablehlo.add %134, %140 : tensor<1x16x2x3x16xf32>
    %142 = stablehlo.slice %128 [0:1, 0:2, 0:3, 15:16, 0:16] : (tensor<1x2x3x16x16xf32>) -> tensor<1x2x3x1x16xf32>
    %143 = stablehlo.reshape %142 : (tensor<1x2x3x1x16xf32>) -> tensor<1x2x3x16xf32>
    %144 = stablehlo.transpose %143, dims = [0, 3, 1, 2] : (tensor<1x2x3x16xf32>) -> tensor<1x16x2x3xf32>
    %145 = stablehlo.reshape %144 : (tensor<1x16x2x3xf32>) -> tensor<1x16x2x3x1xf32>
    %146 = stablehlo.broadcast_in_dim %145, dims = [0, 1, 2, 3, 4] : (tensor<1x16x2x3x1xf32>) -> tensor<1x16x2x3x16xf32>
    %147 = stablehlo.multiply %97, %146 : tensor<1x16x2x3x16xf32>
    %148 = stablehlo.dot_general %147, %81, batching_dims = [0, 2] x [0, 2], contracting_dims = [1] x [1] : (tensor<1x16x2x3x16xf32>, tensor<1x16x2x12xf32>) -> tensor<1x2x3x16x12xf32>
    %149 = stablehlo.slice %113 [0:1, 0:2, 0:3, 15:16] : (tensor<1x2x3x16xf32>) -> tensor<1x2x3x1xf32>
    %150 = stablehlo.reshape %149 : (tensor<1x2x3x1xf32>) -> tensor<1x2x3x1x1xf32>
    %151 = stablehlo.broadcast_in_dim %150, dims = [0, 1, 2, 3, 4] : (tensor<1x2x3x1x1xf32>) -> tensor<1x2x3x16x12xf32>
    %152 = stablehlo.multiply %model.layers.0.mixer.recurrent, %151 : tensor<1x2x3x16x12xf32>
    %153 = stablehlo.add %152, %148 : tensor<1x2x3x16x12xf32>
    %154 = stablehlo.reshape %model.layers.0.mixer.D : (tensor<6xf32>) -> tensor<2x3xf32>
    %155 = stablehlo.reshape %154 : (tensor<2x3xf32>) -> tensor<2x3x1xf32>
    %156 = stablehlo.broadcast_in_dim %155, dims = [2, 3, 4] : (tensor<2x3x1xf32>) -> tensor<1x16x2x3x16xf32>
    %157 = stablehlo.multiply %66, %156 : tensor<1x16x2x3x16xf32>
    %158 = stablehlo.add %141, %157 : tensor<1x16x2x3x16xf32>
    %159 = stablehlo.reshape %158 : (tensor<1x16x2x3x16xf32>) -> tensor<1x16x96xf32>
    %160 = stablehlo.logistic %21 : tensor<1x16x96xf32>
    %161 = stablehlo.multiply %21, %160 : tensor<1x16x96xf32>
    %162 = stablehlo.multiply %159, %161 : tensor<1x16x96xf32>
    %163 = stablehlo.reshape %162 : (tensor<1x16x96xf32>) -> tensor<1x16x2x48xf32>
    %164 = stablehlo.multiply %163, %163 : tensor<1x16x2x48xf32>
    %165 = stablehlo.reduce(%164 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x2x48xf32>, tensor<f32>) -> tensor<1x16x2xf32>
    %166 = stablehlo.reshape %165 : (tensor<1x16x2xf32>) -> tensor<1x16x2x1xf32>
    %167 = stablehlo.constant dense<2.08333340e-2> : tensor<1x16x2x1xf32>
    %168 = stablehlo.multiply %166, %167 : tensor<1x16x2x1xf32>
    %169 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x2x1xf32>
    %170 = stablehlo.add %168, %169 : tensor<1x16x2x1xf32>
    %171 = stablehlo.rsqrt %170 : tensor<1x16x2x1xf32>
    %172 = stablehlo.broadcast_in_dim %171, dims = [0, 1, 2, 3] : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x48xf32>
    %173 = stablehlo.multiply %163, %172 : tensor<1x16x2x48xf32>  // model.layers.0.mixer.norm.groups
    %174 = stablehlo.reshape %173 : (tensor<1x16x2x48xf32>) -> tensor<1x16x96xf32>
    %175 = stablehlo.broadcast_in_dim %model.layers.0.mixer.norm.weight, dims = [2] : (tensor<96xf32>) -> tensor<1x16x96xf32>
    %176 = stablehlo.multiply %174, %175 : tensor<1x16x96xf32>  // model.layers.0.mixer.norm
    %177 = stablehlo.reshape %176 : (tensor<1x16x96xf32>) -> tensor<16x96xf32>
    %178 = stablehlo.dot_general %177, %model.layers.0.mixer.out_proj.weight, contracting_dims = [1] x [1] : (tensor<16x96xf32>, tensor<40x96xf32>) -> tensor<16x40xf32>
    %179 = stablehlo.reshape %178 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %180 = stablehlo.broadcast_in_dim %model.layers.0.mixer.out_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %181 = stablehlo.add %179, %180 : tensor<1x16x40xf32>  // model.layers.0.mixer.out_proj
    %182 = stablehlo.add %2, %181 : tensor<1x16x40xf32>  // model.layers.0
    %183 = stablehlo.multiply %182, %182 : tensor<1x16x40xf32>
    %184 = stablehlo.reduce(%183 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x40xf32>, tensor<f32>) -> tensor<1x16xf32>
    %185 = stablehlo.reshape %184 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %186 = stablehlo.multiply %185, %7 : tensor<1x16x1xf32>
    %187 = stablehlo.add %186, %9 : tensor<1x16x1xf32>
    %188 = stablehlo.rsqrt %187 : tensor<1x16x1xf32>
    %189 = stablehlo.broadcast_in_dim %188, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x40xf32>
    %190 = stablehlo.multiply %182, %189 : tensor<1x16x40xf32>
    %191 = stablehlo.broadcast_in_dim %model.layers.1.norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %192 = stablehlo.multiply %190, %191 : tensor<1x16x40xf32>  // model.layers.1.norm
    %193 = stablehlo.reshape %192 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %194 = stablehlo.dot_general %193, %model.layers.1.mixer.q_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<56x40xf32>) -> tensor<16x56xf32>
    %195 = stablehlo.reshape %194 : (tensor<16x56xf32>) -> tensor<1x16x56xf32>  // model.layers.1.mixer.q_proj
    %196 = stablehlo.reshape %195 : (tensor<1x16x56xf32>) -> tensor<1x16x4x14xf32>
    %197 = stablehlo.dot_general %193, %model.layers.1.mixer.k_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<28x40xf32>) -> tensor<16x28xf32>
    %198 = stablehlo.reshape %197 : (tensor<16x28xf32>) -> tensor<1x16x28xf32>  // model.layers.1.mixer.k_proj
    %199 = stablehlo.reshape %198 : (tensor<1x16x28xf32>) -> tensor<1x16x2x14xf32>
    %200 = stablehlo.dot_general %193, %model.layers.1.mixer.v_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<28x40xf32>) -> tensor<16x28xf32>
    %201 = stablehlo.reshape %200 : (tensor<16x28xf32>) -> tensor<1x16x28xf32>  // model.layers.1.mixer.v_proj
    %202 = stablehlo.reshape %201 : (tensor<1x16x28xf32>) -> tensor<1x16x2x14xf32>
    %203 = stablehlo.transpose %199, dims = [0, 2, 3, 1] : (tensor<1x16x2x14xf32>) -> tensor<1x2x14x16xf32>
    %204 = stablehlo.constant dense<0> : tensor<i32>
    %205 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %206 = stablehlo.dynamic_update_slice %model.layers.1.mixer.keys, %203, %204, %204, %204, %205 : (tensor<1x2x14x256xf32>, tensor<1x2x14x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x14x256xf32>
    %207 = stablehlo.transpose %202, dims = [0, 2, 1, 3] : (tensor<1x16x2x14xf32>) -> tensor<1x2x16x14xf32>
    %208 = stablehlo.dynamic_update_slice %model.layers.1.mixer.values, %207, %204, %204, %205, %204 : (tensor<1x2x256x14xf32>, tensor<1x2x16x14xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x256x14xf32>
    %209 = stablehlo.reshape %196 : (tensor<1x16x4x14xf32>) -> tensor<1x16x2x2x14xf32>
    %210 = stablehlo.dot_general %209, %206, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x2x2x14xf32>, tensor<1x2x14x256xf32>) -> tensor<1x2x16x2x256xf32>
    %211 = stablehlo.constant dense<2.67261237e-1> : tensor<1x2x16x2x256xf32>
    %212 = stablehlo.multiply %210, %211 : tensor<1x2x16x2x256xf32>
    %213 = stablehlo.reshape %87 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %214 = stablehlo.iota dim = 0 : tensor<256xi32>
    %215 = stablehlo.broadcast_in_dim %213, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %216 = stablehlo.broadcast_in_dim %214, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %217 = stablehlo.subtract %215, %216 : tensor<1x16x256xi32>
    %218 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %219 = stablehlo.compare GE, %217, %218 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %220 = stablehlo.reshape %219 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %221 = stablehlo.reshape %220 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %222 = stablehlo.constant dense<0xFF800000> : tensor<1x2x16x2x256xf32>
    %223 = stablehlo.broadcast_in_dim %221, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x2x16x2x256xi1>
    %224 = stablehlo.select %223, %212, %222 : (tensor<1x2x16x2x256xi1>, tensor<1x2x16x2x256xf32>, tensor<1x2x16x2x256xf32>) -> tensor<1x2x16x2x256xf32>
    %225 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %226 = stablehlo.reduce(%224 init: %225) applies stablehlo.maximum across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %227 = stablehlo.reshape %226 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %228 = stablehlo.broadcast_in_dim %227, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %229 = stablehlo.subtract %224, %228 : tensor<1x2x16x2x256xf32>
    %230 = stablehlo.exponential %229 : tensor<1x2x16x2x256xf32>
    %231 = stablehlo.reduce(%230 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x2x16x2x256xf32>, tensor<f32>) -> tensor<1x2x16x2xf32>
    %232 = stablehlo.reshape %231 : (tensor<1x2x16x2xf32>) -> tensor<1x2x16x2x1xf32>
    %233 = stablehlo.broadcast_in_dim %232, dims = [0, 1, 2, 3, 4] : (tensor<1x2x16x2x1xf32>) -> tensor<1x2x16x2x256xf32>
    %234 = stablehlo.divide %230, %233 : tensor<1x2x16x2x256xf32>
    %235 = stablehlo.dot_general %234, %208, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x2x16x2x256xf32>, tensor<1x2x256x14xf32>) -> tensor<1x2x16x2x14xf32>
    %236 = stablehlo.transpose %235, dims = [0, 2, 1, 3, 4] : (tensor<1x2x16x2x14xf32>) -> tensor<1x16x2x2x14xf32>
    %237 = stablehlo.reshape %236 : (tensor<1x16x2x2x14xf32>) -> tensor<1x16x56xf32>
    %238 = stablehlo.reshape %237 : (tensor<1x16x56xf32>) -> tensor<16x56xf32>
    %239 = stablehlo.dot_general %238, %model.layers.1.mixer.o_proj.weight, contracting_dims = [1] x [1] : (tensor<16x56xf32>, tensor<40x56xf32>) -> tensor<16x40xf32>
    %240 = stablehlo.reshape %239 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>  // model.layers.1.mixer.o_proj
    %241 = stablehlo.add %182, %240 : tensor<1x16x40xf32>  // model.layers.1
    %242 = stablehlo.multiply %241, %241 : tensor<1x16x40xf32>
    %243 = stablehlo.reduce(%242 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x40xf32>, tensor<f32>) -> tensor<1x16xf32>
    %244 = stablehlo.reshape %243 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %245 = stablehlo.multiply %244, %7 : tensor<1x16x1xf32>
    %246 = stablehlo.add %245, %9 : tensor<1x16x1xf32>
    %247 = stablehlo.rsqrt %246 : tensor<1x16x1xf32>
    %248 = stablehlo.broadcast_in_dim %247, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x40xf32>
    %249 = stablehlo.multiply %241, %248 : tensor<1x16x40xf32>
    %250 = stablehlo.broadcast_in_dim %model.layers.2.norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %251 = stablehlo.multiply %249, %250 : tensor<1x16x40xf32>  // model.layers.2.norm
    %252 = stablehlo.reshape %251 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %253 = stablehlo.dot_general %252, %model.layers.2.mixer.gate.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<9x40xf32>) -> tensor<16x9xf32>
    %254 = stablehlo.reshape %253 : (tensor<16x9xf32>) -> tensor<1x16x9xf32>  // model.layers.2.mixer.gate
    %255 = stablehlo.logistic %254 : tensor<1x16x9xf32>
    %256 = stablehlo.broadcast_in_dim %model.layers.2.mixer.gate.e_score_correction_bias, dims = [2] : (tensor<9xf32>) -> tensor<1x16x9xf32>
    %257 = stablehlo.add %255, %256 : tensor<1x16x9xf32>
    %258 = stablehlo.reshape %257 : (tensor<1x16x9xf32>) -> tensor<1x16x3x3xf32>
    %259 = stablehlo.reshape %258 : (tensor<1x16x3x3xf32>) -> tensor<1x16x3x3x1xf32>
    %260 = stablehlo.reshape %258 : (tensor<1x16x3x3xf32>) -> tensor<1x16x3x1x3xf32>
    %261 = stablehlo.iota dim = 0 : tensor<3xi32>
    %262 = stablehlo.broadcast_in_dim %260, dims = [0, 1, 2, 3, 4] : (tensor<1x16x3x1x3xf32>) -> tensor<1x16x3x3x3xf32>
    %263 = stablehlo.broadcast_in_dim %259, dims = [0, 1, 2, 3, 4] : (tensor<1x16x3x3x1xf32>) -> tensor<1x16x3x3x3xf32>
    %264 = stablehlo.compare GT, %262, %263 : (tensor<1x16x3x3x3xf32>, tensor<1x16x3x3x3xf32>) -> tensor<1x16x3x3x3xi1>
    %265 = stablehlo.compare EQ, %262, %263 : (tensor<1x16x3x3x3xf32>, tensor<1x16x3x3x3xf32>) -> tensor<1x16x3x3x3xi1>
    %266 = stablehlo.reshape %261 : (tensor<3xi32>) -> tensor<3x1xi32>
    %267 = stablehlo.broadcast_in_dim %261, dims = [1] : (tensor<3xi32>) -> tensor<3x3xi32>
    %268 = stablehlo.broadcast_in_dim %266, dims = [0, 1] : (tensor<3x1xi32>) -> tensor<3x3xi32>
    %269 = stablehlo.compare LT, %267, %268 : (tensor<3x3xi32>, tensor<3x3xi32>) -> tensor<3x3xi1>
    %270 = stablehlo.broadcast_in_dim %269, dims = [3, 4] : (tensor<3x3xi1>) -> tensor<1x16x3x3x3xi1>
    %271 = stablehlo.and %265, %270 : tensor<1x16x3x3x3xi1>
    %272 = stablehlo.or %264, %271 : tensor<1x16x3x3x3xi1>
    %273 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
    %274 = stablehlo.broadcast_in_dim %273, dims = [] : (tensor<f32>) -> tensor<1x16x3x3x3xf32>
    %275 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x3x3x3xf32>
    %276 = stablehlo.select %272, %274, %275 : (tensor<1x16x3x3x3xi1>, tensor<1x16x3x3x3xf32>, tensor<1x16x3x3x3xf32>) -> tensor<1x16x3x3x3xf32>
    %277 = stablehlo.reduce(%276 init: %4) applies stablehlo.add across dimensions = [4] : (tensor<1x16x3x3x3xf32>, tensor<f32>) -> tensor<1x16x3x3xf32>
    %278 = stablehlo.constant dense<2.00000000e0> : tensor<1x16x3x3xf32>
    %279 = stablehlo.compare LT, %277, %278 : (tensor<1x16x3x3xf32>, tensor<1x16x3x3xf32>) -> tensor<1x16x3x3xi1>
    %280 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x3x3xf32>
    %281 = stablehlo.select %279, %258, %280 : (tensor<1x16x3x3xi1>, tensor<1x16x3x3xf32>, tensor<1x16x3x3xf32>) -> tensor<1x16x3x3xf32>
    %282 = stablehlo.reduce(%281 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %283 = stablehlo.reshape %282 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %284 = stablehlo.reshape %282 : (tensor<1x16x3xf32>) -> tensor<1x16x1x3xf32>
    %285 = stablehlo.broadcast_in_dim %284, dims = [0, 1, 2, 3] : (tensor<1x16x1x3xf32>) -> tensor<1x16x3x3xf32>
    %286 = stablehlo.broadcast_in_dim %283, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x3xf32>
    %287 = stablehlo.compare GT, %285, %286 : (tensor<1x16x3x3xf32>, tensor<1x16x3x3xf32>) -> tensor<1x16x3x3xi1>
    %288 = stablehlo.compare EQ, %285, %286 : (tensor<1x16x3x3xf32>, tensor<1x16x3x3xf32>) -> tensor<1x16x3x3xi1>
    %289 = stablehlo.broadcast_in_dim %269, dims = [2, 3] : (tensor<3x3xi1>) -> tensor<1x16x3x3xi1>
    %290 = stablehlo.and %288, %289 : tensor<1x16x3x3xi1>
    %291 = stablehlo.or %287, %290 : tensor<1x16x3x3xi1>
    %292 = stablehlo.broadcast_in_dim %273, dims = [] : (tensor<f32>) -> tensor<1x16x3x3xf32>
    %293 = stablehlo.select %291, %292, %280 : (tensor<1x16x3x3xi1>, tensor<1x16x3x3xf32>, tensor<1x16x3x3xf32>) -> tensor<1x16x3x3xf32>
    %294 = stablehlo.reduce(%293 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x3xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %295 = stablehlo.constant dense<2.00000000e0> : tensor<1x16x3xf32>
    %296 = stablehlo.compare LT, %294, %295 : (tensor<1x16x3xf32>, tensor<1x16x3xf32>) -> tensor<1x16x3xi1>
    %297 = stablehlo.reshape %296 : (tensor<1x16x3xi1>) -> tensor<1x16x3x1xi1>
    %298 = stablehlo.constant dense<0xFF800000> : tensor<1x16x3x3xf32>
    %299 = stablehlo.broadcast_in_dim %297, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xi1>) -> tensor<1x16x3x3xi1>
    %300 = stablehlo.select %299, %258, %298 : (tensor<1x16x3x3xi1>, tensor<1x16x3x3xf32>, tensor<1x16x3x3xf32>) -> tensor<1x16x3x3xf32>
    %301 = stablehlo.reshape %300 : (tensor<1x16x3x3xf32>) -> tensor<1x16x9xf32>
    %302 = stablehlo.reshape %301 : (tensor<1x16x9xf32>) -> tensor<1x16x9x1xf32>
    %303 = stablehlo.reshape %301 : (tensor<1x16x9xf32>) -> tensor<1x16x1x9xf32>
    %304 = stablehlo.iota dim = 0 : tensor<9xi32>
    %305 = stablehlo.broadcast_in_dim %303, dims = [0, 1, 2, 3] : (tensor<1x16x1x9xf32>) -> tensor<1x16x9x9xf32>
    %306 = stablehlo.broadcast_in_dim %302, dims = [0, 1, 2, 3] : (tensor<1x16x9x1xf32>) -> tensor<1x16x9x9xf32>
    %307 = stablehlo.compare GT, %305, %306 : (tensor<1x16x9x9xf32>, tensor<1x16x9x9xf32>) -> tensor<1x16x9x9xi1>
    %308 = stablehlo.compare EQ, %305, %306 : (tensor<1x16x9x9xf32>, tensor<1x16x9x9xf32>) -> tensor<1x16x9x9xi1>
    %309 = stablehlo.reshape %304 : (tensor<9xi32>) -> tensor<9x1xi32>
    %310 = stablehlo.broadcast_in_dim %304, dims = [1] : (tensor<9xi32>) -> tensor<9x9xi32>
    %311 = stablehlo.broadcast_in_dim %309, dims = [0, 1] : (tensor<9x1xi32>) -> tensor<9x9xi32>
    %312 = stablehlo.compare LT, %310, %311 : (tensor<9x9xi32>, tensor<9x9xi32>) -> tensor<9x9xi1>
    %313 = stablehlo.broadcast_in_dim %312, dims = [2, 3] : (tensor<9x9xi1>) -> tensor<1x16x9x9xi1>
    %314 = stablehlo.and %308, %313 : tensor<1x16x9x9xi1>
    %315 = stablehlo.or %307, %314 : tensor<1x16x9x9xi1>
    %316 = stablehlo.broadcast_in_dim %273, dims = [] : (tensor<f32>) -> tensor<1x16x9x9xf32>
    %317 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x9x9xf32>
    %318 = stablehlo.select %315, %316, %317 : (tensor<1x16x9x9xi1>, tensor<1x16x9x9xf32>, tensor<1x16x9x9xf32>) -> tensor<1x16x9x9xf32>
    %319 = stablehlo.reduce(%318 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x9x9xf32>, tensor<f32>) -> tensor<1x16x9xf32>
    %320 = stablehlo.reshape %319 : (tensor<1x16x9xf32>) -> tensor<1x16x1x9xf32>
    %321 = stablehlo.convert %261 : (tensor<3xi32>) -> tensor<3xf32>
    %322 = stablehlo.reshape %321 : (tensor<3xf32>) -> tensor<3x1xf32>
    %323 = stablehlo.broadcast_in_dim %320, dims = [0, 1, 2, 3] : (tensor<1x16x1x9xf32>) -> tensor<1x16x3x9xf32>
    %324 = stablehlo.broadcast_in_dim %322, dims = [2, 3] : (tensor<3x1xf32>) -> tensor<1x16x3x9xf32>
    %325 = stablehlo.compare EQ, %323, %324 : (tensor<1x16x3x9xf32>, tensor<1x16x3x9xf32>) -> tensor<1x16x3x9xi1>
    %326 = stablehlo.convert %304 : (tensor<9xi32>) -> tensor<9xf32>
    %327 = stablehlo.broadcast_in_dim %326, dims = [3] : (tensor<9xf32>) -> tensor<1x16x3x9xf32>
    %328 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x3x9xf32>
    %329 = stablehlo.select %325, %327, %328 : (tensor<1x16x3x9xi1>, tensor<1x16x3x9xf32>, tensor<1x16x3x9xf32>) -> tensor<1x16x3x9xf32>
    %330 = stablehlo.reduce(%329 init: %225) applies stablehlo.maximum across dimensions = [3] : (tensor<1x16x3x9xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %331 = stablehlo.reshape %330 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %332 = stablehlo.reshape %255 : (tensor<1x16x9xf32>) -> tensor<1x16x1x9xf32>
    %333 = stablehlo.broadcast_in_dim %332, dims = [0, 1, 2, 3] : (tensor<1x16x1x9xf32>) -> tensor<1x16x3x9xf32>
    %334 = stablehlo.select %325, %333, %328 : (tensor<1x16x3x9xi1>, tensor<1x16x3x9xf32>, tensor<1x16x3x9xf32>) -> tensor<1x16x3x9xf32>
    %335 = stablehlo.reduce(%334 init: %4) applies stablehlo.add across dimensions = [3] : (tensor<1x16x3x9xf32>, tensor<f32>) -> tensor<1x16x3xf32>
    %336 = stablehlo.reshape %331 : (tensor<1x16x3x1xf32>) -> tensor<1x16x3xf32>
    %337 = stablehlo.convert %336 : (tensor<1x16x3xf32>) -> tensor<1x16x3xi32>
    %338 = stablehlo.reduce(%335 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3xf32>, tensor<f32>) -> tensor<1x16xf32>
    %339 = stablehlo.reshape %338 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %340 = stablehlo.constant dense<9.99999968e-21> : tensor<1x16x1xf32>
    %341 = stablehlo.add %339, %340 : tensor<1x16x1xf32>
    %342 = stablehlo.broadcast_in_dim %341, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x3xf32>
    %343 = stablehlo.divide %335, %342 : tensor<1x16x3xf32>
    %344 = stablehlo.constant dense<2.50000000e0> : tensor<1x16x3xf32>
    %345 = stablehlo.multiply %343, %344 : tensor<1x16x3xf32>
    %346 = stablehlo.dot_general %252, %model.layers.2.mixer.fc1_latent_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<28x40xf32>) -> tensor<16x28xf32>
    %347 = stablehlo.reshape %346 : (tensor<16x28xf32>) -> tensor<1x16x28xf32>
    %348 = stablehlo.broadcast_in_dim %model.layers.2.mixer.fc1_latent_proj.bias, dims = [2] : (tensor<28xf32>) -> tensor<1x16x28xf32>
    %349 = stablehlo.add %347, %348 : tensor<1x16x28xf32>  // model.layers.2.mixer.fc1_latent_proj
    %350 = stablehlo.reshape %349 : (tensor<1x16x28xf32>) -> tensor<1x16x1x28xf32>
    %351 = stablehlo.broadcast_in_dim %350, dims = [0, 1, 2, 3] : (tensor<1x16x1x28xf32>) -> tensor<1x16x3x28xf32>
    %352 = stablehlo.reshape %351 : (tensor<1x16x3x28xf32>) -> tensor<48x28xf32>
    %353 = stablehlo.reshape %337 : (tensor<1x16x3xi32>) -> tensor<48xi32>
    %354 = stablehlo.reshape %353 : (tensor<48xi32>) -> tensor<48x1xi32>
    %355 = "stablehlo.gather"(%model.layers.2.mixer.experts.up_proj, %354) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 20, 28>}> : (tensor<9x20x28xf32>, tensor<48x1xi32>) -> tensor<48x20x28xf32>
    %356 = stablehlo.optimization_barrier %355 : tensor<48x20x28xf32>
    %357 = stablehlo.dot_general %352, %356, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x28xf32>, tensor<48x20x28xf32>) -> tensor<48x20xf32>
    %358 = stablehlo.reshape %357 : (tensor<48x20xf32>) -> tensor<1x16x3x20xf32>
    %359 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x3x20xf32>
    %360 = stablehlo.maximum %358, %359 : tensor<1x16x3x20xf32>
    %361 = stablehlo.multiply %360, %360 : tensor<1x16x3x20xf32>
    %362 = stablehlo.reshape %361 : (tensor<1x16x3x20xf32>) -> tensor<48x20xf32>
    %363 = "stablehlo.gather"(%model.layers.2.mixer.experts.down_proj, %354) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 28, 20>}> : (tensor<9x28x20xf32>, tensor<48x1xi32>) -> tensor<48x28x20xf32>
    %364 = stablehlo.optimization_barrier %363 : tensor<48x28x20xf32>
    %365 = stablehlo.dot_general %362, %364, batching_dims = [0] x [0], contracting_dims = [1] x [2] : (tensor<48x20xf32>, tensor<48x28x20xf32>) -> tensor<48x28xf32>
    %366 = stablehlo.reshape %365 : (tensor<48x28xf32>) -> tensor<1x16x3x28xf32>
    %367 = stablehlo.reshape %345 : (tensor<1x16x3xf32>) -> tensor<1x16x3x1xf32>
    %368 = stablehlo.broadcast_in_dim %367, dims = [0, 1, 2, 3] : (tensor<1x16x3x1xf32>) -> tensor<1x16x3x28xf32>
    %369 = stablehlo.multiply %366, %368 : tensor<1x16x3x28xf32>
    %370 = stablehlo.reduce(%369 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x3x28xf32>, tensor<f32>) -> tensor<1x16x28xf32>
    %371 = stablehlo.reshape %370 : (tensor<1x16x28xf32>) -> tensor<1x16x1x28xf32>
    %372 = stablehlo.reshape %371 : (tensor<1x16x1x28xf32>) -> tensor<1x16x28xf32>  // model.layers.2.mixer.experts
    %373 = stablehlo.reshape %372 : (tensor<1x16x28xf32>) -> tensor<16x28xf32>
    %374 = stablehlo.dot_general %373, %model.layers.2.mixer.fc2_latent_proj.weight, contracting_dims = [1] x [1] : (tensor<16x28xf32>, tensor<40x28xf32>) -> tensor<16x40xf32>
    %375 = stablehlo.reshape %374 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %376 = stablehlo.broadcast_in_dim %model.layers.2.mixer.fc2_latent_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %377 = stablehlo.add %375, %376 : tensor<1x16x40xf32>  // model.layers.2.mixer.fc2_latent_proj
    %378 = stablehlo.dot_general %252, %model.layers.2.mixer.shared_experts.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<52x40xf32>) -> tensor<16x52xf32>
    %379 = stablehlo.reshape %378 : (tensor<16x52xf32>) -> tensor<1x16x52xf32>
    %380 = stablehlo.broadcast_in_dim %model.layers.2.mixer.shared_experts.up_proj.bias, dims = [2] : (tensor<52xf32>) -> tensor<1x16x52xf32>
    %381 = stablehlo.add %379, %380 : tensor<1x16x52xf32>  // model.layers.2.mixer.shared_experts.up_proj
    %382 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x52xf32>
    %383 = stablehlo.maximum %381, %382 : tensor<1x16x52xf32>
    %384 = stablehlo.multiply %383, %383 : tensor<1x16x52xf32>  // model.layers.2.mixer.shared_experts.act_fn
    %385 = stablehlo.reshape %384 : (tensor<1x16x52xf32>) -> tensor<16x52xf32>
    %386 = stablehlo.dot_general %385, %model.layers.2.mixer.shared_experts.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x52xf32>, tensor<40x52xf32>) -> tensor<16x40xf32>
    %387 = stablehlo.reshape %386 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %388 = stablehlo.broadcast_in_dim %model.layers.2.mixer.shared_experts.down_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %389 = stablehlo.add %387, %388 : tensor<1x16x40xf32>  // model.layers.2.mixer.shared_experts.down_proj
    %390 = stablehlo.add %377, %389 : tensor<1x16x40xf32>
    %391 = stablehlo.add %241, %390 : tensor<1x16x40xf32>  // model.layers.2
    %392 = stablehlo.multiply %391, %391 : tensor<1x16x40xf32>
    %393 = stablehlo.reduce(%392 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x40xf32>, tensor<f32>) -> tensor<1x16xf32>
    %394 = stablehlo.reshape %393 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %395 = stablehlo.multiply %394, %7 : tensor<1x16x1xf32>
    %396 = stablehlo.add %395, %9 : tensor<1x16x1xf32>
    %397 = stablehlo.rsqrt %396 : tensor<1x16x1xf32>
    %398 = stablehlo.broadcast_in_dim %397, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x40xf32>
    %399 = stablehlo.multiply %391, %398 : tensor<1x16x40xf32>
    %400 = stablehlo.broadcast_in_dim %model.layers.3.norm.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %401 = stablehlo.multiply %399, %400 : tensor<1x16x40xf32>  // model.layers.3.norm
    %402 = stablehlo.reshape %401 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %403 = stablehlo.dot_general %402, %model.layers.3.mixer.up_proj.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<72x40xf32>) -> tensor<16x72xf32>
    %404 = stablehlo.reshape %403 : (tensor<16x72xf32>) -> tensor<1x16x72xf32>
    %405 = stablehlo.broadcast_in_dim %model.layers.3.mixer.up_proj.bias, dims = [2] : (tensor<72xf32>) -> tensor<1x16x72xf32>
    %406 = stablehlo.add %404, %405 : tensor<1x16x72xf32>  // model.layers.3.mixer.up_proj
    %407 = stablehlo.constant dense<0.00000000e0> : tensor<1x16x72xf32>
    %408 = stablehlo.maximum %406, %407 : tensor<1x16x72xf32>
    %409 = stablehlo.multiply %408, %408 : tensor<1x16x72xf32>  // model.layers.3.mixer.act_fn
    %410 = stablehlo.reshape %409 : (tensor<1x16x72xf32>) -> tensor<16x72xf32>
    %411 = stablehlo.dot_general %410, %model.layers.3.mixer.down_proj.weight, contracting_dims = [1] x [1] : (tensor<16x72xf32>, tensor<40x72xf32>) -> tensor<16x40xf32>
    %412 = stablehlo.reshape %411 : (tensor<16x40xf32>) -> tensor<1x16x40xf32>
    %413 = stablehlo.broadcast_in_dim %model.layers.3.mixer.down_proj.bias, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %414 = stablehlo.add %412, %413 : tensor<1x16x40xf32>  // model.layers.3.mixer.down_proj
    %415 = stablehlo.add %391, %414 : tensor<1x16x40xf32>  // model.layers.3
    %416 = stablehlo.multiply %415, %415 : tensor<1x16x40xf32>
    %417 = stablehlo.reduce(%416 init: %4) applies stablehlo.add across dimensions = [2] : (tensor<1x16x40xf32>, tensor<f32>) -> tensor<1x16xf32>
    %418 = stablehlo.reshape %417 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %419 = stablehlo.multiply %418, %7 : tensor<1x16x1xf32>
    %420 = stablehlo.add %419, %9 : tensor<1x16x1xf32>
    %421 = stablehlo.rsqrt %420 : tensor<1x16x1xf32>
    %422 = stablehlo.broadcast_in_dim %421, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x40xf32>
    %423 = stablehlo.multiply %415, %422 : tensor<1x16x40xf32>
    %424 = stablehlo.broadcast_in_dim %model.norm_f.weight, dims = [2] : (tensor<40xf32>) -> tensor<1x16x40xf32>
    %425 = stablehlo.multiply %423, %424 : tensor<1x16x40xf32>  // model.norm_f
    %426 = stablehlo.reshape %425 : (tensor<1x16x40xf32>) -> tensor<16x40xf32>
    %427 = stablehlo.dot_general %426, %lm_head.weight, contracting_dims = [1] x [1] : (tensor<16x40xf32>, tensor<311x40xf32>) -> tensor<16x311xf32>
    %428 = stablehlo.reshape %427 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %428, %40, %153, %206, %208 : tensor<1x16x311xf32>, tensor<1x2x144xf32>, tensor<1x2x3x16x12xf32>, tensor<1x2x14x256xf32>, tensor<1x2x256x14xf32>
  }
}
