"""A null `rope_theta` reaches the oracle's model only if that has a meaning for it."""

import pytest

from plumbline_engines.hf_model import empty_model

SIZES = {
    "vocab_size": 11,
    "hidden_size": 16,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
    "pad_token_id": 0,
}


@pytest.mark.parametrize(
    ("model_type", "keys", "base"),
    [
        ("olmo_hybrid", {"rope_theta": None}, None),
        ("olmo_hybrid", {"rope_parameters": {"rope_theta": None}, "rope_theta": 900.0}, None),
        ("olmo_hybrid", {"rope_parameters": {"rope_theta": 900.0}, "rope_theta": None}, 900.0),
        ("olmo_hybrid", {"rope_parameters": None}, 10000.0),
        ("llama", {"rope_theta": None}, 10000.0),
        ("llama", {"rope_parameters": {"rope_theta": None}}, 10000.0),
    ],
)
def test_a_null_base_turns_rope_off_or_counts_as_absent(model_type, keys, base):
    model = empty_model({"model_type": model_type, "pad_token_id": 0, **SIZES, **keys})
    assert model.config.rope_parameters["rope_theta"] == base
    assert (model.model.rotary_emb is None) == (base is None)
