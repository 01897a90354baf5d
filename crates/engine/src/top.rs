//! Cuts a sequence's logits down to the largest, for an engine that has none within a prompt.
//!
//! A recording of every logit must have the rows of the prompt too, and those could only be made up.

use std::cmp::Ordering;

use protocol::{LOGITS, Sequence};

/// Well over the 64 likeliest tokens that the fingerprints use, so those are all listed.
const LISTED: usize = 256;

pub fn keep_largest_logits(sequence: &mut Sequence) {
    if let Some(logits) = sequence.tensors.remove(LOGITS) {
        sequence.top_logits = logits.rows().map(largest).collect();
    }
}

fn largest(row: &[f32]) -> Vec<(u32, f32)> {
    let mut entries: Vec<(u32, f32)> = (0..).zip(row.iter().copied()).collect();
    if entries.len() > LISTED {
        entries.select_nth_unstable_by(LISTED, by_rank);
    }
    let mut listed = entries[..entries.len().min(LISTED)].to_vec();
    listed.sort_unstable_by(by_rank);
    listed
}

/// The largest comes first, and of equal ones the lowest id. NaN comes before all, so the cut never hides it.
fn by_rank(first: &(u32, f32), second: &(u32, f32)) -> Ordering {
    let by_value = second.1.partial_cmp(&first.1);
    by_value.unwrap_or_else(|| second.1.is_nan().cmp(&first.1.is_nan())).then(first.0.cmp(&second.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_list_has_the_largest_logits_and_every_nan() {
        let mut row: Vec<f32> = (0..1000).map(|id| (id / 2) as f32).collect();
        row[7] = -f32::NAN;
        row[9] = f32::NAN;
        let ids: Vec<u32> = largest(&row).iter().map(|&(id, _)| id).collect();
        assert_eq!(ids[..6], [7, 9, 998, 999, 996, 997]);
        assert_eq!(ids[LISTED - 1..], [747]);
        assert_eq!(largest(&[1.0, 3.0]), [(1, 3.0), (0, 1.0)]);
    }
}
