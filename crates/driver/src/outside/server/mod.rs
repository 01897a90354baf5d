//! Answers jobs by asking a running server's OpenAI-style completions route.

pub(super) mod http;
mod reply;

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use plumbline::{Error, Result, Subject};
use protocol::{Abilities, Engine, Job, Logits, Recording, Request, Sequence, Stream};
use serde_json::{Value, json};

use self::http::{Endpoint, Failure};
use self::reply::{Pick, Reply};
use crate::Step;

/// How many log-probabilities to ask for, in turn: vLLM's limit, OpenAI's, and none.
const TOP: [Option<usize>; 3] = [Some(20), Some(5), None];

/// A server, and how to ask it.
#[derive(Clone)]
pub struct Server {
    endpoint: Endpoint,
    model: Option<String>,
    /// A token whose text is whole characters.
    plain_token: u32,
    /// The tokens that it may take for the end of a sequence.
    ends: Vec<u32>,
    top: Option<usize>,
    /// What its first reply said of it.
    settings: BTreeMap<String, String>,
}

/// Who holds each slot of a stream now, and who did after each change.
struct Slots<'s> {
    queue: std::slice::Iter<'s, Request>,
    holders: Vec<Option<String>>,
    schedule: Vec<Vec<Option<String>>>,
}

impl Server {
    /// The completions route of a URL that may stop at the host or at `/v1`, or why it is no such URL.
    pub fn route(url: &str) -> std::result::Result<String, String> {
        http::route(url).map(String::from)
    }

    /// The server at `url`, which is to serve `subject`, under the name `model` if it needs one. Nothing is sent yet.
    pub fn new(url: &str, model: Option<String>, key: Option<String>, subject: &Subject) -> Result<Self> {
        let plain_token =
            subject.vocabulary.encode("a").ok().and_then(|ids| ids.last().copied()).unwrap_or(0);
        Ok(Self {
            endpoint: Endpoint::new(url, key)?,
            model,
            plain_token,
            ends: [subject.traits.eos_ids.clone(), subject.vocabulary.special_ids()].concat(),
            top: None,
            settings: BTreeMap::new(),
        })
    }

    /// Finds out, with a request for one token, how many log-probabilities it gives.
    pub(super) fn settle(&mut self, limit: Duration) -> Result<()> {
        let deadline = Instant::now() + limit;
        for top in TOP {
            self.top = top;
            match self.complete(&[self.plain_token], 1, deadline) {
                Err(Failure::Refused(_)) if top.is_some() => {}
                Err(failure) => return Err(failure.into()),
                Ok(reply) => {
                    self.top = top.filter(|_| reply.picks.iter().all(|pick| !pick.top.is_empty()));
                    let facts = reply.facts.into_iter().chain([("url".into(), self.endpoint.url().into())]);
                    self.settings = facts.map(|(name, fact)| (name, self.endpoint.redact(&fact))).collect();
                    break;
                }
            }
        }
        Ok(())
    }

    pub(super) fn answer(&self, job: &Job, limit: Duration, step: &dyn Step) -> Result<Recording> {
        let logits = if self.top.is_some() { Logits::Top } else { Logits::None };
        let engine = Engine {
            name: "openai".into(),
            device: "a server".into(),
            precision: "precision not declared".into(),
            abilities: Some(Abilities { logits, batching: true, ..Abilities::default() }),
            settings: self.settings.clone(),
            ..Engine::default()
        };
        let (deadline, total) = (Instant::now() + limit, job.all_requests().count() as u64);
        let recording = Mutex::new(Recording::new(job, engine));
        let run = |request: &Request| {
            let sequence = self.generate(request, deadline)?;
            let mut recording = recording.lock().expect("no request panicked");
            recording.sequences.push(sequence);
            step.advance(recording.sequences.len() as u64, total);
            Ok(())
        };
        job.requests.iter().try_for_each(run)?;
        let schedule = job.stream.as_ref().map(|stream| concurrently(stream, run)).transpose()?;
        Ok(Recording {
            schedule: schedule.unwrap_or_default(),
            ..recording.into_inner().expect("no request panicked")
        })
    }

    pub(super) fn misbehaved(&self, why: &str) -> Error {
        self.endpoint.unusable(why).into()
    }

    /// A server stops at its own EOS, and `ignore_eos` has llama.cpp forbid that token instead of going on.
    /// So a request that must go on is sent again, with its tokens so far as the prompt.
    fn generate(&self, request: &Request, deadline: Instant) -> Result<Sequence> {
        let mut sequence = Sequence { id: request.id.clone(), ..Sequence::default() };
        while !request.ends_with(&sequence.token_ids) {
            let (prompt, wanted) = (
                [&*request.prompt_ids, &sequence.token_ids].concat(),
                request.max_new - sequence.token_ids.len(),
            );
            for Pick { id, top } in self.complete(&prompt, wanted, deadline)?.picks {
                sequence.token_ids.push(id);
                sequence.top_logprobs.extend(self.top.map(|_| top));
                if request.ends_with(&sequence.token_ids) {
                    break;
                }
            }
        }
        Ok(sequence)
    }

    /// At least one of the next `wanted` picks.
    fn complete(
        &self,
        prompt: &[u32],
        wanted: usize,
        deadline: Instant,
    ) -> std::result::Result<Reply, Failure> {
        let ask = |wanted: usize, extra: Option<(&str, Value)>| {
            let mut body = json!({
                "prompt": prompt, "max_tokens": wanted, "temperature": 0, "stream": false,
                "frequency_penalty": 0, "presence_penalty": 0,
                // llama.cpp's.
                "repeat_penalty": 1, "cache_prompt": false,
                // vLLM's.
                "repetition_penalty": 1, "add_special_tokens": false,
                "return_token_ids": true, "return_tokens_as_token_ids": true,
            });
            let optional = [
                self.model.as_ref().map(|model| ("model", json!(model))),
                self.top.map(|top| ("logprobs", json!(top))),
                extra,
            ];
            optional.into_iter().flatten().for_each(|(key, value)| body[key] = value);
            let text = self.endpoint.post(&body, deadline)?;
            Reply::read(&text, prompt.len(), wanted, &self.ends)
                .map_err(|why| self.endpoint.unusable_reply(&why, &text))
        };
        let usual = ask(wanted, None);
        let is_silent = match &usual {
            Ok(reply) => reply.picks.is_empty(),
            Err(failure) => matches!(failure, Failure::Garbled(_)),
        };
        let reply = if is_silent && self.top.is_some() {
            // llama.cpp says nothing of a token that is not whole characters. Made to pick another, it
            // lists its log-probabilities all the same, and they come before the bias.
            let reply = ask(1, Some(("logit_bias", json!({self.plain_token.to_string(): 100}))))?;
            Reply { picks: reply.picks.into_iter().filter_map(Pick::likeliest).collect(), ..reply }
        } else {
            usual?
        };
        if reply.picks.is_empty() {
            return Err(self.endpoint.unusable("it names no token by its id"));
        }
        Ok(reply)
    }
}

/// Keeps as many requests in flight as the stream has slots. Returns which were, whenever one was sent.
fn concurrently(
    stream: &Stream,
    run: impl Fn(&Request) -> Result<()> + Sync,
) -> Result<Vec<Vec<Option<String>>>> {
    let slots =
        Slots { queue: stream.requests.iter(), holders: vec![None; stream.slots], schedule: Vec::new() };
    let slots = Mutex::new(slots);
    let take = |slot: usize| {
        let Slots { queue, holders, schedule } = &mut *slots.lock().expect("no request panicked");
        let request = queue.next();
        holders[slot] = request.map(|request| request.id.clone());
        schedule.extend(request.map(|_| holders.clone()));
        request
    };
    let firsts: Vec<_> = (0..stream.slots).map(take).collect();
    std::thread::scope(|scope| {
        let (run, take) = (&run, &take);
        let spawn = |(slot, first)| {
            scope.spawn(move || {
                Option::into_iter(first).chain(std::iter::from_fn(|| take(slot))).try_for_each(run)
            })
        };
        let threads: Vec<_> = firsts.into_iter().enumerate().map(spawn).collect();
        threads.into_iter().try_for_each(|thread| thread.join().expect("no request panicked"))
    })?;
    Ok(slots.into_inner().expect("no request panicked").schedule)
}
