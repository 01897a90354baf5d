"""What an engine rounds the two factors of each product with a weight to."""

import torch

from . import roundings
from .encoding import Encoding
from .numerics import Numerics
from .placement import ENCODINGS
from .roundings import LONG_BLOCK, SCALED, Rounding
from .stored import deferred


class Products:
    """A checkpoint that was made for these numerics says so for each matrix. For any other, every matrix
    is taken to be quantized but for those that engines leave alone."""

    def __init__(self, numerics: Numerics, model: torch.nn.Module) -> None:
        self.inputs = numerics.matmul_inputs
        self.activations = roundings.TYPES[numerics.activations]
        # ggml quantizes the head too.
        self.left_alone = routers(model) if self.inputs == "ggml" else head_and_routers(model)
        stored = {encoding.inputs for module in model.modules() for _, encoding in ENCODINGS.get(module, [])}
        if self.inputs == "ggml":
            self.follows_checkpoint = bool(stored) and stored.isdisjoint(SCALED)
        else:
            self.follows_checkpoint = self.inputs in SCALED and self.inputs in stored

    def rounding_of_matrix(self, module: torch.nn.Module, weight: torch.Tensor) -> Rounding:
        if self.inputs in roundings.TYPES:
            return roundings.TYPES[self.inputs]
        if self.inputs == "ggml":
            # ggml multiplies by the stored values, which are the ones that the oracle was given.
            return roundings.unrounded
        if self.follows_checkpoint:
            encoding = encoding_of(module, weight)
            return roundings.unrounded if encoding and encoding.inputs else self.activations
        if module in self.left_alone:
            return self.activations
        # In a floating-point format, one scale for the whole matrix gives errors of the same size.
        return roundings.unrounded if self.inputs == "fp8" and is_already_fp8(weight) else SCALED[self.inputs]

    def rounding_beside(
        self, module: torch.nn.Module | None, weight: torch.Tensor, is_transposed: bool
    ) -> Rounding:
        """For the input of a product that `module` makes with this weight."""
        if self.inputs in roundings.TYPES:
            return roundings.TYPES[self.inputs]
        if self.follows_checkpoint and module is not None and (encoding := encoding_of(module, weight)):
            if encoding.inputs is None:
                return self.activations
            if encoding.input_scale is None:
                return roundings.INPUTS[encoding.inputs]
            return roundings.with_stored_scale(encoding.inputs, encoding.input_scale)
        if module in self.left_alone:
            return self.activations
        return ggml_rounding_beside(weight, is_transposed) if self.inputs == "ggml" else SCALED[self.inputs]


def encoding_of(module: torch.nn.Module, weight: torch.Tensor) -> Encoding | None:
    """Experts are several matrices of one module. `weight` may be one expert's, and transposed."""
    sizes = sorted(weight.shape[-2:])
    return next((each for shape, each in ENCODINGS.get(module, []) if sorted(shape[-2:]) == sizes), None)


def routers(model: torch.nn.Module) -> set[torch.nn.Module]:
    """The modules that choose experts, and their parts. Engines do not quantize them."""
    found: set[torch.nn.Module] = set()
    for path, module in model.named_modules():
        if path.rpartition(".")[2] in ("gate", "router", "shared_expert_gate"):
            found.update(module.modules())
    return found


def head_and_routers(model: torch.nn.Module) -> set[torch.nn.Module]:
    """The modules that an engine with scaled inputs leaves in 16 bits."""
    head = model.get_output_embeddings() if hasattr(model, "get_output_embeddings") else None  # type: ignore[operator]
    return routers(model) | set(head.modules() if head is not None else ())


def is_already_fp8(weight: torch.Tensor) -> bool:
    """Goes by the start of a few rows, which has one scale whether that is by tensor, channel or block."""
    first = deferred(weight).read(slice(0, 1 if weight.ndim > 2 else 8))
    return roundings.is_scaled_e4m3(first.flatten(0, -2)[:8, :32])


def ggml_rounding_beside(weight: torch.Tensor, is_transposed: bool) -> Rounding:
    """What ggml rounds the input of a product with this weight to, if its type is not known.

    A K-quant takes Q8_K, and the older kinds take the shorter and finer blocks of Q8_0. The coarser is
    assumed unless the weight rules it out, by its width or by its values.
    """
    if weight.shape[-2 if is_transposed else -1] % LONG_BLOCK != 0:
        return roundings.q8_0
    matrix = weight if weight.ndim == 2 else weight[0]
    read = deferred(matrix).read
    corner = read(slice(LONG_BLOCK))[:, :4].T if is_transposed else read(slice(4))[:, :LONG_BLOCK]
    return roundings.q8_0 if roundings.is_in_short_blocks(corner) else roundings.q8_k
