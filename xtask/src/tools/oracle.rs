//! Where the oracle comes from: conda-forge's small build of torch, or the large one on pip's index.

use driver::variable;
use plumbline::{Error, Result};

use super::part::Source;
use super::work::Stop;
use super::{Part, Toolbox};

/// The variable that chooses a source, and so rules out the other.
pub(super) const SOURCE: &str = "PLUMBLINE_ORACLE_SOURCE";

pub(super) fn chosen_source() -> Result<Option<Source>> {
    match variable(SOURCE) {
        None => Ok(None),
        Some(name) if name == "conda-forge" => Ok(Some(Source::CondaForge)),
        Some(name) if name == "pip" => Ok(Some(Source::Pip)),
        Some(name) => {
            Err(Error::input(format!("{SOURCE} is {name:?}"), "set it to conda-forge or pip, or unset it"))
        }
    }
}

/// The oracles that may be used, the better first.
fn candidates() -> Result<Vec<Part>> {
    let mut parts = vec![Part::ORACLE_FROM_CONDA, Part::ORACLE_FROM_PIP];
    if !cfg!(target_os = "linux") {
        // Only on Linux does pip's torch bring CUDA libraries.
        parts.reverse();
    }
    if let Some(source) = chosen_source()? {
        parts.retain(|part| part.source == source);
    }
    Ok(parts)
}

impl Toolbox {
    /// The oracle that is installed, or else the one that will be tried first. No Python is started.
    pub fn oracle_part(&self) -> Result<Part> {
        if let Some(&part) = self.oracle_in_use.get() {
            return Ok(part);
        }
        let candidates = candidates()?;
        for &part in &candidates {
            if self.environment(part)?.is_installed() {
                return Ok(*self.oracle_in_use.get_or_init(|| part));
            }
        }
        Ok(candidates[0])
    }

    /// The oracles that this machine can install, in the order to try them. There is at least one.
    pub(super) fn installable_oracles(&self) -> Result<Vec<Part>> {
        let mut installable = Vec::new();
        let mut last_refusal = None;
        // One that was in use and has been removed is replaced by its like.
        let candidates = match self.oracle_in_use.get() {
            Some(&part) => vec![part],
            None => candidates()?,
        };
        for part in candidates {
            match self.missing_for_part(part) {
                Ok(_) => installable.push(part),
                Err(refusal) => last_refusal = Some(refusal),
            }
        }
        match last_refusal {
            Some(refusal) if installable.is_empty() => Err(refusal),
            _ => Ok(installable),
        }
    }

    /// Installs an oracle from the first source that gives an environment. A later failure is no reason to
    /// try the other source, which needs pip's index too.
    pub(super) fn install_oracle(&self, stop: &Stop) -> Result<()> {
        let _lock = self.lock(&Part::ORACLE_FROM_PIP.title(), stop)?;
        if self.has(self.oracle_part()?)? {
            return Ok(());
        }
        let oracles = self.installable_oracles()?;
        let first = oracles[0];
        let failure = match self.make_environment(first, stop) {
            Ok(unfilled) => return self.fill(unfilled),
            Err(failure) => failure,
        };
        stop.check()?;
        let Some(&second) = oracles.get(1) else { return Err(failure) };

        let Part { source, download, disk, .. } = second;
        self.progress.note(&format!(
            "the oracle could not be installed from {}: {}\n\
             taking it from {source} instead: about {download} MB to fetch, {disk} MB on disk\n\
             {SOURCE} chooses one source, and PLUMBLINE_CONDA_CHANNEL names a mirror of conda-forge",
            first.source,
            first_and_last_lines(&failure.message),
        ));
        self.clear_away(&self.environment(first)?)?;
        self.check_disk(&[second])?;
        self.fill(self.make_environment(second, stop)?)
    }
}

/// Of a failed command's error, these say where its log is and what went wrong.
fn first_and_last_lines(message: &str) -> String {
    let mut lines = message.lines();
    let first = lines.next().unwrap_or_default();
    match lines.last() {
        Some(last) => format!("{first}\n{last}"),
        None => first.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use driver::{PythonEnv, Tools};
    use plumbline::files::Store;

    use super::*;
    use crate::progress::Terminal;
    use crate::resources::Resources;

    /// The oracle's identity, where an empty file stands in for the Python of this part.
    fn identity_with(installed: Option<Part>) -> String {
        let home = tempfile::tempdir().unwrap();
        let store = Store::at(home.path());
        let resources = Resources::find(home.path(), &store).unwrap();
        let toolbox = Toolbox::new(home.path().to_owned(), store, resources, Arc::new(Terminal::default()));
        // Whatever Python the user has named is left out of this.
        toolbox.own_oracle.set(Ok(None)).unwrap();
        if let Some(part) = installed {
            let environment = toolbox.environment(part).unwrap();
            plumbline::files::write_whole(&environment.python(), "").unwrap();
            environment.mark_finished().unwrap();
            toolbox.oracle_in_use.set(part).unwrap();
        }
        toolbox.python_identity(PythonEnv::Oracle).unwrap()
    }

    #[test]
    fn each_build_of_torch_has_its_own_identity_which_is_known_before_it_is_installed() {
        assert_ne!(identity_with(Some(Part::ORACLE_FROM_CONDA)), identity_with(Some(Part::ORACLE_FROM_PIP)));
        assert_eq!(identity_with(None), identity_with(Some(candidates().unwrap()[0])));
    }
}
