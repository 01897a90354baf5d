//! Tells a fault from rounding by the direction of the error, and names it.
//!
//! A fault's fingerprint is the change that it makes in the oracle's own logits. Rounding has no direction,
//! so an honest engine's error has none of any fingerprint in it, however large that error is.
//! `docs/causes.md` gives the rules.

mod bench;
mod catalogue;
mod direction;
mod fit;
mod fitting;
mod ladder;
mod namer;
mod naming;
mod observed;
mod places;
mod plot;
mod power;
mod proofs;
mod screening;
mod size;
mod slots;
mod study;
mod suspects;
mod table;

pub use self::catalogue::{Fault, Form, Place, Scale};
pub use self::naming::name_cause;
pub(crate) use self::screening::Screened;
pub(super) use self::screening::screen;
pub use self::screening::worth_storing;
pub use self::study::{Ask, ERROR, Order, Proposal, Reply, Sample, Studies, TOKENS, Track};

/// The oracle's likeliest tokens that are compared at each position. More show no smaller faults.
pub const TOP: usize = 64;

/// Stands for a tensor in a key.
pub fn hash(matrix: &protocol::Matrix) -> String {
    let bytes: Vec<u8> = matrix.values().iter().flat_map(|value| value.to_le_bytes()).collect();
    blake3::hash(&bytes).to_string()
}
