//! What is wrong with a tensor of a conversion, in words.

use crate::compare::tensors::findings::{Finding, Repeated};
use crate::compare::tensors::measured::{Flaw, Kind, Lines, Misfit, MisfitKind};
use crate::count;
use crate::render::causes::{number, with_digits};

/// A sentence without its full stop.
pub(crate) fn says(group: &Repeated) -> String {
    let sentence = sentence(&group.first);
    let others = group.count - 1;
    match (group.layers.first(), group.layers.last()) {
        _ if others == 0 => sentence,
        (Some(first), Some(last)) if first != last => {
            let layers = count(group.layers.len(), "layer");
            format!("{sentence}. The same goes for {others} more like it, in {layers} from {first} to {last}")
        }
        _ => format!("{sentence}. The same goes for {others} more like it"),
    }
}

pub(super) fn sentence(finding: &Finding) -> String {
    let name = finding.name();
    match finding {
        Finding::Outlier(_, flaw) => format!("{name} {}{}", predicate(&flaw.kind), confinement(flaw)),
        Finding::Misfit(misfit) => format!("{name} {}", misfit_predicate(misfit)),
        Finding::Output(output) => {
            let ratio = with_digits(output.ratio(), 2);
            format!("The output of {name} errs {ratio} times as much as plain rounding makes it")
        }
    }
}

fn predicate(kind: &Kind) -> String {
    match kind {
        Kind::Pairing { head_size, interleaved } => {
            let how = if *interleaved { "interleaved once too often" } else { "interleaved once too seldom" };
            format!("has its rows permuted: RoPE's pairs are {how}, in heads of {head_size} rows")
        }
        Kind::RowsPermuted { index, origin } => {
            format!("has its rows permuted (row {index} is the source's row {origin})")
        }
        Kind::ColumnsPermuted { index, origin } => {
            format!("has its columns permuted (column {index} is the source's column {origin})")
        }
        Kind::ValuesPermuted => "has the source's values, permuted".into(),
        Kind::HalvesSwapped => "has the two halves of its rows swapped".into(),
        Kind::Transposed => "is transposed".into(),
        Kind::Copy { of } => format!("holds the values of the source's {of}"),
        Kind::Swapped { with } => format!("is swapped with {with}"),
        Kind::Scale { factor } => {
            format!("has a wrong scale: it is {} times the source's", number(*factor, Some(1.0)))
        }
        Kind::Offset { offset } if *offset < 0.0 => {
            format!("is the source's minus {}", with_digits(-offset, 3))
        }
        Kind::Offset { offset } => format!("is the source's plus {}", with_digits(*offset, 3)),
        Kind::Rescaled => "has wrong scales on its rows or columns, which no neighbour undoes".into(),
        Kind::Zeros => "was not converted: it holds zeros".into(),
        Kind::Constant { value } => format!("was not converted: every value is {}", with_digits(*value, 3)),
        Kind::Initial { spread } => format!(
            "was not converted: it is unrelated to the source's, with a new model's standard deviation of {}",
            with_digits(*spread, 2)
        ),
        Kind::Unrelated => "was not converted from the source's: the two are unrelated".into(),
        Kind::NotFinite => "has values that are not finite".into(),
        Kind::TooFar => "is further from the source's than rounding explains".into(),
    }
}

fn confinement(flaw: &Flaw) -> String {
    match (&flaw.rows, &flaw.columns) {
        (Some(rows), _) => format!(", in {}", lines(rows, "row")),
        (_, Some(columns)) => format!(", in {}", lines(columns, "column")),
        _ => String::new(),
    }
}

fn lines(Lines { count, of, spans }: &Lines, noun: &str) -> String {
    let mut listed = Vec::new();
    let mut shown = 0;
    for [first, last] in spans {
        listed.push(if first == last { first.to_string() } else { format!("{first} to {last}") });
        shown += last - first + 1;
    }
    let listed = listed.join(", ");
    match count {
        1 => format!("{noun} {listed} of {of}"),
        _ if shown < *count => format!("{count} of its {of} {noun}s: {listed} and more"),
        _ => format!("{noun}s {listed} of {of}"),
    }
}

fn misfit_predicate(Misfit { kind, shape, expected, .. }: &Misfit) -> String {
    match kind {
        MisfitKind::Missing => "is missing".into(),
        MisfitKind::Extra => "is extra: the source has no such tensor".into(),
        MisfitKind::Misshapen if shape.len() == 2 && shape.iter().rev().eq(expected) => {
            format!("is transposed: its shape is {shape:?}, and the source's is {expected:?}")
        }
        MisfitKind::Misshapen => format!("has the shape {shape:?}, and the source's has {expected:?}"),
    }
}

pub(crate) fn look_at(finding: &Finding) -> &'static str {
    let kind = match finding {
        Finding::Outlier(_, flaw) => &flaw.kind,
        Finding::Misfit(Misfit { kind: MisfitKind::Misshapen, .. }) => {
            return "the layout and the sizes that the converter writes";
        }
        Finding::Misfit(_) => return "the converter's table of names, and whether this is the right source",
        Finding::Output(_) => {
            return "the calibration: its data, and whether every scale that it moves is undone";
        }
    };
    match kind {
        Kind::Pairing { interleaved: true, .. } => {
            "the permutation of q and k: it was done twice, or for a family that has none, or never undone"
        }
        Kind::Pairing { .. } => {
            "the permutation of q and k: they were left unpermuted, or it was undone twice"
        }
        Kind::RowsPermuted { .. } | Kind::ValuesPermuted | Kind::HalvesSwapped => {
            "how the converter splits, fuses and reorders this tensor"
        }
        Kind::ColumnsPermuted { .. } => {
            "the order in which codes are packed, and any reordering by activations"
        }
        Kind::Transposed => "the order of the axes that the converter writes",
        Kind::Copy { .. } | Kind::Swapped { .. } => "the converter's table of names",
        Kind::Scale { .. } => "the stored scales, and any factor that the converter folds into the weights",
        Kind::Offset { .. } => "the zero points, or whether this family's norms are stored with 1 added",
        Kind::Rescaled => "the stored scales, and the norm or matrix that should undo them",
        Kind::Zeros | Kind::Constant { .. } | Kind::Initial { .. } => {
            "whether the converter ever loaded this tensor"
        }
        Kind::NotFinite => "values or scales that overflow the type that they are stored in",
        Kind::Unrelated | Kind::TooFar => {
            "whether this is the right source, and whether the conversion went through a coarser format"
        }
    }
}
