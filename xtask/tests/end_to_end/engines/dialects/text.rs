//! What each kind of server tells of its tokenizer, its chat template and its stop rule.

use protocol::Reading::{Ids, Length, Text};
use protocol::{Chat, ChatTool, TextJob};
use serde_json::json;

use super::bench::{Bench, free};
use super::mocks::{self, CHAT_PROMPT, Serve};
use super::toy::{EOS, PAD, encode};

const TEXT: &str = " a cab</s>";

/// One text, a chat without tools and one with, and a token that ends a generation and one that does not.
fn questions() -> TextJob {
    let plain = Chat::new(&[("user", "hello")]);
    let mut with_tools = plain.clone();
    with_tools.tools.push(ChatTool::new(("weather", "Tells it"), ("city", "Where")));
    let mut questions = TextJob::default();
    questions.texts = vec![TEXT.into()];
    questions.chats = vec![plain, with_tools];
    questions.tokens = vec![EOS, PAD];
    questions
}

#[test]
fn each_server_shows_the_most_that_it_can() {
    let [text_ids, chat_ids] = [TEXT, CHAT_PROMPT].map(|text| Some(Ids(encode(text))));
    let [text_length, chat_length] = [TEXT, CHAT_PROMPT].map(|text| Some(Length(encode(text).len())));
    let chat_text = Some(Text(CHAT_PROMPT.into()));
    let told = [Some(true), Some(false)];
    let expected: [(Serve, _, _, _); 7] = [
        (mocks::llama_cpp, &text_ids, [&chat_ids, &None], told),
        (mocks::vllm, &text_ids, [&chat_ids, &None], told),
        (mocks::sglang, &text_ids, [&chat_length, &None], told),
        (mocks::mlx, &text_length, [&chat_length, &None], told),
        (mocks::transformers, &text_length, [&chat_length, &None], told),
        (mocks::ollama, &text_length, [&chat_text, &chat_text], [None; 2]),
        (mocks::bare_text, &text_length, [&chat_length, &None], [None; 2]),
    ];
    for (serve, text, chats, stops) in expected {
        let bench = Bench::new(serve);
        let answers = bench.ask(&questions());
        assert_eq!((&answers.texts[0], [&answers.chats[0], &answers.chats[1]]), (text, chats));
        assert_eq!(answers.stops, stops);
        let in_order = r#""tools":[{"type":"function","function":{"name":"weather","description""#;
        assert!(bench.sent().iter().any(|body| body.contains(in_order)));
    }
}

#[test]
fn what_a_completion_is_fed_counts_for_more_than_what_a_route_shows() {
    let bench = Bench::new(|path, asked| {
        let (status, mut reply) = mocks::llama_cpp(path, asked);
        if asked["prompt"].is_string() && path == "/v1/completions" || path == "/v1/chat/completions" {
            reply["usage"] = json!({"prompt_tokens": 99});
        }
        (status, reply)
    });
    let answers = bench.ask(&questions());
    assert_eq!([&answers.texts[0], &answers.chats[0]], [&Some(Length(99)); 2]);
}

#[test]
fn a_server_with_nothing_but_completions_of_ids_works_and_tells_nothing() {
    let completion = mocks::vllm("/v1/completions", &json!({"prompt": [1], "max_tokens": 1}));
    let others = [(404, json!("")), (405, json!({})), (500, json!({})), (200, json!("<html>")), completion];
    for other in others {
        let bench = Bench::new(move |path, asked| match path {
            "/v1/completions" if asked["prompt"].is_string() => (500, json!({})),
            "/v1/completions" => {
                let mut asked = asked.clone();
                asked["logit_bias"].take();
                mocks::vllm(path, &asked)
            }
            _ => other.clone(),
        });
        let answers = bench.ask(&questions());
        assert_eq!((answers.texts, answers.chats, answers.stops), (vec![None], vec![None; 2], vec![None; 2]));
        // None of them is sent again.
        assert!(bench.sent().len() <= 8);
        assert_eq!(bench.picks(free("c", 2)), Some(encode("de")));
    }
}
