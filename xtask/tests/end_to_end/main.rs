//! Whole runs, through real IREE, real transformers and real MLX.

#[path = "../common/mod.rs"]
mod common;
mod families;
mod gates;
mod probe;
mod quantization;
mod setup;
mod verdict;
