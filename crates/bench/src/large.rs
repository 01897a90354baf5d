//! The memory that a verdict on a large checkpoint takes.

use std::collections::BTreeSet;
use std::path::Path;

use checkpoint::read_json;
use plumbline::Result;

use crate::decode::MIXTURE;
use crate::process::{self, Usage};
use crate::table::{Line, Target, duration, size};
use crate::workshop::{Llama, Mixtral, Workshop};

/// The dimensions of Llama 3.2 3B: 3.2 billion parameters, which are 12 GiB in f32.
const LARGE: Llama =
    Llama { vocab: 128_256, hidden: 3072, inner: 8192, layers: 28, heads: 24, kv_heads: 8, bits: None };
/// Every gate and every graph, with few steps: a step takes seconds here.
const FLAGS: &str = "--case short-1,serve --max-new 8 --batch 2 --requests 3 --maxcap 4";
/// A quarter of the usual number, which is enough to fill the slices of logits that `compare` holds.
const COMPARED_TOKENS: &str = "512";
const MEMORY: u64 = 3 << 30;
/// Less than any copy of the weights, even in 4 bits.
const DISK: u64 = 1 << 30;

pub fn measure(workshop: &Workshop, bits: Option<usize>) -> Result<Vec<Line>> {
    let storage = bits.map_or("bf16".into(), |bits| format!("{bits}-bit"));
    passing(workshop, workshop.checkpoint(Llama { bits, ..LARGE })?.path(), &storage, DISK)
}

/// Three billion parameters in experts that are stored one by one, so that each side must stack them.
pub fn mixture(workshop: &Workshop) -> Result<Vec<Line>> {
    let mixtral = Mixtral { dense: Llama { layers: 5, ..MIXTURE.dense }, is_fused: false, ..MIXTURE };
    // The runner stacks them in a file.
    passing(workshop, workshop.mixture(mixtral)?.path(), "a mixture in bf16", u64::MAX)
}

fn passing(workshop: &Workshop, checkpoint: &Path, storage: &str, disk: u64) -> Result<Vec<Line>> {
    let cache = workshop.scratch()?;
    let usage = workshop.validate(Some(checkpoint), &format!("{FLAGS} --json report.json"), cache.path())?;

    let report = read_json(&cache.path().join("report.json"))?;
    let cases = report.get("cases").and_then(|cases| cases.as_array()).into_iter().flatten();
    let tokens = cases.filter_map(|case| case["ref_token_ids"].as_array()).flatten();
    let tokens: Vec<u64> = tokens.filter_map(|token| token.as_u64()).collect();
    let mut line = line(format!("anonymous memory to pass 3B parameters, {storage}"), &usage, disk);
    if 2 * BTreeSet::from_iter(&tokens).len() <= tokens.len() {
        line.breach = Some("the model repeats itself, which proves little".into());
    }
    Ok(vec![line])
}

/// `compare` on mlx-lm's conversion and its source.
pub fn compare(workshop: &Workshop) -> Result<Vec<Line>> {
    let source = workshop.checkpoint(LARGE)?;
    let converted = workshop.in_4_bits(source.path())?;
    let cache = workshop.scratch()?;
    let mut command = workshop.program(cache.path());
    command.arg("compare").arg(converted.path()).arg(source.path()).args(["--tokens", COMPARED_TOKENS]);
    let usage = process::watch(&mut command)?;
    Ok(vec![line("anonymous memory to compare 3B parameters, 4-bit with bf16".into(), &usage, DISK)])
}

/// A run that wrote `disk` bytes or more misses its target.
fn line(measure: String, usage: &Usage, disk: u64) -> Line {
    Line {
        measure,
        ours: format!(
            "{}, in {}; {} written",
            size(usage.anonymous),
            duration(usage.seconds),
            size(usage.written)
        ),
        baseline: format!("the limit: {}", size(MEMORY)),
        ratio: Some((usage.anonymous as f64 / MEMORY as f64, Target::AtMost(1.0))),
        breach: (usage.written >= disk).then(|| "enough was written to hold a copy of the weights".into()),
    }
}
