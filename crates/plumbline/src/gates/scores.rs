//! Comparing rows of logits of which only the largest may be known.

use protocol::Scores;

use super::largest_error;

/// The largest error that `actual` shows against `expected`, and the token that has it. `None` if
/// they are of kinds that cannot be compared.
pub(super) fn error_between(expected: Scores, actual: Scores) -> Option<(f32, u32)> {
    use Scores::{Full, TopLogits, TopLogprobs};
    let less = |row: &[f32], offset: f32| (0..).zip(row).map(|(id, logit)| (id, logit - offset)).collect();
    let (expected, listed): (Vec<_>, _) = match (expected, actual) {
        (Full(expected), Full(actual)) => {
            let (error, token) = largest_error(expected, actual);
            return Some((error, token as u32));
        }
        (Full(row), TopLogits(top)) => (less(row, 0.0), top),
        (Full(row), TopLogprobs(top)) => (less(row, log_sum_exp(row)), top),
        (TopLogits(a), TopLogits(b)) | (TopLogprobs(a), TopLogprobs(b)) => {
            return worst([against_top(a, b)?, against_top(b, a)?]);
        }
        _ => return None,
    };
    against_top(&expected, listed)
}

/// A token that is not listed is at most the least that is, so leaving out a large one is an error too.
fn against_top(expected: &[(u32, f32)], top: &[(u32, f32)]) -> Option<(f32, u32)> {
    let least = top.iter().map(|&(_, score)| score).reduce(f32::min)?;
    let unbounded = top.iter().filter(|(_, score)| !score.is_finite()).map(|&(id, _)| (f32::INFINITY, id));
    let errors = expected.iter().map(|&(id, score)| match find(top, id) {
        Some(listed) => ((score - listed).abs(), id),
        None => (if score < least { 0.0 } else { score - least }, id),
    });
    worst(errors.chain(unbounded))
}

fn worst(errors: impl IntoIterator<Item = (f32, u32)>) -> Option<(f32, u32)> {
    let errors =
        errors.into_iter().map(|(error, id)| (if error.is_nan() { f32::INFINITY } else { error }, id));
    errors.reduce(|worst, next| if next.0 > worst.0 { next } else { worst })
}

/// By how much `scores` prefer one token to another, if both are known.
pub(super) fn margin(scores: Scores, preferred: u32, other: u32) -> Option<f32> {
    match scores {
        Scores::Full(row) => Some(row[preferred as usize] - row[other as usize]),
        Scores::TopLogits(top) | Scores::TopLogprobs(top) => Some(find(top, preferred)? - find(top, other)?),
    }
}

/// How many times the error of a logit one of these scores can have. A log-probability is a logit less
/// the row's log-sum-exp, which moves by no more than the largest error of a logit.
pub(super) fn leverage(scores: Scores) -> f32 {
    if matches!(scores, Scores::TopLogprobs(_)) { 2.0 } else { 1.0 }
}

/// What is compared, if it is less than every logit.
pub(super) fn describe(scores: Scores) -> Option<String> {
    match scores {
        Scores::Full(_) => None,
        Scores::TopLogits(top) => Some(format!("the top {} logits of each step", top.len())),
        Scores::TopLogprobs(top) => {
            Some(format!("the top {} log-probabilities of each step, with twice a logit's bound", top.len()))
        }
    }
}

/// Whether two rows hold the same bits.
pub(super) fn are_identical(a: Scores, b: Scores) -> bool {
    match (a, b) {
        (Scores::Full(a), Scores::Full(b)) => a.iter().zip(b).all(|(a, b)| a.to_bits() == b.to_bits()),
        (Scores::TopLogits(a), Scores::TopLogits(b)) | (Scores::TopLogprobs(a), Scores::TopLogprobs(b)) => {
            a == b
        }
        _ => false,
    }
}

fn find(top: &[(u32, f32)], token: u32) -> Option<f32> {
    top.iter().find(|&&(id, _)| id == token).map(|&(_, score)| score)
}

fn log_sum_exp(row: &[f32]) -> f32 {
    let largest = f64::from(row.iter().copied().fold(f32::MIN, f32::max));
    (largest + row.iter().map(|&logit| (f64::from(logit) - largest).exp()).sum::<f64>().ln()) as f32
}
