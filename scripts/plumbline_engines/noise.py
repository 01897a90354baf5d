"""How far the oracle's own rounding can move its logits, at each position of one sequence."""

import contextlib
import functools
from collections.abc import Iterator
from typing import Any

import numpy as np
import torch

from . import margins
from .demotion import demoted
from .numerics import Numerics
from .passes import Pass
from .protocol import Answer, Request
from .reported import asked_for
from .routing import Routing, own_choice
from .stored import deferred

# In f32, choices of experts with a margin under this are listed. The judge takes fewer for ties.
LISTED_MARGIN = 64.0
# The runs of a first measurement: one as it is, and two that are perturbed.
USUAL_RUNS = 3


def measure_noise(model: torch.nn.Module, batch: list[Request], numerics: Numerics) -> list[Answer]:
    """The picks along the forced tokens, the tensor `noise`, and for a mixture `routing` and `ties`.

    The noise of a row is the largest change in any of its logits. In f32 the changes are those from
    computing in fp64, and from moving every module's output by one ulp. Under other numerics they are
    those from rounding as such an engine does, with and without that move. That move changes few
    narrow roundings, so in a closer look each further run rounds on a grid of its own. Every run is a
    single pass, the baseline too: a cached run can differ from one for real. Every run also chooses the
    baseline's experts: one that chose others would measure another function.
    """
    one_pass = Pass.along_forced(model, batch)
    chooser = asked_for(batch[0].experts, one_pass)
    routing = Routing(chooser or own_choice)
    baseline = one_pass.logits(routing)

    variations = [widened(model) if numerics.is_f32 else contextlib.nullcontext()]
    variations += [perturbed(model, seed) for seed in range(batch[0].noise_runs or 0)]
    routings = [routing.repeated() for _ in variations]
    rounding = functools.partial(demoted, numerics, model)
    errors = []
    for run, grid in enumerate(grids(len(variations))):
        rounded = rounding(1.0 if numerics.is_f32 or run < USUAL_RUNS else grid)
        errors.append(largest_change(baseline, one_pass.logits(variations[run], routings[run], rounded)))
    tensors = {"noise": torch.stack(errors).amax(0)}

    if not numerics.is_f32 and batch[0].experts:
        # A move of one f32 ulp changes few narrow roundings, so those runs are nearly one sample. A verdict
        # on an engine's choices rests on the noise of the scores, and takes independent ones.
        for grid in grids(len(variations))[1:]:
            routings.append(routing.repeated())
            one_pass.logits(routings[-1], rounding(grid))
    edges = margins.edges(routing, routings, one_pass.fed.numel()) if chooser else []
    if edges:
        tensors["routing"] = margins.least_margins(edges, one_pass.fed.shape)[:, one_pass.wanted]
    answers = one_pass.answers(baseline, tensors)
    if numerics.is_f32:
        listed = margins.ties(edges, one_pass.fed.shape, LISTED_MARGIN)
        for (_, own_tensors), ties in zip(answers, listed, strict=True):
            if ties:
                own_tensors["ties"] = np.array(ties, dtype=np.float32)
    return answers


def measure_rerouting(model: torch.nn.Module, batch: list[Request], numerics: Numerics) -> list[Answer]:
    """The noise of a mixture under a lower precision, where an honest engine often chooses other experts.

    The tensor `errors` has a column for each of several emulated engines, which round independently and
    choose for themselves. `noise` is the largest of those and of a run that takes the other expert at
    every tie, since a few engines do not meet every tie that a real one will.
    """
    one_pass = Pass.along_forced(model, batch)
    routing = Routing()
    baseline = one_pass.logits(routing)
    rounding = functools.partial(demoted, numerics, model)

    routings, errors = [], []
    for grid in grids(1 + (batch[0].noise_runs or 0)):
        routings.append(Routing())
        errors.append(largest_change(baseline, one_pass.logits(routings[-1], rounding(grid))))

    edges = margins.edges(routing, routings, one_pass.fed.numel())
    within = (batch[0].experts or {})["emulated"]["tie_margin"]
    contrary = Routing(margins.across_every_tie(edges, within))
    contrary_error = largest_change(baseline, one_pass.logits(contrary, rounding()))
    tensors = {"errors": torch.cat(errors, -1), "noise": torch.stack([*errors, contrary_error]).amax(0)}
    return one_pass.answers(baseline, tensors)


def grids(count: int) -> list[float]:
    """Scales at which values round independently, spread over one power of two. The first is 1."""
    return [2 ** (index / count) for index in range(count)]


def largest_change(baseline: torch.Tensor, logits: torch.Tensor) -> torch.Tensor:
    return (logits - baseline).abs().amax(-1, keepdim=True).float()


@contextlib.contextmanager
def widened(model: torch.nn.Module) -> Iterator[None]:
    """Computes in fp64. Matrices are widened only as they are used."""
    with contextlib.ExitStack() as stack:
        for module in model.modules():
            tables: tuple[dict[str, Any], ...] = (module._parameters, module._buffers)
            for table in tables:
                stack.callback(table.update, dict(table))
                for name, tensor in table.items():
                    if tensor is not None and tensor.is_floating_point():
                        table[name] = (deferred(tensor) if tensor.ndim > 1 else tensor).to(torch.float64)
        yield


@contextlib.contextmanager
def perturbed(model: torch.nn.Module, seed: int) -> Iterator[None]:
    """Moves each leaf module's output, and RoPE's frequencies, one ulp up or down at random.

    transformers computes RoPE's angles in f32 even in an fp64 model, so fp64 alone misses their noise.
    """
    generator = torch.Generator().manual_seed(seed)

    def nudge(values: torch.Tensor) -> torch.Tensor:
        away = torch.rand(values.shape, generator=generator).sub_(0.5).mul_(torch.inf).nan_to_num_()
        return values.nextafter(away)

    def hook(_module: torch.nn.Module, _inputs: Any, output: Any) -> Any:
        return nudge(output) if isinstance(output, torch.Tensor) and output.dtype == torch.float32 else output

    frequencies = [(buffer, buffer.clone()) for name, buffer in model.named_buffers() if "inv_freq" in name]
    with contextlib.ExitStack() as stack:
        for module in model.modules():
            if not any(True for _ in module.children()):
                stack.enter_context(module.register_forward_hook(hook))
        for buffer, original in frequencies:
            buffer.copy_(nudge(original))
            stack.callback(buffer.copy_, original)
        yield
