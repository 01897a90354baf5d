"""What a twin of any model needs of Python: its description, its limits, its layout and its tokenizer."""

import json

import pytest
import torch
import transformers
from safetensors.torch import load_file
from tokenizers import Tokenizer

from plumbline_engines import description, headless, outline, plain_tokenizer, synthetic
from plumbline_engines.hf_model import text_config

SMALL = {
    "vocab_size": 64,
    "hidden_size": 32,
    "intermediate_size": 48,
    "moe_intermediate_size": 16,
    "num_hidden_layers": 1,
    "num_attention_heads": 2,
    "num_key_value_heads": 2,
    "head_dim": 16,
    "num_experts_per_tok": 2,
    "max_position_embeddings": 8,
}


def written(keys, folder):
    (folder / "order.json").write_text(json.dumps({"config": keys, "seed": 0}))
    synthetic.run(folder, folder, lambda *_: None)
    return load_file(folder / "model.safetensors")


@pytest.mark.parametrize(
    ("keys", "pattern"),
    [
        ({"model_type": "gemma2"}, [0, 1, 0, 1]),
        ({"model_type": "smollm3", "no_rope_layers": [1, 1, 0, 1]}, [0, 0, 2, 0]),
        ({"model_type": "qwen3_moe", "mlp_only_layers": [3]}, [0, 0, 0, 3]),
        ({"model_type": "llama"}, [0, 0, 0, 0]),
    ],
)
def test_layers_are_of_one_kind_unless_they_compute_otherwise(keys, pattern):
    kinds = description.describe(keys | {"num_hidden_layers": 4})["kinds"]
    assert [kinds.index(kind) for kind in kinds] == pattern


def test_a_key_that_is_given_under_another_name_has_no_default():
    defaults = description.describe({"model_type": "gpt2", "hidden_size": 96, "n_layer": 1})["defaults"]
    assert defaults["n_head"] == 12 and "n_embd" not in defaults


@pytest.mark.parametrize(
    ("keys", "lengths"),
    [
        ({"model_type": "deepseek_v32", "index_topk": 300}, [300]),
        ({"model_type": "deepseek_v4", "index_topk": 300, "sliding_window": 50}, [4, 50, 128, 1200]),
        ({"model_type": "llama4_text", "attention_chunk_size": 70, "floor_scale": 90}, [70, 90]),
        ({"model_type": "minimax_m3_vl_text"}, [2048]),
        ({"model_type": "ministral3"}, [16384]),
    ],
)
def test_the_outline_has_each_length_at_which_attention_changes(keys, lengths):
    assert outline.outline(text_config(keys))["windows"] == lengths


def test_a_setting_whose_name_starts_with_output_is_not_dropped():
    config = text_config({"model_type": "rembert", "output_embedding_size": 40, "output_attentions": True})
    assert (config.output_embedding_size, config.output_attentions) == (40, False)


def test_a_correction_bias_is_random_and_stays_in_f32(tmp_path):
    experts = {"n_routed_experts": 4, "first_k_dense_replace": 0}
    tensors = written(SMALL | experts | {"model_type": "glm4_moe", "dtype": "bfloat16"}, tmp_path)
    bias = tensors["model.layers.0.mlp.gate.e_score_correction_bias"]
    assert bias.dtype == torch.float32 and len(bias.unique()) == 4
    assert tensors["model.layers.0.mlp.experts.3.up_proj.weight"].dtype == torch.bfloat16


def test_experts_reach_their_clamp(tmp_path):
    tensors = written(
        SMALL | {"model_type": "gpt_oss", "num_local_experts": 4, "swiglu_limit": 7.0}, tmp_path
    )
    inner = torch.randn(100, 32) @ tensors["model.layers.0.mlp.experts.gate_up_proj"]
    assert 0.02 < (inner.abs() > 7).float().mean() < 0.1


def test_a_multimodal_model_is_written_whole_under_its_published_names(tmp_path):
    text = SMALL | {
        "layer_types": ["full_attention"],
        "num_experts": 4,
        "shared_expert_intermediate_size": 16,
    }
    vision = {"depth": 1, "hidden_size": 16, "num_heads": 2, "intermediate_size": 16, "out_hidden_size": 32}
    tensors = written({"model_type": "qwen3_5_moe", "text_config": text, "vision_config": vision}, tmp_path)
    assert tensors["model.language_model.layers.0.mlp.experts.gate_up_proj"].shape == (4, 32, 32)
    assert {"lm_head.weight", "model.visual.merger.norm.weight"} <= tensors.keys()


def test_a_text_model_gets_a_head_only_if_its_wrapper_adds_nothing(monkeypatch):
    config = transformers.Qwen3VLConfig(text_config=SMALL, vision_config={"depth": 1})
    assert headless.causal_class(config) is not None

    wrapper = transformers.Qwen3VLForConditionalGeneration
    forward = wrapper.forward

    def capped(self, **inputs):
        output = forward(self, **inputs)
        output.logits = 30 * (output.logits / 30).tanh()
        return output

    monkeypatch.setattr(wrapper, "forward", capped)
    assert headless.causal_class(config) is None


def test_generated_text_is_read_back_as_its_tokens_even_by_a_tokenizer_that_is_rebuilt(tmp_path):
    config = transformers.Qwen2Config(vocab_size=503, bos_token_id=1, eos_token_id=[2, 400])
    config.save_pretrained(tmp_path)
    muted = plain_tokenizer.write({}, config, tmp_path)
    own = Tokenizer.from_file(str(tmp_path / "tokenizer.json"))
    spoken = [token for token in torch.randperm(503).tolist() if token not in muted]
    assert len(spoken) > 300 and own.encode(own.decode(spoken)).ids == [1, *spoken]

    text = "Ça va?\n\t日本語 🙂"
    assert own.decode(own.encode(text).ids) == text
    assert transformers.AutoTokenizer.from_pretrained(tmp_path)(text).input_ids == own.encode(text).ids
