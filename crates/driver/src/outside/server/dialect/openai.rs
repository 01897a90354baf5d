//! Any server whose completions route takes ids, and the requests that the other dialects build on.

use protocol::{Chat, Reading};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::openai_reply::{self, Naming};
use super::{Answer, Dialect, Profile};
use crate::outside::server::completion::{Completion, Prompt};
use crate::outside::server::http::{Line, Route};
use crate::outside::server::reply::Reply;

/// It may be llama.cpp or vLLM behind a gateway, so it is sent the keys of both.
pub struct OpenAi;

/// A request about a chat. The chat is never made a `Value`, which would sort the keys of its tools.
#[derive(Serialize)]
pub(super) struct WithChat<'c> {
    #[serde(flatten)]
    pub chat: &'c Chat,
    #[serde(flatten)]
    pub rest: Value,
}

#[derive(Deserialize)]
struct ChatReply {
    choices: Vec<ChatChoice>,
    usage: Option<openai_reply::Usage>,
    /// vLLM's.
    prompt_token_ids: Option<Vec<u32>>,
}

#[derive(Deserialize)]
struct ChatChoice {
    message: Option<Value>,
    /// SGLang's.
    prompt_token_ids: Option<Vec<u32>>,
}

#[derive(Deserialize)]
struct Tokenized {
    tokens: Vec<u32>,
}

#[derive(Deserialize)]
struct Rendered {
    prompt: String,
}

impl Dialect for OpenAi {
    fn profile(&self) -> Profile {
        Profile {
            cache_caveat: Some("off only if it honours cache_prompt or cache_salt"),
            ..Profile::of_ids(None)
        }
    }

    fn complete(&self, line: &Line, completion: &Completion) -> Answer<Reply> {
        let body = merged(standard_body(line, completion), llama_cpp_keys(completion));
        post(line, &merged(body, vllm_keys(completion)), Naming::Ids)
    }

    fn tokenize(&self, line: &Line, text: &str) -> Option<Vec<u32>> {
        // llama.cpp's keys, and then those of vLLM and SGLang.
        let body = json!({
            "content": text, "add_special": true, "parse_special": true,
            "prompt": text, "add_special_tokens": true,
        });
        line.consult(Route::Own("tokenize"), &with_model(line, body)).map(|Tokenized { tokens }| tokens)
    }

    fn render_chat(&self, line: &Line, chat: &Chat, _fed: Option<&Reading>) -> Option<Reading> {
        let body = WithChat { chat, rest: with_model(line, json!({})) };
        let Rendered { prompt } = line.consult(Route::Own("apply-template"), &body)?;
        // llama.cpp leaves the template's BOS out of the text, and adds it when it tokenizes.
        Some(self.tokenize(line, &prompt).map_or(Reading::Text(prompt), Reading::Ids))
    }
}

/// The keys that OpenAI's own API has.
pub(super) fn standard_body(line: &Line, completion: &Completion) -> Value {
    let mut body = json!({
        "prompt": completion.prompt, "max_tokens": completion.wanted, "temperature": 0, "stream": false,
        "frequency_penalty": 0, "presence_penalty": 0,
    });
    if let Some(top) = completion.top {
        body["logprobs"] = json!(top);
    }
    if let Some(bias) = completion.bias() {
        body["logit_bias"] = bias;
    }
    with_model(line, body)
}

pub(super) fn llama_cpp_keys(completion: &Completion) -> Value {
    json!({"repeat_penalty": 1, "cache_prompt": completion.cache.is_warm})
}

pub(super) fn vllm_keys(completion: &Completion) -> Value {
    let mut keys = json!({
        "repetition_penalty": 1, "cache_salt": completion.cache.salt,
        "return_token_ids": true, "return_tokens_as_token_ids": true,
    });
    if matches!(completion.prompt, Prompt::Ids(_)) {
        keys["add_special_tokens"] = json!(false);
    }
    keys
}

pub(super) fn post(line: &Line, body: &Value, naming: Naming) -> Answer<Reply> {
    openai_reply::read(line, line.post(Route::Completions, body)?, naming)
}

/// What a chat completion of one token is fed. The request has these `more` keys.
pub(super) fn feed_chat(line: &Line, chat: &Chat, more: Value) -> Answer<Option<Reading>> {
    let rest = merged(json!({"max_tokens": 1, "temperature": 0, "stream": false}), more);
    let raw =
        line.post(Route::Beside("chat/completions"), &WithChat { chat, rest: with_model(line, rest) })?;
    let ChatReply { choices, usage, prompt_token_ids } = line.parse(&raw, "chat completion")?;
    // Without a message, it has taken the request for something else.
    let Some(choice) = choices.into_iter().find(|choice| choice.message.is_some()) else { return Ok(None) };
    let length = usage.and_then(|usage| usage.prompt_tokens).filter(|&length| length > 0);
    Ok(prompt_token_ids.or(choice.prompt_token_ids).map(Reading::Ids).or(length.map(Reading::Length)))
}

pub(super) fn with_model(line: &Line, mut body: Value) -> Value {
    if let Some(model) = &line.endpoint.model {
        body["model"] = json!(model);
    }
    body
}

/// One object with the keys of both.
pub(super) fn merged(mut body: Value, more: Value) -> Value {
    if let (Some(body), Value::Object(more)) = (body.as_object_mut(), more) {
        body.extend(more);
    }
    body
}
