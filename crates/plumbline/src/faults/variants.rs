//! Faults in the steps that only some models have: sinks, chunks, scaled queries, and small factors.

use std::sync::Arc;

use checkpoint::Values;
use models::hlo::Tensor;
use models::{Scope, Source};
use serde_json::json;

use super::config::misread;
use super::graph::age;
use super::{Change, Planted, Survey};
use crate::locate::taps::split;

/// Rewrites every tap with this ending, if the model has one.
fn each(
    survey: &Survey,
    ending: &'static str,
    faulty: impl Fn(&Scope, &Tensor) -> Option<Tensor> + Send + Sync + 'static,
) -> Option<Planted> {
    survey.tap(&[ending])?;
    Change::Graph(Arc::new(move |s, name, x| name.ends_with(ending).then(|| faulty(s, x))?)).everywhere()
}

fn filled(like: &Tensor, value: f64) -> Option<Tensor> {
    Some(like.graph().full(like.ty().clone(), value).on(like.carrier()))
}

pub(super) fn no_sinks(survey: &Survey) -> Option<Planted> {
    each(survey, ":sinks", |_, sinks| filled(sinks, f64::NEG_INFINITY))
}

pub(super) fn no_chunks(survey: &Survey) -> Option<Planted> {
    each(survey, ":within_chunk", |s, _| Some(age(s).ge(0.0)))
}

pub(super) fn sliding_chunks(survey: &Survey) -> Option<Planted> {
    survey.tap(&[":within_chunk"])?;
    let sliding = |s: &Scope, name: &str, _: &Tensor| {
        let length = s.tapped(&format!("{}:chunk_length", name.strip_suffix(":within_chunk")?))?;
        Some(age(s).lt(length))
    };
    Change::Graph(Arc::new(sliding)).everywhere()
}

pub(super) fn no_query_scale(survey: &Survey) -> Option<Planted> {
    each(survey, ":query_scale", |_, factors| filled(factors, 1.0))
}

pub(super) fn no_value_norm(survey: &Survey) -> Option<Planted> {
    let output = survey.tap(&[".v_norm:out"])?.name.clone();
    let path = split(&output).0.to_owned();
    let input = format!("{path}:in");
    Change::Graph(Arc::new(move |s, name, _| s.tapped(&input).filter(|_| name == output))).at(&path)
}

pub(super) fn no_layer_scalar(survey: &Survey) -> Option<Planted> {
    // The final norm undoes the last layer's, and a checkpoint may have ones in the others.
    let first =
        survey.emitted.signature.arguments.iter().find(|one| one.name.ends_with(".0.layer_scalar"))?;
    let Source::Weight(stored) = &first.source else { return None };
    let Values::Dense(scalar) = survey.subject.checkpoint.tensor(stored.first()?).ok()?.values else {
        return None;
    };
    each(survey, ":layer_scalar", |_, scalar| filled(scalar, 1.0)).filter(|_| scalar.get(0) != 1.0)
}

pub(super) fn plain_sigmoid(survey: &Survey) -> Option<Planted> {
    misread(survey, json!({"swiglu_alpha": 1.0}))
}

pub(super) fn no_offset(survey: &Survey) -> Option<Planted> {
    each(survey, ":up_plus_one", |_, up| Some(up - 1.0))
}

/// The columns are made rows one by one. IREE 3.13 miscompiles a choice between this matrix and its `transpose`.
pub(super) fn transposed_mixing(survey: &Survey) -> Option<Planted> {
    each(survey, "_hc:mixing", |_, matrix| {
        let rows = Vec::from_iter((0..matrix.size(3)).map(|column| matrix.pick(3, column).unsqueeze(2)));
        Some(Tensor::concat(&rows, 2))
    })
}
