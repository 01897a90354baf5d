"""Writes a checkpoint as a GGUF file that holds the same model, or says why there can be none.

The job's folder holds `order.json`: `{"checkpoint": FOLDER, "type": "F32", "F16", "BF16" or "Q8_0"}`.
The result is `model.gguf`, or else `refusal.txt` with one sentence.
"""

from pathlib import Path

import gguf
import numpy as np

from .files import read_json
from .gguf_writing import tokenizer
from .gguf_writing.architectures import ARCHITECTURES
from .gguf_writing.conversion import Type, convert, finish_file, may_be_rounded, start_file
from .gguf_writing.source import read_weights
from .hf_model import text_config
from .protocol import Progress

# A matrix is the same in a narrower type if no value moves by more than this share of the largest.
# That lets through only the last bits of f32, and values too small for f16.
NO_LOSS = 2.0**-20


def run(job: Path, out: Path, progress: Progress) -> None:
    order = read_json(job / "order.json")
    wanted = gguf.GGMLQuantizationType[order["type"]]
    if refusal := export(Path(order["checkpoint"]), wanted, out / "model.gguf"):
        (out / "refusal.txt").write_text(refusal, encoding="utf-8")
    progress(1, 1)


def export(folder: Path, wanted: Type, file: Path) -> str | None:
    """Writes the file, or returns the reason not to."""
    config = text_config(read_json(folder / "config.json")).to_dict()
    if config["model_type"] not in ARCHITECTURES:
        return f"Plumbline writes no GGUF file for `{config['model_type']}`"
    draft = convert(config, read_weights(folder))
    if draft.objections:
        return draft.objections[0]

    writer = start_file(draft, file)
    found = read_json(folder / "tokenizer.json")
    tokens = tokenizer.add_vocabulary(writer, found, config["vocab_size"], pre_tokenizer="gpt-2")
    tokenizer.add_roles(writer, folder, config, tokens)
    writer.add_add_bos_token(tokenizer.adds_bos(found))
    if template := tokenizer.chat_template(folder):
        writer.add_chat_template(template)
    finish_file(writer, draft.weights, lambda name, weight: lossless_type(name, weight, wanted))
    return None


def lossless_type(name: str, weight: np.ndarray, wanted: Type) -> Type:
    """The engine is held to the folder's weights, so the file must have the same ones."""
    block, _ = gguf.GGML_QUANT_SIZES[wanted]
    if not may_be_rounded(name, weight) or weight.shape[-1] % block:
        return Type.F32
    rounded = gguf.dequantize(gguf.quantize(np.ascontiguousarray(weight), wanted), wanted)
    return wanted if np.abs(rounded - weight).max() <= NO_LOSS * np.abs(weight).max() else Type.F32
