//! Running on a GPU that others use too: finding it, locking it, and guarding each child on it.

mod card;
pub mod cuda;
mod guard;
pub mod lock;
pub mod supervise;
pub mod vulkan;

pub use self::card::{Api, Card};
pub use self::guard::GpuGuard;
