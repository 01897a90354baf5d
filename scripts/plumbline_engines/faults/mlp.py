"""Faults in the MLP's activation."""

import functools
from collections.abc import Iterator
from typing import Any

import torch
from transformers.activations import ACT2FN

from .anatomy import Anatomy, Part, at
from .changes import setting, together
from .form import Change, Fault, Form

ACTIVATIONS = {
    "gelu": "the exact GELU",
    "gelu_pytorch_tanh": "GELU's tanh form",
    "quick_gelu": "GELU's sigmoid form",
    "silu": "SiLU",
    "relu": "ReLU",
}
ACTIVATION = "which function `hidden_act` or `hidden_activation` is taken to name"
SPARSITY = "activation_sparsity"


def forms(anatomy: Anatomy) -> Iterator[Form]:
    if anatomy.activations:
        yield from of_activation(anatomy.activations)
    if sparse := anatomy.find(lambda module: getattr(module, SPARSITY, 0)):
        yield Form(
            "mlp.activation/dense",
            "The MLP keeps all of its channels, and the config has it drop the smaller ones",
            "`activation_sparsity_pattern`",
            lambda fault: together(setting(mlp, SPARSITY, 0.0) for mlp in at(sparse, fault)),
        )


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
