//! Answers jobs, and keeps the model loaded from one to the next.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use protocol::{FullJob, FullRecording, PROGRESS, Recording, Sequence};

use crate::loaded::{Loaded, Start};
use crate::{Description, Engine, Setup, Text, failed, text, top};

/// Answers the jobs of one setup.
pub struct Worker<E> {
    setup: Setup,
    description: Description,
    text: Option<Box<dyn Text>>,
    /// Empty until a job has a request.
    loaded: Option<Loaded<E>>,
}

/// Answers the job in `folder`, and returns its id. `kept` holds what the last job left.
pub fn answer<E: Engine>(kept: &mut Option<Worker<E>>, folder: &Path, out: &Path) -> Result<String> {
    let full = FullJob::read(folder).context("cannot read the job")?;
    let setup = Setup::of(&full.job, folder);
    // Two models may not fit in memory, so the old one goes first.
    kept.take_if(|worker| worker.setup != setup);
    let worker = match kept {
        Some(worker) => worker,
        None => kept.insert(Worker::new(setup)?),
    };
    worker.answer(&full, out)?.write(out).context("cannot write the recording")?;
    Ok(full.job.id)
}

impl<E: Engine> Worker<E> {
    fn new(setup: Setup) -> Result<Self> {
        let mut description = Description::minimal();
        E::describe(&setup, &mut description).map_err(failed("describe"))?;
        let text = E::text(&setup).map_err(failed("text"))?;
        Ok(Self { setup, description, text, loaded: None })
    }

    fn answer(&mut self, full: &FullJob, out: &Path) -> Result<FullRecording> {
        self.refuse_undeclared_work(full)?;
        let mut answered =
            FullRecording::from(Recording::new(&full.job, self.description.maker(&self.setup)));
        answered.more_abilities = self.description.more_abilities(self.text.is_some());
        if let (Some(text), Some(questions)) = (&self.text, &full.text) {
            answered.text = text::answer(text.as_ref(), questions)?;
        }
        if full.job.all_requests().next().is_some() {
            self.generate(full, &mut answered.recording, out)?;
        }
        Ok(answered)
    }

    /// To ignore such work would be to answer another question than the one asked.
    fn refuse_undeclared_work(&self, full: &FullJob) -> Result<()> {
        let undeclared = [
            ("config_patch", !full.job.config_patch.is_empty()),
            ("stages", full.job.all_requests().any(|request| request.stages.is_some())),
            ("stream", full.job.stream.is_some() && !self.description.batching),
            ("reuse_prefixes", full.reuse_prefixes && !self.description.prefix_cache),
            ("text", full.text.is_some() && self.text.is_none()),
        ];
        for (key, is_asked) in undeclared {
            ensure!(!is_asked, "the job has `{key}`, which this engine cannot do; leave it out of the job");
        }
        Ok(())
    }

    fn generate(&mut self, full: &FullJob, recording: &mut Recording, out: &Path) -> Result<()> {
        let loaded = match &mut self.loaded {
            Some(loaded) => loaded,
            None => self.loaded.insert(Loaded::new(&self.setup, &self.description)?),
        };
        let total = full.job.all_requests().count();
        let mut finished = |mut sequence: Sequence| {
            if !self.description.prompt_logits {
                top::keep_largest_logits(&mut sequence);
            }
            sequence.spill(out).context("cannot write the recording")?;
            recording.sequences.push(sequence);
            println!("{PROGRESS}{}/{total}", recording.sequences.len());
            Ok(())
        };

        for (index, request) in full.job.requests.iter().enumerate() {
            // No job may reuse what another has left.
            let start = if full.reuse_prefixes && index > 0 { Start::Cached } else { Start::Cold };
            finished(loaded.run_alone(request, start).with_context(|| format!("request `{}`", request.id))?)?;
        }
        if let Some(stream) = &full.job.stream {
            let mut slots = loaded.slots(stream.slots);
            recording.schedule = scheduler::serve(&mut slots, stream, finished).context("the batch")?;
            slots.vacate_all()?;
        }
        Ok(())
    }
}
