//! Bundles: the slow, unlocked half of a run, in one movable folder. `docs/formats.md` lists what is in one.

mod filling;
mod host;
mod open;
mod pack;
mod run;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use plumbline::Result;
use plumbline::plan::Plan;
use plumbline::report::{CheckpointInfo, Gate, GateName};
use serde::{Deserialize, Serialize};

use self::host::Host;
pub use self::open::Bundle;
pub use self::pack::{Maker, Packer};

const VERSION: u32 = 1;
const MANIFEST: &str = "bundle.json";
/// The launcher, beside the compressed program that it starts.
const PROGRAM: &str = "plumbline";
const RUNNER: &str = "runner";
const CACHE: &str = "cache";
const CHECKPOINT: &str = "checkpoint";
/// For a validation: the oracle's answers, as an oracle file.
pub(crate) const ORACLE: &str = "oracle.json";
/// For a probe: MLX's recording.
pub const REFERENCE: &str = "reference";

/// What a bundle is to run.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// A validation.
    Validate {
        /// Its cases and its stream.
        plan: Box<Plan>,
        /// The hash of the checkpoint that the oracle ran.
        reference_hash: String,
        /// The flag or the variable that chose the numerics.
        numerics_from: Option<String>,
    },
    /// A probe.
    Probe {
        /// The seed of its tokens.
        seed: u64,
    },
}

/// The contents of `bundle.json`.
#[derive(Serialize, Deserialize)]
struct Manifest {
    version: u32,
    made_by: String,
    host: Host,
    /// What the modules' cache entries are keyed on, besides their text and flags.
    machine: String,
    compiler_version: String,
    /// The device that the modules are for, as the command line describes it.
    choice: serde_json::Value,
    /// A relative path starts at the bundle.
    checkpoint: CheckpointInfo,
    order: Order,
    /// What the report had in it when the bundle was made.
    gates: Vec<Gate>,
    required: Vec<GateName>,
    notes: BTreeMap<String, String>,
    hints: Vec<String>,
    /// The hash of every other file, but for the checkpoint's shards.
    files: BTreeMap<PathBuf, String>,
}

fn hash(file: &Path) -> Result<String> {
    Ok(blake3::Hasher::new().update_reader(fs_err::File::open(file)?)?.finalize().to_string())
}
