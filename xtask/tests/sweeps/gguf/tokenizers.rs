//! The tokenizers that are made from a file's metadata, against `llama-tokenize`.

use std::path::Path;
use std::process::Command;

use checkpoint::Checkpoint;
use driver::PythonEnv;
use plumbline::Vocabulary;
use serde_json::json;

use crate::common::llama_server::Gguf;
use crate::common::tools::{SESSION, published};
use crate::common::{config, read_json, root};
use crate::real::SMALL;

/// Combining marks are left out: for `tekken` and `gpt-4o`, llama.cpp only approximates the rules for them.
const AWKWARD: &str = "  Two spaces,\ttabs\t\t\r\n\n\nand       runs. I'll SAY'S don't 1 12 123 1234567 3.14 ٣٤ \
    HTTPServer naïve École $+<=>^~|` a/b/\n 今天天气很好 한국어 Привет 🦙🚀 \u{a0}\u{3000}x ... ==== \
    <|endoftext|> <|im_start|>user</s> after<s><s>twice \n";

/// A file with this tokenizer and no weights.
fn vocabulary_file(tokenizer: &Path, flags: &[&str]) -> Gguf {
    let folder = tempfile::tempdir().unwrap();
    let size = read_json(tokenizer)["model"]["vocab"].as_object().unwrap().len();
    let keys = config("llama-tiny", json!({"vocab_size": size, "bos_token_id": 1, "eos_token_id": 2}));
    std::fs::write(folder.path().join("config.json"), json!(keys).to_string()).unwrap();
    std::fs::copy(tokenizer, folder.path().join("tokenizer.json")).unwrap();
    Gguf::with_flags(folder.path(), "F32", flags)
}

fn assert_same_ids(tokenizer: &Path, flags: &[&str]) {
    let gguf = vocabulary_file(tokenizer, flags);
    let text = format!("{AWKWARD}{}", std::fs::read_to_string(root().join("README.md")).unwrap());
    let prompt = gguf.file().with_extension("txt");
    std::fs::write(&prompt, &text).unwrap();
    let mut command = Command::new("llama-tokenize");
    command.args(["--ids", "--no-escape", "--log-disable", "-m"]).arg(gguf.file()).arg("-f").arg(prompt);
    let theirs: Vec<u32> = serde_json::from_slice(&command.output().unwrap().stdout).unwrap();

    let vocabulary = Vocabulary::of(&Checkpoint::open(&gguf.file()).unwrap()).unwrap();
    let ours = vocabulary.encode(&text).unwrap();
    let first_difference = ours.iter().zip(&theirs).position(|(ours, theirs)| ours != theirs);
    assert_eq!((first_difference, ours.len()), (None, theirs.len()), "{flags:?}");
}

#[test]
#[ignore = "it needs llama.cpp; `cargo xtask test` runs it where that is on the path"]
fn each_way_of_splitting_text_gives_llama_cpps_ids() {
    assert_same_ids(&published(SMALL).join("tokenizer.json"), &[]);
    // GPT-2 has merges of digits and of punctuation, so it shows where a text was split.
    let gpt2 = published("distilbert/distilgpt2").join("tokenizer.json");
    for name in "default gpt-2 smollm qwen2 dbrx llama-bpe tekken gpt-4o falcon deepseek-coder".split(' ') {
        assert_same_ids(&gpt2, &["--pre-tokenizer", name, "--add-bos"]);
    }
}

#[test]
#[ignore = "it needs llama.cpp; `cargo xtask test` runs it where that is on the path"]
fn sentencepiece_gives_llama_cpps_ids() {
    let folder = tempfile::tempdir().unwrap();
    let tokenizer = folder.path().join("tokenizer.json");
    let mut python = Command::new(SESSION.interpreter(PythonEnv::Oracle).unwrap());
    python.arg(root().join("scripts/tests/write_sentencepiece.py")).arg(&tokenizer);
    assert!(python.status().unwrap().success());
    assert_same_ids(&tokenizer, &[]);
    assert_same_ids(&tokenizer, &["--drop-bos"]);
}
