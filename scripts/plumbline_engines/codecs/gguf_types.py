"""How coarse each of ggml's tensor types is, and what its CPU kernels round the other factor to."""

import torch
from torch.nn import functional

from .. import grids
from ..encoding import Encoding, Nearest
from ..protocol import TaskError

FLOATS = {"F32": ("f32", torch.float32), "F16": ("f16", torch.float16), "BF16": ("bf16", torch.bfloat16)}
# The `gguf` library quantizes to these as llama.cpp does.
IN_THE_LIBRARY = ("Q4_0", "Q4_1", "Q5_0", "Q5_1", "Q8_0", "MXFP4", "TQ1_0", "TQ2_0")
# llama.cpp searches for the scales or the codes of these. On SmolLM2's matrices it errs 0.7 to 1.0 times as
# much as the grid, and with an importance matrix up to 1.4 times.
GRIDS = {
    "Q2_K": grids.affine(4, 16),
    "Q3_K": grids.symmetric(7, 16),
    "Q4_K": grids.affine(16, 32),
    "Q5_K": grids.affine(32, 32),
    "Q6_K": grids.symmetric(63, 16),
    "IQ4_NL": grids.symmetric(15, 32),
    "IQ4_XS": grids.symmetric(15, 32),
    "IQ3_S": grids.symmetric(7, 32),
    "IQ3_XXS": grids.symmetric(7, 32),
    "IQ2_S": grids.affine(4, 32),
    "IQ2_XS": grids.affine(4, 32),
    "IQ2_XXS": grids.affine(4, 32),
    "IQ1_M": grids.symmetric(3, 16),
    "IQ1_S": grids.symmetric(3, 32),
    "NVFP4": grids.floats(1, 6.0, 1.0, 16),
}
# The types whose products take their inputs in blocks of 32. The others' take them in blocks of 256.
BESIDE_Q8_0 = ("Q4_0", "Q4_1", "Q5_0", "Q5_1", "Q8_0", "IQ4_NL", "MXFP4", "NVFP4")
# The types that llama.cpp never quantizes by an importance matrix, and those whose search weighs
# the values of a group even without one.
NEVER_WEIGHTED = ("Q8_0", "MXFP4", "NVFP4", "TQ1_0", "TQ2_0")
ALWAYS_WEIGHTED = ("IQ1_S", "IQ1_M", "IQ2_XXS", "IQ2_XS", "IQ2_S", "IQ3_XXS", "IQ3_S")


def encoding_of(name: str, has_importance: bool = False) -> Encoding:
    if name in FLOATS:
        short_name, dtype = FLOATS[name]
        return Encoding(short_name, grids.of_type(dtype), inputs=short_name)
    if name not in IN_THE_LIBRARY and name not in GRIDS:
        raise TaskError(f"the GGUF file has a tensor of type {name}, which is not supported")
    nearest = GRIDS.get(name) or by_the_library(name)
    is_weighted = name in ALWAYS_WEIGHTED or (has_importance and name not in NEVER_WEIGHTED)
    return Encoding(name, nearest, is_weighted=is_weighted, inputs="q8_0" if name in BESIDE_Q8_0 else "q8_k")


def by_the_library(name: str) -> Nearest:
    import gguf

    kind = gguf.GGMLQuantizationType[name]
    block, _ = gguf.GGML_QUANT_SIZES[kind]

    def nearest(rows: torch.Tensor) -> torch.Tensor:
        width = rows.shape[-1]
        padded = functional.pad(rows.float(), (0, -width % block)).contiguous().numpy()
        rounded = gguf.quants.dequantize(gguf.quants.quantize(padded, kind), kind)
        return torch.from_numpy(rounded)[..., :width].to(rows.dtype)

    return nearest
