//! A config's small twin, from which `--synthetic` has a checkpoint written.

use std::path::Path;

use serde_json::{Map, Value};

use crate::{Port, Result};

/// The keys of a small config with the features of the one at `path`.
pub fn twin(path: &Path) -> Result<Map<String, Value>> {
    Ok(Port::of_config(path)?.keys().clone())
}
