//! Bundles: the slow, unlocked half of a run, in one movable folder. `docs/formats.md` lists what is in one.

mod filling;
mod host;
mod open;
mod pack;
mod part;
pub mod self_test;
mod slot;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use plumbline::Result;
use plumbline::plan::Plan;
use plumbline::report::{CheckpointInfo, Gate, GateName};
use serde::{Deserialize, Serialize};

use self::host::Host;
pub use self::open::Bundle;
pub use self::pack::{Maker, Packer};
pub use self::part::Part;
pub use self::slot::{Extras, Packed, Slot};
use crate::explain::Rehearsed;

const VERSION: u32 = 1;
const MANIFEST: &str = "bundle.json";
/// The launcher, beside the compressed program that it starts.
const PROGRAM: &str = "plumbline";
const RUNNER: &str = "runner";
const CACHE: &str = "cache";
const CHECKPOINT: &str = "checkpoint";
/// For a validation: the oracle's answers, as an oracle file.
pub(crate) const ORACLE: &str = "oracle.json";
/// For a validation that can compare stages: the oracle's.
pub(crate) const STAGES: &str = "stages.safetensors";
/// For a probe: MLX's recording.
pub(crate) const REFERENCE: &str = "reference";
/// For a self-test: has a folder for each trial, with the files that only it needs.
const TRIALS: &str = "trials";

/// What a bundle is to run.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Order {
    /// A validation.
    Validate {
        /// Its cases and its stream.
        plan: Box<Plan>,
        /// The hash of the checkpoint that the oracle ran.
        reference_hash: String,
        /// The flag or the variable that chose the numerics.
        numerics_from: Option<String>,
        /// What to compare stage by stage if a case fails.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        stages: Option<Box<Rehearsed>>,
        /// The names of the faults to plant.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        faults: Vec<String>,
    },
    /// A probe.
    Probe {
        /// The seed of its tokens.
        seed: u64,
        /// What `--layers` chose.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        layers: Option<plumbline::probe::Layers>,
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
    #[serde(flatten)]
    contents: Contents,
    /// The hash of every other file, but for the shards of checkpoints.
    files: BTreeMap<PathBuf, String>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Contents {
    SelfTest {
        trials: Vec<Work>,
        /// Lines on the trials that are not in it.
        left_out: Vec<String>,
    },
    One(Box<Work>),
}

/// One validation or probe.
#[derive(Serialize, Deserialize)]
struct Work {
    /// Only a trial has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    /// A relative path starts at the work's folder.
    checkpoint: CheckpointInfo,
    order: Order,
    /// What the report had in it when the bundle was made.
    gates: Vec<Gate>,
    required: Vec<GateName>,
    notes: BTreeMap<String, String>,
    hints: Vec<String>,
}

/// Where the files of the work with this name are.
fn folder_of(bundle: &Path, name: Option<&str>) -> PathBuf {
    name.map_or_else(|| bundle.to_owned(), |name| bundle.join(TRIALS).join(name))
}

fn hash(file: &Path) -> Result<String> {
    Ok(blake3::Hasher::new().update_reader(fs_err::File::open(file)?)?.finalize().to_string())
}
