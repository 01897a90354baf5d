//! Names the cause of a failure, or says that no known fault fits. It changes no verdict.
//!
//! The likeliest faults are tried first, and the rest only if none of those explains all of the error.

use protocol::Abilities;

use super::bench::Bench;
use super::direction::{LEAST_SIZE, Test};
use super::fitting::{Explanation, fitted};
use super::observed::Observed;
use super::screening::best_proposals;
use super::size::error_of_share;
use super::{Ask, Fault, Form, Scale, plot, suspects};
use crate::Numerics;
use crate::judge::{Evidence, Need};
use crate::outcome::{Cause, Diagnosis, Finding, Observation};
use crate::plan::{PASSAGES, Plan};
use crate::validation::Effort;

/// A cause explains at least this share of the error that rounding does not.
const LEAST_EXPLAINED: f32 = 0.9;
/// One that explains this share has no rival worth looking for.
const ALL_EXPLAINED: f32 = 0.995;
/// What is left is taken for rounding up to this many times the noise.
const HONEST_SIZE: f32 = 1.3;
/// In f32, where no engine is emulated, it is this many.
const HONEST_SIZE_IN_F32: f32 = 4.0;
/// What is left of the error may lean towards another fault by this share of the cause's size.
const LEFT_LEANING: f32 = 0.3;
/// A form is fitted only if it promises this share of what the most promising one does.
const WORTH_FITTING: f64 = 0.5;
/// The most forms that are fitted in one round.
const MOST_FITTED: usize = 3;
/// Past this many tokens in a run, every fault costs minutes, and only `--effort thorough` tries them.
const MOST_TOKENS: usize = 4096;
/// The numerics that an error of no known cause is compared with, from the least noisy.
const LADDER: [&str; 4] = ["f16", "bf16", "ggml", "fp8"];

/// Looks for the cause of these failures. `layer` is that of the first bad stage, if one is known.
pub fn name_cause(
    plan: &Plan,
    abilities: Abilities,
    evidence: &Evidence,
    failures: &[Finding],
    layer: Option<usize>,
) -> Result<Diagnosis, Need> {
    let (in_picks, in_scores): (Vec<_>, Vec<_>) = failures
        .iter()
        .cloned()
        .partition(|finding| matches!(finding.what, Observation::NotTheLargest { .. }));
    let mut diagnosis = match observe(plan, abilities, evidence, &in_scores) {
        Some(observed) => explain(plan, evidence, observed, &in_scores, layer)?,
        None => Diagnosis::default(),
    };
    if !in_picks.is_empty() {
        diagnosis.causes.push(Cause::not_greedy());
    }
    Ok(diagnosis)
}

/// Failing cases are far shorter than the passages, but only the passages are in an oracle file.
fn observe<'e>(
    plan: &Plan,
    abilities: Abilities,
    evidence: &'e Evidence,
    failures: &[Finding],
) -> Option<Observed<'e>> {
    let in_runs = suspects::failing_runs(plan, evidence, failures).filter(|_| evidence.can_ask_oracle);
    if !failures.iter().any(|finding| finding.sequence == PASSAGES) {
        return in_runs;
    }
    // A few misses of a narrow bound are too little to go by.
    let is_gross =
        failures.iter().filter(|it| matches!(it.what, Observation::LogitError { .. })).count() >= 3;
    let in_passages = || Observed::of_passages(plan.passages()?, abilities, evidence.passages.as_ref()?);
    in_runs.filter(|_| is_gross).or_else(in_passages)
}

fn explain(
    plan: &Plan,
    evidence: &Evidence,
    observed: Observed,
    failures: &[Finding],
    layer: Option<usize>,
) -> Result<Diagnosis, Need> {
    let effort = plan.effort();
    if observed.sample.tokens() > MOST_TOKENS && effort != Effort::Thorough {
        return Ok(Diagnosis { is_too_long: true, ..Diagnosis::default() });
    }
    let bench = Bench::open(evidence, observed, plan.numerics(), effort)?;
    let is_usable =
        |bench: &Bench| bench.error.is_finite() && bench.weighing.noise.iter().all(|it| it.is_finite());
    let Some(bench) = bench.filter(is_usable) else { return Ok(Diagnosis::default()) };

    let namer = Namer { bench: &bench, layer };
    let mut faults = bench.routine_trials();
    let mut best = namer.best_of(&faults)?;
    for is_wide in [false, true] {
        let is_settled =
            best.as_ref().and_then(|best| namer.explained(best)).is_some_and(|it| it >= ALL_EXPLAINED);
        // Under noise, a fault in one place can pass for one in all, so that search is always made.
        if is_settled && (is_wide || bench.numerics.is_f32()) || is_wide && effort == Effort::Quick {
            break;
        }
        faults.extend(namer.proposals(is_wide)?);
        if is_wide {
            faults.extend(namer.further_trials(failures));
        }
        best = namer.best_of(&faults)?;
    }

    let mut diagnosis = Diagnosis { faults_tried: faults.len(), ..Diagnosis::default() };
    if let Some((best, form)) = best.as_ref().and_then(|best| Some((best, bench.form(&best.fault)?))) {
        diagnosis.plot = Some(plot::of_print(&bench, form.sentence(&best.fault), &best.print));
        if let Some(explained) = namer.explained(best).filter(|&explained| explained >= LEAST_EXPLAINED) {
            diagnosis.causes.push(cause(form, &best.fault, explained));
        }
    }
    if diagnosis.causes.is_empty() {
        diagnosis.looks_like = like_rounding(&bench)?;
    }
    Ok(diagnosis)
}

struct Namer<'b> {
    bench: &'b Bench<'b>,
    /// That of the first bad stage.
    layer: Option<usize>,
}

impl Namer<'_> {
    /// Runs these faults, fits the values of the most promising, and returns the best.
    fn best_of(&self, faults: &[Fault]) -> Result<Option<Explanation>, Need> {
        let bench = self.bench;
        bench.ask_for(faults)?;
        let mut groups: Vec<(f64, Vec<Explanation>)> = Vec::new();
        let unexplained = bench.weighing.loss(&bench.error.squares());
        for fault in faults {
            let Some(print) = bench.fingerprint(fault) else { continue };
            let tried = Explanation::new(bench, fault.clone(), print);
            let gain = unexplained - tried.promise(bench);
            let is_alike = |other: &Fault| other.form == fault.form && other.place == fault.place;
            match groups.iter_mut().find(|(_, group)| is_alike(&group[0].fault)) {
                Some((_, group)) if group.iter().any(|known| known.fault == *fault) => {}
                Some((best_gain, group)) => {
                    *best_gain = best_gain.max(gain);
                    group.push(tried);
                }
                None => groups.push((gain, vec![tried])),
            }
        }
        groups.sort_by(|a, b| b.0.total_cmp(&a.0));
        let least_gain = groups.first().map_or(0.0, |(gain, _)| WORTH_FITTING * gain);

        let mut best: Option<Explanation> = None;
        for (_, group) in groups.into_iter().take(MOST_FITTED).filter(|&(gain, _)| gain > least_gain.max(0.0))
        {
            let explanation = fitted(bench, group)?;
            if best.as_ref().is_none_or(|best| self.is_better(&explanation, best)) {
                best = Some(explanation);
            }
        }
        Ok(best)
    }

    /// A fault with a fitted value can mimic one that has none, which is then the simpler account.
    fn is_better(&self, one: &Explanation, other: &Explanation) -> bool {
        let cost = |explanation: &Explanation| {
            let is_fitted = self.bench.form(&explanation.fault).is_some_and(Form::is_continuous);
            explanation.loss + if is_fitted { 1.0 } else { 0.0 }
        };
        cost(one) < cost(other)
    }

    /// The places that a search proposes, and those of them in the first bad stage's layer.
    fn proposals(&self, is_wide: bool) -> Result<Vec<Fault>, Need> {
        let proposals = self.bench.search(is_wide)?.unwrap_or_default();
        let count = if self.bench.tokens_fed() > 512 { 4 } else { 8 };
        let in_layer =
            proposals.iter().filter(|each| self.layer.is_some() && each.fault.place.layer == self.layer);
        Ok([best_proposals(proposals.iter(), count), best_proposals(in_layer, count)].concat())
    }

    /// Every trial of every form, with the position at which errors begin for those that take one.
    fn further_trials(&self, failures: &[Finding]) -> Vec<Fault> {
        let onsets = [self.onset(), failures.iter().map(|finding| finding.position).min()];
        let mut faults = Vec::new();
        for form in self.bench.forms.iter().filter(|form| form.example.is_none()) {
            faults.extend(form.trials());
            if form.scale == Scale::Position {
                let onsets = onsets.iter().flatten().filter(|&&position| position > 1);
                faults.extend(onsets.take(1).map(|&position| form.with(position as f64)));
            }
        }
        faults
    }

    /// The first position whose error is well past any rounding.
    fn onset(&self) -> Option<usize> {
        let bench = self.bench;
        let times = if bench.numerics.is_f32() { 2.0 * HONEST_SIZE_IN_F32 } else { 4.0 };
        let rows = bench.view.rows.iter().zip(&bench.weighing.noise);
        rows.filter(|&(row, noise)| row.squared_error > times * times * noise)
            .map(|(row, _)| row.position)
            .min()
    }

    /// The share that it explains of the error that rounding does not. `None` if it is no account of the error.
    fn explained(&self, best: &Explanation) -> Option<f32> {
        let bench = self.bench;
        let lean = Test::with_print(bench, &best.fault, best.print.clone())?.lean_of(&bench.error);
        let is_whole = (lean.fit.slope - 1.0).abs() <= (4.0 * lean.fit.standard_error).clamp(0.2, 0.5);
        let is_elsewhere = best.fault.place.layer.zip(self.layer).is_some_and(|(own, bad)| own != bad);
        if lean.size < LEAST_SIZE / 2.0 || !is_whole || is_elsewhere {
            return None;
        }
        let left = bench.error.plus(-1.0, &best.print);
        let rivals = bench.routine_trials().into_iter().filter_map(|fault| Test::of(bench, &fault));
        let mut leans = rivals.map(|rival| rival.lean_of(&left));
        if leans.any(|other| other.is_alarming && other.size > LEFT_LEANING * lean.size) {
            return None;
        }

        // Rows count by their share of their own error, so that no few of them decide.
        let weights = bench.weighing.weights(&bench.error);
        let total = |squares: &[f32]| {
            squares.iter().zip(&weights).map(|(it, weight)| (it * weight).min(2.0)).sum::<f32>()
        };
        let honest = if bench.numerics.is_f32() { HONEST_SIZE_IN_F32 } else { HONEST_SIZE };
        let after = total(&left.squares());
        let gained = total(&bench.error.squares()) - after;
        let unexplained = (after - honest * honest * total(&bench.weighing.noise)).max(0.0);
        (gained > 0.0).then(|| gained / (gained + unexplained))
    }
}

fn cause(form: &Form, fault: &Fault, explained: f32) -> Cause {
    Cause {
        id: form.id().into(),
        layer: fault.place.layer,
        head: fault.place.head,
        tensor: fault.place.tensor.clone(),
        expected: form.expected,
        estimate: (form.scale != Scale::Fixed).then_some(fault.value),
        explained: Some(explained),
        says: form.sentence(fault),
        look_at: form.look_at.clone(),
    }
}

/// Narrower numerics whose errors are of the candidate's size, at its best positions and at its worst.
fn like_rounding(bench: &Bench) -> Result<Option<Numerics>, Need> {
    let squares = bench.squared_errors();
    if bench.share_of_noise(&squares) < HONEST_SIZE {
        return Ok(None);
    }
    for name in LADDER {
        let numerics: Numerics = name.parse().expect("each is a value of --numerics");
        let ask = Ask::Rounding { numerics, grid: 1.0 };
        bench.ask([ask.clone()])?;
        let Some(emulated) = bench.change(&ask).map(|change| change.squares()) else { break };
        let [best, typical, worst] =
            [0.1, 0.5, 0.9].map(|share| error_of_share(&squares, share) / error_of_share(&emulated, share));
        if typical <= HONEST_SIZE {
            // Many engines keep more in f32 than the emulation does.
            let is_alike = best >= 0.1 && worst <= 2.0 && numerics.flag() != bench.numerics.flag();
            return Ok(is_alike.then_some(numerics));
        }
    }
    Ok(None)
}
