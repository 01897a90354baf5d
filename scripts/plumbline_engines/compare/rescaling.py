"""Finds the scales that methods such as AWQ and SmoothQuant move between neighbours in a layer.

Such a method multiplies the channels that a norm or a matrix makes, and divides the columns of each matrix
that takes them. So a scale is accepted only as one of such a pair. Any other is left for the tests to find.
"""

from dataclasses import dataclass

import torch

from . import in_floats
from .distance import Test
from .fitting import positive, row_fits, row_slopes
from .matrix import Matrix
from .pairing import Pair

# Both tensors of a pair may have been rounded to bf16 after they were scaled, and in more than one step.
NORM_DOUBT = 2 * torch.finfo(torch.bfloat16).eps
# Scales whose misfits are within this share of each other fit a matrix equally well.
TIE = 0.002
# Then the one is taken that gives the matrix's size. These are the handicaps in that, as shares of the size:
# a scale that a changed norm or bias shows comes before none, and none before one that is only fitted.
NO_SCALE_HANDICAP = 0.005
FITTED_HANDICAP = 0.025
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
    handicap: float = 0.0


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
        if (bias := by_name.get(bias_of(pair.name))) and is_changed(bias):
            siblings.append(Maker(pair, ratios_of(bias, 0), NORM_DOUBT))
    if found:
        # A scale that is hardly more than the rounding of its own vector cannot be seen in any matrix.
        for pair in pairs:
            if len(pair.source.shape) == 1 and pair.name not in found:
                found[pair.name] = Rescaled(pair.source, slack=NORM_DOUBT)
    return found


def parent_of(name: str) -> str:
    """The attention, the MLP or the expert that a matrix is in."""
    return name.removesuffix(".weight").rpartition(".")[0]


def bias_of(name: str) -> str:
    return name.removesuffix(".weight") + ".bias"


def is_changed(vector: Pair) -> bool:
    return in_floats.distance(vector.converted, vector.source, 0).readings[Test.VALUE].ratio > 1


def ratios_of(vector: Pair, offset: float) -> torch.Tensor:
    return positive((vector.converted.whole() + offset) / (vector.source.whole() + offset)).flatten()


def norm_makers(pair: Pair) -> list[Maker]:
    if len(pair.source.shape) != 1 or not pair.name.endswith(".weight") or not is_changed(pair):
        return []
    return [Maker(pair, ratios_of(pair, offset), NORM_DOUBT, offset) for offset in (0.0, 1.0)]


def matrix_maker(pair: Pair, before: Rescaled) -> Maker:
    gains, noise = row_slopes(pair.converted, before.values)
    return Maker(pair, positive(gains), NORM_DOUBT + min(noise, 0.5), handicap=FITTED_HANDICAP)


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
    misfits = (unexplained + (NORM_DOUBT / 10) ** 2).log().mean(0).exp()
    if not misfits.min() < UNRELATED:
        return None
    # A scale that is the same in every column fits as well as none does. Only the size tells them apart.
    sizes = slopes.nanmedian(0).values.log().abs().nan_to_num(1e9)
    sizes += torch.tensor([NO_SCALE_HANDICAP, *(link.maker.handicap for link in links)])
    is_worse = misfits > (1 + TIE) * misfits.min() + (NORM_DOUBT / 4) ** 2
    best = int(sizes.masked_fill(is_worse, torch.inf).argmin())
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
    if bias := by_name.get(bias_of(pair.name)):
        found[bias.name] = Rescaled(bias.source.scaled(by_row, None), by_row, None, maker.slack)
