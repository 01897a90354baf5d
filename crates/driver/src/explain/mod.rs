//! The search for the first bad stage: a second job, which feeds each stage the oracle's own input.

mod stored;

use std::path::Path;

use plumbline::files::{publish, write_whole};
use plumbline::gates::largest_error;
use plumbline::locate::taps::{Filter, Tap};
use plumbline::locate::{self, StageBounds, StageError};
use plumbline::plan::Case;
use plumbline::report::{GateName, Row};
use plumbline::{Report, Result, Subject};
use protocol::{Abilities, Job, LOGITS, Request, Stages, Tensors, write_tensors};

pub(crate) use self::stored::{Rehearsed, StoredSearch};
use crate::oracle::Oracle;
use crate::{Driver, Run};

const LOOK_AT_CODE: &str =
    "look at the candidate's code for this stage; --keep DIR saves its input and both outputs";
const LOOK_AT_DIFFERENCES: &str =
    "look first at how the checkpoints differ; --keep DIR saves this stage's input and both outputs";

/// The emulated engines, besides the first, that a stage's noise is measured from.
const FURTHER_ENGINES: usize = 2;

/// What to do besides comparing every stage.
#[derive(Clone, Copy, Default)]
pub struct Explain<'a> {
    /// Compare only these stages.
    pub filter: Option<&'a Filter>,
    /// Save the tensors and the graph of the stage that is blamed, or else of the worst, in this folder.
    pub keep: Option<&'a Path>,
}

impl Driver {
    /// Reruns one case of `report`, a failing one if there is any, stage by stage, and adds what that
    /// shows.
    pub fn explain(&self, run: Run, how: Explain, report: &mut Report) -> Result<()> {
        let Abilities { stages, forced_tokens, .. } = run.candidate.abilities();
        if !(stages && forced_tokens) {
            let lacks = if stages { "cannot be given the oracle's tokens" } else { "records no stages" };
            report.diagnosis.push(format!("not compared, since the engine {lacks}; see docs/engines.md"));
            return Ok(());
        }
        let Some((case, request)) = locate::request(&report.cases, run.plan.strict) else { return Ok(()) };
        let case = case.clone();
        let search = Search { driver: self, run, case: &case.case, request };
        let scratch = self.cache.scratch()?;
        let recorded = search.record_both_sides(how.filter.unwrap_or(&Filter::default()), scratch.path())?;
        if let Some(why) = recorded.why_there_is_no_stage() {
            report.diagnosis.push(why);
            return Ok(());
        }
        let comparison = search.compare(&recorded)?;

        let has_failed = report.has_failed(GateName::TokenExact) || report.has_failed(GateName::Logits);
        let first_bad = comparison.first_bad();
        report.diagnosis.push(comparison.summary(&search.case.name));
        if has_failed && !case.fails() {
            if !report.has_failed(GateName::Logits) {
                report.diagnosis.push("only ties differ, and only --strict fails those".into());
            } else if first_bad.is_none() {
                report.diagnosis.push("the fault is too small to stand out in any one stage".into());
            }
        } else if has_failed && first_bad.is_none() && comparison.worst().is_some() {
            let has_gaps = how.filter.is_some() || !comparison.all_hold();
            report.diagnosis.push(search.why_no_stage_is_bad(&recorded.names, &case.rows, has_gaps)?.into());
        }
        if let (Some(folder), Some(stage)) = (how.keep, first_bad.or(comparison.worst())) {
            search.keep(&recorded, stage, folder)?;
            report.diagnosis.push(format!(
                "the input and both outputs of {} are in {}",
                stage.stage,
                folder.display()
            ));
        } else if has_failed && first_bad.is_some() {
            let next_step = if report.hints.is_empty() { LOOK_AT_CODE } else { LOOK_AT_DIFFERENCES };
            report.diagnosis.push(next_step.into());
        }

        report.first_divergence = first_bad.filter(|_| has_failed).cloned();
        if !has_failed && let Some(stage) = first_bad {
            report.diagnosis.extend(stage.describe());
        }
        report.diagnosis.extend(comparison.remarks);
        report.stage_errors = comparison.stages;
        Ok(())
    }
}

/// One case, whose stages are compared.
struct Search<'a> {
    driver: &'a Driver,
    run: Run<'a>,
    case: &'a Case,
    /// It gives the case the oracle's tokens, as far as its first failure.
    request: Request,
}

/// The stages of that case on both sides.
struct Recorded {
    /// Those that the oracle has and the candidate was asked for, in the order computed.
    names: Vec<String>,
    expected: Tensors,
    actual: Tensors,
    /// The job that made `actual`.
    candidate_job: Job,
}

impl Recorded {
    /// Without an inner value, only the logits would be left to blame.
    fn why_there_is_no_stage(&self) -> Option<String> {
        if self.names.iter().any(|name| self.actual.contains_key(name)) {
            return None;
        }
        let example = self.names.iter().find(|name| name.ends_with(":out"))?;
        Some(format!(
            "not compared, since the engine has none of the stages that were asked for, such as {example}; see docs/engines.md"
        ))
    }
}

impl Search<'_> {
    /// The oracle runs its head only where logits are asked for, and a stage is needed at every token.
    fn request_for_every_position(&self) -> Request {
        let prompt_positions = (0..self.request.prompt_ids.len() - 1).collect();
        Request { prompt_positions, ..self.request.clone() }
    }

    fn job(&self, subject: &Subject, request: Request) -> Job {
        self.run.plan.jobs(subject.checkpoint.path(), [(self.case, request)]).remove(0)
    }

    fn job_for_stages(&self, subject: &Subject, stages: Stages) -> Job {
        self.job(subject, Request { stages: Some(stages), ..self.request_for_every_position() })
    }

    fn oracle(&self) -> Oracle<'_> {
        Oracle { driver: self.driver, subject: self.run.reference }
    }

    /// Records the oracle's stages in `scratch`, and then runs each of the candidate's on the oracle's input.
    fn record_both_sides(&self, filter: &Filter, scratch: &Path) -> Result<Recorded> {
        let file = scratch.join("oracle.safetensors");
        let (names, expected) = self.record_oracle(filter, &file)?;
        self.record_candidate(names, expected, &file)
    }

    /// The stages that both sides have, and the oracle's values, which are also written to `file`.
    fn record_oracle(&self, filter: &Filter, file: &Path) -> Result<(Vec<String>, Tensors)> {
        let Run { subject, reference, candidate, .. } = self.run;
        let mut taps = candidate.taps(&self.job_for_stages(subject, Stages::default()))?;
        taps.retain(|tap| filter.takes(&tap.name));

        let oracle_job =
            self.job_for_stages(reference, Stages { names: names_of(&taps), replace_from: None });
        let mut expected = self.oracle().run(oracle_job, "recording the oracle's stages")?.tensors;
        taps.retain(|tap| has_with_same_width(&expected, tap));
        if !filter.takes("lm_head:out") {
            // Unless the head's output is replaced, the logits carry every earlier error, and are not a stage.
            expected.remove(LOGITS);
        }
        write_tensors(file, &expected)?;
        Ok((names_of(&taps), expected))
    }

    fn candidate_job(&self, names: &[String], file: &Path) -> Job {
        let stages = Stages { names: names.to_vec(), replace_from: Some(file.to_owned()) };
        self.job_for_stages(self.run.subject, stages)
    }

    /// `file` holds `expected`.
    fn record_candidate(&self, names: Vec<String>, expected: Tensors, file: &Path) -> Result<Recorded> {
        let candidate_job = self.candidate_job(&names, file);
        let label = "running each stage on the oracle's input";
        let actual = self.run.candidate.run(&candidate_job, label)?.sequences.remove(0).tensors;
        Ok(Recorded { names, expected, actual, candidate_job })
    }

    fn compare(&self, recorded: &Recorded) -> Result<locate::Comparison> {
        Ok(locate::Comparison::within(
            &self.bounds(recorded)?,
            &recorded.names,
            &recorded.expected,
            &recorded.actual,
            &self.request_for_every_position(),
        ))
    }

    /// Unless the candidate is in f32, the oracle rounds as it does, and is given the same inputs. That shows
    /// how far rounding alone moves each stage.
    fn bounds(&self, recorded: &Recorded) -> Result<StageBounds> {
        let numerics = self.run.plan.numerics();
        if numerics.is_f32() {
            return Ok(StageBounds::new(numerics, Tensors::new()));
        }
        // A tap that the candidate did not replace passes its error on, and so must the oracle's.
        let mut names = recorded.names.clone();
        names.retain(|name| shape_of(&recorded.actual, name) == shape_of(&recorded.expected, name));
        let mut job = self.job_for_stages(self.run.reference, Stages { names, replace_from: None });
        job.requests[0].noise_runs = Some(FURTHER_ENGINES);
        let noise = self.oracle().emulate(job, numerics, "measuring each stage's noise")?;
        Ok(StageBounds::new(numerics, noise.tensors))
    }

    /// Explains a failure in which every stage that was compared is within bounds.
    fn why_no_stage_is_bad(&self, names: &[String], rows: &[Row], has_gaps: bool) -> Result<&'static str> {
        Ok(if !self.fails_while_recording(names, rows)? {
            "the fault vanishes when stages are recorded, which changes how the graph is compiled, so suspect the compiler"
        } else if has_gaps {
            "the fault is outside the stages that were compared"
        } else {
            "the fault remains when stages are recorded, so it builds up from errors too small to show in any one stage"
        })
    }

    /// Whether the case still fails when these stages are recorded, but not replaced.
    fn fails_while_recording(&self, names: &[String], rows: &[Row]) -> Result<bool> {
        let stages = Some(Stages { names: names.to_vec(), replace_from: None });
        let candidate_job = self.job(self.run.subject, Request { stages, ..self.request.clone() });
        let mut recording =
            self.run.candidate.run(&candidate_job, "running the case with its stages recorded")?;
        let actual = recording.sequences.remove(0);

        let oracle_job = self.job(self.run.reference, self.case.request());
        let expected = self.oracle().run(oracle_job, "running the oracle")?;

        let (Some(expected), Some(actual)) = (expected.logits(), actual.logits()) else { return Ok(true) };
        for ((expected, actual), row) in expected.rows().zip(actual.rows()).zip(rows) {
            let (error, _) = largest_error(expected, actual);
            if error > row.bound {
                return Ok(true);
            }
        }
        // With no bounds to compare with, there is no sign that the fault has gone.
        Ok(rows.is_empty())
    }

    /// Saves a stage's input and both sides' outputs in `folder`, and its graph if the engine has one.
    fn keep(&self, recorded: &Recorded, stage: &StageError, folder: &Path) -> Result<()> {
        let source = self.run.candidate.stage_source(&recorded.candidate_job, &stage.tap)?;
        let inputs = match &source {
            Some(source) => &source.inputs[..],
            None => stage.after.as_slice(),
        };
        let output = std::slice::from_ref(&stage.tap);
        save(&recorded.expected, inputs, &folder.join("input.safetensors"))?;
        save(&recorded.expected, output, &folder.join("expected.safetensors"))?;
        save(&recorded.actual, output, &folder.join("actual.safetensors"))?;
        if let Some(source) = source {
            write_whole(&folder.join("stage.mlir"), source.text)?;
        }
        Ok(())
    }
}

fn names_of(taps: &[Tap]) -> Vec<String> {
    taps.iter().map(|tap| tap.name.clone()).collect()
}

fn shape_of(tensors: &Tensors, name: &str) -> Option<(usize, usize)> {
    tensors.get(name).map(|rows| (rows.height(), rows.width()))
}

/// A tap's shape is `[batch, token, ...]`, and a recorded tensor has one flat row for each token.
fn has_with_same_width(tensors: &Tensors, tap: &Tap) -> bool {
    let width: usize = tap.shape.iter().skip(2).product();
    tensors.get(&tap.name).is_some_and(|rows| rows.width() == width)
}

/// Writes those of `names` that `tensors` has to a file.
fn save(tensors: &Tensors, names: &[String], file: &Path) -> Result<()> {
    let mut chosen = Tensors::new();
    for name in names {
        if let Some(tensor) = tensors.get(name) {
            chosen.insert(name.clone(), tensor.clone());
        }
    }
    publish(file, |temporary| Ok(write_tensors(temporary, &chosen)?))
}
