//! The built-in candidate: our own graphs, compiled and run by IREE.

use plumbline::{Error, Graph, Result, Shapes, Subject};
use protocol::{Job, Recording};

use crate::runner::Traced;
use crate::{Candidate, Driver, Target, Tool};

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
    fn emit(&self, job: &Job) -> Result<Vec<Traced>> {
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
            Ok(Traced { graph, sizes: options.sizes, emitted: port.emit(&options)? })
        };
        Graph::ALL.into_iter().filter(needed).map(emit).collect()
    }
}

impl Candidate for Iree<'_> {
    fn tools(&self) -> Vec<Tool> {
        vec![Tool::Compiler, Tool::Runner]
    }

    fn prepare(&self, jobs: &[Job]) -> Result<()> {
        let graphs = jobs.iter().map(|job| self.emit(job)).collect::<Result<Vec<_>>>()?;
        self.driver.compile_graphs(&graphs.concat(), &self.target).map(drop)
    }

    fn run(&self, job: &Job, label: &str) -> Result<Recording> {
        self.driver.run_graphs(job, &self.emit(job)?, &self.target, self.subject.traits.vocab, label)
    }
}
