"""Layouts of published checkpoints that transformers has no conversion for."""

from transformers.conversion_mapping import (
    get_checkpoint_conversion_mapping,
    register_checkpoint_conversion_mapping,
)
from transformers.core_model_loading import Concatenate, MergeModulelist, WeightConverter

from .published_quirks import QUANTIZED_ONE_BY_ONE


def register() -> None:
    """Has transformers stack the experts that a quantizer took apart."""
    for model_type in QUANTIZED_ONE_BY_ONE:
        gate_and_up = WeightConverter(
            source_patterns=["experts.*.gate_proj.weight", "experts.*.up_proj.weight"],
            target_patterns="experts.gate_up_proj",
            operations=[MergeModulelist(dim=0), Concatenate(dim=1)],
        )
        down = WeightConverter(
            source_patterns="experts.*.down_proj.weight",
            target_patterns="experts.down_proj",
            operations=[MergeModulelist(dim=0)],
        )
        if get_checkpoint_conversion_mapping(model_type) is None:
            register_checkpoint_conversion_mapping(model_type, [gate_and_up, down])
