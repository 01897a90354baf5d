"""More faults in the manner of `planted_faults`: those of scans, their gated norms and short convolutions."""

import functools
import sys
from typing import Any
from unittest import mock

import torch
from torch.nn import functional

from .planted_faults import Site, Tensor, by_trait, part


def owners(site: Site, name: str) -> list[Any]:
    """The modules within the layers that have this attribute."""
    return [module for layer in site.layers() for module in layer.modules() if hasattr(module, name)]


def convolutions(site: Site) -> list[Any]:
    return [module for module in owners(site, "kernel_size") if isinstance(module, torch.nn.Conv1d)]


def convolvers(site: Site) -> list[Any]:
    return owners(site, "conv_kernel_size")


def no_skip(site: Site, _: str) -> None:
    """`no-skip`: `D` is not loaded."""
    for mixer in owners(site, "D"):
        mixer.D.zero_()


def scan_decay(site: Site, value: str) -> None:
    """`scan-decay=FACTOR` on `A`"""
    for mixer in owners(site, "A_log"):
        mixer.A_log.exp_().mul_(float(value)).log_()


def stored_a(site: Site, _: str) -> None:
    """`stored-a`: a converter has put `A` itself under the name `A_log`."""
    for mixer in owners(site, "A_log"):
        mixer.A_log.exp_().neg_()


def no_step_bias(site: Site, _: str) -> None:
    """`no-step-bias`"""
    for mixer in owners(site, "A_log"):
        (mixer.dt_proj.bias if hasattr(mixer, "dt_proj") else mixer.dt_bias).zero_()


def with_softplus(site: Site, flawed: Any) -> None:
    def forward(honest: Any, *args: Any, **options: Any) -> Any:
        with mock.patch.object(functional, "softplus", flawed):
            return honest(*args, **options)

    for mixer in owners(site, "A_log"):
        mixer.forward = functools.partial(forward, mixer.forward)


def no_softplus(site: Site, _: str) -> None:
    """`no-softplus`: the step is only held within its usual limits, of zero and infinity."""
    with_softplus(site, lambda raw: raw.clamp(0, torch.inf))


def least_step(site: Site, value: str) -> None:
    """`least-step=STEP`"""
    with_softplus(site, lambda raw: torch.logaddexp(raw, torch.zeros_like(raw)).clamp_min(float(value)))


def swap_b_and_c(site: Site, _: str) -> None:
    """`swap-b-and-c`, in a mixer that has them as the last rows of `x_proj`."""
    for mixer in owners(site, "x_proj"):
        rows = mixer.x_proj.weight[mixer.time_step_rank :]
        rows.copy_(rows.roll(mixer.ssm_state_size, 0))


def tile_groups(site: Site, _: str) -> None:
    """`tile-groups`: the heads take the groups in turn, and not in runs."""

    def scan(honest: Any, mixer: Any, x: Tensor, b: Tensor, c: Tensor, *args: Any, **options: Any) -> Any:
        times = mixer.num_heads // mixer.n_groups
        with mock.patch.object(mixer, "n_groups", mixer.num_heads):
            return honest(mixer, x, b.tile(times), c.tile(times), *args, **options)

    def forward(source: Any, honest: Any, *args: Any, **options: Any) -> Any:
        flawed = functools.partial(scan, source.mamba2_scan_forward)
        with mock.patch.object(source, "mamba2_scan_forward", flawed):
            return honest(*args, **options)

    for mixer in owners(site, "A_log"):
        mixer.forward = functools.partial(forward, sys.modules[mixer.__module__], mixer.forward)


def gate_after_norm(site: Site, _: str) -> None:
    """`gate-after-norm`, in a model that has it before."""

    def forward(norm: Any, y: Tensor, gate: Tensor) -> Tensor:
        groups = y.float().unflatten(-1, (-1, norm.group_size))
        unit = functional.rms_norm(groups, [norm.group_size], eps=norm.variance_epsilon)
        return (unit.flatten(-2) * norm.weight * gate * gate.sigmoid()).to(y.dtype)

    for norm in owners(site, "group_size"):
        norm.forward = functools.partial(forward, norm)


def gate_before_norm(site: Site, _: str) -> None:
    """`gate-before-norm`, in a model whose config has it after."""
    for norm in owners(site, "norm_before_gate"):
        norm.norm_before_gate = False


def norm_in_one_group(site: Site, _: str) -> None:
    """`norm-in-one-group`"""
    for mixer in owners(site, "A_log"):
        mixer.norm.group_size = mixer.intermediate_size


def no_channel_factors(site: Site, _: str) -> None:
    """`no-channel-factors`: `ssm_multipliers` is not read."""
    for mixer in owners(site, "mup_vector"):
        mixer.mup_vector.fill_(1)


def flip_kernel(site: Site, _: str) -> None:
    """`flip-kernel`: the convolution is a true one, and not a correlation."""
    for convolution in convolutions(site):
        convolution.weight.copy_(convolution.weight.flip(2))


def no_conv_bias(site: Site, _: str) -> None:
    """`no-conv-bias`"""
    for convolution in convolutions(site):
        convolution.bias = None


def emptying(modules: list[Any], getter: str, is_always: bool) -> None:
    """Empties one of each module's states in the cache after a prompt, or after every call."""

    def forward(module: Any, honest: Any, *args: Any, cache: Any, **options: Any) -> Any:
        state = functools.partial(getattr(cache, getter), module.layer_idx, state_idx=0)
        is_prompt = state() is None
        output = honest(*args, cache=cache, **options)
        if is_prompt or is_always:
            state().zero_()
        return output

    for module in modules:
        module.forward = functools.partial(forward, module, module.forward)


def lose_scan_state(site: Site, _: str) -> None:
    """`lose-scan-state`: a prompt does not hand its state on."""
    emptying(owners(site, "A_log"), "get_recurrent_state", is_always=False)


def lose_conv_state(site: Site, value: str) -> None:
    """`lose-conv-state` after the prompt, or `lose-conv-state=always`"""
    emptying(convolvers(site), "get_conv_state", is_always=value == "always")


def mix_in_chunks(site: Site, value: str) -> None:
    """`mix-in-chunks=TOKENS`: a mixer takes a prompt in chunks, through its cache.

    That is a fault only where transformers starts each scan from zeros, as it does with a decay by channel.
    """

    def forward(honest: Any, hidden_states: Tensor, **options: Any) -> Tensor:
        return torch.cat([honest(chunk, **options) for chunk in hidden_states.split(int(value), 1)], 1)

    for layer in site.layers():
        mixer = part(layer, "mixer", "mamba")
        mixer.forward = functools.partial(forward, mixer.forward)


def convolve_in_chunks(site: Site, value: str) -> None:
    """`convolve-in-chunks=TOKENS`: no chunk of a prompt gets the inputs that came before it."""

    def forward(module: Any, honest: Any, hidden_states: Tensor, cache: Any, **options: Any) -> Tensor:
        outputs: list[Tensor] = []
        for chunk in hidden_states.split(int(value), 1):
            if outputs:
                cache.get_conv_state(module.layer_idx, state_idx=0).zero_()
            outputs.append(honest(chunk, cache=cache, **options))
        return torch.cat(outputs, 1)

    for module in convolvers(site):
        module.forward = functools.partial(forward, module, module.forward)


STATE_SPACE_FAULTS = {
    **by_trait(no_skip, scan_decay, stored_a, no_step_bias, no_softplus, least_step),
    **by_trait(swap_b_and_c, tile_groups, lose_scan_state, mix_in_chunks, no_channel_factors),
    **by_trait(gate_after_norm, gate_before_norm, norm_in_one_group),
    **by_trait(flip_kernel, no_conv_bias, lose_conv_state, convolve_in_chunks),
}
