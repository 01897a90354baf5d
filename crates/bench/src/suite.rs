//! How a suite's time and memory grow with ten times the validations.

use std::path::Path;

use plumbline::Result;

use crate::process::{self, Usage};
use crate::table::{Line, Target, duration, size};
use crate::workshop::{Llama, Workshop};

const FEW: usize = 100;
const MANY: usize = 1000;
/// Work that is exactly in proportion gives 10, and two timings differ by up to a fifth.
const MOST_GROWTH: f64 = 12.0;
const TINY: Llama =
    Llama { vocab: 256, hidden: 64, inner: 128, layers: 1, heads: 2, kv_heads: 1, bits: None };

/// The second kind is so cheap that the suite's own bookkeeping shows.
const KINDS: [(&str, &str); 2] =
    [("one short case", "case = 'short-2'\nmax-new = 2"), ("structural only", "structural-only = true")];

pub fn measure(workshop: &Workshop) -> Result<Vec<Line>> {
    let (checkpoint, cache) = (workshop.checkpoint(TINY)?, workshop.scratch()?);
    let mut lines = Vec::new();
    for (kind, keys) in KINDS {
        let run = |entries| run(workshop, checkpoint.path(), cache.path(), keys, entries);
        // This fills the cache. Python's start-up would hide much.
        run(1)?;
        let (few, many) = (run(FEW)?, run(MANY)?);
        let growth = (many.seconds / few.seconds).max(many.anonymous as f64 / few.anonymous as f64);
        lines.push(Line {
            measure: format!("{MANY} tiny validations, {kind}: the larger growth in time or memory"),
            ours: shown(&many),
            baseline: format!("{FEW} of them: {}", shown(&few)),
            ratio: Some((growth, Target::AtMost(MOST_GROWTH))),
            breach: None,
        });
    }
    Ok(lines)
}

fn run(workshop: &Workshop, checkpoint: &Path, cache: &Path, keys: &str, entries: usize) -> Result<Usage> {
    let folder = workshop.scratch()?;
    std::os::unix::fs::symlink(checkpoint, folder.path().join("model"))?;
    let file = folder.path().join("suite.toml");
    let tables = "[[validation]]\ncheckpoint = 'model'\n".repeat(entries);
    fs_err::write(&file, format!("[defaults]\n{keys}\n{tables}"))?;
    process::watch(workshop.program(cache).arg("suite").arg(file).arg("--out").arg(folder.path().join("out")))
}

fn shown(usage: &Usage) -> String {
    format!("{}, {}", duration(usage.seconds), size(usage.anonymous))
}
