//! vLLM, which can score a whole prompt and show the tokens that it was fed.

use std::collections::BTreeMap;

use protocol::{Chat, Reading};
use serde::Deserialize;
use serde_json::{Value, json};

use super::openai::{self, OpenAi};
use super::openai_reply::Naming;
use super::{Answer, Dialect, Profile, with_version};
use crate::outside::server::completion::Completion;
use crate::outside::server::http::{Line, Route};
use crate::outside::server::reply::{Reply, Step};

pub(super) struct Vllm {
    name: String,
    max_model_len: Option<usize>,
}

#[derive(Deserialize)]
struct Scored {
    choices: Vec<Choice>,
}

#[derive(Deserialize)]
struct Choice {
    /// For each token of the prompt but the first: its own score, and those of the likeliest in its place.
    prompt_logprobs: Option<Vec<Option<BTreeMap<u32, Score>>>>,
}

#[derive(Deserialize)]
struct Score {
    logprob: Option<f32>,
}

impl Vllm {
    pub fn new(line: &Line, max_model_len: Option<usize>) -> Self {
        Self { name: with_version("vLLM", line, Route::Own("version")), max_model_len }
    }
}

impl Dialect for Vllm {
    fn profile(&self) -> Profile {
        // Its limit counts the last pick too, which is never fed.
        let context = self.max_model_len.and_then(|limit| limit.checked_sub(1));
        Profile { context, ..Profile::of_ids(Some(&self.name)) }
    }

    fn complete(&self, line: &Line, completion: &Completion) -> Answer<Reply> {
        openai::post(line, &body(line, completion), Naming::Ids)
    }

    fn score(&self, line: &Line, completion: &Completion, last: usize) -> Answer<Option<(Vec<Step>, Reply)>> {
        let Some(top) = completion.top else { return Ok(None) };
        let body = openai::merged(body(line, completion), json!({"prompt_logprobs": top}));
        let reply = openai::post(line, &body, Naming::Ids)?;
        let Scored { choices } = line.parse(&reply.raw, "scored prompt")?;
        let positions =
            choices.into_iter().next().and_then(|choice| choice.prompt_logprobs).unwrap_or_default();

        let skipped = positions.len().saturating_sub(last);
        let steps = positions.into_iter().skip(skipped).map(|scores| step(scores?, top));
        Ok(steps.collect::<Option<_>>().map(|steps| (steps, reply)))
    }

    fn tokenize(&self, line: &Line, text: &str) -> Option<Vec<u32>> {
        OpenAi.tokenize(line, text)
    }

    fn feed_chat(&self, line: &Line, chat: &Chat) -> Answer<Option<Reading>> {
        openai::feed_chat(line, chat, json!({"return_token_ids": true}))
    }
}

fn body(line: &Line, completion: &Completion) -> Value {
    openai::merged(openai::standard_body(line, completion), openai::vllm_keys(completion))
}

/// The prompt's own token is listed whatever its rank. It is left out unless it is among the `top`.
fn step(scores: BTreeMap<u32, Score>, top: usize) -> Option<Step> {
    let mut listed: Vec<_> = scores.into_iter().map(|(id, score)| (id, score.logprob)).collect();
    listed.sort_by(|a, b| b.1.unwrap_or(f32::NAN).total_cmp(&a.1.unwrap_or(f32::NAN)));
    listed.truncate(top);
    Step::likeliest(listed)
}
