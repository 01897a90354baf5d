"""Reads the checkpoint that is converted."""

import json
import re
from pathlib import Path
from typing import Any

import numpy as np
import safetensors

Weights = dict[str, np.ndarray]

# Tables that older writers stored, and the parts of a multimodal model that text never reaches.
UNUSED = re.compile(
    r"\.(attn\.bias|attn\.masked_bias|inv_freq)$"
    r"|^(model\.)?(visual|(vision|audio)_(tower|model)|embed_(vision|audio)|multi_modal_projector)\."
)


def read_json(file: Path) -> Any:
    """An empty object if there is no such file."""
    return json.loads(file.read_text(encoding="utf-8-sig")) if file.exists() else {}


def read_weights(folder: Path) -> Weights:
    """Every tensor of the language model, in f32."""
    weights = {}
    for shard in sorted(folder.glob("model*.safetensors")):
        for name, stored in safetensors.deserialize(shard.read_bytes()):
            if not UNUSED.search(name):
                values = widened(stored["dtype"], stored["data"])
                weights[name.replace("language_model.", "")] = values.reshape(stored["shape"])
    return dict(sorted(weights.items()))


def widened(dtype: str, data: bytes) -> np.ndarray:
    if dtype == "BF16":
        bits: np.ndarray = np.frombuffer(data, "<u2").astype("<u4") << 16
        return bits.view("<f4")
    return np.frombuffer(data, {"F16": "<f2", "F32": "<f4"}[dtype]).astype("<f4")
