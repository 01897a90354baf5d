"""How far an honest engine's rounding moves each stage, when every stage is given the oracle's own input."""

import torch

from plumbline.torch_stages import observed

from . import margins
from .demotion import demoted
from .noise import grids
from .numerics import Numerics
from .passes import Pass
from .protocol import Answer, Request
from .routing import Routing
from .stages import token_axes

# Two experts whose scores are closer than this many times their noise may be chosen either way.
TIE_MARGIN = 6.0

# For each stage, a value for each token.
ByStage = dict[str, torch.Tensor]


def measure_stage_noise(model: torch.nn.Module, request: Request, numerics: Numerics) -> Answer:
    """A column for each stage that the request names, and `noise` for what follows the last of them.

    An error is the largest difference at a token, as a share of the oracle's largest value there. A stage's
    noise is the largest error of several emulated engines at any token, since one token has too few samples.
    Only where a mixture has a tie is it more: the error of taking the other expert there. The request must
    ask for the logits at every position.
    """
    one_pass = Pass.along_forced(model, [request])
    stages = _Stages(one_pass, (request.stages or {}).get("names", []))

    noise = {name: torch.zeros(one_pass.fed.numel()) for name in stages.expected}
    routings = []
    for grid in grids(1 + (request.noise_runs or 0)):
        routings.append(stages.routing.repeated())
        for name, errors in stages.errors(numerics, grid, routings[-1]).items():
            noise[name] = torch.maximum(noise[name], errors.max())

    if edges := margins.edges(stages.routing, routings, one_pass.fed.numel()):
        contrary = Routing(margins.across_every_tie(edges, TIE_MARGIN))
        for name, errors in stages.errors(numerics, 1.0, contrary).items():
            noise[name] = torch.maximum(noise[name], errors)

    columns = {name: values.reshape(1, -1, 1) for name, values in noise.items()}
    return one_pass.answers(stages.expected["noise"], columns)[0]


class _Stages:
    """The oracle's value at each stage of one pass. The logits go by the name `noise`."""

    def __init__(self, one_pass: Pass, names: list[str]) -> None:
        self.one_pass = one_pass
        self.axes = token_axes(one_pass.model, names) | {"noise": 1}
        self.routing = Routing()
        self.expected: ByStage = {}

        def keep(name: str, value: torch.Tensor) -> None:
            # A module within an expert sees only that expert's tokens, and is no stage.
            if value.shape[self.axes[name]] == one_pass.fed.numel():
                self.expected[name] = value.clone()

        keep("noise", one_pass.logits(observed(one_pass.model, list(self.axes), keep), self.routing))

    def errors(self, numerics: Numerics, grid: float, routing: Routing) -> ByStage:
        """Those of one emulated engine, which goes on from the oracle's value after each stage."""
        model = self.one_pass.model
        errors: ByStage = {}

        def replace(name: str, value: torch.Tensor) -> torch.Tensor | None:
            expected = self.expected.get(name)
            if expected is None or expected.shape != value.shape:
                return None
            difference = largest_by_token(value - expected, self.axes[name])
            errors[name] = difference / largest_by_token(expected, self.axes[name]).clamp_min(1e-30)
            return expected.clone()

        # In this order, the engine rounds each value that it is given, as a real one must.
        replacing = observed(model, list(self.axes), replace)
        replace("noise", self.one_pass.logits(replacing, routing, demoted(numerics, model, grid)))
        return errors


def largest_by_token(values: torch.Tensor, token_axis: int) -> torch.Tensor:
    return values.movedim(token_axis, 0).flatten(1).abs().amax(1)
