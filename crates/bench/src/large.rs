//! The memory that a verdict on a large checkpoint takes.

use std::collections::BTreeSet;

use checkpoint::read_json;
use plumbline::Result;

use crate::process::{self, Usage};
use crate::table::{Line, Target, duration, size};
use crate::workshop::{Llama, Workshop};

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
    let (folder, cache) = (workshop.checkpoint(Llama { bits, ..LARGE })?, workshop.scratch()?);
    let usage =
        workshop.validate(Some(folder.path()), &format!("{FLAGS} --json report.json"), cache.path())?;

    let report = read_json(&cache.path().join("report.json"))?;
    let cases = report.get("cases").and_then(|cases| cases.as_array()).into_iter().flatten();
    let tokens = cases.filter_map(|case| case["ref_token_ids"].as_array()).flatten();
    let tokens: Vec<u64> = tokens.filter_map(|token| token.as_u64()).collect();
    let storage = bits.map_or("bf16".into(), |bits| format!("{bits}-bit"));
    let mut line = line(format!("anonymous memory to pass 3B parameters, {storage}"), &usage);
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
    Ok(vec![line("anonymous memory to compare 3B parameters, 4-bit with bf16".into(), &usage)])
}

fn line(measure: String, usage: &Usage) -> Line {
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
        breach: (usage.written >= DISK).then(|| "enough was written to hold a copy of the weights".into()),
    }
}
