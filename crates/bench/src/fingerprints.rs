//! What a verdict in bf16 costs, besides the engine's own time.

use std::path::Path;

use plumbline::Result;

use crate::process::Usage;
use crate::table::{Line, Target, duration, size};
use crate::verdict::plain_oracle;
use crate::workshop::Workshop;

const MEMORY: u64 = 3 << 30;

pub fn measure(workshop: &Workshop) -> Result<Vec<Line>> {
    let plain = plain_oracle(workshop)?;
    let (model, cache) = (workshop.model()?, workshop.scratch()?);
    let validate = || workshop.validate(Some(&model), "--numerics bf16", cache.path());
    let line = |state: &str, usage: Usage, limit: f64| {
        let seconds = usage.seconds - usage.engine_seconds;
        let engine = duration(usage.engine_seconds);
        Line {
            measure: format!("`validate --numerics bf16`, {state}"),
            ours: format!("{}, {}; and {engine} in the engine", duration(seconds), size(usage.anonymous)),
            baseline: format!("plain oracle: {}", duration(plain.seconds)),
            ratio: Some((seconds / plain.seconds, Target::AtMost(limit))),
            breach: (usage.anonymous > MEMORY).then(|| format!("it took over {}", size(MEMORY))),
        }
    };
    let cold = line("empty cache", validate()?, 20.0);
    let warm = line("cached", validate()?, 1.0);
    forget_searches(cache.path())?;
    Ok(vec![cold, warm, line("cached but for the search", validate()?, 1.0)])
}

/// A search is of one engine's error, so it is made again whenever that engine's logits change.
fn forget_searches(cache: &Path) -> Result<()> {
    for entry in driver::Cache::at(cache).entries().remove("studies").unwrap_or_default() {
        if checkpoint::read_json(&entry.join("reply.json"))?.contains_key("proposals") {
            fs_err::remove_dir_all(entry)?;
        }
    }
    Ok(())
}
