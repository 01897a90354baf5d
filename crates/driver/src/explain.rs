//! The search for the first bad stage: a second job, which feeds each stage the oracle's own input.

use std::path::Path;

use plumbline::files::{publish, write_whole};
use plumbline::gates::largest_error;
use plumbline::locate::taps::{Filter, Tap};
use plumbline::locate::{self, StageError};
use plumbline::report::{CaseReport, GateName};
use plumbline::{Report, Result};
use protocol::{Abilities, Job, LOGITS, Request, Stages, Tensors, write_tensors};

use crate::oracle::Oracle;
use crate::{Driver, Run};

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
        let failed = report.has_failed(GateName::TokenExact) || report.has_failed(GateName::Logits);
        let Abilities { stages, forced_tokens, .. } = run.candidate.abilities();
        if !(stages && forced_tokens) {
            let lacks = if stages { "cannot be fed the oracle's tokens" } else { "records no stages" };
            report.diagnosis.push(format!("not compared, since the engine {lacks}"));
            return Ok(());
        }
        let Some((case, request)) = locate::request(&report.cases, run.plan.strict) else { return Ok(()) };
        let (case, everything) = (case.clone(), Filter::default());
        let filter = how.filter.unwrap_or(&everything);
        let job_of = |request: &Request, checkpoint: &Path, stages| {
            let request = Request { stages: Some(stages), ..request.clone() };
            run.plan.jobs(checkpoint, [(&case.case, request)]).remove(0)
        };
        // The oracle runs its head only where logits are asked for, and a stage is needed at every token.
        let whole =
            Request { prompt_positions: (0..request.prompt_ids.len() - 1).collect(), ..request.clone() };
        let job = |checkpoint: &Path, stages| job_of(&whole, checkpoint, stages);
        let folder = run.subject.checkpoint.folder();

        let mut taps = run.candidate.taps(&job(folder, Stages::default()))?;
        taps.retain(|tap| filter.takes(&tap.name));
        let names = |taps: &[Tap]| taps.iter().map(|tap| tap.name.clone()).collect::<Vec<_>>();
        let asked =
            job(run.reference.checkpoint.folder(), Stages { names: names(&taps), replace_from: None });
        let oracle = Oracle { driver: self, subject: run.reference };
        let mut expected = oracle.run(asked, "recording the oracle's stages")?.tensors;
        taps.retain(|tap| {
            expected
                .get(&tap.name)
                .is_some_and(|rows| tap.shape.iter().skip(2).product::<usize>() == rows.width())
        });
        if !filter.takes("lm_head:out") {
            // Without the head's output replaced, the logits are no stage: they carry all that went before.
            expected.remove(LOGITS);
        }

        let scratch = self.cache.scratch()?;
        let file = scratch.path().join("oracle.safetensors");
        write_tensors(&file, &expected)?;
        let fed = job(folder, Stages { names: names(&taps), replace_from: Some(file) });
        let actual =
            run.candidate.run(&fed, "running each stage on the oracle's input")?.sequences.remove(0).tensors;
        let comparison =
            locate::Comparison::new(&names(&taps), &expected, &actual, &whole, run.plan.precision);

        let (first, worst) = (comparison.first_bad(), comparison.worst());
        report.diagnosis.push(comparison.summary(&case.case.name));
        if failed
            && !case.rows.iter().any(|row| row.fails(false))
            && case.divergences.iter().all(|step| step.tie)
        {
            report.diagnosis.push("only ties differ, and only --strict fails those".into());
        } else if failed && first.is_none() && worst.is_some() {
            let watched = job_of(&request, folder, Stages { names: names(&taps), replace_from: None });
            let has_gaps = how.filter.is_some() || !comparison.all_hold();
            report.diagnosis.push(self.why_no_stage(run, &case, &watched, has_gaps)?.into());
        }
        if let Some((folder, stage)) = how.keep.zip(first.or(worst)) {
            keep(run, &fed, stage, &expected, &actual, folder)?;
            report.diagnosis.push(format!(
                "the tensors and the graph of {} are in {}",
                stage.stage,
                folder.display()
            ));
        }
        report.first_divergence = first.filter(|_| failed).cloned();
        report.diagnosis.extend(first.filter(|_| !failed).map(StageError::describe).into_iter().flatten());
        report.diagnosis.extend(comparison.remarks);
        report.stage_errors = comparison.stages;
        Ok(())
    }

    /// Runs the failing case with its stages recorded but not replaced, to see whether it still fails.
    fn why_no_stage(
        &self,
        run: Run,
        case: &CaseReport,
        watched: &Job,
        has_gaps: bool,
    ) -> Result<&'static str> {
        let actual = run.candidate.run(watched, "running the tapped graph on its own")?.sequences.remove(0);
        let plain =
            run.plan.jobs(run.reference.checkpoint.folder(), [(&case.case, case.case.request())]).remove(0);
        let oracle = Oracle { driver: self, subject: run.reference };
        let in_f32 = Job { precision: "f32".into(), narrow_activations: false, ..plain };
        let expected = oracle.run(in_f32, "running the oracle")?;
        let still_fails = expected.logits().zip(actual.logits()).is_none_or(|(expected, actual)| {
            let mut rows = expected.rows().zip(actual.rows()).zip(&case.rows);
            case.rows.is_empty()
                || rows.any(|((expected, actual), row)| largest_error(expected, actual).0 > row.bound)
        });
        Ok(match (still_fails, has_gaps) {
            (false, _) => {
                "the taps make the fault vanish: it depends on how the untapped graph is compiled, so suspect the compiler"
            }
            (true, true) => "the fault is outside the stages that were compared",
            (true, false) => {
                "the fault remains with taps, so it builds up from errors too small to show in any one stage"
            }
        })
    }
}

fn keep(
    run: Run,
    fed: &Job,
    stage: &StageError,
    expected: &Tensors,
    actual: &Tensors,
    folder: &Path,
) -> Result<()> {
    let source = run.candidate.stage_source(fed, &stage.tap)?;
    let inputs =
        source.as_ref().map_or_else(|| Vec::from_iter(stage.after.clone()), |source| source.inputs.clone());
    let output = std::slice::from_ref(&stage.tap);
    for (file, side, names) in
        [("input", expected, &inputs[..]), ("expected", expected, output), ("actual", actual, output)]
    {
        let tensors: Tensors =
            names.iter().filter_map(|name| Some((name.clone(), side.get(name)?.clone()))).collect();
        publish(&folder.join(format!("{file}.safetensors")), |temporary| {
            Ok(write_tensors(temporary, &tensors)?)
        })?;
    }
    source.map_or(Ok(()), |source| write_whole(&folder.join("stage.mlir"), source.text))
}
