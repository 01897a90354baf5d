"""Reads the checkpoint that is converted. It needs no torch."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import safetensors

Weights = dict[str, np.ndarray]


def read_json(file: Path) -> Any:
    """An empty object if there is no such file."""
    return json.loads(file.read_text(encoding="utf-8-sig")) if file.exists() else {}


def read_weights(folder: Path) -> Weights:
    """Every tensor, in f32."""
    weights = {}
    for shard in sorted(folder.glob("model*.safetensors")):
        for name, stored in safetensors.deserialize(shard.read_bytes()):
            weights[name] = widened(stored["dtype"], stored["data"]).reshape(stored["shape"])
    return dict(sorted(weights.items()))


def widened(dtype: str, data: bytes) -> np.ndarray:
    if dtype == "BF16":
        return (np.frombuffer(data, "<u2").astype("<u4") << 16).view("<f4")
    return np.frombuffer(data, {"F16": "<f2", "F32": "<f4"}[dtype]).astype("<f4")


def read_config(folder: Path) -> Any:
    """The config, with RoPE's parameters in one object. A synthetic checkpoint has one with every default."""
    config = read_json(folder / "config.resaved.json") or read_json(folder / "config.json")
    rope = dict(config.get("rope_parameters") or config.get("rope_scaling") or {})
    sliding = rope.get("sliding_attention", {})
    rope = dict(rope.get("full_attention", rope))
    rope.setdefault("rope_type", rope.get("type", "default"))
    for key in ("rope_theta", "partial_rotary_factor", "original_max_position_embeddings"):
        rope.setdefault(key, config.get(key))
    sliding_base = sliding.get("rope_theta", config.get("rope_local_base_freq"))
    return config | {"rope": rope, "sliding_rope_theta": sliding_base}
