//! The command line, as far as it goes without any tool.

#[path = "../common/mod.rs"]
mod common;
mod goldens;
mod hub;
mod input;
