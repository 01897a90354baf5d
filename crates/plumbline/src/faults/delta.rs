//! Faults in the gated delta rule, and in the gate of the attention beside it.

use models::hlo::Tensor;
use models::{Scope, Sizes};
use serde_json::json;

use super::config::misread;
use super::graph::{filled, regroup, rewrite};
use super::{Planted, Survey};
use crate::locate::taps::split;

/// The path of a module near the middle that has this tap.
fn module_with<'s>(survey: &'s Survey, point: &str) -> Option<&'s str> {
    Some(split(&survey.tap(&[point])?.name).0)
}

/// Puts the value of an earlier tap of the module in the place of a later one, where `applies`.
fn bypass(path: &str, earlier: &str, later: &str, applies: fn(Sizes) -> bool) -> Option<Planted> {
    let earlier = format!("{path}{earlier}");
    rewrite(path, &[later], move |s, _| s.tapped(&earlier).filter(|_| applies(s.sizes()))).at(path)
}

/// Each token adds its value to the state, without taking off what the state already holds for its key.
pub(super) fn no_correction(survey: &Survey) -> Option<Planted> {
    let path = module_with(survey, ":recalled")?;
    rewrite(path, &[":recalled", ":overlaps"], |_, x| filled(x, 0.0)).at(path)
}

pub(super) fn raw_lengths(survey: &Survey) -> Option<Planted> {
    let path = module_with(survey, ":k_scale")?;
    rewrite(path, &[":q_scale", ":k_scale"], |_, scale| filled(scale, 1.0)).at(path)
}

/// Value head `h` reads key head `h % key_heads`.
pub(super) fn tiled_key_heads(survey: &Survey) -> Option<Planted> {
    let tap = survey.tap(&[":k_heads"])?;
    let &[_, _, key_heads, sharing, _] = &tap.shape[..] else { return None };
    if key_heads == 1 || sharing == 1 {
        return None;
    }
    let tiled = move |_: &Scope, x: &Tensor| {
        let heads = x.reshape(&[x.size(0), x.size(1), key_heads * x.size(3), x.size(4)]);
        Some(regroup(&heads, 2, key_heads).reshape(x.shape()))
    };
    let path = split(&tap.name).0;
    rewrite(path, &[":q_heads", ":k_heads"], tiled).at(path)
}

pub(super) fn no_decay(survey: &Survey) -> Option<Planted> {
    let path = module_with(survey, ":log_decay")?;
    rewrite(path, &[":log_decay"], |_, log_decay| filled(log_decay, 0.0)).at(path)
}

/// A decoding step works out its correction from the state as it was before the decay.
pub(super) fn late_decay(survey: &Survey) -> Option<Planted> {
    bypass(module_with(survey, ":probes")?, ":probes", ":decayed_probes", |sizes| sizes.seq == 1)
}

pub(super) fn raw_beta(survey: &Survey) -> Option<Planted> {
    bypass(module_with(survey, ":raw_beta")?, ":raw_beta", ":beta", |_| true)
}

pub(super) fn undoubled_beta(survey: &Survey) -> Option<Planted> {
    misread(survey, json!({"linear_allow_neg_eigval": false}))
}

pub(super) fn no_output_gate(survey: &Survey) -> Option<Planted> {
    let path = module_with(survey, ":output_gate")?;
    rewrite(path, &[":output_gate"], |_, gate| filled(gate, 1.0)).at(path)
}
