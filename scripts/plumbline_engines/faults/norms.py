"""Faults in normalisation."""

import functools
import itertools
from collections.abc import Iterator
from typing import Any

import torch

from .anatomy import NO_LAYER, Anatomy, Part, at
from .changes import edited, holding, setting, together
from .form import Change, Fault, Form

EPSILON_NAMES = ("variance_epsilon", "eps")


def forms(anatomy: Anatomy) -> Iterator[Form]:
    yield from of_epsilon([part for part in anatomy.norms if epsilon_name(part[1])])
    weighted = [part for part in anatomy.norms if getattr(part[1], "weight", None) is not None]
    if weighted:
        yield from of_offset(weighted)
        yield from of_order(anatomy, weighted)


def epsilon_name(norm: torch.nn.Module) -> str:
    return next((name for name in EPSILON_NAMES if getattr(norm, name, None)), "")


def epsilon_of(norm: torch.nn.Module) -> float:
    return float(getattr(norm, epsilon_name(norm)))


def of_epsilon(norms: list[Part]) -> Iterator[Form]:
    if not norms:
        return
    # A norm outside the layers has the config's epsilon. Some within them have one that no config changes.
    epsilon = epsilon_of(next((norm for layer, norm in norms if layer == NO_LAYER), norms[0][1]))
    usual = [part for part in norms if epsilon_of(part[1]) == epsilon]
    fixed = [part for part in norms if epsilon_of(part[1]) != epsilon]

    def with_epsilon(parts: list[Part], value: float, fault: Fault) -> Change:
        return together(setting(norm, epsilon_name(norm), value) for norm in at(parts, fault))

    yield Form(
        "norm.epsilon",
        "The norms' epsilon behaves like {value}; the config says {expected}",
        "where `rms_norm_eps` or `layer_norm_epsilon` is read, and any default for it",
        lambda fault: with_epsilon(usual, fault.value, fault),
        # While it is small beside the variance, the error grows in step with it.
        scale="linear",
        expected=epsilon,
        is_never_negative=True,
        trials=[epsilon / 10, epsilon * 10, epsilon * 1000],
        routine=True,
        parts=usual,
    )
    if fixed:
        yield Form(
            "norm.epsilon/fixed",
            f"Norms whose epsilon is always {epsilon_of(fixed[0][1]):g} are given the config's",
            "the epsilon of the norms inside attention or a mixer, which no key of the config sets",
            functools.partial(with_epsilon, fixed, epsilon),
        )


def of_offset(norms: list[Part]) -> Iterator[Form]:
    def shifted(offset: float, fault: Fault) -> Change:
        return together(edited(norm, "weight", lambda weight: weight + offset) for norm in at(norms, fault))

    for word, offset, says in (("extra", 1.0, "once too often"), ("missing", -1.0, "once too seldom")):
        yield Form(
            f"norm.offset/{word}",
            f"1 is added to the norms' weights {says}",
            "whether the norm multiplies by `weight` or by `1 + weight`, and whether a converter added the 1",
            functools.partial(shifted, offset),
            routine=offset > 0,
            parts=norms,
        )


def of_order(anatomy: Anatomy, norms: list[Part]) -> Iterator[Form]:
    """A form for each two norms of one shape that are children of one module, such as a layer."""
    layers = {module: layer for layer, module in norms if layer != NO_LAYER}
    pairs: dict[tuple[str, str], list[tuple[int, Any, Any]]] = {}
    for parent in anatomy.model.modules():
        own = [(name, child) for name, child in parent.named_children() if child in layers]
        for (name, one), (other_name, other) in itertools.combinations(own, 2):
            if one.weight.shape == other.weight.shape:
                pairs.setdefault((name, other_name), []).append((layers[one], one, other))

    def swapped(names: tuple[str, str], fault: Fault) -> Change:
        changes = []
        for layer, one, other in pairs[names]:
            if fault.layer in (None, layer):
                changes += [holding(one, "weight", other.weight), holding(other, "weight", one.weight)]
        return together(changes)

    for index, (names, found) in enumerate(pairs.items()):
        yield Form(
            f"norm.swapped/{names[0]} and {names[1]}",
            f"`{names[0]}` and `{names[1]}` have each other's weights",
            "the names under which those two norms are loaded",
            functools.partial(swapped, names),
            routine=index == 0,
            parts=[(layer, norm) for layer, *both in found for norm in both],
            routine_in_layers=True,
        )
