"""`fp8` and `fbgemm_fp8`: e4m3 weights, with a scale for each block, matrix or row. Experts may be in FP4."""

import torch

from ..encoding import Encoding
from ..protocol import Json, TaskError
from ..stored import Stored
from . import library, scaled
from .codec import Codec, Parts, setting
from .scaled import CHANNEL, E4M3, MXFP4_GRID, POWERS_OF_TWO, TENSOR, Block, Scaled

# Despite its name, `weight_scale_inv` multiplies as the others do.
SCALES = ("weight_scale_inv", "weight_scale", "scale")
INPUT_SCALES = ("input_scale", "activation_scale")


class Fp8(Codec):
    parts = ("weight", *SCALES, *INPUT_SCALES, "input_scale_ub")
    has_cache_scales = True

    def __init__(self, settings: Json) -> None:
        setting(settings, "fmt", "e4m3", ["e4m3", "float8_e4m3fn"])
        self.is_static = setting(settings, "activation_scheme", "dynamic", ["dynamic", "static"]) == "static"
        self.has_powers_of_two = setting(settings, "scale_fmt", "float", ["float", "ue8m0"]) == "ue8m0"
        match settings.get("weight_block_size"):
            case None:
                self.block = CHANNEL if setting(settings, "quant_method", "") == "fbgemm_fp8" else TENSOR
            case [int(height), int(width)] if height > 0 and width > 0:
                self.block = Block(height, width)
            case other:
                raise TaskError(f"`weight_block_size` is {other}, not two positive numbers")

    def weight_in(self, stored_name: str, dtype: torch.dtype) -> str | None:
        is_in_fp4 = dtype == torch.int8 and ".experts." in stored_name
        return stored_name if dtype == E4M3 or is_in_fp4 else None

    def decode(self, parts: Parts) -> Stored:
        scale = parts.first_of(*SCALES)
        if parts.get("weight", [E4M3, torch.int8]).dtype == torch.int8:
            weight = fp4_expert(parts, scale)
        else:
            weight = scaled.fp8(parts, scale, self.block, self.has_powers_of_two)
        input_scale = parts.input_scale(parts.first_of(*INPUT_SCALES)) if self.is_static else None
        return scaled.described(weight, inputs="fp8", input_scale=input_scale)


def fp4_expert(parts: Parts, scale: str) -> Stored:
    """Pairs of e2m1 values in signed bytes, with a power of two for each 32."""
    octets = parts.matrix("weight", [torch.int8]).view(torch.uint8)
    shape, block = [len(octets), 2 * octets.shape[1]], Block(1, 32)
    scales = scaled.per_block(parts, scale, POWERS_OF_TWO, shape, block)
    weight = Scaled(shape, lambda rows: library.e2m1(octets[rows]), scales, block)
    return weight.stored_as(Encoding("MXFP4", MXFP4_GRID))
