//! What an engine says that it can do.

use serde::{Deserialize, Serialize};

/// What an engine can do besides generating from one prompt at a time. No job asks it for more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(!deny_unknown_fields))]
#[serde(default, deny_unknown_fields)]
pub struct Abilities {
    /// It honours a request's `forced_ids`.
    pub forced_tokens: bool,
    /// What it records of its logits.
    pub logits: Logits,
    /// It runs a job's `stream`, and records the `schedule`.
    pub batching: bool,
    /// It honours a request's `stages`.
    pub stages: bool,
    /// It honours a job's `config_patch`.
    pub config_patch: bool,
}

/// The keys of an engine's `abilities` that [`Abilities`] has no field for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct MoreAbilities {
    /// It ends a job with the line `done <the job's id>`, and then reads the next from its standard input.
    pub stays_alive: bool,
    /// It honours a job's `reuse_prefixes`.
    pub prefix_cache: bool,
    /// It answers a job's `text`.
    pub text: bool,
    /// The most tokens that it can hold of one sequence. The checks then stay within that.
    pub context: Option<usize>,
    /// It is a server that is sent text, so a sequence ends early, or is left out, where its text would be
    /// read as other tokens.
    #[doc(hidden)]
    #[serde(skip)]
    pub takes_only_text: bool,
    /// It is Plumbline's own code that ends its requests at their `stop_ids`, so that tests nothing.
    #[doc(hidden)]
    #[cfg_attr(test, schemars(skip))]
    pub is_stopped_by_plumbline: bool,
}

/// What an engine records of its logits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Logits {
    /// Nothing.
    #[default]
    None,
    /// The largest few at each step, as a sequence's `top_logits` or `top_logprobs`.
    Top,
    /// All of them, as the tensor `logits`.
    Full,
}

impl Abilities {
    /// Everything.
    pub const ALL: Self =
        Self { forced_tokens: true, logits: Logits::Full, batching: true, stages: true, config_patch: true };
}
