//! Makes a cell's checkpoint, and converts it for an engine that needs that.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use plumbline::conform::{CONVERTED, Conformance, Design, MODEL};
use plumbline::validation::Engine;
use plumbline::{Error, Numerics, Precision, Validation};
use serde_json::json;
use tempfile::TempDir;

use crate::cache::CHECKSUMS;
use crate::child::Process;
use crate::{Driver, PythonEnv};

pub(super) const CHECKPOINT: &str = "checkpoint";
const GGUF: &str = "model.gguf";
/// What a converter writes for a server that need not be llama.cpp.
const OTHER_CONVERSION: &str = "converted";

/// A scratch folder with the checkpoint, and any conversion of it.
pub(super) struct Made {
    scratch: TempDir,
    conversion: Option<&'static str>,
}

/// Why there is none.
pub(super) enum Unmade {
    /// The converter, or its format, cannot take this checkpoint.
    Refused(Error),
    /// The user's converter died, or wrote nothing.
    NotConverted(Error),
    /// No other cell would fare better.
    Failed(Error),
}

impl<E: Into<Error>> From<E> for Unmade {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

impl Made {
    pub fn new(driver: &Driver, conformance: &Conformance, design: &Design) -> Result<Self, Unmade> {
        let numerics = conformance.numerics();
        let order = json!({
            "config": design.config_of_weights(numerics),
            "recipe": design.recipe,
            "in_blocks": numerics.is_ggml(),
        });
        let label = format!("writing the weights of {}", design.full_name());
        let weights = driver.make(PythonEnv::Oracle, "conformance", &label, &order, None)?;

        let mut made = Self { scratch: driver.cache.scratch()?, conversion: None };
        let checkpoint = made.folder().join(CHECKPOINT);
        copy_into(&weights, &checkpoint)?;
        fs_err::remove_file(checkpoint.join(CHECKSUMS))?;
        fs_err::write(checkpoint.join("config.json"), format!("{:#}\n", json!(design.config(numerics))))?;

        let is_llama_cpp = conformance.candidate.engine == Engine::LlamaCpp;
        if let Some(words) = &conformance.converter {
            let name = if is_llama_cpp { GGUF } else { OTHER_CONVERSION };
            made.convert(driver, words, name, Duration::from_secs(conformance.candidate.time_limit))?;
            made.conversion = Some(name);
        } else if is_llama_cpp {
            made.write_gguf(driver, numerics)?;
            made.conversion = Some(GGUF);
        }
        Ok(made)
    }

    pub fn folder(&self) -> &Path {
        self.scratch.path()
    }

    /// The validation of what has been made, once that is in `folder`.
    pub fn validation(&self, conformance: &Conformance, folder: &Path) -> Validation {
        let mut validation = conformance.validation_of(folder.join(CHECKPOINT));
        validation.candidate.engine_model = self.conversion.map(|name| text_of(&folder.join(name)));
        validation
    }

    fn convert(&self, driver: &Driver, words: &[String], name: &str, limit: Duration) -> Result<(), Unmade> {
        let (checkpoint, converted) = (self.folder().join(CHECKPOINT), self.folder().join(name));
        let fill = |word: &String| {
            word.replace(MODEL, &text_of(&checkpoint)).replace(CONVERTED, &text_of(&converted))
        };
        let mut command = Command::new(&words[0]);
        command.args(words[1..].iter().map(fill));
        let process = Process::start("the converter", &mut command).map_err(|error| Error {
            hint: "check the program's path, and that it can be executed".into(),
            ..error
        })?;

        let hint = "run its command by hand";
        match process.within(Some(limit)).end(&*driver.progress.start("converting the checkpoint"), hint) {
            Ok(_) if converted.exists() => Ok(()),
            Ok(last) => {
                let message = format!("the converter wrote nothing at {CONVERTED}{}", last.0);
                Err(Unmade::NotConverted(Error::unavailable(message, hint)))
            }
            Err(failed) if failed.has_given_up => Err(Unmade::Refused(failed.error)),
            Err(failed) => Err(Unmade::NotConverted(failed.error)),
        }
    }

    fn write_gguf(&self, driver: &Driver, numerics: Numerics) -> Result<(), Unmade> {
        let stored = match numerics.precision() {
            _ if numerics.is_ggml() => "Q8_0",
            Precision::F32 => "F32",
            Precision::F16 => "F16",
            Precision::Bf16 => "BF16",
        };
        let job = driver.cache.scratch()?;
        let order = json!({"checkpoint": text_of(&self.folder().join(CHECKPOINT)), "type": stored});
        fs_err::write(job.path().join("order.json"), order.to_string())?;
        driver.python(PythonEnv::Oracle, "gguf_export", "writing a GGUF file", job.path(), self.folder())?;
        if self.folder().join(GGUF).exists() {
            return Ok(());
        }
        let why = fs_err::read_to_string(self.folder().join("refusal.txt"))?;
        Err(Unmade::Refused(Error::input(why.trim(), "name a converter that can write it with --converter")))
    }
}

/// Copies all that is under one folder into another, over any files of the same names.
pub(super) fn copy_into(source: &Path, target: &Path) -> std::io::Result<()> {
    for entry in walkdir::WalkDir::new(source).follow_links(true) {
        let entry = entry?;
        let copy: PathBuf = target.join(entry.path().strip_prefix(source).expect("the walk began there"));
        if entry.file_type().is_dir() {
            fs_err::create_dir_all(copy)?;
        } else {
            // Unlike a copy, a new file has the mode that the umask gives.
            fs_err::write(copy, fs_err::read(entry.path())?)?;
        }
    }
    Ok(())
}

fn text_of(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}
