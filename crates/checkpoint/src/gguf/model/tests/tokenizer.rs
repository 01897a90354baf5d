//! The tokenizer's files. Their ids are held to `llama-tokenize` in `xtask`'s sweeps.

use serde_json::json;

use super::*;

fn texts(items: &[&str]) -> Value {
    Value::list(8, &Vec::from_iter(items.iter().map(|item| Value::text(item))))
}

fn with_tokenizer(kind: &str) -> File {
    model("llama")
        .with("tokenizer.ggml.model", Value::text(kind))
        .with("tokenizer.ggml.tokens", texts(&["<|im_end|>", "<s>", "<e>", "a", "b", "ab", "ba"]))
        .with("tokenizer.ggml.merges", texts(&["a b", "b a", "a b"]))
        .with("tokenizer.ggml.scores", Value::list(6, &[0.0, 0.0, 0.0, 0.0, 0.0, -2.0, -1.0].map(float)))
        .with("tokenizer.ggml.bos_token_id", Value::u32(1))
        .with("tokenizer.ggml.eos_token_id", Value::u32(2))
}

fn companion(file: &File, name: &str) -> Option<Json> {
    open(file).unwrap().companion(name).unwrap().map(|text| text.parse().unwrap())
}

fn adds_bos(file: &File) -> bool {
    companion(file, "tokenizer.json").unwrap()["post_processor"]["single"][0]["SpecialToken"]["id"] == "<s>"
}

#[test]
fn bos_is_added_as_the_file_says_or_else_as_its_kind_of_tokenizer_does() {
    let split_as = |name| with_tokenizer("gpt2").with("tokenizer.ggml.pre", Value::text(name));
    for (file, usually) in
        [(with_tokenizer("llama"), true), (split_as("llama-bpe"), true), (split_as("qwen2"), false)]
    {
        assert_eq!(adds_bos(&file), usually);
        assert_eq!(adds_bos(&file.with("tokenizer.ggml.add_bos_token", flag(!usually))), !usually);
    }
}

#[test]
fn merges_are_ranked_by_their_first_place_or_by_score() {
    let merges = |kind| companion(&with_tokenizer(kind), "tokenizer.json").unwrap()["model"]["merges"].take();
    assert_eq!(merges("gpt2"), json!([["a", "b"], ["b", "a"]]));
    assert_eq!(merges("llama"), json!([["b", "a"], ["a", "b"]]));
}

#[test]
fn a_tokenizer_that_is_not_known_leaves_a_model_with_none_but_its_stop_ids() {
    for file in [
        with_tokenizer("t5"),
        with_tokenizer("gpt2").with("tokenizer.ggml.pre", Value::text("of-next-year")),
        replacing(with_tokenizer("gpt2"), "tokenizer.ggml.merges", texts(&["a a"])),
    ] {
        assert_eq!(companion(&file, "tokenizer.json"), None);
        assert_eq!(companion(&file, "tokenizer_config.json"), None);
        assert_eq!(open(&file).unwrap().eos_token_ids().unwrap(), [0, 2]);
        let unread = open(&file).unwrap().unread_tokenizer().unwrap().unwrap();
        assert!(!unread.is_broken && unread.tokens.len() == 7 && unread.config["bos_token_id"] == 1);
    }
}

#[test]
fn a_tokenizer_that_adds_a_bos_which_it_does_not_have_is_broken() {
    let adding = with_tokenizer("gpt2").with("tokenizer.ggml.add_bos_token", flag(true));
    let file = replacing(adding, "tokenizer.ggml.bos_token_id", Value::u32(99));
    let unread = open(&file).unwrap().unread_tokenizer().unwrap().unwrap();
    assert!(unread.is_broken && unread.why.contains("bos_token_id"));
}

#[test]
fn named_chat_templates_are_listed_after_the_default() {
    let one = with_tokenizer("gpt2").with("tokenizer.chat_template", Value::text("A"));
    assert_eq!(companion(&one, "tokenizer_config.json").unwrap()["chat_template"], "A");
    let two = one.with("tokenizer.chat_template.tool_use", Value::text("B"));
    let listed = json!([{ "name": "default", "template": "A" }, { "name": "tool_use", "template": "B" }]);
    assert_eq!(companion(&two, "tokenizer_config.json").unwrap()["chat_template"], listed);
}
