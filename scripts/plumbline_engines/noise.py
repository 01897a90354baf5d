"""How far the oracle's own rounding can move its logits, at each position of one sequence."""

import contextlib
from collections.abc import Iterator
from typing import Any

import torch

from .demotion import NARROW, demoted
from .passes import feed, one_pass
from .protocol import Answer, Request
from .routing import Routing
from .stored import deferred


def measure_noise(
    model: torch.nn.Module, batch: list[Request], precision: str, narrow_activations: bool = False
) -> list[Answer]:
    """The picks along the forced tokens, and the tensors `noise` and, if the model has experts, `routing`.

    The noise of a row is the largest change in any of its logits. In f32 the changes are those from
    computing in fp64, and from moving every module's output by one ulp. Under a lower precision they are
    those from demoting matmul inputs, and activations if asked, with and without that move. Every run is
    a single pass, the baseline too: a cached run can differ from one for real.
    """
    first = batch[0]
    fed, wanted = one_pass(batch, [each.forced_ids or [] for each in batch])

    def logits(*variations: contextlib.AbstractContextManager[Any]) -> torch.Tensor:
        with contextlib.ExitStack() as stack:
            for variation in variations:
                stack.enter_context(variation)
            rows: torch.Tensor = feed(model, fed, wanted)[0]
            return rows

    routing = Routing()
    baseline = logits(routing)
    variations = [contextlib.nullcontext() if precision in NARROW else widened(model)]
    variations += [perturbed(model, seed) for seed in range(first.noise_runs or 0)]
    pinned = [Routing(routing) for _ in variations]
    runs = (
        logits(*run, demoted(precision, model if narrow_activations else None))
        for run in zip(variations, pinned, strict=True)
    )
    tensors = {
        "noise": torch.stack([(run - baseline).abs().amax(-1, keepdim=True).float() for run in runs]).amax(0)
    }
    if (margins := routing.margins(pinned, fed.numel())) is not None:
        margins = margins.reshape(fed.shape)
        tensors["routing"] = torch.stack([margins, margins.cummin(1).values], -1)[:, wanted]
    picks = baseline[:, len(first.prompt_positions) :].argmax(-1).tolist()
    return [
        (picked, {name: all_rows[row].numpy() for name, all_rows in tensors.items()})
        for row, picked in enumerate(picks)
    ]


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
