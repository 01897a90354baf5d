//! Reaches the outside engine that a validation names, and fits the plan to it.

use std::time::Duration;

use plumbline::plan::Plan;
use plumbline::validation::Engine;
use plumbline::{Precision, Report, Result};

use super::Opened;
use crate::outside::{self, Link, Mlx, Program, PythonFile, Refusal, SharedAdapter, Terms};
use crate::{Candidate, Outside};

/// What a run shares with its link, beyond the engine's answers.
#[derive(Default)]
pub(super) struct Reach {
    pub adapter: SharedAdapter,
    pub refusal: Refusal,
}

impl Opened<'_> {
    /// The way to the engine, unless that is the built-in one.
    fn link(&self, reach: &Reach, report: &mut Report) -> Result<Option<Box<dyn Link>>> {
        let (around, validation) = (&self.around, &self.validation);
        Ok(Some(match &validation.candidate.engine {
            Engine::Iree => return Ok(None),
            Engine::Command(words) => Box::new(Program::new(words.clone())),
            Engine::Python(file) => {
                let python = validation.candidate.engine_python.as_deref();
                Box::new(PythonFile::new(file, python, around.scripts, &self.subject.traits, &reach.adapter)?)
            }
            Engine::Mlx => Box::new(self.mlx(report)?),
            _ => outside::server::link(validation, &self.subject, &self.plan)?,
        }))
    }

    fn mlx(&self, report: &mut Report) -> Result<Mlx> {
        let (around, checkpoint) = (&self.around, &self.subject.checkpoint);
        let mlx = Mlx::new((around.mlx_for)(around.target.backend)?);
        if checkpoint.is_folder() {
            return Ok(mlx);
        }
        let unseen = "reading this file: mlx-lm loads only folders, so it was given the weights in f32";
        report.not_exercised.push(unseen.into());
        mlx.on_dequantized(around.driver, checkpoint)
    }

    /// Asks an outside engine what it can do, and fits the plan to that.
    pub(super) fn connect(
        &self,
        reach: &Reach,
        plan: &mut Plan,
        report: &mut Report,
    ) -> Result<Option<Outside<'_>>> {
        let (candidate, target) = (&self.validation.candidate, self.around.target);
        let Some(link) = self.link(reach, report)? else { return Ok(None) };
        if candidate.engine.is_server() {
            let unseen = "logits within a prompt, and whether concurrent requests really share a batch: a server shows neither";
            report.not_exercised.push(unseen.into());
        }
        let job = plan.empty_job(self.subject.checkpoint.path());
        let time_limit = Duration::from_secs(candidate.time_limit);
        let terms = Terms::new(self.around.driver, target, time_limit, self.subject.traits.vocab);
        let outside = Outside::through(link, Terms { refusal: reach.refusal.clone(), ..terms }, &job)?;
        plan.fit(outside.abilities());
        plan.fit_more(outside.more_abilities());
        outside.fit(plan);
        if outside.more_abilities().takes_only_text {
            plan.fit_to_text(&self.subject.traits, &self.subject.vocabulary, !self.evidence.is_stored)?;
        }

        let declared = outside.declared().precision.parse::<Precision>();
        if let Some(own) = declared.ok().filter(|&own| own != plan.precision) {
            let flag = if self.validation.numerics.is_some() { "--numerics" } else { "--precision" };
            let note = format!(
                "the engine declares {own}, but the bound is that of {flag} {}",
                plan.numerics().flag()
            );
            report.notes.insert("precision".into(), note);
        }
        Ok(Some(outside.with_stages_of(self.reference())))
    }
}
