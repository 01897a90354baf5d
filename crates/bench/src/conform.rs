//! What `conform` costs on an empty cache, besides the engine's own time.

use driver::{PythonEnv, Tool};
use plumbline::{Outcome, Result};

use crate::process::watch;
use crate::table::{Line, Target, duration, size};
use crate::verdict::plain_oracle;
use crate::workshop::Workshop;

/// Much-used families that mlx-lm runs, a quarter of them mixtures.
const FAMILIES: [&str; 20] = [
    "cohere",
    "cohere2",
    "gemma2",
    "gemma3",
    "gpt_oss",
    "granite",
    "lfm2",
    "llama",
    "mistral",
    "mixtral",
    "olmo2",
    "olmoe",
    "phi3",
    "qwen2",
    "qwen2_moe",
    "qwen3",
    "qwen3_moe",
    "smollm3",
    "stablelm",
    "starcoder2",
];

pub fn measure(workshop: &Workshop) -> Result<Vec<Line>> {
    workshop.host.tools.prepare(&[Tool::Python(PythonEnv::Mlx)])?;
    let plain = plain_oracle(workshop)?;
    let cache = workshop.scratch()?;
    let mut command = workshop.program(cache.path());
    command.args(["conform", "--engine", "mlx", "--json", "report.json", "--family", &FAMILIES.join(",")]);
    command.arg("--expect").arg(workshop.host.scripts.with_file_name("conformance/known/mlx-lm.txt"));
    let usage = watch(&mut command)?;

    let outcome = Outcome::read(&cache.path().join("report.json"))?;
    let cells = outcome.cells().iter().filter(|cell| cell.blocked_by.is_none()).count();
    let (seconds, engine) = (usage.seconds - usage.engine_seconds, duration(usage.engine_seconds));
    Ok(vec![Line {
        measure: format!("`conform`, {cells} cells of {} families, empty cache", FAMILIES.len()),
        ours: format!("{}, {}; and {engine} in the engine", duration(seconds), size(usage.anonymous)),
        baseline: format!("plain oracle: {}", duration(plain.seconds)),
        ratio: Some((seconds / plain.seconds, Target::AtMost(30.0))),
        breach: None,
    }])
}
