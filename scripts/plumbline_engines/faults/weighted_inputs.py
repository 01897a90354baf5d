"""Faults in a mixture whose router's weights multiply the experts' inputs."""

import inspect
from collections.abc import Iterator
from typing import Any

import torch

from .anatomy import Anatomy, at
from .changes import together, with_output
from .form import Change, Fault, Form


def forms(anatomy: Anatomy) -> Iterator[Form]:
    if not anatomy.experts or len(anatomy.routers) != len(anatomy.experts):
        return
    # Experts that are not told of the choice get each token once for each of them, already weighted.
    if len(inspect.signature(anatomy.experts[0][1].forward).parameters) > 1:
        return

    def plant(fault: Fault) -> Change:
        pairs = zip(at(anatomy.routers, fault), at(anatomy.experts, fault), strict=True)
        return together(weighing_outputs(router, experts) for router, experts in pairs)

    yield Form(
        "router.weights/on outputs",
        "The router's weights multiply the experts' outputs, where they should multiply their inputs",
        "where the chosen experts' weights are applied",
        plant,
        routine=True,
    )


def weighing_outputs(router: torch.nn.Module, experts: torch.nn.Module) -> Change:
    held: list[torch.Tensor] = []

    def only_chosen(output: Any) -> Any:
        weights, *rest = output
        held.append(weights)
        return (weights > 0).to(weights.dtype), *rest

    def weighted(outputs: torch.Tensor) -> torch.Tensor:
        return outputs * held.pop().T.reshape(-1, 1)

    return together([with_output(router, only_chosen), with_output(experts, weighted)])
