"""Takes a checkpoint through its architecture's steps, and writes the result."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import gguf
import numpy as np

from .architectures import ARCHITECTURES, COMMON
from .draft import Draft, Settings
from .source import Weights
from .tensors import name_tensors

Type = gguf.GGMLQuantizationType
# llama.cpp keeps these in f32, as it does every vector.
NEVER_ROUNDED = (
    *("norm.weight", ".bias", "ffn_gate_inp.weight", "ffn_gate_inp_shexp.weight", "position_embd.weight"),
    *("ssm_conv1d.weight", "shortconv.conv.weight", "ssm_a", "ssm_d"),
)


def convert(config: dict[str, Any], weights: Weights) -> Draft:
    """`config` is the language model's, as transformers saves it, with every default."""
    architecture = ARCHITECTURES[config["model_type"]]
    draft = Draft(architecture.name, Settings(config), dict(weights))
    for step in (*COMMON, *architecture.steps):
        step(draft)
    for key in draft.config.left_over():
        draft.objections.append(f"Plumbline knows no GGUF key for `{key}` in `{draft.architecture}`")
    name_tensors(draft, architecture.biases.split())
    return draft


def may_be_rounded(name: str, weight: np.ndarray) -> bool:
    return weight.ndim > 1 and not name.endswith(NEVER_ROUNDED)


def start_file(draft: Draft, file: Path) -> gguf.GGUFWriter:
    """A writer that has the model's metadata, and is ready for the tokenizer's."""
    writer = gguf.GGUFWriter(file, draft.architecture)
    for name, value in draft.metadata.items():
        getattr(writer, f"add_{name}")(value)
    return writer


def finish_file(
    writer: gguf.GGUFWriter, tensors: Weights, type_of: Callable[[str, np.ndarray], Type]
) -> None:
    for name, weight in tensors.items():
        kind = type_of(name, weight)
        writer.add_tensor(name, gguf.quantize(np.ascontiguousarray(weight), kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
