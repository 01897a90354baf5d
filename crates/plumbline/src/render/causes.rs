//! A failure's cause and a pass's power, in words. A report holds them as notes.

use crate::judge::fingerprints::{Fault, Form, Place};
use crate::outcome::{Cause, Compared, Coverage, Diagnosis, Fingerprints, Power, Sight};
use crate::validation::Effort;
use crate::{Report, count};

/// The labels of the notes. Renderings put the first at the head of a report, and the second among its remarks.
pub(crate) const CAUSE: &str = "cause";
pub(crate) const POWER: &str = "power";

/// The lines of one of those notes.
pub(super) fn lines_of(report: &Report, label: &str) -> Vec<String> {
    report.notes.get(label).into_iter().flat_map(|note| note.lines()).map(String::from).collect()
}

/// One fault in a sentence, without its full stop.
pub(crate) fn fault(form: &Form, fault: &Fault) -> String {
    let expected = form.expected.map(|expected| number(expected, Some(fault.value))).unwrap_or_default();
    let says =
        form.says.replace("{value}", &number(fault.value, form.expected)).replace("{expected}", &expected);
    let says = match &fault.place {
        Place { tensor: Some(tensor), span: Some((first, length)), .. } => {
            format!("{says}: the {length} from number {first} on, in {tensor}")
        }
        Place { tensor: Some(tensor), .. } => format!("{says}: {tensor}"),
        Place { layer: Some(layer), head: Some(head), .. } => format!("{says}: head {head} of layer {layer}"),
        Place { layer: Some(layer), .. } => format!("In layer {layer} alone: {says}"),
        _ => says,
    };
    if fault.place.is_decoding { format!("While decoding, and not in a prompt: {says}") } else { says }
}

/// The note that a failing report leads with, if there is anything to say.
pub(crate) fn cause(diagnosis: &Diagnosis, has_oracle: bool) -> Option<String> {
    let mut lines = Vec::new();
    for (index, cause) in diagnosis.causes.iter().enumerate() {
        match cause.explained {
            Some(_) if index > 0 => {
                lines.push(format!("This fits about as well: {}. ({})", cause.says, cause.id))
            }
            _ => lines.extend(cause_lines(cause)),
        }
    }
    if diagnosis.is_too_long {
        lines.push(
            "Few faults were tried, since the failure is far into a sequence. Pass --effort thorough to try all."
                .into(),
        );
    } else if let Some(numerics) = diagnosis.looks_like {
        let flag = numerics.flag();
        lines.push(format!("No known fault fits, and the errors look like {flag}'s rounding errors."));
        lines.push(format!(
            "If the engine is meant to round so, pass --numerics {flag}. If it is not, that would hide a fault."
        ));
    } else if lines.is_empty() && diagnosis.faults_tried > 0 {
        let tried = count(diagnosis.faults_tried, "fault");
        lines.push(format!(
            "No known fault fits, of {tried} tried. It is of another kind, or there are several."
        ));
        if !has_oracle {
            lines.push(
                "Only the stored fingerprints were tried. Run without --oracle or a bundle to try all."
                    .into(),
            );
        }
    }
    (!lines.is_empty()).then(|| lines.join("\n"))
}

pub(super) fn cause_lines(cause: &Cause) -> [String; 2] {
    let explained = match cause.explained {
        Some(share) => {
            format!(" That explains {:.0}% of the error beyond rounding.", (100.0 * share).floor())
        }
        None => String::new(),
    };
    [format!("{}.{explained} ({})", cause.says, cause.id), format!("Look at {}.", cause.look_at)]
}

/// The note of a pass that was put to the test of fingerprints.
pub(crate) fn power(entries: &[Power], figures: &Fingerprints) -> String {
    let placed = match figures.searched_places {
        true => "would have seen only in a head or tensor that matters",
        false => "did not search for, since that needs the oracle itself",
    };
    let groups = [
        (Sight::Seen, "would have seen"),
        (Sight::SeenInSomeForms, "would have seen in the usual forms, but did not try all"),
        (Sight::DependsOnPlace, placed),
        (Sight::TooSmall, "could not have seen"),
        (Sight::NotTried, "did not try, but would see if gross"),
    ];
    let mut lines = Vec::new();
    for (sight, words) in groups {
        let names: Vec<_> =
            entries.iter().filter(|entry| entry.sight == sight).map(name_with_least).collect();
        if !names.is_empty() {
            lines.push(format!("{words}: {}", names.join(", ")));
        }
    }
    if !figures.tested_decoding {
        lines.push(
            "all of that is for prompts: a small fault in decoding shows only with forced tokens".into(),
        );
    }
    let has = |sight| entries.iter().any(|entry| entry.sight == sight);
    let mut remedies = Vec::new();
    if (has(Sight::NotTried) || has(Sight::SeenInSomeForms)) && figures.effort != Effort::Thorough {
        remedies.push("--controls tries more kinds");
    }
    if has(Sight::TooSmall) || has(Sight::DependsOnPlace) {
        remedies
            .extend((figures.effort != Effort::Thorough).then_some("--effort thorough sees smaller faults"));
        remedies.push("wider numerics, or a longer --max-context for a window, see more");
    }
    if !remedies.is_empty() {
        lines.push(format!("to see more: {}", remedies.join("; ")));
    }
    lines.join("\n")
}

/// The note of an f32 pass, whose bounds are sharp without that test.
pub(crate) fn unmeasured_power(coverage: &Coverage) -> Option<String> {
    let can_be_measured = coverage.numerics.is_f32() && coverage.compared != Compared::Tokens;
    can_be_measured
        .then(|| "not measured; --effort thorough lists the known faults that a run would see".into())
}

fn name_with_least(entry: &Power) -> String {
    match entry.least_change {
        Some(change) => format!("{} (off by {}%)", entry.id, with_digits(100.0 * change, 1)),
        None => entry.id.clone(),
    }
}

/// A value with three digits, or as many more as tell it from another. A whole number has all of its own.
pub(super) fn number(value: f64, other: Option<f64>) -> String {
    let is_whole = value.fract() == 0.0;
    let apart = other.map_or(1.0, |other| (value / other - 1.0).abs());
    let digits = if apart > 0.0 { (2.0 - apart.log10().floor()).clamp(3.0, 7.0) } else { 3.0 };
    if is_whole { grouped(value) } else { with_digits(value, digits as usize) }
}

pub(super) fn with_digits(value: f64, digits: usize) -> String {
    let scientific = format!("{value:.*e}", digits - 1);
    let rounded: f64 = scientific.parse().unwrap_or(value);
    match rounded.abs() {
        0.0 => "0".into(),
        size if size < 1e-3 => format!("{rounded:e}"),
        size if size >= 1e4 => grouped(rounded.round()),
        _ => rounded.to_string(),
    }
}

/// A whole number, with commas between its thousands if it has five digits or more.
pub(super) fn grouped(whole: f64) -> String {
    let mut text = format!("{whole:.0}");
    let first_digit = usize::from(whole < 0.0);
    if whole.abs() >= 1e4 {
        for place in (first_digit + 1..text.len() - 2).rev().step_by(3) {
            text.insert(place, ',');
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_has_the_digits_that_tell_it_from_the_right_one() {
        assert_eq!(number(129_874.3, Some(1e5)), "130,000");
        assert_eq!(number(101_020.4, Some(1e5)), "101,000");
        assert_eq!(number(1e6, None), "1,000,000");
        assert_eq!(number(0.124_034_7, Some(0.125)), "0.12403");
        assert_eq!(number(1.0e-6, Some(1e-5)), "1e-6");
        assert_eq!(number(4097.0, Some(4096.0)), "4097");
        assert_eq!(number(-1.002, Some(1.0)), "-1");
    }
}
