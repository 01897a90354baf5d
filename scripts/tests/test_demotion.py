"""Each format's rounding, and the oracle's emulation of each kind of engine."""

import copy

import pytest
import torch
import transformers
from torch.nn import functional

from plumbline_engines import roundings
from plumbline_engines.demotion import demoted, rounded_weights
from plumbline_engines.numerics import Numerics
from plumbline_engines.products import ggml_rounding_beside
from plumbline_engines.protocol import Request
from plumbline_engines.stage_noise import measure_stage_noise
from plumbline_engines.stored import deferred, whole

BF16 = Numerics("bf16", "bf16")
FP8 = Numerics("fp8", "bf16")
GGML = Numerics("ggml")
SIZES = {"vocab_size": 101, "hidden_size": 64, "num_hidden_layers": 2, "num_attention_heads": 2}
KEYS = {
    "llama": {"intermediate_size": 96},
    "gpt2": {},
    "mixtral": {"intermediate_size": 32, "num_key_value_heads": 2, "num_local_experts": 4},
}
IDS = torch.randint(101, (4, 32), generator=torch.Generator().manual_seed(0))


@pytest.fixture(autouse=True)
def seeded_and_without_gradients():
    torch.manual_seed(0)
    with torch.no_grad():
        yield


def tiny(family):
    config = transformers.AutoConfig.for_model(family, **SIZES, **KEYS[family], initializer_range=0.15)
    eager = {"attn_implementation": "eager", "experts_implementation": "eager"}
    return transformers.AutoModelForCausalLM.from_config(config, **eager).eval()


def rms(values):
    return float(values.square().mean().sqrt())


def errors(model, numerics, grid=1.0):
    exact = model(IDS).logits
    with demoted(numerics, model, grid):
        return model(IDS).logits - exact


def test_numerics_are_read_from_the_json_of_the_rust_type():
    numerics = Numerics.from_json({"matmul_inputs": "f32", "activations": "f32", "kv": "q8_0"})
    assert numerics == Numerics(kv="q8_0") and not numerics.is_f32
    with pytest.raises(ValueError, match="int4"):
        Numerics.from_json({"matmul_inputs": "int4", "activations": "f32"})


def test_tf32_has_the_mantissa_of_f16_and_the_range_of_f32():
    values = torch.tensor([1 + 2**-12, -1 - 3 * 2**-12, 2.0**100 * (1 + 3 * 2**-12), torch.inf])
    assert roundings.tf32(values).tolist() == [1, -1 - 2**-10, 2.0**100 * (1 + 2**-10), torch.inf]


def test_fp8_saturates_without_a_scale_and_has_one_for_each_token():
    assert roundings.e4m3(torch.tensor([1.06, 1.07, -1000.0, 2**-11])).tolist() == [1, 1.125, -448, 0]
    rows = torch.tensor([[896.0, 2.14, -35.0], [7.0, 1.07, 0.0], [0.0, 0.0, 0.0]])
    assert roundings.scaled_e4m3(rows).tolist() == [[896, 2.25, -36], [7, 1.125, 0], [0, 0, 0]]


def test_ggml_blocks_each_have_their_own_scale():
    row = torch.zeros(256)
    row[[0, 1, 2, 32, 33, 64, 65]] = torch.tensor([-254, 2.9, 0.9, 63.5, 1.3, 1.0, 0.25])
    # 1/127 is 1032 / 2**17 in f16, and the codes are found before the scale is rounded.
    short = [-254, 2, 0, 63.5, 1.5, 127 * 1032 / 2**17, 32 * 1032 / 2**17]
    assert roundings.q8_0(row)[[0, 1, 2, 32, 33, 64, 65]].tolist() == short
    assert roundings.q8_k(row)[[0, 1, 2, 32, 33, 65]].tolist() == [-254, 2, 0, 64, 2, 0]
    assert roundings.q8_0(row[:40]).equal(roundings.q8_0(row)[:40])


@pytest.mark.parametrize("name", ["f16", "bf16", "tf32", "e4m3", "scaled_e4m3", "q8_0", "q8_k"])
def test_another_grid_gives_unrelated_errors_of_the_same_size(name):
    rounding, values = getattr(roundings, name), torch.randn(64, 512)
    own, other = rounding(values) - values, rounding(values, 2**0.5) - values
    assert 0.9 < rms(other) / rms(own) < 1.1
    shared_variance = torch.corrcoef(torch.stack([own.flatten(), other.flatten()]))[0, 1] ** 2
    assert shared_variance < 0.05


def test_ggml_takes_long_blocks_unless_the_weight_cannot_be_a_k_quant():
    weight = torch.randn(8, 512)
    codes = torch.randint(-8, 8, (8, 16, 32)).index_fill(-1, torch.tensor(5), -8)
    q4_0 = (codes * torch.randn(8, 16, 1)).flatten(1)
    q6_k = (torch.randint(-32, 32, (8, 32, 16)) * torch.randint(64, 128, (8, 32, 1)) / 1024).flatten(1)
    for each in (weight, q6_k, weight.sign()):
        assert ggml_rounding_beside(each, is_transposed=False) is roundings.q8_k
    for each in (weight[:, :288], roundings.q8_0(weight), q4_0):
        assert ggml_rounding_beside(deferred(each), is_transposed=False) is roundings.q8_0
        assert ggml_rounding_beside(each.T, is_transposed=True) is roundings.q8_0


@pytest.mark.parametrize("family", ["llama", "gpt2"])
@pytest.mark.parametrize(("name", "dtype"), [("bf16", torch.bfloat16), ("f16", torch.float16)])
def test_the_emulation_is_as_noisy_as_transformers_in_that_type(family, name, dtype):
    model = tiny(family)
    narrow = copy.deepcopy(model)
    for weight in narrow.parameters():
        weight.data = weight.data.to(dtype)
    real = rms(narrow(IDS).logits - model(IDS).logits)
    for grid in (1.0, 1.4):
        assert 0.8 < rms(errors(model, Numerics(name, name), grid)) / real < 1.25


@pytest.mark.parametrize("family", KEYS)
def test_coarser_numerics_are_noisier_and_each_leaves_the_model_as_it_was(family):
    model = tiny(family)
    before = model(IDS).logits
    by_cache = [Numerics(kv=cache) for cache in (None, "f16", "bf16", "q8_0", "fp8")]
    for rising in (by_cache, [Numerics(), Numerics("tf32"), BF16, FP8], [Numerics("tf32"), GGML, FP8]):
        sizes = [float(errors(model, numerics).abs().median()) for numerics in rising]
        assert sizes == sorted(set(sizes))
    assert model(IDS).logits.equal(before)


def test_the_cache_holds_keys_rounded_after_rope_even_if_none_was_asked_for():
    model = tiny("llama")
    exact = model(IDS, use_cache=True).cache.layers[0]
    with demoted(Numerics(kv="q8_0"), model):
        rounded = model(IDS, use_cache=False).cache.layers[0]
    assert rounded.keys.equal(roundings.q8_0(exact.keys))
    assert rounded.values.equal(roundings.q8_0(exact.values))


@pytest.mark.parametrize("is_stored", [False, True])
def test_rounded_weights_are_those_of_a_model_that_was_cast(is_stored):
    model = tiny("gpt2")
    for weight in model.parameters():
        weight += 0.01 * torch.randn_like(weight)
    expected = copy.deepcopy(model).bfloat16().float()(IDS).logits
    if is_stored:
        for module in (model.lm_head, model.transformer.wte, model.transformer.h[0].mlp.c_fc):
            module._parameters["weight"] = deferred(module.weight)
    with rounded_weights(BF16, model):
        torch.testing.assert_close(model(IDS).logits, expected, atol=1e-5, rtol=0)
    with demoted(BF16, model, 1.4):
        assert all(whole(weight).equal(whole(weight).bfloat16().float()) for weight in model.parameters())


def test_a_weight_that_was_exact_is_rounded_once_it_has_changed():
    model = tiny("llama").bfloat16().float()
    weight = model.lm_head.weight
    with rounded_weights(BF16, model):
        assert model.lm_head.weight is weight
    weight *= 1.001
    with rounded_weights(BF16, model):
        assert whole(model.lm_head.weight).equal(weight.bfloat16().float())


def test_fp8_quantizes_the_layers_once_and_leaves_the_head_and_the_router_in_bf16():
    model = tiny("mixtral").bfloat16().float()
    attention, router = model.model.layers[0].self_attn, model.model.layers[0].mlp.gate
    scale = attention.k_proj.weight.abs().max() / 448
    attention.k_proj.weight.copy_((roundings.e4m3(attention.k_proj.weight / scale) * scale).bfloat16())
    x = torch.randn(3, 64).bfloat16().float()
    in_fp8 = roundings.scaled_e4m3(x)
    expected = [
        functional.linear(in_fp8, roundings.scaled_e4m3(attention.q_proj.weight)),
        functional.linear(in_fp8, attention.k_proj.weight),
        model.lm_head(x),
        router(x)[0],
    ]
    with demoted(FP8, model):
        actual = [attention.q_proj(x), attention.k_proj(x), model.lm_head(x), router(x)[0]]
    assert all(got.equal(roundings.bf16(wanted)) for got, wanted in zip(actual, expected, strict=True))


def test_ggml_quantizes_the_input_of_the_head_and_no_weight_nor_the_input_of_the_router():
    model = tiny("mixtral")
    router, x = model.model.layers[0].mlp.gate, torch.randn(3, 64)
    expected = [model.lm_head(roundings.q8_0(x)), router(x)[0]]
    with demoted(GGML, model):
        assert model.lm_head(x).equal(expected[0]) and router(x)[0].equal(expected[1])


def stage_noise(model, names, numerics):
    request = Request(
        "a", IDS[0].tolist(), 1, [], [0], list(range(31)), noise_runs=2, stages={"names": names}
    )
    return measure_stage_noise(model, request, numerics)[1]


def test_a_stage_has_only_the_noise_that_arises_after_the_stage_before_it():
    model = tiny("llama")
    alone = stage_noise(model, ["model.norm:out"], GGML)
    fed = stage_noise(model, ["model.norm:in", "model.norm:out"], GGML)
    assert alone["model.norm:out"].shape == (32, 1) and alone["model.norm:out"].min() > 1e-3
    assert fed["model.norm:out"].max() == 0 and fed["noise"].min() > 1e-3


def test_a_tie_between_experts_widens_the_noise_only_at_its_own_token():
    model = tiny("mixtral")
    mlp, seen = model.model.layers[0].mlp, []
    with mlp.register_forward_pre_hook(lambda _, inputs: seen.append(inputs[0][0, 7])):
        model(IDS[:1])
    # At token 7 the third expert is given the score of the second.
    scores, experts = (mlp.gate.weight @ seen[0]).sort(descending=True)
    mlp.gate.weight[experts[2]] += seen[0] * (scores[1] - scores[2]) / seen[0].square().sum()
    names = ["model.layers.0.mlp:in", "model.layers.0.mlp:out", "model.layers.0.mlp.experts.act_fn:in"]
    noise = stage_noise(model, names, Numerics("f16", "f16"))[names[1]][:, 0]
    assert noise[7] > 0.05 and (noise > 0.01).sum() < 4


def test_a_scans_step_is_rounded_once_its_bias_is_added_if_activations_are_narrow():
    model, raw, bias = tiny("llama"), torch.randn(1000).bfloat16(), -8.0
    in_bf16, exact = functional.softplus((raw + bias).float()), functional.softplus(raw.float() + bias)
    assert rms(in_bf16 / exact - 1) > 0.01
    for numerics, expected in ((BF16, in_bf16), (GGML, exact)):
        with demoted(numerics, model):
            steps = functional.softplus(raw.float() + bias)
        assert torch.equal(steps, expected)
