//! The rows about one decode step: against transformers and llama.cpp, in a batch, in 4 bits, and with experts.

use std::path::Path;

use checkpoint::Checkpoint;
use driver::PythonEnv;
use plumbline::Result;

use crate::machine::seconds_to_read;
use crate::process::watch;
use crate::steps::{self, Decoding, STEPS};
use crate::table::{Line, Target, duration};
use crate::workshop::{Llama, Mixtral, Workshop, printed_seconds};

const SLOTS: usize = 4;
/// The experts of Qwen3-30B-A3B. The rest is small, so that it hides nothing.
pub const MIXTURE: Mixtral = Mixtral {
    dense: Llama { vocab: 4096, hidden: 2048, inner: 768, layers: 2, heads: 16, kv_heads: 2, bits: None },
    experts: 128,
    chosen: 8,
    is_fused: true,
};

pub fn against_transformers(workshop: &Workshop) -> Result<Vec<Line>> {
    let model = workshop.model()?;
    let ours = steps::single(workshop, &model)?;
    let weights = bytes_of_weights(&model)?;
    let limit = seconds_to_read(weights);
    let mut script = workshop.script(PythonEnv::Oracle, "decode", &model)?;
    let theirs = printed_seconds(script.arg(STEPS.to_string()))?;

    let share = 100.0 * limit / ours;
    let bandwidth = weights as f64 / limit / 1e9;
    Ok(vec![Line {
        measure: "decode, one sequence".into(),
        ours: format!("{}: {share:.0}% of what {bandwidth:.1} GB/s of memory allows", rate(ours)),
        baseline: format!("transformers: {}", rate(theirs)),
        ratio: Some((theirs / ours, Target::AtLeast(3.0))),
        breach: None,
    }])
}

pub fn batched(workshop: &Workshop) -> Result<Vec<Line>> {
    let checkpoint = &workshop.model()?;
    let ways = [1, SLOTS].map(|sequences| Decoding { checkpoint, sequences });
    let [single, batched] = steps::compare(workshop, ways)?;
    Ok(vec![Line {
        measure: format!("decode, a batch of {SLOTS}"),
        ours: format!("{} a step", duration(batched)),
        baseline: format!("one sequence: {}", duration(single)),
        ratio: Some((batched / single, Target::AtMost(1.3))),
        breach: None,
    }])
}

pub fn quantized(workshop: &Workshop) -> Result<Vec<Line>> {
    let checkpoints = [&*workshop.model()?, workshop.model_in_4_bits()?];
    let ways = checkpoints.map(|checkpoint| Decoding { checkpoint, sequences: 1 });
    let [in_bf16, in_4_bits] = steps::compare(workshop, ways)?;
    Ok(vec![Line {
        measure: "decode, 4-bit weights".into(),
        ours: format!("{} a step", duration(in_4_bits)),
        baseline: format!("bf16 weights: {}", duration(in_bf16)),
        ratio: Some((in_4_bits / in_bf16, Target::AtMost(1.5))),
        breach: None,
    }])
}

pub fn of_few_experts(workshop: &Workshop) -> Result<Vec<Line>> {
    let Mixtral { experts, chosen, .. } = MIXTURE;
    let folders = [workshop.mixture(MIXTURE)?, workshop.mixture(Mixtral { experts: chosen, ..MIXTURE })?];
    let ways = folders.each_ref().map(|folder| Decoding { checkpoint: folder.path(), sequences: 1 });
    let [of_many, of_few] = steps::compare(workshop, ways)?;
    Ok(vec![Line {
        measure: format!("decode, {chosen} of {experts} experts"),
        ours: format!("{} a step", duration(of_many)),
        baseline: format!("{chosen} of {chosen}: {}", duration(of_few)),
        ratio: Some((of_many / of_few, Target::AtMost(1.5))),
        breach: None,
    }])
}

pub fn against_llama_cpp(workshop: &Workshop) -> Result<Vec<Line>> {
    let python = (workshop.host.llama_cpp)()?;
    let model = workshop.model()?;
    let scratch = workshop.scratch()?;
    let gguf = scratch.path().join("f32.gguf");
    watch(workshop.module(&python, "tests.write_gguf").arg(&model).arg(&gguf))?;

    let races = [
        ("16", &*model, &["BF16", "F16"][..], Target::AtLeast(1.0)),
        ("4", workshop.model_in_4_bits()?, &["Q4_0"], Target::None),
    ];
    let mut lines = Vec::new();
    for (bits, checkpoint, their_types, target) in races {
        let ours = steps::single(workshop, checkpoint)?;
        let (mut theirs, mut fastest_type) = (f64::INFINITY, "");
        for their_type in their_types {
            let mut script = workshop.module(&python, "benchmarks.race");
            let seconds = printed_seconds(script.arg(&gguf).arg(their_type).arg(STEPS.to_string()))?;
            if seconds < theirs {
                (theirs, fastest_type) = (seconds, their_type);
            }
        }
        lines.push(Line {
            measure: format!("decode, {bits}-bit weights"),
            ours: rate(ours),
            baseline: format!("llama.cpp, {fastest_type}: {}", rate(theirs)),
            ratio: Some((theirs / ours, target)),
            breach: None,
        });
    }
    Ok(lines)
}

fn rate(seconds_per_token: f64) -> String {
    format!("{:.1} tokens/s", 1.0 / seconds_per_token)
}

fn bytes_of_weights(folder: &Path) -> Result<usize> {
    let mut bytes = 0;
    for file in Checkpoint::open(folder)?.files() {
        bytes += fs_err::metadata(file)?.len() as usize;
    }
    Ok(bytes)
}
