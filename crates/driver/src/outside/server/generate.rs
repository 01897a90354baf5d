//! Answers a job's requests, each with as many completions as it takes.

use std::sync::Mutex;

use plumbline::Result;
use protocol::{FullJob, Job, Recording, Request, Sequence};

use super::completion::{Cache, Completion, Prompt};
use super::failure::{Answer, Kind};
use super::http::Line;
use super::reply::{Pick, Reply, Step};
use super::spelling::has_spaces_before_a_digit;
use super::{Server, stream};
use crate::outside::LEFT_OUT;

/// A server that scores a prompt holds the logits of all its positions, so a longer one could use up its memory.
const MOST_SCORED_AT_ONCE: usize = 2048;
/// The characters that a report shows of why a request was left out.
const SHOWN: usize = 240;

/// One job's work on a server.
struct Generation<'g> {
    server: &'g Server,
    line: &'g Line<'g>,
    tally: Tally<'g>,
    /// Whether forced tokens may be sent as a part of the prompt.
    may_score_at_once: bool,
}

/// Shows a job's progress in tokens, since one forced request is many completions.
struct Tally<'s> {
    step: &'s dyn crate::Step,
    done: Mutex<u64>,
    total: u64,
}

/// The server's answers. A server that takes only text may end some early, and leave some out.
pub(super) fn record(
    server: &Server,
    line: &Line,
    full: &FullJob,
    step: &dyn crate::Step,
) -> Result<Recording> {
    let job = &full.job;
    // A check tests a prompt of just its length, and a server reads no prefix from its cache for one that it scores.
    let may_score_at_once = !full.is_optional && !full.reuse_prefixes;
    let generation = Generation { server, line, tally: Tally::new(job, step), may_score_at_once };
    let recording = Mutex::new(Recording::new(job, server.engine()));
    let run = |request: &Request, cache: &mut Cache| {
        let picks = match generation.answer(request, cache) {
            Err(failure) if full.is_optional && failure.kind == Kind::TooLong => {
                let why = failure.error.message.split_whitespace().collect::<Vec<_>>().join(" ");
                let settings = &mut recording.lock().expect("no request panicked").engine.settings;
                settings
                    .entry(LEFT_OUT.into())
                    .or_insert(format!("{} and its like: {why:.SHOWN$}", request.id));
                Vec::new()
            }
            outcome => outcome?,
        };
        if !picks.is_empty() {
            let sequence = generation.sequence(request, picks);
            recording.lock().expect("no request panicked").sequences.push(sequence);
        }
        Ok(())
    };
    let run_from_empty = |request: &Request| run(request, &mut Cache::empty());

    if full.reuse_prefixes {
        let mut shared = Cache::shared();
        job.requests.iter().try_for_each(|request| run(request, &mut shared))?;
    } else {
        job.requests.iter().try_for_each(run_from_empty)?;
    }
    let schedule =
        job.stream.as_ref().map(|stream| stream::concurrently(stream, run_from_empty)).transpose()?;
    let recording = recording.into_inner().expect("no request panicked");
    Ok(Recording { schedule: schedule.unwrap_or_default(), ..recording })
}

/// Checks a recording against as much of the job as it answers. Only [`record`] decides how much that is.
pub(super) fn checked(
    mut recording: Recording,
    job: &Job,
    vocab: usize,
) -> std::result::Result<Recording, String> {
    let mut answered = job.clone();
    let streamed = answered.stream.iter_mut().map(|stream| &mut stream.requests);
    for requests in streamed.chain([&mut answered.requests]) {
        requests.retain_mut(|request| {
            let Some(sequence) = recording.sequence(&request.id) else { return false };
            request.max_new = request.max_new.min(sequence.token_ids.len());
            true
        });
    }
    for holder in recording.schedule.iter_mut().flatten() {
        holder.take_if(|id| answered.all_requests().all(|request| request.id != *id));
    }
    recording.check_answers(&answered, vocab)?;
    Ok(recording)
}

impl Generation<'_> {
    fn answer(&self, request: &Request, cache: &mut Cache) -> Answer<Vec<Pick>> {
        if let Some(picks) = self.score_at_once(request)? {
            self.tally.add(request.max_new);
            return Ok(picks);
        }
        let mut picks = Vec::new();
        let mut picked = Vec::new();
        while !request.ends_with(&picked) {
            let (fed, wanted) = match &request.forced_ids {
                // A server cannot be told which token to go on with, so each forced step is a completion of
                // its own. With the cache, it costs one token and is computed as a decoding step would be.
                Some(forced) => (&forced[..picked.len()], 1),
                // A server stops at its own EOS, and `ignore_eos` has llama.cpp forbid that token instead of
                // going on. So a request that must go on is sent again, with its tokens so far as the prompt.
                None => (&picked[..], request.max_new - picked.len()),
            };
            let more = self.go_on(&[&request.prompt_ids, fed].concat(), wanted, cache)?;
            cache.is_warm = cache.is_shared || request.forced_ids.is_some();
            if more.is_empty() {
                break;
            }
            for pick in more {
                picked.push(pick.id);
                picks.push(pick);
                self.tally.add(1);
                if request.ends_with(&picked) {
                    break;
                }
            }
        }
        self.tally.add(request.max_new - picks.len());
        Ok(picks)
    }

    /// All the steps of a forced request from one completion, if the server can score a prompt.
    fn score_at_once(&self, request: &Request) -> Answer<Option<Vec<Pick>>> {
        let Server { dialect, pieces, ends, top, .. } = self.server;
        let Some(forced) = &request.forced_ids else { return Ok(None) };
        if !self.may_score_at_once || request.max_new == 1 || request.longest() > MOST_SCORED_AT_ONCE {
            return Ok(None);
        }
        let fed = &forced[..request.max_new - 1];
        let completion = Completion::new(Prompt::Ids([&request.prompt_ids, fed].concat()), 1, *top);
        let (earlier, reply) = match dialect.score(self.line, &completion, fed.len()) {
            Err(failure) if failure.kind == Kind::Refused => return Ok(None),
            Ok(None) => return Ok(None),
            Ok(Some(scored)) => scored,
            Err(failure) => return Err(failure),
        };
        reply.check(self.line.endpoint, request.longest(), 1, ends)?;
        let steps = earlier.into_iter().chain(reply.steps).collect();
        let mut picks = Reply { steps, ..Reply::default() }.picks(pieces);
        if let Some(end) = picks.iter().position(|pick| request.stop_ids.contains(&pick.id)) {
            picks.truncate(end + 1);
            return Ok(Some(picks));
        }
        Ok((picks.len() == request.max_new).then_some(picks))
    }

    /// Some of the `wanted` picks that follow these tokens. Only a server that takes text can give none.
    fn go_on(&self, ids: &[u32], wanted: usize, cache: &Cache) -> Answer<Vec<Pick>> {
        let server = self.server;
        let completion =
            |prompt| Completion { cache: cache.clone(), ..Completion::new(prompt, wanted, server.top) };
        if !server.profile.takes_only_text {
            return Ok(server.complete_ids(self.line, &completion(Prompt::Ids(ids.to_vec())), ids.len())?.0);
        }
        let Some(text) = server.pieces.vocabulary.spell(ids) else { return Ok(Vec::new()) };
        let is_disputed = has_spaces_before_a_digit(&text);
        let mut completion = completion(Prompt::Text(text));
        completion.wanted = wanted.min(server.profile.most_tokens_at_once);
        loop {
            let reply = server.dialect.complete(self.line, &completion)?;
            if is_disputed && reply.read.is_some_and(|read| read > ids.len()) {
                return Ok(Vec::new());
            }
            reply.check(self.line.endpoint, ids.len(), completion.wanted, &server.ends)?;
            let picks = reply.picks(&server.pieces);
            if !picks.is_empty() || completion.wanted == 1 {
                return Ok(picks);
            }
            // A token that is not shown hides where the others are. A shorter reply may end before it.
            completion.wanted /= 2;
        }
    }

    fn sequence(&self, request: &Request, picks: Vec<Pick>) -> Sequence {
        let mut sequence = Sequence { id: request.id.clone(), ..Sequence::default() };
        for Pick { id, top } in picks {
            sequence.token_ids.push(id);
            sequence.top_logprobs.extend(self.server.top.map(|_| top));
        }
        sequence
    }
}

impl Server {
    /// At least one of the picks that are wanted after a prompt of `sent` ids, and the reply that has them.
    pub(super) fn complete_ids(
        &self,
        line: &Line,
        completion: &Completion,
        sent: usize,
    ) -> Answer<(Vec<Pick>, Reply)> {
        let usual = self.ask(line, completion, sent);
        let is_silent = match &usual {
            Ok(reply) => reply.steps.is_empty(),
            Err(failure) => failure.kind == Kind::Garbled,
        };
        let reply = if is_silent && completion.top.is_some() {
            // llama.cpp says nothing of a token that is not whole characters. Made to pick another, it
            // lists its log-probabilities all the same, and they come before the bias.
            let biased = Completion { wanted: 1, favoured: Some(self.plain_token), ..completion.clone() };
            let reply = self.ask(line, &biased, sent)?;
            let steps = reply.steps.iter().filter_map(|step| Step::likeliest(step.listed_ids()));
            Reply { steps: steps.collect(), ..reply }
        } else {
            usual?
        };
        match reply.picks(&self.pieces) {
            picks if picks.is_empty() => Err(line.endpoint.unusable("it names no token by its id", "")),
            picks => Ok((picks, reply)),
        }
    }

    fn ask(&self, line: &Line, completion: &Completion, sent: usize) -> Answer<Reply> {
        let reply = self.dialect.complete(line, completion)?;
        reply.check(line.endpoint, sent, completion.wanted, &self.ends)?;
        Ok(reply)
    }
}

impl<'s> Tally<'s> {
    fn new(job: &Job, step: &'s dyn crate::Step) -> Self {
        let total = job.all_requests().map(|request| request.max_new as u64).sum();
        Self { step, done: Mutex::new(0), total }
    }

    fn add(&self, tokens: usize) {
        let mut done = self.done.lock().expect("no request panicked");
        *done += tokens as u64;
        self.step.advance(*done, self.total);
    }
}
