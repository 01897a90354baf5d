"""Faults in the gates on the outputs of delta layers and of attention."""

import functools
from collections.abc import Iterator
from typing import Any

import torch
from transformers.activations import ACT2FN

from .anatomy import Anatomy, Part, at
from .changes import setting, together, with_output
from .form import Change, Form

# A sigmoid of this is 1 in f32.
WIDE_OPEN = 30.0
OTHER_FUNCTION = {"silu": "sigmoid", "sigmoid": "silu"}


def forms(anatomy: Anatomy) -> Iterator[Form]:
    children = [(layer, child) for layer, module in anatomy.deltas for child in module.children()]
    if norms := [part for part in children if getattr(part[1], "activation", None) in OTHER_FUNCTION]:
        yield from of_gated_norm(norms)
    if gated := [part for part in anatomy.attentions if has_output_gate(part[1])]:
        yield from of_output_gate(gated)


def of_gated_norm(norms: list[Part]) -> Iterator[Form]:
    def gating_first(norm: Any) -> Change:
        def edit(_norm: Any, args: Any) -> Any:
            values, gate = args
            return values * ACT2FN[function](gate), torch.ones_like(gate)

        return together([norm.register_forward_pre_hook(edit), setting(norm, "activation", "linear")])

    function = norms[0][1].activation
    other = OTHER_FUNCTION[function]
    yield Form(
        "delta.gate/function",
        f"The gate on a delta layer's output goes through `{other}`; it should go through `{function}`",
        "the function on the gate of the norm after the delta rule, which no key of the config names",
        lambda fault: together(setting(norm, "activation", other) for norm in at(norms, fault)),
        parts=norms,
    )
    yield Form(
        "delta.gate/order",
        "A delta layer's output is gated before its norm; it should be gated after",
        "the order of the norm and the gate, which Mamba-2 has the other way round",
        lambda fault: together(gating_first(norm) for norm in at(norms, fault)),
        parts=norms,
    )


def has_output_gate(attention: Any) -> bool:
    """Whether `q_proj` has a second half for each head. A latent attention has no `k_proj`."""
    layers = [getattr(attention, name, None) for name in ("q_proj", "k_proj", "o_proj")]
    if not all(isinstance(layer, torch.nn.Linear) for layer in layers):
        return False
    is_doubled = attention.q_proj.out_features == 2 * attention.o_proj.in_features
    heads = getattr(attention.config, "num_attention_heads", 0)
    return bool(is_doubled and attention.o_proj.in_features == heads * getattr(attention, "head_dim", 0))


def of_output_gate(parts: list[Part]) -> Iterator[Form]:
    def opened(head_dim: int, projected: torch.Tensor) -> torch.Tensor:
        halves: torch.Tensor = projected.unflatten(-1, (-1, 2, head_dim))
        return halves.index_fill(-2, torch.tensor(1), WIDE_OPEN).flatten(-3)

    yield Form(
        "attention.gate",
        "The gate on attention's output is left out",
        "the second half of each head of `q_proj`, whose sigmoid multiplies that head's output",
        lambda fault: together(
            with_output(module.q_proj, functools.partial(opened, module.head_dim))
            for module in at(parts, fault)
        ),
        parts=parts,
    )
