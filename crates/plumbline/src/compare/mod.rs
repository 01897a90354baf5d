//! Whether a conversion is faithful to its source, and what it costs.
//!
//! A [`Comparison`] says what to compare. The oracle measures, and each of three checks turns its
//! measurements into a part of the [`Outcome`](crate::Outcome): the settings, the tensors and the cost.

mod bootstrap;
#[doc(hidden)]
pub mod cost;
mod part;
mod quality;
#[doc(hidden)]
pub mod settings;
#[doc(hidden)]
pub mod tensors;
#[doc(hidden)]
pub mod text;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

#[doc(hidden)]
pub use self::part::{COST, Pair, Part, SETTINGS, TENSORS};
pub use self::quality::{Intervals, LayerCost, Quality};
use crate::{Error, Result};

/// The fewest tokens that error bars are drawn from.
const FEWEST_TOKENS: usize = 64;
const MOST_TOKENS: usize = 1 << 20;
const SHORTEST_WINDOW: usize = 8;
/// The oracle holds the attention scores of a whole window at once.
const LONGEST_WINDOW: usize = 8192;

/// One comparison. Each field is the argument of `compare` that has its name, and has that one's default.
///
/// ```
/// let mut comparison = plumbline::Comparison::of("model.gguf", "models/my-model");
/// comparison.max_kl = Some(0.05);
/// assert_eq!(comparison.arguments(), ["compare", "model.gguf", "models/my-model", "--max-kl", "0.05"]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Comparison {
    /// The checkpoint that was made: a folder, a file or a Hugging Face model id.
    pub converted: PathBuf,
    /// The one that it was made from.
    pub source: PathBuf,
    /// A UTF-8 file to measure the cost on, instead of the built-in text.
    pub text: Option<PathBuf>,
    /// The most tokens of the text to use.
    pub tokens: Option<usize>,
    /// The length of the sequences that the text is cut into.
    pub window: Option<usize>,
    /// The largest mean KL divergence that passes, in nats.
    pub max_kl: Option<f64>,
}

impl Comparison {
    /// The usual comparison of a checkpoint with the one that it was made from.
    pub fn of(converted: impl Into<PathBuf>, source: impl Into<PathBuf>) -> Self {
        Self { converted: converted.into(), source: source.into(), ..Self::default() }
    }

    /// The arguments of the `plumbline` command that runs it, from the verb on.
    pub fn arguments(&self) -> Vec<String> {
        let mut words =
            vec!["compare".into(), self.converted.display().to_string(), self.source.display().to_string()];
        let flags = [
            ("--text", self.text.as_ref().map(|path| path.display().to_string())),
            ("--tokens", self.tokens.map(|tokens| tokens.to_string())),
            ("--window", self.window.map(|window| window.to_string())),
            ("--max-kl", self.max_kl.map(|limit| limit.to_string())),
        ];
        for (flag, value) in flags {
            if let Some(value) = value {
                words.extend([flag.into(), value]);
            }
        }
        words
    }

    /// The command that runs it, for a shell in which the program is started as `program`.
    #[doc(hidden)]
    pub fn command(&self, program: &str) -> String {
        format!("{program} {}", crate::render::quoted(&self.arguments()))
    }

    /// Refuses a number that is out of its range.
    #[doc(hidden)]
    pub fn check(&self) -> Result<()> {
        let sizes = [
            ("--tokens", self.tokens, FEWEST_TOKENS, MOST_TOKENS),
            ("--window", self.window, SHORTEST_WINDOW, LONGEST_WINDOW),
        ];
        for (flag, size, least, most) in sizes {
            if let Some(size) = size.filter(|size| !(least..=most).contains(size)) {
                return Err(Error::input(format!("{flag} is {size}"), format!("use {least} to {most}")));
            }
        }
        if let Some(limit) = self.max_kl.filter(|limit| !limit.is_finite() || *limit < 0.0) {
            let hint = "give a finite number of nats that is 0 or more, such as 0.05";
            return Err(Error::input(format!("--max-kl is {limit}"), hint));
        }
        Ok(())
    }
}
