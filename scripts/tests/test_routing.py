"""The oracle on a mixture of experts: its ties, and choices other than its own."""

import pytest
import torch
import transformers

from plumbline_engines.numerics import Numerics
from plumbline_engines.oracle import answer
from plumbline_engines.protocol import Request

PROMPT = [3, 14, 15, 92, 65, 35, 89, 79]
TOKENS = len(PROMPT) + 1


@pytest.fixture
def model():
    torch.manual_seed(0)
    sizes = {"vocab_size": 101, "hidden_size": 32, "intermediate_size": 8, "num_hidden_layers": 1}
    config = transformers.MixtralConfig(
        **sizes, num_attention_heads=8, num_local_experts=2, num_experts_per_tok=1, initializer_range=0.3
    )
    with torch.no_grad():
        yield transformers.AutoModelForCausalLM.from_config(config, experts_implementation="eager").eval()


def ask(model, experts=None, noise_runs=None, precision="f32"):
    request = Request("a", PROMPT, 2, forced_ids=[1, 2], noise_runs=noise_runs, experts=experts)
    return answer(model, [request], Numerics(precision))[0][1]


def tie_the_experts(model):
    router = model.model.layers[0].mlp.gate.weight
    router[1] = router[0] * (1 + 1e-7)


def test_two_experts_with_one_router_row_are_a_tie(model):
    untied = ask(model, noise_runs=2)
    assert untied["routing"].min() > 1000 and "ties" not in untied
    tie_the_experts(model)
    tied = ask(model, noise_runs=2)
    assert tied["routing"].max() < 32 and tied["noise"].max() < 1e-4, "noise must not include another choice"
    assert tied["ties"][:, 0].tolist() == list(range(TOKENS))


def test_each_sequence_of_a_batch_lists_its_own_ties(model):
    tie_the_experts(model)
    batch = [Request("a", prompt, 2, forced_ids=[1, 2], noise_runs=2) for prompt in (PROMPT, PROMPT[::-1])]
    for _, tensors in answer(model, batch, Numerics()):
        assert tensors["ties"][:, 0].tolist() == tensors["ties"][:, 2].tolist() == list(range(TOKENS))


def test_a_swap_changes_its_own_position_alone(model):
    tie_the_experts(model)
    position, call, row, dropped, taken, _ = map(int, ask(model, {"swapped": []}, noise_runs=2)["ties"][-1])
    swap = {"position": position, "call": call, "row": row, "dropped": dropped, "taken": taken}
    change = abs(ask(model, {"swapped": [swap]})["logits"] - ask(model, {"swapped": []})["logits"]).max(-1)
    assert change[0] < 1e-5 and change[1] > 1e-2


def test_reported_choices_show_how_far_they_are_from_a_tie_or_are_set_aside(model):
    margins = [
        ask(model, {"reported": [[expert]] * TOKENS}, noise_runs=2)["routing"][:, 0] for expert in (0, 1)
    ]
    assert ((margins[0] > 1000) == (margins[1] < -1000)).all() and (abs(margins[0]) > 1000).all()
    for misfit in ([[0, 1]] * TOKENS, [[2]] * TOKENS, [[0]] * (TOKENS + 1)):
        assert "routing" not in ask(model, {"reported": misfit}, noise_runs=2)


def test_emulated_engines_differ_and_the_noise_includes_the_other_expert_at_a_tie(model):
    def rerouted():
        return ask(model, {"emulated": {"tie_margin": 6}}, noise_runs=2, precision="f16")

    untied = rerouted()
    assert len({tuple(engine) for engine in untied["errors"].T}) == 3 and untied["noise"].max() < 0.05
    tie_the_experts(model)
    assert rerouted()["noise"].min() > 0.05
