"""Builds a transformers model in fp32 from a checkpoint, running none of the checkpoint's own code."""

import re
from pathlib import Path
from typing import Any

import torch
import transformers

from .files import merge_patch, read_json
from .protocol import Json, TaskError
from .weights import load_weights

# The fused implementations leave out options, such as Gemma 2's cap on the scores.
ATTENTION = "eager"
# The grouped implementations do not run in fp64.
EXPERTS = "eager"

transformers.logging.set_verbosity_error()
transformers.logging.disable_progress_bar()


def text_config(keys: Json) -> Any:
    """The config of the language model, as if it were unquantized."""
    plain = {key: value for key, value in keys.items() if key not in ("quantization", "quantization_config")}
    if plain.get("model_type") not in transformers.CONFIG_MAPPING:
        raise TaskError(
            f"transformers {transformers.__version__} has no model type {plain.get('model_type')!r}"
        )
    return transformers.CONFIG_MAPPING[plain["model_type"]].from_dict(plain).get_text_config()


def text_name(stored: str) -> str:
    """A tensor's name in the text-only model, under whichever prefix a multimodal one stores it."""
    name, nested = re.subn(r"^(model\.)?language_model\.(model\.)?", "", stored)
    return f"model.{name}" if nested and not name.startswith("lm_head.") else name


def fuse_experts(weights: dict[str, torch.Tensor]) -> dict[str, torch.Tensor]:
    """Rewrites the experts that MLX stacks under `switch_mlp` in the form that transformers holds them in."""
    suffix = ".switch_mlp.down_proj.weight"
    for block in [name.removesuffix(suffix) for name in weights if name.endswith(suffix)]:
        gate, up, down = (
            weights.pop(f"{block}.switch_mlp.{part}_proj.weight") for part in ("gate", "up", "down")
        )
        weights[f"{block}.experts.gate_up_proj"] = torch.cat([gate, up], dim=1)
        weights[f"{block}.experts.down_proj"] = down
    return weights


def load_model(folder: Path, config_patch: Json) -> torch.nn.Module:
    """The checkpoint's model. A parameter that the checkpoint lacks is an error, never a random value."""
    keys = merge_patch(read_json(folder / "config.json"), config_patch)
    config = text_config(keys)
    weights = fuse_experts(load_weights(folder, keys))
    model: torch.nn.Module
    model, loading = transformers.MODEL_FOR_CAUSAL_LM_MAPPING[type(config)].from_pretrained(
        None,
        config=config,
        state_dict={text_name(name): tensor for name, tensor in weights.items()},
        dtype=torch.float32,
        attn_implementation=ATTENTION,
        experts_implementation=EXPERTS,
        output_loading_info=True,
    )
    if missing := sorted(loading["missing_keys"]):
        raise TaskError(f"transformers finds no weights for {len(missing)} parameters, such as {missing[0]}")
    return model.eval()
