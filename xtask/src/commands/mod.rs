//! One module for each verb. Each `run` returns the exit status.

pub(crate) mod bench;
pub(crate) mod cache;
pub(crate) mod compare;
pub(crate) mod completions;
pub(crate) mod conform;
pub(crate) mod dist;
pub(crate) mod doctor;
pub(crate) mod emit;
pub(crate) mod families;
pub(crate) mod freeze;
pub(crate) mod gpu_lock;
pub(crate) mod on_gpu;
pub mod probe;
pub(crate) mod report;
pub(crate) mod reporting;
pub(crate) mod run;
pub(crate) mod setup;
pub(crate) mod setup_info;
pub(crate) mod suite;
pub(crate) mod test;
pub mod validate;
