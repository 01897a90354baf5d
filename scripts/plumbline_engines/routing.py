"""Watches a model choose, through its calls of `topk`, and can make it choose otherwise.

What is chosen may be experts, groups of experts, or the keys that sparse attention sees.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import torch
from torch.overrides import TorchFunctionMode

from .protocol import Json

# Given the number of a call, its scores and the model's own choice, returns the choice to go on with.
# Both have a row for each decision: usually one for each token.
Chooser = Callable[[int, torch.Tensor, torch.Tensor], torch.Tensor]


def own_choice(_call: int, _scores: torch.Tensor, chosen: torch.Tensor) -> torch.Tensor:
    return chosen


class Routing(TorchFunctionMode):
    """Records the scores and the choice of each call of `topk` in one pass."""

    def __init__(self, choose: Chooser = own_choice) -> None:
        super().__init__()
        self.choose = choose
        self.scores: list[torch.Tensor] = []
        self.chosen: list[torch.Tensor] = []
        # The indices that each call returned, for as long as the model has done nothing with them.
        self.unused: dict[int, torch.Tensor] = {}

    def __torch_function__(
        self, func: Callable[..., Any], _types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        kwargs = kwargs or {}
        if self.unused:
            given = {id(value) for value in flattened([*args, *kwargs.values()])}
            self.unused = {call: indices for call, indices in self.unused.items() if id(indices) not in given}
        result = func(*args, **kwargs)
        if func.__name__ != "topk" or result.indices.shape[:-1] != args[0].shape[:-1]:
            return result
        call, scores = len(self.chosen), as_rows(args[0]).clone()
        chosen = self.choose(call, scores, as_rows(result.indices))
        self.scores.append(scores)
        self.chosen.append(chosen)
        indices = chosen.reshape(result.indices.shape)
        self.unused[call] = indices
        return type(result)((args[0].gather(-1, indices), indices))

    def choices(self) -> list[int]:
        """The calls whose indices the model used. One that only takes the largest values chooses nothing,
        since those are the same whichever way a tie falls."""
        return [call for call in range(len(self.chosen)) if call not in self.unused]

    def repeated(self) -> "Routing":
        """A routing that makes this pass's choices again, whatever its own scores say."""
        return Routing(lambda call, _scores, own: own if call in self.unused else self.chosen[call])


def as_rows(values: torch.Tensor) -> torch.Tensor:
    return values.reshape(values.shape[:-1].numel(), values.shape[-1])


def flattened(values: Iterable[Any]) -> Iterator[Any]:
    for value in values:
        if isinstance(value, list | tuple):
            yield from flattened(value)
        else:
            yield value


def swapping(swaps: list[Json]) -> Chooser:
    """The model's own choices, but with one candidate taken in place of another at each of `swaps`."""

    def choose(call: int, _scores: torch.Tensor, chosen: torch.Tensor) -> torch.Tensor:
        chosen = chosen.clone()
        for swap in swaps:
            if swap["call"] != call:
                continue
            row = chosen[swap["row"]]
            if swap["taken"] not in row:
                row[row == swap["dropped"]] = swap["taken"]
        return chosen

    return choose
