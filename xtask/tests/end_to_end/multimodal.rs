//! A multimodal checkpoint loads as it is published, and its report says that only text was checked.

use std::path::Path;

use driver::PythonEnv;
use plumbline::validation::Engine;
use plumbline::{Outcome, Validation};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::forms::{Stored, edited};
use crate::common::tools::{SESSION, shown, tiny};

const NOTE: &str = "only text was checked";

/// A text model's checkpoint inside a wrapper of this type, beside these tensors of its towers.
fn wrapped(text: &Path, model_type: &str, rename: fn(&str) -> String, towers: &[&str]) -> TempDir {
    let folder = edited(text, |tensors| {
        tensors.iter_mut().for_each(|tensor| tensor.name = rename(&tensor.name));
        tensors.extend(towers.iter().map(|name| Stored::ones(name, &[3, 5])));
    });
    let text_config = checkpoint::read_json(&text.join("config.json")).unwrap();
    let config = json!({"model_type": model_type, "text_config": text_config});
    std::fs::write(folder.path().join("config.json"), config.to_string()).unwrap();
    folder
}

fn around_the_head(name: &str) -> String {
    format!("language_model.{name}")
}

fn inside_the_base_model(name: &str) -> String {
    name.replacen("model.", "model.language_model.", 1)
}

#[track_caller]
fn passing(checkpoint: &Path, engine: Engine) -> Outcome {
    let mut validation = Validation::of(checkpoint);
    if engine != Engine::Iree {
        validation.candidate.engine_python = Some(SESSION.interpreter(PythonEnv::Oracle).unwrap());
    }
    validation.candidate.engine = engine;
    validation.skip_structural = true;
    validation.cases = vec!["short-2".into()];
    let outcome = SESSION.run(&validation);
    assert_eq!(outcome.exit_status(), 0, "{}", shown(outcome.report()));
    outcome
}

fn renderings(outcome: &Outcome) -> [String; 5] {
    [
        outcome.to_terminal(false),
        outcome.to_json(),
        outcome.to_markdown(),
        outcome.to_html(),
        outcome.to_junit(),
    ]
}

#[track_caller]
fn assert_says_only_text(outcome: &Outcome) {
    for text in renderings(outcome) {
        assert!(text.contains(NOTE), "{text}");
    }
    let json: Value = serde_json::from_str(&outcome.to_json()).unwrap();
    assert_eq!(json["coverage"]["text_only"], true);
}

#[test]
fn slow_each_wrapper_gives_the_tokens_of_its_text_model() {
    let pixtral = ["vision_tower.patch_conv.weight", "multi_modal_projector.norm.weight"];
    let llama = ["vision_model.class_embedding", "multi_modal_projector.linear_1.weight"];
    let gemma = [
        "model.vision_tower.std_bias",
        "model.audio_tower.output_proj.weight",
        "model.embed_vision.embedding_projection.weight",
        "model.embed_audio.embedding_projection.weight",
        // Of a layer that borrows its keys.
        "model.language_model.layers.2.self_attn.k_proj.weight",
    ];
    for (fixture, model_type, rename, towers) in [
        ("ministral3-tiny", "mistral3", around_the_head as fn(&str) -> String, &pixtral[..]),
        ("llama4-tiny", "llama4", around_the_head, &llama),
        ("gemma4-tiny", "gemma4", inside_the_base_model, &gemma),
    ] {
        let text = tiny(fixture, json!({}));
        let alone = passing(&text, Engine::Iree);
        assert!(renderings(&alone).iter().all(|text| !text.contains(NOTE)), "{fixture}");

        let inside = passing(wrapped(&text, model_type, rename, towers).path(), Engine::Iree);
        assert_says_only_text(&inside);
        assert_eq!(inside.report().cases[0].token_ids, alone.report().cases[0].token_ids);
    }
}

#[test]
fn slow_a_wrapper_that_only_the_oracle_knows_is_checked_as_text_on_another_engine() {
    let text = tiny("llama-tiny", json!({}));
    let whole = wrapped(&text, "llava", around_the_head, &["vision_tower.patch.weight"]);
    let file = whole.path().join("engine.py");
    let load = format!("transformers.AutoModelForCausalLM.from_pretrained({text:?}, dtype='float32')");
    std::fs::write(&file, format!("import transformers\n\ndef load(checkpoint):\n    return {load}\n"))
        .unwrap();
    assert_says_only_text(&passing(whole.path(), Engine::Python(file)));
}
