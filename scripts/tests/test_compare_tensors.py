"""`compare.tensors` on conversions that only round: what passes, and what is said of each planted fault."""

import json

import pytest
import torch
from safetensors.torch import load_file

from plumbline_engines.hf_model import load_model

from .calibrate import quantized
from .conversions import compared, deinterleaved, findings, interleaved, kinds, seeded, with_part, write
from .write_calibrated import as_stored

LAYER = "model.layers.1."
Q, K, V, OUT = (f"{LAYER}self_attn.{part}_proj.weight" for part in "qkvo")
GATE, UP, DOWN = (f"{LAYER}mlp.{part}_proj.weight" for part in ("gate", "up", "down"))
NORM, OTHER_NORM = f"{LAYER}input_layernorm.weight", f"{LAYER}post_attention_layernorm.weight"
TABLE, HEAD = "model.embed_tokens.weight", "lm_head.weight"
EXPERTS = {"num_experts_per_tok": 1, "moe_intermediate_size": 32, "num_experts": 4, "num_hidden_layers": 2}


@pytest.fixture(scope="module")
def llama(tmp_path_factory):
    model = seeded("llama")
    stored = {name: value.bfloat16() for name, value in model.state_dict().items()}
    return model, write(tmp_path_factory.mktemp("source"), model.config, stored)


def in_bits(folder, config, values, bits, **changes):
    """Writes matrices as MLX does, or everything in f16 if `bits` is 16."""
    stored = {}
    for name, value in values.items():
        if bits == 16 or value.ndim == 1:
            stored[name] = value.half()
            continue
        stored |= as_stored({name.removesuffix(".weight"): quantized(value.float(), bits, 32)}, bits)
    return write(
        folder,
        config,
        stored,
        quantization=None if bits == 16 else {"bits": bits, "group_size": 32},
        **changes,
    )


@pytest.mark.parametrize("bits", [2, 8, 16])
def test_plain_rounding_passes_however_coarse_and_needs_no_excuse(bits, llama, tmp_path):
    model, source = llama
    answer = compared(in_bits(tmp_path, model.config, model.state_dict(), bits), source)
    assert findings(answer) == {} and answer["outputs"] == []
    assert sum(tensor["values"] for tensor in answer["tensors"]) == model.num_parameters()


@pytest.mark.parametrize("bits", [2, 16])
def test_each_fault_of_a_whole_tensor_is_named(bits, llama, tmp_path):
    model, source = llama
    w = model.state_dict()
    early, late = (lambda name, layer=layer: name.replace(".1.", f".{layer}.") for layer in (0, 2))
    planted = {
        Q: (deinterleaved(w[Q], 16), {"kind": "pairing", "head_size": 16, "interleaved": False}),
        K: (interleaved(w[K], 8), {"kind": "pairing", "head_size": 8, "interleaved": True}),
        V: (w[V].roll(1, 0), {"kind": "rows_permuted", "index": 0, "origin": 31}),
        OUT: (w[OUT].T, {"kind": "transposed"}),
        GATE: (w[UP], {"kind": "copy", "of": UP}),
        UP: (w[GATE], {"kind": "copy", "of": GATE}),
        DOWN: (w[DOWN].flip(1), {"kind": "columns_permuted", "index": 0, "origin": 127}),
        NORM: (w[NORM] + 1, {"kind": "offset", "offset": pytest.approx(1, abs=1e-3)}),
        early(Q): (3 * w[early(Q)], {"kind": "scale", "factor": pytest.approx(3, rel=0.05)}),
        early(OUT): (0 * w[OUT], {"kind": "zeros"}),
        early(UP): (0.02 * torch.randn(128, 64), {"kind": "initial", "spread": pytest.approx(0.02, rel=0.1)}),
        early(DOWN): (torch.randn(64, 128), {"kind": "unrelated"}),
        late(NORM): (w[late(OTHER_NORM)], {"kind": "copy", "of": late(OTHER_NORM)}),
        late(OTHER_NORM): (torch.ones(64), {"kind": "constant", "value": 1}),
        late(DOWN): (w[late(DOWN)].T.reshape(64, 128), {"kind": "transposed"}),
        HEAD: (w[TABLE], {"kind": "copy", "of": TABLE}),
    }
    converted = in_bits(tmp_path, model.config, w | {name: each[0] for name, each in planted.items()}, bits)
    found = {name: flaw for name, flaw in findings(compared(converted, source)).items() if name in w}
    assert found == {name: each[1] for name, each in planted.items()}


@pytest.mark.parametrize("bits", [4, 16])
def test_a_fault_in_one_head_row_column_or_group_is_found_there(bits, llama, tmp_path):
    model, source = llama
    w = model.state_dict()
    planted = {
        Q: with_part(w[Q], slice(16, 32), lambda head: deinterleaved(head, 16)),
        UP: with_part(w[UP], slice(16, 32), lambda rows: 1.4 * rows),
        GATE: with_part(w[GATE], 77, torch.zeros_like),
        OUT: with_part(w[OUT], (slice(None), 9), torch.neg),
        TABLE: with_part(w[TABLE], (5, slice(32, 64)), torch.neg),
        DOWN: w[DOWN] * 1.07,
    }
    found = findings(compared(in_bits(tmp_path, model.config, w | planted, bits), source))
    assert {name for name in found if name in w} == planted.keys()
    assert (found[Q]["kind"], found[Q]["rows"]["spans"]) == ("pairing", [[17, 30]])
    assert (found[UP]["kind"], found[UP]["rows"]["spans"]) == ("scale", [[16, 31]])
    assert (found[GATE]["kind"], found[GATE]["rows"]["spans"]) == ("zeros", [[77, 77]])
    assert found[OUT]["columns"]["spans"] == [[9, 9]]
    assert found[TABLE]["rows"]["spans"] == [[5, 5]]
    assert found[DOWN]["factor"] == pytest.approx(1.07, abs=0.01)


def test_each_value_in_a_float_may_be_either_neighbour_and_no_further(llama, tmp_path):
    model, _ = llama
    w = {name: value * (1 + torch.rand_like(value) / 64) for name, value in model.state_dict().items()}
    w[V] = w[V] * 1e-5
    source = write(tmp_path / "source", model.config, w)

    def fails(stored):
        return kinds(compared(write(tmp_path / "converted", model.config, stored), source))

    truncated = {name: (value.view(torch.int32) & -65536).view(torch.float32) for name, value in w.items()}
    assert fails(truncated | {Q: w[Q].bfloat16(), V: w[V].half(), NORM: w[NORM] + 1 - 1}) == {}
    two_steps = with_part(truncated[UP].view(torch.int32), (3, 4), lambda bits: bits + 2 * 65536)
    planted = {
        UP: two_steps.view(torch.float32).bfloat16(),
        OUT: with_part(w[OUT], (0, 0), lambda value: value * 1.00001),
        DOWN: with_part(w[DOWN], (1, 1), lambda value: value / 0).half(),
    }
    assert fails(w | planted) == {UP: "too_far", OUT: "too_far", DOWN: "not_finite"}


def test_the_source_may_be_quantized_too(llama, tmp_path):
    model, _ = llama
    source = in_bits(tmp_path / "source", model.config, model.state_dict(), 4)
    decoded = load_model(source, {}).state_dict()
    for bits in (4, 16):
        assert findings(compared(in_bits(tmp_path / "converted", model.config, decoded, bits), source)) == {}
    # The model that the source was made from is not a conversion of the source.
    assert len(findings(compared(llama[1], source))) == 23


def test_a_tensor_that_is_missing_extra_or_misshapen_is_a_finding_and_a_tower_is_not(llama, tmp_path):
    model, source = llama
    w = model.state_dict()
    del w[UP], w[HEAD]
    extra, tower = "model.layers.3.mlp.up_proj.weight", "model.vision_tower.weight"
    w |= {
        extra: w[GATE],
        tower: w[GATE],
        DOWN: w[DOWN].T,
        TABLE: w[TABLE][:90],
        f"{LAYER}mlp.up_proj.bias": torch.zeros(128),
    }
    answer = compared(write(tmp_path, model.config, w), source)
    assert kinds(answer) == {
        UP: "missing",
        HEAD: "missing",
        extra: "extra",
        DOWN: "misshapen",
        TABLE: "misshapen",
    }
    assert answer["unused"] == [tower]


def test_a_tied_head_may_be_stored_once_or_twice_and_a_table_may_be_padded(tmp_path):
    model = seeded("llama", tie_word_embeddings=True, num_hidden_layers=1)
    w = model.state_dict()
    once = {name: value for name, value in w.items() if name != HEAD}
    source = write(tmp_path / "source", model.config, once)
    (source / "tokenizer.json").write_text(json.dumps({"model": {"vocab": {"a": 0, "z": 89}}}))

    def fails(stored, **changes):
        return kinds(compared(in_bits(tmp_path / "converted", model.config, stored, 4, **changes), source))

    assert fails({f"language_model.{name}": value for name, value in w.items() if name != TABLE}) == {}
    assert fails(w | {HEAD: torch.cat([w[HEAD], torch.zeros(32, 64)]), TABLE: w[TABLE][:90]}) == {}
    assert fails(once | {TABLE: w[TABLE][:89]}) == {TABLE: "misshapen"}
    assert fails(once, tie_word_embeddings=False) == {HEAD: "missing"}
    assert fails(w | {HEAD: 2 * w[HEAD]}, tie_word_embeddings=False)[HEAD] == "scale"


def test_experts_are_paired_however_they_are_stored_and_each_one_is_tested(tmp_path):
    model = seeded("qwen3_moe", **EXPERTS)
    model.save_pretrained(tmp_path / "loose")
    loose = load_file(tmp_path / "loose/model.safetensors")
    fused = write(tmp_path / "fused", model.config, model.state_dict())
    stacked = {name: value for name, value in loose.items() if ".experts." not in name}
    for name in [name for name in loose if ".experts.0." in name]:
        experts = [loose[name.replace(".experts.0.", f".experts.{index}.")] for index in range(4)]
        stacked[name.replace(".experts.0.", ".switch_mlp.")] = torch.stack(experts)
    for source in (tmp_path / "loose", fused):
        answer = compared(in_bits(tmp_path / "stacked", model.config, stacked, 4), source)
        assert findings(answer) == {}
        assert sum(tensor["values"] for tensor in answer["tensors"]) == model.num_parameters()

    ups, expert = f"{LAYER}mlp.switch_mlp.up_proj.weight", f"{LAYER}mlp.experts.{{}}.up_proj"
    # One token reaches one expert.
    answer = compared(
        in_bits(tmp_path / "stacked", model.config, stacked | {ups: stacked[ups][[0, 1, 3, 2]]}, 4),
        fused,
        [[7]],
    )
    assert findings(answer)[expert.format(2)] == {"kind": "copy", "of": expert.format(3)}
    assert findings(answer)[expert.format(3)] == {"kind": "copy", "of": expert.format(2)}
    del loose[expert.format(1) + ".weight"]
    assert kinds(compared(write(tmp_path / "short", model.config, loose), fused)) == {
        expert.format(1): "missing"
    }
