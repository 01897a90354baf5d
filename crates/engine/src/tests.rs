//! Which calls a job turns into, and what is recorded of them, with a toy model that logs its calls.

use std::cell::RefCell;
use std::path::Path;

use protocol::{FullJob, FullRecording, Job, Logits, Reading, Request, Stream, TextJob};

use crate::jobs::{self, Worker};
use crate::{Chat, Description, Engine, Result, Setup, Step, Text};

const VOCAB: usize = 300;
/// Tokens that make the toy go wrong.
const FAILS: u32 = 200;
const SHORTENS: u32 = 201;

thread_local! {
    static CALLS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

fn log(call: String) {
    CALLS.with_borrow_mut(|calls| calls.push(call));
}

/// The calls since this was last asked.
fn calls() -> String {
    CALLS.take().join(", ")
}

/// Picks the sum of a sequence's tokens. It declares whatever its checkpoint's name mentions.
struct Toy;

fn logits_after(tokens: &[u32]) -> Vec<f32> {
    let sum: u32 = tokens.iter().sum();
    let width = VOCAB - usize::from(tokens.contains(&SHORTENS));
    (0..width as u32).map(|id| -(id.abs_diff(sum) as f32)).collect()
}

fn mentions(setup: &Setup, word: &str) -> bool {
    setup.checkpoint.to_string_lossy().contains(word)
}

impl Engine for Toy {
    type State = Vec<u32>;

    fn load(setup: &Setup) -> Result<Self> {
        log(format!("load {}", setup.precision));
        Ok(Self)
    }

    fn prefill(&mut self, prompt: &[u32]) -> Result<(Vec<u32>, Vec<f32>)> {
        log(format!("prefill {prompt:?}"));
        Ok((prompt.to_vec(), logits_after(prompt)))
    }

    fn decode(&mut self, tokens: &mut Vec<u32>, token: u32, position: usize) -> Result<Vec<f32>> {
        log(format!("decode {token} at {position}"));
        if token == FAILS {
            return Err("out of blocks".into());
        }
        tokens.push(token);
        Ok(logits_after(tokens))
    }

    fn finish(&mut self, tokens: Vec<u32>) -> Result<()> {
        log(format!("finish {tokens:?}"));
        Ok(())
    }

    fn describe(setup: &Setup, description: &mut Description) -> Result<()> {
        description.prompt_logits = mentions(setup, "rows");
        description.batching = mentions(setup, "batching");
        description.prefix_cache = mentions(setup, "prefixes");
        description.context = mentions(setup, "context").then_some(64);
        Ok(())
    }

    fn text(setup: &Setup) -> Result<Option<Box<dyn Text>>> {
        Ok(if mentions(setup, "bytes") { Some(Box::new(Bytes)) } else { None })
    }

    fn prompt_logits(&mut self, prompt: &[u32], positions: &[usize]) -> Result<Vec<Vec<f32>>> {
        log(format!("rows {positions:?}"));
        let known = positions.iter().filter(|&&position| prompt[position] != FAILS);
        Ok(known.map(|&position| logits_after(&prompt[..=position])).collect())
    }

    fn decode_batch(&mut self, steps: &mut [Step<'_, Vec<u32>>]) -> Result<Vec<Vec<f32>>> {
        log(format!("batch of {}", steps.len()));
        let mut rows = Vec::new();
        for step in steps {
            assert_eq!(step.position, step.state.len());
            step.state.push(step.token);
            rows.push(logits_after(step.state));
        }
        Ok(rows)
    }

    fn clear_prefix_cache(&mut self) -> Result<()> {
        log("clear".into());
        Ok(())
    }
}

/// A tokenizer with a stop rule and no chat template.
struct Bytes;

impl Text for Bytes {
    fn tokenize(&self, text: &str) -> Result<Vec<u32>> {
        Ok(text.bytes().map(u32::from).collect())
    }

    fn stops_at(&self, token: u32) -> Result<Option<bool>> {
        Ok(Some(token == 0))
    }
}

fn request(id: &str, prompt: &[u32], max_new: usize) -> Request {
    Request { id: id.into(), prompt_ids: prompt.into(), max_new, ..Request::default() }
}

fn job(checkpoint: &str, requests: Vec<Request>) -> FullJob {
    Job::new(&Path::new("/").join(checkpoint), requests).into()
}

/// The recording as Plumbline would read it, or the message with which the program would end.
fn answer(kept: &mut Option<Worker<Toy>>, full: &FullJob) -> Result<FullRecording, String> {
    let folder = tempfile::tempdir().unwrap();
    full.write(folder.path()).unwrap();
    jobs::answer(kept, folder.path(), folder.path()).map_err(|error| format!("{error:#}"))?;
    let answered = FullRecording::read(folder.path()).unwrap();
    answered.recording.check_answers(&full.job, VOCAB).unwrap();
    Ok(answered)
}

fn answer_once(full: &FullJob) -> FullRecording {
    answer(&mut None, full).unwrap()
}

#[test]
fn abilities_are_those_described_and_need_no_model() {
    let least = answer_once(&job("plain", vec![]));
    let abilities = least.recording.engine.abilities.unwrap();
    assert_eq!(abilities.logits, Logits::Top);
    assert!(abilities.forced_tokens && !abilities.batching && !abilities.stages && !abilities.config_patch);
    let more = least.more_abilities;
    assert!(more.stays_alive && !more.prefix_cache && !more.text && more.context.is_none());

    let most = answer_once(&job("rows-batching-prefixes-bytes-context", vec![]));
    let abilities = most.recording.engine.abilities.unwrap();
    assert!(abilities.logits == Logits::Full && abilities.batching);
    let more = most.more_abilities;
    assert!(more.prefix_cache && more.text && more.context == Some(64));
    assert_eq!(calls(), "");
}

#[test]
fn a_prompt_is_one_call_and_each_later_token_another() {
    let asked = Request { prompt_positions: vec![0], ..request("a", &[1, 2], 3) };
    let answered = answer_once(&job("plain", vec![asked]));
    assert_eq!(calls(), "load f32, prefill [1, 2], decode 3 at 2, decode 6 at 3, finish [1, 2, 3, 6]");

    let sequence = &answered.recording.sequences[0];
    assert_eq!(sequence.token_ids, [3, 6, 12]);
    assert!(sequence.logits().is_none());
    assert_eq!(sequence.top_logits[2][..3], [(12, 0.0), (11, -1.0), (13, -1.0)]);
}

#[test]
fn forced_tokens_are_fed_and_the_picks_still_recorded() {
    let forced = Request { forced_ids: Some(vec![10, 20, 0]), ..request("a", &[1], 3) };
    assert_eq!(answer_once(&job("plain", vec![forced])).recording.sequences[0].token_ids, [1, 11, 31]);
}

#[test]
fn rows_within_a_prompt_do_not_stand_in_for_its_prefill() {
    let asked = Request { prompt_positions: vec![0, 1], ..request("a", &[1, 2, 4], 1) };
    let answered = answer_once(&job("rows-prefixes", vec![asked]));
    assert_eq!(calls(), "load f32, clear, rows [0, 1], clear, prefill [1, 2, 4], finish [1, 2, 4]");

    let rows: Vec<&[f32]> = answered.recording.sequences[0].logits().unwrap().rows().collect();
    assert_eq!(rows, [logits_after(&[1]), logits_after(&[3]), logits_after(&[7])]);
}

#[test]
fn the_model_is_loaded_again_only_for_another_setup() {
    let mut kept = None;
    let mut full = job("plain", vec![request("a", &[1], 1)]);
    for (precision, loads) in [("f32", true), ("f32", false), ("bf16", true)] {
        full.job.precision = precision.into();
        assert_eq!(answer(&mut kept, &full).unwrap().recording.engine.precision, precision);
        assert_eq!(calls().starts_with(&format!("load {precision}")), loads);
    }
}

#[test]
fn prefixes_are_kept_only_within_a_job_that_reuses_them() {
    let mut kept = None;
    let mut full = job("prefixes", vec![request("a", &[1], 1), request("b", &[2], 1)]);
    answer(&mut kept, &full).unwrap();
    assert_eq!(calls(), "load f32, clear, prefill [1], finish [1], clear, prefill [2], finish [2]");

    full.reuse_prefixes = true;
    answer(&mut kept, &full).unwrap();
    assert_eq!(calls(), "clear, prefill [1], finish [1], prefill [2], finish [2]");
}

#[test]
fn a_stream_goes_through_the_batched_step_and_every_sequence_is_finished() {
    let requests = vec![request("a", &[1], 2), request("b", &[2, 3], 4), request("c", &[7], 2)];
    let mut full = job("batching", vec![]);
    full.job.stream = Some(Stream { slots: 2, requests });
    let recording = answer_once(&full).recording;
    assert_eq!(
        calls(),
        "load f32, prefill [1], prefill [2, 3], batch of 2, finish [1, 1], prefill [7], batch of 2, \
         finish [7, 7], batch of 1, finish [2, 3, 5, 10, 20]"
    );
    assert_eq!(recording.sequence("b").unwrap().token_ids, [5, 10, 20, 40]);
    assert_eq!(recording.sequence("c").unwrap().token_ids, [7, 14]);
    assert_eq!(recording.schedule[2], [None, Some("b".into())]);
}

#[test]
fn text_is_answered_only_as_far_as_the_engine_has_it() {
    let mut questions = TextJob::default();
    questions.texts = vec!["ab".into()];
    questions.chats = vec![Chat::new(&[("user", "Hi")])];
    questions.tokens = vec![0, 1];
    let mut full = job("bytes", vec![]);
    full.text = Some(questions);

    let text = answer_once(&full).text;
    assert_eq!(text.texts, [Some(Reading::Ids(vec![97, 98]))]);
    assert_eq!(text.chats, [None]);
    assert_eq!(text.stops, [Some(true), Some(false)]);
    assert_eq!(calls(), "");
}

#[test]
fn an_error_names_the_request_and_the_method() {
    let message = |checkpoint, request| answer(&mut None, &job(checkpoint, vec![request])).unwrap_err();
    assert_eq!(
        message("plain", request("a", &[FAILS], 2)),
        "request `a`: position 1: `decode` failed: out of blocks"
    );
    let short = message("plain", request("a", &[1, SHORTENS - 1], 2));
    assert!(
        short.starts_with("request `a`: `decode` returned 299 logits, and an earlier call 300"),
        "{short}"
    );
    let few = message("rows", Request { prompt_positions: vec![0, 1], ..request("a", &[1, FAILS, 1], 1) });
    assert!(few.starts_with("request `a`: `prompt_logits` returned 1 rows of logits; return 2"), "{few}");
}

#[test]
fn work_that_was_not_declared_is_refused() {
    let refusal = |change: fn(&mut FullJob)| {
        let mut full = job("plain", vec![request("a", &[1], 1)]);
        change(&mut full);
        answer(&mut None, &full).unwrap_err()
    };
    assert!(refusal(|full| full.reuse_prefixes = true).contains("`reuse_prefixes`"));
    assert!(refusal(|full| full.text = Some(TextJob::default())).contains("`text`"));
    assert!(
        refusal(|full| full.job.stream = Some(Stream { slots: 1, requests: vec![] })).contains("`stream`")
    );
    assert!(refusal(|full| full.job.requests[0].stages = Some(Default::default())).contains("`stages`"));
    assert!(
        refusal(|full| full.job.config_patch.extend([("a".into(), 1.into())])).contains("`config_patch`")
    );
}
