//! A tiny checkpoint with a tokenizer and a chat template, and what the tests of the checks assert.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use plumbline::report::Status;
use plumbline::validation::{Effort, Engine};
use plumbline::{Outcome, Validation};
use serde_json::{Map, Value, json};
use tempfile::TempDir;

use super::flawed::program;
use super::tools::{SESSION, tiny};

pub const CHUNKS: &str = "prefill.chunks";
pub const PREFIX: &str = "cache.prefix";
pub const LONG: &str = "positions.long";
pub const IDS: &str = "tokenizer.ids";
pub const TEMPLATE: &str = "tokenizer.template";
pub const STOP: &str = "sampling.stop";

const CHAT_TEMPLATE: &str = "{{ bos_token }}{% if tools %}tools: {{ tools | tojson }}\n{% endif %}\
    {% for message in messages %}{{ message.role }}: {{ message.content }}<end>\n{% endfor %}\
    {% if add_generation_prompt %}assistant:{% endif %}";

static WITH_TEXT: LazyLock<TempDir> = LazyLock::new(|| {
    let changes = json!({"max_position_embeddings": 8192, "bos_token_id": 0, "eos_token_id": [1, 2]});
    let folder = super::copy(&tiny("llama-tiny", changes), &[""]);
    let write = |name: &str, json: Value| std::fs::write(folder.path().join(name), json.to_string()).unwrap();
    write("generation_config.json", json!({"eos_token_id": [1, 3]}));
    write("tokenizer.json", tokenizer());
    let class = "PreTrainedTokenizerFast";
    write(
        "tokenizer_config.json",
        json!({"tokenizer_class": class, "bos_token": "<s>", "eos_token": "</s>", "chat_template": CHAT_TEMPLATE}),
    );
    folder
});

/// A Llama of 8192 positions. Its EOS tokens are 1 and 2 in one config, and 1 and 3 in the other.
pub fn with_text() -> PathBuf {
    WITH_TEXT.path().to_owned()
}

/// A byte-level BPE that adds a BOS and keeps digits apart, though it has a token for two.
pub fn tokenizer() -> Value {
    let specials = ["<s>", "</s>", "<end>", "<call>"];
    // GPT-2's alphabet: a printable byte stands for itself, and the 68 others for the characters from 256 on.
    let alphabet = ('!'..='~').chain('¡'..='¬').chain('®'..='\u{143}').map(String::from);
    let tokens = specials.map(String::from).into_iter().chain(alphabet).chain(["12".into()]);
    let vocab: Map<_, _> = tokens.zip(0..).map(|(token, id)| (token, json!(id))).collect();
    let added = |(id, content)| {
        json!({
            "id": id, "content": content, "special": true,
            "single_word": false, "lstrip": false, "rstrip": false, "normalized": false,
        })
    };
    let bytes = json!({"type": "ByteLevel", "add_prefix_space": false, "trim_offsets": false});
    let with_bos =
        json!([{"SpecialToken": {"id": "<s>", "type_id": 0}}, {"Sequence": {"id": "A", "type_id": 0}}]);
    json!({
        "version": "1.0",
        "added_tokens": specials.into_iter().enumerate().map(added).collect::<Vec<_>>(),
        "pre_tokenizer": {"type": "Sequence", "pretokenizers": [{"type": "Digits", "individual_digits": true}, bytes]},
        "post_processor": {
            "type": "TemplateProcessing", "single": with_bos, "pair": with_bos,
            "special_tokens": {"<s>": {"id": "<s>", "ids": [0], "tokens": ["<s>"]}},
        },
        "decoder": bytes,
        "model": {"type": "BPE", "vocab": vocab, "merges": [["1", "2"]]},
    })
}

/// transformers with these traits, on a checkpoint, for these checks or else for everything.
pub fn validation(checkpoint: &Path, traits: &str, effort: Effort, checks: &[&str]) -> Validation {
    let mut validation = Validation::of(checkpoint);
    validation.candidate.engine = Engine::Command(vec![program(traits).display().to_string()]);
    validation.cases = checks.iter().map(ToString::to_string).collect();
    validation.effort = effort;
    validation.max_new = Some(4);
    validation
}

/// The outcome of that, on [`with_text`].
pub fn run(traits: &str, effort: Effort, checks: &[&str]) -> Outcome {
    SESSION.run(&validation(&with_text(), traits, effort, checks))
}

pub fn shown(outcome: &Outcome) -> String {
    format!("{}{:?}", outcome.to_terminal(false), outcome.report().errors)
}

/// The ids of the checks that ended so.
pub fn ended(outcome: &Outcome, status: Status) -> Vec<&str> {
    outcome.checks().iter().filter(|check| check.status == status).map(|check| &*check.id).collect()
}

/// Checks that only this check failed, that `cause` is the only cause, and that the report has this text.
#[track_caller]
pub fn assert_blames(outcome: &Outcome, check: &str, cause: &str, text: &str) {
    let causes: Vec<_> = outcome.causes().iter().map(|cause| &*cause.id).collect();
    let ending = (outcome.exit_status(), ended(outcome, Status::Fail), causes);
    assert_eq!(ending, (1, vec![check], vec![cause]), "\n{}", shown(outcome));
    assert!(shown(outcome).contains(text), "no {text:?} in:\n{}", shown(outcome));
}
