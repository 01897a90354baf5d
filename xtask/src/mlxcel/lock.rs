//! A team's own `gpu-lock` script, whose jobs our lock does not keep off the GPU.

use std::sync::Once;

use driver::{Progress, variable};
use plumbline::render::printable;

/// The line for a shell that has Plumbline use that script.
const LINE_TO_SET: &str = "export PLUMBLINE_LOCK_CMD='gpu-lock run --tag {tag} --wait {wait} --'";

/// What to tell the user, if such a script is on the path and Plumbline has not been told which lock to use.
pub fn advice() -> Option<String> {
    if variable("PLUMBLINE_LOCK_CMD").is_some() {
        return None;
    }
    let script = which::which("gpu-lock").ok()?;
    let script = printable(&script.to_string_lossy());
    Some(format!(
        "Plumbline's own lock does not exclude the jobs of {script}. \
         Unless this run is started under that, set: {LINE_TO_SET}"
    ))
}

/// Gives that advice, once in the life of this process.
pub fn warn(progress: &dyn Progress) {
    static WARNED: Once = Once::new();
    if let Some(advice) = advice() {
        WARNED.call_once(|| progress.note(&format!("warning: {advice}")));
    }
}
