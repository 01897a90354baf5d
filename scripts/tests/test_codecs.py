"""What the oracle refuses of a quantized checkpoint, and what it lets a model do without. No row is read."""

import json
import re
import sys

import pytest
import torch

from plumbline_engines import fit
from plumbline_engines.codecs import library
from plumbline_engines.hf_model import model_weights, text_config
from plumbline_engines.protocol import TaskError
from plumbline_engines.stored import whole
from plumbline_engines.weights import load_weights

from .test_names import saved
from .write_quantized import FORMATS, quantize_tensors, save, save_quantized

MODULE = "layers.0.up_proj"


def weight_of(folder, name, settings, parts):
    """A matrix in this format, with some settings changed and some parts replaced or, by None, removed."""
    format = FORMATS[name]
    stored, _ = quantize_tensors({f"{MODULE}.weight": torch.linspace(-1, 1, 64 * 96).reshape(64, 96)}, format)
    stored |= {f"{MODULE}.{part}": tensor for part, tensor in parts.items()}
    save(folder, {}, {name: tensor for name, tensor in stored.items() if tensor is not None})
    config = {} if settings is None else {"quantization_config": format.settings | settings}
    return load_weights(folder, config)[f"{MODULE}.weight"]


@pytest.mark.parametrize(
    ("name", "settings", "parts", "cause"),
    [
        ("fp8", {"quant_method": "bitsandbytes"}, {}, "'bitsandbytes' is not read, only MLX's and awq,"),
        ("fp8", None, {}, "up_proj.weight` is stored as float8_e4m3fn"),
        ("fp8", {}, {"weight_scale_inv": None}, "up_proj.weight_scale_inv` is missing"),
        ("fp8", {"weight_block_size": [32, 32]}, {}, "has shape [2, 2], but the config makes it [2, 3]"),
        ("fp8-static", {}, {"input_scale": torch.tensor(0.0)}, "input_scale` is not a positive number"),
        ("modelopt-nvfp4", {}, {"weight_scale_2": None}, "up_proj.weight_scale_2` is missing"),
        ("awq", {"version": "gemv"}, {}, "`version` is 'gemv'"),
        ("awq", {}, {"weight": torch.ones(64, 96)}, "name the same tensor"),
        ("gptq", {"group_size": 64}, {}, "up_proj.scales` has shape [3, 64]"),
        ("gptq-actorder", {}, {"g_idx": None}, "up_proj.g_idx` is missing"),
        ("gptq-actorder", {"desc_act": False}, {}, "up_proj.g_idx` reorders columns"),
        ("gptq-actorder", {}, {"g_idx": torch.full([96], -1).int()}, "names a group that has no scale"),
    ],
)
def test_what_cannot_be_read_rightly_is_named(name, settings, parts, cause, tmp_path):
    with pytest.raises(TaskError, match=re.escape(cause)):
        whole(weight_of(tmp_path, name, settings, parts))


@pytest.mark.parametrize(
    ("name", "inputs", "divisor"),
    [("fp8", "fp8", None), ("fp8-static", "fp8", 16 / 448), ("modelopt-nvfp4", "fp4", 16 / (6 * 448))],
)
def test_a_stored_scale_of_the_inputs_is_their_divisor(name, inputs, divisor, tmp_path):
    encoding = weight_of(tmp_path, name, {}, {}).encoding
    assert (encoding.inputs, encoding.input_scale) == (inputs, pytest.approx(divisor))


def test_a_python_without_the_library_is_told_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "compressed_tensors.quantization", None)
    with pytest.raises(TaskError, match="install it there"):
        library.module.__wrapped__("quantization")


@pytest.mark.parametrize("family", ["llama", "mixtral"])
def test_gptqs_biases_go_unused_only_if_they_are_zero(family, tmp_path):
    model, tensors = saved(family, tmp_path)
    stored, _ = quantize_tensors(tensors, FORMATS["gptq"])
    save_quantized(tmp_path, model.config.to_dict(), stored, FORMATS["gptq"])
    fit.check(tmp_path)

    stored["model.layers.1.self_attn.o_proj.bias"][3] = 1
    save_quantized(tmp_path, model.config.to_dict(), stored, FORMATS["gptq"])
    with pytest.raises(TaskError, match=r"o_proj\.bias` is never used"):
        fit.check(tmp_path)


def test_a_model_keeps_the_biases_of_zeros_that_it_has_and_does_without_an_unreadable_tower(tmp_path):
    model, tensors = saved("llama", tmp_path)
    stored, _ = quantize_tensors(tensors, FORMATS["gptq"])
    stored["vision_tower.weight"] = torch.ones(2, 2, dtype=torch.int8)
    save_quantized(tmp_path, model.config.to_dict() | {"attention_bias": True}, stored, FORMATS["gptq"])
    fit.check(tmp_path)
    names = model_weights(tmp_path, json.loads((tmp_path / "config.json").read_text())).keys()
    attention = {f"model.layers.{layer}.self_attn.{part}_proj.bias" for layer in (0, 1) for part in "qkvo"}
    assert names - tensors.keys() == attention


def test_transformers_never_sees_the_settings_of_a_nested_model():
    config = text_config(
        {"model_type": "gemma3", "text_config": {"quantization_config": FORMATS["fp8"].settings}}
    )
    assert not hasattr(config, "quantization_config")
