"""Makes one pass over a prompt and its decoded tokens limit a scan's step as a cached run does.

transformers applies `time_step_limit` to the tokens of a prompt, and not to one that is decoded. So
without this, its own cached run would differ from the oracle's pass.
"""

import contextlib
import functools
import math
from typing import Any

import torch

from .faults.changes import setting, together
from .faults.form import Change

LIMIT = "time_step_limit"


def unlimited_in_last(model: torch.nn.Module, decoded: int) -> Change:
    """Within this, the last `decoded` tokens of a pass have no limit on their step."""
    if decoded <= 0:
        return contextlib.nullcontext()
    changes: list[Change] = []
    for mixer in filter(has_limit, model.modules()):
        limit = getattr(mixer, LIMIT)
        hook = functools.partial(limit_by_token, limit, decoded)
        # The setting is there to put the limit back.
        changes += [setting(mixer, LIMIT, limit), mixer.register_forward_pre_hook(hook, with_kwargs=True)]
    return together(changes)


def has_limit(module: torch.nn.Module) -> bool:
    low, high = vars(module).get(LIMIT) or (0.0, math.inf)
    return bool(low > 0 or high < math.inf)


def limit_by_token(limit: Any, decoded: int, mixer: torch.nn.Module, args: Any, options: Any) -> None:
    """Gives the mixer limits of `[tokens, 1]`, which fit its step of `[batch, tokens, heads]`."""
    tokens = (args[0] if args else options["hidden_states"]).shape[1]
    in_prompt = torch.arange(tokens)[:, None] < tokens - decoded
    low, high = limit
    setattr(mixer, LIMIT, (torch.where(in_prompt, low, 0.0), torch.where(in_prompt, high, math.inf)))
