//! The candidate's error along one sample, beside all that the oracle can be asked about that sample.

use std::cell::OnceCell;

use protocol::{Matrix, Tensors};

use super::fit::{Products, Weighing};
use super::observed::Observed;
use super::size::error_of_share;
use super::table::{Table, View};
use super::{Ask, ERROR, Fault, Form, Order, Proposal, Reply, Sample, TOKENS, TOP, hash};
use crate::Numerics;
use crate::judge::bounds::{FLOOR_ULPS, multiple};
use crate::judge::{Evidence, Need};
use crate::validation::Effort;

/// A lone long track is cut into groups of this many rows, so that there is a spread to take.
const ROWS_IN_A_GROUP: usize = 128;
/// The most tokens in a sample that is not slow.
const QUICK_TOKENS: usize = 768;
/// An honest f32 engine's typical error is under this many ulps of the largest logit.
const TYPICAL_ULPS: f32 = FLOOR_ULPS / 2.0;

/// One sample, with the oracle's reference for it.
pub(super) struct Bench<'e> {
    evidence: &'e Evidence,
    sample: Sample,
    tokens: &'e Matrix,
    pub numerics: Numerics,
    pub forms: &'e [Form],
    pub is_mixture: bool,
    /// Whether faults are run with the experts of the plain run. Which others a small fault leads to is
    /// lost in an engine's noise, and would swamp the rest of its fingerprint.
    pub keeps_experts: bool,
    pub view: View<'e>,
    /// The candidate's error, less the part that rounded weights give every honest engine.
    pub error: Table,
    /// The emulated engines. There are none in f32.
    pub engines: Vec<Emulated>,
    pub weighing: Weighing,
    rounded_constants: OnceCell<Vec<Table>>,
}

/// The error of one emulated engine.
pub(super) struct Emulated {
    /// Its mean square in each row.
    pub squares: Vec<f32>,
    /// Itself, less the part that rounded weights give every engine.
    pub error: Table,
}

/// The asks that measure an honest engine's error: emulated engines, and last the rounded weights alone.
pub(super) fn noise_asks(numerics: Numerics, effort: Effort) -> Vec<Ask> {
    if numerics.is_f32() {
        return Vec::new();
    }
    let engines = if effort == Effort::Thorough { 4 } else { 2 };
    let rounding = |engine: u8| Ask::Rounding { numerics, grid: (f32::from(engine) / 4.0).exp2() };
    [0, 2, 1, 3].into_iter().take(engines).map(rounding).chain([Ask::Weights { numerics }]).collect()
}

impl<'e> Bench<'e> {
    /// `None` if the oracle can no longer give the reference or the noise, or if no row can be compared.
    pub fn open(
        evidence: &'e Evidence,
        observed: Observed,
        numerics: Numerics,
        effort: Effort,
    ) -> Result<Option<Self>, Need> {
        let ask = Ask::Reference { top: TOP };
        order(evidence, &observed.sample, [ask.clone()], Tensors::new())?;
        let Some(reference) = evidence.transcript.studies.find(&observed.sample, &ask) else {
            return Ok(None);
        };
        let (tokens, logits) = (&reference.tensors[TOKENS], &reference.tensors[protocol::LOGITS]);
        let view = View::new(&observed, tokens, logits);
        let mut bench = Self {
            evidence,
            sample: observed.sample,
            tokens,
            numerics,
            forms: &reference.forms,
            is_mixture: reference.is_mixture || evidence.may_have_experts,
            keeps_experts: reference.is_mixture && !numerics.is_f32(),
            error: view.error.clone(),
            engines: Vec::new(),
            weighing: Weighing { noise: least_noise(&view), groups: groups(&view) },
            view,
            rounded_constants: OnceCell::new(),
        };
        let is_measured = bench.measure_noise(noise_asks(numerics, effort))?;
        Ok((is_measured && !bench.view.rows.is_empty()).then_some(bench))
    }

    /// Returns whether the oracle has answered all of it.
    fn measure_noise(&mut self, asks: Vec<Ask>) -> Result<bool, Need> {
        self.ask(asks.clone())?;
        let Some(mut changes) = asks.iter().map(|ask| self.change(ask)).collect::<Option<Vec<_>>>() else {
            return Ok(false);
        };
        let Some(shared) = changes.pop() else { return Ok(true) };
        for change in &changes {
            let squares = change.squares();
            for (noise, square) in self.weighing.noise.iter_mut().zip(&squares) {
                *noise += square / changes.len() as f32;
            }
            self.engines.push(Emulated { squares, error: change.plus(-1.0, &shared) });
        }
        // An engine may keep some of its weights wider than the emulation does.
        let slope = self.weighing.fit(&Products::of(&self.error, &shared)).slope;
        if slope > 0.0 {
            self.error = self.error.plus(-slope.min(1.0), &shared);
        }
        Ok(true)
    }

    /// Needs the replies to these asks, if the oracle can still give them.
    pub fn ask(&self, asks: impl IntoIterator<Item = Ask>) -> Result<(), Need> {
        order(self.evidence, &self.sample, asks, Tensors::from([(TOKENS.into(), self.tokens.clone())]))
    }

    pub fn ask_for(&self, faults: &[Fault]) -> Result<(), Need> {
        self.ask(faults.iter().map(|fault| self.ask_of(fault)))
    }

    pub fn ask_of(&self, fault: &Fault) -> Ask {
        Ask::for_fault(fault.in_decoding(false), self.keeps_experts)
    }

    pub fn reply(&self, ask: &Ask) -> Option<&'e Reply> {
        self.evidence.transcript.studies.find(&self.sample, ask)
    }

    /// How a run of the oracle's differs from its plain one.
    pub fn change(&self, ask: &Ask) -> Option<Table> {
        Some(self.view.change(self.reply(ask)?.logits()?))
    }

    /// `None` if the oracle has not run the fault, cannot run it, or overflows with it.
    pub fn fingerprint(&self, fault: &Fault) -> Option<Table> {
        let print = self.change(&self.ask_of(fault)).filter(Table::is_finite)?;
        Some(if fault.place.is_decoding { self.view.in_decoded_rows(print) } else { print })
    }

    /// The same fault in decoding alone, for which engines have code of its own. `None` if that cannot be
    /// told from the whole of it.
    pub fn in_decoding(&self, fault: &Fault) -> Option<Fault> {
        let has_rows = |is_decoded| self.view.rows.iter().any(|row| row.is_decoded == is_decoded);
        (has_rows(true) && has_rows(false) && !self.form(fault)?.is_in_decode)
            .then(|| fault.in_decoding(true))
    }

    /// For each constant that an honest engine may keep in its narrow type: the error that this gives.
    /// Ask for [`Self::trials_of_constants`] first.
    pub fn rounded_constants(&self) -> &[Table] {
        let error_of = |form: &Form| {
            let (trial, share) = self.rounding_of(form)?;
            Some(self.fingerprint(&trial)?.times(share as f32))
        };
        self.rounded_constants.get_or_init(|| self.forms.iter().filter_map(error_of).collect())
    }

    /// They are among the routine trials.
    pub fn trials_of_constants(&self) -> Vec<Fault> {
        self.forms.iter().filter_map(|form| Some(self.rounding_of(form)?.0)).collect()
    }

    /// If rounding changes a form's constant: its routine trial, and the share of that which the change is.
    fn rounding_of(&self, form: &Form) -> Option<(Fault, f64)> {
        let (constant, expected, trial) = (form.constant?, form.expected?, form.routine_trial()?);
        let ulp = constant.abs().log2().floor().exp2() * f64::from(self.numerics.epsilon());
        let share = ((constant / ulp).round() * ulp / constant - 1.0) / (trial.value / expected - 1.0);
        share.is_normal().then_some((trial, share))
    }

    /// The places that could explain the error, the best first. `None` if no search can be made.
    pub fn search(&self, is_wide: bool) -> Result<Option<&'e [Proposal]>, Need> {
        self.search_in(&self.error, is_wide)
    }

    /// The same for another error.
    pub fn search_in(&self, error: &Table, is_wide: bool) -> Result<Option<&'e [Proposal]>, Need> {
        // A gross fault happens to be small in a few rows, which must not outweigh the others.
        let level = self.share_of_noise(&error.squares()).max(1.0);
        let error = self.view.in_full(error, &self.weighing.weights(error, level));
        let ask = Ask::Search { error: hash(&error), is_wide };
        let tensors = Tensors::from([(TOKENS.into(), self.tokens.clone()), (ERROR.into(), error)]);
        order(self.evidence, &self.sample, [ask.clone()], tensors)?;
        Ok(self.reply(&ask).filter(|reply| reply.refused.is_none()).map(|reply| &*reply.proposals))
    }

    pub fn form(&self, fault: &Fault) -> Option<&'e Form> {
        self.forms.iter().find(|form| form.name == fault.form)
    }

    pub fn routine_trials(&self) -> Vec<Fault> {
        self.forms.iter().filter_map(Form::routine_trial).collect()
    }

    /// The typical size of errors with these mean squares, as a share of an honest engine's.
    pub fn share_of_noise(&self, squares: &[f32]) -> f32 {
        error_of_share(squares, 0.5) / error_of_share(&self.weighing.noise, 0.5)
    }

    /// How many times the noise counts as one, where errors are judged. No engine is emulated in f32, and
    /// an honest one may be as far off as the bound of `logits` allows.
    pub fn leeway(&self) -> f32 {
        if self.numerics.is_f32() { multiple(self.numerics) * FLOOR_ULPS / TYPICAL_ULPS } else { 1.0 }
    }

    /// Whether each run of the oracle is so long that few faults can be tried.
    pub fn is_slow(&self) -> bool {
        self.sample.tokens() > QUICK_TOKENS
    }

    /// The mean square of the candidate's error in each row, as the size of the error is judged.
    pub fn squared_errors(&self) -> Vec<f32> {
        self.view.rows.iter().map(|row| row.squared_error).collect()
    }
}

fn order(
    evidence: &Evidence,
    sample: &Sample,
    asks: impl IntoIterator<Item = Ask>,
    tensors: Tensors,
) -> Result<(), Need> {
    let asks = evidence.transcript.studies.unanswered(sample, asks);
    if asks.is_empty() || !evidence.can_ask_oracle {
        return Ok(());
    }
    Err(Need::Replies(Box::new(Order { sample: sample.clone(), asks, tensors })))
}

/// The noise of f32 itself.
fn least_noise(view: &View) -> Vec<f32> {
    let typical = |largest: f32| TYPICAL_ULPS * f32::EPSILON * largest.max(1.0);
    view.rows.iter().map(|row| typical(row.largest_logit).powi(2)).collect()
}

/// Each track is a group, unless there are too few of them.
fn groups(view: &View) -> Vec<usize> {
    let tracks = view.rows.chunk_by(|a, b| a.track == b.track).count();
    match tracks {
        0..4 => {
            (0..view.rows.len()).map(|row| row / ROWS_IN_A_GROUP.min(view.rows.len().div_ceil(4))).collect()
        }
        _ => view.rows.iter().map(|row| row.track).collect(),
    }
}
