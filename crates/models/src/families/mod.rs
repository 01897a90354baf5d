//! The registry of families.

mod gemma2;
mod llama;
mod qwen2;

/// Every supported family.
pub const FAMILIES: &[crate::Family] = &[gemma2::FAMILY, llama::FAMILY, qwen2::FAMILY];
