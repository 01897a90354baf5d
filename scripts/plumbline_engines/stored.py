"""Weights that stay as the checkpoint stores them, and are widened a few rows at a time as they are used."""

from collections.abc import Callable
from typing import Any

import torch
from torch.nn import functional
from torch.utils._pytree import tree_map_only

from .encoding import Encoding

# Gives these rows of a weight: a slice of them, or those with these indices.
ReadRows = Callable[[Any], torch.Tensor]

# The weights that are widened at once. They should still be in the CPU's cache when they are used.
BLOCK = 1 << 20
# What can be asked of a weight without reading it.
ABOUT = {"dim", "is_floating_point", "numel", "size", "__len__", "__hash__"}
PROPERTIES = [getattr(torch.Tensor, name) for name in ("device", "dtype", "ndim", "requires_grad", "shape")]


class Stored(torch.Tensor):
    """A tensor without values of its own. Any use but a product, a look-up or a cast reads it whole."""

    read: ReadRows
    # How a checkpoint stores it. None for one that was computed.
    encoding: Encoding | None = None

    def stored_as(self, encoding: Encoding | None) -> "Stored":
        self.encoding = encoding
        return self

    @staticmethod
    def of(shape: torch.Size, read: ReadRows, dtype: torch.dtype = torch.float32) -> "Stored":
        stored = placeholder(shape, dtype).as_subclass(Stored)
        stored.read = read
        return stored

    @classmethod
    def __torch_function__(
        cls, func: Callable[..., Any], _types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        kwargs = kwargs or {}
        if func.__name__ in ABOUT or any(getattr(func, "__self__", None) is each for each in PROPERTIES):
            with torch._C.DisableTorchFunctionSubclass():
                return func(*args, **kwargs)
        match func, args:
            case functional.linear, (x, Stored() as weight, *bias) if not kwargs:
                return linear(whole(x), weight, *whole(bias))
            case torch.bmm, (x, Stored() as stack) if not kwargs:
                return torch.stack([rows @ stack[index] for index, rows in enumerate(whole(x))])
            case functional.embedding, (ids, Stored() as table, *_) if kwargs.get("max_norm") is None:
                return table.read(ids.flatten()).reshape(*ids.shape, -1)
            case torch.Tensor.__getitem__, (Stored() as stack, index) if is_one_index(index):
                return stack.read(slice(int(index), int(index) + 1))[0]
            case torch.Tensor.to, (Stored() as weight, torch.dtype() as dtype) if not kwargs:
                return Stored.of(weight.shape, lambda rows: weight.read(rows).to(dtype), dtype)
        return func(*whole(args), **whole(kwargs))


def placeholder(shape: torch.Size, dtype: torch.dtype = torch.float32) -> torch.Tensor:
    """A tensor that takes no memory. Floats are all NaN, so no use of them goes unnoticed."""
    return torch.full((), torch.nan if dtype.is_floating_point else 0, dtype=dtype).expand(shape)


def deferred(weight: torch.Tensor) -> Stored:
    """The same weight, as one whose casts make no copy."""
    return weight if isinstance(weight, Stored) else Stored.of(weight.shape, weight.__getitem__, weight.dtype)


def whole(values: Any) -> Any:
    """`values`, with each stored weight in them read."""
    return tree_map_only(Stored, lambda weight: weight.read(slice(None)), values)


def linear(x: torch.Tensor, weight: Stored, bias: torch.Tensor | None = None) -> torch.Tensor:
    height, width = weight.shape
    step = max(1, BLOCK // width)
    y = x.new_empty(*x.shape[:-1], height)
    for start in range(0, height, step):
        rows = slice(start, start + step)
        y[..., rows] = functional.linear(x, weight.read(rows), None if bias is None else bias[rows])
    return y


def is_one_index(index: Any) -> bool:
    is_integer = isinstance(index, torch.Tensor) and index.ndim == 0 and index.dtype == torch.long
    return (is_integer or type(index) is int) and bool(index >= 0)
