//! Runs the probe's two engines. Each step stands alone, so that a caller can hold a lock around some.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use plumbline::probe::{Decoy, Pass, PassGraph, Probe};
use plumbline::report::{Gate, GateName};
use plumbline::{Error, ErrorKind, Graph, Report, Result, count};
use protocol::{Job, Recording, Tensors, read_tensors, write_tensors};

use crate::bundle::{Order, Packed, REFERENCE, Slot};
use crate::python::Task;
use crate::runner::Traced;
use crate::{Candidate, Driver, Outside, PythonEnv, Target, Tool, capacity, device_memory};

impl Driver {
    /// Takes every step of a probe, with the MLX of `env` as its reference, and adds its outcome to `report`.
    pub fn probe(&self, probe: &Probe, target: &Target, env: PythonEnv, report: &mut Report) -> Result<()> {
        self.install_for_probe(probe, target, env)?;
        let folder = self.cache.scratch()?;
        let reference = self.probe_reference(probe, target, env, folder.path())?;
        self.compile_passes(&probe.graphs_for(&reference.engine)?, target)?;
        let candidate = self.probe_candidate(probe, target, folder.path(), &mut report.errors);
        let _step = self.progress.start("judging");
        probe.judge(&reference, &candidate, report)
    }

    /// The same with another's engine as the candidate. It must record every stage that `probe` asks for.
    pub fn probe_outside(
        &self,
        probe: &Probe,
        engine: &Outside,
        target: &Target,
        env: PythonEnv,
        report: &mut Report,
    ) -> Result<()> {
        if !engine.abilities().stages {
            report.candidate = Some(engine.declared().clone());
            report.gates.push(Gate::skip(GateName::Stages, "the engine records no stages"));
            return Ok(());
        }
        let mut candidate = BTreeMap::new();
        let folder = self.cache.scratch()?;
        capacity::check_probe(probe, folder.path())?;
        let reference = self.probe_reference(probe, target, env, folder.path())?;
        let values = read_tensors(&reference.sequences[0].tensor_file(folder.path()))?;
        for pass in Pass::HONEST.into_iter().filter(|&pass| probe.needs(pass)) {
            let file = folder.path().join("fed.safetensors");
            let (job, fed) = probe.outside_job(pass, &values, &file);
            write_tensors(&file, &fed)?;
            match engine.run(&job, &format!("running {}", pass.label())) {
                Ok(recording) => {
                    // Only a stage that is both replaced and recorded can be an echo.
                    if recording.sequences[0].tensors.keys().any(|name| fed.contains_key(name)) {
                        report.errors.extend(check_for_echoes(engine, &job, &fed, &file).err());
                    }
                    candidate.insert(pass, recording);
                }
                Err(error) => report.errors.push(error),
            }
        }
        let _step = self.progress.start("judging");
        probe.judge_outside(&reference, &candidate, report)
    }

    /// Installs the tools and compiles the graph of every pass. Returns the modules.
    pub fn prepare_probe(&self, probe: &Probe, target: &Target, env: PythonEnv) -> Result<Vec<PathBuf>> {
        self.install_for_probe(probe, target, env)?;
        self.compile_passes(&probe.graphs, target)
    }

    /// Nothing is installed for a probe that is too large for this machine or for the device.
    fn install_for_probe(&self, probe: &Probe, target: &Target, env: PythonEnv) -> Result<()> {
        capacity::check_probe(probe, self.cache.scratch()?.path())?;
        if let Some(guard) = &target.guard {
            probe
                .graphs
                .iter()
                .try_for_each(|graph| guard.admit(device_memory::of_arguments(&[traced(graph)])))?;
        }
        self.tools.prepare(&[target.tools(), vec![Tool::Python(env)]].concat())
    }

    fn compile_passes(&self, graphs: &[PassGraph], target: &Target) -> Result<Vec<PathBuf>> {
        self.compile_graphs(&graphs.iter().map(traced).collect::<Vec<_>>(), target)
    }

    /// Does the slow half of a probe into a bundle, with MLX on the CPU. `seed` is that of its tokens.
    #[doc(hidden)]
    pub fn bundle_probe(
        &self,
        probe: &Probe,
        seed: u64,
        target: &Target,
        slot: Slot,
        report: &Report,
    ) -> Result<Packed> {
        slot.check_keeps(&probe.info.path)?;
        let modules = self.prepare_probe(probe, target, PythonEnv::Mlx)?;
        fs_err::create_dir(slot.path(REFERENCE))?;
        self.probe_reference(probe, target, PythonEnv::Mlx, &slot.path(REFERENCE))?;
        slot.close(Order::Probe { seed, layers: probe.layers().cloned() }, modules, report)
    }

    /// Has the MLX of `env` record the reference into the folder `out`. A CUDA build runs on `target`'s device.
    pub fn probe_reference(
        &self,
        probe: &Probe,
        target: &Target,
        env: PythonEnv,
        out: &Path,
    ) -> Result<Recording> {
        let (task, label) = ("mlx_probe", "running mlx-lm");
        self.exchange("MLX", probe.reference_job(), probe.vocab, out, |job| match env {
            PythonEnv::Mlx => self.python(env, task, label, job, out),
            _ => self.python_on(target, env, Task::new(task, label, job, out)),
        })
    }

    /// Runs each pass on the recording in the folder `reference`. One that fails is added to
    /// `errors`, and the others still run, unless it was the wait for the GPU that failed.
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
            Ok((graph.pass, self.run_graphs(job.into(), &[traced(graph)], target, probe.vocab, &label)?))
        };
        let mut recordings = BTreeMap::new();
        let graphs = graphs_for_recording(probe, reference).map_err(|error| errors.push(error));
        for graph in &graphs.unwrap_or_default() {
            if errors.iter().all(|error| error.kind != ErrorKind::Busy) {
                recordings.extend(run(graph).map_err(|error| errors.push(error)).ok());
            }
        }
        recordings
    }
}

fn graphs_for_recording(probe: &Probe, folder: &Path) -> Result<Vec<PassGraph>> {
    probe.graphs_for(&Recording::read(folder)?.engine)
}

/// Runs a job again with a decoy in `file`, in place of the values `fed`.
fn check_for_echoes(engine: &Outside, job: &Job, fed: &Tensors, file: &Path) -> Result<()> {
    let decoy = Decoy::shaped_like(fed);
    write_tensors(file, &decoy.0)?;
    let recording = engine.run(job, "checking that the engine records its own values")?;
    let echoed = decoy.echoed_in(&recording);
    let Some(first) = echoed.first() else { return Ok(()) };
    Err(Error::unavailable(
        format!(
            "the engine records the reference's value instead of its own at {}, such as `{first}`",
            count(echoed.len(), "stage")
        ),
        "record each stage before replacing it with the value from `replace_from`",
    ))
}

fn traced(graph: &PassGraph) -> Traced {
    Traced { graph: Graph::Prefill, sizes: graph.sizes, emitted: graph.emitted.clone() }
}
