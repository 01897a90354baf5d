//! Names the cause of a failure, or says that no known fault fits. It changes no verdict.

use protocol::Abilities;

use super::bench::Bench;
use super::namer::{HONEST_SIZE, Namer};
use super::observed::Observed;
use super::{ladder, plot, slots, suspects};
use crate::judge::{Evidence, Need};
use crate::outcome::{Cause, Diagnosis, Finding, Observation, Outcome, Role};
use crate::plan::Plan;
use crate::plan::checks::Kind;
use crate::report::Status;
use crate::validation::Effort;

/// An error is not said to look like rounding if one fault explains this share of it.
const NOT_ROUNDING: f32 = 0.25;
/// An error of this many times the noise leads to other experts by itself, and so does its fault in the oracle.
const DECIDES_EXPERTS: f32 = 3.0;
/// Past this many tokens in a run, every fault costs minutes, and only `--effort thorough` tries them all.
const MOST_TOKENS: usize = 2048;
/// The kinds of fault that can begin so far in.
const OF_LONG_POSITIONS: [&str; 4] = ["rope.precision", "rope.scaling", "attention.window", "prefill.chunks"];

/// Looks for the cause of the outcome's failures.
pub fn name_cause(
    plan: &Plan,
    abilities: Abilities,
    evidence: &Evidence,
    outcome: &Outcome,
) -> Result<Diagnosis, Need> {
    let is_in_a_pick = |finding: &Finding| matches!(finding.what, Observation::NotTheLargest { .. });
    let (in_picks, mut in_scores): (Vec<_>, Vec<_>) =
        outcome.failures(false).into_iter().partition(is_in_a_pick);
    // Wrong picks and wrong endings beside right logits leave no error to explain.
    if !in_scores.iter().any(is_about_logits) {
        in_scores.clear();
    }
    let mut diagnosis = Diagnosis::default();
    let are_in_checks = in_scores.iter().all(|finding| finding.run == Role::Check);
    // A search is slow, and could only name a likeness of what a check has shown. A cache that is always on
    // spoils the cases' prompts too. One that merely rounds spoils only their decoding, and has a fingerprint.
    let is_in_a_prompt = |finding: &Finding| finding.run != Role::Check && finding.step.unwrap_or(0) == 0;
    let is_shown = outcome.blames().filter(|blame| blame.is_certain()).any(|blame| match blame.kind() {
        Kind::Prefix => are_in_checks || in_scores.iter().any(is_in_a_prompt),
        _ => are_in_checks && blame.is_about_logits(),
    });
    if !is_shown && let Some(observed) = suspects::observe(plan, abilities, evidence, outcome, &in_scores) {
        let layer = outcome.report().first_divergence.as_ref().and_then(|stage| stage.layer);
        diagnosis = explain(plan, evidence, observed, layer)?;
        // Narrower numerics would have shown in the cases, and along the passages too.
        if are_in_checks || outcome.fingerprints().is_some_and(|passages| passages.size < HONEST_SIZE) {
            diagnosis.looks_like = None;
        }
    }
    if diagnosis.causes.is_empty()
        && let Some(cause) = slots::kept_state(evidence, &outcome.failures(false))
    {
        diagnosis.causes.push(cause);
        diagnosis.looks_like = None;
    }
    add_checks_causes(&mut diagnosis, outcome);
    if !in_picks.is_empty() {
        diagnosis.causes.push(Cause::not_greedy());
    }
    Ok(diagnosis)
}

/// A fingerprint that fits outranks what a check's requests only suggest. Text and stopping are another matter,
/// so their causes always stand.
fn add_checks_causes(diagnosis: &mut Diagnosis, outcome: &Outcome) {
    // Two chunks look like one that is reused, so the checks decide between the two.
    let is_the_cache_right =
        outcome.checks().iter().any(|it| it.id == Kind::Prefix.id() && it.status == Status::Pass);
    let has_chunks = diagnosis.causes.iter().any(|cause| cause.id == Kind::Chunks.id());
    if is_the_cache_right && has_chunks || outcome.blames().any(|blame| blame.kind() == Kind::Chunks) {
        diagnosis.causes.retain(|cause| cause.id != Kind::Prefix.id());
    }
    // Rounding does not leave one prompt right and make its like wrong.
    if outcome.blames().any(|blame| blame.is_about_logits() && blame.kind() != Kind::Long) {
        diagnosis.looks_like = None;
    }
    let is_explained = !diagnosis.causes.is_empty();
    for (blame, cause) in outcome.suspected() {
        let is_new = diagnosis.causes.iter().all(|other| other.id != cause.id);
        if is_new && !(is_explained && blame.is_about_logits()) {
            diagnosis.causes.push(cause.clone());
        }
    }
}

fn is_about_logits(finding: &Finding) -> bool {
    use Observation::*;
    let is_in_a_token =
        matches!(finding.what, OtherToken { .. } | HiddenPick { .. } | OtherTokenInBatch { .. } | NotFinite);
    let is_in_an_ending = matches!(finding.what, WentOn | EndedEarly { .. } | DidNotStop { .. });
    !is_in_a_token && !is_in_an_ending && !matches!(finding.what, OtherPrompt { .. })
}

/// `layer` is that of the first bad stage, if one is known.
fn explain(
    plan: &Plan,
    evidence: &Evidence,
    observed: Observed,
    layer: Option<usize>,
) -> Result<Diagnosis, Need> {
    let effort = plan.effort();
    let longest = observed.sample.tracks.iter().map(|track| track.tokens.len()).max();
    let is_too_long = longest > Some(MOST_TOKENS) && effort != Effort::Thorough;
    let bench = Bench::open(evidence, observed, plan.numerics(), effort)?;
    let is_usable =
        |bench: &Bench| bench.error.is_finite() && bench.weighing.noise.iter().all(|it| it.is_finite());
    let Some(mut bench) = bench.filter(is_usable) else { return Ok(Diagnosis::default()) };
    if evidence.can_ask_oracle && bench.share_of_noise(&bench.squared_errors()) > DECIDES_EXPERTS {
        bench.keeps_experts = false;
    }

    let namer = Namer { bench: &bench, layer };
    if is_too_long {
        let mut faults = namer.further_trials();
        faults.retain(|fault| bench.form(fault).is_some_and(|form| OF_LONG_POSITIONS.contains(&form.id())));
        let causes = namer.causes(&namer.ranked(&faults)?);
        return Ok(Diagnosis { is_too_long: causes.is_empty(), causes, ..Diagnosis::default() });
    }
    let (faults, ranked) = match plan.proofs() {
        [] => namer.search(effort)?,
        proofs => namer.search_from(proofs)?,
    };

    let tried = faults.iter().filter(|fault| bench.fingerprint(fault).is_some());
    let mut diagnosis =
        Diagnosis { faults_tried: tried.count(), causes: namer.causes(&ranked), ..Diagnosis::default() };
    if let Some((best, form)) = ranked.first().and_then(|best| Some((best, bench.form(&best.fault)?))) {
        diagnosis.plot = Some(plot::of_print(&bench, form.sentence(&best.fault), &best.print));
    }
    let has_direction = ranked.first().is_some_and(|best| namer.explained_by_size(best) >= NOT_ROUNDING);
    if diagnosis.causes.is_empty() && !has_direction {
        diagnosis.looks_like = ladder::like_rounding(&bench)?;
    }
    Ok(diagnosis)
}
