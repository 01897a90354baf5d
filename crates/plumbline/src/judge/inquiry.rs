//! What every step of the judge shares: the plan, the evidence and the bounds.

use protocol::{Abilities, LOGITS, NOISE};

use super::bounds::{Bounds, NOISE_RUNS, Sample};
use super::{Evidence, Found, Need, Question};
use crate::plan::{Plan, alone};

/// One look at the evidence.
pub(super) struct Inquiry<'e> {
    pub plan: &'e Plan,
    pub abilities: Abilities,
    pub evidence: &'e Evidence,
    pub bounds: Bounds,
}

impl<'e> Inquiry<'e> {
    /// Needs the candidate's free runs, the oracle's own continuation of each, and what the bounds rest on.
    pub fn open(plan: &'e Plan, abilities: Abilities, evidence: &'e Evidence) -> Result<Self, Need> {
        if evidence.free.is_none() {
            return Err(Need::FreeRuns);
        }
        let mut inquiry = Self { plan, abilities, evidence, bounds: Bounds::of(plan.numerics(), &[]) };
        inquiry.ask(inquiry.drafted_questions())?;
        inquiry.bounds = inquiry.pool_noise()?;
        Ok(inquiry)
    }

    /// Needs the answers to these questions, if the oracle can still give them.
    pub fn ask(&self, questions: impl IntoIterator<Item = Question>) -> Result<(), Need> {
        let unanswered = self.evidence.transcript.unanswered(questions);
        if unanswered.is_empty() || !self.evidence.can_ask_oracle {
            return Ok(());
        }
        Err(Need::Answers(unanswered))
    }

    pub fn find(&self, question: &Question) -> Option<Found<'e>> {
        self.evidence.transcript.find(question)
    }

    /// The oracle's continuation of each prompt that the candidate has run, with its tokens as the draft.
    fn drafted_questions(&self) -> Vec<Question> {
        let mut questions = Vec::new();
        for (index, greedy) in greedy_questions(self.plan).into_iter().enumerate() {
            let is_case = index < self.plan.cases.len();
            let id = if is_case { greedy.request.id.clone() } else { alone(&greedy.request).id };
            if let Some((sequence, _)) = self.evidence.free_run(&id) {
                questions.push(greedy.with_draft(&sequence.token_ids));
            }
        }
        questions
    }

    /// Noise is pooled along the oracle's own tokens, so that nothing a candidate does can widen a bound.
    /// It is that of the cases, or of the stream if there are none.
    fn pool_noise(&self) -> Result<Bounds, Need> {
        let mut greedy = greedy_questions(self.plan);
        if !self.plan.cases.is_empty() {
            greedy.truncate(self.plan.cases.len());
        }
        let transcript = &self.evidence.transcript;
        let along: Vec<_> = greedy.iter().filter_map(|greedy| transcript.along_own_tokens(greedy)).collect();
        if !self.plan.numerics().is_f32() {
            self.ask(along.iter().map(|question| question.noise(NOISE_RUNS)))?;
        }
        let samples: Vec<_> = along.iter().map(|question| self.sample(question)).collect();
        Ok(Bounds::of(self.plan.numerics(), &samples))
    }

    pub fn sample(&self, question: &Question) -> Sample<'e> {
        let rows = question.rows();
        let noise = self.find(&question.noise(NOISE_RUNS));
        Sample {
            last_logits: self.find(question).and_then(|found| found.row(LOGITS, rows - 1)),
            noise: noise.and_then(|found| Some(found.first_rows(NOISE, rows)?.values().to_vec())),
        }
    }
}

/// The oracle's own continuation of each case, and then of each request of the stream.
pub fn greedy_questions(plan: &Plan) -> Vec<Question> {
    let requests = plan.stream.iter().flat_map(|stream| &stream.requests);
    plan.cases.iter().map(Question::greedy).chain(requests.map(Question::greedy_in_stream)).collect()
}
