"""Records the input and output of any module of a torch model, as one row for each token."""

import contextlib
from collections import defaultdict
from collections.abc import Container, Iterator

import torch

from plumbline import torch_stages

from .protocol import Rows


@contextlib.contextmanager
def record_stages(model: torch.nn.Module, names: list[str], into: dict[str, Rows]) -> Iterator[None]:
    """Adds those of `names` that the model has to `into`, over all the passes run meanwhile.

    They are added in the order computed. `*` names every module's input and output.
    """
    wants_all = "*" in names
    if wants_all:
        points = (":in", ":out", ":in#2", ":out#2")
        names = [
            path + point
            for path, _ in model.named_modules(remove_duplicate=False)
            if path
            for point in points
        ]
    axes = token_axes(model, names) if names else {}
    if wants_all:
        axes = {name: axis for name, axis in axes.items() if not is_unordered(name, axes)}
    passes: dict[str, list[torch.Tensor]] = defaultdict(list)
    # The number of tokens in each pass.
    lengths: list[int] = []

    def keep(name: str, value: torch.Tensor) -> None:
        if name in axes:
            # A module that reads the cache sees the tokens of earlier passes too.
            new_rows = value.movedim(axes[name], 0)[-lengths[-1] :]
            # A copy, since the model may go on to change the value in place.
            passes[name].append(new_rows.flatten(1).float().clone())

    with (
        model.register_forward_pre_hook(lambda _, args: lengths.append(args[0].shape[1])),
        torch_stages.observed(model, list(axes), keep),
    ):
        yield
    into.update({name: torch.cat(rows).numpy() for name, rows in passes.items()})


def is_unordered(name: str, stages: Container[str]) -> bool:
    """transformers makes RoPE's tables for its types of layer in the order of a set, so that which of them
    is `#2` differs from one process to the next."""
    first_use = name.removesuffix("#2")
    return first_use.endswith("rotary_emb:out") and f"{first_use}#2" in stages


def token_axes(model: torch.nn.Module, names: list[str]) -> dict[str, int]:
    """The axis of tokens in each of these stages that has one."""

    def run(length: int) -> None:
        model(torch.zeros(1, length, dtype=torch.long), use_cache=True)

    return torch_stages.token_axes(model, names, run)
