"""Faults in the constant factors that some models have inside their layers."""

import functools
from collections import defaultdict
from collections.abc import Iterator

import torch

from .anatomy import NO_LAYER, Anatomy, Part
from .changes import edited, setting, together
from .ends import RESIDUAL
from .form import Change, Fault, Form

# The buffer that holds `ssm_multipliers`, with one entry for each channel of a mixer's projection.
BY_CHANNEL = "mup_vector"
# What a config calls a factor, where transformers' module has another name for it.
KEYS = {
    "attn_out_multiplier": "`attention_out_multiplier`",
    "gate_multiplier": "the first of `mlp_multipliers`",
    "down_multiplier": "the second of `mlp_multipliers`",
    BY_CHANNEL: "`ssm_multipliers`",
}


def forms(anatomy: Anatomy) -> Iterator[Form]:
    holders: dict[str, list[Part]] = defaultdict(list)
    for layer, module in anatomy.find(factors_of):
        for name in factors_of(module) if layer != NO_LAYER else ():
            holders[name].append((layer, module))

    def left_out(name: str, _: Fault) -> Change:
        if name == BY_CHANNEL:
            return together(edited(module, name, torch.ones_like) for _, module in holders[name])
        return together(setting(module, name, 1.0) for _, module in holders[name])

    for name in holders:
        key = KEYS.get(name, f"`{name}`")
        yield Form(
            f"layer.multiplier/{name}",
            f"A factor is left out: {key}",
            f"where {key} is read and applied, and whether a converter was to fold it into the weights",
            functools.partial(left_out, name),
        )


def factors_of(module: torch.nn.Module) -> list[str]:
    """The names of its factors that are not 1. That on the residual stream has a fault of its own."""
    names = [
        name
        for name, value in vars(module).items()
        if name.endswith("_multiplier") and name != RESIDUAL and isinstance(value, float) and value != 1.0
    ]
    by_channel = getattr(module, BY_CHANNEL, None)
    return names if by_channel is None or (by_channel == 1).all() else [*names, BY_CHANNEL]
