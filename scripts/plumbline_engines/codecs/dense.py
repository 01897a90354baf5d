"""A tensor that is stored as it is."""

import torch

from .. import grids
from ..encoding import Encoding
from ..stored import Stored

FLOAT_NAMES = {torch.float32: "f32", torch.float16: "f16", torch.bfloat16: "bf16"}


def dense(tensor: torch.Tensor) -> Stored:
    # Always a copy: the last bits of a product depend on its operands' alignment, and a file's is arbitrary.
    dtype = torch.float32 if tensor.is_floating_point() else tensor.dtype
    weight = Stored.of(
        tensor.shape, lambda rows: tensor[rows if tensor.ndim else ()].to(dtype, copy=True), dtype
    )
    name = FLOAT_NAMES.get(tensor.dtype, str(tensor.dtype).removeprefix("torch."))
    return weight.stored_as(Encoding(name, grids.of_type(tensor.dtype)))
