//! How one check on what lies outside the forward pass ended.

use serde::{Deserialize, Serialize};

use crate::report::Status;

/// One check. If it fails, so does `token-exact` or `logits`. `docs/checks.md` lists them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Check {
    /// Which one, such as `cache.prefix`.
    pub id: String,
    /// How it ended.
    pub status: Status,
    /// How many requests, texts, chats or tokens it compared.
    pub comparisons: usize,
    /// One line: what it found, or why it did not run.
    pub summary: String,
}
