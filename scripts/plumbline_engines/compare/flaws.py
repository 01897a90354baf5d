"""Says what is wrong with an outlier, by finding a change to the source that explains it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import torch

from ..protocol import Json
from . import in_floats, orders
from .distance import Distance, Test
from .fitting import column_sums, freely_rescaled
from .margins import COMPENSATION, Margins, beyond, is_within, measure
from .matrix import Matrix

# A fitted number is never exact. It explains a fault if it leaves this share of the error, and of the values.
LEFT_OVER = 0.02
# The values by which a matrix is told from the others.
SKETCH = 1024
# Under this cosine two matrices have nothing in common, beyond what their size allows by chance.
UNRELATED = 0.1
# Even a format of under 2 bits keeps the source's signs better than this.
LEAST_AGREEMENT = 0.35
FEW = 0.01
SHOWN_SPANS = 4


@dataclass(frozen=True)
class Outlier:
    name: str
    converted: Matrix
    source: Matrix
    distance: Distance
    margins: Margins
    slack: float
    # Whether its rows and columns may have been rescaled on purpose.
    is_calibrated: bool

    def is_explained_by(self, candidate: Matrix) -> bool:
        distance = measure(self.converted, candidate, self.slack)
        return is_within(distance, self.margins) or distance.error < LEFT_OVER * min(self.distance.error, 0.5)

    def is_made_of(self, candidate: Matrix) -> bool:
        """Whether it holds the candidate's values. Most candidates are ruled out by a few of their signs."""
        rows = slice(0, min(candidate.height, max(16, SKETCH // candidate.width)))
        if agreement(self.converted.read(rows), candidate.read(rows)) < LEAST_AGREEMENT:
            return False
        if self.is_explained_by(candidate):
            return True
        if not self.is_calibrated or in_floats.is_plain(self.converted.encoding):
            return False
        return is_within(measure(self.converted, freely_rescaled(self.converted, candidate)), COMPENSATION)


def agreement(left: torch.Tensor, right: torch.Tensor) -> float:
    """1 if the signs are the same wherever both have one, and about 0 by chance."""
    product = left.sign() * right.sign()
    return float(product.sum() / product.abs().sum().clamp_min(1))


class Examiner:
    """Knows the source's other tensors, and the model's sizes."""

    def __init__(
        self, sources: dict[str, Matrix], head_sizes: list[int], initial_spread: float | None
    ) -> None:
        self.sources = sources
        self.head_sizes = head_sizes
        self.initial_spread = initial_spread
        self.sketches: dict[tuple[int, int], tuple[list[str], torch.Tensor]] = {}

    def flaw_of(self, outlier: Outlier) -> Json:
        """Its `kind`, that kind's figures, and the `rows` or `columns` that it is confined to."""
        rows = beyond(outlier.distance.by_row, outlier.margins)
        columns = beyond(outlier.distance.by_column, outlier.margins)
        place = confinement(outlier, rows, columns)
        # Each change to the whole takes a pass over it, and cannot explain a few rows of a large table.
        scale = outlier.distance.readings.get(Test.SCALE)
        is_in_few_rows = "rows" in place and len(rows) < FEW * outlier.source.height
        if not is_in_few_rows or (scale and scale.ratio > outlier.margins[Test.SCALE]):
            found = self.simple_flaw(outlier) or self.copy_of_another(outlier)
            if found:
                return found
        if "rows" in place and (found := self.flaw_of_rows(outlier, rows)):
            return found | place
        noise = max(outlier.distance.explained, 0.5 if outlier.is_calibrated else 0)
        if found := orders.permutation(outlier.converted, outlier.source, rows, columns, noise):
            return found | (place if found["kind"] == "rows_permuted" and "rows" in place else {})
        if not outlier.distance.error < torch.inf:
            return {"kind": "not_finite"} | place
        return {"kind": "too_far"} | place if place else self.diffuse_flaw(outlier)

    def flaw_of_rows(self, outlier: Outlier, rows: torch.Tensor) -> Json | None:
        """The flaw of the rows from the first that fails to the last, or of the heads that those are in."""
        first, end = int(rows[0]), int(rows[-1]) + 1
        for size in [1, *self.head_sizes[:1]]:
            start, stop = first - first % size, min(end + -end % size, outlier.source.height)
            if 2 * len(rows) >= stop - start and (
                found := self.simple_flaw(part_of(outlier, start, stop - start))
            ):
                return found
        return None

    def simple_flaw(self, outlier: Outlier) -> Json | None:
        converted, source = outlier.converted, outlier.source
        if not any(converted.read(rows).any() for rows in converted.blocks()):
            return {"kind": "zeros"}
        for flaw, candidate in fitted_changes(converted, source):
            if outlier.is_explained_by(candidate):
                return flaw
        for flaw, candidate in orders.known_orders(outlier.name, source, self.head_sizes):
            if outlier.is_made_of(candidate):
                return flaw
        return None

    def copy_of_another(self, outlier: Outlier) -> Json | None:
        size = (outlier.source.height, outlier.source.width)
        if size not in self.sketches:
            names = [name for name, each in self.sources.items() if (each.height, each.width) == size]
            self.sketches[size] = names, torch.stack([sketch(self.sources[name]) for name in names])
        names, sketches = self.sketches[size]
        own = sketch(outlier.converted)
        likeness = torch.cosine_similarity(sketches, own[None]).nan_to_num(-1)
        for index in likeness.topk(min(3, len(names))).indices.tolist():
            other = self.sources[names[index]]
            # A tied tensor is its own under another name.
            if other is not self.sources[outlier.name] and outlier.is_made_of(other):
                return {"kind": "copy", "of": names[index]}
        return None

    def diffuse_flaw(self, outlier: Outlier) -> Json:
        converted, source = outlier.converted, outlier.source
        rows = next(source.blocks())
        c, s = converted.read(rows).flatten(), source.read(rows).flatten()
        if c.numel() > 1 and (c == c[0]).all():
            return {"kind": "constant", "value": float(c[0])}
        cosine = float(torch.cosine_similarity(c - c.mean(), s - s.mean(), dim=0))
        if c.numel() >= 256 and abs(cosine) < UNRELATED + 3 * c.numel() ** -0.5:
            spread = float(c.std())
            is_initial = self.initial_spread and abs(spread / self.initial_spread - 1) < 0.1
            return {"kind": "initial", "spread": spread} if is_initial else {"kind": "unrelated"}
        if min(source.height, source.width) >= 16 and outlier.is_explained_by(
            freely_rescaled(converted, source)
        ):
            return {"kind": "rescaled"}
        return {"kind": "too_far"}


def sketch(matrix: Matrix) -> torch.Tensor:
    return matrix.read(slice(0, min(matrix.height, -(-SKETCH // matrix.width)))).flatten()[:SKETCH].clone()


def fitted_changes(converted: Matrix, source: Matrix) -> Iterator[tuple[Json, Matrix]]:
    if source.size < 2:
        return
    along, energy = column_sums(converted, source).sum(1)
    factor = float(along / energy)
    # A factor near 0 would make any small matrix pass for a scaled one.
    if agreement(sketch(converted), factor * sketch(source)) > LEAST_AGREEMENT:
        yield {"kind": "scale", "factor": factor}, source.changed(lambda rows: factor * rows)
    total = sum(float((converted.read(rows) - source.read(rows)).double().sum()) for rows in source.blocks())
    offset = total / source.size
    yield {"kind": "offset", "offset": offset}, source.changed(lambda rows: rows + offset)


def part_of(outlier: Outlier, first: int, height: int) -> Outlier:
    converted, source = outlier.converted.part(first, height), outlier.source.part(first, height)
    distance = measure(converted, source, outlier.slack)
    return replace(outlier, converted=converted, source=source, distance=distance)


def confinement(outlier: Outlier, rows: torch.Tensor, columns: torch.Tensor) -> Json:
    """The rows, or else the columns, outside which all is well. Nothing if the fault is all over."""
    distance, source = outlier.distance, outlier.source
    sides = [
        ("rows", rows, source.height, distance.by_row, Test.ROW),
        ("columns", columns, source.width, distance.by_column, Test.COLUMN),
    ]
    shares = {}
    for side, failing, count, ratios, test in sides:
        is_rest_sound = test not in ratios or ratios[test].quantile(0.4) <= outlier.margins[Test.WHOLE]
        if 0 < len(failing) <= count / 2 and is_rest_sound:
            shares[len(failing) / count] = {
                side: {"count": len(failing), "of": count, "spans": spans(failing)}
            }
    return shares[min(shares)] if shares else {}


def spans(numbers: torch.Tensor) -> list[list[int]]:
    """The first few runs of consecutive numbers, each as its first and its last."""
    found: list[list[int]] = []
    for number in numbers.tolist():
        if found and found[-1][1] == number - 1:
            found[-1][1] = number
        elif len(found) == SHOWN_SPANS:
            break
        else:
            found.append([number, number])
    return found
