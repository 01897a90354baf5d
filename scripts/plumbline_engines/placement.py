"""Which of a checkpoint's tensors go into each parameter of transformers' model."""

import re
from collections import defaultdict
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import torch
from transformers import core_model_loading as loader
from transformers.conversion_mapping import get_model_conversion_mapping

from .encoding import Encoding
from .names import Weight

# For the modules of a model whose format rounds inputs: each matrix's shape, and how it is stored.
ENCODINGS: WeakKeyDictionary[torch.nn.Module, list[tuple[torch.Size, Encoding]]] = WeakKeyDictionary()


class Source(NamedTuple):
    """A tensor that goes into a parameter."""

    name: str
    weight: Weight
    # Which part of the parameter it is: a converter's pattern and the numbers in its name. None is all of it.
    part: tuple[str, ...] | None


def place(model: Any, weights: dict[str, Weight]) -> tuple[dict[str, list[Source]], dict[str, Weight]]:
    """By transformers' own renaming: the tensors that go into each parameter, and those that go into none."""
    parameters = model.state_dict()
    prefix = model.base_model_prefix
    mapping = get_model_conversion_mapping(model)
    renamings = [rule for rule in mapping if isinstance(rule, loader.WeightRenaming)]
    converters = [rule for rule in mapping if isinstance(rule, loader.WeightConverter)]
    outputs = {pattern: rule.target_patterns for rule in converters for pattern in rule.source_patterns}
    sources = defaultdict(list)
    unplaced = {}
    # Some renamings take effect only once another has, so the order is the loader's.
    for name in sorted(weights, key=loader.dot_natural_key):
        target, pattern = loader.rename_source_key(name, renamings, converters, prefix, parameters)
        if target not in parameters and name in parameters:
            target, pattern = name, None
        if target not in parameters:
            unplaced[target] = weights[name]
        elif pattern is None:
            sources[target].append(Source(name, weights[name], None))
        else:
            part = (pattern, *re.findall(r"\d+", name))
            # A converter may split a tensor among several parameters, and is listed under the first.
            for each in dict.fromkeys(target.replace(outputs[pattern][0], out) for out in outputs[pattern]):
                sources[each].append(Source(name, weights[name], part))
    return sources, unplaced


def converters_by_pattern(model: Any) -> dict[str, Any]:
    """transformers' rules that make a parameter out of stored tensors, under each pattern that they take."""
    mapping = get_model_conversion_mapping(model)
    converters = [rule for rule in mapping if isinstance(rule, loader.WeightConverter)]
    return {pattern: rule for rule in converters for pattern in rule.source_patterns}


def note_encodings(model: Any, weights: dict[str, Weight]) -> None:
    """Enters the model in `ENCODINGS`, if the format of these weights says how an engine rounds inputs."""
    if not any(weight.values.encoding and weight.values.encoding.inputs for weight in weights.values()):
        return
    sources, _ = place(model, weights)
    for tied, original in model.all_tied_weights_keys.items():
        sources[tied] = sources.get(tied) or sources.get(original, [])
    for name, parts in sources.items():
        path, _, role = name.rpartition(".")
        module = model.get_submodule(path)
        shape = getattr(module, role).shape
        encodings = [part.weight.values.encoding for part in parts if part.weight.values.encoding]
        if len(shape) > 1 and encodings:
            # Experts that are stored one by one each have a scale. The largest rounds most coarsely.
            coarsest = max(encodings, key=lambda encoding: encoding.input_scale or 0)
            ENCODINGS.setdefault(module, []).append((shape, coarsest))
