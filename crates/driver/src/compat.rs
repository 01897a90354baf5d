//! What survives only for callers of the first release: thin adapters from its types to the judge's loop.

use std::path::{Path, PathBuf};

use plumbline::judge::Evidence;
use plumbline::oracle_file::{self, Answers};
use plumbline::plan::Plan;
use plumbline::{Outcome, Report, Result};

use crate::controls::Planter;
use crate::gathering::Gathering;
use crate::{Driver, Iree, Run};

/// Where the oracle's answers come from.
pub enum Source<'a> {
    /// The oracle, or its cache. They are also written to the file, if one is named.
    Oracle(Option<&'a Path>),
    /// A file that has been read.
    File(Answers),
}

impl Source<'_> {
    /// The evidence that it starts from, and the plan that suits that.
    fn start(&self, plan: &Plan) -> (Evidence, Plan) {
        let mut plan = plan.clone();
        let Self::File(answers) = self else { return (Evidence::live(), plan) };
        let transcript = answers.transcript(&plan);
        plan.fit_stream_to(&transcript);
        (Evidence::stored(transcript), plan)
    }
}

impl Driver {
    /// The slow half of a run, which needs no device: tools are installed, the candidate is compiled,
    /// and the oracle runs. Returns the outcome of each of those two.
    #[deprecated = "use `validate --bundle`"]
    pub fn prepare(&self, run: Run, source: &Source) -> Result<(Result<Answers>, Result<Vec<PathBuf>>)> {
        let mut gathering = Gathering::new(self, run, source.start(run.plan).0);
        let files = gathering.get_ready()?;
        let modules =
            if gathering.evidence.free.is_some() { Err(gathering.errors.remove(0)) } else { Ok(files) };
        let answers =
            gathering.transcript_to_store(run.plan).and_then(|transcript| Answers::of(transcript, run.plan));
        let lacking =
            || plumbline::Error::input("the answers lack a case of the plan", "read them for this plan");
        Ok((gathering.check().and_then(|()| answers.ok_or_else(lacking)), modules))
    }

    /// Adds the numeric gates to `report`, and returns the oracle's answers if it gave any. Whatever
    /// goes wrong on one side, each gate that does not need that side still reports.
    #[deprecated = "use `xtask::Session::run`"]
    pub fn validate(&self, run: Run, source: Source, report: &mut Report) -> Result<Option<Answers>> {
        let (evidence, plan) = source.start(run.plan);
        let mut gathering = Gathering::new(self, Run { plan: &plan, ..run }, evidence);
        gathering.get_ready()?;
        let mut outcome = Outcome::from(report.clone());
        gathering.conclude(None, &mut outcome)?;
        *report = outcome.into_report();
        if let Source::Oracle(Some(file)) = source {
            let stored = gathering
                .transcript_to_store(&plan)
                .map(|all| oracle_file::store(file, run.reference, &plan, all));
            report.errors.extend(gathering.errors.drain(..).chain(stored.and_then(Result::err)));
        }
        Ok(Answers::of(&gathering.evidence.transcript, &plan))
    }

    /// Adds the `controls` gate to the report of a clean run of `iree`. Stages are blamed only if `locate`.
    #[deprecated = "use `xtask::Session::run`, with `Validation::controls`"]
    pub fn controls(
        &self,
        run: Run,
        iree: &Iree,
        answers: &Answers,
        locate: bool,
        report: &mut Report,
    ) -> Result<()> {
        // Locating a fault takes the oracle, so it is at hand for whatever else is needed.
        let source = if locate { Source::Oracle(None) } else { Source::File(answers.clone()) };
        let (evidence, plan) = source.start(run.plan);
        Planter::new(self, Run { plan: &plan, ..run }, iree)?.add_gate(&evidence, report)
    }
}
