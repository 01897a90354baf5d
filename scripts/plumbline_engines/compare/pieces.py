"""A checkpoint's tensors under the names and in the layout of a model's parameters, however it stores them.

A piece is a parameter, or one matrix of one expert in a stack of them.
"""

import functools
import re
from dataclasses import dataclass, replace
from typing import Any

import torch
from transformers import core_model_loading as loader
from transformers.conversion_mapping import get_model_conversion_mapping
from transformers.modeling_utils import LoadStateDictConfig

from .. import fit
from ..names import Weight
from ..placement import Source, converters_by_pattern, place
from ..protocol import TaskError
from ..stacking import only_stacks
from ..stored import Stored, whole
from .matrix import COMPUTED, Matrix

FUSED = "gate_up_proj"
HALVES = ("gate_proj", "up_proj")


@dataclass(frozen=True)
class Slot:
    """A parameter of the model, or a buffer that checkpoints store."""

    name: str
    shape: torch.Size
    dtype: torch.dtype
    is_parameter: bool
    layer: int | None
    # For a stack of experts: the names of the pieces that make up each, from its first rows to its last.
    experts: list[list[str]]

    @property
    def pieces(self) -> list[str]:
        return [name for expert in self.experts for name in expert] or [self.name]


def layers_of(model: Any) -> tuple[str, Any]:
    """The model's list of layers, and its path. It is the list that holds the most weights."""
    lists = [item for item in model.named_modules() if isinstance(item[1], torch.nn.ModuleList)]
    return max(lists, key=lambda item: sum(each.numel() for each in item[1].parameters()), default=("", []))


def slots_of(model: Any) -> list[Slot]:
    """The embedding comes first, then the layers, and then the rest."""
    prefix = re.escape(layers_of(model)[0])
    parameters = dict(model.named_parameters(remove_duplicate=False))
    slots = []
    for name, parameter in model.state_dict().items():
        number = re.match(rf"{prefix}\.(\d+)\.", name)
        layer = int(number[1]) if number else None
        experts = experts_in(model, name, parameter.shape)
        slots.append(Slot(name, parameter.shape, parameter.dtype, name in parameters, layer, experts))
    return slots


def experts_in(model: Any, name: str, shape: torch.Size) -> list[list[str]]:
    path, _, role = name.rpartition(".")
    if len(shape) != 3 or shape[1] == 1 or "Expert" not in type(model.get_submodule(path)).__name__:
        return []
    # Some families hold the fused matrix transposed. Its halves are then not rows.
    is_split = role == FUSED and shape[2] == model.config.hidden_size and shape[1] % 2 == 0
    roles = HALVES if is_split else (role,)
    return [[f"{path}.{expert}.{each}" for each in roles] for expert in range(shape[0])]


class Pieces:
    """What one checkpoint has for the parameters of `model`, which has no values of its own."""

    def __init__(self, model: Any, slots: list[Slot], weights: dict[str, Weight]) -> None:
        self.model = model
        self.found: dict[str, Matrix] = {}
        # The shape of each tensor that cannot be cut into its pieces, by its parameter's name.
        self.misshapen: dict[str, tuple[int, ...]] = {}
        sources, self.unplaced = place(model, weights)
        if problems := fit.repeated(sources) + fit.unreadable(sources):
            raise TaskError(problems[0])
        self.rules = converters_by_pattern(model)
        for slot in slots:
            if slot.name in sources:
                self.fill(slot, sources[slot.name])

    def fill(self, slot: Slot, sources: list[Source]) -> None:
        first = sources[0]
        if first.part is None:
            self.cut(slot, first.weight)
        elif slot.experts and only_stacks(self.rules[first.part[0]], len(slot.experts[0])):
            for source in sources:
                self.add_loose_expert(slot, source)
        elif converted(self.model, slot.name, sources, "meta") is None:
            self.misshapen[slot.name] = tuple(first.weight.values.shape)
        else:
            self.cut(slot, Weight(first.name, lazily_converted(self.model, slot, sources)))

    def add_loose_expert(self, slot: Slot, source: Source) -> None:
        assert source.part is not None
        expert = int(re.findall(r"\.(\d+)\.", source.name)[-1])
        position = self.rules[source.part[0]].source_patterns.index(source.part[0])
        if expert < len(slot.experts):
            self.found[slot.experts[expert][position]] = Matrix.of(source.weight.values)
        else:
            self.unplaced[source.name] = source.weight

    def cut(self, slot: Slot, weight: Weight) -> None:
        values = weight.values
        if not slot.experts:
            self.found[slot.name] = Matrix.of(values)
        elif values.ndim != 3 or values.shape[0] != slot.shape[0]:
            self.misshapen[slot.name] = tuple(values.shape)
        else:
            for expert, names in enumerate(slot.experts):
                self.found.update(zip(names, matrices_of(weight, expert, len(names)), strict=True))


def matrices_of(weight: Weight, expert: int, count: int) -> list[Matrix]:
    """One expert of a stack, as `count` matrices of the same height."""
    if len(weight.halves) == count:
        return [expert_of(half, expert) for half in weight.halves]
    matrix = expert_of(weight.values, expert)
    height = matrix.height // count
    return [matrix.part(index * height, height) for index in range(count)]


def expert_of(stack: Stored, expert: int) -> Matrix:
    encoding = stack.encoding or COMPUTED
    return Matrix(tuple(stack.shape[1:]), lambda rows: read_expert(stack.read, expert)[rows], encoding)


@functools.lru_cache(maxsize=2)
def read_expert(read: Any, expert: int) -> torch.Tensor:
    """A stack is read by whole experts, so the last of each checkpoint is kept."""
    values: torch.Tensor = read(slice(expert, expert + 1))[0].float()
    return values


@dataclass(frozen=True, eq=False)
class Conversion:
    model: Any
    name: str
    sources: list[Source]


def lazily_converted(model: Any, slot: Slot, sources: list[Source]) -> Stored:
    """A parameter that transformers makes in some other way, such as by splitting or transposing."""
    conversion = Conversion(model, slot.name, sources)
    stored = sources[0].weight.values
    encoding = stored.encoding or COMPUTED
    if stored.shape[-2:] == slot.shape[-2:][::-1] != slot.shape[-2:]:
        nearest = encoding.nearest
        encoding = replace(encoding, nearest=lambda rows: nearest(rows.mT).mT)
    return Stored.of(slot.shape, lambda rows: values_of(conversion)[rows]).stored_as(encoding)


@functools.lru_cache(maxsize=2)
def values_of(conversion: Conversion) -> torch.Tensor:
    values = converted(conversion.model, conversion.name, conversion.sources, "cpu")
    if values is None:
        raise TaskError(f"transformers cannot make `{conversion.name}` of the tensors that are stored for it")
    return values


def converted(model: Any, name: str, sources: list[Source], device: str) -> torch.Tensor | None:
    """Has transformers load one parameter, and leaves the model empty again."""
    tensors = {}
    for source in sources:
        values = source.weight.values
        tensors[source.name] = torch.empty(values.shape, device=device) if device == "meta" else whole(values)
    settings = LoadStateDictConfig(
        device_map={"": device}, dtype=torch.float32, weight_mapping=get_model_conversion_mapping(model)
    )
    loading, _ = loader.convert_and_load_state_dict_in_model(model, tensors, settings)
    loaded: torch.Tensor = model.state_dict()[name]
    model.to("meta")
    return None if name in loading.missing_keys or loading.mismatched_keys else loaded


def forget() -> None:
    """Lets go of what was read last. The process lives on, to run other tasks."""
    read_expert.cache_clear()
    values_of.cache_clear()
