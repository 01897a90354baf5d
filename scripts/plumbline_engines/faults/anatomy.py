"""Finds the parts of any transformers model, by what they are and not by what its family calls them."""

import inspect
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import torch
from transformers.activations import ACT2CLS
from transformers.pytorch_utils import Conv1D

from .changes import source_of, together
from .form import Change, Fault

# A module, and the number of its layer. One outside the layers has `NO_LAYER`.
Part = tuple[int, Any]
NO_LAYER = -1

ATTENTION_CORE = "eager_attention_forward"
# The function that runs the delta rule over several tokens. The catalogue's runs never decode.
DELTA_RULE = re.compile(r"(torch_)?chunk_\w*delta_(rule|attention)")
ACTIVATIONS = tuple(entry[0] if isinstance(entry, tuple) else entry for entry in ACT2CLS.values())


class Anatomy:
    """Each list is in the order of the layers."""

    def __init__(self, model: Any) -> None:
        self.model = model
        self.config = model.config
        self.head = model.get_output_embeddings()
        self.embedding = model.get_input_embeddings()
        self.attentions = self.find(is_attention)
        self.deltas = self.find(delta_rule_of)
        self.norms = self.find(is_norm)
        self.routers = self.find(is_router)
        scoring = {inner for _, router in self.routers for inner in router.children()}
        activations = self.find(lambda module: isinstance(module, ACTIVATIONS) and module not in scoring)
        self.activations = self.in_use(activations)
        self.rotaries = [module for _, module in self.find(frequency_buffers)]
        self.experts = self.find(lambda module: type(module).__name__.endswith("Experts"))
        # The modules that are one matrix product, by the names of their weights.
        self.products: dict[str, Part] = {
            f"{path}.weight": (layer_of(path), module)
            for path, module in model.named_modules()
            if isinstance(module, (torch.nn.Linear, Conv1D)) and layer_of(path) != NO_LAYER
        }

    def find(self, is_wanted: Callable[[torch.nn.Module], Any]) -> list[Part]:
        return [(layer_of(path), module) for path, module in self.model.named_modules() if is_wanted(module)]

    def in_use(self, parts: list[Part]) -> list[Part]:
        """Those that a pass calls. Some models keep a module, and compute its function in another way."""
        called = set()
        self.run_once(part.register_forward_pre_hook(lambda own, _: called.add(own)) for _, part in parts)
        return [part for part in parts if part[1] in called]

    def run_once(self, watches: Iterable[Change]) -> None:
        """Runs the model on one token."""
        with together(watches):
            self.model(torch.zeros(1, 1, dtype=torch.long))


def at(parts: Sequence[Part], fault: Fault) -> list[Any]:
    """The modules that a fault is in."""
    return [module for layer, module in parts if fault.layer in (None, layer)]


def middle_layer(parts: Sequence[Part]) -> int:
    return parts[len(parts) // 2][0]


def layer_of(path: str) -> int:
    number = re.search(r"\.(\d+)(\.|$)", path)
    return int(number[1]) if number else NO_LAYER


def is_attention(module: torch.nn.Module) -> bool:
    is_named_so = type(module).__name__.endswith("Attention")
    return is_named_so and hasattr(source_of(module), ATTENTION_CORE) and not delta_rule_of(module)


def delta_rule_of(module: torch.nn.Module) -> str:
    """The name of that function, if the module calls it."""
    code = getattr(inspect.unwrap(type(module).forward), "__code__", None)
    names = code.co_names if code else ()
    return next(
        (name for name in names if DELTA_RULE.fullmatch(name) and hasattr(source_of(module), name)), ""
    )


def is_router(module: torch.nn.Module) -> bool:
    return type(module).__name__.endswith("Router") or (
        hasattr(module, "top_k") and hasattr(module, "weight")
    )


def is_indexer(module: torch.nn.Module) -> bool:
    """Whether it picks the keys that sparse attention sees."""
    return type(module).__name__.endswith("Indexer")


def is_norm(module: torch.nn.Module) -> bool:
    return "Norm" in type(module).__name__ and not list(module.children())


def frequency_buffers(module: torch.nn.Module) -> list[str]:
    return [name for name, _ in module.named_buffers(recurse=False) if name.endswith("inv_freq")]
