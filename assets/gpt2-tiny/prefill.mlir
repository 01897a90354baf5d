module {
  func.func @main(
    %transformer.wte.weight: tensor<311x64xf32>,
    %start: tensor<1xi32>,
    %transformer.wpe.weight: tensor<300x64xf32>,
    %tokens: tensor<1x16xi32>,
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
  ) -> (tensor<1x16x311xf32>, tensor<1x4x16x256xf32>, tensor<1x4x256x16xf32>, tensor<1x4x16x256xf32>, tensor<1x4x256x16xf32>) {
    %0 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<1x1xi32>
    %1 = stablehlo.iota dim = 0 : tensor<16xi32>
    %2 = stablehlo.broadcast_in_dim %0, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x16xi32>
    %3 = stablehlo.broadcast_in_dim %1, dims = [1] : (tensor<16xi32>) -> tensor<1x16xi32>
    %4 = stablehlo.add %2, %3 : tensor<1x16xi32>
    %5 = stablehlo.constant dense<299> : tensor<1x16xi32>
    %6 = stablehlo.minimum %4, %5 : tensor<1x16xi32>
    %7 = stablehlo.reshape %6 : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %8 = "stablehlo.gather"(%transformer.wpe.weight, %7) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<300x64xf32>, tensor<16x1xi32>) -> tensor<16x64xf32>
    %9 = stablehlo.reshape %8 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // transformer.wpe
    %10 = stablehlo.reshape %tokens : (tensor<1x16xi32>) -> tensor<16x1xi32>
    %11 = "stablehlo.gather"(%transformer.wte.weight, %10) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 64>}> : (tensor<311x64xf32>, tensor<16x1xi32>) -> tensor<16x64xf32>
    %12 = stablehlo.reshape %11 : (tensor<16x64xf32>) -> tensor<1x16x64xf32>  // transformer.wte
    %13 = stablehlo.add %12, %9 : tensor<1x16x64xf32>
    %14 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
    %15 = stablehlo.reduce(%13 init: %14) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %16 = stablehlo.reshape %15 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %17 = stablehlo.constant dense<1.56250000e-2> : tensor<1x16x1xf32>
    %18 = stablehlo.multiply %16, %17 : tensor<1x16x1xf32>
    %19 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %20 = stablehlo.subtract %13, %19 : tensor<1x16x64xf32>
    %21 = stablehlo.multiply %20, %20 : tensor<1x16x64xf32>
    %22 = stablehlo.reduce(%21 init: %14) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %23 = stablehlo.reshape %22 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %24 = stablehlo.multiply %23, %17 : tensor<1x16x1xf32>
    %25 = stablehlo.constant dense<1.00000005e-3> : tensor<1x16x1xf32>
    %26 = stablehlo.add %24, %25 : tensor<1x16x1xf32>
    %27 = stablehlo.rsqrt %26 : tensor<1x16x1xf32>
    %28 = stablehlo.broadcast_in_dim %27, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %29 = stablehlo.multiply %20, %28 : tensor<1x16x64xf32>
    %30 = stablehlo.broadcast_in_dim %transformer.h.0.ln_1.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %31 = stablehlo.multiply %29, %30 : tensor<1x16x64xf32>
    %32 = stablehlo.broadcast_in_dim %transformer.h.0.ln_1.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %33 = stablehlo.add %31, %32 : tensor<1x16x64xf32>  // transformer.h.0.ln_1
    %34 = stablehlo.dot_general %33, %transformer.h.0.attn.c_attn.weight, contracting_dims = [2] x [0] : (tensor<1x16x64xf32>, tensor<64x192xf32>) -> tensor<1x16x192xf32>
    %35 = stablehlo.broadcast_in_dim %transformer.h.0.attn.c_attn.bias, dims = [2] : (tensor<192xf32>) -> tensor<1x16x192xf32>
    %36 = stablehlo.add %34, %35 : tensor<1x16x192xf32>  // transformer.h.0.attn.c_attn
    %37 = stablehlo.reshape %36 : (tensor<1x16x192xf32>) -> tensor<1x16x12x16xf32>
    %38 = stablehlo.slice %37 [0:1, 0:16, 0:4, 0:16] : (tensor<1x16x12x16xf32>) -> tensor<1x16x4x16xf32>
    %39 = stablehlo.slice %37 [0:1, 0:16, 4:8, 0:16] : (tensor<1x16x12x16xf32>) -> tensor<1x16x4x16xf32>
    %40 = stablehlo.slice %37 [0:1, 0:16, 8:12, 0:16] : (tensor<1x16x12x16xf32>) -> tensor<1x16x4x16xf32>
    %41 = stablehlo.transpose %39, dims = [0, 2, 3, 1] : (tensor<1x16x4x16xf32>) -> tensor<1x4x16x16xf32>
    %42 = stablehlo.constant dense<0> : tensor<i32>
    %43 = stablehlo.reshape %start : (tensor<1xi32>) -> tensor<i32>
    %44 = stablehlo.dynamic_update_slice %transformer.h.0.attn.keys, %41, %42, %42, %42, %43 : (tensor<1x4x16x256xf32>, tensor<1x4x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x16x256xf32>
    %45 = stablehlo.transpose %40, dims = [0, 2, 1, 3] : (tensor<1x16x4x16xf32>) -> tensor<1x4x16x16xf32>
    %46 = stablehlo.dynamic_update_slice %transformer.h.0.attn.values, %45, %42, %42, %43, %42 : (tensor<1x4x256x16xf32>, tensor<1x4x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x256x16xf32>
    %47 = stablehlo.reshape %38 : (tensor<1x16x4x16xf32>) -> tensor<1x16x4x1x16xf32>
    %48 = stablehlo.dot_general %47, %44, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x4x1x16xf32>, tensor<1x4x16x256xf32>) -> tensor<1x4x16x1x256xf32>
    %49 = stablehlo.constant dense<2.50000000e-1> : tensor<1x4x16x1x256xf32>
    %50 = stablehlo.multiply %48, %49 : tensor<1x4x16x1x256xf32>
    %51 = stablehlo.reshape %4 : (tensor<1x16xi32>) -> tensor<1x16x1xi32>
    %52 = stablehlo.iota dim = 0 : tensor<256xi32>
    %53 = stablehlo.broadcast_in_dim %51, dims = [0, 1, 2] : (tensor<1x16x1xi32>) -> tensor<1x16x256xi32>
    %54 = stablehlo.broadcast_in_dim %52, dims = [2] : (tensor<256xi32>) -> tensor<1x16x256xi32>
    %55 = stablehlo.subtract %53, %54 : tensor<1x16x256xi32>
    %56 = stablehlo.constant dense<0> : tensor<1x16x256xi32>
    %57 = stablehlo.compare GE, %55, %56 : (tensor<1x16x256xi32>, tensor<1x16x256xi32>) -> tensor<1x16x256xi1>
    %58 = stablehlo.reshape %57 : (tensor<1x16x256xi1>) -> tensor<1x1x16x256xi1>
    %59 = stablehlo.reshape %58 : (tensor<1x1x16x256xi1>) -> tensor<1x1x16x1x256xi1>
    %60 = stablehlo.constant dense<0xFF800000> : tensor<1x4x16x1x256xf32>
    %61 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2, 3, 4] : (tensor<1x1x16x1x256xi1>) -> tensor<1x4x16x1x256xi1>
    %62 = stablehlo.select %61, %50, %60 : (tensor<1x4x16x1x256xi1>, tensor<1x4x16x1x256xf32>, tensor<1x4x16x1x256xf32>) -> tensor<1x4x16x1x256xf32>
    %63 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %64 = stablehlo.reduce(%62 init: %63) applies stablehlo.maximum across dimensions = [4] : (tensor<1x4x16x1x256xf32>, tensor<f32>) -> tensor<1x4x16x1xf32>
    %65 = stablehlo.reshape %64 : (tensor<1x4x16x1xf32>) -> tensor<1x4x16x1x1xf32>
    %66 = stablehlo.broadcast_in_dim %65, dims = [0, 1, 2, 3, 4] : (tensor<1x4x16x1x1xf32>) -> tensor<1x4x16x1x256xf32>
    %67 = stablehlo.subtract %62, %66 : tensor<1x4x16x1x256xf32>
    %68 = stablehlo.exponential %67 : tensor<1x4x16x1x256xf32>
    %69 = stablehlo.reduce(%68 init: %14) applies stablehlo.add across dimensions = [4] : (tensor<1x4x16x1x256xf32>, tensor<f32>) -> tensor<1x4x16x1xf32>
    %70 = stablehlo.reshape %69 : (tensor<1x4x16x1xf32>) -> tensor<1x4x16x1x1xf32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [0, 1, 2, 3, 4] : (tensor<1x4x16x1x1xf32>) -> tensor<1x4x16x1x256xf32>
    %72 = stablehlo.divide %68, %71 : tensor<1x4x16x1x256xf32>
    %73 = stablehlo.dot_general %72, %46, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x4x16x1x256xf32>, tensor<1x4x256x16xf32>) -> tensor<1x4x16x1x16xf32>
    %74 = stablehlo.transpose %73, dims = [0, 2, 1, 3, 4] : (tensor<1x4x16x1x16xf32>) -> tensor<1x16x4x1x16xf32>
    %75 = stablehlo.reshape %74 : (tensor<1x16x4x1x16xf32>) -> tensor<1x16x64xf32>
    %76 = stablehlo.dot_general %75, %transformer.h.0.attn.c_proj.weight, contracting_dims = [2] x [0] : (tensor<1x16x64xf32>, tensor<64x64xf32>) -> tensor<1x16x64xf32>
    %77 = stablehlo.broadcast_in_dim %transformer.h.0.attn.c_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %78 = stablehlo.add %76, %77 : tensor<1x16x64xf32>  // transformer.h.0.attn.c_proj
    %79 = stablehlo.add %13, %78 : tensor<1x16x64xf32>
    %80 = stablehlo.reduce(%79 init: %14) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %81 = stablehlo.reshape %80 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %82 = stablehlo.multiply %81, %17 : tensor<1x16x1xf32>
    %83 = stablehlo.broadcast_in_dim %82, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %84 = stablehlo.subtract %79, %83 : tensor<1x16x64xf32>
    %85 = stablehlo.multiply %84, %84 : tensor<1x16x64xf32>
    %86 = stablehlo.reduce(%85 init: %14) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %87 = stablehlo.reshape %86 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %88 = stablehlo.multiply %87, %17 : tensor<1x16x1xf32>
    %89 = stablehlo.add %88, %25 : tensor<1x16x1xf32>
    %90 = stablehlo.rsqrt %89 : tensor<1x16x1xf32>
    %91 = stablehlo.broadcast_in_dim %90, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %92 = stablehlo.multiply %84, %91 : tensor<1x16x64xf32>
    %93 = stablehlo.broadcast_in_dim %transformer.h.0.ln_2.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %94 = stablehlo.multiply %92, %93 : tensor<1x16x64xf32>
    %95 = stablehlo.broadcast_in_dim %transformer.h.0.ln_2.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %96 = stablehlo.add %94, %95 : tensor<1x16x64xf32>  // transformer.h.0.ln_2
    %97 = stablehlo.dot_general %96, %transformer.h.0.mlp.c_fc.weight, contracting_dims = [2] x [0] : (tensor<1x16x64xf32>, tensor<64x160xf32>) -> tensor<1x16x160xf32>
    %98 = stablehlo.broadcast_in_dim %transformer.h.0.mlp.c_fc.bias, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %99 = stablehlo.add %97, %98 : tensor<1x16x160xf32>  // transformer.h.0.mlp.c_fc
    %100 = stablehlo.constant dense<5.00000000e-1> : tensor<1x16x160xf32>
    %101 = stablehlo.multiply %99, %100 : tensor<1x16x160xf32>
    %102 = stablehlo.multiply %99, %99 : tensor<1x16x160xf32>
    %103 = stablehlo.multiply %102, %99 : tensor<1x16x160xf32>
    %104 = stablehlo.constant dense<4.47149985e-2> : tensor<1x16x160xf32>
    %105 = stablehlo.multiply %103, %104 : tensor<1x16x160xf32>
    %106 = stablehlo.add %99, %105 : tensor<1x16x160xf32>
    %107 = stablehlo.constant dense<7.97884583e-1> : tensor<1x16x160xf32>
    %108 = stablehlo.multiply %106, %107 : tensor<1x16x160xf32>
    %109 = stablehlo.tanh %108 : tensor<1x16x160xf32>
    %110 = stablehlo.constant dense<1.00000000e0> : tensor<1x16x160xf32>
    %111 = stablehlo.add %109, %110 : tensor<1x16x160xf32>
    %112 = stablehlo.multiply %101, %111 : tensor<1x16x160xf32>  // transformer.h.0.mlp.act
    %113 = stablehlo.dot_general %112, %transformer.h.0.mlp.c_proj.weight, contracting_dims = [2] x [0] : (tensor<1x16x160xf32>, tensor<160x64xf32>) -> tensor<1x16x64xf32>
    %114 = stablehlo.broadcast_in_dim %transformer.h.0.mlp.c_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %115 = stablehlo.add %113, %114 : tensor<1x16x64xf32>  // transformer.h.0.mlp.c_proj
    %116 = stablehlo.add %79, %115 : tensor<1x16x64xf32>  // transformer.h.0
    %117 = stablehlo.reduce(%116 init: %14) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %118 = stablehlo.reshape %117 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %119 = stablehlo.multiply %118, %17 : tensor<1x16x1xf32>
    %120 = stablehlo.broadcast_in_dim %119, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %121 = stablehlo.subtract %116, %120 : tensor<1x16x64xf32>
    %122 = stablehlo.multiply %121, %121 : tensor<1x16x64xf32>
    %123 = stablehlo.reduce(%122 init: %14) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %124 = stablehlo.reshape %123 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %125 = stablehlo.multiply %124, %17 : tensor<1x16x1xf32>
    %126 = stablehlo.add %125, %25 : tensor<1x16x1xf32>
    %127 = stablehlo.rsqrt %126 : tensor<1x16x1xf32>
    %128 = stablehlo.broadcast_in_dim %127, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %129 = stablehlo.multiply %121, %128 : tensor<1x16x64xf32>
    %130 = stablehlo.broadcast_in_dim %transformer.h.1.ln_1.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %131 = stablehlo.multiply %129, %130 : tensor<1x16x64xf32>
    %132 = stablehlo.broadcast_in_dim %transformer.h.1.ln_1.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %133 = stablehlo.add %131, %132 : tensor<1x16x64xf32>  // transformer.h.1.ln_1
    %134 = stablehlo.dot_general %133, %transformer.h.1.attn.c_attn.weight, contracting_dims = [2] x [0] : (tensor<1x16x64xf32>, tensor<64x192xf32>) -> tensor<1x16x192xf32>
    %135 = stablehlo.broadcast_in_dim %transformer.h.1.attn.c_attn.bias, dims = [2] : (tensor<192xf32>) -> tensor<1x16x192xf32>
    %136 = stablehlo.add %134, %135 : tensor<1x16x192xf32>  // transformer.h.1.attn.c_attn
    %137 = stablehlo.reshape %136 : (tensor<1x16x192xf32>) -> tensor<1x16x12x16xf32>
    %138 = stablehlo.slice %137 [0:1, 0:16, 0:4, 0:16] : (tensor<1x16x12x16xf32>) -> tensor<1x16x4x16xf32>
    %139 = stablehlo.slice %137 [0:1, 0:16, 4:8, 0:16] : (tensor<1x16x12x16xf32>) -> tensor<1x16x4x16xf32>
    %140 = stablehlo.slice %137 [0:1, 0:16, 8:12, 0:16] : (tensor<1x16x12x16xf32>) -> tensor<1x16x4x16xf32>
    %141 = stablehlo.transpose %139, dims = [0, 2, 3, 1] : (tensor<1x16x4x16xf32>) -> tensor<1x4x16x16xf32>
    %142 = stablehlo.dynamic_update_slice %transformer.h.1.attn.keys, %141, %42, %42, %42, %43 : (tensor<1x4x16x256xf32>, tensor<1x4x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x16x256xf32>
    %143 = stablehlo.transpose %140, dims = [0, 2, 1, 3] : (tensor<1x16x4x16xf32>) -> tensor<1x4x16x16xf32>
    %144 = stablehlo.dynamic_update_slice %transformer.h.1.attn.values, %143, %42, %42, %43, %42 : (tensor<1x4x256x16xf32>, tensor<1x4x16x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x256x16xf32>
    %145 = stablehlo.reshape %138 : (tensor<1x16x4x16xf32>) -> tensor<1x16x4x1x16xf32>
    %146 = stablehlo.dot_general %145, %142, batching_dims = [0, 2] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x16x4x1x16xf32>, tensor<1x4x16x256xf32>) -> tensor<1x4x16x1x256xf32>
    %147 = stablehlo.constant dense<1.25000000e-1> : tensor<1x4x16x1x256xf32>
    %148 = stablehlo.multiply %146, %147 : tensor<1x4x16x1x256xf32>
    %149 = stablehlo.select %61, %148, %60 : (tensor<1x4x16x1x256xi1>, tensor<1x4x16x1x256xf32>, tensor<1x4x16x1x256xf32>) -> tensor<1x4x16x1x256xf32>
    %150 = stablehlo.reduce(%149 init: %63) applies stablehlo.maximum across dimensions = [4] : (tensor<1x4x16x1x256xf32>, tensor<f32>) -> tensor<1x4x16x1xf32>
    %151 = stablehlo.reshape %150 : (tensor<1x4x16x1xf32>) -> tensor<1x4x16x1x1xf32>
    %152 = stablehlo.broadcast_in_dim %151, dims = [0, 1, 2, 3, 4] : (tensor<1x4x16x1x1xf32>) -> tensor<1x4x16x1x256xf32>
    %153 = stablehlo.subtract %149, %152 : tensor<1x4x16x1x256xf32>
    %154 = stablehlo.exponential %153 : tensor<1x4x16x1x256xf32>
    %155 = stablehlo.reduce(%154 init: %14) applies stablehlo.add across dimensions = [4] : (tensor<1x4x16x1x256xf32>, tensor<f32>) -> tensor<1x4x16x1xf32>
    %156 = stablehlo.reshape %155 : (tensor<1x4x16x1xf32>) -> tensor<1x4x16x1x1xf32>
    %157 = stablehlo.broadcast_in_dim %156, dims = [0, 1, 2, 3, 4] : (tensor<1x4x16x1x1xf32>) -> tensor<1x4x16x1x256xf32>
    %158 = stablehlo.divide %154, %157 : tensor<1x4x16x1x256xf32>
    %159 = stablehlo.dot_general %158, %144, batching_dims = [0, 1] x [0, 1], contracting_dims = [4] x [2] : (tensor<1x4x16x1x256xf32>, tensor<1x4x256x16xf32>) -> tensor<1x4x16x1x16xf32>
    %160 = stablehlo.transpose %159, dims = [0, 2, 1, 3, 4] : (tensor<1x4x16x1x16xf32>) -> tensor<1x16x4x1x16xf32>
    %161 = stablehlo.reshape %160 : (tensor<1x16x4x1x16xf32>) -> tensor<1x16x64xf32>
    %162 = stablehlo.dot_general %161, %transformer.h.1.attn.c_proj.weight, contracting_dims = [2] x [0] : (tensor<1x16x64xf32>, tensor<64x64xf32>) -> tensor<1x16x64xf32>
    %163 = stablehlo.broadcast_in_dim %transformer.h.1.attn.c_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %164 = stablehlo.add %162, %163 : tensor<1x16x64xf32>  // transformer.h.1.attn.c_proj
    %165 = stablehlo.add %116, %164 : tensor<1x16x64xf32>
    %166 = stablehlo.reduce(%165 init: %14) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %167 = stablehlo.reshape %166 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %168 = stablehlo.multiply %167, %17 : tensor<1x16x1xf32>
    %169 = stablehlo.broadcast_in_dim %168, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %170 = stablehlo.subtract %165, %169 : tensor<1x16x64xf32>
    %171 = stablehlo.multiply %170, %170 : tensor<1x16x64xf32>
    %172 = stablehlo.reduce(%171 init: %14) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %173 = stablehlo.reshape %172 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %174 = stablehlo.multiply %173, %17 : tensor<1x16x1xf32>
    %175 = stablehlo.add %174, %25 : tensor<1x16x1xf32>
    %176 = stablehlo.rsqrt %175 : tensor<1x16x1xf32>
    %177 = stablehlo.broadcast_in_dim %176, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %178 = stablehlo.multiply %170, %177 : tensor<1x16x64xf32>
    %179 = stablehlo.broadcast_in_dim %transformer.h.1.ln_2.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %180 = stablehlo.multiply %178, %179 : tensor<1x16x64xf32>
    %181 = stablehlo.broadcast_in_dim %transformer.h.1.ln_2.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %182 = stablehlo.add %180, %181 : tensor<1x16x64xf32>  // transformer.h.1.ln_2
    %183 = stablehlo.dot_general %182, %transformer.h.1.mlp.c_fc.weight, contracting_dims = [2] x [0] : (tensor<1x16x64xf32>, tensor<64x160xf32>) -> tensor<1x16x160xf32>
    %184 = stablehlo.broadcast_in_dim %transformer.h.1.mlp.c_fc.bias, dims = [2] : (tensor<160xf32>) -> tensor<1x16x160xf32>
    %185 = stablehlo.add %183, %184 : tensor<1x16x160xf32>  // transformer.h.1.mlp.c_fc
    %186 = stablehlo.multiply %185, %100 : tensor<1x16x160xf32>
    %187 = stablehlo.multiply %185, %185 : tensor<1x16x160xf32>
    %188 = stablehlo.multiply %187, %185 : tensor<1x16x160xf32>
    %189 = stablehlo.multiply %188, %104 : tensor<1x16x160xf32>
    %190 = stablehlo.add %185, %189 : tensor<1x16x160xf32>
    %191 = stablehlo.multiply %190, %107 : tensor<1x16x160xf32>
    %192 = stablehlo.tanh %191 : tensor<1x16x160xf32>
    %193 = stablehlo.add %192, %110 : tensor<1x16x160xf32>
    %194 = stablehlo.multiply %186, %193 : tensor<1x16x160xf32>  // transformer.h.1.mlp.act
    %195 = stablehlo.dot_general %194, %transformer.h.1.mlp.c_proj.weight, contracting_dims = [2] x [0] : (tensor<1x16x160xf32>, tensor<160x64xf32>) -> tensor<1x16x64xf32>
    %196 = stablehlo.broadcast_in_dim %transformer.h.1.mlp.c_proj.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %197 = stablehlo.add %195, %196 : tensor<1x16x64xf32>  // transformer.h.1.mlp.c_proj
    %198 = stablehlo.add %165, %197 : tensor<1x16x64xf32>  // transformer.h.1
    %199 = stablehlo.reduce(%198 init: %14) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %200 = stablehlo.reshape %199 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %201 = stablehlo.multiply %200, %17 : tensor<1x16x1xf32>
    %202 = stablehlo.broadcast_in_dim %201, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %203 = stablehlo.subtract %198, %202 : tensor<1x16x64xf32>
    %204 = stablehlo.multiply %203, %203 : tensor<1x16x64xf32>
    %205 = stablehlo.reduce(%204 init: %14) applies stablehlo.add across dimensions = [2] : (tensor<1x16x64xf32>, tensor<f32>) -> tensor<1x16xf32>
    %206 = stablehlo.reshape %205 : (tensor<1x16xf32>) -> tensor<1x16x1xf32>
    %207 = stablehlo.multiply %206, %17 : tensor<1x16x1xf32>
    %208 = stablehlo.add %207, %25 : tensor<1x16x1xf32>
    %209 = stablehlo.rsqrt %208 : tensor<1x16x1xf32>
    %210 = stablehlo.broadcast_in_dim %209, dims = [0, 1, 2] : (tensor<1x16x1xf32>) -> tensor<1x16x64xf32>
    %211 = stablehlo.multiply %203, %210 : tensor<1x16x64xf32>
    %212 = stablehlo.broadcast_in_dim %transformer.ln_f.weight, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %213 = stablehlo.multiply %211, %212 : tensor<1x16x64xf32>
    %214 = stablehlo.broadcast_in_dim %transformer.ln_f.bias, dims = [2] : (tensor<64xf32>) -> tensor<1x16x64xf32>
    %215 = stablehlo.add %213, %214 : tensor<1x16x64xf32>  // transformer.ln_f
    %216 = stablehlo.reshape %215 : (tensor<1x16x64xf32>) -> tensor<16x64xf32>
    %217 = stablehlo.dot_general %216, %transformer.wte.weight, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<311x64xf32>) -> tensor<16x311xf32>
    %218 = stablehlo.reshape %217 : (tensor<16x311xf32>) -> tensor<1x16x311xf32>  // lm_head
    return %218, %44, %46, %142, %144 : tensor<1x16x311xf32>, tensor<1x4x16x256xf32>, tensor<1x4x256x16xf32>, tensor<1x4x16x256xf32>, tensor<1x4x256x16xf32>
  }
}
