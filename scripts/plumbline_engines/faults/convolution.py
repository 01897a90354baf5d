"""Faults in a short convolution over time, as scans and delta rules have before them."""

import functools
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import torch

from .anatomy import Anatomy, Part, at
from .changes import edited, source_of, together, wrapping
from .form import Change, Fault, Form

# The function that convolves several tokens, which are the last axis of its input.
CONVOLVE = "causal_conv1d_fn"
HISTORY = "the last inputs, which the convolution keeps from one call for the next"


def forms(anatomy: Anatomy) -> Iterator[Form]:
    if owners := anatomy.find(convolutions_of):
        yield from of_weights(owners)
        yield from of_history(owners)


def convolutions_of(module: torch.nn.Module) -> list[torch.nn.Conv1d]:
    """Those of its children that see more than one token."""
    if not hasattr(source_of(module), CONVOLVE):
        return []
    return [
        each for each in module.children() if isinstance(each, torch.nn.Conv1d) and each.kernel_size[0] > 1
    ]


def of_weights(owners: list[Part]) -> Iterator[Form]:
    def changed(name: str, edit: Callable[[torch.Tensor], torch.Tensor], fault: Fault) -> Change:
        return together(
            edited(each, name, edit) for own in at(owners, fault) for each in convolutions_of(own)
        )

    yield Form(
        "conv.order",
        "The short convolution's weights are in reverse order",
        "which end of the kernel meets the newest token: it is the last",
        functools.partial(changed, "weight", lambda weight: weight.flip(-1)),
        parts=owners,
    )
    if all(each.bias is not None for _, owner in owners for each in convolutions_of(owner)):
        yield Form(
            "conv.bias",
            "The short convolution's bias is left out",
            "`use_conv_bias`, `mamba_conv_bias` or `conv_bias`, and whether the bias is loaded",
            functools.partial(changed, "bias", torch.zeros_like),
            parts=owners,
        )


def of_history(owners: list[Part]) -> Iterator[Form]:
    def restarting(starts: Callable[[int], Sequence[int]]) -> Change:
        """`starts` gives, for a number of tokens, the positions at which the history is lost."""

        def in_pieces(convolve: Any, inputs: torch.Tensor, *args: Any, **options: Any) -> torch.Tensor:
            pieces = inputs.tensor_split(list(starts(inputs.shape[-1])), -1)
            return torch.cat([convolve(piece, *args, **options) for piece in pieces if piece.numel()], -1)

        return together(wrapping(owner, CONVOLVE, in_pieces) for _, owner in owners)

    yield Form(
        "conv.history",
        "The short convolution starts from zeros at the first decoded token",
        HISTORY,
        lambda fault: restarting(lambda _: [fault.prompt_length]),
        is_in_decode=True,
    )
    yield Form(
        "conv.history/every step",
        "The short convolution starts from zeros at each decoded token",
        HISTORY,
        lambda fault: restarting(lambda tokens: range(fault.prompt_length, tokens)),
        is_in_decode=True,
    )
    yield Form(
        "prefill.chunks/convolution",
        "The short convolution starts from zeros with each chunk of {value} prompt tokens",
        HISTORY,
        lambda fault: restarting(lambda _: range(0, fault.prompt_length, int(fault.value))),
        scale="position",
    )
