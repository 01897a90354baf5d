//! `mlx_lm.server`, which takes only text. A reply names either its picks or the likeliest tokens, never both.

mod cached;

use plumbline::Vocabulary;
use serde_json::json;

use self::cached::Cached;
use super::openai;
use super::openai_reply::Naming;
use super::{Answer, Dialect, Profile};
use crate::outside::server::completion::{Completion, Prompt};
use crate::outside::server::http::Line;
use crate::outside::server::pieces::Token;
use crate::outside::server::reply::{Finish, Reply, Step};

/// What it says to OpenAI's form of request.
pub(super) const REFUSAL: &str = "logprobs must be of type bool";

pub(super) struct Mlx {
    vocabulary: Vocabulary,
    special_ids: Vec<u32>,
    cached: Cached,
}

impl Dialect for Mlx {
    fn profile(&self) -> Profile {
        Profile { tops: &[Some(11), Some(10), None], ..Profile::of_text(Some("mlx_lm.server")) }
    }

    fn complete(&self, line: &Line, completion: &Completion) -> Answer<Reply> {
        let Prompt::Text(text) = &completion.prompt else { return self.generate(line, completion) };
        let prompt = self.vocabulary.encode(text).unwrap_or_default();
        if let Some(longer) = self.cached.displacing(text, &prompt, &self.vocabulary) {
            self.complete(line, &Completion::new(Prompt::Text(longer), 1, None))?;
        }
        let reply = self.generate(line, completion)?;
        let picks: Vec<_> = reply.steps.iter().filter_map(|step| step.token.id()).collect();
        self.cached.add(&prompt, &picks, reply.generated.unwrap_or(picks.len()));
        Ok(reply)
    }
}

impl Mlx {
    pub fn new(vocabulary: &Vocabulary) -> Self {
        Self {
            vocabulary: vocabulary.clone(),
            special_ids: vocabulary.special_ids(),
            cached: Cached::default(),
        }
    }

    fn generate(&self, line: &Line, completion: &Completion) -> Answer<Reply> {
        if completion.top.is_none() || completion.favoured.is_some() {
            return post(line, completion, None);
        }
        // The token that such a reply names at a step is merely the first of its list, which is in no order.
        let mut reply = post(line, completion, completion.top)?;
        let mut picks = self.picks_in(&reply);
        if picks.is_empty() {
            let named = self.complete(line, &Completion { wanted: 1, top: None, ..completion.clone() })?;
            picks.extend(named.steps.first().and_then(|step| step.token.id()));
        }
        reply.steps.truncate(picks.len());
        for (step, id) in reply.steps.iter_mut().zip(picks) {
            step.token = Token::Id(id);
        }
        Ok(reply)
    }

    /// The likeliest token of each step, for as long as the reply's text shows that it was picked.
    fn picks_in(&self, reply: &Reply) -> Vec<u32> {
        let mut picks = Vec::new();
        for step in &reply.steps {
            let mut candidates = likeliest_ids(step);
            candidates.retain(|&id| self.agrees(reply, &picks, id));
            let [id] = candidates[..] else { break };
            picks.push(id);
        }
        picks
    }

    /// Whether the reply's text goes on from these picks with the token `next`.
    fn agrees(&self, reply: &Reply, picks: &[u32], next: u32) -> bool {
        let is_last = picks.len() + 1 == reply.steps.len();
        let is_hidden = is_last && reply.finish == Finish::Stop;
        if is_hidden && !self.special_ids.contains(&next) {
            return false;
        }
        let shown = if is_hidden { picks.to_vec() } else { [picks, &[next]].concat() };
        let (Some(spelt), Some(text)) = (self.vocabulary.decode(&shown), &reply.text) else { return false };
        // It drops the space that a reply starts with.
        let spelt = spelt.trim_start_matches(' ');
        let text = text.trim_start_matches(' ');
        if is_last {
            text == spelt
        } else {
            text.starts_with(spelt.trim_end_matches(char::REPLACEMENT_CHARACTER))
        }
    }
}

/// In 16 bits, several tokens often share the largest log-probability.
fn likeliest_ids(step: &Step) -> Vec<u32> {
    let listed = step.listed_ids();
    let largest = listed.iter().filter_map(|&(_, logprob)| logprob).reduce(f32::max);
    listed.into_iter().filter(|&(_, logprob)| logprob == largest).map(|(id, _)| id).collect()
}

fn post(line: &Line, completion: &Completion, top: Option<usize>) -> Answer<Reply> {
    let mut body = openai::standard_body(line, completion);
    body["logprobs"] = json!(true);
    if let Some(top) = top {
        body["top_logprobs"] = json!(top);
    }
    openai::post(line, &body, Naming::Ids)
}
