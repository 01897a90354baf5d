"""Shows the input and output of any module of a torch model. The oracle's stages are made by this too."""

from __future__ import annotations

import contextlib
import functools
from collections import Counter
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from .arrays import is_instance

if TYPE_CHECKING:
    import torch

    # It is shown a stage's name and value, and may return another value for the model to go on from.
    Observer = Callable[[str, torch.Tensor], torch.Tensor | None]


def token_axes(model: torch.nn.Module, names: list[str], run: Callable[[int], object]) -> dict[str, int]:
    """Modules lay out their values in many ways. The axis of tokens is the one that grows with them.

    `run` runs the model on that many tokens.
    """
    shapes: dict[str, list[torch.Size]] = {name: [] for name in names}
    for length in (1, 2):
        with observed(model, names, lambda name, value: shapes[name].append(value.shape)):
            run(length)
    axes = {}
    for name, seen in shapes.items():
        if len(seen) == 2 and len(seen[0]) == len(seen[1]) > 1:
            changes = [(axis, sizes) for axis, sizes in enumerate(zip(*seen)) if sizes[0] != sizes[1]]
            if [sizes for _, sizes in changes] == [(1, 2)]:
                axes[name] = changes[0][0]
    return axes


@contextlib.contextmanager
def observed(model: torch.nn.Module, names: list[str], observer: Observer) -> Iterator[None]:
    """Shows `observer` each named value. A module's second call in one pass gives `<path>:in#2`."""
    wanted, modules = set(names), dict(model.named_modules(remove_duplicate=False))
    uses: Counter[str] = Counter()

    def see(name: str, values: list[Any]) -> bool:
        """Shows the first tensor among `values`. Returns whether another was put in its place."""
        uses[name] += 1
        name = name if uses[name] == 1 else f"{name}#{uses[name]}"
        first = next((place for place, value in enumerate(values) if is_tensor(value)), None)
        if name not in wanted or first is None or not values[first].is_floating_point():
            return False
        replacement = observer(name, values[first])
        if replacement is not None:
            values[first] = replacement
        return replacement is not None

    def before(path: str, _module: torch.nn.Module, args: Any, kwargs: Any) -> Any:
        values = [*args, *kwargs.values()]
        if not see(f"{path}:in", values):
            return None
        return tuple(values[: len(args)]), dict(zip(kwargs, values[len(args) :]))

    def after(path: str, _module: torch.nn.Module, _args: Any, output: Any) -> Any:
        is_several = isinstance(output, (tuple, list))
        values = list(output) if is_several else [output]
        if not see(f"{path}:out", values):
            return None
        # A named tuple is made from its values by `_make`.
        return getattr(output, "_make", type(output))(values) if is_several else values[0]

    with contextlib.ExitStack() as stack:
        stack.enter_context(model.register_forward_pre_hook(lambda *_: uses.clear()))
        for path in {name.partition(":")[0] for name in names} & modules.keys():
            module = modules[path]
            stack.enter_context(
                module.register_forward_pre_hook(functools.partial(before, path), with_kwargs=True)
            )
            stack.enter_context(module.register_forward_hook(functools.partial(after, path)))
        yield


def is_tensor(value: Any) -> bool:
    return is_instance(value, "torch", "Tensor")
