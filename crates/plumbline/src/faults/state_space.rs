//! Faults in a selective scan, and in what surrounds it.

use serde_json::json;

use super::config::misread;
use super::graph::rewrite;
use super::{Planted, Survey};
use crate::locate::taps::split;

/// Sets a tap of a mixer near the middle to zero.
fn left_out(survey: &Survey, point: &str) -> Option<Planted> {
    let path = split(&survey.tap(&[point])?.name).0;
    // A scan is no stage. Its fault first shows in the input of the norm after it, if there is one.
    let norm_input = format!("{path}.norm:in");
    let stage = if survey.named(&norm_input).is_some() { &norm_input } else { path };
    rewrite(path, &[point], |_, term| Some(term * 0.0)).at(stage)
}

pub(super) fn no_skip(survey: &Survey) -> Option<Planted> {
    left_out(survey, ":skip")
}

pub(super) fn no_step_bias(survey: &Survey) -> Option<Planted> {
    left_out(survey, ":step_bias")
}

pub(super) fn gate_order(survey: &Survey) -> Option<Planted> {
    [true, false].into_iter().find_map(|order| misread(survey, json!({"mamba_norm_before_gate": order})))
}

pub(super) fn no_multipliers(survey: &Survey) -> Option<Planted> {
    misread(survey, json!({"ssm_multipliers": [1, 1, 1, 1, 1]}))
}
