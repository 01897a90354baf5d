"""`compare.tensors` on conversions that move weights on purpose: the excuse holds only when it is checked."""

import copy
import functools

import pytest
import torch

from .calibrate import METHODS, inputs_of, move_scales, quantized
from .conversions import compared, deinterleaved, findings, kinds, seeded, write
from .write_calibrated import as_stored, tensors_of

TOKENS = torch.randint(96, (8, 32), generator=torch.Generator().manual_seed(1))
QUANTIZATION = {"bits": 4, "group_size": 32}


@functools.cache
def calibrated(family, method):
    model = seeded(family)
    changed = copy.deepcopy(model)
    return model, tensors_of(changed, METHODS[method](changed, TOKENS, 4, 32), 4)


def compare_with_source(folder, model, stored, **changes):
    source = write(folder / "source", model.config, dict(model.named_parameters()))
    return compared(
        write(folder / "converted", model.config, stored, quantization=QUANTIZATION, **changes), source
    )


@pytest.mark.parametrize(("family", "method"), [("qwen2", "awq"), ("gemma2", "smooth"), ("llama", "gptq")])
def test_an_honest_method_passes_and_a_wrong_setting_is_not_blamed_on_a_layer(family, method, tmp_path):
    answer = compare_with_source(tmp_path, *calibrated(family, method), rms_norm_eps=1.0)
    assert findings(answer) == {}
    judged = {output["layer"] for output in answer["outputs"]}
    assert judged == {tensor["layer"] for tensor in answer["tensors"] if tensor["calibrated"]}
    assert method == "gptq" or judged == {0, 1, 2}


def parts(stored, path):
    return {role: stored[f"{path}.{role}"] for role in ("weight", "scales", "biases")}


def put(stored, path, new):
    stored.update({f"{path}.{role}": value for role, value in new.items()})


@pytest.mark.parametrize(("family", "method"), [("qwen2", "awq"), ("llama", "gptq")])
def test_a_swap_a_permutation_and_a_scale_are_named_in_a_calibrated_file(family, method, tmp_path):
    model, honest = calibrated(family, method)
    stored = dict(honest)
    gate, up = "model.layers.0.mlp.gate_proj", "model.layers.0.mlp.up_proj"
    k, down = "model.layers.1.self_attn.k_proj", "model.layers.2.mlp.down_proj"
    put(stored, gate, parts(honest, up))
    put(stored, up, parts(honest, gate))
    put(stored, k, {role: deinterleaved(value, 16) for role, value in parts(honest, k).items()})
    put(stored, down, {role: 1.1 * honest[f"{down}.{role}"] for role in ("scales", "biases")})
    found = findings(compare_with_source(tmp_path, model, stored))
    assert found[f"{gate}.weight"] == {"kind": "copy", "of": f"{up}.weight"}
    assert found[f"{up}.weight"] == {"kind": "copy", "of": f"{gate}.weight"}
    assert found[f"{k}.weight"]["kind"] == "pairing"
    assert found[f"{down}.weight"] == {"kind": "scale", "factor": pytest.approx(1.1, abs=0.02)}


def test_a_scale_that_not_every_neighbour_undoes_fails(tmp_path):
    model, honest = calibrated("qwen2", "smooth")
    _, plain = calibrated("qwen2", "plain")
    stored = dict(honest)
    # Each tensor here is one that some honest conversion has, so only the output can tell.
    put(stored, "model.layers.0.mlp.gate_proj", parts(plain, "model.layers.0.mlp.gate_proj"))
    norm = "model.layers.2.post_attention_layernorm.weight"
    stored[norm] = plain[norm]
    found = kinds(compare_with_source(tmp_path, model, stored))
    assert [name for name in found if ".0" in name][:2] == ["model.layers.0.mlp", "model.layers.0"]
    assert found["model.layers.2.mlp.gate_proj.weight"] == "rescaled"
    assert not any(".1" in name for name in found)


def folded(model, left_out=None):
    """The weights, with a scale moved from each first norm into q, k and v."""
    weights = {name: value.clone() for name, value in model.named_parameters()}
    scale = (0.3 * torch.randn(model.config.hidden_size, generator=torch.Generator().manual_seed(0))).exp()
    for name, value in weights.items():
        if name.endswith("input_layernorm.weight"):
            value /= scale
        elif name.endswith(("q_proj.weight", "k_proj.weight", "v_proj.weight")) and name != left_out:
            value *= scale
    return {name: value.bfloat16() for name, value in weights.items()}


def test_scales_may_be_moved_in_any_format_but_each_matrix_must_undo_them_however_little_it_matters(tmp_path):
    model = seeded("llama")
    # With such small queries, attention is even whatever the keys are.
    model.model.layers[1].self_attn.q_proj.weight /= 1024
    source = write(tmp_path / "source", model.config, dict(model.named_parameters()))
    assert findings(compared(write(tmp_path / "whole", model.config, folded(model)), source)) == {}

    keys = "model.layers.1.self_attn.k_proj.weight"
    partly = write(tmp_path / "partly", model.config, folded(model, left_out=keys))
    assert kinds(compared(partly, source)) == {keys: "output"}


def test_each_expert_may_be_rescaled_and_one_that_no_token_reaches_is_still_tested(tmp_path):
    model = seeded(
        "qwen3_moe", num_hidden_layers=1, num_experts=4, num_experts_per_tok=1, moe_intermediate_size=32
    )
    w = {name: value.clone() for name, value in model.named_parameters()}
    mlp = "model.layers.0.mlp"
    by_input, by_neuron = torch.randn(64).exp(), torch.randn(4, 32).exp()
    w["model.layers.0.post_attention_layernorm.weight"] /= by_input
    w[f"{mlp}.gate.weight"] *= by_input
    gate, up = (w.pop(f"{mlp}.experts.gate_up_proj") * by_input).chunk(2, 1)
    down = w.pop(f"{mlp}.experts.down_proj") * by_neuron[:, None]
    source = write(tmp_path / "source", model.config, dict(model.named_parameters()))

    def fails(down):
        stacks = {"gate": gate, "up": up / by_neuron[..., None], "down": down}
        grids = {f"{mlp}.switch_mlp.{part}_proj": quantized(stack, 4, 32) for part, stack in stacks.items()}
        stored = {name: value.bfloat16() for name, value in w.items()} | as_stored(grids, 4)
        converted = write(tmp_path / "converted", model.config, stored, quantization=QUANTIZATION)
        # One token reaches one expert.
        return kinds(compared(converted, source, [[7]]))

    assert fails(down) == {}
    assert fails(1.3 * down).items() >= {f"{mlp}.experts.{n}.down_proj": "scale" for n in range(4)}.items()


@pytest.mark.parametrize("strength", [0.005, 0.03])
def test_scales_that_are_far_smaller_than_the_rounding_are_still_paired(strength, tmp_path):
    model = seeded("qwen2")
    changed = copy.deepcopy(model)
    move_scales(changed, inputs_of(changed, TOKENS), lambda sizes, *_: (sizes / sizes.mean()) ** strength)
    stored = tensors_of(changed, METHODS["plain"](changed, TOKENS, 4, 32), 4)
    assert findings(compare_with_source(tmp_path, model, stored)) == {}
