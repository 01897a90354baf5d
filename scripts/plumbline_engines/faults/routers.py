"""Faults in a mixture's router."""

import contextlib
import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import torch

from .anatomy import Anatomy, at
from .changes import Replacing, during, edited, holding, setting, together, with_output
from .form import Change, Fault, Form

# The names of a correction bias, which the router holds or else the block around it.
BIASES = ("e_score_correction_bias", "expert_bias")
# A bias with which an expert is never chosen.
SHUT_OUT = -1000.0


@dataclass
class Routed:
    """What a router returned for some tokens."""

    router: Any
    scores: torch.Tensor
    chosen: torch.Tensor
    weights: torch.Tensor

    def chosen_scores(self) -> torch.Tensor:
        return self.scores.gather(-1, self.chosen)


class Routers:
    def __init__(self, anatomy: Anatomy) -> None:
        self.parts = anatomy.routers
        self.first: Any = self.parts[0][1]
        self.factor = float(getattr(self.first, "routed_scaling_factor", None) or 1.0)
        # For each router that has a correction bias, the module that holds it and its name there.
        self.biases: dict[Any, tuple[Any, str]] = {}
        routers = {router for _, router in self.parts}
        for block in anatomy.model.modules():
            for router in routers.intersection(block.children()):
                places = [(holder, name) for holder in (router, block) for name in BIASES]
                if place := next((each for each in places if getattr(*each, None) is not None), None):
                    self.biases[router] = place
        outputs: list[Any] = []
        anatomy.run_once([with_output(self.first, outputs.append)])
        self.example = self.routed(self.first, outputs[0]) if outputs and is_usual(outputs[0]) else None

    def routed(self, router: Any, output: Any) -> Routed:
        logits, weights, chosen = output
        if hasattr(router, "score_fn"):
            scores = router.score_fn(logits)
        elif router in self.biases:
            scores = logits.sigmoid()
        else:
            # One that has no matrix of its own returns the softmax.
            scores = logits.softmax(-1) if hasattr(router, "weight") else logits
        return Routed(router, scores, chosen, weights)

    def reweighed(self, reweigh: Callable[[Routed], torch.Tensor], fault: Fault) -> Change:
        """Changes the weights of the chosen experts, and leaves the choice as it was."""

        def edit(router: Any, output: Any) -> Any:
            return output[0], reweigh(self.routed(router, output)), output[2]

        return together(with_output(each, functools.partial(edit, each)) for each in at(self.parts, fault))


def is_usual(output: Any) -> bool:
    """Whether a router returned its logits, and then the chosen experts' weights and indices."""
    if not isinstance(output, tuple) or len(output) != 3:
        return False
    if not all(isinstance(each, torch.Tensor) for each in output):
        return False
    _, weights, chosen = output
    return bool(weights.is_floating_point() and chosen.dtype == torch.long and weights.shape == chosen.shape)


def forms(anatomy: Anatomy) -> Iterator[Form]:
    if not anatomy.routers:
        return
    routers = Routers(anatomy)
    if routers.example:
        yield from of_weights(routers, routers.example)
    yield from of_scores(routers)
    if routers.biases:
        yield from of_correction(routers)
    yield from of_groups(routers)
    yield from of_count(routers)


def of_weights(routers: Routers, example: Routed) -> Iterator[Form]:
    is_as_scored = torch.allclose(example.weights, example.chosen_scores() * routers.factor)
    is_normalized = getattr(routers.first, "norm_topk_prob", not is_as_scored)

    def flipped(routed: Routed) -> torch.Tensor:
        total = routed.chosen_scores().sum(-1, keepdim=True)
        return routed.weights * total if is_normalized else routed.weights / total

    def other_normalization(fault: Fault) -> Change:
        if not hasattr(routers.first, "norm_topk_prob"):
            return routers.reweighed(flipped, fault)
        return together(
            setting(each, "norm_topk_prob", not is_normalized) for each in at(routers.parts, fault)
        )

    state = "are not" if is_normalized else "are"
    yield Form(
        "router.normalize",
        f"The chosen experts' weights {state} normalised to sum to 1, against the config",
        "`norm_topk_prob`, and whether the softmax comes before or after the choice",
        other_normalization,
        routine=True,
    )

    factor = routers.factor
    yield Form(
        "router.scale",
        "The factor on the experts' weights behaves like {value}; it should be {expected}",
        "`routed_scaling_factor`",
        lambda fault: routers.reweighed(lambda routed: routed.weights * (fault.value / factor), fault),
        scale="ratio",
        expected=factor,
        trials=[factor * 1.05, 1.0 if factor != 1.0 else 2.0],
        routine=True,
        constant=factor,
    )


def of_scores(routers: Routers) -> Iterator[Form]:
    def other_scoring(router: Any) -> Change:
        if hasattr(router, "score_fn") and not isinstance(router.score_fn, torch.nn.Sigmoid):
            return setting(router.score_fn, "forward", torch.sigmoid)
        return during(router, lambda: Replacing(sigmoid=lambda x: x.softmax(-1), softmax=torch.sigmoid))

    yield Form(
        "router.scoring",
        "The router scores its experts with another function, such as a sigmoid for a softmax",
        "the function that turns the router's logits into scores",
        lambda fault: together(map(other_scoring, at(routers.parts, fault))),
        routine=True,
    )
    if isinstance(getattr(routers.first, "bias", None), torch.Tensor):
        yield Form(
            "router.bias/of logits",
            "The bias of the router's logits is left out",
            "whether the router's `bias` is loaded",
            lambda fault: together(
                edited(each, "bias", torch.zeros_like) for each in at(routers.parts, fault)
            ),
            routine=True,
        )


def of_correction(routers: Routers) -> Iterator[Form]:
    def without(router: Any) -> Change:
        place = routers.biases.get(router)
        return edited(*place, torch.zeros_like) if place else contextlib.nullcontext()

    def with_bias(routed: Routed) -> torch.Tensor:
        if routed.router not in routers.biases:
            return routed.weights
        biased: torch.Tensor = routed.chosen_scores() + getattr(*routers.biases[routed.router])[routed.chosen]
        if getattr(routed.router, "norm_topk_prob", True):
            return biased / biased.sum(-1, keepdim=True) * routed.weights.sum(-1, keepdim=True)
        return biased / routed.chosen_scores() * routed.weights

    _, name = next(iter(routers.biases.values()))
    look_at = f"`{name}`, which takes part in the choice of experts and not in their weights"
    yield Form(
        "router.bias/missing",
        "The router's correction bias is left out",
        look_at,
        lambda fault: together(map(without, at(routers.parts, fault))),
        routine=True,
        is_in_the_choice=True,
    )
    if routers.example:
        yield Form(
            "router.bias/in weights",
            "The router's correction bias is in the experts' weights too",
            look_at,
            functools.partial(routers.reweighed, with_bias),
            routine=True,
        )


def of_groups(routers: Routers) -> Iterator[Form]:
    groups = getattr(routers.first, "num_group", None) or getattr(routers.first, "n_group", None) or 1
    kept = getattr(routers.first, "topk_group", None) or groups
    if kept >= groups:
        return
    yield Form(
        "router.groups",
        "The router chooses among all experts, and not only those of the best groups",
        "`n_group` and `topk_group`",
        lambda fault: together(setting(each, "topk_group", groups) for each in at(routers.parts, fault)),
        routine=True,
        is_in_the_choice=True,
    )

    def ranked_without_bias(router: Any) -> Change:
        own_forward, place = router.forward, routers.biases[router]

        def forward(*args: Any, **kwargs: Any) -> Any:
            scores = routers.routed(router, own_forward(*args, **kwargs)).scores.unflatten(-1, (groups, -1))
            best = scores.topk(2).values.sum(-1).topk(kept).indices
            penalty = torch.full_like(scores[..., 0], SHUT_OUT).scatter(-1, best, 0.0)
            with holding(*place, getattr(*place) + penalty.repeat_interleave(scores.shape[-1], -1)):
                return own_forward(*args, **kwargs)

        return setting(router, "forward", forward)

    if routers.example and routers.first in routers.biases:
        yield Form(
            "router.bias/not in groups",
            "The router ranks its groups of experts without the correction bias",
            "whether the bias is added before each group's two best scores are summed",
            lambda fault: together(map(ranked_without_bias, at(routers.parts, fault))),
            routine=True,
            is_in_the_choice=True,
        )


def of_count(routers: Routers) -> Iterator[Form]:
    choosing = [part for part in routers.parts if getattr(part[1], "top_k", 1) > 1]
    if choosing:
        yield Form(
            "router.count",
            "The router chooses one expert fewer than the config says",
            "where `num_experts_per_tok` is read, and any default for it",
            lambda fault: together(setting(each, "top_k", each.top_k - 1) for each in at(choosing, fault)),
            is_in_the_choice=True,
        )
