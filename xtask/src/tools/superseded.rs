//! What other versions of Plumbline have installed: environments, runners and unpacked resources.

use std::path::{Path, PathBuf};
use std::time::Duration;

use driver::Backend;
use plumbline::Result;
use plumbline::files::Removed;

use super::runner::BUILT;
use super::{Part, Toolbox};
use crate::resources::UNPACKED;

impl Toolbox {
    /// The files and folders that this version would not use. Only those with names that Plumbline
    /// gives are listed, since `PLUMBLINE_HOME` may hold other things too.
    pub fn superseded(&self) -> Result<Vec<PathBuf>> {
        let mut current = vec![self.resources.path("")];
        let mut found = named(&self.home.join(UNPACKED), |name| is_hash(name, 16));
        for part in Part::ALL {
            current.push(self.environment(part)?.0);
            let prefix = format!("{}-", part.name);
            found.extend(named(&self.home, |name| {
                name.strip_prefix(&prefix).is_some_and(|end| is_hash(end, 8))
            }));
        }
        for backend in [Backend::Cpu, Backend::Cuda] {
            current.push(self.runner_path(backend)?);
        }
        found.extend(named(&self.home.join(BUILT), |name| {
            name.get(..16).is_some_and(|hash| is_hash(hash, 16))
        }));
        // A launcher has its runner's name, and an extension.
        found.retain(|path| !current.contains(&path.with_extension("")));
        Ok(found)
    }

    /// Removes those of them that have gone unused for `idle`, but for any that a live run has used.
    pub fn prune(&self, idle: Duration) -> Result<Removed> {
        if !self.home.exists() {
            return Ok(Removed::default());
        }
        self.store.remove(&self.superseded()?, idle)
    }
}

fn named(folder: &Path, is_ours: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_name().to_str().is_some_and(&is_ours))
        .map(|entry| entry.path())
        .collect()
}

fn is_hash(text: &str, digits: usize) -> bool {
    text.len() == digits && text.bytes().all(|digit| digit.is_ascii_hexdigit())
}
