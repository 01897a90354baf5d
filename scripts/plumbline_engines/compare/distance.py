"""How far a converted matrix is from its source, in units of what its format's rounding explains."""

import functools
from dataclasses import dataclass
from enum import StrEnum

import torch


class Test(StrEnum):
    """In a floating-point type each value is tested. In any other format, the rest are."""

    VALUE = "value"
    WHOLE = "whole"
    ROW = "row"
    COLUMN = "column"
    GROUP = "group"
    SCALE = "scale"
    ROW_SCALE = "row_scale"
    COLUMN_SCALE = "column_scale"


@dataclass(frozen=True)
class Reading:
    """A test's result, where it is worst."""

    ratio: float
    row: int | None = None
    column: int | None = None


@dataclass(frozen=True)
class Distance:
    # The root mean square of the difference, as a share of the source's.
    error: float
    # The same for what rounding explains.
    explained: float
    readings: dict[Test, Reading]
    # The ratios of each row and each column, in the tests that have one for each.
    by_row: dict[Test, torch.Tensor]
    by_column: dict[Test, torch.Tensor]


def worst_row(ratios: torch.Tensor) -> Reading:
    return Reading(float(ratios.max()), row=int(ratios.argmax()))


def worst_column(ratios: torch.Tensor) -> Reading:
    return Reading(float(ratios.max()), column=int(ratios.argmax()))


def quotient(above: torch.Tensor, below: torch.Tensor) -> torch.Tensor:
    """0 where nothing is above, and infinite where what is above is not a number."""
    return torch.where(above == 0, 0, above / below).nan_to_num(torch.inf, torch.inf)


@functools.cache
def uniform(count: int) -> torch.Tensor:
    """The same numbers between 0 and 1 in every run."""
    return torch.rand(count, generator=torch.Generator().manual_seed(0))
