//! Faults that are a misread config. One applies if it changes the graph.

use serde_json::{Value, json};

use super::{Change, Planted, Survey};

/// So large that `cap · tanh(x / cap)` is `x`.
const NO_CAP: f64 = 1e9;

pub(super) fn misread(survey: &Survey, keys: Value) -> Option<Planted> {
    survey
        .try_patch(keys)
        .filter(|&(_, changes)| changes)
        .and_then(|(patch, _)| Change::Config(patch).everywhere())
}

/// A patch of every object of RoPE parameters that the config has, in whichever spelling.
fn each_rope(survey: &Survey, patch: impl Fn(&Value) -> Value) -> Value {
    let mut keys = json!({});
    for name in ["rope_scaling", "rope_parameters"] {
        let Some(section) = survey.keys().get(name).and_then(Value::as_object) else { continue };
        let by_type: serde_json::Map<_, _> = section
            .iter()
            .filter(|(_, inner)| inner.is_object())
            .map(|(kind, inner)| (kind.clone(), patch(inner)))
            .collect();
        keys[name] = if by_type.is_empty() { patch(&section.clone().into()) } else { by_type.into() };
    }
    keys
}

pub(super) fn rope_base(survey: &Survey) -> Option<Planted> {
    let tenfold = |theta: Option<&Value>| theta.and_then(Value::as_f64).map(|theta| 10.0 * theta);
    let mut keys = each_rope(survey, |rope| json!({"rope_theta": tenfold(rope.get("rope_theta"))}));
    keys["rope_theta"] = tenfold(survey.keys().get("rope_theta")).unwrap_or(1e5).into();
    misread(survey, keys)
}

pub(super) fn rope_scaling(survey: &Survey) -> Option<Planted> {
    misread(survey, each_rope(survey, |_| json!({"rope_type": "default", "type": null})))
}

pub(super) fn long_factors(survey: &Survey) -> Option<Planted> {
    misread(survey, each_rope(survey, |rope| json!({"short_factor": rope.get("long_factor")})))
}

pub(super) fn rope_everywhere(survey: &Survey) -> Option<Planted> {
    misread(survey, json!({"no_rope_layers": vec![1; survey.port.decoder().layers]}))
}

fn uncapped(survey: &Survey, key: &str) -> Option<Planted> {
    // A cap that is added, where there was none, would change the graph and nothing else.
    let tanhs = |text: &str| text.matches("stablehlo.tanh").count();
    let (patch, _) = survey.try_patch(json!({key: NO_CAP}))?;
    let options = crate::Shapes::GOLDEN.options(crate::Graph::Prefill, survey.precision);
    let patched = survey.port.patched(&patch).ok()?.emit(&options).ok()?;
    (tanhs(&patched.text) == tanhs(&survey.emitted.text)).then(|| misread(survey, json!({key: NO_CAP})))?
}

pub(super) fn score_cap(survey: &Survey) -> Option<Planted> {
    uncapped(survey, "attn_logit_softcapping")
}

pub(super) fn logit_cap(survey: &Survey) -> Option<Planted> {
    uncapped(survey, "final_logit_softcapping").and_then(|planted| planted.change.at(protocol::LOGITS))
}

pub(super) fn logit_scale(survey: &Survey) -> Option<Planted> {
    misread(survey, json!({"logit_scale": 1.0, "logits_scaling": 1.0, "lm_head_multiplier": 1.0}))
        .and_then(|planted| planted.change.at(protocol::LOGITS))
}

/// Ports mix up 1e-5 and 1e-6.
pub(super) fn epsilon(survey: &Survey) -> Option<Planted> {
    let wrong = |key: &str| {
        let eps = survey.keys().get(key).and_then(Value::as_f64).unwrap_or(1e-5);
        misread(survey, json!({key: if eps > 5e-6 { eps / 10.0 } else { eps * 10.0 }}))
    };
    let wrong_default = |key: &str| misread(survey, json!({key: 1e-5}));
    ["rms_norm_eps", "layer_norm_eps", "layer_norm_epsilon", "norm_epsilon", "norm_eps"]
        .into_iter()
        .find_map(|key| wrong(key).or_else(|| wrong_default(key)))
}

pub(super) fn exact_gelu(survey: &Survey) -> Option<Planted> {
    let named =
        |name: &str| json!({"hidden_act": name, "hidden_activation": name, "activation_function": name});
    let (_, differs_from_tanh) = survey.try_patch(named("gelu_pytorch_tanh"))?;
    (!differs_from_tanh).then(|| misread(survey, named("gelu")))?
}

pub(super) fn renormalisation(survey: &Survey) -> Option<Planted> {
    [true, false].into_iter().find_map(|value| misread(survey, json!({"norm_topk_prob": value})))
}
