"""More faults in the manner of `planted_faults`: those of delta layers, and of the attention beside them."""

import functools
import sys
from collections.abc import Callable
from typing import Any
from unittest import mock

import torch

from .planted_faults import Site, by_trait, part

Tensor = torch.Tensor

# transformers' functions for a prompt and for a step.
KERNELS = (
    "torch_chunk_gated_delta_rule",
    "torch_recurrent_gated_delta_rule",
    "chunk_kimi_delta_attention",
    "recurrent_kimi_delta_attention",
)


def mixers(site: Site) -> list[Any]:
    return [child for layer in site.layers() for child in layer.children() if hasattr(child, "conv1d")]


def replace_functions(site: Site, names: tuple[str, ...], flawed: Callable[..., Any]) -> None:
    """While a mixer runs, each of these functions of its file is `flawed(the function, its arguments)`."""

    def forward(source: Any, honest: Any, *args: Any, **kwargs: Any) -> Any:
        found = [name for name in names if hasattr(source, name)]
        patches: Any = {name: functools.partial(flawed, getattr(source, name)) for name in found}
        with mock.patch.multiple(source, **patches):
            return honest(*args, **kwargs)

    for mixer in mixers(site):
        mixer.forward = functools.partial(forward, sys.modules[mixer.__module__], mixer.forward)


def no_correction(site: Site, _: str) -> None:
    """`no-correction`: with a tiny β and huge values, only what is taken off the values vanishes."""

    def flawed(kernel: Any, q: Tensor, k: Tensor, v: Tensor, beta: Tensor, **rest: Any) -> Any:
        return kernel(q, k, v.float() * 2**30, beta=beta.float() / 2**30, **rest)

    replace_functions(site, KERNELS, flawed)


def raw_lengths(site: Site, _: str) -> None:
    """`raw-lengths`: queries and keys keep their lengths."""
    replace_functions(site, ("l2norm",), lambda _l2norm, x, **_: x)


def tile_key_heads(site: Site, _: str) -> None:
    """`tile-key-heads`: the value heads take the key heads in turn, and not in runs."""

    def flawed(kernel: Any, q: Tensor, k: Tensor, v: Tensor, **rest: Any) -> Any:
        turns = torch.arange(v.shape[2]) % k.shape[2]
        return kernel(q[:, :, turns], k[:, :, turns], v, **rest)

    replace_functions(site, KERNELS, flawed)


def decay_rate(site: Site, value: str) -> None:
    """`decay-rate=FACTOR`. With 0 the state does not decay."""
    for mixer in mixers(site):
        getattr(mixer, "forget_gate", mixer).A_log += torch.tensor(float(value)).log()


def late_decay(site: Site, _: str) -> None:
    """`late-decay`: a token's correction is worked out first, and the state decays after that."""

    def flawed(_kernel: Any, q: Tensor, k: Tensor, v: Tensor, g: Tensor, beta: Tensor, **rest: Any) -> Any:
        shared = torch.arange(v.shape[2]) * k.shape[2] // v.shape[2]
        q, k = (torch.nn.functional.normalize(x.float(), dim=-1)[:, :, shared] for x in (q, k))
        state = rest["initial_state"]
        if state is None:
            state = torch.zeros(len(k), *k.shape[2:], v.shape[-1])
        output = torch.empty_like(v)
        for t in range(v.shape[1]):
            error = v[:, t] - torch.einsum("bhk,bhkv->bhv", k[:, t], state)
            update = torch.einsum("bh,bhk,bhv->bhkv", beta[:, t].float(), k[:, t], error)
            state = torch.atleast_3d(g[:, t]).exp()[..., None] * state + update
            output[:, t] = torch.einsum("bhk,bhkv->bhv", q[:, t], state) / k.shape[-1] ** 0.5
        return output, state

    replace_functions(site, KERNELS, flawed)


def plain_beta(site: Site, _: str) -> None:
    """`plain-beta`: β is not doubled."""
    for mixer in mixers(site):
        mixer.allow_neg_eigval = False


def raw_beta(site: Site, _: str) -> None:
    """`raw-beta`: β is the projection `in_proj_b` itself."""
    projected: list[Tensor] = []
    for mixer in mixers(site):
        mixer.in_proj_b.register_forward_hook(lambda _module, _inputs, b: projected.append(b))

    def flawed(kernel: Any, *args: Any, **rest: Any) -> Any:
        return kernel(*args, **rest | {"beta": projected.pop()})

    replace_functions(site, KERNELS, flawed)


def replace_gated_norms(site: Site, flawed: Callable[[Any, Tensor, Tensor], Tensor]) -> None:
    for mixer in mixers(site):
        norm = part(mixer, "norm", "o_norm")
        norm.forward = functools.partial(flawed, norm)


def rms_norm(norm: Any, x: Tensor) -> Tensor:
    return torch.nn.functional.rms_norm(x, x.shape[-1:], norm.weight, norm.variance_epsilon)


def delta_gate(site: Site, value: str) -> None:
    """`delta-gate=FUNCTION`: the gate on the output goes through that function of torch's."""
    function = getattr(torch.nn.functional, value)
    replace_gated_norms(site, lambda norm, x, gate: rms_norm(norm, x) * function(gate))


def gate_first(site: Site, _: str) -> None:
    """`gate-first`: the output is gated with SiLU, and normed after that."""
    replace_gated_norms(site, lambda norm, x, gate: rms_norm(norm, x * gate * gate.sigmoid()))


def no_output_gate(site: Site, _: str) -> None:
    """`no-output-gate`: each gate is held at a half, and `o_proj` makes up for that."""
    for attention in [layer.self_attn for layer in site.layers() if hasattr(layer, "self_attn")]:
        for parameter in attention.q_proj.parameters():
            parameter.unflatten(0, (-1, 2, attention.head_dim))[:, 1] = 0
        attention.o_proj.weight *= 2


RECURRENCE_FAULTS = {
    **by_trait(no_correction, raw_lengths, tile_key_heads, decay_rate, late_decay),
    **by_trait(plain_beta, raw_beta),
    **by_trait(delta_gate, gate_first, no_output_gate),
}
