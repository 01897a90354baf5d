//! Plans, gates, goldens and reports for validating a language model port. It starts no process.
//!
//! A [`Subject`] is an opened checkpoint, and a [`plan::Plan`] says what to run on it. Engines answer the
//! plan's jobs with recordings; the [`gates`] judge those, and a [`Report`] holds the outcome.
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

pub mod contracts;
pub mod differences;
mod error;
pub mod faults;
pub mod files;
pub mod gates;
pub mod goldens;
pub mod locate;
pub mod oracle_file;
pub mod plan;
mod port;
pub mod probe;
pub mod render;
pub mod report;
mod stage_judge;
mod subject;
pub mod synthetic;
mod vocabulary;

pub use error::{Error, ErrorKind, Result};
pub use models::Precision;
pub use port::{Graph, Port, Shapes};
pub use report::Report;
pub use subject::{Outline, Subject};
pub use vocabulary::Vocabulary;

/// `1 case`, `2 cases`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
