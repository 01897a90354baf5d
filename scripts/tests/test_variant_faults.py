"""The catalogue's faults of chunks, scaled queries and a clamped SwiGLU are those that a port would have."""

import copy
import functools

import pytest
import torch
import transformers

from plumbline_engines.faults import Anatomy, Fault, catalogue

from .flawed_model import edit_config, edit_model
from .traits import Traits

SIZES = {"vocab_size": 101, "hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 4}
GROUPED = {"num_key_value_heads": 2, "head_dim": 8, "intermediate_size": 16, "pad_token_id": 0}
EXPERTS = {"num_local_experts": 4, "num_experts_per_tok": 2}
YARN = {"rope_type": "yarn", "rope_theta": 100.0, "factor": 4.0, "original_max_position_embeddings": 5}
PROPORTIONAL = {"rope_type": "proportional", "rope_theta": 100.0, "partial_rotary_factor": 0.25, "factor": 2}
FAMILIES = {
    "ministral3": {"rope_parameters": YARN | {"llama_4_scaling_beta": 0.3}, "max_position_embeddings": 20},
    "gpt_oss": EXPERTS | {"swiglu_limit": 1.5, "sliding_window": 4},
    "llama4_text": EXPERTS | {"no_rope_layers": [1, 0], "attention_chunk_size": 5, "floor_scale": 4},
    "gemma4_text": {
        "sliding_window": 4,
        "global_head_dim": 20,
        "rope_parameters": {
            "sliding_attention": {"rope_type": "default", "rope_theta": 10000.0},
            "full_attention": PROPORTIONAL,
        },
        "attention_k_eq_v": True,
        "num_global_key_value_heads": 1,
        "hidden_size_per_layer_input": 0,
        "enable_moe_block": True,
        "num_experts": 4,
        "top_k_experts": 2,
        "moe_intermediate_size": 8,
    },
}
# A family, a trait of the test engine, and the form and value that are the same fault.
SAME = [
    ("ministral3", "query-growth=0", "attention.query_scale/missing", 0),
    ("ministral3", "query-growth=0.2", "attention.query_scale", 0.2),
    ("llama4_text", "query-growth=0", "attention.query_scale/missing", 0),
    ("llama4_text", "chunk=7", "attention.chunks", 7),
    ("llama4_text", "chunk=none", "attention.chunks/ignored", 0),
    ("llama4_text", "chunks-slide", "attention.chunks/window", 0),
    ("llama4_text", "no-norm=qk_norm", "norm.missing/self_attn.qk_norm", 0),
    ("llama4_text", "weighted-outputs", "router.weights/on outputs", 0),
    ("gpt_oss", "set-key=swiglu_limit:1e9", "mlp.swiglu/unclamped", 0),
    ("gpt_oss", "set-key=swiglu_limit:1", "mlp.swiglu/limit", 1),
    ("gpt_oss", "set-key=swiglu_alpha:1", "mlp.swiglu/alpha", 1),
    ("gpt_oss", "swiglu=plain-up", "mlp.swiglu/no offset", 0),
    ("gpt_oss", "swiglu=both-sides", "mlp.swiglu/gate from below", 0),
    ("gpt_oss", "swiglu=halves", "mlp.swiglu/halves", 0),
    ("gemma4_text", "no-norm=v_norm", "norm.missing/self_attn.v_norm", 0),
    ("gemma4_text", "not-loaded=layer_scalar", "residual.layer_scalar", 0),
    ("gemma4_text", "not-loaded=per_expert_scale", "router.expert_scale", 0),
    ("gemma4_text", "partial-rope", "rope.scaling/partial/full_attention", 0),
]
TOKENS = torch.tensor([[3, 14, 15, 92, 65, 35, 89, 79, 32, 38, 46, 26]])


def built(config):
    model = transformers.AutoModelForCausalLM.from_config(
        config, attn_implementation="eager", experts_implementation="eager"
    )
    return model.eval().requires_grad_(False)


@functools.cache
def honest(family):
    torch.manual_seed(0)
    model = built(transformers.AutoConfig.for_model(family, **SIZES, **GROUPED, **FAMILIES[family]))
    for name, tensor in model.state_dict().items():
        tensor.normal_(1.0 if "norm" in name or "scal" in name else 0.0, 0.4)
    return model, catalogue(Anatomy(model))


def logits_with(family, fault):
    model, forms = honest(family)
    with forms[fault.form].plant(fault):
        return model(TOKENS).logits


@pytest.mark.parametrize(("family", "words", "form", "value"), SAME)
def test_a_form_gives_the_logits_of_the_fault_that_it_stands_for(family, words, form, value):
    model, _ = honest(family)
    config, traits = copy.deepcopy(model.config), Traits.parse(words)
    edit_config(config, traits)
    flawed = built(config)
    flawed.load_state_dict(model.state_dict())
    edit_model(flawed, traits)

    expected = flawed(TOKENS).logits
    assert (expected - model(TOKENS).logits).abs().max() > 0.01
    torch.testing.assert_close(logits_with(family, Fault(form, value)), expected, atol=2e-4, rtol=0)


@pytest.mark.parametrize("family", ["ministral3", "llama4_text", "gemma4_text"])
def test_each_form_of_attention_and_rope_fits_and_is_undone(family):
    model, forms = honest(family)
    plain = model(TOKENS).logits
    without_effect = []
    for name, form in forms.items():
        if name.startswith(("attention.", "rope.", "cache.")) and not form.is_far_in:
            fault = Fault(name, next(iter(form.trials), 3.0), prompt_length=8, **(form.example or {}))
            if logits_with(family, fault).equal(plain):
                without_effect.append(name)
    assert not without_effect
    assert model(TOKENS).logits.equal(plain)
