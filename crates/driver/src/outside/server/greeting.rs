//! Finds out which dialect a server speaks, and how many log-probabilities it gives.

use std::sync::Arc;
use std::time::Instant;

use plumbline::{Error, Result};

use super::Server;
use super::completion::{Completion, Prompt};
use super::dialect::{self, Dialect, OpenAi, OpenAiText};
use super::failure::{Answer, Failure, Kind};
use super::http::{Line, Patience};
use super::reply::Reply;

/// A prompt that most models go on from with a token that has a plain text.
const TEXT: &str = "one, two, three, four";

impl Server {
    /// Settles on the first dialect in which the server gives one token.
    pub(super) fn settle(&mut self, deadline: Instant) -> Result<()> {
        let endpoint = self.endpoint.clone();
        let line = endpoint.line(deadline, Patience::Retries);
        let mut first_failure = self.knock(&line).err();
        let has_text = self.pieces.vocabulary.has_text();
        // A server that keeps failing may only be unable to read ids, so text is worth a try.
        let is_hopeless = |failure: &mut Failure| match failure.kind {
            Kind::Unreachable | Kind::Loading | Kind::Late | Kind::Final => true,
            kind => kind.may_pass() && !has_text,
        };
        if let Some(failure) = first_failure.take_if(is_hopeless) {
            return Err(failure.into());
        }

        let recognized = dialect::recognize(&line, first_failure.as_ref(), &self.pieces.vocabulary)?;
        let takes_only_text = recognized.as_ref().is_some_and(|dialect| dialect.profile().takes_only_text);
        if takes_only_text && !has_text {
            let message = format!(
                "the server at {} takes only text, and the checkpoint has no tokenizer",
                endpoint.url()
            );
            return Err(Error::input(message, "put the model's tokenizer.json beside its weights"));
        }
        let mut failures = Vec::from_iter(first_failure.filter(|failure| failure.kind.may_pass()));
        let mut dialects = Vec::from_iter(recognized);
        if !takes_only_text && failures.is_empty() {
            dialects.push(Arc::new(OpenAi));
        }
        if !takes_only_text && has_text {
            dialects.push(Arc::new(OpenAiText));
        }
        for dialect in dialects {
            match self.greet_in(&line, dialect) {
                Ok(()) => return Ok(()),
                Err(failure) => failures.push(failure),
            }
        }
        Err(failures.remove(0).into())
    }

    /// Sends the request that most servers accept. How one refuses it can tell which it is.
    pub(super) fn knock(&self, line: &Line) -> Answer<Reply> {
        let top = OpenAi.profile().tops[0];
        OpenAi.complete(line, &Completion::new(Prompt::Ids(vec![self.plain_token]), 1, top))
    }

    fn greet_in(&mut self, line: &Line, dialect: Arc<dyn Dialect>) -> Answer<()> {
        self.profile = dialect.profile();
        self.dialect = dialect;
        let takes_only_text = self.profile.takes_only_text;
        let mut tops = self.profile.tops.iter();
        let (top, reply) = loop {
            let top = *tops.next().expect("the last asks for none");
            let is_about_scores = |kind: Kind| kind.is_refusal() || takes_only_text && kind == Kind::Unusable;
            match self.greet(line, top) {
                Err(failure) if top.is_some() && is_about_scores(failure.kind) => {}
                outcome => break (top, outcome?),
            }
        };

        self.top = top.filter(|_| reply.has_scores);
        self.dialect.learn(line, &reply, &mut self.profile);
        let facts = reply.facts.into_iter().chain(self.profile.facts());
        let facts = facts.chain([("url", line.endpoint.url().into())]);
        self.settings = facts.map(|(name, fact)| (name.into(), line.endpoint.redact(&fact))).collect();
        Ok(())
    }

    fn greet(&self, line: &Line, top: Option<usize>) -> Answer<Reply> {
        if self.profile.takes_only_text {
            // Whether it reads a text as the right tokens is for the checks to say.
            return self.dialect.complete(line, &Completion::new(Prompt::Text(TEXT.into()), 1, top));
        }
        let completion = Completion::new(Prompt::Ids(vec![self.plain_token]), 1, top);
        let (picks, reply) = self.complete_ids(line, &completion, 1)?;
        Ok(Reply { has_scores: picks.iter().all(|pick| !pick.top.is_empty()), ..reply })
    }
}
