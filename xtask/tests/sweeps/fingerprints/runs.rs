//! Validates one engine on one model. It does so in this process, so that every run shares one oracle.

use std::path::PathBuf;
use std::time::Instant;

use plumbline::validation::Engine;
use plumbline::{Precision, Validation};

use super::fault::Fault;
use super::ledger::Run;
use crate::common::flawed;
use crate::common::tools::SESSION;

/// Each way to run transformers honestly in 16 bits. The first is the one that faults are planted in.
pub const HONEST_VARIANTS: [(Precision, &str); 4] = [
    (Precision::Bf16, "eager"),
    (Precision::Bf16, "sdpa"),
    (Precision::F16, "eager"),
    (Precision::F16, "sdpa"),
];

/// A checkpoint, and its name in the lines that are printed.
pub struct Model {
    pub name: String,
    pub checkpoint: PathBuf,
    /// How many threads transformers runs it with.
    pub threads: usize,
}

impl Model {
    /// Only the passages, or in f32, which has none, the usual cases.
    pub fn validation(&self, engine: Engine, precision: Precision) -> Validation {
        let mut validation = Validation::of(&self.checkpoint);
        validation.candidate.engine = engine;
        validation.precision = Some(precision);
        validation.skip_structural = true;
        if precision != Precision::F32 {
            validation.cases = vec!["passages".into()];
        }
        validation
    }

    /// A run of an engine that is taken to be honest.
    pub fn run(&self, engine_name: &str, validation: &Validation) -> Run {
        let start = Instant::now();
        let outcome = SESSION.run(validation);
        Run {
            model: self.name.clone(),
            engine: engine_name.into(),
            numerics: validation.precision.unwrap_or_default().to_string(),
            fault: None,
            size: None,
            report: serde_json::from_str(&outcome.to_json()).unwrap(),
            exit_status: outcome.exit_status(),
            time: start.elapsed(),
        }
    }

    pub fn honest(&self, precision: Precision, attention: &str) -> Run {
        self.in_transformers(precision, attention, "")
    }

    /// transformers with eager attention and this fault. It measures the fault's size, unless it runs in f32.
    pub fn faulty(&self, precision: Precision, fault: &Fault) -> Run {
        let folder = tempfile::tempdir().unwrap();
        let size_file = folder.path().join("size");
        let mut traits = fault.words.clone();
        if precision != Precision::F32 {
            traits += &format!(",measure={}", size_file.display());
        }
        let run = self.in_transformers(precision, "eager", &traits);
        let size = std::fs::read_to_string(size_file).ok().map(|size| size.trim().parse().unwrap());
        Run { fault: Some(fault.clone()), size, ..run }
    }

    pub fn in_transformers(&self, precision: Precision, attention: &str, traits: &str) -> Run {
        let dtype = match precision {
            Precision::F32 => "float32",
            Precision::F16 => "float16",
            Precision::Bf16 => "bfloat16",
        };
        let threads = self.threads;
        let program = flawed::program(&format!(
            "dtype={dtype},attention={attention},threads={threads},no-batching,{traits}"
        ));
        let engine = Engine::Command(vec![program.display().to_string()]);
        self.run(&format!("transformers, {attention}"), &self.validation(engine, precision))
    }
}
