//! One validation of a suite, and its saved report.

use std::path::{Path, PathBuf};

use plumbline::files::{stamp, write_whole};
use plumbline::outcome::Run;
use plumbline::report::{SCHEMA, Verdict};
use plumbline::{Outcome, Result, Validation};
use serde::{Deserialize, Serialize};

use super::keys::Checked;
use super::layout::REPORTS;
use super::names::Name;
use crate::engine_files::{ends_in, programs, script_hashes};

/// The files of a checkpoint's folder that a result depends on end in one of these.
const MODEL_ENDINGS: [&str; 5] = ["json", "safetensors", "gguf", "model", "jinja"];

#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    /// The name of its report's file.
    pub file: String,
    /// What follows `validate` on a command line.
    pub words: Vec<String>,
    /// The other files that it writes its report to.
    pub outputs: Vec<PathBuf>,
    /// How many GPUs it must be able to see.
    pub gpus: usize,
    /// A hash of what it asks for, which is the same on any machine.
    pub request: String,
    /// A hash that also changes with Plumbline's version, and when the checkpoint or the engine is written to.
    key: String,
}

/// What a suite adds to a validation's report.
#[derive(Serialize, Deserialize)]
struct Receipt {
    name: String,
    /// Which run of the suite made it, and from what.
    ticket: String,
    seconds: f64,
}

impl Entry {
    pub fn new(Checked { words, validation, outputs, gpus, .. }: Checked, name: Name, version: &str) -> Self {
        let request = hash(&(&name.shown, &validation, script_hashes(&validation.candidate.engine)));
        let files = [programs(&validation.candidate), model_files(&validation)].concat();
        let key = hash(&(&request, &words, version, stamp(files)));
        Self { name: name.shown, file: name.file, words, outputs, gpus, request, key }
    }

    /// Its report, in the folder `out`.
    pub fn report_in(&self, out: &Path) -> PathBuf {
        out.join(REPORTS).join(&self.file)
    }

    /// Publishes its report, as a result of the run of the suite that has this id.
    pub fn save(&self, out: &Path, run_id: &str, seconds: f64, outcome: &Outcome) -> Result<()> {
        #[derive(Serialize)]
        struct Saved<'o> {
            schema: u32,
            verdict: Verdict,
            suite: Receipt,
            #[serde(flatten)]
            outcome: &'o Outcome,
        }
        let suite = Receipt { name: self.name.clone(), ticket: self.ticket(run_id), seconds };
        let saved = Saved { schema: SCHEMA, verdict: outcome.verdict(), suite, outcome };
        write_whole(
            &self.report_in(out),
            serde_json::to_string_pretty(&saved).expect("it is plain data") + "\n",
        )
    }

    /// Its result, if that run saved a whole one for the entry as it is now.
    pub fn saved(&self, out: &Path, run_id: &str) -> Option<Run> {
        let file = self.report_in(out);
        let text = std::fs::read(&file).ok()?;
        let receipt = receipt_in(&text).filter(|receipt| receipt.ticket == self.ticket(run_id))?;
        Some(self.summed_up(receipt.seconds, serde_json::from_slice(&text).ok()?))
    }

    pub fn summed_up(&self, seconds: f64, outcome: Outcome) -> Run {
        Run::summing_up(&self.name, seconds, outcome, &format!("{REPORTS}/{}", self.file))
    }

    fn ticket(&self, run_id: &str) -> String {
        hash(&(run_id, &self.key))
    }
}

/// Whether a suite wrote this file.
pub fn is_a_saved_report(file: &Path) -> bool {
    file.is_file() && std::fs::read(file).is_ok_and(|text| receipt_in(&text).is_some())
}

fn receipt_in(report: &[u8]) -> Option<Receipt> {
    #[derive(Deserialize)]
    struct Saved {
        suite: Receipt,
    }
    Some(serde_json::from_slice::<Saved>(report).ok()?.suite)
}

/// The local files of the checkpoints that a validation names.
fn model_files(validation: &Validation) -> Vec<PathBuf> {
    let served = validation.candidate.engine_model.as_ref().map(PathBuf::from);
    let mut files = Vec::new();
    for path in
        [&validation.checkpoint, &validation.synthetic, &validation.reference, &served].into_iter().flatten()
    {
        let beside = if ends_in(path, &["safetensors"]) { checkpoint::folder_of(path).ok() } else { None };
        match std::fs::read_dir(beside.as_deref().unwrap_or(path)) {
            Ok(inside) => files.extend(inside.flatten().map(|entry| entry.path())),
            Err(_) => files.push(path.clone()),
        }
    }
    files.retain(|file| ends_in(file, &MODEL_ENDINGS));
    files.sort();
    files
}

fn hash(value: &impl Serialize) -> String {
    blake3::hash(&serde_json::to_vec(value).expect("it is plain data")).to_hex()[..32].to_owned()
}
