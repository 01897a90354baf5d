"""A checkpoint's weights in f32. MLX's quantization is undone here, with no code of the Rust loader's."""

from pathlib import Path

import torch
from safetensors.torch import load_file

from .files import shard_paths
from .protocol import Json


def load_weights(folder: Path, config: Json) -> dict[str, torch.Tensor]:
    """Every tensor by its stored name; a quantized one as `<module>.weight`."""
    stored: dict[str, torch.Tensor] = {}
    for path in shard_paths(folder):
        stored.update(load_file(path))
    for name in [name for name, tensor in stored.items() if tensor.dtype == torch.uint32]:
        module = name.removesuffix(".weight")
        scales, biases = stored.pop(f"{module}.scales"), stored.pop(f"{module}.biases")
        stored[name] = dequantize(stored[name], scales, biases, *packing(config, module))
    # Always a copy: the last bits of a product depend on its operands' alignment, and a file's is arbitrary.
    return {name: tensor.to(torch.float32, copy=True) for name, tensor in stored.items()}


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
    # `bits` bytes hold eight codes, and a code lies within two neighbouring bytes.
    octets = words.contiguous().view(torch.uint8).reshape(-1, bits).to(torch.int32)
    codes = torch.empty(len(octets), 8, dtype=torch.float32)
    for index in range(8):
        byte, shift = divmod(index * bits, 8)
        window = octets[:, byte] if shift + bits <= 8 else octets[:, byte] | octets[:, byte + 1] << 8
        codes[:, index] = window >> shift & (1 << bits) - 1
    groups = codes.reshape(*scales.shape, group_size)
    return groups.mul_(scales.float()[..., None]).add_(biases.float()[..., None]).flatten(-2)
