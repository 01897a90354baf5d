"""A model's weights, rounded as an engine holds them."""

import contextlib
from collections.abc import Iterator
from typing import Any

import torch
from torch.utils.weak import WeakIdKeyDictionary

from . import roundings
from .numerics import Numerics
from .roundings import Rounding
from .stored import BLOCK, Stored, deferred

# For each matrix, the roundings that are known to leave it as it is, each with the matrix's version then.
_EXACT = WeakIdKeyDictionary()


@contextlib.contextmanager
def rounded_weights(numerics: Numerics, model: torch.nn.Module) -> Iterator[None]:
    """Within this, the weights are those that such an engine holds, and nothing else is rounded.

    Matrices are rounded as they are used, so this takes no memory for a second copy of them.
    """
    unquantized = head_and_routers(model)
    with contextlib.ExitStack() as stack:
        for module in model.modules():
            table: dict[str, Any] = module._parameters
            for name, weight in table.items():
                if weight is None or not weight.is_floating_point():
                    continue
                rounding = rounding_of(weight, module, numerics, module in unquantized)
                if rounding is not roundings.unrounded:
                    stack.callback(table.__setitem__, name, weight)
                    table[name] = rounded(weight, rounding)
        yield


def routers(model: torch.nn.Module) -> set[torch.nn.Module]:
    """The modules that choose experts, and their parts. Engines do not quantize them."""
    found: set[torch.nn.Module] = set()
    for path, module in model.named_modules():
        if path.rpartition(".")[2] in ("gate", "router", "shared_expert_gate"):
            found.update(module.modules())
    return found


def head_and_routers(model: torch.nn.Module) -> set[torch.nn.Module]:
    """The modules that an fp8 engine leaves in bf16."""
    head = model.get_output_embeddings() if hasattr(model, "get_output_embeddings") else None  # type: ignore[operator]
    return routers(model) | set(head.modules() if head is not None else ())


def rounding_of(
    weight: torch.Tensor, owner: torch.nn.Module, numerics: Numerics, is_unquantized: bool
) -> Rounding:
    is_multiplied = weight.ndim > 1 and not isinstance(owner, (torch.nn.Embedding, torch.nn.Conv1d))
    if not is_multiplied:
        return roundings.TYPES[numerics.activations]
    match numerics.matmul_inputs:
        case "ggml":
            # ggml multiplies by the stored values, which are the ones that the oracle was given.
            return roundings.unrounded
        case "fp8" if is_unquantized:
            return roundings.TYPES[numerics.activations]
        case "fp8":
            # In a floating-point format, one scale for the whole matrix gives errors of the same size.
            return roundings.unrounded if is_already_fp8(weight) else roundings.scaled_e4m3
    return roundings.TYPES[numerics.matmul_inputs]


def is_already_fp8(weight: torch.Tensor) -> bool:
    """Goes by the start of a few rows, which has one scale whether that is by tensor, channel or block."""
    first = deferred(weight).read(slice(0, 1 if weight.ndim > 2 else 8))
    return roundings.is_scaled_e4m3(first.flatten(0, -2)[:8, :32])


def rounded(weight: torch.Tensor, rounding: Rounding) -> torch.Tensor:
    if weight.ndim < 2:
        return rounding(weight)
    if is_known_exact(weight, rounding):
        return weight
    read = deferred(weight).read
    return Stored.of(weight.shape, lambda rows: rounding(read(rows)), weight.dtype)


def is_known_exact(weight: torch.Tensor, rounding: Rounding) -> bool:
    """Whether rounding changes nothing. Finding that out for a stored weight would cost as much as it saves."""
    if isinstance(weight, Stored) or weight.is_inference():
        return False
    versions = _EXACT.setdefault(weight, {})
    if versions.get(rounding) != weight._version:
        blocks = weight.split(max(1, BLOCK // weight.shape[1:].numel()))
        if not all(rounding(block).equal(block) for block in blocks):
            return False
        versions[rounding] = weight._version
    return True
