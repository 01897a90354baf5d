"""The writer behind `conform --engine llama.cpp`: a file holds the whole model, or there is none."""

import json
from pathlib import Path

import gguf
import numpy as np
import pytest
import torch
from safetensors.torch import load, save_file

from plumbline_engines import gguf_export, plain_tokenizer
from plumbline_engines.hf_model import empty_model

SMALL = {
    "vocab_size": 384,
    "hidden_size": 64,
    "intermediate_size": 48,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
    "num_key_value_heads": 2,
    "head_dim": 32,
    "max_position_embeddings": 256,
    "bos_token_id": 1,
    "eos_token_id": 2,
    "pad_token_id": 0,
}
YARN = {"rope_type": "yarn", "factor": 4.0, "original_max_position_embeddings": 64}
EXPERTS = {"num_experts": 4, "num_experts_per_tok": 2, "moe_intermediate_size": 32}


def write_checkpoint(folder: Path, model_type: str, changes: dict) -> None:
    keys = SMALL | {"model_type": model_type} | changes
    model = empty_model(keys)
    generator = torch.Generator().manual_seed(1)
    weights = {name: torch.randn(each.shape, generator=generator) for name, each in model.named_parameters()}
    save_file(weights, folder / "model.safetensors")
    (folder / "config.json").write_text(json.dumps(keys))
    plain_tokenizer.write(keys, model.config, folder)


def export(folder: Path, stored_type: str = "F32") -> Path:
    """The one file that the task leaves."""
    (folder / "order.json").write_text(json.dumps({"checkpoint": str(folder), "type": stored_type}))
    (folder / "out").mkdir()
    gguf_export.run(folder, folder / "out", lambda done, total: None)
    [result] = (folder / "out").iterdir()
    return result


@pytest.mark.parametrize(
    ("model_type", "changes", "named"),
    [
        ("llama", {"rope_scaling": YARN | {"truncate": False}}, "YaRN's `truncate`"),
        ("llama", {"rope_scaling": YARN | {"mscale": 2.0, "mscale_all_dim": 1.0}}, "RoPE's `mscale`"),
        ("llama", {"rope_scaling": {"type": "dynamic", "factor": 2.0}}, "`dynamic`"),
        ("llama", {"hidden_act": "relu"}, '`hidden_act` to be "silu"'),
        ("llama", {"of_next_year": False}, "`of_next_year`"),
        ("mistral", {"sliding_window": 255}, "`sliding_window`"),
        (
            "qwen2",
            {"use_sliding_window": True, "sliding_window": 7, "max_window_layers": 1},
            "`sliding_window`",
        ),
        ("qwen3", {"attention_bias": True}, "o_proj.bias"),
        # This is transformers' default, so the config does not show it.
        ("qwen3_moe", EXPERTS, "`norm_topk_prob` to be true"),
        ("gemma", {"rope_parameters": {"rope_type": "default", "rope_theta": 300.0}}, "`rope_theta`"),
        ("gemma", {"tie_word_embeddings": False}, "tied"),
        ("gemma2", {"query_pre_attn_scalar": 12}, "`query_pre_attn_scalar` to be 32"),
        ("gemma3_text", {"sliding_window_pattern": 2}, "every 6 layers"),
        ("smollm3", {"no_rope_layers": [1, 0]}, "every 4 layers"),
        ("qwen3_5_text", {"rms_norm_eps": 1.0, "full_attention_interval": 2}, "one epsilon"),
        ("gpt_neox", {}, "`gpt_neox`"),
    ],
)
def test_what_the_file_cannot_hold_is_refused_by_name(model_type, changes, named, tmp_path):
    write_checkpoint(tmp_path, model_type, changes)
    result = export(tmp_path)
    assert result.name == "refusal.txt"
    assert named in result.read_text()


@pytest.mark.parametrize(
    ("model_type", "changes"),
    [
        ("mistral", {"sliding_window": 256}),
        ("qwen2", {"use_sliding_window": False, "sliding_window": 7}),
        ("qwen3_moe", EXPERTS | {"norm_topk_prob": True}),
    ],
)
def test_a_setting_that_llama_cpp_agrees_with_needs_no_key(model_type, changes, tmp_path):
    write_checkpoint(tmp_path, model_type, changes)
    assert export(tmp_path).name == "model.gguf"


@pytest.mark.parametrize(
    "spelling",
    [
        {"rope_theta": 300, "rope_scaling": {"type": "yarn", "factor": 4, "beta_fast": 8}},
        {"rope_parameters": {"rope_type": "yarn", "rope_theta": 300.0, "factor": 4.0, "beta_fast": 8.0}},
    ],
)
def test_each_spelling_gives_the_converters_keys(spelling, tmp_path):
    write_checkpoint(tmp_path, "llama", spelling)
    fields = gguf.GGUFReader(export(tmp_path)).fields
    assert {key: field.contents() for key, field in fields.items() if ".rope." in key} == {
        "llama.rope.freq_base": 300,
        "llama.rope.dimension_count": 32,
        "llama.rope.scaling.type": "yarn",
        "llama.rope.scaling.factor": 4,
        "llama.rope.scaling.original_context_length": 256,
        "llama.rope.scaling.yarn_beta_fast": 8,
    }


def test_only_a_matrix_that_is_on_the_types_grid_is_stored_in_it(tmp_path):
    write_checkpoint(tmp_path, "llama", {})
    weights, kind = load((tmp_path / "model.safetensors").read_bytes()), gguf.GGMLQuantizationType.Q8_0
    name = "model.layers.1.mlp.up_proj.weight"
    snapped = gguf.dequantize(gguf.quantize(weights[name].numpy(), kind), kind)
    save_file(weights | {name: torch.tensor(snapped)}, tmp_path / "model.safetensors")

    tensors = gguf.GGUFReader(export(tmp_path, "Q8_0")).tensors
    [narrow] = [tensor for tensor in tensors if tensor.tensor_type.name != "F32"]
    assert (narrow.name, narrow.tensor_type) == ("blk.1.ffn_up.weight", kind)
    assert np.array_equal(gguf.dequantize(narrow.data, kind), snapped)
