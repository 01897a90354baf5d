"""A synthetic checkpoint hides no mistake: each parameter moves its logits, and its tokens vary."""

from pathlib import Path
from typing import Any

import pytest
import torch
import transformers

from plumbline_engines import synthetic
from plumbline_engines.files import read_json
from plumbline_engines.hf_model import ATTENTION, EXPERTS, text_config

ASSETS = Path(__file__).parents[2] / "assets"


def drawn(fixture: Path, **changes: Any) -> Any:
    torch.manual_seed(0)
    model = transformers.AutoModelForCausalLM.from_config(
        text_config(read_json(fixture / "config.json") | changes),
        dtype=torch.float32,
        attn_implementation=ATTENTION,
        experts_implementation=EXPERTS,
    )
    synthetic.fill(model.eval())
    return model


@pytest.mark.parametrize("name", ["gemma2", "gpt2", "gpt-oss", "glm4-moe", "lfm2"])
def test_every_parameter_matters_and_tokens_vary(name: str) -> None:
    assert_hides_nothing(ASSETS / f"{name}-tiny")


@pytest.mark.parametrize("fixture", sorted(ASSETS.glob("*-tiny")), ids=lambda fixture: fixture.name)
def test_slow_the_same_holds_in_every_fixture(fixture: Path) -> None:
    assert_hides_nothing(fixture)


@torch.no_grad()
def assert_hides_nothing(fixture: Path) -> None:
    model = drawn(fixture)
    assert synthetic.variety(model, 32) > 0.25
    tokens = torch.randint(model.config.vocab_size, (8, 48))
    logits = model(tokens).logits
    unfelt = []
    for name, parameter in model.named_parameters():
        # A stack of experts is tried one expert at a time.
        for part in parameter if ".experts." in name else [parameter]:
            kept = part.clone()
            part.zero_()
            if (model(tokens).logits - logits).abs().max() < 1e-2:
                unfelt.append(name)
            part.copy_(kept)
    # Without RoPE, a bias on the keys adds the same to each score of a row, and softmax undoes that.
    assert [name for name in unfelt if not name.endswith("k_proj.bias")] == []


@torch.no_grad()
def test_each_clamp_is_reached_however_far_out_it_is():
    model = drawn(ASSETS / "deepseek-v4-tiny", swiglu_limit=10.0)
    tokens = torch.randint(model.config.vocab_size, (2, 48))
    logits = model(tokens).logits
    for mlp in (model.model.layers[1].mlp.experts, model.model.layers[1].mlp.shared_experts):
        mlp.limit = torch.inf
        assert (model(tokens).logits - logits).abs().max() > 1e-2
        mlp.limit = 10.0


@torch.no_grad()
def test_a_deep_model_with_unscaled_scores_is_not_chaotic():
    layers = ["sliding_attention", "full_attention"] * 9
    changes = {"num_hidden_layers": len(layers), "layer_types": layers, "head_dim": 64}
    model = drawn(ASSETS / "gemma4-tiny", enable_moe_block=False, **changes)
    tokens = torch.randint(model.config.vocab_size, (1, 48))
    in_f32 = model(tokens).logits
    assert (model.double()(tokens).logits - in_f32).abs().max() < 1e-3
