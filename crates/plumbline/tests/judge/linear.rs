//! A toy model whose faults and rounding only add to its logits, and the loop that judges it on the passages.

use plumbline::judge::fingerprints::{self, Ask, Fault, Form, Order, Place, Proposal, Reply, Scale, TOKENS};
use plumbline::judge::{self, Evidence, Need};
use plumbline::plan::{Plan, Traits};
use plumbline::validation::{Effort, Engine};
use plumbline::{Outcome, Validation, Vocabulary};
use protocol::{Abilities, Job, LOGITS, Logits, Matrix, Recording, Request, Sequence, Tensors};

/// The last token. It is never likely, and is the only one that the oracle does not list.
pub const UNLIKELY: usize = 40;
const VOCAB: usize = UNLIKELY + 1;
/// The root mean square of an honest engine's error in bf16. Sizes here are in units of it.
const NOISE: f32 = 0.05;
/// The size of the one head's fault that a search proposes.
pub const HEAD_SIZE: f32 = 0.4;
/// Each form, the size of its trial, and whether it is routine. Those named `scale` have a value.
const FORMS: [(&str, f32, bool); 7] = [
    ("attention.scale", 0.5, true),
    ("embedding.scale", 0.02, true),
    ("rope.pairing", 30.0, true),
    ("rope.pairing/slight", 0.01, false),
    ("rope.precision", 0.2, true),
    ("norm.offset", 0.05, true),
    ("cache.prefix", 0.6, false),
];
/// The right value of a scale, and the one that is tried.
const SCALE: f64 = 0.13;
const TRIAL: f64 = SCALE * 1.02;

/// Where in which passage a row of logits is.
#[derive(Clone, Copy)]
pub struct Spot {
    /// Stands for the tokens up to here.
    hash: u64,
    pub position: usize,
}

pub struct Linear {
    pub numerics: &'static str,
    pub effort: Effort,
    pub abilities: Abilities,
    pub seed: u64,
    /// The engine's noise, and all else that it adds to a logit.
    pub noise: f32,
    pub fault: Box<dyn Fn(Spot, usize) -> f32>,
    /// How much of `attention.scale`'s trial rounding itself gives every engine.
    pub honest_lean: f32,
    /// How much of the head's fault one emulated engine has, and the others the opposite of.
    pub emulated_lean: f32,
    /// Whether the oracle dies of an ask.
    pub dies_of: fn(&Ask) -> bool,
}

/// A direction with a size of 1, which `name` decides.
pub fn pattern(name: &str, spot: Spot, token: usize) -> f32 {
    let bits = name.bytes().fold(mixed(spot.hash ^ token as u64), |hash, byte| mixed(hash ^ u64::from(byte)));
    mixed(bits).to_be_bytes()[..3].iter().map(|&byte| f32::from(byte) / 127.5 - 1.0).sum()
}

fn mixed(value: u64) -> u64 {
    let value = (value ^ value >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    value ^ value >> 29
}

/// The size of a form's trial, times its direction.
pub fn fingerprint(form: &str, spot: Spot, token: usize) -> f32 {
    let size = FORMS.iter().find(|(name, ..)| *name == form).map_or(HEAD_SIZE, |&(_, size, _)| size);
    size * pattern(form, spot, token)
}

fn spot(tokens: &[u32]) -> Spot {
    Spot {
        hash: tokens.iter().fold(1, |hash, &token| mixed(hash + u64::from(token))),
        position: tokens.len() - 1,
    }
}

fn logit(spot: Spot, token: usize) -> f32 {
    if token == UNLIKELY { -10.0 } else { 3.0 * pattern("logit", spot, token) }
}

fn forms() -> Vec<Form> {
    let mut forms = Vec::new();
    for (name, _, routine) in FORMS {
        let mut form =
            Form { name: name.into(), says: format!("{name} is {{value}}"), routine, ..Form::default() };
        if name.ends_with("scale") {
            (form.scale, form.trials) = (Scale::Ratio, vec![TRIAL]);
            (form.expected, form.constant) = (Some(SCALE), Some(SCALE));
        }
        forms.push(form);
    }
    forms.push(Form { name: "attention.head".into(), example: Some(head().place), ..Form::default() });
    forms
}

fn head() -> Fault {
    Fault {
        form: "attention.head".into(),
        value: 0.0,
        place: Place { layer: Some(3), head: Some(1), ..Place::default() },
    }
}

/// How many times its trial a scale is, if it is this factor off.
pub fn trials_in(factor: f64) -> f32 {
    (factor.ln() / (TRIAL / SCALE).ln()) as f32
}

impl Linear {
    /// An honest engine in bf16.
    pub fn new() -> Self {
        Self {
            numerics: "bf16",
            effort: Effort::Normal,
            abilities: Abilities::ALL,
            seed: 0,
            noise: 1.0,
            fault: Box::new(|_, _| 0.0),
            honest_lean: 0.0,
            emulated_lean: 0.0,
            dies_of: |_| false,
        }
    }

    pub fn adding(fault: impl Fn(Spot, usize) -> f32 + 'static) -> Self {
        Self { fault: Box::new(fault), ..Self::new() }
    }

    /// With this many times a form's trial.
    pub fn having(form: &'static str, times: f32) -> Self {
        Self::adding(move |spot, token| times * fingerprint(form, spot, token))
    }

    pub fn plan(&self) -> Plan {
        let mut validation = Validation::of("model");
        validation.candidate.engine = Engine::Mlx;
        validation.numerics = Some(self.numerics.parse().unwrap());
        validation.effort = self.effort;
        let mut plan = validation.plan(&Traits::new(VOCAB, 512), &Vocabulary::default()).unwrap();
        plan.narrow(&["passages".into()]).unwrap();
        plan
    }

    pub fn judge(&self) -> Outcome {
        self.judge_from(Evidence::live())
    }

    /// With only what an oracle file holds.
    pub fn judge_stored(&self) -> Outcome {
        let mut evidence = Evidence::live();
        while let Some(order) = fingerprints::worth_storing(&self.plan(), &evidence.transcript.studies) {
            self.meet(Need::Replies(Box::new(order)), &mut evidence);
        }
        self.judge_from(Evidence::stored(evidence.transcript))
    }

    pub fn judge_from(&self, mut evidence: Evidence) -> Outcome {
        let (plan, mut outcome) = (self.plan(), Outcome::default());
        loop {
            match judge::judge(&plan, self.abilities, &evidence) {
                Ok(judgement) => break outcome.add(judgement, &Vocabulary::default()),
                Err(need) => self.meet(need, &mut evidence),
            }
        }
        loop {
            match fingerprints::name_cause(&plan, self.abilities, &evidence, &outcome) {
                Ok(diagnosis) => break outcome.add_diagnosis(diagnosis, evidence.can_ask_oracle),
                Err(need) => self.meet(need, &mut evidence),
            }
        }
        outcome
    }

    fn meet(&self, need: Need, evidence: &mut Evidence) {
        match need {
            Need::FreeRuns => evidence.free = Some(Vec::new()),
            Need::Passages => {
                evidence.passages =
                    Some(vec![self.run(&self.plan().passages_job("model".as_ref(), self.abilities))]);
            }
            Need::Replies(order) if order.asks.iter().any(self.dies_of) => evidence.can_ask_oracle = false,
            Need::Replies(order) => {
                assert!(evidence.can_ask_oracle && !order.asks.is_empty());
                for ask in &order.asks {
                    evidence.transcript.studies.record(&order.sample, ask.clone(), self.reply(&order, ask));
                }
            }
            other => unreachable!("the plan has no case: {other:?}"),
        }
    }

    fn rounding(&self, engine: &str, spot: Spot, token: usize) -> f32 {
        pattern(engine, spot, token) + self.honest_lean * fingerprint("attention.scale", spot, token)
    }

    fn reply(&self, order: &Order, ask: &Ask) -> Reply {
        let change: Box<dyn Fn(Spot, usize) -> f32> = match ask {
            Ask::Search { .. } => {
                return Reply { proposals: vec![Proposal { fault: head(), score: 3.0 }], ..Reply::default() };
            }
            Ask::Reference { .. } | Ask::Weights { .. } => Box::new(|_, _| 0.0),
            Ask::Rounding { numerics, grid } => {
                let size =
                    [("f16", 0.125), ("bf16", 1.0), ("ggml", 2.0)].iter().find(|it| it.0 == numerics.flag());
                let (size, engine) = (size.map_or(10.0, |it| it.1), format!("grid {grid}"));
                let lean = if *grid == 1.0 { self.emulated_lean } else { -self.emulated_lean };
                Box::new(move |spot, token| {
                    size * (self.rounding(&engine, spot, token)
                        + lean * fingerprint(&head().form, spot, token))
                })
            }
            Ask::Fault(fault) | Ask::FaultWithSameExperts(fault) => {
                let times = if fault.form.ends_with("scale") { trials_in(fault.value / SCALE) } else { 1.0 };
                Box::new(move |spot, token| times * fingerprint(&fault.form, spot, token))
            }
        };
        let (mut tokens, mut logits) = (Vec::new(), Vec::new());
        for track in &order.sample.tracks {
            for &position in &track.positions {
                let spot = spot(&track.tokens[..=position]);
                for (token, logit) in ranked((0..UNLIKELY).map(|token| logit(spot, token)).collect()) {
                    tokens.push(token as f32);
                    logits.push(logit + NOISE * change(spot, token as usize));
                }
            }
        }
        let tensors = [(TOKENS, tokens), (LOGITS, logits)]
            .map(|(name, values)| (name.into(), Matrix::new(UNLIKELY, values)));
        Reply { forms: forms(), tensors: tensors.into(), ..Reply::default() }
    }

    fn run(&self, job: &Job) -> Recording {
        let sequences = job.requests.iter().map(|request| self.answer(request)).collect();
        Recording { sequences, ..Recording::new(job, protocol::Engine::default()) }
    }

    fn answer(&self, request: &Request) -> Sequence {
        let tokens = [request.prompt_ids.clone(), request.forced_ids.clone().unwrap_or_default()].concat();
        let engine = format!("engine {}", self.seed);
        let mut rows = Vec::new();
        for row in 0..request.prompt_positions.len() + request.max_new {
            let spot = spot(&tokens[..=request.position_of_row(row)]);
            let error = |token| self.noise * self.rounding(&engine, spot, token) + (self.fault)(spot, token);
            rows.push(Vec::from_iter((0..VOCAB).map(|token| logit(spot, token) + NOISE * error(token))));
        }
        let mut sequence =
            Sequence { id: request.id.clone(), token_ids: vec![0; request.max_new], ..Sequence::default() };
        match self.abilities.logits {
            Logits::Full => {
                sequence.tensors = Tensors::from([(LOGITS.into(), Matrix::new(VOCAB, rows.concat()))])
            }
            _ => sequence.top_logprobs = rows.into_iter().map(|row| ranked(row)[..20].to_vec()).collect(),
        }
        sequence
    }
}

/// Each token with its logit, the largest first.
fn ranked(row: Vec<f32>) -> Vec<(u32, f32)> {
    let mut ranked: Vec<_> = (0..).zip(row).collect();
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    ranked
}
