"""Ways to change a torch model for the length of a `with` block."""

import contextlib
import inspect
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import torch
from torch.overrides import TorchFunctionMode

from ..stored import whole
from .form import Change


@contextlib.contextmanager
def together(changes: Iterable[Change]) -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        for change in changes:
            stack.enter_context(change)
        yield


@contextlib.contextmanager
def setting(owner: Any, name: str, value: Any) -> Iterator[None]:
    before = getattr(owner, name)
    is_of_its_class = inspect.ismethod(before) and name not in vars(owner)
    setattr(owner, name, value)
    try:
        yield
    finally:
        # A module that held its own method would be a cycle, and keep the model in memory after its task.
        if is_of_its_class:
            delattr(owner, name)
        else:
            setattr(owner, name, before)


@contextlib.contextmanager
def holding(module: torch.nn.Module, name: str, tensor: torch.Tensor) -> Iterator[None]:
    """Gives a module another parameter or buffer. The one that it had is never written to."""
    table: dict[str, Any] = module._parameters if name in module._parameters else module._buffers
    before = table[name]
    table[name] = tensor
    try:
        yield
    finally:
        table[name] = before


def edited(module: torch.nn.Module, name: str, edit: Callable[[torch.Tensor], torch.Tensor]) -> Change:
    return holding(module, name, edit(whole(getattr(module, name))))


def with_output(module: torch.nn.Module, edit: Callable[[Any], Any]) -> Change:
    return module.register_forward_hook(lambda _module, _args, output: edit(output))


@contextlib.contextmanager
def during(module: torch.nn.Module, change: Callable[[], Change]) -> Iterator[None]:
    """Makes a change only while `module` runs."""
    with contextlib.ExitStack() as running:

        def start(*_: Any) -> None:
            running.enter_context(change())

        # Of two changes to one module, the later is undone first.
        with (
            module.register_forward_pre_hook(start),
            module.register_forward_hook(lambda *_: running.close(), prepend=True, always_call=True),
        ):
            yield


def source_of(module: torch.nn.Module) -> Any:
    """The Python module that holds a torch module's code, and the functions that it calls."""
    return sys.modules[type(module).__module__]


def wrapping(module: torch.nn.Module, function: str, wrapper: Callable[..., Any]) -> Change:
    """Where `module` calls this function of its file, it calls `wrapper(the function, its arguments)`."""

    def swap() -> Change:
        original = getattr(source_of(module), function)
        return setting(
            source_of(module), function, lambda *args, **kwargs: wrapper(original, *args, **kwargs)
        )

    return during(module, swap)


class Replacing(TorchFunctionMode):
    """Within this, each torch function of these names is replaced by a function of its first argument."""

    def __init__(self, **replacements: Callable[[torch.Tensor], torch.Tensor]) -> None:
        super().__init__()
        self.replacements = replacements

    def __torch_function__(
        self, func: Callable[..., Any], _types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        if func.__name__ in self.replacements:
            return self.replacements[func.__name__](args[0])
        return func(*args, **(kwargs or {}))
