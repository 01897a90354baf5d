//! Comparing rows of logits, of which only the largest few may be known.

use protocol::Scores;
pub(crate) use rows::largest_magnitude;

use crate::outcome::Compared;

/// The largest difference between two rows, and its index. Any non-finite value makes it infinite.
pub fn largest_error(a: &[f32], b: &[f32]) -> (f32, usize) {
    assert_eq!(a.len(), b.len(), "recordings are checked for their shapes before they are judged");
    rows::largest_error(a, b)
}

/// The largest error that `actual` shows against `expected`, and the token that has it. `None` if
/// they are of kinds that cannot be compared.
pub(crate) fn error_between(expected: Scores, actual: Scores) -> Option<(f32, u32)> {
    use Scores::{Full, TopLogits, TopLogprobs};
    match (expected, actual) {
        (Full(expected), Full(actual)) => {
            let (error, token) = largest_error(expected, actual);
            Some((error, token as u32))
        }
        (Full(row), TopLogits(top)) => against_top(row, 0.0, top),
        (Full(row), TopLogprobs(top)) => against_top(row, log_sum_exp(row), top),
        (TopLogits(a), TopLogits(b)) | (TopLogprobs(a), TopLogprobs(b)) => {
            worst(errors_in_list(a, b).chain(errors_in_list(b, a)))
        }
        _ => None,
    }
}

/// How far apart two rows are over all that is known of them. Unlike the largest error, it falls
/// whenever one of several causes is taken away.
pub(crate) fn squared_distance(expected: &[f32], actual: Scores) -> f32 {
    let listed = |top: &[(u32, f32)], offset: f32| {
        top.iter().map(|&(token, score)| (expected[token as usize] - offset - score).powi(2)).sum()
    };
    match actual {
        Scores::Full(row) => expected.iter().zip(row).map(|(a, b)| (a - b).powi(2)).sum(),
        Scores::TopLogits(top) => listed(top, 0.0),
        Scores::TopLogprobs(top) => listed(top, log_sum_exp(expected)),
    }
}

/// Holds a list to a whole row, from which `offset` is taken to make it of the list's kind.
fn against_top(row: &[f32], offset: f32, top: &[(u32, f32)]) -> Option<(f32, u32)> {
    let least = least_of(top);
    let listed = top.iter().map(|&(token, score)| (distance(row[token as usize] - offset, score), token));
    let above_the_least = (0..)
        .zip(row)
        .map(|(token, logit)| (token, logit - offset))
        .filter(|&(_, score)| score.partial_cmp(&least).is_none_or(|order| order.is_gt()));
    worst(listed.chain(above_the_least.map(|(token, score)| (error_in_list(token, score, top), token))))
}

fn errors_in_list<'a>(
    expected: &'a [(u32, f32)],
    top: &'a [(u32, f32)],
) -> impl Iterator<Item = (f32, u32)> + 'a {
    expected.iter().map(|&(token, score)| (error_in_list(token, score, top), token))
}

/// A token that is not listed is at most the least that is, so leaving out a large one is an error too.
fn error_in_list(token: u32, expected: f32, top: &[(u32, f32)]) -> f32 {
    let actual = score_in(top, token).unwrap_or_else(|| least_of(top).min(expected));
    distance(expected, actual)
}

fn distance(a: f32, b: f32) -> f32 {
    let distance = (a - b).abs();
    if distance.is_nan() { f32::INFINITY } else { distance }
}

fn worst(errors: impl Iterator<Item = (f32, u32)>) -> Option<(f32, u32)> {
    errors.max_by(|a, b| a.0.total_cmp(&b.0))
}

/// A token that an engine's own scores rank above the one that it picked.
pub(crate) fn better_than(picked: u32, scores: Scores) -> Option<u32> {
    let (own, best) = match scores {
        Scores::Full(row) if !rows::any_above(row, row[picked as usize]) => return None,
        Scores::Full(row) => (row[picked as usize], worst(row.iter().copied().zip(0..))?),
        Scores::TopLogits(top) | Scores::TopLogprobs(top) => {
            // A pick that is left out can equal the best only if the list is cut off among equals.
            let unlisted = if top.len() > 1 { least_of(top) } else { f32::NEG_INFINITY };
            let own = score_in(top, picked).unwrap_or(unlisted);
            (own, worst(top.iter().map(|&(token, score)| (score, token)))?)
        }
    };
    (best.0 > own).then_some(best.1)
}

/// By how much `scores` prefer one token to another, if both are known.
pub(crate) fn margin(scores: Scores, preferred: u32, other: u32) -> Option<f32> {
    match scores {
        Scores::Full(row) => Some(row[preferred as usize] - row[other as usize]),
        Scores::TopLogits(top) | Scores::TopLogprobs(top) => {
            Some(score_in(top, preferred)? - score_in(top, other)?)
        }
    }
}

/// How many times the error of a logit one of these scores can have. A log-probability is a logit less
/// the row's log-sum-exp, which moves by no more than the largest error of a logit.
pub(crate) fn leverage(compared: Compared) -> f32 {
    if matches!(compared, Compared::TopLogprobs(_)) { 2.0 } else { 1.0 }
}

/// What a comparison of these scores takes in.
pub(crate) fn kind_of(scores: Scores) -> Compared {
    match scores {
        Scores::Full(_) => Compared::Logits,
        Scores::TopLogits(top) => Compared::TopLogits(top.len()),
        Scores::TopLogprobs(top) => Compared::TopLogprobs(top.len()),
    }
}

/// The one of two comparisons that takes in fewer scores, of those that take in any.
pub(crate) fn lesser(a: Compared, b: Compared) -> Compared {
    let listed = |compared| match compared {
        Compared::TopLogits(top) | Compared::TopLogprobs(top) => top,
        _ => usize::MAX,
    };
    if a == Compared::Tokens || listed(b) < listed(a) { b } else { a }
}

/// Whether two rows hold the same bits.
pub(crate) fn are_identical(a: Scores, b: Scores) -> bool {
    match (a, b) {
        (Scores::Full(a), Scores::Full(b)) => rows::are_identical(a, b),
        (Scores::TopLogits(a), Scores::TopLogits(b)) | (Scores::TopLogprobs(a), Scores::TopLogprobs(b)) => {
            a == b
        }
        _ => false,
    }
}

fn score_in(top: &[(u32, f32)], token: u32) -> Option<f32> {
    top.iter().find(|&&(id, _)| id == token).map(|&(_, score)| score)
}

fn least_of(top: &[(u32, f32)]) -> f32 {
    top.iter().map(|&(_, score)| score).fold(f32::INFINITY, f32::min)
}

fn log_sum_exp(row: &[f32]) -> f32 {
    let largest = f64::from(row.iter().copied().fold(f32::MIN, f32::max));
    (largest + row.iter().map(|&logit| (f64::from(logit) - largest).exp()).sum::<f64>().ln()) as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_equal_errors_the_first_is_named() {
        assert_eq!(largest_error(&[0.0, 0.0, 0.0], &[0.5, 1.0, -1.0]), (1.0, 1));
    }

    #[test]
    fn a_list_is_as_far_from_a_row_as_its_own_entries_are() {
        let row = [3.0, 2.0, -1.0];
        assert_eq!(squared_distance(&row, Scores::TopLogits(&[(0, 5.0), (1, 1.0)])), 5.0);
        let likeliest = (0, 3.0 - log_sum_exp(&row) - 0.5);
        assert!((squared_distance(&row, Scores::TopLogprobs(&[likeliest])) - 0.25).abs() < 1e-6);
    }
}
