"""A model's logits a few positions at a time, and how far two models' are apart."""

import contextlib
import inspect
from collections.abc import Iterable, Iterator
from typing import Any

import torch

# The most logits that one model holds at once, 128 MB in f32.
HELD_LOGITS = 1 << 25
# The most that are compared at once. They should stay in the CPU's cache in f64.
COMPARED_LOGITS = 1 << 18


def takes_positions(model: Any) -> bool:
    """Whether the model can be asked for the logits of only some positions."""
    return "logits_to_keep" in inspect.signature(model.forward).parameters


def logits_at(model: Any, tokens: torch.Tensor, positions: torch.Tensor) -> torch.Tensor:
    """`[window, position, vocabulary]`, from a whole pass."""
    if takes_positions(model):
        logits: torch.Tensor = model(tokens, use_cache=False, logits_to_keep=positions).logits
    else:
        logits = model(tokens, use_cache=False).logits[:, positions]
    return logits


@contextlib.contextmanager
def remembering(modules: Iterable[torch.nn.Module], outputs: dict[Any, Any]) -> Iterator[None]:
    """Within it, each module runs only if `outputs` does not have its output yet."""

    def remember(module: torch.nn.Module) -> None:
        forward = module.forward

        def forward_once(*args: Any, **kwargs: Any) -> Any:
            if module not in outputs:
                outputs[module] = forward(*args, **kwargs)
            return outputs[module]

        module.forward = forward_once
        changed.callback(delattr, module, "forward")

    with contextlib.ExitStack() as changed:
        for module in modules:
            remember(module)
        yield


def slices_of_positions(tokens: torch.Tensor, vocabulary: int) -> tuple[torch.Tensor, ...]:
    """The positions that have a next token, in runs whose logits fit in `HELD_LOGITS`."""
    windows, length = tokens.shape
    return tuple(torch.arange(length - 1).split(max(1, HELD_LOGITS // (windows * vocabulary))))


def score(source: torch.Tensor, converted: torch.Tensor, following: torch.Tensor) -> dict[str, torch.Tensor]:
    """Each figure as `[window, position]`, from both sides' logits and the tokens that came next.

    A side's loss is NaN where it has a logit that is not finite. If one vocabulary is padded, both are cut
    to the tokens that they share.
    """
    shared = min(source.shape[-1], converted.shape[-1])
    step = max(1, COMPARED_LOGITS // shared)
    pieces = zip(
        source.flatten(0, 1)[:, :shared].split(step),
        converted.flatten(0, 1)[:, :shared].split(step),
        following.flatten().split(step),
        strict=True,
    )
    scored = [score_rows(*piece) for piece in pieces]
    return {name: torch.cat([each[name] for each in scored]).view_as(following) for name in scored[0]}


def score_rows(
    source: torch.Tensor, converted: torch.Tensor, following: torch.Tensor
) -> dict[str, torch.Tensor]:
    # In f32, the rounding of this sum would be larger than the divergence of a 16-bit conversion.
    source_logprobs = source.log_softmax(-1, dtype=torch.float64)
    converted_logprobs = converted.log_softmax(-1, dtype=torch.float64)
    divergence = torch.linalg.vecdot(source_logprobs.exp(), source_logprobs - converted_logprobs)
    return {
        "kl": divergence.clamp(min=0),
        "agrees": source.argmax(-1) == converted.argmax(-1),
        "source_loss": loss(source_logprobs, following),
        "converted_loss": loss(converted_logprobs, following),
    }


def loss(logprobs: torch.Tensor, following: torch.Tensor) -> torch.Tensor:
    picked = logprobs.gather(-1, following[:, None])[:, 0]
    return torch.where(logprobs.sum(-1).isfinite(), -picked, torch.nan)
