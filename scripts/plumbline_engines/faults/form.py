"""What an entry of the catalogue is, and the fault that it gives with a value and a place."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import torch

from ..protocol import Json

Change = contextlib.AbstractContextManager[Any]


@dataclass(frozen=True)
class Fault:
    """One form, with its value and its place. Without a place it is everywhere."""

    form: str
    value: float = 0.0
    layer: int | None = None
    head: int | None = None
    tensor: str | None = None
    # The first of some neighbouring values of the flattened tensor, and their number.
    span: Sequence[int] | None = None
    # The tokens that the engine was given at once. It decoded the rest one by one.
    prompt_length: int = 0


@dataclass(frozen=True)
class Form:
    """One way to be wrong."""

    # Its id in reports. Where an id has several forms, a slash and a word follow it.
    name: str
    # What a report says of it, with `{value}` and `{expected}` filled in, and what to look at then.
    says: str
    look_at: str
    plant: Callable[[Fault], Change]
    # How its value is fitted: not at all, by ratios, by differences, or as the position where errors begin.
    scale: Literal["fixed", "ratio", "linear", "position"] = "fixed"
    # The value that changes nothing, if there is one.
    expected: float | None = None
    # Whether no value under zero has a meaning.
    is_never_negative: bool = False
    # The values to try first.
    trials: Sequence[float] = ()
    # Whether its first trial is tested in every run. The rest only explain a failure.
    routine: bool = False
    # Whether it changes only the tokens that are decoded one by one.
    is_in_decode: bool = False
    # Whether it changes nothing in the first few hundred positions.
    is_far_in: bool = False
    # Whether all that it changes is which experts a mixture chooses.
    is_in_the_choice: bool = False
    # A factor in the model that an honest engine may round, which looks like a little of this fault.
    constant: float | None = None
    # The modules that it changes, with their layers, if it can be in one layer alone.
    parts: Sequence[tuple[int, torch.nn.Module]] = field(default=(), repr=False)
    # Whether every run searches for it in single layers. A failing run does so for every form with parts.
    routine_in_layers: bool = False
    # If it has a meaning only in one place: such a place, to try it in.
    example: Json | None = None

    def listed(self) -> Json:
        """All that the judge must know of it."""
        names = ("name", "says", "look_at", "scale", "expected", "routine", "is_in_decode", "constant")
        listed = {name: getattr(self, name) for name in names}
        listed |= {"is_far_in": self.is_far_in, "is_never_negative": self.is_never_negative}
        return listed | {"trials": list(self.trials), "example": self.example}
