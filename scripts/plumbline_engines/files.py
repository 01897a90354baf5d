"""Finds and reads a checkpoint's config and shards, independently of the Rust loader."""

import dataclasses
import json
from pathlib import Path
from typing import Any, get_args

from .protocol import Json, TaskError

# These choose what code runs and in what form it answers, which is not for a checkpoint to say.
NOT_THE_MODEL = (
    *("_", "auto_map", "attn_implementation", "experts_implementation", "return_dict"),
    *("output_attentions", "output_hidden_states", "output_router_logits"),
)
# For these, null turns a feature off. Taking it for absence would turn it on.
SWITCHES = ("attn_logit_softcapping", "final_logit_softcapping")
# transformers lets these be null, and then computes with None.
NUMBERS = ("logit_scale", "layer_norm_eps", "mamba_d_head")
INDEX = "model.safetensors.index.json"
# How shards' names begin where no index lists them. The first kind that is present is taken.
SHARD_PREFIXES = ("model-", "model.safetensors-", "weights.")


def read_json(path: Path) -> Json:
    """A JSON object, with or without a byte-order mark."""
    keys: Json = json.loads(path.read_text(encoding="utf-8-sig"), object_hook=_untag_float)
    return keys


def _untag_float(keys: Json) -> Any:
    """transformers writes a non-finite number as `{"__float__": "Infinity"}`."""
    return float(keys["__float__"]) if keys.keys() == {"__float__"} else keys


def with_infinities(value: Any) -> Any:
    """A config that Rust has read holds its infinities as strings."""
    if isinstance(value, dict):
        return {key: with_infinities(item) for key, item in value.items()}
    if isinstance(value, list):
        return [with_infinities(item) for item in value]
    return float(value) if value in ("Infinity", "-Infinity") else value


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


def normalized(keys: Json, config_class: Any) -> Json:
    """A config in the spelling that `config_class`, one of transformers', insists on.

    A null that the class has no meaning for is taken as absence, and `30` as `30.0` where it wants a float.
    """
    fields = {field.name: field for field in dataclasses.fields(config_class)}
    spelled: Json = {}
    for key, value in keys.items():
        declared = fields[key].type if key in fields else object
        types = get_args(declared) or (declared,)
        if key.startswith(NOT_THE_MODEL):
            continue
        if value is None:
            if key in SWITCHES or (type(None) in types and key not in NUMBERS):
                spelled[key] = None
            elif key == "num_key_value_heads" and (heads := fields.get("num_attention_heads")):
                spelled[key] = keys.get(heads.name) or heads.default
        elif isinstance(value, dict):
            inner = _class_of_section(config_class, key, value)
            spelled[key] = normalized(value, inner) if dataclasses.is_dataclass(inner) else _set_keys(value)
        else:
            spelled[key] = _with_floats(value, declared)
    return spelled


def _class_of_section(config_class: Any, key: str, section: Json) -> Any:
    """Some multimodal configs take a text model of any type, which the section then names."""
    spec = config_class.sub_configs_defaults.get(key)
    if key != "text_config" or spec is None or dataclasses.is_dataclass(spec.config_class):
        return config_class.sub_configs.get(key)
    return spec.get_config_class(section.get("model_type") or spec.model_type)


def _set_keys(keys: Json) -> Json:
    """RoPE's parameters without their nulls. Those of `factor`, and of a kind of layer, mean something."""
    meant = [key for key in keys if key == "factor" or key.endswith("_attention")]
    kept = {key: value for key, value in keys.items() if value is not None or key in meant}
    return {key: _set_keys(value) if isinstance(value, dict) else value for key, value in kept.items()}


def _with_floats(value: Any, declared: Any) -> Any:
    def leaves(annotation: Any) -> list[Any]:
        return [leaf for part in get_args(annotation) for leaf in leaves(part)] or [annotation]

    if isinstance(value, list):
        return [_with_floats(item, declared) for item in value]
    types = leaves(declared)
    return float(value) if type(value) is int and float in types and int not in types else value


def shard_paths(folder: Path) -> list[Path]:
    """The weight files. An index only lists them, and if none of its files exist it is another model's."""
    present = {path.name for path in folder.iterdir()}
    if "model.safetensors" in present:
        return [folder / "model.safetensors"]
    listed = set(read_json(folder / INDEX)["weight_map"].values()) if INDEX in present else set()
    if listed & present:
        if absent := sorted(listed - present):
            raise TaskError(f"{folder / absent[0]} is named in {INDEX}, but is missing")
        return [folder / name for name in sorted(listed)]
    for prefix in SHARD_PREFIXES:
        if shards := [name for name in present if name.startswith(prefix) and name.endswith(".safetensors")]:
            return [folder / name for name in sorted(shards)]
    raise TaskError(f"{folder} has neither model.safetensors nor model-*.safetensors shards")


def gguf_paths(folder: Path) -> list[Path]:
    """The GGUF file, or the parts of a split one, in a folder that has no safetensors."""
    return [] if any(folder.glob("*.safetensors")) else sorted(folder.glob("model*.gguf"))
