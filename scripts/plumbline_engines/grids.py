"""Plain rounding to the kinds of grid that quantized formats have. A codec describes its format with one.

`group` values of a row share a scale. None is the whole row.
"""

import torch
from torch.nn import functional

from .encoding import Nearest
from .roundings import largest_in_row


def of_type(dtype: torch.dtype) -> Nearest:
    """A floating-point type of torch's, with no scale."""
    return lambda rows: rows.to(dtype).to(rows.dtype)


def symmetric(levels: float, group: int | None) -> Nearest:
    """Evenly spaced values, from minus to plus a group's largest."""

    def nearest(groups: torch.Tensor) -> torch.Tensor:
        step = 2 * largest_in_row(groups) / (levels - 1)
        return (groups / step).round() * step

    return in_groups(nearest, group)


def affine(levels: float, group: int | None, stored_as: torch.dtype = torch.float32) -> Nearest:
    """Evenly spaced values, from a group's least to its greatest.

    The step and the least are rounded to `stored_as` after the codes are chosen. At 8 bits, bf16 shows.
    """
    stored = of_type(stored_as)

    def nearest(groups: torch.Tensor) -> torch.Tensor:
        least = groups.amin(-1, keepdim=True)
        step = largest_in_row(groups - least) / (levels - 1)
        return ((groups - least) / step).round() * stored(step) + stored(least)

    return in_groups(nearest, group)


def stepped(step: float) -> Nearest:
    """Evenly spaced values, for a scale that rows share and so cannot be told from one of them."""
    return lambda rows: (rows / step).round() * step


def floats(
    mantissa_bits: int,
    largest: float,
    least_normal: float,
    group: int | None,
    has_powers_of_two: bool = False,
) -> Nearest:
    """A small floating-point type, scaled so that a group's largest value is the type's.

    Where scales are powers of two, it is the next one above that.
    """

    def nearest(groups: torch.Tensor) -> torch.Tensor:
        scale = largest_in_row(groups) / largest
        if has_powers_of_two:
            scale = scale.log2().ceil().exp2()
        scaled = groups / scale
        step = scaled.abs().clamp_min(least_normal).log2().floor().exp2() / 2**mantissa_bits
        rounded: torch.Tensor = (scaled / step).round() * step * scale
        return rounded

    return in_groups(nearest, group)


def in_groups(nearest: Nearest, group: int | None) -> Nearest:
    def rounded(rows: torch.Tensor) -> torch.Tensor:
        width = rows.shape[-1]
        length = min(group or width, width)
        groups = functional.pad(rows, (0, -width % length)).unflatten(-1, (-1, length))
        return nearest(groups).flatten(-2)[..., :width]

    return rounded
