"""Runs an f32 model with the roundings of an honest engine. Products accumulate in f32."""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any
from unittest import mock

import torch
import transformers
from torch.overrides import TorchFunctionMode
from torch.utils.weak import WeakIdKeyDictionary

from . import roundings
from .faults.anatomy import frequency_buffers
from .held import rounded_weights
from .numerics import Numerics
from .products import Products, routers
from .roundings import Rounding
from .stored import Stored

__all__ = ["demoted", "rounded_weights"]

# Where each product's two factors are among its arguments. Some may be given by name instead.
FACTORS = dict.fromkeys(("linear", "matmul", "__matmul__", "mm", "bmm", "_grouped_mm", "grouped_mm"), (0, 1))
FACTORS |= dict.fromkeys(("addmm", "baddbmm"), (1, 2))
FIRST_NAMES = ("mat1", "batch1")
SECOND_NAMES = ("weight", "other", "mat2", "batch2")


@contextlib.contextmanager
def demoted(numerics: Numerics, model: torch.nn.Module, grid: float = 1.0) -> Iterator[None]:
    """Within this, `model` rounds as an engine with these numerics does.

    A `grid` between 1 and 2 gives other errors of the same size. It leaves the weights' errors as they
    are, since every engine has the same ones.
    """
    with contextlib.ExitStack() as stack:
        if numerics.matmul_inputs != "f32":
            stack.enter_context(rounded_weights(numerics, model))
            engine = _Engine(numerics, model, grid)
            for hook in engine.hooks():
                stack.enter_context(hook)
            stack.enter_context(engine)
        if numerics.kv:
            stack.enter_context(rounded_cache(roundings.CACHES[numerics.kv], model, grid))
        yield


@contextlib.contextmanager
def rounded_cache(rounding: Rounding, model: torch.nn.Module, grid: float) -> Iterator[None]:
    """Rounds keys and values on their way into the cache. Attention reads even the newest from there."""
    update = transformers.Cache.update

    def rounded_update(cache: Any, key_states: Any, value_states: Any, *args: Any, **kwargs: Any) -> Any:
        return update(cache, rounding(key_states, grid), rounding(value_states, grid), *args, **kwargs)

    def with_cache(_module: torch.nn.Module, args: Any, kwargs: Any) -> Any:
        return args, kwargs | {"use_cache": True}

    with (
        mock.patch.object(transformers.Cache, "update", rounded_update),
        model.register_forward_pre_hook(with_cache, with_kwargs=True),
    ):
        yield


class _Engine(TorchFunctionMode):
    """Rounds the inputs of products, and activations if they are narrow. The weights come rounded."""

    def __init__(self, numerics: Numerics, model: torch.nn.Module, grid: float) -> None:
        super().__init__()
        self.numerics = numerics
        self.model = model
        self.grid = grid
        self.activations = roundings.TYPES[numerics.activations]
        self.products = Products(numerics, model)
        self.routers = routers(model)
        self.weight_storages = {storage_of(weight) for weight in model.parameters()}
        # The modules that are running, the innermost last.
        self.running: list[torch.nn.Module] = []
        # The activations that have been rounded, each with its version then. Most are met several times.
        self.rounded = WeakIdKeyDictionary()

    def hooks(self) -> Iterator[Any]:
        for module in self.model.modules():
            yield module.register_forward_pre_hook(self.before)
            yield module.register_forward_hook(self.after, always_call=True)

    def before(self, module: torch.nn.Module, inputs: Any) -> None:
        self.running.append(module)
        if not self.numerics.narrows_activations:
            return
        # In place: the residual stream between two modules of a layer is seen only as the second's input.
        for value in inputs:
            is_plain = type(value) is torch.Tensor and value.is_floating_point() and value.is_contiguous()
            if is_plain and not self.is_rounded(value):
                value.copy_(self.narrow(value))
                self.note_rounded(value)

    def after(self, module: torch.nn.Module, _inputs: Any, output: Any) -> Any:
        del self.running[-1:]
        if self.numerics.narrows_activations and isinstance(output, tuple) and frequency_buffers(module):
            # RoPE's sines and cosines depend on no activation, so every engine rounds them alike.
            return tuple(self.activations(table, 1.0) for table in output)
        return self.narrow(output)

    def narrow(self, value: Any) -> Any:
        """`value`, as an activation is kept."""
        is_float = isinstance(value, torch.Tensor) and value.is_floating_point()
        if not self.numerics.narrows_activations or not is_float or self.is_rounded(value):
            return value
        value = self.activations(value, self.grid)
        self.note_rounded(value)
        return value

    def note_rounded(self, value: torch.Tensor) -> None:
        # A tensor made in inference mode has no version, so a change to it could not be seen.
        if not value.is_inference():
            self.rounded[value] = value._version

    def is_rounded(self, value: torch.Tensor) -> bool:
        return value in self.rounded and self.rounded[value] == value._version

    def __torch_function__(
        self, func: Callable[..., Any], _types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        if func.__name__ in FACTORS:
            return self.product(func, args, kwargs or {})
        if func.__name__ == "softplus":
            # A scan's step is about the exponential of a sum with a large bias, so the sum's rounding counts.
            args = [self.narrow(value) for value in args]
        result = func(*args, **(kwargs or {}))
        # Near 1, rounding a sigmoid moves it far more than its input's noise does, and that decides a choice.
        is_a_score = func.__name__ == "sigmoid" and not self.routers.isdisjoint(self.running[-1:])
        return self.narrow(result) if is_a_score else result

    def product(self, func: Callable[..., Any], args: Any, kwargs: dict[str, Any]) -> Any:
        given: dict[int | str, Any] = dict([*enumerate(args), *kwargs.items()])
        first_place, second_place = FACTORS[func.__name__]
        first = next(key for key in (first_place, *FIRST_NAMES, "input") if key in given)
        second = next(key for key in (second_place, *SECOND_NAMES) if key in given)
        # Some models get RoPE's angles as a product of a column and a row, which is no matmul.
        if given[first].ndim == 3 and given[first].shape[-1] == 1:
            return func(*args, **kwargs)

        if self.is_weight(given[second]):
            module = self.running[-1] if self.running else None
            rounding = self.products.rounding_beside(module, given[second], func.__name__ != "linear")
            given[first] = self.apply(rounding, given[first])
        else:
            given[first] = self.apply(self.rounding_in_attention(given[first]), given[first])
            given[second] = self.apply(self.rounding_in_attention(), given[second])
        rounded_args = [given[place] for place in range(len(args))]
        return self.narrow(func(*rounded_args, **{name: given[name] for name in kwargs}))

    def apply(self, rounding: Rounding, value: torch.Tensor) -> torch.Tensor:
        rounded: torch.Tensor = (
            self.narrow(value) if rounding is self.activations else rounding(value, self.grid)
        )
        return rounded

    def is_weight(self, factor: torch.Tensor) -> bool:
        """Attention's factors have an axis of heads. One without is a weight, or was read from one."""
        return isinstance(factor, Stored) or factor.ndim < 3 or storage_of(factor) in self.weight_storages

    def rounding_in_attention(self, first_factor: torch.Tensor | None = None) -> Rounding:
        """For an input of a product of two activations. The first is the queries or the probabilities."""
        match self.numerics.matmul_inputs:
            case "ggml" if self.numerics.kv and first_factor is not None and first_factor.min() < 0:
                # ggml gives the queries the type of the cached keys.
                return roundings.CACHES[self.numerics.kv]
            case "ggml":
                return roundings.f16
            case "fp8" | "int8" | "fp4":
                return self.activations
        return roundings.TYPES[self.numerics.matmul_inputs]


def storage_of(tensor: torch.Tensor) -> int | None:
    """The same for a tensor and its views. A stored weight has none."""
    return None if isinstance(tensor, Stored) else tensor.untyped_storage().data_ptr()
