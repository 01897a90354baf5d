//! `bench`: the time and memory to a verdict, each measured beside its baseline.

mod conform;
mod decode;
mod dequantize;
mod fingerprints;
mod large;
mod machine;
mod process;
mod scaling;
mod steps;
mod suite;
mod table;
mod verdict;
mod workshop;

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use driver::{Driver, Progress, PythonEnv, Tools};
use plumbline::{Error, Result};

use self::table::Line;
use self::workshop::Workshop;

/// What the command line hands the benchmarks.
#[doc(hidden)]
pub struct Host<'a> {
    /// The `plumbline` program, which is what most rows time.
    pub program: PathBuf,
    /// Its release and its commit.
    pub version: String,
    /// The checkout's `scripts` folder.
    pub scripts: PathBuf,
    /// Where scratch folders are made.
    pub cache: &'a Path,
    pub driver: &'a Driver,
    pub tools: &'a dyn Tools,
    /// Gives the Python of an environment, and installs it if need be.
    pub interpreter: &'a dyn Fn(PythonEnv) -> Result<PathBuf>,
    /// Gives a Python that has llama.cpp built for this CPU, and builds that if need be.
    pub llama_cpp: &'a dyn Fn() -> Result<PathBuf>,
    pub progress: &'a dyn Progress,
}

/// The arguments of `bench`.
#[derive(Args)]
pub struct Arguments {
    /// Measure only these rows [default: all]
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    row: Vec<Row>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Row {
    /// `validate` with everything cached
    Warm,
    /// `validate` with an empty cache
    Cold,
    /// `validate --structural-only`
    Structural,
    /// `validate --numerics bf16`, besides the engine's own time
    Fingerprints,
    /// `conform` on 20 families with an empty cache, besides the engine's own time
    Conform,
    /// A decode step of one sequence
    Decode,
    /// A decode step of four
    Batch,
    /// A decode step with 4-bit weights
    #[value(name = "decode-4bit")]
    Decode4Bit,
    /// A decode step with 8 of 128 experts
    Experts,
    /// A decode step against llama.cpp, which is built on first use
    LlamaCpp,
    /// Dequantizing 4-bit weights
    Dequantize,
    /// The memory for 3 billion bf16 parameters
    LargeBf16,
    /// The same in 4 bits
    #[value(name = "large-4bit")]
    Large4Bit,
    /// The same in bf16, for a mixture
    LargeMixture,
    /// The memory to compare 3 billion parameters in 4 bits with the bf16 that they were made from
    LargeCompare,
    /// Ten times the layers, tokens and requests
    Scaling,
    /// A suite of 1,000 tiny validations against one of 100
    Suite,
}

impl Row {
    fn measure(self, workshop: &Workshop) -> Result<Vec<Line>> {
        match self {
            Self::Warm => verdict::warm(workshop),
            Self::Cold => verdict::cold(workshop),
            Self::Structural => verdict::structural(workshop),
            Self::Fingerprints => fingerprints::measure(workshop),
            Self::Conform => conform::measure(workshop),
            Self::Decode => decode::against_transformers(workshop),
            Self::Batch => decode::batched(workshop),
            Self::Decode4Bit => decode::quantized(workshop),
            Self::Experts => decode::of_few_experts(workshop),
            Self::LlamaCpp => decode::against_llama_cpp(workshop),
            Self::Dequantize => dequantize::measure(workshop),
            Self::LargeBf16 => large::measure(workshop, None),
            Self::Large4Bit => large::measure(workshop, Some(4)),
            Self::LargeMixture => large::mixture(workshop),
            Self::LargeCompare => large::compare(workshop),
            Self::Scaling => scaling::measure(workshop),
            Self::Suite => suite::measure(workshop),
        }
    }
}

/// The table of results, in Markdown. A row that cannot be measured goes to `on_error`, and stops no other.
#[doc(hidden)]
pub fn measure(host: Host, arguments: &Arguments, mut on_error: impl FnMut(Error)) -> Result<String> {
    let workshop = Workshop::new(host)?;
    let mut lines = Vec::new();
    for row in
        Row::value_variants().iter().filter(|row| arguments.row.is_empty() || arguments.row.contains(row))
    {
        let name = row.to_possible_value().expect("no row is hidden").get_name().to_owned();
        let measured = {
            let _step = workshop.host.progress.start(&format!("measuring `{name}`"));
            row.measure(&workshop)
        };
        let measured = measured.unwrap_or_else(|error| {
            on_error(error);
            vec![Line::unmeasured()]
        });
        lines.extend(measured.into_iter().map(|line| (name.clone(), line)));
    }
    let version = &workshop.host.version;
    Ok(format!("{}\nPlumbline {version} on {}.\n", table::render(&lines), machine::describe()?))
}
