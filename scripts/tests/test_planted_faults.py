"""The test engine's faults are real: each changes the logits, and its size is measured in bf16's noise."""

import copy
import functools

import pytest
import torch
import transformers

from .fault_size import fault_size
from .flawed_decoding import generate
from .flawed_model import edit_config, edit_model, load
from .planted_faults import CONFIG_FAULTS, MODEL_FAULTS
from .traits import Traits

SIZES = {"vocab_size": 101, "hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 4}
GROUPED = {"num_key_value_heads": 2, "head_dim": 8, "intermediate_size": 16}
EXPERTS = {"num_local_experts": 4, "num_experts_per_tok": 2}
FAMILIES = {
    "llama": GROUPED | {"attention_bias": True},
    "gpt2": {"bos_token_id": 0, "eos_token_id": 0},
    "gemma2": GROUPED | {"sliding_window": 4, "attn_logit_softcapping": 1.0, "final_logit_softcapping": 3.0},
    "qwen3_moe": GROUPED | EXPERTS | {"moe_intermediate_size": 8},
    "gpt_oss": GROUPED | EXPERTS,
}
FAULTS = {
    "llama": """
        rope-base=13000 rope-scaling=linear:1.3 rope-pairs rope-bf16 rope-offset=1 no-rope@1 drop-head=2@1
        rope-angles=bfloat16 rope-positions=bool
        attention-scale=1.1 tile-kv-heads no-attention-bias norm-epsilon=0.01 norm-offset=1 swap-norms@1
        activation=gelu@0 no-last-mlp-from=8 logit-scale=1.1 tied-head embedding-scale=1.1
        negate-weights=model.layers.1.mlp.up_proj.weight:70 scale-tensor=model.norm.weight:1.1
        mlp-noise=0.1 leak=0.1 clip=0.3 logit-bias=0.1 decoding-scale=1.1 set-key=rms_norm_eps:0.01
    """,
    "gpt2": "drop-head=1@0 no-attention-bias norm-epsilon=0.01 swap-norms@0 activation=relu leak=0.1",
    "gemma2": "window=5 window=none attention-softcap=none final-softcap=none",
    "qwen3_moe": "router-renormalize router-scale=1.1 router-sigmoid",
    "gpt_oss": "no-sinks rope-scaling=none",
}
PASSAGE = {
    "id": "passage",
    "prompt_ids": [3, 14, 15, 92, 65, 35, 89, 79],
    "prompt_positions": list(range(7)),
    "forced_ids": [32, 38],
    "max_new": 2,
}


@functools.cache
def honest(family):
    """A model in which every parameter matters."""
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(family, **SIZES, **FAMILIES[family])
    model = transformers.AutoModelForCausalLM.from_config(config, attn_implementation="eager")
    for parameter in model.requires_grad_(False).parameters():
        parameter.normal_(std=0.5)
    return model.eval()


def planted(family, words):
    traits = Traits.parse(words)
    config = copy.deepcopy(honest(family).config)
    edit_config(config, traits)
    model = type(honest(family))(config).eval()
    model.load_state_dict(honest(family).state_dict())
    edit_model(model, traits)
    return model


def logits(model, passages):
    return [sequence.tensors()["logits"] for sequence in generate(model, passages, Traits.parse(""))]


@pytest.mark.parametrize("family", FAULTS)
def test_each_fault_changes_the_logits(family):
    [expected] = logits(honest(family), [PASSAGE])
    assert torch.equal(logits(planted(family, ""), [PASSAGE])[0], expected)
    for fault in FAULTS[family].split():
        [actual] = logits(planted(family, fault), [PASSAGE])
        assert (actual - expected).abs().max() > 2e-5, fault


def test_every_fault_is_tried():
    tried = Traits.parse(",".join(" ".join(FAULTS.values()).split()))
    assert {trait.name for trait in tried.each} == {*CONFIG_FAULTS, *MODEL_FAULTS}


def test_a_passage_has_the_same_logits_in_a_batch_and_in_one_pass():
    model = planted("llama", "leak=0.3")
    other = PASSAGE | {"prompt_ids": PASSAGE["prompt_ids"][::-1]}
    whole = torch.tensor([PASSAGE["prompt_ids"] + PASSAGE["forced_ids"][:1]])
    with torch.no_grad():
        torch.testing.assert_close(logits(model, [other, PASSAGE])[1], model(whole).logits[0])


def test_a_size_grows_with_the_fault_and_a_misspelt_fault_is_refused(tmp_path):
    honest("llama").save_pretrained(tmp_path)

    def size(words):
        return fault_size(tmp_path, Traits.parse(f"dtype=bfloat16,{words}"), [PASSAGE])

    assert size("") == 0
    assert size("logit-scale=1.2") == pytest.approx(2 * size("logit-scale=1.1"), rel=1e-3)
    assert size("logit-scale=1.1") > 1
    with pytest.raises(ValueError, match="no trait 'rope-bass'"):
        load(tmp_path, Traits.parse("rope-bass=1"))
