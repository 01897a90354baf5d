//! Times one decode step of the built-in engine, with its logits recorded.

use std::path::Path;
use std::time::Instant;

use driver::{Candidate, Iree, Target};
use plumbline::{Result, Subject};
use protocol::{Job, Request, Stream};

use crate::workshop::Workshop;

/// The steps that a long job takes beyond a short one's. With its prompt, it fits the smallest KV cache.
pub const STEPS: usize = 56;
const SHORT: usize = 2;
const PROMPT: [u32; 5] = [504, 3575, 282, 4649, 314];
const ROUNDS: usize = 5;

/// A checkpoint, and how many sequences take each step together.
#[derive(Clone, Copy)]
pub struct Decoding<'a> {
    pub checkpoint: &'a Path,
    pub sequences: usize,
}

/// The seconds that a step takes in each of two ways. They are timed by turns, so that a busy spell
/// slows both.
pub fn compare(workshop: &Workshop, ways: [Decoding; 2]) -> Result<[f64; 2]> {
    let mut timers = [Timer::new(ways[0])?, Timer::new(ways[1])?];
    for _ in 0..ROUNDS {
        for timer in &mut timers {
            timer.run_round(workshop)?;
        }
    }
    Ok(timers.map(|timer| timer.seconds_per_step()))
}

/// The seconds that a step of one sequence takes.
pub fn single(workshop: &Workshop, checkpoint: &Path) -> Result<f64> {
    let mut timer = Timer::new(Decoding { checkpoint, sequences: 1 })?;
    for _ in 0..ROUNDS {
        timer.run_round(workshop)?;
    }
    Ok(timer.seconds_per_step())
}

/// Starting the runner and the prefill drop out of the difference between a long job and a short one.
struct Timer {
    subject: Subject,
    short: Timed,
    long: Timed,
}

struct Timed {
    job: Job,
    fastest: f64,
}

impl Timer {
    fn new(decoding: Decoding) -> Result<Self> {
        let timed = |max_new| Timed { job: job(decoding, max_new), fastest: f64::INFINITY };
        let subject = Subject::open("the benchmark's model", decoding.checkpoint)?;
        Ok(Self { subject, short: timed(SHORT), long: timed(SHORT + STEPS) })
    }

    /// The first round also compiles, and so is never the fastest.
    fn run_round(&mut self, workshop: &Workshop) -> Result<()> {
        let candidate = Iree::new(workshop.host.driver, &self.subject, Target::cpu("local-task"));
        for timed in [&mut self.short, &mut self.long] {
            let start = Instant::now();
            candidate.run(&timed.job, "timing the candidate")?;
            timed.fastest = timed.fastest.min(start.elapsed().as_secs_f64());
        }
        Ok(())
    }

    fn seconds_per_step(&self) -> f64 {
        (self.long.fastest - self.short.fastest) / STEPS as f64
    }
}

fn job(Decoding { checkpoint, sequences }: Decoding, max_new: usize) -> Job {
    let request = |slot| Request {
        id: format!("slot-{slot}"),
        prompt_ids: PROMPT.into(),
        max_new,
        ..Request::default()
    };
    let requests = (0..sequences).map(request).collect();
    if sequences == 1 {
        return Job::new(checkpoint, requests);
    }
    Job { stream: Some(Stream { slots: sequences, requests }), ..Job::new(checkpoint, Vec::new()) }
}
