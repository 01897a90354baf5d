//! The memory that the runner and the oracle take at their peaks, from a job and a model's dimensions.
//!
//! Only memory with no file behind it counts. Weights and finished recordings are mapped, and the system
//! can take their pages back. `docs/limits.md` sets these estimates beside measured runs.

use std::fmt;

use checkpoint::{Checkpoint, Values};
use indicatif::DecimalBytes;
use plumbline::{Numerics, Result, Subject};
use protocol::{Job, Request};
use serde_json::Value;

use super::growth::Growth;

const F32: u64 = 4;
/// What Python takes with torch and transformers imported.
const PYTHON: u64 = 400_000_000;
/// The oracle holds a model with up to this many weights in f32. It is `RESIDENT` in `hf_model.py`.
const RESIDENT_WEIGHTS: u64 = 500_000_000;

/// Bytes that are held at once, by what they are for.
pub struct Estimate(Vec<(&'static str, u64)>);

/// How many times the size in f32 of each of its large values a pass of the oracle holds at once.
struct Copies {
    scores: u64,
    mlp: u64,
    logits: u64,
}

impl Copies {
    const PLAIN: Self = Self { scores: 2, mlp: 3, logits: 1 };
    /// The noise of f32 is measured in fp64, and from the differences between two passes.
    const IN_FP64: Self = Self { scores: 5, mlp: 6, logits: 7 };
    /// That of a narrower type is measured on rounded copies.
    const ROUNDED: Self = Self { scores: 2, mlp: 4, logits: 5 };

    fn of(request: &Request, numerics: Numerics) -> Self {
        match (request.noise_runs, numerics.is_f32()) {
            (None, _) => Self::PLAIN,
            (Some(_), true) => Self::IN_FP64,
            (Some(_), false) => Self::ROUNDED,
        }
    }
}

impl Estimate {
    /// The built-in engine. It writes out each request's logits as that request ends.
    pub fn of_runner(subject: &Subject, job: &Job) -> Result<Self> {
        let growth = Growth::of(&subject.port()?.patched(&job.config_patch)?)?;
        // A prompt is prefilled into a state of its own, beside those of the slots.
        let states = 1 + job.stream.as_ref().map_or(0, |stream| stream.slots as u64);
        let caches = growth.state.at(job.context).saturating_mul(states) + growth.tables.at(job.context);

        let mut rows = job.requests.iter().map(rows_of).max().unwrap_or(0);
        if let Some(stream) = &job.stream {
            let first_batch = stream.requests.iter().take(stream.slots);
            let shortest = first_batch.clone().map(rows_of).min().unwrap_or(0);
            rows = rows.max(shortest * first_batch.len() as u64);
        }
        // In f32 the products dequantize as they go. At a narrower precision a matrix is rounded whole.
        let dequantized =
            if job.precision == "f32" { 0 } else { largest_quantized_matrix(&subject.checkpoint) };
        Ok(Self(vec![
            ("caches", caches),
            ("logits", rows * subject.traits.vocab as u64 * F32),
            ("a dequantized matrix", dequantized * F32),
        ]))
    }

    /// The oracle, while it loads the model or answers its largest request, whichever takes more.
    pub fn of_oracle(reference: &Subject, job: &Job, numerics: Numerics) -> Result<Self> {
        let (weights, loose_experts) = count_weights(&reference.checkpoint);
        // transformers stacks experts that are stored one by one, and holds both forms meanwhile. A large
        // model stays in its files.
        let (held, stacked) = if weights <= RESIDENT_WEIGHTS { (weights, loose_experts) } else { (0, 0) };
        let mut peak = Self(vec![("stacking the experts", stacked * F32)]);

        let growth = reference.port().map_or(Ok(Growth::default()), Growth::of)?;
        for request in &job.requests {
            let pass = Self::of_pass(reference, &growth, request, &Copies::of(request, numerics));
            if pass.total() > peak.total() {
                peak = pass;
            }
        }
        peak.0.extend([("weights in f32", held * F32), ("Python", PYTHON)]);
        Ok(peak)
    }

    /// The oracle on one window of `compare`, which leaves every weight in its file.
    pub fn of_window(subject: &Subject, window: &[u32]) -> Result<Self> {
        let growth = subject.port().map_or(Ok(Growth::default()), Growth::of)?;
        let request = Request { prompt_ids: window.to_vec(), max_new: 1, ..Request::default() };
        let mut peak = Self::of_pass(subject, &growth, &request, &Copies::of(&request, Numerics::default()));
        peak.0.push(("Python", PYTHON));
        Ok(peak)
    }

    pub fn total(&self) -> u64 {
        self.0.iter().map(|&(_, bytes)| bytes).fold(0, u64::saturating_add)
    }

    /// A layer's attention, its MLP and the head come one after another, so only the largest counts.
    fn of_pass(reference: &Subject, growth: &Growth, request: &Request, copies: &Copies) -> Self {
        let is_one_pass = request.draft_ids.is_some() || request.noise_runs.is_some();
        let tokens = if is_one_pass { request.longest() } else { request.prompt_ids.len() } as u64;
        let checkpoint = &reference.checkpoint;
        let heads = dimension(checkpoint, &["num_attention_heads", "n_head"]);
        let mlp_width = dimension(checkpoint, &["intermediate_size", "n_inner"]);

        // Eager attention scores every pair of tokens in each head, and has one mask for all heads.
        let squares = if heads > 0 { heads * copies.scores + 1 } else { 0 };
        let stages = [
            ("attention", tokens.saturating_pow(2).saturating_mul(squares)),
            ("activations", tokens * mlp_width * copies.mlp),
            ("logits", rows_of(request) * reference.traits.vocab as u64 * copies.logits),
        ];
        let (name, values) = stages.into_iter().max_by_key(|&(_, values)| values).expect("there are three");
        Self(vec![(name, values.saturating_mul(F32)), ("caches", growth.state.at(request.longest()))])
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let parts = self.0.iter().filter(|&&(_, bytes)| bytes > 0);
        let parts: Vec<_> =
            parts.map(|&(name, bytes)| format!("{} for {name}", DecimalBytes(bytes))).collect();
        formatter.write_str(&parts.join(", "))
    }
}

fn rows_of(request: &Request) -> u64 {
    (request.prompt_positions.len() + request.max_new) as u64
}

/// The first of these sizes that the text model's config gives, or else 0.
fn dimension(checkpoint: &Checkpoint, names: &[&str]) -> u64 {
    let keys = &checkpoint.config().keys;
    let keys = keys.get("text_config").and_then(Value::as_object).unwrap_or(keys);
    let size = names.iter().find_map(|&name| u32::try_from(keys.get(name)?.as_u64()?).ok());
    size.unwrap_or(0).into()
}

/// The number of weights, and of those among them that belong to experts stored one by one.
fn count_weights(checkpoint: &Checkpoint) -> (u64, u64) {
    let (mut all, mut loose_experts) = (0, 0);
    for name in checkpoint.names() {
        let Ok(weight) = checkpoint.weight(name) else { continue };
        let weights = (weight.height() * weight.width()) as u64;
        all += weights;
        let after_experts = name.split_once(".experts.").map_or("", |(_, after)| after);
        if after_experts.starts_with(|first: char| first.is_ascii_digit()) {
            loose_experts += weights;
        }
    }
    (all, loose_experts)
}

/// Its number of weights. Of stacked experts, one counts.
fn largest_quantized_matrix(checkpoint: &Checkpoint) -> u64 {
    let tensors = checkpoint.names().filter_map(|name| checkpoint.tensor(name).ok());
    let quantized = tensors.filter(|tensor| matches!(tensor.values, Values::Affine(_)));
    quantized.map(|tensor| tensor.shape.iter().rev().take(2).product::<usize>() as u64).max().unwrap_or(0)
}
