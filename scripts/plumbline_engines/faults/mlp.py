"""Faults in the MLP, and in a mixture's router."""

import functools
from collections.abc import Callable, Iterator
from typing import Any

import torch
from transformers.activations import ACT2FN

from .anatomy import Anatomy, Part, at
from .changes import Replacing, during, edited, setting, together, with_output
from .form import Change, Fault, Form

ACTIVATIONS = {
    "gelu": "the exact GELU",
    "gelu_pytorch_tanh": "GELU's tanh form",
    "quick_gelu": "GELU's sigmoid form",
    "silu": "SiLU",
    "relu": "ReLU",
}
ACTIVATION = "which function `hidden_act` or `hidden_activation` is taken to name"
BIAS = "e_score_correction_bias"

# From the router's logits, the chosen experts and their weights, to other weights.
Reweigh = Callable[[Any, torch.Tensor, torch.Tensor, torch.Tensor], torch.Tensor]


def forms(anatomy: Anatomy) -> Iterator[Form]:
    if anatomy.activations:
        yield from of_activation(anatomy.activations)
    if anatomy.routers and len(anatomy.routers) == len(anatomy.experts):
        yield from of_router(anatomy)


def of_activation(parts: list[Part]) -> Iterator[Form]:
    def replaced(name: str, fault: Fault) -> Change:
        return together(setting(module, "forward", ACT2FN[name].forward) for module in at(parts, fault))

    inputs = torch.linspace(-6, 6, 97)
    own = parts[0][1](inputs.clone())
    distances = {name: float((ACT2FN[name](inputs) - own).abs().max()) for name in ACTIVATIONS}
    others = sorted((name for name in ACTIVATIONS if distances[name] > 1e-5), key=distances.__getitem__)
    for rank, name in enumerate(others):
        yield Form(
            f"mlp.activation/{name}",
            f"The MLP's activation behaves like {ACTIVATIONS[name]}, which is not the model's",
            ACTIVATION,
            functools.partial(replaced, name),
            routine=rank < 2,
            parts=parts,
            routine_in_layers=rank < 2,
        )

    def sharpened(fault: Fault) -> Change:
        def sharpen(forward: Any, x: torch.Tensor) -> Any:
            return forward(x * fault.value) / fault.value

        modules = at(parts, fault)
        return together(
            setting(each, "forward", functools.partial(sharpen, each.forward)) for each in modules
        )

    yield Form(
        "mlp.activation/sharpness",
        "The MLP's activation bends {value} times as sharply as it should",
        "the constants in the activation, or its approximation",
        sharpened,
        scale="ratio",
        expected=1.0,
        trials=[1.02],
        routine=True,
        parts=parts,
        routine_in_layers=True,
    )


def of_router(anatomy: Anatomy) -> Iterator[Form]:
    routers = anatomy.routers
    first: Any = routers[0][1]

    def reweighed(reweigh: Reweigh, fault: Fault) -> Change:
        """Changes the weights that each layer's experts are given, and leaves the choice as it was."""
        changes = []
        for router, experts in zip(at(routers, fault), at(anatomy.experts, fault), strict=True):
            outputs: list[Any] = []

            def edit(_experts: Any, args: Any, router: Any = router, outputs: list[Any] = outputs) -> Any:
                hidden, chosen, weights = args
                return hidden, chosen, reweigh(router, outputs.pop()[0], chosen, weights)

            changes += [with_output(router, outputs.append), experts.register_forward_pre_hook(edit)]
        return together(changes)

    def other_normalization(fault: Fault) -> Change:
        if not hasattr(first, "norm_topk_prob"):
            return reweighed(lambda _, logits, chosen, __: logits.softmax(-1).gather(-1, chosen), fault)
        return together(
            setting(each, "norm_topk_prob", not each.norm_topk_prob) for each in at(routers, fault)
        )

    state = "are not" if getattr(first, "norm_topk_prob", True) else "are"
    yield Form(
        "router.normalize",
        f"The chosen experts' weights {state} normalised to sum to 1, against the config",
        "`norm_topk_prob`, and whether the softmax comes before or after the choice",
        other_normalization,
        routine=True,
    )

    factor = float(getattr(first, "routed_scaling_factor", None) or 1.0)
    yield Form(
        "router.scale",
        "The factor on the experts' weights behaves like {value}; it should be {expected}",
        "`routed_scaling_factor`",
        lambda fault: reweighed(lambda _, __, ___, weights: weights * (fault.value / factor), fault),
        scale="ratio",
        expected=factor,
        trials=[factor * 1.05, 1.0 if factor != 1.0 else 2.0],
        routine=True,
        constant=factor,
    )

    def other_scoring() -> Change:
        return Replacing(sigmoid=lambda logits: logits.softmax(-1), softmax=torch.sigmoid)

    yield Form(
        "router.scoring",
        "The router's softmax and sigmoid are mixed up",
        "the function that turns the router's logits into scores",
        lambda fault: together(during(router, other_scoring) for router in at(routers, fault)),
        routine=True,
    )

    if getattr(first, BIAS, None) is None:
        return

    def with_bias(router: Any, logits: torch.Tensor, chosen: torch.Tensor, weights: torch.Tensor) -> Any:
        scores = logits.sigmoid()
        biased = (scores + getattr(router, BIAS)).gather(-1, chosen)
        if getattr(router, "norm_topk_prob", True):
            return biased / biased.sum(-1, keepdim=True) * weights.sum(-1, keepdim=True)
        return biased / scores.gather(-1, chosen) * weights

    look_at = f"`{BIAS}`, which takes part in the choice of experts and not in their weights"
    yield Form(
        "router.bias/missing",
        "The router's correction bias is left out",
        look_at,
        lambda fault: together(edited(router, BIAS, torch.zeros_like) for router in at(routers, fault)),
        routine=True,
        is_in_the_choice=True,
    )
    yield Form(
        "router.bias/in weights",
        "The router's correction bias is in the experts' weights too",
        look_at,
        functools.partial(reweighed, with_bias),
        routine=True,
    )
