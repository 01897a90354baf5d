"""Faults in the values of a matrix, as a loader or a dequantizer makes them."""

import functools
from collections.abc import Callable, Iterator

import torch

from .anatomy import Anatomy
from .changes import edited
from .form import Change, Fault, Form

SCALED = "weights.values"
SPAN_SCALED = "weights.values/span"
# The number of neighbouring weights that most formats give one scale.
GROUP = 32
LOADING = "how that tensor is converted, loaded and dequantized"


def reversed_in(count: int, weight: torch.Tensor) -> torch.Tensor:
    return weight.reshape(-1, count).flip(-1).reshape(weight.shape)


def a_step_up(weight: torch.Tensor) -> torch.Tensor:
    """Each value raised by one step of a 4-bit code of its group."""
    groups = weight.reshape(-1, GROUP)
    step = (groups.amax(-1, keepdim=True) - groups.amin(-1, keepdim=True)) / 15
    return (groups + step).reshape(weight.shape)


def with_first_scales(weight: torch.Tensor) -> torch.Tensor:
    """Each second group with the range of the group before it, as if groups were twice as long."""
    pairs = weight.reshape(-1, 2, GROUP)
    ranges = pairs.abs().amax(-1, keepdim=True).clamp_min(1e-30)
    return (pairs / ranges * ranges[:, :1]).reshape(weight.shape)


# Ways to misread a whole tensor, each with what a report says of it.
MISREADINGS: dict[str, tuple[str, Callable[[torch.Tensor], torch.Tensor]]] = {
    "weights.values/nibbles": (
        "Neighbouring weights are swapped, as when a byte's two nibbles are",
        functools.partial(reversed_in, 2),
    ),
    "weights.values/words": (
        "Each 8 weights are reversed, as when a word is unpacked from the wrong end",
        functools.partial(reversed_in, 8),
    ),
    "weights.values/zero point": (
        "The weights are a 4-bit step too high, as with a wrong zero point",
        a_step_up,
    ),
    "weights.values/group size": ("Groups of weights have their neighbours' scales", with_first_scales),
}


def can_be_misread(weight: torch.Tensor) -> bool:
    return weight.numel() % (2 * GROUP) == 0


def forms(anatomy: Anatomy) -> Iterator[Form]:
    products = anatomy.products
    if not products:
        return
    example = list(products)[len(products) // 2]
    place = {"layer": products[example][0], "tensor": example}

    def misread(edit: Callable[[torch.Tensor], torch.Tensor], fault: Fault) -> Change:
        return edited(products[fault.tensor or ""][1], "weight", edit)

    def span_scaled(fault: Fault) -> Change:
        def scale(weight: torch.Tensor) -> torch.Tensor:
            first, count = fault.span or (0, weight.numel())
            values = weight.flatten().clone()
            values[first : first + count] *= fault.value
            return values.view(weight.shape)

        return misread(scale, fault)

    yield Form(
        SPAN_SCALED,
        "Some weights behave like {value} times their values",
        LOADING,
        span_scaled,
        scale="linear",
        expected=1.0,
        trials=[0.0],
        example=place | {"span": [0, GROUP]},
    )
    yield Form(
        SCALED,
        "A tensor behaves like {value} times its values",
        LOADING,
        span_scaled,
        scale="linear",
        expected=1.0,
        trials=[0.9],
        example=place,
    )
    if can_be_misread(products[example][1].weight):
        for name, (says, edit) in MISREADINGS.items():
            yield Form(name, says, LOADING, functools.partial(misread, edit), example=place)
