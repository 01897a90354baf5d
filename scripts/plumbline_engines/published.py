"""Saves a text model's tensors under the names, and in the layout, that published checkpoints have."""

import re
from pathlib import Path
from typing import Any

import torch
import transformers
from safetensors.torch import load_file, save_file

from . import published_quirks
from .hf_model import ATTENTION, whole_config
from .protocol import Json

FILE = "model.safetensors"
# A multimodal model is written without its towers if they have more parameters than this.
MOST_IN_TOWERS = 30_000_000


def save(model: Any, keys: Json, dtype: torch.dtype, out: Path) -> None:
    """`model` is the text model of the config `keys`. Its own config is saved too, with every default."""
    model_type = model.config.model_type
    is_nested = bool(keys.get("text_config")) or model_type != whole_config(keys).model_type
    whole = wrapped(model, keys) if is_nested else None
    saved = model if whole is None else whole
    narrow(saved, dtype)
    tensors = {name: tensor for name, tensor in saved.state_dict().items() if not tensor.is_meta}
    # This undoes what transformers does to a published checkpoint as it loads.
    is_converted = model_type not in published_quirks.AS_HELD
    saved.save_pretrained(out, state_dict=tensors, save_original_format=is_converted)
    model.config.save_pretrained(out)

    tensors = {name: tensor.clone() for name, tensor in load_file(out / FILE).items()}
    if is_nested and whole is None:
        tensors = {re.sub(r"^model\.", "model.language_model.", name): each for name, each in tensors.items()}
    save_file(published_quirks.applied(model_type, tensors), out / FILE, metadata={"format": "pt"})


def narrow(model: Any, dtype: torch.dtype) -> None:
    """A router's correction bias is a buffer, and is published in f32 whatever the weights are in."""
    model.config.dtype = dtype
    for parameter in model.parameters():
        parameter.data = parameter.data.to(dtype)
    for name, buffer in model.named_buffers():
        if buffer.is_floating_point() and "bias" not in name.rpartition(".")[2]:
            buffer.data = buffer.data.to(dtype)


def wrapped(model: Any, keys: Json) -> Any:
    """The multimodal model with `model` in it, or None if this environment cannot build it."""
    config = whole_config(keys)
    config_class = type(config)
    mappings = (transformers.MODEL_FOR_MULTIMODAL_LM_MAPPING, transformers.MODEL_FOR_CAUSAL_LM_MAPPING)
    whole_class = next((mapping[config_class] for mapping in mappings if config_class in mapping), None)
    if whole_class is None:
        return None
    try:
        with torch.device("meta"):
            whole = whole_class._from_config(config, attn_implementation=ATTENTION)
    except ImportError:
        # Some towers need a library that the oracle does without.
        return None
    if whole.num_parameters() - model.num_parameters() <= MOST_IN_TOWERS:
        whole = whole_class._from_config(config, attn_implementation=ATTENTION)

    body = model.model if hasattr(model, "model") else model.get_decoder()
    body_path = next((path for path, module in whole.named_modules() if type(module) is type(body)), None)
    if body_path is None:
        return None
    whole.set_submodule(body_path, body)
    head = model.get_output_embeddings()
    if not getattr(config, "tie_word_embeddings", True):
        # The whole model expects a head of its own, even if the text model's config ties it.
        head.weight = torch.nn.Parameter(head.weight.clone())
    whole.set_output_embeddings(head)
    return whole
