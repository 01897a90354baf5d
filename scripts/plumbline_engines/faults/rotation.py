"""Finds the function by which each attention module applies RoPE, and changes what that does.

Most take `(q, k, cos, sin)`. Some take one tensor at a time, and some one table of complex numbers.
"""

import functools
from collections.abc import Callable
from typing import Any, NamedTuple

import torch

from .anatomy import ATTENTION_CORE, Anatomy, Part, frequency_buffers, is_indexer
from .changes import during, setting, source_of, together, with_output, wrapping
from .form import Change

# The names of those functions start so.
ROTATION = "apply_rotary"


class Rotation(NamedTuple):
    name: str
    # Whether it takes `(q, k, cos, sin)`.
    is_usual: bool


def rotations_called(anatomy: Anatomy, parts: list[Part]) -> dict[torch.nn.Module, Rotation]:
    """The function that each of these modules calls, if it rotates."""
    called = {}

    def note(module: torch.nn.Module, name: str, rotate: Any, *args: Any, **kwargs: Any) -> Any:
        called[module] = Rotation(name, is_usual=len(args) >= 4 and has_heads(args[1]))
        return rotate(*args, **kwargs)

    anatomy.run_once(
        wrapping_own(module, name, functools.partial(note, module, name))
        for _, module in parts
        for name in dir(source_of(module))
        if name.startswith(ROTATION)
    )
    return called


def wrapping_own(module: torch.nn.Module, rotation: str, wrapper: Callable[..., Any]) -> Change:
    """Wraps a module's own rotation, and not that of an indexer within it."""
    source = source_of(module)
    unwrapped = functools.partial(setting, source, rotation, getattr(source, rotation))
    spared = [during(child, unwrapped) for child in module.children() if is_indexer(child)]
    return together([wrapping(module, rotation, wrapper), *spared])


def has_heads(argument: Any) -> bool:
    return isinstance(argument, torch.Tensor) and argument.ndim == 4


def pairs_of(anatomy: Anatomy, attention: torch.nn.Module) -> int:
    """How many frequencies a layer has. That may depend on its type."""
    rotary = anatomy.rotaries[0]
    buffers = frequency_buffers(rotary)
    of_its_type = f"{getattr(attention, 'layer_type', None)}_inv_freq"
    return len(getattr(rotary, of_its_type if of_its_type in buffers else buffers[0]))


def reordering(attention: torch.nn.Module, rotation: Rotation, order: torch.Tensor) -> Change:
    """Puts the first channels of q and k in this order, which changes only the pairs that RoPE makes."""

    def reorder(x: Any) -> Any:
        return torch.cat([x[..., order], x[..., len(order) :]], -1) if has_heads(x) else x

    def rotate_reordered(rotate: Any, *args: Any, **kwargs: Any) -> Any:
        return rotate(*map(reorder, args), **kwargs)

    return wrapping_own(attention, rotation.name, rotate_reordered)


def paired_otherwise(
    anatomy: Anatomy, module: torch.nn.Module, rotation: Rotation, is_inverse: bool
) -> Change:
    """Makes a RoPE that pairs halves pair neighbours, or if it `is_inverse` the other way round."""
    pairs = pairs_of(anatomy, module)
    evens_first = torch.arange(2 * pairs).view(pairs, 2).T.flatten()
    return reordering(module, rotation, evens_first.argsort() if is_inverse else evens_first)


def without_rotation(_rotate: Any, first: Any, second: Any, *_: Any, **__: Any) -> Any:
    return (first, second) if has_heads(second) else first


def rotated(anatomy: Anatomy, attention: torch.nn.Module, rotation: Rotation) -> Change:
    """Applies RoPE in a layer that has none."""
    tables: list[Any] = []
    rotate = getattr(source_of(attention), rotation.name)

    def core(attend: Any, module: Any, q: Any, k: Any, *rest: Any, **kwargs: Any) -> Any:
        if isinstance(tables[-1], tuple):
            q, k = rotate(q, k, *tables[-1])
        else:
            # A complex table is for tensors that have their tokens before their heads.
            q, k = (x.transpose(1, 2) for x in rotate(q.transpose(1, 2), k.transpose(1, 2), tables[-1]))
        return attend(module, q, k, *rest, **kwargs)

    return together(
        [with_output(anatomy.rotaries[0], tables.append), wrapping(attention, ATTENTION_CORE, core)]
    )
