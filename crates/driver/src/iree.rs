//! The built-in candidate: our own graphs, compiled and run by IREE.

use std::process::Command;

use models::{Emitted, Sizes};
use plumbline::{Error, Graph, Result, Shapes, Subject};
use protocol::{Job, Program, Recording, Tensors, write_tensors};

use crate::child::Process;
use crate::{Candidate, Driver, Target, Tool, program};

/// One checkpoint's port, on one target.
#[derive(Clone)]
pub struct Iree<'a> {
    driver: &'a Driver,
    subject: &'a Subject,
    target: Target,
}

impl<'a> Iree<'a> {
    /// The port of `subject`.
    pub fn new(driver: &'a Driver, subject: &'a Subject, target: Target) -> Self {
        Self { driver, subject, target }
    }

    /// The graphs that a job calls.
    fn emit(&self, job: &Job) -> Result<Vec<(Graph, Sizes, Emitted)>> {
        let port = self.subject.port.patched(&job.config_patch)?;
        let shapes = Shapes::holding(job.context, job.stream.as_ref().map_or(1, |stream| stream.slots));
        let precision = job
            .precision
            .parse()
            .map_err(|why| Error::input(format!("the job's precision: {why}"), "correct it"))?;
        let needed = |graph: &Graph| match graph {
            Graph::Prefill => true,
            Graph::Decode => job.requests.iter().any(|request| request.max_new > 1),
            Graph::DecodeBatch => job.stream.is_some(),
        };
        let emit = |graph| {
            let options = shapes.options(graph, precision);
            Ok((graph, options.sizes, port.emit(&options)?))
        };
        Graph::ALL.into_iter().filter(needed).map(emit).collect()
    }

    fn compile(&self, graphs: &[(Graph, Sizes, Emitted)]) -> Result<Vec<std::path::PathBuf>> {
        self.driver.compile(
            &graphs.iter().map(|(.., emitted)| emitted.text.as_str()).collect::<Vec<_>>(),
            &self.target,
        )
    }
}

impl Candidate for Iree<'_> {
    fn tools(&self) -> Vec<Tool> {
        vec![Tool::Compiler, Tool::Runner]
    }

    fn prepare(&self, jobs: &[Job]) -> Result<()> {
        let graphs = jobs.iter().map(|job| self.emit(job)).collect::<Result<Vec<_>>>()?;
        self.compile(&graphs.concat()).map(drop)
    }

    fn run(&self, job: &Job, label: &str) -> Result<Recording> {
        let driver = self.driver;
        let graphs = self.emit(job)?;
        let files = self.compile(&graphs)?;
        let mut inputs = Tensors::new();
        let mut module = |wanted: Graph| {
            let ((_, sizes, emitted), file) =
                graphs.iter().zip(&files).find(|((graph, ..), _)| *graph == wanted)?;
            Some(program::module(file.clone(), *sizes, &emitted.signature, &mut inputs))
        };
        let program = Program {
            inputs: "inputs.safetensors".into(),
            prefill: module(Graph::Prefill).expect("every job has a prefill"),
            decode: module(Graph::Decode),
            decode_batch: module(Graph::DecodeBatch),
        };

        let (runner, out, inputs_file) =
            (driver.tools.runner()?, driver.cache.scratch()?, program.inputs.clone());
        let job = Job { device: self.target.device.clone(), program: Some(program), ..job.clone() };
        let mut recording = driver.exchange("the IREE runner", job, self.subject.traits.vocab, out.path(), |folder| {
            write_tensors(&folder.join(inputs_file), &inputs)?;
            let step = driver.progress.start(label);
            let hint = "if it could not create its workers, try --device local-sync; if it was killed, free some memory";
            Process::start("the IREE runner", Command::new(runner).arg(folder).arg(out.path()))?.finish(&*step, hint)
        })?;
        recording.engine.versions.insert("iree-compile".into(), driver.tools.compiler()?.version);
        Ok(recording)
    }
}
