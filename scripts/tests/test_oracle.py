"""The oracle against transformers' own loading and generation."""

import json
import shutil

import pytest
import torch
import transformers
from safetensors.torch import load_file, save_file

from plumbline_engines import stored, synthetic
from plumbline_engines.demotion import demoted
from plumbline_engines.hf_model import load_model
from plumbline_engines.noise import measure_noise
from plumbline_engines.numerics import Numerics
from plumbline_engines.oracle import answer, generate
from plumbline_engines.protocol import Request, TaskError
from plumbline_engines.stored import Stored

CONFIG = {
    "model_type": "gemma2",
    "vocab_size": 101,
    "hidden_size": 32,
    "intermediate_size": 48,
    "num_hidden_layers": 2,
    "head_dim": 6,
    "sliding_window": 5,
    "attn_logit_softcapping": 2.0,
}
PROMPT = [3, 14, 15, 92, 65, 35, 89, 79]


@pytest.fixture(scope="module")
def checkpoint(tmp_path_factory):
    job, out = tmp_path_factory.mktemp("job"), tmp_path_factory.mktemp("checkpoint")
    (job / "order.json").write_text(json.dumps({"config": CONFIG, "seed": 0}))
    synthetic.run(job, out, lambda *_: None)
    return out


@torch.no_grad()
def test_picks_what_transformers_generates(checkpoint):
    plain = transformers.AutoModelForCausalLM.from_pretrained(checkpoint, attn_implementation="eager")
    expected = plain.generate(torch.tensor([PROMPT]), max_new_tokens=12, do_sample=False, eos_token_id=None)
    batch = [Request("a", prompt, 12, prompt_positions=[0, 4]) for prompt in (PROMPT[::-1], PROMPT)]
    _, (picked, tensors) = generate(load_model(checkpoint, {}), batch)
    assert picked == expected[0, len(PROMPT) :].tolist()
    torch.testing.assert_close(
        torch.from_numpy(tensors["logits"][:2]), plain(expected).logits[0, [0, 4]], atol=1e-4, rtol=0
    )


@torch.no_grad()
def test_a_draft_is_confirmed_in_one_pass_or_else_changes_nothing(checkpoint):
    model = load_model(checkpoint, {})
    [(picked, tensors)] = generate(model, [Request("a", PROMPT, 9, prompt_positions=[2])])
    wrong = [*picked[:4], (picked[4] + 1) % 101, *picked[5:]]
    passes = []
    model.register_forward_hook(lambda *_: passes.append(1))
    for draft, expected in [(picked, 1), (wrong, 10)]:
        passes.clear()
        [(got, rows)] = answer(
            model, [Request("a", PROMPT, 9, prompt_positions=[2], draft_ids=draft)], Numerics()
        )
        assert (got, len(passes)) == (picked, expected)
        assert abs(rows["logits"] - tensors["logits"]).max() < 1e-4


@pytest.mark.parametrize(
    "keys",
    [
        {},
        {"model_type": "gpt2", "n_embd": 32, "n_head": 4},
        {"model_type": "mixtral", "sliding_window": None},
        # All its experts are in one product.
        {"model_type": "llama4_text", "sliding_window": None, "intermediate_size_mlp": 40},
        # It has a table of whole numbers.
        {
            "model_type": "deepseek_v4",
            "head_dim": 16,
            "n_routed_experts": 8,
            "q_lora_rank": 8,
            "o_lora_rank": 8,
        },
    ],
)
@torch.no_grad()
def test_a_model_that_is_too_large_to_hold_gives_the_same_answers(keys, tmp_path, monkeypatch):
    (tmp_path / "order.json").write_text(json.dumps({"config": CONFIG | keys, "seed": 0}))
    synthetic.run(tmp_path, tmp_path, lambda *_: None)
    monkeypatch.setattr(stored, "BLOCK", 500)
    held, mapped = load_model(tmp_path, {}), load_model(tmp_path, {}, resident=0)
    assert all(isinstance(weight, Stored) for weight in mapped.parameters() if weight.ndim > 1)
    assert not isinstance(held.lm_head.weight, Stored)
    [(picked, expected)], [(got, actual)] = (generate(m, [Request("a", PROMPT, 6)]) for m in (held, mapped))
    assert got == picked and abs(expected["logits"] - actual["logits"]).max() < 1e-4
    request = Request("a", PROMPT, 6, forced_ids=picked, noise_runs=0)
    for precision in ("f32", "bf16"):
        usual, other = (
            measure_noise(m, [request], Numerics(precision))[0][1]["noise"].max() for m in (held, mapped)
        )
        assert usual / 4 < other < usual * 4


def test_no_synthetic_parameter_is_left_constant(checkpoint):
    assert all(tensor.std() > 0 for tensor in load_file(checkpoint / "model.safetensors").values())


def test_a_missing_weight_is_an_error_and_not_a_random_value(checkpoint, tmp_path):
    weights = load_file(checkpoint / "model.safetensors")
    del weights["model.layers.1.mlp.up_proj.weight"]
    save_file(weights, tmp_path / "model.safetensors")
    shutil.copy(checkpoint / "config.json", tmp_path)
    with pytest.raises(TaskError, match=r"layers\.1\.mlp\.up_proj"):
        load_model(tmp_path, {})


@torch.no_grad()
def test_noise_grows_as_precision_falls_and_leaves_the_model_as_it_was(checkpoint):
    model = load_model(checkpoint, {})
    [(picked, before)] = generate(model, [Request("a", PROMPT, 6)])
    request = Request("a", PROMPT, 6, forced_ids=picked, noise_runs=2)
    f32, f16, bf16 = (
        measure_noise(model, [request], Numerics(precision))[0][1]["noise"].max()
        for precision in ("f32", "f16", "bf16")
    )
    assert 0 < f32 < f16 / 50 and f16 < bf16 / 2
    assert (generate(model, [Request("a", PROMPT, 6)])[0][1]["logits"] == before["logits"]).all()


@torch.no_grad()
def test_narrow_activations_include_the_residual_stream_within_a_layer(checkpoint):
    model, seen = load_model(checkpoint, {}), []
    model.model.layers[1].pre_feedforward_layernorm.register_forward_hook(lambda _, x, __: seen.append(x[0]))
    for activations in ("f32", "bf16"):
        with demoted(Numerics("bf16", activations), model):
            model(torch.tensor([PROMPT]))
    assert [bool((x.bfloat16() == x).all()) for x in seen] == [False, True]
