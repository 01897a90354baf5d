//! Reads Hugging Face and MLX checkpoints: `config.json`, safetensors shards and affine quantization.
//!
//! Shards are memory-mapped and never written to. Opening a checkpoint reads their headers only.

mod affine;
mod config;
mod error;
mod float;
mod open;
mod quantization;
mod shards;

pub use affine::{Affine, Packing};
pub use config::{ConfigFile, read_json};
pub use error::Error;
pub use float::{Float, Floats};
pub use open::{Checkpoint, Tensor, Values, folder_of};
pub use quantization::Quantization;
