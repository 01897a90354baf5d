//! Whole runs, through real IREE, real transformers and real MLX.

#[path = "../common/mod.rs"]
mod common;
mod families;
mod gates;
mod quantization;
mod setup;
