"""NVIDIA's ModelOpt: NVFP4, and FP8 with a scale for each matrix or row."""

import dataclasses

import torch

from ..encoding import Encoding
from ..protocol import Json, TaskError
from ..stored import Stored
from . import scaled
from .codec import FLOATS, Codec, Parts, bare_path, setting, with_suffix
from .scaled import CHANNEL, E4M3, TENSOR

# Each algorithm that is read, and what it rounds inputs to.
INPUTS = {"fp8": "fp8", "fp8_per_channel_per_token": "fp8", "nvfp4": "fp4", "w4a16_nvfp4": None}


class ModelOpt(Codec):
    parts = ("weight", "weight_scale", "weight_scale_2", "input_scale")
    has_cache_scales = True

    def __init__(self, settings: Json) -> None:
        # `hf_quant_config.json` has them one level down.
        settings = settings.get("quantization") or settings
        is_mixed = setting(settings, "quant_algo", None) == "mixed_precision"
        self.algorithm = None if is_mixed else algorithm_of(settings)
        layers = setting(settings, "quantized_layers", {}) if is_mixed else {}
        self.by_module = {bare_path(module): algorithm_of(own) for module, own in layers.items()}

    def weight_in(self, stored_name: str, dtype: torch.dtype) -> str | None:
        return with_suffix(stored_name, "weight") if dtype in (E4M3, torch.uint8) else None

    def decode(self, parts: Parts) -> Stored:
        algorithm = self.algorithm_for(parts.module)
        if algorithm.endswith("nvfp4"):
            weight = nvfp4(parts)
        else:
            weight = scaled.fp8(parts, "weight_scale", TENSOR if algorithm == "fp8" else CHANNEL)
        input_scale = parts.input_scale("input_scale") if algorithm in ("fp8", "nvfp4") else None
        return scaled.described(
            weight, may_be_calibrated=True, inputs=INPUTS[algorithm], input_scale=input_scale
        )

    def algorithm_for(self, module: str) -> str:
        """In mixed precision, experts are listed by the module that holds them all."""
        path = bare_path(module)
        while path and path not in self.by_module:
            path = path.rpartition(".")[0]
        algorithm = self.by_module.get(path, self.algorithm)
        if algorithm is None:
            raise TaskError(f"`{module}.weight` is packed, but the config does not quantize it")
        return algorithm


def algorithm_of(settings: Json) -> str:
    algorithm: str = setting(settings, "quant_algo", None, INPUTS)
    if algorithm.endswith("nvfp4"):
        setting(settings, "group_size", 16, [16])
    return algorithm


def nvfp4(parts: Parts) -> Stored:
    weight = scaled.fp4(parts, "weight", [E4M3], 16)
    of_matrix = scaled.per_block(parts, "weight_scale_2", FLOATS, weight.shape, TENSOR)
    weight = dataclasses.replace(weight, rescale=lambda scales, _rows: scales * of_matrix.float())
    return weight.stored_as(Encoding("NVFP4", scaled.NVFP4_GRID))
