"""Writes a folder for each quantized format, with matrices of awkward sizes, and checks the oracle on each.

The oracle must read the bits that the writer meant, whole and by rows. `python.safetensors` then has them,
and `encodings.json` what the oracle says of each weight, for the Rust loader to be held to.
The folder `mlx`, which `write_every_packing` has written, is checked in the same way.
"""

import json
import sys
from pathlib import Path

import torch
from compressed_tensors.entrypoints.convert import FP8BlockDequantizer
from safetensors.torch import load_file, save_file

from plumbline_engines.files import read_json
from plumbline_engines.stored import Stored, whole
from plumbline_engines.weights import load_weights

from . import quantizers
from .write_quantized import FORMATS, Format, quantize_tensors, save_quantized

# An honest quantizer's error, as a multiple of that of the encoding's grid. It is lower where the grid has
# to allow for the largest of several scales.
LEAST_ERROR, MOST_ERROR = 0.7, 1.2
STACK = "layers.0.experts.down_proj"
EXPERT = "layers.0.mlp.experts.0.down_proj.weight"

Tensors = dict[str, torch.Tensor]


def matrices(format: Format) -> Tensors:
    """Sizes that leave short blocks, groups and words at the edges wherever the format allows."""
    generator = torch.Generator().manual_seed(0)
    tensors = {}
    for name, sizes in (("up_proj", (131, 203)), ("mlp.experts.0.down_proj", (37, 75))):
        height, width = (size + -size % unit for size, unit in zip(sizes, format.multiples, strict=True))
        matrix = (
            torch.randn(height, width, generator=generator) * (1 + torch.arange(height)[:, None] % 3) / 50
        )
        # A row with no negative value has zero points of 0, which GPTQ's first layout cannot hold.
        matrix[5] = matrix[5].abs()
        tensors[f"layers.0.{name}.weight"] = matrix
    if format.tensors.search(STACK):
        return {STACK: torch.randn(3, 96, 37, generator=generator) / 50}
    return tensors


def assert_same_bits(found: torch.Tensor, expected: torch.Tensor) -> None:
    assert found.dtype == torch.float32 and found.is_contiguous()
    assert found.view(torch.int32).equal(expected.contiguous().view(torch.int32))


def check(weight: Stored, meant: torch.Tensor, source: torch.Tensor | None) -> None:
    last = len(meant) - 1
    for rows in (slice(None), slice(1, last), slice(last, last + 99), torch.tensor([last, 0, 2, 2])):
        assert_same_bits(weight.read(rows), meant[rows])
    if source is not None:
        ratio = (meant - source).norm() / (weight.encoding.nearest(source) - source).norm()
        assert LEAST_ERROR < ratio < MOST_ERROR, f"{weight.encoding.name} errs {ratio} times as its grid does"


def read_back(folder: Path, meant: Tensors, sources: Tensors) -> None:
    weights = load_weights(folder, read_json(folder / "config.json"))
    assert {name for name in weights if not name.endswith(".bias")} == meant.keys()
    for name, values in meant.items():
        check(weights[name], values, sources.get(name))
    save_file({name: whole(weights[name]) for name in meant}, folder / "python.safetensors")
    encodings = {name: [weights[name].encoding.name, weights[name].encoding.inputs] for name in meant}
    (folder / "encodings.json").write_text(json.dumps(encodings))


def write(folder: Path, format: Format) -> None:
    tensors = matrices(format)
    stored, meant = quantize_tensors(tensors, format)
    if block := format.settings.get("weight_block_size"):
        add_stack(stored, meant, tensors, block)
    check_others(stored, meant, format)
    save_quantized(folder, {}, stored, format)
    read_back(folder, meant, tensors)


def add_stack(stored: Tensors, meant: Tensors, tensors: Tensors, block: list[int]) -> None:
    """FP8 experts may be stored as one tensor."""
    tensors[STACK] = torch.stack([tensors[EXPERT] * size for size in (1, 3, 9)])
    parts, meant[STACK] = quantizers.fp8(tensors[STACK], tuple(block))
    stored |= {STACK: parts["weight"], f"{STACK}_scale_inv": parts["weight_scale_inv"]}


def check_others(stored: Tensors, meant: Tensors, format: Format) -> None:
    """What the writer meant is what other readers of the format make of it."""
    name = "layers.0.up_proj.weight"
    block, scales = format.settings.get("weight_block_size"), stored.get(f"{name}_scale_inv")
    if block and scales is not None and scales.is_floating_point():
        theirs = FP8BlockDequantizer(weight_block_size=block, dtype=torch.float32)
        found = theirs.process({name: stored[name], f"{name}_scale_inv": scales})[name]
        assert_same_bits(found.contiguous(), meant[name])
    if block and stored[EXPERT].dtype == torch.int8:
        from transformers.integrations.finegrained_fp8 import Fp8Dequantize

        scales = stored[EXPERT.removesuffix("weight") + "scale"]
        found = Fp8Dequantize(None)._dequantize_one(stored[EXPERT], scales, torch.float32)
        assert_same_bits(found, meant[EXPERT])
    if f"{STACK}_blocks" in stored:
        from transformers.integrations.mxfp4 import convert_moe_packed_tensors

        found = convert_moe_packed_tensors(
            stored[f"{STACK}_blocks"], stored[f"{STACK}_scales"], dtype=torch.float32
        )
        assert_same_bits(found, meant[STACK])


def write_all(root: Path) -> None:
    for name, format in FORMATS.items():
        try:
            write(root / name, format)
        except Exception as error:
            error.add_note(f"in the format {name}")
            raise


if __name__ == "__main__":
    root = Path(sys.argv[1])
    write_all(root)
    read_back(root / "mlx", *(load_file(root / f"mlx/{name}.safetensors") for name in ("mlx", "source")))
