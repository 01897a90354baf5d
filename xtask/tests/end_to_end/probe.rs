//! Gemma 3n and its probe, at tiny widths.

mod arithmetic;
mod command;
mod family;
mod layouts;
mod missing;
mod outside;

use std::path::PathBuf;

use serde_json::json;

use crate::common::tools::tiny;

/// The tiny fixture, as mlx-lm converts it to 4 bits. `--synthetic gemma3n-tiny` makes the same one.
fn quantized() -> PathBuf {
    tiny("gemma3n-tiny", json!({"quantization": {"bits": 4, "group_size": 32}}))
}
