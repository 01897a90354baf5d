"""Faults in the factor on the queries that grows with their position."""

import functools
from collections.abc import Callable, Iterator
from typing import Any

from .anatomy import Anatomy
from .changes import setting, together
from .form import Change, Form

# Its growth is either among RoPE's parameters, or an attribute of each attention module.
IN_ROPE = "llama_4_scaling_beta"
IN_MODULE = "attn_scale"


def forms(anatomy: Anatomy) -> Iterator[Form]:
    rope = getattr(anatomy.config, "rope_parameters", None) or {}
    if growth := rope.get(IN_ROPE):

        def with_growth(value: float) -> Change:
            return setting(anatomy.config, "rope_parameters", rope | {IN_ROPE: value})

        yield from of_growth(growth, f"`{IN_ROPE}` and `original_max_position_embeddings`", with_growth)

    scaled = [module for _, module in anatomy.attentions if is_scaled(module)]
    if scaled:
        growth = getattr(scaled[0], IN_MODULE)
        yield from of_growth(growth, f"`{IN_MODULE}` and `floor_scale`", functools.partial(set_in, scaled))


def is_scaled(attention: Any) -> bool:
    is_on = getattr(attention, "attn_temperature_tuning", False) and getattr(attention, IN_MODULE, 0)
    return bool(is_on and not attention.use_rope)


def set_in(modules: list[Any], growth: float) -> Change:
    return together(setting(module, IN_MODULE, growth) for module in modules)


def of_growth(growth: float, keys: str, with_growth: Callable[[float], Change]) -> Iterator[Form]:
    look_at = f"{keys}, by which the queries grow with their position"
    yield Form(
        "attention.query_scale/missing",
        "The queries are not scaled by their position",
        look_at,
        lambda _: with_growth(0.0),
        routine=True,
    )
    yield Form(
        "attention.query_scale",
        "The growth of the queries with their position behaves like {value}; the config says {expected}",
        look_at,
        lambda fault: with_growth(fault.value),
        scale="ratio",
        expected=growth,
        trials=[growth * 1.5],
        routine=True,
    )
