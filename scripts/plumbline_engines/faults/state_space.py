"""Faults in a selective scan, and in the gated norm after it."""

import functools
import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import torch
from torch.nn import functional

from .anatomy import Anatomy, Part, at
from .changes import Replacing, during, edited, setting, source_of, together, wrapping
from .form import Change, Fault, Form

# The functions that scan several tokens, each with its inputs' axis of tokens. The first has a decay for
# each head, and the second one for each channel. Both take `x`, the step, `A`, `B` and `C`.
SCANS = {"mamba2_chunk_scan": 1, "mamba_selective_scan": 2}
STEP = "the step `softplus(dt + dt_bias)`"


def forms(anatomy: Anatomy) -> Iterator[Form]:
    mixers = anatomy.find(scan_of)
    if not mixers:
        return
    yield from of_weights(mixers)
    yield from of_step(mixers)
    yield from of_selection(mixers)
    yield from of_state(mixers)
    if norms := [(layer, mixer.norm) for layer, mixer in mixers if has_gated_norm(mixer)]:
        yield from of_gated_norm(norms, getattr(mixers[0][1], "n_groups", 1))


def scan_of(module: torch.nn.Module) -> str:
    """The name of the function that a mixer scans with. For any other module it is empty."""
    if not (hasattr(module, "A_log") and hasattr(module, "D")):
        return ""
    return next((name for name in SCANS if hasattr(source_of(module), name)), "")


def has_gated_norm(mixer: torch.nn.Module) -> bool:
    return type(getattr(mixer, "norm", None)).__name__.endswith("Gated")


def of_weights(mixers: list[Part]) -> Iterator[Form]:
    def changed(name: str, edit: Callable[[torch.Tensor], torch.Tensor], fault: Fault) -> Change:
        return together(edited(mixer, name, edit) for mixer in at(mixers, fault))

    yield Form(
        "scan.skip",
        "The scan's output lacks the term `D · x`",
        "whether `D` is loaded, and passed to the kernel",
        functools.partial(changed, "D", torch.zeros_like),
        parts=mixers,
    )
    yield Form(
        "scan.decay",
        "The scan's state decays {value} times as fast as it should",
        "`A = -exp(A_log)`, and the base of the exponential in the decay",
        lambda fault: changed("A_log", lambda stored: stored + math.log(fault.value), fault),
        scale="ratio",
        expected=1.0,
        trials=[1.05],
        routine=True,
        parts=mixers,
    )
    yield Form(
        "scan.decay/converted twice",
        "The scan takes `-exp` of `A_log` twice",
        "whether a converter has already stored `A = -exp(A_log)`",
        functools.partial(changed, "A_log", lambda stored: -stored.exp()),
        parts=mixers,
    )


def of_step(mixers: list[Part]) -> Iterator[Form]:
    def without_bias(mixer: Any) -> Change:
        if hasattr(mixer, "dt_bias"):
            return edited(mixer, "dt_bias", torch.zeros_like)
        return edited(mixer.dt_proj, "bias", torch.zeros_like)

    def stepping(softplus: Callable[[torch.Tensor], torch.Tensor], fault: Fault) -> Change:
        return together(during(mixer, lambda: Replacing(softplus=softplus)) for mixer in at(mixers, fault))

    yield Form(
        "scan.step/bias",
        "The scan's step lacks its bias",
        f"{STEP}, whose bias some models keep in `dt_proj`",
        lambda fault: together(without_bias(mixer) for mixer in at(mixers, fault)),
        parts=mixers,
    )
    # A step below zero would make the state grow without bound, and leave no fingerprint.
    yield Form(
        "scan.step/softplus",
        "The scan's step is cut off at zero, and does not go through a softplus",
        f"{STEP}, whose softplus some kernels apply only if they are told to",
        functools.partial(stepping, torch.relu),
        parts=mixers,
    )
    yield Form(
        "scan.step/floor",
        "The scan's step is never less than {value}",
        "`time_step_limit`, and any default for it. `time_step_min` is only for initialisation",
        lambda fault: stepping(lambda raw: functional.softplus(raw).clamp(min=fault.value), fault),
        scale="ratio",
        trials=[0.1, 0.01, 0.001],
    )


def of_selection(mixers: list[Part]) -> Iterator[Form]:
    def selecting(edit: Callable[[int, Any, Any], tuple[Any, Any]], fault: Fault) -> Change:
        def scan(honest: Any, x: Any, step: Any, a: Any, b: Any, c: Any, **options: Any) -> Any:
            return honest(x, step, a, *edit(len(a), b, c), **options)

        return together(wrapping(mixer, scan_of(mixer), scan) for mixer in at(mixers, fault))

    yield Form(
        "scan.inputs",
        "The scan's `B` and `C` are swapped",
        "the order in which the projection's output is split",
        functools.partial(selecting, lambda _, b, c: (c, b)),
        parts=mixers,
    )

    def tiled(heads: int, b: torch.Tensor, c: torch.Tensor) -> tuple[Any, Any]:
        group_of_head = torch.arange(heads) % b.shape[2]
        return b[:, :, group_of_head], c[:, :, group_of_head]

    first = mixers[0][1]
    if 1 < getattr(first, "n_groups", 1) < getattr(first, "num_heads", 1):
        yield Form(
            "scan.grouping",
            "The scan's groups are tiled, where each should be repeated for neighbouring heads",
            "how each head finds its group's `B` and `C`",
            functools.partial(selecting, tiled),
            parts=mixers,
        )


def of_state(mixers: list[Part]) -> Iterator[Form]:
    def restarting(starts: Sequence[int]) -> Change:
        changes = []
        for _, mixer in mixers:
            name = scan_of(mixer)
            changes.append(wrapping(mixer, name, functools.partial(scan_in_pieces, starts, SCANS[name])))
        return together(changes)

    yield Form(
        "scan.state",
        "The scan's state starts from zeros at the first decoded token",
        "the state that a prompt leaves for decoding",
        lambda fault: restarting([fault.prompt_length]),
        is_in_decode=True,
    )
    yield Form(
        "prefill.chunks/scan",
        "The scan's state starts from zeros with each chunk of {value} prompt tokens",
        "whether a scan of several tokens is given the state before them",
        lambda fault: restarting(range(0, fault.prompt_length, int(fault.value))),
        scale="position",
    )


def scan_in_pieces(
    starts: Sequence[int], axis: int, scan: Any, x: Any, step: Any, a: Any, b: Any, c: Any, **options: Any
) -> Any:
    """The scan, from an empty state at each of `starts`."""
    tokens = x.shape[axis]
    edges = [0, *(start for start in starts if 0 < start < tokens), tokens]
    results = []
    for start, end in itertools.pairwise(edges):
        cut = functools.partial(torch.narrow, dim=axis, start=start, length=end - start)
        gate = {} if options.get("z") is None else {"z": cut(options["z"])}
        results.append(scan(cut(x), cut(step), a, cut(b), cut(c), **options | gate))
    if isinstance(results[0], torch.Tensor):
        return torch.cat(results, axis)
    outputs, states = zip(*results, strict=True)
    return torch.cat(outputs, axis), states[-1]


def of_gated_norm(norms: list[Part], groups: int) -> Iterator[Form]:
    is_norm_first = bool(getattr(norms[0][1], "norm_before_gate", False))

    def in_other_order(forward: Any, y: torch.Tensor, gate: torch.Tensor) -> Any:
        opening = functional.silu(gate)
        return forward(y * opening) if is_norm_first else forward(y) * opening

    def reordered(fault: Fault) -> Change:
        return together(
            setting(norm, "forward", functools.partial(in_other_order, norm.forward))
            for norm in at(norms, fault)
        )

    wrong, right = ("before", "after") if is_norm_first else ("after", "before")
    yield Form(
        "norm.gate",
        f"The scan's output is gated {wrong} its norm, and should be gated {right} it",
        "the order of the gate and the norm, and any default for `norm_before_gate`",
        reordered,
        parts=norms,
    )

    def ungrouped(norm: Any) -> Change:
        if hasattr(norm, "group_size"):
            return setting(norm, "group_size", len(norm.weight))
        return setting(norm, "n_groups", 1)

    if groups > 1 and any(hasattr(norms[0][1], name) for name in ("group_size", "n_groups")):
        yield Form(
            "norm.groups",
            f"The gated norm takes all channels together, and should take each of {groups} groups by itself",
            "the width over which that norm takes its mean square",
            lambda fault: together(ungrouped(norm) for norm in at(norms, fault)),
            routine=True,
            parts=norms,
        )
