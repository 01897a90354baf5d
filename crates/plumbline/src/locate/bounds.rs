//! How far a stage may be from the oracle's, as a share of the oracle's largest value at that position.

use protocol::{LOGITS, NOISE, Tensors};

use crate::Numerics;

/// Correct f32 stages stay under 4e-6, and the subtlest fault seen gave 4e-4.
const LEAST: f32 = 3e-5;
/// A tiny difference can round a value to its neighbour, so no bound is under this many steps of the type.
const STEPS: f32 = 4.0;
/// How many times a stage's noise an honest engine's error can be.
const MULTIPLE: f32 = 3.0;

/// The bound of each stage, at each position.
#[doc(hidden)]
pub struct StageBounds {
    floor: f32,
    noise: Tensors,
}

impl StageBounds {
    /// `noise` has a column for each tap: the relative error there of the oracle when it rounds as
    /// `numerics` says. That of the logits is [`NOISE`]. A stage without one is held to the floor.
    pub fn new(numerics: Numerics, noise: Tensors) -> Self {
        Self { floor: LEAST.max(STEPS * numerics.coarsest_step()), noise }
    }

    /// Noise that is not finite is that of an overflow, which excuses nothing.
    pub(super) fn at(&self, tap: &str, row: usize) -> f32 {
        let column = self.noise.get(if tap == LOGITS { NOISE } else { tap });
        let noise = column.and_then(|column| column.values().get(row));
        match noise.map(|noise| MULTIPLE * noise) {
            Some(measured) if measured.is_finite() => measured.max(self.floor),
            _ => self.floor,
        }
    }
}
