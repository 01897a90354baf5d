//! The last resort: a bug in Plumbline is a run that could not finish, never a crash or a verdict.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, PoisonError};

use driver::variable;
use plumbline::{Error, Result};

/// What the latest panic said, on whichever thread.
static LATEST: Mutex<String> = Mutex::new(String::new());

/// Runs `program` and returns its exit status. An error or a panic is written to standard error as a
/// message and a next step. This replaces the process's panic hook.
pub fn guarded(program: impl FnOnce() -> Result<u8>) -> u8 {
    std::panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(|at| format!(" ({}:{})", at.file(), at.line())).unwrap_or_default();
        let said = panic.payload_as_str().unwrap_or("no reason given");
        *LATEST.lock().unwrap_or_else(PoisonError::into_inner) = format!("{said:.500}{place}");
        if variable("PLUMBLINE_BACKTRACE").is_some() {
            eprintln!("{}", std::backtrace::Backtrace::force_capture());
        }
    }));
    caught(program).unwrap_or_else(|error| {
        crate::output::complain(&error);
        error.kind.exit_status()
    })
}

/// The result of `work`, in which a panic is an error. Only under [`guarded`] does that have the panic's words.
pub(crate) fn caught<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| {
        Err(Error::unavailable(
            format!("internal error: {}", LATEST.lock().unwrap_or_else(PoisonError::into_inner)),
            "this is a bug in Plumbline; report it with what PLUMBLINE_BACKTRACE=1 prints",
        ))
    })
}
