//! Reads Hugging Face and MLX checkpoints: `config.json`, safetensors shards and affine quantization.
//!
//! Shards are memory-mapped and never written to. Opening a checkpoint reads their headers only.
//!
//! ```no_run
//! use plumbline_checkpoint::Checkpoint;
//!
//! let checkpoint = Checkpoint::open("my-mlx-4bit".as_ref())?;
//! let norm: Vec<f32> = checkpoint.tensor("model.norm.weight")?.to_f32();
//! # Ok::<(), plumbline_checkpoint::Error>(())
//! ```

mod affine;
mod config;
mod error;
mod float;
mod open;
mod quantization;
mod shards;

pub use affine::{Affine, Packing};
#[doc(hidden)]
pub use config::quote_non_finite;
pub use config::{ConfigFile, read_json, read_text};
pub use error::Error;
pub use float::{Float, Floats};
pub use open::{Checkpoint, Tensor, Values, folder_of};
pub use quantization::Quantization;
