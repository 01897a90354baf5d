"""Faults in the experts that every token uses, beside those that a router chooses."""

from collections.abc import Iterator

import torch

from .anatomy import Anatomy, Part, at, layer_of
from .changes import together, with_output
from .form import Change, Fault, Form

NAMES = ("shared_expert", "shared_experts", "shared_mlp")
GATE = "shared_expert_gate"


def forms(anatomy: Anatomy) -> Iterator[Form]:
    parts = named(anatomy, NAMES)
    if not parts or not anatomy.experts:
        return

    def scaled(factor: float, fault: Fault) -> Change:
        return together(with_output(module, lambda output: output * factor) for module in at(parts, fault))

    yield Form(
        "experts.shared/missing",
        "The shared experts add nothing",
        "whether the shared experts are loaded, and added to the chosen ones' sum",
        lambda fault: scaled(0.0, fault),
        routine=True,
        parts=parts,
    )
    routed_factor = float(getattr(anatomy.config, "routed_scaling_factor", None) or 1.0)
    yield Form(
        "experts.shared/scaled",
        "The shared experts' output is {value} times as large as it should be",
        "whether `routed_scaling_factor`, or a division by the number of experts, reaches the shared ones",
        lambda fault: scaled(fault.value, fault),
        scale="ratio",
        expected=1.0,
        trials=[1.05, routed_factor if routed_factor != 1.0 else 0.5],
        routine=True,
    )

    def open_wide(logits: torch.Tensor) -> torch.Tensor:
        return torch.full_like(logits, torch.inf)

    if gates := named(anatomy, (GATE,)):
        yield Form(
            "experts.shared/ungated",
            "The shared expert's gate is left out",
            f"whether the sigmoid of `{GATE}` multiplies the shared expert's output",
            lambda fault: together(with_output(gate, open_wide) for gate in at(gates, fault)),
        )


def named(anatomy: Anatomy, names: tuple[str, ...]) -> list[Part]:
    modules = anatomy.model.named_modules()
    return [(layer_of(path), module) for path, module in modules if path.rpartition(".")[2] in names]
