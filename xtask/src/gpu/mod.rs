//! Running on a GPU that others use too: finding it, locking it, and guarding each child on it.

pub mod cuda;
mod guard;
pub mod lock;
pub mod supervise;

pub use self::guard::GpuGuard;
