//! Whole runs of `validate`, against a process that only generates with transformers.

use driver::PythonEnv;
use plumbline::Result;

use crate::process::{Usage, fastest, watch};
use crate::table::{Line, Target, duration, size};
use crate::workshop::Workshop;

const ROUNDS: usize = 3;

/// A default run on an empty cache, and that cache.
pub struct FirstRun {
    cold: Usage,
    cache: tempfile::TempDir,
}

pub fn cold(workshop: &Workshop) -> Result<Vec<Line>> {
    Ok(vec![line(workshop, "default `validate`, empty cache", &first_run(workshop)?.cold, 2.0)?])
}

pub fn warm(workshop: &Workshop) -> Result<Vec<Line>> {
    let (model, cache) = (workshop.model()?, first_run(workshop)?.cache.path());
    let mut ran_python = false;
    let warm = fastest(ROUNDS, || {
        workshop.validate(Some(&model), "", cache).inspect(|usage| ran_python |= usage.ran_python)
    })?;
    let line = line(workshop, "default `validate`, oracle and modules cached", &warm, 0.7)?;
    Ok(vec![Line { breach: ran_python.then(|| "Python was started".into()), ..line }])
}

pub fn structural(workshop: &Workshop) -> Result<Vec<Line>> {
    let cache = workshop.scratch()?;
    let usage = fastest(ROUNDS, || workshop.validate(None, "--structural-only", cache.path()))?;
    Ok(vec![line(workshop, "`validate --structural-only`, all test configs", &usage, 0.05)?])
}

fn first_run<'w>(workshop: &'w Workshop) -> Result<&'w FirstRun> {
    let run = || {
        // Timing the baseline first leaves Python's libraries and the model in the page cache for both.
        plain_oracle(workshop)?;
        let cache = workshop.scratch()?;
        Ok(FirstRun { cold: workshop.validate(Some(&workshop.model()?), "", cache.path())?, cache })
    };
    workshop.first_run.get_or_init(run).as_ref().map_err(Clone::clone)
}

pub fn plain_oracle(workshop: &Workshop) -> Result<Usage> {
    let run = || watch(&mut workshop.script(PythonEnv::Oracle, "plain_oracle", &workshop.model()?)?);
    workshop.plain_oracle.get_or_init(|| fastest(ROUNDS, run)).clone()
}

fn line(workshop: &Workshop, measure: &str, ours: &Usage, limit: f64) -> Result<Line> {
    let plain = plain_oracle(workshop)?;
    let shown = |usage: &Usage| format!("{}, {}", duration(usage.seconds), size(usage.anonymous));
    Ok(Line {
        measure: measure.into(),
        ours: shown(ours),
        baseline: format!("plain oracle: {}", shown(&plain)),
        ratio: Some((ours.seconds / plain.seconds, Target::AtMost(limit))),
        breach: None,
    })
}
