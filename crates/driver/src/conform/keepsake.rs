//! The folder that a failing cell leaves, to attach to a bug report.

use std::path::Path;

use plumbline::conform::Conformance;
use plumbline::files::write_whole;
use plumbline::outcome::Cell;
use plumbline::{Error, Outcome, Result, render};
use protocol::{LOGITS, Matrix, Tensors, write_tensors};
use serde_json::json;

use super::checkpoint::{CHECKPOINT, Made, copy_into};

/// That of `prompt.json`, which stands for the folder's.
const VERSION: u32 = 1;
const EXPECTED: &str = "expected.safetensors";

/// Whether a failing cell has left this folder.
pub fn is_a_cells_folder(folder: &Path) -> bool {
    folder.join(CHECKPOINT).is_dir() && folder.join(EXPECTED).is_file()
}

pub(super) struct Keepsake<'m> {
    pub made: &'m Made,
    pub outcome: Outcome,
    /// The oracle's logits along the prompt, if the run got so far.
    pub expected: Option<Matrix>,
}

impl Keepsake<'_> {
    /// Writes the folder, and tells the cell where it is. A file that the user has added to it stays.
    pub fn write(mut self, conformance: &Conformance, program: &str, cell: &mut Cell) -> Result<()> {
        let folder = conformance.out.join(cell.name().replace('/', "-"));
        let validation = self.made.validation(conformance, &folder);
        let command = validation.command(program);
        let kept = cell.clone().kept_in(&folder, command.clone());

        let report = self.outcome.report_mut();
        report.command = command;
        if let (Some(info), Some(path)) = (&mut report.checkpoint, validation.checkpoint) {
            info.name = path.display().to_string();
            info.path = path;
        }
        let files = self.made.folder();
        if let (Some(case), Some(logits)) = (report.cases.first(), self.expected) {
            let prompt = json!({"version": VERSION, "prompt_ids": case.case.prompt_ids, "token_ids": case.ref_token_ids});
            write_whole(&files.join("prompt.json"), format!("{prompt}\n"))?;
            write_tensors(&files.join(EXPECTED), &Tensors::from([(LOGITS.into(), logits)]))?;
        }
        write_whole(&files.join("report.json"), self.outcome.to_json())?;
        let within = self.made.validation(conformance, Path::new("."));
        write_whole(
            &files.join("README.md"),
            render::bug_report(&kept, &self.outcome, &within.command("plumbline")),
        )?;

        copy_into(files, &folder).map_err(|error| {
            Error::input(format!("cannot keep a failing cell: {error}"), "name a writable folder with --out")
        })?;
        *cell = kept;
        Ok(())
    }
}
