//! How much evidence a validation gathers.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// How much evidence to gather. More takes longer, and shows smaller faults.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Effort {
    /// The least.
    Quick,
    /// The usual amount.
    #[default]
    Normal,
    /// The most.
    Thorough,
}

impl Effort {
    pub(super) fn is_normal(&self) -> bool {
        *self == Self::Normal
    }
}

/// As `--effort` takes it.
impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Quick => "quick",
            Self::Normal => "normal",
            Self::Thorough => "thorough",
        })
    }
}

impl FromStr for Effort {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let is_named = |effort: &Self| effort.to_string().eq_ignore_ascii_case(name.trim());
        let named = [Self::Quick, Self::Normal, Self::Thorough].into_iter().find(is_named);
        named.ok_or_else(|| "expected quick, normal or thorough".into())
    }
}
