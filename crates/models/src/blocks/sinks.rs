//! Attention sinks: one more logit for each head, which takes a share of the softmax and has no value.

use hlo::{Carrier, Tensor};

use crate::Scope;

/// The probabilities for [masked](super::Attention::masked) scores, beside the `sinks` of the module at
/// `s`. As a softmax is, they are computed in f32 and rounded once.
pub fn softmax_with_sinks(s: &Scope, scores: &Tensor) -> Tensor {
    let kv_heads = scores.size(1);
    let group = scores.size(3);
    let sinks = s.tap("sinks", s.weight("sinks", &[kv_heads * group]).value());
    let sinks = sinks.on(Carrier::F32).reshape(&[kv_heads, 1, group, 1]);

    let wide = scores.on(Carrier::F32);
    let largest = wide.max(-1).maximum(&sinks);
    let shares = (wide - &largest).exp();
    let total = shares.sum(-1) + (sinks - largest).exp();
    (shares / total).on(scores.carrier())
}
