//! The slow checks of `cargo xtask test --full`. They download real models.

#[path = "../common/mod.rs"]
mod common;
mod controls;
#[cfg(target_os = "linux")]
mod cuda;
mod false_alarms;
mod families;
mod install;
mod kills;
mod mixtures;
mod nulls;
mod packings;
mod probe;
mod real;
mod released;
mod stages;
