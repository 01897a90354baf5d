"""The catalogue's faults of delta layers give the logits of the same faults, planted by other code."""

import copy
import functools

import pytest
import torch
import transformers

from plumbline_engines.studies import Study

from .flawed_decoding import generate
from .flawed_model import edit_model
from .planted_recurrence import RECURRENCE_FAULTS
from .traits import Traits

SIZES = {"vocab_size": 101, "hidden_size": 32, "intermediate_size": 16, "num_hidden_layers": 2}
HEADS = {"num_attention_heads": 4, "num_key_value_heads": 4}
COMMON = SIZES | HEADS | {"layer_types": ["linear_attention", "full_attention"], "pad_token_id": 0}
GROUPED = {"linear_num_key_heads": 2, "linear_num_value_heads": 4}
WIDTHS = {"linear_key_head_dim": 8, "linear_value_head_dim": 6, "head_dim": 8}
BY_CHANNEL = {"linear_num_heads": 2, "linear_head_dim": 8, "mlp_layer_types": ["dense", "dense"]}
LATENT = {"kv_lora_rank": 8, "qk_rope_head_dim": 4, "qk_nope_head_dim": 4, "v_head_dim": 8}
BY_HEAD = GROUPED | WIDTHS
FAMILIES = {"qwen3_5_text": BY_HEAD, "olmo_hybrid": BY_HEAD, "kimi_linear": BY_CHANNEL | LATENT}
# A family, a trait of the test engine, and the form and value that the catalogue has for it.
PAIRS = [
    ("qwen3_5_text", "no-correction", "delta.correction", 0),
    ("qwen3_5_text", "raw-lengths", "delta.lengths", 0),
    ("qwen3_5_text", "tile-key-heads", "delta.grouping", 0),
    ("qwen3_5_text", "decay-rate=0", "delta.decay/off", 0),
    ("qwen3_5_text", "decay-rate=1.3", "delta.decay", 1.3),
    ("qwen3_5_text", "late-decay", "delta.decay/late", 0),
    ("qwen3_5_text", "raw-beta", "delta.beta/raw", 0),
    ("qwen3_5_text", "delta-gate=sigmoid", "delta.gate/function", 0),
    ("qwen3_5_text", "gate-first", "delta.gate/order", 0),
    ("qwen3_5_text", "lose-conv-state=always", "conv.history/every step", 0),
    ("qwen3_5_text", "flip-kernel", "conv.order", 0),
    ("qwen3_5_text", "no-output-gate", "attention.gate", 0),
    ("olmo_hybrid", "plain-beta", "delta.beta", 1.0),
    ("olmo_hybrid", "gate-first", "delta.gate/order", 0),
    ("kimi_linear", "late-decay", "delta.decay/late", 0),
    ("kimi_linear", "decay-rate=1.3", "delta.decay", 1.3),
    ("kimi_linear", "delta-gate=silu", "delta.gate/function", 0),
]
TOKENS = [3, 14, 15, 92, 65, 35, 89, 79, 32, 38]
TRACKS = [{"tokens": TOKENS, "positions": list(range(10)), "prompt_length": 8}]
PASSAGE = {
    "id": "passage",
    "prompt_ids": TOKENS[:8],
    "prompt_positions": list(range(7)),
    "forced_ids": [*TOKENS[8:], 0],
    "max_new": 3,
}


@functools.cache
def honest(family):
    """A model whose state lasts for some tokens."""
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(family, **COMMON, **FAMILIES[family])
    model = transformers.AutoModelForCausalLM.from_config(config, attn_implementation="eager")
    for name, parameter in model.requires_grad_(False).named_parameters():
        parameter.normal_(1.0 if "norm" in name else -1.0 if "A_log" in name else 0.0, 0.2)
    return model.eval()


@functools.cache
def study_of(family):
    study = Study(copy.deepcopy(honest(family)), TRACKS, {})
    _, study.given = study.reply({"reference": {"top": 32}})
    return study


@pytest.mark.parametrize(("family", "trait", "form", "value"), PAIRS)
@torch.no_grad()
def test_a_planted_fault_has_the_logits_of_its_form(family, trait, form, value):
    study = study_of(family)
    model = copy.deepcopy(honest(family))
    edit_model(model, Traits.parse(trait))
    [sequence] = generate(model, [PASSAGE], Traits.parse(""))
    planted = sequence.tensors()["logits"].gather(-1, study.given["tokens"].long())
    reply, tensors = study.reply({"fault": {"form": form, "value": value}})

    assert not reply
    size = (planted - study.given["logits"]).abs().max()
    assert size > 1e-2
    assert (tensors["logits"] - planted).abs().max() < size / 100


def test_every_fault_is_tried():
    assert {Traits.parse(trait).each[0].name for _, trait, _, _ in PAIRS} >= set(RECURRENCE_FAULTS)


@torch.no_grad()
def test_a_delta_layer_that_is_called_attention_is_not_taken_for_it():
    anatomy = study_of("kimi_linear").anatomy
    assert [[layer for layer, _ in parts] for parts in (anatomy.deltas, anatomy.attentions)] == [[0], [1]]
