//! The memory that a verdict on a large checkpoint takes.

use std::collections::BTreeSet;

use checkpoint::read_json;
use plumbline::Result;

use crate::table::{Line, Target, duration, size};
use crate::workshop::{Llama, Workshop};

/// The dimensions of Llama 3.2 3B: 3.2 billion parameters, which are 12 GiB in f32.
const LARGE: Llama =
    Llama { vocab: 128_256, hidden: 3072, inner: 8192, layers: 28, heads: 24, kv_heads: 8, bits: None };
/// Every gate and every graph, with few steps: a step takes seconds here.
const FLAGS: &str = "--case short-1,serve --max-new 8 --batch 2 --requests 3 --maxcap 4";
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
    let breach = if 2 * BTreeSet::from_iter(&tokens).len() <= tokens.len() {
        Some("the model repeats itself, which proves little".into())
    } else {
        (usage.written >= DISK).then(|| "enough was written to hold a copy of the weights".into())
    };
    let storage = bits.map_or("bf16".into(), |bits| format!("{bits}-bit"));
    Ok(vec![Line {
        measure: format!("anonymous memory to pass 3B parameters, {storage}"),
        ours: format!(
            "{}, in {}; {} written",
            size(usage.anonymous),
            duration(usage.seconds),
            size(usage.written)
        ),
        baseline: format!("the limit: {}", size(MEMORY)),
        ratio: Some((usage.anonymous as f64 / MEMORY as f64, Target::AtMost(1.0))),
        breach,
    }])
}
