"""Which differences between two configs `compare` finds, and what it measures of each."""

import json

import pytest
import torch
import transformers

from plumbline_engines.compare import settings

SIZES = {"vocab_size": 64, "hidden_size": 32, "intermediate_size": 48, "num_hidden_layers": 2}
HEADS = {"num_attention_heads": 2, "num_key_value_heads": 2, "max_position_embeddings": 4096}
LLAMA3 = {"rope_type": "llama3", "factor": 8.0, "low_freq_factor": 1.0, "high_freq_factor": 4.0}


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    folders = {}
    for family, keys in {"mistral": {"sliding_window": None}, "olmo": {"clip_qkv": 500.0}}.items():
        torch.manual_seed(0)
        config = transformers.AutoConfig.for_model(family, **SIZES, **HEADS, **keys, initializer_range=0.1)
        folders[family] = tmp_path_factory.mktemp(family)
        transformers.AutoModelForCausalLM.from_config(config).save_pretrained(folders[family])
    return folders


def effects(source, folder, changes):
    """By key, for a conversion of `source` that has these keys changed."""
    keys = json.loads((source / "config.json").read_text()) | changes
    (folder / "config.json").write_text(json.dumps({key: keys[key] for key in keys if keys[key] != "gone"}))
    order = {"converted": str(folder), "source": str(source), "windows": [list(range(3, 40))]}
    (folder / "order.json").write_text(json.dumps(order))
    settings.run(folder, folder, lambda *_: None)
    answer = json.loads((folder / "answer.json").read_text())
    return {each["key"]: each["effect"] for each in answer["differences"]}


def test_other_spellings_and_values_in_f32_are_no_difference(sources, tmp_path):
    older = {"rope_parameters": "gone", "rope_theta": 10000, "head_dim": "gone", "dtype": "float16"}
    in_f32 = {"rms_norm_eps": float(torch.tensor(1e-6)), "sliding_window": 4096}
    assert effects(sources["mistral"], tmp_path, older | in_f32) == {}


def test_a_setting_that_matters_is_told_from_those_beside_it(sources, tmp_path):
    changes = {"model_type": "llama", "attention_dropout": 0.1, "rms_norm_eps": 1e-5}
    found = effects(sources["mistral"], tmp_path, changes)
    changed = [key for key, effect in found.items() if effect["logits"]["change"] > 0]
    assert changed == ["rms_norm_eps"] and "model_type" in found
    assert not any(effect["logits"]["is_a_limit"] for effect in found.values())


def test_another_architecture_with_the_same_tensors_changes_the_logits(sources, tmp_path):
    found = effects(sources["mistral"], tmp_path, {"model_type": "gemma", "hidden_act": "silu"})
    assert found["model_type"]["logits"]["change"] > 0.1


def test_what_a_short_run_cannot_show_is_found_all_the_same(sources, tmp_path):
    scaled = LLAMA3 | {"rope_theta": 20000.0, "original_max_position_embeddings": 1024}
    assert effects(sources["mistral"], tmp_path, {"rope_parameters": scaled, "sliding_window": 4095}) == {
        "rope_theta": {"angles": None},
        "rope_scaling": {"angles": None},
        "sliding_window": {"window": None},
    }
    unclipped = effects(sources["olmo"], tmp_path, {"clip_qkv": None})["clip_qkv"]["logits"]
    assert unclipped["change"] == 0 and unclipped["is_a_limit"]


def test_scaling_that_differs_only_in_a_long_sequence_is_found(sources, tmp_path):
    factors = {"short_factor": [1.0] * 8, "long_factor": [1.0] * 8, "attention_factor": 1.0, "factor": 1.0}
    rope = {"rope_type": "longrope", "rope_theta": 10000.0, "original_max_position_embeddings": 2048}
    same = effects(sources["mistral"], tmp_path, {"rope_parameters": rope | factors})
    assert all(each["logits"]["change"] <= 16 * each["logits"]["noise"] for each in same.values())
    other = effects(
        sources["mistral"], tmp_path, {"rope_parameters": rope | factors | {"long_factor": [2.0] * 8}}
    )
    assert other["rope_scaling"] == {"angles": None}
    dynamic = {"rope_type": "dynamic", "rope_theta": 10000.0, "factor": 2.0}
    assert effects(sources["mistral"], tmp_path, {"rope_parameters": dynamic}) == {
        "rope_scaling": {"angles": None}
    }


def test_a_size_that_the_weights_do_not_have_is_unfit(sources, tmp_path):
    assert effects(sources["mistral"], tmp_path, {"num_hidden_layers": 1}) == {
        "num_hidden_layers": {"unfit": None}
    }
