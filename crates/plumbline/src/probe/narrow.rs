//! `--stage`: narrowing a probe to some of its stages, and writing the pattern that picks some.

use std::collections::BTreeSet;

use super::stages::{Candidate, Spec};
use super::{Pass, Probe};
use crate::locate::taps::Filter;
use crate::{Error, Result};

impl Probe {
    /// Leaves out each stage whose name and tap no pattern matches, with its controls. With no pattern,
    /// nothing is left out. The stages that hold the reference to itself always stay.
    pub fn narrow(&mut self, patterns: &[String]) -> Result<()> {
        if patterns.is_empty() {
            return Ok(());
        }
        let mut wanted = BTreeSet::new();
        for pattern in patterns {
            let filter = Filter::new(std::slice::from_ref(pattern))?;
            let matched: Vec<_> = self.asked().filter(|spec| spec.is_picked_by(&filter)).collect();
            if matched.is_empty() {
                return Err(Error::input(
                    format!("--stage {pattern:?} matches no stage of the candidate"),
                    "name stages as the report does, such as 'layer0_sparse_*', or by their modules, such as 'model.layers.0.mlp.*'; --layers adds those of other layers",
                ));
            }
            wanted.extend(matched.iter().map(|spec| spec.name.clone()));
        }
        for spec in &self.specs {
            if !spec.is_self_check() && !wanted.contains(&spec.name) {
                self.left_out.insert(spec.name.clone());
            }
        }
        self.controls.retain(|control| wanted.contains(&control.stage));

        // The graphs that stay are not cut anew, so a stage's result is what it is in a whole probe.
        let needed: Vec<Pass> = Pass::ALL.into_iter().filter(|&pass| self.needs(pass)).collect();
        self.graphs.retain(|graph| needed.contains(&graph.pass));
        Ok(())
    }

    /// Whether a stage or a control that was asked for is in this pass.
    #[doc(hidden)]
    pub fn needs(&self, pass: Pass) -> bool {
        pass.holds_any(self.asked(), &self.controls)
    }

    /// The stages that are not left out.
    pub(super) fn asked(&self) -> impl Iterator<Item = &Spec> {
        self.specs.iter().filter(|spec| !self.left_out.contains(&spec.name))
    }

    /// A pattern for the candidate's stages that were asked for and are not `missing`, if there are any.
    pub(super) fn pattern_without(&self, missing: &[String]) -> Option<String> {
        let unwanted: Vec<&String> = self.left_out.iter().chain(missing).collect();
        let mut globs = Vec::new();
        for spec in self.asked() {
            if spec.is_self_check() || missing.contains(&spec.name) {
                continue;
            }
            let glob = widest_glob(&spec.name, &unwanted);
            if !globs.contains(&glob) {
                globs.push(glob);
            }
        }
        match globs.as_slice() {
            [] => None,
            [only] => Some(only.clone()),
            several => Some(format!("{{{}}}", several.join(","))),
        }
    }
}

impl Spec {
    fn is_picked_by(&self, filter: &Filter) -> bool {
        match &self.candidate {
            Candidate::Tap(_, tap) => filter.matches(&self.name) || filter.matches(tap),
            Candidate::Reference(_) => false,
        }
    }
}

/// The fewest leading words of `name`, and a star, that match nothing `unwanted`. Failing that, the name.
fn widest_glob(name: &str, unwanted: &[&String]) -> String {
    let word_ends = name.match_indices('_').map(|(index, _)| index).chain([name.len()]);
    for end in word_ends {
        let prefix = &name[..end];
        if !unwanted.iter().any(|other| other.starts_with(prefix)) {
            return format!("{prefix}*");
        }
    }
    name.to_owned()
}
