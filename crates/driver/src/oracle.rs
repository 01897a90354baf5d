//! The oracle's answers, from the cache or from transformers.

use std::collections::BTreeMap;

use plumbline::judge::{self, Answer, Experts, Question, Transcript};
use plumbline::locate::taps::Tap;
use plumbline::plan::Plan;
use plumbline::{Numerics, Result, Subject};
use protocol::{Engine, Job, Recording, Request, Sequence, Stages};
use serde_json::{Map, Value};

use crate::cache::Entry;
use crate::candidate::unusable;
use crate::{Driver, PythonEnv};

/// transformers on one checkpoint.
#[derive(Clone, Copy)]
pub(crate) struct Oracle<'a> {
    pub driver: &'a Driver,
    pub subject: &'a Subject,
}

/// A job for the oracle, and what goes in files beside it.
struct Order {
    job: Job,
    /// The rounding to emulate.
    numerics: Numerics,
    /// The experts that some of its requests are to choose, by their ids.
    experts: BTreeMap<String, Experts>,
}

impl Order {
    fn new(mut job: Job, numerics: Numerics, experts: BTreeMap<String, Experts>) -> Self {
        job.precision = numerics.precision().to_string();
        job.narrow_activations = numerics.narrows_activations();
        Self { job, numerics, experts }
    }
}

impl Oracle<'_> {
    /// Whether the cache has its own continuation of every prompt.
    pub fn has_cached(&self, plan: &Plan) -> Result<bool> {
        for (order, _) in self.orders(judge::greedy_questions(plan), plan.numerics()) {
            if !self.entries(&order)?.iter().all(|entry| entry.folder.exists()) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Does what can be done before the candidate has run: every continuation, if the candidate's tokens
    /// are no help as drafts.
    pub fn get_ready(&self, plan: &Plan) -> Result<()> {
        if !self.subject.traits.scores_in_one_pass() {
            return self.answer(judge::greedy_questions(plan), plan.numerics(), &mut Transcript::default());
        }
        // The answer is known. Finding it imports the model's code, which takes seconds.
        let folder = self.driver.oracle_folder(&self.subject.checkpoint)?;
        let out = self.driver.cache.scratch()?;
        self.driver.python(PythonEnv::Oracle, "outline", "starting the oracle", &folder.config(), out.path())
    }

    /// Adds the answer to each question to `transcript`. Noise is that of an engine with these numerics.
    pub fn answer(
        &self,
        questions: Vec<Question>,
        numerics: Numerics,
        transcript: &mut Transcript,
    ) -> Result<()> {
        for (order, questions) in self.orders(questions, numerics) {
            let (engine, sequences) = self.fetch(&order, label(&questions[0]))?;
            for (question, sequence) in questions.into_iter().zip(sequences) {
                let answer = Answer { token_ids: sequence.token_ids, tensors: sequence.tensors };
                answer
                    .check(&question, self.subject.traits.vocab)
                    .map_err(|why| unusable("the oracle", &why))?;
                transcript.record(question, answer);
            }
            // The first answers are logits, which are always in f32.
            transcript.engine.get_or_insert(engine);
        }
        Ok(())
    }

    /// The answer to a job of one request, in f32 whatever the job's own precision.
    pub fn run(&self, job: Job, label: &str) -> Result<Sequence> {
        self.emulate(job, Numerics::default(), label)
    }

    /// The same, rounded as `numerics` says.
    pub fn emulate(&self, job: Job, numerics: Numerics, label: &str) -> Result<Sequence> {
        let (_, mut sequences) = self.fetch(&Order::new(job, numerics, BTreeMap::new()), label)?;
        Ok(sequences.remove(0))
    }

    /// The input and output of every module, under `job`'s config, in the order computed.
    pub fn taps(&self, job: &Job) -> Result<Vec<Tap>> {
        let stages = Some(Stages { names: vec!["*".into()], replace_from: None });
        let request =
            Request { id: "taps".into(), prompt_ids: vec![0], max_new: 1, stages, ..Request::default() };
        let job = Job {
            config_patch: job.config_patch.clone(),
            ..Job::new(self.subject.checkpoint.path(), vec![request])
        };
        let Sequence { stage_order, tensors, .. } = self.run(job, "listing the oracle's stages")?;
        let tap = |name: String| Some(Tap { shape: vec![1, 1, tensors.get(&name)?.width()], name });
        Ok(stage_order.into_iter().filter_map(tap).collect())
    }

    /// A patch was made for the candidate's config, which may nest its text model where this one does not.
    pub fn own_patch(&self, patch: &Map<String, Value>) -> Map<String, Value> {
        let keys = patch.get("text_config").and_then(Value::as_object).unwrap_or(patch);
        self.subject.traits.patch(keys.clone())
    }

    /// Groups questions into one order for each config and precision. Each comes with its own questions.
    fn orders(&self, questions: Vec<Question>, numerics: Numerics) -> Vec<(Order, Vec<Question>)> {
        let mut groups: Vec<Vec<Question>> = Vec::new();
        for question in questions {
            let is_alike = |group: &&mut Vec<Question>| {
                group[0].config_patch == question.config_patch
                    && is_of_noise(&group[0]) == is_of_noise(&question)
            };
            match groups.iter_mut().find(is_alike) {
                Some(group) => group.push(question),
                None => groups.push(vec![question]),
            }
        }
        groups.into_iter().map(|group| (self.order(&group, numerics), group)).collect()
    }

    fn order(&self, questions: &[Question], numerics: Numerics) -> Order {
        let (mut requests, mut experts) = (Vec::new(), BTreeMap::new());
        for (index, question) in questions.iter().enumerate() {
            let mut request =
                Request { id: format!("{}.{index}", question.request.id), ..question.request.clone() };
            if !self.subject.traits.scores_in_one_pass() {
                request.draft_ids = None;
            }
            experts.extend(question.experts.clone().map(|chosen| (request.id.clone(), chosen)));
            requests.push(request);
        }
        // The logits themselves are always those of f32.
        let numerics = if is_of_noise(&questions[0]) { numerics } else { Numerics::default() };
        let job = Job {
            config_patch: questions[0].config_patch.clone(),
            ..Job::new(self.subject.checkpoint.path(), requests)
        };
        Order::new(job, numerics, experts)
    }

    /// Answers every request of an order, running only those that the cache lacks.
    fn fetch(&self, order: &Order, label: &str) -> Result<(Engine, Vec<Sequence>)> {
        let entries = self.driver.settled_entries(PythonEnv::Oracle, || self.entries(order))?;
        let missing: Vec<_> =
            order.job.requests.iter().zip(&entries).filter(|(_, entry)| !entry.is_whole()).collect();
        if !missing.is_empty() {
            self.fill(order, &missing, label)?;
        }
        let (mut engine, mut sequences) = (Engine::default(), Vec::new());
        for entry in &entries {
            let recording = Recording::read(&entry.folder)?;
            sequences.extend(recording.sequences);
            engine = recording.engine;
        }
        Ok((engine, sequences))
    }

    /// One entry for each request, so that a new prompt does not run the others again.
    fn entries(&self, Order { job, numerics, experts }: &Order) -> Result<Vec<Entry>> {
        let maker = (self.driver.tools.python_identity(PythonEnv::Oracle)?, &self.subject.info.hash);
        let entry = |request: &Request| {
            // A draft changes how the answer is found, and not what it is.
            let unnamed = Request { id: String::new(), draft_ids: None, ..request.clone() };
            let how = (&job.config_patch, numerics, experts.get(&request.id));
            self.driver.cache.entry("recordings", &(&maker, how, unnamed))
        };
        Ok(job.requests.iter().map(entry).collect())
    }

    fn fill(
        &self,
        Order { job, numerics, experts }: &Order,
        missing: &[(&Request, &Entry)],
        label: &str,
    ) -> Result<()> {
        let driver = self.driver;
        let requests = missing.iter().map(|&(request, _)| request.clone()).collect();
        let model = driver.oracle_folder(&self.subject.checkpoint)?;
        let job = Job {
            checkpoint: model.path().to_owned(),
            requests,
            config_patch: self.own_patch(&job.config_patch),
            ..job.clone()
        };
        crate::capacity::check_oracle_job(self.subject, &job, *numerics)?;
        let out = driver.cache.scratch()?;
        let recording =
            driver.exchange("the oracle", job, self.subject.traits.vocab, out.path(), |folder| {
                fs_err::write(folder.join("experts.json"), serde_json::json!(experts).to_string())?;
                fs_err::write(folder.join("numerics.json"), serde_json::json!(numerics).to_string())?;
                driver.python(PythonEnv::Oracle, "oracle", label, folder, out.path())
            })?;
        // Answers from weights that changed meanwhile must not be kept under their old hash.
        self.subject.checkpoint.check_unchanged()?;
        let answers = recording.by_id();
        for (request, entry) in missing {
            let answer = answers[&*request.id];
            let filled = driver.cache.scratch()?;
            fs_err::rename(answer.tensor_file(out.path()), answer.tensor_file(filled.path()))?;
            let sequence = Sequence { tensors: Default::default(), ..answer.clone() };
            let (job, engine) = (recording.job.clone(), recording.engine.clone());
            Recording { job, engine, sequences: vec![sequence], schedule: Vec::new(), ..recording }
                .write(filled.path())?;
            entry.publish(filled)?;
        }
        Ok(())
    }
}

fn is_of_noise(question: &Question) -> bool {
    question.request.noise_runs.is_some()
}

/// What the user is told that the oracle is doing.
fn label(question: &Question) -> &'static str {
    if is_of_noise(question) {
        "measuring the oracle's noise"
    } else if question.experts.is_some() {
        "running the oracle with other experts"
    } else if question.request.forced_ids.is_some() {
        "running the oracle along the tokens that the candidate was fed"
    } else {
        "running the oracle"
    }
}
