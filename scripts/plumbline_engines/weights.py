"""A checkpoint's weights in f32. MLX's quantization is undone here, with no code of the Rust loader's."""

import math
import re
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file

from . import grids
from .codecs.dense import dense
from .encoding import Encoding
from .files import gguf_paths, shard_paths
from .protocol import Json, TaskError
from .stored import Stored, placeholder


class Unreadable(Stored):
    """A packed tensor that cannot be unpacked. That is an error only if the model needs it."""

    cause: str

    @staticmethod
    def because(cause: str) -> "Unreadable":
        def refuse(_rows: Any) -> torch.Tensor:
            raise TaskError(cause)

        weight = placeholder(torch.Size()).as_subclass(Unreadable)
        weight.cause = cause
        weight.read = refuse
        return weight


def load_weights(folder: Path, config: Json) -> dict[str, Stored]:
    """Every tensor by its stored name; a quantized one as `<module>.weight`. The files are only mapped."""
    if parts := gguf_paths(folder):
        # Importing it imports the `gguf` package.
        from .codecs.gguf_file import load_gguf

        return load_gguf(parts)
    stored: dict[str, torch.Tensor] = {}
    for path in shard_paths(folder):
        stored.update(load_file(path))
    packed = [name for name in stored if stored[name].dtype == torch.uint32 and name.endswith(".weight")]
    modules = [name.removesuffix(".weight") for name in packed]
    packings = packings_of(modules, config, has_embedding="embed_tokens.weight" in map(bare_path, stored))
    weights = {f"{module}.weight": take_packed(stored, module, packings.get(module)) for module in modules}
    return weights | {name: dense(tensor) for name, tensor in stored.items()}


def take_packed(stored: dict[str, torch.Tensor], module: str, packing: tuple[int, int] | None) -> Stored:
    """Removes a module's words, scales and biases from `stored`, and returns the weight that they make."""
    words = stored.pop(f"{module}.weight")
    scales = stored.pop(f"{module}.scales", None)
    biases = stored.pop(f"{module}.biases", None)
    if packing is None:
        return Unreadable.because(f"`{module}.weight` is packed, but the config does not quantize it")
    if scales is None or biases is None:
        return Unreadable.because(f"tensor `{module}.{'scales' if scales is None else 'biases'}` is missing")
    if scales.shape != biases.shape:
        return Unreadable.because(f"`{module}.scales` and `{module}.biases` differ in shape")
    bits, group_size = packing
    if not scales.ndim or words.shape != (*scales.shape[:-1], scales.shape[-1] * group_size * bits // 32):
        return Unreadable.because(
            f"`{module}` has words {list(words.shape)} and scales {list(scales.shape)}, "
            f"which is not {bits} bits in groups of {group_size}"
        )
    return quantized(words.view(torch.int32), scales, biases, bits, group_size)


def quantized(
    words: torch.Tensor, scales: torch.Tensor, biases: torch.Tensor, bits: int, group_size: int
) -> Stored:
    shape = torch.Size([*scales.shape[:-1], scales.shape[-1] * group_size])
    return Stored.of(
        shape, lambda rows: dequantize(words[rows], scales[rows], biases[rows], bits, group_size)
    ).stored_as(Encoding(f"MLX {bits}-bit/{group_size}", grids.affine(2**bits, group_size), True))


def packings_of(modules: list[str], config: Json, has_embedding: bool) -> dict[str, tuple[int, int]]:
    """The bits and the group size of those modules that the config quantizes."""
    levels = (config, config.get("text_config") or {})
    sections = [level.get(key) for level in levels for key in ("quantization", "quantization_config")]
    settings = next((section for section in sections if section is not None), None)
    if settings is None:
        return {}
    overrides = {path: value for path, value in sorted(settings.items()) if isinstance(value, bool | dict)}
    # The config and the tensors need not give a module the same prefix.
    bare_overrides = {bare_path(path): value for path, value in overrides.items()}
    if not has_embedding:
        # A tied table that is stored only under the head's name may have its override under the other.
        bare_overrides.setdefault("lm_head", bare_overrides.get("embed_tokens", True))
    packings = {}
    for module in modules:
        override = overrides.get(module, bare_overrides.get(bare_path(module), True))
        if override is not False:
            # What an override leaves out takes MLX's default, not the config's.
            chosen = settings if override is True else override
            packings[module] = (chosen.get("bits") or 4, chosen.get("group_size") or 64)
    return packings


def bare_path(path: str) -> str:
    """A path without the prefixes that wrappers of a language model put before it."""
    return re.sub(r"^(model\.|language_model\.)+", "", path)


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
