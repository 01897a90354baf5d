//! The faults of latent attention, of an indexer and of shared experts, on tiny models.

use plumbline::Precision;
use serde_json::json;

use super::fault::Fault;
use super::ledger::Ledger;
use super::runs::Model;
use crate::common::tools::tiny;

fn sweep(fixture: &str, precision: Precision, faults: &[Fault]) {
    let model = Model { name: fixture.into(), checkpoint: tiny(fixture, json!({})), threads: 1 };
    let mut ledger = Ledger::default();
    ledger.record(model.honest(precision, "eager"));
    for fault in faults {
        ledger.record(model.faulty(precision, fault));
    }
    ledger.assert_targets();
}

#[test]
fn faults_in_f32() {
    let faults = [
        Fault::known("latent.scale", "scale-for-width=40"),
        Fault::known("latent.scale", "no-score-mscale"),
        Fault::known("latent.norm", "no-latent-norm=kv"),
        Fault::known("norm.epsilon", "latent-epsilon"),
        Fault::known("rope.pairing", "latent-rope-halves"),
        Fault::known("indexer.limit", "index-topk=none"),
        Fault::with_value("indexer.limit", "index-topk", 14.0),
        Fault::known("indexer.rope", "indexer-rope-neighbours"),
        Fault::known("indexer.scores", "indexer-unweighted"),
        Fault::known("experts.shared", "shared-experts-scale=0"),
        Fault::with_value("experts.shared", "shared-experts-scale", 1.13),
    ];
    sweep("deepseek-v32-tiny", Precision::F32, &faults);
}

#[test]
fn faults_in_bf16() {
    let faults = [
        Fault::known("latent.scale", "no-score-mscale"),
        Fault::known("latent.norm", "no-latent-norm=q"),
        Fault::with_value("experts.shared", "shared-experts-scale", 1.03),
    ];
    sweep("deepseek-v3-tiny", Precision::Bf16, &faults);
    let faults = [
        Fault::known("indexer.limit", "index-topk=none"),
        Fault::known("indexer.rope", "indexer-rope-neighbours"),
    ];
    sweep("deepseek-v32-tiny", Precision::Bf16, &faults);
}
