"""The formats that engines round to. Each function returns the rounded values, still in f32.

A `grid` between 1 and 2 gives other errors of the same size, as another engine would have. At 1 the
rounding is the format's own.
"""

import functools
from collections.abc import Callable
from typing import Protocol

import torch
from torch.nn import functional

LARGEST_E4M3 = 448.0
LARGEST_E2M1 = 6.0
# The length of the blocks of NVFP4.
FP4_BLOCK = 16
# The lengths of the blocks of ggml's Q8_0 and Q8_1, and of its Q8_K.
SHORT_BLOCK = 32
LONG_BLOCK = 256


class Rounding(Protocol):
    def __call__(self, values: torch.Tensor, grid: float = 1.0) -> torch.Tensor: ...


def f16(values: torch.Tensor, grid: float = 1.0) -> torch.Tensor:
    return on_grid(lambda each: each.half().to(values.dtype), values, grid)


def bf16(values: torch.Tensor, grid: float = 1.0) -> torch.Tensor:
    return on_grid(lambda each: each.bfloat16().to(values.dtype), values, grid)


def tf32(values: torch.Tensor, grid: float = 1.0) -> torch.Tensor:
    return on_grid(functools.partial(with_mantissa, bits=10), values, grid)


def e4m3(values: torch.Tensor, grid: float = 1.0) -> torch.Tensor:
    """fp8 without a scale, as a cache holds it. Values that are too large become the largest."""

    def nearest(each: torch.Tensor) -> torch.Tensor:
        return each.clamp(-LARGEST_E4M3, LARGEST_E4M3).to(torch.float8_e4m3fn).to(values.dtype)

    return on_grid(nearest, values, grid)


def scaled_e4m3(values: torch.Tensor, grid: float = 1.0) -> torch.Tensor:
    """fp8 with a scale for each row, which takes the row's largest value to the format's."""
    scale = largest_in_row(values) * (grid / LARGEST_E4M3)
    return e4m3(values / scale) * scale


def int8(values: torch.Tensor, grid: float = 1.0) -> torch.Tensor:
    """8-bit integers, with a scale for each row."""
    return in_blocks(values, values.shape[-1], torch.float32, grid)


def fp4(values: torch.Tensor, grid: float = 1.0) -> torch.Tensor:
    """NVFP4: e2m1, with a scale of 3 bits of mantissa for each 16 of a row."""
    width = values.shape[-1]
    blocks = functional.pad(values, (0, -width % FP4_BLOCK)).unflatten(-1, (-1, FP4_BLOCK))
    # Scaling a block would change none of its codes, so each channel is stretched a little instead.
    stretch = 1.0 if grid == 1.0 else 2 ** ((offsets_of(grid, blocks.shape[-2:]) - 0.5) / 2)
    blocks = blocks * stretch
    scale = with_mantissa(largest_in_row(blocks) / LARGEST_E2M1, 3)
    steps = (blocks / scale).clamp(-LARGEST_E2M1, LARGEST_E2M1)
    codes = torch.where(steps.abs() < 1, (2 * steps).round() / 2, with_mantissa(steps, 1))
    rounded: torch.Tensor = codes * scale / stretch
    return rounded.flatten(-2)[..., :width]


def with_stored_scale(name: str, scale: float) -> Rounding:
    """The rounding in `INPUTS` of this name, where a checkpoint has one scale for every token."""

    def fixed_e4m3(values: torch.Tensor, grid: float = 1.0) -> torch.Tensor:
        return e4m3(values / scale, grid) * scale

    def fixed_int8(values: torch.Tensor, grid: float = 1.0) -> torch.Tensor:
        return integers(values / scale, grid, values.shape[-1:]).clamp(-128, 127) * scale

    def bounded_fp4(values: torch.Tensor, grid: float = 1.0) -> torch.Tensor:
        largest = scale * LARGEST_E4M3 * LARGEST_E2M1
        return fp4(values.clamp(-largest, largest), grid)

    return {"fp8": fixed_e4m3, "int8": fixed_int8, "fp4": bounded_fp4}[name]


def q8_0(values: torch.Tensor, grid: float = 1.0) -> torch.Tensor:
    """ggml's Q8_0: 8-bit integers, with a scale in f16 for each 32 of a row."""
    return in_blocks(values, SHORT_BLOCK, torch.float16, grid)


def q8_k(values: torch.Tensor, grid: float = 1.0) -> torch.Tensor:
    """ggml's Q8_K: 8-bit integers, with a scale in f32 for each 256 of a row."""
    return in_blocks(values, LONG_BLOCK, torch.float32, grid)


def unrounded(values: torch.Tensor, grid: float = 1.0) -> torch.Tensor:
    return values


def is_scaled_e4m3(values: torch.Tensor) -> bool:
    """Whether each row is fp8 values times some scale, but for a later rounding to bf16."""
    relative = values / largest_in_row(values)
    fits = torch.zeros(values.shape[:-1], dtype=torch.bool)
    # The row's largest value has one of eight mantissas, and that decides the scale.
    for mantissa in range(8, 16):
        codes = relative * mantissa
        fits |= ((with_mantissa(codes, 3) - codes).abs() <= codes.abs() * 2**-7).all(-1)
    return bool(fits.all())


def is_in_short_blocks(values: torch.Tensor) -> bool:
    """Whether these rows are the values of ggml's Q8_0, Q5_0 or Q4_0: integers, with a scale for each 32."""
    blocks = values.unflatten(-1, (-1, SHORT_BLOCK))
    relative = blocks / largest_in_row(blocks)
    fits = torch.zeros(blocks.shape[:-1], dtype=torch.bool)
    for largest_code in (127, 16, 15, 8, 7):
        codes = relative * largest_code
        fits |= ((codes - codes.round()).abs() < 0.1).all(-1)
    # Ternary weights fit too, but ggml keeps those in long blocks.
    return bool(fits.all()) and len(relative.abs().unique()) > 2


def on_grid(
    nearest: Callable[[torch.Tensor], torch.Tensor], values: torch.Tensor, grid: float
) -> torch.Tensor:
    """Scales the values before they are rounded, and back after."""
    rounded = nearest(values)
    if grid == 1.0 or rounded.equal(values):
        return rounded
    # What the format holds exactly has no error on any engine.
    return torch.where(rounded == values, values, nearest(values / grid) * grid)


def with_mantissa(values: torch.Tensor, bits: int) -> torch.Tensor:
    """The nearest values with a mantissa of this many bits. Halves go away from zero."""
    last_place = 1 << (23 - bits)
    patterns = (values.float().view(torch.int32) + last_place // 2) & -last_place
    return torch.where(values.isnan(), values, patterns.view(torch.float32))


def in_blocks(values: torch.Tensor, length: int, scale_type: torch.dtype, grid: float) -> torch.Tensor:
    """Integers up to 127, times a scale for each `length` values of a row."""
    width = values.shape[-1]
    blocks = functional.pad(values, (0, -width % length)).unflatten(-1, (-1, length))
    scale = largest_in_row(blocks) / 127
    codes = integers(blocks / scale, grid, blocks.shape[-2:])
    rounded: torch.Tensor = codes * scale.to(scale_type).to(values.dtype)
    return rounded.flatten(-2)[..., :width]


def integers(steps: torch.Tensor, grid: float, channels: torch.Size) -> torch.Tensor:
    codes = steps.round()
    if grid == 1.0:
        return codes
    # Scaling a block would change none of its codes, so each channel's steps are moved instead.
    offsets = offsets_of(grid, channels)
    # A value that is lost whole is lost on every engine.
    return torch.where(codes == 0, codes, (steps + offsets).round() - offsets)


def offsets_of(grid: float, channels: torch.Size) -> torch.Tensor:
    """A number from 0 to 1 for each channel. Each grid has its own."""
    return torch.rand(channels, generator=torch.Generator().manual_seed(round(grid * 2**20)))


def largest_in_row(values: torch.Tensor) -> torch.Tensor:
    """It is never zero, so that a row can be divided by it."""
    return values.abs().amax(-1, keepdim=True).clamp_min(1e-30)


# By the names that `Numerics` uses.
TYPES: dict[str, Rounding] = {"f32": unrounded, "tf32": tf32, "f16": f16, "bf16": bf16}
CACHES: dict[str, Rounding] = {"f16": f16, "bf16": bf16, "q8_0": q8_0, "fp8": e4m3}
# By the names that an `Encoding` uses too.
SCALED: dict[str, Rounding] = {"fp8": scaled_e4m3, "int8": int8, "fp4": fp4}
INPUTS: dict[str, Rounding] = TYPES | SCALED | {"q8_0": q8_0, "q8_k": q8_k}
