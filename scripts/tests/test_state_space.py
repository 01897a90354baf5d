"""The oracle, and the catalogue's faults, in models with a scan or a short convolution."""

import copy
import functools

import pytest
import torch
import transformers

from plumbline_engines.faults import Anatomy, Fault, catalogue
from plumbline_engines.oracle import confirm, generate
from plumbline_engines.passes import feed
from plumbline_engines.protocol import Request
from plumbline_engines.tracks import Batch, Reader

from .flawed_model import edit_config, edit_model
from .planted_state_space import STATE_SPACE_FAULTS
from .traits import Traits

SIZES = {"vocab_size": 53, "hidden_size": 16, "num_hidden_layers": 2}
ATTENDING = {"num_attention_heads": 2, "num_key_value_heads": 1, "intermediate_size": 24}
BY_HEAD = {"num_heads": 4, "head_dim": 8, "n_groups": 2, "state_size": 3, "chunk_size": 4}
HYBRID = {"mamba_n_heads": 4, "mamba_n_groups": 2, "mamba_d_state": 3, "mamba_chunk_size": 4}
FACTORS = {"ssm_out_multiplier": 0.6, "ssm_multipliers": [0.9, 1.2, 0.7, 1.1, 0.5]}
LIMIT = {"time_step_limit": (0.3, 0.9)}
# Each model's type and keys.
MODELS = {
    "mamba": ("mamba", {"state_size": 3}),
    "mamba2": ("mamba2", BY_HEAD),
    "jamba": ("jamba", ATTENDING | {"attn_layer_period": 2, "attn_layer_offset": 1, "num_experts": 1}),
    "falcon": ("falcon_h1", ATTENDING | HYBRID | FACTORS | {"mamba_d_ssm": 24, "mamba_rms_norm": True}),
    "lfm2": ("lfm2", ATTENDING | {"full_attn_idxs": [1], "conv_bias": True, "block_multiple_of": 8}),
    "limited mamba2": ("mamba2", BY_HEAD | LIMIT),
    "limited falcon": ("falcon_h1", ATTENDING | HYBRID | LIMIT | {"mamba_d_ssm": 24}),
}
PROMPT = [3, 14, 15, 9, 26, 5, 35, 8]
DECODED = [32, 38, 46]
TOKENS = torch.tensor([PROMPT + DECODED])
POSITIONS = list(range(TOKENS.shape[1]))

# A model, a trait of the test engine, and the form of the catalogue that is the same fault, with its value.
SAME_FAULTS = [
    ("mamba", "no-skip", "scan.skip", 0),
    ("mamba2", "scan-decay=1.3", "scan.decay", 1.3),
    ("jamba", "stored-a", "scan.decay/converted twice", 0),
    ("mamba", "no-step-bias", "scan.step/bias", 0),
    ("falcon", "no-step-bias", "scan.step/bias", 0),
    ("mamba2", "no-softplus", "scan.step/softplus", 0),
    ("mamba", "least-step=0.7", "scan.step/floor", 0.7),
    ("mamba", "swap-b-and-c", "scan.inputs", 0),
    ("mamba2", "tile-groups", "scan.grouping", 0),
    ("mamba", "lose-scan-state", "scan.state", 0),
    ("falcon", "lose-scan-state", "scan.state", 0),
    ("mamba", "mix-in-chunks=3", "prefill.chunks/scan", 3),
    ("mamba2", "gate-after-norm", "norm.gate", 0),
    ("falcon", "gate-before-norm", "norm.gate", 0),
    ("mamba2", "norm-in-one-group", "norm.groups", 0),
    ("lfm2", "flip-kernel", "conv.order", 0),
    ("lfm2", "no-conv-bias", "conv.bias", 0),
    ("mamba2", "lose-conv-state", "conv.history", 0),
    ("lfm2", "lose-conv-state=always", "conv.history/every step", 0),
    ("lfm2", "convolve-in-chunks=3", "prefill.chunks/convolution", 3),
    ("falcon", "set-key=ssm_out_multiplier:1", "layer.multiplier/ssm_out_multiplier", 1.0),
    ("falcon", "no-channel-factors", "layer.multiplier/mup_vector", 0),
]


@functools.cache
def honest(name):
    torch.manual_seed(0)
    model_type, keys = MODELS[name]
    config = transformers.AutoConfig.for_model(model_type, **SIZES, **keys)
    model = transformers.AutoModelForCausalLM.from_config(config, attn_implementation="eager")
    for parameter in model.requires_grad_(False).parameters():
        parameter.normal_(std=0.6)
    return model.eval()


def planted(name, words):
    traits = Traits.parse(words)
    config = copy.deepcopy(honest(name).config)
    edit_config(config, traits)
    model = type(honest(name))(config).requires_grad_(False).eval()
    model.load_state_dict(honest(name).state_dict())
    edit_model(model, traits)
    return model


def cached_logits(model):
    """At every position, from the prompt in one call and then each token in its own."""
    output = model(torch.tensor([PROMPT]), use_cache=True)
    rows = [output.logits[0]]
    for token in DECODED:
        output = model(torch.tensor([[token]]), cache=output.cache, use_cache=True)
        rows.append(output.logits[0])
    return torch.cat(rows)


@pytest.mark.parametrize(("name", "words", "form", "value"), SAME_FAULTS)
def test_a_fault_of_the_catalogue_has_the_logits_of_one_planted_in_an_engine(name, words, form, value):
    model = honest(name)
    plain = feed(model, TOKENS, POSITIONS)[0][0]
    with catalogue(Anatomy(model))[form].plant(Fault(form, value, prompt_length=len(PROMPT))):
        faulty = feed(model, TOKENS, POSITIONS)[0][0]
    assert (faulty - plain).abs().max() > 2e-3
    torch.testing.assert_close(faulty, cached_logits(planted(name, words)), atol=1e-4, rtol=0)
    assert feed(model, TOKENS, POSITIONS)[0][0].equal(plain)


def test_every_planted_fault_is_tried():
    tried = Traits.parse(",".join(words for _, words, _, _ in SAME_FAULTS))
    assert {trait.name for trait in tried.each} >= set(STATE_SPACE_FAULTS)


@pytest.mark.parametrize("name", MODELS)
def test_each_way_that_the_oracle_runs_gives_the_logits_of_a_cached_run(name):
    model = honest(name)
    expected = cached_logits(model)
    forced = [*DECODED, 0]
    within = POSITIONS[: len(PROMPT) - 1]
    request = Request("a", PROMPT, len(forced), prompt_positions=within, forced_ids=forced, draft_ids=forced)
    for way in (generate, confirm):
        [(_, tensors)] = way(model, [request])
        torch.testing.assert_close(torch.from_numpy(tensors["logits"]), expected, atol=1e-4, rtol=0)
    passage = Batch(TOKENS, POSITIONS, len(PROMPT), slice(None))
    torch.testing.assert_close(Reader(model).run(passage)[0], expected, atol=1e-4, rtol=0)

    # Only a limit on the step makes a plain pass differ.
    assert model(TOKENS).logits[0].allclose(expected, atol=1e-4, rtol=0) != name.startswith("limited")
