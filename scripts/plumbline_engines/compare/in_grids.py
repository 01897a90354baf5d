"""The distance of a quantized matrix: its errors against those of plain rounding to as coarse a grid."""

from dataclasses import dataclass

import torch
from torch.nn import functional

from .distance import Distance, Reading, Test, quotient, uniform, worst_column, worst_row
from .matrix import BLOCK, Matrix

# The fewest neighbours in a row that are tested together, and the most that a format's scales tie together.
GROUP = 32
NEIGHBOURHOOD = 256
# Each value is moved by up to this share before it is rounded. A source that already lies on some grid
# would otherwise make plain rounding look exact, which another grid of the same size is not.
DITHER = 0.2
# Scales are often f16, whose least step times a code of 128 is an error that does not shrink with a row.
LEAST_ERROR = 2.0**-18
# For the same reason no row is expected to err by less than this share of what a typical one does.
LEAST_SHARE = 0.25
# A scale that is stored in bf16 is off by up to this share.
SCALE_ROUNDING = 2.0**-8
STANDARD_ERRORS = 3
# The standard error of a median, over that of a mean.
MEDIANS_ERROR = 1.25


class Sums:
    """Sums over each row, each column or all. `s` is the source, `e` the error, `x` plain rounding's."""

    def __init__(self, sums: torch.Tensor, count: int) -> None:
        self.ee, self.xx, self.ss, self.se, self.sx, self.ssss = sums.double()
        self.xx = self.xx + count * LEAST_ERROR**2

    def expect_at_least(self, energy: torch.Tensor) -> None:
        self.xx = self.xx.maximum(energy)

    def error_ratios(self) -> torch.Tensor:
        return quotient(self.ee, self.xx).sqrt()

    def lost_signal(self) -> torch.Tensor:
        """How much less of the source is left than plain rounding leaves, as a factor on the error.

        In the coarsest formats the error of a matrix of zeros is hardly more than that of rounding.
        """
        doubt = 0.05 * self.xx
        left = (self.ss + self.se).clamp_min(0)
        return quotient(self.ss + self.sx + doubt, left + doubt).clamp_min(1).sqrt()

    def slopes(self) -> "Slopes":
        """A line that is smaller than its own rounding has no slope to speak of, and is given NaN."""
        energy = self.ss.masked_fill(self.xx > self.ss, torch.nan)
        slope = self.se / energy
        variance = self.xx.maximum(self.ee - self.se * slope) / energy
        standard_error = (variance * (self.ssss / energy.square()).clamp(1e-12, 1)).sqrt()
        return Slopes(slope, self.sx / energy, variance, standard_error)


@dataclass(frozen=True)
class Slopes:
    """The regression of each line's error on the source's values."""

    actual: torch.Tensor
    # The same for plain rounding's error.
    plain: torch.Tensor
    # Of what the slope leaves, as a share of the source's.
    variance: torch.Tensor
    standard_error: torch.Tensor

    def typical(self) -> "Slopes":
        """The median line. A slope of the whole matrix would go by its few huge values."""
        count = self.actual.isfinite().sum()
        standard_error = MEDIANS_ERROR * self.standard_error.nanmedian() / count.sqrt()
        return Slopes(
            self.actual.nanmedian(), self.plain.nanmedian(), self.variance.nanmedian(), standard_error
        )

    def ratios(self) -> torch.Tensor:
        """How far each is from 0 and from plain rounding's, in units of its tolerance.

        A quantizer that minimises its error shrinks the values by `variance / (1 + variance)`.
        """
        beyond = (self.actual - self.plain.clamp_min(0)).maximum(self.plain.clamp_max(0) - self.actual)
        shrinkage = self.variance / (1 + self.variance)
        tolerance = shrinkage + SCALE_ROUNDING + STANDARD_ERRORS * self.standard_error
        # A value that is not finite fails the tests of the error.
        return (beyond / tolerance).clamp_min(0).nan_to_num(0)


def distance(converted: Matrix, source: Matrix, slack: float) -> Distance:
    """`slack` is a share of each of the source's values by which that value itself is in doubt."""
    row_sums = torch.zeros(6, source.height)
    column_sums = torch.zeros(6, source.width, dtype=torch.float64)
    worst_groups = torch.zeros(3, source.height)
    for rows in source.blocks():
        products = products_of(converted, source, rows, slack)
        groups = in_groups(products, GROUP).sum(-1)
        row_sums[:, rows] = groups.sum(-1)
        column_sums += products.sum(1)
        worst_groups[:, rows] = worst_group_of_each_row(groups)

    whole = Sums(column_sums.sum(1), source.size)
    by_row, by_column = Sums(row_sums, source.width), Sums(column_sums, source.height)
    # A large value that plain rounding happens to keep may be clipped by an honest quantizer.
    typical_share = share_of_typical_row(by_row.xx, by_row.ss)
    least = LEAST_SHARE**2 * by_row.xx.median()
    whole.expect_at_least(typical_share * whole.ss)
    by_row.expect_at_least((typical_share * by_row.ss).maximum(least))
    by_column.expect_at_least(
        (typical_share * by_column.ss).maximum(surroundings(by_column.xx, NEIGHBOURHOOD))
    )
    # One huge value makes the errors of its group outweigh the rest of their columns.
    by_column.expect_at_least(surroundings(column_sums[1], GROUP))

    group_error, group_expected, group_index = worst_groups.double()
    least_in_group = GROUP * (least / source.width + LEAST_ERROR**2)
    in_rows = {
        Test.ROW: by_row.error_ratios() * by_row.lost_signal(),
        Test.ROW_SCALE: by_row.slopes().ratios(),
        Test.GROUP: quotient(group_error, group_expected.maximum(least_in_group)).sqrt(),
    }
    in_columns = {Test.COLUMN: by_column.error_ratios(), Test.COLUMN_SCALE: by_column.slopes().ratios()}
    readings = {
        Test.WHOLE: Reading(float(whole.error_ratios() * whole.lost_signal())),
        Test.SCALE: Reading(float(by_row.slopes().typical().ratios())),
    }
    readings |= {test: worst_row(ratios) for test, ratios in in_rows.items()}
    readings |= {test: worst_column(ratios) for test, ratios in in_columns.items()}
    group = readings[Test.GROUP]
    readings[Test.GROUP] = Reading(group.ratio, group.row, GROUP * int(group_index[group.row]))
    energy = float(whole.ss) or 1.0
    error, explained = (float(whole.ee) / energy) ** 0.5, (float(whole.xx) / energy) ** 0.5
    return Distance(error, explained, readings, in_rows, in_columns)


def rounding_errors(converted: Matrix, values: torch.Tensor, first_row: int) -> torch.Tensor:
    """What plain rounding to the converted matrix's grid adds to values much like these."""
    start = first_row % 1009
    chance = uniform(max(BLOCK, values.numel()) + 1009)[start : start + values.numel()].view(values.shape)
    moved = torch.addcmul(values * (1 - DITHER), values, chance, value=2 * DITHER)
    return converted.encoding.nearest(moved) - moved


def products_of(converted: Matrix, source: Matrix, rows: slice, slack: float) -> torch.Tensor:
    """The terms of `Sums`, for each value of these rows."""
    s = source.read(rows)
    e = converted.read(rows) - s
    x = rounding_errors(converted, s, rows.start)
    products = s.new_empty(6, *s.shape)
    for out, (left, right) in zip(products, [(e, e), (x, x), (s, s), (s, e), (s, x)], strict=False):
        torch.mul(left, right, out=out)
    torch.square(products[2], out=products[5])
    if slack:
        products[1].add_(products[2], alpha=(slack / STANDARD_ERRORS) ** 2)
    return products


def worst_group_of_each_row(groups: torch.Tensor) -> torch.Tensor:
    """That group's squared error, the one that is expected of it, and its number."""
    ee, xx, ss = groups[:3]
    typical_share = share_of_typical_row(xx.sum(1), ss.sum(1))
    expected = (typical_share * ss).maximum(surroundings(xx, NEIGHBOURHOOD // GROUP))
    index = quotient(ee, expected + GROUP * LEAST_ERROR**2).argmax(1, keepdim=True)
    return torch.cat([ee.gather(1, index), expected.gather(1, index), index.float()], dim=1).T


def share_of_typical_row(xx: torch.Tensor, ss: torch.Tensor) -> torch.Tensor:
    """Plain rounding's squared error as a share of the source's squares. Rows of zeros have no say."""
    return (xx / ss).masked_fill(ss == 0, torch.nan).nanmedian().nan_to_num(0).clamp_max(1)


def surroundings(energies: torch.Tensor, length: int) -> torch.Tensor:
    """The largest of each one itself, the mean of the `length` around it, and the mean of them all."""
    near = in_groups(energies, length).mean(-1).repeat_interleave(length, -1)[..., : energies.shape[-1]]
    return energies.maximum(near).maximum(energies.mean(-1, keepdim=True))


def in_groups(values: torch.Tensor, length: int) -> torch.Tensor:
    if short := -values.shape[-1] % length:
        values = functional.pad(values, (0, short))
    return values.reshape(*values.shape[:-1], -1, length)
