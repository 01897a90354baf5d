"""Least-squares fits of the scales between a converted matrix and its source."""

import torch

from .matrix import Matrix


def positive(gains: torch.Tensor) -> torch.Tensor:
    return torch.where(gains.isfinite() & (gains > 0), gains, 1)


def row_fits(converted: Matrix, source: Matrix, by_column: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Each row's slope on the source's, and the share of its energy that this leaves unexplained.

    `by_column` is `[width, n]`, for `n` ways to scale the source's columns. Both results are `[height, n]`.
    """
    slopes, unexplained = [], []
    scales = by_column.double()
    for rows in source.blocks():
        c, s = converted.read(rows).double(), source.read(rows).double()
        cs, ss = (c * s) @ scales, s.square() @ scales.square()
        slopes.append(cs / ss)
        unexplained.append(1 - cs.square() / ss / c.square().sum(1, keepdim=True))
    return torch.cat(slopes).float(), torch.cat(unexplained).nan_to_num(1).clamp_min(0)


def row_slopes(converted: Matrix, source: Matrix) -> tuple[torch.Tensor, float]:
    """Each row's slope on the source's, and the relative error that is left in a typical row."""
    slopes, unexplained = row_fits(converted, source, torch.ones(source.width, 1))
    return slopes[:, 0], float(unexplained.median().sqrt())


def column_sums(converted: Matrix, source: Matrix) -> torch.Tensor:
    """For each column, the sums of `converted * source` and of `source²`."""
    sums = torch.zeros(2, source.width, dtype=torch.float64)
    for rows in source.blocks():
        c, s = converted.read(rows), source.read(rows)
        sums += torch.stack([(c * s).sum(0), s.square().sum(0)])
    return sums


def freely_rescaled(converted: Matrix, source: Matrix) -> Matrix:
    """The source with the scales on its rows and columns that fit best, undone by a neighbour or not."""
    by_row = None
    for _ in range(4):
        cs, ss = column_sums(converted, source.scaled(by_row, None))
        by_column = positive(cs / ss).float()
        by_row = positive(row_slopes(converted, source.scaled(None, by_column))[0])
    return source.scaled(by_row, by_column)
