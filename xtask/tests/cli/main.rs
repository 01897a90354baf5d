//! The command line, as far as it goes without any tool.

#[path = "../common/mod.rs"]
mod common;
mod goldens;
#[cfg(target_os = "linux")]
mod gpu;
mod hub;
mod input;
mod lock;
