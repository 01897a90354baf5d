//! The flags of `conform`.

use std::path::PathBuf;

use clap::Args;
use plumbline::conform::Conformance;
use plumbline::validation::{Candidate, Engine};
use plumbline::{Numerics, Shard};

use super::{DeviceName, LockFlags, Outputs, engine};

/// The arguments of `conform`.
#[derive(Args)]
pub(crate) struct Conform {
    /// The engine under test: iree (built in), mlx (mlx-lm), llama.cpp, py:FILE (a Python file with `load`),
    /// cmd:PROGRAM (any program) or serve:COMMAND (starts a server)
    #[arg(long, value_name = "SPEC", default_value = "iree", value_parser = engine::engine)]
    engine: Engine,
    /// Check only these families [default: all]
    #[arg(long, value_name = "TYPE", value_delimiter = ',')]
    pub family: Vec<String>,
    /// Check only these features, such as rope, rope.scaling or rope.scaling/yarn [default: all]
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    pub feature: Vec<String>,
    /// Check only the I-th of N shares of the families; `report` merges the shares' JSON reports
    #[arg(long, value_name = "I/N")]
    pub shard: Option<Shard>,
    /// The cells that are known to fail: a list with one on each line, or an earlier run's .json report.
    /// The run then fails only on another, or on one of them that no longer does
    #[arg(long, value_name = "FILE")]
    pub expect: Option<PathBuf>,
    /// Print each cell's name and what is special about it, and run nothing
    #[arg(long)]
    pub list: bool,

    /// How the engine rounds: f32, tf32, f16, bf16, fp8, int8, fp4 or ggml, and after a comma its cache, as in
    /// `validate` [default: f16 for llama.cpp, and else f32]
    #[arg(long, alias = "precision", value_name = "TYPE[,kv=TYPE]", help_heading = "Candidate")]
    numerics: Option<Numerics>,
    /// The Python that runs --engine py:FILE. It needs NumPy [default: python3]
    #[arg(long, value_name = "PATH", help_heading = "Candidate")]
    engine_python: Option<PathBuf>,
    /// For llama.cpp and serve:, a command that converts the folder {model} and writes {out}, which the server
    /// is then given [default: for llama.cpp, Plumbline writes the GGUF file]
    #[arg(long, value_name = "COMMAND", value_parser = command, help_heading = "Candidate")]
    converter: Option<Words>,
    /// local-task (the CPU), local-sync (one CPU thread), cuda, cuda:N, vulkan, vulkan:N or, for --engine mlx
    /// on a Mac, metal [default: local-task]
    #[arg(long, help_heading = "Candidate")]
    device: Option<DeviceName>,
    /// Run on a CUDA GPU, under its lock
    #[arg(long, help_heading = "Candidate")]
    gpu: bool,
    #[command(flatten, next_help_heading = "Candidate")]
    lock: LockFlags,

    /// Where each failing cell leaves a folder for a bug report
    #[arg(long, value_name = "DIR", default_value = "conform-failures", help_heading = "Reports")]
    out: PathBuf,
    #[command(flatten, next_help_heading = "Reports")]
    pub outputs: Outputs,
}

/// One value. Clap would take a plain `Vec` for many.
#[derive(Clone)]
struct Words(Vec<String>);

fn command(line: &str) -> Result<Words, String> {
    engine::words(line).map(Words).ok_or_else(|| "expected a program, with any quotes closed".into())
}

impl Conform {
    /// The run that these flags ask for.
    pub fn conformance(&self) -> Conformance {
        let mut candidate = Candidate::default();
        candidate.engine = self.engine.clone();
        candidate.engine_python = self.engine_python.clone();
        candidate.device = self.device.as_ref().map(DeviceName::to_string);
        candidate.gpu = self.gpu;
        candidate.tag = self.lock.tag.clone();
        candidate.wait = self.lock.wait;
        candidate.time_limit = self.lock.time_limit;
        let converter = self.converter.clone().map(|words| words.0);
        Conformance { candidate, numerics: self.numerics, converter, out: self.out.clone() }
    }
}
