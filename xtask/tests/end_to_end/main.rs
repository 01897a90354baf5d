//! Whole runs, through real IREE, real transformers and real MLX.

mod bundle;
#[path = "../common/mod.rs"]
mod common;
#[cfg(target_os = "linux")]
mod cuda;
mod edits;
mod engines;
mod evidence;
mod families;
mod forms;
mod gates;
mod modes;
mod names;
mod probe;
mod quantization;
mod recovery;
mod released;
mod setup;
mod verdict;
mod walkthrough;
