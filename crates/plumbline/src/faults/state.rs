//! Faults in a recurrent layer's state, which has a fixed size.

use std::sync::Arc;

use models::Scope;
use models::hlo::{Elem, Tensor};

use super::graph::{filled, rewrite};
use super::{Change, Planted, Survey};
use crate::locate::taps::{Tap, split};

/// Every call starts its convolutions from zeros.
pub(super) fn lost_history(survey: &Survey) -> Option<Planted> {
    const POINT: &str = ":old_history";
    survey.tap(&[POINT])?;
    Change::Graph(Arc::new(|_, name, history| name.ends_with(POINT).then(|| filled(history, 0.0))?))
        .everywhere()
}

/// When a request joins the batch, the state that the slot's last request left is added to its own. It is
/// planted in one layer's largest state, since a small one such as a convolution's shows more easily.
pub(super) fn kept_state(survey: &Survey) -> Option<Planted> {
    let states = || survey.taps.iter().filter(|tap| split(&tap.name).1.starts_with("old_"));
    let size = |tap: &Tap| tap.shape.iter().product::<usize>();
    let largest = states().map(size).max()?;
    let name = survey.middle(states().filter(|tap| size(tap) == largest).map(|tap| tap.name.as_str()))?;
    rewrite(name, &[""], |s, state| (s.sizes().batch > 1).then(|| with_leftovers(s, state))).in_batch()
}

/// States that only the batched graph has are not overwritten when a request joins. These two remember the
/// slot's last step, and a position that does not follow on from it is a new request's.
fn with_leftovers(s: &Scope, state: &Tensor) -> Tensor {
    let position = s.start().convert(Elem::F32);
    let mut is_new = position.clone();
    s.state("next_position", &[], |expected| {
        is_new = (expected - &position).abs().gt(0.5);
        &position + 1.0
    });
    let mut rows = vec![1; state.shape().len()];
    rows[0] = state.size(0);
    let mut mixed = state.clone();
    s.state("leftovers", &state.shape()[1..], |leftovers| {
        mixed = state + leftovers.keep_where(&is_new.reshape(&rows), 0.0);
        // An idle slot is fed position zero, and keeps what it had.
        state.keep_where(&position.gt(0.0).reshape(&rows), leftovers)
    });
    mixed
}
