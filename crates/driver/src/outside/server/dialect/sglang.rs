//! SGLang, through its own route `/generate`. Only that one names the listed tokens by their ids.

use protocol::{Chat, Reading};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;

use super::openai::{self, OpenAi};
use super::{Answer, Dialect, Profile, with_version};
use crate::outside::server::completion::{Completion, Prompt};
use crate::outside::server::http::{Line, Route};
use crate::outside::server::reply::{Finish, Reply, Step};

/// Its scheduler refuses a prompt that comes closer than this to the end of the context.
const UNUSED_CONTEXT: usize = 7;

pub(super) struct Sglang {
    name: String,
    max_model_len: Option<usize>,
}

/// A log-probability, its token's id, and a place for that token's text.
type Score = (Option<f32>, u32, IgnoredAny);
/// The likeliest tokens at each position. The first of a prompt has none.
type Tops = Option<Vec<Option<Vec<Score>>>>;

#[derive(Deserialize)]
struct Generated {
    text: Option<String>,
    meta_info: Meta,
}

#[derive(Deserialize)]
struct Meta {
    prompt_tokens: usize,
    completion_tokens: usize,
    finish_reason: Option<Reason>,
    output_token_logprobs: Vec<Score>,
    output_top_logprobs: Tops,
    input_top_logprobs: Tops,
}

#[derive(Deserialize)]
struct Reason {
    r#type: String,
}

impl Sglang {
    pub fn new(line: &Line, max_model_len: Option<usize>) -> Self {
        Self { name: with_version("SGLang", line, Route::Own("get_server_info")), max_model_len }
    }
}

impl Dialect for Sglang {
    fn profile(&self) -> Profile {
        let context = self.max_model_len.and_then(|limit| limit.checked_sub(UNUSED_CONTEXT));
        Profile { context, ..Profile::of_ids(Some(&self.name)) }
    }

    fn complete(&self, line: &Line, completion: &Completion) -> Answer<Reply> {
        Ok(generate(line, completion, None)?.1)
    }

    fn score(&self, line: &Line, completion: &Completion, last: usize) -> Answer<Option<(Vec<Step>, Reply)>> {
        let Prompt::Ids(prompt) = &completion.prompt else { return Ok(None) };
        // The position that it starts from gets no scores.
        let (positions, reply) = generate(line, completion, Some(prompt.len() - last - 1))?;
        let steps = positions.into_iter().flatten().skip(1).map(|top| Step::likeliest(by_id(top)));
        Ok(steps.collect::<Option<_>>().map(|steps| (steps, reply)))
    }

    fn tokenize(&self, line: &Line, text: &str) -> Option<Vec<u32>> {
        OpenAi.tokenize(line, text)
    }

    fn feed_chat(&self, line: &Line, chat: &Chat) -> Answer<Option<Reading>> {
        openai::feed_chat(line, chat, json!({"return_prompt_token_ids": true}))
    }
}

/// The scores of the prompt from the position `scored_from` on, and the reply.
fn generate(line: &Line, completion: &Completion, scored_from: Option<usize>) -> Answer<(Tops, Reply)> {
    let salt = &completion.cache.salt;
    let mut body = json!({
        "sampling_params": {
            "max_new_tokens": completion.wanted, "temperature": 0,
            "frequency_penalty": 0, "presence_penalty": 0, "repetition_penalty": 1,
        },
        "return_logprob": true, "top_logprobs_num": completion.top.unwrap_or(0),
        // Older releases know only the second.
        "cache_salt": salt, "extra_key": salt,
    });
    match &completion.prompt {
        Prompt::Ids(ids) => body["input_ids"] = json!(ids),
        Prompt::Text(text) => body["text"] = json!(text),
    }
    if let Some(bias) = completion.bias() {
        body["sampling_params"]["logit_bias"] = bias;
    }
    if let Some(start) = scored_from {
        body["logprob_start_len"] = json!(start);
    }

    let raw = line.post(Route::Own("generate"), &body)?;
    let Generated { text, meta_info: meta } = line.parse(&raw, "generation")?;
    let mut tops = meta.output_top_logprobs.into_iter().flatten();
    let picks = meta.output_token_logprobs.into_iter();
    let reply = Reply {
        steps: picks.map(|(_, id, _)| Step::by_ids(id, by_id(tops.next().flatten()))).collect(),
        text,
        read: Some(meta.prompt_tokens),
        generated: Some(meta.completion_tokens),
        finish: Finish::named(meta.finish_reason.as_ref().map(|reason| reason.r#type.as_str())),
        raw,
        ..Reply::default()
    };
    Ok((meta.input_top_logprobs, reply))
}

fn by_id(top: Option<Vec<Score>>) -> Vec<(u32, Option<f32>)> {
    top.into_iter().flatten().map(|(logprob, id, _)| (id, logprob)).collect()
}
