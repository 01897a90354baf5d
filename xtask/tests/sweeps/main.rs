//! The slow checks of `cargo xtask test --full`. They download real models.

mod attention_variants;
mod candle;
mod checks;
mod choices;
#[path = "../common/mod.rs"]
mod common;
mod compare;
mod conform;
mod controls;
mod conversions;
#[cfg(target_os = "linux")]
mod cuda;
mod deepseek_v4;
mod delta_rule;
mod false_alarms;
mod families;
mod fingerprints;
mod gemma3n;
mod gguf;
mod gguf_on_llama_server;
mod install;
mod kernels;
mod kills;
mod latent;
#[cfg(target_os = "linux")]
mod lavapipe;
mod mixtures;
mod nulls;
mod probe;
mod quantization;
mod real;
mod released;
mod rounded_inputs;
mod servers;
#[cfg(target_os = "linux")]
mod slurm;
mod stages;
mod state_space;
mod twins;
