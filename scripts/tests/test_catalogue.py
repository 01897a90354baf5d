"""Each fault of the catalogue fits the models that list it, changes their logits, and is then undone."""

from dataclasses import asdict

import pytest
import torch
import transformers

from plumbline_engines.faults.changes import holding, together
from plumbline_engines.search import Search
from plumbline_engines.stored import deferred
from plumbline_engines.studies import Study
from plumbline_engines.tracks import batches

SIZES = {"vocab_size": 101, "hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 4}
GROUPED = {"num_key_value_heads": 2, "head_dim": 8, "intermediate_size": 16}
YARN = {"rope_type": "yarn", "rope_theta": 100.0, "factor": 4.0, "original_max_position_embeddings": 32}
LATENT = {"kv_lora_rank": 8, "q_lora_rank": 8, "qk_rope_head_dim": 8, "qk_nope_head_dim": 8, "v_head_dim": 8}
ROUTED = {"n_routed_experts": 4, "num_experts_per_tok": 2, "n_group": 1, "topk_group": 1}
INDEXED = {"index_topk": 4, "index_n_heads": 16, "index_head_dim": 12, "rms_norm_eps": 0.01}
INDEXED |= {"num_key_value_heads": 4, "first_k_dense_replace": 0, "moe_intermediate_size": 8}
BORROWING = {"num_hidden_layers": 4, "num_kv_shared_layers": 2, "sliding_window": 4}
BORROWING |= {"layer_types": ["sliding_attention", "full_attention"] * 2}
BORROWING |= {"vocab_size_per_layer_input": 101, "hidden_size_per_layer_input": 8}
# Each family, and the ids that it must have besides those of any model.
FAMILIES = {
    "llama": (
        GROUPED | {"attention_bias": True, "rope_parameters": YARN},
        "rope.scaling attention.bias head.tied",
    ),
    "gpt2": ({"bos_token_id": 0, "eos_token_id": 0}, "attention.head batch.position norm.swapped"),
    "gemma2": (GROUPED | {"sliding_window": 4}, "attention.window attention.softcap head.softcap"),
    "gemma3_text": (
        GROUPED | {"layer_types": ["sliding_attention", "full_attention"], "sliding_window": 4},
        "rope.base",
    ),
    "smollm3": (GROUPED | {"no_rope_layers": [1, 0], "pad_token_id": 0, "bos_token_id": 1}, "rope.layers"),
    "granite": (GROUPED | {"residual_multiplier": 0.6}, "residual.scale"),
    "gpt_oss": (
        GROUPED | {"num_local_experts": 4, "num_experts_per_tok": 2, "sliding_window": 4},
        "attention.sinks",
    ),
    "deepseek_v3": (
        LATENT | ROUTED | {"num_key_value_heads": 4, "first_k_dense_replace": 0, "moe_intermediate_size": 8},
        "router.bias router.scale router.normalize router.scoring",
    ),
    "deepseek_v32": (
        LATENT | ROUTED | INDEXED | {"rope_parameters": YARN | {"mscale": 1.0, "mscale_all_dim": 0.7}},
        "latent.scale latent.norm indexer.limit indexer.scores indexer.rope experts.shared",
    ),
    "qwen2_moe": (
        GROUPED | {"num_experts": 4, "moe_intermediate_size": 8, "shared_expert_intermediate_size": 8},
        "experts.shared",
    ),
    "glm4_moe": (GROUPED | {"first_k_dense_replace": 2, "head_dim": 16}, "norm.extra"),
    "gemma4_text": (
        GROUPED | BORROWING | {"head_dim": 16, "global_head_dim": 16, "attention_k_eq_v": True},
        "cache.shared attention.values",
    ),
    "gemma3n_text": (GROUPED | BORROWING | {"activation_sparsity_pattern": [0.5] * 4}, "cache.shared"),
    "mamba2": (
        {"num_heads": 4, "head_dim": 16, "n_groups": 1, "state_size": 4, "chunk_size": 8},
        "batch.padding",
    ),
}
IN_ANY_MODEL = "norm.epsilon norm.offset embedding.scale head.scale weights.values"
TRACKS = [
    {
        "tokens": [3, 14, 15, 92, 65, 35, 89, 79, 32, 38, 46, 26],
        "positions": list(range(12)),
        "prompt_length": 8,
    }
]


def study_of(family):
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(family, **SIZES | FAMILIES[family][0])
    model = transformers.AutoModelForCausalLM.from_config(
        config, attn_implementation="eager", experts_implementation="eager"
    )
    for name, tensor in model.state_dict().items():
        tensor.normal_(1.0 if "norm" in name or "ln_" in name else 0.0, 0.4)
    study = Study(model.eval().requires_grad_(False), TRACKS, {})
    _, study.given = study.reply({"reference": {"top": 32}})
    return study


def logits_with(study, **fault):
    reply, tensors = study.reply({"fault": fault})
    assert not reply, fault
    return tensors["logits"]


@pytest.mark.parametrize("family", FAMILIES)
@torch.no_grad()
def test_each_fault_changes_the_logits_and_leaves_the_model_as_it_was(family):
    study = study_of(family)
    plain = logits_with(study, form="head.scale", value=1.0)
    assert plain.allclose(study.given["logits"], atol=1e-4)
    ids = {name.partition("/")[0] for name in study.forms}
    assert ids >= {*IN_ANY_MODEL.split(), *FAMILIES[family][1].split()}

    without_effect = []
    for name, form in study.forms.items():
        value = next(iter(form.trials), 3.0)
        if logits_with(study, form=name, value=value, **(form.example or {})).equal(plain) != form.is_far_in:
            without_effect.append(name)
        if form.expected is not None:
            right = logits_with(study, form=name, value=form.expected, **(form.example or {}))
            assert right.allclose(plain, atol=1e-4), name
    assert not without_effect
    assert logits_with(study, form="head.scale", value=1.0).equal(plain)


@pytest.mark.parametrize("is_large", [False, True])
@pytest.mark.parametrize(
    "fault",
    [
        {"form": "attention.head", "layer": 1, "head": 2},
        {"form": "rope.layers/missing", "layer": 0},
        {"form": "weights.values/zero point", "layer": 1, "tensor": "model.layers.1.mlp.up_proj.weight"},
    ],
)
@torch.no_grad()
def test_a_search_proposes_the_place_of_a_fault(fault, is_large):
    study = study_of("llama")
    study.given["error"] = logits_with(study, **fault) - study.given["logits"]
    products = [module for _, module in study.anatomy.products.values() if is_large]
    with together(holding(module, "weight", deferred(module.weight)) for module in products):
        reply, _ = study.reply({"search": {"is_wide": True}})
    of_its_form = [each["fault"] for each in reply["proposals"] if each["fault"]["form"] == fault["form"]]
    assert of_its_form[0].items() >= fault.items()


@pytest.mark.parametrize("is_large", [False, True])
@pytest.mark.parametrize("family", ["llama", "gpt2"])
@torch.no_grad()
def test_a_best_span_is_tallied_at_what_a_run_with_it_explains(family, is_large):
    study = study_of(family)
    tokens, error = study.given["tokens"].long(), torch.randn_like(study.given["logits"])
    search = Search(study.anatomy, study.forms, is_wide=False)
    products = [module for _, module in study.anatomy.products.values() if is_large]
    with together(holding(module, "weight", deferred(module.weight)) for module in products):
        search.run(study.reader, list(batches(TRACKS, 256)), tokens, error)

    assert search.best_spans.keys() == study.anatomy.products.keys()
    for fault, tally in search.best_spans.values():
        larger, smaller = (logits_with(study, **asdict(fault) | {"value": value}) for value in (1.01, 0.99))
        explained = ((larger - smaller) / 0.02 * error).sum()
        assert float(tally.sequences.total) == pytest.approx(float(explained), rel=0.02, abs=0.01), fault


@torch.no_grad()
def test_a_fault_that_does_not_fit_is_refused_with_its_reason():
    study = study_of("gpt2")
    reply, tensors = study.reply({"fault": {"form": "attention.head", "layer": 0, "head": 9}})
    assert "IndexError" in reply["refused"] and not tensors
