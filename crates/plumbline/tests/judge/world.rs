//! A toy model, an oracle and an engine for it, and the loop that meets the judge's needs from them.

use plumbline::judge::{self, Answer, ERRORS, Evidence, Experts, Need, Question, TIES, Transcript};
use plumbline::plan::{Case, Plan, Settings, Traits};
use plumbline::report::{Gate, GateName, Status};
use plumbline::{Outcome, Precision, Vocabulary, render};
use protocol::{
    Abilities, EXPERTS, Job, LOGITS, Logits, Matrix, NOISE, ROUTING, Recording, Request, Sequence, Tensors,
};

pub const VOCAB: usize = 8;
pub const STEPS: usize = 20;
/// The position of step 0 of the case `short`, and of `long`, whose prompt is compared at some positions only.
pub const SHORT: usize = 2;
pub const LONG: usize = 99;
/// The logit of the token that the model prefers. The others are under 1.
pub const TOP: f32 = 6.0;
/// The bound in f32 before any noise is measured.
pub const FLOOR: f32 = 16.0 * 32.0 * f32::EPSILON * TOP;
/// How far another expert moves a logit at its own position, and at later ones.
pub const EXPERT_EFFECT: f32 = 0.4;
const LATER_EFFECT: f32 = 0.02;

pub type Row = [f32; VOCAB];

/// One row of one of the engine's runs.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub id: &'a str,
    pub is_fed: bool,
    pub position: usize,
}

impl Place<'_> {
    pub fn is(&self, id: &str, position: usize) -> bool {
        self.id == id && self.position == position
    }
}

type Of<A, B> = Box<dyn Fn(A) -> B>;
type Edit<T> = Box<dyn Fn(Place, &mut T)>;
/// It is told whether the sequence was fed the oracle's tokens.
type SequenceEdit = Box<dyn Fn(&mut Sequence, bool)>;

pub struct World {
    pub settings: Settings,
    pub abilities: Abilities,
    pub cases: Vec<Case>,
    pub stop_ids: Vec<u32>,
    /// A word for each batched step, with the number of the request in each slot.
    pub schedule: &'static str,

    /// The positions at which the runner-up is this far under the best token.
    pub close_calls: Vec<(usize, f32)>,
    /// For a mixture: the positions at which its choice of experts is close, and the margin there.
    pub expert_margins: Option<Vec<(usize, f32)>>,
    /// The oracle's noise at a position, from this many runs.
    pub noise: Of<(usize, usize), f32>,
    /// The same with other choices of experts, and the error there of each emulated engine.
    pub rerouted_noise: Of<(usize, usize), f32>,
    pub emulated_error: Of<(usize, usize), f32>,
    /// Whether the oracle dies of a question.
    pub dies_of: Box<dyn Fn(&Question) -> bool>,

    /// Whether the engine takes the other expert at a place.
    pub takes_other_expert: Box<dyn Fn(Place) -> bool>,
    /// In a pass over more tokens than this, it takes no other expert after all.
    pub takes_no_expert_past: usize,
    /// The width of the tensor in which it reports that, if it does. The model's is 1.
    pub reports_experts: Option<usize>,
    /// What it does to a row of logits before it picks, and to its pick.
    pub edit_row: Edit<Row>,
    pub edit_pick: Edit<u32>,
    /// What it does to a finished sequence.
    pub edit_sequence: SequenceEdit,
    /// With `Logits::Top`: whether it lists log-probabilities.
    pub lists_logprobs: bool,
}

/// What became of a run.
pub struct Judged {
    pub outcome: Outcome,
    pub evidence: Evidence,
    /// Every question that the oracle was asked, in order.
    pub asked: Vec<Question>,
}

impl World {
    /// An honest engine that can do everything, and a dense model with a noise of 1e-4.
    pub fn new() -> Self {
        let prompt = |last: usize| (0..=last).map(|index| (index * 5 % VOCAB) as u32).collect::<Vec<_>>();
        Self {
            settings: Settings { batch: 2, requests: 3, maxcap: 16, ..Settings::default() },
            abilities: Abilities::ALL,
            cases: vec![Case::new("short", prompt(SHORT), STEPS), Case::new("long", prompt(LONG), STEPS)],
            stop_ids: Vec::new(),
            schedule: "12 13",
            close_calls: Vec::new(),
            expert_margins: None,
            noise: Box::new(|_| 1e-4),
            rerouted_noise: Box::new(|_| 0.0),
            emulated_error: Box::new(|_| 0.0),
            dies_of: Box::new(|_| false),
            takes_other_expert: Box::new(|_| false),
            takes_no_expert_past: usize::MAX,
            reports_experts: None,
            edit_row: Box::new(|_, _| {}),
            edit_pick: Box::new(|_, _| {}),
            edit_sequence: Box::new(|_, _| {}),
            lists_logprobs: false,
        }
    }

    /// The same in bf16, with a noise of 0.01.
    pub fn narrow() -> Self {
        let mut world = Self::new();
        world.settings.precision = Precision::Bf16;
        world.noise = Box::new(|_| 0.01);
        world
    }

    /// Has the engine add to its least logit what `error` gives for each place.
    pub fn erring(mut self, error: impl Fn(Place) -> f32 + 'static) -> Self {
        self.edit_row = Box::new(move |place, row| row[ranked(row)[VOCAB - 1]] += error(place));
        self
    }

    /// The same at these positions of one sequence.
    pub fn off_by(self, error: f32, id: &'static str, positions: impl IntoIterator<Item = usize>) -> Self {
        let positions = Vec::from_iter(positions);
        self.erring(
            move |place| if place.id == id && positions.contains(&place.position) { error } else { 0.0 },
        )
    }

    pub fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }

    pub fn plan(&self) -> Plan {
        let traits = Traits { eos_ids: self.stop_ids.clone(), ..Traits::new(VOCAB, 512) };
        let mut plan =
            Plan::of_cases(self.cases.clone(), Vec::new(), &traits, &Vocabulary::default(), &self.settings)
                .unwrap();
        plan.fit(self.abilities);
        plan
    }

    pub fn judge(&self) -> Judged {
        self.judge_from(&self.plan(), Evidence::live())
    }

    pub fn judge_from(&self, plan: &Plan, mut evidence: Evidence) -> Judged {
        let mut asked = Vec::new();
        for _ in 0..1000 {
            match judge::judge(plan, self.abilities, &evidence) {
                Ok(judgement) => {
                    let mut outcome = Outcome::default();
                    outcome.add(judgement, &Vocabulary::default());
                    return Judged { outcome, evidence, asked };
                }
                Err(Need::FreeRuns) => {
                    evidence.free =
                        Some(plan.free_jobs("model".as_ref()).iter().map(|job| self.run(job)).collect());
                }
                Err(Need::FedRuns(cases)) => {
                    let requests = cases.iter().map(|(case, tokens)| case.forced(tokens)).collect();
                    evidence.fed = Some(vec![self.run(&Job::new("model".as_ref(), requests))]);
                }
                Err(Need::Passages | Need::Replies(_)) => unreachable!("its plans have no passages"),
                Err(Need::Round(round, requests)) => {
                    let job = plan.check_job("model".as_ref(), round, requests).job;
                    evidence.checks.rounds.insert(round, Some(self.run(&job)));
                }
                Err(Need::Text | Need::TextReference) => unreachable!("its engine takes no text"),
                Err(Need::Answers(questions)) => {
                    assert!(evidence.can_ask_oracle && !questions.is_empty());
                    asked.extend(questions.clone());
                    evidence.can_ask_oracle = !questions.iter().any(&self.dies_of);
                    if evidence.can_ask_oracle {
                        self.answer_all(questions, &mut evidence.transcript);
                    }
                }
            }
        }
        panic!("the judge never ends");
    }

    /// All that an oracle file would hold, besides `transcript`.
    pub fn stored(&self, mut transcript: Transcript) -> Transcript {
        for _ in 0..10 {
            let questions = judge::worth_storing(&self.plan(), &transcript);
            if questions.is_empty() {
                return transcript;
            }
            self.answer_all(questions, &mut transcript);
        }
        panic!("there is no end to what is worth storing");
    }

    /// The model's logits after `fed`, with the other expert at each of the positions `swapped`.
    fn logits(&self, fed: &[u32], swapped: &[usize]) -> Row {
        let position = fed.len() - 1;
        let hash = blake3::hash(&fed.iter().map(|&token| token as u8).collect::<Vec<_>>());
        let mut row: Row =
            std::array::from_fn(|token| f32::from(hash.as_bytes()[token]) / 256.0 + token as f32 / 4096.0);
        // The best token moves on with each position, so that no row is like the one before.
        let best = (position + fed[position] as usize % 2 * 4) % VOCAB;
        row[best] = TOP;
        if let Some((_, gap)) = self.close_calls.iter().find(|(at, _)| *at == position) {
            row[(best + 1) % VOCAB] = TOP - gap;
        }
        for &at in swapped.iter().filter(|&&at| at <= position) {
            row[(best + 1 + at % (VOCAB - 1)) % VOCAB] +=
                if at == position { EXPERT_EFFECT } else { LATER_EFFECT };
        }
        row
    }

    fn run(&self, job: &Job) -> Recording {
        let mut recording = Recording::new(job, protocol::Engine::default());
        recording.sequences = job.all_requests().map(|request| self.generate(request)).collect();
        recording.sequences.retain(|sequence| !sequence.token_ids.is_empty());
        if job.stream.is_some() {
            let holder = |number: char| (number != '-').then(|| format!("request-{number}"));
            recording.schedule =
                self.schedule.split(' ').map(|step| step.chars().map(holder).collect()).collect();
        }
        recording
    }

    fn generate(&self, request: &Request) -> Sequence {
        let is_fed = request.forced_ids.is_some();
        let place = |position| Place { id: &request.id, is_fed, position };
        let swapped: Vec<_> =
            (0..request.longest()).filter(|&at| (self.takes_other_expert)(place(at))).collect();
        let (token_ids, rows) = continued(request, |fed| {
            let has_changed_its_mind = fed.len() > self.takes_no_expert_past;
            let mut row = self.logits(fed, if has_changed_its_mind { &[] } else { &swapped });
            (self.edit_row)(place(fed.len() - 1), &mut row);
            let mut pick = ranked(&row)[0] as u32;
            (self.edit_pick)(place(fed.len() - 1), &mut pick);
            (pick, row)
        });

        let mut sequence = Sequence { id: request.id.clone(), token_ids, ..Sequence::default() };
        let steps = &rows[request.prompt_positions.len()..];
        match self.abilities.logits {
            Logits::Full => drop(sequence.tensors.insert(LOGITS.into(), Matrix::new(VOCAB, rows.concat()))),
            Logits::Top if self.lists_logprobs => {
                sequence.top_logprobs = steps.iter().map(|row| top(row, true)).collect()
            }
            Logits::Top => sequence.top_logits = steps.iter().map(|row| top(row, false)).collect(),
            Logits::None => {}
        }
        if let Some(width) = self.reports_experts {
            let fed = request.prompt_ids.len() + steps.len() - 1;
            let choices = (0..fed).flat_map(|at| vec![f32::from(swapped.contains(&at)); width]);
            sequence.tensors.insert(EXPERTS.into(), Matrix::new(width, choices.collect()));
        }
        (self.edit_sequence)(&mut sequence, is_fed);
        sequence
    }

    fn answer_all(&self, questions: Vec<Question>, transcript: &mut Transcript) {
        for question in questions {
            let answer = self.answer(&question);
            assert_eq!(answer.check(&question, VOCAB), Ok(()));
            transcript.record(question, answer);
        }
    }

    fn answer(&self, question: &Question) -> Answer {
        let request = &question.request;
        let swapped = match &question.experts {
            Some(Experts::Swapped(swaps)) => {
                assert!(
                    swaps.iter().all(|swap| (swap.call, swap.row, swap.dropped, swap.taken)
                        == (3, swap.position + 1, 5, 6))
                );
                Some(swaps.iter().map(|swap| swap.position).collect())
            }
            Some(Experts::Reported(choices)) => {
                assert_eq!(choices.len(), request.longest());
                (choices[0].len() == 1).then(|| (0..choices.len()).filter(|&at| choices[at] == [1]).collect())
            }
            _ => Some(Vec::new()),
        };
        let (token_ids, rows) = continued(request, |fed| {
            let row = self.logits(fed, swapped.as_deref().unwrap_or_default());
            (ranked(&row)[0] as u32, row)
        });
        let positions: Vec<_> = (0..rows.len()).map(|row| request.position_of_row(row)).collect();
        let column = |of: &Of<_, f32>, runs| {
            positions.iter().map(|&position| of((position, runs))).collect::<Vec<_>>()
        };

        let mut tensors = Tensors::new();
        match (request.noise_runs, &question.experts) {
            (None, _) => drop(tensors.insert(LOGITS.into(), Matrix::new(VOCAB, rows.concat()))),
            (Some(runs), Some(Experts::Emulated { tie_margin })) => {
                assert_eq!(*tie_margin, 6.0);
                tensors.insert(NOISE.into(), Matrix::new(1, column(&self.rerouted_noise, runs)));
                let errors = positions
                    .iter()
                    .flat_map(|&at| (0..=runs).map(move |engine| (self.emulated_error)((at, engine))));
                tensors.insert(ERRORS.into(), Matrix::new(runs + 1, errors.collect()));
            }
            (Some(runs), _) => {
                tensors.insert(NOISE.into(), Matrix::new(1, column(&self.noise, runs)));
                if let Some((margins, swapped)) = self.expert_margins.as_ref().zip(swapped) {
                    // A margin is in units of its noise, which more runs can find to be larger.
                    let in_units = |&(at, margin): &(usize, f32)| {
                        (at, margin * (self.noise)((at, 2)) / (self.noise)((at, runs)))
                    };
                    tensors.extend(routing(
                        &Vec::from_iter(margins.iter().map(in_units)),
                        &swapped,
                        &positions,
                    ));
                }
            }
        }
        Answer { token_ids, tensors }
    }
}

/// What the oracle says of a mixture's choices, when it takes the other expert at `swapped`.
fn routing(margins: &[(usize, f32)], swapped: &[usize], positions: &[usize]) -> Tensors {
    let margin = |at: usize| {
        let own = margins.iter().find(|(position, _)| *position == at).map_or(1e4, |(_, margin)| *margin);
        if swapped.contains(&at) { -own } else { own }
    };
    let rows = positions.iter().flat_map(|&at| [margin(at), (0..=at).map(margin).fold(f32::MAX, f32::min)]);
    let mut tensors = Tensors::from([(ROUTING.into(), Matrix::new(2, rows.collect()))]);
    let tie = |&(at, _): &(usize, f32)| {
        let (chosen, other) = if swapped.contains(&at) { (6.0, 5.0) } else { (5.0, 6.0) };
        [at as f32, 3.0, at as f32 + 1.0, chosen, other, margin(at)]
    };
    let ties: Vec<f32> = margins.iter().flat_map(tie).collect();
    tensors.extend((!ties.is_empty()).then(|| (TIES.into(), Matrix::new(6, ties))));
    tensors
}

/// The picks and the rows of a request, where `step` gives those that follow some tokens.
fn continued(request: &Request, step: impl Fn(&[u32]) -> (u32, Row)) -> (Vec<u32>, Vec<Row>) {
    let mut fed = request.prompt_ids.clone();
    let mut rows: Vec<_> =
        request.prompt_positions.iter().map(|&position| step(&fed[..=position]).1).collect();
    let mut picks = Vec::new();
    loop {
        let (pick, row) = step(&fed);
        picks.push(pick);
        rows.push(row);
        if request.ends_with(&picks) {
            return (picks, rows);
        }
        fed.push(request.forced_ids.as_ref().unwrap_or(&picks)[picks.len() - 1]);
    }
}

/// The tokens, best first.
pub fn ranked(row: &Row) -> Vec<usize> {
    let mut tokens = Vec::from_iter(0..VOCAB);
    tokens.sort_by(|&a, &b| row[b].total_cmp(&row[a]));
    tokens
}

/// Swaps the two best logits.
pub fn swap_best(row: &mut Row) {
    let tokens = ranked(row);
    row.swap(tokens[0], tokens[1]);
}

fn top(row: &Row, as_logprobs: bool) -> Vec<(u32, f32)> {
    let offset = if as_logprobs { row.iter().map(|logit| logit.exp()).sum::<f32>().ln() } else { 0.0 };
    ranked(row)[..3].iter().map(|&token| (token as u32, row[token] - offset)).collect()
}

impl Judged {
    pub fn gate(&self, name: GateName) -> &Gate {
        self.outcome.report().gate(name).unwrap()
    }

    pub fn text(&self) -> String {
        render::terminal(self.outcome.report(), false)
    }

    /// Checks how `token-exact`, `logits` and `serve` ended.
    #[track_caller]
    pub fn ends(self, statuses: [Status; 3]) -> Self {
        let gates = [GateName::TokenExact, GateName::Logits, GateName::Serve];
        assert_eq!(gates.map(|name| self.gate(name).status), statuses, "\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.text().contains(text), "no {text:?} in:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn never_says(self, text: &str) -> Self {
        assert!(!self.text().contains(text), "{text:?} is in:\n{}", self.text());
        self
    }

    /// The sequences whose noise was measured from this many runs.
    pub fn measured(&self, runs: usize) -> Vec<&str> {
        let measured = self.asked.iter().filter(|question| question.request.noise_runs == Some(runs));
        measured.map(|question| question.request.id.as_str()).collect()
    }
}
