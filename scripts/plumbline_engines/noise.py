"""How far the oracle's own rounding can move its logits, at each position of one sequence."""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any

import torch
from torch.overrides import TorchFunctionMode

from .protocol import Request, Rows

DEMOTED = {"f16": torch.float16, "bf16": torch.bfloat16}
PERTURBED_RUNS = 2


def measure_noise(model: torch.nn.Module, request: Request, precision: str) -> tuple[list[int], Rows]:
    """The picks along the forced tokens, and the largest change in any logit of each row.

    In f32 the changes are those from computing in fp64, and from moving every module's output by one
    ulp. Under a lower precision they are those from demoting matmul inputs, with and without that move.
    Every run is a single pass, the baseline too: a cached run can differ from one for real.
    """
    fed = request.prompt_ids + (request.forced_ids or [])[: request.max_new - 1]
    wanted = torch.tensor([*request.prompt_positions, *range(len(request.prompt_ids) - 1, len(fed))])

    def logits(*variations: contextlib.AbstractContextManager[Any]) -> torch.Tensor:
        with contextlib.ExitStack() as stack:
            for variation in variations:
                stack.enter_context(variation)
            rows: torch.Tensor = model(torch.tensor([fed]), use_cache=True, logits_to_keep=wanted).logits[0]
            return rows

    baseline = logits()
    if precision in DEMOTED:
        runs = [logits(Demoted(DEMOTED[precision]))]
        runs += [
            logits(Demoted(DEMOTED[precision]), perturbed(model, seed)) for seed in range(PERTURBED_RUNS)
        ]
    else:
        runs = [logits(widened(model))] + [logits(perturbed(model, seed)) for seed in range(PERTURBED_RUNS)]
    noise = torch.stack([(run - baseline).abs().amax(-1).float() for run in runs]).amax(0)
    return baseline[len(request.prompt_positions) :].argmax(-1).tolist(), noise[:, None].numpy()


@contextlib.contextmanager
def widened(model: torch.nn.Module) -> Iterator[None]:
    """Computes in fp64."""
    with contextlib.ExitStack() as stack:
        for tensor in [*model.parameters(), *model.buffers()]:
            if tensor.is_floating_point():
                stack.callback(setattr, tensor, "data", tensor.data)
                tensor.data = tensor.data.double()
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


class Demoted(TorchFunctionMode):
    """Rounds the two inputs of every matrix product to a narrow type. Accumulation stays in f32."""

    # Which arguments of each product are its factors.
    FACTORS = (
        (("linear", "matmul", "__matmul__", "mm", "bmm"), (0, 1)),
        (("addmm", "baddbmm"), (1, 2)),
    )

    def __init__(self, dtype: torch.dtype) -> None:
        super().__init__()
        self.dtype = dtype

    def __torch_function__(
        self, func: Callable[..., Any], _types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        factors = next((places for names, places in self.FACTORS if func.__name__ in names), ())
        # A product that sums over one element, as RoPE's angles do in some models, is not a matmul.
        if factors and args[factors[0]].shape[-1] > 1:
            args = [
                arg.to(self.dtype).to(arg.dtype) if place in factors else arg
                for place, arg in enumerate(args)
            ]
        return func(*args, **(kwargs or {}))
