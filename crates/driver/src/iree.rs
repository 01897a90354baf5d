//! The built-in candidate: our own graphs, compiled and run by IREE.

use std::path::PathBuf;
use std::sync::Arc;

use models::{Hook, Options, Signature, Sizes};
use plumbline::locate::taps::{self, Tap, Watch};
use plumbline::{Error, Graph, Port, Result, Shapes, Subject};
use protocol::{FullJob, FullRecording, Job, MoreAbilities, Recording};
use serde_json::{Map, Value};

use crate::candidate::StageSource;
use crate::runner::Traced;
use crate::{Candidate, Driver, Target, Tool, device_memory};

/// One checkpoint's port, on one target.
#[derive(Clone)]
pub struct Iree<'a> {
    driver: &'a Driver,
    subject: &'a Subject,
    target: Target,
    planted: Planted,
}

/// What a control changes in the candidate. The default changes nothing.
#[derive(Clone, Default)]
pub(crate) struct Planted {
    pub config_patch: Map<String, Value>,
    pub hook: Option<Arc<dyn Hook>>,
    pub edit_signature: Option<fn(&mut Signature, Sizes)>,
    /// A folder with other values for the same tensors.
    pub checkpoint: Option<PathBuf>,
}

impl<'a> Iree<'a> {
    /// The port of `subject`.
    pub fn new(driver: &'a Driver, subject: &'a Subject, target: Target) -> Self {
        Self { driver, subject, target, planted: Planted::default() }
    }

    pub(crate) fn with(&self, planted: Planted) -> Self {
        Self { planted, ..self.clone() }
    }

    fn port(&self, job: &Job) -> Result<Port> {
        self.subject.port()?.patched(&job.config_patch)?.patched(&self.planted.config_patch)
    }

    fn options(&self, job: &Job, graph: Graph, watch: Option<Watch>) -> Result<Options> {
        let shapes = Shapes::holding(job.context, job.stream.as_ref().map_or(1, |stream| stream.slots));
        let precision = job
            .precision
            .parse()
            .map_err(|why| Error::input(format!("the job's precision: {why}"), "correct it"))?;
        let hooks = self.planted.hook.clone().into_iter().chain(watch.map(|watch| Arc::new(watch) as _));
        Ok(Options { hooks: hooks.collect(), ..shapes.options(graph, precision) })
    }

    /// The graphs that a job calls.
    fn emit(&self, job: &Job) -> Result<Vec<Traced>> {
        let port = self.port(job)?;
        let needed = |graph: &Graph| match graph {
            Graph::Prefill => true,
            Graph::Decode => job.requests.iter().any(|request| request.max_new > 1),
            Graph::DecodeBatch => job.stream.is_some(),
        };
        let emit = |graph| {
            let options = self.options(job, graph, watch(job))?;
            let mut emitted = port.emit_with(&options, self.target.quantized_products())?;
            self.planted.edit_signature.inspect(|edit| edit(&mut emitted.signature, options.sizes));
            Ok(Traced { graph, sizes: options.sizes, emitted })
        };
        Graph::ALL.into_iter().filter(needed).map(emit).collect()
    }
}

/// What the runner can do besides [`Abilities::ALL`](protocol::Abilities::ALL).
pub(crate) fn more_abilities() -> MoreAbilities {
    let mut more = MoreAbilities::default();
    more.prefix_cache = true;
    more
}

fn watch(job: &Job) -> Option<Watch> {
    job.requests.iter().find_map(|request| request.stages.as_ref()).map(Watch::new)
}

impl Candidate for Iree<'_> {
    fn tools(&self, jobs: &[Job]) -> Result<Vec<Tool>> {
        if let Some(guard) = &self.target.guard {
            for job in jobs {
                let graphs = self.emit(job)?;
                guard.admit(device_memory::of_arguments(&graphs))?;
                device_memory::admit_buffers(&**guard, &graphs, &[])?;
            }
        }
        Ok(self.target.tools())
    }

    fn prepare(&self, jobs: &[Job]) -> Result<Vec<PathBuf>> {
        let graphs = jobs.iter().map(|job| self.emit(job)).collect::<Result<Vec<_>>>()?;
        self.driver.compile_graphs(&graphs.concat(), &self.target)
    }

    fn more_abilities(&self) -> MoreAbilities {
        more_abilities()
    }

    fn run(&self, job: &Job, label: &str) -> Result<Recording> {
        Ok(self.run_in_full(&job.clone().into(), label)?.recording)
    }

    fn run_in_full(&self, full: &FullJob, label: &str) -> Result<FullRecording> {
        let mut full = full.clone();
        if let Some(checkpoint) = &self.planted.checkpoint {
            full.job.checkpoint = checkpoint.clone();
        }
        let graphs = self.emit(&full.job)?;
        let recording =
            self.driver.run_graphs(full, &graphs, &self.target, self.subject.traits.vocab, label)?;
        Ok(recording.into())
    }

    fn taps(&self, job: &Job) -> Result<Vec<Tap>> {
        taps::list(&self.port(job)?, &self.options(job, Graph::Prefill, None)?)
    }

    fn stage_source(&self, job: &Job, tap: &str) -> Result<Option<StageSource>> {
        let graph = if job.requests.iter().any(|request| request.max_new > 1) {
            Graph::Decode
        } else {
            Graph::Prefill
        };
        let options = self.options(job, graph, watch(job).map(|watch| watch.only(tap)))?;
        let options = Options { taps_only: true, ..options };
        let emitted = self.port(job)?.emit_with(&options, self.target.quantized_products())?;
        let inputs = emitted.signature.arguments.into_iter().filter_map(|argument| match argument.source {
            models::Source::Tap(name) => Some(name),
            _ => None,
        });
        Ok(Some(StageSource { inputs: inputs.collect(), text: emitted.text }))
    }
}
