"""Faults in the constant factors that some models have inside their layers."""

import functools
from collections import defaultdict
from collections.abc import Callable, Iterator

import torch

from .anatomy import NO_LAYER, Anatomy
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
}
LOOK_AT = "where that key is read and applied, and whether a converter was to fold it into the weights"


def forms(anatomy: Anatomy) -> Iterator[Form]:
    holders: dict[str, list[torch.nn.Module]] = defaultdict(list)
    for layer, module in anatomy.find(factors_of):
        for name in factors_of(module) if layer != NO_LAYER else ():
            holders[name].append(module)

    def set_to(name: str, fault: Fault) -> Change:
        return together(setting(module, name, fault.value) for module in holders[name])

    for name, modules in holders.items():
        key = KEYS.get(name, f"`{name}`")
        yield of_factor(name, key, getattr(modules[0], name), functools.partial(set_to, name))
    if mixers := [module for _, module in anatomy.find(lambda module: hasattr(module, BY_CHANNEL))]:
        yield from of_channels(mixers)


def factors_of(module: torch.nn.Module) -> list[str]:
    """The names of its factors that are not 1. That on the residual stream has a fault of its own."""
    return [
        name
        for name, value in vars(module).items()
        if name.endswith("_multiplier") and name != RESIDUAL and isinstance(value, float) and value != 1.0
    ]


def of_factor(name: str, key: str, factor: float, plant: Callable[[Fault], Change]) -> Form:
    """Every run tests it, so that the judge can allow for an engine that rounds the factor."""
    return Form(
        f"layer.multiplier/{name}",
        f"A factor, {key}, behaves like {{value}}; the config says {{expected}}",
        LOOK_AT,
        plant,
        scale="ratio",
        expected=factor,
        trials=[factor * 1.02, 1.0],
        routine=True,
        constant=factor,
    )


def of_channels(mixers: list[torch.nn.Module]) -> Iterator[Form]:
    def set_to(factor: float, fault: Fault) -> Change:
        def edit(factors: torch.Tensor) -> torch.Tensor:
            return factors.masked_fill(factors == factor, fault.value)

        return together(edited(mixer, BY_CHANNEL, edit) for mixer in mixers)

    factors = [factor for factor in getattr(mixers[0], BY_CHANNEL).unique().tolist() if factor != 1.0]
    for index, factor in enumerate(factors):
        plant = functools.partial(set_to, factor)
        yield of_factor(f"{BY_CHANNEL} {index}", "one of `ssm_multipliers`", factor, plant)
    if factors:
        yield Form(
            f"layer.multiplier/{BY_CHANNEL}",
            "The factors of `ssm_multipliers` are left out",
            LOOK_AT,
            lambda _: together(edited(mixer, BY_CHANNEL, torch.ones_like) for mixer in mixers),
        )
