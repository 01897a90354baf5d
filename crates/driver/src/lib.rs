//! Runs a Plumbline plan: compiles graphs, starts engines, and caches what may be cached.
//!
//! A [`Driver`] is handed its [`Tools`] and installs nothing itself. It keeps one Python process for
//! all the work that it is given, so validate many checkpoints with one driver.

#[doc(hidden)]
pub mod bundle;
mod cache;
mod candidate;
#[doc(hidden)]
pub mod capacity;
mod child;
mod compare;
mod compat;
mod compile;
mod compiler_inputs;
#[doc(hidden)]
pub mod conform;
mod controls;
mod device_memory;
mod explain;
mod folders;
mod gathering;
mod host;
#[doc(hidden)]
pub mod http_client;
#[doc(hidden)]
pub mod hub;
mod iree;
mod oracle;
mod outline;
mod outside;
mod patience;
mod probe;
mod program;
mod python;
mod runner;
mod studies;
mod synthesize;
mod target;
mod tether;
mod text_reference;
#[doc(hidden)]
pub mod validation;

use std::ffi::OsString;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

pub use cache::Cache;
pub use candidate::{Candidate, StageSource};
pub use compat::Source;
pub use explain::Explain;
pub use gathering::Run;
pub use host::{Backend, Compiler, Guard, Progress, PythonEnv, Step, Tool, Tools};
pub use iree::Iree;
pub use outline::describe;
pub use outside::{EngineKind, Outside, Server};
pub use target::{METAL, Target};
pub use tether::Tether;

/// The tools, the cache and the Python processes that runs share.
pub struct Driver {
    tools: Arc<dyn Tools>,
    progress: Arc<dyn Progress>,
    cache: Cache,
    workers: python::Workers,
    /// How long the compiler has for one graph.
    compile_limit: Mutex<Duration>,
    patience: patience::Patience,
    goldens: validation::structural::LastCheck,
}

impl Driver {
    /// A driver that keeps recordings and compiled modules under `cache`.
    pub fn new(tools: Arc<dyn Tools>, progress: Arc<dyn Progress>, cache: &Path) -> Self {
        Self::with_cache(tools, progress, Cache::at(cache))
    }

    /// A driver with this cache.
    pub fn with_cache(tools: Arc<dyn Tools>, progress: Arc<dyn Progress>, cache: Cache) -> Self {
        let compile_limit = Mutex::new(compile::DEFAULT_LIMIT);
        Self {
            tools,
            progress,
            cache,
            workers: python::Workers::default(),
            compile_limit,
            patience: Default::default(),
            goldens: Default::default(),
        }
    }
}

/// An environment variable. An empty one counts as unset.
#[doc(hidden)]
pub fn variable(name: &str) -> Option<OsString> {
    std::env::var_os(name).filter(|value| !value.is_empty())
}
