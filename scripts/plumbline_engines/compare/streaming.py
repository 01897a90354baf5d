"""Loads a model whose weights stay in their files, even experts that are stored one by one."""

from pathlib import Path
from typing import Any

import torch
from transformers import core_model_loading as loader
from transformers.conversion_mapping import get_model_conversion_mapping

from ..files import read_json
from ..hf_model import empty_model, model_weights, with_weights
from ..placement import Source, place
from ..protocol import Json
from ..stored import Stored, whole
from .pieces import only_stacks


def load_streaming(folder: Path, resident: int) -> torch.nn.Module:
    """Like `load_model`, which would have transformers stack every expert in f32."""
    keys = read_json(folder / "config.json")
    return with_weights(keys, streamed_weights(folder, keys), resident)


def streamed_weights(folder: Path, keys: Json) -> dict[str, Stored]:
    weights = model_weights(folder, keys)
    values = {name: weight.values for name, weight in weights.items()}
    model = empty_model(keys)
    converters = [
        rule for rule in get_model_conversion_mapping(model) if isinstance(rule, loader.WeightConverter)
    ]
    rules = {pattern: rule for rule in converters for pattern in rule.source_patterns}
    for name, sources in place(model, weights)[0].items():
        part = sources[0].part
        rule = rules[part[0]] if part else None
        if rule is not None and only_stacks(rule, len(rule.source_patterns)):
            for source in sources:
                del values[source.name]
            values[name] = stacked(sources, rule.source_patterns)
    return values


def stacked(sources: list[Source], patterns: list[str]) -> Stored:
    """`sources` are in order. An expert has a matrix for each pattern, one below the other."""
    by_pattern = [
        [source.weight.values for source in sources if source.part and source.part[0] == pattern]
        for pattern in patterns
    ]
    experts = list(zip(*by_pattern, strict=True))

    def read(wanted: Any) -> torch.Tensor:
        numbers = torch.arange(len(experts))[wanted].tolist()
        return torch.stack([torch.cat(whole(experts[number])) for number in numbers])

    height = sum(len(matrix) for matrix in experts[0])
    return Stored.of(torch.Size([len(experts), height, *experts[0][0].shape[1:]]), read)
