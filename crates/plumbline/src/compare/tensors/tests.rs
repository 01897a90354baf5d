//! The verdict and the words that each kind of measurement leads to.

use serde_json::{Value, json};

use super::part;
use crate::compare::Part;
use crate::report::Status;

fn tensor(name: &str, ratio: Value) -> Value {
    let layer = name.split('.').find_map(|part| part.parse::<usize>().ok());
    json!({
        "name": name, "layer": layer, "format": "Q4_0", "values": 64, "error": 0.09, "explained": 0.1,
        "tests": [{"test": "whole", "ratio": 0.9, "margin": 1.5}, {"test": "row", "ratio": ratio, "margin": 2.5, "row": 3}],
        "calibrated": false, "rescaled": false,
    })
}

fn sound(name: &str) -> Value {
    tensor(name, json!(2.5))
}

fn flawed(name: &str, flaw: Value) -> Value {
    let mut tensor = tensor(name, json!(2.6));
    tensor["flaw"] = flaw;
    tensor
}

fn calibrated(mut tensor: Value) -> Value {
    tensor["calibrated"] = true.into();
    tensor
}

fn output(layer: usize, error: Value) -> Value {
    let name = format!("layers.{layer}.mlp");
    json!({"name": name, "layer": layer, "error": error, "explained": 0.25, "margin": 2.0, "tokens": 256})
}

fn judged(tensors: Vec<Value>, others: Value) -> Part {
    let mut answer = json!({"tensors": tensors, "misfits": [], "outputs": [], "padded": [], "unused": []});
    json_patch::merge(&mut answer, &others);
    let part = part(&serde_json::from_value(answer).unwrap());
    assert_eq!(part.first_divergence.is_some(), part.gate.status == Status::Fail);
    assert_eq!(part.causes.is_empty(), part.gate.status != Status::Fail);
    assert_eq!(part.stage_errors.iter().all(|stage| stage.passes()), part.gate.status != Status::Fail);
    part
}

#[test]
fn a_tensor_passes_up_to_its_margin_and_never_with_a_figure_that_is_not_finite() {
    for (ratio, status) in
        [(json!(2.5), Status::Pass), (json!(2.51), Status::Fail), (json!(null), Status::Fail)]
    {
        assert_eq!(judged(vec![tensor("layers.0.up.weight", ratio)], json!({})).gate.status, status);
    }
}

#[test]
fn comparing_nothing_is_no_pass() {
    assert_eq!(judged(vec![], json!({})).gate.status, Status::Error);
}

#[test]
fn two_tensors_with_each_others_values_are_one_swap() {
    let copy = |name, of| flawed(name, json!({"kind": "copy", "of": of}));
    let tensors = vec![
        sound("layers.0.gate.weight"),
        copy("layers.1.gate.weight", "layers.1.up.weight"),
        copy("layers.1.up.weight", "layers.1.gate.weight"),
        copy("layers.2.pre_norm.weight", "layers.2.post_norm.weight"),
        copy("layers.2.post_norm.weight", "layers.2.pre_norm.weight"),
        copy("lm_head.weight", "embed_tokens.weight"),
    ];
    let part = judged(tensors, json!({}));
    let causes: Vec<_> = part.causes.iter().map(|cause| (&*cause.id, cause.layer)).collect();
    assert_eq!(causes, [("weights.values", Some(1)), ("norm.swapped", Some(2)), ("head.tied", None)]);
    assert_eq!(part.causes[0].says, "layers.1.gate.weight is swapped with layers.1.up.weight");
    assert_eq!(part.first_divergence.unwrap().layer, Some(1));
}

#[test]
fn a_fault_in_every_layer_is_one_cause_and_another_factor_is_another() {
    let scaled = |layer, factor| {
        flawed(&format!("layers.{layer}.o.weight"), json!({"kind": "scale", "factor": factor}))
    };
    let mut tensors: Vec<_> = (0..200).map(|layer| scaled(layer, 2.0)).collect();
    tensors.push(scaled(200, 1.25));
    let part = judged(tensors, json!({}));
    let causes: Vec<_> = part.causes.iter().map(|cause| (cause.layer, cause.estimate)).collect();
    assert_eq!(causes, [(None, Some(2.0)), (Some(200), Some(1.25))]);
    assert!(part.causes[0].says.ends_with("199 more like it, in 200 layers from 0 to 199"));
    assert_eq!(part.causes[1].tensor.as_deref(), Some("layers.200.o.weight"));
    assert!(part.gate.details.len() < 5);
}

#[test]
fn findings_come_in_the_order_of_the_model() {
    let rows = json!({"count": 9, "of": 96, "spans": [[3, 3], [8, 11]]});
    let tensors = vec![
        flawed("embed_tokens.weight", json!({"kind": "too_far", "rows": rows})),
        flawed("layers.3.q_proj.weight", json!({"kind": "pairing", "head_size": 8, "interleaved": false})),
        flawed("norm.weight", json!({"kind": "offset", "offset": -1.0})),
    ];
    let misfit =
        json!({"kind": "misshapen", "name": "layers.1.up", "layer": 1, "shape": [2, 3], "expected": [3, 2]});
    let part = judged(tensors, json!({"misfits": [misfit]}));
    let ids: Vec<_> = part.causes.iter().map(|cause| &*cause.id).collect();
    assert_eq!(ids, ["weights.values", "weights.values", "rope.pairing", "norm.offset"]);
    assert!(part.causes[0].says.ends_with("in 9 of its 96 rows: 3, 8 to 11 and more"));
    assert!(part.causes[1].says.starts_with("layers.1.up is transposed"));
    assert_eq!(part.causes[3].says, "norm.weight is the source's minus 1");
}

#[test]
fn calibration_excuses_a_layer_only_if_its_output_was_measured_and_holds() {
    let tensors = || vec![calibrated(sound("layers.0.up.weight")), calibrated(sound("layers.1.up.weight"))];
    let with = |outputs: Vec<Value>| judged(tensors(), json!({"outputs": outputs}));

    let honest = with(vec![output(0, json!(0.2)), output(1, json!(0.5))]);
    assert_eq!(honest.gate.status, Status::Pass);
    assert!(honest.gate.summary.contains("2 layers judged by their output"));
    assert_eq!(with(vec![output(0, json!(0.2))]).gate.status, Status::Error);
    for error in [json!(0.51), json!(null)] {
        let first = with(vec![output(0, json!(0.2)), output(1, error)]).first_divergence.unwrap();
        assert_eq!((&*first.stage, first.layer), ("layers.1.mlp", Some(1)));
    }
}

#[test]
fn a_sound_output_does_not_excuse_a_tensor_that_calibration_cannot_have_made() {
    let expert = calibrated(flawed("layers.0.experts.7.up_proj", json!({"kind": "zeros"})));
    let part = judged(vec![expert], json!({"outputs": [output(0, json!(0.2))]}));
    assert_eq!(part.first_divergence.unwrap().stage, "layers.0.experts.7.up_proj");
}
