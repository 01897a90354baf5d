//! Honest runs and small faults on published models, in transformers and in mlx-lm.

use plumbline::Precision;
use plumbline::validation::Engine;
use serde_json::json;

use super::fault::Fault;
use super::ledger::{Ledger, Run};
use super::runs::{HONEST_VARIANTS, Model};
use crate::common::copy;
use crate::common::forms::edit_config;
use crate::common::tools::published;
use crate::real::{LARGER, SMALL};

/// The width of a head, in all three models.
const HEAD_WIDTH: f64 = 64.0;

fn model(id: &str) -> Model {
    Model { name: id.rsplit('/').next().unwrap().into(), checkpoint: published(id), threads: 2 }
}

fn sweep(id: &str, honest_variants: &[(Precision, &str)], faults: &[Fault]) {
    let model = model(id);
    let mut ledger = Ledger::default();
    for &(precision, attention) in honest_variants {
        ledger.record(model.honest(precision, attention));
    }
    for fault in faults {
        ledger.record(model.faulty(Precision::Bf16, fault));
    }
    ledger.assert_targets();
}

#[test]
fn smollm2_135m() {
    let faults = [
        Fault::with_value("rope.base", "rope-base", 127_000.0),
        Fault::known("rope.scaling", "rope-scaling=llama3:7"),
        Fault::attention_scale(0.9923, HEAD_WIDTH),
        Fault::attention_scale(1.063, HEAD_WIDTH).in_layer(14),
        Fault::dropped_head(7, 21),
        Fault::known("mlp.activation", "activation=gelu@5"),
        Fault::with_value("embedding.scale", "embedding-scale", 1.013),
        Fault::negated_weights("model.layers.11.mlp.down_proj", 70_001),
        Fault::scaled_tensor("model.layers.17.mlp.down_proj", 1.043),
        Fault::with_value("head.scale", "logit-scale", 1.4),
        Fault::unknown("mlp-noise=0.017"),
        Fault::unknown("leak=0.029"),
    ];
    sweep(SMALL, &HONEST_VARIANTS, &faults);
}

#[test]
fn gpt2() {
    let faults = [
        Fault::attention_scale(1.043, HEAD_WIDTH),
        Fault::dropped_head(7, 5),
        Fault::known("mlp.activation", "activation=quick_gelu"),
        Fault::with_value("embedding.scale", "embedding-scale", 1.057),
        Fault::unknown("leak=0.21"),
    ];
    sweep("openai-community/gpt2", &HONEST_VARIANTS, &faults);
}

#[test]
fn smollm2_360m() {
    let faults =
        [Fault::with_value("rope.base", "rope-base", 121_000.0), Fault::attention_scale(1.013, HEAD_WIDTH)];
    sweep(LARGER, &HONEST_VARIANTS[..2], &faults);
}

#[test]
fn smollm2_135m_in_mlx_lm() {
    const BASE: f64 = 123_000.0;
    let model = model(SMALL);
    let mut ledger = Ledger::default();
    let mut validation = model.validation(Engine::Mlx, Precision::Bf16);
    ledger.record(model.run("mlx-lm", &validation));

    let edited = copy(&model.checkpoint, &[""]);
    edit_config(edited.path(), json!({"rope_theta": BASE}), &[]);
    validation.reference = validation.checkpoint.replace(edited.path().into());
    let fault = Fault::with_value("rope.base", "rope_theta", BASE);
    ledger.record(Run { fault: Some(fault), ..model.run("mlx-lm", &validation) });
    ledger.assert_targets();
}
