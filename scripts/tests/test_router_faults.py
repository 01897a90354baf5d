"""The catalogue's faults of routers, residual streams and compressors are those that a port would have."""

import copy
import functools
import json
from pathlib import Path

import pytest
import torch

from plumbline_engines import synthetic
from plumbline_engines.faults import Anatomy, Fault, catalogue
from plumbline_engines.hf_model import ATTENTION, EXPERTS, model_class, text_config

from .flawed_model import edit_config, edit_model
from .traits import Traits

ASSETS = Path(__file__).parents[2] / "assets"
# A test config, a trait of the test engine, and the form and value that are the same fault.
SAME = [
    ("deepseek-v3", "no-router-bias", "router.bias/missing", 0),
    ("deepseek-v3", "biased-weights", "router.bias/in weights", 0),
    ("deepseek-v3", "set-key=routed_scaling_factor:1.0", "router.scale", 1),
    ("deepseek-v3", "set-json=topk_group:4", "router.groups", 0),
    ("deepseek-v3", "unbiased-groups", "router.bias/not in groups", 0),
    ("minimax-m2", "no-router-bias", "router.bias/missing", 0),
    ("minimax-m2", "biased-weights", "router.bias/in weights", 0),
    ("minimax-m2", "raw-scores=sigmoid", "router.normalize", 0),
    ("lfm2-moe", "no-router-bias", "router.bias/missing", 0),
    ("gpt-oss", "no-router-bias", "router.bias/of logits", 0),
    ("gpt-oss", "raw-scores=softmax", "router.normalize", 0),
    ("gemma4", "router-scale=1.5", "router.scale", 1.5),
    ("deepseek-v4", "no-router-bias", "router.bias/missing", 0),
    ("deepseek-v4", 'set-json=scoring_func:"sigmoid"', "router.scoring", 0),
    ("deepseek-v4", "transposed-mixing", "residual.streams/transposed", 0),
    ("deepseek-v4", "set-json=hc_sinkhorn_iters:1", "residual.streams/unbalanced", 0),
    ("deepseek-v4", "no-pooling-bias", "attention.compressed/no bias", 0),
]
TOKENS = torch.arange(30)[None] * 7


def built(keys, config):
    options = {"attn_implementation": ATTENTION, "experts_implementation": EXPERTS}
    return model_class(keys)._from_config(config, dtype=torch.float32, **options).eval().requires_grad_(False)


@functools.cache
def honest(name):
    keys = json.loads((ASSETS / f"{name}-tiny" / "config.json").read_text())
    torch.manual_seed(0)
    model = built(keys, text_config(keys))
    synthetic.draw_buffers(model)
    for path, weight in model.named_parameters():
        owner, _, role = path.rpartition(".")
        weight.copy_(synthetic.draw(model.get_submodule(owner), role, weight, 1.0))
    return keys, model, catalogue(Anatomy(model))


@pytest.mark.parametrize(("name", "words", "form", "value"), SAME)
def test_a_form_gives_the_logits_of_the_fault_that_it_stands_for(name, words, form, value):
    keys, model, forms = honest(name)
    config, traits = copy.deepcopy(model.config), Traits.parse(words)
    edit_config(config, traits)
    flawed = built(keys, config)
    flawed.load_state_dict(model.state_dict())
    edit_model(flawed, traits)

    expected = flawed(TOKENS).logits
    assert (expected - model(TOKENS).logits).abs().max() > 0.001
    with forms[form].plant(Fault(form, value)):
        torch.testing.assert_close(model(TOKENS).logits, expected, atol=1e-4, rtol=0)
