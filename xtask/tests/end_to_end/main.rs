//! Whole runs, through real IREE, real transformers and real MLX.
//!
//! `cargo xtask test` runs a test whose name starts with `slow_` only with `--full`.

mod bundle;
#[cfg(target_os = "linux")]
mod causes;
mod checks;
#[path = "../common/mod.rs"]
mod common;
mod compare;
mod compare_settings;
mod conform;
mod cuda;
mod edits;
mod engines;
mod evidence;
mod families;
mod files;
mod forms;
mod gates;
mod ggml;
mod gguf;
#[cfg(target_os = "linux")]
mod lavapipe;
mod modes;
mod multimodal;
mod names;
mod probe;
mod quantization;
mod recovery;
mod released;
mod self_test;
mod setup;
mod suite;
mod verdict;
mod walkthrough;
