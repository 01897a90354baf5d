//! The check of a conversion's tensors, in words.

use std::collections::{BTreeMap, BTreeSet};

use super::flaws;
use crate::compare::tensors::findings::{Finding, Repeated};
use crate::compare::tensors::measured::{Measured, MisfitKind, Output, Reading, Tensor, Test};
use crate::count;
use crate::render::causes::with_digits;
use crate::report::Status;

/// The most findings that the gate lists. JSON's causes have them all.
const MOST_FINDINGS: usize = 12;

pub(crate) fn summary(measured: &Measured, status: Status) -> String {
    let tensors = count(measured.tensors.len(), "tensor");
    let outliers = measured.tensors.iter().filter(|tensor| !tensor.passes()).count();
    match status {
        Status::Pass if measured.outputs.is_empty() => {
            format!("{tensors}, each within its format's rounding")
        }
        Status::Pass => format!("{tensors}; {} judged by their output, as calibrated", calibrated(measured)),
        _ if outliers > 0 || measured.tensors.is_empty() => values(measured),
        _ if !measured.misfits.is_empty() => shapes(measured),
        _ => outputs(measured),
    }
}

/// A line for each format, the margins, and each finding.
pub(crate) fn details(measured: &Measured, groups: &[Repeated]) -> Vec<String> {
    let mut by_format: BTreeMap<&str, Vec<&Tensor>> = BTreeMap::new();
    for tensor in measured.tensors.iter().filter(|tensor| tensor.passes()) {
        by_format.entry(&tensor.format).or_default().push(tensor);
    }
    let mut lines: Vec<_> = by_format.iter().map(|(format, tensors)| format_line(format, tensors)).collect();
    lines.extend(margins(measured));
    // The report has led with a lone finding already.
    if groups.len() > 1 {
        lines.extend(groups.iter().take(MOST_FINDINGS).map(flaws::says));
    }
    if groups.len() > MOST_FINDINGS {
        lines.push(format!("and {} more", groups.len() - MOST_FINDINGS));
    }
    lines
}

fn format_line(format: &str, tensors: &[&Tensor]) -> String {
    let counted = count(tensors.len(), "tensor");
    if tensors.iter().all(|tensor| tensor.error == 0.0) {
        return format!("{format}: {counted}, exact");
    }
    let values: f64 = tensors.iter().map(|tensor| tensor.values as f64).sum();
    let mean = |figure: fn(&Tensor) -> f64| {
        percent(tensors.iter().map(|tensor| figure(tensor) * tensor.values as f64).sum::<f64>() / values)
    };
    let (error, explained) = (mean(|tensor| tensor.error), mean(|tensor| tensor.explained));
    if tensors[0].tests.iter().any(|reading| reading.test == Test::Value) {
        return format!("{format}: {counted}, off by {error}, each value within one step of the type");
    }
    format!("{format}: {counted}, off by {error} where plain rounding is off by {explained}")
}

/// The margins of quantized tensors, which depend on what their quantizer may have done.
fn margins(measured: &Measured) -> Vec<String> {
    let mut formats_by_margins: BTreeMap<(bool, String), BTreeSet<&str>> = BTreeMap::new();
    for tensor in &measured.tensors {
        let margin = |test| Some(tensor.tests.iter().find(|reading| reading.test == test)?.margin);
        let tests = [Test::Whole, Test::Row, Test::Column, Test::Group];
        if let [Some(whole), Some(row), Some(column), Some(group)] = tests.map(margin) {
            let margins =
                format!("{whole} times plain rounding; a row {row}, a column {column} and a group {group}");
            formats_by_margins.entry((tensor.calibrated, margins)).or_default().insert(&tensor.format);
        }
    }
    let mut lines = Vec::new();
    for ((is_calibrated, margins), formats) in formats_by_margins {
        let formats = Vec::from_iter(formats).join(", ");
        let place = if is_calibrated { " in a calibrated layer" } else { "" };
        lines.push(format!("{formats}{place} may err {margins} (measured on real quantizers)"));
    }
    lines
}

pub(crate) fn shapes(measured: &Measured) -> String {
    let kinds = [
        (MisfitKind::Missing, "missing"),
        (MisfitKind::Extra, "extra"),
        (MisfitKind::Misshapen, "misshapen"),
    ];
    let mut parts = Vec::new();
    for (kind, word) in kinds {
        match measured.misfits.iter().filter(|misfit| misfit.kind == kind).count() {
            0 => {}
            number => parts.push(format!("{} {word}", count(number, "tensor"))),
        }
    }
    if parts.is_empty() { "no tensor is missing, extra or misshapen".into() } else { parts.join(", ") }
}

pub(crate) fn values(measured: &Measured) -> String {
    let tensors = &measured.tensors;
    let Some(worst) = tensors.iter().max_by(|left, right| left.used().total_cmp(&right.used())) else {
        return "no tensor could be compared".into();
    };
    match tensors.iter().filter(|tensor| !tensor.passes()).count() {
        0 if worst.used() == 0.0 => "every value is the source's".into(),
        0 => format!("the nearest to its bound is {}, at {:.0}%", worst.name, 100.0 * worst.used()),
        failing => {
            let verb = if failing == 1 { "is" } else { "are" };
            format!("{failing} of {} {verb} beyond what rounding explains", count(tensors.len(), "tensor"))
        }
    }
}

pub(crate) fn outputs(measured: &Measured) -> String {
    let unchecked = measured.unchecked_layers().len();
    match worst_output(&measured.outputs) {
        Some(worst) if unchecked == 0 || !worst.passes() => {
            let rescaled = measured.tensors.iter().filter(|tensor| tensor.rescaled).count();
            let (layers, tokens, worst) = (calibrated(measured), worst.tokens, output_line(worst));
            format!(
                "{layers} run on {tokens} tokens, with {} rescaled; at worst, {worst}",
                count(rescaled, "tensor")
            )
        }
        _ => {
            let why = measured.trouble.as_deref().unwrap_or("the model never ran it");
            format!(
                "the output of {} that may be calibrated was not measured: {why}",
                count(unchecked, "layer")
            )
        }
    }
}

fn calibrated(measured: &Measured) -> String {
    let layers = measured.calibrated_layers();
    let counted = count(layers.iter().flatten().count(), "layer");
    if layers.contains(&None) { format!("{counted} and the model's ends") } else { counted }
}

fn worst_output<'m>(outputs: impl IntoIterator<Item = &'m Output>) -> Option<&'m Output> {
    outputs.into_iter().max_by(|left, right| left.ratio().abs().total_cmp(&right.ratio().abs()))
}

fn output_line(output: &Output) -> String {
    let ratio = with_digits(output.ratio(), 2);
    format!("{} errs {ratio} times as much as with plain rounding, and {} passes", output.name, output.margin)
}

/// The lines under the name of the first finding.
pub(crate) fn diagnosis(finding: &Finding, measured: &Measured) -> Vec<String> {
    let mut lines = vec![flaws::sentence(finding)];
    if let Finding::Outlier(tensor, _) = finding {
        if tensor.error.is_finite() {
            let (error, explained) = (percent(tensor.error), percent(tensor.explained));
            lines.push(format!(
                "it is off by {error}, and rounding to {} explains {explained}",
                tensor.format
            ));
        }
        lines.extend(tensor.worst().filter(|reading| reading.ratio < 1e3).map(reading_line));
        lines.extend(tensor.sample.map(|sample| {
            let [actual, expected] =
                [sample.actual, sample.expected].map(|value| with_digits(value.into(), 5));
            format!("row {}, column {} is {actual}, and should be near {expected}", sample.row, sample.column)
        }));
    }
    let in_layer = measured.outputs.iter().filter(|output| output.layer == finding.layer());
    lines.extend(
        worst_output(in_layer).map(|worst| format!("on the source's own input, {}", output_line(worst))),
    );
    lines
}

fn reading_line(reading: &Reading) -> String {
    let (row, column) = (reading.row.unwrap_or(0), reading.column.unwrap_or(0));
    let what = match reading.test {
        Test::Value => format!("the error at row {row}, column {column}"),
        Test::Whole => "its error".into(),
        Test::Row => format!("the error of row {row}"),
        Test::Column => format!("the error of column {column}"),
        Test::Group => format!("the error of the group at row {row}, column {column}"),
        Test::Scale => "the error in its scale".into(),
        Test::RowScale => format!("the error in the scale of row {row}"),
        Test::ColumnScale => format!("the error in the scale of column {column}"),
    };
    let ratio = with_digits(reading.ratio, 3);
    format!("{what} is {ratio} times what rounding explains, and {} passes", reading.margin)
}

/// What was not compared.
pub(crate) fn left_out(measured: &Measured) -> Vec<String> {
    let mut lines = Vec::new();
    for table in &measured.padded {
        let (name, converted, source) = (&table.name, table.converted, table.source);
        lines.push(format!("the padding of {name}: it has {converted} rows, and the source's has {source}"));
    }
    if let Some(first) = measured.unused.first() {
        let tensors = count(measured.unused.len(), "tensor");
        lines.push(format!("{tensors} with no part in the logits of text, such as {first}"));
    }
    lines
}

fn percent(share: f64) -> String {
    format!("{}%", with_digits(100.0 * share, 2))
}
