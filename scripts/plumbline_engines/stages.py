"""Records the input and output of any module of a torch model, as one row for each token."""

import contextlib
from collections import defaultdict
from collections.abc import Iterator

import torch

from plumbline import torch_stages

from .protocol import Rows


@contextlib.contextmanager
def record_stages(model: torch.nn.Module, names: list[str], into: dict[str, Rows]) -> Iterator[None]:
    """Adds those of `names` that the model has to `into`, over all the passes run meanwhile.

    They are added in the order computed. `*` names every module's input and output.
    """
    if "*" in names:
        points = (":in", ":out", ":in#2", ":out#2")
        names = [
            path + point
            for path, _ in model.named_modules(remove_duplicate=False)
            if path
            for point in points
        ]
    axes = token_axes(model, names) if names else {}
    passes: dict[str, list[torch.Tensor]] = defaultdict(list)

    def keep(name: str, value: torch.Tensor) -> None:
        if name in axes:
            # A copy, since the model may go on to change the value in place.
            passes[name].append(value.movedim(axes[name], 0).flatten(1).float().clone())

    with torch_stages.observed(model, list(axes), keep):
        yield
    into.update({name: torch.cat(rows).numpy() for name, rows in passes.items()})


def token_axes(model: torch.nn.Module, names: list[str]) -> dict[str, int]:
    """The axis of tokens in each of these stages that has one."""

    def run(length: int) -> None:
        model(torch.zeros(1, length, dtype=torch.long), use_cache=True)

    return torch_stages.token_axes(model, names, run)
