"""Sums of what a change would explain of an error, and how large such a sum is by chance."""

import math
from typing import Any

import torch

from .faults.weights import GROUP

# With fewer parts than this, their spread says nothing.
FEWEST_PARTS = 6
# The lengths of the spans of weights that are scored, in groups.
SPANS = (1, 2, 4)


class Spread:
    """The sum of some parts, and its variance as their spread shows it. Tokens of one sequence err alike."""

    def __init__(self) -> None:
        self.parts = 0
        self.total: Any = 0.0
        self.squares: Any = 0.0

    def add(self, part: torch.Tensor) -> None:
        self.parts += 1
        self.total += part
        self.squares += part.square()

    def variance(self, least: torch.Tensor) -> torch.Tensor:
        if self.parts < FEWEST_PARTS:
            return least
        return least.maximum(
            (self.squares - self.total.square() / self.parts) * self.parts / (self.parts - 1)
        )


class Tally:
    """For one place, or for a row of them."""

    def __init__(self) -> None:
        self.sequences = Spread()
        self.token_squares: Any = 0.0

    def add(self, by_token: torch.Tensor) -> None:
        """`by_token` is `[sequence, token, ...]`."""
        self.token_squares += by_token.square().sum((0, 1))
        for sequence in by_token.sum(1):
            self.sequences.add(sequence)

    def scores(self) -> torch.Tensor:
        return scores(self.sequences.total, self.sequences.variance(self.token_squares))


class SpanTally:
    """For a factor on each group of neighbouring weights of one matrix.

    Summing each group's square over the tokens would take far longer than the model does. It is estimated
    from the size of each row's factor, and from how the factors of a group's columns move together.
    """

    def __init__(self) -> None:
        self.batches = Spread()
        self.row_squares: Any = 0.0
        self.column_products: Any = 0.0

    def add(self, weight: torch.Tensor, rows: torch.Tensor, columns: torch.Tensor) -> None:
        """At each token, the weight's gradient is the outer product of `rows` and `columns`."""
        group = math.gcd(weight.shape[1], GROUP)
        self.batches.add((rows.T @ columns).mul_(weight).view(len(weight), -1, group).sum(-1))

    def add_chance(self, rows: torch.Tensor, columns: torch.Tensor) -> None:
        """The same factors, from the error whose sums are to count as chance."""
        group = math.gcd(columns.shape[1], GROUP)
        self.row_squares += rows.square().sum(0)
        weighted = (columns * rows.norm(dim=-1, keepdim=True)).view(len(columns), -1, group).transpose(0, 1)
        self.column_products += weighted.mT @ weighted

    def groups(self) -> int:
        return int(self.batches.total.numel())

    def best(self, weight: torch.Tensor) -> tuple[tuple[int, int], float]:
        """The first weight and the length of a span around the best group, and that span's score."""
        group = self.column_products.shape[-1]
        grouped = weight.view(len(weight), -1, group).transpose(0, 1)
        together = ((grouped @ self.column_products) * grouped).sum(-1).T
        estimate = together * (self.row_squares / self.row_squares.sum())[:, None]
        totals, variances = self.batches.total.flatten(), self.batches.variance(estimate).flatten()
        index = int(scores(totals, variances).abs().argmax())

        def score_of(span: range) -> float:
            return float(scores(totals[span].sum(), variances[span].sum()).abs())

        starts = {length: index // length * length for length in SPANS}
        spans = [range(start, min(start + length, len(totals))) for length, start in starts.items()]
        span = max(spans, key=score_of)
        return (span.start * group, len(span) * group), score_of(span)


def scores(total: torch.Tensor, variance: torch.Tensor) -> torch.Tensor:
    return (total / variance.sqrt()).nan_to_num(0.0, 0.0, 0.0)
