"""Presents a Gemma 3n checkpoint of any layout to mlx-lm, which reads only one."""

import json
import re
from pathlib import Path
from typing import Any

import mlx.core as mx
import transformers
from mlx.nn.layers.quantized import quantize
from mlx_lm.models import gemma3n

from .files import read_json, shard_paths
from .protocol import Json, TaskError

MODEL_TYPES = ("gemma3n", "gemma3n_text")
PREFIX = re.compile(r"^(model\.language_model\.|language_model\.model\.|language_model\.|model\.)")
OTHER_MODALITIES = ("vision_tower.", "audio_tower.", "embed_vision.", "embed_audio.")


def text_config(keys: Json) -> Json:
    """The language model's config, with transformers' defaults under the keys that mlx-lm reads."""
    given = keys.get("text_config") or keys
    given = {key: value for key, value in given.items() if not key.startswith("quantization")}
    config: Json = transformers.Gemma3nTextConfig.from_dict(given).to_dict()
    ropes = config["rope_parameters"]
    return config | {
        "rope_theta": ropes["full_attention"]["rope_theta"],
        "rope_local_base_freq": ropes["sliding_attention"]["rope_theta"],
    }


def text_tensors(folder: Path) -> dict[str, tuple[str, mx.array]]:
    """By its name within the language model: each tensor's stored name and value. None is read yet."""
    tensors = {}
    for path in shard_paths(folder):
        shard: Any = mx.load(str(path))
        for stored, tensor in shard.items():
            if not (name := PREFIX.sub("", stored)).startswith(OTHER_MODALITIES):
                tensors[name] = (stored, tensor)
    return tensors


def restage(source: Path, folder: Path) -> None:
    """Writes an unquantized checkpoint into `folder`, in mlx-lm's layout."""
    config = text_config(read_json(source / "config.json"))
    tensors = {name: tensor for name, (_, tensor) in text_tensors(source).items()}
    # mlx-lm wants keys and values even for the layers that borrow theirs, and never uses them.
    layers = config["num_hidden_layers"]
    for layer in range(layers - config["num_kv_shared_layers"], layers):
        for part in ("k_proj", "v_proj", "k_norm"):
            first = tensors[f"layers.0.self_attn.{part}.weight"]
            tensors.setdefault(f"layers.{layer}.self_attn.{part}.weight", first)
    renamed = {f"model.language_model.{name}": tensor for name, tensor in tensors.items()}
    mx.save_safetensors(str(folder / "model.safetensors"), renamed)
    (folder / "config.json").write_text(json.dumps({"model_type": "gemma3n", "text_config": config}))


def load(folder: Path, keys: Json) -> Any:
    """mlx-lm's language model for this config. A tensor is read only when a result needs it."""
    config = text_config(keys)
    if not config["tie_word_embeddings"] and not keys.get("tie_word_embeddings"):
        raise TaskError("mlx-lm's Gemma 3n has no head but the embedding, and the config unties them")
    model = gemma3n.LanguageModel(gemma3n.TextConfig.from_dict(config))
    tensors = text_tensors(folder)
    levels = (keys, keys.get("text_config") or {})
    sections = (level.get(key) for level in levels for key in ("quantization", "quantization_config"))
    settings: Json = next(filter(None, sections), {})

    def packing(path: str, _: Any) -> Any:
        if f"{path}.scales" not in tensors:
            return False
        override = settings.get(tensors[f"{path}.scales"][0].removesuffix(".scales"))
        chosen = override if isinstance(override, dict) else settings
        return {
            "mode": chosen.get("mode") or "affine",
            "bits": chosen.get("bits"),
            "group_size": chosen.get("group_size"),
        }

    quantize(model, class_predicate=packing)
    # Not strict: the borrowed keys and values may be absent, and `lm_head` present.
    return model.load_weights([(name, tensor) for name, (_, tensor) in tensors.items()], strict=False)
