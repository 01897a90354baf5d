//! The words in which a comparison's report differs from a validation's.

pub(crate) mod cost;
pub(crate) mod flaws;
pub(crate) mod settings;
pub(crate) mod tensors;

use super::causes::{cause_lines, grouped};
use crate::compare::text::{Origin, Windows};
use crate::compare::{COST, Pair, SETTINGS, TENSORS};
use crate::outcome::Cause;
use crate::report::GateName;
use crate::{Report, count};

/// The labels of the notes that head a comparison. Only a comparison has the first.
pub(super) const LABELS: [&str; 3] = ["converted", "source", "text"];
/// The most causes that a report leads with. JSON has them all.
const MOST_CAUSES: usize = 4;

pub(super) fn is_comparison(report: &Report) -> bool {
    report.notes.contains_key(LABELS[0])
}

/// What a person is shown as the name of a gate.
pub(super) fn gate_name(report: &Report, name: GateName) -> String {
    match name {
        SETTINGS if is_comparison(report) => "settings".into(),
        TENSORS if is_comparison(report) => "tensors".into(),
        COST if is_comparison(report) => "cost".into(),
        _ => name.to_string(),
    }
}

pub(crate) fn notes(pair: Pair, windows: &Windows) -> impl Iterator<Item = (String, String)> {
    let texts = [pair.converted.info.to_string(), pair.source.info.to_string(), text(windows)];
    LABELS.map(String::from).into_iter().zip(texts)
}

fn text(Windows { ids, origin }: &Windows) -> String {
    let size = format!("{} of {} tokens", count(ids.len(), "window"), ids[0].len());
    match origin {
        Origin::BuiltIn { ran_out: false } => format!("{size} of the built-in text"),
        Origin::BuiltIn { ran_out: true } => {
            format!("{size}, which is all of the built-in text; --text gives more")
        }
        Origin::Seeded => format!("{size}, drawn at random for want of a tokenizer"),
        Origin::File { path, used_bytes, bytes } => {
            let [used_bytes, bytes] = [used_bytes, bytes].map(|&number| grouped(number as f64));
            format!("{size} of {}: the first {used_bytes} of its {bytes} bytes", path.display())
        }
    }
}

/// The note that a failing comparison leads with.
pub(crate) fn cause(causes: &[Cause]) -> Option<String> {
    let mut lines: Vec<_> = causes.iter().take(MOST_CAUSES).flat_map(cause_lines).collect();
    if causes.len() > MOST_CAUSES {
        lines.push(format!("--json lists {} more.", causes.len() - MOST_CAUSES));
    }
    (!lines.is_empty()).then(|| lines.join("\n"))
}

/// The first tensor or layer that is wrong, and what is wrong with it.
pub(super) fn divergence(report: &Report) -> (String, Vec<String>) {
    let name = report.first_divergence.iter().map(|stage| stage.stage.clone());
    let label = if report.first_divergence.is_some() { "first divergence" } else { "tensors" };
    (label.into(), name.chain(report.diagnosis.iter().cloned()).collect())
}
