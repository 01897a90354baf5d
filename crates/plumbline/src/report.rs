//! An outcome in words and figures. Every rendering, and the exit status, derives from it.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use models::Precision;
use protocol::Engine;
use serde::{Deserialize, Deserializer, Serialize};

use crate::Error;
use crate::locate::StageError;
use crate::plan::Case;
use crate::probe::Stage;

/// The version of the report's JSON.
pub const SCHEMA: u32 = 1;

/// The outcome of a run.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Report {
    /// The command line that made it.
    pub command: String,
    /// The version and commit of Plumbline.
    pub commit: String,
    /// What was validated.
    pub checkpoint: Option<CheckpointInfo>,
    /// The type of the candidate's matmul inputs.
    pub precision: Precision,
    /// Who made the candidate's recordings.
    pub candidate: Option<Engine>,
    /// Who made the reference's.
    pub reference: Option<Engine>,
    /// Other facts for the header, by label.
    pub notes: BTreeMap<String, String>,
    /// The GPU lock, if the run needed one.
    pub lock: Option<LockUse>,
    /// The bundle that was made, if the run stopped there. It has no verdict until it is run.
    pub bundle: Option<PathBuf>,
    /// Each gate's outcome.
    pub gates: Vec<Gate>,
    /// The gates that must pass, and not merely be skipped, for the run to pass.
    pub required: Vec<GateName>,
    /// Each case, step by step.
    pub cases: Vec<CaseReport>,
    /// What the model can do that no case made it do.
    pub not_exercised: Vec<String>,
    /// How the checkpoint differs from `--reference`.
    pub hints: Vec<String>,
    /// The first stage that is out of bounds on the oracle's own input.
    pub first_divergence: Option<StageError>,
    /// What else the search for it found, or why it found nothing.
    pub diagnosis: Vec<String>,
    /// Every stage that the search compared.
    pub stage_errors: Vec<StageError>,
    /// A command that shows the failure again, and as little else as it can.
    pub reproduce: Option<String>,
    /// The probe's stages.
    pub stages: Vec<Stage>,
    /// Each planted fault that applies to the model.
    pub controls: Vec<Control>,
    /// The faults that do not.
    pub controls_not_applicable: Vec<String>,
    /// What stopped the run, or a part of it.
    pub errors: Vec<Error>,
}

/// Which checkpoint a report is about.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CheckpointInfo {
    /// What the user called it.
    pub name: String,
    /// Its folder, or its GGUF file.
    pub path: PathBuf,
    /// The BLAKE3 hash of its config and weights.
    pub hash: String,
    /// Its family, size and storage.
    pub description: String,
}

/// How a run used the GPU lock.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct LockUse {
    /// The lock's file, or the command that took it.
    pub lock: String,
    /// How many engines ran under it.
    pub times: usize,
    /// For all of them together.
    pub waited_seconds: f64,
    /// For all of them together.
    pub held_seconds: f64,
}

/// The outcome of a whole run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Something was compared, and every gate passed or was allowed to skip.
    Pass,
    /// A gate failed.
    Fail,
    /// Neither: something could not run, or was inconclusive.
    Error,
}

/// One gate's outcome.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Gate {
    /// Which gate.
    pub name: GateName,
    /// How it ended.
    pub status: Status,
    /// How many comparisons it made.
    pub comparisons: usize,
    /// One line: what it found, or why it did not run.
    pub summary: String,
    /// Further lines.
    pub details: Vec<String>,
}

/// The gates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GateName {
    /// Graphs against goldens.
    Structural,
    /// Greedy tokens against the oracle's.
    TokenExact,
    /// Logits against the oracle's.
    Logits,
    /// Batched requests against their single runs.
    Serve,
    /// The probe's operators against MLX's.
    Stages,
    /// Planted faults, each of which must be caught.
    Controls,
}

/// How a gate ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// It compared something, and all of it held.
    Pass,
    /// Something did not hold.
    Fail,
    /// It did not apply.
    Skip,
    /// It could not run, or was inconclusive.
    Error,
}

/// A fault that was planted to show that the gates can fail.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Control {
    /// What was done.
    pub name: String,
    /// Whether something that passed without it failed with it.
    pub caught: bool,
    /// The gates, or the probe's stages, that failed.
    pub caught_by: Vec<String>,
    /// The stage that it was planted in, if it was planted in one.
    pub planted_at: Option<String>,
    /// The stage that was blamed.
    pub blamed: Option<String>,
}

/// One case, on both sides.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CaseReport {
    /// What was run.
    #[serde(flatten)]
    pub case: Case,
    /// The oracle's tokens.
    pub ref_token_ids: Vec<u32>,
    /// The candidate's, running free.
    pub token_ids: Vec<u32>,
    /// The text of each of the oracle's tokens, if there is a tokenizer.
    pub ref_pieces: Option<Vec<String>>,
    /// The text of each of the candidate's.
    pub pieces: Option<Vec<String>>,
    /// The steps at which both sides picked a token from the same prefix.
    pub steps_compared: usize,
    /// Those at which they picked different ones.
    pub divergences: Vec<Divergence>,
    /// Each position at which logits were compared.
    pub rows: Vec<Row>,
    /// What was compared at each, if it was less than every logit.
    pub compared_only: Option<String>,
}

/// A step at which the two sides picked different tokens from the same prefix.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Divergence {
    /// The step, from 0.
    pub step: usize,
    /// The oracle's token.
    pub expected: u32,
    /// The candidate's.
    pub actual: u32,
    /// By how much the oracle's logits prefer its own.
    pub margin: Option<f32>,
    /// The bound on a logit's error there.
    pub bound: Option<f32>,
    /// Whether the margin is under the bound.
    pub tie: bool,
}

/// The comparison of one position's logits. In JSON, a figure that is not finite is null.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Row {
    /// The position of the token that they were computed from.
    pub position: usize,
    /// The step that picks from them; `None` within the prompt.
    pub step: Option<usize>,
    /// The largest difference from the oracle's.
    #[serde(deserialize_with = "null_as_infinity")]
    pub error: f32,
    /// The token whose logit that is.
    pub token: u32,
    /// The oracle's own noise there.
    #[serde(deserialize_with = "null_as_nan")]
    pub noise: f32,
    /// The largest error that passes.
    #[serde(deserialize_with = "null_as_nan")]
    pub bound: f32,
    /// The error that the oracle's own previous row would have had here.
    pub shifted: Option<f32>,
    /// Whether it took another choice of experts than the oracle's to account for the error.
    pub routing_tie: bool,
}

impl Report {
    /// The verdict. A failure outranks an error: it stands whatever else could not run.
    pub fn verdict(&self) -> Verdict {
        let any = |status| self.gates.iter().any(|gate| gate.status == status);
        if any(Status::Fail) {
            Verdict::Fail
        } else if any(Status::Error)
            || !self.errors.is_empty()
            || !any(Status::Pass)
            || !self.unmet().is_empty()
        {
            Verdict::Error
        } else {
            Verdict::Pass
        }
    }

    /// The required gates that were skipped or never reached.
    pub fn unmet(&self) -> Vec<GateName> {
        let ran = |name| self.gate(name).is_some_and(|gate| gate.status != Status::Skip);
        self.required.iter().copied().filter(|&name| !ran(name)).collect()
    }

    /// Whether this gate ran and failed.
    pub fn has_failed(&self, name: GateName) -> bool {
        self.gate(name).is_some_and(|gate| gate.status == Status::Fail)
    }

    /// The outcome of one gate.
    pub fn gate(&self, name: GateName) -> Option<&Gate> {
        self.gates.iter().find(|gate| gate.name == name)
    }

    /// The status to exit with. A shard that got no work has no verdict, but exits with 0.
    pub fn exit_status(&self) -> u8 {
        match self.verdict() {
            Verdict::Pass => 0,
            Verdict::Fail => 1,
            Verdict::Error if crate::render::runs::is_idle(self) => 0,
            Verdict::Error => self.errors.first().map_or(3, |error| error.kind.exit_status()),
        }
    }
}

impl CaseReport {
    /// Whether anything in it is out of bounds, and no tie accounts for that.
    pub fn fails(&self) -> bool {
        self.rows.iter().any(|row| row.fails(false)) || self.divergences.iter().any(|step| !step.tie)
    }
}

impl Gate {
    /// A gate that did not apply, and why.
    pub fn skip(name: GateName, reason: impl Into<String>) -> Self {
        Self { name, status: Status::Skip, comparisons: 0, summary: reason.into(), details: Vec::new() }
    }

    /// A gate that could not run, and why.
    pub fn error(name: GateName, reason: impl Into<String>) -> Self {
        Self { status: Status::Error, ..Self::skip(name, reason) }
    }
}

impl Row {
    /// Whether the error is within the bound. A non-finite value never is.
    pub fn passes(&self) -> bool {
        self.error.is_finite() && self.error <= self.bound
    }

    /// Whether it is out of bounds, and no tie in routing accounts for that. Where the oracle gave no
    /// bound, a row neither passes nor fails.
    pub fn fails(&self, strict: bool) -> bool {
        !self.error.is_finite() || self.error > self.bound && (strict || !self.routing_tie)
    }

    /// The error as a share of the bound.
    pub fn used(&self) -> f32 {
        match self.error / self.bound {
            share if !share.is_nan() => share,
            _ if self.passes() => 0.0,
            _ => f32::INFINITY,
        }
    }

    /// Where it is, in words.
    pub fn place(&self) -> String {
        crate::render::place(self.position, self.step)
    }
}

impl fmt::Display for CheckpointInfo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({}), hash {:.12}", self.name, self.description, self.hash)
    }
}

impl fmt::Display for GateName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl FromStr for GateName {
    type Err = serde::de::value::Error;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::deserialize(serde::de::value::StrDeserializer::new(name))
    }
}

/// Reads an error that JSON has as null, since it was not finite.
pub(crate) fn null_as_infinity<'de, D, F>(deserializer: D) -> Result<F, D::Error>
where
    D: Deserializer<'de>,
    F: Deserialize<'de> + From<f32>,
{
    Ok(Option::deserialize(deserializer)?.unwrap_or(f32::INFINITY.into()))
}

/// The same for any other figure.
pub(crate) fn null_as_nan<'de, D, F>(deserializer: D) -> Result<F, D::Error>
where
    D: Deserializer<'de>,
    F: Deserialize<'de> + From<f32>,
{
    Ok(Option::deserialize(deserializer)?.unwrap_or(f32::NAN.into()))
}
