//! Reading an outcome back from the JSON that `--json` wrote.

use std::path::Path;

use serde_json::Value;

use super::Outcome;
use crate::report::SCHEMA;
use crate::{Error, Result};

impl Outcome {
    /// Reads a report that `--json` wrote, with this release or an earlier one.
    pub fn read(path: &Path) -> Result<Self> {
        let wrong = |cause: String| {
            Error::input(
                format!("{}: {cause}", path.display()),
                "give a file that --json wrote, as it wrote it",
            )
        };
        let keys = checkpoint::read_json(path).map_err(|error| wrong(error.cause))?;
        match keys.get("schema").and_then(Value::as_u64) {
            None => return Err(wrong("is not a report: it has no `schema`".into())),
            Some(schema) if schema > SCHEMA.into() => {
                let message = format!(
                    "{}: is of schema {schema}, and this Plumbline reads up to {SCHEMA}",
                    path.display()
                );
                return Err(Error::input(message, "use a later Plumbline"));
            }
            Some(_) => {}
        }
        let stated = keys.get("verdict").cloned().unwrap_or_default();
        let outcome: Self = serde_json::from_value(keys.into())
            .map_err(|error| wrong(format!("is not a whole report: {error}")))?;
        let derived = serde_json::json!(outcome.verdict());
        if stated != derived {
            return Err(wrong(format!("has the verdict {stated}, but its gates give {derived}")));
        }
        Ok(outcome)
    }
}
