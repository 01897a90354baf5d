//! Reads the reply of an OpenAI-style completions route, in any of the forms that servers give it.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Answer;
use crate::outside::server::http::Line;
use crate::outside::server::pieces::Token;
use crate::outside::server::reply::{Finish, Reply, Step};

/// How a reply may name its tokens.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Naming {
    Ids,
    /// By their ids if it has them, or else by their texts. It was asked to list this many at each step.
    IdsOrTexts(Option<usize>),
}

type ByToken = BTreeMap<String, Option<f32>>;

#[derive(Deserialize)]
struct Completion {
    choices: Vec<Choice>,
    usage: Option<Usage>,
    model: Option<String>,
    system_fingerprint: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Usage {
    pub prompt_tokens: Option<usize>,
    pub completion_tokens: Option<usize>,
}

#[derive(Deserialize)]
struct Choice {
    text: Option<String>,
    finish_reason: Option<String>,
    logprobs: Option<Logprobs>,
    /// vLLM's and SGLang's.
    token_ids: Option<Vec<u32>>,
    prompt_token_ids: Option<Vec<u32>>,
}

#[derive(Default, Deserialize)]
struct Logprobs {
    /// The form of OpenAI's chat route, which llama.cpp and mlx-lm use.
    content: Option<Vec<Entry>>,
    /// The form of its completions route. vLLM can write a token as `token_id:N`.
    tokens: Option<Vec<String>>,
    token_logprobs: Option<Vec<Option<f32>>>,
    top_logprobs: Option<Vec<Option<ByToken>>>,
}

#[derive(Deserialize)]
struct Entry {
    id: Option<u32>,
    token: Option<String>,
    logprob: Option<f32>,
    bytes: Option<Vec<u8>>,
    top_logprobs: Option<Vec<Entry>>,
}

pub(super) fn read(line: &Line, raw: String, naming: Naming) -> Answer<Reply> {
    let Completion { choices, usage, model, system_fingerprint } = line.parse(&raw, "completion")?;
    let choice =
        choices.into_iter().next().ok_or_else(|| line.endpoint.unusable("it has no choice", &raw))?;
    let counted = usage.as_ref().and_then(|usage| usage.completion_tokens);
    let mut logprobs = choice.logprobs.unwrap_or_default();

    let (mut steps, generated) = if let Some(entries) = logprobs.content.take() {
        let generated = counted.unwrap_or(entries.len());
        (aligned(entries, generated), Some(generated))
    } else {
        let steps = paired(choice.token_ids, logprobs, naming);
        let has_ids = steps.first().is_some_and(|step| step.token.id().is_some());
        if let Some(counted) = counted.filter(|&counted| has_ids && counted != steps.len()) {
            let why = format!("it counts {counted} tokens, and names {}", steps.len());
            return Err(line.endpoint.unusable(&why, &raw));
        }
        let generated = counted.or((!steps.is_empty()).then_some(steps.len()));
        (steps, generated)
    };
    if naming == Naming::Ids {
        keep_only_ids(&mut steps);
    }

    let facts = [("model", model), ("build", system_fingerprint)];
    Ok(Reply {
        has_scores: steps.iter().any(|step| !step.top.is_empty()),
        steps,
        text: choice.text,
        read: usage.and_then(|usage| usage.prompt_tokens),
        prompt_ids: choice.prompt_token_ids,
        generated,
        finish: Finish::named(choice.finish_reason.as_deref()),
        facts: facts.into_iter().filter_map(|(name, fact)| Some((name, fact?))).collect(),
        raw,
    })
}

impl Entry {
    fn token(&self) -> Token {
        match (self.id, &self.bytes) {
            (Some(id), _) => Token::Id(id),
            (None, Some(bytes)) => Token::Alone(String::from_utf8_lossy(bytes).into_owned()),
            (None, None) => Token::Alone(self.token.clone().unwrap_or_default()),
        }
    }

    fn listed(&self) -> impl Iterator<Item = &Self> {
        self.top_logprobs.iter().flatten()
    }

    /// llama.cpp leaves out each token that ends within a character, and gives its bytes to the next entry.
    fn has_only_its_own_bytes(&self) -> bool {
        self.bytes.is_some() && self.listed().any(|listed| listed.id == self.id && listed.bytes == self.bytes)
    }

    fn step(&self) -> Step {
        let top = self.listed().map(|listed| (listed.token(), listed.logprob));
        Step { token: self.token(), logprob: self.logprob, top: top.collect() }
    }
}

/// The steps before the first token that is left out.
fn aligned(entries: Vec<Entry>, generated: usize) -> Vec<Step> {
    let is_whole = entries.len() >= generated;
    entries.iter().take_while(|entry| is_whole || entry.has_only_its_own_bytes()).map(Entry::step).collect()
}

/// The steps of a reply that has its tokens in one list and their log-probabilities in others.
fn paired(ids: Option<Vec<u32>>, logprobs: Logprobs, naming: Naming) -> Vec<Step> {
    let tokens: Vec<Token> = match ids {
        Some(ids) => ids.into_iter().map(Token::Id).collect(),
        None => logprobs.tokens.into_iter().flatten().map(named).collect(),
    };
    let mut own = logprobs.token_logprobs.into_iter().flatten();
    let mut tops = logprobs.top_logprobs.into_iter().flatten();
    let mut steps = Vec::new();
    for token in tokens {
        let listed = tops.next().flatten().unwrap_or_default();
        let mut top: Vec<_> = listed.into_iter().map(|(token, logprob)| (named(token), logprob)).collect();
        if matches!(naming, Naming::IdsOrTexts(Some(asked)) if top.len() < asked) {
            distrust_shared_keys(&mut top);
        }
        steps.push(Step { token, logprob: own.next().flatten(), top });
    }
    steps
}

/// Tokens that have no text of their own share a key, and only one's value is left. The others may have
/// ranked anywhere, so such a key goes first, where it ends the list.
fn distrust_shared_keys(top: &mut [(Token, Option<f32>)]) {
    for (token, logprob) in top {
        if matches!(token, Token::Alone(text) if text.is_empty() || text.contains(char::REPLACEMENT_CHARACTER))
        {
            *logprob = Some(f32::INFINITY);
        }
    }
}

fn named(token: String) -> Token {
    let id = token.strip_prefix("token_id:").and_then(|id| id.parse().ok());
    id.map_or(Token::Alone(token), Token::Id)
}

/// Drops the steps from the first that has no id on, and each list that names a token by its text.
fn keep_only_ids(steps: &mut Vec<Step>) {
    steps.truncate(steps.iter().take_while(|step| step.token.id().is_some()).count());
    for step in steps {
        step.logprob = None;
        if step.top.iter().any(|(token, _)| token.id().is_none()) {
            step.top.clear();
        }
    }
}
