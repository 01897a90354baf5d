//! Faults in a router that corrects its scores, scales its weights or groups its experts.

use std::sync::Arc;

use super::{Change, Planted, Survey};

/// In every router that has both taps, the one at `point` takes the value of the earlier one at `source`.
fn taken_from(survey: &Survey, point: &'static str, source: &'static str) -> Option<Planted> {
    let router = survey.tap(&[source])?.name.strip_suffix(source)?;
    survey.named(&format!("{router}{point}"))?;
    Change::Graph(Arc::new(move |s, name, _| s.tapped(&format!("{}{source}", name.strip_suffix(point)?))))
        .everywhere()
}

pub(super) fn no_correction(survey: &Survey) -> Option<Planted> {
    taken_from(survey, ":corrected", ":uncorrected")
}

pub(super) fn corrected_weights(survey: &Survey) -> Option<Planted> {
    survey.tap(&[":uncorrected"])?;
    taken_from(survey, ":weights", ":corrected")
}

pub(super) fn no_scale(survey: &Survey) -> Option<Planted> {
    taken_from(survey, ":scaled", ":unscaled")
}

pub(super) fn no_groups(survey: &Survey) -> Option<Planted> {
    taken_from(survey, ":in_best_groups", ":corrected")
}
