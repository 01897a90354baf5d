"""Writes a checkpoint as a GGUF file, rightly or with a planted fault."""

import argparse
import json
import re
import shutil
import sys
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from safetensors.numpy import save_file

# This is run both as a file and as a module.
sys.path.insert(0, str(Path(__file__).parent))

from gguf_writing import metadata, tensors, tokenizer
from gguf_writing.source import Weights, read_config, read_json, read_weights

Type = gguf.GGMLQuantizationType
TYPES = ["F32", "F16", "BF16", "Q8_0", "Q4_0", "Q4_1", "Q5_0", "Q5_1", "MXFP4"]
# llama.cpp keeps these in f32, as it does every vector.
NEVER_ROUNDED = (
    "norm.weight",
    ".bias",
    "ffn_gate_inp.weight",
    "ffn_gate_inp_shexp.weight",
    "position_embd.weight",
)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("file", type=Path)
    parser.add_argument("--type", choices=TYPES, default="F32")
    parser.add_argument("--dequantized", type=Path, help="a folder for a Llama's rounded weights, in f32")
    parser.add_argument("--pre-tokenizer", default="smollm", help="llama.cpp's name for how text is split")
    parser.add_argument(
        "--made-up-tokenizer", action="store_true", help="for a checkpoint with none: llama-server needs one"
    )
    faults = parser.add_argument_group("faults")
    faults.add_argument("--add-bos", action="store_true", help="have a BOS put before every prompt")
    faults.add_argument("--drop-bos", action="store_true", help="have none put there, though the source does")
    faults.add_argument("--chat-template", help="a Jinja template in place of the checkpoint's")
    faults.add_argument("--rope-base", type=float, help="in place of the config's")
    faults.add_argument("--unpermuted-layer", type=int, help="leave its q and k rows in transformers' order")
    faults.add_argument("--swap-gate-up", type=int, help="swap this layer's gate and up projections")
    return parser.parse_args()


def add_tokenizer(writer: gguf.GGUFWriter, config: Any, arguments: argparse.Namespace) -> None:
    folder, size = arguments.checkpoint, config["vocab_size"]
    found = tokenizer.made_up(size) if arguments.made_up_tokenizer else read_json(folder / "tokenizer.json")
    if not found:
        writer.add_tokenizer_model("none")
        tokenizer.add_roles(writer, folder, config, tokens=[])
        return
    tokens = tokenizer.add_vocabulary(writer, found, size, arguments.pre_tokenizer)
    tokenizer.add_roles(writer, folder, config, tokens)
    writer.add_add_bos_token((arguments.add_bos or tokenizer.adds_bos(found)) and not arguments.drop_bos)
    if template := arguments.chat_template or tokenizer.chat_template(folder):
        writer.add_chat_template(template)


def stored_type(name: str, weight: np.ndarray, wanted: Type) -> Type:
    """Rows that are no whole number of blocks fall back to f16, and an embedding keeps at least 8 bits."""
    if weight.ndim == 1 or name.endswith(NEVER_ROUNDED):
        return Type.F32
    block, _ = gguf.GGML_QUANT_SIZES[wanted]
    if weight.shape[-1] % block:
        return Type.F16
    return Type.Q8_0 if block > 1 and re.search("token_embd|embed_tokens", name) else wanted


def write_dequantized(source: Path, weights: Weights, wanted: Type, folder: Path) -> None:
    """Each row is quantized alone, so the order of a Llama's rows makes no difference to their values."""
    rounded = {}
    for name, weight in weights.items():
        kind = stored_type(name, weight, wanted)
        rounded[name] = gguf.dequantize(gguf.quantize(weight, kind), kind)
    folder.mkdir(parents=True, exist_ok=True)
    for file in source.glob("*.json"):
        shutil.copyfile(file, folder / file.name)
    config = read_json(source / "config.json") | {"torch_dtype": "float32"}
    (folder / "config.json").write_text(json.dumps(config), encoding="utf-8")
    save_file(rounded, folder / "model.safetensors", metadata={"format": "pt"})


def main() -> None:
    arguments = parse_arguments()
    config, weights = read_config(arguments.checkpoint), read_weights(arguments.checkpoint)
    if arguments.rope_base:
        config["rope"]["rope_theta"] = arguments.rope_base
    writer = gguf.GGUFWriter(arguments.file, metadata.architecture_of(config))
    stored = metadata.add_config(writer, config)
    add_tokenizer(writer, config, arguments)

    stored |= tensors.converted(weights, config, arguments.unpermuted_layer)
    if arguments.swap_gate_up is not None:
        tensors.swap_gate_and_up(stored, arguments.swap_gate_up)
    for name, weight in stored.items():
        kind = stored_type(name, weight, Type[arguments.type])
        writer.add_tensor(name, gguf.quantize(weight, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    if arguments.dequantized:
        write_dequantized(arguments.checkpoint, weights, Type[arguments.type], arguments.dequantized)


if __name__ == "__main__":
    main()
