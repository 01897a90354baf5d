"""Feeds a transformers model tokens, and takes the logits that a request asks for."""

import inspect
from typing import Any

import torch

from .protocol import Request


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


def one_pass(batch: list[Request], along: list[list[int]]) -> tuple[torch.Tensor, list[int]]:
    """The tokens and positions that give every row of logits at once, if each request is fed these tokens."""
    first = batch[0]
    fed = torch.tensor(
        [each.prompt_ids + ids[: each.max_new - 1] for each, ids in zip(batch, along, strict=True)]
    )
    return fed, [*first.prompt_positions, *range(len(first.prompt_ids) - 1, fed.shape[1])]
