"""Builds a transformers model in fp32 from a checkpoint, running none of the checkpoint's own code."""

import re
from pathlib import Path
from typing import Any

import torch
import transformers

from .files import merge_patch, normalized, read_json
from .protocol import Json, TaskError
from .stored import Stored, placeholder, whole
from .weights import load_weights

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


def text_name(stored: str) -> str:
    """A tensor's name in the text-only model, under whichever prefix a multimodal one stores it."""
    name, nested = re.subn(r"^(model\.)?language_model\.(model\.)?", "", stored)
    return f"model.{name}" if nested and not name.startswith("lm_head.") else name


def fuse_experts(weights: dict[str, Stored]) -> dict[str, Stored]:
    """Rewrites the experts that MLX stacks under `switch_mlp` in the form that transformers holds them in."""

    def joined(gate: Stored, up: Stored) -> Stored:
        shape = torch.Size([gate.shape[0], gate.shape[1] + up.shape[1], gate.shape[2]])
        return Stored.of(shape, lambda rows: torch.cat([gate.read(rows), up.read(rows)], dim=1))

    suffix = ".switch_mlp.down_proj.weight"
    for block in [name.removesuffix(suffix) for name in weights if name.endswith(suffix)]:
        gate, up, down = (
            weights.pop(f"{block}.switch_mlp.{part}_proj.weight") for part in ("gate", "up", "down")
        )
        weights[f"{block}.experts.gate_up_proj"] = joined(gate, up)
        weights[f"{block}.experts.down_proj"] = down
    return weights


def load_model(folder: Path, config_patch: Json, resident: int = RESIDENT) -> torch.nn.Module:
    """The checkpoint's model. A parameter that the checkpoint lacks is an error, never a random value."""
    keys = merge_patch(read_json(folder / "config.json"), config_patch)
    weights = {text_name(name): tensor for name, tensor in fuse_experts(load_weights(folder, keys)).items()}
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
    ready: torch.nn.Module = model.eval().requires_grad_(False)
    return ready
