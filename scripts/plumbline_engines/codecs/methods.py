"""Chooses a folder's codec from its config."""

from collections.abc import Callable
from pathlib import Path

import torch

from ..files import read_json
from ..protocol import Json, TaskError
from .awq import Awq
from .codec import Codec, bare_path, setting
from .compressed import CompressedTensors
from .fp8 import Fp8
from .gptq import Gptq
from .mlx import Mlx
from .modelopt import ModelOpt
from .mxfp4 import Mxfp4

# By `quant_method`. MLX's settings have none.
METHODS: dict[str, Callable[[Json], Codec]] = {
    "awq": Awq,
    "compressed-tensors": CompressedTensors,
    "fbgemm_fp8": Fp8,
    "fp8": Fp8,
    "gptq": Gptq,
    "modelopt": ModelOpt,
    "mxfp4": lambda _settings: Mxfp4(),
}
SECTIONS = ("quantization", "quantization_config", "compression_config")
# Where older tools keep their settings, and the method that each file implies.
SIDE_FILES = {"hf_quant_config.json": "modelopt", "quantize_config.json": "gptq", "quant_config.json": "awq"}


def codec_of(folder: Path, config: Json, stored: dict[str, torch.Tensor]) -> Codec:
    levels = (config, config.get("text_config") or {})
    sections = [level.get(key) for level in levels for key in SECTIONS]
    settings = next((section for section in sections if section is not None), None)
    if settings is None and has_codes(stored):
        settings = side_settings(folder)
    method = setting(settings or {}, "quant_method", "modelopt" if "quant_algo" in (settings or {}) else None)
    if settings is None or method is None:
        has_embedding = "embed_tokens.weight" in map(bare_path, stored)
        return Mlx(settings, has_embedding, bool(config.get("quantize_activations")))
    if method not in METHODS:
        raise TaskError(f"quantization method {method!r} is not read, only MLX's and {', '.join(METHODS)}")
    return METHODS[method](settings)


def has_codes(stored: dict[str, torch.Tensor]) -> bool:
    """A side file may be left over in a checkpoint that is no longer quantized."""
    return any(
        name.endswith(".qweight") or (name.endswith(".weight") and tensor.element_size() == 1)
        for name, tensor in stored.items()
    )


def side_settings(folder: Path) -> Json | None:
    for name, method in SIDE_FILES.items():
        if (folder / name).exists():
            settings = read_json(folder / name)
            return settings | {"quant_method": setting(settings, "quant_method", method)}
    return None
