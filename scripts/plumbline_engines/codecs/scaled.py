"""What most formats come down to: codes, less a zero point, times the scale of their block."""

import dataclasses
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import torch

from .. import grids
from ..encoding import Encoding, Nearest
from ..stored import ReadRows, Stored
from . import library
from .codec import FLOATS, Parts

E4M3 = torch.float8_e4m3fn
POWERS_OF_TWO = (torch.uint8, torch.float8_e8m0fnu)


class Block(NamedTuple):
    """The rows and the columns that share a scale. None is all of them."""

    height: int | None
    width: int | None

    def counts(self, shape: Sequence[int]) -> list[int]:
        """The shape of the scales of a matrix, or of a stack of them."""
        *stack, height, width = shape
        return [*stack, math.ceil(height / (self.height or height)), math.ceil(width / (self.width or width))]

    def label(self) -> str:
        if self.width is None:
            return " per tensor" if self.height is None else " per channel"
        return f"/{self.width}" if self.height == 1 else f" {self.height}x{self.width}"


TENSOR = Block(None, None)
CHANNEL = Block(1, None)


def per_block(
    parts: Parts, part: str, types: Sequence[torch.dtype], shape: Sequence[int], block: Block
) -> torch.Tensor:
    """A part with a value for each block. Writers differ on the axes of length 1 where a block is rows."""
    tensor, counts = parts.get(part, types), block.counts(shape)
    if block.width is None and list(tensor.squeeze().shape) == [count for count in counts if count != 1]:
        return tensor.reshape(counts)
    return parts.get(part, types, counts)


@dataclass(frozen=True)
class Scaled:
    shape: Sequence[int]
    # Unpacks the codes of some rows.
    codes: ReadRows
    # As they are stored, in the shape of `block.counts`.
    scales: torch.Tensor
    block: Block
    # Gives the zero points, in the same shape.
    zeros: Callable[[], torch.Tensor] | None = None
    # Under activation order, the block of each column.
    groups: torch.Tensor | None = None
    # Gives some rows' scales their part of a scale for the whole matrix.
    rescale: Callable[[torch.Tensor, Any], torch.Tensor] | None = None

    def read(self, rows: Any) -> torch.Tensor:
        scales = library.widened(self.of_rows(self.scales, rows))
        if self.rescale:
            scales = self.rescale(scales, rows)
        zeros = self.of_rows(self.zeros(), rows) if self.zeros else None
        if not len(scales):
            return scales.new_empty(0, *self.shape[1:])
        group = 1 if self.groups is not None else min(self.block.width or self.shape[-1], self.shape[-1])
        return library.dequantize(self.codes(rows), scales, zeros, group)

    def of_rows(self, of_blocks: torch.Tensor, rows: Any) -> torch.Tensor:
        """The values of these rows' blocks, for each row."""
        height = self.shape[-2]
        row_blocks = torch.arange(height) // (self.block.height or height)
        if of_blocks.dtype == torch.float8_e8m0fnu:
            of_blocks = of_blocks.view(torch.uint8)
        chosen = of_blocks[row_blocks[rows]] if of_blocks.ndim == 2 else of_blocks[rows][..., row_blocks, :]
        return chosen if self.groups is None else chosen.gather(-1, self.groups.expand(len(chosen), -1))

    def stored_as(self, encoding: Encoding) -> Stored:
        return Stored.of(torch.Size(self.shape), self.read).stored_as(encoding)


def fp8(parts: Parts, scale: str, block: Block, has_powers_of_two: bool = False) -> Stored:
    """`weight` in e4m3, times the part named `scale`."""
    codes = parts.matrix("weight", [E4M3], may_be_stack=True)
    scales = per_block(parts, scale, FLOATS + POWERS_OF_TWO, codes.shape, block)
    nearest = e4m3_grid(block.width, has_powers_of_two or scales.dtype in POWERS_OF_TWO)
    weight = Scaled(codes.shape, lambda rows: library.e4m3(codes[rows]), scales, block)
    return weight.stored_as(Encoding(f"FP8{block.label()}", nearest))


def fp4(parts: Parts, codes: str, scale_types: Sequence[torch.dtype], group: int) -> Scaled:
    """The part named `codes` as pairs of e2m1 values, times `weight_scale`."""
    octets = parts.matrix(codes, [torch.uint8])
    shape, block = [len(octets), 2 * octets.shape[1]], Block(1, group)
    scales = per_block(parts, "weight_scale", scale_types, shape, block)
    return Scaled(shape, lambda rows: library.e2m1(octets[rows]), scales, block)


def e4m3_grid(group: int | None, has_powers_of_two: bool) -> Nearest:
    return grids.floats(3, 448, 2**-6, group, has_powers_of_two)


NVFP4_GRID = grids.floats(1, 6, 1, 16)
MXFP4_GRID = grids.floats(1, 6, 1, 32, has_powers_of_two=True)


def described(weight: Stored, **changes: Any) -> Stored:
    """The same weight, with these fields of its encoding changed."""
    assert weight.encoding
    return weight.stored_as(dataclasses.replace(weight.encoding, **changes))
