//! How the parts of a comparison become its outcome.

use super::Outcome;
use crate::compare::cost::{Measured, Ruling};
use crate::compare::text::Windows;
use crate::compare::{COST, Pair, Part, Quality, SETTINGS, TENSORS};
use crate::render;

impl Outcome {
    /// What the conversion costs, if this is the outcome of a comparison that could measure it.
    pub fn quality(&self) -> Option<&Quality> {
        self.quality.as_ref()
    }

    /// Says what is being compared. From here on it is no pass until all three gates have run.
    #[doc(hidden)]
    pub fn begin_comparison(&mut self, pair: Pair, windows: &Windows) {
        self.report.checkpoint = Some(pair.converted.info.clone());
        self.report.required = vec![SETTINGS, TENSORS, COST];
        self.report.notes.extend(render::comparison::notes(pair, windows));
    }

    /// Takes in the cost, which fails if its mean KL divergence is over `max_kl`.
    #[doc(hidden)]
    pub fn add_cost(&mut self, measured: Measured, max_kl: Option<f64>) {
        let ruling = measured.ruling(max_kl);
        self.add_part(render::comparison::cost::gate(&ruling, &measured).into());
        self.report.reference = Some(measured.engine);
        if let Ruling::OverLimit(quality, _) | Ruling::Accepted(quality, _) = ruling {
            self.quality = Some(quality);
        }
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
        report.notes.extend(part.scope.map(|scope| (render::SCOPE.into(), scope)));
        self.checks.extend(part.checks);
        self.causes.extend(part.causes);
        report.notes.extend(render::comparison::cause(&self.causes).map(|note| (render::CAUSE.into(), note)));
    }
}
