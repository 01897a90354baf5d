"""Ties under each kind of router, among groups of experts, and among the keys of sparse attention."""

import copy

import pytest
import torch
import transformers

from plumbline_engines import margins
from plumbline_engines.numerics import Numerics
from plumbline_engines.oracle import answer
from plumbline_engines.protocol import Request
from plumbline_engines.reported import likeliest_groups
from plumbline_engines.routing import Routing

PROMPT = [3, 14, 15, 92, 65, 35, 89, 79, 32, 38, 46]
TOKENS = len(PROMPT) + 1
SIZES = {"vocab_size": 101, "hidden_size": 32, "intermediate_size": 8, "num_hidden_layers": 1}
HEADS = {"num_attention_heads": 4, "num_key_value_heads": 4, "pad_token_id": 0}
EXPERTS = {"num_local_experts": 8, "num_experts_per_tok": 2}
LATENT = {"kv_lora_rank": 8, "q_lora_rank": 8, "qk_rope_head_dim": 8, "qk_nope_head_dim": 8, "v_head_dim": 8}
GROUPS = EXPERTS | {"n_group": 4, "topk_group": 2, "first_k_dense_replace": 0, "moe_intermediate_size": 8}
FULL = {"head_dim": 8, "layer_types": ["full_attention"]}
FAMILIES = {
    "deepseek_v3": LATENT | GROUPS,
    "glm4_moe": GROUPS | {"n_group": 1, "topk_group": 1},
    "deepseek_v32": LATENT | GROUPS | {"index_n_heads": 16, "index_head_dim": 8, "index_topk": 20},
    "minimax_m2": EXPERTS | {"head_dim": 8},
    "gpt_oss": EXPERTS | FULL,
    "llama4_text": EXPERTS | {"head_dim": 8, "intermediate_size_mlp": 8},
    "jamba": {"num_experts": 8, "attn_layer_offset": 0, "expert_layer_offset": 0},
    "lfm2_moe": FULL
    | {"num_experts": 8, "num_experts_per_tok": 2, "num_dense_layers": 0, "moe_intermediate_size": 8},
    "gemma4_text": FULL
    | {"enable_moe_block": True, "num_experts": 8, "top_k_experts": 2, "moe_intermediate_size": 8}
    | {"hidden_size_per_layer_input": 0, "global_head_dim": 8},
}


@pytest.fixture(autouse=True)
def without_gradients():
    with torch.no_grad():
        yield


def model_of(family, **changes):
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(family, **SIZES | HEADS | FAMILIES[family] | changes)
    model = transformers.AutoModelForCausalLM.from_config(
        config, attn_implementation="eager", experts_implementation="eager"
    )
    for name, tensor in model.state_dict().items():
        tensor.normal_(1.0 if "norm" in name or "scal" in name else 0.0, 0.05 if "bias" in name else 0.2)
    return model.eval()


def ask(model, experts=None, noise_runs=None, precision="f32"):
    every_row = {"forced_ids": [1, 2], "prompt_positions": list(range(len(PROMPT) - 1))}
    request = Request("a", PROMPT, 2, **every_row, noise_runs=noise_runs, experts=experts)
    return answer(model, [request], Numerics(precision))[0][1]


def own_routing(model):
    with Routing() as routing:
        model(torch.tensor([[*PROMPT, 1]]))
    return routing


def swap_of(tie):
    return dict(zip(("position", "call", "row", "dropped", "taken"), map(int, tie[:5]), strict=True))


def change_by(model, tie):
    return abs(ask(model, {"swapped": [swap_of(tie)]})["logits"] - ask(model)["logits"]).max(-1)


def copy_rows(model, source, target):
    """Gives some experts the router's weights and biases that others have."""
    for name, tensor in model.state_dict().items():
        is_of_router = any(part in name for part in (".gate.", ".router.", "correction_bias", "expert_bias"))
        if is_of_router and len(tensor) == 8:
            tensor[target] = tensor[source]


@pytest.mark.parametrize("family", FAMILIES)
def test_a_routers_own_experts_can_be_reported_and_no_others(family):
    model = model_of(family)
    own = own_routing(model).chosen[-1]
    honest = ask(model, {"reported": own.flip(1).tolist()}, noise_runs=2)
    assert honest["routing"].min() > 100 and "ties" not in honest

    wrong = own.clone()
    wrong[5, 0] = next(expert for expert in range(8) if expert not in own[5])
    least = ask(model, {"reported": wrong.tolist()}, noise_runs=2)["routing"][:, 0]
    assert (least < -100).nonzero()[0].tolist() == [5]


@pytest.mark.parametrize("family", FAMILIES)
def test_experts_with_one_score_are_a_tie_that_can_be_taken_the_other_way(family):
    model = model_of(family, num_experts_per_tok=1, top_k_experts=1)
    copy_rows(model, slice(0, 8, 2), slice(1, 8, 2))
    ties = ask(model, {"swapped": []}, noise_runs=2)["ties"]
    assert ties[:, 0].tolist() == list(range(TOKENS)), "the best two of a group are no choice"
    assert (ties[:, 3] // 2 == ties[:, 4] // 2).all()
    change = change_by(model, ties[5])
    assert change[5] > 1e-3 and change[:5].max() < 1e-5


def test_experts_that_a_sigmoid_in_bf16_cannot_tell_apart_are_a_tie():
    model = model_of("lfm2_moe", num_experts=64, num_experts_per_tok=4)
    block = model.model.layers[0].feed_forward
    block.gate.weight.mul_(4)
    block.expert_bias.mul_(0.02)
    engine = copy.deepcopy(model)
    for parameter in engine.parameters():
        parameter.data = parameter.data.bfloat16()
    reported = {"reported": own_routing(engine).chosen[-1].tolist()}
    request = Request("a", PROMPT, 2, forced_ids=[1, 2], noise_runs=2, experts=reported)
    least = answer(model, [request], Numerics("bf16", "bf16"))[0][1]["routing"][-1, 1]
    assert -6 < least < 0


def test_groups_with_one_score_are_a_tie_and_either_can_be_reported():
    model = model_of("deepseek_v3", topk_group=1)
    copy_rows(model, slice(0, 4), slice(4, 8))
    ties = ask(model, {"swapped": []}, noise_runs=2)["ties"]
    assert len(ties) == TOKENS and (abs(ties[:, 3] - ties[:, 4]) == 2).all()
    assert change_by(model, ties[5])[5] > 1e-3

    of_other_group = (own_routing(model).chosen[-1] + 4) % 8
    assert abs(ask(model, {"reported": of_other_group.tolist()}, noise_runs=2)["routing"]).max() < 32


def test_experts_from_too_many_groups_are_no_tie():
    model = model_of("deepseek_v3", topk_group=1)
    copy_rows(model, slice(0, 4), slice(4, 8))
    best = own_routing(model).chosen[-1][:, :1]
    from_both = torch.cat([best, (best + 4) % 8], 1)
    assert ask(model, {"reported": from_both.tolist()}, noise_runs=2)["routing"].max() < -1000


@pytest.mark.parametrize(
    ("second", "third", "taken"),
    [
        # The second group ties with the third, and has an expert that the engine would not have passed over.
        ([0.85, 0.15], [0.5, 0.499], [0, 2]),
        # The second is far ahead of the third, and its best expert only ties with the engine's weakest.
        ([0.701, 0.3], [0.2, 0.2], [0, 1]),
    ],
)
def test_a_group_that_gave_no_expert_is_the_one_that_needs_the_least_error(second, third, taken):
    scores = torch.tensor([[[0.9, 0.7], second, third]])
    assert sorted(likeliest_groups(torch.tensor([[0, 1]]), scores, scores.sum(2), 2)[0].tolist()) == taken


def test_an_expert_that_another_run_masked_is_not_noisy_for_that():
    baseline, other = Routing(), Routing()
    with baseline:
        torch.tensor([[0.9, 0.5, 0.1]]).topk(1).indices.clone()
    with other:
        torch.tensor([[0.901, -torch.inf, 0.1]]).topk(1).indices.clone()
    [edge] = margins.edges(baseline, [other], 1)
    assert float(edge.margin) == pytest.approx(400, rel=0.01)


def test_keys_tie_only_past_the_limit_and_never_with_a_later_one():
    model = model_of("deepseek_v32", index_topk=4)
    assert "ties" not in ask(model, {"swapped": []}, noise_runs=2)

    model.model.layers[0].self_attn.indexer.weights_proj.weight.zero_()
    ties = ask(model, {"swapped": []}, noise_runs=2)["ties"]
    assert set(ties[:, 0].tolist()) == set(range(4, TOKENS)) and (ties[:, 4] <= ties[:, 0]).all()
    change = change_by(model, ties[0])
    assert change[4] > 1e-3 and change[:4].max() < 1e-5


def test_in_16_bits_the_noise_includes_other_keys_only_past_the_limit():
    model = model_of("deepseek_v32", index_topk=4, first_k_dense_replace=1)
    model.model.layers[0].self_attn.indexer.weights_proj.weight.zero_()
    noise = ask(model, {"emulated": {"tie_margin": 6}}, noise_runs=2, precision="f16")["noise"]
    assert noise[:4].max() < 0.02 < noise[4:].min()


def test_reported_experts_are_set_aside_once_an_indexer_leaves_a_key_out():
    model = model_of("deepseek_v32", index_topk=TOKENS - 1)
    assert "routing" not in ask(model, {"reported": own_routing(model).chosen[-1].tolist()}, noise_runs=2)
