//! Compiling a job's graphs, and having the IREE runner answer it.

use std::path::PathBuf;
use std::process::Command;

use models::{Emitted, Sizes};
use plumbline::{Graph, Result};
use protocol::{FullJob, Program, Recording, Tensors, write_tensors};

use crate::child::Process;
use crate::{Driver, Target, device_memory, program};

/// Has glibc keep the memory that is freed. A graph dequantizes into fresh buffers on every call, and
/// faulting their pages in again would take as long as the arithmetic.
const KEEP_FREED_MEMORY: [(&str, &str); 2] =
    [("MALLOC_MMAP_MAX_", "0"), ("MALLOC_TRIM_THRESHOLD_", "4000000000")];

/// One emitted graph, and its part in a job.
#[derive(Clone)]
pub(crate) struct Traced {
    pub graph: Graph,
    pub sizes: Sizes,
    pub emitted: Emitted,
}

impl Driver {
    /// The module file for each graph.
    pub(crate) fn compile_graphs(&self, graphs: &[Traced], target: &Target) -> Result<Vec<PathBuf>> {
        self.compile(&graphs.iter().map(|traced| traced.emitted.text.as_str()).collect::<Vec<_>>(), target)
    }

    /// Runs a job through `graphs`, of a model with `vocab` tokens. `label` names the work to the user.
    pub(crate) fn run_graphs(
        &self,
        mut full: FullJob,
        graphs: &[Traced],
        target: &Target,
        vocab: usize,
        label: &str,
    ) -> Result<Recording> {
        let files = self.compile_graphs(graphs, target)?;
        // Only a guard asks how much of the device is needed.
        let mut bytes = 0;
        if let Some(guard) = &target.guard {
            device_memory::admit_buffers(&**guard, graphs, &files)?;
            bytes = device_memory::at_peak(graphs, &files, vocab, full.reuse_prefixes);
        }
        let mut inputs = Tensors::new();
        let mut module = |wanted: Graph| {
            let (traced, file) = graphs.iter().zip(&files).find(|(traced, _)| traced.graph == wanted)?;
            Some(program::module(file.clone(), traced.sizes, &traced.emitted.signature, &mut inputs))
        };
        let program = Program {
            inputs: "inputs.safetensors".into(),
            prefill: module(Graph::Prefill).expect("every job has a prefill"),
            decode: module(Graph::Decode),
            decode_batch: module(Graph::DecodeBatch),
            weights_in_place: target.reads_weights_in_place(),
        };

        let (runner, out, inputs_file) =
            (self.tools.runner(target.backend)?, self.cache.scratch()?, program.inputs.clone());
        full.job.device = target.uri();
        full.job.program = Some(program);
        let answered = self.exchange_in_full("the IREE runner", full, vocab, out.path(), |folder, _| {
            write_tensors(&folder.join(inputs_file), &inputs)?;
            let hint = target.kind().runner_hint;
            let mut command = Command::new(runner);
            command.envs(KEEP_FREED_MEMORY).arg(folder).arg(out.path());
            // A guard keeps the time itself, and does not count the wait for its lock.
            let is_guarded = target.guard.is_some();
            let limit = self.patience.limit.filter(|_| !is_guarded);
            self.patience.run(|| {
                target.start(&mut command, bytes, |command| {
                    let process =
                        Process::start("the IREE runner", command)?.locked(is_guarded).within(limit);
                    process.finish(&*self.progress.start(label), hint).map(drop)
                })
            })
        })?;
        let mut recording = answered.recording;
        recording.engine.device = target.driver().into();
        recording.engine.versions.insert("iree-compile".into(), self.tools.compiler(target.backend)?.version);
        Ok(recording)
    }
}
