//! The slow checks of `cargo xtask test --full`. They download real models.

#[path = "../common/mod.rs"]
mod common;
mod families;
mod probe;
mod real;
