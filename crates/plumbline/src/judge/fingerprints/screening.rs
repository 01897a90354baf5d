//! The part of the `logits` gate that runs on the passages: the error's size, and then its direction.

use super::bench::{Bench, noise_asks};
use super::direction::{Lean, Test};
use super::observed::Observed;
use super::size::{Excess, Limits};
use super::{Ask, Fault, Form, Order, Sample, Studies, TOKENS, TOP, places, plot, power, proofs};
use crate::judge::Need;
use crate::judge::inquiry::Inquiry;
use crate::judge::scores;
use crate::outcome::{Compared, Finding, Fingerprints, Observation, Plot, Power, Role};
use crate::plan::{PASSAGES, Passages, Plan};
use crate::report::GateName;

/// What became of the passages.
#[derive(Clone, Debug)]
pub(crate) enum Screened {
    NotRun,
    TooFewScores,
    CandidateCouldNotRun,
    OracleCouldNotRun,
    OracleOverflows,
    Done(Box<Screening>),
}

#[derive(Clone, Debug)]
pub(crate) struct Screening {
    pub figures: Fingerprints,
    /// What fails them, if anything does.
    pub failure: Option<Finding>,
    pub compared: Compared,
    pub last_position: usize,
    /// These two are for a pass.
    pub power: Vec<Power>,
    pub plot: Option<Plot>,
}

pub(in crate::judge) fn screen(inquiry: &Inquiry) -> Result<Screened, Need> {
    let Inquiry { plan, abilities, evidence, .. } = *inquiry;
    let Some(passages) = plan.passages() else { return Ok(Screened::NotRun) };
    let recordings = evidence.passages.as_ref().ok_or(Need::Passages)?;
    let Some(observed) = Observed::of_passages(passages, abilities, recordings) else {
        return Ok(Screened::CandidateCouldNotRun);
    };
    let kinds = observed.scores.iter().flatten().map(|&scores| scores::kind_of(scores));
    let compared = kinds.fold(Compared::Tokens, scores::lesser);
    if matches!(compared, Compared::TopLogits(1) | Compared::TopLogprobs(1)) {
        // One score has no direction, once the row's mean is taken out.
        return Ok(Screened::TooFewScores);
    }
    let Some(bench) = Bench::open(evidence, observed, plan.numerics(), passages.effort)? else {
        return Ok(Screened::OracleCouldNotRun);
    };
    if !bench.weighing.noise.iter().all(|noise| noise.is_finite()) {
        return Ok(Screened::OracleOverflows);
    }

    let limits = limits(&bench);
    let squares = bench.squared_errors();
    let mut screening = Screening {
        figures: Fingerprints {
            effort: passages.effort,
            positions: squares.len(),
            size: bench.share_of_noise(&squares) / bench.leeway(),
            faults_tested: 0,
            searched_places: false,
            tested_decoding: abilities.forced_tokens,
        },
        failure: None,
        compared,
        last_position: bench.view.rows.iter().map(|row| row.position).max().unwrap_or(0),
        power: Vec::new(),
        plot: None,
    };
    if let Some(what) = too_large(&limits, &squares) {
        screening.fail(&bench, &squares, what);
        return Ok(Screened::Done(Box::new(screening)));
    }

    let trials = trials(bench.forms, passages);
    bench.ask_for(&[&*trials, &bench.trials_of_constants()].concat())?;
    if trials.iter().any(|fault| bench.reply(&bench.ask_of(fault)).is_none()) {
        return Ok(Screened::OracleCouldNotRun);
    }
    let tests: Vec<_> = trials.iter().filter_map(|fault| Test::of(&bench, fault)).collect();
    screening.figures.faults_tested = tests.len();
    let in_decoding = trials.iter().filter_map(|fault| Test::of(&bench, &bench.in_decoding(fault)?));
    let mut alarm =
        strongest_alarm(&bench, &tests).or_else(|| strongest_alarm(&bench, &Vec::from_iter(in_decoding)));

    // In f32 the cases' own bounds show a fault in any one place. A proof is of a fault that is everywhere.
    if alarm.is_none() && !plan.numerics().is_f32() && passages.proofs.is_empty() {
        let placed = places::tests(&bench, &bench.error, passages.effort)?;
        screening.figures.searched_places = placed.is_some();
        alarm = strongest_alarm(&bench, &placed.unwrap_or_default());
        if let Some(Observation::HasDirection { size, .. }) = alarm
            && places::is_as_rounding_leans(&bench, size, passages.effort)?
        {
            alarm = None;
        }
        // A file cannot hold a search, and a pass then says so. An oracle that died has only not finished.
        if !evidence.can_ask_oracle && !evidence.is_stored {
            return Ok(Screened::OracleCouldNotRun);
        }
    }
    match alarm {
        Some(what) => screening.fail(&bench, &squares, what),
        None if !passages.proofs.is_empty() => {
            screening.power = power::of_proofs(&bench, &passages.proofs, &tests, &limits, abilities);
        }
        None => {
            screening.power = power::of_run(&bench, &tests, &limits, abilities);
            screening.plot = plot::of_closest(&bench, &tests);
        }
    }
    Ok(Screened::Done(Box::new(screening)))
}

impl Screening {
    /// The finding is placed at the position with the largest error.
    fn fail(&mut self, bench: &Bench, squares: &[f32], what: Observation) {
        let worst = bench.view.rows.iter().zip(squares).max_by(|a, b| a.1.abs().total_cmp(&b.1.abs()));
        let position = worst.map_or(0, |(row, _)| row.position);
        let sequence = PASSAGES.into();
        self.failure =
            Some(Finding { gate: GateName::Logits, sequence, run: Role::Fed, position, step: None, what });
    }
}

fn limits(bench: &Bench) -> Limits {
    if !bench.numerics.is_f32() {
        let engines: Vec<_> = bench.engines.iter().map(|engine| &*engine.squares).collect();
        return Limits::new(&bench.view, &engines, bench.is_mixture);
    }
    // The oracle follows no tie between experts here, and one moves the rest of its passage far past f32's bound.
    if bench.is_mixture {
        return Limits::default();
    }
    // A rare position is ill-conditioned, and only the cases measure the noise of those.
    let allowed: Vec<_> = bench.weighing.noise.iter().map(|noise| noise * bench.leeway().powi(2)).collect();
    Limits::new(&bench.view, &[&allowed], true)
}

fn too_large(limits: &Limits, squares: &[f32]) -> Option<Observation> {
    if !squares.iter().all(|square| square.is_finite()) {
        return Some(Observation::NotFinite);
    }
    limits.excess(squares).map(|Excess { share, error, bound }| Observation::LargerThanNoise {
        share,
        error,
        bound,
    })
}

fn strongest_alarm(bench: &Bench, tests: &[Test]) -> Option<Observation> {
    let leans = tests.iter().map(|test| test.lean_of(&bench.error)).filter(|lean| lean.is_alarming);
    let Lean { size, score, .. } = leans.max_by(|a, b| a.size.total_cmp(&b.size))?;
    Some(Observation::HasDirection { size: size / bench.leeway(), score })
}

/// The faults that the passages are tested for: their proofs, the routine ones, or the first of every form.
fn trials(forms: &[Form], passages: &Passages) -> Vec<Fault> {
    if !passages.proofs.is_empty() {
        return proofs::faults(&passages.proofs, forms);
    }
    match passages.tries_every_form {
        true => forms.iter().filter_map(|form| form.trials().into_iter().next()).collect(),
        false => forms.iter().filter_map(Form::routine_trial).collect(),
    }
}

/// What a later run of `plan` without an oracle needs, and `studies` lacks. Ask again until there is none.
pub fn worth_storing(plan: &Plan, studies: &Studies) -> Option<Order> {
    let passages = plan.passages()?;
    let (sample, first) = (Sample::of_passages(passages), Ask::Reference { top: TOP });
    let Some(reference) = studies.find(&sample, &first) else {
        return Some(Order { sample, asks: vec![first], tensors: Default::default() });
    };
    let keeps_experts = reference.is_mixture && !plan.numerics().is_f32();
    let faults =
        trials(&reference.forms, passages).into_iter().map(|fault| Ask::for_fault(fault, keeps_experts));
    let asks =
        studies.unanswered(&sample, noise_asks(plan.numerics(), passages.effort).into_iter().chain(faults));
    let tensors = [(TOKENS.to_owned(), reference.tensors[TOKENS].clone())].into();
    (!asks.is_empty()).then_some(Order { sample, asks, tensors })
}
