"""Any tensor as rows of values that are read a block at a time. A vector is one column."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import torch

from .. import grids
from ..encoding import Encoding
from ..stored import Stored

# The values that are compared at once. A dozen arrays of this size should stay in the CPU's cache.
BLOCK = 1 << 18
COMPUTED = Encoding("f32", grids.of_type(torch.float32))


@dataclass(frozen=True)
class Matrix:
    # The tensor's own shape. Its first axis is the rows.
    shape: tuple[int, ...]
    read: Callable[[slice], torch.Tensor]
    encoding: Encoding

    @staticmethod
    def of(weight: Stored) -> "Matrix":
        width = weight.shape[1:].numel()
        return Matrix(
            tuple(weight.shape),
            lambda rows: weight.read(rows).float().reshape(-1, width),
            weight.encoding or COMPUTED,
        )

    @property
    def height(self) -> int:
        return self.shape[0] if self.shape else 1

    @property
    def width(self) -> int:
        return torch.Size(self.shape[1:]).numel()

    @property
    def size(self) -> int:
        return self.height * self.width

    def blocks(self) -> Iterator[slice]:
        step = max(1, BLOCK // self.width)
        for start in range(0, self.height, step):
            yield slice(start, min(start + step, self.height))

    def whole(self) -> torch.Tensor:
        return self.read(slice(0, self.height))

    def part(self, first: int, height: int) -> "Matrix":
        """`height` rows, from row `first` on."""

        def read(rows: slice) -> torch.Tensor:
            start, stop, _ = rows.indices(height)
            return self.read(slice(first + start, first + stop))

        return Matrix((height, *self.shape[1:]), read, self.encoding)

    def above_rest_of(self, taller: "Matrix") -> "Matrix":
        """`taller`, with this matrix for its first rows."""
        if self.height == taller.height:
            return self

        def read(rows: slice) -> torch.Tensor:
            values = taller.read(rows).clone()
            start, stop, _ = rows.indices(self.height)
            if start < stop:
                values[: stop - start] = self.read(slice(start, stop))
            return values

        return replace(taller, read=read)

    def changed(self, change: Callable[[torch.Tensor], torch.Tensor]) -> "Matrix":
        """The matrix with `change` applied to each block of rows."""
        return replace(self, read=lambda rows: change(self.read(rows)))

    def holding(self, values: torch.Tensor) -> "Matrix":
        """A matrix of this shape and format, with other values."""
        return replace(self, read=values.reshape(self.height, self.width).__getitem__)

    def scaled(self, by_row: torch.Tensor | None, by_column: torch.Tensor | None) -> "Matrix":
        def read(rows: slice) -> torch.Tensor:
            values = self.read(rows)
            if by_row is not None:
                values = values * by_row[rows, None]
            return values if by_column is None else values * by_column

        return replace(self, read=read)
