//! From a [`Validation`] to its outcome: the checkpoints are opened, a plan is made, and the judge's needs are met.

mod bundling;
mod cell;
mod connection;
mod diagnosis;
mod head_start;
mod open;
pub mod structural;

use std::path::Path;

use plumbline::gates::ONLY_OUR_GRAPHS;
use plumbline::judge::Evidence;
use plumbline::locate::taps::Filter;
use plumbline::oracle_file::{self, Stored};
use plumbline::outcome::Check;
use plumbline::plan::Plan;
use plumbline::report::{Gate, GateName, Status, Verdict};
use plumbline::validation::Engine;
use plumbline::{Error, Outcome, Precision, Report, Result, Subject, Validation};

pub(crate) use self::cell::Trial;
use self::connection::Reach;
use self::head_start::HeadStart;
use crate::controls::Planter;
use crate::gathering::{Gathering, tokenized};
use crate::{Backend, Candidate, Driver, Iree, PythonEnv, Run, Target, capacity, controls, iree};

/// What a validation needs of the program that runs it.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    /// The tools and the cache.
    pub driver: &'a Driver,
    /// The folder of the fixtures.
    pub assets: &'a Path,
    /// The folder of the Python source.
    pub scripts: &'a Path,
    /// How the user starts the program, for the `reproduce` line.
    pub program: &'a str,
    /// Where the candidate runs.
    pub target: &'a Target,
    /// Finds the environment that has a build of MLX for a kind of device.
    pub mlx_for: fn(Backend) -> Result<PythonEnv>,
}

/// A validation whose input has been found usable. No tool has been started for it, unless it is synthetic.
pub struct Opened<'a> {
    around: Surroundings<'a>,
    validation: Validation,
    subject: Subject,
    /// The checkpoint that the oracle runs, if it is another.
    reference: Option<Subject>,
    stage_filter: Option<Filter>,
    plan: Plan,
    /// The answers of an oracle file, or none yet.
    evidence: Evidence,
    /// The installs that began while the checkpoints were opened. They end when this is dropped.
    _head_start: HeadStart<'a>,
}

impl<'a> Opened<'a> {
    /// Opens the checkpoints and makes the plan. `report` is told what is being validated.
    pub fn new(around: Surroundings<'a>, validation: &'a Validation, report: &mut Report) -> Result<Self> {
        let mut head_start = HeadStart::new(&around, validation);
        let subject = open::subject(&around, validation, &mut head_start)?;
        report.checkpoint = Some(subject.info.clone());
        let settled = validation.following_format(&subject.checkpoint, report);
        let validation = &settled;
        let other = open::reference(around.driver, validation, &subject, &mut head_start, report)?;
        let reference = other.as_ref().unwrap_or(&subject);
        let stage_filter = diagnosis::stage_filter(validation, &subject)?;

        let (mut plan, evidence) = match validation.oracle.as_deref().filter(|file| file.exists()) {
            Some(file) => {
                let Stored { mut plan, transcript } =
                    oracle_file::load_for(file, validation, &subject, reference)?;
                plan.fit_stream_to(&transcript);
                (plan, Evidence::stored(transcript))
            }
            None => (validation.plan_for(&subject, reference)?, Evidence::live()),
        };
        let traits = subject.traits.against(&reference.traits);
        plan.add_checks(
            validation,
            &traits,
            &subject.vocabulary,
            &tokenized(&subject, reference).vocabulary,
        )?;
        if evidence.is_stored {
            plan.fit_checks_to(&evidence.transcript);
        }
        if validation.candidate.engine == Engine::Iree {
            plan.fit_more(iree::more_abilities());
        }
        if !validation.cases.is_empty() {
            plan.narrow(&validation.cases)?;
        }
        if validation.oracle.is_some() && !evidence.is_stored {
            oracle_file::check_storable(&plan)?;
        }
        capacity::check_candidate(&subject, &plan)?;
        if evidence.can_ask_oracle {
            capacity::check_oracle(reference, &plan)?;
        }
        capacity::fit_checks(&subject, evidence.can_ask_oracle.then_some(reference), &mut plan);
        if !plan.cases.is_empty() && !report.required.contains(&GateName::TokenExact) {
            report.required.push(GateName::TokenExact);
        }
        Ok(Self {
            around,
            validation: settled,
            subject,
            reference: other,
            stage_filter,
            plan,
            evidence,
            _head_start: head_start,
        })
    }

    /// Runs every gate. Whatever stops one of them is in the outcome's errors, or is returned.
    pub fn run(&self, outcome: &mut Outcome) -> Result<()> {
        let (driver, validation) = (self.around.driver, &self.validation);
        let mut plan = self.plan.clone();
        let outside = self.connect(&Reach::default(), &mut plan, outcome.report_mut())?;
        self.begin(&plan, outcome.report_mut());

        let iree = Iree::new(driver, &self.subject, self.around.target.clone());
        let candidate: &dyn Candidate = match &outside {
            Some(outside) => outside,
            None => &iree,
        };
        let run = Run { subject: &self.subject, reference: self.reference(), plan: &plan, candidate };
        let mut gathering = Gathering::new(driver, run, self.evidence.clone());
        gathering.get_ready()?;
        gathering.conclude(validation.numerics_from(), outcome)?;
        if let Some(file) = self.file_to_write() {
            let written = self.write_answers(&mut gathering, &[file]);
            outcome.report_mut().errors.extend(written.err());
        }
        if outcome.coverage().is_none() {
            // Nothing was compared with the oracle, so the goldens alone must not make a pass.
            let required = &mut outcome.report_mut().required;
            if !required.contains(&GateName::TokenExact) {
                required.push(GateName::TokenExact);
            }
            // A wrong tokenizer is a failure of its own, and may be why nothing else could run.
            gathering.name_cause(outcome);
            return Ok(());
        }

        self.require_named_checks(outcome);
        diagnosis::explain(self, run, &gathering.evidence, outcome);
        gathering.name_cause(outcome);
        match &outside {
            _ if !validation.controls => {}
            Some(_) => controls::add_gate_from_power(outcome),
            None => Planter::new(driver, run, &iree)?.add_gate(&gathering.evidence, outcome.report_mut())?,
        }
        Ok(())
    }

    /// A run must not pass on the case beside a check that the user asked for by name.
    fn require_named_checks(&self, outcome: &mut Outcome) {
        let is_unmet =
            |check: &&Check| check.status == Status::Skip && self.validation.cases.contains(&check.id);
        let unmet = |check: &Check| {
            let message = format!("--case names {}, which was skipped: {}", check.id, check.summary);
            Error::unavailable(message, "docs/checks.md says what each check needs")
        };
        if outcome.verdict() == Verdict::Pass {
            let errors: Vec<_> = outcome.checks().iter().filter(is_unmet).map(unmet).collect();
            outcome.report_mut().errors.extend(errors);
        }
    }

    fn reference(&self) -> &Subject {
        self.reference.as_ref().unwrap_or(&self.subject)
    }

    /// The oracle file, if it does not exist yet.
    fn file_to_write(&self) -> Option<&Path> {
        self.validation.oracle.as_deref().filter(|_| !self.evidence.is_stored)
    }

    /// Stores the answers to the whole plan, even those that this engine could not be held to: the next may.
    /// Writes nothing if the oracle has died: that has been reported, and a part of its answers is of no use.
    fn write_answers(&self, gathering: &mut Gathering, files: &[&Path]) -> Result<()> {
        if let Some(transcript) = gathering.transcript_to_store(&self.plan) {
            for file in files {
                oracle_file::store(file, self.reference(), &self.plan, transcript)?;
            }
        }
        gathering.check()
    }

    /// Says what the plan leaves out, and runs `structural`.
    fn begin(&self, plan: &Plan, report: &mut Report) {
        report.not_exercised.splice(..0, plan.not_exercised.clone());
        let skip = |why: &str| Gate::skip(GateName::Structural, why);
        report.gates.push(if plan.is_outside {
            skip(ONLY_OUR_GRAPHS)
        } else if self.validation.skip_structural {
            skip("--skip-structural was given")
        } else if plan.precision != Precision::F32 {
            skip(&format!("the snapshots are of f32 graphs, and the precision is {}", plan.precision))
        } else {
            structural::gate(self.around.driver, self.around.assets)
                .unwrap_or_else(|error| Gate::error(GateName::Structural, error.message))
        });
    }
}
