"""A checkpoint's weights in f32. MLX's quantization is undone here, with no code of the Rust loader's."""

import math
from pathlib import Path

import torch
from safetensors.torch import load_file

from .files import shard_paths
from .protocol import Json
from .stored import Stored


def load_weights(folder: Path, config: Json) -> dict[str, Stored]:
    """Every tensor by its stored name; a quantized one as `<module>.weight`. The files are only mapped."""
    stored: dict[str, torch.Tensor] = {}
    for path in shard_paths(folder):
        stored.update(load_file(path))
    weights = {}
    for name in [name for name, tensor in stored.items() if tensor.dtype == torch.uint32]:
        module = name.removesuffix(".weight")
        words, scales, biases = (stored.pop(f"{module}.{part}") for part in ("weight", "scales", "biases"))
        weights[name] = quantized(words.view(torch.int32), scales, biases, *packing(config, module))
    return weights | {name: dense(tensor) for name, tensor in stored.items()}


def dense(tensor: torch.Tensor) -> Stored:
    # Always a copy: the last bits of a product depend on its operands' alignment, and a file's is arbitrary.
    dtype = torch.float32 if tensor.is_floating_point() else tensor.dtype
    return Stored.of(tensor.shape, lambda rows: tensor[rows if tensor.ndim else ()].to(dtype, copy=True))


def quantized(
    words: torch.Tensor, scales: torch.Tensor, biases: torch.Tensor, bits: int, group_size: int
) -> Stored:
    shape = torch.Size([*scales.shape[:-1], scales.shape[-1] * group_size])
    return Stored.of(
        shape, lambda rows: dequantize(words[rows], scales[rows], biases[rows], bits, group_size)
    )


def packing(config: Json, module: str) -> tuple[int, int]:
    """A module's bits and group size. What an override leaves out takes MLX's default, not the config's."""
    levels = (config, config.get("text_config") or {})
    settings = next(
        s for level in levels for key in ("quantization", "quantization_config") if (s := level.get(key))
    )
    if isinstance(settings.get(module), dict):
        settings = settings[module]
    return settings.get("bits") or 4, settings.get("group_size") or 64


def dequantize(
    words: torch.Tensor, scales: torch.Tensor, biases: torch.Tensor, bits: int, group_size: int
) -> torch.Tensor:
    """`code * scale + bias` in f32. Each row of `words` is one little-endian stream of codes."""
    # A few bytes hold a whole number of codes, and a code lies within two neighbouring bytes.
    common = math.gcd(bits, 8)
    octets = words.contiguous().view(torch.uint8).reshape(-1, bits // common)
    parts = []
    for index in range(8 // common):
        byte, shift = divmod(index * bits, 8)
        window = octets[:, byte] >> shift
        if shift + bits > 8:
            window |= octets[:, byte + 1] << 8 - shift
        parts.append(window & (1 << bits) - 1)
    codes = torch.stack(parts, -1).float()
    groups = codes.reshape(*scales.shape, group_size)
    return groups.mul_(scales.float()[..., None]).add_(biases.float()[..., None]).flatten(-2)
