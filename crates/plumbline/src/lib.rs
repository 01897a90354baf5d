//! Plans, gates, goldens and reports for validating a language model port. It starts no process.
//!
//! A [`Validation`] says what to check, and an [`Outcome`] holds what was found. In between, a [`Subject`]
//! is an opened checkpoint, a [`plan::Plan`] says what to run on it, and engines answer the plan's jobs
//! with recordings. The crate `xtask` has the tools to run a whole validation.
//!
//! Another project's test can hold a fixture to its goldens without any tool:
//!
//! ```
//! use plumbline::goldens::Fixture;
//!
//! # let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/llama-tiny");
//! let check = Fixture::at(&folder).check()?;
//! assert!(check.is_clean(), "{}", check.problems().join("\n"));
//! # Ok::<(), plumbline::Error>(())
//! ```

pub mod compare;
mod compat;
#[doc(hidden)]
pub mod conform;
pub mod contracts;
pub mod differences;
mod error;
pub mod faults;
pub mod files;
pub mod gates;
pub mod goldens;
#[doc(hidden)]
pub mod judge;
pub mod locate;
mod numerics;
pub mod oracle_file;
pub mod outcome;
pub mod plan;
mod port;
pub mod probe;
pub mod render;
pub mod report;
mod shard;
mod stage_judge;
mod subject;
pub mod synthetic;
pub mod validation;
mod vocabulary;

pub use compare::Comparison;
pub use error::{Error, ErrorKind, Result};
pub use models::Precision;
pub use numerics::Numerics;
pub use outcome::Outcome;
pub use port::{Graph, Port, Shapes};
pub use report::Report;
pub use shard::Shard;
pub use subject::{Outline, Subject};
pub use validation::Validation;
pub use vocabulary::Vocabulary;

/// `1 case`, `2 cases`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
