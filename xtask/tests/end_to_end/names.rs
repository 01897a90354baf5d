//! Tensors' names: those that transformers loads give the clean result, and no tensor goes unused.

use std::path::Path;

use driver::PythonEnv;
use safetensors::Dtype;
use serde_json::json;

use crate::common::forms::{Stored, edit_config, edit_tensors, edited, headed_and_bare};
use crate::common::tools::{SESSION, assert_passes, shown, tiny, validate};
use crate::common::{copy, plumbline, root, script};
use crate::forms::outcome;

const FEW: &str = "--case short-1 --max-new 4";

/// The flag for the manual's example engine, whose script is written into `folder`.
fn example_engine(folder: &Path) -> String {
    let python = SESSION.interpreter(PythonEnv::Oracle).unwrap();
    let (program, source) = (folder.join("engine"), root().join("docs/examples/engine.py"));
    script(&program, &format!("exec '{}' '{}' \"$@\"", python.display(), source.display()));
    format!("--engine cmd:{}", program.display())
}

#[test]
fn a_renamed_checkpoint_equals_its_twin_as_a_reference() {
    let clean = tiny("qwen2-tiny", json!({}));
    let form = headed_and_bare(&clean);
    assert_eq!(outcome(form.path()), outcome(&clean));

    let report = validate(form.path(), &format!("--reference {}", clean.display()));
    assert_passes(&report);
    assert_eq!(report.hints, ["every tensor that both have is equal"]);
}

#[test]
fn a_renamed_conversion_keeps_the_overrides_of_its_config() {
    let other = json!({"bits": 8, "group_size": 32});
    let quantization = json!({"bits": 4, "group_size": 64, "model.embed_tokens": other, "model.layers.0.mlp.up_proj": other});
    let clean = tiny("llama-tiny", json!({"tie_word_embeddings": true, "quantization": quantization}));
    assert_eq!(outcome(headed_and_bare(&clean).path()), outcome(&clean));
}

#[test]
fn a_tensor_that_does_not_fit_a_family_that_we_lack_stops_the_run_before_the_engine() {
    let config = json!({
        "model_type": "gpt_neox", "vocab_size": 211, "hidden_size": 48, "intermediate_size": 80,
        "num_hidden_layers": 2, "num_attention_heads": 3, "max_position_embeddings": 128,
    });
    let clean = SESSION.driver.synthesize(config.as_object().unwrap(), 0).unwrap();
    let norm = "gpt_neox.final_layer_norm.weight";
    let extra = edited(&clean, |tensors| tensors.push(Stored::ones("gpt_neox.layers.0.gain", &[48])));
    let lacking = edited(&clean, |tensors| tensors.retain(|tensor| tensor.name != norm));
    let misshapen = edited(lacking.path(), |tensors| tensors.push(Stored::ones(norm, &[49])));
    let shallow = copy(&clean, &[""]);
    edit_config(shallow.path(), json!({"num_hidden_layers": 1}), &[]);
    for (form, cause) in [
        (extra, "`gpt_neox.layers.0.gain` is never used"),
        (lacking, "`gpt_neox.final_layer_norm.weight` is missing"),
        (misshapen, "`gpt_neox.final_layer_norm.weight` has shape [49]"),
        (shallow, "`gpt_neox.layers.1.attention.dense.bias` is never used"),
    ] {
        // The second answer comes from the cache.
        for _ in 0..2 {
            let report = validate(form.path(), "--engine cmd:/no/such/engine");
            assert!(report.exit_status() == 2 && shown(&report).contains(cause), "{}", shown(&report));
        }
    }
}

#[test]
fn what_only_our_port_refuses_does_not_stop_an_outside_engine() {
    let form = edited(&tiny("llama-tiny", json!({})), |tensors| {
        let norm = tensors.iter_mut().find(|tensor| tensor.name == "model.norm.weight").unwrap();
        norm.dtype = Dtype::F64;
        norm.bytes = 1.5_f64.to_le_bytes().repeat(norm.shape[0]);
    });
    assert_eq!(validate(form.path(), FEW).exit_status(), 2);
    let folder = tempfile::tempdir().unwrap();
    let words = format!("{FEW} {}", example_engine(folder.path()));
    let report = validate(form.path(), &words);
    assert_eq!(report.exit_status(), 0, "{}", shown(&report));

    edit_tensors(form.path(), |tensors| tensors.push(Stored::ones("model.norm.bias", &[64])));
    let report = validate(form.path(), &words);
    assert!(report.exit_status() == 2 && shown(&report).contains("`model.norm.bias` is never used"));
}

#[test]
fn a_ported_family_with_an_outside_engine_and_an_oracle_file_installs_nothing() {
    let form = headed_and_bare(&tiny("qwen2-tiny", json!({})));
    let (folder, home) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let words = format!("{FEW} --oracle {}", folder.path().join("oracle.json").display());
    assert_eq!(validate(form.path(), &words).exit_status(), 0);
    let run = plumbline(&format!("validate {words} {}", example_engine(folder.path()))).arg(form.path());
    run.env("PLUMBLINE_HOME", home.path()).env("PLUMBLINE_CACHE", folder.path().join("cache")).exits(0);
    assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 0, "something was installed");
}
