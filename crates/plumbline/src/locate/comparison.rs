//! Holds each stage of one case to a bound on its relative error, and names the module that computed it.

use models::Precision;
use protocol::{LOGITS, Matrix, Request, Tensors};

use super::taps::{layer_of, split};
use super::{StageBounds, StageError};
use crate::gates::{largest_error, largest_magnitude};
use crate::report::Status;
use crate::stage_judge::{Flaw, Pair, Side, Tally, abridged, recorded};
use crate::{Numerics, count};

/// Every stage of one case, and what kept any of them from being measured.
#[doc(hidden)]
#[non_exhaustive]
pub struct Comparison {
    /// Each stage that both sides recorded, in the order computed.
    pub stages: Vec<StageError>,
    /// Lines on the stages that are missing, misshapen or not finite.
    pub remarks: Vec<String>,
    tally: Tally,
}

/// A tap that both sides recorded.
struct Recorded<'a> {
    tap: &'a str,
    expected: &'a Matrix,
    actual: &'a Matrix,
    pair: Result<Pair<'a>, Flaw>,
}

/// Where a stage uses the most of its bound. The error is a share of the oracle's largest value in that row.
struct Worst {
    error: f32,
    row: usize,
    channel: usize,
}

impl Comparison {
    /// Compares the stages as [`within`](Self::within) does, where no noise has been measured.
    pub fn new(
        taps: &[String],
        expected: &Tensors,
        actual: &Tensors,
        request: &Request,
        precision: Precision,
    ) -> Self {
        let bounds = StageBounds::new(Numerics::matmul_inputs(precision), Tensors::new());
        Self::within(&bounds, taps, expected, actual, request)
    }

    /// Compares each of `taps`, in order, and last of all the logits if the oracle has them.
    pub fn within(
        bounds: &StageBounds,
        taps: &[String],
        expected: &Tensors,
        actual: &Tensors,
        request: &Request,
    ) -> Self {
        let mut asked: Vec<&str> = taps.iter().map(String::as_str).collect();
        if expected.contains_key(LOGITS) {
            asked.push(LOGITS);
        }

        let mut tally = Tally::default();
        let mut flaws = Vec::new();
        let mut shared = Vec::new();
        for tap in asked {
            match Recorded::find(tap, expected, actual) {
                Ok(both) => shared.push(both),
                Err(flaw) => {
                    tally.add(tap, flaw.status());
                    if flaw.status() == Status::Error {
                        flaws.push(flaw.to_string());
                    }
                }
            }
        }

        // A stage's name depends on its neighbours. A misshapen stage does not count as one.
        let paired: Vec<&str> = shared.iter().filter(|both| both.pair.is_ok()).map(|both| both.tap).collect();
        let mut paired_so_far = 0;
        let mut stages = Vec::new();
        for both in &shared {
            let after = paired[..paired_so_far].last().copied();
            let name = match both.pair {
                Ok(_) => stage_name(&paired, paired_so_far),
                Err(_) => stage_name(&[both.tap], 0),
            };
            let stage = both.measure(name, after, request, bounds);
            let status = match &both.pair {
                Ok(_) if stage.passes() => Status::Pass,
                Ok(_) => Status::Fail,
                Err(flaw) => flaw.status(),
            };
            tally.add(both.tap, status);
            flaws.extend(both.remark());
            stages.push(stage);
            paired_so_far += usize::from(both.pair.is_ok());
        }

        let mut remarks = abridged(&flaws);
        remarks.extend(tally.unrecorded_line());
        Self { stages, remarks, tally }
    }

    /// The first stage that was measured and is out of bounds. A misshapen one is not blamed, since two
    /// honest engines may give one name to different values.
    pub fn first_bad(&self) -> Option<&StageError> {
        let tap = self.tally.failed.first()?;
        self.stages.iter().find(|stage| stage.tap == *tap)
    }

    /// The measured stage that uses the most of its bound.
    pub fn worst(&self) -> Option<&StageError> {
        let measured = self.stages.iter().filter(|stage| !self.tally.unjudged.contains(&stage.tap));
        measured.max_by(|a, b| (a.error / a.bound).total_cmp(&(b.error / b.bound)))
    }

    /// Whether every stage that was asked for was measured, and is within bounds.
    pub fn all_hold(&self) -> bool {
        self.tally.status() == Status::Pass
    }

    /// One line on the stages that were measured, in the case of this name.
    pub fn summary(&self, case: &str) -> String {
        let Some(StageError { stage, error, bound, .. }) = self.worst() else {
            return "the candidate and the oracle have no stage in common".into();
        };
        let failed = self.tally.failed.len();
        let stages = format!("{} of case {case}", count(self.tally.held + failed, "stage"));
        if failed > 0 {
            return format!("{failed} of {stages} out of bounds, when each is given the oracle's input");
        }
        format!(
            "all {stages} within bounds, when each is given the oracle's input; the worst is {stage}: relative error {error:.1e}, bound {bound:.1e}"
        )
    }
}

impl<'a> Recorded<'a> {
    fn find(tap: &'a str, expected: &'a Tensors, actual: &'a Tensors) -> Result<Self, Flaw> {
        let expected = recorded(Side::Reference, expected, tap)?;
        let actual = recorded(Side::Candidate, actual, tap)?;
        Ok(Self { tap, expected, actual, pair: Pair::of_rows(expected, actual) })
    }

    fn measure(
        &self,
        stage: String,
        after: Option<&str>,
        request: &Request,
        bounds: &StageBounds,
    ) -> StageError {
        let Worst { error, row, channel } = match self.pair {
            Ok(pair) => worst_row(pair, self.expected.width(), |row| bounds.at(self.tap, row)),
            Err(_) => self.first_unmatched(),
        };
        StageError {
            stage,
            layer: layer_of(self.tap),
            tap: self.tap.to_owned(),
            after: after.map(String::from),
            error,
            bound: bounds.at(self.tap, row),
            position: if self.tap == LOGITS { request.position_of_row(row) } else { row },
            channel,
            expected: value_at(self.expected, row, channel),
            actual: value_at(self.actual, row, channel),
        }
    }

    /// The first place at which a side of a misshapen stage has no value.
    fn first_unmatched(&self) -> Worst {
        let error = f32::INFINITY;
        if self.expected.width() != self.actual.width() {
            return Worst { error, row: 0, channel: self.expected.width().min(self.actual.width()) };
        }
        Worst { error, row: self.expected.height().min(self.actual.height()), channel: 0 }
    }

    /// What an infinite error would not say by itself.
    fn remark(&self) -> Option<String> {
        let tap = self.tap;
        match &self.pair {
            Err(flaw) => Some(format!("{tap} could not be compared: {flaw}")),
            Ok(pair) => match pair.first_not_finite()? {
                (Side::Reference, _) => Some(format!("{tap} is not finite in the oracle itself")),
                (Side::Candidate, _) => None,
            },
        }
    }
}

fn worst_row(pair: Pair, width: usize, bound_at: impl Fn(usize) -> f32) -> Worst {
    if let Some((_, index)) = pair.first_not_finite() {
        return Worst { error: f32::INFINITY, row: index / width, channel: index % width };
    }
    // A lone channel, such as a gate's, is near zero wherever its terms happen to cancel.
    let least_scale = if width == 1 { largest_magnitude(pair.reference) } else { 0.0 };
    let mut worst = Worst { error: 0.0, row: 0, channel: 0 };
    let rows = pair.reference.chunks(width).zip(pair.candidate.chunks(width));
    for (row, (expected, actual)) in rows.enumerate() {
        let (difference, channel) = largest_error(expected, actual);
        let error = difference / largest_magnitude(expected).max(least_scale).max(f32::MIN_POSITIVE);
        if error / bound_at(row) >= worst.error / bound_at(worst.row) {
            worst = Worst { error, row, channel };
        }
    }
    worst
}

/// It is not a number if the matrix has no such place.
fn value_at(matrix: &Matrix, row: usize, channel: usize) -> f32 {
    let values = matrix.rows().nth(row).unwrap_or_default();
    values.get(channel).copied().unwrap_or(f32::NAN)
}

/// A wrong output is its module's. A wrong input of a module's last child is the module's own work,
/// such as the attention core before `o_proj`. Any other wrong input is a wiring fault, named by where it arrives.
/// A projection in two steps, such as `o_a_proj` and then `o_b_proj`, counts as one child.
fn stage_name(taps: &[&str], index: usize) -> String {
    let (path, point) = split(taps[index]);
    if point != "in" {
        return path.to_owned();
    }
    let parent = parent_of(taps[index]);
    let is_a_sibling = |tap: &str| match path.ends_with("_a_proj") {
        // What comes before it may be a sibling with children of its own, such as a compressor.
        true => parent.is_some_and(|parent| tap.starts_with(&format!("{parent}."))),
        false => parent_of(tap) == parent,
    };
    let follows_sibling = index > 0 && is_a_sibling(taps[index - 1]);
    let own = [path.to_owned(), path.replace("_a_proj", "_b_proj")];
    let is_another = |tap: &str| own.iter().all(|own| own != split(tap).0);
    let has_later_sibling = taps[index..].iter().any(|tap| parent_of(tap) == parent && is_another(tap));
    match parent {
        Some(parent) if follows_sibling && !has_later_sibling && !parent.ends_with("layers") => {
            parent.to_owned()
        }
        _ => format!("{path}:in"),
    }
}

/// The path of the module that holds a tap's module.
fn parent_of(tap: &str) -> Option<&str> {
    let (parent, _) = split(tap).0.rsplit_once('.')?;
    Some(parent)
}
