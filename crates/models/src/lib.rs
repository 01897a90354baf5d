//! Language model families, emitted as StableHLO. Nothing here does IO or reads a weight.
//!
//! A family is one file in `families/` that composes the shared [`blocks`] through a [`Scope`].
//! Tracing it gives a module's text together with its [`Signature`], from which an engine knows
//! what to load and what to carry between steps.
//!
//! ```
//! use plumbline_models::{Architecture, Options, Sizes};
//!
//! let config = serde_json::json!({"model_type": "llama", "num_hidden_layers": 1});
//! let llama = Architecture::read(config.as_object().unwrap())?;
//! let decode = llama.emit(&llama.assumed_storage(), &Options::new(Sizes { batch: 1, seq: 1, context: 64 }))?;
//! assert!(decode.text.contains("%model.layers.0.mlp.up_proj.weight: tensor<11008x4096xf32>"));
//! # Ok::<(), plumbline_models::Error>(())
//! ```

mod architecture;
pub mod blocks;
mod config;
mod error;
mod families;
mod limit;
mod names;
mod options;
mod packed;
mod picked;
mod scope;
mod signature;
mod storage;
mod weight;
mod wrappers;

pub use architecture::{Architecture, Family, Model};
pub use config::Config;
pub use error::{Error, Result};
pub use families::FAMILIES;
pub use hlo;
pub use limit::Limit;
pub use options::{Hook, Options, Precision, QuantizedProducts, Sizes};
pub use scope::Scope;
pub use signature::{Argument, Boundary, BoundaryKind, Emitted, Returned, Signature, Source};
pub use storage::{Format, Packing, Storage, Stored};
pub use weight::Weight;
pub use wrappers::{WRAPPERS, Wrapper};
