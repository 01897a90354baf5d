//! `--expect`: the cells that are known to fail.

use std::collections::BTreeSet;
use std::path::Path;

use serde::Serialize;

use super::{Design, Family};
use crate::outcome::{Cell, CellStatus};
use crate::{Error, Outcome, Result};

/// The line that may open a list, to say which form of it this is.
const VERSION: &str = "version 1";
/// A message quotes this many characters of a line.
const QUOTED: usize = 80;

/// Cells, by their full names.
#[derive(Debug, Default, Serialize)]
pub struct Expectations {
    failing: BTreeSet<String>,
    /// Those that passed in an earlier report. A list has none.
    passing: BTreeSet<String>,
}

impl Expectations {
    /// Reads a list, or the failures in a report that `--json` wrote. `families` is all that there are.
    pub fn read(path: &Path, families: &[Family]) -> Result<Self> {
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json")) {
            return Self::of_report(path);
        }
        let known: Vec<_> = families.iter().flat_map(|family| &family.cells).map(Design::full_name).collect();
        let mut listed = BTreeSet::new();
        let text = checkpoint::read_text(path)?.replace("\r\n", "\n");
        for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
            let words: Vec<_> = line.split('#').next().unwrap_or_default().split_whitespace().collect();
            if words.is_empty() || words.join(" ").eq_ignore_ascii_case(VERSION) {
                continue;
            }
            let name = words.join("/");
            let place = format!("{}, line {number}", path.display());
            match known.iter().find(|known| known.eq_ignore_ascii_case(&name)) {
                Some(known) => listed.insert(known.clone()),
                None if words[0] == "version" => {
                    let message = format!("{place}: this Plumbline reads only lists of {VERSION}");
                    return Err(Error::input(message, "use a later Plumbline"));
                }
                None => return Err(unknown(&place, &name, families)),
            };
        }
        Ok(Self { failing: listed, ..Self::default() })
    }

    fn of_report(path: &Path) -> Result<Self> {
        let outcome = Outcome::read(path)?;
        if outcome.cells().is_empty() {
            let message = format!("{}: has no cells", path.display());
            return Err(Error::input(
                message,
                "give a report that `conform --json` wrote, or a list of cells",
            ));
        }
        let cells = || outcome.cells().iter();
        Ok(Self {
            failing: cells().filter(|cell| cell.is_at_fault()).map(Cell::name).collect(),
            passing: cells().filter(|cell| cell.status == CellStatus::Pass).map(Cell::name).collect(),
        })
    }

    /// Says in a cell what is expected of it.
    pub fn mark(&self, cell: &mut Cell) {
        cell.expected_to_fail = self.failing.contains(&cell.name());
        cell.was_supported = self.passing.contains(&cell.name());
    }
}

fn unknown(place: &str, name: &str, families: &[Family]) -> Error {
    let named = name.split('/').next().unwrap_or_default();
    let hint = match families.iter().find(|family| family.name == named) {
        Some(family) => format!("`conform --list --family {}` has that family's cells", family.name),
        None => "write one cell on each line, such as gemma2/attention.window; `conform --list` has them all"
            .into(),
    };
    let quoted: String = name.chars().take(QUOTED).collect();
    Error::input(format!("{place}: there is no cell {quoted:?}"), hint)
}
