"""Small steps of a layer that a port can leave out and still load every matrix."""

import functools
from collections import defaultdict
from collections.abc import Iterator

import torch

from .anatomy import NO_LAYER, Anatomy, Part, at, is_norm, layer_of
from .changes import edited, setting, together
from .form import Change, Fault, Form

# Stored factors that do nothing at one: each one's form, and what it multiplies.
FACTORS = {
    "layer_scalar": ("residual.layer_scalar", "a layer's whole output"),
    "per_expert_scale": ("router.expert_scale", "the weight of each chosen expert"),
}


def forms(anatomy: Anatomy) -> Iterator[Form]:
    yield from of_weightless_norms(anatomy)
    for name in FACTORS:
        yield from of_factor(anatomy, name)


def of_weightless_norms(anatomy: Anatomy) -> Iterator[Form]:
    """No tensor of a checkpoint shows that such a norm is there."""
    by_name: dict[str, list[Part]] = defaultdict(list)
    for path, module in anatomy.model.named_modules():
        layer = layer_of(path)
        if is_norm(module) and layer != NO_LAYER and not list(module.parameters()):
            by_name[path.partition(f".{layer}.")[2]].append((layer, module))

    def skipped(parts: list[Part], fault: Fault) -> Change:
        return together(setting(norm, "forward", lambda x: x) for norm in at(parts, fault))

    for name, parts in by_name.items():
        yield Form(
            f"norm.missing/{name}",
            f"The norm `{name}` is left out",
            f"whether `{name}` is applied: it has no weights, so a checkpoint does not show it",
            functools.partial(skipped, parts),
            routine=True,
            parts=parts,
        )


def of_factor(anatomy: Anatomy, name: str) -> Iterator[Form]:
    def has_it(module: torch.nn.Module) -> bool:
        factor = getattr(module, name, None)
        return isinstance(factor, torch.Tensor) and bool((factor != 1).any())

    if parts := anatomy.find(has_it):
        form, multiplied = FACTORS[name]
        yield Form(
            form,
            f"`{name}` is left out",
            f"whether `{name}` is loaded, and multiplies {multiplied}",
            lambda fault: together(edited(module, name, torch.ones_like) for module in at(parts, fault)),
            routine=True,
        )
