//! What every verb that needs tools starts from: the folders, the resources, the toolbox and a driver.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use driver::validation::Surroundings;
use driver::{Driver, Progress, PythonEnv, Target, variable};
use plumbline::files::Store;
use plumbline::{Error, Result};

use crate::progress::Terminal;
use crate::resources::Resources;
use crate::tools::Toolbox;

/// One process's tools and caches.
pub struct Session {
    /// Scripts, fixtures and source.
    pub resources: Resources,
    /// Runs plans.
    pub driver: Driver,
    pub(crate) toolbox: Arc<Toolbox>,
    pub(crate) progress: Arc<dyn Progress>,
    pub(crate) cache: PathBuf,
}

impl Session {
    /// With the folders that `PLUMBLINE_HOME` and `PLUMBLINE_CACHE` name, or their defaults.
    pub fn from_env() -> Result<Self> {
        Self::with_cache(&folder("PLUMBLINE_CACHE", "cache")?)
    }

    /// With the usual tools, and this cache.
    pub fn with_cache(cache: &Path) -> Result<Self> {
        let home = folder("PLUMBLINE_HOME", "tools")?;
        let store = Store::at(&home).moved_by("PLUMBLINE_HOME");
        let resources = Resources::find(&home, &store)?;
        let progress: Arc<dyn Progress> = Arc::new(Terminal::default());
        let toolbox = Toolbox::new(home, store, resources.clone(), progress.clone());
        let driver = Driver::new(toolbox.clone(), progress.clone(), cache);
        Ok(Self { resources, driver, toolbox, progress, cache: cache.to_owned() })
    }

    /// Has `work` validate on `target`, for a user who starts this program as `program`.
    pub(crate) fn surround<T>(
        &self,
        target: &Target,
        program: &str,
        work: impl FnOnce(Surroundings) -> T,
    ) -> T {
        work(Surroundings {
            driver: &self.driver,
            assets: &self.resources.path("assets"),
            scripts: &self.resources.path("scripts"),
            program,
            target,
            mlx_for: crate::engine::mlx_for,
        })
    }

    /// The Python of an environment, which is installed if need be.
    pub fn interpreter(&self, env: PythonEnv) -> Result<PathBuf> {
        self.toolbox.interpreter(env)
    }
}

/// The file to start this program by. A bundle's has been unpacked and removed, but its launcher serves.
pub(crate) fn own_program() -> Result<PathBuf> {
    let started_as = || std::path::absolute(std::env::args_os().next().unwrap_or_default());
    Ok(std::env::current_exe().ok().filter(|file| file.exists()).map_or_else(started_as, Ok)?)
}

fn folder(name: &str, default: &str) -> Result<PathBuf> {
    let chosen = variable(name)
        .map(PathBuf::from)
        .or_else(|| Some(dirs::cache_dir()?.join("plumbline").join(default)));
    let chosen =
        chosen.ok_or_else(|| Error::unavailable("this user has no cache folder", format!("set {name}")))?;
    Ok(std::path::absolute(chosen)?)
}
