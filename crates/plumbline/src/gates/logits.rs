//! `logits`: fed the oracle's tokens, the candidate's logits are within the oracle's own noise.

use super::{Bounds, abridged};
use crate::count;
use crate::report::{CaseReport, Gate, GateName, Row, Status};

/// Judges every row of every case that has logits on both sides.
pub fn logits(cases: &[CaseReport], bounds: &Bounds) -> Gate {
    let rows: Vec<(&CaseReport, &Row)> =
        cases.iter().flat_map(|case| case.rows.iter().map(move |row| (case, row))).collect();
    let Some(&(worst_case, worst)) = rows.iter().max_by(|a, b| a.1.used().total_cmp(&b.1.used())) else {
        return Gate::skip(GateName::Logits, "no case has logits from both sides");
    };
    let describe = |case: &CaseReport, row: &Row| {
        let Row { error, bound, noise, .. } = row;
        format!(
            "{}, {}: error {error:.1e}, bound {bound:.1e}, noise {noise:.1e}",
            case.case.name,
            row.place()
        )
    };
    let first_failure = |case| Some(describe(case, case.rows.iter().find(|row| !row.passes())?));
    let failed = rows.iter().filter(|(_, row)| !row.passes()).count();
    let shifts: Vec<bool> = rows.iter().filter_map(|(_, row)| Some(row.shifted? <= row.bound)).collect();

    let (positions, used) = (count(rows.len(), "position"), worst.used());
    let mut details =
        vec![format!("worst: {}", describe(worst_case, worst)), format!("the bound is {}", bounds.origin())];
    let (status, summary) = if failed > 0 {
        details.extend(abridged(
            cases.iter().filter_map(first_failure).map(|line| format!("first in {line}")).collect(),
        ));
        (Status::Fail, format!("{failed} of {positions} out of bounds, by up to {used:.1} times"))
    } else if !shifts.is_empty() && shifts.iter().all(|&accepted| accepted) {
        (
            Status::Error,
            "inconclusive: the bound would accept the oracle's own logits shifted by a step".into(),
        )
    } else {
        (
            Status::Pass,
            format!("{positions} within bounds, using at most {:.0}% of one", (100.0 * used).ceil()),
        )
    };
    let bare: Vec<_> =
        cases.iter().filter(|case| case.rows.is_empty()).map(|case| case.case.name.as_str()).collect();
    if !bare.is_empty() {
        details.push(format!("not compared, for want of logits: {}", bare.join(", ")));
    }
    Gate { name: GateName::Logits, status, comparisons: rows.len(), summary, details }
}
