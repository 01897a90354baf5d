"""Feeds a transformers model tokens, and takes the logits that a request asks for."""

import contextlib
import inspect
from dataclasses import dataclass
from typing import Any

import torch

from .protocol import Answer, Request
from .step_limit import unlimited_in_last


def feed(
    model: torch.nn.Module, tokens: torch.Tensor, wanted: list[int], cache: Any = None
) -> tuple[Any, Any]:
    """The logits at the `wanted` positions of `tokens`, and the cache to go on from, if the model has one."""
    options: dict[str, Any] = {"use_cache": True} | ({} if cache is None else {"cache": cache})
    if "logits_to_keep" in inspect.signature(model.forward).parameters:
        output = model(tokens, logits_to_keep=torch.tensor(wanted), **options)
        return output.logits, output.get("cache")
    output = model(tokens, **options)
    return output.logits[:, wanted], output.get("cache")


@dataclass(frozen=True)
class Pass:
    """The tokens and positions that give every row of a batch's logits at once."""

    model: torch.nn.Module
    fed: torch.Tensor
    wanted: list[int]
    # The rows before this one are within the prompt.
    first_step: int

    @staticmethod
    def along(model: torch.nn.Module, batch: list[Request], tokens: list[list[int]]) -> "Pass":
        """The pass in which each request is fed these tokens after its prompt."""
        first = batch[0]
        fed = torch.tensor(
            [each.prompt_ids + ids[: each.max_new - 1] for each, ids in zip(batch, tokens, strict=True)]
        )
        wanted = [*first.prompt_positions, *range(len(first.prompt_ids) - 1, fed.shape[1])]
        return Pass(model, fed, wanted, len(first.prompt_positions))

    @staticmethod
    def along_forced(model: torch.nn.Module, batch: list[Request]) -> "Pass":
        return Pass.along(model, batch, [request.forced_ids or [] for request in batch])

    def logits(self, *variations: contextlib.AbstractContextManager[Any]) -> torch.Tensor:
        """The logits of a run within all of these contexts."""
        with contextlib.ExitStack() as stack:
            stack.enter_context(unlimited_in_last(self.model, len(self.wanted) - self.first_step - 1))
            for variation in variations:
                stack.enter_context(variation)
            rows: torch.Tensor = feed(self.model, self.fed, self.wanted)[0]
            return rows

    def answers(self, logits: torch.Tensor, tensors: dict[str, torch.Tensor]) -> list[Answer]:
        """For each request: the picks that `logits` lead to, and its part of each tensor."""
        picks = logits[:, self.first_step :].argmax(-1).tolist()
        return [
            (picked, {name: batched[index].numpy() for name, batched in tensors.items()})
            for index, picked in enumerate(picks)
        ]
