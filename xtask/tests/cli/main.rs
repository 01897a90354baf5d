//! The command line, as far as it goes without any tool.

mod broken;
mod cache;
mod capacity;
#[path = "../common/mod.rs"]
mod common;
mod compare;
mod conform;
mod goldens;
#[cfg(target_os = "linux")]
mod gpu;
mod help;
mod hub;
mod input;
#[cfg(target_os = "linux")]
mod installs;
mod interruption;
mod lock;
mod manual;
#[cfg(target_os = "linux")]
mod mlxcel;
mod numerics;
mod released;
mod report;
mod self_test;
mod suite;
#[cfg(target_os = "linux")]
mod vulkan;
