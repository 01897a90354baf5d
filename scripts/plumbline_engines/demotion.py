"""Running an f32 model with its matmul inputs rounded to a narrow type."""

import contextlib
from collections.abc import Callable
from typing import Any

import torch
from torch.overrides import TorchFunctionMode

NARROW = {"f16": torch.float16, "bf16": torch.bfloat16}
# Which arguments of each product are its factors.
FACTORS = dict.fromkeys(("linear", "matmul", "__matmul__", "mm", "bmm", "_grouped_mm", "grouped_mm"), (0, 1))
FACTORS |= dict.fromkeys(("addmm", "baddbmm"), (1, 2))
NAMED = ("weight", "other", "mat1", "mat2", "batch1", "batch2")


def demoted(precision: str) -> contextlib.AbstractContextManager[Any]:
    """Within this, both inputs of every matrix product are of `precision`. Accumulation stays in f32."""
    return _Demoted(NARROW[precision]) if precision in NARROW else contextlib.nullcontext()


class _Demoted(TorchFunctionMode):
    def __init__(self, dtype: torch.dtype) -> None:
        super().__init__()
        self.dtype = dtype

    def __torch_function__(
        self, func: Callable[..., Any], _types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        factors, kwargs = FACTORS.get(func.__name__, ()), kwargs or {}
        by_place = [arg for place, arg in enumerate(args) if place in factors]
        # Some models get RoPE's angles as a product of a column and a row, which is no matmul.
        if not factors or (by_place and by_place[0].ndim == 3 and by_place[0].shape[-1] == 1):
            return func(*args, **kwargs)

        def narrow(factor: torch.Tensor) -> torch.Tensor:
            return factor.to(self.dtype).to(factor.dtype)

        args = [narrow(arg) if place in factors else arg for place, arg in enumerate(args)]
        return func(*args, **{key: narrow(arg) if key in NAMED else arg for key, arg in kwargs.items()})
