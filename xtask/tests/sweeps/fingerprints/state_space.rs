//! Faults in scans, gated norms and short convolutions, on tiny models with random weights.

use plumbline::Precision;
use serde_json::{Value, json};

use super::fault::Fault;
use super::ledger::Ledger;
use super::runs::Model;
use crate::common::tools::tiny;

fn model(family: &str, changes: Value) -> Model {
    Model { name: family.into(), checkpoint: tiny(&format!("{family}-tiny"), changes), threads: 1 }
}

fn faults() -> [(&'static str, Vec<Fault>); 4] {
    let by_channel = vec![
        Fault::known("scan.skip", "no-skip@1"),
        Fault::known("scan.step", "no-step-bias"),
        Fault::known("scan.inputs", "swap-b-and-c"),
        Fault::known("scan.state", "lose-scan-state"),
        Fault::known("prefill.chunks", "mix-in-chunks=8"),
    ];
    let by_head = vec![
        Fault::with_value("scan.decay", "scan-decay", 1.3),
        Fault::known("scan.step", "no-softplus"),
        Fault::known("scan.grouping", "tile-groups"),
        Fault::known("norm.gate", "gate-after-norm"),
        Fault::known("norm.groups", "norm-in-one-group"),
    ];
    let convolving =
        vec![Fault::known("conv.order", "flip-kernel@0"), Fault::known("conv.history", "lose-conv-state")];
    let multiplied = vec![Fault::known("layer.multiplier", "no-channel-factors")];
    [("mamba", by_channel), ("mamba2", by_head), ("lfm2", convolving), ("falcon-h1", multiplied)]
}

fn sweep_faults(precision: Precision) {
    let mut ledger = Ledger::default();
    for (family, faults) in faults() {
        let model = model(family, json!({}));
        ledger.record(model.honest(precision, "eager"));
        for fault in &faults {
            ledger.record(model.faulty(precision, fault));
        }
    }
    ledger.assert_targets();
}

#[test]
fn faults_in_bf16() {
    sweep_faults(Precision::Bf16);
}

#[test]
fn faults_in_f32() {
    sweep_faults(Precision::F32);
}

/// transformers limits the step in a prompt and not while decoding, and so must the oracle's passes.
#[test]
fn honest_transformers_with_a_limit_on_the_step() {
    let model = model("mamba2", json!({"time_step_limit": [0.05, 0.1]}));
    let mut ledger = Ledger::default();
    for precision in [Precision::F32, Precision::Bf16] {
        ledger.record(model.honest(precision, "eager"));
    }
    ledger.assert_targets();
}
