//! The oracle's answers, from the cache or from transformers.

use plumbline::gates::{CAREFUL_NOISE_RUNS, NOISE_RUNS, Reference};
use plumbline::oracle_file::Answers;
use plumbline::plan::{Case, Plan};
use plumbline::{Precision, Result, Subject};
use protocol::{Engine, Job, NOISE, ROUTING, Recording, Request, Sequence};

use crate::cache::Entry;
use crate::{Driver, PythonEnv};

/// transformers on one checkpoint.
#[derive(Clone, Copy)]
pub(crate) struct Oracle<'a> {
    pub driver: &'a Driver,
    pub subject: &'a Subject,
}

impl Oracle<'_> {
    /// Whether the cache has the greedy run of every case.
    pub fn has_cached(&self, plan: &Plan) -> Result<bool> {
        let entries =
            self.greedy_jobs(plan).iter().map(|job| self.entries(job)).collect::<Result<Vec<_>>>()?;
        Ok(entries.iter().flatten().all(|entry| entry.folder.exists()))
    }

    /// Each case's greedy tokens and logits in f32, and the noise along them at the plan's precision.
    /// Answers that are `stored` cannot be measured again when they are used.
    pub fn answers(&self, plan: &Plan, stored: bool) -> Result<Answers> {
        let (engine, greedy) = self.run(&self.greedy_jobs(plan), "running the oracle")?;
        let references = greedy.into_iter().map(|sequence| {
            let logits = sequence.logits().cloned();
            (sequence.id, Reference { token_ids: sequence.token_ids, logits, ..Reference::default() })
        });
        let mut answers = Answers { engine, references: references.collect() };
        let runs = if stored && plan.precision != Precision::F32 { CAREFUL_NOISE_RUNS } else { NOISE_RUNS };
        self.measure_noise(plan, &plan.cases, runs, &mut answers)?;
        Ok(answers)
    }

    /// Sets the noise of these cases, from this many perturbed runs.
    pub fn measure_noise(
        &self,
        plan: &Plan,
        cases: &[Case],
        runs: usize,
        answers: &mut Answers,
    ) -> Result<()> {
        let along = cases.iter().map(|case| {
            (
                case,
                Request { noise_runs: Some(runs), ..case.forced(&answers.references[&case.name].token_ids) },
            )
        });
        let jobs = plan.jobs(self.subject.checkpoint.folder(), along);
        for Sequence { id, mut tensors, .. } in self.run(&jobs, "measuring the oracle's noise")?.1 {
            let reference = answers.references.get_mut(&id).expect("only cases were asked about");
            (reference.noise, reference.routing) = (tensors.remove(NOISE), tensors.remove(ROUTING));
        }
        Ok(())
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

    fn greedy_jobs(&self, plan: &Plan) -> Vec<Job> {
        let jobs =
            plan.jobs(self.subject.checkpoint.folder(), plan.cases.iter().map(|case| (case, case.request())));
        jobs.into_iter().map(|job| Job { precision: Precision::F32.to_string(), ..job }).collect()
    }

    /// One entry for each request, so that a new prompt does not run the others again.
    fn entries(&self, job: &Job) -> Result<Vec<Entry>> {
        let maker = (self.driver.tools.python_identity(PythonEnv::Oracle)?, &self.subject.info.hash);
        let entry = |request: &Request| {
            let unnamed = Request { id: String::new(), ..request.clone() };
            self.driver.cache.entry("recordings", &(&maker, &job.config_patch, &job.precision, unnamed))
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
        for (request, entry) in missing {
            let answer = recording.sequence(&request.id).expect("the recording was checked against the job");
            let filled = driver.cache.scratch()?;
            fs_err::rename(answer.tensor_file(out.path()), answer.tensor_file(filled.path()))?;
            let sequence = Sequence { tensors: Default::default(), ..answer.clone() };
            Recording { sequences: vec![sequence], ..recording.clone() }.write(filled.path())?;
            entry.publish(filled)?;
        }
        Ok(())
    }
}
