//! Dequantizing 4-bit weights on the host, against MLX.

use std::hint::black_box;
use std::time::Instant;

use checkpoint::{Checkpoint, Values};
use driver::PythonEnv;
use plumbline::Result;

use crate::table::{Line, Target, duration};
use crate::workshop::{Llama, Workshop, printed_seconds};

/// The dimensions of SmolLM2-135M.
const SMALL: Llama =
    Llama { vocab: 49152, hidden: 576, inner: 1536, layers: 30, heads: 9, kv_heads: 3, bits: Some(4) };
const ROUNDS: usize = 5;

pub fn measure(workshop: &Workshop) -> Result<Vec<Line>> {
    let folder = workshop.checkpoint(SMALL)?;
    let theirs = printed_seconds(&mut workshop.script(PythonEnv::Mlx, "dequantize", folder.path())?)?;

    let checkpoint = Checkpoint::open(folder.path())?;
    let mut matrices = Vec::new();
    for name in checkpoint.names() {
        if let Values::Affine(affine) = checkpoint.tensor(name)?.values {
            matrices.push(affine);
        }
    }
    let (mut ours, mut weights) = (f64::INFINITY, 0);
    for _ in 0..ROUNDS {
        let start = Instant::now();
        weights = matrices.iter().map(|matrix| black_box(matrix.dequantize()).len()).sum();
        ours = ours.min(start.elapsed().as_secs_f64());
    }
    Ok(vec![Line {
        measure: format!("dequantizing {} million 4-bit weights", weights / 1_000_000),
        ours: duration(ours),
        baseline: format!("`mx.dequantize`: {}", duration(theirs)),
        ratio: Some((ours / theirs, Target::AtMost(1.0))),
        breach: None,
    }])
}
