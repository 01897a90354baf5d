"""How an engine holds a model's weights: which it rounds, and to what."""

import contextlib
from collections.abc import Iterator
from typing import Any

import torch
from torch.utils.weak import WeakIdKeyDictionary

from . import roundings
from .numerics import Numerics
from .roundings import LONG_BLOCK, Rounding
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
                rounding = roundings.TYPES[numerics.activations]
                if is_multiplied(module, name):
                    rounding = rounding_of_matrix(weight, numerics, module in unquantized)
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


def is_multiplied(owner: torch.nn.Module, name: str) -> bool:
    """Whether this parameter is a factor of a matrix product. Tables and some others have rows too."""
    if isinstance(owner, (torch.nn.Embedding, torch.nn.Conv1d)) or "Norm" in type(owner).__name__:
        return False
    return bool(getattr(owner, name).ndim > 1) and not name.endswith(("bias", "A_log"))


def rounding_of_matrix(weight: torch.Tensor, numerics: Numerics, is_unquantized: bool) -> Rounding:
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


def ggml_rounding_beside(weight: torch.Tensor, is_transposed: bool) -> Rounding:
    """What ggml rounds the input of a product with this weight to.

    A K-quant takes Q8_K, and the older kinds take the shorter and finer blocks of Q8_0. The coarser is
    assumed unless the weight rules it out, by its width or by its values.
    """
    if weight.shape[-2 if is_transposed else -1] % LONG_BLOCK != 0:
        return roundings.q8_0
    matrix = weight if weight.ndim == 2 else weight[0]
    read = deferred(matrix).read
    corner = read(slice(LONG_BLOCK))[:, :4].T if is_transposed else read(slice(4))[:, :LONG_BLOCK]
    return roundings.q8_0 if roundings.is_in_short_blocks(corner) else roundings.q8_k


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
