//! The time of one decode step: alone, in a batch, and in transformers.

use std::time::Instant;

use driver::{Candidate, Iree, PythonEnv};
use plumbline::{Result, Subject};
use protocol::{Job, Request, Stream};

use crate::machine::seconds_to_read;
use crate::table::{Line, Target, duration};
use crate::workshop::{Workshop, printed_seconds};

/// The steps that a long job takes beyond a short one's. With its prompt, it fits the smallest KV cache.
const STEPS: usize = 56;
const PROMPT: [u32; 5] = [504, 3575, 282, 4649, 314];
const SLOTS: usize = 4;
const ROUNDS: usize = 5;

/// The seconds that a step takes, with its logits recorded.
#[derive(Clone, Copy)]
pub struct Steps {
    single: f64,
    batched: f64,
    /// The bytes of weights that a step reads.
    weights: usize,
}

pub fn single(workshop: &Workshop) -> Result<Vec<Line>> {
    let Steps { single, weights, .. } = steps(workshop)?;
    let limit = seconds_to_read(weights);
    let mut script = workshop.script(PythonEnv::Oracle, "decode", &workshop.model()?)?;
    let theirs = printed_seconds(script.arg(STEPS.to_string()))?;
    let (share, bandwidth) = (100.0 * limit / single, weights as f64 / limit / 1e9);
    Ok(vec![Line {
        measure: "decode, one sequence".into(),
        ours: format!(
            "{:.1} tokens/s: {share:.0}% of what {bandwidth:.1} GB/s of memory allows",
            1.0 / single
        ),
        baseline: format!("transformers: {:.1} tokens/s", 1.0 / theirs),
        ratio: Some((theirs / single, Target::AtLeast(3.0))),
        breach: None,
    }])
}

pub fn batched(workshop: &Workshop) -> Result<Vec<Line>> {
    let Steps { single, batched, .. } = steps(workshop)?;
    Ok(vec![Line {
        measure: format!("decode, a batch of {SLOTS}"),
        ours: format!("{} a step", duration(batched)),
        baseline: format!("one sequence: {}", duration(single)),
        ratio: Some((batched / single, Target::AtMost(1.3))),
        breach: None,
    }])
}

fn steps(workshop: &Workshop) -> Result<Steps> {
    workshop.steps.get_or_init(|| time_steps(workshop)).clone()
}

/// Starting the runner and the prefill drop out of the difference between a long job and a short one.
fn time_steps(workshop: &Workshop) -> Result<Steps> {
    let folder = workshop.model()?;
    let subject = Subject::open("the benchmark's model", &folder)?;
    let candidate = Iree::new(workshop.host.driver, &subject, driver::Target::cpu("local-task"));
    let jobs = [2, 2 + STEPS].map(|max_new| {
        let request = |slot| Request {
            id: format!("slot-{slot}"),
            prompt_ids: PROMPT.into(),
            max_new,
            ..Request::default()
        };
        let alone = Job::new(&folder, vec![request(0)]);
        let stream = Some(Stream { slots: SLOTS, requests: (0..SLOTS).map(request).collect() });
        [Job { requests: Vec::new(), stream, ..alone.clone() }, alone]
    });
    let jobs = jobs.as_flattened();
    candidate.prepare(jobs)?;

    let mut least = [f64::INFINITY; 4];
    for _ in 0..ROUNDS {
        for (job, least) in jobs.iter().zip(&mut least) {
            let start = Instant::now();
            candidate.run(job, "timing the candidate")?;
            *least = least.min(start.elapsed().as_secs_f64());
        }
    }
    let [short_batched, short_single, long_batched, long_single] =
        least.map(|seconds| seconds / STEPS as f64);
    let sizes = subject.checkpoint.files().map(|file| Ok(fs_err::metadata(file)?.len() as usize));
    Ok(Steps {
        single: long_single - short_single,
        batched: long_batched - short_batched,
        weights: sizes.sum::<Result<_>>()?,
    })
}
