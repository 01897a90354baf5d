//! How time and memory grow with ten times the layers, the tokens or the requests.

use plumbline::Result;

use crate::process::{Usage, fastest};
use crate::table::{Line, Target, duration, size};
use crate::workshop::{Llama, Workshop};

const FACTOR: usize = 10;
const ROUNDS: usize = 2;

#[derive(Clone, Copy)]
struct Work {
    layers: usize,
    tokens: usize,
    requests: usize,
}

/// The default tokens and requests, on a model small enough that overheads are not lost in its arithmetic.
const BASE: Work = Work { layers: 6, tokens: 40, requests: 8 };
const NARROW: Llama =
    Llama { vocab: 4096, hidden: 256, inner: 768, layers: BASE.layers, heads: 4, kv_heads: 2, bits: None };

pub fn measure(workshop: &Workshop) -> Result<Vec<Line>> {
    let base = run(workshop, BASE)?;
    let line = |(what, work)| {
        let grown = run(workshop, work)?;
        let growths = grown.iter().zip(&base).flat_map(|(grown, base)| {
            [grown.seconds / base.seconds, grown.anonymous as f64 / base.anonymous as f64]
        });
        Ok(Line {
            measure: format!("{FACTOR}× the {what}: the largest growth in time or memory"),
            ours: shown(&grown),
            baseline: shown(&base),
            ratio: Some((growths.fold(0.0, f64::max), Target::AtMost(FACTOR as f64))),
            breach: None,
        })
    };
    let grown = [
        ("layers", Work { layers: FACTOR * BASE.layers, ..BASE }),
        ("tokens", Work { tokens: FACTOR * BASE.tokens, ..BASE }),
        ("requests", Work { requests: FACTOR * BASE.requests, ..BASE }),
    ];
    grown.into_iter().map(line).collect()
}

/// A cold run and a warm one. Python's start-up would hide much in the first alone.
fn run(workshop: &Workshop, Work { layers, tokens, requests }: Work) -> Result<[Usage; 2]> {
    let (folder, cache) = (workshop.checkpoint(Llama { layers, ..NARROW })?, workshop.scratch()?);
    let words = format!("--skip-structural --max-new {tokens} --requests {requests}");
    let validate = || workshop.validate(Some(folder.path()), &words, cache.path());
    Ok([validate()?, fastest(ROUNDS, validate)?])
}

fn shown([cold, warm]: &[Usage; 2]) -> String {
    let [cold, warm] =
        [cold, warm].map(|usage| format!("{}, {}", duration(usage.seconds), size(usage.anonymous)));
    format!("cold {cold}; warm {warm}")
}
