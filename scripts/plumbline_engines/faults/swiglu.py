"""Faults in experts whose SwiGLU is clamped: `(up + 1) · gate · sigmoid(alpha · gate)`."""

import functools
import math
from collections.abc import Callable, Iterator
from typing import Any

import torch

from .anatomy import Anatomy, Part, at
from .changes import setting, together
from .form import Change, Fault, Form

# The method of the experts that takes the gate and `up` in one tensor.
GATING = "_apply_gate"
LOOK_AT = "the experts' activation: `swiglu_limit`, the factor in its sigmoid, and the 1 added to `up`"

Gating = Callable[[Any, torch.Tensor], torch.Tensor]


def forms(anatomy: Anatomy) -> Iterator[Form]:
    if clamped := anatomy.find(
        lambda module: getattr(module, "limit", None) and hasattr(module, "down_proj")
    ):
        yield from of_limit(clamped)
    if interleaved := [part for part in clamped if part in anatomy.experts and is_interleaved(part[1])]:
        yield from of_formula(interleaved)


def with_number(parts: list[Part], name: str, value: float) -> Change:
    return together(setting(experts, name, value) for _, experts in parts)


def of_limit(parts: list[Part]) -> Iterator[Form]:
    limit = float(parts[0][1].limit)
    yield Form(
        "mlp.swiglu/unclamped",
        "The experts' SwiGLU is not clamped",
        LOOK_AT,
        lambda _: with_number(parts, "limit", math.inf),
        routine=True,
    )
    yield Form(
        "mlp.swiglu/limit",
        "The limit in the experts' SwiGLU behaves like {value}; the config says {expected}",
        LOOK_AT,
        lambda fault: with_number(parts, "limit", fault.value),
        scale="ratio",
        expected=limit,
        trials=[limit * 0.8],
        routine=True,
    )


def of_formula(parts: list[Part]) -> Iterator[Form]:
    alpha = float(parts[0][1].alpha)
    yield Form(
        "mlp.swiglu/alpha",
        "The factor in the sigmoid of the experts' SwiGLU behaves like {value}; it should be {expected}",
        LOOK_AT,
        lambda fault: with_number(parts, "alpha", fault.value),
        scale="ratio",
        expected=alpha,
        trials=[alpha * 1.1, 1.0],
        routine=True,
        constant=alpha,
    )

    def replaced(gating: Gating, fault: Fault) -> Change:
        return together(setting(each, GATING, functools.partial(gating, each)) for each in at(parts, fault))

    gatings: dict[str, tuple[str, Gating]] = {
        "no offset": ("The experts' SwiGLU adds no 1 to `up`", without_offset),
        "gate from below": ("The experts' gate is clamped from below too", with_gate_clamped_below),
        "halves": ("The experts' gate and `up` are read as two halves, not as alternate channels", in_halves),
        "swapped": ("The experts' gate and `up` have each other's channels", swapped),
    }
    for word, (says, gating) in gatings.items():
        yield Form(f"mlp.swiglu/{word}", says, LOOK_AT, functools.partial(replaced, gating), routine=True)


def swiglu(experts: Any, gate: torch.Tensor, up: torch.Tensor, offset: float = 1.0) -> torch.Tensor:
    gate = gate.clamp(max=experts.limit)
    return (up.clamp(-experts.limit, experts.limit) + offset) * gate * torch.sigmoid(experts.alpha * gate)


def is_interleaved(experts: Any) -> bool:
    """Whether they compute `swiglu`, of channels that alternate between the gate and `up`."""
    if not hasattr(experts, "alpha") or not hasattr(experts, GATING):
        return False
    both = torch.linspace(-2, 2, 16)[None] * experts.limit
    return torch.allclose(getattr(experts, GATING)(both), swiglu(experts, both[..., ::2], both[..., 1::2]))


def without_offset(experts: Any, both: torch.Tensor) -> torch.Tensor:
    return swiglu(experts, both[..., ::2], both[..., 1::2], offset=0.0)


def with_gate_clamped_below(experts: Any, both: torch.Tensor) -> torch.Tensor:
    return swiglu(experts, both[..., ::2].clamp(min=-experts.limit), both[..., 1::2])


def in_halves(experts: Any, both: torch.Tensor) -> torch.Tensor:
    gate, up = both.chunk(2, -1)
    return swiglu(experts, gate, up)


def swapped(experts: Any, both: torch.Tensor) -> torch.Tensor:
    return swiglu(experts, both[..., 1::2], both[..., ::2])
