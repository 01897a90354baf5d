"""compressed-tensors: FP8, INT8, integers packed in words, NVFP4, MXFP4 and MXFP8."""

import dataclasses
import functools
import math
from collections.abc import Callable, Sequence

import torch

from .. import grids
from ..encoding import Encoding, Nearest
from ..protocol import Json, TaskError
from ..stored import ReadRows, Stored
from . import library, scaled
from .codec import FLOATS, Codec, Parts, with_suffix
from .compressed_schemes import Scheme, Schemes
from .scaled import E4M3, POWERS_OF_TWO, TENSOR, Block, Scaled, per_block


class CompressedTensors(Codec):
    parts = (
        *("weight", "weight_packed", "weight_shape", "weight_scale", "weight_global_scale"),
        *("weight_zero_point", "weight_g_idx", "input_scale", "input_global_scale", "input_zero_point"),
    )
    has_cache_scales = True

    def __init__(self, settings: Json) -> None:
        self.schemes = Schemes(settings)

    def weight_in(self, stored_name: str, dtype: torch.dtype) -> str | None:
        unpacked = with_suffix(stored_name, "weight") if dtype in (E4M3, torch.int8) else None
        return unpacked or with_suffix(stored_name, "weight_packed")

    def decode(self, parts: Parts) -> Stored:
        scheme = self.schemes.of_module(parts.module)
        if scheme.is_symmetric and parts.has("weight_zero_point"):
            check_is_zero(parts, "weight_zero_point")
        if not scheme.is_float:
            weight = integers(parts, scheme)
        elif scheme.bits == 8:
            weight = scaled.fp8(parts, "weight_scale", scheme.block)
        else:
            weight = fp4(parts, scheme)
        return scaled.described(
            weight, may_be_calibrated=True, inputs=scheme.inputs, input_scale=input_scale(parts, scheme)
        )


def check_is_zero(parts: Parts, part: str) -> None:
    """Older releases stored the zero points of a symmetric scheme too."""
    if parts.stored[parts.name(part)].reshape(-1).view(torch.uint8).any():
        raise TaskError(f"`{parts.name(part)}` is not zero, but the config's scheme is symmetric")


def input_scale(parts: Parts, scheme: Scheme) -> float | None:
    if not scheme.has_input_scale:
        return None
    if scheme.inputs == "fp4":
        return 1 / parts.input_scale("input_global_scale")
    return parts.input_scale("input_scale")


def fp4(parts: Parts, scheme: Scheme) -> Stored:
    if scheme.block == Block(1, 32):
        weight = scaled.fp4(parts, "weight_packed", POWERS_OF_TWO, 32)
        return weight.stored_as(Encoding("MXFP4", scaled.MXFP4_GRID))
    if scheme.block != Block(1, 16):
        raise TaskError("4-bit floats are read only in groups of 16 or 32")
    weight = scaled.fp4(parts, "weight_packed", [E4M3], 16)
    of_matrix = per_block(parts, "weight_global_scale", FLOATS, weight.shape, TENSOR)
    weight = dataclasses.replace(weight, rescale=lambda scales, _rows: scales / of_matrix.float())
    return weight.stored_as(Encoding("NVFP4", scaled.NVFP4_GRID))


def integers(parts: Parts, scheme: Scheme) -> Stored:
    block = scheme.block
    shape, codes = integer_codes(parts, scheme.bits)
    scales = per_block(parts, "weight_scale", FLOATS, shape, block)
    zeros = None if scheme.is_symmetric else zero_points(parts, scheme, shape)
    groups = parts.groups_of_columns("weight_g_idx", shape[1], block.width or shape[1], scheme.is_reordered)
    encoding = Encoding(f"INT{scheme.bits}{block.label()}", integer_grid(scheme, scales))
    return Scaled(shape, codes, scales, block, zeros, groups).stored_as(encoding)


def integer_codes(parts: Parts, bits: int) -> tuple[Sequence[int], ReadRows]:
    if not parts.has("weight_packed"):
        codes = parts.matrix("weight", [torch.int8])
        return codes.shape, lambda rows: codes[rows]
    height, width = parts.get("weight_shape", [torch.int64, torch.int32], [2]).tolist()
    parts.matrix("weight_packed", [torch.int32])
    words = parts.get("weight_packed", [torch.int32], [height, math.ceil(width * bits / 32)])
    return [height, width], lambda rows: library.integers(words[rows], bits, width)


def zero_points(parts: Parts, scheme: Scheme, shape: Sequence[int]) -> Callable[[], torch.Tensor]:
    """They are packed along the outputs if they are words."""
    if parts.get("weight_zero_point", [torch.int32, torch.int8]).dtype == torch.int8:
        zeros = per_block(parts, "weight_zero_point", [torch.int8], shape, scheme.block)
        return lambda: zeros
    height, count = scheme.block.counts(shape)
    words = parts.get("weight_zero_point", [torch.int32], [math.ceil(height * scheme.bits / 32), count])
    return functools.cache(lambda: library.integers(words.T, scheme.bits, height).T)


def integer_grid(scheme: Scheme, scales: torch.Tensor) -> Nearest:
    if scheme.block.height != 1:
        return grids.stepped(float(scales.abs().max()))
    grid = grids.symmetric if scheme.is_symmetric else grids.affine
    return grid(2**scheme.bits, scheme.block.width)
