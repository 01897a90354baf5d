module {
  func.func @main(
    %transformer.wte.weight: tensor<311x64xf32>,
    %start: tensor<1xi32>,
    %transformer.wpe.weight: tensor<300x64xf32>,
    %tokens: tensor<1x1xi32>,
    %transformer.h.0.ln_1.weight: tensor<64xf32>,
    %transformer.h.0.ln_1.bias: tensor<64xf32>,
    %transformer.h.0.attn.c_attn.weight: tensor<64x192xf32>,
    %transformer.h.0.attn.c_attn.bias: tensor<192xf32>,
    %transformer.h.0.attn.keys: tensor<1x4x16x256xf32> {iree.abi.output = 1 : index},
    %transformer.h.0.attn.values: tensor<1x4x256x16xf32> {iree.abi.output = 2 : index},
    %transformer.h.0.attn.c_proj.weight: tensor<64x64xf32>,
    %transformer.h.0.attn.c_proj.bias: tensor<64xf32>,
    %transformer.h.0.ln_2.weight: tensor<64xf32>,
    %transformer.h.0.ln_2.bias: tensor<64xf32>,
    %transformer.h.0.mlp.c_fc.weight: tensor<64x160xf32>,
    %transformer.h.0.mlp.c_fc.bias: tensor<160xf32>,
    %transformer.h.0.mlp.c_proj.weight: tensor<160x64xf32>,
    %transformer.h.0.mlp.c_proj.bias: tensor<64xf32>,
    %transformer.h.1.ln_1.weight: tensor<64xf32>,
    %transformer.h.1.ln_1.bias: tensor<64xf32>,
    %transformer.h.1.attn.c_attn.weight: tensor<64x192xf32>,
    %transformer.h.1.attn.c_attn.bias: tensor<192xf32>,
    %transformer.h.1.attn.keys: tensor<1x4x16x256xf32> {iree.abi.output = 3 : index},
    %transformer.h.1.attn.values: tensor<1x4x256x16xf32> {iree.abi.output = 4 : index},
    %transformer.h.1.attn.c_proj.weight: tensor<64x64xf32>,
    %transformer.h.1.attn.c_proj.bias: tensor<64xf32>,
    %transformer.h.1.ln_2.weight: tensor<64xf32>,
    %transformer.h.1.ln_2.bias: tensor<64xf32>,
    %transformer.h.1.mlp.c_fc.weight: tensor<64x160xf32>,
    %transformer.h.1.mlp.c_fc.bias: tensor<160xf32>,
    %transformer.h.1.mlp.c_proj.weight: tensor<160x64xf32>,
    %transformer.h.1.mlp.c_proj.bias: tensor<64xf32>,
    %transformer.ln_f.weight: tensor<64xf32>,
    %transformer.ln_f.bias: tensor<64xf32>
  ) -> (tensor<1x1x311xf32>, tensor<1x4x16x256xf32>, tensor<1x4x256x16xf32>, tensor<1x4x16x256xf32>, tensor<1x4x256x16xf32>) {
    %0 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %1 = stablehlo.iota dim = 0 : tensor<1xi32>
    %2 = stablehlo.broadcast_in_dim %1, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %3 = stablehlo.add %0, %2 : tensor<1x1xi32>
    %4 = stablehlo.constant dense<299> : tensor<1x1xi32>
    %5 = stablehlo.minimum %3, %4 : tensor<1x1xi32>
    %6 = "stablehlo.gather"(%transformer.wpe.weight, %5) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<300x64xf32>, tensor<1x1xi32>) -> tensor<1x64xf32>
    %7 = stablehlo.reshape %6 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // transformer.wpe
    %8 = "stablehlo.gather"(%transformer.wte.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xf32>, tensor<1x1xi32>) -> tensor<1x64xf32>
    %9 = stablehlo.reshape %8 : (tensor<1x64xf32>) -> tensor<1x1x64xf32>  // transformer.wte
    %10 = stablehlo.add %9, %7 : tensor<1x1x64xf32>
    %11 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %12 = stablehlo.reduce(%10 init: %11) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %13 = stablehlo.reshape %12 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %14 = stablehlo.constant dense<1.56250000e-2> : tensor<1x1x1xf32>
    %15 = stablehlo.multiply %13, %14 : tensor<1x1x1xf32>
    %16 = stablehlo.broadcast_in_dim %15, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %17 = stablehlo.subtract %10, %16 : tensor<1x1x64xf32>
    %18 = stablehlo.multiply %17, %17 : tensor<1x1x64xf32>
    %19 = stablehlo.reduce(%18 init: %11) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %20 = stablehlo.reshape %19 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %21 = stablehlo.multiply %20, %14 : tensor<1x1x1xf32>
    %22 = stablehlo.constant dense<1.00000005e-3> : tensor<1x1x1xf32>
    %23 = stablehlo.add %21, %22 : tensor<1x1x1xf32>
    %24 = stablehlo.rsqrt %23 : tensor<1x1x1xf32>
    %25 = stablehlo.broadcast_in_dim %24, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %26 = stablehlo.multiply %17, %25 : tensor<1x1x64xf32>
    %27 = stablehlo.broadcast_in_dim %transformer.h.0.ln_1.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %28 = stablehlo.multiply %26, %27 : tensor<1x1x64xf32>
    %29 = stablehlo.broadcast_in_dim %transformer.h.0.ln_1.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %30 = stablehlo.add %28, %29 : tensor<1x1x64xf32>  // transformer.h.0.ln_1
    %31 = stablehlo.dot_general %30, %transformer.h.0.attn.c_attn.weight, contracting_dims = [2] x [0] : (tensor<1x1x64xf32>, tensor<64x192xf32>) -> tensor<1x1x192xf32>
    %32 = stablehlo.broadcast_in_dim %transformer.h.0.attn.c_attn.bias, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %33 = stablehlo.add %31, %32 : tensor<1x1x192xf32>  // transformer.h.0.attn.c_attn
    %34 = stablehlo.reshape %33 : (tensor<1x1x192xf32>) -> tensor<1x1x12x16xf32>
    %35 = stablehlo.slice %34 [0:1, 0:1, 0:4, 0:16] : (tensor<1x1x12x16xf32>) -> tensor<1x1x4x16xf32>
    %36 = stablehlo.slice %34 [0:1, 0:1, 4:8, 0:16] : (tensor<1x1x12x16xf32>) -> tensor<1x1x4x16xf32>
    %37 = stablehlo.slice %34 [0:1, 0:1, 8:12, 0:16] : (tensor<1x1x12x16xf32>) -> tensor<1x1x4x16xf32>
    %38 = stablehlo.transpose %36, dims = [0, 2, 3, 1] : (tensor<1x1x4x16xf32>) -> tensor<1x4x16x1xf32>
    %39 = stablehlo.constant dense<0> : tensor<i32>
    %40 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %41 = stablehlo.dynamic_update_slice %transformer.h.0.attn.keys, %38, %39, %39, %39, %40 : (tensor<1x4x16x256xf32>, tensor<1x4x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x16x256xf32>
    %42 = stablehlo.transpose %37, dims = [0, 2, 1, 3] : (tensor<1x1x4x16xf32>) -> tensor<1x4x1x16xf32>
    %43 = stablehlo.dynamic_update_slice %transformer.h.0.attn.values, %42, %39, %39, %40, %39 : (tensor<1x4x256x16xf32>, tensor<1x4x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x256x16xf32>
    %44 = stablehlo.reshape %35 : (tensor<1x1x4x16xf32>) -> tensor<1x1x4x1x16xf32>
    %45 = stablehlo.dot_general %44, %41, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x4x1x16xf32>, tensor<1x4x16x256xf32>) -> tensor<1x4x1x1x256xf32>
    %46 = stablehlo.constant dense<2.50000000e-1> : tensor<1x4x1x1x256xf32>
    %47 = stablehlo.multiply %45, %46 : tensor<1x4x1x1x256xf32>
    %48 = stablehlo.reshape %3 : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %49 = stablehlo.iota dim = 0 : tensor<256xi32>
    %50 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2] : (tensor<1x1x1xi32>) -> tensor<1x1x256xi32>
    %51 = stablehlo.broadcast_in_dim %49, dims = [2] : (tensor<256xi32>) -> tensor<1x1x256xi32>
    %52 = stablehlo.subtract %50, %51 : tensor<1x1x256xi32>
    %53 = stablehlo.constant dense<0> : tensor<1x1x256xi32>
    %54 = stablehlo.compare GE, %52, %53 : (tensor<1x1x256xi32>, tensor<1x1x256xi32>) -> tensor<1x1x256xi1>
    %55 = stablehlo.reshape %54 : (tensor<1x1x256xi1>) -> tensor<1x1x1x256xi1>
    %56 = stablehlo.reshape %55 : (tensor<1x1x1x256xi1>) -> tensor<1x1x1x1x256xi1>
    %57 = stablehlo.constant dense<0xFF800000> : tensor<1x4x1x1x256xf32>
    %58 = stablehlo.broadcast_in_dim %56, dims = [0, 1, 2, 3, 4] : (tensor<1x1x1x1x256xi1>) -> tensor<1x4x1x1x256xi1>
    %59 = stablehlo.select %58, %47, %57 : (tensor<1x4x1x1x256xi1>, tensor<1x4x1x1x256xf32>, tensor<1x4x1x1x256xf32>) -> tensor<1x4x1x1x256xf32>
    %60 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %61 = stablehlo.reduce(%59 init: %60) applies stablehlo.maximum across dimensions = [4] : (tensor<1x4x1x1x256xf32>, tensor<f32>) -> tensor<1x4x1x1xf32>
    %62 = stablehlo.reshape %61 : (tensor<1x4x1x1xf32>) -> tensor<1x4x1x1x1xf32>
    %63 = stablehlo.broadcast_in_dim %62, dims = [0, 1, 2, 3, 4] : (tensor<1x4x1x1x1xf32>) -> tensor<1x4x1x1x256xf32>
    %64 = stablehlo.subtract %59, %63 : tensor<1x4x1x1x256xf32>
    %65 = stablehlo.exponential %64 : tensor<1x4x1x1x256xf32>
    %66 = stablehlo.reduce(%65 init: %11) applies stablehlo.add across dimensions = [4] : (tensor<1x4x1x1x256xf32>, tensor<f32>) -> tensor<1x4x1x1xf32>
    %67 = stablehlo.reshape %66 : (tensor<1x4x1x1xf32>) -> tensor<1x4x1x1x1xf32>
    %68 = stablehlo.broadcast_in_dim %67, dims = [0, 1, 2, 3, 4] : (tensor<1x4x1x1x1xf32>) -> tensor<1x4x1x1x256xf32>
    %69 = stablehlo.divide %65, %68 : tensor<1x4x1x1x256xf32>
    %70 = stablehlo.dot_general %69, %43, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x4x1x1x256xf32>, tensor<1x4x256x16xf32>) -> tensor<1x4x1x1x16xf32>
    %71 = stablehlo.transpose %70, dims = [0, 2, 1, 3, 4] : (tensor<1x4x1x1x16xf32>) -> tensor<1x1x4x1x16xf32>
    %72 = stablehlo.reshape %71 : (tensor<1x1x4x1x16xf32>) -> tensor<1x1x64xf32>
    %73 = stablehlo.dot_general %72, %transformer.h.0.attn.c_proj.weight, contracting_dims = [2] x [0] : (tensor<1x1x64xf32>, tensor<64x64xf32>) -> tensor<1x1x64xf32>
    %74 = stablehlo.broadcast_in_dim %transformer.h.0.attn.c_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %75 = stablehlo.add %73, %74 : tensor<1x1x64xf32>  // transformer.h.0.attn.c_proj
    %76 = stablehlo.add %10, %75 : tensor<1x1x64xf32>
    %77 = stablehlo.reduce(%76 init: %11) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %78 = stablehlo.reshape %77 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %79 = stablehlo.multiply %78, %14 : tensor<1x1x1xf32>
    %80 = stablehlo.broadcast_in_dim %79, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %81 = stablehlo.subtract %76, %80 : tensor<1x1x64xf32>
    %82 = stablehlo.multiply %81, %81 : tensor<1x1x64xf32>
    %83 = stablehlo.reduce(%82 init: %11) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %84 = stablehlo.reshape %83 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %85 = stablehlo.multiply %84, %14 : tensor<1x1x1xf32>
    %86 = stablehlo.add %85, %22 : tensor<1x1x1xf32>
    %87 = stablehlo.rsqrt %86 : tensor<1x1x1xf32>
    %88 = stablehlo.broadcast_in_dim %87, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %89 = stablehlo.multiply %81, %88 : tensor<1x1x64xf32>
    %90 = stablehlo.broadcast_in_dim %transformer.h.0.ln_2.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %91 = stablehlo.multiply %89, %90 : tensor<1x1x64xf32>
    %92 = stablehlo.broadcast_in_dim %transformer.h.0.ln_2.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %93 = stablehlo.add %91, %92 : tensor<1x1x64xf32>  // transformer.h.0.ln_2
    %94 = stablehlo.dot_general %93, %transformer.h.0.mlp.c_fc.weight, contracting_dims = [2] x [0] : (tensor<1x1x64xf32>, tensor<64x160xf32>) -> tensor<1x1x160xf32>
    %95 = stablehlo.broadcast_in_dim %transformer.h.0.mlp.c_fc.bias, dims = [2] : (tensor<160xf32>) -> tensor<1x1x160xf32>
    %96 = stablehlo.add %94, %95 : tensor<1x1x160xf32>  // transformer.h.0.mlp.c_fc
    %97 = stablehlo.constant dense<5.00000000e-1> : tensor<1x1x160xf32>
    %98 = stablehlo.multiply %96, %97 : tensor<1x1x160xf32>
    %99 = stablehlo.multiply %96, %96 : tensor<1x1x160xf32>
    %100 = stablehlo.multiply %99, %96 : tensor<1x1x160xf32>
    %101 = stablehlo.constant dense<4.47149985e-2> : tensor<1x1x160xf32>
    %102 = stablehlo.multiply %100, %101 : tensor<1x1x160xf32>
    %103 = stablehlo.add %96, %102 : tensor<1x1x160xf32>
    %104 = stablehlo.constant dense<7.97884583e-1> : tensor<1x1x160xf32>
    %105 = stablehlo.multiply %103, %104 : tensor<1x1x160xf32>
    %106 = stablehlo.tanh %105 : tensor<1x1x160xf32>
    %107 = stablehlo.constant dense<1.00000000e0> : tensor<1x1x160xf32>
    %108 = stablehlo.add %106, %107 : tensor<1x1x160xf32>
    %109 = stablehlo.multiply %98, %108 : tensor<1x1x160xf32>  // transformer.h.0.mlp.act
    %110 = stablehlo.dot_general %109, %transformer.h.0.mlp.c_proj.weight, contracting_dims = [2] x [0] : (tensor<1x1x160xf32>, tensor<160x64xf32>) -> tensor<1x1x64xf32>
    %111 = stablehlo.broadcast_in_dim %transformer.h.0.mlp.c_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %112 = stablehlo.add %110, %111 : tensor<1x1x64xf32>  // transformer.h.0.mlp.c_proj
    %113 = stablehlo.add %76, %112 : tensor<1x1x64xf32>  // transformer.h.0
    %114 = stablehlo.reduce(%113 init: %11) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %115 = stablehlo.reshape %114 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %116 = stablehlo.multiply %115, %14 : tensor<1x1x1xf32>
    %117 = stablehlo.broadcast_in_dim %116, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %118 = stablehlo.subtract %113, %117 : tensor<1x1x64xf32>
    %119 = stablehlo.multiply %118, %118 : tensor<1x1x64xf32>
    %120 = stablehlo.reduce(%119 init: %11) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %121 = stablehlo.reshape %120 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %122 = stablehlo.multiply %121, %14 : tensor<1x1x1xf32>
    %123 = stablehlo.add %122, %22 : tensor<1x1x1xf32>
    %124 = stablehlo.rsqrt %123 : tensor<1x1x1xf32>
    %125 = stablehlo.broadcast_in_dim %124, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %126 = stablehlo.multiply %118, %125 : tensor<1x1x64xf32>
    %127 = stablehlo.broadcast_in_dim %transformer.h.1.ln_1.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %128 = stablehlo.multiply %126, %127 : tensor<1x1x64xf32>
    %129 = stablehlo.broadcast_in_dim %transformer.h.1.ln_1.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %130 = stablehlo.add %128, %129 : tensor<1x1x64xf32>  // transformer.h.1.ln_1
    %131 = stablehlo.dot_general %130, %transformer.h.1.attn.c_attn.weight, contracting_dims = [2] x [0] : (tensor<1x1x64xf32>, tensor<64x192xf32>) -> tensor<1x1x192xf32>
    %132 = stablehlo.broadcast_in_dim %transformer.h.1.attn.c_attn.bias, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %133 = stablehlo.add %131, %132 : tensor<1x1x192xf32>  // transformer.h.1.attn.c_attn
    %134 = stablehlo.reshape %133 : (tensor<1x1x192xf32>) -> tensor<1x1x12x16xf32>
    %135 = stablehlo.slice %134 [0:1, 0:1, 0:4, 0:16] : (tensor<1x1x12x16xf32>) -> tensor<1x1x4x16xf32>
    %136 = stablehlo.slice %134 [0:1, 0:1, 4:8, 0:16] : (tensor<1x1x12x16xf32>) -> tensor<1x1x4x16xf32>
    %137 = stablehlo.slice %134 [0:1, 0:1, 8:12, 0:16] : (tensor<1x1x12x16xf32>) -> tensor<1x1x4x16xf32>
    %138 = stablehlo.transpose %136, dims = [0, 2, 3, 1] : (tensor<1x1x4x16xf32>) -> tensor<1x4x16x1xf32>
    %139 = stablehlo.dynamic_update_slice %transformer.h.1.attn.keys, %138, %39, %39, %39, %40 : (tensor<1x4x16x256xf32>, tensor<1x4x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x16x256xf32>
    %140 = stablehlo.transpose %137, dims = [0, 2, 1, 3] : (tensor<1x1x4x16xf32>) -> tensor<1x4x1x16xf32>
    %141 = stablehlo.dynamic_update_slice %transformer.h.1.attn.values, %140, %39, %39, %40, %39 : (tensor<1x4x256x16xf32>, tensor<1x4x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x256x16xf32>
    %142 = stablehlo.reshape %135 : (tensor<1x1x4x16xf32>) -> tensor<1x1x4x1x16xf32>
    %143 = stablehlo.dot_general %142, %139, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x1x4x1x16xf32>, tensor<1x4x16x256xf32>) -> tensor<1x4x1x1x256xf32>
    %144 = stablehlo.constant dense<1.25000000e-1> : tensor<1x4x1x1x256xf32>
    %145 = stablehlo.multiply %143, %144 : tensor<1x4x1x1x256xf32>
    %146 = stablehlo.select %58, %145, %57 : (tensor<1x4x1x1x256xi1>, tensor<1x4x1x1x256xf32>, tensor<1x4x1x1x256xf32>) -> tensor<1x4x1x1x256xf32>
    %147 = stablehlo.reduce(%146 init: %60) applies stablehlo.maximum across dimensions = [4] : (tensor<1x4x1x1x256xf32>, tensor<f32>) -> tensor<1x4x1x1xf32>
    %148 = stablehlo.reshape %147 : (tensor<1x4x1x1xf32>) -> tensor<1x4x1x1x1xf32>
    %149 = stablehlo.broadcast_in_dim %148, dims = [0, 1, 2, 3, 4] : (tensor<1x4x1x1x1xf32>) -> tensor<1x4x1x1x256xf32>
    %150 = stablehlo.subtract %146, %149 : tensor<1x4x1x1x256xf32>
    %151 = stablehlo.exponential %150 : tensor<1x4x1x1x256xf32>
    %152 = stablehlo.reduce(%151 init: %11) applies stablehlo.add across dimensions = [4] : (tensor<1x4x1x1x256xf32>, tensor<f32>) -> tensor<1x4x1x1xf32>
    %153 = stablehlo.reshape %152 : (tensor<1x4x1x1xf32>) -> tensor<1x4x1x1x1xf32>
    %154 = stablehlo.broadcast_in_dim %153, dims = [0, 1, 2, 3, 4] : (tensor<1x4x1x1x1xf32>) -> tensor<1x4x1x1x256xf32>
    %155 = stablehlo.divide %151, %154 : tensor<1x4x1x1x256xf32>
    %156 = stablehlo.dot_general %155, %141, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x4x1x1x256xf32>, tensor<1x4x256x16xf32>) -> tensor<1x4x1x1x16xf32>
    %157 = stablehlo.transpose %156, dims = [0, 2, 1, 3, 4] : (tensor<1x4x1x1x16xf32>) -> tensor<1x1x4x1x16xf32>
    %158 = stablehlo.reshape %157 : (tensor<1x1x4x1x16xf32>) -> tensor<1x1x64xf32>
    %159 = stablehlo.dot_general %158, %transformer.h.1.attn.c_proj.weight, contracting_dims = [2] x [0] : (tensor<1x1x64xf32>, tensor<64x64xf32>) -> tensor<1x1x64xf32>
    %160 = stablehlo.broadcast_in_dim %transformer.h.1.attn.c_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %161 = stablehlo.add %159, %160 : tensor<1x1x64xf32>  // transformer.h.1.attn.c_proj
    %162 = stablehlo.add %113, %161 : tensor<1x1x64xf32>
    %163 = stablehlo.reduce(%162 init: %11) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %164 = stablehlo.reshape %163 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %165 = stablehlo.multiply %164, %14 : tensor<1x1x1xf32>
    %166 = stablehlo.broadcast_in_dim %165, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %167 = stablehlo.subtract %162, %166 : tensor<1x1x64xf32>
    %168 = stablehlo.multiply %167, %167 : tensor<1x1x64xf32>
    %169 = stablehlo.reduce(%168 init: %11) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %170 = stablehlo.reshape %169 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %171 = stablehlo.multiply %170, %14 : tensor<1x1x1xf32>
    %172 = stablehlo.add %171, %22 : tensor<1x1x1xf32>
    %173 = stablehlo.rsqrt %172 : tensor<1x1x1xf32>
    %174 = stablehlo.broadcast_in_dim %173, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %175 = stablehlo.multiply %167, %174 : tensor<1x1x64xf32>
    %176 = stablehlo.broadcast_in_dim %transformer.h.1.ln_2.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %177 = stablehlo.multiply %175, %176 : tensor<1x1x64xf32>
    %178 = stablehlo.broadcast_in_dim %transformer.h.1.ln_2.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %179 = stablehlo.add %177, %178 : tensor<1x1x64xf32>  // transformer.h.1.ln_2
    %180 = stablehlo.dot_general %179, %transformer.h.1.mlp.c_fc.weight, contracting_dims = [2] x [0] : (tensor<1x1x64xf32>, tensor<64x160xf32>) -> tensor<1x1x160xf32>
    %181 = stablehlo.broadcast_in_dim %transformer.h.1.mlp.c_fc.bias, dims = [2] : (tensor<160xf32>) -> tensor<1x1x160xf32>
    %182 = stablehlo.add %180, %181 : tensor<1x1x160xf32>  // transformer.h.1.mlp.c_fc
    %183 = stablehlo.multiply %182, %97 : tensor<1x1x160xf32>
    %184 = stablehlo.multiply %182, %182 : tensor<1x1x160xf32>
    %185 = stablehlo.multiply %184, %182 : tensor<1x1x160xf32>
    %186 = stablehlo.multiply %185, %101 : tensor<1x1x160xf32>
    %187 = stablehlo.add %182, %186 : tensor<1x1x160xf32>
    %188 = stablehlo.multiply %187, %104 : tensor<1x1x160xf32>
    %189 = stablehlo.tanh %188 : tensor<1x1x160xf32>
    %190 = stablehlo.add %189, %107 : tensor<1x1x160xf32>
    %191 = stablehlo.multiply %183, %190 : tensor<1x1x160xf32>  // transformer.h.1.mlp.act
    %192 = stablehlo.dot_general %191, %transformer.h.1.mlp.c_proj.weight, contracting_dims = [2] x [0] : (tensor<1x1x160xf32>, tensor<160x64xf32>) -> tensor<1x1x64xf32>
    %193 = stablehlo.broadcast_in_dim %transformer.h.1.mlp.c_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %194 = stablehlo.add %192, %193 : tensor<1x1x64xf32>  // transformer.h.1.mlp.c_proj
    %195 = stablehlo.add %162, %194 : tensor<1x1x64xf32>  // transformer.h.1
    %196 = stablehlo.reduce(%195 init: %11) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %197 = stablehlo.reshape %196 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %198 = stablehlo.multiply %197, %14 : tensor<1x1x1xf32>
    %199 = stablehlo.broadcast_in_dim %198, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %200 = stablehlo.subtract %195, %199 : tensor<1x1x64xf32>
    %201 = stablehlo.multiply %200, %200 : tensor<1x1x64xf32>
    %202 = stablehlo.reduce(%201 init: %11) applies stablehlo.add across dimensions = [2] : (tensor<1x1x64xf32>, tensor<f32>) -> tensor<1x1xf32>
    %203 = stablehlo.reshape %202 : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %204 = stablehlo.multiply %203, %14 : tensor<1x1x1xf32>
    %205 = stablehlo.add %204, %22 : tensor<1x1x1xf32>
    %206 = stablehlo.rsqrt %205 : tensor<1x1x1xf32>
    %207 = stablehlo.broadcast_in_dim %206, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x64xf32>
    %208 = stablehlo.multiply %200, %207 : tensor<1x1x64xf32>
    %209 = stablehlo.broadcast_in_dim %transformer.ln_f.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %210 = stablehlo.multiply %208, %209 : tensor<1x1x64xf32>
    %211 = stablehlo.broadcast_in_dim %transformer.ln_f.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x1x64xf32>
    %212 = stablehlo.add %210, %211 : tensor<1x1x64xf32>  // transformer.ln_f
    %213 = stablehlo.reshape %212 : (tensor<1x1x64xf32>) -> tensor<1x64xf32>
    %214 = stablehlo.dot_general %transformer.wte.weight, %213, contracting_dims = [1] x [1] : (tensor<311x64xf32>, tensor<1x64xf32>) -> tensor<311x1xf32>
    %215 = stablehlo.transpose %214, dims = [1, 0] : (tensor<311x1xf32>) -> tensor<1x311xf32>
    %216 = stablehlo.reshape %215 : (tensor<1x311xf32>) -> tensor<1x1x311xf32>  // lm_head
    return %216, %41, %43, %139, %141 : tensor<1x1x311xf32>, tensor<1x4x16x256xf32>, tensor<1x4x256x16xf32>, tensor<1x4x16x256xf32>, tensor<1x4x256x16xf32>
  }
}
