//! `transformers serve`, which takes only text and gives no scores. It streams one event for each token.

use serde::Deserialize;
use serde_json::{Value, json};

use super::openai::with_model;
use super::openai_reply::Usage;
use super::{Answer, Dialect, Profile};
use crate::outside::server::completion::{Completion, DECISIVE_BIAS};
use crate::outside::server::http::{Line, Route};
use crate::outside::server::pieces::Token;
use crate::outside::server::reply::{Finish, Reply, Step};

/// What it says to another server's keys, and to a prompt of ids.
pub(super) const REFUSALS: [&str; 2] = ["Unexpected fields in the request", "prompt must be a string."];

pub(super) struct Transformers;

#[derive(Deserialize)]
struct Event {
    #[serde(default)]
    choices: Vec<Choice>,
    usage: Option<Usage>,
    model: Option<String>,
    error: Option<Value>,
}

#[derive(Deserialize)]
struct Choice {
    #[serde(default)]
    text: String,
    finish_reason: Option<String>,
}

impl Dialect for Transformers {
    fn profile(&self) -> Profile {
        Profile { tops: &[None], ..Profile::of_text(Some("transformers serve")) }
    }

    fn complete(&self, line: &Line, completion: &Completion) -> Answer<Reply> {
        // The penalty also overrides a `repetition_penalty` of the checkpoint's.
        let mut body = json!({
            "prompt": completion.prompt, "max_tokens": completion.wanted, "temperature": 0,
            "frequency_penalty": 0, "stream": true, "stream_options": {"include_usage": true},
        });
        if let Some(token) = completion.favoured {
            // This route ignores `logit_bias`.
            body["generation_config"] =
                json!({"sequence_bias": [[[token], DECISIVE_BIAS]]}).to_string().into();
        }
        let raw = line.post(Route::Completions, &with_model(line, body))?;

        let mut reply = Reply::default();
        let mut pieces = Vec::new();
        for event in events(line, &raw)? {
            for Choice { text, finish_reason } in event.choices {
                pieces.extend((!text.is_empty()).then_some(text));
                if finish_reason.is_some() {
                    reply.finish = Finish::named(finish_reason.as_deref());
                }
            }
            if let Some(usage) = event.usage {
                reply.read = usage.prompt_tokens;
                reply.generated = usage.completion_tokens;
                reply.facts.extend(event.model.map(|model| ("model", model)));
            }
        }
        if reply.generated.is_none() {
            return Err(line.endpoint.unusable("its stream does not count its tokens", &raw));
        }

        reply.text = Some(pieces.concat());
        for piece in pieces {
            let token = if reply.steps.is_empty() { Token::Alone(piece) } else { Token::Piece(piece) };
            reply.steps.push(Step::new(token));
        }
        // It sends nothing for a special token, and one event for the tokens that share a character.
        if !reply.names_every_token() {
            reply.steps.clear();
        }
        Ok(Reply { raw, ..reply })
    }
}

fn events(line: &Line, raw: &str) -> Answer<Vec<Event>> {
    let mut events = Vec::new();
    for data in raw.lines().filter_map(|text| text.strip_prefix("data: ")).filter(|&data| data != "[DONE]") {
        let event: Event = line.parse(data, "stream of completions")?;
        if event.error.is_some() {
            return Err(line.endpoint.unusable("its stream ends in an error", data));
        }
        events.push(event);
    }
    Ok(events)
}
