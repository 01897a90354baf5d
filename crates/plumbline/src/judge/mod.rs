//! The judge: a pure function from the evidence so far to what it needs next, or to its rulings.
//!
//! It is public only so that the driver can call it, and is no part of what a release promises.
//! `docs/gates.md` gives its rules.
//!
//! Every run of the candidate is held to the oracle along the very tokens that it was fed (`runs`). A run
//! that misses its bound may have an excuse, and each excuse is checked against more evidence (`excuses`).
//! The gates then only count what is left (`tokens`, `logits` and `serve`). Errors that are within their bounds
//! are then tested for their size and direction (`fingerprints`), which is a part of `logits`. Last come
//! the `checks` on chunks, prefixes, long positions, text and stopping, which can fail those gates too.

pub(crate) mod bounds;
pub mod checks;
pub(crate) mod comparison;
mod evidence;
pub(crate) mod excuses;
pub mod fingerprints;
mod inquiry;
pub(crate) mod logits;
mod mixtures;
mod question;
mod replay;
pub(crate) mod ruling;
pub(crate) mod runs;
pub(crate) mod scores;
pub(crate) mod serve;
mod spelling;
mod spread;
pub(crate) mod tokens;
mod transcript;
pub(crate) mod twins;

use protocol::{Abilities, Logits};

pub use self::evidence::{Evidence, Need};
pub use self::inquiry::greedy_questions;
pub use self::question::{Experts, Question, Swap};
pub use self::ruling::Ruling;
pub use self::spelling::Spelling;
pub use self::transcript::{Answer, ERRORS, Found, TIES, Transcript};

use self::bounds::{CAREFUL_NOISE_RUNS, NOISE_RUNS};
use self::checks::Checked;
use self::comparison::Comparison;
use self::fingerprints::Screened;
use self::inquiry::Inquiry;
use self::ruling::Summary;
use crate::outcome::{Compared, Coverage};
use crate::plan::Plan;
use crate::report::{CaseReport, GateName};

/// What the judge makes of evidence that calls for no more.
#[derive(Clone, Debug)]
pub struct Judgement {
    /// On `token-exact`, `logits` and `serve`.
    pub rulings: Vec<Ruling>,
    /// Each case, step by step.
    pub cases: Vec<CaseReport>,
    /// How far the comparison with the oracle went, if there was any.
    pub coverage: Option<Coverage>,
    pub(crate) screened: Screened,
    pub(crate) checks: Vec<Checked>,
}

/// Judges a candidate with these abilities, or says what must be run first. A need that has been tried
/// is not raised again, so meeting needs in a loop ends.
pub fn judge(plan: &Plan, abilities: Abilities, evidence: &Evidence) -> Result<Judgement, Need> {
    checks::ask_about_text(plan, evidence)?;
    let inquiry = Inquiry::open(plan, abilities, evidence)?;
    let cases = inquiry.compare_cases()?;
    let served = inquiry.compare_stream()?;
    let screened = fingerprints::screen(&inquiry)?;
    let is_rounding = matches!(&screened, Screened::Done(screening) if screening.failure.is_none());
    let is_cell = !plan.proofs().is_empty();
    let ties = ruling::Ties::allowed(plan.strict, is_rounding.then(|| plan.numerics()), is_cell);

    let (mut rulings, mut reports, mut comparisons) = (Vec::new(), Vec::new(), Vec::new());
    match cases {
        Ok(cases) => {
            reports = cases.reports;
            comparisons = cases.comparisons;
            rulings.push(tokens::rule(&comparisons, ties));
            rulings.push(match logits::rule(&comparisons, plan.numerics()) {
                none if none.comparisons == 0 && abilities.logits == Logits::None => {
                    Ruling::bare(GateName::Logits, Summary::EngineGivesNoLogits)
                }
                ruling => ruling,
            });
        }
        Err(why) => {
            rulings.push(Ruling::bare(GateName::TokenExact, why.clone()));
            rulings.push(Ruling::bare(GateName::Logits, why));
        }
    }
    spelling::add_to(&mut rulings[0], inquiry.hidden_picks()?, plan.cases.len());
    let of_logits = rulings.last_mut().expect("`logits` comes last of the cases' gates");
    logits::add_passages(of_logits, &screened, plan.numerics());
    let checks = inquiry.check(&comparisons, &rulings)?;
    for ruling in &mut rulings {
        checks::add_to(ruling, &checks.checked);
    }
    comparisons.extend(checks.comparisons);
    match served {
        Ok(served) => {
            rulings.push(serve::rule(&served, ties));
            comparisons.extend(served.against_oracle);
        }
        Err(why) => rulings.push(Ruling::bare(GateName::Serve, why)),
    }
    let coverage = coverage(plan, &comparisons, &screened);
    Ok(Judgement { rulings, cases: reports, coverage, screened, checks: checks.checked })
}

/// The questions whose answers a later run without an oracle can need, whatever its candidate does.
/// Some depend on the answers to others, so ask again until there are none.
pub fn worth_storing(plan: &Plan, transcript: &Transcript) -> Vec<Question> {
    let mut questions = Vec::new();
    for greedy in greedy_questions(plan) {
        let Some(along) = transcript.along_own_tokens(&greedy) else {
            questions.push(greedy);
            continue;
        };
        let needs_rerouting = !plan.numerics().is_f32()
            && transcript.find(&along.noise(NOISE_RUNS)).is_some_and(|noise| noise.is_of_mixture());
        for runs in [NOISE_RUNS, CAREFUL_NOISE_RUNS] {
            questions.push(along.noise(runs));
            if needs_rerouting {
                questions.push(along.rerouted_noise(runs, plan.numerics()));
            }
        }
    }
    questions.extend(checks::worth_storing(plan, transcript));
    transcript.unanswered(questions)
}

fn coverage(plan: &Plan, comparisons: &[Comparison], screened: &Screened) -> Option<Coverage> {
    let mut reached: Vec<_> = comparisons.iter().map(|each| (each.last_position(), each.compared)).collect();
    if let Screened::Done(screening) = screened {
        reached.push((screening.last_position, screening.compared));
    }
    let longest_position = reached.iter().map(|&(position, _)| position).max()?;
    let compared = reached.iter().map(|&(_, compared)| compared).fold(Compared::Tokens, scores::lesser);
    let mut rows = comparisons.iter().flat_map(|comparison| &comparison.rows);
    Some(Coverage {
        longest_position,
        model_positions: None,
        compared,
        widened_for_experts: rows.any(|row| row.routing_tie),
        numerics: plan.numerics(),
        numerics_from: None,
        text_only: false,
    })
}
