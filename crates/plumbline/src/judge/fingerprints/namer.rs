//! Tries known faults on one error, fits the most promising, and says which of them explain it.
//!
//! The likeliest faults are tried first, and the rest only if none of those explains all of the error.

use std::collections::BTreeSet;

use super::bench::Bench;
use super::direction::{LEAST_SIZE, Test};
use super::fitting::{Explanation, fitted, with_best_span};
use super::places::best_proposals;
use super::{Fault, Form, Scale, proofs};
use crate::judge::Need;
use crate::outcome::Cause;
use crate::plan::Proof;
use crate::plan::checks::Kind;
use crate::validation::Effort;

/// A cause explains at least this share of the error that rounding does not.
const LEAST_EXPLAINED: f32 = 0.9;
/// One that explains this share has no rival worth looking for.
const ALL_EXPLAINED: f32 = 0.995;
/// What is left is taken for rounding up to this many times the noise.
pub(super) const HONEST_SIZE: f32 = 1.3;
/// In f32, where no engine is emulated, it is this many.
const HONEST_SIZE_IN_F32: f32 = 4.0;
/// What is left of the error may lean towards another fault by this share of the cause's size.
const LEFT_LEANING: f32 = 0.3;
/// A form is fitted only if it promises this share of what the most promising one does.
const WORTH_FITTING: f64 = 0.5;
/// The most forms that are fitted in one round.
const MOST_FITTED: usize = 3;
/// A span of weights has its ends moved if it explains this share of the error.
const WORTH_WIDENING: f32 = 0.05;
/// What is left of an error below this share of its square tells no fit from another.
const NEARLY_EXACT: f32 = 1e-3;
/// The share of its gain that a fault is docked for a fitted value, and for a choice among tensors.
const COST_OF_A_FREEDOM: f64 = 0.01;
/// A second cause is listed if it gains this share of what the first does.
const AS_GOOD: f64 = 0.95;
/// What people make a size of chunk a multiple of.
const ROUND: [usize; 5] = [256, 100, 64, 50, 16];

pub(super) struct Namer<'b> {
    pub bench: &'b Bench<'b>,
    /// That of the first bad stage.
    pub layer: Option<usize>,
}

impl Namer<'_> {
    /// For a cell of `conform`, whose failure is most often its own feature's fault.
    pub fn search_from(&self, proofs: &[Proof]) -> Result<(Vec<Fault>, Vec<Explanation>), Need> {
        let forms = self.bench.forms.iter().filter(|form| proofs.iter().any(|proof| proof.names(form)));
        let mut faults: Vec<_> = forms.flat_map(Form::trials).collect();
        faults.extend(proofs::faults(proofs, self.bench.forms));
        let ranked = self.ranked(&faults)?;
        if self.is_settled(&ranked) { Ok((faults, ranked)) } else { self.search(Effort::Normal) }
    }

    fn is_settled(&self, ranked: &[Explanation]) -> bool {
        // The faults that only decoding can have are among the further trials.
        let best = ranked.first().filter(|best| !best.fault.place.is_decoding);
        best.and_then(|best| self.explained(best)).is_some_and(|share| share >= ALL_EXPLAINED)
    }

    /// Every fault that had to be tried, and the best of them.
    pub fn search(&self, effort: Effort) -> Result<(Vec<Fault>, Vec<Explanation>), Need> {
        let mut faults = self.bench.routine_trials();
        let mut ranked = self.ranked(&faults)?;
        for is_wide in [false, true] {
            let is_settled = self.is_settled(&ranked);
            // Under noise, a fault in one place can pass for one in all, so that search is always made.
            if is_settled && (is_wide || self.bench.numerics.is_f32()) || is_wide && effort == Effort::Quick {
                break;
            }
            faults.extend(self.proposals(is_wide)?);
            if is_wide {
                faults.extend(self.further_trials());
            }
            ranked = self.ranked(&faults)?;
        }
        Ok((faults, ranked))
    }

    /// Runs these faults, and fits the most promising. Returns those, the best first.
    pub fn ranked(&self, faults: &[Fault]) -> Result<Vec<Explanation>, Need> {
        let bench = self.bench;
        bench.ask_for(faults)?;
        let mut groups: Vec<(f64, Vec<Explanation>)> = Vec::new();
        let unexplained = bench.weighing.loss(&bench.error.squares());
        let with_gain = |fault: Fault| {
            let tried = Explanation::new(bench, fault.clone(), bench.fingerprint(&fault)?);
            Some((unexplained - tried.promise(bench), tried))
        };
        for fault in faults {
            let Some((mut gain, mut tried)) = with_gain(fault.clone()) else { continue };
            if let Some(in_decoding) = bench.in_decoding(fault).and_then(with_gain)
                && AS_GOOD * in_decoding.0 > gain
            {
                (gain, tried) = in_decoding;
            }
            let fault = &tried.fault;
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
        let least_gain = groups.first().map_or(0.0, |(gain, _)| WORTH_FITTING * gain).max(0.0);

        let mut ranked = Vec::new();
        for (_, group) in groups.into_iter().take(MOST_FITTED).filter(|&(gain, _)| gain > least_gain) {
            ranked.push(fitted(bench, group)?);
        }
        ranked.sort_by(|a, b| self.cost(a).total_cmp(&self.cost(b)));
        let is_a_part = |best: &Explanation| {
            let share = self.explained_by_size(best);
            best.fault.place.span.is_some() && (WORTH_WIDENING..ALL_EXPLAINED).contains(&share)
        };
        if ranked.first().is_some_and(is_a_part) {
            ranked[0] = with_best_span(bench, ranked[0].clone())?;
        }
        Ok(ranked)
    }

    /// Less is likelier. Different faults can have one effect, as a scale on the scores and one on `q_proj`
    /// do. The one with less to fit is then the better account.
    fn cost(&self, explanation: &Explanation) -> f64 {
        let bench = self.bench;
        let errors = bench.error.squares();
        // Fits that are both all but exact differ only by how far each was refined.
        let left = bench.error.plus(-1.0, &explanation.print).squares();
        let left: Vec<_> =
            left.iter().zip(&errors).map(|(left, error)| left + NEARLY_EXACT * error).collect();
        let gain = bench.weighing.loss(&errors) - bench.weighing.loss(&left);
        let has_value = bench.form(&explanation.fault).is_some_and(Form::is_continuous);
        let freedoms = u8::from(has_value) + u8::from(explanation.fault.place.tensor.is_some());
        -gain * (1.0 - COST_OF_A_FREEDOM * f64::from(freedoms))
    }

    /// The best, if it explains the error, and then those of other kinds that do so about as well.
    pub fn causes(&self, ranked: &[Explanation]) -> Vec<Cause> {
        let mut causes: Vec<Cause> = Vec::new();
        for explanation in ranked {
            let explained = self.explained(explanation).filter(|&share| share >= LEAST_EXPLAINED);
            let is_close = self.cost(explanation) <= AS_GOOD * self.cost(&ranked[0]);
            let Some((explained, form)) =
                explained.zip(self.bench.form(&explanation.fault)).filter(|_| is_close)
            else {
                break;
            };
            if causes.iter().all(|other| other.id != form.id()) {
                causes.push(cause(form, &explanation.fault, explained));
            }
        }
        causes
    }

    /// The places that a search proposes, and those of them in the first bad stage's layer.
    fn proposals(&self, is_wide: bool) -> Result<Vec<Fault>, Need> {
        let proposals = self.bench.search(is_wide)?.unwrap_or_default();
        let count = if self.bench.is_slow() { 4 } else { 8 };
        let in_layer =
            proposals.iter().filter(|each| self.layer.is_some() && each.fault.place.layer == self.layer);
        let mut faults = [best_proposals(proposals.iter(), count), best_proposals(in_layer, count)].concat();
        if is_wide && !self.bench.is_slow() {
            // A search scores a gross fault poorly, since it goes by the slope where there is none.
            for form in self.bench.forms {
                faults
                    .extend(best_proposals(proposals.iter().filter(|each| each.fault.form == form.name), 1));
            }
        }
        Ok(faults)
    }

    /// Every trial of every form, with the position at which errors begin for those that take one.
    pub fn further_trials(&self) -> Vec<Fault> {
        let onset = self.onset().filter(|&position| position > 1);
        let mut faults = Vec::new();
        for form in self.bench.forms.iter().filter(|form| form.example.is_none()) {
            faults.extend(form.trials());
            faults.extend(
                onset.filter(|_| form.scale == Scale::Position).map(|position| form.with(position as f64)),
            );
            if form.id() == Kind::Chunks.id() {
                faults
                    .extend(self.round_onsets(onset).into_iter().map(|position| form.with(position as f64)));
            }
        }
        faults
    }

    /// A long prompt is compared at few positions, so its errors may begin well before the first that shows
    /// them. These are the round numbers since the last position that is right.
    fn round_onsets(&self, onset: Option<usize>) -> BTreeSet<usize> {
        let Some(onset) = onset else { return BTreeSet::new() };
        let earlier =
            self.bench.view.rows.iter().map(|row| row.position).filter(|&position| position < onset);
        let last_right = earlier.max().unwrap_or(0);
        let rounded = ROUND.into_iter().map(|unit| onset / unit * unit);
        rounded.filter(|&position| last_right < position && position < onset).collect()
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
        Some(self.explained_by_size(best))
    }

    pub fn explained_by_size(&self, best: &Explanation) -> f32 {
        let bench = self.bench;
        // Rows count by their share of their own error, so that no few of them decide.
        let mut weights = bench.weighing.weights(&bench.error, 1.0);
        // What is allowed for noise in the prompts' rows must not cover what is left in the others.
        for (weight, row) in weights.iter_mut().zip(&bench.view.rows) {
            if best.fault.place.is_decoding && !row.is_decoded {
                *weight = 0.0;
            }
        }
        let total = |squares: &[f32]| {
            squares.iter().zip(&weights).map(|(it, weight)| (it * weight).min(2.0)).sum::<f32>()
        };
        let honest = if bench.numerics.is_f32() { HONEST_SIZE_IN_F32 } else { HONEST_SIZE };
        let after = total(&bench.error.plus(-1.0, &best.print).squares());
        let gained = total(&bench.error.squares()) - after;
        let unexplained = (after - honest * honest * total(&bench.weighing.noise)).max(0.0);
        if gained > 0.0 { gained / (gained + unexplained) } else { 0.0 }
    }
}

fn cause(form: &Form, fault: &Fault, explained: f32) -> Cause {
    Cause {
        id: form.id().into(),
        layer: fault.place.layer,
        head: fault.place.head,
        tensor: fault.place.tensor.clone(),
        only_in_decoding: fault.place.is_decoding || form.is_in_decode,
        expected: form.expected,
        estimate: (form.scale != Scale::Fixed).then_some(fault.value),
        explained: Some(explained),
        says: form.sentence(fault),
        look_at: form.look_at.clone(),
    }
}
