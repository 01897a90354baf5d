//! Runs the probe's two engines. Each step stands alone, so that a caller can hold a lock around some.

use std::collections::BTreeMap;
use std::path::Path;

use plumbline::probe::{Pass, PassGraph, Probe};
use plumbline::{Error, Graph, Report, Result};
use protocol::Recording;

use crate::runner::Traced;
use crate::{Driver, PythonEnv, Target, Tool};

impl Driver {
    /// Takes every step of a probe, and adds its outcome to `report`.
    pub fn probe(&self, probe: &Probe, target: &Target, report: &mut Report) -> Result<()> {
        self.tools.prepare(&[Tool::Compiler, Tool::Runner, Tool::Python(PythonEnv::Mlx)])?;
        self.compile_probe(probe, target)?;
        let folder = self.cache.scratch()?;
        let reference = self.probe_reference(probe, PythonEnv::Mlx, folder.path())?;
        let candidate = self.probe_candidate(probe, target, folder.path(), &mut report.errors);
        let _step = self.progress.start("judging");
        probe.judge(&reference, &candidate, report)
    }

    /// Compiles the graph of every pass.
    pub fn compile_probe(&self, probe: &Probe, target: &Target) -> Result<()> {
        self.compile_graphs(&probe.graphs.iter().map(traced).collect::<Vec<_>>(), target).map(drop)
    }

    /// Has the MLX of `env` record the reference into the folder `out`.
    pub fn probe_reference(&self, probe: &Probe, env: PythonEnv, out: &Path) -> Result<Recording> {
        self.exchange("MLX", probe.reference_job(), probe.vocab, out, |job| {
            self.python(env, "mlx_probe", "running mlx-lm", job, out)
        })
    }

    /// Runs each pass on the recording in the folder `reference`. One that fails is added to
    /// `errors`, and the others still run.
    pub fn probe_candidate(
        &self,
        probe: &Probe,
        target: &Target,
        reference: &Path,
        errors: &mut Vec<Error>,
    ) -> BTreeMap<Pass, Recording> {
        let run = |graph: &PassGraph| {
            let job = probe.candidate_job(graph.pass, &std::path::absolute(reference)?);
            let label = format!("running {}", graph.pass.label());
            Ok((graph.pass, self.run_graphs(&job, &[traced(graph)], target, probe.vocab, &label)?))
        };
        probe.graphs.iter().filter_map(|graph| run(graph).map_err(|error| errors.push(error)).ok()).collect()
    }
}

fn traced(graph: &PassGraph) -> Traced {
    Traced { graph: Graph::Prefill, sizes: graph.sizes, emitted: graph.emitted.clone() }
}
