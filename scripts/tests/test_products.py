"""What the emulated engines round the inputs of products to, by the checkpoint's format."""

import pytest
import torch
import transformers
from compressed_tensors.quantization import QuantizationArgs
from compressed_tensors.quantization.lifecycle.forward import fake_quantize
from compressed_tensors.quantization.utils import compute_dynamic_scales_and_zp
from torch.nn import functional

from plumbline_engines import grids, roundings
from plumbline_engines.demotion import demoted
from plumbline_engines.encoding import Encoding
from plumbline_engines.names import Weight
from plumbline_engines.numerics import Numerics
from plumbline_engines.placement import note_encodings
from plumbline_engines.stored import deferred

X = torch.randn(40, 64, generator=torch.Generator().manual_seed(0)).bfloat16().float()


@pytest.fixture(autouse=True)
def without_gradients():
    with torch.no_grad():
        yield


def llama(inputs_by_suffix, input_scale=None):
    """A tied Llama whose matrices are said to be stored for inputs of these kinds."""
    sizes = {"vocab_size": 50, "hidden_size": 64, "intermediate_size": 96, "num_hidden_layers": 1}
    config = transformers.LlamaConfig(**sizes, num_attention_heads=2, tie_word_embeddings=True)
    model = transformers.LlamaForCausalLM(config).bfloat16().float().eval()
    weights = {}
    for name, parameter in model.named_parameters():
        inputs = inputs_by_suffix.get(name.split(".")[-2])
        encoding = Encoding("any", grids.of_type(torch.float32), inputs=inputs, input_scale=input_scale)
        weights[name] = Weight(name, deferred(parameter.data).stored_as(encoding))
    note_encodings(model, weights)
    return model


def rms(values):
    return float(values.square().mean().sqrt())


def test_ggml_rounds_beside_each_matrix_as_its_type_asks():
    kinds = {"q_proj": "f16", "k_proj": "q8_0", "v_proj": "f32", "embed_tokens": "q8_k"}
    model, x = llama(kinds), X * 1.001
    attention = model.model.layers[0].self_attn
    modules = [attention.q_proj, attention.k_proj, attention.v_proj, model.lm_head]
    with demoted(Numerics("ggml"), model):
        actual = [module(x) for module in modules]
    for module, kind, product in zip(modules, kinds.values(), actual, strict=True):
        assert product.equal(functional.linear(roundings.INPUTS[kind](x), module.weight)), kind


def test_only_the_matrices_that_a_checkpoint_quantizes_have_their_inputs_rounded():
    model = llama({"q_proj": "int8"}, input_scale=0.015625)
    attention = model.model.layers[0].self_attn
    with demoted(Numerics("int8", "bf16"), model):
        quantized, left_alone = attention.q_proj(X), attention.k_proj(X)
    clipped = (X * 64).round().clamp(-128, 127) / 64
    assert quantized.equal(roundings.bf16(attention.q_proj(clipped)))
    assert left_alone.equal(roundings.bf16(attention.k_proj(X)))


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("int8", {"num_bits": 8, "type": "int", "strategy": "token"}),
        ("fp4", {"num_bits": 4, "type": "float", "strategy": "group", "group_size": 16}),
    ],
)
def test_a_rounding_is_as_noisy_as_that_of_compressed_tensors(name, settings):
    arguments = QuantizationArgs(**settings, dynamic=True)
    scale, zero = compute_dynamic_scales_and_zp(X[None], arguments, module=None)
    real = rms(fake_quantize(X[None], scale, zero, arguments)[0] - X)
    first, second = (roundings.INPUTS[name](X, grid) - X for grid in (1.0, 1.4))
    assert 0.9 < rms(first) / real < 1.15 and 0.9 < rms(second) / real < 1.15
    assert abs(float((first * second).mean())) < 0.5 * rms(first) * rms(second)
