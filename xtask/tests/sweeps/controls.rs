//! Every known fault is caught in some model that it applies to.

use std::collections::BTreeSet;

use plumbline::faults::Catalogue;
use plumbline::{Graph, Precision, Shapes, Subject};
use serde_json::json;

use crate::common::forms::headed_and_bare;
use crate::common::tools::{assert_controls_hold, shown, tiny, tiny_fixtures, validate, with_negated_group};
use crate::real::SMALL;

#[test]
fn every_known_fault_applies_to_a_tiny_model_and_is_caught_there() {
    let quantization =
        json!({"bits": 4, "group_size": 32, "model.layers.1.mlp.down_proj": {"bits": 6, "group_size": 32}});
    let (mut caught, mut known) = (BTreeSet::new(), BTreeSet::new());
    for (fixture, changes) in [
        ("llama-tiny", json!({"quantization": quantization})),
        ("gemma2-tiny", json!({"hidden_size": 72})),
        ("phi3-tiny", json!({})),
        ("smollm3-tiny", json!({})),
        ("qwen3-moe-tiny", json!({})),
        ("mamba2-tiny", json!({})),
        ("falcon-h1-tiny", json!({})),
        ("deepseek-v3-tiny", json!({})),
        ("deepseek-v4-tiny", json!({})),
        ("qwen3-5-tiny", json!({})),
        ("olmo-hybrid-tiny", json!({})),
        ("granite-tiny", json!({})),
        ("gpt-oss-tiny", json!({})),
        ("llama4-tiny", json!({})),
        ("gemma4-tiny", json!({})),
    ] {
        let report = validate(&tiny(fixture, changes), "--controls --max-context 64 --max-new 8");
        assert_controls_hold(&report);
        caught.extend(report.controls.into_iter().map(|control| control.name));
        known.extend(report.controls_not_applicable);
    }
    assert_eq!(known.difference(&caught).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_fault_fits_the_graphs_of_every_family() {
    for fixture in tiny_fixtures() {
        let subject = Subject::open(&fixture.name, &tiny(&fixture.name, json!({}))).unwrap();
        let switchboard = Catalogue::of(&subject, Precision::F32).unwrap().switchboard(None);
        for graph in Graph::ALL {
            let mut options = Shapes::GOLDEN.options(graph, Precision::F32);
            options.hooks.push(switchboard.clone());
            let text = subject.port().unwrap().emit(&options).unwrap().text;
            assert!(text.contains("fault_switches"), "{}", fixture.name);
        }
    }
}

#[test]
fn smollm2_catches_and_locates_every_fault_that_applies() {
    let report = validate(SMALL.as_ref(), "--controls");
    println!("{}", shown(&report));
    assert_controls_hold(&report);
}

#[test]
fn one_negated_group_in_smollm2_is_named() {
    let source = validate(SMALL.as_ref(), "--case short-1").checkpoint.unwrap().path;
    let broken = with_negated_group(&source, "model.layers.17.mlp.down_proj.weight");
    let report = validate(broken.path(), &format!("--reference {SMALL}"));
    println!("{}", shown(&report));
    assert_eq!(report.exit_status(), 1);
    let blamed = report.first_divergence.unwrap();
    assert_eq!((blamed.layer, blamed.stage.as_str()), (Some(17), "model.layers.17.mlp.down_proj"));
}

#[test]
fn a_renamed_checkpoint_takes_controls() {
    let clean = tiny("qwen2-tiny", json!({}));
    let form = headed_and_bare(&clean);
    let report = validate(form.path(), &format!("--controls --reference {}", clean.display()));
    assert_controls_hold(&report);
    for in_weights in ["value bias not loaded", "two norms swapped", "one group negated"] {
        assert!(report.controls.iter().any(|control| control.name.ends_with(in_weights)), "{in_weights}");
    }
}
