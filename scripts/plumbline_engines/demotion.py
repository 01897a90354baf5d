"""Running an f32 model with its matmul inputs, or all of its activations, rounded to a narrow type."""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any

import torch
from torch.overrides import TorchFunctionMode

NARROW = {"f16": torch.float16, "bf16": torch.bfloat16}
# Which arguments of each product are its factors, by their places and by their names.
FACTORS = dict.fromkeys(("linear", "matmul", "__matmul__", "mm", "bmm", "_grouped_mm", "grouped_mm"), (0, 1))
FACTORS |= dict.fromkeys(("addmm", "baddbmm"), (1, 2))
NAMED = ("weight", "other", "mat1", "mat2", "batch1", "batch2")


@contextlib.contextmanager
def demoted(
    precision: str, activations_of: torch.nn.Module | None = None, grid: float = 1.0
) -> Iterator[None]:
    """Within this, both inputs of every matrix product are of `precision`. Accumulation stays in f32.

    Given a model, so are every product's result and every module's input and output. A `grid` between 1
    and 2 scales each value before it is rounded, and back after, which gives other errors of the same size.
    """
    with contextlib.ExitStack() as stack:
        if precision in NARROW:
            mode = stack.enter_context(_Demoted(NARROW[precision], grid, results=activations_of is not None))
            for module in activations_of.modules() if activations_of else ():
                stack.enter_context(module.register_forward_pre_hook(mode.narrow_inputs))
                stack.enter_context(module.register_forward_hook(mode.narrow_output))
        yield


class _Demoted(TorchFunctionMode):
    def __init__(self, dtype: torch.dtype, grid: float, results: bool) -> None:
        super().__init__()
        self.dtype = dtype
        self.grid = grid
        self.results = results

    def narrow(self, value: Any) -> Any:
        if not isinstance(value, torch.Tensor) or not value.is_floating_point():
            return value
        rounded = value.to(self.dtype).to(value.dtype)
        if self.grid == 1.0 or rounded.equal(value):
            return rounded
        # What the narrow type holds exactly, such as its own weights, has no error on any engine.
        shifted = (value / self.grid).to(self.dtype).to(value.dtype) * self.grid
        return torch.where(rounded == value, value, shifted)

    def narrow_inputs(self, _module: torch.nn.Module, inputs: Any) -> None:
        """In place: the residual stream between two modules of a layer is seen only as the second's input."""
        for value in inputs:
            if type(value) is torch.Tensor and value.is_floating_point() and value.is_contiguous():
                value.copy_(self.narrow(value))

    def narrow_output(self, _module: torch.nn.Module, _inputs: Any, output: Any) -> Any:
        return self.narrow(output)

    def __torch_function__(
        self, func: Callable[..., Any], _types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        factors, kwargs = FACTORS.get(func.__name__, ()), kwargs or {}
        by_place = [arg for place, arg in enumerate(args) if place in factors]
        # Some models get RoPE's angles as a product of a column and a row, which is no matmul.
        if not factors or (by_place and by_place[0].ndim == 3 and by_place[0].shape[-1] == 1):
            return func(*args, **kwargs)
        args = [self.narrow(arg) if place in factors else arg for place, arg in enumerate(args)]
        result = func(
            *args, **{key: self.narrow(arg) if key in NAMED else arg for key, arg in kwargs.items()}
        )
        return self.narrow(result) if self.results else result
