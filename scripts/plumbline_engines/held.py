"""How an engine holds a model's weights: which it rounds, and to what."""

import contextlib
from collections.abc import Iterator
from typing import Any

import torch
from torch.utils.weak import WeakIdKeyDictionary

from . import roundings
from .numerics import Numerics
from .products import Products
from .roundings import Rounding
from .stored import BLOCK, Stored, deferred

# For each matrix, the roundings that are known to leave it as it is, each with the matrix's version then.
_EXACT = WeakIdKeyDictionary()


@contextlib.contextmanager
def rounded_weights(numerics: Numerics, model: torch.nn.Module) -> Iterator[None]:
    """Within this, the weights are those that such an engine holds, and nothing else is rounded.

    Matrices are rounded as they are used, so this takes no memory for a second copy of them.
    """
    products = Products(numerics, model)
    with contextlib.ExitStack() as stack:
        for module in model.modules():
            table: dict[str, Any] = module._parameters
            for name, weight in table.items():
                if weight is None or not weight.is_floating_point():
                    continue
                rounding = roundings.TYPES[numerics.activations]
                if is_multiplied(module, name):
                    rounding = products.rounding_of_matrix(module, weight)
                if rounding is not roundings.unrounded:
                    stack.callback(table.__setitem__, name, weight)
                    table[name] = rounded(weight, rounding)
        yield


def is_multiplied(owner: torch.nn.Module, name: str) -> bool:
    """Whether this parameter is a factor of a matrix product. Tables and some others have rows too."""
    if isinstance(owner, (torch.nn.Embedding, torch.nn.Conv1d)) or "Norm" in type(owner).__name__:
        return False
    return bool(getattr(owner, name).ndim > 1) and not name.endswith(("bias", "A_log"))


def rounded(weight: torch.Tensor, rounding: Rounding) -> torch.Tensor:
    if weight.ndim < 2:
        return rounding(weight)
    if is_known_exact(weight, rounding):
        return weight
    read = deferred(weight).read
    return Stored.of(weight.shape, lambda rows: rounding(read(rows)), weight.dtype)


def is_known_exact(weight: torch.Tensor, rounding: Rounding) -> bool:
    """Whether rounding changes nothing. For a stored weight, finding out would cost all that it saves."""
    if isinstance(weight, Stored) or weight.is_inference():
        return False
    versions = _EXACT.setdefault(weight, {})
    if versions.get(rounding) != weight._version:
        blocks = weight.split(max(1, BLOCK // weight.shape[1:].numel()))
        if not all(rounding(block).equal(block) for block in blocks):
            return False
        versions[rounding] = weight._version
    return True
