"""The adapter around a torch module, held to the oracle's own logits and stages."""

import numpy as np
import pytest
import torch
import transformers

from plumbline import tap
from plumbline.generation import run_alone
from plumbline.stages import Stages
from plumbline.torch_engine import TorchEngine
from plumbline_engines.stages import record_stages

VOCAB = 31
REQUEST = {"prompt_ids": [1, 2, 3], "max_new": 3, "forced_ids": [4, 5, 6], "prompt_positions": [0, 1]}
FED = torch.tensor([[1, 2, 3, 4, 5]])


def tiny_model():
    """Its norms of queries and keys have the heads before the tokens. Its dropout shows a missing `eval`."""
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "intermediate_size": 24, "num_hidden_layers": 2, "head_dim": 8}
    heads = {"num_attention_heads": 2, "num_key_value_heads": 1}
    config = transformers.Gemma3TextConfig(
        vocab_size=VOCAB,
        attention_dropout=0.5,
        layer_types=["sliding_attention", "full_attention"],
        **sizes,
        **heads,
    )
    return transformers.Gemma3ForCausalLM(config)


class Wrapper(torch.nn.Module):
    def __init__(self, inner):
        super().__init__()
        self.inner = inner

    def forward(self, ids):
        assert not torch.is_grad_enabled()
        return tap("lm_head:out", self.inner(ids).logits), None


def tensors_of(module, stages=None):
    engine = TorchEngine(module, VOCAB)
    engine.try_out()
    return engine, run_alone(engine, REQUEST, stages).tensors()


@pytest.mark.parametrize("is_wrapped", [False, True])
def test_every_stage_is_the_oracles_and_only_a_fault_differs_once_they_are_replaced(is_wrapped):
    expected = {}
    with torch.no_grad(), record_stages(model := tiny_model().eval(), ["*"], expected):
        model(FED)
    assert "model.rotary_emb:in#2" in expected and "model.rotary_emb:out" not in expected
    faulty = tiny_model()
    faulty.model.layers[0].self_attn.k_norm.weight.data += 1

    engine, actual = tensors_of(Wrapper(faulty) if is_wrapped else faulty, Stages(expected, expected))
    assert engine.has_cache != is_wrapped and len(expected) > 60
    differing = [name for name, rows in expected.items() if not np.allclose(actual[name], rows, atol=1e-5)]
    assert differing == ["model.layers.0.self_attn.k_norm:out"]
    np.testing.assert_array_equal(actual["logits"], expected["lm_head:out"])


def test_a_model_in_bf16_whose_cache_is_turned_off_is_called_without_one():
    model = tiny_model().bfloat16()
    model.config.use_cache = False
    engine, actual = tensors_of(model)
    assert not engine.has_cache and engine.settings == {"cache": "none", "weights": "bfloat16"}
    np.testing.assert_array_equal(actual["logits"], model(FED).logits[0].detach().float().numpy())
