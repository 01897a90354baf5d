"""An engine for `--engine py:` that reads a quantized checkpoint with code of its own, rightly or not.

A file `mistake` in the checkpoint's folder names what it gets wrong.
"""

import json
from pathlib import Path

import torch
import transformers
from safetensors.torch import load_file

E2M1 = torch.tensor([0, 0.5, 1, 1.5, 2, 3, 4, 6, -0.0, -0.5, -1, -1.5, -2, -3, -4, -6])


def nibbles(words: torch.Tensor, order: tuple[int, ...] = (0, 1, 2, 3, 4, 5, 6, 7)) -> torch.Tensor:
    return (words[..., None] >> 4 * torch.tensor(order) & 15).flatten(-2)


def fp8(parts: dict[str, torch.Tensor], settings: dict, mistake: str) -> torch.Tensor:
    codes, scales = parts["weight"].float(), parts["weight_scale_inv"]
    block = settings["weight_block_size"]
    if mistake == "block-size-from-shapes":
        block = [-(-size // count) for size, count in zip(codes.shape, scales.shape, strict=True)]
    rows, columns = (torch.arange(size) // step for size, step in zip(codes.shape, block, strict=True))
    return codes * scales[rows][:, columns]


def awq(parts: dict[str, torch.Tensor], settings: dict, mistake: str) -> torch.Tensor:
    order = tuple(range(8)) if mistake == "nibble-order" else (0, 4, 1, 5, 2, 6, 3, 7)
    codes, zeros = nibbles(parts["qweight"], order), nibbles(parts["qzeros"], order)
    groups = torch.arange(len(codes)) // settings["group_size"]
    return ((codes - zeros[groups]) * parts["scales"].float()[groups]).T


def gptq(parts: dict[str, torch.Tensor], settings: dict, mistake: str) -> torch.Tensor:
    codes = nibbles(parts["qweight"].T).T
    zeros = (nibbles(parts["qzeros"]) + (mistake != "zero-point")) % 16
    groups = torch.arange(len(codes)) // settings["group_size"] if mistake == "no-g_idx" else parts["g_idx"]
    return ((codes - zeros[groups]) * parts["scales"].float()[groups]).T


def mxfp4(parts: dict[str, torch.Tensor], settings: dict, mistake: str) -> torch.Tensor:
    low, high = parts["blocks"].long() & 15, parts["blocks"].long() >> 4
    # GGUF's blocks of the same type hold all the low nibbles first.
    codes = (
        torch.cat([low, high], -1) if mistake == "nibble-order" else torch.stack([low, high], -1).flatten(-2)
    )
    return (E2M1[codes] * (parts["scales"].float() - 127).exp2()[..., None]).flatten(-2).mT


# By method: its decoder, and its parts. The first is one that only a quantized weight has.
METHODS = {
    "fp8": (fp8, ".", ("weight_scale_inv", "weight")),
    "awq": (awq, ".", ("qweight", "qzeros", "scales")),
    "gptq": (gptq, ".", ("qweight", "qzeros", "scales", "g_idx")),
    "mxfp4": (mxfp4, "_", ("blocks", "scales")),
}


def load(checkpoint: str) -> torch.nn.Module:
    folder = Path(checkpoint)
    mistake = (folder / "mistake").read_text() if (folder / "mistake").exists() else ""
    keys = json.loads((folder / "config.json").read_text())
    settings = keys.pop("quantization_config")
    decode, joint, part_names = METHODS[settings["quant_method"]]
    tensors = load_file(folder / "model.safetensors")
    mark = joint + part_names[0]
    for module in [name.removesuffix(mark) for name in tensors if name.endswith(mark)]:
        parts = {part: tensors.pop(module + joint + part) for part in part_names}
        tensors[f"{module}.weight" if joint == "." else module] = decode(
            parts, settings, mistake
        ).contiguous()
    config = transformers.AutoConfig.for_model(**keys)
    return transformers.MODEL_FOR_CAUSAL_LM_MAPPING[type(config)].from_pretrained(
        None, config=config, state_dict=tensors, dtype=torch.float32, attn_implementation="eager"
    )
