//! Picks the sequences that a failure's cause is looked for in.

use protocol::Abilities;

use super::observed::{Observed, Run};
use crate::judge::{Evidence, Question};
use crate::outcome::{Finding, Outcome, Role};
use crate::plan::{PASSAGES, Plan, alone};

/// A run is cut this many positions after its first failure.
const PAST_FAILURE: usize = 48;
/// A failure up to here is also followed past twice its position, where one that comes with each chunk comes again.
const EARLY_FAILURE: usize = 128;
/// Runs are added until they have this many rows. Against noise it takes more than in f32.
const ROWS_IN_F32: usize = 64;
const ROWS_IN_NOISE: usize = 160;

/// An error of this many times the noise is plain in far fewer tokens than the passages have.
const PLAIN_SIZE: f32 = 2.0;
const TOKENS_IF_PLAIN: usize = 512;

/// The passages if they failed, and otherwise the runs that did.
pub(super) fn observe<'e>(
    plan: &Plan,
    abilities: Abilities,
    evidence: &'e Evidence,
    outcome: &Outcome,
    failures: &[Finding],
) -> Option<Observed<'e>> {
    if !failures.iter().any(|finding| finding.sequence == PASSAGES) {
        return failing_runs(plan, abilities, evidence, failures).filter(|_| evidence.can_ask_oracle);
    }
    let passages = Observed::of_passages(plan.passages()?, abilities, evidence.passages.as_ref()?)?;
    // An oracle file has fingerprints only along all of them.
    let is_plain = outcome.fingerprints()?.size >= PLAIN_SIZE && evidence.can_ask_oracle;
    Some(if is_plain { passages.cut_to(TOKENS_IF_PLAIN) } else { passages })
}

/// The shortest of the runs that these findings are in. `None` if none of them has scores.
fn failing_runs<'e>(
    plan: &Plan,
    abilities: Abilities,
    evidence: &'e Evidence,
    failures: &[Finding],
) -> Option<Observed<'e>> {
    let mut failures: Vec<_> = failures.iter().collect();
    // A request that is wrong in the batch may have a fault of its own, so those come last.
    failures.sort_by_key(|finding| (finding.run == Role::Batched, finding.position));
    let patch_of = |finding: &Finding| {
        let case = plan.cases.iter().find(|case| case.name == finding.sequence);
        case.map(|case| case.config_patch.clone()).unwrap_or_default()
    };

    let wanted = if plan.numerics().is_f32() { ROWS_IN_F32 } else { ROWS_IN_NOISE };
    let (mut runs, mut taken) = (Vec::new(), Vec::<&Finding>::new());
    let mut observed = None;
    for finding in failures {
        let is_unlike_the_first = taken.first().is_some_and(|first| {
            patch_of(first) != patch_of(finding)
                || (first.run == Role::Batched) != (finding.run == Role::Batched)
        });
        if is_unlike_the_first || taken.iter().any(|other| other.sequence == finding.sequence) {
            continue;
        }
        let Some(run) = run_of(plan, abilities, evidence, finding) else { continue };
        runs.push(run);
        taken.push(finding);
        let so_far = observed.insert(Observed::of_runs(&runs, patch_of(finding)));
        if so_far.scores.len() >= wanted {
            break;
        }
    }
    observed.filter(|observed| !observed.scores.is_empty())
}

fn run_of<'e>(
    plan: &Plan,
    abilities: Abilities,
    evidence: &'e Evidence,
    finding: &Finding,
) -> Option<Run<'e>> {
    let name = &finding.sequence;
    let case = plan.cases.iter().find(|case| case.name == *name);
    let in_stream =
        plan.stream.iter().flat_map(|stream| &stream.requests).find(|request| request.id == *name);
    let request = match finding.run {
        Role::Free | Role::Fed => case?.request(),
        Role::Alone => alone(in_stream?),
        Role::Batched => in_stream?.clone(),
        Role::Check => return run_of_check(plan, abilities, evidence, finding),
    };
    let (sequence, fed) = if finding.run == Role::Fed {
        let along = evidence.transcript.along_own_tokens(&Question::greedy(case?))?;
        (evidence.fed_run(name)?, along.request.forced_ids?)
    } else {
        let (sequence, _) = evidence.free_run(&request.id)?;
        (sequence, sequence.token_ids.clone())
    };
    Some(Run { request, sequence, fed, last_position: last_position(finding) })
}

fn run_of_check<'e>(
    plan: &Plan,
    abilities: Abilities,
    evidence: &'e Evidence,
    finding: &Finding,
) -> Option<Run<'e>> {
    let request = plan.checks().request(&finding.sequence)?.clone();
    let sequence = evidence.check_run(&request.id)?;
    let forced = request.forced_ids.clone().filter(|_| abilities.forced_tokens);
    let fed = forced.unwrap_or_else(|| sequence.token_ids.clone());
    Some(Run { request, sequence, fed, last_position: last_position(finding) })
}

fn last_position(finding: &Finding) -> usize {
    let position = finding.position;
    let past_twice = if position <= EARLY_FAILURE { 2 * position + PAST_FAILURE / 2 } else { 0 };
    past_twice.max(position + PAST_FAILURE)
}
