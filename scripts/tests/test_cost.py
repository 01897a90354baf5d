"""The cost of a conversion, against a plain calculation with transformers' own loading."""

import copy
import json

import pytest
import torch
import transformers
from safetensors.torch import load_file, save_file

from plumbline_engines import synthetic
from plumbline_engines.compare import cost, scoring
from plumbline_engines.hf_model import load_model
from plumbline_engines.stored import Stored

# Its head caps the logits, and is tied to its embedding.
GEMMA2 = {
    "model_type": "gemma2",
    "vocab_size": 101,
    "hidden_size": 32,
    "intermediate_size": 48,
    "num_hidden_layers": 3,
    "head_dim": 6,
    "sliding_window": 5,
    "final_logit_softcapping": 3.0,
}
# Its last two layers use the keys and values of the first two.
GEMMA3N = {
    "model_type": "gemma3n_text",
    "vocab_size": 101,
    "vocab_size_per_layer_input": 101,
    "hidden_size": 16,
    "hidden_size_per_layer_input": 4,
    "intermediate_size": 24,
    "num_hidden_layers": 4,
    "num_kv_shared_layers": 2,
    "layer_types": ["sliding_attention", "full_attention"] * 2,
    "activation_sparsity_pattern": [0.0] * 4,
    "head_dim": 6,
    "laurel_rank": 4,
}
# Its experts are stored one by one, and there are more than ten.
MIXTRAL = {
    "model_type": "mixtral",
    "vocab_size": 101,
    "hidden_size": 16,
    "intermediate_size": 24,
    "num_hidden_layers": 1,
    "head_dim": 6,
    "num_local_experts": 11,
}
WINDOWS = torch.randint(0, 101, (5, 20), generator=torch.Generator().manual_seed(0))
EMBEDDING = "model.embed_tokens.weight"


def seeded(config):
    torch.manual_seed(0)
    settings = transformers.AutoConfig.for_model(**config)
    model = transformers.AutoModelForCausalLM.from_config(settings, attn_implementation="eager").eval()
    with torch.no_grad():
        for name, weight in model.named_parameters():
            owner, _, role = name.rpartition(".")
            weight.copy_(synthetic.draw(model.get_submodule(owner), role, weight, 1.0))
    return model.requires_grad_(False)


def rounded(model):
    coarse = copy.deepcopy(model)
    for weight in coarse.parameters():
        step = weight.abs().max() / 31
        weight.copy_((weight / step).round() * step)
    return coarse


def measure(folder, converted, source, edit=None):
    converted.save_pretrained(folder / "converted")
    source.save_pretrained(folder / "source")
    if edit:
        file = folder / "converted" / "model.safetensors"
        save_file(edit({name: tensor.clone() for name, tensor in load_file(file).items()}), file)
    folders = {side: str(folder / side) for side in ("converted", "source")}
    order = folders | {"windows": WINDOWS.tolist()}
    (folder / "order.json").write_text(json.dumps(order))
    cost.run(folder, folder, lambda *_: None)
    return json.loads((folder / "answer.json").read_text())


def plain_kl(source, converted):
    predictions = [
        torch.distributions.Categorical(logits=model(WINDOWS).logits[:, :-1].double())
        for model in (source, converted)
    ]
    return torch.distributions.kl_divergence(*predictions)


def assert_near(measured, expected):
    torch.testing.assert_close(torch.tensor(measured).double(), expected.double(), rtol=2e-3, atol=1e-7)


@pytest.mark.parametrize(("config", "resident"), [(GEMMA2, 0), (GEMMA3N, cost.RESIDENT)])
def test_every_figure_is_that_of_a_plain_calculation(tmp_path, monkeypatch, config, resident):
    # Several batches, slices of positions, and pieces of rows, with a short one of each at the end.
    monkeypatch.setattr(cost, "RESIDENT", resident)
    monkeypatch.setattr(cost, "BATCH_TOKENS", 60)
    monkeypatch.setattr(cost, "SAMPLE_SHARE", 1)
    monkeypatch.setattr(scoring, "HELD_LOGITS", 3 * 7 * 101)
    monkeypatch.setattr(scoring, "COMPARED_LOGITS", 4 * 101)
    source = seeded(config)
    converted = rounded(source)
    answer = measure(tmp_path, converted, source)

    assert_near(answer["kl"], plain_kl(source, converted))
    picks = [model(WINDOWS).logits[:, :-1].argmax(-1) for model in (source, converted)]
    assert answer["agrees"] == (picks[0] == picks[1]).tolist()
    assert not torch.equal(*picks)
    for name, model in (("source_loss", source), ("converted_loss", converted)):
        expected = model(WINDOWS, labels=WINDOWS).loss.item()
        assert torch.tensor(answer[name]).mean().item() == pytest.approx(expected, rel=1e-5)

    groups = {group["name"]: group["kl"] for group in answer["groups"]}
    layers = [f"layer {index}" for index in range(config["num_hidden_layers"])]
    assert list(groups) == ["embedding", *layers, "other", "head"]
    paths = {name: f"model.layers.{index}" for index, name in enumerate(layers)}
    for name, path in (paths | {"head": "lm_head", "embedding": "model.embed_tokens"}).items():
        hybrid = copy.deepcopy(source)
        hybrid.set_submodule(path, converted.get_submodule(path))
        assert_near(groups[name], plain_kl(source, hybrid))


def test_experts_stay_in_their_files(tmp_path):
    model = seeded(MIXTRAL)
    model.save_pretrained(tmp_path)
    assert any(".experts.10." in name for name in load_file(tmp_path / "model.safetensors"))
    streaming = load_model(tmp_path, {}, resident=0)
    assert all(isinstance(weight, Stored) for weight in streaming.parameters() if weight.ndim > 1)
    torch.testing.assert_close(streaming(WINDOWS).logits, model(WINDOWS).logits, atol=1e-4, rtol=0)


def test_padding_costs_nothing_even_where_it_would_win(tmp_path):
    source = seeded(GEMMA2)
    padded = copy.deepcopy(source)
    padded.config.vocab_size = 128

    def pad(tensors):
        return tensors | {EMBEDDING: torch.cat([tensors[EMBEDDING], 10 * tensors[EMBEDDING][:27]])}

    answer = measure(tmp_path, padded, source, pad)
    assert answer["can_exchange"] and torch.tensor(answer["agrees"]).all()
    assert torch.tensor(answer["kl"]).max() < 1e-10


def test_a_model_of_other_shapes_has_a_cost_but_none_by_layer(tmp_path):
    source, other = seeded(GEMMA2), seeded(GEMMA2 | {"intermediate_size": 40})
    answer = measure(tmp_path, other, source)
    assert_near(answer["kl"], plain_kl(source, other))
    assert not answer["can_exchange"] and "groups" not in answer


def test_logits_that_overflow_are_null_on_their_own_side(tmp_path):
    source = seeded(GEMMA2)
    name = "model.layers.1.mlp.up_proj.weight"
    huge = {name: torch.full_like(source.get_parameter(name), 3e38)}
    answer = measure(tmp_path, source, source, lambda tensors: tensors | huge)
    assert None in answer["converted_loss"][0] and None not in answer["source_loss"][0]
