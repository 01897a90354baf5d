//! Compiling a job's graphs, and having the IREE runner answer it.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::Command;

use models::{Emitted, Sizes};
use plumbline::{Graph, Result};
use protocol::{FullJob, Program, Recording, Tensors, write_tensors};

use crate::child::Process;
use crate::{Backend, Driver, Target, program};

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

/// About how much of a device's memory these graphs take together: their weights and tables once, and
/// each one's state and largest inputs.
pub(crate) fn device_bytes(graphs: &[Traced]) -> u64 {
    let arguments = graphs.iter().flat_map(|traced| &traced.emitted.signature.arguments);
    let sizes: BTreeSet<_> = arguments
        .map(|argument| (&argument.name, &argument.ty.shape, program::dtype(argument.ty.elem).size()))
        .collect();
    sizes.into_iter().map(|(_, shape, size)| (shape.iter().product::<usize>() * size) as u64).sum()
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
        full.job.device = target.device.clone();
        full.job.program = Some(program);
        let answered = self.exchange_in_full("the IREE runner", full, vocab, out.path(), |folder, _| {
            write_tensors(&folder.join(inputs_file), &inputs)?;
            let hint = match target.backend {
                Backend::Cpu => "if it could not create its workers, try --device local-sync; if it was killed, free some memory",
                Backend::Cuda => "run `doctor` to check the GPU and its driver",
            };
            target.start(Command::new(runner).envs(KEEP_FREED_MEMORY).arg(folder).arg(out.path()), device_bytes(graphs), |command| {
                let process = Process::start("the IREE runner", command)?.locked(target.guard.is_some());
                process.finish(&*self.progress.start(label), hint).map(drop)
            })
        })?;
        let mut recording = answered.recording;
        recording.engine.versions.insert("iree-compile".into(), self.tools.compiler(target.backend)?.version);
        Ok(recording)
    }
}
