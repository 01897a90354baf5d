"""What transformers makes of a config, for planning a run of a model that has no port.

The job is the `config.json`. The answer is `outline.json`: `{"Ok": {...}}`, or `{"Err": "why not"}`.
"""

import json
from pathlib import Path
from typing import Any

from huggingface_hub.errors import StrictDataclassError

from .files import read_json
from .hf_model import model_class, text_config
from .protocol import Json, Progress, TaskError

LENGTHS = ("max_position_embeddings", "max_seq_len", "max_target_positions", "seq_length")
WINDOWS = ("sliding_window", "attention_chunk_size", "window_size", "attention_window_size")


def run(config_file: Path, out: Path, progress: Progress) -> None:
    try:
        keys = read_json(config_file)
        model_class(keys)
        answer: Json = {"Ok": outline(text_config(keys))}
    except (TaskError, StrictDataclassError, ValueError, TypeError, AttributeError) as error:
        answer = {"Err": " ".join(str(error).split())}
    (out / "outline.json").write_text(json.dumps(answer), encoding="utf-8")


def outline(config: Any) -> Json:
    def sizes(*keys: str) -> list[int]:
        return [size for key in keys if type(size := getattr(config, key, None)) is int and size > 0]

    lengths = sizes(*LENGTHS)
    rope = getattr(config, "rope_parameters", None) or {}
    is_switched = rope.get("rope_type") == "longrope"
    return {
        "model_type": config.model_type,
        "vocab": config.vocab_size,
        "layers": next(iter(sizes("num_hidden_layers", "num_layers")), 0),
        "max_positions": lengths[0] if lengths else None,
        "windows": sorted(set(sizes(*WINDOWS))),
        "rope_switch": rope.get("original_max_position_embeddings") if is_switched else None,
    }
