"""Watches a mixture of experts choose, through its calls of `topk`."""

from collections.abc import Callable
from typing import Any

import torch
from torch.overrides import TorchFunctionMode


class Routing(TorchFunctionMode):
    """Records the scores of each choice in one pass. Given a `baseline`, it makes that pass's choices.

    A run that chose otherwise would measure a different function, and not the noise of this one.
    """

    def __init__(self, baseline: "Routing | None" = None) -> None:
        super().__init__()
        self.baseline = baseline
        self.scores: list[torch.Tensor] = []
        self.chosen: list[torch.Tensor] = []

    def __torch_function__(
        self, func: Callable[..., Any], _types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        result = func(*args, **(kwargs or {}))
        if func.__name__ != "topk" or result.indices.shape[:-1] != args[0].shape[:-1]:
            return result
        chosen = result.indices if self.baseline is None else self.baseline.chosen[len(self.chosen)]
        self.scores.append(args[0].clone())
        self.chosen.append(chosen)
        return type(result)((args[0].gather(-1, chosen), chosen))

    def margins(self, variations: list["Routing"], tokens: int) -> torch.Tensor | None:
        """For each token, the smallest gap between a chosen expert and another, in units of its noise."""
        margins = []
        for call, (scores, chosen) in enumerate(zip(self.scores, self.chosen, strict=True)):
            count = chosen.shape[-1]
            if count < scores.shape[-1] and scores.shape[:-1].numel() % tokens == 0:
                edge, experts = (part[..., count - 1 :] for part in scores.topk(count + 1))
                moved = [(run.scores[call].gather(-1, experts) - edge).abs().float() for run in variations]
                noise = torch.stack([*moved, edge.abs() * torch.finfo(torch.float32).eps]).amax((0, -1))
                margin = (edge[..., 0] - edge[..., 1]) / noise
                margins.append(margin.nan_to_num(nan=0.0).reshape(tokens, -1).amin(-1))
        return torch.stack(margins).amin(0) if margins else None
