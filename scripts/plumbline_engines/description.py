"""What must be known of a model to make its config small, for a model that has no port. No weight is made.

The job is the `config.json`. The answer is `description.json`: `{"Ok": {...}}`, or `{"Err": "why not"}`.
"""

import dataclasses
import json
import re
from pathlib import Path
from typing import Any

import torch

from .files import read_json, with_infinities
from .hf_model import empty_model
from .names import TOWER
from .outline import REFUSALS, positions
from .protocol import Json, Progress

# A number under such a name says where a module is, and not what it does.
PLACE = re.compile("idx|index|layer|depth")


def run(config_file: Path, out: Path, progress: Progress) -> None:
    try:
        answer: Json = {"Ok": describe(with_infinities(read_json(config_file)))}
    except REFUSALS as error:
        answer = {"Err": " ".join(str(error).split())}
    (out / "description.json").write_text(json.dumps(answer), encoding="utf-8")


def describe(keys: Json) -> Json:
    model = empty_model(keys)
    return {
        "defaults": defaults(type(model.config), keys.get("text_config") or keys),
        "parameters": model.num_parameters(),
        "max_positions": positions(model.config),
        "kinds": kinds(model),
    }


def defaults(config_class: Any, given: Json) -> Json:
    """The default of each number that is given under none of its names. Those that are derived have none."""
    named = {config_class.attribute_map.get(key, key) for key in given}
    fields = [field for field in dataclasses.fields(config_class) if field.name not in named]
    return {field.name: field.default for field in fields if type(field.default) in (int, float)}


def kinds(model: Any) -> list[str]:
    """A text for each layer. Layers have the same one if they differ only in their weights and place."""
    stacks = stacks_in(model)
    if not stacks:
        return []
    layers = len(max(stacks, key=lambda stack: sum(weight.numel() for weight in stack.parameters())))
    # Some models keep each part of their layers in a list of its own.
    stacks = [stack for stack in stacks if len(stack) == layers]
    lists = [each for each in vars(model.config).values() if isinstance(each, list) and len(each) == layers]
    named_kinds = [each for each in lists if isinstance(each[0], str)]
    found = []
    for layer in range(layers):
        modules = {traits(path, module) for stack in stacks for path, module in stack[layer].named_modules()}
        found.append(repr((sorted(modules), [each[layer] for each in named_kinds])))
    return found


def stacks_in(module: torch.nn.Module) -> list[torch.nn.ModuleList]:
    """The outermost lists of modules, but for those that serve other modalities."""
    if isinstance(module, torch.nn.ModuleList):
        return [module]
    children = [child for name, child in module.named_children() if not TOWER.search(name)]
    return [stack for child in children for stack in stacks_in(child)]


def traits(path: str, module: torch.nn.Module) -> str:
    """A module's class, its shapes and its switches. A number counts only as on or off."""
    # A block that layers share has a list with an entry for each of them, however many they are.
    found: list[Any] = [re.sub(r"\.\d+", "", path), type(module).__name__]
    found += [(name, *weight.shape) for name, weight in module.named_parameters(recurse=False)]
    for name, value in vars(module).items():
        if name.startswith("_"):
            continue
        if value is None or isinstance(value, bool | str):
            found.append((name, value))
        elif isinstance(value, int | float) and not PLACE.search(name):
            found.append((name, value > 0))
    return repr(found)
