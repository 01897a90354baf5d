//! Putting off Ctrl-C and `SIGTERM`, until a job has been cancelled.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use plumbline::Result;
use signal_hook::consts::{SIGINT, SIGTERM};

/// A handler cannot be taken away again, so a process has one set of them.
static HANDLERS: OnceLock<Result<Handlers>> = OnceLock::new();

struct Handlers {
    /// 0 until one comes.
    signal: Arc<AtomicUsize>,
    /// Whether a signal ends the process at once, as it would with no handler.
    ends_at_once: Arc<AtomicBool>,
}

/// While it lives, those signals are only noted.
pub struct Interruption(&'static Handlers);

impl Interruption {
    pub fn watch() -> Result<Self> {
        let handlers = HANDLERS.get_or_init(install).as_ref().map_err(Clone::clone)?;
        handlers.ends_at_once.store(false, Ordering::SeqCst);
        Ok(Self(handlers))
    }

    /// Waits this long, unless a signal comes.
    pub fn within(&self, time: Duration) -> Option<i32> {
        let start = Instant::now();
        while start.elapsed() < time {
            match self.0.signal.load(Ordering::SeqCst) {
                0 => std::thread::sleep(Duration::from_millis(50)),
                signal => return Some(signal as i32),
            }
        }
        None
    }
}

impl Drop for Interruption {
    fn drop(&mut self) {
        self.0.ends_at_once.store(true, Ordering::SeqCst);
    }
}

fn install() -> Result<Handlers> {
    let handlers = Handlers { signal: Arc::default(), ends_at_once: Arc::default() };
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_conditional_default(signal, handlers.ends_at_once.clone())?;
        signal_hook::flag::register_usize(signal, handlers.signal.clone(), signal as usize)?;
    }
    Ok(handlers)
}
