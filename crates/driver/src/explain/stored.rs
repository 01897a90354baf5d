//! The search in a bundle, which has no oracle or compiler. Its tokens were chosen when the bundle was made.

use std::path::{Path, PathBuf};

use plumbline::locate::taps::Filter;
use plumbline::plan::Case;
use plumbline::{Report, Result};
use protocol::{Request, read_tensors};
use serde::{Deserialize, Serialize};

use super::Search;
use crate::{Driver, Run};

/// The case whose prompt is nearest to this length is taken. Every stage of every token is stored.
const PROMPT: usize = 16;
/// One of the prefill graph, and then some of the decode graph.
const STEPS: usize = 3;

/// The tokens and the stages that the oracle's values were stored for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rehearsed {
    case: Case,
    request: Request,
    names: Vec<String>,
}

/// Those, and the file that has the values. The run must be in f32, whose bounds need no oracle.
pub(crate) struct StoredSearch {
    pub rehearsed: Rehearsed,
    pub file: PathBuf,
}

impl StoredSearch {
    /// Writes the oracle's stages to `file`.
    pub fn store(driver: &Driver, run: Run, file: &Path) -> Result<Self> {
        let nearest = run.plan.cases.iter().min_by_key(|case| case.prompt_ids.len().abs_diff(PROMPT));
        let case = nearest.expect("a bundle has a case").clone();
        // A stage is compared on its own input, so any tokens will do.
        let tokens: Vec<u32> = case.prompt_ids.iter().copied().cycle().take(STEPS).collect();
        let request = Request { max_new: STEPS, ..case.forced(&tokens) };

        let search = Search { driver, run, case: &case, request: request.clone() };
        let (names, _) = search.record_oracle(&Filter::default(), file)?;
        Ok(Self { rehearsed: Rehearsed { case, request, names }, file: file.to_owned() })
    }

    /// Compiles the graphs that show the candidate's stages. Returns the modules.
    pub fn prepare(&self, driver: &Driver, run: Run) -> Result<Vec<PathBuf>> {
        run.candidate.prepare(&[self.search(driver, run).candidate_job(&self.rehearsed.names, &self.file)])
    }

    /// Adds what the stages show to the report of a run that has failed.
    pub fn explain(&self, driver: &Driver, run: Run, report: &mut Report) -> Result<()> {
        let search = self.search(driver, run);
        let names = self.rehearsed.names.clone();
        let recorded = search.record_candidate(names, read_tensors(&self.file)?, &self.file)?;
        let comparison = search.compare(&recorded)?;

        report.diagnosis.push(comparison.summary(&self.rehearsed.case.name));
        report.first_divergence = comparison.first_bad().cloned();
        if report.first_divergence.is_none() {
            let why =
                "the fault needs other tokens or a batch, or recording the stages changes how it is compiled";
            report.diagnosis.push(why.into());
        }
        report.diagnosis.extend(comparison.remarks);
        report.stage_errors = comparison.stages;
        Ok(())
    }

    fn search<'a>(&'a self, driver: &'a Driver, run: Run<'a>) -> Search<'a> {
        Search { driver, run, case: &self.rehearsed.case, request: self.rehearsed.request.clone() }
    }
}
