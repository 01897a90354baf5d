"""Writes a checkpoint as a GGUF file, rightly or with a planted fault.

Like llama.cpp's converter, it drops what that has no key for. It needs no torch.
"""

import argparse
import itertools
import json
import re
import shutil
import string
import sys
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from safetensors.numpy import save_file

# This is run both as a file and as a module.
sys.path.insert(0, str(Path(__file__).parents[1]))

from plumbline_engines.gguf_writing import tokenizer
from plumbline_engines.gguf_writing.conversion import Type, convert, finish_file, may_be_rounded, start_file
from plumbline_engines.gguf_writing.source import Weights, read_json, read_weights

TYPES = ["F32", "F16", "BF16", "Q8_0", "Q4_0", "Q4_1", "Q5_0", "Q5_1", "MXFP4"]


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


def read_config(folder: Path) -> Any:
    """The config, with RoPE's parameters in one object. A synthetic checkpoint has one with every default."""
    config = read_json(folder / "config.resaved.json") or read_json(folder / "config.json")
    beside = {key: config[key] for key in ("rope_theta", "partial_rotary_factor") if key in config}
    rope = config.get("rope_parameters") or beside | (config.get("rope_scaling") or {})
    return config | {"rope_parameters": rope}


def made_up(size: int) -> Any:
    """A byte-level tokenizer of ASCII alone, for a model that has none."""
    letters = string.ascii_lowercase
    pairs = itertools.product(["Ġ", *letters], letters)
    singles = ["Ġ", "Ċ", *map(chr, range(33, 127))]
    merges = list(itertools.islice(pairs, size - len(singles)))
    tokens = singles + ["".join(merge) for merge in merges]
    return {
        "added_tokens": [],
        "model": {"vocab": dict(zip(tokens, range(size), strict=True)), "merges": merges},
    }


def add_tokenizer(writer: gguf.GGUFWriter, config: Any, arguments: argparse.Namespace) -> None:
    folder, size = arguments.checkpoint, config["vocab_size"]
    found = made_up(size) if arguments.made_up_tokenizer else read_json(folder / "tokenizer.json")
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
    if not may_be_rounded(name, weight):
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


def unpermute(tensors: Weights, layer: int, head_dim: int) -> None:
    for name, rows in tensors.items():
        if re.match(rf"blk\.{layer}\.attn_[qk]\.", name):
            tensors[name] = (
                rows.reshape(-1, head_dim // 2, 2, *rows.shape[1:]).swapaxes(1, 2).reshape(rows.shape)
            )


def swap_gate_and_up(tensors: Weights, layer: int) -> None:
    gates = [name for name in tensors if re.fullmatch(rf"blk\.{layer}\.ffn_gate(_exps)?\.weight", name)]
    assert gates, f"layer {layer} has no gate of its own"
    gate, up = gates[0], gates[0].replace("gate", "up")
    tensors[gate], tensors[up] = tensors[up], tensors[gate]


def main() -> None:
    arguments = parse_arguments()
    config, weights = read_config(arguments.checkpoint), read_weights(arguments.checkpoint)
    if arguments.rope_base:
        rope = config["rope_parameters"]
        rope.get("full_attention", rope)["rope_theta"] = arguments.rope_base
    draft = convert(config, weights)
    if arguments.unpermuted_layer is not None:
        unpermute(draft.weights, arguments.unpermuted_layer, draft.head_dim)
    if arguments.swap_gate_up is not None:
        swap_gate_and_up(draft.weights, arguments.swap_gate_up)

    wanted = Type[arguments.type]
    writer = start_file(draft, arguments.file)
    add_tokenizer(writer, config, arguments)
    finish_file(writer, draft.weights, lambda name, weight: stored_type(name, weight, wanted))
    if arguments.dequantized:
        write_dequantized(arguments.checkpoint, weights, wanted, arguments.dequantized)


if __name__ == "__main__":
    main()
