"""Faults in the indexer of sparse attention. None shows until a sequence is longer than its limit."""

import contextlib
import functools
from collections.abc import Iterator
from typing import Any

import torch

from .anatomy import Anatomy, Part, at, is_indexer
from .changes import Replacing, during, setting, together, with_output, wrapping
from .form import Change, Fault, Form
from .rotation import paired_otherwise, rotations_called, without_rotation

LIMIT = "index_topk"

choice = functools.partial(Form, is_in_the_choice=True)


def forms(anatomy: Anatomy) -> Iterator[Form]:
    if parts := [part for part in anatomy.find(is_indexer) if hasattr(part[1], LIMIT)]:
        yield from of_limit(anatomy, parts)
        yield from of_scores(parts)
        yield from of_rotation(anatomy, parts)


def of_limit(anatomy: Anatomy, parts: list[Part]) -> Iterator[Form]:
    def limited(limit: int, fault: Fault) -> Change:
        return together(setting(module, LIMIT, limit) for module in at(parts, fault))

    @contextlib.contextmanager
    def unlimited(fault: Fault) -> Iterator[None]:
        # An indexer pads its answer to its limit, so that is raised only to the length of the sequence.
        with contextlib.ExitStack() as stack:

            def lift(_embedding: Any, args: Any) -> None:
                stack.enter_context(limited(args[0].shape[1], fault))

            stack.enter_context(anatomy.embedding.register_forward_pre_hook(lift))
            yield

    limit = getattr(parts[0][1], LIMIT)
    look_at = f"`{LIMIT}`, and whether the indexer's choice reaches the attention's mask"
    says = "The indexer is ignored: attention sees every earlier token"
    yield choice("indexer.limit/ignored", says, look_at, unlimited, routine=True)
    yield choice(
        "indexer.limit",
        "The indexer keeps {value} keys; the config says {expected}",
        look_at,
        lambda fault: limited(int(fault.value), fault),
        scale="position",
        expected=limit,
        trials=[limit + 1, max(limit - 1, 1)],
    )


def of_scores(parts: list[Part]) -> Iterator[Form]:
    def without_relu() -> Change:
        return Replacing(relu=lambda scores: scores)

    yield choice(
        "indexer.scores/no ReLU",
        "The indexer sums its heads' scores without a ReLU",
        "the ReLU on each head's q·k, before the heads are weighted",
        lambda fault: together(during(module, without_relu) for module in at(parts, fault)),
    )
    if weighers := [(layer, each.weights_proj) for layer, each in parts if hasattr(each, "weights_proj")]:
        yield choice(
            "indexer.scores/unweighted",
            "The indexer's heads all count alike",
            "whether `weights_proj` weighs the heads' scores",
            lambda fault: together(with_output(module, torch.ones_like) for module in at(weighers, fault)),
        )


def of_rotation(anatomy: Anatomy, parts: list[Part]) -> Iterator[Form]:
    rotations = rotations_called(anatomy, parts)
    if len(rotations) < len(parts) or not anatomy.rotaries:
        return

    def mispaired(is_inverse: bool, fault: Fault) -> Change:
        modules = at(parts, fault)
        return together(paired_otherwise(anatomy, each, rotations[each], is_inverse) for each in modules)

    def unrotated(fault: Fault) -> Change:
        return together(wrapping(each, rotations[each].name, without_rotation) for each in at(parts, fault))

    for word, is_inverse in (("pairing", False), ("inverse pairing", True)):
        yield choice(
            f"indexer.rope/{word}",
            "The indexer's RoPE rotates the wrong pairs of channels",
            "whether the indexer's RoPE pairs neighbours or halves: it need not pair as the attention's does",
            functools.partial(mispaired, is_inverse),
        )
    yield choice(
        "indexer.rope/missing",
        "The indexer's queries and keys are not rotated",
        "whether RoPE is applied in the indexer too",
        unrotated,
    )
