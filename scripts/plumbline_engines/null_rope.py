"""A null `rope_theta`, which turns RoPE off in a few models. In the others it is taken for an absent one."""

import copy
from typing import Any

import torch
import transformers

from .protocol import Json

BASE = "rope_theta"


def with_null_base(config: Any, keys: Json) -> Any:
    """`config` was made from `keys` without their nulls. This one is put back if the model can take it."""
    has_one_base = BASE in (getattr(config, "rope_parameters", None) or {})
    if not (has_one_base and has_null_base(keys.get("text_config") or keys)):
        return config
    without_rope = copy.deepcopy(config)
    without_rope.rope_parameters[BASE] = None
    return without_rope if can_be_built(without_rope) else config


def has_null_base(keys: Json) -> bool:
    """A base among RoPE's parameters outranks one beside them."""
    section = keys.get("rope_scaling") or keys.get("rope_parameters") or {}
    bases = [level[BASE] for level in (section, keys) if BASE in level]
    return bool(bases) and bases[0] is None


def can_be_built(config: Any) -> bool:
    try:
        with torch.device("meta"):
            transformers.AutoModelForCausalLM.from_config(copy.deepcopy(config))
    except (TypeError, ValueError):
        return False
    return True
