//! A broken or unsupported checkpoint exits 2 with its file, the cause and a next step, and installs nothing.

use std::path::Path;

use serde_json::{Value, json};

use crate::common::forms::{Stored, edit_config, edit_tensors, shard, write_index};
use crate::common::{config, plumbline, zeros};

const WEIGHTS: &str = "model.safetensors";
const NORM: &str = "model.norm.weight";
const LFS: &str = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n";

/// Damages a good checkpoint, and checks that the message begins with the path of `file` in it.
#[track_caller]
fn assert_refused(damage: impl FnOnce(&Path), file: &str, cause: &str) {
    let (checkpoint, home) = (zeros(&config("llama-tiny", json!({}))), tempfile::tempdir().unwrap());
    let folder = checkpoint.path().canonicalize().unwrap();
    damage(&folder);
    let run = plumbline("validate --prompt hello").arg(&folder).env("PLUMBLINE_HOME", home.path());
    let named = folder.join(file).to_string_lossy().trim_end_matches('/').to_owned();
    run.exits(2).says(&format!("error: {named}: ")).says(cause).says("\n next: ");
    assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 0, "something was installed");
}

fn writing(file: &str, contents: impl AsRef<[u8]>) -> impl FnOnce(&Path) {
    move |folder| std::fs::write(folder.join(file), contents).unwrap()
}

fn setting(keys: Value) -> impl FnOnce(&Path) {
    move |folder| edit_config(folder, keys, &[])
}

fn renaming(name: &str) -> impl FnOnce(&Path) {
    move |folder| std::fs::rename(folder.join(WEIGHTS), folder.join(name)).unwrap()
}

fn replacing_norm(with: Vec<Stored>) -> impl FnOnce(&Path) {
    move |folder| {
        edit_tensors(folder, |tensors| {
            tensors.retain(|tensor| tensor.name != NORM);
            tensors.extend(with);
        })
    }
}

#[test]
fn weights_that_are_not_all_there() {
    assert_refused(writing(WEIGHTS, LFS), WEIGHTS, "is a Git LFS pointer");
    assert_refused(
        writing(WEIGHTS, "<!DOCTYPE html><title>Sign in</title>"),
        WEIGHTS,
        "is not a safetensors file",
    );
    let cut = |folder: &Path| {
        std::fs::File::options().write(true).open(folder.join(WEIGHTS)).unwrap().set_len(50_000).unwrap()
    };
    assert_refused(cut, WEIGHTS, "a download cut short");
    let dangling = |folder: &Path| {
        std::fs::remove_file(folder.join(WEIGHTS)).unwrap();
        std::os::unix::fs::symlink("../blobs/gone", folder.join(WEIGHTS)).unwrap();
    };
    assert_refused(dangling, WEIGHTS, "cannot be read");
    let dropping = |folder: &Path| {
        replacing_norm(vec![])(folder);
        let [first, second] = shard(folder);
        write_index(folder, json!({"lm_head.weight": first, NORM: second}));
    };
    assert_refused(dropping, "", "`model.norm.weight` is missing");
    let copying = |folder: &Path| {
        let [first, second] = shard(folder);
        std::fs::copy(folder.join(first), folder.join(second)).unwrap();
    };
    assert_refused(copying, "model-00002-of-00002.safetensors", "holds `lm_head.weight`, and so does");
}

#[test]
fn tensors_that_do_not_fit_the_config() {
    let norm = Stored::ones(NORM, &[64]);
    assert_refused(replacing_norm(vec![]), "", "`model.norm.weight` is missing");
    assert_refused(replacing_norm(vec![Stored::ones(NORM, &[65])]), "", "has shape [65]");
    assert_refused(
        replacing_norm(vec![norm.clone(), Stored::ones("model.norm.bias", &[64])]),
        "",
        "never used",
    );
    let bytes = f32::NAN.to_le_bytes().repeat(64);
    assert_refused(replacing_norm(vec![Stored { bytes, ..norm }]), WEIGHTS, "of `model.norm.weight` is NaN");
}

#[test]
fn formats_and_models_that_are_not_supported() {
    for (name, cause) in
        [("pytorch_model.bin", "pickled"), ("q4.gguf", "GGUF"), ("consolidated.safetensors", "is not named")]
    {
        assert_refused(renaming(name), name, cause);
    }
    for method in ["bitsandbytes", "hqq"] {
        assert_refused(
            setting(json!({"quantization_config": {"quant_method": method}})),
            "config.json",
            method,
        );
    }
    for (keys, cause) in [
        (json!({"quantization": {"mode": "mxfp6"}}), "mxfp6"),
        (json!({"model_type": "bert"}), "use a model of one of these types: cohere, "),
        (json!({"model_type": "own", "auto_map": {"AutoModel": "own.Model"}}), "remote code"),
        (json!({"rope_scaling": {"rope_type": "spiral"}}), "\"spiral\" RoPE"),
        (json!({"hidden_act": "xielu"}), "\"xielu\""),
    ] {
        assert_refused(setting(keys), "config.json", cause);
    }
}

#[test]
fn files_that_are_not_what_they_are_named() {
    for file in ["config.json", "generation_config.json", "tokenizer.json"] {
        assert_refused(writing(file, LFS), file, "is a Git LFS pointer");
        assert_refused(writing(file, b"\xff\xfe{\0}\0"), file, "save it as UTF-8");
        assert_refused(writing(file, "{\"cut\": "), file, "line 1");
    }
    // The library panics on this one.
    let normalizer = json!({"type": "Precompiled", "precompiled_charsmap": "AAAA"});
    let model = json!({"type": "WordLevel", "vocab": {"a": 0}, "unk_token": "a"});
    let tokenizer = json!({"normalizer": normalizer, "model": model}).to_string();
    assert_refused(writing("tokenizer.json", tokenizer), "tokenizer.json", "is not a tokenizer");
}

#[test]
fn whatever_is_past_a_limit() {
    for (key, limit) in [
        ("num_hidden_layers", 1 << 10),
        ("num_attention_heads", 1 << 10),
        ("head_dim", 1 << 11),
        ("hidden_size", 1 << 16),
        ("intermediate_size", 1 << 20),
        ("vocab_size", 1 << 22),
        ("max_position_embeddings", 1 << 30),
    ] {
        let cause = format!("`{key}` is {}, outside the limits of 1 to {limit}", limit + 1);
        assert_refused(setting(json!({key: limit + 1})), "config.json", &cause);
    }
    let nested = format!("{{\"a\": {}{}}}", "[".repeat(100_000), "]".repeat(100_000));
    assert_refused(writing("config.json", nested), "config.json", "limit of 127 levels");
    for (file, cause) in [("config.json", "limit of 64 MiB"), ("tokenizer.json", "limit of 256 MiB")] {
        let huge =
            |folder: &Path| std::fs::File::create(folder.join(file)).unwrap().set_len(1 << 30).unwrap();
        assert_refused(huge, file, cause);
    }
    assert_refused(writing(WEIGHTS, 100_000_001_u64.to_le_bytes()), WEIGHTS, "limit of 100 MB");
}
