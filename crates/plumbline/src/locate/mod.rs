//! Where a failure comes from: each stage is compared on the oracle's own input.
//!
//! This only explains. A tapped graph may be compiled differently, so no verdict rests on it.

pub mod taps;

use models::Precision;
use protocol::{LOGITS, Request, Tensors};
use serde::Serialize;

use self::taps::{layer_of, split};
use crate::gates::{largest_error, largest_magnitude};
use crate::report::CaseReport;

/// Prompts longer than this are rerun only if no shorter case fails: every stage of every token is stored.
const SHORT: usize = 64;

/// One stage, on the oracle's input.
#[derive(Clone, Debug, Serialize)]
pub struct StageError {
    /// The module that computed it. A module's input that is wrong in itself is `<path>:in`.
    pub stage: String,
    /// The layer that it is in.
    pub layer: Option<usize>,
    /// The value that was compared.
    pub tap: String,
    /// The value compared before it. The stage is whatever lies between the two.
    pub after: Option<String>,
    /// At the worst position: the largest error, as a share of the largest of the oracle's values there.
    pub error: f32,
    /// The largest such share that passes.
    pub bound: f32,
    /// That position.
    pub position: usize,
    /// The channel of the largest error there.
    pub channel: usize,
    /// The oracle's value in it.
    pub expected: f32,
    /// The candidate's.
    pub actual: f32,
}

impl StageError {
    /// Whether the error is within the bound.
    pub fn passes(&self) -> bool {
        self.error <= self.bound
    }

    /// The `--stage` pattern that shows it again.
    pub fn pattern(&self) -> String {
        let path = split(&self.stage).0;
        match self.layer.and_then(|layer| Some((path.split_once(&format!(".{layer}"))?.0, layer))) {
            Some((stack, layer)) => format!("{stack}.{layer}.*"),
            None if path == LOGITS => "lm_head".into(),
            None => format!("{path}.*"),
        }
    }

    /// Lines that say where and by how much it is wrong.
    pub fn describe(&self) -> [String; 2] {
        let Self { stage, tap, error, bound, position, channel, expected, actual, .. } = self;
        let span = match &self.after {
            Some(after) if split(after).0 != split(tap).0 => format!(", between {after} and {tap}"),
            _ => String::new(),
        };
        [
            format!("{stage}{span}"),
            format!(
                "relative error {error:.1e}, bound {bound:.1e}; at position {position}, channel {channel}: expected {expected}, got {actual}"
            ),
        ]
    }
}

/// The case to rerun, and the request that feeds it the oracle's tokens as far as its first failure.
/// One that fails within its prompt is preferred, since that needs no decode graph.
pub fn request(cases: &[CaseReport], strict: bool) -> Option<(&CaseReport, Request)> {
    let first_bad_step = |case: &CaseReport| {
        let rows = case.rows.iter().filter(|row| row.fails(strict)).map(|row| row.step.unwrap_or(0));
        rows.chain(
            case.divergences
                .iter()
                .filter(|divergence| strict || !divergence.tie)
                .map(|divergence| divergence.step),
        )
        .min()
    };
    let rank = |case: &&CaseReport| {
        let (step, length) = (first_bad_step(case), case.case.prompt_ids.len());
        (step.is_none(), length > SHORT, step.is_some_and(|step| step > 0), length.abs_diff(SHORT))
    };
    let case = cases.iter().min_by_key(rank)?;
    let max_new = first_bad_step(case).unwrap_or(0) + 1;
    Some((case, Request { max_new, ..case.case.forced(&case.ref_token_ids[..max_new]) }))
}

/// Compares each of `taps` that both sides have, in order, and last of all the logits.
pub fn compare(
    taps: &[String],
    expected: &Tensors,
    actual: &Tensors,
    request: &Request,
    precision: Precision,
) -> Vec<StageError> {
    // Honest f32 stages stay under 4e-6, and the subtlest fault seen gave 4e-4. Under demotion an f32
    // difference can move an input by one step of the narrow type, of which this allows four.
    let bound = match precision {
        Precision::F32 => 3e-5,
        Precision::F16 => 4.0 * half::f16::EPSILON.to_f32(),
        Precision::Bf16 => 4.0 * half::bf16::EPSILON.to_f32(),
    };
    let shared = taps.iter().map(String::as_str).chain([LOGITS]).filter_map(|tap| {
        let (expected, actual) = (expected.get(tap)?, actual.get(tap)?);
        ((expected.height(), expected.width()) == (actual.height(), actual.width()))
            .then_some((tap, expected, actual))
    });
    let shared: Vec<_> = shared.collect();
    let names: Vec<&str> = shared.iter().map(|&(tap, ..)| tap).collect();

    let measure =
        |(index, &(tap, expected, actual)): (usize, &(&str, &protocol::Matrix, &protocol::Matrix))| {
            let rows = expected.rows().zip(actual.rows()).enumerate().map(|(row, (expected, actual))| {
                let (error, channel) = largest_error(expected, actual);
                (error / largest_magnitude(expected).max(f32::MIN_POSITIVE), row, channel)
            });
            let (error, row, channel) = rows.max_by(|a, b| a.0.total_cmp(&b.0)).expect("a matrix has a row");
            StageError {
                stage: stage_name(&names, index),
                layer: layer_of(tap),
                tap: tap.to_owned(),
                after: index.checked_sub(1).map(|before| names[before].to_owned()),
                error,
                bound,
                position: if tap == LOGITS { request.position_of_row(row) } else { row },
                channel,
                expected: expected.row(row)[channel],
                actual: actual.row(row)[channel],
            }
        };
    shared.iter().enumerate().map(measure).collect()
}

/// A wrong output is its module's. A wrong input of a module's last child is the module's own work,
/// such as the attention core before `o_proj`. Any other wrong input is a wiring fault, named by where it arrives.
fn stage_name(taps: &[&str], index: usize) -> String {
    let parent = |tap| split(tap).0.rsplit_once('.').map(|(parent, _)| parent);
    let (path, point) = split(taps[index]);
    let follows_sibling = index > 0 && parent(taps[index - 1]) == parent(taps[index]);
    let is_last_child =
        taps[index..].iter().filter(|tap| parent(tap) == parent(taps[index])).all(|tap| split(tap).0 == path);
    match (point, parent(taps[index])) {
        ("in", Some(parent)) if follows_sibling && is_last_child && !parent.ends_with("layers") => {
            parent.to_owned()
        }
        ("in", _) => format!("{path}:in"),
        _ => path.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use protocol::Matrix;

    use super::*;

    #[test]
    fn names_each_stage_and_scales_errors_by_position() {
        let taps = [
            "l.layers.7:in",
            "l.layers.7.attn.v:in",
            "l.layers.7.attn.v:out",
            "l.layers.7.attn.o:in",
            "l.layers.7.attn.o:out",
            "l.layers.7:out",
        ];
        let taps = taps.map(String::from);
        let tensors = |wrong: f32| -> Tensors {
            let values = |tap: &str| vec![1e4, 1.0, 0.5, if tap.ends_with("o:in") { wrong } else { 1.0 }];
            taps.iter().map(|tap| (tap.clone(), Matrix::new(2, values(tap)))).collect()
        };
        let stages = compare(&taps, &tensors(1.0), &tensors(1.001), &Request::default(), Precision::F32);
        let names: Vec<_> =
            stages.iter().map(|stage| stage.stage.strip_prefix("l.layers.7").unwrap()).collect();
        assert_eq!(names, [":in", ".attn.v:in", ".attn.v", ".attn", ".attn.o", ""]);
        let failed: Vec<_> = stages
            .iter()
            .filter(|stage| !stage.passes())
            .map(|s| (&*s.stage, s.layer, s.position, s.channel))
            .collect();
        assert_eq!(failed, [("l.layers.7.attn", Some(7), 1, 1)]);
    }
}
