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


def load_model(folder: Path, config_patch: Json) -> torch.nn.Module:
    """The checkpoint's model. A parameter that the checkpoint lacks is an error, never a random value."""
    keys = merge_patch(read_json(folder / "config.json"), config_patch)
    config = text_config(keys)
    model: torch.nn.Module
    model, loading = transformers.MODEL_FOR_CAUSAL_LM_MAPPING[type(config)].from_pretrained(
        None,
        config=config,
        state_dict={text_name(name): tensor for name, tensor in load_weights(folder, keys).items()},
        dtype=torch.float32,
        attn_implementation=ATTENTION,
        output_loading_info=True,
    )
    if missing := sorted(loading["missing_keys"]):
        raise TaskError(f"transformers finds no weights for {len(missing)} parameters, such as {missing[0]}")
    return model.eval()
