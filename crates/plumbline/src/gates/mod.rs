//! The gates that need no oracle. `docs/gates.md` gives the rules of all of them.
//!
//! The numeric gates are decided together, since a tie or a near miss in one is checked against the
//! oracle. Run a [`Validation`](crate::Validation) for those.

mod controls;
mod structural;

pub use controls::{controls, controls_from_power, require_tracing};
pub use structural::structural;

#[expect(deprecated)]
pub use crate::compat::{Reference, Trial, compare, logits, narrow_misses, serve, token_exact};
pub use crate::judge::bounds::{Bound, Bounds, CAREFUL_NOISE_RUNS, NOISE_RUNS};
pub use crate::judge::scores::largest_error;
pub(crate) use crate::judge::scores::largest_magnitude;

/// Why `structural` and `controls` are skipped for another's engine.
pub const ONLY_OUR_GRAPHS: &str = "it checks Plumbline's built-in engine, and --engine names another";
