"""Whether transformers would load every tensor of a checkpoint, once, and miss none. No value is read.

The job is the checkpoint's folder. The answer is `fit.json`: `{"Ok": null}`, or `{"Err": "why not"}`.
"""

import json
import re
from pathlib import Path
from typing import Any

import torch
from transformers import core_model_loading as loader
from transformers.conversion_mapping import get_model_conversion_mapping
from transformers.modeling_utils import LoadStateDictConfig

from .files import read_json
from .hf_model import empty_model, model_weights
from .names import Weight, may_go_unused, never_used, stored_twice
from .placement import Source, place
from .protocol import Json, Progress, TaskError
from .weights import Unreadable, bare_path


def run(folder: Path, out: Path, progress: Progress) -> None:
    try:
        check(folder)
        answer: Json = {"Ok": None}
    except TaskError as error:
        answer = {"Err": str(error)}
    (out / "fit.json").write_text(json.dumps(answer), encoding="utf-8")


def check(folder: Path) -> None:
    """Raises the first thing that is wrong with the checkpoint's tensors, with a count of the rest."""
    keys = read_json(folder / "config.json")
    model = empty_model(keys)
    parameters = model.state_dict()
    sources, unplaced = place(model, model_weights(folder, keys))
    problems = repeated(sources) + unreadable(sources)
    if not problems:
        for name in unfilled(model, sources):
            problems += explain(model, name, parameters[name], sources.get(name, []))
    for name, weight in unplaced.items():
        if not may_go_unused(name, model, keys):
            problems.append(never_used(weight.stored_name))
    if problems:
        first, *others = dict.fromkeys(problems)
        raise TaskError(f"{first} (and {len(others)} more do not fit)" if others else first)


def repeated(sources: dict[str, list[Source]]) -> list[str]:
    """transformers would take one of two such tensors, and say nothing."""
    problems = []
    for first, *others in sources.values():
        seen = {first.part: first}
        for source in others:
            earlier = first if None in (first.part, source.part) else seen.setdefault(source.part, source)
            if earlier is not source:
                problems.append(stored_twice(earlier.weight, source.weight))
    return problems


def unreadable(sources: dict[str, list[Source]]) -> list[str]:
    needed = [source.weight.values for group in sources.values() for source in group]
    return [values.cause for values in needed if isinstance(values, Unreadable)]


def unfilled(model: Any, sources: dict[str, list[Source]]) -> list[str]:
    """Has transformers load tensors without values, and lists the parameters that it cannot fill."""
    shapes = {source.name: source.weight.values.shape for group in sources.values() for source in group}
    tensors = {name: torch.empty(shape, device="meta") for name, shape in shapes.items()}
    settings = LoadStateDictConfig(
        device_map={"": "meta"}, dtype=torch.float32, weight_mapping=get_model_conversion_mapping(model)
    )
    loading, _ = loader.convert_and_load_state_dict_in_model(model, tensors, settings)
    # Any one of a group of tied parameters fills the others.
    tied = model.all_tied_weights_keys
    filled = {tied.get(name, name) for name in model.state_dict() if name not in loading.missing_keys}
    optional = model._keys_to_ignore_on_load_missing or ()
    names = {name for name, _, _ in loading.mismatched_keys} | set(loading.conversion_errors)
    for name in loading.missing_keys:
        owner = tied.get(name, name)
        if owner not in filled and not any(re.search(pattern, name) for pattern in optional):
            names.add(owner)
    return sorted(names, key=loader.dot_natural_key)


def explain(model: Any, name: str, parameter: torch.Tensor, sources: list[Source]) -> list[str]:
    """Why a parameter cannot be filled, in terms of the tensors that a checkpoint stores for it."""
    if len(sources) == 1 and sources[0].part is None:
        return [misshapen(sources[0].weight, parameter)]
    unexplained = [f"the tensors that make up `{name}` do not give it the shape {list(parameter.shape)}"]
    try:
        saved = loader.revert_weight_conversion(model, {name: parameter})
    except (LookupError, NotImplementedError, RuntimeError, TypeError, ValueError):
        # Not every conversion can be undone for one parameter alone.
        return unexplained if sources else [f"tensor `{name}` is missing"]
    found = {bare_path(source.name): source.weight for source in sources}
    problems = []
    for saved_name, expected in saved.items():
        weight = found.pop(bare_path(saved_name), None)
        if weight is None:
            problems.append(f"tensor `{saved_name}` is missing")
        elif weight.values.shape != expected.shape:
            problems.append(misshapen(weight, expected))
    problems += [never_used(weight.stored_name) for weight in found.values()]
    return problems or unexplained


def misshapen(weight: Weight, expected: torch.Tensor) -> str:
    return (
        f"tensor `{weight.stored_name}` has shape {list(weight.values.shape)}, "
        f"but the config makes it {list(expected.shape)}"
    )
