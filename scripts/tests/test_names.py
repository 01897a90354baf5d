"""The oracle's loading and its check of the tensors, against what transformers itself loads."""

import json
import re
from pathlib import Path

import pytest
import torch
import transformers
from safetensors.torch import load_file, save_file

from plumbline_engines import fit
from plumbline_engines.files import read_json, shard_paths
from plumbline_engines.hf_model import RESIDENT, load_model, text_config
from plumbline_engines.protocol import TaskError

SIZES = {
    "vocab_size": 53,
    "hidden_size": 32,
    "intermediate_size": 24,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 4,
    "tie_word_embeddings": True,
}
EXPERTS = {"num_experts_per_tok": 2, "moe_intermediate_size": 8}
FAMILIES = {
    "llama": {},
    "gpt2": {},
    "gpt_neox": {},
    "mamba2": {"num_heads": 8, "head_dim": 8, "n_groups": 1, "state_size": 4, "chunk_size": 4},
    "mixtral": EXPERTS | {"num_local_experts": 3},
    "qwen3_moe": EXPERTS | {"num_experts": 3},
    "glm4_moe": EXPERTS | {"n_routed_experts": 3},
}
TOKENS = torch.tensor([[3, 14, 15, 9, 26]])
EXPERT = "model.layers.1.mlp.experts.1.up_proj.weight"


def saved(family, folder):
    """A seeded model, and the tensors that transformers saves it as."""
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(family, **SIZES, **FAMILIES[family])
    model = transformers.AutoModelForCausalLM.from_config(config).eval()
    model.save_pretrained(folder)
    return model, {name: value.clone() for name, value in load_file(folder / "model.safetensors").items()}


def write(folder, tensors):
    save_file({name: value.clone() for name, value in tensors.items()}, folder / "model.safetensors")


def namings(model, tensors):
    prefix = f"{model.base_model_prefix}."
    [(head, table)] = model.all_tied_weights_keys.items()
    as_head = {head if name == table else name: value for name, value in tensors.items()}
    for form in (tensors, as_head, model.state_dict()):
        yield form
        yield {name.removeprefix(prefix): value for name, value in form.items()}
        yield {prefix + name: value for name, value in form.items()}


@pytest.mark.parametrize("family", FAMILIES)
@torch.no_grad()
def test_each_naming_that_transformers_loads_gives_the_same_model(family, tmp_path):
    model, tensors = saved(family, tmp_path)
    expected = model(TOKENS).logits
    for naming in namings(model, tensors):
        write(tmp_path, naming)
        plain, loading = type(model).from_pretrained(tmp_path, output_loading_info=True)
        assert not loading["missing_keys"] and not loading["unexpected_keys"]
        fit.check(tmp_path)
        for loaded in (plain, load_model(tmp_path, {}, RESIDENT), load_model(tmp_path, {}, resident=0)):
            torch.testing.assert_close(loaded(TOKENS).logits, expected)


@pytest.mark.parametrize(
    ("name", "shape", "cause"),
    [
        ("model.norm.bias", [32], "`model.norm.bias` is never used"),
        ("model.projector.weight", [32], "`model.projector.weight` is never used"),
        ("model.layers.2.input_layernorm.weight", [32], "`model.layers.2.input_layernorm.weight` is never"),
        ("model.layers.1.mlp.experts.3.up_proj.weight", [8, 32], "experts.3.up_proj.weight` is never used"),
        ("model.norm.weight", None, "`model.norm.weight` is missing"),
        ("model.embed_tokens.weight", None, "`model.embed_tokens.weight` is missing"),
        (EXPERT, None, f"`{EXPERT}` is missing"),
        ("model.norm.weight", [33], "`model.norm.weight` has shape [33], but the config makes it [32]"),
        ("lm_head.weight", [54, 32], "`lm_head.weight` has shape [54, 32]"),
        (EXPERT, [9, 32], f"`{EXPERT}` has shape [9, 32], but the config makes it [8, 32]"),
        ("norm.weight", [32], "`model.norm.weight` and `norm.weight` name the same tensor"),
        ("language_model.model.norm.weight", [32], "name the same tensor"),
        (EXPERT.removeprefix("model."), [8, 32], f"and `{EXPERT}` name the same tensor"),
        ("model.layers.1.mlp.experts.down_proj", [3, 32, 8], "experts.down_proj` name the same tensor"),
        ("model.layers.1.mlp.switch_mlp.down_proj.weight", [3, 32, 8], "gate_proj.weight` is missing"),
    ],
)
def test_a_tensor_that_does_not_fit_is_named(name, shape, cause, tmp_path):
    _, tensors = saved("glm4_moe", tmp_path)
    tensors.pop(name, None)
    write(tmp_path, tensors | ({name: torch.ones(shape)} if shape else {}))
    with pytest.raises(TaskError, match=re.escape(cause)):
        fit.check(tmp_path)


def test_the_oracle_itself_refuses_a_tensor_that_it_would_not_load(tmp_path):
    _, tensors = saved("gpt_neox", tmp_path)
    write(tmp_path, tensors | {"gpt_neox.layers.0.gain": torch.ones(32)})
    with pytest.raises(TaskError, match=r"`gpt_neox\.layers\.0\.gain` is never used"):
        load_model(tmp_path, {})


@torch.no_grad()
def test_towers_old_buffers_and_what_transformers_declares_ignorable_change_nothing(tmp_path):
    model, tensors = saved("glm4_moe", tmp_path)
    extras = [
        "model.visual.blocks.0.weight",
        "audio_tower.conv.weight",
        "model.layers.0.self_attn.rotary_emb.inv_freq",
        "model.layers.0.attn.masked_bias",
        "model.layers.46.eh_proj.weight",
        "layers.46.enorm.weight",
    ]
    write(tmp_path, tensors | {name: torch.ones(3) for name in extras})
    fit.check(tmp_path)
    torch.testing.assert_close(load_model(tmp_path, {})(TOKENS).logits, model(TOKENS).logits)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        (None, "`model.embed_tokens.weight` is packed, but the config does not quantize it"),
        ({"bits": 8, "group_size": 32}, "which is not 8 bits in groups of 32"),
    ],
)
def test_a_packed_tensor_that_the_config_misdescribes_is_named(settings, cause, tmp_path):
    model, tensors = saved("llama", tmp_path)
    parts = {
        "weight": torch.zeros(53, 4, dtype=torch.uint32),
        "scales": torch.ones(53, 1),
        "biases": torch.ones(53, 1),
    }
    write(tmp_path, tensors | {f"model.embed_tokens.{part}": value for part, value in parts.items()})
    (tmp_path / "config.json").write_text(json.dumps(model.config.to_dict() | {"quantization": settings}))
    with pytest.raises(TaskError, match=re.escape(cause)):
        fit.check(tmp_path)


def test_an_index_with_only_some_of_its_shards_is_an_error(tmp_path):
    (tmp_path / "model-1.safetensors").touch()
    index = {"weight_map": {"a": "model-1.safetensors", "b": "model-2.safetensors"}}
    (tmp_path / "model.safetensors.index.json").write_text(json.dumps(index))
    with pytest.raises(TaskError, match=r"model-2\.safetensors is named in"):
        shard_paths(tmp_path)


@torch.no_grad()
def test_experts_that_are_stacked_as_mlx_has_them_give_the_same_model(tmp_path):
    model, tensors = saved("qwen3_moe", tmp_path)
    stacked = {name: value for name, value in tensors.items() if ".experts." not in name}
    for name in [name for name in tensors if ".experts.0." in name]:
        experts = [tensors[name.replace(".experts.0.", f".experts.{index}.")] for index in range(3)]
        stacked[name.replace(".experts.0.", ".switch_mlp.").removeprefix("model.")] = torch.stack(experts)
    write(tmp_path, stacked)
    fit.check(tmp_path)
    torch.testing.assert_close(load_model(tmp_path, {})(TOKENS).logits, model(TOKENS).logits)


@torch.no_grad()
def test_a_nested_text_model_may_store_the_keys_and_values_that_its_layers_borrow(tmp_path):
    keys = read_json(Path(__file__).parents[2] / "assets/gemma3n-tiny/config.json")
    (tmp_path / "config.json").write_text(json.dumps(keys))
    model = transformers.AutoModelForCausalLM.from_config(text_config(keys), dtype=torch.float32).eval()
    tensors = model.model.state_dict()
    last = model.config.num_hidden_layers - 1
    for part in ("k_proj", "v_proj", "k_norm"):
        tensors[f"layers.{last}.self_attn.{part}.weight"] = tensors[f"layers.0.self_attn.{part}.weight"]
    write(tmp_path, {f"model.language_model.{name}": value for name, value in tensors.items()})
    fit.check(tmp_path)
    torch.testing.assert_close(load_model(tmp_path, {})(TOKENS).logits, model(TOKENS).logits)


@pytest.mark.parametrize("resident", [RESIDENT, 0])
@torch.no_grad()
def test_fused_experts_that_a_quantizer_took_apart_give_the_same_model(tmp_path, resident):
    keys = read_json(Path(__file__).parents[2] / "assets/gemma4-tiny/config.json")
    (tmp_path / "config.json").write_text(json.dumps({"model_type": "gemma4", "text_config": keys}))
    model = transformers.AutoModelForCausalLM.from_config(text_config(keys), dtype=torch.float32).eval()
    tensors = model.model.state_dict()
    for block in [name.removesuffix("gate_up_proj") for name in tensors if name.endswith("gate_up_proj")]:
        gate, up = tensors.pop(f"{block}gate_up_proj").chunk(2, dim=1)
        for part, stack in (("gate", gate), ("up", up), ("down", tensors.pop(f"{block}down_proj"))):
            tensors |= {f"{block}{index}.{part}_proj.weight": matrix for index, matrix in enumerate(stack)}
    write(tmp_path, {f"model.language_model.{name}": value for name, value in tensors.items()})
    fit.check(tmp_path)
    torch.testing.assert_close(load_model(tmp_path, {}, resident)(TOKENS).logits, model(TOKENS).logits)


def test_a_text_model_of_any_type_keeps_its_nulls_and_takes_the_wrappers_tie():
    text = {"model_type": "mistral", "sliding_window": None}
    config = text_config({"model_type": "mistral3", "text_config": text, "tie_word_embeddings": True})
    assert (config.sliding_window, config.tie_word_embeddings) == (None, True)
