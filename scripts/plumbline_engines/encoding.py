"""What the rest of the oracle may know of how a weight is stored. Only a codec knows more."""

from collections.abc import Callable
from dataclasses import dataclass

import torch

# Rounds rows of f32 values, and returns them in f32.
Nearest = Callable[[torch.Tensor], torch.Tensor]


@dataclass(frozen=True)
class Encoding:
    """How one weight is stored."""

    # For a report, such as `bf16` or `Q4_K`.
    name: str
    # Plain rounding to a grid as coarse as the format's. An honest quantizer errs about as much, or less.
    nearest: Nearest
    # Whether tools that write this format may move weights on purpose, to keep each layer's output.
    may_be_calibrated: bool = False
    # What the format's engines round the input of a product with it to: a key of `roundings.INPUTS`.
    inputs: str | None = None
    # The scale that those inputs are divided by, if it is stored and not found anew for each token.
    input_scale: float | None = None
    # Whether the quantizer gave up some of a group's columns for those that an importance matrix favours.
    is_weighted: bool = False
