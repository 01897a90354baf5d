//! Any server whose completions route takes only text.

use protocol::{Chat, Reading};

use super::openai::{self, OpenAi};
use super::openai_reply::Naming;
use super::{Answer, Dialect, Profile};
use crate::outside::server::completion::Completion;
use crate::outside::server::http::Line;
use crate::outside::server::pieces::Token;
use crate::outside::server::reply::{Reply, Step};

/// It is sent only the keys of OpenAI's own API.
pub struct OpenAiText;

/// Marks a reply whose one step was made of its whole text.
const NAMES_NO_TOKEN: &str = "tokens";

impl Dialect for OpenAiText {
    fn profile(&self) -> Profile {
        Profile::of_text(None)
    }

    fn learn(&self, _: &Line, first: &Reply, profile: &mut Profile) {
        if first.facts.iter().any(|&(name, _)| name == NAMES_NO_TOKEN) {
            profile.most_tokens_at_once = 1;
        }
    }

    fn complete(&self, line: &Line, completion: &Completion) -> Answer<Reply> {
        let body = openai::standard_body(line, completion);
        let mut reply = openai::post(line, &body, Naming::IdsOrTexts(completion.top))?;
        if reply.steps.first().is_some_and(|step| step.token.id().is_some()) {
            return Ok(reply);
        }
        let text = reply.text.clone().ok_or_else(|| line.endpoint.unusable("it has no text", &reply.raw))?;
        if reply.steps.is_empty() {
            reply.facts.push((NAMES_NO_TOKEN, "told from the text of each reply".into()));
        }

        let own_logprob = reply.steps.first().and_then(|step| step.logprob);
        let spelt = if reply.names_every_token() { steps_that_spell(&reply.steps, &text) } else { 0 };
        reply.steps.truncate(spelt);
        if reply.steps.is_empty() && completion.wanted == 1 && (own_logprob.is_some() || !reply.has_scores) {
            reply.steps.push(Step { logprob: own_logprob, ..Step::new(Token::Alone(text)) });
        }
        Ok(reply)
    }

    fn tokenize(&self, line: &Line, text: &str) -> Option<Vec<u32>> {
        OpenAi.tokenize(line, text)
    }

    fn render_chat(&self, line: &Line, chat: &Chat, fed: Option<&Reading>) -> Option<Reading> {
        OpenAi.render_chat(line, chat, fed)
    }
}

/// How many of the first steps have tokens that spell the start of `text`. Some servers list a token as the
/// vocabulary stores it, which is not its text.
fn steps_that_spell(steps: &[Step], mut text: &str) -> usize {
    for (index, step) in steps.iter().enumerate() {
        let Token::Alone(piece) = &step.token else { return index };
        match text.strip_prefix(piece.as_str()) {
            Some(rest) => text = rest,
            // The token that ends a generation is listed, but is no part of the text.
            None if text.is_empty() && index + 1 == steps.len() => {}
            None => return index,
        }
    }
    steps.len()
}
