//! The self-test: `test --bundle` makes one, and `run` runs its trials one by one.

mod lock;
mod make;
mod only;
mod run;

pub use self::make::make;
pub use self::run::run;

/// The default of `--time-limit` here. A trial ends at its first hang, so even if all hang, the test ends soon.
pub const TIME_LIMIT: u64 = 30;
