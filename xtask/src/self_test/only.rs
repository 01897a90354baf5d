//! `--only`: a choice among the trials.

use plumbline::{Error, Result};

/// The names that were given. With none, every trial is chosen.
pub struct Only(Vec<String>);

impl Only {
    /// Refuses a name that is not among `known`.
    pub fn new(given: &[String], known: &[&str]) -> Result<Self> {
        let names: Vec<String> = given.iter().map(|name| name.trim().to_owned()).collect();
        match names.iter().find(|name| !known.contains(&name.as_str())) {
            Some(unknown) => Err(Error::input(
                format!("--only names {unknown:?}, which is not a trial"),
                format!("choose from {}", known.join(", ")),
            )),
            None => Ok(Self(names)),
        }
    }

    pub fn takes(&self, name: &str) -> bool {
        self.0.is_empty() || self.0.iter().any(|chosen| chosen == name)
    }

    /// A line on those of `names` that it leaves out, if it leaves out any. `of` is what it left them out of.
    pub fn left_out(&self, names: &[&str], of: &str) -> Option<String> {
        let others: Vec<_> = names.iter().copied().filter(|name| !self.takes(name)).collect();
        (!others.is_empty())
            .then(|| format!("the trials that --only left out of {of}: {}", others.join(", ")))
    }
}
