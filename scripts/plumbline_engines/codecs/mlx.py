"""MLX's modes: affine, mxfp4, nvfp4 and mxfp8. MLX is a candidate, so it is never asked to dequantize."""

import dataclasses
import math
from typing import NamedTuple

import torch

from .. import grids
from ..encoding import Encoding
from ..protocol import Json, TaskError
from ..stored import Stored
from . import library, scaled
from .codec import FLOATS, Codec, Parts, bare_path, setting, with_suffix
from .scaled import E4M3, Block, Scaled


class Packing(NamedTuple):
    mode: str
    bits: int
    group_size: int


# What each mode takes for a setting that is left out. Only `affine` can have others.
DEFAULTS = {"affine": (4, 64), "mxfp4": (4, 32), "nvfp4": (4, 16), "mxfp8": (8, 32)}
GRIDS = {"mxfp4": scaled.MXFP4_GRID, "nvfp4": scaled.NVFP4_GRID, "mxfp8": scaled.e4m3_grid(32, True)}
# What `quantize_activations` rounds inputs to.
INPUTS = {"nvfp4": "fp4", "mxfp8": "fp8"}
# `global_scale` is an expert's largest value, which the largest code times the largest scale stands for.
LARGEST_NVFP4 = 6 * 448


class Mlx(Codec):
    parts = ("weight", "scales", "biases", "global_scale")

    def __init__(self, settings: Json | None, has_embedding: bool, rounds_inputs: bool) -> None:
        self.settings = settings
        self.rounds_inputs = rounds_inputs
        listed = sorted((settings or {}).items())
        self.overrides = {path: value for path, value in listed if isinstance(value, bool | dict)}
        # The config and the tensors need not give a module the same prefix.
        self.bare_overrides = {bare_path(path): value for path, value in self.overrides.items()}
        if not has_embedding:
            # A tied table that is stored only under the head's name may have its override under the other.
            self.bare_overrides.setdefault("lm_head", self.bare_overrides.get("embed_tokens", True))

    def weight_in(self, stored_name: str, dtype: torch.dtype) -> str | None:
        return with_suffix(stored_name, "weight") if dtype == torch.uint32 else None

    def packing(self, module: str) -> Packing:
        override = self.overrides.get(module, self.bare_overrides.get(bare_path(module), True))
        if self.settings is None or override is False:
            raise TaskError(f"`{module}.weight` is packed, but the config does not quantize it")
        # What an override leaves out takes MLX's default, not the config's.
        chosen = self.settings if override is True else override
        mode = setting(chosen, "mode", "affine", DEFAULTS)
        bits, group_size = DEFAULTS[mode]
        return Packing(mode, setting(chosen, "bits", bits), setting(chosen, "group_size", group_size))

    def decode(self, parts: Parts) -> Stored:
        mode, bits, group_size = self.packing(parts.module)
        words = parts.get("weight", [torch.uint32]).view(torch.int32)
        scales = parts.get("scales", FLOATS if mode == "affine" else [torch.uint8])
        if not scales.ndim or words.shape != (*scales.shape[:-1], scales.shape[-1] * group_size * bits / 32):
            raise TaskError(
                f"`{parts.module}` has words {list(words.shape)} and scales {list(scales.shape)}, "
                f"which is not {bits} bits in groups of {group_size}"
            )
        for part, owner in (("biases", "affine"), ("global_scale", "nvfp4")):
            if parts.has(part) and mode != owner:
                raise TaskError(f"`{parts.name(part)}` has no meaning in the mode {mode}")
        if mode == "affine":
            return affine(words, scales, parts.get("biases", FLOATS, scales.shape), bits, group_size)
        inputs = INPUTS.get(mode) if self.rounds_inputs else None
        return small_floats(parts, scales, mode).stored_as(Encoding(f"MLX {mode}", GRIDS[mode], True, inputs))


def small_floats(parts: Parts, scales: torch.Tensor, mode: str) -> Scaled:
    bits, group_size = DEFAULTS[mode]
    octets = parts.matrix("weight", [torch.uint32], may_be_stack=True).view(torch.uint8)
    weight = Scaled(
        [*scales.shape[:-1], scales.shape[-1] * group_size],
        lambda rows: library.e2m1(octets[rows]) if bits == 4 else library.e4m3(octets[rows]),
        scales.view(E4M3) if mode == "nvfp4" else scales,
        Block(1, group_size),
    )
    if not parts.has("global_scale"):
        return weight
    largest = scaled.per_block(parts, "global_scale", FLOATS, weight.shape, scaled.TENSOR).float()
    factors = (largest / LARGEST_NVFP4).expand(scales.shape)
    return dataclasses.replace(weight, rescale=lambda some, rows: some * factors[rows])


def affine(
    words: torch.Tensor, scales: torch.Tensor, biases: torch.Tensor, bits: int, group_size: int
) -> Stored:
    shape = torch.Size([*scales.shape[:-1], scales.shape[-1] * group_size])
    return Stored.of(
        shape, lambda rows: dequantize(words[rows], scales[rows], biases[rows], bits, group_size)
    ).stored_as(
        Encoding(f"MLX {bits}-bit/{group_size}", grids.affine(2**bits, group_size, scales.dtype), True)
    )


def dequantize(
    words: torch.Tensor, scales: torch.Tensor, biases: torch.Tensor, bits: int, group_size: int
) -> torch.Tensor:
    """`code * scale + bias` in f32. Each row of `words` is one little-endian stream of codes."""
    # A few bytes hold a whole number of codes, and a code lies within two neighbouring bytes.
    common = math.gcd(bits, 8)
    octets = words.contiguous().view(torch.uint8).reshape(-1, bits // common)
    parts = []
    for index in range(8 // common):
        byte, shift = divmod(index * bits, 8)
        window = octets[:, byte] >> shift
        if shift + bits > 8:
            window |= octets[:, byte + 1] << 8 - shift
        parts.append(window & (1 << bits) - 1)
    codes = torch.stack(parts, -1).float()
    groups = codes.reshape(*scales.shape, group_size)
    return groups.mul_(scales.float()[..., None]).add_(biases.float()[..., None]).flatten(-2)
