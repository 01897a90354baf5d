//! Answers jobs by asking a running server's OpenAI-style completions route.

mod completion;
pub(super) mod http;
mod reply;

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use plumbline::plan::Plan;
use plumbline::{Error, Result, Subject, Validation, validation};
use protocol::{
    Abilities, Engine, FullJob, FullRecording, Job, Logits, Recording, Request, Sequence, Stream,
};

use self::completion::Completion;
use self::http::{Endpoint, Failure};
use self::reply::{Pick, Reply};
use super::{ASKING, Link, Terms};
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

/// Shows a job's progress in tokens, since one forced request is many completions.
struct Tally<'s> {
    step: &'s dyn Step,
    done: Mutex<u64>,
    total: u64,
}

/// Who holds each slot of a stream now, and who did after each change.
struct Slots<'s> {
    queue: std::slice::Iter<'s, Request>,
    holders: Vec<Option<String>>,
    schedule: Vec<Vec<Option<String>>>,
}

/// The way to the server that a validation names.
pub(crate) fn link(validation: &Validation, subject: &Subject, _plan: &Plan) -> Result<Box<dyn Link>> {
    let candidate = &validation.candidate;
    let validation::Engine::OpenAi(url) = &candidate.engine else {
        return Err(Error::input(format!("{} cannot be started", candidate.engine), "use openai:URL"));
    };
    let key = ["PLUMBLINE_API_KEY", "OPENAI_API_KEY"].into_iter().find_map(crate::variable);
    let key = key.map(|key| key.to_string_lossy().into_owned());
    Ok(Box::new(Server::new(url, candidate.engine_model.clone(), key, subject)?))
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
    fn settle(&mut self, limit: Duration) -> Result<()> {
        let deadline = Instant::now() + limit;
        for top in TOP {
            self.top = top;
            match self.complete(&Completion::new(vec![self.plain_token], 1), deadline) {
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

    fn record(&self, job: &Job, limit: Duration, step: &dyn Step) -> Result<Recording> {
        let deadline = Instant::now() + limit;
        let tally = Tally::new(job, step);
        let recording = Mutex::new(Recording::new(job, self.engine()));
        let run = |request: &Request| {
            let sequence = self.generate(request, deadline, &tally)?;
            recording.lock().expect("no request panicked").sequences.push(sequence);
            Ok(())
        };
        job.requests.iter().try_for_each(run)?;
        let schedule = job.stream.as_ref().map(|stream| concurrently(stream, run)).transpose()?;
        Ok(Recording {
            schedule: schedule.unwrap_or_default(),
            ..recording.into_inner().expect("no request panicked")
        })
    }

    fn engine(&self) -> Engine {
        let has_scores = self.top.is_some();
        let logits = if has_scores { Logits::Top } else { Logits::None };
        // A forced step costs a whole request, which only its scores are worth.
        let abilities =
            Abilities { logits, forced_tokens: has_scores, batching: true, ..Abilities::default() };
        Engine {
            name: "openai".into(),
            device: "a server".into(),
            precision: "precision not declared".into(),
            abilities: Some(abilities),
            settings: self.settings.clone(),
            ..Engine::default()
        }
    }

    fn generate(&self, request: &Request, deadline: Instant, tally: &Tally) -> Result<Sequence> {
        let mut sequence = Sequence { id: request.id.clone(), ..Sequence::default() };
        while !request.ends_with(&sequence.token_ids) {
            let completion = Completion::next(request, &sequence.token_ids);
            for Pick { id, top } in self.complete(&completion, deadline)?.picks {
                sequence.token_ids.push(id);
                sequence.top_logprobs.extend(self.top.map(|_| top));
                tally.add(1);
                if request.ends_with(&sequence.token_ids) {
                    break;
                }
            }
        }
        tally.add(request.max_new - sequence.token_ids.len());
        Ok(sequence)
    }

    /// At least one of the picks that are wanted.
    fn complete(&self, completion: &Completion, deadline: Instant) -> std::result::Result<Reply, Failure> {
        let usual = self.ask(completion, deadline);
        let is_silent = match &usual {
            Ok(reply) => reply.picks.is_empty(),
            Err(failure) => matches!(failure, Failure::Garbled(_)),
        };
        let reply = if is_silent && self.top.is_some() {
            // llama.cpp says nothing of a token that is not whole characters. Made to pick another, it
            // lists its log-probabilities all the same, and they come before the bias.
            let biased = Completion { wanted: 1, favoured: Some(self.plain_token), ..completion.clone() };
            let reply = self.ask(&biased, deadline)?;
            Reply { picks: reply.picks.into_iter().filter_map(Pick::likeliest).collect(), ..reply }
        } else {
            usual?
        };
        if reply.picks.is_empty() {
            return Err(self.endpoint.unusable("it names no token by its id"));
        }
        Ok(reply)
    }

    fn ask(&self, completion: &Completion, deadline: Instant) -> std::result::Result<Reply, Failure> {
        let body = completion.body(self.model.as_deref(), self.top);
        let text = self.endpoint.post(&body, deadline)?;
        Reply::read(&text, completion.prompt.len(), completion.wanted, &self.ends)
            .map_err(|why| self.endpoint.unusable_reply(&why, &text))
    }
}

impl Link for Server {
    fn open(&mut self, terms: &Terms, empty: &FullJob) -> Result<FullRecording> {
        self.settle(terms.time_limit)?;
        self.answer(terms, empty, ASKING)
    }

    fn answer(&self, terms: &Terms, full: &FullJob, label: &str) -> Result<FullRecording> {
        let recording = self.record(&full.job, terms.time_limit, &*terms.driver.progress.start(label))?;
        recording.check_answers(&full.job, terms.vocab).map_err(|why| self.endpoint.unusable(&why))?;
        let mut answered = FullRecording::from(recording);
        answered.more_abilities.is_stopped_by_plumbline = true;
        Ok(answered)
    }
}

impl<'s> Tally<'s> {
    fn new(job: &Job, step: &'s dyn Step) -> Self {
        let total = job.all_requests().map(|request| request.max_new as u64).sum();
        Self { step, done: Mutex::new(0), total }
    }

    fn add(&self, tokens: usize) {
        let mut done = self.done.lock().expect("no request panicked");
        *done += tokens as u64;
        self.step.advance(*done, self.total);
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
