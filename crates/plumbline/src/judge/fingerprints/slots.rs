//! Tells from who failed in a batch whether a slot keeps something of its last request.

use std::collections::BTreeSet;

use crate::judge::Evidence;
use crate::outcome::{Cause, Finding, Role};

/// One request proves nothing: this many must be wrong in used slots, and as many right in new ones.
const LEAST_REQUESTS: usize = 2;

/// The cause, if all that fails is in the batch, and only in slots that another request had before.
pub(super) fn kept_state(evidence: &Evidence, failures: &[Finding]) -> Option<Cause> {
    if failures.iter().any(|finding| finding.run != Role::Batched) {
        return None;
    }
    let (_, recording) = evidence.free_run(&failures.first()?.sequence)?;
    let failed = failures.iter().map(|finding| finding.sequence.as_str()).collect();
    are_only_in_used_slots(&failed, &recording.schedule).then(|| {
        Cause::plain(
            "batch.slot",
            "Requests are wrong only in a slot that another has used, as if its state were kept",
            "what is cleared when a request takes a slot: a recurrent state, a convolution's history, the cache",
        )
    })
}

fn are_only_in_used_slots(failed: &BTreeSet<&str>, schedule: &[Vec<Option<String>>]) -> bool {
    let slots = schedule.iter().map(Vec::len).max().unwrap_or(0);
    let first_in = |slot: usize| schedule.iter().find_map(|holders| holders.get(slot)?.as_deref());
    let firsts: BTreeSet<&str> = (0..slots).filter_map(first_in).collect();
    failed.len() >= LEAST_REQUESTS && firsts.len() >= LEAST_REQUESTS && failed.is_disjoint(&firsts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slot_is_blamed_only_if_several_later_requests_fail_and_no_first_one() {
        let step = |holders: &str| holders.chars().map(|id| (id != '-').then(|| id.to_string())).collect();
        let schedule = ["a-", "ab", "cb", "cd", "e-"].map(step);
        let blames = |failed: &[&str]| are_only_in_used_slots(&failed.iter().copied().collect(), &schedule);
        assert!(blames(&["c", "e"]));
        assert!(!blames(&["c"]));
        assert!(!blames(&["b", "c", "d"]));
    }
}
