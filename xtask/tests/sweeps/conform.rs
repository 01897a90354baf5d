//! Every cell of `conform`, on honest engines, on one that ignores each feature, and on real ones.
//!
//! `PLUMBLINE_TEST_TYPES=llama,gemma2` limits a run to those families.

use plumbline::Numerics;
use plumbline::conform::Family;
use plumbline::outcome::CellStatus;
use serde_json::json;

use crate::common::conform::Desk;
use crate::common::root;

const TRANSFORMERS: &str = r#"
import os, torch, transformers

def load(checkpoint, config=None):
    dtype = getattr(torch, os.environ.get("ENGINE_DTYPE", "float32"))
    config = config or transformers.AutoConfig.from_pretrained(checkpoint)
    loader, options = transformers.AutoModelForCausalLM, {}
    if config.model_type == "mistral3":
        loader = transformers.AutoModelForImageTextToText
    if config.model_type == "gemma3n":
        # Its towers need libraries that the oracle does without.
        config, options = config.text_config, {"key_mapping": {"^model.language_model": "model"}}
    return loader.from_pretrained(
        checkpoint, config=config, dtype=dtype, attn_implementation="eager", experts_implementation="eager", **options
    ).eval()
"#;

/// Runs a cell's weights under the config of the cell before it, if `earlier.json` has that.
const IGNORING: &str = r#"
import json
honestly = load

def load(checkpoint):
    own = json.load(open(checkpoint + "/config.json"))
    keys = next((earlier for config, earlier in json.load(open("earlier.json")) if config == own), own)
    return honestly(checkpoint, transformers.CONFIG_MAPPING[keys["model_type"]].from_dict(keys))
"#;

/// Each of its mistakes changes nothing while two of a checkpoint's numbers are equal, or one option is off.
const CARELESS: &str = r#"
from transformers.models.deepseek_v3.modeling_deepseek_v3 import yarn_apply_mscale
honestly = load

def choose_groups_without_bias(router):
    bias = router.e_score_correction_bias

    def shut_the_others(_, inputs):
        scores = (inputs[0].flatten(0, -2) @ router.weight.T).sigmoid().unflatten(1, (router.num_group, -1))
        worst = scores.topk(2).values.sum(2).argsort(descending=True)[:, router.topk_group :]
        shut = torch.zeros_like(scores[..., 0]).scatter(1, worst, -100.0)
        router.e_score_correction_bias = bias + shut.repeat_interleave(scores.shape[2], 1)

    router.register_forward_pre_hook(shut_the_others)

def load(checkpoint):
    model = honestly(checkpoint).requires_grad_(False)
    scalars = [module.layer_scalar for module in model.modules() if hasattr(module, "layer_scalar")]
    for scalar in scalars:
        scalar.copy_(scalars[0])
    for module in model.modules():
        if hasattr(module, "sinks"):
            module.sinks.fill_(module.sinks[0].item())
        if hasattr(module, "topk_group"):
            module.topk_group = 1
            choose_groups_without_bias(module)
            if not module.norm_topk_prob:
                module.routed_scaling_factor = 1.0
        if hasattr(module, "v_head_dim"):
            rope = model.config.rope_parameters
            rope = rope | {"mscale_all_dim": rope.get("mscale")}
            module.scaling = yarn_apply_mscale(rope, (module.qk_nope_head_dim + module.v_head_dim) ** -0.5)
    return model
"#;

fn chosen() -> String {
    std::env::var("PLUMBLINE_TEST_TYPES").map_or(String::new(), |types| format!("--family {types}"))
}

#[track_caller]
fn assert_every_cell_passes(desk: &Desk) {
    assert_eq!(desk.named(CellStatus::Pass).len(), desk.cells().len());
}

#[test]
fn the_built_in_engine_passes_every_cell() {
    let desk = Desk::new();
    desk.conform(&chosen()).exits(0);
    assert_every_cell_passes(&desk);
}

#[test]
fn transformers_in_bf16_passes_every_cell() {
    let desk = Desk::with_engine(TRANSFORMERS);
    desk.conform_python(&format!("--numerics bf16 {}", chosen())).env("ENGINE_DTYPE", "bfloat16").exits(0);
    assert_every_cell_passes(&desk);
}

#[test]
fn every_cell_has_its_proof_under_8_bit_noise() {
    let desk = Desk::with_engine(TRANSFORMERS);
    for (numerics, dtype) in [("ggml", "float32"), ("fp8", "bfloat16")] {
        desk.conform_python(&format!("--numerics {numerics} {}", chosen()))
            .env("ENGINE_DTYPE", dtype)
            .exits(0);
        assert_every_cell_passes(&desk);
    }
}

/// This shares nothing with the catalogue, which the proofs come from.
#[test]
fn an_engine_that_ignores_a_cells_change_fails_that_cell_under_8_bit_noise() {
    let numerics: Numerics = "ggml".parse().unwrap();
    let names = ["gemma2", "granite", "olmoe"].map(String::from);
    let families = Family::chosen(&Family::all_in(&root().join("conformance")).unwrap(), &names).unwrap();
    let (mut earlier, mut ignored) = (Vec::new(), Vec::new());
    for family in &families {
        let plain = &family.cells[0];
        for cell in family.cells.iter().filter(|cell| cell.after.as_ref() == Some(&plain.name)) {
            let has_plain_weights = cell.config_of_weights(numerics) == plain.config(numerics);
            // Dynamic scaling is right to do nothing here.
            if has_plain_weights && cell.recipe == plain.recipe && !cell.name.ends_with("dynamic-unscaled") {
                earlier.push(json!([cell.config(numerics), plain.config(numerics)]));
                ignored.push(cell.full_name());
            }
        }
    }
    let desk = Desk::with_engine(&[TRANSFORMERS, IGNORING].concat());
    std::fs::write(desk.path("earlier.json"), json!(earlier).to_string()).unwrap();
    desk.conform_python(&format!("--numerics ggml --family {}", names.join(","))).exits(1);
    assert!(ignored.len() > 20);
    assert_eq!(desk.named(CellStatus::Fail), ignored);
}

#[test]
fn an_engine_that_takes_one_number_for_another_fails_under_8_bit_noise() {
    let desk = Desk::with_engine(&[TRANSFORMERS, CARELESS].concat());
    let features =
        "latent.scale,router.bias,router.groups,router.scale,attention.sinks,residual.layer_scalar";
    let words = format!("--numerics ggml --family deepseek_v3,gemma4,gpt_oss --feature {features}");
    desk.conform_python(&words).exits(1);
    let failing = [
        "deepseek_v3/latent.scale/widths",
        "deepseek_v3/latent.scale/mscale_all_dim",
        "deepseek_v3/router.groups/several",
        "deepseek_v3/router.bias/groups",
        "deepseek_v3/router.scale/unnormalized",
        "gemma4/residual.layer_scalar",
        "gpt_oss/attention.sinks",
    ];
    assert_eq!(desk.named(CellStatus::Fail), failing);
}

fn fails_only_as_known(engine: &str, list: &str) {
    let known = root().join("conformance/known").join(list);
    Desk::new().conform(&format!("--engine {engine} {} --expect", chosen())).arg(known).exits(0);
}

#[test]
fn mlx_lm_fails_the_cells_that_it_is_known_to() {
    fails_only_as_known("mlx", "mlx-lm.txt");
}

#[test]
#[ignore = "needs llama-server"]
fn llama_cpp_fails_the_cells_that_it_is_known_to() {
    fails_only_as_known("llama.cpp", "llama-cpp.txt");
}
