//! Reads Hugging Face and MLX checkpoints: `config.json`, safetensors shards and affine quantization.
//!
//! Shards are memory-mapped and never written to. Opening a checkpoint reads their headers only.
//!
//! ```no_run
//! use plumbline_checkpoint::Checkpoint;
//!
//! let checkpoint = Checkpoint::open("my-mlx-4bit".as_ref())?;
//! let norm: Vec<f32> = checkpoint.weight("model.norm.weight")?.to_f32();
//! # Ok::<(), plumbline_checkpoint::Error>(())
//! ```

mod affine;
mod codecs;
mod config;
mod container;
mod error;
mod float;
mod folder;
mod gguf;
mod mapping;
mod open;
mod quantization;
mod tensor;
mod weight;

pub use affine::{Affine, Packing};
#[doc(hidden)]
pub use codecs::SETTINGS_FILES;
pub use config::{ConfigFile, read_json, read_text};
#[doc(hidden)]
pub use config::{parse_json, quote_non_finite};
#[doc(hidden)]
pub use container::{RoundedInputs, UnreadTokenizer};
pub use error::Error;
pub use float::{Float, Floats};
#[doc(hidden)]
pub use gguf::{file::decode_gguf_tensors, find as find_gguf, is_gguf, splits::SplitName};
#[doc(hidden)]
pub use open::COMPANIONS;
pub use open::{Checkpoint, folder_of};
pub use quantization::Quantization;
pub use tensor::{Tensor, Values};
pub use weight::Weight;
