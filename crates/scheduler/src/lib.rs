//! Steps requests through a model, alone or in a batch.
//!
//! The runner and `plumbline-engine` share this crate. It promises nothing to any other user.

mod batch;
mod generation;

pub use batch::{Batch, serve};
pub use generation::{Generation, Next};
