//! Says what the runner is stuck in. If it is then killed, that is the last line of its output.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

/// An activity that lasts this long is named, once.
const LONG: Duration = Duration::from_secs(2);
const POLL: Duration = Duration::from_millis(200);

/// What is under way and since when, unless it has been named.
static CURRENT: Mutex<Option<(String, Instant)>> = Mutex::new(None);

/// Ends the last activity. `what` completes "still ...".
pub fn begin(what: String) {
    *CURRENT.lock().unwrap_or_else(PoisonError::into_inner) = Some((what, Instant::now()));
}

/// Starts the thread that watches them.
pub fn watch() {
    std::thread::spawn(|| {
        loop {
            std::thread::sleep(POLL);
            let mut current = CURRENT.lock().unwrap_or_else(PoisonError::into_inner);
            if let Some((what, _)) = current.take_if(|(_, since)| since.elapsed() >= LONG) {
                eprintln!("still {what} after {} s", LONG.as_secs());
            }
        }
    });
}
