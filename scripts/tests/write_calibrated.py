"""Quantizes a Llama-like checkpoint with one of the methods of `calibrate`, and stores it as MLX does."""

import argparse
import json
import shutil
from pathlib import Path

import torch
from safetensors.torch import save_file

from plumbline_engines.files import read_json
from plumbline_engines.hf_model import load_model

from .calibrate import METHODS


def packed(codes, bits):
    """Each row as one little-endian stream of codes."""
    stream = (codes.to(torch.uint8)[..., None] >> torch.arange(bits, dtype=torch.uint8)) & 1
    octets = stream.flatten(-2).unflatten(-1, (-1, 8)) << torch.arange(8, dtype=torch.uint8)
    return octets.sum(-1, dtype=torch.uint8).view(torch.uint32)


def as_stored(grids, bits):
    tensors = {}
    for path, (codes, step, zero) in grids.items():
        tensors[f"{path}.weight"] = packed(codes, bits)
        tensors[f"{path}.scales"] = step
        tensors[f"{path}.biases"] = -zero * step
    return tensors


def tensors_of(model, grids, bits):
    return {name: value.detach().bfloat16() for name, value in model.named_parameters()} | as_stored(
        grids, bits
    )


def write(folder, source, tensors, bits, group):
    folder.mkdir(parents=True, exist_ok=True)
    for file in source.glob("*.json"):
        shutil.copyfile(file, folder / file.name)
    config = read_json(source / "config.json") | {"quantization": {"bits": bits, "group_size": group}}
    (folder / "config.json").write_text(json.dumps(config), encoding="utf-8")
    tensors = {name: value.contiguous().clone() for name, value in tensors.items()}
    save_file(tensors, folder / "model.safetensors", metadata={"format": "mlx"})


def calibration_tokens(source, model, text):
    if text is None:
        return torch.randint(model.config.vocab_size, (8, 64), generator=torch.Generator().manual_seed(1))
    from tokenizers import Tokenizer

    ids = Tokenizer.from_file(str(source / "tokenizer.json")).encode(text.read_text(encoding="utf-8")).ids
    return torch.tensor(ids[:1024]).view(-1, 256)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--method", choices=METHODS, required=True)
    parser.add_argument("--bits", type=int, default=4)
    parser.add_argument("--group", type=int, default=64)
    parser.add_argument(
        "--text", type=Path, help="1,024 tokens or more to calibrate on, in place of random ones"
    )
    arguments = parser.parse_args()
    model = load_model(arguments.source, {})
    tokens = calibration_tokens(arguments.source, model, arguments.text)
    grids = METHODS[arguments.method](model, tokens, arguments.bits, arguments.group)
    tensors = tensors_of(model, grids, arguments.bits)
    write(arguments.folder, arguments.source, tensors, arguments.bits, arguments.group)


if __name__ == "__main__":
    main()
