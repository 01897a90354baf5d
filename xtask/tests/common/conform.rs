//! Running `conform` in a folder of its own.

use std::path::PathBuf;

use driver::PythonEnv;
use plumbline::Outcome;
use plumbline::outcome::{Cell, CellStatus};
use tempfile::TempDir;

use super::tools::SESSION;
use super::{Plumbline, plumbline};

pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// One that has `source` as `engine.py`.
    pub fn with_engine(source: &str) -> Self {
        let desk = Self::new();
        std::fs::write(desk.path("engine.py"), source).unwrap();
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The program, started here.
    pub fn plumbline(&self, words: &str) -> Plumbline {
        let mut command = plumbline(words);
        command.0.current_dir(self.0.path());
        command
    }

    pub fn conform(&self, words: &str) -> Plumbline {
        self.plumbline(&format!("conform --json report.json {words}"))
    }

    /// The same for its `engine.py`.
    pub fn conform_python(&self, words: &str) -> Plumbline {
        self.conform(&format!("{words} --engine py:engine.py --engine-python")).arg(python())
    }

    /// The cells of the last run.
    pub fn cells(&self) -> Vec<Cell> {
        Outcome::read(&self.path("report.json")).unwrap().cells().to_vec()
    }

    /// The names of those that have this status for a reason of their own.
    pub fn named(&self, status: CellStatus) -> Vec<String> {
        let is_wanted = |cell: &&Cell| cell.status == status && cell.blocked_by.is_none();
        self.cells().iter().filter(is_wanted).map(Cell::name).collect()
    }
}

/// One that has NumPy, torch and transformers.
pub fn python() -> PathBuf {
    SESSION.interpreter(PythonEnv::Oracle).unwrap()
}
