"""A torch module as an engine: its modules are its stages, and a transformers model has its own cache.

Every engine imports this file, so torch is imported only where it is used.
"""

from __future__ import annotations

import contextlib
import inspect
import itertools
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from .arrays import is_instance
from .engine import Engine, State
from .stages import Stages
from .torch_stages import observed, token_axes

if TYPE_CHECKING:
    import torch

# What transformers has called a model's cache, both as an argument and in the output.
CACHE_NAMES = ("cache", "past_key_values")
# How far down a model may lie within wrappers, such as that of `torch.compile`.
WRAPPERS = 2


class TorchEngine(Engine):
    def __init__(self, model: torch.nn.Module, vocab: int) -> None:
        super().__init__(model, vocab)
        model.eval()
        # An offloaded weight is on the device `meta`, which holds no values.
        tensors = itertools.chain(model.parameters(), model.buffers())
        self.device = next((str(tensor.device) for tensor in tensors if not tensor.is_meta), "cpu")
        if types := {str(weight.dtype).removeprefix("torch.") for weight in model.parameters()}:
            self.settings["weights"] = " and ".join(sorted(types))

        self.cache_name = None if self.has_cache else self.transformers_cache_name()
        if self.cache_name:
            self.has_cache = True
            self.settings["cache"] = "built in"
        # The module at which the stages' paths start, and each stage's axis of tokens.
        self.root = model
        self.axes: dict[str, int] = {}

    def transformers_cache_name(self) -> str | None:
        """Only for a model that is set to use a cache, names it as an argument, and does return one."""
        if not is_instance(self.model, "transformers.modeling_utils", "PreTrainedModel"):
            return None
        arguments = inspect.signature(self.model.forward).parameters
        name = next((name for name in CACHE_NAMES if name in arguments), None)
        is_turned_on = getattr(self.model.config.get_text_config(), "use_cache", False)
        if name is None or "use_cache" not in arguments or not is_turned_on:
            return None
        output = self.forward([0], use_cache=True)
        return name if getattr(output, name, None) is not None else None

    def has_stages(self) -> bool:
        """Only a request for stages shows whether its modules have transformers' names."""
        return True

    def forward(self, ids: list[int], *arguments: Any, **options: Any) -> Any:
        import torch

        with torch.no_grad():
            return self.model(torch.tensor([ids], device=self.device), *arguments, **options)

    def call(self, ids: list[int], state: State) -> Any:
        if self.cache_name is None:
            return self.forward(ids, state.cache) if self.has_cache else self.forward(ids)
        output = self.forward(ids, use_cache=True, **{self.cache_name: state.cache})
        state.cache = getattr(output, self.cache_name)
        return output

    def call_batch(self, tokens: list[int], caches: list[Any]) -> Any:
        import torch

        with torch.no_grad():
            return super().call_batch(tokens, caches)

    def prepare_for(self, stages: Stages) -> None:
        # A stage that the engine taps by itself needs no hook.
        names = [name for name in stages.names if name.partition("#")[0] not in self.tapped]
        self.root = root_of(self.model, {name.partition(":")[0] for name in names})
        self.axes = token_axes(self.root, names, self.run_trial)

    @contextlib.contextmanager
    def watched(self, stages: Stages, positions: range) -> Iterator[None]:
        import torch

        def record(name: str, value: torch.Tensor) -> torch.Tensor | None:
            by_token = value.movedim(self.axes[name], 0)
            # A module that reads the cache sees the tokens of earlier passes too.
            earlier, new = by_token[: -len(positions)], by_token[-len(positions) :]
            replacement = stages.record(name, new, 0, len(new))
            if replacement is None:
                return None
            return torch.cat([earlier, replacement]).movedim(0, self.axes[name]).contiguous()

        with stages.during(positions), observed(self.root, list(self.axes), record):
            yield


def root_of(model: torch.nn.Module, paths: set[str]) -> torch.nn.Module:
    """The model, or a module just within it, that has the most of these paths."""

    def paths_within(module: torch.nn.Module) -> int:
        return len(paths.intersection(path for path, _ in module.named_modules(remove_duplicate=False)))

    candidates = [module for path, module in model.named_modules() if path.count(".") < WRAPPERS]
    root: torch.nn.Module = max(candidates, key=paths_within)
    return root
