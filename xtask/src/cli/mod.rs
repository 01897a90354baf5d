//! The verbs and their flags.

mod compare;
mod conform;
mod device;
mod device_name;
mod engine;
mod examples;
mod line;
mod probe;
mod prompts;
mod report;
mod self_test;
mod suite;
mod upkeep;
mod validate;

use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;
use clap::{Args, Parser, Subcommand};
use driver::variable;
use plumbline::validation::{MOST_POSITIONS, MOST_SLOTS};
use plumbline::{Error, Precision, Result, Shapes};

pub(crate) use self::compare::Compare;
pub(crate) use self::conform::Conform;
pub(crate) use self::device::NewerOnGpuFlags;
pub use self::device::{Device, DeviceFlags, GpuLock, LockFlags, OnGpu, RunBundle, Setup};
pub(crate) use self::device_name::{DeviceFlag, DeviceName};
pub use self::engine::{EngineFlags, EngineSpec};
pub(crate) use self::line::{Line, NewerFlags};
pub(crate) use self::probe::NewerProbeFlags;
pub use self::probe::{Probe, Probed};
pub(crate) use self::report::SavedReport;
pub(crate) use self::self_test::{NewerRunFlags, SelfTestFlags};
pub(crate) use self::suite::{SlurmFlags, SuiteFlags, SuiteTask};
pub(crate) use self::upkeep::NewerSetupFlags;
pub use self::upkeep::{Cache, CacheAction, Completions, Dist, Prune};
pub(crate) use self::validate::NewerValidateFlags;
pub use self::validate::{Outputs, Validate};

const ABOUT: &str =
    "Checks an inference engine against Hugging Face transformers, and finds where it goes wrong";

const AFTER_HELP: &str = "\
Examples:
  plumbline validate HuggingFaceTB/SmolLM2-135M-Instruct
  plumbline validate ./my-mlx-4bit --prompt 'Hello there' --json report.json
  plumbline validate ./model --engine 'cmd:python3 engine.py'
  plumbline validate ./model --gpu --tag nightly
  plumbline compare ./model.gguf ./model
  plumbline probe gemma3n
  plumbline emit ./model/config.json --out graphs

In a checkout, `cargo xtask` stands for `plumbline`. The manual's docs/walkthrough.md goes from a failing
run to the fix, and docs/glossary.md defines oracle, candidate, gate, case, stage, tie, noise and control.

Exit status: 0 every gate passed; 1 a gate failed; 2 bad or unsupported input; 3 could not run, or inconclusive;
75 the wait for the GPU lock timed out.";

/// The verbs and flags that other crates can parse. The program itself may take more.
#[derive(Parser)]
#[command(name = "plumbline", version, about = ABOUT, long_about = None, after_help = AFTER_HELP)]
pub struct Cli {
    /// What to do.
    #[command(subcommand)]
    pub verb: Verb,
}

/// The verbs.
#[derive(Subcommand)]
pub enum Verb {
    /// Run a checkpoint on an engine (the candidate), and compare its tokens and logits with those of
    /// transformers (the oracle)
    #[command(after_help = examples::VALIDATE)]
    Validate(Box<Validate>),
    /// Compare Gemma 3n with MLX, operator by operator
    #[command(after_help = examples::PROBE)]
    Probe(Box<Probe>),
    /// Rewrite the snapshots of the built-in engine's graphs, or check them
    #[command(after_help = examples::FREEZE_GOLDENS)]
    FreezeGoldens(FreezeGoldens),
    /// Write a config's StableHLO graphs; needs no weights or tools
    #[command(after_help = examples::EMIT)]
    Emit(Emit),
    /// List the supported model families, with their test configs
    Families,
    /// Install the tools now, instead of on first use
    #[command(after_help = examples::SETUP)]
    Setup(Setup),
    /// Show which tools were found, and where
    Doctor,
    /// Show the size of the cache and the tools, or prune them
    #[command(after_help = examples::CACHE)]
    Cache(Cache),
    /// Print a completion script for a shell
    #[command(after_help = examples::COMPLETIONS)]
    Completions(Completions),
    /// Share a GPU: run any command under its lock, or see who has it
    #[command(subcommand, after_help = examples::GPU_LOCK)]
    GpuLock(GpuLock),
    /// Run the checks in a folder that --bundle prepared
    #[command(after_help = examples::RUN)]
    Run(RunBundle),
    /// Pack a release archive that needs no Cargo (in a checkout)
    #[command(after_help = examples::DIST)]
    Dist(Dist),
    /// Start one of our own children once the GPU lock is held
    #[command(hide = true)]
    OnGpu(OnGpu),
    /// Run the project's own checks (in a checkout), or bundle a self-test for another machine
    #[command(after_help = examples::TEST)]
    Test(Test),
    /// Measure the time and memory to a verdict, beside their baselines (in a checkout)
    Bench(bench::Arguments),
}

/// The arguments of `freeze-goldens`.
#[derive(Args)]
pub struct FreezeGoldens {
    /// Test configs, by the names of their folders under assets/ [default: all]
    #[arg(value_name = "NAME")]
    pub fixtures: Vec<String>,
    /// Write nothing; fail if a snapshot differs, is missing or is left over
    #[arg(long)]
    pub check: bool,
    #[command(flatten)]
    pub(crate) precision: PrecisionFlag,
}

/// The arguments of `emit`.
#[derive(Args)]
pub struct Emit {
    /// A config.json, or its folder
    pub config: PathBuf,
    /// The folder to write prefill.mlir, decode.mlir and decode_batch.mlir into
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    /// Positions in the KV cache, rounded up to a multiple of 64
    #[arg(long, value_name = "N", default_value_t = Shapes::GOLDEN.context, value_parser = up_to(MOST_POSITIONS))]
    pub context: usize,
    /// How many sequences the batched graph decodes at once
    #[arg(long, value_name = "N", default_value_t = Shapes::GOLDEN.slots, value_parser = up_to(MOST_SLOTS))]
    pub batch: usize,
    #[command(flatten)]
    pub(crate) precision: PrecisionFlag,
}

/// The arguments of `test`.
#[derive(Args)]
pub struct Test {
    /// Run the slow tests too, some of which download real models; with --bundle, add every family
    #[arg(long)]
    pub full: bool,
}

fn up_to(most: usize) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=most as u64)
}

#[derive(Args, Clone)]
pub(crate) struct PrecisionFlag {
    /// f32, f16 or bf16: the type of matmul inputs, and with --engine of activations too [default: $PLUMBLINE_PRECISION, $MLXCEL_XLA_PRECISION, f32]
    #[arg(long, value_name = "TYPE")]
    precision: Option<Precision>,
}

impl PrecisionFlag {
    /// The precision that the user chose, if any, and the environment variable that it came from.
    pub fn chosen(&self) -> Result<(Option<Precision>, Option<&'static str>)> {
        let variables = ["PLUMBLINE_PRECISION", "MLXCEL_XLA_PRECISION"];
        let set = variables.into_iter().find_map(|name| Some((name, variable(name)?)));
        let (None, Some((name, value))) = (self.precision, set) else { return Ok((self.precision, None)) };
        let precision = value.to_string_lossy().parse().map_err(|why| {
            Error::input(format!("{name} is {value:?}: {why}"), format!("correct or unset {name}"))
        })?;
        Ok((Some(precision), Some(name)))
    }

    /// The flag's own value, whatever the environment says.
    pub fn given(&self) -> Option<Precision> {
        self.precision
    }

    pub fn resolve(&self) -> Result<Precision> {
        Ok(self.chosen()?.0.unwrap_or_default())
    }
}
