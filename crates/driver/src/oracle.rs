//! The oracle's answers, from the cache or from transformers.

use std::collections::BTreeMap;

use plumbline::gates::Reference;
use plumbline::locate::taps::Tap;
use plumbline::oracle_file::Answers;
use plumbline::plan::{Case, Plan};
use plumbline::{Precision, Result, Subject};
use protocol::{Engine, Job, NOISE, ROUTING, Recording, Request, Sequence, Stages};

use crate::cache::Entry;
use crate::{Driver, PythonEnv};

/// A sequence of picks for each case, by its name.
pub(crate) type Tokens = BTreeMap<String, Vec<u32>>;

/// transformers on one checkpoint.
#[derive(Clone, Copy)]
pub(crate) struct Oracle<'a> {
    pub driver: &'a Driver,
    pub subject: &'a Subject,
}

impl Oracle<'_> {
    /// Whether the cache has the greedy run of every case.
    pub fn has_cached(&self, plan: &Plan) -> Result<bool> {
        let jobs = self.f32_jobs(plan, plan.cases.iter().map(|case| (case, case.request())));
        let entries = jobs.iter().map(|job| self.entries(job)).collect::<Result<Vec<_>>>()?;
        Ok(entries.iter().flatten().all(|entry| entry.folder.exists()))
    }

    /// Does what can be done before the candidate has run: all of it, if the candidate's tokens are no help.
    pub fn get_ready(&self, plan: &Plan) -> Result<()> {
        if self.has_cached(plan)? {
            return Ok(());
        }
        if !self.subject.traits.scores_in_one_pass() {
            return self.greedy(plan, &Tokens::new()).map(drop);
        }
        // The answer is known. Finding it imports the model's code, which takes seconds.
        let (config, out) = (&self.subject.checkpoint.config().path, self.driver.cache.scratch()?);
        self.driver.python(PythonEnv::Oracle, "outline", "starting the oracle", config, out.path())
    }

    /// Each case's greedy tokens and logits in f32. Where `drafts` guesses those tokens, one pass
    /// confirms them, and nothing is generated.
    pub fn greedy(&self, plan: &Plan, drafts: &Tokens) -> Result<Answers> {
        let requests = plan.cases.iter().map(|case| (case, self.drafted(case.request(), drafts)));
        let (engine, references) = self.references(plan, requests, "running the oracle")?;
        Ok(Answers { engine, references })
    }

    /// The picks and logits of these cases when they are fed `tokens`.
    pub fn score(&self, plan: &Plan, cases: &[Case], tokens: &Tokens) -> Result<BTreeMap<String, Reference>> {
        let requests =
            cases.iter().map(|case| (case, self.drafted(case.forced(&tokens[&case.name]), tokens)));
        Ok(self.references(plan, requests, "scoring the candidate's tokens")?.1)
    }

    /// Gives these cases the noise of at least this many perturbed runs at the plan's precision, along
    /// the tokens that they were `fed`, or else their own. Returns whether any lacked that.
    pub fn measure_noise(
        &self,
        plan: &Plan,
        cases: &[Case],
        fed: &Tokens,
        runs: usize,
        references: &mut BTreeMap<String, Reference>,
    ) -> Result<bool> {
        let lacking = cases.iter().filter(|case| references[&case.name].noise_runs < runs);
        let along = lacking.map(|case| {
            let tokens = fed.get(&case.name).unwrap_or(&references[&case.name].token_ids);
            (case, Request { noise_runs: Some(runs), ..case.forced(tokens) })
        });
        let jobs = plan.jobs(self.subject.checkpoint.folder(), along);
        for Sequence { id, mut tensors, .. } in self.run(&jobs, "measuring the oracle's noise")?.1 {
            let reference = references.get_mut(&id).expect("only cases were asked about");
            (reference.noise, reference.routing) = (tensors.remove(NOISE), tensors.remove(ROUTING));
            reference.noise_runs = runs;
        }
        Ok(!jobs.is_empty())
    }

    /// The input and output of every module, under `job`'s config, in the order computed.
    pub fn taps(&self, job: &Job) -> Result<Vec<Tap>> {
        let stages = Some(Stages { names: vec!["*".into()], replace_from: None });
        let request =
            Request { id: "taps".into(), prompt_ids: vec![0], max_new: 1, stages, ..Request::default() };
        let job = Job {
            config_patch: job.config_patch.clone(),
            ..Job::new(self.subject.checkpoint.folder(), vec![request])
        };
        let Sequence { stage_order, tensors, .. } =
            self.run(&[job], "listing the oracle's stages")?.1.remove(0);
        let tap = |name: String| Some(Tap { shape: vec![1, 1, tensors.get(&name)?.width()], name });
        Ok(stage_order.into_iter().filter_map(tap).collect())
    }

    fn drafted(&self, request: Request, drafts: &Tokens) -> Request {
        let draft_ids = drafts.get(&request.id).filter(|_| self.subject.traits.scores_in_one_pass()).cloned();
        Request { draft_ids, ..request }
    }

    fn references<'c>(
        &self,
        plan: &Plan,
        requests: impl Iterator<Item = (&'c Case, Request)>,
        label: &str,
    ) -> Result<(Engine, BTreeMap<String, Reference>)> {
        let (engine, sequences) = self.run(&self.f32_jobs(plan, requests), label)?;
        let references = sequences.into_iter().map(|sequence| {
            let logits = sequence.logits().cloned();
            (sequence.id, Reference { token_ids: sequence.token_ids, logits, ..Reference::default() })
        });
        Ok((engine, references.collect()))
    }

    /// Answers every request of these jobs, running only those that the cache lacks.
    pub fn run(&self, jobs: &[Job], label: &str) -> Result<(Engine, Vec<Sequence>)> {
        let (mut engine, mut sequences) = (Engine::default(), Vec::new());
        for job in jobs {
            let entries = self.entries(job)?;
            let missing: Vec<_> =
                job.requests.iter().zip(&entries).filter(|(_, entry)| !entry.is_whole()).collect();
            if !missing.is_empty() {
                self.fill(job, &missing, label)?;
            }
            for (request, entry) in job.requests.iter().zip(&entries) {
                let recording = Recording::read(&entry.folder)?;
                sequences.extend(
                    recording
                        .sequences
                        .into_iter()
                        .map(|sequence| Sequence { id: request.id.clone(), ..sequence }),
                );
                engine = recording.engine;
            }
        }
        Ok((engine, sequences))
    }

    fn f32_jobs<'c>(&self, plan: &Plan, requests: impl Iterator<Item = (&'c Case, Request)>) -> Vec<Job> {
        let jobs = plan.jobs(self.subject.checkpoint.folder(), requests);
        jobs.into_iter()
            .map(|job| Job { precision: Precision::F32.to_string(), narrow_activations: false, ..job })
            .collect()
    }

    /// One entry for each request, so that a new prompt does not run the others again.
    fn entries(&self, job: &Job) -> Result<Vec<Entry>> {
        let maker = (self.driver.tools.python_identity(PythonEnv::Oracle)?, &self.subject.info.hash);
        let entry = |request: &Request| {
            // A draft changes how the answer is found, and not what it is.
            let unnamed = Request { id: String::new(), draft_ids: None, ..request.clone() };
            self.driver.cache.entry(
                "recordings",
                &(&maker, &job.config_patch, &job.precision, job.narrow_activations, unnamed),
            )
        };
        Ok(job.requests.iter().map(entry).collect())
    }

    fn fill(&self, job: &Job, missing: &[(&Request, &Entry)], label: &str) -> Result<()> {
        let driver = self.driver;
        // The patch was made for the candidate's config, which may nest its text model where this one does not.
        let keys = job
            .config_patch
            .get("text_config")
            .and_then(|nested| nested.as_object())
            .unwrap_or(&job.config_patch);
        let requests = missing.iter().map(|&(request, _)| request.clone()).collect();
        let job = Job { requests, config_patch: self.subject.traits.patch(keys.clone()), ..job.clone() };
        let out = driver.cache.scratch()?;
        let recording =
            driver.exchange("the oracle", job, self.subject.traits.vocab, out.path(), |folder| {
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
