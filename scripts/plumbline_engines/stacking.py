"""Joins experts that are stored one by one into stacks that stay in their files.

Left to itself, transformers would read and widen every expert to make the stack that it holds.
"""

from typing import Any

import torch
from transformers import core_model_loading as loader

from .names import Weight
from .placement import Source, converters_by_pattern, place
from .stored import Stored, whole


def with_stacked_experts(model: Any, weights: dict[str, Weight]) -> dict[str, Stored]:
    """The values of `weights`, with such experts under the names of the stacks in `model`."""
    values = {name: weight.values for name, weight in weights.items()}
    rules = converters_by_pattern(model)
    for name, sources in place(model, weights)[0].items():
        part = sources[0].part
        rule = rules[part[0]] if part else None
        if rule is not None and only_stacks(rule, len(rule.source_patterns)):
            for source in sources:
                del values[source.name]
            values[name] = stacked(sources, rule.source_patterns)
    return values


def only_stacks(rule: Any, parts: int) -> bool:
    """Whether a converter does no more than stack experts, with each one's parts one below the other."""
    merge, *others = rule.operations
    joins_rows = all(isinstance(each, loader.Concatenate) and each.dim == 1 for each in others)
    return isinstance(merge, loader.MergeModulelist) and joins_rows and len(rule.source_patterns) == parts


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
