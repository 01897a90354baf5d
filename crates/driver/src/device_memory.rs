//! How much of a GPU's memory a job takes.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use models::hlo::Type;
use models::{Returned, Source};
use plumbline::{Graph, Result};

use crate::compile::STATISTICS;
use crate::runner::Traced;
use crate::{Guard, program};

/// What is known before compiling: the weights and tables once, and each graph's state and inputs.
pub(crate) fn of_arguments(graphs: &[Traced]) -> u64 {
    let mut counted = BTreeSet::new();
    let mut bytes = 0;
    for argument in graphs.iter().flat_map(|traced| &traced.emitted.signature.arguments) {
        if counted.insert((&argument.name, &argument.ty.shape)) {
            bytes += size(&argument.ty);
        }
    }
    bytes
}

/// The arguments, the largest call, and the states of a prefix cache. `modules` has a file for each graph.
pub(crate) fn at_peak(graphs: &[Traced], modules: &[PathBuf], vocab: usize, keeps_prefixes: bool) -> u64 {
    let calls =
        graphs.iter().zip(modules).map(|(traced, module)| temporaries(module) + results(traced, vocab));
    let prefill = graphs.iter().find(|traced| traced.graph == Graph::Prefill);
    let prefixes = prefill.filter(|_| keeps_prefixes).map_or(0, saved_states);
    of_arguments(graphs) + calls.max().unwrap_or(0) + prefixes
}

/// Refuses graphs with an argument that no buffer of the device can hold, or with as many temporaries, which
/// share one buffer. `modules` has a file for each graph, or none before they are compiled.
pub(crate) fn admit_buffers(guard: &dyn Guard, graphs: &[Traced], modules: &[PathBuf]) -> Result<()> {
    for argument in graphs.iter().flat_map(|traced| &traced.emitted.signature.arguments) {
        guard.admit_buffer(&format!("`{}`", argument.name), size(&argument.ty))?;
    }
    modules.iter().try_for_each(|module| guard.admit_buffer("a graph's temporaries", temporaries(module)))
}

/// What the compiler has set aside for the values between a module's kernels, such as a dequantized matrix.
/// A `--compile-flag` can send its figures elsewhere, and they are then left out.
fn temporaries(module: &Path) -> u64 {
    let statistics = checkpoint::read_json(&module.with_file_name(STATISTICS)).unwrap_or_default();
    let aggregate = statistics.get("stream-aggregate");
    aggregate.and_then(|figures| figures["execution"]["transient-memory-size"].as_u64()).unwrap_or(0)
}

/// The logits, the stages, and each new state that is not written over the old one.
fn results(Traced { sizes, emitted, .. }: &Traced, vocab: usize) -> u64 {
    let values = |result: &Returned| match result {
        Returned::Logits => sizes.batch * sizes.seq * vocab,
        Returned::Tap(_, shape) => shape.iter().product(),
        Returned::State(_) => 0,
    };
    let states: u64 = emitted.renewed_states().map(|state| size(&state.ty)).sum();
    states + (emitted.signature.results.iter().map(values).sum::<usize>() * size_of::<f32>()) as u64
}

/// The runner keeps a copy of the state after one chunk of a prompt, after two, after four and so on.
fn saved_states(prefill: &Traced) -> u64 {
    let arguments = prefill.emitted.signature.arguments.iter();
    let state: u64 = arguments
        .filter(|argument| argument.source == Source::State)
        .map(|argument| size(&argument.ty))
        .sum();
    let chunks = prefill.sizes.context.div_ceil(prefill.sizes.seq);
    state * u64::from(chunks.next_power_of_two().ilog2())
}

fn size(ty: &Type) -> u64 {
    (ty.shape.iter().product::<usize>() * program::dtype(ty.elem).size()) as u64
}
