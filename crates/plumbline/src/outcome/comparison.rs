//! How the parts of a comparison become its outcome.

use super::Outcome;
use crate::compare::text::Windows;
use crate::compare::{COST, Pair, Part, SETTINGS, TENSORS};
use crate::render;

impl Outcome {
    /// Says what is being compared. From here on it is no pass until all three gates have run.
    #[doc(hidden)]
    pub fn begin_comparison(&mut self, pair: Pair, windows: &Windows) {
        self.report.checkpoint = Some(pair.converted.info.clone());
        self.report.required = vec![SETTINGS, TENSORS, COST];
        self.report.notes.extend(render::comparison::notes(pair, windows));
    }

    /// Takes in what one check found. An earlier part's causes and divergence come first.
    #[doc(hidden)]
    pub fn add_part(&mut self, part: Part) {
        let report = &mut self.report;
        report.gates.push(part.gate);
        report.first_divergence = report.first_divergence.take().or(part.first_divergence);
        report.diagnosis.extend(part.diagnosis);
        report.stage_errors.extend(part.stage_errors);
        report.not_exercised.extend(part.not_exercised);
        self.checks.extend(part.checks);
        self.causes.extend(part.causes);
        report.notes.extend(render::comparison::cause(&self.causes).map(|note| (render::CAUSE.into(), note)));
    }
}
