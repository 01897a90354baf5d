//! Runs the cells of the conformance suite through one engine.

mod checkpoint;
mod keepsake;

use plumbline::conform::{Conformance, Design, Ending, Expectations, Family};
use plumbline::outcome::Cell;
use plumbline::report::Verdict;
use plumbline::{Error, ErrorKind, Outcome, Report, Result};

use self::checkpoint::{Made, Unmade};
pub use self::keepsake::is_a_cells_folder;
use crate::outside::SharedAdapter;
use crate::validation::{Opened, Surroundings, Trial};

/// A run of the suite, and its cells so far.
pub struct Conformer<'a> {
    around: Surroundings<'a>,
    conformance: &'a Conformance,
    expectations: &'a Expectations,
    adapter: SharedAdapter,
    /// Who was compared with whom.
    header: Report,
    cells: Vec<Cell>,
}

impl<'a> Conformer<'a> {
    pub fn new(
        around: Surroundings<'a>,
        conformance: &'a Conformance,
        expectations: &'a Expectations,
    ) -> Self {
        let (adapter, header, cells) = Default::default();
        Self { around, conformance, expectations, adapter, header, cells }
    }

    /// Adds a family's cells, and returns them. An error is one that would stop every other cell too.
    pub fn run(&mut self, family: &Family) -> Result<&[Cell]> {
        let first = self.cells.len();
        let step = self.around.driver.progress.start_quietly(&format!("checking {}", family.name));
        for (done, design) in (0..).zip(&family.cells) {
            step.advance(done, family.cells.len() as u64);
            let mut cell = match design.blocked(&self.cells[first..]) {
                Some(cell) => cell,
                None => self.run_cell(design)?,
            };
            self.expectations.mark(&mut cell);
            self.cells.push(cell);
        }
        Ok(&self.cells[first..])
    }

    /// That of the cells so far.
    pub fn outcome(&self) -> Outcome {
        let numerics = self.conformance.numerics();
        let mut header = Report { precision: numerics.precision(), ..self.header.clone() };
        header.notes.insert("engine".into(), self.conformance.candidate.engine.to_string());
        header.notes.insert("numerics".into(), numerics.flag());
        if self.cells.iter().any(|cell| cell.folder.is_some()) {
            let folders = format!("each failing cell has a folder in {}", self.conformance.out.display());
            header.notes.insert("failures".into(), folders);
        }
        Outcome::of_cells(self.cells.clone(), header)
    }

    fn run_cell(&mut self, design: &Design) -> Result<Cell> {
        let made = match Made::new(self.around.driver, self.conformance, design) {
            Ok(made) => made,
            Err(Unmade::Refused(refusal)) => return Ok(design.ruled(&Ending::Refused(refusal))),
            Err(Unmade::NotConverted(error)) => return Ok(design.ruled(&stopped_by(error))),
            Err(Unmade::Failed(error)) => return Err(error),
        };
        let mut validation = made.validation(self.conformance, made.folder());
        validation.proofs = design.proofs.clone();

        let mut outcome = Outcome::default();
        let opened = Opened::new(self.around, &validation, outcome.report_mut())?;
        let Trial { ending, expected, needed_new_process } = opened.run_as_cell(&self.adapter, outcome)?;
        let mut cell = design.ruled(&ending);
        cell.needed_new_process = needed_new_process;
        // The scratch folder is soon gone, and would make equal reports differ.
        cell.summary = cell.summary.replace(&format!("{}/", made.folder().display()), "");
        let Ending::Judged(outcome) = ending else { return Ok(cell) };

        let report = outcome.report();
        if let Some(error) = report.errors.iter().find(|error| error.kind == ErrorKind::Busy) {
            return Err(error.clone());
        }
        if self.header.candidate.is_none() {
            self.header.candidate = report.candidate.clone();
            self.header.reference = report.reference.clone();
        }
        if outcome.verdict() == Verdict::Fail {
            let keepsake = keepsake::Keepsake { made: &made, outcome: *outcome, expected };
            let kept = keepsake.write(self.conformance, self.around.program, &mut cell);
            // The failure stands, and the first message says why every folder is missing.
            self.header.errors.extend(kept.err().filter(|_| self.header.errors.is_empty()));
        }
        Ok(cell)
    }
}

fn stopped_by(error: Error) -> Ending {
    Ending::Judged(Box::new(Report { errors: vec![error], ..Report::default() }.into()))
}
