//! GGUF files: their container, and the block types of their tensors.

mod blocks;
mod cursor;
pub(crate) mod file;
mod header;
mod item;
mod metadata;
mod model;
pub(crate) mod splits;

pub(crate) use file::GgufFiles;
pub(crate) use header::RawTensor;
pub(crate) use metadata::Metadata;
pub(crate) use model::GgufModel;
pub use model::{find, is_gguf};
