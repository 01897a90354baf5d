"""Finds and reads a checkpoint's config and shards, independently of the Rust loader."""

import json
from pathlib import Path
from typing import Any

from .protocol import Json


def read_json(path: Path) -> Json:
    """A JSON object, with or without a byte-order mark."""
    keys: Json = json.loads(path.read_text(encoding="utf-8-sig"), object_hook=_untag_float)
    return keys


def _untag_float(keys: Json) -> Any:
    """transformers writes a non-finite number as `{"__float__": "Infinity"}`."""
    return float(keys["__float__"]) if keys.keys() == {"__float__"} else keys


def merge_patch(target: Json, patch: Json) -> Json:
    """`target` with a JSON merge patch (RFC 7386) applied."""
    merged = dict(target)
    for key, value in patch.items():
        if value is None:
            merged.pop(key, None)
        elif isinstance(value, dict):
            merged[key] = merge_patch(merged.get(key) or {}, value)
        else:
            merged[key] = value
    return merged


def shard_paths(folder: Path) -> list[Path]:
    """The weight files. An index that names missing ones is left over from another model."""
    if (single := folder / "model.safetensors").exists():
        return [single]
    if (index := folder / "model.safetensors.index.json").exists():
        named = sorted({folder / name for name in read_json(index)["weight_map"].values()})
        if named and all(path.exists() for path in named):
            return named
    return sorted(folder.glob("model-*.safetensors")) or sorted(folder.glob("weights*.safetensors"))
