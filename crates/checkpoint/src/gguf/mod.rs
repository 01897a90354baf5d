//! GGUF files: their container, and the block types of their tensors.
#![allow(dead_code, unused_imports)]

mod blocks;
mod cursor;
pub(crate) mod file;
mod header;
mod item;
mod metadata;
pub(crate) mod splits;

pub(crate) use file::GgufFiles;
pub(crate) use header::RawTensor;
pub(crate) use metadata::Metadata;
