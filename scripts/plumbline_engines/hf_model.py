"""Builds a transformers model in fp32 from a checkpoint, running none of the checkpoint's own code."""

from pathlib import Path
from typing import Any

import torch
import transformers

from .files import merge_patch, normalized, read_json
from .names import may_go_unused, never_used, text_weights
from .placement import note_encodings
from .protocol import Json, TaskError
from .stored import Stored, placeholder, whole

# The fused implementations leave out options, such as Gemma 2's cap on the scores.
ATTENTION = "eager"
# The grouped implementations do not run in fp64.
EXPERTS = "eager"
# A model with more weights than this, 2 GB in f32, has its matrices widened only as they are used.
RESIDENT = 500_000_000

transformers.logging.set_verbosity_error()
transformers.logging.disable_progress_bar()


def text_config(keys: Json) -> Any:
    """The config of the language model, as if it were unquantized."""
    plain = {key: value for key, value in keys.items() if key not in ("quantization", "quantization_config")}
    if plain.get("model_type") not in transformers.CONFIG_MAPPING:
        raise TaskError(
            f"transformers {transformers.__version__} has no model type {plain.get('model_type')!r}"
            + (", and the remote code that `auto_map` names is never run" if plain.get("auto_map") else "")
        )
    config_class = transformers.CONFIG_MAPPING[plain["model_type"]]
    return config_class.from_dict(normalized(plain, config_class)).get_text_config()


def model_class(keys: Json) -> Any:
    """transformers lists the language model of a multimodal one under its own config, or the whole's."""
    config, causal = text_config(keys), transformers.MODEL_FOR_CAUSAL_LM_MAPPING
    listed = [
        each for each in (type(config), transformers.CONFIG_MAPPING[keys["model_type"]]) if each in causal
    ]
    if not listed or config.is_encoder_decoder:
        raise TaskError(f"transformers has no causal language model of type {config.model_type!r}")
    return causal[listed[0]]


def load_model(folder: Path, config_patch: Json, resident: int = RESIDENT) -> torch.nn.Module:
    """The checkpoint's model. A parameter that it lacks is an error, and so is a tensor that goes unused."""
    keys = merge_patch(read_json(folder / "config.json"), config_patch)
    weights = text_weights(folder, keys)
    model = with_weights(keys, {name: weight.values for name, weight in weights.items()}, resident)
    note_encodings(model, weights)
    return model


def with_weights(keys: Json, weights: dict[str, Stored], resident: int) -> torch.nn.Module:
    is_large = sum(weight.numel() for weight in weights.values()) > resident
    deferred = {name for name, weight in weights.items() if is_large and weight.ndim > 1}
    while True:
        # transformers is handed placeholders, and the weights then take their places.
        given = {name: placeholder(w.shape) if name in deferred else whole(w) for name, w in weights.items()}
        model = build(keys, dict(given))
        names = {(given[name].data_ptr(), given[name].shape): name for name in deferred}
        placed, is_whole = set(), not any(buffer.isnan().any() for buffer in model.buffers())
        for module in model.modules():
            table: dict[str, Any] = module._parameters
            for role, parameter in [item for item in table.items() if item[1] is not None and deferred]:
                if name := names.get((parameter.data_ptr(), parameter.shape)):
                    table[role] = weights[name]
                    placed.add(name)
                else:
                    is_whole &= not parameter.isnan().any()
        if is_whole or placed == deferred:
            return model
        # It has made a parameter out of others, as when it stacks experts, and needs their values for that.
        deferred = placed


def build(keys: Json, weights: dict[str, torch.Tensor]) -> torch.nn.Module:
    model, loading = model_class(keys).from_pretrained(
        None,
        config=text_config(keys),
        state_dict=weights,
        dtype=torch.float32,
        attn_implementation=ATTENTION,
        experts_implementation=EXPERTS,
        output_loading_info=True,
    )
    if missing := sorted(loading["missing_keys"]):
        raise TaskError(f"transformers finds no weights for {len(missing)} parameters, such as {missing[0]}")
    for name in sorted(loading["unexpected_keys"]):
        if not may_go_unused(name, model, keys):
            raise TaskError(never_used(name))
    ready: torch.nn.Module = model.eval().requires_grad_(False)
    return ready
