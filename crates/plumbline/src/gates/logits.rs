//! `logits`: fed the oracle's tokens, the candidate's logits are within the oracle's own noise.

use super::{Bounds, STEPS_PER_TIE, abridged};
use crate::count;
use crate::report::{CaseReport, Gate, GateName, Row, Status};

/// Judges every row of every case that has logits on both sides. Unless `strict`, one that is out of
/// bounds where the oracle's own choice of experts is a near-tie counts as a tie.
pub fn logits(cases: &[CaseReport], bounds: &Bounds, strict: bool) -> Gate {
    let rows: Vec<(&CaseReport, &Row)> =
        cases.iter().flat_map(|case| case.rows.iter().map(move |row| (case, row))).collect();
    let is_tie = |row: &Row| row.error > row.bound && !row.fails(strict);
    let weight = |row: &Row| if is_tie(row) { 0.0 } else { row.used() };
    let Some(&(worst_case, worst)) = rows.iter().max_by(|a, b| weight(a.1).total_cmp(&weight(b.1))) else {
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
    let first_failure = |case| Some(describe(case, case.rows.iter().find(|row| row.fails(strict))?));
    let failed = rows.iter().filter(|(_, row)| row.fails(strict)).count();
    let ties = rows.iter().filter(|(_, row)| is_tie(row)).count();
    let shifts: Vec<bool> = rows.iter().filter_map(|(_, row)| Some(row.shifted? <= row.bound)).collect();

    let (positions, used) = (count(rows.len(), "position"), worst.used());
    let mut details =
        vec![format!("worst: {}", describe(worst_case, worst)), format!("the bound is {}", bounds.origin())];
    details.extend(worst_case.compared_only.as_ref().map(|part| format!("compared: only {part}")));
    let (status, summary) = if failed > 0 {
        details.extend(abridged(
            cases.iter().filter_map(first_failure).map(|line| format!("first in {line}")).collect(),
        ));
        (Status::Fail, format!("{failed} of {positions} out of bounds, by up to {used:.1} times"))
    } else if let Some((case, row)) = rows.iter().find(|(_, row)| row.bound.is_nan()) {
        (
            Status::Error,
            format!(
                "inconclusive: the oracle itself overflows in {}, {}; use a wider precision",
                case.case.name,
                row.place()
            ),
        )
    } else if ties * STEPS_PER_TIE > rows.len() {
        (
            Status::Error,
            format!(
                "inconclusive: {ties} of {positions} diverge on ties in the choice of experts; use other prompts"
            ),
        )
    } else if !shifts.is_empty() && shifts.iter().all(|&accepted| accepted) {
        (
            Status::Error,
            "inconclusive: the bound would accept the oracle's own logits shifted by a step".into(),
        )
    } else {
        let but = if ties > 0 {
            format!(", but for {} in the choice of experts", count(ties, "tie"))
        } else {
            String::new()
        };
        (
            Status::Pass,
            format!("{positions} within bounds, using at most {:.0}% of one{but}", (100.0 * used).ceil()),
        )
    };
    let first_tie = |case| {
        Some(format!(
            "a tie in the choice of experts: {}",
            describe(case, case.rows.iter().find(|row| is_tie(row))?)
        ))
    };
    details.extend(abridged(cases.iter().filter_map(first_tie).collect()));
    let bare: Vec<_> =
        cases.iter().filter(|case| case.rows.is_empty()).map(|case| case.case.name.as_str()).collect();
    if !bare.is_empty() {
        details.push(format!("not compared, for want of logits: {}", bare.join(", ")));
    }
    Gate { name: GateName::Logits, status, comparisons: rows.len(), summary, details }
}
