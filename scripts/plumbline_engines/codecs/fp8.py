"""`fp8` and `fbgemm_fp8`: e4m3 weights, with a scale for each block, matrix or row."""

import torch

from ..protocol import Json, TaskError
from ..stored import Stored
from . import scaled
from .codec import Codec, Parts, setting
from .scaled import CHANNEL, E4M3, TENSOR, Block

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
        return stored_name if dtype == E4M3 else None

    def decode(self, parts: Parts) -> Stored:
        weight = scaled.fp8(parts, parts.first_of(*SCALES), self.block, self.has_powers_of_two)
        input_scale = parts.input_scale(parts.first_of(*INPUT_SCALES)) if self.is_static else None
        return scaled.described(weight, inputs="fp8", input_scale=input_scale)
