"""Runs the oracle's model along given tokens, for the logits of a few tokens at each position."""

import contextlib
import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import torch
from torch.nn import functional

from .faults.changes import holding, together
from .faults.form import Change
from .passes import feed
from .protocol import Json
from .step_limit import unlimited_in_last


@dataclass(frozen=True)
class Batch:
    """Tracks of one shape."""

    fed: torch.Tensor
    positions: list[int]
    prompt_length: int
    # Its part of a table that has a row for each position of each track.
    rows: slice

    @property
    def decoded(self) -> int:
        """How many of the tokens follow the prompt."""
        return self.fed.shape[1] - self.prompt_length

    def of(self, table: torch.Tensor) -> torch.Tensor:
        return table[self.rows].view(len(self.fed), len(self.positions), -1)


def batches(tracks: list[Json], most_tokens: int) -> Iterator[Batch]:
    def shape(track: Json) -> Any:
        return len(track["tokens"]), track["positions"], track["prompt_length"]

    first_row = 0
    for (length, positions, prompt_length), alike in itertools.groupby(tracks, shape):
        for fed in torch.tensor([track["tokens"] for track in alike]).split(max(1, most_tokens // length)):
            rows = slice(first_row, first_row + len(fed) * len(positions))
            yield Batch(fed, positions, prompt_length, rows)
            first_row = rows.stop


class Reader:
    """Reads some tokens' logits. The head is a fifth of a small model, so only their rows of it are run."""

    def __init__(self, model: Any) -> None:
        self.model = model
        self.head = model.get_output_embeddings()
        self.can_cut_head = isinstance(self.head, torch.nn.Linear) and self.is_unchanged_by_cutting()

    def top(self, batch: Batch, count: int) -> tuple[torch.Tensor, torch.Tensor]:
        """The largest logits at each position, and their tokens."""
        logits = self.run(batch)
        largest = logits.flatten(0, 1).topk(min(count, logits.shape[-1]))
        return largest.values, largest.indices

    def logits(
        self, batch: Batch, tokens: torch.Tensor, change: Callable[[], Change] = contextlib.nullcontext
    ) -> torch.Tensor:
        """The logits of `tokens`, which has a row for every position of every batch, under a `change`."""
        wanted = batch.of(tokens)
        with contextlib.ExitStack() as stack:
            if self.can_cut_head:
                kept, wanted = wanted.unique(return_inverse=True)
                stack.enter_context(self.head_cut_to(kept))
            stack.enter_context(change())
            logits = self.run(batch)
        return logits.gather(-1, wanted).flatten(0, 1)

    def run(self, batch: Batch) -> torch.Tensor:
        with unlimited_in_last(self.model, batch.decoded):
            logits: torch.Tensor = feed(self.model, batch.fed, batch.positions)[0]
        return logits

    def head_cut_to(self, tokens: torch.Tensor) -> Change:
        changes = [holding(self.head, "weight", functional.embedding(tokens, self.head.weight))]
        if self.head.bias is not None:
            changes.append(holding(self.head, "bias", self.head.bias[tokens]))
        return together(changes)

    def is_unchanged_by_cutting(self) -> bool:
        """Not in a model that goes on to treat some tokens' logits apart."""
        fed, tokens = torch.zeros(1, 1, dtype=torch.long), torch.arange(1, len(self.head.weight), 97)
        whole, _ = feed(self.model, fed, [0])
        try:
            with self.head_cut_to(tokens):
                return bool(feed(self.model, fed, [0])[0].allclose(whole[..., tokens], atol=1e-3))
        except (IndexError, RuntimeError):
            return False
