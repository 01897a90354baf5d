"""Faults in the gated delta rule: in its correction, its decay and its β."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import torch

from .anatomy import Anatomy, Part, at, delta_rule_of
from .changes import together, wrapping
from .form import Change, Fault, Form

# What is added to the squared length of a query or a key.
LENGTH_EPSILON = 1e-6


@dataclass(frozen=True)
class Rule:
    """The delta rule's inputs, each `[batch, token, head, ...]`, and the way that it is run."""

    q: torch.Tensor
    k: torch.Tensor
    v: torch.Tensor
    log_decay: torch.Tensor
    beta: torch.Tensor
    has_unit_lengths: bool = True
    # Gives what is taken off a token's value, from the state before and after its decay, and its key.
    recall: Callable[[torch.Tensor, torch.Tensor, torch.Tensor], torch.Tensor] | None = None


def forms(anatomy: Anatomy) -> Iterator[Form]:
    if parts := anatomy.deltas:
        yield from of_correction(parts)
        yield from of_decay(parts)
        yield from of_beta(parts, 2.0 if getattr(parts[0][1], "allow_neg_eigval", False) else 1.0)


def with_rule(parts: list[Part], edit: Callable[[Rule, Fault], Rule]) -> Callable[[Fault], Change]:
    def plant(fault: Fault) -> Change:
        def run(honest: Any, q: Any, k: Any, v: Any, *, g: Any, beta: Any, **options: Any) -> Any:
            rule = edit(Rule(q, k, v, g, beta), fault)
            if rule.recall:
                return token_by_token(rule, rule.recall)
            options["use_qk_l2norm_in_kernel"] = rule.has_unit_lengths
            return honest(rule.q, rule.k, rule.v, g=rule.log_decay, beta=rule.beta, **options)

        return together(wrapping(module, delta_rule_of(module), run) for module in at(parts, fault))

    return plant


def token_by_token(rule: Rule, recall: Callable[..., torch.Tensor]) -> tuple[torch.Tensor, torch.Tensor]:
    """The outputs, and the last state."""
    batch, tokens, heads, value_dim = rule.v.shape
    q, k = (unit(x).repeat_interleave(heads // x.shape[2], 2) for x in (rule.q, rule.k))
    decay = rule.log_decay.exp().reshape(batch, tokens, heads, -1, 1)
    state = rule.v.new_zeros(batch, heads, k.shape[-1], value_dim)
    outputs = []
    for token in range(tokens):
        decayed = state * decay[:, token]
        written = rule.beta[:, token, :, None] * (rule.v[:, token] - recall(state, decayed, k[:, token]))
        state = decayed + k[:, token, :, :, None] * written[:, :, None]
        outputs.append(read(state, q[:, token]))
    return torch.stack(outputs, 1) * k.shape[-1] ** -0.5, state


def unit(x: torch.Tensor) -> torch.Tensor:
    return x * torch.rsqrt(x.square().sum(-1, keepdim=True) + LENGTH_EPSILON)


def read(state: torch.Tensor, key: torch.Tensor) -> torch.Tensor:
    return (key[:, :, None] @ state)[:, :, 0]


def of_correction(parts: list[Part]) -> Iterator[Form]:
    yield Form(
        "delta.correction",
        "The delta rule adds each value to the state without taking off what it holds for that key",
        "the term `v - Sᵀk` in the state's update",
        with_rule(parts, lambda rule, _: replace(rule, recall=lambda *_: torch.zeros(()))),
        parts=parts,
    )
    yield Form(
        "delta.lengths",
        "The delta rule's queries and keys are not made unit length",
        "the L2 norm after the convolution, which some kernels apply only if they are told to",
        with_rule(parts, lambda rule, _: replace(rule, has_unit_lengths=False)),
    )

    def tiled(rule: Rule, _: Fault) -> Rule:
        sharing = rule.v.shape[2] // rule.k.shape[2]
        return replace(rule, q=rule.q.repeat(1, 1, sharing, 1), k=rule.k.repeat(1, 1, sharing, 1))

    if 1 < getattr(parts[0][1], "num_k_heads", 0) < getattr(parts[0][1], "num_v_heads", 0):
        yield Form(
            "delta.grouping",
            "The delta rule's key heads are tiled, where each should be repeated for adjacent value heads",
            "how key heads are matched with value heads, and whether a converter reordered the latter",
            with_rule(parts, tiled),
            parts=parts,
        )


def of_decay(parts: list[Part]) -> Iterator[Form]:
    look_at = "the factor `exp(-exp(A_log) · softplus(a + dt_bias))`, which comes before the correction"
    yield Form(
        "delta.decay/off",
        "The delta rule's state does not decay",
        look_at,
        with_rule(parts, lambda rule, _: replace(rule, log_decay=torch.zeros_like(rule.log_decay))),
        parts=parts,
    )
    yield Form(
        "delta.decay",
        "The delta rule's state decays {value} times as fast as it should",
        look_at,
        with_rule(parts, lambda rule, fault: replace(rule, log_decay=rule.log_decay * fault.value)),
        scale="ratio",
        expected=1.0,
        trials=[1.05],
        routine=True,
        parts=parts,
    )
    yield Form(
        "delta.decay/late",
        "The delta rule works out its correction before the state has decayed",
        look_at,
        with_rule(parts, lambda rule, _: replace(rule, recall=lambda state, _, key: read(state, key))),
        routine=True,
        parts=parts,
    )


def of_beta(parts: list[Part], largest: float) -> Iterator[Form]:
    look_at = "the sigmoid on `b`, and `linear_allow_neg_eigval`, which doubles it"
    yield Form(
        "delta.beta",
        "The delta rule's β behaves like {value} times a sigmoid; it should be {expected} times",
        look_at,
        with_rule(parts, lambda rule, fault: replace(rule, beta=rule.beta * (fault.value / largest))),
        scale="ratio",
        expected=largest,
        trials=[largest * 0.95, 2 / largest],
        routine=True,
        parts=parts,
    )
    yield Form(
        "delta.beta/raw",
        "The delta rule's β does not go through a sigmoid",
        look_at,
        with_rule(parts, lambda rule, _: replace(rule, beta=largest * (rule.beta / largest).logit(1e-7))),
    )
