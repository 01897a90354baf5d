"""`tap`: records an engine's inner values, and hands back the oracle's in their place."""

from __future__ import annotations

import contextlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, ClassVar, TypeVar

import numpy as np

from .arrays import Rows, copy_in_f32, like, shape_of
from .failure import MisuseError

Value = TypeVar("Value")


def tap(name: str, x: Value) -> Value:
    """Shows Plumbline the value of a stage, and returns the value to go on from: `x = tap(name, x)`.

    `name` is a module's path in transformers, followed by `:in` or `:out`. `x` has a row for each token,
    with or without a leading batch axis of 1. Unless stages are being compared, this returns `x` itself.
    """
    if Stages.watching is None:
        return x
    replacement: Value | None = Stages.watching.see(name, x)
    return x if replacement is None else replacement


class Stages:
    """The stages of one request, over all of its passes."""

    # Those of the pass that is running, if any.
    watching: ClassVar[Stages | None] = None

    def __init__(self, names: Iterable[str], replacements: dict[str, Rows]) -> None:
        self.names = set(names)
        self.replacements = replacements
        self.recorded: dict[str, list[Rows]] = defaultdict(list)
        # The positions of this pass, and how many rows each tap has shown in it.
        self.positions = range(0)
        self.rows_seen: Counter[str] = Counter()

    @contextlib.contextmanager
    def during(self, positions: range) -> Iterator[None]:
        """Watches the pass that feeds these positions."""
        if positions.start == 0:
            # An engine without a cache computes every position again.
            self.recorded.clear()
        self.positions = positions
        self.rows_seen.clear()
        Stages.watching = self
        try:
            yield
        finally:
            Stages.watching = None

    def see(self, name: str, value: Any) -> Any:
        """A pass may come in chunks. Once a tap has shown every token, its next use is `<name>#2`."""
        count = tokens_in(shape_of(value), len(self.positions))
        earlier_uses, offset = divmod(self.rows_seen[name], len(self.positions))
        self.rows_seen[name] += count
        if earlier_uses:
            name = f"{name}#{earlier_uses + 1}"
        return self.record(name, value, offset, count)

    def record(self, name: str, value: Any, offset: int, count: int) -> Any:
        """`value` is that of `count` tokens from `offset` in this pass. Returns the oracle's, or None."""
        if name not in self.names or count == 0:
            return None
        rows = copy_in_f32(value).reshape(count, -1)
        self.recorded[name].append(rows)
        start = self.positions.start + offset
        given = self.replacements.get(name, rows[:0])[start : start + count]
        return like(value, given) if given.shape == rows.shape else None

    def tensors(self) -> dict[str, Rows]:
        for name, parts in self.recorded.items():
            if len({rows.shape[1] for rows in parts}) > 1:
                raise MisuseError(
                    f"the rows of the stage {name} differ in width", "give `tap` a row for each token"
                )
        return {name: np.concatenate(parts) for name, parts in self.recorded.items()}


def tokens_in(shape: tuple[int, ...], fed: int) -> int:
    """How many tokens a tapped value is of, in a pass of `fed` tokens."""
    if fed == 1 or len(shape) < 2:
        return 1
    has_batch_axis = len(shape) > 2 and shape[0] == 1
    return shape[1] if has_batch_axis else shape[0]
