"""Finds the scales that methods such as AWQ and SmoothQuant move between neighbours in a layer.

Such a method multiplies the channels that a norm or a matrix makes, and divides the columns of each matrix
that takes them. So a scale is accepted only as one of such a pair. Any other is left for the tests to find.
"""

from dataclasses import dataclass

import torch

from . import in_floats
from .distance import Test
from .matrix import Matrix
from .pairing import Pair

# Both tensors of a pair may have been rounded to bf16 after they were scaled, and in more than one step.
NORM_DOUBT = 2 * torch.finfo(torch.bfloat16).eps
# Scales whose misfits are within this share of each other fit a matrix equally well.
TIE = 0.02
# A matrix of which more than this share is unexplained is not the source's, and says nothing of its scales.
UNRELATED = 0.5


@dataclass(frozen=True)
class Rescaled:
    """What a piece of the source becomes before it is rounded."""

    values: Matrix
    by_row: torch.Tensor | None = None
    by_column: torch.Tensor | None = None
    # The share of each value by which it is in doubt, since the scales are read from rounded tensors.
    slack: float = 0.0


@dataclass(frozen=True)
class Maker:
    """A norm or a matrix, and the factor on each channel that it makes."""

    pair: Pair
    gains: torch.Tensor
    slack: float
    # 1 for a norm that multiplies by `1 + weight`.
    offset: float = 0.0


@dataclass(frozen=True)
class Link:
    """One way in which a maker's last rows may feed a matrix."""

    maker: Maker
    rows: int
    # For each column of the matrix.
    gains: torch.Tensor


def rescalings(pairs: list[Pair], head_size: int | None) -> dict[str, Rescaled]:
    """The pieces of one layer that have been rescaled. A matrix comes after the one that feeds it."""
    by_name = {pair.name: pair for pair in pairs}
    norms = [maker for pair in pairs for maker in norm_makers(pair)]
    matrices: dict[str, list[Maker]] = {}
    found: dict[str, Rescaled] = {}
    for pair in pairs:
        if len(pair.source.shape) != 2:
            continue
        siblings = matrices.setdefault(parent_of(pair.name), [])
        links = [link for maker in norms + siblings for link in links_of(maker, pair.source.width, head_size)]
        if link := best_link(pair, links):
            by_column = 1 / link.gains
            found[pair.name] = Rescaled(
                pair.source.scaled(None, by_column), None, by_column, link.maker.slack
            )
            accept(link, found, by_name)
        siblings.append(matrix_maker(pair, found.get(pair.name) or Rescaled(pair.source)))
    return found


def parent_of(name: str) -> str:
    """The attention, the MLP or the expert that a matrix is in."""
    return name.removesuffix(".weight").rpartition(".")[0]


def positive(gains: torch.Tensor) -> torch.Tensor:
    return torch.where(gains.isfinite() & (gains > 0), gains, 1)


def norm_makers(pair: Pair) -> list[Maker]:
    if len(pair.source.shape) != 1 or not pair.name.endswith(".weight"):
        return []
    converted, source = pair.converted.whole().flatten(), pair.source.whole().flatten()
    if in_floats.distance(pair.converted, pair.source, 0).by_row[Test.VALUE].max() <= 1:
        return []
    return [Maker(pair, positive((converted + one) / (source + one)), NORM_DOUBT, one) for one in (0.0, 1.0)]


def matrix_maker(pair: Pair, before: Rescaled) -> Maker:
    gains, noise = row_slopes(pair.converted, before.values)
    return Maker(pair, positive(gains), NORM_DOUBT + min(noise, 0.5))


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


def links_of(maker: Maker, width: int, head_size: int | None) -> list[Link]:
    """A fused matrix has the rows that feed another at its end. Heads that share their values repeat them."""
    count = len(maker.gains)
    if maker.pair.source.width == 1:
        return [Link(maker, count, maker.gains)] if count == width else []
    links = [Link(maker, width, maker.gains[-width:])] if count >= width else []
    if head_size and width % head_size == 0:
        heads = width // head_size
        for shared in range(1, heads):
            rows = shared * head_size
            if heads % shared == 0 and count in (rows, width + 2 * rows):
                gains = maker.gains[-rows:].view(shared, head_size).repeat_interleave(heads // shared, 0)
                links.append(Link(maker, rows, gains.flatten()))
    return links


def best_link(pair: Pair, links: list[Link]) -> Link | None:
    """The link that fits the columns best, whatever the rows' scales. None if having none fits as well."""
    if not links:
        return None
    by_column = torch.stack([torch.ones(pair.source.width), *(1 / link.gains for link in links)], dim=1)
    slopes, unexplained = row_fits(pair.converted, pair.source, by_column)
    misfits = unexplained.median(0).values + NORM_DOUBT**2 / 100
    if not misfits.min() < UNRELATED:
        return None
    # A scale that is the same in every column fits as well as none does. Only the size tells them apart.
    sizes = slopes.nanmedian(0).values.log().abs().nan_to_num(1e9)
    sizes[0] -= TIE
    best = int(sizes.masked_fill(misfits > (1 + TIE) * misfits.min(), torch.inf).argmin())
    return links[best - 1] if best else None


def accept(link: Link, found: dict[str, Rescaled], by_name: dict[str, Pair]) -> None:
    """Expects a maker's gains of it, and of its bias, now that a matrix undoes them."""
    maker, pair = link.maker, link.maker.pair
    by_row = maker.gains.clone()
    by_row[: -link.rows] = 1
    before = found.get(pair.name) or Rescaled(pair.source)
    values = pair.source.scaled(by_row, before.by_column)
    if maker.offset:
        values = values.holding((pair.source.whole().flatten() + maker.offset) * by_row - maker.offset)
    found[pair.name] = Rescaled(values, by_row, before.by_column, max(before.slack, NORM_DOUBT))
    if bias := by_name.get(pair.name.removesuffix(".weight") + ".bias"):
        found[bias.name] = Rescaled(bias.source.scaled(by_row, None), by_row, None, maker.slack)


def freely_rescaled(converted: Matrix, source: Matrix) -> Matrix:
    """The source with the scales on its rows and columns that fit best, undone by a neighbour or not."""
    by_row = None
    for _ in range(4):
        cs, ss = column_sums(converted, source.scaled(by_row, None))
        by_column = positive(cs / ss).float()
        by_row = positive(row_slopes(converted, source.scaled(None, by_column))[0])
    return source.scaled(by_row, by_column)
