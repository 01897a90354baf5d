//! From a [`Comparison`] to its outcome: both checkpoints are opened, and each check has the oracle measure.

mod open;
mod settings;

use std::path::PathBuf;

use plumbline::compare::text::Text;
use plumbline::compare::{COST, Pair, Part, SETTINGS, TENSORS, tensors};
use plumbline::report::{Gate, GateName, Verdict};
use plumbline::{Comparison, Error, Outcome, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Driver, PythonEnv, capacity};

/// What each check works with.
struct Work<'a> {
    driver: &'a Driver,
    comparison: &'a Comparison,
    pair: Pair<'a>,
    order: Order,
}

/// The `order.json` of a task.
#[derive(Clone, Serialize)]
struct Order {
    converted: PathBuf,
    source: PathBuf,
    windows: Vec<Vec<u32>>,
}

impl Driver {
    /// Runs every check. What stops one of them is in the outcome's errors, and what stops all is returned.
    /// `program` is how the user starts the program, for the `reproduce` line.
    #[doc(hidden)]
    pub fn compare(&self, comparison: &Comparison, program: &str, outcome: &mut Outcome) -> Result<()> {
        comparison.check()?;
        let text = Text::of(comparison)?;
        let (converted, source) = open::both(self, comparison)?;
        let pair = Pair { converted: &converted, source: &source };
        let windows = text.windows(comparison, pair)?;
        outcome.begin_comparison(pair, &windows);
        capacity::check_window(&source, &windows.ids[0])?;
        capacity::check_window(&converted, &windows.ids[0])?;

        let converted_folder = self.oracle_folder(&converted.checkpoint)?;
        let source_folder = self.oracle_folder(&source.checkpoint)?;
        let order = Order {
            converted: converted_folder.path().to_owned(),
            source: source_folder.path().to_owned(),
            windows: windows.ids,
        };
        let work = Work { driver: self, comparison, pair, order };
        let part = settings::part(&work, &mut outcome.report_mut().errors);
        add(outcome, SETTINGS, part);
        let measured = work.ask("compare.tensors", "comparing the tensors", &work.order);
        add(outcome, TENSORS, measured.map(|measured| tensors::part(&measured)));
        match work.ask("compare.cost", "measuring the cost", &work.order) {
            Ok(measured) => outcome.add_cost(measured, work.comparison.max_kl),
            Err(error) => add(outcome, COST, Err(error)),
        }

        if outcome.verdict() == Verdict::Fail {
            outcome.report_mut().reproduce = Some(comparison.command(program));
        }
        // A verdict on files that changed meanwhile is of neither their old state nor their new.
        converted.checkpoint.check_unchanged()?;
        Ok(source.checkpoint.check_unchanged()?)
    }
}

/// A check that could not run is an error of its own gate, and stops no other.
fn add(outcome: &mut Outcome, gate: GateName, part: Result<Part>) {
    match part {
        Ok(part) => outcome.add_part(part),
        Err(error) => {
            outcome.add_part(Gate::error(gate, &error.message).into());
            outcome.report_mut().errors.push(error);
        }
    }
}

impl Work<'_> {
    /// The `answer.json` that the oracle's `task` gives to `order`. The user is told that it is `label`.
    fn ask<Answer: DeserializeOwned>(
        &self,
        task: &str,
        label: &str,
        order: &impl Serialize,
    ) -> Result<Answer> {
        let (job, out) = (self.driver.cache.scratch()?, self.driver.cache.scratch()?);
        let order = serde_json::to_vec(order).map_err(std::io::Error::other)?;
        fs_err::write(job.path().join("order.json"), order)?;
        self.driver.python(PythonEnv::Oracle, task, label, job.path(), out.path())?;
        serde_json::from_slice(&fs_err::read(out.path().join("answer.json"))?).map_err(|error| {
            let message = format!("{label} gave an answer that cannot be read: {error}");
            Error::unavailable(message, "run `doctor` to check the Python environment")
        })
    }
}
