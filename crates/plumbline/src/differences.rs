//! How a checkpoint differs from its reference. These are hints: the verdict comes from running both.

use std::collections::{BTreeMap, BTreeSet};

use checkpoint::Checkpoint;
use models::Architecture;
use models::blocks::text_tensor_name;
use serde_json::{Map, Value};

use crate::gates::largest_error;
use crate::{Result, count};

/// Keys that say where a config came from, and not what it means.
const PROVENANCE: [&str; 3] = ["_name_or_path", "transformers_version", "quantization_config"];
/// The most lines of each kind.
const SHOWN: usize = 5;

/// Lines about the config keys and the tensors in which two checkpoints differ.
pub fn between(candidate: &Checkpoint, reference: &Checkpoint) -> Result<Vec<String>> {
    let mut hints = Vec::new();
    config(&candidate.config().keys, &reference.config().keys, "", &mut hints);

    let [ours, theirs] = stored_names([candidate, reference]);
    for (side, names, others) in [("here", &ours, &theirs), ("in the reference", &theirs, &ours)] {
        let only: Vec<_> = names.iter().filter(|(name, _)| !others.contains_key(*name)).collect();
        hints.extend(
            only.first()
                .map(|(_, first)| format!("{} only {side}, such as {first}", count(only.len(), "tensor"))),
        );
    }

    let mut differing = Vec::new();
    let mut is_rounded_anew = false;
    for (common, name) in &ours {
        let Some(other) = theirs.get(common) else { continue };
        // What neither side can read, such as a mask buffer, neither side runs.
        let (Ok(a), Ok(b)) = (candidate.weight(name), reference.weight(other)) else { continue };
        if a.shape() != b.shape() {
            differing.push((
                f32::INFINITY,
                format!("{name} is {:?} here and {:?} in the reference", a.shape(), b.shape()),
            ));
            continue;
        }
        let has_other_format = a.format() != b.format();
        let (width, a, b) = (a.width(), a.to_f32(), b.to_f32());
        let (largest, at) = largest_error(&a, &b);
        if largest > 0.0 {
            is_rounded_anew |= has_other_format;
            let rms =
                (b.iter().map(|&value| f64::from(value).powi(2)).sum::<f64>() / b.len() as f64).sqrt() as f32;
            let changed = a.iter().zip(&b).filter(|(a, b)| a != b).count();
            let place = format!("row {}, column {}", at / width, at % width);
            differing.push((
                largest / rms,
                format!("{name}: {changed} of {} values differ, by up to {largest:.1e} at {place}", b.len()),
            ));
        }
    }
    differing.sort_by(|a, b| b.0.total_cmp(&a.0));
    hints.extend(differing.iter().take(SHOWN).map(|(_, line)| line.clone()));
    match differing.len() {
        0 => hints.push("every tensor that both have is equal".into()),
        all if all > SHOWN => {
            hints.push(format!("{} differ less, relative to their size", count(all - SHOWN, "more tensor")))
        }
        _ => {}
    }
    if is_rounded_anew {
        hints.push(
            "the formats differ, and --reference allows for no loss: `compare` judges a quantization".into(),
        );
    }
    Ok(hints)
}

/// Each checkpoint's tensors, by a name that does not depend on how that one spells it.
fn stored_names(checkpoints: [&Checkpoint; 2]) -> [BTreeMap<String, &str>; 2] {
    let [candidate, reference] = checkpoints;
    match checkpoints.map(|checkpoint| Architecture::read(&checkpoint.config().keys)) {
        [Ok(ours), Ok(theirs)] => {
            [ours.stored_names(candidate.names()), theirs.stored_names(reference.names())]
        }
        _ => checkpoints.map(stored_names_without_family),
    }
}

fn stored_names_without_family(checkpoint: &Checkpoint) -> BTreeMap<String, &str> {
    let mut names = BTreeMap::new();
    for stored in checkpoint.names() {
        if let Some(name) = text_tensor_name(stored) {
            names.insert(name.trim_start_matches("model.").to_owned(), stored);
        }
    }
    names
}

fn config(ours: &Map<String, Value>, theirs: &Map<String, Value>, path: &str, hints: &mut Vec<String>) {
    let show =
        |value: Option<&Value>| value.map_or("absent".into(), |value| format!("{:.60}", value.to_string()));
    for key in ours
        .keys()
        .chain(theirs.keys())
        .filter(|key| !PROVENANCE.contains(&key.as_str()))
        .collect::<BTreeSet<_>>()
    {
        match (ours.get(key), theirs.get(key)) {
            (Some(Value::Object(a)), Some(Value::Object(b))) => config(a, b, &format!("{path}{key}."), hints),
            (Some(Value::Number(a)), Some(Value::Number(b))) if a.as_f64() == b.as_f64() => {}
            (a, b) if a == b => {}
            (a, b) => hints.push(format!(
                "config: {path}{key} is {} here and {} in the reference",
                show(a),
                show(b)
            )),
        }
    }
}
