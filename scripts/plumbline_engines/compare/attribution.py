"""What each layer costs: the divergence of the source with only that layer's weights converted."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

import torch

from .scoring import logits_at, remembering, score


@dataclass
class Group:
    """Weights that are exchanged together."""

    name: str
    layer: int | None
    # So many of the first layers compute the same with these weights as without.
    layers_before: int
    # Each weight, as the path of its module and its name there.
    weights: list[tuple[str, str]] = field(default_factory=list)


def weights_of(model: Any) -> dict[tuple[str, str], torch.Tensor]:
    """A tied weight is listed once for each module that has it."""
    return {
        (path, role): weight
        for path, module in model.named_modules()
        for role, weight in module._parameters.items()
        if weight is not None
    }


def stack_of(model: Any) -> tuple[str, list[torch.nn.Module]]:
    """The path of the list of layers, and the layers."""
    lists = [(path, each) for path, each in model.named_modules() if isinstance(each, torch.nn.ModuleList)]
    path, stack = max(lists, key=lambda each: len(weights_of(each[1])), default=("", []))
    return path, list(stack)


def can_exchange(source: Any, converted: Any) -> bool:
    """Whether each weight of one has a place in the other. A vocabulary may be padded."""
    ours, theirs = weights_of(source), weights_of(converted)
    ends = (source.get_input_embeddings(), source.get_output_embeddings())

    def fits(path: str, role: str) -> bool:
        first_axis = 1 if source.get_submodule(path) in ends else 0
        return ours[path, role].shape[first_axis:] == theirs[path, role].shape[first_axis:]

    return ours.keys() == theirs.keys() and all(fits(*place) for place in ours)


def groups_of(model: Any) -> list[Group]:
    """The embedding, each layer, the other weights such as the last norm, and the head."""
    stack, layers = stack_of(model)
    embedding, other, head = (
        Group("embedding", None, 0),
        Group("other", None, 0),
        Group("head", None, len(layers)),
    )
    numbered = [Group(f"layer {index}", index, index) for index in range(len(layers))]
    for path, role in weights_of(model):
        module = model.get_submodule(path)
        if path.startswith(f"{stack}."):
            group = numbered[int(path.removeprefix(f"{stack}.").partition(".")[0])]
        elif module is model.get_input_embeddings():
            group = embedding
        else:
            group = head if module is model.get_output_embeddings() else other
        group.weights.append((path, role))
    return [group for group in (embedding, *numbered, other, head) if group.weights]


@contextlib.contextmanager
def exchanged(source: Any, converted: Any, group: Group) -> Iterator[None]:
    """Within it, the source computes with the converted weights of this group."""
    with contextlib.ExitStack() as changed:
        for path, role in group.weights:
            table = source.get_submodule(path)._parameters
            changed.callback(table.__setitem__, role, table[role])
            table[role] = converted.get_submodule(path)._parameters[role]
        yield


def divergences(
    source: Any, converted: Any, groups: list[Group], tokens: torch.Tensor, advance: Callable[[], None]
) -> list[torch.Tensor]:
    """For each group, the divergence at each `[window, position]` that has a next token."""
    _, layers = stack_of(source)
    positions = torch.arange(tokens.shape[1] - 1)
    outputs: dict[Any, Any] = {}

    def logits_after(skipped: int) -> torch.Tensor:
        with remembering(layers[:skipped], outputs):
            return logits_at(source, tokens, positions)

    expected = logits_after(len(layers))
    # Skipping the layers before a group halves the work. It is wrong if layers share more than their
    # outputs, such as keys and values, and then the last layer by itself fails or gives other logits.
    try:
        can_skip = torch.equal(logits_after(len(layers) - 1), expected)
    except (LookupError, AttributeError, TypeError, RuntimeError):
        can_skip = False
    found = []
    for group in groups:
        with exchanged(source, converted, group):
            logits = logits_after(group.layers_before) if can_skip else logits_at(source, tokens, positions)
        found.append(score(expected, logits, tokens[:, 1:])["kl"])
        del logits
        advance()
    return found
