module {
  func.func @main(
    %transformer.wte.weight: tensor<311x64xf32>,
    %start: tensor<4xi32>,
    %transformer.wpe.weight: tensor<300x64xf32>,
    %tokens: tensor<4x1xi32>,
    %transformer.h.0.ln_1.weight: tensor<64xf32>,
    %transformer.h.0.ln_1.bias: tensor<64xf32>,
    %transformer.h.0.attn.c_attn.weight: tensor<64x192xf32>,
    %transformer.h.0.attn.c_attn.bias: tensor<192xf32>,
    %transformer.h.0.attn.keys: tensor<4x4x16x256xf32> {iree.abi.output = 1 : index},
    %transformer.h.0.attn.values: tensor<4x4x256x16xf32> {iree.abi.output = 2 : index},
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
    %transformer.h.1.attn.keys: tensor<4x4x16x256xf32> {iree.abi.output = 3 : index},
    %transformer.h.1.attn.values: tensor<4x4x256x16xf32> {iree.abi.output = 4 : index},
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
  ) -> (tensor<4x1x311xf32>, tensor<4x4x16x256xf32>, tensor<4x4x256x16xf32>, tensor<4x4x16x256xf32>, tensor<4x4x256x16xf32>) {
    %0 = stablehlo.reshape %start : (tensor<4xi32>) -> tensor<4x1xi32>
    %1 = stablehlo.iota dim = 0 : tensor<1xi32>
    %2 = stablehlo.broadcast_in_dim %1, dims = [1] : (tensor<1xi32>) -> tensor<4x1xi32>
    %3 = stablehlo.add %0, %2 : tensor<4x1xi32>
    %4 = stablehlo.constant dense<299> : tensor<4x1xi32>
    %5 = stablehlo.minimum %3, %4 : tensor<4x1xi32>
    %6 = "stablehlo.gather"(%transformer.wpe.weight, %5) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<300x64xf32>, tensor<4x1xi32>) -> tensor<4x64xf32>
    %7 = stablehlo.reshape %6 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // transformer.wpe
    %8 = "stablehlo.gather"(%transformer.wte.weight, %tokens) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xf32>, tensor<4x1xi32>) -> tensor<4x64xf32>
    %9 = stablehlo.reshape %8 : (tensor<4x64xf32>) -> tensor<4x1x64xf32>  // transformer.wte
    %10 = stablehlo.add %9, %7 : tensor<4x1x64xf32>
    %11 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %12 = stablehlo.reduce(%10 init: %11) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %13 = stablehlo.reshape %12 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %14 = stablehlo.constant dense<1.56250000e-2> : tensor<4x1x1xf32>
    %15 = stablehlo.multiply %13, %14 : tensor<4x1x1xf32>
    %16 = stablehlo.broadcast_in_dim %15, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %17 = stablehlo.subtract %10, %16 : tensor<4x1x64xf32>
    %18 = stablehlo.multiply %17, %17 : tensor<4x1x64xf32>
    %19 = stablehlo.reduce(%18 init: %11) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %20 = stablehlo.reshape %19 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %21 = stablehlo.multiply %20, %14 : tensor<4x1x1xf32>
    %22 = stablehlo.constant dense<1.00000005e-3> : tensor<4x1x1xf32>
    %23 = stablehlo.add %21, %22 : tensor<4x1x1xf32>
    %24 = stablehlo.rsqrt %23 : tensor<4x1x1xf32>
    %25 = stablehlo.broadcast_in_dim %24, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %26 = stablehlo.multiply %17, %25 : tensor<4x1x64xf32>
    %27 = stablehlo.broadcast_in_dim %transformer.h.0.ln_1.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %28 = stablehlo.multiply %26, %27 : tensor<4x1x64xf32>
    %29 = stablehlo.broadcast_in_dim %transformer.h.0.ln_1.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %30 = stablehlo.add %28, %29 : tensor<4x1x64xf32>  // transformer.h.0.ln_1
    %31 = stablehlo.dot_general %30, %transformer.h.0.attn.c_attn.weight, contracting_dims = [2] x [0] : (tensor<4x1x64xf32>, tensor<64x192xf32>) -> tensor<4x1x192xf32>
    %32 = stablehlo.broadcast_in_dim %transformer.h.0.attn.c_attn.bias, dims = [2] : (tensor<192xf32>) -> tensor<4x1x192xf32>
    %33 = stablehlo.add %31, %32 : tensor<4x1x192xf32>  // transformer.h.0.attn.c_attn
    %34 = stablehlo.reshape %33 : (tensor<4x1x192xf32>) -> tensor<4x1x12x16xf32>
    %35 = stablehlo.slice %34 [0:4, 0:1, 0:4, 0:16] : (tensor<4x1x12x16xf32>) -> tensor<4x1x4x16xf32>
    %36 = stablehlo.slice %34 [0:4, 0:1, 4:8, 0:16] : (tensor<4x1x12x16xf32>) -> tensor<4x1x4x16xf32>
    %37 = stablehlo.slice %34 [0:4, 0:1, 8:12, 0:16] : (tensor<4x1x12x16xf32>) -> tensor<4x1x4x16xf32>
    %38 = stablehlo.transpose %36, dims = [0, 2, 3, 1] : (tensor<4x1x4x16xf32>) -> tensor<4x4x16x1xf32>
    %39 = stablehlo.constant dense<0> : tensor<i32>
    %40 = stablehlo.slice %start [0:1] : (tensor<4xi32>) -> tensor<1xi32>
    %41 = stablehlo.reshape %40 : (tensor<1xi32>) -> tensor<i32>
    %42 = stablehlo.slice %38 [0:1, 0:4, 0:16, 0:1] : (tensor<4x4x16x1xf32>) -> tensor<1x4x16x1xf32>
    %43 = stablehlo.dynamic_update_slice %transformer.h.0.attn.keys, %42, %39, %39, %39, %41 : (tensor<4x4x16x256xf32>, tensor<1x4x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x16x256xf32>
    %44 = stablehlo.constant dense<1> : tensor<i32>
    %45 = stablehlo.slice %start [1:2] : (tensor<4xi32>) -> tensor<1xi32>
    %46 = stablehlo.reshape %45 : (tensor<1xi32>) -> tensor<i32>
    %47 = stablehlo.slice %38 [1:2, 0:4, 0:16, 0:1] : (tensor<4x4x16x1xf32>) -> tensor<1x4x16x1xf32>
    %48 = stablehlo.dynamic_update_slice %43, %47, %44, %39, %39, %46 : (tensor<4x4x16x256xf32>, tensor<1x4x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x16x256xf32>
    %49 = stablehlo.constant dense<2> : tensor<i32>
    %50 = stablehlo.slice %start [2:3] : (tensor<4xi32>) -> tensor<1xi32>
    %51 = stablehlo.reshape %50 : (tensor<1xi32>) -> tensor<i32>
    %52 = stablehlo.slice %38 [2:3, 0:4, 0:16, 0:1] : (tensor<4x4x16x1xf32>) -> tensor<1x4x16x1xf32>
    %53 = stablehlo.dynamic_update_slice %48, %52, %49, %39, %39, %51 : (tensor<4x4x16x256xf32>, tensor<1x4x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x16x256xf32>
    %54 = stablehlo.constant dense<3> : tensor<i32>
    %55 = stablehlo.slice %start [3:4] : (tensor<4xi32>) -> tensor<1xi32>
    %56 = stablehlo.reshape %55 : (tensor<1xi32>) -> tensor<i32>
    %57 = stablehlo.slice %38 [3:4, 0:4, 0:16, 0:1] : (tensor<4x4x16x1xf32>) -> tensor<1x4x16x1xf32>
    %58 = stablehlo.dynamic_update_slice %53, %57, %54, %39, %39, %56 : (tensor<4x4x16x256xf32>, tensor<1x4x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x16x256xf32>
    %59 = stablehlo.transpose %37, dims = [0, 2, 1, 3] : (tensor<4x1x4x16xf32>) -> tensor<4x4x1x16xf32>
    %60 = stablehlo.slice %59 [0:1, 0:4, 0:1, 0:16] : (tensor<4x4x1x16xf32>) -> tensor<1x4x1x16xf32>
    %61 = stablehlo.dynamic_update_slice %transformer.h.0.attn.values, %60, %39, %39, %41, %39 : (tensor<4x4x256x16xf32>, tensor<1x4x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x16xf32>
    %62 = stablehlo.slice %59 [1:2, 0:4, 0:1, 0:16] : (tensor<4x4x1x16xf32>) -> tensor<1x4x1x16xf32>
    %63 = stablehlo.dynamic_update_slice %61, %62, %44, %39, %46, %39 : (tensor<4x4x256x16xf32>, tensor<1x4x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x16xf32>
    %64 = stablehlo.slice %59 [2:3, 0:4, 0:1, 0:16] : (tensor<4x4x1x16xf32>) -> tensor<1x4x1x16xf32>
    %65 = stablehlo.dynamic_update_slice %63, %64, %49, %39, %51, %39 : (tensor<4x4x256x16xf32>, tensor<1x4x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x16xf32>
    %66 = stablehlo.slice %59 [3:4, 0:4, 0:1, 0:16] : (tensor<4x4x1x16xf32>) -> tensor<1x4x1x16xf32>
    %67 = stablehlo.dynamic_update_slice %65, %66, %54, %39, %56, %39 : (tensor<4x4x256x16xf32>, tensor<1x4x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x16xf32>
    %68 = stablehlo.reshape %35 : (tensor<4x1x4x16xf32>) -> tensor<4x1x4x1x16xf32>
    %69 = stablehlo.dot_general %68, %58, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x4x1x16xf32>, tensor<4x4x16x256xf32>) -> tensor<4x4x1x1x256xf32>
    %70 = stablehlo.constant dense<2.50000000e-1> : tensor<4x4x1x1x256xf32>
    %71 = stablehlo.multiply %69, %70 : tensor<4x4x1x1x256xf32>
    %72 = stablehlo.reshape %3 : (tensor<4x1xi32>) -> tensor<4x1x1xi32>
    %73 = stablehlo.iota dim = 0 : tensor<256xi32>
    %74 = stablehlo.broadcast_in_dim %72, dims = [0, 1, 2] : (tensor<4x1x1xi32>) -> tensor<4x1x256xi32>
    %75 = stablehlo.broadcast_in_dim %73, dims = [2] : (tensor<256xi32>) -> tensor<4x1x256xi32>
    %76 = stablehlo.subtract %74, %75 : tensor<4x1x256xi32>
    %77 = stablehlo.constant dense<0> : tensor<4x1x256xi32>
    %78 = stablehlo.compare GE, %76, %77 : (tensor<4x1x256xi32>, tensor<4x1x256xi32>) -> tensor<4x1x256xi1>
    %79 = stablehlo.reshape %78 : (tensor<4x1x256xi1>) -> tensor<4x1x1x256xi1>
    %80 = stablehlo.reshape %79 : (tensor<4x1x1x256xi1>) -> tensor<4x1x1x1x256xi1>
    %81 = stablehlo.constant dense<0xFF800000> : tensor<4x4x1x1x256xf32>
    %82 = stablehlo.broadcast_in_dim %80, dims = [0, 1, 2, 3, 4] : (tensor<4x1x1x1x256xi1>) -> tensor<4x4x1x1x256xi1>
    %83 = stablehlo.select %82, %71, %81 : (tensor<4x4x1x1x256xi1>, tensor<4x4x1x1x256xf32>, tensor<4x4x1x1x256xf32>) -> tensor<4x4x1x1x256xf32>
    %84 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %85 = stablehlo.reduce(%83 init: %84) applies stablehlo.maximum across dimensions = [4] : (tensor<4x4x1x1x256xf32>, tensor<f32>) -> tensor<4x4x1x1xf32>
    %86 = stablehlo.reshape %85 : (tensor<4x4x1x1xf32>) -> tensor<4x4x1x1x1xf32>
    %87 = stablehlo.broadcast_in_dim %86, dims = [0, 1, 2, 3, 4] : (tensor<4x4x1x1x1xf32>) -> tensor<4x4x1x1x256xf32>
    %88 = stablehlo.subtract %83, %87 : tensor<4x4x1x1x256xf32>
    %89 = stablehlo.exponential %88 : tensor<4x4x1x1x256xf32>
    %90 = stablehlo.reduce(%89 init: %11) applies stablehlo.add across dimensions = [4] : (tensor<4x4x1x1x256xf32>, tensor<f32>) -> tensor<4x4x1x1xf32>
    %91 = stablehlo.reshape %90 : (tensor<4x4x1x1xf32>) -> tensor<4x4x1x1x1xf32>
    %92 = stablehlo.broadcast_in_dim %91, dims = [0, 1, 2, 3, 4] : (tensor<4x4x1x1x1xf32>) -> tensor<4x4x1x1x256xf32>
    %93 = stablehlo.divide %89, %92 : tensor<4x4x1x1x256xf32>
    %94 = stablehlo.dot_general %93, %67, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x4x1x1x256xf32>, tensor<4x4x256x16xf32>) -> tensor<4x4x1x1x16xf32>
    %95 = stablehlo.transpose %94, dims = [0, 2, 1, 3, 4] : (tensor<4x4x1x1x16xf32>) -> tensor<4x1x4x1x16xf32>
    %96 = stablehlo.reshape %95 : (tensor<4x1x4x1x16xf32>) -> tensor<4x1x64xf32>
    %97 = stablehlo.dot_general %96, %transformer.h.0.attn.c_proj.weight, contracting_dims = [2] x [0] : (tensor<4x1x64xf32>, tensor<64x64xf32>) -> tensor<4x1x64xf32>
    %98 = stablehlo.broadcast_in_dim %transformer.h.0.attn.c_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %99 = stablehlo.add %97, %98 : tensor<4x1x64xf32>  // transformer.h.0.attn.c_proj
    %100 = stablehlo.add %10, %99 : tensor<4x1x64xf32>
    %101 = stablehlo.reduce(%100 init: %11) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %102 = stablehlo.reshape %101 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %103 = stablehlo.multiply %102, %14 : tensor<4x1x1xf32>
    %104 = stablehlo.broadcast_in_dim %103, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %105 = stablehlo.subtract %100, %104 : tensor<4x1x64xf32>
    %106 = stablehlo.multiply %105, %105 : tensor<4x1x64xf32>
    %107 = stablehlo.reduce(%106 init: %11) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %108 = stablehlo.reshape %107 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %109 = stablehlo.multiply %108, %14 : tensor<4x1x1xf32>
    %110 = stablehlo.add %109, %22 : tensor<4x1x1xf32>
    %111 = stablehlo.rsqrt %110 : tensor<4x1x1xf32>
    %112 = stablehlo.broadcast_in_dim %111, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %113 = stablehlo.multiply %105, %112 : tensor<4x1x64xf32>
    %114 = stablehlo.broadcast_in_dim %transformer.h.0.ln_2.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %115 = stablehlo.multiply %113, %114 : tensor<4x1x64xf32>
    %116 = stablehlo.broadcast_in_dim %transformer.h.0.ln_2.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %117 = stablehlo.add %115, %116 : tensor<4x1x64xf32>  // transformer.h.0.ln_2
    %118 = stablehlo.dot_general %117, %transformer.h.0.mlp.c_fc.weight, contracting_dims = [2] x [0] : (tensor<4x1x64xf32>, tensor<64x160xf32>) -> tensor<4x1x160xf32>
    %119 = stablehlo.broadcast_in_dim %transformer.h.0.mlp.c_fc.bias, dims = [2] : (tensor<160xf32>) -> tensor<4x1x160xf32>
    %120 = stablehlo.add %118, %119 : tensor<4x1x160xf32>  // transformer.h.0.mlp.c_fc
    %121 = stablehlo.constant dense<5.00000000e-1> : tensor<4x1x160xf32>
    %122 = stablehlo.multiply %120, %121 : tensor<4x1x160xf32>
    %123 = stablehlo.multiply %120, %120 : tensor<4x1x160xf32>
    %124 = stablehlo.multiply %123, %120 : tensor<4x1x160xf32>
    %125 = stablehlo.constant dense<4.47149985e-2> : tensor<4x1x160xf32>
    %126 = stablehlo.multiply %124, %125 : tensor<4x1x160xf32>
    %127 = stablehlo.add %120, %126 : tensor<4x1x160xf32>
    %128 = stablehlo.constant dense<7.97884583e-1> : tensor<4x1x160xf32>
    %129 = stablehlo.multiply %127, %128 : tensor<4x1x160xf32>
    %130 = stablehlo.tanh %129 : tensor<4x1x160xf32>
    %131 = stablehlo.constant dense<1.00000000e0> : tensor<4x1x160xf32>
    %132 = stablehlo.add %130, %131 : tensor<4x1x160xf32>
    %133 = stablehlo.multiply %122, %132 : tensor<4x1x160xf32>  // transformer.h.0.mlp.act
    %134 = stablehlo.dot_general %133, %transformer.h.0.mlp.c_proj.weight, contracting_dims = [2] x [0] : (tensor<4x1x160xf32>, tensor<160x64xf32>) -> tensor<4x1x64xf32>
    %135 = stablehlo.broadcast_in_dim %transformer.h.0.mlp.c_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %136 = stablehlo.add %134, %135 : tensor<4x1x64xf32>  // transformer.h.0.mlp.c_proj
    %137 = stablehlo.add %100, %136 : tensor<4x1x64xf32>  // transformer.h.0
    %138 = stablehlo.reduce(%137 init: %11) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %139 = stablehlo.reshape %138 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %140 = stablehlo.multiply %139, %14 : tensor<4x1x1xf32>
    %141 = stablehlo.broadcast_in_dim %140, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %142 = stablehlo.subtract %137, %141 : tensor<4x1x64xf32>
    %143 = stablehlo.multiply %142, %142 : tensor<4x1x64xf32>
    %144 = stablehlo.reduce(%143 init: %11) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %145 = stablehlo.reshape %144 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %146 = stablehlo.multiply %145, %14 : tensor<4x1x1xf32>
    %147 = stablehlo.add %146, %22 : tensor<4x1x1xf32>
    %148 = stablehlo.rsqrt %147 : tensor<4x1x1xf32>
    %149 = stablehlo.broadcast_in_dim %148, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %150 = stablehlo.multiply %142, %149 : tensor<4x1x64xf32>
    %151 = stablehlo.broadcast_in_dim %transformer.h.1.ln_1.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %152 = stablehlo.multiply %150, %151 : tensor<4x1x64xf32>
    %153 = stablehlo.broadcast_in_dim %transformer.h.1.ln_1.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %154 = stablehlo.add %152, %153 : tensor<4x1x64xf32>  // transformer.h.1.ln_1
    %155 = stablehlo.dot_general %154, %transformer.h.1.attn.c_attn.weight, contracting_dims = [2] x [0] : (tensor<4x1x64xf32>, tensor<64x192xf32>) -> tensor<4x1x192xf32>
    %156 = stablehlo.broadcast_in_dim %transformer.h.1.attn.c_attn.bias, dims = [2] : (tensor<192xf32>) -> tensor<4x1x192xf32>
    %157 = stablehlo.add %155, %156 : tensor<4x1x192xf32>  // transformer.h.1.attn.c_attn
    %158 = stablehlo.reshape %157 : (tensor<4x1x192xf32>) -> tensor<4x1x12x16xf32>
    %159 = stablehlo.slice %158 [0:4, 0:1, 0:4, 0:16] : (tensor<4x1x12x16xf32>) -> tensor<4x1x4x16xf32>
    %160 = stablehlo.slice %158 [0:4, 0:1, 4:8, 0:16] : (tensor<4x1x12x16xf32>) -> tensor<4x1x4x16xf32>
    %161 = stablehlo.slice %158 [0:4, 0:1, 8:12, 0:16] : (tensor<4x1x12x16xf32>) -> tensor<4x1x4x16xf32>
    %162 = stablehlo.transpose %160, dims = [0, 2, 3, 1] : (tensor<4x1x4x16xf32>) -> tensor<4x4x16x1xf32>
    %163 = stablehlo.slice %162 [0:1, 0:4, 0:16, 0:1] : (tensor<4x4x16x1xf32>) -> tensor<1x4x16x1xf32>
    %164 = stablehlo.dynamic_update_slice %transformer.h.1.attn.keys, %163, %39, %39, %39, %41 : (tensor<4x4x16x256xf32>, tensor<1x4x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x16x256xf32>
    %165 = stablehlo.slice %162 [1:2, 0:4, 0:16, 0:1] : (tensor<4x4x16x1xf32>) -> tensor<1x4x16x1xf32>
    %166 = stablehlo.dynamic_update_slice %164, %165, %44, %39, %39, %46 : (tensor<4x4x16x256xf32>, tensor<1x4x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x16x256xf32>
    %167 = stablehlo.slice %162 [2:3, 0:4, 0:16, 0:1] : (tensor<4x4x16x1xf32>) -> tensor<1x4x16x1xf32>
    %168 = stablehlo.dynamic_update_slice %166, %167, %49, %39, %39, %51 : (tensor<4x4x16x256xf32>, tensor<1x4x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x16x256xf32>
    %169 = stablehlo.slice %162 [3:4, 0:4, 0:16, 0:1] : (tensor<4x4x16x1xf32>) -> tensor<1x4x16x1xf32>
    %170 = stablehlo.dynamic_update_slice %168, %169, %54, %39, %39, %56 : (tensor<4x4x16x256xf32>, tensor<1x4x16x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x16x256xf32>
    %171 = stablehlo.transpose %161, dims = [0, 2, 1, 3] : (tensor<4x1x4x16xf32>) -> tensor<4x4x1x16xf32>
    %172 = stablehlo.slice %171 [0:1, 0:4, 0:1, 0:16] : (tensor<4x4x1x16xf32>) -> tensor<1x4x1x16xf32>
    %173 = stablehlo.dynamic_update_slice %transformer.h.1.attn.values, %172, %39, %39, %41, %39 : (tensor<4x4x256x16xf32>, tensor<1x4x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x16xf32>
    %174 = stablehlo.slice %171 [1:2, 0:4, 0:1, 0:16] : (tensor<4x4x1x16xf32>) -> tensor<1x4x1x16xf32>
    %175 = stablehlo.dynamic_update_slice %173, %174, %44, %39, %46, %39 : (tensor<4x4x256x16xf32>, tensor<1x4x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x16xf32>
    %176 = stablehlo.slice %171 [2:3, 0:4, 0:1, 0:16] : (tensor<4x4x1x16xf32>) -> tensor<1x4x1x16xf32>
    %177 = stablehlo.dynamic_update_slice %175, %176, %49, %39, %51, %39 : (tensor<4x4x256x16xf32>, tensor<1x4x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x16xf32>
    %178 = stablehlo.slice %171 [3:4, 0:4, 0:1, 0:16] : (tensor<4x4x1x16xf32>) -> tensor<1x4x1x16xf32>
    %179 = stablehlo.dynamic_update_slice %177, %178, %54, %39, %56, %39 : (tensor<4x4x256x16xf32>, tensor<1x4x1x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x4x256x16xf32>
    %180 = stablehlo.reshape %159 : (tensor<4x1x4x16xf32>) -> tensor<4x1x4x1x16xf32>
    %181 = stablehlo.dot_general %180, %170, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x1x4x1x16xf32>, tensor<4x4x16x256xf32>) -> tensor<4x4x1x1x256xf32>
    %182 = stablehlo.constant dense<1.25000000e-1> : tensor<4x4x1x1x256xf32>
    %183 = stablehlo.multiply %181, %182 : tensor<4x4x1x1x256xf32>
    %184 = stablehlo.select %82, %183, %81 : (tensor<4x4x1x1x256xi1>, tensor<4x4x1x1x256xf32>, tensor<4x4x1x1x256xf32>) -> tensor<4x4x1x1x256xf32>
    %185 = stablehlo.reduce(%184 init: %84) applies stablehlo.maximum across dimensions = [4] : (tensor<4x4x1x1x256xf32>, tensor<f32>) -> tensor<4x4x1x1xf32>
    %186 = stablehlo.reshape %185 : (tensor<4x4x1x1xf32>) -> tensor<4x4x1x1x1xf32>
    %187 = stablehlo.broadcast_in_dim %186, dims = [0, 1, 2, 3, 4] : (tensor<4x4x1x1x1xf32>) -> tensor<4x4x1x1x256xf32>
    %188 = stablehlo.subtract %184, %187 : tensor<4x4x1x1x256xf32>
    %189 = stablehlo.exponential %188 : tensor<4x4x1x1x256xf32>
    %190 = stablehlo.reduce(%189 init: %11) applies stablehlo.add across dimensions = [4] : (tensor<4x4x1x1x256xf32>, tensor<f32>) -> tensor<4x4x1x1xf32>
    %191 = stablehlo.reshape %190 : (tensor<4x4x1x1xf32>) -> tensor<4x4x1x1x1xf32>
    %192 = stablehlo.broadcast_in_dim %191, dims = [0, 1, 2, 3, 4] : (tensor<4x4x1x1x1xf32>) -> tensor<4x4x1x1x256xf32>
    %193 = stablehlo.divide %189, %192 : tensor<4x4x1x1x256xf32>
    %194 = stablehlo.dot_general %193, %179, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<4x4x1x1x256xf32>, tensor<4x4x256x16xf32>) -> tensor<4x4x1x1x16xf32>
    %195 = stablehlo.transpose %194, dims = [0, 2, 1, 3, 4] : (tensor<4x4x1x1x16xf32>) -> tensor<4x1x4x1x16xf32>
    %196 = stablehlo.reshape %195 : (tensor<4x1x4x1x16xf32>) -> tensor<4x1x64xf32>
    %197 = stablehlo.dot_general %196, %transformer.h.1.attn.c_proj.weight, contracting_dims = [2] x [0] : (tensor<4x1x64xf32>, tensor<64x64xf32>) -> tensor<4x1x64xf32>
    %198 = stablehlo.broadcast_in_dim %transformer.h.1.attn.c_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %199 = stablehlo.add %197, %198 : tensor<4x1x64xf32>  // transformer.h.1.attn.c_proj
    %200 = stablehlo.add %137, %199 : tensor<4x1x64xf32>
    %201 = stablehlo.reduce(%200 init: %11) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %202 = stablehlo.reshape %201 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %203 = stablehlo.multiply %202, %14 : tensor<4x1x1xf32>
    %204 = stablehlo.broadcast_in_dim %203, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %205 = stablehlo.subtract %200, %204 : tensor<4x1x64xf32>
    %206 = stablehlo.multiply %205, %205 : tensor<4x1x64xf32>
    %207 = stablehlo.reduce(%206 init: %11) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %208 = stablehlo.reshape %207 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %209 = stablehlo.multiply %208, %14 : tensor<4x1x1xf32>
    %210 = stablehlo.add %209, %22 : tensor<4x1x1xf32>
    %211 = stablehlo.rsqrt %210 : tensor<4x1x1xf32>
    %212 = stablehlo.broadcast_in_dim %211, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %213 = stablehlo.multiply %205, %212 : tensor<4x1x64xf32>
    %214 = stablehlo.broadcast_in_dim %transformer.h.1.ln_2.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %215 = stablehlo.multiply %213, %214 : tensor<4x1x64xf32>
    %216 = stablehlo.broadcast_in_dim %transformer.h.1.ln_2.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %217 = stablehlo.add %215, %216 : tensor<4x1x64xf32>  // transformer.h.1.ln_2
    %218 = stablehlo.dot_general %217, %transformer.h.1.mlp.c_fc.weight, contracting_dims = [2] x [0] : (tensor<4x1x64xf32>, tensor<64x160xf32>) -> tensor<4x1x160xf32>
    %219 = stablehlo.broadcast_in_dim %transformer.h.1.mlp.c_fc.bias, dims = [2] : (tensor<160xf32>) -> tensor<4x1x160xf32>
    %220 = stablehlo.add %218, %219 : tensor<4x1x160xf32>  // transformer.h.1.mlp.c_fc
    %221 = stablehlo.multiply %220, %121 : tensor<4x1x160xf32>
    %222 = stablehlo.multiply %220, %220 : tensor<4x1x160xf32>
    %223 = stablehlo.multiply %222, %220 : tensor<4x1x160xf32>
    %224 = stablehlo.multiply %223, %125 : tensor<4x1x160xf32>
    %225 = stablehlo.add %220, %224 : tensor<4x1x160xf32>
    %226 = stablehlo.multiply %225, %128 : tensor<4x1x160xf32>
    %227 = stablehlo.tanh %226 : tensor<4x1x160xf32>
    %228 = stablehlo.add %227, %131 : tensor<4x1x160xf32>
    %229 = stablehlo.multiply %221, %228 : tensor<4x1x160xf32>  // transformer.h.1.mlp.act
    %230 = stablehlo.dot_general %229, %transformer.h.1.mlp.c_proj.weight, contracting_dims = [2] x [0] : (tensor<4x1x160xf32>, tensor<160x64xf32>) -> tensor<4x1x64xf32>
    %231 = stablehlo.broadcast_in_dim %transformer.h.1.mlp.c_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %232 = stablehlo.add %230, %231 : tensor<4x1x64xf32>  // transformer.h.1.mlp.c_proj
    %233 = stablehlo.add %200, %232 : tensor<4x1x64xf32>  // transformer.h.1
    %234 = stablehlo.reduce(%233 init: %11) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %235 = stablehlo.reshape %234 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %236 = stablehlo.multiply %235, %14 : tensor<4x1x1xf32>
    %237 = stablehlo.broadcast_in_dim %236, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %238 = stablehlo.subtract %233, %237 : tensor<4x1x64xf32>
    %239 = stablehlo.multiply %238, %238 : tensor<4x1x64xf32>
    %240 = stablehlo.reduce(%239 init: %11) applies stablehlo.add across dimensions = [2] : (tensor<4x1x64xf32>, tensor<f32>) -> tensor<4x1xf32>
    %241 = stablehlo.reshape %240 : (tensor<4x1xf32>) -> tensor<4x1x1xf32>
    %242 = stablehlo.multiply %241, %14 : tensor<4x1x1xf32>
    %243 = stablehlo.add %242, %22 : tensor<4x1x1xf32>
    %244 = stablehlo.rsqrt %243 : tensor<4x1x1xf32>
    %245 = stablehlo.broadcast_in_dim %244, dims = [0, 1, 2] : (tensor<4x1x1xf32>) -> tensor<4x1x64xf32>
    %246 = stablehlo.multiply %238, %245 : tensor<4x1x64xf32>
    %247 = stablehlo.broadcast_in_dim %transformer.ln_f.weight, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %248 = stablehlo.multiply %246, %247 : tensor<4x1x64xf32>
    %249 = stablehlo.broadcast_in_dim %transformer.ln_f.bias, dims = [2] : (tensor<64xf32>) -> tensor<4x1x64xf32>
    %250 = stablehlo.add %248, %249 : tensor<4x1x64xf32>  // transformer.ln_f
    %251 = stablehlo.reshape %250 : (tensor<4x1x64xf32>) -> tensor<4x64xf32>
    %252 = stablehlo.dot_general %251, %transformer.wte.weight, contracting_dims = [1] x [1] : (tensor<4x64xf32>, tensor<311x64xf32>) -> tensor<4x311xf32>
    %253 = stablehlo.reshape %252 : (tensor<4x311xf32>) -> tensor<4x1x311xf32>  // lm_head
    return %253, %58, %67, %170, %179 : tensor<4x1x311xf32>, tensor<4x4x16x256xf32>, tensor<4x4x256x16xf32>, tensor<4x4x16x256xf32>, tensor<4x4x256x16xf32>
  }
}
