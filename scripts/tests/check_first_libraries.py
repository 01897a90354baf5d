"""Holds the oracle to AutoAWQ, AutoGPTQ and ModelOpt, which cannot be installed beside it with their needs.

Its arguments are a folder in which they are installed without those, and a scratch folder.
"""

import importlib
import sys
import types
from pathlib import Path
from unittest import mock

import torch

from plumbline_engines.files import read_json
from plumbline_engines.stored import whole
from plumbline_engines.weights import load_weights

from . import quantizers
from .write_quantized import FORMATS, quantize_tensors, save_quantized

MODULE = "layers.0.up_proj"
HEIGHT, WIDTH = 96, 192


def library_module(name: str) -> types.ModuleType:
    """Without its packages' own `__init__`, which import what is not there."""
    path = name.split(".")
    for depth in range(1, len(path)):
        package = types.ModuleType(".".join(path[:depth]))
        package.__path__ = [str(Path(sys.argv[1], *path[:depth]))]
        sys.modules.setdefault(package.__name__, package)
    return importlib.import_module(name)


def written(name: str, weight: torch.Tensor) -> tuple[dict[str, torch.Tensor], torch.Tensor]:
    """The parts of a weight in this format, and what the oracle makes of them."""
    folder = Path(sys.argv[2], name)
    stored, _ = quantize_tensors({f"{MODULE}.weight": weight}, FORMATS[name])
    save_quantized(folder, {}, stored, FORMATS[name])
    values = whole(load_weights(folder, read_json(folder / "config.json"))[f"{MODULE}.weight"])
    return {name.removeprefix(f"{MODULE}."): tensor for name, tensor in stored.items()}, values


def linear(values: torch.Tensor) -> torch.nn.Linear:
    layer = torch.nn.Linear(WIDTH, HEIGHT, bias=False).requires_grad_(False)
    layer.weight.copy_(values)
    return layer


def check_awq(name: str, weight: torch.Tensor) -> None:
    parts, values = written(name, weight)
    group = WIDTH // len(parts["scales"])
    dequantize = library_module("awq.utils.packing_utils").dequantize_gemm
    assert dequantize(parts["qweight"], parts["qzeros"], parts["scales"].float(), 4, group).T.equal(values)


def check_gptq(name: str, weight: torch.Tensor, kernel: str, packs_too: bool) -> None:
    parts, values = written(name, weight)
    settings = FORMATS[name].settings
    layer_class = library_module(f"auto_gptq.nn_modules.qlinear.{kernel}").QuantLinear
    layer = layer_class(
        settings["bits"], settings["group_size"], WIDTH, HEIGHT, True, weight_dtype=torch.float32
    )
    layer.load_state_dict(parts)
    assert layer(torch.eye(WIDTH)).T.equal(values), name
    if packs_too:
        found = quantizers.integers(
            weight, *(settings[key] for key in ("bits", "group_size", "sym", "desc_act"))
        )
        layer.pack(linear(values), found.scales.float(), found.zeros.clone(), parts["g_idx"])
        assert layer.qweight.equal(parts["qweight"]) and layer.qzeros.equal(parts["qzeros"]), name


def check_modelopt(weight: torch.Tensor) -> None:
    parts, values = written("modelopt-nvfp4", weight)
    # Dequantizing uses nothing from these.
    for unused in ("backends.utils", "utils", "utils.numeric_utils"):
        sys.modules[f"modelopt.torch.quantization.{unused}"] = mock.Mock()
    tensor_class = library_module("modelopt.torch.quantization.qtensor.nvfp4_tensor").NVFP4QTensor
    packed = tensor_class(weight.shape, torch.float32, parts["weight"])
    theirs = packed.dequantize(
        scale=parts["weight_scale"], double_scale=parts["weight_scale_2"], block_sizes={-1: 16}
    )
    assert theirs.equal(values)


weight = torch.randn(HEIGHT, WIDTH, generator=torch.Generator().manual_seed(0)) / 50
check_modelopt(weight)
for name in ("awq", "awq-channel"):
    check_awq(name, weight)
for name in ("gptq", "gptq-actorder", "gptq-2bit", "gptq-3bit", "gptq-8bit"):
    check_gptq(name, weight, "qlinear_cuda", packs_too=True)
# Zero points of 0. Only this kernel of the library's reads them as the quantizer meant them.
for name in ("gptq-2bit", "gptq-8bit"):
    check_gptq(name, weight.abs(), "qlinear_cuda_old", packs_too=False)
