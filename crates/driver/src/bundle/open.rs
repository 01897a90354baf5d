//! Opening a bundle, which is then all the tools that a run has.

use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use plumbline::{Error, Result};

use super::{
    CACHE, Contents, Host, MANIFEST, Manifest, PROGRAM, Part, RUNNER, TRIALS, VERSION, Work, folder_of, hash,
};
use crate::{Backend, Cache, Compiler, Driver, Progress, PythonEnv, Tool, Tools};

const AGAIN: &str = "copy the bundle again, or make a new one";

/// A bundle whose files are as they were written, on a machine that can run it.
pub struct Bundle {
    folder: PathBuf,
    manifest: Manifest,
}

impl Bundle {
    /// Only the program in a bundle is sure to emit the graphs that its modules came from. If this
    /// process is another, it becomes that one, with the same arguments.
    pub fn hand_over(folder: &Path) -> Result<()> {
        let (started_as, program) = (std::env::args_os().next().unwrap_or_default(), folder.join(PROGRAM));
        let mut keys = checkpoint::read_json(&folder.join(MANIFEST))
            .map_err(|error| Error::input(error.to_string(), "give a folder that --bundle made"))?;
        if let Some(host) = keys.remove("host").and_then(|host| serde_json::from_value::<Host>(host).ok()) {
            host.check()?;
        }
        if std::fs::canonicalize(started_as)
            .is_ok_and(|this| program.canonicalize().is_ok_and(|program| program == this))
        {
            return Ok(());
        }
        let error = Command::new(std::path::absolute(&program)?).args(std::env::args_os().skip(1)).exec();
        Err(Error::input(
            format!("cannot start {}: {error}", program.display()),
            "copy the bundle again, keeping its files' modes",
        ))
    }

    /// Opens the bundle that this program is part of.
    pub fn open(folder: &Path) -> Result<Self> {
        let (folder, file) = (std::path::absolute(folder)?, folder.join(MANIFEST));
        let manifest: Manifest = serde_json::from_value(checkpoint::read_json(&file)?.into())
            .map_err(|error| Error::input(format!("{}: {error}", file.display()), AGAIN))?;
        if manifest.version != VERSION {
            return Err(Error::input(
                format!("{} is of version {}, not {VERSION}", file.display(), manifest.version),
                AGAIN,
            ));
        }
        manifest.host.check()?;
        for (name, expected) in &manifest.files {
            if hash(&folder.join(name)).ok().as_ref() != Some(expected) {
                return Err(Error::input(
                    format!("{} is missing, or has changed", folder.join(name).display()),
                    AGAIN,
                ));
            }
        }
        let bundle = Self { folder, manifest };
        let folders: Vec<_> = bundle.parts().into_iter().map(|part| part.folder).collect();
        let is_claimed =
            |name: &&PathBuf| folders.iter().any(|part| bundle.folder.join(name).starts_with(part));
        if let Some(name) =
            bundle.manifest.files.keys().find(|name| name.starts_with(TRIALS) && !is_claimed(name))
        {
            return Err(Error::input(
                format!("{} has lost the trial of {}", file.display(), name.display()),
                AGAIN,
            ));
        }
        Ok(bundle)
    }

    /// Its one validation or probe, or the trials of a self-test.
    pub fn parts<'b>(&'b self) -> Vec<Part<'b>> {
        let works = match &self.manifest.contents {
            Contents::SelfTest { trials, .. } => trials,
            Contents::One(work) => std::slice::from_ref(&**work),
        };
        let part = |work: &'b Work| Part {
            bundle: self,
            work,
            folder: folder_of(&self.folder, work.name.as_deref()),
        };
        works.iter().map(part).collect()
    }

    /// For a self-test: lines on the trials that are not in it. Any other bundle gives `None`.
    pub fn left_out(&self) -> Option<&[String]> {
        match &self.manifest.contents {
            Contents::SelfTest { left_out, .. } => Some(left_out),
            Contents::One(_) => None,
        }
    }

    /// The release and commit of the program that made it.
    pub fn made_by(&self) -> &str {
        &self.manifest.made_by
    }

    /// The device that it was made for: the [`Maker::choice`](super::Maker::choice).
    pub fn choice<Choice: serde::de::DeserializeOwned>(&self) -> Result<Choice> {
        serde_json::from_value(self.manifest.choice.clone()).map_err(|error| {
            Error::input(format!("{}: {error}", self.folder.join(MANIFEST).display()), AGAIN)
        })
    }

    /// A driver that has the bundle's runner and modules, and writes only under `scratch`.
    pub(super) fn driver(&self, progress: Arc<dyn Progress>, scratch: &Path) -> Driver {
        let tools = BundledTools {
            runner: self.folder.join(RUNNER),
            compiler_version: self.manifest.compiler_version.clone(),
        };
        Driver::with_cache(
            Arc::new(tools),
            progress,
            Cache::exported(&self.folder.join(CACHE), &self.manifest.machine, scratch),
        )
    }
}

struct BundledTools {
    runner: PathBuf,
    compiler_version: String,
}

impl Tools for BundledTools {
    fn prepare(&self, _: &[Tool]) -> Result<()> {
        Ok(())
    }

    fn compiler(&self, _: Backend) -> Result<Compiler> {
        Ok(Compiler { path: "a bundle has no compiler".into(), version: self.compiler_version.clone() })
    }

    fn runner(&self, _: Backend) -> Result<PathBuf> {
        Ok(self.runner.clone())
    }

    fn python(&self, env: PythonEnv) -> Result<Command> {
        self.python_identity(env).map(Command::new)
    }

    fn python_identity(&self, _: PythonEnv) -> Result<String> {
        Err(Error::unavailable("a bundle has no Python", "run this without --bundle"))
    }
}
