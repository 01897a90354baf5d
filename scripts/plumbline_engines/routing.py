"""Watches a mixture of experts choose, through its calls of `topk`, and can make it choose otherwise."""

from collections.abc import Callable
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

    def __torch_function__(
        self, func: Callable[..., Any], _types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        result = func(*args, **(kwargs or {}))
        if func.__name__ != "topk" or result.indices.shape[:-1] != args[0].shape[:-1]:
            return result
        scores = args[0].reshape(-1, args[0].shape[-1]).clone()
        chosen = self.choose(len(self.chosen), scores, result.indices.reshape(len(scores), -1))
        self.scores.append(scores)
        self.chosen.append(chosen)
        indices = chosen.reshape(result.indices.shape)
        return type(result)((args[0].gather(-1, indices), indices))

    def repeated(self) -> "Routing":
        """A routing that makes this pass's choices again, whatever its own scores say."""
        return Routing(lambda call, _scores, _chosen: self.chosen[call])


def swapping(swaps: list[Json]) -> Chooser:
    """The model's own choices, but with one expert taken in place of another at each of `swaps`."""

    def choose(call: int, _scores: torch.Tensor, chosen: torch.Tensor) -> torch.Tensor:
        chosen = chosen.clone()
        for swap in swaps:
            if swap["call"] != call:
                continue
            experts = chosen[swap["row"]]
            if swap["taken"] not in experts:
                experts[experts == swap["dropped"]] = swap["taken"]
        return chosen

    return choose


def as_reported(reported: list[list[int]], own: Routing) -> Chooser | None:
    """The choices that an engine reported: for each token, every layer's experts side by side.

    None if they do not fit the calls that the model made in the pass `own`. A router that first chooses
    among groups of experts makes calls that an engine does not report.
    """
    counts = [chosen.shape[1] for chosen in own.chosen]
    table = torch.tensor(reported)
    if table.shape[1] != sum(counts) or any(len(scores) != len(table) for scores in own.scores):
        return None
    layers = table.split(counts, dim=1)
    for experts, scores in zip(layers, own.scores, strict=True):
        has_repeats = (experts.sort().values.diff() == 0).any()
        if has_repeats or experts.max() >= scores.shape[1]:
            return None

    def choose(call: int, scores: torch.Tensor, _chosen: torch.Tensor) -> torch.Tensor:
        order = scores.gather(-1, layers[call]).argsort(descending=True)
        ordered: torch.Tensor = layers[call].gather(-1, order)
        return ordered

    return choose


def asked_for(experts: Json | None, own_pass: Callable[[Routing], Any]) -> Chooser | None:
    """The choices that a request's `experts` asks for, or None if they cannot be made."""
    match experts:
        case {"swapped": swaps}:
            return swapping(swaps)
        case {"reported": reported}:
            own = Routing()
            own_pass(own)
            return as_reported(reported, own)
    return own_choice
