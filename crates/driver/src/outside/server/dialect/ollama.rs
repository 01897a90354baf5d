//! Ollama, through its own routes. It takes only text, and names tokens by their text.

use plumbline::{Error, Result, Vocabulary};
use protocol::{Chat, Reading};
use serde::Deserialize;
use serde_json::{Value, json};

use super::openai::{WithChat, merged};
use super::{Answer, Dialect, Profile, Version, models};
use crate::outside::server::completion::Completion;
use crate::outside::server::http::{Line, Route};
use crate::outside::server::pieces::Token;
use crate::outside::server::reply::{Finish, Reply, Step};

/// It gives up on a generation that repeats one token more often than this.
const MOST_REPEATS: usize = 30;
/// It drops the start of a sequence, or ends it, this many tokens before the context is full.
const UNUSED_CONTEXT: usize = 2;

pub(super) struct Ollama {
    name: String,
    model: String,
    vocabulary: Vocabulary,
}

#[derive(Deserialize)]
struct Generated {
    response: Option<String>,
    done_reason: Option<String>,
    prompt_eval_count: Option<usize>,
    eval_count: Option<usize>,
    logprobs: Option<Vec<Entry>>,
    #[serde(rename = "_debug_info")]
    debug_info: Option<DebugInfo>,
}

#[derive(Deserialize)]
struct Entry {
    #[serde(default)]
    token: String,
    logprob: Option<f32>,
    top_logprobs: Option<Vec<Entry>>,
}

#[derive(Deserialize)]
struct DebugInfo {
    rendered_template: String,
}

#[derive(Deserialize)]
struct Loaded {
    models: Vec<LoadedModel>,
}

#[derive(Deserialize)]
struct LoadedModel {
    name: String,
    context_length: usize,
}

impl Ollama {
    pub fn recognize(line: &Line, vocabulary: &Vocabulary) -> Result<Option<Self>> {
        let Some(Version { version }) = line.look_up(Route::Own("api/version")) else { return Ok(None) };
        let model = match &line.endpoint.model {
            Some(model) => model.clone(),
            None => only_model(line)?,
        };
        Ok(Some(Self { name: format!("Ollama {version}"), model, vocabulary: vocabulary.clone() }))
    }

    /// The keys that both of its routes take. Without `truncate` and `shift`, it would drop a part of a long
    /// prompt and say nothing.
    fn body(&self, wanted: usize) -> Value {
        json!({
            "model": self.model, "stream": false, "truncate": false, "shift": false,
            "options": {
                "num_predict": wanted, "temperature": 0,
                "repeat_penalty": 1, "frequency_penalty": 0, "presence_penalty": 0,
            },
        })
    }

    fn chat(&self, line: &Line, chat: &Chat, more: Value) -> Answer<Generated> {
        let body = WithChat { chat, rest: merged(self.body(1), more) };
        line.parse(&line.post(Route::Own("api/chat"), &body)?, "chat completion")
    }
}

impl Dialect for Ollama {
    fn profile(&self) -> Profile {
        Profile { most_tokens_at_once: MOST_REPEATS, ..Profile::of_text(Some(&self.name)) }
    }

    fn learn(&self, line: &Line, first: &Reply, profile: &mut Profile) {
        if !first.has_scores {
            profile.most_tokens_at_once = 1;
        }
        let loaded = line.look_up(Route::Own("api/ps")).map_or(Vec::new(), |Loaded { models }| models);
        let names = [self.model.clone(), format!("{}:latest", self.model)];
        let own = loaded.into_iter().find(|model| names.contains(&model.name));
        profile.context = own.and_then(|model| model.context_length.checked_sub(UNUSED_CONTEXT));
    }

    fn complete(&self, line: &Line, completion: &Completion) -> Answer<Reply> {
        let mut body =
            merged(self.body(completion.wanted), json!({"prompt": completion.prompt, "raw": true}));
        if let Some(top) = completion.top {
            body = merged(body, json!({"logprobs": true, "top_logprobs": top}));
        }
        let raw = line.post(Route::Own("api/generate"), &body)?;
        let generated: Generated = line.parse(&raw, "generation")?;
        let text = generated.response.ok_or_else(|| line.endpoint.unusable("it has no text", &raw))?;

        let mut reply = Reply {
            has_scores: generated.logprobs.is_some(),
            steps: generated.logprobs.into_iter().flatten().map(Entry::step).collect(),
            text: Some(text.clone()),
            read: generated.prompt_eval_count,
            generated: generated.eval_count,
            finish: Finish::named(generated.done_reason.as_deref()),
            facts: vec![("model", self.model.clone())],
            raw,
            ..Reply::default()
        };
        if completion.top.is_none() && completion.wanted == 1 {
            reply.steps = vec![Step::new(Token::Piece(text))];
        } else if !reply.names_every_token() {
            reply.steps.clear();
        }
        Ok(reply)
    }

    fn feed_chat(&self, line: &Line, chat: &Chat) -> Answer<Option<Reading>> {
        Ok(self.chat(line, chat, json!({}))?.prompt_eval_count.map(Reading::Length))
    }

    fn render_chat(&self, line: &Line, chat: &Chat, fed: Option<&Reading>) -> Option<Reading> {
        let text =
            self.chat(line, chat, json!({"_debug_render_only": true})).ok()?.debug_info?.rendered_template;
        // The text lacks any BOS that is added later. Its length shows whether one is.
        let ids = self.vocabulary.encode(&text).ok()?;
        if fed != Some(&Reading::Length(ids.len())) {
            return None;
        }
        let added = self.vocabulary.decode(&self.vocabulary.encode("").ok()?)?;
        Some(Reading::Text(added + &text))
    }
}

impl Entry {
    fn step(self) -> Step {
        let top = self
            .top_logprobs
            .into_iter()
            .flatten()
            .map(|listed| (Token::Piece(listed.token), listed.logprob));
        Step { token: Token::Piece(self.token), logprob: self.logprob, top: top.collect() }
    }
}

fn only_model(line: &Line) -> Result<String> {
    let mut names: Vec<_> = models(line).into_iter().map(|model| model.id).collect();
    if names.len() == 1 {
        return Ok(names.remove(0));
    }
    let message = format!("Ollama at {} has {} models", line.endpoint.url(), names.len());
    Err(Error::input(message, "name one of those that `ollama list` shows with --engine-model"))
}
